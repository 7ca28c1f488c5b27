//! Grows a level backwards from its end: first the last chain, link by link, then move by move.
//!
//! A few drafts are kept at each step. Every part of a good level is good too: after its first
//! move, a unique level of n moves is a unique level of n - 1. So each step is checked in full,
//! while the search is still short, and a draft that fails is dropped at once.

use super::anneal::anneal;
use super::request::{Density, Plan};
use super::scatter::scatter;
use super::terrain::cave;
use super::tidy::lower_roof;
use super::unlink::ChainDraft;
use super::unmove::unmove;
use crate::advise::job::Clock;
use crate::advise::rng::Rng;
use crate::board::{Board, Piece};
use crate::level::Level;
use crate::rules::{Goal, MoveLimit, Rules, gravity, matching, pairs};
use crate::solve::{Options, Verdict};
use crate::trace::{Position, Status};
use std::collections::HashSet;
use std::hash::Hash;

/// The random tries at a step, for each draft that is kept.
const TRIES: usize = 120;
/// The most searches at a step, for each draft that is kept.
const SEARCHES: usize = 12;
/// Where a chain's shape matters, at least this many drafts are kept at each link.
const MIN_SHAPES: usize = 8;
/// Each of those is the best of this many.
const SHAPE_CHOICES: usize = 4;
/// Later attempts, which keep more drafts than this, take any shape.
const MAX_WIDTH_WITHOUT_TOWERS: usize = 4;
/// The random boards that are searched in place of each draft.
const SCATTERS: usize = 40;

/// One go at a level, keeping `width` drafts at each step.
pub(super) struct Grower<'a> {
    pub plan: &'a Plan,
    pub width: usize,
    pub rng: &'a mut Rng,
    pub clock: &'a Clock,
}

