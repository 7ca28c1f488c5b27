//! How well a grid fits a picture: under the right one, the cells have their edges in the same places.

use super::edges::{EdgeMap, Edges};
use super::patch::{SAMPLES, SIDE};
use super::{Field, Rect};
use std::ops::Range;

/// Edges that vary less than this within a cell count for little.
const NOISE: f32 = 1.0;

/// The cells of a grid along one axis.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub start: f32,
    pub length: f32,
    pub count: usize,
}

impl Axis {
    /// The pixels of each sample of a cell, which may lie one beyond either end.
    fn samples(self, cell: isize, limit: usize) -> [Range<usize>; SIDE] {
        let pitch = self.length / self.count as f32;
        let bound = |sample: usize| {
            let place = self.start + (cell as f32 + sample as f32 / SIDE as f32) * pitch;
            ((place + 0.5) as usize).min(limit)
        };
        std::array::from_fn(|sample| bound(sample)..bound(sample + 1))
    }
}

/// How alike the cells of a grid are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    /// The mean correlation of two cells, from 0 to 1.
    pub likeness: f32,
    /// From 0 to 1: how far the pattern goes on beyond one side, so that the grid is only a part.
    pub spill: f32,
}

impl Fit {
    pub fn new(edges: &Edges, field: Field) -> Self {
        let Field { rect: Rect { left, top, width, height }, size } = field;
        let columns = Axis { start: left, length: width, count: size.width() };
        let rows = Axis { start: top, length: height, count: size.height() };
        let one = Self::of_direction(&edges.vertical, columns, rows);
        let other = Self::of_direction(&edges.horizontal, rows, columns);
        Self { likeness: (one.likeness * other.likeness).sqrt(), spill: one.spill.max(other.spill) }
    }

    /// Cells that lie along the edges are not compared, or one long line would make them alike.
    fn of_direction(map: &EdgeMap, across: Axis, along: Axis) -> Self {
        let spans: Vec<_> =
            (0..along.count).map(|it| along.samples(it as isize, map.length)).collect();
        let strip = |index: isize| {
            let places = across.samples(index, map.places);
            let mut sum = [0.0; SAMPLES];
            for span in &spans {
                let energy =
                    |it: usize| map.energy(places[it / SIDE].clone(), span[it % SIDE].clone());
                add(&mut sum, &normalised(std::array::from_fn(energy)));
            }
            sum
        };
        let strips: Vec<_> = (0..across.count as isize).map(strip).collect();
        let (total, between) = sum_and_correlation(&strips);
        let pattern = without_lines(&total);
        let beyond = |index| dot(&without_lines(&strip(index)), &pattern);
        Self {
            likeness: between.max(0.0) / along.count.pow(2) as f32,
            spill: beyond(-1).max(beyond(across.count as isize)).clamp(0.0, 1.0),
        }
    }
}

/// What is left of a pattern without the lines that run right through it, such as a frame's.
fn without_lines(pattern: &[f32; SAMPLES]) -> [f32; SAMPLES] {
    let line = |it: usize| pattern[it / SIDE * SIDE..][..SIDE].iter().sum::<f32>() / SIDE as f32;
    let rest: [f32; SAMPLES] = std::array::from_fn(|it| pattern[it] - line(it));
    let length = (dot(&rest, &rest) + 0.1).sqrt();
    rest.map(|value| value / length)
}

/// A quick guess at how well one axis fits, from the edges summed along `span`.
pub(super) fn rhythm(map: &EdgeMap, axis: Axis, span: Range<usize>) -> f32 {
    let profile = |cell| {
        normalised(axis.samples(cell, map.places).map(|places| map.energy(places, span.clone())))
    };
    sum_and_correlation(&(0..axis.count as isize).map(profile).collect::<Vec<_>>()).1
}

/// The sum of some patterns, and the mean product of two different ones.
fn sum_and_correlation<const N: usize>(patterns: &[[f32; N]]) -> ([f32; N], f32) {
    let mut sum = [0.0; N];
    patterns.iter().for_each(|pattern| add(&mut sum, pattern));
    let own: f32 = patterns.iter().map(|pattern| dot(pattern, pattern)).sum();
    let pairs = patterns.len() * (patterns.len() - 1);
    (sum, (dot(&sum, &sum) - own) / pairs.max(1) as f32)
}

/// With a mean of 0, and a length of 1 unless it is faint.
fn normalised<const N: usize>(pattern: [f32; N]) -> [f32; N] {
    let mean = pattern.iter().sum::<f32>() / N as f32;
    let centred = pattern.map(|value| value - mean);
    let scale = (dot(&centred, &centred) + NOISE * NOISE * N as f32).sqrt().recip();
    centred.map(|value| value * scale)
}

fn add<const N: usize>(sum: &mut [f32; N], pattern: &[f32; N]) {
    sum.iter_mut().zip(pattern).for_each(|(total, value)| *total += value);
}

fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
