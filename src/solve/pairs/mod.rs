//! The engine for games that drop pairs.
//!
//! Beside the bound of [`islands`] and the filter of [`lookahead`], it relies on two facts. A queued
//! piece never has to pop, as it may be thrown over the top of a full column. And the last pair must
//! pop, so it is only tried beside large enough groups of its colours, unless it is also the first and
//! a group is ready at the start.

mod game;
mod islands;
mod lookahead;
mod queue;
mod triggers;
mod well;

use super::Outcome;
use super::context::Context;
use super::packed::{Vector, Widest, Word};
use super::search;
use game::PairGame;

/// Searches a position that has a pair to place.
pub(super) fn search(cx: &Context<'_>) -> Outcome {
    let (size, rules) = (cx.position.board().size(), cx.position.level().rules());
    debug_assert!(rules.uses_queue() && rules.keeps_columns());
    if Vector::holds(size) {
        return run::<Vector>(cx);
    }
    // Larger boards are too rare to be worth a copy of the search for each width of word.
    if size.width() * (size.height() + 1) <= 128 { run::<u128>(cx) } else { run::<Widest>(cx) }
}

fn run<W: Word>(cx: &Context<'_>) -> Outcome {
    let (game, start) = PairGame::<W>::new(cx.position, cx.goal);
    search::run(&game, start, cx)
}
