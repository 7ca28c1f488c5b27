//! Shaped text in the window's font, and in the system's for what that lacks. Lengths are in ems.

use crate::i18n::Language;
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, QueryStatus, Script,
    SourceCache,
};
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Buffer, Font, GlyphId, ShapeOptions, ShaperFont};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use unicode_linebreak::{BreakClass, break_property, linebreaks};
use zeno::{Command, Point};

/// The typeface of the window and of pictures, as a variable font.
pub static INTER: &[u8] = include_bytes!("../../assets/fonts/InterVariable.ttf");

/// From the middle of a digit down to its baseline.
pub(super) const HALF_DIGIT_HEIGHT: f32 = 0.364;

struct Glyph {
    font: Arc<Font>,
    id: GlyphId,
    /// The byte of the text at which its cluster starts.
    cluster: usize,
    offset: [f32; 2],
    advance: f32,
}

/// The glyphs of a line, from left to right.
fn shape(text: &str, is_bold: bool) -> Vec<Glyph> {
    let mut runs: Vec<(Arc<Font>, Buffer)> = Vec::new();
    for (cluster, letter) in text.char_indices() {
        // Blanks and marks stay in their run, which keeps right-to-left words in order.
        let font = match runs.last() {
            Some((font, _)) if !letter.is_alphanumeric() && has_glyph(font, letter) => font.clone(),
            _ => font_with(letter, is_bold).unwrap_or_else(|| inter(is_bold)),
        };
        if !runs.last().is_some_and(|(last, _)| Arc::ptr_eq(last, &font)) {
            runs.push((font, Buffer::new()));
        }
        if let Some((_, buffer)) = runs.last_mut() {
            buffer.push(letter.into(), cluster as u32);
        }
    }
    let mut glyphs = Vec::new();
    for (font, mut buffer) in runs {
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::new()).is_ok() {
            let in_ems = |units: i32| units as f32 / f32::from(font.units_per_em());
            let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
            glyphs.extend(placed.map(|(glyph, position)| Glyph {
                font: font.clone(),
                id: GlyphId::new(glyph.glyph_id),
                cluster: glyph.cluster as usize,
                offset: [position.x_offset, position.y_offset].map(in_ems),
                // A letter that no font has gets a full square: an SVG's viewer may have it.
                advance: if glyph.glyph_id == 0 { 1.0 } else { in_ems(position.x_advance) },
            }));
        }
    }
    glyphs
}

pub(super) fn width(text: &str, is_bold: bool) -> f32 {
    shape(text, is_bold).iter().map(|glyph| glyph.advance).sum()
}

/// The length in bytes of the whole clusters that fit into `room` at the start of a text.
fn fitting(text: &str, is_bold: bool, room: f32) -> usize {
    /// More than any script needs. It bounds the work on a very long text.
    const MAX_BYTES_PER_EM: usize = 32;
    let end = text.floor_char_boundary((room as usize + 1) * MAX_BYTES_PER_EM);
    let mut glyphs = shape(&text[..end], is_bold);
    glyphs.sort_by_key(|glyph| glyph.cluster);
    let mut used = 0.0;
    let overflows = |glyph: &&Glyph| {
        used += glyph.advance;
        used > room
    };
    glyphs.iter().find(overflows).map_or(end, |glyph| glyph.cluster)
}

/// The text on one line of at most `room`, and with no character that XML forbids.
pub(super) fn shorten(text: &str, is_bold: bool, room: f32) -> String {
    let line = text.trim().replace(is_forbidden, " ");
    if fitting(&line, is_bold, room) == line.len() {
        return line;
    }
    format!("{}…", line[..fitting(&line, is_bold, room - width("…", is_bold))].trim_end())
}

/// Breaks plain text between words, and within a word that is longer than a line.
pub(super) fn wrap(text: &str, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let words = text.split(|it: char| it.is_whitespace() || is_forbidden(it));
    for word in words.filter(|word| !word.is_empty()) {
        for (index, part) in unbreakable_parts(word).into_iter().enumerate() {
            let gap = if index == 0 { " " } else { "" };
            match lines.last_mut() {
                Some(line) if width(&format!("{line}{gap}{part}"), false) <= room => {
                    line.extend([gap, part]);
                }
                _ => lines.extend(broken(part, room)),
            }
        }
    }
    lines
}

/// Japanese and Chinese have no blanks, and break between most letters, though never before a full
/// stop or a small kana. Other words stay whole.
fn unbreakable_parts(word: &str) -> Vec<&str> {
    if !word.chars().any(|letter| break_property(letter.into()) == BreakClass::Ideographic) {
        return vec![word];
    }
    let mut start = 0;
    linebreaks(word).map(|(end, _)| &word[std::mem::replace(&mut start, end)..end]).collect()
}

fn broken(mut word: &str, room: f32) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some(first) = word.chars().next() {
        let (part, rest) = word.split_at(fitting(word, false, room).max(first.len_utf8()));
        parts.push(part.to_owned());
        word = rest;
    }
    parts
}

