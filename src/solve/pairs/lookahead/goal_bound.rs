//! A relaxation of the goal: a few counts that every winning chain reaches, and that are quick to test.

use crate::rules::{Goal, Target};

/// The fewest pieces that pop.
pub(super) const GROUP: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct GoalBound {
    /// The fewest links, which is not 0.
    pub links: usize,
    /// The fewest coloured pieces of the largest link.
    pub at_once: usize,
    /// The fewest groups, if no colour counts for more than `groups_a_colour`.
    pub groups: usize,
    pub groups_a_colour: usize,
    pub must_clear: Option<Target>,
}

impl GoalBound {
    /// `None` unless one chain decides the goal. `garbage` is the count of garbage on the board.
    pub fn of(goal: Goal, garbage: usize) -> Option<Self> {
        // The cap prevents overflow, and only relaxes the goal further.
        let number = goal.count().map_or(0, |count| count.number().min(1000));
        let any = Self {
            links: 1,
            at_once: GROUP,
            groups: 1,
            groups_a_colour: usize::MAX,
            must_clear: goal.must_clear(),
        };
        let groups_at_once = Self { at_once: GROUP * number, groups: number, ..any };
        Some(match goal {
            Goal::ColoursTotal(_) | Goal::CountTotal(..) | Goal::Free => return None,
            Goal::Score(_) | Goal::ClearLayer(_) => return None,
            Goal::Clear | Goal::ClearOf(_) => any,
            Goal::Chain(_) | Goal::ChainClear(..) if number == 0 => return None,
            Goal::Chain(_) | Goal::ChainClear(..) => Self { links: number, groups: number, ..any },
            Goal::ColoursAtOnce(_) => Self { groups_a_colour: 1, ..groups_at_once },
            Goal::GroupsAtOnce(..) => groups_at_once,
            Goal::CountAtOnce(_, Target::All | Target::Garbage) => {
                Self { at_once: number.saturating_sub(garbage), ..any }
            }
            Goal::CountAtOnce(..) | Goal::GroupSize(..) => Self { at_once: number, ..any },
        })
    }

    /// The fewest coloured pieces that a chain still needs, if it has not won after `links` links.
    #[inline(always)]
    pub fn pieces_after(&self, links: usize) -> usize {
        match self.must_clear {
            Some(_) => GROUP * self.links.saturating_sub(links),
            None => (GROUP * self.links.saturating_sub(links)).max(self.at_once),
        }
    }
}
