//! The moves of one board as two masks.

use super::Word;
use crate::board::Side;
use crate::rules::Move;

/// A move as a number that sorts as [`Move`] does.
#[derive(Clone, Copy, Default)]
pub(in crate::solve) struct MoveCode(u16);

impl MoveCode {
    #[inline(always)]
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// The left one of the two cells that a sideways move exchanges.
    #[inline(always)]
    pub fn left_cell(self, stride: usize) -> usize {
        self.number() / 2 - self.number() % 2 * stride
    }

    /// The left cells of the sideways moves that share no cell with this one.
    #[inline(always)]
    pub fn clear_of<W: Word>(self, stride: usize) -> W {
        let cell = W::bit(self.left_cell(stride));
        !(cell | cell << stride | cell >> stride)
    }

    pub fn sideways(self, stride: usize) -> Move {
        let (x, y) = (self.number() / 2 / stride, self.number() / 2 % stride);
        if self.0.is_multiple_of(2) { Move::Right(x, y) } else { Move::Left(x, y) }
    }

    /// The column and side of a drop.
    pub fn placement(self) -> (usize, Side) {
        (self.number() / 4, Side::ALL[self.number() % 4])
    }
}

/// A set of moves, which yields them in order. Bit `n` of the masks stands for the codes `2n` and `2n + 1`.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Moves<W> {
    even: W,
    odd: W,
}

impl<W: Word> Moves<W> {
    pub const NONE: Self = Self { even: W::EMPTY, odd: W::EMPTY };

    /// The moves that exchange each of `left_cells` with the cell on its right.
    #[inline(always)]
    pub fn sideways(left_cells: W, filled: W, stride: usize) -> Self {
        Self { even: left_cells & filled, odd: (left_cells & !filled) << stride }
    }

    /// Drops with the axis in column `x`: `Up` and `Down` are bits `2x` and `2x + 1` of `upright`,
    /// and `Right` and `Left` the same bits of `flat`.
    #[inline(always)]
    pub fn drops(upright: W, flat: W) -> Self {
        Self { even: upright, odd: flat }
    }

    pub fn add_drop(&mut self, x: usize, side: Side) {
        self.add(MoveCode(4 * x as u16 + side as u16));
    }

    #[inline(always)]
    pub fn add(&mut self, code: MoveCode) {
        let code = code.number();
        let mask = if code.is_multiple_of(2) { &mut self.even } else { &mut self.odd };
        *mask = *mask | W::bit(code / 2);
    }

    #[inline(always)]
    pub fn contains(&self, code: MoveCode) -> bool {
        let code = code.number();
        if code.is_multiple_of(2) { self.even } else { self.odd }.has(code / 2)
    }

    /// The moves to the right from any of `cells`.
    #[inline(always)]
    pub fn right_from(&self, cells: W) -> Self {
        Self { even: self.even & cells, odd: W::EMPTY }
    }

    pub fn total(&self) -> usize {
        self.even.count() + self.odd.count()
    }
}

impl<W: Word> Iterator for Moves<W> {
    type Item = MoveCode;

    #[inline(always)]
    fn next(&mut self) -> Option<MoveCode> {
        let both = self.even | self.odd;
        if !both.any() {
            return None;
        }
        let index = both.first();
        let even = self.even & W::bit(index);
        self.even = self.even ^ even;
        self.odd = self.odd & !(W::bit(index) ^ even);
        Some(MoveCode(2 * index as u16 + u16::from(!even.any())))
    }
}
