//! The look of the pack on show, and the textures of its sprites.

use crate::picture::Look;
use crate::picture::bitmap::Pixels;
use crate::rules::Game;
use eframe::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, pos2,
};
use std::sync::{Arc, Weak};

/// Pixel art stays sharp as it grows, and large art stays smooth as it shrinks.
const FILTER: TextureOptions = TextureOptions {
    minification: TextureFilter::Linear,
    mipmap_mode: Some(TextureFilter::Linear),
    ..TextureOptions::NEAREST
};

type Textures = Vec<(Weak<Pixels>, TextureHandle)>;

/// How the pieces of the level on show look.
#[derive(Clone)]
pub struct PieceStyle {
    pub look: Look,
    pub is_plain: bool,
    pub game: Game,
}

/// Every piece that is drawn from now on has this style.
pub fn set_style(ctx: &Context, style: PieceStyle) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, style));
}

pub fn style(ctx: &Context) -> Option<PieceStyle> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

pub fn paint(painter: &Painter, rect: Rect, pixels: &Arc<Pixels>, opacity: f32) {
    let ctx = painter.ctx();
    let is_it = |(source, _): &&(Weak<Pixels>, _)| source.as_ptr() == Arc::as_ptr(pixels);
    let known = ctx.data_mut(|data| {
        let textures = data.get_temp_mut_or_default::<Textures>(Id::NULL);
        textures.iter().find(is_it).map(|(_, texture)| texture.id())
    });
    let texture = known.unwrap_or_else(|| {
        let image = ColorImage::from_rgba_unmultiplied([pixels.width, pixels.height], &pixels.rgba);
        let texture = ctx.load_texture("sprite", image, FILTER);
        let id = texture.id();
        ctx.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Textures>(Id::NULL);
            textures.retain(|(source, _)| source.strong_count() > 0);
            textures.push((Arc::downgrade(pixels), texture));
        });
        id
    });
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.image(texture, rect, whole, Color32::WHITE.gamma_multiply(opacity));
}
