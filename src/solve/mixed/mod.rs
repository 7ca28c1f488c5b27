//! The packed engine for any mix of the rules: every kind of move, with layers, a refill, closing
//! columns, scores and several goals.

mod goals;
mod grid;
mod legal;
mod play;
mod shortage;
mod state;
mod supply;

use super::bounds::{ClearingBound, LastMove};
use super::closeness::Closeness;
use super::context::Context;
use super::estimate::Estimate;
use super::packed::{Exchange, MoveCode, Moves, Wide, Widest};
use super::search::{self, Key, Model, MoveResult};
use super::step::Evidence;
use super::{Outcome, PruneReason};
use crate::board::{Layer, Piece, Pos};
use crate::level::Mechanic;
use crate::rules::{Goal, Move, MoveKind, Rules, Step, gravity};
use goals::Goals;
use grid::{Cells, Grid};
use shortage::shortage;
use state::State;
use supply::Supply;

const MECHANICS: &[Mechanic] = &[
    Mechanic::Taps,
    Mechanic::FourWaySwaps,
    Mechanic::Diagonals,
    Mechanic::WaitingMatches,
    Mechanic::MustMatch,
    Mechanic::ClosingColumns,
    Mechanic::Refill,
    Mechanic::Layer(Layer::Pin),
    Mechanic::Layer(Layer::Ice),
    Mechanic::Layer(Layer::Tile),
    Mechanic::ScoreGoal,
    Mechanic::SeveralGoals,
];

/// Searches a level, if it is one that this engine serves.
pub(super) fn search(cx: &Context<'_>) -> Option<Outcome> {
    let (position, board) = (cx.position, cx.position.board());
    let (level, layers) = (position.level(), position.layers());
    // Where matches come first, a start board with none stays as it was painted.
    let is_at_rest = gravity::falls(board, layers).is_empty()
        && gravity::refills(board, position.refill()).is_empty()
        && (!level.rules().columns_close || gravity::closings(board, layers).is_empty());
    // A board with nothing to clear may already have had its final points.
    let has_begun = !position.upcoming().is_empty() || board.filled().any(|it| it.1.can_clear());
    if !(is_at_rest && has_begun && cx.uses_only(MECHANICS) && level.check_limits().is_ok()) {
        return None;
    }
    let (width, height) = (board.size().width(), board.size().height());
    let run = match width * height.max(2) {
        _ if width.max(height) <= 8 => run::<u64>,
        ..=128 => run::<u128>,
        129..=256 => run::<Wide<4>>,
        _ => run::<Widest>,
    };
    Some(run(cx))
}

fn run<W: Cells>(cx: &Context<'_>) -> Outcome {
    let (position, level) = (cx.position, cx.position.level());
    let (rules, goals) = (level.rules(), Goals::of(position));
    let (grid, pieces) = Grid::<W>::pack(position.board(), &rules);
    let start = State::new(cx, pieces, &grid, goals.numbers_at(position));
    let only_moves_shift = rules.moves_into_gaps() && !level.gains_pieces() && !rules.columns_close;
    let clearing = || {
        ClearingBound::new(&goals.all, rules.matching, (grid.width, grid.stride()), start.board())
    };
    let model = Mixed {
        rules,
        exchange: Exchange::of(level),
        queue: position.upcoming(),
        supply: Supply::pack(position.refill(), position.upcoming(), &grid),
        layers: Layer::BASIC.iter().copied().filter(|&it| start.layer(it).any()).collect(),
        only_moves_shift,
        clearing: only_moves_shift.then(clearing).flatten(),
        grid,
        goals,
    };
    search::run(model, start, cx)
}

#[derive(Clone)]
struct Mixed<'a, W> {
    rules: Rules,
    exchange: Exchange,
    /// The steps that are still to come at the start.
    queue: &'a [Step],
    grid: Grid<W>,
    supply: Supply<W>,
    goals: Goals,
    /// Those that the start has.
    layers: Vec<Layer>,
    /// Whether moves are sideways, and nothing else brings a piece into a column.
    only_moves_shift: bool,
    clearing: Option<ClearingBound<W>>,
}

