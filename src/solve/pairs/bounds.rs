//! Whether the pieces on the board and in the queue can still meet the goal.
//!
//! A piece never leaves its column, and a group covers neighbouring columns. So the pieces of one
//! colour form islands of columns, which only join if queued pieces fill the columns between.

use super::game::Game;
use super::lanes::Lanes;
use super::plane::{COLUMNS, Plane, ROWS};
use super::queue::Supply;
use crate::rules::{Count, Goal, Target};
use crate::solve::bounds::Cut;
use crate::solve::packed::Word;

/// The best that one colour can still do. Each figure may need a different future.
#[derive(Clone, Copy, Default)]
struct Prospect {
    groups: usize,
    largest_group: usize,
    /// Whether every piece on the board can be in a group.
    can_clear: bool,
}

impl Prospect {
    /// For islands of these sizes, with `spare` pieces to put anywhere.
    fn of_islands(islands: &mut [usize], mut spare: usize, least: usize) -> Self {
        let largest_group = islands.iter().max().unwrap_or(&0) + spare;
        let lacking: usize = islands.iter().map(|&island| least.saturating_sub(island)).sum();
        let can_clear = lacking <= spare;
        let mut groups = 0;
        for island in islands.iter_mut() {
            groups += *island / least;
            *island = least - *island % least;
        }
        // Spare pieces make the most groups by finishing the nearest to complete first.
        islands.sort_unstable();
        for &lack in &*islands {
            if let Some(rest) = spare.checked_sub(lack) {
                (groups, spare) = (groups + 1, rest);
            }
        }
        Self { groups: groups + spare / least, largest_group, can_clear }
    }

    /// If all `pieces` could reach each other.
    #[inline(always)]
    fn by_count(pieces: usize, spare: usize, least: usize) -> Self {
        let all = pieces + spare;
        let groups = (all as u32 / least as u32) as usize;
        Self { groups, largest_group: all, can_clear: pieces == 0 || groups > 0 }
    }

    /// The best over every choice of gaps to bridge.
    fn by_columns(cells: u128, spare: usize, least: usize) -> Self {
        // Each island's pieces, and the width of the gap before it.
        let (mut islands, mut count, mut gap) = ([(0, 0); COLUMNS / 2], 0, 0);
        for x in 0..COLUMNS {
            let pieces = ((cells >> (x * ROWS)) as u16).count_ones() as usize;
            if pieces == 0 {
                gap += 1;
                continue;
            }
            if gap > 0 || count == 0 {
                islands[count].1 = std::mem::take(&mut gap);
                count += 1;
            }
            islands[count - 1].0 += pieces;
        }
        let mut best = Self::default();
        for bridges in 0..1 << count.saturating_sub(1) {
            let (mut joined, mut last, mut used) = ([islands[0].0, 0, 0, 0], 0, 0);
            for (index, &(pieces, gap)) in islands[..count].iter().skip(1).enumerate() {
                if bridges >> index & 1 == 1 {
                    joined[last] += gap;
                    used += gap;
                } else {
                    last += 1;
                }
                joined[last] += pieces;
            }
            if let Some(spare) = spare.checked_sub(used) {
                let one = Self::of_islands(&mut joined[..count.min(last + 1)], spare, least);
                best.groups = best.groups.max(one.groups);
                best.largest_group = best.largest_group.max(one.largest_group);
                best.can_clear |= one.can_clear;
            }
        }
        best
    }
}

/// The best that some colours can do together.
#[derive(Default)]
struct Outlook {
    groups: usize,
    largest_group: usize,
    pieces: usize,
    /// A bit for each colour that can pop.
    colours: u64,
    /// Whether a colour that has to go cannot.
    is_stuck: bool,
}

impl Outlook {
    /// Checks it against a goal. `garbage` is the most that the goal can count, and `total` is
    /// what it has counted.
    #[inline(always)]
    fn check(&self, goal: Goal, garbage: usize, total: u64) -> Result<(), Cut> {
        let pieces = self.pieces + garbage;
        let (so_far, most) = match goal {
            Goal::Clear | Goal::ClearOf(_) => (0, 0),
            Goal::Chain(_) | Goal::ChainClear(..) | Goal::GroupsAtOnce(..) => (0, self.groups),
            Goal::ColoursAtOnce(_) => (0, self.colours.count()),
            Goal::CountAtOnce(..) => (0, pieces),
            Goal::GroupSize(..) => (0, self.largest_group),
            Goal::ColoursTotal(_) => (total.count(), (self.colours | total).count()),
            Goal::CountTotal(..) => (total as usize, pieces + total as usize),
        };
        match goal.count() {
            _ if self.is_stuck => Err(Cut::TooFew),
            Some(Count::Exactly(number)) if number < so_far => Err(Cut::OutOfReach),
            Some(count) if count.number() > most => Err(Cut::OutOfReach),
            _ => Ok(()),
        }
    }
}

impl Game {
    /// Checks that the goal is within reach of the pieces on the board and those of `supply`.
    #[inline(always)]
    pub(super) fn check_bounds<P: Plane>(
        &self,
        field: &Lanes<P>,
        total: u64,
        supply: &Supply,
    ) -> Result<(), Cut> {
        let counted = match self.goal {
            Goal::CountAtOnce(_, target)
            | Goal::GroupsAtOnce(_, target)
            | Goal::GroupSize(_, target)
            | Goal::CountTotal(_, target) => target,
            _ => Target::Colours,
        };
        let counts_garbage = matches!(counted, Target::All | Target::Garbage);
        let garbage =
            if counts_garbage { field.store().garbage().count() + supply.garbage } else { 0 };
        self.outlook(field, supply, counted, false).check(self.goal, garbage, total)?;
        let by_columns = self.outlook(field, supply, counted, true);
        by_columns.check(self.goal, garbage, total).map_err(|_| Cut::NeverMeet)
    }

    #[inline(always)]
    fn outlook<P: Plane>(
        &self,
        field: &Lanes<P>,
        supply: &Supply,
        counted: Target,
        minds_columns: bool,
    ) -> Outlook {
        let mut outlook = Outlook::default();
        for &colour in &self.palette {
            let (cells, spare) = (field.colour(colour), supply.colours[colour.index()]);
            let (pieces, columns) = (cells.bits().count(), cells.columns());
            let is_split = (columns & !(columns << 1)).count_ones() > 1;
            let prospect = if minds_columns && is_split {
                Prospect::by_columns(cells.bits(), spare, self.least)
            } else {
                Prospect::by_count(pieces, spare, self.least)
            };
            if self.goal.must_clear().is_some_and(|target| target.includes(colour.into())) {
                outlook.is_stuck |= !prospect.can_clear;
            }
            if prospect.groups > 0 && counted.includes(colour.into()) {
                outlook.groups += prospect.groups;
                outlook.largest_group = outlook.largest_group.max(prospect.largest_group);
                outlook.pieces += pieces + spare;
                outlook.colours |= 1 << colour.index();
            }
        }
        outlook
    }
}
