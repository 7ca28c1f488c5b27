//! A board at rest, and what one link takes from it.

use super::grid::{Cells, Grid};
use crate::board::{Layer, MAX_SIDE, Piece, Pos};
use crate::level::MAX_GOALS;
use crate::rules::Goal;
use crate::solve::context::Context;
use crate::solve::packed::Pieces;

/// The number of a goal about one link or group, when there has been none.
pub(super) const NONE: u32 = u32::MAX;

/// How many pieces each column has taken from its list.
pub(super) type Taken = [u8; MAX_SIDE];

#[derive(Clone, Copy)]
pub(super) struct State<W> {
    pub pieces: Pieces<W>,
    pins: W,
    ice: W,
    tiles: W,
    pub taken: Taken,
    /// One for each goal. See [`Goals`](super::goals::Goals).
    pub numbers: [u32; MAX_GOALS],
    /// What the end of the game has added to the score.
    pub final_points: i32,
    /// The steps of the queue that have been played.
    pub dealt: u16,
    /// Whether the latest move popped anything.
    pub has_popped: bool,
}

/// One round of clearing, just before it happens.
#[derive(Clone, Copy)]
pub(super) struct Link<W> {
    /// Its place in the chain, from 1.
    pub number: usize,
    pub pieces: Pieces<W>,
    /// The coloured pieces that match, under ice or not.
    pub matched: W,
    /// All that leaves the board.
    pub cleared: W,
    /// The hard garbage that stays as plain garbage.
    pub softened: W,
}

impl<W: Cells> State<W> {
    pub fn new(
        cx: &Context<'_>,
        pieces: Pieces<W>,
        grid: &Grid<W>,
        numbers: [u32; MAX_GOALS],
    ) -> Self {
        let cells = |layer| {
            let cells = cx.position.layers().cells(layer);
            cells.fold(W::EMPTY, |cells, Pos { x, y }| cells | W::bit(x * grid.stride() + y))
        };
        Self {
            pieces,
            pins: cells(Layer::Pin),
            ice: cells(Layer::Ice),
            // Tiles that no goal names would only keep equal boards from merging.
            tiles: if cx.must_clear_tiles() { cells(Layer::Tile) } else { W::EMPTY },
            taken: Taken::default(),
            numbers,
            final_points: 0,
            dealt: 0,
            has_popped: true,
        }
    }

    #[inline(always)]
    pub fn layer(&self, layer: Layer) -> W {
        match layer {
            Layer::Pin => self.pins,
            Layer::Ice => self.ice,
            Layer::Tile => self.tiles,
            // The other layers belong to the casual mechanic.
            _ => W::EMPTY,
        }
    }

    #[inline(always)]
    pub fn locked(&self) -> W {
        self.pins | self.ice
    }

    /// The pieces and their ice.
    #[inline(always)]
    pub fn board(&self) -> (&Pieces<W>, W) {
        (&self.pieces, self.ice)
    }

    /// What the goal with this place compares with its own number. Only a score can be negative.
    #[inline(always)]
    pub fn tested(&self, goal: Goal, index: usize) -> i64 {
        match (goal, self.numbers[index]) {
            (Goal::ColoursTotal(_), colours) => colours.count_ones().into(),
            (Goal::Score(_), points) => i64::from(points) + i64::from(self.final_points),
            (_, NONE) => 0,
            (_, number) => number.into(),
        }
    }

    /// Clears `matched` as link `number`, with the garbage beside it that is in `present`.
    #[inline(always)]
    pub fn clear(&mut self, matched: W, present: W, number: usize, grid: &Grid<W>) -> Link<W> {
        let (pieces, mut struck, mut softened) = (self.pieces, matched, W::EMPTY);
        if pieces.garbage().any() {
            let hits = grid.facing(matched);
            struck = struck | hits.one_or_more() & pieces.garbage() & present;
            softened = struck & pieces.hard_garbage() & !hits.two_or_more() & !self.ice;
        }
        self.pieces.remove(struck & !self.ice);
        self.pieces.put(softened, Piece::Garbage);
        let cleared = struck & !self.ice & !softened;
        (self.pins, self.tiles) = (self.pins & !cleared, self.tiles & !cleared);
        self.ice = self.ice & !struck;
        Link { number, pieces, matched, cleared, softened }
    }
}
