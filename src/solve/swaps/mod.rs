//! The engine for four-way swaps, as in Match3. `docs/solver-match3.md` explains it.

mod goals;
mod grid;
mod legal;
mod shortage;
mod state;
mod supply;

use super::closeness::Closeness;
use super::context::Context;
use super::packed::{MoveCode, Moves, Widest};
use super::search::{self, Key, Model, MoveResult};
use super::step::Evidence;
use super::{Outcome, PruneReason};
use crate::board::{Layer, Piece, Pos};
use crate::level::Mechanic;
use crate::rules::{Move, gravity};
use goals::Goals;
use grid::{Cells, Grid};
use legal::Allowed;
use shortage::shortage;
use state::State;
use supply::Supply;

const MECHANICS: &[Mechanic] = &[
    Mechanic::FourWaySwaps,
    Mechanic::MustMatch,
    Mechanic::Diagonals,
    Mechanic::Refill,
    Mechanic::Layer(Layer::Pin),
    Mechanic::Layer(Layer::Ice),
    Mechanic::Layer(Layer::Tile),
    Mechanic::ScoreGoal,
    Mechanic::SeveralGoals,
];

/// Searches a level of four-way swaps, if it is one that this engine serves.
pub(super) fn search(cx: &Context<'_>) -> Option<Outcome> {
    let (position, board) = (cx.position, cx.position.board());
    // Where matches come first, a start board with none stays as it was painted.
    let is_at_rest = gravity::falls(board, position.layers()).is_empty()
        && gravity::refills(board, position.refill()).is_empty();
    let level = position.level();
    if !(is_at_rest && level.uses_only(MECHANICS) && level.check_limits().is_ok()) {
        return None;
    }
    let run = match (board.size().width(), board.size().height()) {
        (..=8, ..=8) => run::<u64>,
        (width, height) if width * height.max(2) <= 128 => run::<u128>,
        _ => run::<Widest>,
    };
    Some(run(cx, Goals::of(position)?))
}

fn run<W: Cells>(cx: &Context<'_>, goals: Goals) -> Outcome {
    let (position, level) = (cx.position, cx.position.level());
    let (grid, pieces) = Grid::<W>::pack(position.board(), &level.rules());
    let mut start = State::new(position, pieces, &grid);
    start.numbers = goals.numbers_at(position);
    let allowed = match (level.rules().must_match, level.idle_swaps) {
        (true, _) => Allowed::Matching,
        (false, false) => Allowed::Unlike,
        (false, true) => Allowed::Any,
    };
    let layers = Layer::ALL.iter().copied().filter(|&it| start.layer(it).any()).collect();
    let supply = Supply::pack(position.refill(), &grid);
    search::run(Swaps { grid, supply, goals, allowed, layers }, start, cx)
}

#[derive(Clone)]
struct Swaps<W> {
    grid: Grid<W>,
    supply: Supply<W>,
    goals: Goals,
    allowed: Allowed,
    /// Those that the start has.
    layers: Vec<Layer>,
}

impl<W: Cells> Swaps<W> {
    fn shortage(&self, state: &State<W>) -> Option<(PruneReason, Evidence)> {
        let least = self.grid.matching.least();
        shortage(&self.goals, state, || self.supply.left(&state.taken), least)
    }
}

impl<W: Cells> Model for Swaps<W> {
    type State = State<W>;
    type Word = W;

    const NAME: &'static str = "swaps";
    // No bound thins out the last moves, and each of them sets off a chain.
    const MIN_TABLED: usize = 1;

    fn moves(&self, state: &State<W>) -> Moves<W> {
        self.grid.moves(&state.pieces, state.locked(), self.allowed, &self.goals.colours)
    }

    fn useful_moves(&mut self, state: &State<W>, _: usize) -> Result<Moves<W>, PruneReason> {
        self.shortage(state).map_or_else(|| Ok(self.moves(state)), |(reason, _)| Err(reason))
    }

    #[inline(always)]
    fn play(&self, state: &mut State<W>, code: MoveCode) -> MoveResult {
        self.grid.swap(&mut state.pieces, code);
        self.goals.begin_chain(&mut state.numbers);
        let mut number = 1;
        while let Some(link) = state.clear(number, &self.grid, &self.supply) {
            self.goals.add(&mut state.numbers, &link, &self.grid);
            number += 1;
        }
        if self.goals.are_met(state) { MoveResult::Won } else { MoveResult::Open }
    }

    fn spell(&self, _: &State<W>, code: MoveCode) -> Move {
        let (cell, stride) = (code.number() / 2, self.grid.stride());
        let (x, y) = (cell / stride, cell % stride);
        if code.number().is_multiple_of(2) { Move::Right(x, y) } else { Move::Up(x, y) }
    }

    #[inline(always)]
    fn write_key(&self, state: &State<W>, key: &mut Key) {
        let bits = self.grid.width * self.grid.stride();
        key.push_planes(&state.pieces, bits);
        for &layer in &self.layers {
            key.push(state.layer(layer), bits);
        }
        for &taken in &state.taken.as_chunks().0[..self.supply.width().div_ceil(8)] {
            key.push(u64::from_le_bytes(taken), 64);
        }
        for total in self.goals.totals(&state.numbers) {
            key.push(u64::from(total), 32);
        }
    }

    fn piece_at(&self, state: &State<W>, Pos { x, y }: Pos) -> Option<Piece> {
        state.pieces.get(x * self.grid.stride() + y)
    }

    fn closeness(&self, state: &State<W>) -> Closeness {
        self.goals.closeness(state)
    }

    fn evidence(&mut self, state: &State<W>, _: usize) -> Evidence {
        self.shortage(state).map(|(_, evidence)| evidence).unwrap_or_default()
    }

    fn moves_per_check(&self) -> u64 {
        if size_of::<W>() <= 16 { 512 } else { 4 }
    }
}
