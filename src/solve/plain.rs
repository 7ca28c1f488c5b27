//! The slow engine that is right for any rules. It plays on [`Position`] and has no bounds.

use super::closeness::Closeness;
use super::context::Context;
use super::packed::{MoveCode, Moves, Widest};
use super::search::{self, Key, Model, MoveResult};
use super::{Outcome, PruneReason};
use crate::board::{Layer, Piece, Pos};
use crate::rules::{Goal, Move};
use crate::trace::{Position, Token};
use std::sync::{Arc, OnceLock};

pub(super) fn search(cx: &Context<'_>) -> Outcome {
    let start = State { position: cx.position.clone(), moves: OnceLock::new() };
    search::run(Plain { start: cx.position, goal: cx.goal }, start, cx)
}

#[derive(Clone)]
struct State<'a> {
    position: Position<'a>,
    /// They are found once, and not again for each one that is played.
    moves: OnceLock<Arc<[Move]>>,
}

impl State<'_> {
    fn moves(&self) -> &[Move] {
        self.moves.get_or_init(|| self.position.moves().into())
    }
}

/// A move's code is its place in [`Position::moves`].
#[derive(Clone)]
struct Plain<'a> {
    start: &'a Position<'a>,
    goal: Goal,
}

impl<'a> Model for Plain<'a> {
    type State = State<'a>;
    type Word = Widest;

    fn name(&self) -> &'static str {
        "plain"
    }

    fn moves(&self, state: &State<'a>) -> Moves<Widest> {
        Moves::first(state.moves().len())
    }

    fn useful_moves(
        &mut self,
        at: &State<'a>,
        _: Option<(&Self::State, MoveCode)>,
        _: usize,
    ) -> Result<Moves<Widest>, PruneReason> {
        Ok(self.moves(at))
    }

    fn play(&self, state: &mut State<'a>, code: MoveCode) -> MoveResult {
        let played = self.spell(state, code);
        state.moves.take();
        match state.position.play(played) {
            Ok(()) => MoveResult::of(state.position.status()),
            Err(_) => MoveResult::Lost,
        }
    }

    fn spell(&self, state: &State<'a>, code: MoveCode) -> Move {
        state.moves()[code.number()]
    }

    fn write_key(&self, State { position, .. }: &State<'a>, key: &mut Key) {
        let board = position.board();
        for pos in board.size().positions() {
            key.push(board.get(pos).map_or(0, |piece| u64::from(piece.letter())), 7);
        }
        position.casual_key().into_iter().for_each(|hash| key.push(hash, 64));
        for (pos, layer) in self.start.layers().iter() {
            key.push(u64::from(position.layers().has(pos, layer)), 1);
        }
        for x in 0..self.start.refill().columns().len() {
            key.push(position.refill().column(x).len() as u64, 32);
        }
        let tally = position.tally();
        let numbers = [position.moves_played(), position.upcoming().len(), tally.totals.garbage];
        for number in numbers
            .into_iter()
            .chain(tally.totals.colours)
            .chain([tally.totals.matched_colours.into()])
        {
            key.push(number as u64, 32);
        }
        if position.level().goals_in_force().any(|goal| matches!(goal, Goal::Score(_))) {
            key.push(tally.score.cast_unsigned(), 64);
        }
    }

    fn piece_at(&self, state: &State<'a>, pos: Pos) -> Option<Piece> {
        state.position.board().get(pos)
    }

    fn closeness(&self, state: &State<'a>) -> Closeness {
        Closeness::of(&state.position, self.goal)
    }

    fn score(&self, state: &State<'a>) -> i64 {
        state.position.score().unwrap_or(0)
    }

    fn moves_per_check(&self) -> u64 {
        8
    }

    fn state_bytes(&self) -> usize {
        let start = self.start;
        // Two grids, a chain that may name every cell, and a move or two for each.
        let cell = 2 * size_of::<Option<Token>>() + size_of::<Pos>() + 2 * size_of::<Move>();
        size_of::<State<'_>>()
            + cell * start.board().size().positions().count()
            + 2 * size_of::<(Pos, Layer)>() * start.layers().iter().count()
            + start.refill().pieces().count()
            + size_of_val(start.refill().columns())
    }
}
