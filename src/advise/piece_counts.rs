//! The pieces that a line can still use: those on the board and those to come.

use crate::board::{Board, Colour, Refill};
use crate::level::Level;
use crate::rules::{Goal, Step, Target, Totals};

/// The steps of the queue that the game and the move limit let the player reach.
fn steps_in_reach(level: &Level) -> impl Iterator<Item = &Step> {
    let is_dealt = level.rules().uses_queue();
    let most = level.moves.most().unwrap_or(usize::MAX);
    let mut pairs = 0;
    level.queue.iter().take_while(move |step| {
        pairs += usize::from(matches!(step, Step::Pair(..)));
        is_dealt && pairs <= most
    })
}

pub(super) fn pairs_in_reach(level: &Level) -> usize {
    Step::pairs_in(steps_in_reach(level))
}

/// The pieces of a level that has not begun.
pub(super) fn all_pieces(level: &Level) -> Totals {
    available_pieces(level, &level.board, &level.refill, 0)
}

/// The pieces of `board` and `refill`, with the pairs after the first `played` and all garbage drops.
pub(super) fn available_pieces(
    level: &Level,
    board: &Board,
    refill: &Refill,
    played: usize,
) -> Totals {
    let mut pieces = Totals::default();
    for (_, piece) in board.filled().chain(refill.pieces()) {
        match piece.colour() {
            Some(colour) => pieces.colours[colour.index()] += 1,
            None => pieces.garbage += usize::from(piece.can_clear()),
        }
    }
    let mut pairs = 0;
    for step in steps_in_reach(level) {
        match step {
            Step::Pair(..) if pairs < played => pairs += 1,
            Step::Pair(axis, child) => {
                pieces.colours[axis.index()] += 1;
                pieces.colours[child.index()] += 1;
            }
            Step::Garbage { counts, .. } => {
                pieces.garbage =
                    counts.iter().fold(pieces.garbage, |sum, &n| sum.saturating_add(n));
            }
        }
    }
    pieces
}

/// The colours that the level has, in order.
pub(super) fn colours_in_use(level: &Level) -> Vec<Colour> {
    let pieces = all_pieces(level);
    Colour::ALL.into_iter().filter(|colour| pieces.colours[colour.index()] > 0).collect()
}

/// How many pieces of the board stand in the way of a goal that clears `target`.
pub(super) fn left_over(board: &Board, target: Target) -> usize {
    board.filled().filter(|&(_, piece)| target.includes(piece)).count()
}

/// The colours that have pieces, but too few to match, each with its count.
pub(super) fn scarce_colours(
    level: &Level,
    board: &Board,
    refill: &Refill,
    played: usize,
) -> impl Iterator<Item = (Colour, usize)> {
    let least = level.rules().fewest_cleared();
    let counts =
        Colour::ALL.into_iter().zip(available_pieces(level, board, refill, played).colours);
    // Blasts take pieces without a match, and spawners bring more.
    let is_counted = !level.is_casual();
    counts.filter(move |(_, count)| is_counted && (1..least).contains(count))
}

/// Whether the goal needs pieces of this colour to leave the board.
pub(super) fn must_go(level: &Level, board: &Board, colour: Colour) -> bool {
    let mut must_clear = level.goals_in_force().filter_map(Goal::must_clear);
    must_clear.any(|target| target.includes(colour.into()))
        && left_over(board, Target::Colour(colour)) > 0
}
