//! A [`Plane`] in one x86-64 vector register, a column to a lane.
#![allow(unsafe_code, reason = "vector instructions; the plane of `u128` is the safe twin")]

use super::plane::{Kernel, Plane};
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Proof that this processor has the instructions that [`Self::run`] is compiled for.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        is_present.then_some(Self(()))
    }

    /// Runs a kernel on vectors.
    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,popcnt")]
        fn run<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Vector>()
        }
        // SAFETY: `self` exists only where both features were detected.
        unsafe { run(kernel) }
    }
}

#[derive(Clone, Copy)]
struct Vector(__m128i);

macro_rules! sse2 {
    ($instructions:expr) => {
        // SAFETY: SSE2 is part of every x86-64 processor, and none of these touches memory.
        unsafe { $instructions }
    };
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

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::load(u128::MAX)
    }
}

impl Plane for Vector {
    #[inline(always)]
    fn load(bits: u128) -> Self {
        // SAFETY: both types are 16 bytes in which any pattern is valid.
        Self(unsafe { std::mem::transmute::<u128, __m128i>(bits) })
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        // SAFETY: as in `load`.
        unsafe { std::mem::transmute::<__m128i, u128>(self.0) }
    }

    #[inline(always)]
    fn up(self) -> Self {
        Self(sse2!(_mm_slli_epi16::<1>(self.0)))
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self(sse2!(_mm_srli_epi16::<1>(self.0)))
    }

    #[inline(always)]
    fn left(self) -> Self {
        Self(sse2!(_mm_srli_si128::<2>(self.0)))
    }

    #[inline(always)]
    fn right(self) -> Self {
        Self(sse2!(_mm_slli_si128::<2>(self.0)))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        sse2!(_mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128()))) == 0xffff
    }

    #[inline(always)]
    fn columns(self) -> u8 {
        let empty = sse2!(_mm_cmpeq_epi16(self.0, _mm_setzero_si128()));
        !(sse2!(_mm_movemask_epi8(_mm_packs_epi16(empty, empty))) as u8)
    }

    #[inline(always)]
    fn under_lowest(self) -> Self {
        Self(sse2!(_mm_sub_epi16(self.0, _mm_set1_epi16(1)))) & !self
    }

    #[inline(always)]
    fn up_to_highest(self) -> Self {
        let cells = self | self.down();
        let cells = cells | Self(sse2!(_mm_srli_epi16::<2>(cells.0)));
        let cells = cells | Self(sse2!(_mm_srli_epi16::<4>(cells.0)));
        cells | Self(sse2!(_mm_srli_epi16::<8>(cells.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::{Plane, Vector};

    /// The engine is written once over [`Plane`], so twins that agree here agree everywhere.
    #[test]
    fn every_operation_agrees_with_the_portable_twin() {
        fn results<P: Plane>(one: u128, other: u128) -> ([u128; 10], bool, u8) {
            let (a, b) = (P::load(one), P::load(other));
            let (under, up_to) = (a.under_lowest(), a.up_to_highest());
            let planes =
                [a & b, a | b, a ^ b, !a, a.up(), a.down(), a.left(), a.right(), under, up_to];
            (planes.map(P::bits), a.is_empty(), a.columns())
        }
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..100_000 {
            // From full down to so sparse that most columns are empty.
            let one = (0..round % 9).fold(u128::MAX, |cells, _| cells & rng.u128(..));
            let other = rng.u128(..);
            assert_eq!(results::<Vector>(one, other), results::<u128>(one, other), "{one:032x}");
        }
    }
}
