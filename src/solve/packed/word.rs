//! Sets of cells in one, two or many machine words.

use std::array;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of columns. Column `x` is bit `2x`, as in a set of [drops](super::Moves::drops).
pub(in crate::solve) type Columns = u64;

/// Cells that can be combined, and shifted by one row or one column.
pub(in crate::solve) trait Mask:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

/// The cells of one board.
pub(in crate::solve) trait Word: Mask + Eq + Hash + Send + Sync + 'static {
    const EMPTY: Self;
    /// The bits of a column, where the word itself lays them down.
    const FIXED_STRIDE: Option<usize> = None;

    fn bit(index: usize) -> Self;

    /// Bits `64 * index` and up.
    fn limb(self, index: usize) -> u64;

    /// The first cell of a set that is not empty.
    fn first(self) -> usize;

    fn count(self) -> usize;

    fn plus(self, other: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn has(self, index: usize) -> bool {
        self.limb(index / 64) >> (index % 64) & 1 != 0
    }

    /// `length` bits from `start` on; fewer than 64, and all within the word.
    #[inline(always)]
    fn slice(self, start: usize, length: usize) -> u64 {
        let (limb, offset) = (start / 64, start % 64);
        let above = if offset + length > 64 { self.limb(limb + 1) << (64 - offset) } else { 0 };
        (self.limb(limb) >> offset | above) & ((1 << length) - 1)
    }

    /// The columns that hold one of these cells.
    #[inline(always)]
    fn columns(self, width: usize, stride: usize) -> Columns {
        (0..width).fold(0, |set, x| set | u64::from(self.slice(x * stride, stride) != 0) << (2 * x))
    }
}

macro_rules! machine_word {
    ($type:ty) => {
        impl Mask for $type {}

        impl Word for $type {
            const EMPTY: Self = 0;

            #[inline(always)]
            fn bit(index: usize) -> Self {
                1 << index
            }

            #[inline(always)]
            fn limb(self, index: usize) -> u64 {
                (self >> (64 * index)) as u64
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    };
}

machine_word!(u64);
machine_word!(u128);

/// A number of `N` limbs, the least first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::solve) struct Wide<const N: usize>([u64; N]);

impl<const N: usize> Wide<N> {
    /// A few limbs cost less than a call. Many cost more, and inlining them is slow to compile.
    #[inline]
    pub fn from_limbs(limb: impl Fn(usize) -> u64) -> Self {
        if N <= 5 { Self(array::from_fn(limb)) } else { Self::from_many_limbs(limb) }
    }

    #[inline(never)]
    fn from_many_limbs(limb: impl Fn(usize) -> u64) -> Self {
        Self(array::from_fn(limb))
    }
}

impl<const N: usize> Mask for Wide<N> {}

impl<const N: usize> Word for Wide<N> {
    const EMPTY: Self = Self([0; N]);

    #[inline(never)]
    fn bit(index: usize) -> Self {
        let mut word = Self::EMPTY;
        word.0[index / 64] = 1 << (index % 64);
        word
    }

    fn limb(self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline(never)]
    fn first(self) -> usize {
        let limb = self.0.iter().position(|&limb| limb != 0).unwrap_or(0);
        64 * limb + self.0[limb].first()
    }

    #[inline(never)]
    fn count(self) -> usize {
        self.0.iter().map(|limb| limb.count()).sum()
    }

    #[inline(never)]
    fn plus(self, other: Self) -> Self {
        let mut carry = false;
        Self(array::from_fn(|limb| {
            let sum;
            (sum, carry) = self.0[limb].carrying_add(other.0[limb], carry);
            sum
        }))
    }

    #[inline]
    fn any(self) -> bool {
        self.0.iter().any(|&limb| limb != 0)
    }
}

macro_rules! limb_by_limb {
    ($operator:ident, $method:ident) => {
        impl<const N: usize> $operator for Wide<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_limbs(|limb| self.0[limb].$method(other.0[limb]))
            }
        }
    };
}

limb_by_limb!(BitAnd, bitand);
limb_by_limb!(BitOr, bitor);
limb_by_limb!(BitXor, bitxor);

impl<const N: usize> Not for Wide<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_limbs(|limb| !self.0[limb])
    }
}

impl<const N: usize> Shl<usize> for Wide<N> {
    type Output = Self;

    #[inline]
    fn shl(self, places: usize) -> Self {
        let below = |limb: usize| if limb == 0 { 0 } else { self.0[limb - 1] };
        Self::from_limbs(|limb| self.0[limb] << places | below(limb) >> (64 - places))
    }
}

impl<const N: usize> Shr<usize> for Wide<N> {
    type Output = Self;

    #[inline]
    fn shr(self, places: usize) -> Self {
        let above = |limb: usize| if limb + 1 == N { 0 } else { self.0[limb + 1] };
        Self::from_limbs(|limb| self.0[limb] >> places | above(limb) << (64 - places))
    }
}
