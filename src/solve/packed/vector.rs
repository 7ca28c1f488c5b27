//! A [`Word`] in one x86-64 vector register: eight columns of 16 bits, each in a lane of its own.
#![allow(unsafe_code, reason = "vector instructions; `u128` is the safe twin")]

use super::{Columns, Word};
use crate::board::Size;
use std::arch::x86_64::*;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

const STRIDE: usize = 16;

macro_rules! sse2 {
    ($instructions:expr) => {
        // SAFETY: SSE2 is part of every x86-64 processor, and none of these touches memory.
        unsafe { $instructions }
    };
}

#[derive(Clone, Copy)]
pub(in crate::solve) struct Vector(__m128i);

impl Vector {
    pub fn holds(size: Size) -> bool {
        size.width() <= 128 / STRIDE && size.height() < STRIDE
    }

    #[inline(always)]
    const fn load(bits: u128) -> Self {
        // SAFETY: both types are 16 bytes in which any pattern is valid.
        Self(unsafe { std::mem::transmute::<u128, __m128i>(bits) })
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        // SAFETY: as in `load`.
        unsafe { std::mem::transmute::<__m128i, u128>(self.0) }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(sse2!($instruction(self.0, other.0)))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm_and_si128);
operator!(BitOr, bitor, _mm_or_si128);
operator!(BitXor, bitxor, _mm_xor_si128);

macro_rules! shift {
    ($name:ident, $method:ident, $by_row:ident, $by_column:ident) => {
        impl $name<usize> for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, places: usize) -> Self {
                debug_assert!(places == 1 || places == STRIDE);
                Self(sse2!(if places == 1 {
                    $by_row::<1>(self.0)
                } else {
                    $by_column::<2>(self.0)
                }))
            }
        }
    };
}

shift!(Shl, shl, _mm_slli_epi16, _mm_slli_si128);
shift!(Shr, shr, _mm_srli_epi16, _mm_srli_si128);

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::load(u128::MAX)
    }
}

impl PartialEq for Vector {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        sse2!(_mm_movemask_epi8(_mm_cmpeq_epi8(self.0, other.0))) == 0xffff
    }
}

impl Eq for Vector {}

impl Hash for Vector {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

impl Word for Vector {
    const EMPTY: Self = Self::load(0);
    const FIXED_STRIDE: Option<usize> = Some(STRIDE);

    #[inline(always)]
    fn bit(index: usize) -> Self {
        Self::load(u128::bit(index))
    }

    #[inline(always)]
    fn limb(self, index: usize) -> u64 {
        self.bits().limb(index)
    }

    #[inline(always)]
    fn first(self) -> usize {
        self.bits().first()
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.bits().count()
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(sse2!(_mm_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn columns(self, _: usize, _: usize) -> Columns {
        let empty = sse2!(_mm_movemask_epi8(_mm_cmpeq_epi16(self.0, _mm_setzero_si128())));
        !empty as Columns & 0x5555
    }
}

#[cfg(test)]
mod tests {
    use super::{STRIDE, Vector, Word};

    /// Every cell but those of the top row, which packed boards keep empty.
    const CELLS: u128 = u128::MAX / 0xffff * 0x7fff;

    /// The rules are written once over [`Word`], so twins that agree here agree everywhere.
    #[test]
    fn every_operation_agrees_with_the_portable_twin() {
        fn results<W: Word>([a, b, cells]: [W; 3]) -> ([[u64; 2]; 10], [usize; 3], u64) {
            let lowest = if a.any() { W::bit(a.first()) } else { a };
            let (up, down, right, left) = (a << 1, a >> 1 & cells, a << STRIDE, a >> STRIDE);
            let words = [a & b, a | b, a ^ b, !a, up, down, right, left, a.plus(b), lowest];
            let numbers = [a.count(), a.any().into(), (a == a & b).into()];
            (words.map(|word| [word.limb(0), word.limb(1)]), numbers, a.columns(8, STRIDE))
        }
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..100_000 {
            // From full down to so sparse that most columns are empty.
            let one = (0..round % 9).fold(CELLS, |cells, _| cells & rng.u128(..));
            let words = [one, rng.u128(..) & CELLS, CELLS];
            assert_eq!(results(words.map(Vector::load)), results(words), "{one:032x}");
        }
    }
}
