//! The usual Puyo rules alone, which take fewer instructions than a [`Field`](super::Field):
//! groups of four, five colours, garbage, and no walls or iron.

use super::groups::Bonds;
use super::{Batch, Sides, Vector};

const STRIDE: usize = Vector::STRIDE;

/// Pieces as numbers of three binary digits. The colours are 1 to [`PuyoPlanes::COLOURS`].
#[derive(Clone, Copy)]
pub(in crate::solve) struct PuyoPlanes<B>(pub [B; 3]);

/// The hardest garbage on a board. A pop skips the work for kinds that are not there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solve) enum GarbageKind {
    None,
    Plain,
    Hard,
}

impl PuyoPlanes<Vector> {
    pub const COLOURS: usize = 5;
    pub const GARBAGE: usize = 6;
    pub const HARD_GARBAGE: usize = 7;

    #[inline(always)]
    pub fn garbage_kind(self) -> GarbageKind {
        if self.garbage().is_empty() {
            GarbageKind::None
        } else if (self.garbage() & self.0[0]).is_empty() {
            GarbageKind::Plain
        } else {
            GarbageKind::Hard
        }
    }

    /// One number in every cell, to copy from and compare with.
    #[inline(always)]
    pub const fn full_of(number: usize) -> Self {
        const fn plane(digit: usize) -> Vector {
            Vector::rows(if digit == 0 { 0 } else { u16::MAX })
        }
        Self([plane(number & 1), plane(number & 2), plane(number & 4)])
    }
}

// No closures or iterators here: they would not inherit the caller's target features, and could then
// not inline the AVX2 intrinsics.
impl<B: Batch> PuyoPlanes<B> {
    #[inline(always)]
    pub fn splat(PuyoPlanes([ones, twos, fours]): PuyoPlanes<Vector>) -> Self {
        Self([B::splat(ones), B::splat(twos), B::splat(fours)])
    }

    #[inline(always)]
    pub fn filled(self) -> B {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// Plain and hard.
    #[inline(always)]
    pub fn garbage(self) -> B {
        self.0[1] & self.0[2]
    }

    #[inline(always)]
    pub fn coloured(self) -> B {
        self.filled() & !self.garbage()
    }

    /// The cells in which two boards hold the same, be it nothing.
    #[inline(always)]
    pub fn like(self, Self([ones, twos, fours]): Self) -> B {
        !(self.0[0] ^ ones | self.0[1] ^ twos | self.0[2] ^ fours)
    }

    /// With what `source` has in `cells`, which are empty.
    #[inline(always)]
    pub fn with(self, cells: B, source: Self) -> Self {
        let (Self([ones, twos, fours]), Self(from)) = (self, source);
        Self([ones | from[0] & cells, twos | from[1] & cells, fours | from[2] & cells])
    }

    /// The pieces that pop.
    #[inline(always)]
    pub fn matched(self, visible: B) -> B {
        let among = self.coloured() & visible;
        let up = self.like(self.shifted(1)) & among & visible >> 1;
        Bonds::of(up, self.like(self.shifted(STRIDE)) & among, STRIDE).in_fours()
    }

    /// Without the matched pieces and the garbage that they hit. What lay on them has landed.
    #[inline(always)]
    pub fn popped(self, matched: B, visible: B, garbage_kind: GarbageKind) -> Self {
        let (Self([ones, twos, fours]), hits) = (self, Sides::facing(matched, STRIDE));
        let (mut touched, mut holes) = (matched, matched);
        if garbage_kind != GarbageKind::None {
            touched = matched | hits.one_or_more() & self.garbage() & visible;
            holes = touched;
        }
        if garbage_kind == GarbageKind::Hard {
            // Hard garbage (7) that is hit only once stays, and becomes garbage (6) by losing bit 0.
            holes = holes & !(ones & self.garbage() & !hits.two_or_more());
        }
        Self([ones & !touched, twos & !holes, fours & !holes]).closed(holes)
    }

    #[inline(always)]
    fn shifted(self, places: usize) -> Self {
        Self([self.0[0] >> places, self.0[1] >> places, self.0[2] >> places])
    }

    #[inline(always)]
    fn closed(mut self, mut holes: B) -> Self {
        // Four rounds are unconditional: a mispredicted branch costs more than a needless round.
        self.close_lowest(&mut holes);
        self.close_lowest(&mut holes);
        self.close_lowest(&mut holes);
        loop {
            self.close_lowest(&mut holes);
            if holes.is_empty() {
                return self;
            }
        }
    }

    /// Closes the lowest hole of each column.
    #[inline(always)]
    fn close_lowest(&mut self, holes: &mut B) {
        // In each lane, `holes - 1` has the bits under the lowest hole set, that hole clear, and the
        // higher holes unchanged. Holes are empty, so `plane & under` is the part under the hole.
        // With `plane = low + high`, the lane average `(plane + low) / 2` is `low + high / 2`: the
        // low part stays, and the high part moves down a row, in one instruction.
        let under = holes.sum(B::splat(Vector::rows(u16::MAX)));
        let [ones, twos, fours] = self.0;
        self.0 = [ones.mean(ones & under), twos.mean(twos & under), fours.mean(fours & under)];
        *holes = (*holes & under) >> 1;
    }
}
