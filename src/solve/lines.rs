//! The engine for clearing lines of three, as in Mayan and Panel, with or without pins and ice.
//!
//! A column takes one or two whole bytes, so that shifts are constant and the pieces of a colour
//! are counted in all columns at once.

use super::bounds::{Crossing, FlowBound, MAX_LANES, MOST_KINDS, Shape};
use super::closeness::Closeness;
use super::context::Context;
use super::estimate::{ClearingEstimate, Estimate};
use super::packed::{Bytes, Exchange, Lanes, MoveCode, Moves, Planes, column_counts, rows_in_use};
use super::search::{self, Key, Model, MoveResult};
use super::step::Evidence;
use super::{Outcome, PruneReason};
use crate::board::{Layer, Piece, Pos};
use crate::level::Mechanic;
use crate::rules::{Goal, Matching, Move, Target, gravity};
use std::array;

/// Searches a level of swaps, if it is one that this engine serves.
pub(super) fn search(cx: &Context<'_>) -> Option<Outcome> {
    let (level, board) = (cx.position.level(), cx.position.board());
    let rules = level.rules();
    let mut kinds = Vec::new();
    let rows = rows_in_use(board);
    for (_, piece) in board.filled() {
        if !kinds.contains(&piece) {
            kinds.push(piece);
        }
    }
    kinds.sort();
    let is_served = cx.uses_only(&[Layer::Pin, Layer::Ice].map(Mechanic::Layer))
        && rules.matching == Matching::Lines(3)
        && matches!(cx.goal, Goal::Clear | Goal::ClearOf(Target::All | Target::Colours))
        && kinds.iter().all(|kind| matches!(kind, Piece::Colour(_) | Piece::Iron))
        && board.size().width() <= MAX_LANES
        && rows <= rules.visible_rows(board.size()).min(u128::STRIDE - 1)
        && gravity::falls(board, cx.position.layers()).is_empty();
    let run = match (rows < u64::STRIDE, kinds.len() < 8) {
        (true, true) => run::<u64, 3, 8>,
        (true, false) => run::<u64, 4, MOST_KINDS>,
        (false, true) => run::<u128, 3, 8>,
        (false, false) => run::<u128, 4, MOST_KINDS>,
    };
    is_served.then(|| run(cx, kinds))
}

/// `kinds` are the pieces on the board, in order. They are numbered from 1, in `N` binary
/// digits, and are fewer than `K`.
fn run<W: Bytes, const N: usize, const K: usize>(cx: &Context<'_>, kinds: Vec<Piece>) -> Outcome {
    let position = cx.position;
    let (level, width) = (position.level(), position.board().size().width());
    let mut start = Planes::<W, N>::EMPTY;
    for (pos, piece) in position.board().filled() {
        let code = kinds.partition_point(|&kind| kind <= piece);
        start.fill(W::bit(pos.x * W::STRIDE + pos.y), code);
    }
    let cells = |layer| {
        let cells = position.layers().cells(layer);
        cells.fold(W::EMPTY, |cells, Pos { x, y }| cells | W::bit(x * W::STRIDE + y))
    };
    let (ice, locked) = (cells(Layer::Ice), cells(Layer::Ice) | cells(Layer::Pin));
    let colours = kinds.iter().filter(|kind| kind.colour().is_some()).count();
    let model = Lines::<W, N, K> {
        width,
        colours,
        has_iron: colours < kinds.len(),
        matches_before_falling: level.rules().matches_before_falling(),
        exchange: Exchange::of(level),
        left_columns: !(!W::EMPTY << ((width - 1) * W::STRIDE)),
        flow: FlowBound::new(Shape::Lines, width),
        estimate: ClearingEstimate::new(level.rules().matching),
        has_locks: locked.any(),
        has_ice: ice.any(),
        kinds,
    };
    search::run(model, State { pieces: start, locked, ice, has_popped: false }, cx)
}

#[derive(Clone, Copy)]
struct State<W, const N: usize> {
    pieces: Planes<W, N>,
    /// The cells with a pin or with ice.
    locked: W,
    ice: W,
    /// Whether the latest move popped anything.
    has_popped: bool,
}

