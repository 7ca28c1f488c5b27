//! What a cell can have beside its piece.

use super::{Board, Piece, Pos};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Something on or under a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Layer {
    /// The piece neither falls nor can be moved, and carries what lies on it. It clears as usual.
    Pin,
    /// Like a pin, but the first match only breaks the ice, and leaves the piece.
    Ice,
    /// Lies under the cell, and goes when a piece is cleared there.
    Tile,
}

impl Layer {
    /// Every layer, in order.
    pub const ALL: &[Self] = &[Self::Pin, Self::Ice, Self::Tile];

    /// Whether it holds a piece in its place.
    pub fn is_lock(self) -> bool {
        match self {
            Self::Pin | Self::Ice => true,
            Self::Tile => false,
        }
    }

    /// The name for all of its kind: `pins`, `ice` or `tiles`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pin => "pins",
            Self::Ice => "ice",
            Self::Tile => "tiles",
        }
    }

    /// Whether it has an effect in this cell. A lock needs a piece to hold.
    pub(crate) fn fits(self, board: &Board, pos: Pos) -> bool {
        match board.get(pos) {
            Some(piece) => piece != Piece::Wall,
            None => !self.is_lock() && board.size().contains(pos),
        }
    }
}

/// The layers of a board. A cell has at most one lock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layers(BTreeSet<(Pos, Layer)>);

impl Layers {
    /// Whether a cell has this layer.
    pub fn has(&self, pos: Pos, layer: Layer) -> bool {
        self.0.contains(&(pos, layer))
    }

    /// The layer that holds a cell's piece in its place, if one does.
    pub fn lock(&self, pos: Pos) -> Option<Layer> {
        self.at(pos).find(|layer| layer.is_lock())
    }

    /// The layers of one cell.
    pub fn at(&self, pos: Pos) -> impl Iterator<Item = Layer> {
        let from_here = self.0.range((pos, Layer::ALL[0])..);
        from_here.take_while(move |(at, _)| *at == pos).map(|&(_, layer)| layer)
    }

    /// Gives a cell a layer. A lock replaces the cell's other lock.
    pub fn insert(&mut self, pos: Pos, layer: Layer) {
        if let Some(old) = self.lock(pos).filter(|_| layer.is_lock()) {
            self.remove(pos, old);
        }
        self.0.insert((pos, layer));
    }

    /// Takes a layer from a cell.
    pub fn remove(&mut self, pos: Pos, layer: Layer) {
        self.0.remove(&(pos, layer));
    }

    /// Every layer with its cell, column by column from the floor up.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Layer)> {
        self.0.iter().copied()
    }

    /// The cells that have this layer.
    pub fn cells(&self, layer: Layer) -> impl Iterator<Item = Pos> {
        self.iter().filter(move |&(_, it)| it == layer).map(|(pos, _)| pos)
    }

    /// Whether no cell has a layer.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Pos, Layer)> for Layers {
    fn from_iter<I: IntoIterator<Item = (Pos, Layer)>>(cells: I) -> Self {
        let mut layers = Self::default();
        for (pos, layer) in cells {
            layers.insert(pos, layer);
        }
        layers
    }
}
