//! The numbers that stand for every kind of piece.

use super::{Planes, Word};
use crate::board::{Colour, Piece};
use crate::rules::Target;

/// Colours are numbered from 1 in their own order; the other pieces follow.
pub(in crate::solve) type Pieces<W> = Planes<W, 4>;

const GARBAGE: usize = 13;
const HARD_GARBAGE: usize = 14;
const IRON: usize = 15;

impl<W: Word> Pieces<W> {
    /// One piece in every cell, to copy from and compare with.
    pub fn full_of(piece: Piece) -> Self {
        let mut pieces = Self::EMPTY;
        pieces.put(!W::EMPTY, piece);
        pieces
    }

    /// Puts a piece into cells that are empty. Walls belong to the [`Field`](super::Field).
    #[inline]
    pub fn put(&mut self, cells: W, piece: Piece) {
        match piece {
            Piece::Colour(colour) => self.fill(cells, colour.index() + 1),
            Piece::Garbage => self.fill(cells, GARBAGE),
            Piece::HardGarbage => self.fill(cells, HARD_GARBAGE),
            Piece::Iron => self.fill(cells, IRON),
            Piece::Wall => {}
            Piece::Random
            | Piece::Special(..)
            | Piece::Bomb
            | Piece::Charge(_)
            | Piece::Blocker { .. }
            | Piece::Ingredient => unreachable!("no packed engine lists the casual mechanic"),
        }
    }

    pub fn get(&self, cell: usize) -> Option<Piece> {
        match self.code_at(cell) {
            0 => None,
            GARBAGE => Some(Piece::Garbage),
            HARD_GARBAGE => Some(Piece::HardGarbage),
            IRON => Some(Piece::Iron),
            colour => Some(Colour::ALL[colour - 1].into()),
        }
    }

    #[inline]
    pub fn of_colour(&self, colour: Colour) -> W {
        self.holding(colour.index() + 1)
    }

    #[inline]
    pub fn coloured(&self) -> W {
        let [ones, twos, fours, eights] = self.0;
        self.filled() & !(eights & fours & (twos | ones))
    }

    /// Plain and hard.
    #[inline]
    pub fn garbage(&self) -> W {
        let [ones, twos, fours, eights] = self.0;
        eights & fours & (twos ^ ones)
    }

    #[inline]
    pub fn hard_garbage(&self) -> W {
        self.holding(HARD_GARBAGE)
    }

    #[inline]
    pub fn of_target(&self, target: Target) -> W {
        match target {
            Target::All => self.coloured() | self.garbage(),
            Target::Colours => self.coloured(),
            Target::Garbage => self.garbage(),
            Target::Colour(colour) => self.of_colour(colour),
            // No packed board holds these pieces.
            Target::Blockers
            | Target::Ingredients
            | Target::Stripes
            | Target::Wrapped
            | Target::Bombs => W::EMPTY,
        }
    }
}
