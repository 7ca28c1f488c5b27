//! The engine for games that drop pairs and pop groups, on boards of up to 8 × 15.
//! `docs/solver-tsu.md` explains it.

mod bounds;
mod drops;
mod game;
mod lanes;
mod plane;
mod queue;
#[cfg(target_arch = "x86_64")]
mod vector;

use super::bounds::Cut;
use super::packed::{MoveCode, Moves, Word};
use super::search::{self, Key, Model, Question, Standing};
use super::{Monitor, Options, Outcome};
use crate::rules::{Move, Target};
use crate::trace::Position;
use game::{AllMoves, Game, Play, State, UsefulMoves};
use plane::Kernel;

/// Searches the level, if it is one that this engine serves.
pub(super) fn search(
    position: &Position<'_>,
    options: &Options,
    monitor: &Monitor,
) -> Option<Outcome> {
    let (game, start) = Game::new(position)?;
    let engine = Engine {
        game: &game,
        #[cfg(target_arch = "x86_64")]
        vectors: vector::Avx2::detect(),
    };
    Some(search::run(&engine, start, &Question::new(position, options), options, monitor))
}

#[derive(Clone)]
struct Engine<'a> {
    game: &'a Game,
    #[cfg(target_arch = "x86_64")]
    vectors: Option<vector::Avx2>,
}

impl Engine<'_> {
    #[inline(always)]
    fn run<K: Kernel>(&self, kernel: K) -> K::Output {
        #[inline(never)]
        fn portable<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<u128>()
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(vectors) = self.vectors {
            return vectors.run(kernel);
        }
        portable(kernel)
    }
}

impl Model for Engine<'_> {
    type State = State;
    type Word = u64;

    const NAME: &'static str = "pairs";

    #[inline]
    fn moves(&self, state: &State) -> Moves<u64> {
        self.run(AllMoves(self.game, state)).moves()
    }

    #[inline]
    fn useful_moves(&mut self, state: &State, left: usize) -> Result<Moves<u64>, Cut> {
        self.run(UsefulMoves(self.game, state, left))
    }

    #[inline]
    fn play(&self, state: &mut State, code: MoveCode) -> Standing {
        self.run(Play(self.game, state, code))
    }

    fn spell(&self, code: MoveCode) -> Move {
        let (x, side) = code.placement();
        Move::Drop(x, side)
    }

    fn write_key(&self, state: &State, key: &mut Key) {
        let field = &self.game.field;
        for plane in state.pieces.0 {
            key.push(plane, field.width * field.stride - 1);
        }
        key.push(u64::from(state.turn), 10);
        key.push(state.total, 32);
    }

    fn pieces_left(&self, state: &State) -> usize {
        state.pieces.of_target(Target::All).count()
    }

    fn moves_per_check(&self) -> u64 {
        2048
    }
}
