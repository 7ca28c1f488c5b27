//! A page as pixels.
//!
//! `resvg` could draw the SVG instead, but it adds 22 crates to the build, and 40 without the window.

use super::page::Page;
use super::tile::{Caption, Panel};
use super::{ExportError, Progress};
use crate::board::Pos;
use crate::formats::tiled::Tile;
use crate::picture::bitmap::Pixels;
use crate::picture::look::mean;
use crate::picture::pieces::Art;
use crate::picture::{Palette, Point, Rgb, Scene, Shape, Sprite, font, layers};
use crate::trace::PieceId;
use std::ops::Range;
use zeno::{Command, Mask, PathBuilder, Scratch};

/// 256 MB of memory.
const MAX_PIXELS: usize = 1 << 26;
/// The longest side that a GIF's header can hold.
const MAX_SIDE_PIXELS: usize = u16::MAX as usize;

pub(super) fn draw(page: &Page<'_>, progress: &mut Progress<'_>) -> Result<Pixels, ExportError> {
    let [width, height] = page.pixel_size();
    if width.max(height) > MAX_SIDE_PIXELS || width * height > MAX_PIXELS {
        return Err(ExportError::TooLarge { width, height });
    }
    let background =
        page.background().map_or([0; 4], |Rgb([red, green, blue])| [red, green, blue, 255]);
    let pixels = Pixels { width, height, rgba: background.repeat(width * height) };
    let mut canvas = Canvas { pixels, scratch: Scratch::new() };
    let cell = page.cell_pixels();
    for (done, (origin, tile)) in page.tiles().enumerate() {
        progress(done, page.count)?;
        // On whole pixels, every tile of a sheet is equally sharp.
        let place =
            |at: Point| [0, 1].map(|axis| ((origin[axis] + at[axis]) * cell).round() as usize);
        for panel in &tile.panels {
            canvas.panel(panel, place(panel.origin), cell);
        }
        for caption in &tile.captions {
            canvas.caption(caption, place(caption.origin), cell);
        }
    }
    Ok(canvas.pixels)
}

/// The tiles in one row, on nothing.
pub(crate) fn tile_set(tiles: &[Tile], side: usize, palette: &Palette) -> Pixels {
    let (mut shapes, cell) = (Vec::new(), Pos::default());
    for (x, &tile) in tiles.iter().enumerate() {
        let centre = [x as f32 + 0.5, 0.5];
        match tile {
            Tile::Piece(piece) => {
                Sprite::new(PieceId::painted(cell), piece, cell).draw(
                    centre,
                    Art::Plain,
                    palette,
                    &mut shapes,
                );
            }
            Tile::Layer(layer, hits) => {
                shapes.extend(layers::beneath(layer, centre, 1.0, palette));
                shapes.extend(layers::above(layer, centre, palette));
                if hits > 1 {
                    let (text, fill) = (hits.to_string(), palette.text);
                    shapes.push(Shape::Text { centre, size: 0.5, text, fill });
                }
            }
        }
    }
    let scene = Scene { size: [tiles.len() as f32, 1.0], shapes };
    let (width, height) = (tiles.len() * side, side);
    let pixels = Pixels { width, height, rgba: vec![0; width * height * 4] };
    let mut canvas = Canvas { pixels, scratch: Scratch::new() };
    canvas.panel(&Panel { origin: [0.0; 2], scale: 1.0, scene, fill: None }, [0; 2], side as f32);
    canvas.pixels
}

struct Canvas {
    pixels: Pixels,
    scratch: Scratch,
}

impl Canvas {
    fn panel(&mut self, panel: &Panel, origin: [usize; 2], cell: f32) {
        let (cell, size) = (cell * panel.scale, panel.scene.size);
        let clip =
            [0, 1].map(|axis| origin[axis]..origin[axis] + (size[axis] * cell).ceil() as usize);
        for shape in panel.background().iter().chain(&panel.scene.shapes) {
            if let Shape::Image { min, max, pixels, opacity, .. } = shape {
                let edge = |at: &Point, axis: usize| {
                    origin[axis] as isize + (at[axis] * cell).round() as isize
                };
                let area = [0, 1].map(|axis| edge(min, axis)..edge(max, axis));
                self.image(pixels, &area, *opacity, &clip);
            } else if let Some((path, fill)) = outline(shape, cell) {
                self.fill(&path, origin, fill, &clip);
            }
        }
    }

