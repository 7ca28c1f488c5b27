//! Whether a chain on a packed board meets the goal.

use super::{Field, PackedLink, Pieces, Word};
use crate::board::Colour;
use crate::rules::{Count, Goal, Totals};

/// What a goal counts over the whole line: the set of colours popped, the number of pieces gone, or
/// nothing.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Total(pub u64);

impl Total {
    pub fn of(goal: Goal, totals: &Totals) -> Self {
        Self(match goal {
            Goal::ColoursTotal(_) => totals.matched_colours.into(),
            Goal::CountTotal(_, target) => totals.count(target) as u64,
            _ => 0,
        })
    }

    /// The number that the goal tests, if it is about the whole line.
    pub fn counted(self, goal: Goal) -> Option<usize> {
        match goal {
            Goal::ColoursTotal(_) => Some(self.0.count()),
            Goal::CountTotal(..) => Some(self.0 as usize),
            _ => None,
        }
    }

    /// How many bits it can take.
    pub fn bits(goal: Goal) -> usize {
        match goal {
            Goal::ColoursTotal(_) => Colour::ALL.len(),
            Goal::CountTotal(..) => 32,
            _ => 0,
        }
    }
}

/// What a goal needs to know of one chain.
pub(in crate::solve) struct ChainTally {
    goal: Goal,
    pub links: usize,
    /// Whether a link did what the goal asks of a single link.
    has_goal_link: bool,
    /// For a goal about one chain, the number that came nearest to the goal's; otherwise 0.
    pub nearest: usize,
    pub total: Total,
}

impl ChainTally {
    #[inline]
    pub fn new(goal: Goal, total: Total) -> Self {
        Self { goal, links: 0, has_goal_link: false, nearest: 0, total }
    }

    #[inline]
    pub fn add<W: Word>(&mut self, link: &PackedLink<'_, W>, field: &Field<W>, colours: &[Colour]) {
        let &PackedLink { pieces, matched, cleared } = link;
        let popped = || {
            let popped = colours.iter().filter(|&&c| (pieces.of_colour(c) & matched).any());
            popped.fold(0_u64, |set, colour| set | 1 << colour.index())
        };
        let gone = |target| (pieces.of_target(target) & cleared).count();
        let groups = |target| field.groups(pieces, pieces.of_target(target) & matched);
        self.links += 1;
        match self.goal {
            Goal::Clear | Goal::ClearOf(_) | Goal::Free | Goal::Score(_) | Goal::ClearLayer(_) => {}
            Goal::Chain(_) | Goal::ChainClear(..) => self.nearest = self.links,
            Goal::ColoursAtOnce(count) => self.offer(count, popped().count()),
            Goal::CountAtOnce(count, target) => self.offer(count, gone(target)),
            Goal::GroupsAtOnce(count, target) => self.offer(count, groups(target).count()),
            Goal::GroupSize(count, target) => {
                for group in groups(target) {
                    self.offer(count, group.count());
                }
            }
            Goal::ColoursTotal(_) => self.total.0 |= popped(),
            Goal::CountTotal(_, target) => self.total.0 += gone(target) as u64,
        }
    }

    #[inline]
    fn offer(&mut self, count: Count, number: usize) {
        self.has_goal_link |= count.accepts(number);
        if self.nearest == 0 || count.gap(number) < count.gap(self.nearest) {
            self.nearest = number;
        }
    }

    /// `pieces` are those that the chain left.
    #[inline]
    pub fn meets_goal<W: Word>(&self, pieces: &Pieces<W>) -> bool {
        let is_counted = match self.goal {
            // Packed pieces have neither a score nor layers.
            Goal::Free | Goal::Score(_) | Goal::ClearLayer(_) => false,
            Goal::Clear | Goal::ClearOf(_) => true,
            Goal::Chain(count) | Goal::ChainClear(count, _) => count.accepts(self.links),
            Goal::ColoursTotal(count) => count.accepts(self.total.0.count()),
            Goal::CountTotal(count, _) => count.accepts(self.total.0 as usize),
            Goal::ColoursAtOnce(_)
            | Goal::CountAtOnce(..)
            | Goal::GroupsAtOnce(..)
            | Goal::GroupSize(..) => self.has_goal_link,
        };
        is_counted && self.goal.must_clear().is_none_or(|target| !pieces.of_target(target).any())
    }
}
