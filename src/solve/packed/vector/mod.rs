//! A [`Word`] in one vector register: eight columns of 16 bits, each in a lane of its own.
//!
//! `sse2` and `neon` have the instructions, and `portable` is their safe twin.

/// Defines functions of registers, each from instructions that touch no memory.
#[allow(unused_macros, reason = "some processors have only the portable twin")]
macro_rules! instructions {
    ($($name:ident($($argument:ident),+) -> $output:ty = $body:expr;)+) => {$(
        #[inline(always)]
        pub fn $name($($argument: Register),+) -> $output {
            // SAFETY: the module says why the processor has these instructions.
            unsafe { $body }
        }
    )+};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(test)]
mod tests;

cfg_select! {
    target_arch = "x86_64" => {
        mod sse2;
        use sse2 as native;
        #[cfg(test)]
        mod portable;
    }
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon") => {
        mod neon;
        use neon as native;
        #[cfg(test)]
        mod portable;
    }
    _ => {
        mod portable;
        use portable as native;
    }
}

use super::{Columns, Mask, Word};
use crate::board::Size;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(in crate::solve) struct Vector(native::Register);

impl Vector {
    pub const STRIDE: usize = 16;
    pub const WIDTH: usize = 8;

    pub fn holds(size: Size) -> bool {
        size.width() <= Self::WIDTH && size.height() < Self::STRIDE
    }

    #[inline(always)]
    pub const fn from_bits(bits: u128) -> Self {
        Self(native::from_bits(bits))
    }

    #[inline(always)]
    pub fn bits(self) -> u128 {
        native::bits(self.0)
    }

    /// From the cells of each column.
    #[inline(always)]
    pub fn from_lanes(lanes: [u16; Self::WIDTH]) -> Self {
        Self::from_bits(
            lanes.iter().rfold(0, |bits, &lane| bits << Self::STRIDE | u128::from(lane)),
        )
    }

    /// The same rows in every column.
    #[inline(always)]
    pub const fn rows(rows: u16) -> Self {
        Self::from_bits(u128::MAX / 0xffff * rows as u128)
    }
}

/// The cells of one or more boards side by side, in one register. No shift crosses between them.
pub(in crate::solve) trait Batch: Mask {
    const BOARDS: usize;

    /// The same cells on every board.
    fn splat(cells: Vector) -> Self;

    /// The first [`Self::BOARDS`] of a slice.
    fn load(boards: &[Vector]) -> Self;

    fn store(self, boards: &mut [Vector]);

    /// The first [`Self::BOARDS`] of two.
    fn join(first: Vector, second: Vector) -> Self;

    /// The wrapping sum of each 16-bit lane.
    fn sum(self, other: Self) -> Self;

    /// The wrapping product of each 16-bit lane.
    fn product(self, other: Self) -> Self;

    /// The average of each 16-bit lane, rounded up.
    fn mean(self, other: Self) -> Self;

    /// The lanes that are not zero, as [`Columns`], in 16 bits for each board.
    fn occupied(self) -> Columns;

    /// For each board, the population count of each lane, in one byte each.
    fn counts(self) -> [u64; 2];

    /// A mask that is all ones for each board with at least `least` cells set, and else all zeros.
    fn holding(self, least: u16) -> Self;

    fn is_empty(self) -> bool;
}

/// Work that can be done with any [`Batch`]. All that it calls with one must be inlined into it,
/// so as to be compiled with the same target features.
pub(in crate::solve) trait BatchJob: Sized {
    type Output;

    fn run<B: Batch>(self) -> Self::Output;

    /// Runs it with the widest registers that this processor has.
    fn run_widest(self) -> Self::Output {
        cfg_select! {
            target_arch = "x86_64" => avx2::run(self).unwrap_or_else(Self::run::<Vector>),
            _ => self.run::<Vector>(),
        }
    }
}

/// Gives the operators of a [`Mask`] to a type that wraps the register of a module.
macro_rules! operators {
    ($type:ty, $module:ident) => {
        operators!(@bits $type, BitAnd, bitand, $module::and);
        operators!(@bits $type, BitOr, bitor, $module::or);
        operators!(@bits $type, BitXor, bitxor, $module::xor);
        operators!(@shift $type, Shl, shl, $module::up, $module::right);
        operators!(@shift $type, Shr, shr, $module::down, $module::left);

        impl Mask for $type {}

        impl Not for $type {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(Vector::from_bits(u128::MAX))
            }
        }
    };
    (@bits $type:ty, $name:ident, $method:ident, $function:path) => {
        impl $name for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($function(self.0, other.0))
            }
        }
    };
    (@shift $type:ty, $name:ident, $method:ident, $by_row:path, $by_column:path) => {
        impl $name<usize> for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, places: usize) -> Self {
                debug_assert!(places == 1 || places == Vector::STRIDE);
                Self(if places == 1 { $by_row(self.0) } else { $by_column(self.0) })
            }
        }
    };
}
#[cfg(target_arch = "x86_64")]
use operators;

operators!(Vector, native);

impl PartialEq for Vector {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl Eq for Vector {}

impl Hash for Vector {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

impl Word for Vector {
    const EMPTY: Self = Self::from_bits(0);
    const FIXED_STRIDE: Option<usize> = Some(Self::STRIDE);

    #[inline(always)]
    fn bit(index: usize) -> Self {
        Self::from_bits(u128::bit(index))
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
        self.sum(other)
    }

    #[inline(always)]
    fn columns(self, _: usize, _: usize) -> Columns {
        self.occupied()
    }
}

impl Batch for Vector {
    const BOARDS: usize = 1;

    #[inline(always)]
    fn splat(cells: Vector) -> Self {
        cells
    }

    #[inline(always)]
    fn load(boards: &[Vector]) -> Self {
        boards[0]
    }

    #[inline(always)]
    fn store(self, boards: &mut [Vector]) {
        boards[0] = self;
    }

    #[inline(always)]
    fn join(first: Vector, _: Vector) -> Self {
        first
    }

    #[inline(always)]
    fn sum(self, other: Self) -> Self {
        Self(native::sum(self.0, other.0))
    }

    #[inline(always)]
    fn product(self, other: Self) -> Self {
        Self(native::product(self.0, other.0))
    }

    #[inline(always)]
    fn mean(self, other: Self) -> Self {
        Self(native::mean(self.0, other.0))
    }

    #[inline(always)]
    fn occupied(self) -> Columns {
        native::occupied(self.0).into()
    }

    #[inline(always)]
    fn counts(self) -> [u64; 2] {
        [native::counts(self.0), 0]
    }

    #[inline(always)]
    fn holding(self, least: u16) -> Self {
        let total = native::counts(self.0).wrapping_mul(u64::MAX / 0xff) >> 56;
        Self::rows(u16::from(total >= least.into()).wrapping_neg())
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        native::is_empty(self.0)
    }
}
