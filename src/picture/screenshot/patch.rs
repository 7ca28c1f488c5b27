//! A cell reduced to a few colours, whatever its size in the picture.

use super::Rect;
use super::colour::Lab;
use crate::picture::bitmap::Pixels;
use crate::picture::{Palette, Rgb};

/// Samples along each side.
pub(super) const SIDE: usize = 8;
pub(super) const SAMPLES: usize = SIDE * SIDE;
/// Pixels along each side of a sample that are averaged.
const TAPS: usize = 4;

/// Row by row from the top.
#[derive(Clone)]
pub(super) struct Patch(pub [Lab; SAMPLES]);

impl Patch {
    pub fn sample(picture: &Pixels, cell: Rect) -> Self {
        let taps = |start: f32, length: f32, limit: usize| -> [usize; SIDE * TAPS] {
            let step = length / (SIDE * TAPS) as f32;
            std::array::from_fn(|tap| ((start + (tap as f32 + 0.5) * step) as usize).min(limit - 1))
        };
        let columns = taps(cell.left, cell.width, picture.width);
        let rows = taps(cell.top, cell.height, picture.height);
        Self(std::array::from_fn(|index| {
            let columns = &columns[index % SIDE * TAPS..][..TAPS];
            let rows = &rows[index / SIDE * TAPS..][..TAPS];
            let pixels = rows.iter().flat_map(|&y| columns.iter().map(move |&x| picture.get(x, y)));
            Lab::from_rgb(mean_rgb(pixels))
        }))
    }

    /// Each sample with a weight that falls from the middle of the cell to nothing at `reach`,
    /// in cells.
    pub fn within(&self, reach: f32) -> impl Iterator<Item = (Lab, f32)> {
        self.0.iter().enumerate().map(move |(index, &colour)| {
            (colour, (1.0 - (squared_radius(index) / (reach * reach)).powi(2)).max(0.0))
        })
    }

    pub fn mirrored(&self) -> Self {
        Self(std::array::from_fn(|it| self.0[it / SIDE * SIDE + SIDE - 1 - it % SIDE]))
    }

    pub fn distance(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| a.distance(b)).sum::<f32>() / SAMPLES as f32
    }

    /// The lesser of its contrasts across and down, which is 0 for stripes.
    pub fn shape(&self) -> f32 {
        let along = |index: fn(usize, usize) -> usize| {
            let line = |nth| {
                let mean = Lab::mean((0..SIDE).map(|it| (self.0[index(nth, it)], 1.0)));
                (0..SIDE).map(|it| self.0[index(nth, it)].distance(mean)).sum::<f32>()
            };
            (0..SIDE).map(line).sum::<f32>() / SAMPLES as f32
        };
        along(|row, column| row * SIDE + column).min(along(|column, row| row * SIDE + column))
    }

    /// How much the samples differ from their mean.
    pub fn contrast(&self) -> f32 {
        let mean = Lab::mean(self.0.map(|colour| (colour, 1.0)));
        self.0.iter().map(|colour| colour.distance(mean)).sum::<f32>() / SAMPLES as f32
    }
}

/// The square of a sample's distance from the middle of its cell, in cells.
pub(super) fn squared_radius(sample: usize) -> f32 {
    let offset = |place: usize| (place as f32 + 0.5) / SIDE as f32 - 0.5;
    offset(sample % SIDE).powi(2) + offset(sample / SIDE).powi(2)
}

/// The mean of some pixels. What is transparent shows the dark theme's board.
pub(super) fn mean_rgb(pixels: impl Iterator<Item = [u8; 4]>) -> [f32; 3] {
    let Rgb(behind) = Palette::DARK.board;
    let (mut sum, mut count) = ([0_u32; 3], 0);
    for pixel in pixels {
        let alpha = u32::from(pixel[3]);
        for channel in 0..3 {
            sum[channel] +=
                u32::from(pixel[channel]) * alpha + u32::from(behind[channel]) * (255 - alpha);
        }
        count += 255;
    }
    sum.map(|total| total as f32 / count as f32)
}
