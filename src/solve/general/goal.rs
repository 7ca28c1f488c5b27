//! Goals on packed boards: whether a chain meets one, and whether the pieces left still could.

use crate::board::{Colour, Piece};
use crate::rules::{Count, Goal, Step, Target, Totals};
use crate::solve::bounds::Cut;
use crate::solve::packed::{Field, Link, Pieces, Word};

/// The [`Chain::total`] of a line so far.
pub(in crate::solve) fn total_of(goal: Goal, totals: &Totals) -> u64 {
    match goal {
        Goal::ColoursTotal(_) => {
            totals.colours.iter().rfold(0, |set, &count| set << 1 | u64::from(count > 0))
        }
        Goal::CountTotal(_, target) => totals.count(target) as u64,
        _ => 0,
    }
}

/// What a goal needs to know of one chain.
pub(in crate::solve) struct Chain {
    goal: Goal,
    links: usize,
    /// Whether a link did what the goal asks of a single link.
    has_feat: bool,
    /// Over the whole line: the set of colours popped, the number of pieces gone, or 0.
    pub total: u64,
}

impl Chain {
    pub fn new(goal: Goal, total: u64) -> Self {
        Self { goal, links: 0, has_feat: false, total }
    }

    #[inline(always)]
    pub fn add<W: Word>(&mut self, link: &Link<'_, W>, field: &Field<W>, colours: &[Colour]) {
        let &Link { pieces, matched, cleared } = link;
        let popped = || {
            let popped = colours.iter().filter(|&&c| (pieces.of_colour(c) & matched).any());
            popped.fold(0_u64, |set, colour| set | 1 << colour.index())
        };
        let gone = |target| (pieces.of_target(target) & cleared).count();
        let groups = |target| field.groups(pieces, pieces.of_target(target) & matched);
        self.links += 1;
        match self.goal {
            Goal::Clear | Goal::ClearOf(_) | Goal::Chain(_) | Goal::ChainClear(..) => {}
            Goal::ColoursAtOnce(count) => self.has_feat |= count.accepts(popped().count()),
            Goal::CountAtOnce(count, target) => self.has_feat |= count.accepts(gone(target)),
            Goal::GroupsAtOnce(count, target) => {
                self.has_feat |= count.accepts(groups(target).count());
            }
            Goal::GroupSize(count, target) => {
                self.has_feat |= groups(target).any(|group| count.accepts(group.count()));
            }
            Goal::ColoursTotal(_) => self.total |= popped(),
            Goal::CountTotal(_, target) => self.total += gone(target) as u64,
        }
    }

    /// `pieces` are those that the chain left.
    #[inline(always)]
    pub fn meets_goal<W: Word>(&self, pieces: &Pieces<W>) -> bool {
        let is_counted = match self.goal {
            Goal::Clear | Goal::ClearOf(_) => true,
            Goal::Chain(count) | Goal::ChainClear(count, _) => count.accepts(self.links),
            Goal::ColoursTotal(count) => count.accepts(self.total.count()),
            Goal::CountTotal(count, _) => count.accepts(self.total as usize),
            Goal::ColoursAtOnce(_)
            | Goal::CountAtOnce(..)
            | Goal::GroupsAtOnce(..)
            | Goal::GroupSize(..) => self.has_feat,
        };
        is_counted && self.goal.must_clear().is_none_or(|target| !pieces.of_target(target).any())
    }
}

/// How many pieces of one kind there are to work with.
#[derive(Clone, Copy, Default)]
struct Supply {
    on_board: usize,
    /// Those on the board, and those still to be dealt.
    in_all: usize,
}

/// The pieces that the moves left can use.
pub(super) struct Stock {
    colours: [Supply; Colour::ALL.len()],
    garbage: Supply,
}

impl Stock {
    pub fn new<W: Word>(
        pieces: &Pieces<W>,
        colours: &[Colour],
        queue: &[Step],
        mut moves: usize,
    ) -> Self {
        let supply = |cells: W| Supply { on_board: cells.count(), in_all: cells.count() };
        let mut stock = Self { colours: Default::default(), garbage: supply(pieces.garbage()) };
        for &colour in colours {
            stock.colours[colour.index()] = supply(pieces.of_colour(colour));
        }
        for step in queue {
            match step {
                Step::Pair(..) if moves == 0 => break,
                Step::Pair(axis, child) => {
                    moves -= 1;
                    stock.colours[axis.index()].in_all += 1;
                    stock.colours[child.index()].in_all += 1;
                }
                Step::Garbage { counts, .. } => {
                    let all = &mut stock.garbage.in_all;
                    *all = counts.iter().fold(*all, |all, &count| all.saturating_add(count));
                }
            }
        }
        stock
    }

    /// Whether there are enough pieces for the goal, given the [`Chain::total`] so far.
    pub fn check(&self, goal: Goal, least: usize, total: u64) -> Result<(), Cut> {
        let least = least.max(1);
        let of = |target: Target| {
            let colours = Colour::ALL.into_iter().zip(&self.colours);
            colours.filter(move |&(colour, _)| target.includes(colour.into()))
        };
        let able = |target| of(target).filter(|(_, supply)| supply.in_all >= least);
        let sizes = |target| able(target).map(|(_, supply)| supply.in_all);
        let groups = |target| sizes(target).map(|size| size / least).sum::<usize>();
        let can_match = || able(Target::Colours).next().is_some();
        let pieces = |target: Target| {
            let has_garbage = target.includes(Piece::Garbage) && can_match();
            sizes(target)
                .fold(if has_garbage { self.garbage.in_all } else { 0 }, usize::saturating_add)
        };
        if let Some(target) = goal.must_clear() {
            let has_garbage = target.includes(Piece::Garbage) && self.garbage.on_board > 0;
            if of(target).any(|(_, supply)| supply.on_board > 0 && supply.in_all < least)
                || has_garbage && !can_match()
            {
                return Err(Cut::TooFew);
            }
        }
        let (so_far, most) = match goal {
            Goal::Clear | Goal::ClearOf(_) => return Ok(()),
            Goal::Chain(_) | Goal::ChainClear(..) => (0, groups(Target::Colours)),
            Goal::ColoursAtOnce(_) => (0, able(Target::Colours).count()),
            Goal::CountAtOnce(_, target) => (0, pieces(target)),
            Goal::GroupsAtOnce(_, target) => (0, groups(target)),
            Goal::GroupSize(_, target) => (0, sizes(target).max().unwrap_or(0)),
            Goal::ColoursTotal(_) => {
                let all = able(Target::Colours).fold(total, |set, (c, _)| set | 1 << c.index());
                (total.count(), all.count())
            }
            Goal::CountTotal(_, target) => {
                (total as usize, pieces(target).saturating_add(total as usize))
            }
        };
        match goal.count() {
            Some(Count::Exactly(number)) if number < so_far => Err(Cut::OutOfReach),
            Some(count) if count.number() > most => Err(Cut::OutOfReach),
            _ => Ok(()),
        }
    }
}
