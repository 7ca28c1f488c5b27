//! What a cell can have beside its piece.

use super::{Board, Piece, Pos};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    /// Like ice, but its piece cannot match, and a match beside it breaks it.
    Jam,
    /// The cell is no part of the board.
    Hole,
    /// New pieces enter here. Where no cell has this, they enter at the top of each column.
    Spawner,
    /// A spawner that gives the dispensers' pieces. Where no cell has this, every spawner does.
    Dispenser,
    /// Ingredients are collected here. Where no cell has this, at the foot of each column.
    Exit,
    /// Pieces leave here. Entrances and exits pair up in the order of their cells.
    PortalIn,
    /// They arrive here.
    PortalOut,
}

impl Layer {
    /// The layers that a level can have without being casual match-three.
    pub const BASIC: &[Self] = &[Self::Pin, Self::Ice, Self::Tile];

    /// Every layer, in order.
    pub const ALL: &[Self] = &[
        Self::Pin,
        Self::Ice,
        Self::Tile,
        Self::Jam,
        Self::Hole,
        Self::Spawner,
        Self::Dispenser,
        Self::Exit,
        Self::PortalIn,
        Self::PortalOut,
    ];

    /// Whether it holds a piece in its place.
    pub fn is_lock(self) -> bool {
        self == Self::Pin || self.is_cover()
    }

    /// Whether it takes the hits that are meant for its piece.
    pub fn is_cover(self) -> bool {
        matches!(self, Self::Ice | Self::Jam)
    }

    /// Whether play can remove it, so that a goal can be about it.
    pub fn wears(self) -> bool {
        self.is_lock() || self == Self::Tile
    }

    /// The most hits that it can take to remove it.
    pub fn most_hits(self) -> u8 {
        if self.is_cover() || self == Self::Tile { Piece::MOST_HITS } else { 1 }
    }

    /// Its field in the level file, such as `pins`, `ice` or `tiles`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pin => "pins",
            Self::Ice => "ice",
            Self::Tile => "tiles",
            Self::Jam => "jam",
            Self::Hole => "holes",
            Self::Spawner => "spawners",
            Self::Dispenser => "dispenser_cells",
            Self::Exit => "exits",
            Self::PortalIn => "portal_entrances",
            Self::PortalOut => "portal_exits",
        }
    }

    /// The character that stands in a row for a layer with so many hits.
    pub(crate) fn letter(hits: u8) -> char {
        match hits {
            0 => '.',
            1 => '#',
            _ => char::from(b'0' + hits.min(Piece::MOST_HITS)),
        }
    }

    /// Whether it has an effect in this cell. A lock needs a piece to hold.
    pub(crate) fn fits(self, board: &Board, pos: Pos) -> bool {
        match board.get(pos) {
            Some(piece) => piece != Piece::Wall || self == Self::Hole,
            None => !self.is_lock() && board.size().contains(pos),
        }
    }
}

/// The layers of a board, each with the hits that it still takes. A cell has at most one lock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layers(BTreeMap<(Pos, Layer), u8>);

impl Layers {
    /// Whether a cell has this layer.
    pub fn has(&self, pos: Pos, layer: Layer) -> bool {
        self.0.contains_key(&(pos, layer))
    }

    /// The hits that it takes to remove a cell's layer; 0 if the cell does not have it.
    pub fn hits(&self, pos: Pos, layer: Layer) -> u8 {
        self.0.get(&(pos, layer)).copied().unwrap_or(0)
    }

    /// The hits that it takes to remove this layer from every cell.
    pub fn total_hits(&self, layer: Layer) -> usize {
        self.cells(layer).map(|pos| usize::from(self.hits(pos, layer))).sum()
    }

    /// The layer that holds a cell's piece in its place, if one does.
    pub fn lock(&self, pos: Pos) -> Option<Layer> {
        self.at(pos).find(|layer| layer.is_lock())
    }

    /// The layers of one cell.
    pub fn at(&self, pos: Pos) -> impl Iterator<Item = Layer> {
        let from_here = self.0.range((pos, Layer::BASIC[0])..).map(|(key, _)| key);
        from_here.take_while(move |(at, _)| *at == pos).map(|&(_, layer)| layer)
    }

    /// Gives a cell a layer that takes one hit. A lock replaces the cell's other lock.
    pub fn insert(&mut self, pos: Pos, layer: Layer) {
        self.set(pos, layer, 1);
    }

    /// Like [`Self::insert`], with so many hits, as far as the layer can take them. 0 removes it.
    pub fn set(&mut self, pos: Pos, layer: Layer, hits: u8) {
        if hits == 0 {
            return self.remove(pos, layer);
        }
        if layer.is_lock()
            && let Some(old) = self.lock(pos)
        {
            self.remove(pos, old);
        }
        self.0.insert((pos, layer), hits.min(layer.most_hits()));
    }

    pub(crate) fn hit(&mut self, pos: Pos, layer: Layer) {
        self.set(pos, layer, self.hits(pos, layer).saturating_sub(1));
    }

    pub(crate) fn hit_cover(&mut self, pos: Pos) {
        self.lock(pos).into_iter().for_each(|cover| self.hit(pos, cover));
    }

    /// Each layer in the cell that `place` gives it, if any.
    pub(super) fn moved(&self, place: impl Fn(Pos, Layer) -> Option<Pos>) -> Self {
        let moved = |(&(pos, layer), &hits)| Some(((place(pos, layer)?, layer), hits));
        Self(self.0.iter().filter_map(moved).collect())
    }

    /// Takes a layer from a cell.
    pub fn remove(&mut self, pos: Pos, layer: Layer) {
        self.0.remove(&(pos, layer));
    }

    /// Every layer with its cell, column by column from the floor up.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Layer)> {
        self.0.keys().copied()
    }

    /// The cells that have this layer.
    pub fn cells(&self, layer: Layer) -> impl Iterator<Item = Pos> {
        self.iter().filter(move |&(_, it)| it == layer).map(|(pos, _)| pos)
    }

    /// Whether some cell has this layer.
    pub fn contains(&self, layer: Layer) -> bool {
        self.cells(layer).next().is_some()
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
