//! The material bound: whether the pieces that are left are enough for the goal, wherever they lie.
//!
//! With `n` pieces and matches of `k`, a colour makes at most `n / k` groups, none larger than `n`, and
//! none at all if `n < k`. Every link takes a group, so the sum of those also bounds a chain.

use super::PruneReason;
use crate::board::{Colour, Piece};
use crate::rules::{Count, Goal, Target};
use crate::solve::packed::{Total, Word};
use crate::solve::step::Evidence;

/// Upper bounds on what one colour can still do. They need not all be reached by the same line.
#[derive(Clone, Copy, Default)]
pub(in crate::solve) struct Potential {
    pub pieces: usize,
    pub groups: usize,
    pub largest_group: usize,
    /// Whether every piece on the board can be in a group.
    pub can_clear: bool,
}

impl Potential {
    /// If all pieces, those on the board and the `spare` ones to come, could reach each other.
    #[inline]
    pub fn by_count(on_board: usize, spare: usize, least: usize) -> Self {
        let pieces = on_board + spare;
        // A 32-bit division is quicker. Clamping `least` down only adds groups, so the bound stays admissible.
        let groups = (pieces as u32 / least.clamp(1, u16::MAX.into()) as u32) as usize;
        Self { pieces, groups, largest_group: pieces, can_clear: on_board == 0 || groups > 0 }
    }
}

/// The best that some colours can do together for one goal.
pub(in crate::solve) struct MaterialBound {
    goal: Goal,
    /// What the goal's number is about.
    counted: Target,
    pieces: usize,
    groups: usize,
    largest_group: usize,
    /// A bit for each colour that is counted and can match.
    colours: u64,
    can_match: bool,
    /// A colour that has to go and cannot.
    stuck: Option<Colour>,
}

impl MaterialBound {
    /// With no colour yet.
    #[inline]
    pub fn new(goal: Goal) -> Self {
        let counted = goal.counted_pieces();
        let (pieces, groups, largest_group, colours, can_match, stuck) = Default::default();
        Self { goal, counted, pieces, groups, largest_group, colours, can_match, stuck }
    }

    #[inline]
    pub fn add(&mut self, colour: Colour, potential: Potential) {
        if !potential.can_clear && self.must_clear(colour.into()) {
            self.stuck = Some(colour);
        }
        self.can_match |= potential.groups > 0;
        if potential.groups > 0 && self.counted.includes(colour.into()) {
            self.pieces += potential.pieces;
            self.groups += potential.groups;
            self.largest_group = self.largest_group.max(potential.largest_group);
            self.colours |= 1 << colour.index();
        }
    }

    /// Checks it against the goal, given the garbage on the board and how much is to come.
    #[inline]
    pub fn check(&self, garbage: impl Word, spare: usize, total: Total) -> Result<(), PruneReason> {
        if self.stuck.is_some()
            || !self.can_match && garbage.any() && self.must_clear(Piece::Garbage)
        {
            return Err(PruneReason::TooFew);
        }
        let (so_far, most) = self.count_range(garbage, spare, total);
        match self.goal.count() {
            Some(Count::Exactly(number)) if number < so_far => Err(PruneReason::OutOfReach),
            Some(count) if count.number() > most => Err(PruneReason::OutOfReach),
            _ => Ok(()),
        }
    }

    /// What [`Self::check`] rests on.
    pub fn evidence(&self, garbage: impl Word, spare: usize, total: Total) -> Evidence {
        let count_range = self.count_range(garbage, spare, total);
        Evidence { too_few: self.stuck, apart: self.stuck, count_range, ..Evidence::default() }
    }

    /// What the goal has counted so far, and the most that it can come to.
    #[inline]
    fn count_range(&self, garbage: impl Word, spare: usize, Total(total): Total) -> (usize, usize) {
        let counts_garbage = self.can_match && self.counted.includes(Piece::Garbage);
        let pieces = self.pieces + if counts_garbage { garbage.count() + spare } else { 0 };
        match self.goal {
            Goal::Clear | Goal::ClearOf(_) | Goal::Free | Goal::ClearLayer(_) => (0, 0),
            Goal::Score(_) => (total as usize, usize::MAX),
            Goal::Chain(_) | Goal::ChainClear(..) | Goal::GroupsAtOnce(..) => (0, self.groups),
            Goal::ColoursAtOnce(_) => (0, self.colours.count()),
            Goal::CountAtOnce(..) => (0, pieces),
            Goal::GroupSize(..) => (0, self.largest_group),
            Goal::ColoursTotal(_) => (total.count(), (self.colours | total).count()),
            Goal::CountTotal(..) => (total as usize, pieces + total as usize),
        }
    }

    #[inline]
    fn must_clear(&self, piece: Piece) -> bool {
        self.goal.must_clear().is_some_and(|target| target.includes(piece))
    }
}
