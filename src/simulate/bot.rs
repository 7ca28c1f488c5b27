//! The simulated players. None of them sees what is still to come.

use super::engine::Engine;
use crate::i18n::{Message, Worded, msg};
use crate::rules::Move;
use crate::trace::Status;
use fastrand::Rng;
use std::cmp::Reverse;

/// How many of the best-looking moves [`Bot::Lookahead`] compares, and over how many futures.
const SHORTLIST: usize = 5;
const FUTURES: usize = 4;

/// A way to choose moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Takes any legal move with equal chance.
    Random,
    /// Takes the move whose first link does most for the goal.
    #[default]
    Greedy,
    /// Plays its best-looking moves out on made-up futures, and looks one more move ahead in each.
    Lookahead,
}

impl Bot {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Lookahead];

    /// `random`, `greedy` or `lookahead`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Lookahead => "lookahead",
        }
    }

    pub(super) fn choose(self, game: &impl Engine, rng: &mut Rng) -> Option<Move> {
        match self {
            Self::Random => {
                let moves = game.choices();
                moves.get(rng.u32(..moves.len().max(1) as u32) as usize).copied()
            }
            Self::Greedy => rated(game, rng).max_by_key(|it| it.0).map(|it| it.1),
            Self::Lookahead => {
                let mut shortlist: Vec<_> = rated(game, rng).collect();
                shortlist.sort_by_key(|it| Reverse(it.0));
                // Common random numbers: every move meets the same futures.
                let seeds: [u32; FUTURES] = std::array::from_fn(|_| rng.u32(..));
                let prospect =
                    |played| seeds.iter().map(|&it| sample(game, played, it)).sum::<i64>();
                let moves = shortlist.into_iter().take(SHORTLIST).map(|it| it.1);
                moves.min_by_key(|&played| Reverse(prospect(played)))
            }
        }
    }
}

/// Each move with the value of its first link, and a random number that breaks ties.
fn rated(game: &impl Engine, rng: &mut Rng) -> impl Iterator<Item = ((i64, u32), Move)> {
    let moves = game.choices().into_iter();
    moves.map(move |played| ((game.value_after_first_link(played), rng.u32(..)), played))
}

/// The value after a move and the best first link that follows, in one made-up future.
fn sample(game: &impl Engine, played: Move, seed: u32) -> i64 {
    let mut next = game.clone();
    next.forget_future(seed);
    next.advance(played);
    match next.status() {
        // A win now is worth more than one with the next move.
        Status::Solved => 2 * i64::from(i32::MAX),
        Status::Playing => {
            let values = next.choices().into_iter().map(|it| next.value_after_first_link(it));
            values.max().unwrap_or_else(|| next.value())
        }
        _ => next.value(),
    }
}

impl Worded for Bot {
    fn message(&self) -> Message {
        match self {
            Self::Random => msg!("bot-random"),
            Self::Greedy => msg!("bot-greedy"),
            Self::Lookahead => msg!("bot-lookahead"),
        }
    }
}