impl Grower<'_> {
    /// A level with only the locked cells given.
    pub fn fill(&mut self) -> Option<Level> {
        let plan = self.plan;
        let only_walls = plan.base.board.filled().all(|(_, piece)| piece == Piece::Wall);
        let is_buildable = match plan.goal() {
            Some(Goal::Clear | Goal::ClearOf(_) | Goal::Chain(_) | Goal::ChainClear(..)) => true,
            goal => goal.is_none(),
        };
        let is_dealt = plan.rules.uses_queue();
        if !only_walls && plan.must_clear() && plan.moves > 0 && plan.chain.is_none() && !is_dealt {
            return self.try_scatters();
        }
        // A built chain has no pieces to spare, and some puzzles are better for a few.
        let may_have_spares = plan.moves > 0 && is_dealt && !plan.must_clear();
        let wants_spares = may_have_spares && self.rng.chance(plan.density as usize, 3);
        let digs_cave = plan.rules.moves_sideways()
            && !plan.rules.swaps_pieces()
            && plan.locked.is_empty()
            && plan.base.layers.is_empty();
        let is_built = only_walls && is_buildable && !wants_spares;
        let mut boards = if is_built {
            let ground = if digs_cave {
                cave(plan.base.board.size(), plan.moves, self.rng)
            } else {
                plan.base.board.clone()
            };
            let links = plan.chain.unwrap_or_else(|| match plan.density {
                Density::Sparse => 1 + self.rng.below(2),
                Density::Usual => 1 + self.rng.below(4),
                Density::Dense => 3 + self.rng.below(3),
            });
            self.add_links(ground, if plan.rules.matches_wait { 0 } else { links })
        } else {
            anneal(plan, self.width, self.rng, self.clock)
        };
        // A tower leaves a puzzle fewer solutions, so towers would win if they could compete.
        if plan.moves > 0 && self.width <= MAX_WIDTH_WITHOUT_TOWERS {
            boards
                .retain(|it| (0..it.size().width()).all(|x| it.column_top(x) <= plan.ceiling(it)));
        }
        let drafts = boards.into_iter().map(|board| Level { board, ..plan.base.clone() });
        let mut level = self.add_moves(drafts.collect(), plan.moves)?;
        if is_built && digs_cave {
            lower_roof(&mut level.board);
        }
        Some(level)
    }

    /// Locked pieces may have to move in a solution, which growing backwards cannot arrange. So the
    /// solver looks for one on random boards, and moves are put in front of one that is too short.
    fn try_scatters(&mut self) -> Option<Level> {
        let (plan, clock) = (self.plan, self.clock);
        (0..SCATTERS * self.width).take_while(|_| !clock.is_spent()).find_map(|_| {
            let board = scatter(plan, self.rng.below(2 + plan.moves / 2), self.rng);
            let mut level =
                Level { board, moves: MoveLimit::AtMost(plan.moves), ..plan.base.clone() };
            if !is_fit_start(plan, &level.board) {
                return None;
            }
            level.solution = clock.solve(&Position::start(&level), Options::default()).line;
            let length = level.solution.len();
            level.moves = MoveLimit::Exactly(length);
            (length > 0 && has_no_rival(plan, &level, clock))
                .then(|| self.add_moves(vec![level], plan.moves - length))?
        })
    }

    /// A level that ends as `level` does, with links or moves put in front.
    pub fn extend(&mut self, level: &Level) -> Option<Level> {
        let plan = self.plan;
        if plan.moves > 0 {
            return self
                .add_moves(vec![level.clone()], plan.moves.checked_sub(level.solution.len())?);
        }
        let links = plan.chain?.checked_sub(Position::start(level).longest_chain())?;
        let boards = self.add_links(level.board.clone(), links);
        self.add_moves(
            boards.into_iter().map(|board| Level { board, ..level.clone() }).collect(),
            0,
        )
    }

    fn add_links(&mut self, board: Board, links: usize) -> Vec<Board> {
        let plan = self.plan;
        let (rules, least) = (&plan.rules, plan.rules.matching.least());
        let needs_open_trigger = plan.needs_open_trigger(self.width);
        let mut fuses = vec![ChainDraft::new(board, rules)];
        for to_come in (0..links).rev() {
            let child = |fuse: &ChainDraft, rng: &mut Rng| {
                let fuse = fuse.unlink(group_size(plan, rng), rules, &plan.palette, rng)?;
                let is_fit = fuse.room() >= to_come * least
                    && plan.keeps_locks(&fuse.board)
                    && !(to_come == 0 && needs_open_trigger && fuse.is_buried(rules));
                is_fit.then_some(fuse)
            };
            if plan.is_built_from_above() {
                let kept = self.width.max(MIN_SHAPES);
                fuses = self.breed(&fuses, kept, kept * SHAPE_CHOICES, child, |_| true);
                fuses.sort_by_cached_key(|fuse| awkwardness(fuse, rules, links));
                fuses.truncate(kept);
            } else {
                fuses = self.breed(&fuses, self.width, self.width, child, |_| true);
            }
        }
        fuses.into_iter().map(|fuse| fuse.board).collect()
    }

    fn add_moves(&mut self, mut drafts: Vec<Level>, moves: usize) -> Option<Level> {
        let (plan, clock) = (self.plan, self.clock);
        // Some levels clear at most moves, and others save it all for the last.
        let eagerness = match plan.density {
            Density::Sparse => 0,
            Density::Usual => self.rng.below(3),
            Density::Dense => 3,
        };
        for to_come in (0..moves).rev() {
            let wanted = if to_come == 0 { 1 } else { self.width };
            // A move that clears passes the tests far more often than a quiet one. Left to compete,
            // it would make nearly every move of every level, so it mostly takes second turn.
            let kinds: &[bool] = match (drafts.first()?.solution.is_empty(), plan.must_clear()) {
                (false, _) if plan.rules.must_match => &[true],
                // A small puzzle may have no pair to spare, so the new one brings a group to pop.
                (false, false) if plan.extends => &[false, true],
                (true, _) | (_, false) => &[false],
                _ if self.rng.chance(eagerness, 4) => &[true, false],
                _ => &[false, true],
            };
            drafts = kinds.iter().find_map(|&clears| {
                let child =
                    |draft: &Level, rng: &mut Rng| one_move_earlier(plan, draft, clears, rng);
                let children = self
                    .breed(&drafts, self.width, wanted, child, |it| has_no_rival(plan, it, clock));
                (!children.is_empty()).then_some(children)
            })?;
        }
        drafts.into_iter().find(|draft| wins(plan, draft))
    }

    /// Up to `wanted` different children of random parents that pass a costly test. The work is
    /// bounded by `effort`.
    fn breed<T: Clone + Eq + Hash>(
        &mut self,
        parents: &[T],
        effort: usize,
        wanted: usize,
        child: impl Fn(&T, &mut Rng) -> Option<T>,
        passes: impl Fn(&T) -> bool,
    ) -> Vec<T> {
        let (mut children, mut tested) = (Vec::new(), HashSet::new());
        for _ in (0..TRIES * effort).take_while(|_| !self.clock.is_spent()) {
            let is_done = children.len() == wanted || tested.len() == SEARCHES * effort;
            let Some(parent) = self.rng.pick(parents).filter(|_| !is_done) else { break };
            if let Some(child) = child(parent, self.rng)
                && tested.insert(child.clone())
            {
                children.extend(passes(&child).then_some(child));
            }
        }
        children
    }
}

