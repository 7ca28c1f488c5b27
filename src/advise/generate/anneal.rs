//! Finds a chain around locked cells by trial and error.
//!
//! Building backwards moves the pieces that are already there, so it cannot keep them in place, and
//! it knows no goals but chains and clearing. This is slower, and takes any locks and any goal.

use super::request::Plan;
use super::scatter::{open_cell, scatter};
use super::unlink::ChainDraft;
use crate::advise::job::Clock;
use crate::advise::piece_counts::{left_over, scarce_colours};
use crate::advise::rng::Rng;
use crate::board::{Board, MAX_SIDE, Pos};
use crate::level::Level;
use crate::rules::{Count, Game, Goal, MoveKind, Rules, Tally, Totals};
use crate::solve::chain_length;
use crate::trace::{Event, Trace};

/// The changes tried for each board that is asked for.
const STEPS: usize = 4000;
/// A change that costs one more is taken once in so many times.
const SETBACK_ODDS: usize = 150;

/// Up to `width` boards at rest that keep the locks, and whose own chain meets the goal.
pub(super) fn anneal(plan: &Plan, width: usize, rng: &mut Rng, clock: &Clock) -> Vec<Board> {
    let links = plan.chain.unwrap_or(3);
    let kept = plan.base.board.filled().filter(|(_, piece)| piece.colour().is_some()).count();
    let sets = (links + links / 3).saturating_sub(kept / plan.rules.matching.least());
    let game = Game::Custom(Rules { moves: MoveKind::None, ..plan.rules });
    let mut level = Level { goal: plan.goal(), ..Level::new(game, scatter(plan, sets, rng)) };
    let distance = |level: &Level| {
        let is_buried = || ChainDraft::new(level.board.clone(), &plan.rules).is_buried(&plan.rules);
        let distance = distance(plan, level);
        distance + usize::from(distance < 2 && plan.needs_open_trigger(width) && is_buried())
    };
    let mut cost = distance(&level);
    let mut found: Vec<Board> = Vec::new();
    for _ in (0..STEPS * width).take_while(|_| !clock.is_spent()) {
        let before = level.board.clone();
        for _ in 0..=rng.below(2) {
            change(plan, &mut level.board, rng);
        }
        let new_cost = if level.board == before { cost } else { distance(&level) };
        if (cost..new_cost).all(|_| rng.chance(1, SETBACK_ODDS)) {
            cost = new_cost;
        } else {
            level.board = before;
        }
        if cost == 0 && !found.contains(&level.board) && is_tidy(plan, &level) {
            found.push(level.board.clone());
            if plan.moves == 0 || found.len() == width * 8 {
                break;
            }
        }
    }
    found
}

/// A colour that can never match is a fault, unless the designer's own cells may be the cause.
fn is_tidy(plan: &Plan, level: &Level) -> bool {
    !plan.locked.is_empty()
        || scarce_colours(level, &level.board, &level.refill, 0).next().is_none()
}

/// How far the board's chain is from the goal; 0 if it is there.
fn distance(plan: &Plan, level: &Level) -> usize {
    let links_off = |chain: usize| match plan.chain {
        Some(links) if plan.moves == 0 => links.abs_diff(chain),
        links => links.unwrap_or(1).saturating_sub(chain),
    };
    if let None | Some(Goal::Chain(_)) = level.goal {
        return links_off(chain_length(&level.board, &plan.rules));
    }
    let (mut chain, mut totals) = (Vec::new(), Totals::default());
    let (trace, _) = Trace::record_playable(level, &[]);
    for frame in trace.frames() {
        if let Event::Match { link, .. } = &frame.event {
            totals.add(link);
            chain.push(link.clone());
        }
    }
    let (last, score) = (trace.last(), trace.score().unwrap_or(0));
    let tally =
        Tally { board: &last.board(), chain: &chain, totals: &totals, layers: &last.layers, score };
    // One move can seldom bring about more than one group.
    let unplayable =
        chain.first().filter(|_| plan.moves > 0).map_or(0, |link| link.groups.len() - 1);
    links_off(chain.len()) + unplayable + level.goal.map_or(0, |goal| shortfall(goal, &tally))
}

/// The pieces that stand in a goal's way, or else by how much its number is missed.
fn shortfall(goal: Goal, tally: &Tally<'_>) -> usize {
    let asked = goal.count().map_or(0, Count::number).min(MAX_SIDE * MAX_SIDE);
    let is_met_with = |&less: &usize| {
        let mut eased = goal;
        eased.count_mut().into_iter().for_each(|count| *count = Count::AtLeast(asked - less));
        eased.is_met(tally)
    };
    match goal.must_clear() {
        _ if goal.is_met(tally) => 0,
        Some(target) => 1 + left_over(tally.board, target),
        None => 1 + (0..asked).find(is_met_with).unwrap_or(asked),
    }
}

/// Adds, removes, exchanges or recolours free pieces, and leaves nothing floating.
fn change(plan: &Plan, board: &mut Board, rng: &mut Rng) {
    let free: Vec<Pos> =
        board.filled().map(|(pos, _)| pos).filter(|&pos| plan.is_free(pos)).collect();
    let paint = rng.pick(&plan.palette).map(|&colour| colour.into());
    match (rng.below(8), rng.pick(&free).zip(rng.pick(&free))) {
        (0, _) | (_, None) => {
            if let Some(pos) = open_cell(plan, board, rng) {
                board.set(pos, paint);
            }
        }
        (1 | 2, Some((&one, _))) => {
            let mut without = board.clone();
            without.set(one, None);
            let settled = without.settled();
            if plan.keeps_locks(&settled) {
                *board = settled;
            }
        }
        (3, Some((&one, &other))) => {
            let displaced = board.set(other, board.get(one));
            board.set(one, displaced);
        }
        (_, Some((&one, _))) => {
            board.set(one, paint);
        }
    }
}
