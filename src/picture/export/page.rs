//! Tiles laid out in a grid: all that an encoder needs to know. Lengths are in cells.

use super::tiles::Tiles;
use crate::picture::{Point, Rgb, Scene};

/// Around the tiles; twice as much lies between them.
const MARGIN: f32 = 0.375;
pub(super) const PANEL_RADIUS: f32 = 0.15;

pub(super) struct Tile {
    pub panels: Vec<Panel>,
    pub captions: Vec<Caption>,
}

/// A scene, clipped to its size.
pub(super) struct Panel {
    pub origin: Point,
    pub scale: f32,
    pub scene: Scene,
    pub fill: Option<Rgb>,
}

/// One line of text.
pub(super) struct Caption {
    pub text: String,
    /// The left end of its baseline.
    pub origin: Point,
    pub size: f32,
    pub is_bold: bool,
    pub fill: Rgb,
}

/// Tiles are made as they are drawn, so a long sheet costs no more memory than its pixels.
pub(super) struct Page<'a> {
    tiles: &'a Tiles<'a>,
    first: usize,
    pub count: usize,
    columns: usize,
    remaining: f32,
}

impl<'a> Page<'a> {
    /// Every tile, in a grid that is wider than high.
    pub fn sheet(tiles: &'a Tiles<'a>) -> Self {
        let ([width, height], count) = (tiles.size(), tiles.count());
        let columns =
            ((count as f32 * 1.6 * height / width).sqrt().ceil() as usize).clamp(1, count);
        let columns = count.div_ceil(count.div_ceil(columns));
        Self { tiles, first: 0, count, columns, remaining: 0.0 }
    }

    /// One tile, with `remaining` (0 to 1) of the motion into it still to come.
    pub fn single(tiles: &'a Tiles<'a>, index: usize, remaining: f32) -> Self {
        Self { tiles, first: index, count: 1, columns: 1, remaining }
    }

    pub fn cell_pixels(&self) -> f32 {
        self.tiles.options.cell_pixels()
    }

    /// The width and height in whole pixels.
    pub fn pixel_size(&self) -> [usize; 2] {
        let grid = [self.columns, self.count.div_ceil(self.columns)];
        let side = |axis: usize| grid[axis] as f32 * self.pitch()[axis] * self.cell_pixels();
        [0, 1].map(|axis| side(axis).round() as usize)
    }

    pub fn background(&self) -> Option<Rgb> {
        (!self.tiles.options.clear).then_some(self.tiles.options.palette.page)
    }

    /// Each tile with its origin.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, Tile)> {
        (0..self.count).map(|index| {
            let place = [index % self.columns, index / self.columns];
            let origin = [0, 1].map(|axis| MARGIN + place[axis] as f32 * self.pitch()[axis]);
            (origin, self.tiles.tile(self.first + index, self.remaining))
        })
    }

    fn pitch(&self) -> Point {
        self.tiles.size().map(|length| length + 2.0 * MARGIN)
    }
}