#[derive(Clone)]
struct Lines<W, const N: usize, const K: usize> {
    width: usize,
    /// They have the first numbers. Iron has the next.
    colours: usize,
    has_iron: bool,
    matches_before_falling: bool,
    exchange: Exchange,
    /// Every column but the last.
    left_columns: W,
    flow: FlowBound<K>,
    estimate: ClearingEstimate,
    /// Whether the start has any, so that they belong in the key.
    has_locks: bool,
    has_ice: bool,
    /// The pieces, in the order of their numbers.
    kinds: Vec<Piece>,
}

impl<W: Bytes, const N: usize, const K: usize> Lines<W, N, K> {
    /// After the bound has passed the board.
    #[inline(always)]
    fn timely_moves(&self, state: &State<W, N>) -> Moves<W> {
        let pieces = &state.pieces;
        let (coloured, mut timely) = (self.coloured(pieces), W::EMPTY);
        for index in 0..W::BANDS {
            let mut cells = bands::<W, N, K>(pieces, coloured, index);
            cells[K - 1] = !coloured.band(index);
            if cells[K - 1] != !0 {
                timely = timely | W::of_band(self.flow.timely(&cells), index);
            }
        }
        let idle = pieces.alike(W::STRIDE) | !(coloured | coloured >> W::STRIDE);
        let cells = if self.flow.has_slack() { timely | idle } else { timely & !idle };
        self.moves_among(state, cells)
    }

    /// The moves that exchange one of `cells` with the cell on its right.
    #[inline(always)]
    fn moves_among(&self, State { pieces, locked, .. }: &State<W, N>, cells: W) -> Moves<W> {
        let free = self.left_columns & !(*locked | *locked >> W::STRIDE);
        self.exchange.moves(pieces, cells & free, W::STRIDE)
    }

    /// [`Planes::settle`] for a board on which some pieces are locked in place.
    #[inline(never)]
    fn settle_around_locks(&self, state: &mut State<W, N>) {
        // As in `Planes::floating`, but a locked piece ends one stack and is the floor of the next.
        let floating = |State { pieces, locked, .. }: &State<W, N>| {
            let loose = pieces.filled() & !*locked;
            loose & loose.plus((W::FLOORS | *locked << 1) & !*locked)
        };
        let mut aloft = if self.matches_before_falling { floating(state) } else { W::EMPTY };
        loop {
            while !aloft.any() && floating(state).any() {
                state.pieces.lower(floating(state));
            }
            let matched =
                state.pieces.in_lines(self.coloured(&state.pieces) & !aloft, 3, W::STRIDE);
            if !matched.any() && !aloft.any() {
                return;
            }
            state.pieces.remove(matched & !state.ice);
            (state.locked, state.ice) = (state.locked & !matched, state.ice & !matched);
            state.has_popped |= matched.any();
            aloft = W::EMPTY;
        }
    }

    #[inline(always)]
    fn coloured(&self, pieces: &Planes<W, N>) -> W {
        let iron = if self.has_iron { pieces.holding(self.colours + 1) } else { W::EMPTY };
        pieces.filled() & !iron
    }
}

impl<W: Bytes, const N: usize, const K: usize> Model for Lines<W, N, K> {
    type State = State<W, N>;
    type Word = W;

