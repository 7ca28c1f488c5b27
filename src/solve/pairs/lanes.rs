//! The pieces of a board in planes, and one link of a chain for all colours at once.

use super::plane::{Plane, Sides};
use crate::board::{Colour, Piece};
use crate::solve::packed::{Pieces, Planes};
use std::sync::LazyLock;

/// A board full of one piece.
pub(super) fn full_of(piece: Piece) -> Pieces<u128> {
    let mut pieces = Pieces::EMPTY;
    pieces.put(u128::MAX, piece);
    pieces
}

static COLOURS: LazyLock<[Pieces<u128>; Colour::ALL.len()]> =
    LazyLock::new(|| Colour::ALL.map(|colour| full_of(colour.into())));

/// [`Pieces`], held in planes.
#[derive(Clone, Copy)]
pub(super) struct Lanes<P>([P; 4]);

impl<P: Plane> Lanes<P> {
    #[inline(always)]
    pub fn load(&Planes([a, b, c, d]): &Pieces<u128>) -> Self {
        Self([P::load(a), P::load(b), P::load(c), P::load(d)])
    }

    #[inline(always)]
    pub fn store(&self) -> Pieces<u128> {
        let [a, b, c, d] = self.0;
        Planes([a.bits(), b.bits(), c.bits(), d.bits()])
    }

    #[inline(always)]
    pub fn full_of(colour: Colour) -> Self {
        Self::load(&COLOURS[colour.index()])
    }

    /// Fills cells that are empty with what `source` has in them.
    #[inline(always)]
    pub fn fill(&mut self, cells: P, source: &Self) {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, source.0);
        self.0 = [a | (e & cells), b | (f & cells), c | (g & cells), d | (h & cells)];
    }

    #[inline(always)]
    pub fn filled(&self) -> P {
        let [ones, twos, fours, eights] = self.0;
        ones | twos | fours | eights
    }

    /// As [`Pieces::coloured`].
    #[inline(always)]
    fn coloured(&self) -> P {
        let [ones, twos, fours, eights] = self.0;
        self.filled() & !(eights & fours & (twos | ones))
    }

    #[inline(always)]
    pub fn colour(&self, colour: Colour) -> P {
        !self.differences(&Self::full_of(colour))
    }

    /// Which visible pieces have their own colour on which side.
    #[inline(always)]
    pub fn joins(&self, visible: P) -> Joins<P> {
        let ([a, b, c, d], coloured) = (self.0, self.coloured() & visible);
        let down = coloured & !self.differences(&Self([a.up(), b.up(), c.up(), d.up()]));
        let right = coloured & !self.differences(&Self([a.left(), b.left(), c.left(), d.left()]));
        Joins(Sides { up: down.down(), down, left: right.right(), right })
    }

    /// Softens the hard garbage that is hit once, and returns all that goes with `popped`.
    #[inline(always)]
    pub fn hit_garbage(&mut self, popped: P, visible: P) -> P {
        let ([ones, twos, fours, eights], hits) = (self.0, Sides::facing(popped));
        // Garbage and hard garbage differ in the two low bits, of which hard garbage has the higher.
        let hit = eights & fours & (twos ^ ones) & visible & hits.one_or_more();
        let softened = hit & twos & !hits.two_or_more();
        self.0 = [ones ^ softened, twos ^ softened, fours, eights];
        popped | (hit & !softened)
    }

    /// Removes pieces from a board at rest, and lets the others fall. Each round closes the lowest
    /// gap of every column.
    #[inline(always)]
    pub fn remove(&mut self, mut gone: P, walls: P) {
        while !gone.is_empty() {
            let under = gone.under_lowest();
            let moving = (walls & !under).under_lowest() & !under;
            let [a, b, c, d] = self.0;
            self.0 = [lower(a, moving), lower(b, moving), lower(c, moving), lower(d, moving)];
            gone = lower(gone, moving);
        }
    }

    #[inline(always)]
    fn differences(&self, other: &Self) -> P {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        (a ^ e) | (b ^ f) | (c ^ g) | (d ^ h)
    }
}

/// Moves what is in `moving` one row down, over the lowest of those cells.
#[inline(always)]
fn lower<P: Plane>(plane: P, moving: P) -> P {
    (plane & !moving) | ((plane & moving).down() & moving)
}

/// For each side, the pieces that are joined to their neighbour there.
#[derive(Clone, Copy)]
pub(super) struct Joins<P>(Sides<P>);

impl<P: Plane> Joins<P> {
    /// The pieces in groups of at least `least`, which is 2 or more.
    #[inline(always)]
    pub fn matched(self, least: usize) -> P {
        if least == 4 {
            // A group of four has a piece with three joins, or two joined pieces with two each.
            // Every other piece of such a group is joined to one of those.
            let twice = self.0.two_or_more();
            let core = self.0.three_or_more() | (twice & self.joined_to(twice));
            return core | self.joined_to(core);
        }
        let (mut rest, mut matched) = (self.0.one_or_more().bits(), 0);
        while rest != 0 {
            let group = self.spread(P::load(rest & rest.wrapping_neg())).bits();
            rest &= !group;
            if group.count_ones() as usize >= least {
                matched |= group;
            }
        }
        P::load(matched)
    }

    /// The whole groups of these pieces.
    #[inline(always)]
    fn spread(self, mut group: P) -> P {
        let mut edge = group;
        while !edge.is_empty() {
            edge = self.joined_to(edge) & !group;
            group = group | edge;
        }
        group
    }

    #[inline(always)]
    fn joined_to(self, cells: P) -> P {
        let (joins, facing) = (self.0, Sides::facing(cells));
        (joins.up & facing.up)
            | (joins.down & facing.down)
            | (joins.left & facing.left)
            | (joins.right & facing.right)
    }
}
