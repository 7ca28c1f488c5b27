//! How the pieces of every kind are spread over the columns.

use super::{LANE_ONES, Lanes};
use crate::solve::packed::MoveCode;

/// Prefix sums: for each of `K` kinds, how many lie in each column or to the left of it. The last kind is all
/// that need not vanish, empty cells included, so every move exchanges two kinds.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Spread<const K: usize>([[u8; 8]; K]);

/// The kinds that a move takes over a border, which has the number of the column on its left.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Crossing {
    pub border: usize,
    pub rightwards: usize,
    pub leftwards: usize,
}

impl Crossing {
    #[inline(always)]
    pub fn of(code: MoveCode, stride: usize, kind_at: impl Fn(usize) -> usize) -> Self {
        let cell = code.left_cell(stride);
        Self { border: cell / stride, rightwards: kind_at(cell), leftwards: kind_at(cell + stride) }
    }
}

impl<const K: usize> Spread<K> {
    /// The last of `counts` is 0, and all add up to less than 256.
    #[inline(always)]
    pub fn of(counts: &[Lanes; K]) -> Self {
        let mut sums = counts.map(|counts| counts.wrapping_mul(LANE_ONES));
        // Only differences matter, so the last kind counts down from any number.
        sums[K - 1] = !sums.iter().sum::<Lanes>();
        Self(sums.map(Lanes::to_le_bytes))
    }

    #[inline(always)]
    pub fn left_of(&self, kind: usize, border: usize) -> u8 {
        self.0[kind][border]
    }

    /// How many of a colour lie in each column.
    #[inline(always)]
    pub fn counts(&self, kind: usize) -> Lanes {
        let sums = Lanes::from_le_bytes(self.0[kind]);
        sums - (sums << 8)
    }

    /// Sets one kind to what it has in `start`, after it has followed a route's `flow`.
    #[inline(always)]
    pub fn set_moved(&mut self, kind: usize, start: &Self, flow: Lanes) {
        self.0[kind] = Lanes::from_le_bytes(start.0[kind]).wrapping_sub(flow).to_le_bytes();
    }

    #[inline(always)]
    pub fn after(&self, Crossing { border, rightwards, leftwards }: Crossing) -> Self {
        let (mut after, step) = (*self, 1 << (8 * border));
        if rightwards != leftwards {
            after.set_moved(rightwards, self, step);
            after.set_moved(leftwards, self, step.wrapping_neg());
        }
        after
    }

    /// Those of each kind's `cells` whose lane is greater here than in `other`. It is written over
    /// flat byte arrays so that it is auto-vectorised.
    #[inline(always)]
    pub fn where_more(&self, other: &Self, cells: &[[u8; 8]; K]) -> Lanes {
        let mut kept = *cells;
        let lanes = self.0.as_flattened().iter().zip(other.0.as_flattened());
        for (cells, (ours, theirs)) in kept.as_flattened_mut().iter_mut().zip(lanes) {
            *cells &= if ours > theirs { !0 } else { 0 };
        }
        kept.into_iter().fold(0, |all, cells| all | Lanes::from_le_bytes(cells))
    }
}