fn is_forbidden(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// The outline of a text whose baseline starts at `origin`, with `y` growing downwards.
pub(super) fn outline(text: &str, is_bold: bool, mut origin: [f32; 2], size: f32) -> Vec<Command> {
    let mut path = Vec::new();
    for Glyph { font, id, offset, advance, .. } in shape(text, is_bold) {
        let mut elements = Vec::new();
        if let Some(glyph) = font.outline_glyphs().get(id) {
            // A damaged glyph of a system font is left blank.
            let _ = glyph.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements);
        }
        let scale = size / f32::from(font.units_per_em());
        let [left, baseline] = [origin[0] + size * offset[0], origin[1] - size * offset[1]];
        let at = |x: f32, y: f32| Point::new(left + x * scale, baseline - y * scale);
        path.extend(elements.into_iter().map(|element| match element {
            PathElement::MoveTo { x, y } => Command::MoveTo(at(x, y)),
            PathElement::LineTo { x, y } => Command::LineTo(at(x, y)),
            PathElement::QuadTo { cx0, cy0, x, y } => Command::QuadTo(at(cx0, cy0), at(x, y)),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                Command::CurveTo(at(cx0, cy0), at(cx1, cy1), at(x, y))
            }
            PathElement::Close => Command::Close,
        }));
        origin[0] += size * advance;
    }
    path
}

/// The first letter of a text that no font has.
pub(super) fn missing_letter(text: &str) -> Option<char> {
    text.chars()
        .find(|&it| !it.is_whitespace() && !is_forbidden(it) && font_with(it, false).is_none())
}

fn inter(is_bold: bool) -> Arc<Font> {
    static WEIGHTS: LazyLock<[Arc<Font>; 2]> = LazyLock::new(|| {
        let font = Font::new(INTER, 0).expect("the embedded font is sound");
        [400.0, 700.0]
            .map(|it| Arc::new(font.instance_builder().variations([("wght", it)]).build()))
    });
    WEIGHTS[usize::from(is_bold)].clone()
}

fn has_glyph(font: &Font, letter: char) -> bool {
    font.charmap().map_unicode(letter).is_some_and(|id| font.outline_glyphs().get(id).is_some())
}

fn font_with(letter: char, is_bold: bool) -> Option<Arc<Font>> {
    // The system's fonts are listed only when a text first needs one.
    static SYSTEM: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
        Mutex::new(SystemFonts {
            collection: Collection::new(CollectionOptions::default()),
            sources: SourceCache::default(),
            loaded: BTreeMap::new(),
            chosen: BTreeMap::new(),
        })
    });
    let font = inter(is_bold);
    if has_glyph(&font, letter) {
        return Some(font);
    }
    SYSTEM.lock().unwrap_or_else(PoisonError::into_inner).with_letter(letter, is_bold)
}

struct SystemFonts {
    collection: Collection,
    sources: SourceCache,
    /// By file and index, so that the letters of one font form one run.
    loaded: BTreeMap<(u64, u32), Option<Arc<Font>>>,
    /// By letter, weight and locale.
    chosen: BTreeMap<(char, bool, &'static str), Option<Arc<Font>>>,
}

impl SystemFonts {
    /// The system's fallback for the letter's script in this thread's language, or else any font.
    fn with_letter(&mut self, letter: char, is_bold: bool) -> Option<Arc<Font>> {
        let locale = match Language::current() {
            Language::English | Language::Japanese => "ja",
            Language::Korean => "ko",
            // fontique gives `zh-CN` the Han font of no locale, which is often Japanese.
            Language::Chinese => "zh-SG",
        };
        if let Some(font) = self.chosen.get(&(letter, is_bold, locale)) {
            return font.clone();
        }
        let language = fontique::Language::parse(locale).ok();
        let key = FallbackKey::new(script_of(letter), language.as_ref());
        let mut families = Vec::new();
        if script_of(letter) == Script::from_bytes(*b"Hani") {
            let names = han_families(Language::current());
            families.extend(names.iter().filter_map(|name| self.collection.family_id(name)));
        }
        families.extend(self.collection.fallback_families(key));
        let mut names: Vec<_> = self.collection.family_names().map(str::to_owned).collect();
        names.sort();
        families.extend(names.iter().filter_map(|name| self.collection.family_id(name)));

        let mut query = self.collection.query(&mut self.sources);
        query.set_families(families);
        let weight = if is_bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        query.set_attributes(Attributes { weight, ..Attributes::default() });
        let mut found = None;
        query.matches_with(|candidate| {
            let load = || Font::new(candidate.blob.clone().into_raw_parts().0, candidate.index);
            let key = (candidate.blob.id(), candidate.index);
            let font = self.loaded.entry(key).or_insert_with(|| load().map(Arc::new));
            found = font.clone().filter(|font| has_glyph(font, letter));
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        self.chosen.insert((letter, is_bold, locale), found.clone());
        found
    }
}

/// The usual free fonts with a language's forms of Han letters. They are asked for by name, as
/// fontconfig lets `LANG` outrank the language of a query.
pub fn han_families(language: Language) -> [&'static str; 3] {
    match language {
        Language::English | Language::Japanese => {
            ["Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP"]
        }
        Language::Korean => ["Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans KR"],
        Language::Chinese => ["Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans CN"],
    }
}

/// Kana, Hangul and the signs of no script count as Han, so that one font draws a whole sentence.
fn script_of(letter: char) -> Script {
    let mut buffer = Buffer::new();
    buffer.push(letter.into(), 0);
    buffer.guess_segment_properties();
    match buffer.script().map(|script| script.tag().to_be_bytes()) {
        Some(tag) if ![b"Hira", b"Kana", b"Hang"].contains(&&tag) => Script::from_bytes(tag),
        _ => Script::from_bytes(*b"Hani"),
    }
}