/// Players build low and wide, leave the entry open, and keep the trigger near the top. The longer
/// the chain, the more it depends on that last habit.
fn awkwardness(fuse: &ChainDraft, rules: &Rules, links: usize) -> (bool, usize) {
    let above = fuse.trigger.iter().map(|pos| fuse.board.column_top(pos.x) - 1 - pos.y);
    let cost = fuse.steepness() + 2 * links * above.min().unwrap_or(0);
    (is_entry_filled(&fuse.board, rules), cost)
}

fn is_entry_filled(board: &Board, rules: &Rules) -> bool {
    pairs::death_cell(board.size(), rules).is_some_and(|pos| board.get(pos).is_some())
}

/// A long chain needs every cell, but a puzzle is less plain with a larger group here and there.
fn group_size(plan: &Plan, rng: &mut Rng) -> usize {
    let is_larger = match plan.density {
        Density::Sparse => false,
        Density::Usual => plan.moves > 0 && rng.chance(1, 6),
        Density::Dense => rng.chance(1, 2),
    };
    plan.rules.matching.least() + usize::from(is_larger)
}

/// One random try at a level whose first move leads to `later`, by way of a chain if it `clears`.
fn one_move_earlier(plan: &Plan, later: &Level, clears: bool, rng: &mut Rng) -> Option<Level> {
    let rules = &plan.rules;
    let mut fuse = ChainDraft::new(later.board.clone(), rules);
    let mut adds_link = clears && !rules.matches_wait;
    while adds_link {
        let size = group_size(plan, rng);
        fuse = (0..8).find_map(|_| fuse.unlink(size, rules, &plan.palette, rng))?;
        adds_link = rng.chance(1, 3);
    }
    let tries = if fuse.trigger.is_empty() { 1 } else { 8 };
    let earlier = (0..tries).find_map(|_| {
        unmove(&fuse, plan, rng).filter(|earlier| is_fit_start(plan, &earlier.board))
    })?;
    let mut level = Level { board: earlier.board, ..later.clone() };
    level.solution.insert(0, earlier.played);
    level.queue.splice(..0, earlier.pair);
    level.moves = MoveLimit::Exactly(level.solution.len());
    wins(plan, &level).then_some(level)
}

pub(super) fn is_fit_start(plan: &Plan, board: &Board) -> bool {
    let is_lost = plan.rules.uses_queue() && is_entry_filled(board, &plan.rules);
    !is_lost
        && plan.keeps_locks(board)
        && gravity::falls(board, &plan.base.layers).is_empty()
        && (!plan.rules.columns_close || gravity::closings(board, &plan.base.layers).is_empty())
        && matching::find_link(board, &plan.rules).is_none()
}

/// Whether the stored solution wins on the plain rules, with the chain that was asked for.
pub(super) fn wins(plan: &Plan, level: &Level) -> bool {
    Position::after(level, &level.solution).is_ok_and(|end| {
        let chain = end.longest_chain();
        let fits = |links| if plan.moves == 0 { chain == links } else { chain >= links };
        end.status() == Status::Solved && plan.chain.is_none_or(fits)
    })
}

/// Whether it is proven that no line is shorter and, if that is asked for, that no other wins.
pub(super) fn has_no_rival(plan: &Plan, level: &Level, clock: &Clock) -> bool {
    let shorter = Level { moves: MoveLimit::AtMost(level.solution.len() - 1), ..level.clone() };
    let is_unique = || {
        let counting = Options { all: true, most_listed: 0, ..Options::default() };
        let solutions = clock.solve(&Position::start(level), counting).solutions;
        solutions.is_some_and(|all| all.complete && all.count == 1)
    };
    clock.solve(&Position::start(&shorter), Options::default()).verdict == Verdict::Unsolvable
        && (!plan.unique || is_unique())
}
