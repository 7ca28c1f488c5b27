//! One bit for each cell of 8 columns by 16 rows, and the portable way to work on it. As a number,
//! this is a [packed](crate::solve::packed) board with a stride of 16.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub(super) const COLUMNS: usize = 8;
pub(super) const ROWS: usize = 16;
/// The bottom row.
pub(super) const FLOOR: u128 = u128::MAX / 0xffff;
const CEILING: u128 = FLOOR << (ROWS - 1);

/// A set of cells. What a shift moves over an edge is lost.
pub(super) trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    fn load(bits: u128) -> Self;
    fn bits(self) -> u128;
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;
    fn is_empty(self) -> bool;
    /// Bit `x` says whether column `x` has a cell.
    fn columns(self) -> u8;
    /// In each column, all cells under the lowest one; the whole column if it has none.
    fn under_lowest(self) -> Self;
    /// In each column, the highest cell and all under it.
    fn up_to_highest(self) -> Self;

    /// The cells that share a side with one of these.
    #[inline(always)]
    fn beside(self) -> Self {
        self.up() | self.down() | self.left() | self.right()
    }
}

/// Work that is written once for both kinds of plane.
pub(super) trait Kernel {
    type Output;

    /// This and all that it does to planes is inlined, and so takes on the caller's instruction set.
    fn run<P: Plane>(self) -> Self::Output;
}

impl Plane for u128 {
    #[inline(always)]
    fn load(bits: u128) -> Self {
        bits
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        self
    }

    #[inline(always)]
    fn up(self) -> Self {
        (self & !CEILING) << 1
    }

    #[inline(always)]
    fn down(self) -> Self {
        (self & !FLOOR) >> 1
    }

    #[inline(always)]
    fn left(self) -> Self {
        self >> ROWS
    }

    #[inline(always)]
    fn right(self) -> Self {
        self << ROWS
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn columns(self) -> u8 {
        // Any cell carries into its column's top bit; the product gathers four of those.
        let tops = (((self & !CEILING) + !CEILING) | self) & CEILING;
        let gather = |half: u64| ((half >> 15).wrapping_mul(0x0001_0002_0004_0008) >> 48) as u8;
        gather(tops as u64) | gather((tops >> 64) as u64) << 4
    }

    #[inline(always)]
    fn under_lowest(self) -> Self {
        // Each column less one, with its top bit set so that it borrows from no other.
        let less_one = ((self | CEILING) - FLOOR) ^ (!self & CEILING);
        less_one & !self
    }

    #[inline(always)]
    fn up_to_highest(self) -> Self {
        let spread = |cells: u128, rows: u32| cells | (cells >> rows) & (FLOOR * (0xffff >> rows));
        spread(spread(spread(spread(self, 1), 2), 4), 8)
    }
}

/// Four sets of cells, one for each side, counted cell by cell.
#[derive(Clone, Copy)]
pub(super) struct Sides<P> {
    pub up: P,
    pub down: P,
    pub left: P,
    pub right: P,
}

impl<P: Plane> Sides<P> {
    /// For each side, the cells that have one of `cells` there.
    #[inline(always)]
    pub fn facing(cells: P) -> Self {
        Self { up: cells.down(), down: cells.up(), left: cells.right(), right: cells.left() }
    }

    #[inline(always)]
    pub fn one_or_more(self) -> P {
        self.up | self.down | self.left | self.right
    }

    #[inline(always)]
    pub fn two_or_more(self) -> P {
        let Self { up, down, left, right } = self;
        (up & down) | (left & right) | ((up | down) & (left | right))
    }

    #[inline(always)]
    pub fn three_or_more(self) -> P {
        let Self { up, down, left, right } = self;
        (up & down & (left | right)) | (left & right & (up | down))
    }
}
