//! All the goals of a level, each with one number in the [`State`].
//!
//! For a goal about the whole line it is the total so far, as in a [`Total`]. For a goal about one
//! chain it is the number of the latest chain that came nearest, on which no later move depends.

use super::grid::{Cells, Grid};
use super::state::{Link, NONE, State};
use crate::board::{Colour, Layer};
use crate::level::MAX_GOALS;
use crate::rules::{Count, Goal, Score, Scoring, Target};
use crate::solve::closeness::{Closeness, is_about_one_chain};
use crate::solve::estimate::{self, Estimate, PIECE, shortfall};
use crate::solve::packed::{Total, Word};
use crate::trace::Position;

#[derive(Clone)]
pub(super) struct Goals {
    /// From one to [`MAX_GOALS`].
    pub all: Vec<Goal>,
    /// The goals about one chain: the index of each, and the number that it is reset to.
    restarts: Vec<(usize, u32)>,
    /// The goals that have a number, each with its index.
    counting: Vec<(usize, Goal, Count)>,
    scoring: Scoring,
    /// Whether a goal is about a score that the end of the game adds to.
    pub has_final_points: bool,
    taps: bool,
    /// Those on the board, in the refill or in the queue.
    pub colours: Vec<Colour>,
}

fn is_about_the_line(goal: Goal) -> bool {
    goal.count().is_some() && !is_about_one_chain(goal)
}

impl Goals {
    pub fn of(position: &Position<'_>) -> Self {
        let rules = position.level().rules();
        let all: Vec<_> = position.level().goals_in_force().collect();
        let has_final_points =
            rules.scoring == Scoring::SameGame && all.iter().any(|it| matches!(it, Goal::Score(_)));
        let pieces = || position.board().filled().chain(position.refill().pieces());
        let is_used = |&colour: &Colour| {
            pieces().any(|(_, piece)| piece == colour.into())
                || position.upcoming().iter().any(|step| step.brings(colour))
        };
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
        let (scoring, taps) = (rules.scoring, rules.taps());
        Self { all, restarts, counting, scoring, has_final_points, taps, colours }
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
                Goal::Score(_) if self.scoring == Scoring::Cascade => {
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
        let Link { pieces, matched, cleared, .. } = link;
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
        match goal {
            Goal::ColoursAtOnce(_) => offer(colours_in(matched).count_ones() as usize),
            Goal::CountAtOnce(_, target) => offer(link.gone(target)),
            Goal::GroupsAtOnce(_, target) => offer(sizes(target).count()),
            Goal::GroupSize(_, target) => sizes(target).for_each(offer),
            Goal::ColoursTotal(_) => number |= colours_in(matched),
            Goal::Score(_) if self.scoring == Scoring::Tsu => {
                let colours = colours_in(matched).count_ones() as usize;
                let hard = [link.softened, cleared & pieces.hard_garbage()].map(W::count);
                let sizes = Vec::from_iter(sizes(Target::All));
                number += Score::of_tsu_parts(link.number, &sizes, colours, hard).points() as u32;
            }
            Goal::Score(_) => number += self.points_of(sizes(Target::All)) as u32,
            _ => {}
        }
        number
    }

    fn points_of(&self, sizes: impl Iterator<Item = usize>) -> usize {
        sizes.filter_map(|size| self.scoring.of_lone_group(size)).sum()
    }

    #[inline(always)]
    pub fn are_met<W: Cells>(&self, state: &State<W>) -> bool {
        self.counting.iter().all(|&(index, goal, count)| {
            let number = usize::try_from(state.tested(goal, index));
            number.is_ok_and(|number| count.accepts(number)) && state.numbers[index] != NONE
        }) && self.all.iter().all(|&goal| !to_clear(goal, state).any())
    }

    pub fn closeness<W: Cells>(&self, state: &State<W>) -> Closeness {
        let counted = |index: usize| state.tested(self.all[index], index).max(0) as usize;
        let remaining = |index: usize| {
            let gap = self.all[index].count().map_or(0, |count| count.gap(counted(index)));
            gap.saturating_add(to_clear(self.all[index], state).count())
        };
        Closeness {
            counted: counted(0),
            to_clear: to_clear(self.all[0], state).count(),
            other_goals: (1..self.all.len()).map(remaining).fold(0, usize::saturating_add),
            pieces: state.pieces.of_target(Target::All).count(),
        }
    }

    /// The sum of the goals' estimates. `of_colours` is that of all the colours that must go, if the
    /// engine has a better one than their count.
    pub fn estimate<W: Cells>(
        &self,
        state: &State<W>,
        grid: &Grid<W>,
        of_colours: Option<Estimate>,
    ) -> Estimate {
        let (pieces, count) = (&state.pieces, |cells: W| cells.count() as Estimate);
        let bonds = |among: W| estimate::of_bonds(pieces, among & pieces.coloured(), grid.stride());
        let of_goal = |(index, &goal): (usize, &Goal)| {
            let missing = goal.count().map_or(0, |it| shortfall(it, state.tested(goal, index)));
            let cells = to_clear(goal, state);
            match goal {
                _ if is_about_one_chain(goal) => {
                    estimate::of_material(pieces, pieces.coloured(), grid.stride()) / 2
                }
                // Fewer matches can cover a cell at an edge, so those are best cleared first.
                Goal::ClearLayer(_) => {
                    PIECE * (count(cells) + grid.on_edges(cells) as Estimate) + bonds(cells)
                }
                Goal::Score(_) if self.taps => {
                    // The groups on the board are points in hand.
                    let groups = grid.groups(pieces, pieces.coloured()).map(W::count);
                    PIECE / 10 * (missing - self.points_of(groups) as Estimate)
                }
                Goal::Score(_) => PIECE / 10 * missing,
                Goal::ColoursTotal(_) => 3 * PIECE * missing,
                Goal::CountTotal(_, target) if missing > 0 => {
                    PIECE * missing + bonds(pieces.of_target(target))
                }
                _ if of_colours.is_some() => PIECE * count(cells & pieces.garbage()),
                // A tap takes a whole group, and a lone piece has yet to join one.
                _ if self.taps => {
                    let bonds = grid.bonds(pieces, cells & pieces.coloured(), false);
                    let grouped = bonds.spread(bonds.seeds());
                    PIECE * (2 * count(cells & !grouped) + bonds.groups().count() as Estimate)
                }
                _ => PIECE * (count(cells) + count(cells & state.layer(Layer::Ice))) + bonds(cells),
            }
        };
        self.all.iter().enumerate().map(of_goal).sum::<Estimate>() + of_colours.unwrap_or(0)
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
