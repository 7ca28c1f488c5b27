//! Where the colour of a picture changes, in a copy small enough to search.

use super::patch::mean_rgb;
use crate::picture::bitmap::Pixels;
use std::ops::Range;

/// The longest side of the copy.
const MAX_SIDE: usize = 1000;
/// The faintest step, of 255, that can be part of a line.
const MIN_STEP: f32 = 2.5;
/// A step that is plainly visible.
const CLEAR_STEP: f32 = 30.0;
/// Fixed-point units in the tables of sums.
const UNIT: f32 = 16.0;

/// The edges of a picture. Lengths are in pixels of the copy.
pub(super) struct Edges {
    /// Pixels of the picture along one pixel of the copy.
    pub factor: f32,
    /// The edges that run down the picture.
    pub vertical: EdgeMap,
    /// The edges that run across it.
    pub horizontal: EdgeMap,
}

/// The edges of one direction. A `place` is measured across them, and a `span` along them.
pub(super) struct EdgeMap {
    pub places: usize,
    pub length: usize,
    /// For each place, the running sum of how much each pixel looks like part of a line.
    line_sums: Vec<f32>,
    /// A summed-area table of the strength of edges.
    energy_sums: Vec<u32>,
}

impl Edges {
    pub fn new(picture: &Pixels) -> Self {
        let factor = picture.width.max(picture.height).div_ceil(MAX_SIDE);
        let (width, height) = (picture.width / factor, picture.height / factor);
        let block = |index: usize| {
            let (left, top) = (index % width * factor, index / width * factor);
            let row = move |y| (left..left + factor).map(move |x| picture.get(x, y));
            mean_rgb((top..top + factor).flat_map(row))
        };
        let small: Vec<_> = (0..width * height).map(block).collect();
        let (vertical, horizontal) = rayon::join(
            || EdgeMap::new(width, height, |x, y| small[y * width + x]),
            || EdgeMap::new(height, width, |y, x| small[y * width + x]),
        );
        Self { factor: factor as f32, vertical, horizontal }
    }
}

impl EdgeMap {
    /// The edge at a place lies between the pixel there and the one before it.
    fn new(places: usize, length: usize, pixel: impl Fn(usize, usize) -> [f32; 3]) -> Self {
        let step = |one: [f32; 3], other: [f32; 3]| {
            (one[0] - other[0]).abs().max((one[1] - other[1]).abs()).max((one[2] - other[2]).abs())
        };
        let stride = length + 1;
        let mut line_sums = vec![0.0; (places + 1) * stride];
        let mut energy_sums = vec![0; (places + 1) * stride];
        for place in 1..places {
            let mut energy = 0;
            for along in 0..length {
                let across = step(pixel(place - 1, along), pixel(place, along));
                let (before, after) = (along.saturating_sub(1), (along + 1).min(length - 1));
                let lengthwise = step(pixel(place - 1, before), pixel(place - 1, after))
                    .min(step(pixel(place, before), pixel(place, after)));
                let is_line = across >= MIN_STEP && across > lengthwise;
                let line = if is_line { 0.7 + 0.3 * (across / CLEAR_STEP).min(1.0) } else { 0.0 };
                let index = place * stride + along;
                line_sums[index + 1] = line_sums[index] + line;
                energy += (across.sqrt() * UNIT) as u32;
                energy_sums[index + stride + 1] = energy_sums[index + 1] + energy;
            }
        }
        Self { places, length, line_sums, energy_sums }
    }

    /// From 0 to 1: how much of a span a line covers, and how plainly.
    pub fn line(&self, place: usize, span: Range<usize>) -> f32 {
        let sums = &self.line_sums[place * (self.length + 1)..];
        (sums[span.end] - sums[span.start]) / span.len() as f32
    }

    /// The mean strength of the edges in a box; 0 if it is empty.
    pub fn energy(&self, places: Range<usize>, span: Range<usize>) -> f32 {
        let at = |place: usize, along: usize| self.energy_sums[place * (self.length + 1) + along];
        let sum = (at(places.end, span.end) - at(places.start, span.end))
            - (at(places.end, span.start) - at(places.start, span.start));
        sum as f32 / (UNIT * (places.len() * span.len()).max(1) as f32)
    }
}
