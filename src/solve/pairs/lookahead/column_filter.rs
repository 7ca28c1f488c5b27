//! Prunes placements by the columns that their pieces land in.
//!
//! If the colours can make only just as many groups as the goal needs, a piece must land where its colour
//! keeps all of its groups. If its colour has to go, it must land where that is still possible, unless
//! the column is so tall that the piece may be thrown away.

use super::Probe;
use super::column_bound::{ColumnBound, ColumnBoundCache};
use super::frontier::Pair;
use super::placements::Placements;
use crate::solve::packed::{Batch, Columns, PuyoPlanes, Vector};
use std::hint::select_unpredictable;

pub(super) struct ColumnFilter<'a> {
    probe: &'a Probe<'a>,
    /// The next pair and the one after it, if there is one.
    pairs: [Pair; 2],
    /// By the number of a colour, its pieces to come.
    spare: [usize; 8],
    /// A column that reaches these cells may fill up, and then a piece can be thrown away.
    near_top: Vector,
}

impl<'a> ColumnFilter<'a> {
    /// For boards that wait for `pairs`.
    #[inline(always)]
    pub fn new(probe: &'a Probe<'a>, pairs: &[Pair]) -> Self {
        let (mut spare, inside) = ([0; 8], probe.level.well.inside);
        for number in pairs.iter().flat_map(|pair| pair.0) {
            spare[number] += 1;
        }
        // The last of the next four pieces lands at most three cells above the first free one.
        let near_top = inside & !(inside >> 1 >> 1 >> 1);
        Self { probe, pairs: [pairs[0], pairs[1.min(pairs.len() - 1)]], spare, near_top }
    }

    /// For each board, the placements of the next pair and those of the one after it.
    #[inline(always)]
    pub fn placements<B: Batch>(
        &self,
        boards: PuyoPlanes<B>,
        column_bounds: &mut ColumnBoundCache,
    ) -> [[Placements; 2]; 2] {
        let Probe { level, goal_bound, .. } = self.probe;
        let (mut bounds, mut groups, mut is_stuck) =
            ([[ColumnBound::default(); 2]; 8], [0; 2], [false; 2]);
        for (number, bounds) in bounds.iter_mut().enumerate().skip(1).take(level.colours.len()) {
            let counts = boards.like(PuyoPlanes::splat(PuyoPlanes::full_of(number))).counts();
            for nth in 0..B::BOARDS {
                let own = column_bounds.get(counts[nth], self.spare[number]);
                groups[nth] += usize::from(own.groups).min(goal_bound.groups_a_colour);
                is_stuck[nth] |= level.must_clear[number] & !own.can_clear;
                bounds[nth] = own;
            }
        }
        let reached = boards.filled() << 1 | B::splat(level.well.field.bottom);
        let tall = (reached & B::splat(self.near_top)).occupied();
        let mut placements = [[Placements(0); 2]; 2];
        for nth in 0..B::BOARDS {
            let is_hopeless = is_stuck[nth] | (groups[nth] < goal_bound.groups);
            for (pair, placements) in self.pairs.iter().zip(&mut placements[nth]) {
                let mut columns = [0; 2];
                for (columns, number) in columns.iter_mut().zip(pair.0) {
                    let own = bounds[number % 8][nth];
                    let needs_every_group = (groups[nth] == goal_bound.groups)
                        & (usize::from(own.groups) <= goal_bound.groups_a_colour);
                    let to_clear = Columns::from(own.keeps_clear) | tall >> (16 * nth);
                    *columns = only_if(needs_every_group, own.keeps_groups.into())
                        & only_if(level.must_clear[number % 8], to_clear)
                        & only_if(is_hopeless, 0);
                }
                *placements = Placements::within(columns, pair.is_double());
            }
        }
        placements
    }
}

/// `columns` if the condition holds, and else every column, without a branch.
#[inline(always)]
fn only_if(condition: bool, columns: Columns) -> Columns {
    select_unpredictable(condition, columns, 0x5555)
}
