//! Bit planes: each piece is a number from 1, and plane `i` has bit `i` of every cell's number.

use super::Word;

/// Every piece that can move. An empty cell holds 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solve) struct Planes<W, const N: usize>(pub [W; N]);

impl<W: Word, const N: usize> Planes<W, N> {
    pub const EMPTY: Self = Self([W::EMPTY; N]);

    #[inline(always)]
    pub fn filled(&self) -> W {
        self.0.iter().fold(W::EMPTY, |cells, &plane| cells | plane)
    }

    /// The cells that hold `code`, which is not 0.
    #[inline(always)]
    pub fn holding(&self, code: usize) -> W {
        let mut cells = !W::EMPTY;
        for (digit, &plane) in self.0.iter().enumerate() {
            cells = cells & if code >> digit & 1 != 0 { plane } else { !plane };
        }
        cells
    }

    /// What a cell holds.
    pub fn code_at(&self, cell: usize) -> usize {
        self.0.iter().rfold(0, |code, plane| 2 * code + usize::from(plane.has(cell)))
    }

    /// The cells that hold the same as the cell `step` bits on, be it nothing.
    #[inline(always)]
    pub fn alike(&self, step: usize) -> W {
        !self.0.iter().fold(W::EMPTY, |differ, &plane| differ | (plane ^ plane >> step))
    }

    /// The cells in which two boards hold the same, be it nothing.
    #[inline(always)]
    pub fn like(&self, other: &Self) -> W {
        !(0..N).fold(W::EMPTY, |differ, digit| differ | (self.0[digit] ^ other.0[digit]))
    }

    /// Fills cells that are empty with what `source` has in them.
    #[inline(always)]
    pub fn copy(&mut self, cells: W, source: &Self) {
        for (plane, &from) in self.0.iter_mut().zip(&source.0) {
            *plane = *plane | from & cells;
        }
    }

    /// Writes `code` into cells that are empty.
    #[inline(always)]
    pub fn fill(&mut self, cells: W, code: usize) {
        for (digit, plane) in self.0.iter_mut().enumerate() {
            if code >> digit & 1 != 0 {
                *plane = *plane | cells;
            }
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, cells: W) {
        for plane in &mut self.0 {
            *plane = *plane & !cells;
        }
    }

    /// Exchanges the contents of `cell` and of the cell on its right.
    #[inline(always)]
    pub fn swap(&mut self, cell: W, stride: usize) {
        for plane in &mut self.0 {
            let differ = (*plane ^ *plane >> stride) & cell;
            *plane = *plane ^ differ ^ differ << stride;
        }
    }

    /// The pieces with a gap beneath them. `floors` are the cells on the ground or on a wall.
    #[inline(always)]
    pub fn floating(&self, floors: W) -> W {
        // Adding one at a floor carries through the stack that rests on it and clears those bits, so
        // only floating pieces stay set.
        let filled = self.filled();
        filled & filled.plus(floors)
    }

    /// Lets every piece land.
    #[inline(always)]
    pub fn fall(&mut self, floors: W) {
        loop {
            let floating = self.floating(floors);
            if !floating.any() {
                return;
            }
            self.lower(floating);
        }
    }

    /// Moves the pieces in `cells` down a row, where there must be room for them.
    #[inline(always)]
    pub fn lower(&mut self, cells: W) {
        for plane in &mut self.0 {
            *plane = *plane & !cells | (*plane & cells) >> 1;
        }
    }

    /// What follows a move, in order. `clear_link` clears one link without the pieces that it is
    /// given, and says whether there was one.
    #[inline(always)]
    pub fn settle(
        &mut self,
        floors: W,
        matches_before_falling: bool,
        mut clear_link: impl FnMut(&mut Self, W) -> bool,
    ) {
        let mut aloft = if matches_before_falling { self.floating(floors) } else { W::EMPTY };
        loop {
            if !aloft.any() {
                self.fall(floors);
            }
            if !clear_link(self, aloft) && !aloft.any() {
                return;
            }
            aloft = W::EMPTY;
        }
    }

    /// The cells of `among` that lie in a row or a column of at least `least`, which is 2 or more.
    #[inline(always)]
    pub fn in_lines(&self, among: W, least: usize, stride: usize) -> W {
        self.in_runs(among, least, 1) | self.in_runs(among, least, stride)
    }

    #[inline(always)]
    fn in_runs(&self, among: W, least: usize, step: usize) -> W {
        let mut cells = self.alike(step) & among & among >> step;
        for _ in 2..least {
            cells = cells & cells >> step;
        }
        for _ in 1..least {
            cells = cells | cells << step;
        }
        cells
    }
}