    fn name(&self) -> &'static str {
        "lines"
    }

    #[inline(always)]
    fn moves(&self, state: &Self::State) -> Moves<W> {
        self.moves_among(state, !W::EMPTY)
    }

    #[inline(always)]
    fn useful_moves(
        &mut self,
        state: &Self::State,
        last: Option<(&Self::State, MoveCode)>,
        left: usize,
    ) -> Result<Moves<W>, PruneReason> {
        let (colours, coloured) = (self.colours, self.coloured(&state.pieces));
        let Some((parent, code)) = last else {
            self.flow.check(&counts(state, coloured), left)?;
            return Ok(self.timely_moves(state));
        };
        let crossing = Crossing::of(code, W::STRIDE, |cell| {
            let colour = parent.pieces.code_at(cell).wrapping_sub(1);
            if colour < colours { colour } else { K - 1 }
        });
        self.flow.check_after(crossing, state.has_popped, || counts(state, coloured), left)?;
        Ok(self.timely_moves(state))
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, code: MoveCode) -> MoveResult {
        state.pieces.swap(W::bit(code.left_cell(W::STRIDE)), W::STRIDE);
        state.has_popped = false;
        if state.locked.any() {
            // A copy, so that the common path can keep the state in registers.
            let mut settled = *state;
            self.settle_around_locks(&mut settled);
            *state = settled;
        } else {
            state.pieces.settle(W::FLOORS, self.matches_before_falling, |pieces, absent| {
                let matched = pieces.in_lines(self.coloured(pieces) & !absent, 3, W::STRIDE);
                pieces.remove(matched);
                state.has_popped |= matched.any();
                matched.any()
            });
        }
        if self.coloured(&state.pieces).any() { MoveResult::Open } else { MoveResult::Won }
    }

    #[inline(always)]
    fn commuting(&self, code: MoveCode, [before, after]: [&Self::State; 2]) -> Option<Moves<W>> {
        let filled = before.pieces.filled();
        let is_swap = filled == after.pieces.filled();
        // Where a piece can match in the air, it matters whether a drag comes last.
        let cells = if self.matches_before_falling {
            is_swap.then(|| code.clear_of(W::STRIDE))
        } else {
            (!after.has_popped).then(|| W::undisturbed_by(code.left_cell(W::STRIDE), filled))
        };
        cells.map(|cells| Moves::across(cells, W::STRIDE))
    }

    fn spell(&self, _: &Self::State, code: MoveCode) -> Move {
        code.sideways(W::STRIDE)
    }

    #[inline(always)]
    fn write_key(&self, state: &Self::State, key: &mut Key) {
        let bits = self.width * W::STRIDE - 1;
        key.push_planes(&state.pieces, bits);
        if self.has_locks {
            key.push(state.locked, bits);
        }
        if self.has_ice {
            key.push(state.ice, bits);
        }
    }

    fn piece_at(&self, State { pieces, .. }: &Self::State, Pos { x, y }: Pos) -> Option<Piece> {
        let code = if y < W::STRIDE { pieces.code_at(x * W::STRIDE + y) } else { 0 };
        Some(self.kinds[code.checked_sub(1)?])
    }

    fn closeness(&self, State { pieces, .. }: &Self::State) -> Closeness {
        let left = self.coloured(pieces).count();
        Closeness { counted: 0, to_clear: left, other_goals: 0, pieces: left }
    }

    #[inline(always)]
    fn estimate(&mut self, state: &Self::State, _: Goal) -> Estimate {
        let coloured = self.coloured(&state.pieces);
        let counts: [_; K] = counts(state, coloured);
        let colours = counts[..self.colours].iter().map(|&counts| self.estimate.of_lanes(counts));
        colours.sum::<Estimate>() + self.estimate.of_neighbours(&state.pieces, coloured, W::STRIDE)
    }

    fn is_viable(&mut self, state: &Self::State, _: usize) -> bool {
        !state.has_popped
            || self.flow.too_few(&counts(state, self.coloured(&state.pieces))).is_none()
    }

    fn evidence(&mut self, state: &Self::State, _: usize) -> Evidence {
        let counts = counts(state, self.coloured(&state.pieces));
        let too_few = self.flow.too_few(&counts).and_then(|kind| self.kinds[kind].colour());
        let colours = self.kinds.iter().filter_map(|kind| kind.colour());
        let needs = colours.zip(counts).map(|(colour, counts)| (colour, self.flow.steps(counts)));
        Evidence { too_few, needs: needs.collect(), ..Evidence::default() }
    }

    fn moves_per_check(&self) -> u64 {
        // The routes of a colour on a wide board take longer to find.
        if self.width <= 5 { 1024 } else { 128 }
    }
}

/// One band of the cells of each colour, and then no cells.
#[inline(always)]
fn bands<W: Bytes, const N: usize, const K: usize>(
    pieces: &Planes<W, N>,
    coloured: W,
    index: usize,
) -> [Lanes; K] {
    let band = Planes(pieces.0.map(|plane| (plane & coloured).band(index)));
    array::from_fn(|colour| if colour + 1 < K { band.holding(colour + 1) } else { 0 })
}

/// How many of each colour lie in each column. A piece under ice has to match twice, so it counts twice.
#[inline(always)]
fn counts<W: Bytes, const N: usize, const K: usize>(
    state: &State<W, N>,
    coloured: W,
) -> [Lanes; K] {
    let add = |counts: [Lanes; K], among: W| {
        (0..W::BANDS).fold(counts, |counts, index| {
            let bands: [_; K] = bands(&state.pieces, among, index);
            array::from_fn(|colour| counts[colour] + column_counts(bands[colour]))
        })
    };
    let counts = add([0; K], coloured);
    if state.ice.any() { add(counts, coloured & state.ice) } else { counts }
}
