//! The system's fonts for each language. Inter has no Chinese, Japanese or Korean.

use super::theme;
use crate::i18n::Language;
use crate::picture::han_families;
use eframe::egui::{Context, FontId};
use eframe::epaint::mutex::Mutex;
use eframe::epaint::text::{
    FallbackRequest, FontData, FontInsert, FontPriority, FontProvider, InsertFontFamily,
};
use egui_system_font_provider::SystemFontProvider;
use fontique::{Collection, CollectionOptions, FallbackKey, QueryStatus, Script, SourceCache};
use std::sync::Arc;

/// Decides which language the window can show.
#[derive(Default)]
pub struct Fonts {
    uses_system: bool,
    asked: Language,
    shown: Language,
}

impl Fonts {
    /// Without this, there are only the fonts that the context already has.
    pub fn of_system() -> Self {
        Self { uses_system: true, ..Self::default() }
    }

    /// Makes this thread speak a language, or English if no font has its letters. Returns a
    /// warning of that, once.
    pub fn set_language(&mut self, ctx: &Context, language: Language) -> Option<String> {
        let is_new = std::mem::replace(&mut self.asked, language) != language;
        if is_new {
            // The languages share many characters, but each writes them in its own way.
            if self.uses_system && language != Language::English {
                let others = SystemFontProvider::new().with_locale(Some(language.code()));
                ctx.set_font_providers(vec![Arc::new(HanFonts::new(language)), Arc::new(others)]);
            }
            self.shown = if can_draw(ctx, sample(language)) { language } else { Language::English };
        }
        self.shown.set();
        (is_new && self.shown != language).then(|| {
            format!(
                "No {} font was found, so Rensa stays in English. Install one, such as Noto Sans \
                 CJK, and start Rensa again.",
                english_name(language)
            )
        })
    }
}

/// The system's Han font for one language. egui's own provider first tries the default sans-serif
/// font, which follows `LANG`.
struct HanFonts {
    names: [&'static str; 3],
    key: FallbackKey,
    fonts: Mutex<(Collection, SourceCache)>,
}

impl HanFonts {
    /// The CJK blocks start with the radicals.
    const FIRST_LETTER: char = '\u{2e80}';

    fn new(language: Language) -> Self {
        // fontique gives `zh-CN` the Han font of no locale.
        let code = if language == Language::Chinese { "zh-SG" } else { language.code() };
        let locale = fontique::Language::parse(code).ok();
        let fonts = (Collection::new(CollectionOptions::default()), SourceCache::default());
        Self {
            names: han_families(language),
            key: FallbackKey::new(Script::from_bytes(*b"Hani"), locale.as_ref()),
            fonts: Mutex::new(fonts),
        }
    }
}

impl FontProvider for HanFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let letter = request.cluster.chars().next().filter(|&it| it >= Self::FIRST_LETTER)?;
        let (collection, sources) = &mut *self.fonts.lock();
        let mut families: Vec<_> =
            self.names.iter().filter_map(|name| collection.family_id(name)).collect();
        families.extend(collection.fallback_families(self.key));
        let (mut query, mut found) = (collection.query(sources), None);
        query.set_families(families);
        query.matches_with(|font| {
            found = font.charmap().and_then(|map| map.map(letter)).map(|_| font.clone());
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        let font = found?;
        Some(FontInsert {
            name: format!("han:{}:{}", font.blob.id(), font.index),
            data: FontData::from_blob(font.blob.into_raw_parts().0, font.index),
            families: vec![InsertFontFamily {
                family: request.family.clone(),
                priority: FontPriority::Lowest,
            }],
        })
    }
}

/// The font that is found for a letter is then tried first for all others.
pub fn can_draw(ctx: &Context, text: &str) -> bool {
    let faces = [FontId::proportional(13.5), theme::bold(13.5)];
    ctx.fonts_mut(|fonts| faces.iter().all(|face| fonts.has_glyphs(face, text)))
}

/// Letters that a font for another of the languages is likely to lack.
fn sample(language: Language) -> &'static str {
    match language {
        Language::English => "",
        Language::Japanese => "連鎖発ぷツ",
        Language::Korean => "연쇄뿌",
        Language::Chinese => "连锁关盘",
    }
}

pub fn english_name(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::Japanese => "Japanese",
        Language::Korean => "Korean",
        Language::Chinese => "Simplified Chinese",
    }
}