    /// Each pixel is the mean of those that it covers, so pixel art stays sharp when it grows.
    fn image(
        &mut self,
        image: &Pixels,
        area: &[Range<isize>; 2],
        opacity: f32,
        clip: &[Range<usize>; 2],
    ) {
        let Pixels { width, height, rgba } = &mut self.pixels;
        // Each visible column or row of the canvas, with those of the image that it shows.
        let spans = |axis: usize, side: usize, source: usize| {
            let length = area[axis].len();
            area[axis].clone().enumerate().filter_map(move |(nth, at)| {
                let at =
                    usize::try_from(at).ok().filter(|at| *at < side && clip[axis].contains(at))?;
                let start = nth * source / length;
                Some((at, start..((nth + 1) * source / length).max(start + 1)))
            })
        };
        for (y, rows) in spans(1, *height, image.height) {
            for (x, columns) in spans(0, *width, image.width) {
                let covered =
                    rows.clone().flat_map(|y| columns.clone().map(move |x| image.get(x, y)));
                let [red, green, blue, alpha] = mean(covered);
                let alpha = (f32::from(alpha) * opacity).round() as u8;
                blend(&mut rgba.as_chunks_mut().0[y * *width + x], Rgb([red, green, blue]), alpha);
            }
        }
    }

    fn caption(&mut self, caption: &Caption, origin: [usize; 2], cell: f32) {
        let path = font::outline(&caption.text, caption.is_bold, [0.0; 2], caption.size * cell);
        self.fill(&path, origin, caption.fill, &[0..usize::MAX, 0..usize::MAX]);
    }

    /// Fills a path that is given in pixels from `origin`.
    fn fill(&mut self, path: &[Command], origin: [usize; 2], fill: Rgb, clip: &[Range<usize>; 2]) {
        let (coverage, area) = Mask::with_scratch(path, &mut self.scratch).render();
        let Pixels { width, height, rgba } = &mut self.pixels;
        let pixels = rgba.as_chunks_mut().0;
        let visible = |axis: usize, offset: i32, side: usize| {
            let at = origin[axis].checked_add_signed(offset as isize)?;
            (at < side && clip[axis].contains(&at)).then_some(at)
        };
        for (row, dy) in coverage.chunks(area.width.max(1) as usize).zip(area.top..) {
            let Some(y) = visible(1, dy, *height) else { continue };
            for (&alpha, dx) in row.iter().zip(area.left..) {
                if let Some(x) = visible(0, dx, *width) {
                    blend(&mut pixels[y * *width + x], fill, alpha);
                }
            }
        }
    }
}

fn blend(pixel: &mut [u8; 4], Rgb([red, green, blue]): Rgb, alpha: u8) {
    match alpha {
        0 => {}
        255 => *pixel = [red, green, blue, 255],
        _ => {
            let (above, below) =
                (u32::from(alpha) * 255, u32::from(pixel[3]) * u32::from(255 - alpha));
            let total = above + below;
            let mix = |new: u8, old: u8| {
                ((u32::from(new) * above + u32::from(old) * below + total / 2) / total) as u8
            };
            *pixel = [
                mix(red, pixel[0]),
                mix(green, pixel[1]),
                mix(blue, pixel[2]),
                (total / 255) as u8,
            ];
        }
    }
}

fn outline(shape: &Shape, cell: f32) -> Option<(Vec<Command>, Rgb)> {
    let at = |point: &Point| point.map(|length| length * cell);
    let mut path = Vec::new();
    Some(match shape {
        Shape::Image { .. } => return None,
        Shape::Rect { min, max, radius, fill } => {
            let [width, height] = [0, 1].map(|axis| (max[axis] - min[axis]) * cell);
            path.add_round_rect(at(min), width, height, radius * cell, radius * cell);
            (path, *fill)
        }
        Shape::Circle { centre, radius, fill } => {
            path.add_circle(at(centre), radius * cell);
            (path, *fill)
        }
        Shape::Ring { centre, radius, width, fill } => {
            let mut circle = Vec::<Command>::new();
            circle.add_circle(at(centre), radius * cell);
            zeno::apply(&circle, zeno::Stroke::new(width * cell), None, &mut path);
            (path, *fill)
        }
        Shape::Polygon { points, fill } => {
            path.extend(points.first().map(|first| Command::MoveTo(at(first).into())));
            path.extend(points.iter().map(|point| Command::LineTo(at(point).into())));
            path.close();
            (path, *fill)
        }
        Shape::Text { centre: [x, y], size, text, fill } => {
            let start =
                [x - size * font::width(text, true) / 2.0, y + size * font::HALF_DIGIT_HEIGHT];
            (font::outline(text, true, at(&start), size * cell), *fill)
        }
    })
}
