//! Two boards in one AVX2 register.
//!
//! Only [`run`] hands out [`Double`], and only once it has seen that the processor has AVX2.
#![allow(unsafe_code, reason = "vector instructions; `portable` is the safe twin")]

use super::{Batch, BatchJob, Columns, Mask, Vector, operators};
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Runs the job, or gives it back if the processor lacks the instructions.
pub fn run<J: BatchJob>(job: J) -> Result<J::Output, J> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn with_avx2<J: BatchJob>(job: J) -> J::Output {
        job.run::<Double>()
    }
    /// Still 256 bits wide, but AVX-512VL has 32 registers, and `vpternlog` fuses two logic operations.
    #[target_feature(enable = "avx2,bmi1,popcnt,avx512bw,avx512vl")]
    fn with_avx512<J: BatchJob>(job: J) -> J::Output {
        job.run::<Double>()
    }
    if !(is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt"))
    {
        return Err(job);
    }
    let has_avx512 = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
    // SAFETY: the processor has just been asked for each feature.
    Ok(unsafe { if has_avx512 { with_avx512(job) } else { with_avx2(job) } })
}

type Register = __m256i;

mod wide {
    use super::*;

    instructions! {
        and(a, b) -> Register = _mm256_and_si256(a, b);
        or(a, b) -> Register = _mm256_or_si256(a, b);
        xor(a, b) -> Register = _mm256_xor_si256(a, b);
        sum(a, b) -> Register = _mm256_add_epi16(a, b);
        product(a, b) -> Register = _mm256_mullo_epi16(a, b);
        mean(a, b) -> Register = _mm256_avg_epu16(a, b);
        up(a) -> Register = _mm256_slli_epi16::<1>(a);
        down(a) -> Register = _mm256_srli_epi16::<1>(a);
        right(a) -> Register = _mm256_slli_si256::<2>(a);
        left(a) -> Register = _mm256_srli_si256::<2>(a);
        occupied(a) -> u32 =
            !_mm256_movemask_epi8(_mm256_cmpeq_epi16(a, _mm256_setzero_si256())) as u32;
        is_empty(a) -> bool = _mm256_testz_si256(a, a) != 0;
    }
}

#[derive(Clone, Copy)]
struct Double(Register);

impl Double {
    /// The population count of each byte: `pshufb` looks up each nibble in a table of 16 counts.
    #[inline(always)]
    fn counts_by_byte(self) -> Register {
        let table = Self::splat(Vector::from_bits(0x0403_0302_0302_0201_0302_0201_0201_0100)).0;
        let nibble = Self::splat(Vector::rows(0x0f0f)).0;
        // SAFETY: as in `splat`.
        unsafe {
            let high = wide::and(_mm256_srli_epi16::<4>(self.0), nibble);
            let low = wide::and(self.0, nibble);
            wide::sum(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
        }
    }
}

operators!(Double, wide);

impl Batch for Double {
    const BOARDS: usize = 2;

    #[inline(always)]
    fn splat(cells: Vector) -> Self {
        // SAFETY: the processor has AVX2, as this type is in use.
        Self(unsafe { _mm256_broadcastsi128_si256(cells.0) })
    }

    #[inline(always)]
    fn load(boards: &[Vector]) -> Self {
        // SAFETY: as in `splat`, and the two vectors are 32 bytes that can be read.
        Self(unsafe { _mm256_loadu_si256(boards[..2].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, boards: &mut [Vector]) {
        // SAFETY: as in `splat`, and the two vectors are 32 bytes in which any pattern is valid.
        unsafe { _mm256_storeu_si256(boards[..2].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn join(first: Vector, second: Vector) -> Self {
        // SAFETY: as in `splat`.
        Self(unsafe { _mm256_set_m128i(second.0, first.0) })
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        Self(wide::sum(self.0, other.0))
    }

    #[inline(always)]
    fn product(self, other: Self) -> Self {
        Self(wide::product(self.0, other.0))
    }

    #[inline(always)]
    fn mean(self, other: Self) -> Self {
        Self(wide::mean(self.0, other.0))
    }

    #[inline(always)]
    fn occupied(self) -> Columns {
        // `movemask` gives two bits for each lane, of which one is kept.
        (wide::occupied(self.0) & 0x5555_5555).into()
    }

    #[inline(always)]
    fn counts(self) -> [u64; 2] {
        // `maddubs` adds the two bytes of each lane, and `packus` narrows the lanes to bytes.
        // SAFETY: as in `splat`.
        unsafe {
            let lanes = _mm256_maddubs_epi16(self.counts_by_byte(), _mm256_set1_epi8(1));
            let bytes = _mm256_packus_epi16(lanes, lanes);
            [_mm256_extract_epi64::<0>(bytes) as u64, _mm256_extract_epi64::<2>(bytes) as u64]
        }
    }

    #[inline(always)]
    fn holding(self, least: u16) -> Self {
        // `sad` against zero sums each eight bytes, and the shuffle swaps a board's two halves.
        // SAFETY: as in `splat`.
        Self(unsafe {
            let halves = _mm256_sad_epu8(self.counts_by_byte(), _mm256_setzero_si256());
            let totals = wide::sum(halves, _mm256_shuffle_epi32::<0b0100_1110>(halves));
            _mm256_cmpgt_epi64(totals, _mm256_set1_epi64x(i64::from(least) - 1))
        })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        wide::is_empty(self.0)
    }
}
