//! All the goals of a level, each with one number in the [`State`].
//!
//! For a goal about the whole line it is the total so far, as in a [`Total`]. For a goal about one
//! chain it is the number of the latest chain that came nearest, on which no later move depends.

use super::grid::{Cells, Grid};
use super::state::{Link, State};
use crate::board::Colour;
use crate::level::MAX_GOALS;
use crate::rules::{Count, Goal, Scoring, Target};
use crate::solve::closeness::Closeness;
use crate::solve::packed::{Total, Word};
use crate::trace::Position;

/// The number of a goal about one link or group, when there has been none.
const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Goals {
    /// From one to [`MAX_GOALS`].
    pub all: Vec<Goal>,
    /// The number with which each begins a chain, unless it goes on counting.
    restarts: Vec<(usize, u32)>,
    /// Those that have a number, with their places.
    counting: Vec<(usize, Goal, Count)>,
    /// The pieces of a group that score nothing, or none for [`Scoring::Cascade`].
    unscored: Option<usize>,
    /// Those on the board or in the refill.
    pub colours: Vec<Colour>,
}

fn is_about_the_line(goal: Goal) -> bool {
    matches!(goal, Goal::Score(_) | Goal::ColoursTotal(_) | Goal::CountTotal(..))
}

impl Goals {
    /// Nothing, if one is of a score that is not worked out here.
    pub fn of(position: &Position<'_>) -> Option<Self> {
        let all: Vec<_> = position.level().goals_in_force().collect();
        let unscored = match position.level().rules().scoring {
            Scoring::Squares(unscored) => Some(unscored),
            Scoring::Cascade => None,
            _ if all.iter().any(|goal| matches!(goal, Goal::Score(_))) => return None,
            _ => None,
        };
        let pieces = || position.board().filled().chain(position.refill().pieces());
        let is_used = |&colour: &Colour| pieces().any(|(_, piece)| piece == colour.into());
        let colours = Colour::ALL.into_iter().filter(is_used).collect();
        let (mut restarts, mut counting) = (Vec::new(), Vec::new());
        for (index, &goal) in all.iter().enumerate().filter(|(_, goal)| goal.count().is_some()) {
            match goal {
                Goal::Chain(_) | Goal::ChainClear(..) => restarts.push((index, 0)),
                _ if is_about_the_line(goal) => {}
                _ => restarts.push((index, NONE)),
            }
            counting.extend(goal.count().map(|count| (index, goal, count)));
        }
        Some(Self { all, restarts, counting, unscored, colours })
    }

    pub fn numbers_at(&self, position: &Position<'_>) -> [u32; MAX_GOALS] {
        let mut numbers = [0; MAX_GOALS];
        for (number, &goal) in numbers.iter_mut().zip(&self.all) {
            *number = match goal {
                Goal::ColoursTotal(_) => Total::of(goal, position.totals()).0 as u32,
                _ => goal.nearest_number(&position.tally()) as u32,
            };
        }
        numbers
    }

    /// The numbers that later moves depend on.
    #[inline(always)]
    pub fn totals(&self, numbers: &[u32; MAX_GOALS]) -> impl Iterator<Item = u32> {
        self.all
            .iter()
            .zip(numbers)
            .filter(|(goal, _)| is_about_the_line(**goal))
            .map(|(_, it)| *it)
    }

    #[inline(always)]
    pub fn begin_chain(&self, numbers: &mut [u32; MAX_GOALS]) {
        for &(index, number) in &self.restarts {
            numbers[index] = number;
        }
    }

    #[inline(always)]
    pub fn add<W: Cells>(&self, numbers: &mut [u32; MAX_GOALS], link: &Link<W>, grid: &Grid<W>) {
        for &(index, goal, _) in &self.counting {
            let number = &mut numbers[index];
            match goal {
                Goal::Chain(_) | Goal::ChainClear(..) => *number += 1,
                Goal::Score(_) if self.unscored.is_none() => {
                    *number += (10 * link.matched.count() * link.number) as u32;
                }
                Goal::CountTotal(_, target) => *number += link.gone(target) as u32,
                _ => *number = self.add_by_parts(goal, *number, *link, grid),
            }
        }
    }

    /// For the goals that look at a link's colours or groups, or at one link alone.
    #[inline(never)]
    fn add_by_parts<W: Cells>(
        &self,
        goal: Goal,
        mut number: u32,
        link: Link<W>,
        grid: &Grid<W>,
    ) -> u32 {
        let Link { pieces, matched, .. } = link;
        let colours_in = |cells: W| {
            let present = self.colours.iter().filter(|&&it| (pieces.of_colour(it) & cells).any());
            present.fold(0_u32, |set, colour| set | 1 << colour.index())
        };
        let sizes = |target| grid.groups(&pieces, pieces.of_target(target) & matched).map(W::count);
        let mut offer = |offered: usize| {
            let gap = |number| goal.count().map(|count| count.gap(number));
            if number == NONE || gap(offered) < gap(number as usize) {
                number = offered as u32;
            }
        };
        match (goal, self.unscored) {
            (Goal::ColoursAtOnce(_), _) => offer(colours_in(matched).count_ones() as usize),
            (Goal::CountAtOnce(_, target), _) => offer(link.gone(target)),
            (Goal::GroupsAtOnce(_, target), _) => offer(sizes(target).count()),
            (Goal::GroupSize(_, target), _) => sizes(target).for_each(offer),
            (Goal::ColoursTotal(_), _) => number |= colours_in(matched),
            (Goal::Score(_), Some(unscored)) => {
                let points = sizes(Target::All).map(|size| size.saturating_sub(unscored).pow(2));
                number += points.sum::<usize>() as u32;
            }
            _ => {}
        }
        number
    }

    #[inline(always)]
    pub fn are_met<W: Cells>(&self, state: &State<W>) -> bool {
        self.counting.iter().all(|&(index, goal, count)| {
            let number = state.numbers[index];
            count.accepts(tested(goal, number)) && number != NONE
        }) && self.all.iter().all(|&goal| !to_clear(goal, state).any())
    }

    pub fn closeness<W: Cells>(&self, state: &State<W>) -> Closeness {
        let shortfall = |(&goal, &number): (&Goal, &u32)| {
            let gap = goal.count().map_or(0, |count| count.gap(tested(goal, number)));
            gap.saturating_add(to_clear(goal, state).count())
        };
        let others = self.all.iter().zip(&state.numbers).skip(1);
        Closeness {
            counted: tested(self.all[0], state.numbers[0]),
            to_clear: to_clear(self.all[0], state).count(),
            other_goals: others.map(shortfall).fold(0, usize::saturating_add),
            pieces: state.pieces.of_target(Target::All).count(),
        }
    }
}

/// What a goal compares with its own number.
#[inline(always)]
fn tested(goal: Goal, number: u32) -> usize {
    match goal {
        Goal::ColoursTotal(_) => number.count_ones() as usize,
        _ if number == NONE => 0,
        _ => number as usize,
    }
}

#[inline(always)]
fn to_clear<W: Cells>(goal: Goal, state: &State<W>) -> W {
    match goal {
        Goal::ClearLayer(layer) => state.layer(layer),
        _ => goal.must_clear().map_or(W::EMPTY, |target| state.pieces.of_target(target)),
    }
}

impl<W: Word> Link<W> {
    #[inline(always)]
    fn gone(&self, target: Target) -> usize {
        (self.pieces.of_target(target) & self.cleared).count()
    }
}
