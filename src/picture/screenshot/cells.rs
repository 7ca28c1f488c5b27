//! The cells of a field, each sampled where its piece is.

use super::colour::Lab;
use super::patch::{self, Patch, SAMPLES, SIDE};
use super::{Field, Rect};
use crate::board::{Pos, Size};
use crate::picture::bitmap::Pixels;
use std::f32::consts::PI;

/// The radius, in cells, of a piece that fills its cell.
const FULL_RADIUS: f32 = 0.45;
/// Pieces of a larger radius are sampled with their whole cell.
const SMALL_RADIUS: f32 = 0.38;
const MIN_ZOOM: f32 = 0.35;

pub(super) struct Cells {
    pub size: Size,
    /// In the order of [`Size::positions`].
    pub patches: Vec<Patch>,
    /// The colour around each piece, if the pieces are small.
    pub grounds: Vec<Lab>,
    /// The part of a cell that is sampled, in cells from its top left corner.
    window: Rect,
}

impl Cells {
    pub fn whole(picture: &Pixels, field: Field) -> Self {
        Self::through(picture, field, Rect::new([0.0, 0.0, 1.0, 1.0]))
    }

    /// Small pieces are sampled without the ground around them, which may be shaded or ruled.
    pub fn zoomed(self, picture: &Pixels, field: Field) -> Self {
        let Some(window) = self.piece_window() else { return self };
        let is_outer = |sample: &usize| patch::squared_radius(*sample) > FULL_RADIUS * FULL_RADIUS;
        let ground =
            |patch: &Patch| Lab::median((0..SAMPLES).filter(is_outer).map(|it| patch.0[it]));
        Self {
            grounds: self.patches.iter().map(ground).collect(),
            ..Self::through(picture, field, window)
        }
    }

    fn through(picture: &Pixels, field: Field, window: Rect) -> Self {
        let mut cells = Self { size: field.size, patches: Vec::new(), grounds: Vec::new(), window };
        let positions = field.size.positions();
        cells.patches = positions.map(|pos| cells.sample(picture, field.cell(pos))).collect();
        cells
    }

    /// Samples any other cell in the same way.
    pub fn sample(&self, picture: &Pixels, cell: Rect) -> Patch {
        let Rect { left, top, width, height } = self.window;
        let part = [
            cell.left + left * cell.width,
            cell.top + top * cell.height,
            width * cell.width,
            height * cell.height,
        ];
        Patch::sample(picture, Rect::new(part))
    }

    pub fn index(&self, pos: Pos) -> usize {
        pos.x * self.size.height() + pos.y
    }

    pub fn get(&self, pos: Pos) -> &Patch {
        &self.patches[self.index(pos)]
    }

    /// Where neighbouring cells differ, if that is a small part of a cell. The ground changes
    /// slowly, or is a chequer, so cells that touch at a corner have nearly the same.
    fn piece_window(&self) -> Option<Rect> {
        let mut change = [0.0; SAMPLES];
        for pos in self.size.positions() {
            let other = Pos::new(pos.x + 1, pos.y + 1);
            if self.size.contains(other) {
                let pairs = self.get(pos).0.iter().zip(self.get(other).0);
                change.iter_mut().zip(pairs).for_each(|(sum, (a, b))| *sum += a.distance(b));
            }
        }
        let peak = (0..SAMPLES).max_by(|&a, &b| change[a].total_cmp(&change[b]))?;
        // Eyes and emblems that all pieces share lie inside the peak.
        let is_covered = |&sample: &usize| {
            2.0 * change[sample] > change[peak]
                || patch::squared_radius(sample) < patch::squared_radius(peak)
        };
        let covered: Vec<_> = (0..SAMPLES).filter(is_covered).collect();
        let radius = (covered.len() as f32 / SAMPLES as f32 / PI).sqrt();
        if covered.is_empty() || radius > SMALL_RADIUS {
            return None;
        }
        let side = (radius / FULL_RADIUS).max(MIN_ZOOM);
        let start = |place: fn(&usize) -> usize| {
            let mean = covered.iter().map(place).sum::<usize>() as f32 / covered.len() as f32;
            ((mean + 0.5) / SIDE as f32 - side / 2.0).clamp(0.0, 1.0 - side)
        };
        Some(Rect::new([start(|it| it % SIDE), start(|it| it / SIDE), side, side]))
    }
}
