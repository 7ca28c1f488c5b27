//! The pieces that a line can still use: those on the board and those to come.

use super::phrase::{agree, capitalised, some, spelt};
use super::{Finding, FindingKind, Severity};
use crate::board::{Board, Colour, Piece};
use crate::level::Level;
use crate::rules::{MoveKind, Step, Target, Totals};
use crate::trace::Frame;

/// The steps of the queue that the game and the move limit let the player reach.
fn steps_in_reach(level: &Level) -> impl Iterator<Item = &Step> {
    let is_dealt = level.rules().moves == MoveKind::Pairs;
    let most = level.moves.most().unwrap_or(usize::MAX);
    let mut pairs = 0;
    level.queue.iter().take_while(move |step| {
        pairs += usize::from(matches!(step, Step::Pair(..)));
        is_dealt && pairs <= most
    })
}

pub(super) fn pairs_in_reach(level: &Level) -> usize {
    steps_in_reach(level).filter(|step| matches!(step, Step::Pair(..))).count()
}

/// The pieces of `board`, with the pairs after the first `played` and all garbage drops.
pub(super) fn stock(level: &Level, board: &Board, played: usize) -> Totals {
    let mut stock = Totals::default();
    for (_, piece) in board.filled() {
        match piece.colour() {
            Some(colour) => stock.colours[colour.index()] += 1,
            None => stock.garbage += usize::from(piece.can_clear()),
        }
    }
    let mut pairs = 0;
    for step in steps_in_reach(level) {
        match step {
            Step::Pair(..) if pairs < played => pairs += 1,
            Step::Pair(axis, child) => {
                stock.colours[axis.index()] += 1;
                stock.colours[child.index()] += 1;
            }
            Step::Garbage { counts, .. } => {
                stock.garbage = counts.iter().fold(stock.garbage, |sum, &n| sum.saturating_add(n));
            }
        }
    }
    stock
}

/// The colours that the level has, in order.
pub(super) fn colours_in_use(level: &Level) -> Vec<Colour> {
    let stock = stock(level, &level.board, 0);
    Colour::ALL.into_iter().filter(|colour| stock.colours[colour.index()] > 0).collect()
}

/// How many pieces of the board stand in the way of a goal that clears `target`.
pub(super) fn left_over(board: &Board, target: Target) -> usize {
    board.filled().filter(|&(_, piece)| target.includes(piece)).count()
}

/// The colours that can never match from this frame on, each with its finding.
pub(super) fn too_few(level: &Level, frame: &Frame) -> Vec<(Colour, Finding)> {
    let least = level.rules().matching.least();
    let stock = stock(level, &frame.board(), frame.moves);
    let must_clear = level.goal_in_force().and_then(|goal| goal.must_clear());
    let finding = |colour: Colour| {
        let (count, piece) = (stock.colours[colour.index()], Piece::Colour(colour));
        let tokens = frame.tokens.filled().filter(|(_, token)| token.piece == piece);
        let pieces: Vec<_> = tokens.map(|(_, token)| token.id).collect();
        let blocks_goal = !pieces.is_empty() && must_clear.is_some_and(|all| all.includes(piece));
        let text = format!(
            "only {} {}{}; a match takes {}.",
            some(count, colour),
            if frame.link + frame.moves == 0 {
                agree(count, "exists", "exist")
            } else {
                agree(count, "is left", "are left")
            },
            if count > pieces.len() { ", counting the queue" } else { "" },
            spelt(least),
        );
        Finding {
            severity: if blocks_goal { Severity::Error } else { Severity::Warning },
            pieces,
            ..Finding::warning(FindingKind::TooFew, capitalised(&text))
        }
    };
    let is_scarce = |colour: &Colour| (1..least).contains(&stock.colours[colour.index()]);
    Colour::ALL.into_iter().filter(is_scarce).map(|colour| (colour, finding(colour))).collect()
}
