//! How promising a board is.
//!
//! The weights were fitted by random perturbation on random boards of 15 × 15 with five colours. The
//! standard boards played no part.

use super::cells::Cells;
use super::grid::{Bonds, Grid};
use super::puzzle::Counts;
use std::array::from_fn;

const FEATURES: usize = 16;
pub(super) type FeatureWeights = [f32; FEATURES];

/// The points that each feature is worth: at the start, just before the saved colour goes, and after
/// that. The first [`SAVING_FEATURES`] are about the saved colour.
#[rustfmt::skip]
const TABLE: [[f32; 3]; FEATURES] = [
    [   0.66,    0.64,     0.0], // what the saved colour would score as one group
    [  -0.08,   -1.83,     0.0], // its groups
    [  -0.18,   -0.21,     0.0], // its groups that cannot move
    [  -0.10,   -0.41,     0.0], // columns that it does not join to the next
    [  -0.08,   -0.08,     0.0], // other pieces that lie between its own
    [  -0.06,    0.07,     0.0], // its pieces that are cut off from the front
    [   0.01,   -0.04,     0.0], // what the second colour would score
    [ -586.0,  -320.0, -1295.0], // whether a colour has too few pieces
    [  -13.5,    -6.4,   -10.1], // lone pieces
    [   -9.9,   -11.7,   -13.0], // groups
    [   -0.4,    -3.8,    -3.8], // lone pieces that cannot fall
    [   -5.4,   -13.6,    -3.7], // those whose neighbours cannot either
    [   -2.0,    -8.4,    -0.3], // lone pieces that the sweep has passed
    [   10.2,    -0.4,    -2.1], // upright runs that can be tapped
    [   -1.8,   -10.7,    -2.7], // lone pieces once the saved colour has gone
    [    0.1,    -7.1,     1.3], // pieces that could then not fall
];
const SAVING_FEATURES: usize = 6;
/// The share of the pieces that is usually gone when the saved colour goes.
const SAVING_SHARE: f32 = 0.7;

/// One sweep's own weights. They differ a little from the table, so that no two sweeps are alike.
pub(super) struct Weights([[f32; 3]; FEATURES]);

impl Weights {
    pub fn new(rng: &mut fastrand::Rng) -> Self {
        let saving_factor = 0.7 + rng.f32();
        Self(from_fn(|index| {
            let mut weights = TABLE[index].map(|it| it * (0.7 + 0.6 * rng.f32()));
            if index < SAVING_FEATURES {
                weights[..2].iter_mut().for_each(|it| *it *= saving_factor);
            }
            weights
        }))
    }

    /// While a colour is being saved, and this share of the pieces is gone.
    pub fn saving(&self, gone: f32) -> FeatureWeights {
        let progress = (gone / SAVING_SHARE).min(1.0);
        self.0.map(|[start, end, _]| start + (end - start) * progress)
    }

    pub fn clearing(&self) -> FeatureWeights {
        self.0.map(|[.., after]| after)
    }
}

/// The codes of the two commonest colours.
#[inline(always)]
pub(super) fn commonest(counts: &Counts, colours: usize) -> (usize, usize) {
    let (mut first, mut second) = (0, 0);
    for (code, &count) in counts.iter().enumerate().take(colours + 1) {
        let key = usize::from(count) << 4 | code;
        (first, second) = (first.max(key), second.max(first.min(key)));
    }
    (first & 15, second & 15)
}

/// A board that has a move, as a sweep sees it.
pub(super) struct View<'a, C, const PLANES: usize> {
    pub grid: &'a Grid<C, PLANES>,
    pub bonds: Bonds<C>,
    /// The pieces that are being saved for one large group, if any.
    pub saved: C,
    /// The pieces of the two commonest colours, or 0 if none are saved.
    pub largest: [u16; 2],
    pub has_too_few: bool,
    pub from_right: bool,
    pub closes_columns: bool,
}

#[inline(always)]
fn count(cells: impl Cells) -> f32 {
    cells.count() as i32 as f32
}

impl<C: Cells, const PLANES: usize> View<'_, C, PLANES> {
    /// What the rest of the game should bring, apart from a constant.
    #[inline(always)]
    pub fn value(&self, weights: &FeatureWeights) -> f32 {
        let (features, mut sums) = (self.features(), [0.0; 4]);
        for index in 0..FEATURES {
            sums[index % 4] += features[index] * weights[index];
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }

    /// In the order of [`TABLE`], which names them.
    #[inline(always)]
    fn features(&self) -> [f32; FEATURES] {
        let Self { grid, bonds, saved, .. } = *self;
        let filled = grid.filled();
        let others = filled ^ saved;
        let tappable = bonds.grouped() & others;
        let singles = others ^ tappable;
        // A piece with nothing to tap beneath it cannot fall, and a buried one's neighbours cannot either.
        let fixed = tappable.under_lowest();
        let buried = fixed & (fixed | !filled).left() & (fixed | !filled).right();
        // The Euler characteristic: upright runs minus the joins between them is groups minus holes.
        let runs = filled & !bonds.above;
        let joins = bonds.right & !(bonds.right.down(1) & bonds.above);
        let (behind, front) = self.regions(tappable, filled);
        let (mut later, mut later_grouped) = (filled, tappable);
        if saved.any() {
            let grid = grid.without(saved, self.closes_columns);
            (later, later_grouped) = (grid.filled(), grid.bonds().grouped());
        }
        let joined_columns = (saved & bonds.right).columns().count_ones();
        let [first, second] = self.largest.map(|count| f32::from(count.saturating_sub(2)));
        let stake = f32::from(self.largest[0]);
        [
            first * first,
            stake * (count(runs & saved) - count(joins & saved)),
            stake * count(saved & runs & buried & !(bonds.right | bonds.right.right())),
            stake * (filled.columns().count_ones() - joined_columns) as f32,
            stake * count(others & saved.and_beneath() & !saved.under_lowest()),
            stake * count(saved ^ bonds.spread(saved & front)),
            second * second,
            f32::from(u8::from(self.has_too_few)),
            count(singles),
            count(runs & others) - count(joins & others),
            count(singles & fixed),
            count(singles & buried),
            count(singles & behind),
            count(tappable & runs),
            count(later ^ later_grouped),
            count(later & later_grouped.under_lowest()),
        ]
    }

    /// The columns that the sweep has left behind, and those that it can still change: at least
    /// the last four.
    #[inline(always)]
    fn regions(&self, tappable: C, filled: C) -> (C, C) {
        let (columns, used) = (tappable.columns(), filled.columns());
        if self.from_right {
            let end = (u32::BITS - columns.leading_zeros()) as usize;
            (!C::before(end), C::before((end.max(3) + 1).min(C::SIDE)))
        } else {
            let start = (columns.trailing_zeros() as usize).min(C::SIDE);
            let width = (u32::BITS - used.leading_zeros()) as usize;
            (C::before(start), !C::before(start.min(width.saturating_sub(3)).saturating_sub(1)))
        }
    }
}
