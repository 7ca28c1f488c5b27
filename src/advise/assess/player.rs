//! A model of a person at play: which moves look good, and which are plainly lost.
//!
//! The player picks each move with a chance in proportion to its appeal. The weights here are
//! assumptions about people, not fitted figures.

use crate::advise::piece_counts::{must_go, scarce_colours};
use crate::board::Board;
use crate::rules::{Goal, Move};
use crate::trace::{Position, Status};
use std::collections::HashMap;

/// The player cannot tell how a longer chain ends without playing it.
const SEEN_LINKS: usize = 3;
/// A lost line is followed no further than this.
const MAX_MOVES_ALIVE: usize = 6;

// The appeal of a move. One that changes nothing of note has 1.
const WINS: f64 = 256.0;
/// A factor, for a move after which a win is in sight.
const SETS_UP_WIN: f64 = 8.0;
/// It clears pieces without bringing the goal any nearer.
const WASTES: f64 = 1.0 / 16.0;
const LOOKS_LOST: f64 = 1e-6;
/// A factor, for each point of [`clustering`] gained. Two new contacts double the appeal.
const CLUSTERS: f64 = 1.19;

/// One of the different things that the player can do.
pub(super) struct Choice<'a, 'b> {
    pub played: Move,
    pub next: Position<'a>,
    /// The probability that the player picks it.
    pub chance: f64,
    /// Whether nothing in sight says that it loses.
    pub looks_alive: bool,
    /// What is left of the known winning lines that go this way.
    pub lines: Vec<&'b [Move]>,
}

/// The moves that lead to different positions, the most tempting first. `lines` are known to win
/// from here.
pub(super) fn choices<'a, 'b>(
    position: &Position<'a>,
    lines: &[&'b [Move]],
) -> Vec<Choice<'a, 'b>> {
    let (work, clusters) = (work_left(position), clustering(position.board()));
    let (mut choices, mut index_of) = (Vec::new(), HashMap::new());
    let known = lines.iter().filter_map(|line| line.split_first());
    let known = known.map(|(&played, rest)| (played, Some(rest)));
    for (played, rest) in known.chain(position.moves().into_iter().map(|played| (played, None))) {
        let Some(next) = position.after_move(played) else { continue };
        if rest.is_none() && next.board() == position.board() && next.totals() == position.totals()
        {
            continue;
        }
        let index = *index_of.entry((next.board().clone(), next.status())).or_insert(choices.len());
        if index == choices.len() {
            let appeal = appeal(&next, work, clusters);
            let looks_alive = appeal > LOOKS_LOST;
            choices.push(Choice { played, next, chance: appeal, looks_alive, lines: Vec::new() });
        }
        choices[index].lines.extend(rest);
    }
    for choice in &mut choices {
        let is_in_sight = |line: &&[Move]| match **line {
            [last] => choice.next.after_move(last).is_some_and(|end| sees_end(&end)),
            _ => false,
        };
        if choice.lines.iter().any(is_in_sight) {
            choice.chance *= SETS_UP_WIN;
        }
    }
    let total: f64 = choices.iter().map(|choice| choice.chance).sum();
    for choice in &mut choices {
        choice.chance /= total;
    }
    choices.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    choices
}

/// The most tempting moves from a position, for as long as the line looks alive.
pub(super) fn false_trail(position: &Position<'_>) -> Vec<Move> {
    let (mut position, mut trail) = (position.clone(), Vec::new());
    while trail.len() < MAX_MOVES_ALIVE
        && let Some(best) = choices(&position, &[]).into_iter().next()
        && best.looks_alive
    {
        trail.push(best.played);
        position = best.next;
    }
    trail
}

fn sees_end(position: &Position<'_>) -> bool {
    position.tally().chain.len() <= SEEN_LINKS
}

/// The weight of the move that has led to `next`. `work` and `clusters` are those before the move.
fn appeal(next: &Position<'_>, work: usize, clusters: i32) -> f64 {
    let clears = !next.tally().chain.is_empty();
    match next.status() {
        Status::Solved | Status::Early if sees_end(next) => WINS,
        Status::Dead | Status::OutOfMoves if sees_end(next) => LOOKS_LOST,
        Status::Solved | Status::Early | Status::Dead | Status::OutOfMoves => 1.0,
        Status::Playing if !clears => {
            CLUSTERS.powi((clustering(next.board()) - clusters).clamp(-12, 12))
        }
        Status::Playing if sees_end(next) && has_stranded_colour(next) => LOOKS_LOST,
        Status::Playing => match work.saturating_sub(work_left(next)) {
            0 => WASTES,
            done => 1.0 + done as f64,
        },
    }
}

/// The shortfall of the goals that can be worked off bit by bit.
fn work_left(position: &Position<'_>) -> usize {
    let adds_up = |goal: &Goal| {
        goal.count().is_none()
            || matches!(goal, Goal::Score(_) | Goal::CountTotal(..) | Goal::ColoursTotal(_))
    };
    let goals = position.level().goals_in_force().filter(adds_up);
    goals.map(|goal| goal.shortfall(&position.tally())).fold(0, usize::saturating_add)
}

/// Two points for each two pieces of one colour that touch, and one if they are two steps apart.
fn clustering(board: &Board) -> i32 {
    const NEAR: [((isize, isize), i32); 6] =
        [((1, 0), 2), ((0, 1), 2), ((2, 0), 1), ((0, 2), 1), ((1, 1), 1), ((1, -1), 1)];
    let mut points = 0;
    for (pos, piece) in board.filled().filter(|(_, piece)| piece.colour().is_some()) {
        for (step, worth) in NEAR {
            if board.size().offset(pos, step).is_some_and(|near| board.get(near) == Some(piece)) {
                points += worth;
            }
        }
    }
    points
}

fn has_stranded_colour(position: &Position<'_>) -> bool {
    let (level, board) = (position.level(), position.board());
    let mut scarce = scarce_colours(level, board, position.refill(), position.moves_played());
    scarce.any(|(colour, _)| must_go(level, board, colour))
}
