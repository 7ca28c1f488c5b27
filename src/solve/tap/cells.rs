//! Sets of cells with 16 or 32 bits for each column. Bit 0 of a column is the floor.

use crate::board::Pos;
use crate::solve::packed::{Widest, Word};
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A set of the cells of a square.
pub(super) trait Cells:
    Copy
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The columns, and the rows.
    const SIDE: usize;
    const EMPTY: Self;
    /// Has a bit for every two cells.
    type Word: Word;

    /// The same rows of every column.
    fn rows(bits: u32) -> Self;
    /// The columns on the left of `x`, which is at most [`Self::SIDE`].
    fn before(x: usize) -> Self;
    /// Moved up by a row. Like the other moves, it drops what leaves the square.
    fn up(self) -> Self;
    fn down(self, rows: u32) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;
    /// The cells under the lowest one of each column, and all of an empty column.
    fn under_lowest(self) -> Self;
    fn column(&self, x: usize) -> u32;
    /// A bit for each column that has a cell.
    fn columns(self) -> u32;
    fn count(self) -> u32;
    fn any(self) -> bool;
    /// Mixes every cell into `seed`.
    fn hash(self, seed: u64) -> u64;

    /// Runs `work`, and what is inlined into it, with the instructions that this type needs.
    #[inline(always)]
    fn with_target_features<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn only(Pos { x, y }: Pos) -> Self {
        Self::before(x + 1) & !Self::before(x) & Self::rows(1 << y)
    }

    /// The lowest cell of the leftmost column. The set is not empty.
    #[inline(always)]
    fn first(self) -> Pos {
        let x = self.columns().trailing_zeros() as usize;
        Pos::new(x, self.column(x).trailing_zeros() as usize)
    }

    /// With all cells beneath its own.
    #[inline(always)]
    fn and_beneath(mut self) -> Self {
        for doubling in 0..Self::SIDE.ilog2() {
            self = self | self.down(1 << doubling);
        }
        self
    }
}

#[inline(always)]
pub(super) fn hash_words(words: &[u64], seed: u64) -> u64 {
    words.as_chunks().0.iter().fold(seed, |hash, &[one, other]| {
        let (one, other) = (one ^ hash ^ 0x9e37_79b9_7f4a_7c15, other ^ 0xd1b5_4a32_d192_ed03);
        let product = u128::from(one) * u128::from(other);
        product as u64 ^ (product >> 64) as u64
    })
}

/// [`Cells`] for any processor: 16 × 16 in 4 words, or 32 × 32 in 16.
#[derive(Clone, Copy)]
pub(super) struct Portable<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Portable<WORDS> {
    const PER_WORD: usize = 64 / Self::SIDE;
    const COLUMN: u64 = (1 << Self::SIDE) - 1;
    const FLOORS: u64 = u64::MAX / Self::COLUMN;
    const TOPS: u64 = Self::FLOORS << (Self::SIDE - 1);

    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        for (index, slot) in words.iter_mut().enumerate() {
            *slot = word(index);
        }
        Self(words)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<const WORDS: usize> $name for Portable<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|index| self.0[index].$method(other.0[index]))
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl<const WORDS: usize> Not for Portable<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|index| !self.0[index])
    }
}

impl<const WORDS: usize> Cells for Portable<WORDS> {
    const SIDE: usize = (64 * WORDS).isqrt();
    const EMPTY: Self = Self([0; WORDS]);
    type Word = Widest;

    #[inline(always)]
    fn rows(bits: u32) -> Self {
        Self([(u64::from(bits) & Self::COLUMN) * Self::FLOORS; WORDS])
    }

    #[inline(always)]
    fn before(x: usize) -> Self {
        let bits = |index: usize| (x * Self::SIDE).saturating_sub(64 * index) as u32;
        Self::from_fn(|index| !u64::MAX.unbounded_shl(bits(index)))
    }

    #[inline(always)]
    fn up(self) -> Self {
        Self::from_fn(|index| self.0[index] << 1 & !Self::FLOORS)
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        Self::from_fn(|index| self.0[index] >> rows & ((Self::COLUMN >> rows) * Self::FLOORS))
    }

    #[inline(always)]
    fn left(self) -> Self {
        let next = |index: usize| self.0.get(index + 1).copied().unwrap_or(0);
        Self::from_fn(|index| self.0[index] >> Self::SIDE | next(index) << (64 - Self::SIDE))
    }

    #[inline(always)]
    fn right(self) -> Self {
        let previous = |index: usize| if index == 0 { 0 } else { self.0[index - 1] };
        Self::from_fn(|index| self.0[index] << Self::SIDE | previous(index) >> (64 - Self::SIDE))
    }

    #[inline(always)]
    fn under_lowest(self) -> Self {
        // With its top bit set, a column never borrows from the next.
        Self::from_fn(|index| ((self.0[index] | Self::TOPS) - Self::FLOORS) ^ Self::TOPS) & !self
    }

    #[inline(always)]
    fn column(&self, x: usize) -> u32 {
        (self.0[x / Self::PER_WORD] >> (x % Self::PER_WORD * Self::SIDE) & Self::COLUMN) as u32
    }

    #[inline(always)]
    fn columns(self) -> u32 {
        (0..Self::SIDE).fold(0, |bits, x| bits | u32::from(self.column(x) != 0) << x)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    fn hash(self, seed: u64) -> u64 {
        hash_words(&self.0, seed)
    }
}