impl<W: Cells> Mixed<'_, W> {
    fn shortage(&self, state: &State<W>) -> Option<(PruneReason, Evidence)> {
        shortage(&self.goals, state, || self.supply.left(state), self.rules.fewest_cleared())
    }
}

impl<W: Cells> Model for Mixed<'_, W> {
    type State = State<W>;
    type Word = W;

    // Few bounds thin out the last moves, and most of them set off a chain.
    const MIN_TABLED: usize = 1;

    fn name(&self) -> &'static str {
        if self.rules.moves_vertically() { "swaps" } else { "mixed" }
    }

    fn moves(&self, state: &State<W>) -> Moves<W> {
        self.legal_moves(state)
    }

    fn useful_moves(
        &mut self,
        state: &Self::State,
        last: Option<(&Self::State, MoveCode)>,
        left: usize,
    ) -> Result<Moves<W>, PruneReason> {
        let last = last.map(|(parent, code)| LastMove {
            parent: &parent.pieces,
            code,
            has_popped: state.has_popped,
        });
        // Only a pop changes the counts of pieces, and the parent's counts have passed.
        if last.is_none_or(|it| it.has_popped)
            && let Some((reason, _)) = self.shortage(state)
        {
            return Err(reason);
        }
        let Some(clearing) = &mut self.clearing else { return Ok(self.moves(state)) };
        let timely = clearing.check(state.board(), last, left)?;
        Ok(self.sideways_moves(state, timely))
    }

    #[inline]
    fn play(&self, state: &mut State<W>, code: MoveCode) -> MoveResult {
        self.play_move(state, code)
    }

    #[inline]
    fn commuting(&self, code: MoveCode, [before, after]: [&State<W>; 2]) -> Option<Moves<W>> {
        let is_plain_swap = self.only_moves_shift
            && !after.has_popped
            && before.pieces.filled() == after.pieces.filled();
        let stride = self.grid.stride();
        is_plain_swap.then(|| Moves::across(code.clear_of(stride), stride))
    }

    fn spell(&self, _: &State<W>, code: MoveCode) -> Move {
        let (cell, stride) = (code.number() / 2, self.grid.stride());
        let (x, y) = (cell / stride, cell % stride);
        match self.rules.moves {
            MoveKind::FourWay if code.number().is_multiple_of(2) => Move::Right(x, y),
            MoveKind::FourWay => Move::Up(x, y),
            MoveKind::Tap => Move::Tap(x, y),
            MoveKind::Pairs => Move::Drop(code.placement().0, code.placement().1),
            MoveKind::Drag | MoveKind::Slide | MoveKind::Swap | MoveKind::None => {
                code.sideways(stride)
            }
        }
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
        if self.goals.has_final_points {
            key.push(u64::from(state.final_points.cast_unsigned()), 32);
        }
        if !self.queue.is_empty() {
            key.push(u64::from(state.dealt), 16);
        }
    }

    fn piece_at(&self, state: &State<W>, Pos { x, y }: Pos) -> Option<Piece> {
        state.pieces.get(x * self.grid.stride() + y)
    }

    fn closeness(&self, state: &State<W>) -> Closeness {
        self.goals.closeness(state)
    }

    fn estimate(&mut self, state: &State<W>, _: Goal) -> Estimate {
        let of_colours = self.clearing.as_mut().map(|it| it.estimate(state.board()));
        self.goals.estimate(state, &self.grid, of_colours)
    }

    fn is_viable(&mut self, state: &State<W>, _: usize) -> bool {
        !state.has_popped || self.shortage(state).is_none()
    }

    fn score(&self, state: &State<W>) -> i64 {
        state.tested(self.goals.all[0], 0)
    }

    fn evidence(&mut self, state: &State<W>, _: usize) -> Evidence {
        let evidence = self.shortage(state).map(|(_, evidence)| evidence).unwrap_or_default();
        let needs = self.clearing.as_mut().map(|it| it.needs(state.board()));
        Evidence { needs: needs.unwrap_or_default(), ..evidence }
    }

    fn moves_per_check(&self) -> u64 {
        match size_of::<W>() {
            ..=16 if self.clearing.is_none() => 512,
            ..=32 => 128,
            _ => 4,
        }
    }
}
