//! 16 × 16 [`Cells`] in one x86-64 vector register.
#![allow(unsafe_code, reason = "vector instructions; `Portable` is the safe twin")]

use super::CellsJob;
use super::cells::{Cells, hash_words};
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Does the job with vector instructions, or gives it back if the processor lacks them.
pub(super) fn run<T: CellsJob>(job: T) -> Result<T::Output, T> {
    if is_available() { Ok(job.run::<Avx2, 3>()) } else { Err(job) }
}

fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: only `run` lets the type out of this file, and none of these touches memory.
        unsafe { $instructions }
    };
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Avx2 {
    const fn load(columns: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        Self(unsafe { std::mem::transmute::<[u16; 16], __m256i>(columns) })
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: as in `load`.
        unsafe { std::mem::transmute::<__m256i, [u64; 4]>(self.0) }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($instruction(self.0, other.0)))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::rows(u32::MAX)
    }
}

impl Cells for Avx2 {
    const SIDE: usize = 16;
    const EMPTY: Self = Self::load([0; 16]);
    type Word = u128;

    #[inline(always)]
    fn rows(bits: u32) -> Self {
        Self(avx2!(_mm256_set1_epi16(bits as i16)))
    }

    #[inline(always)]
    fn before(x: usize) -> Self {
        const PLACES: Avx2 = Avx2::load([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        Self(avx2!(_mm256_cmpgt_epi16(_mm256_set1_epi16(x as i16), PLACES.0)))
    }

    #[inline(always)]
    fn up(self) -> Self {
        Self(avx2!(_mm256_slli_epi16(self.0, 1)))
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        Self(avx2!(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(rows as i32))))
    }

    #[inline(always)]
    fn left(self) -> Self {
        Self(avx2!(_mm256_alignr_epi8(_mm256_permute2x128_si256(self.0, self.0, 0x81), self.0, 2)))
    }

    #[inline(always)]
    fn right(self) -> Self {
        Self(avx2!(_mm256_alignr_epi8(self.0, _mm256_permute2x128_si256(self.0, self.0, 0x08), 14)))
    }

    #[inline(always)]
    fn under_lowest(self) -> Self {
        Self(avx2!(_mm256_sub_epi16(self.0, Self::rows(1).0))) & !self
    }

    #[inline(always)]
    fn column(&self, x: usize) -> u32 {
        u32::from((self.words()[x / 4 % 4] >> (x % 4 * 16)) as u16)
    }

    #[inline(always)]
    fn columns(self) -> u32 {
        let empty = avx2!(_mm256_cmpeq_epi16(self.0, Self::EMPTY.0));
        let halves = avx2!([_mm256_castsi256_si128(empty), _mm256_extracti128_si256(empty, 1)]);
        avx2!(_mm_movemask_epi8(_mm_packs_epi16(halves[0], halves[1]))) as u32 ^ 0xffff
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [a, b, c, d] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn hash(self, seed: u64) -> u64 {
        hash_words(&self.words(), seed)
    }

    #[inline(always)]
    fn with_target_features<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        avx2!(enabled(work))
    }
}

#[cfg(test)]
mod tests {
    use super::super::cells::Portable;
    use super::*;
    use crate::board::Pos;

    fn results<C: Cells>(cells: &[Pos]) -> Vec<u64> {
        let set = cells.iter().fold(C::EMPTY, |set, &pos| set | C::only(pos));
        let moved = [set.up(), set.down(1), set.left(), set.right(), !set];
        let sets = moved.into_iter().chain([set.under_lowest(), set.and_beneath()]);
        let figures = |set: C| {
            let columns = (0..C::SIDE).map(move |x| set.column(x));
            let totals = [set.columns(), set.count(), set.any().into()];
            columns.chain(totals).map(u64::from).chain([set.hash(1)])
        };
        sets.flat_map(figures).collect()
    }

    #[test]
    fn it_agrees_with_the_portable_twin() {
        let mut rng = fastrand::Rng::with_seed(1);
        if !is_available() {
            return;
        }
        for count in 0..200 {
            let cells =
                Vec::from_iter((0..count).map(|_| Pos::new(rng.usize(..16), rng.usize(..16))));
            assert_eq!(results::<Avx2>(&cells), results::<Portable<4>>(&cells), "{cells:?}");
        }
    }
}
