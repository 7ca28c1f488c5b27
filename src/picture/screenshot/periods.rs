//! Grids that need no frame: their pitch comes from the autocorrelation of the picture's edges.

use super::colour::Lab;
use super::edges::{EdgeMap, Edges};
use super::extent::centred;
use super::lattice::{Axis, Fit};
use super::patch::mean_rgb;
use super::{Field, Rect};
use crate::board::Size;
use crate::picture::bitmap::Pixels;

/// The columns and rows of a seed.
const SEED_SIDE: usize = 4;
/// In the copy that is searched.
const MIN_PITCH: f32 = 9.0;
const MAX_STRETCH: f32 = 1.2;
/// How many peaks of the autocorrelation are tried.
const MAX_PEAKS: usize = 3;
/// How many seeds each pitch gets.
const MAX_PLACES: usize = 2;
/// The edges are summed in so many bands before they are correlated.
const BANDS: usize = 64;

/// Small grids, in the picture's own pixels, each of which may lie inside a board.
pub(super) fn seeds(picture: &Pixels, edges: &Edges) -> Vec<Field> {
    let (across, down) =
        rayon::join(|| Correlation::new(&edges.vertical), || Correlation::new(&edges.horizontal));
    let mut widths = across.peaks();
    widths.truncate(MAX_PEAKS);
    // A piece that is half as wide as its cell has edges at half the pitch.
    widths.extend(widths.first().map(|best| 2.0 * best));
    let heights = down.peaks();
    let mut seeds = Vec::new();
    for width in widths {
        let is_square = |height: &f32| (width / height).max(height / width) <= MAX_STRETCH;
        let height = heights.iter().copied().find(is_square).unwrap_or(width);
        let pitch = [across.refined(width), down.refined(height)];
        seeds.extend(places(picture, edges, pitch).map(|it| centred(picture, it, 0.5, false)));
    }
    seeds
}

/// The autocorrelation of the edges of one direction, for each whole lag.
struct Correlation(Vec<f32>);

impl Correlation {
    fn new(map: &EdgeMap) -> Self {
        let mut sums = vec![0.0; map.places * 4 / 5];
        for band in 0..BANDS {
            let span = band * map.length / BANDS..(band + 1) * map.length / BANDS;
            let around = |place: usize, reach: usize| {
                let places = place.saturating_sub(reach)..(place + reach + 1).min(map.places);
                map.energy(places, span.clone())
            };
            // The high-pass keeps a busy part of the picture from correlating at every lag.
            let profile: Vec<_> =
                (0..map.places).map(|it| around(it, 1) - around(it, 12)).collect();
            for (lag, sum) in sums.iter_mut().enumerate() {
                *sum += profile.iter().zip(&profile[lag..]).map(|(a, b)| a * b).sum::<f32>();
            }
        }
        Self(sums)
    }

    fn at(&self, lag: f32) -> f32 {
        let value = |lag: usize| self.0.get(lag).copied().unwrap_or(0.0);
        value(lag as usize) * (1.0 - lag.fract()) + value(lag as usize + 1) * lag.fract()
    }

    /// The pitches whose multiples correlate better than the lags halfway between, the best first.
    fn peaks(&self) -> Vec<f32> {
        let comb = |pitch: f32| -> f32 {
            let tooth = |k: f32| self.at(k * pitch) - self.at((k - 0.5) * pitch).max(0.0);
            [1.0, 2.0, 3.0].map(tooth).iter().sum()
        };
        let pitches = std::iter::successors(Some(MIN_PITCH), |it| Some(it * 1.004));
        let mut scored: Vec<_> = pitches
            .take_while(|it| 3.0 * it < self.0.len() as f32)
            .map(|it| (comb(it), it))
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut peaks: Vec<f32> = Vec::new();
        for (_, pitch) in scored.into_iter().take_while(|it| it.0 > 0.0) {
            if peaks.iter().all(|peak| (pitch / peak - 1.0).abs() > 0.08) {
                peaks.push(pitch);
            }
        }
        peaks
    }

    /// The nearby pitch that also fits the far multiples.
    fn refined(&self, pitch: f32) -> f32 {
        let comb = |pitch: &f32| (1..=8).map(|k| self.at(k as f32 * pitch)).sum::<f32>();
        let nearby = (-20..=20).map(|step| pitch * (1.0 + 0.001 * step as f32));
        nearby.max_by(|a, b| comb(a).total_cmp(&comb(b))).unwrap_or(pitch)
    }
}

/// Where cells of this pitch repeat best and change colour, at any phase.
fn places(picture: &Pixels, edges: &Edges, pitch: [f32; 2]) -> impl Iterator<Item = Field> {
    let lengths = [edges.vertical.places, edges.horizontal.places];
    let [columns, rows] = [0, 1].map(|axis| {
        let side = SEED_SIDE as f32 * pitch[axis];
        let room = lengths[axis] as f32 - side;
        let steps = (room / pitch[axis]).ceil().clamp(1.0, 24.0);
        let start = move |step| room * step as f32 / steps;
        let starts = (0..=steps as usize).map(start).filter(move |_| room > -1.0);
        starts.map(move |start| Axis { start: start.max(0.0), length: side, count: SEED_SIDE })
    });
    let mut scored = Vec::new();
    for (across, down) in columns.flat_map(|it| rows.clone().map(move |down| (it, down))) {
        let rect = Rect::new([across.start, down.start, across.length, down.length]);
        let field = Field { rect, size: Size::clamped(SEED_SIDE, SEED_SIDE) };
        let full = field.scaled(edges.factor);
        scored.push((Fit::new(edges, field).likeness * variety(picture, full), full));
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept: Vec<Field> = Vec::new();
    for (_, field) in scored.into_iter().take_while(|it| it.0 > 0.0) {
        if kept.len() < MAX_PLACES && kept.iter().all(|it| it.rect.overlap(field.rect) < 0.1) {
            kept.push(field);
        }
    }
    kept.into_iter()
}

/// How much the mean colour changes from cell to cell, which it does not on a ruled, empty ground.
fn variety(picture: &Pixels, field: Field) -> f32 {
    const ENOUGH: f32 = 20.0;
    let colour = |pos| {
        let Rect { left, top, width, height } = field.cell(pos);
        let tap = |it: usize| {
            let [x, y] = [it % 4, it / 4].map(|step| (step as f32 + 0.5) / 4.0);
            picture.nearest(left + x * width, top + y * height)
        };
        Lab::from_rgb(mean_rgb((0..16).map(tap)))
    };
    let colours: Vec<_> = field.size.positions().map(colour).collect();
    let diagonal = colours.iter().zip(&colours[SEED_SIDE + 1..]);
    diagonal.map(|(a, b)| a.distance(*b).min(ENOUGH)).sum()
}
