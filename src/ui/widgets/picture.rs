//! Shows a picture that is in memory.

use crate::picture::bitmap::Pixels;
use eframe::egui::{
    Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2,
};
use std::sync::Arc;

/// The longest side that every graphics card takes.
const MAX_SIDE: usize = 2048;

/// The last picture that was painted, as the graphics card has it.
#[derive(Default)]
pub struct Texture(Option<(Arc<Pixels>, TextureHandle)>);

impl Texture {
    /// Paints a picture in the middle of `room`, as large as fits but at no more than `max_scale`
    /// points a pixel. Returns its place.
    pub fn paint(&mut self, ui: &Ui, picture: &Arc<Pixels>, room: Rect, max_scale: f32) -> Rect {
        self.0.take_if(|(shown, _)| !Arc::ptr_eq(shown, picture));
        let upload = || {
            let options =
                TextureOptions::LINEAR.with_mipmap_mode(Some(TextureOptions::LINEAR.minification));
            (picture.clone(), ui.load_texture("picture", thinned(picture), options))
        };
        let (_, texture) = self.0.get_or_insert_with(upload);
        let size = vec2(picture.width as f32, picture.height as f32);
        let place = Rect::from_center_size(
            room.center(),
            size * (room.size() / size).min_elem().min(max_scale),
        );
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        ui.painter().image(texture.id(), place, whole, Color32::WHITE);
        place
    }
}

fn thinned(picture: &Pixels) -> ColorImage {
    let step = picture.width.max(picture.height).div_ceil(MAX_SIDE).max(1);
    let row = |y| (0..picture.width).step_by(step).flat_map(move |x| picture.get(x, y));
    let rgba: Vec<_> = (0..picture.height).step_by(step).flat_map(row).collect();
    ColorImage::from_rgba_unmultiplied(
        [picture.width, picture.height].map(|it| it.div_ceil(step)),
        &rgba,
    )
}
