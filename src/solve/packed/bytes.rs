//! Words in which a column takes one or two whole bytes.

use super::Word;

/// One byte for each column, or for the border on the right of each column.
pub(in crate::solve) type Lanes = u64;

/// A word of eight columns. A *band* is eight rows of it, with a byte for each column.
pub(in crate::solve) trait Bytes: Word {
    const STRIDE: usize;
    const FLOORS: Self;
    const BANDS: usize = Self::STRIDE / 8;

    fn band(self, index: usize) -> Lanes;

    fn of_band(cells: Lanes, index: usize) -> Self;

    /// The left cells of the moves that have the same effect before and after the one at `cell`, if
    /// nothing matches. A drag lowers what lay on its piece, and lands on whatever the other column has.
    #[inline(always)]
    fn undisturbed_by(cell: usize, filled: Self) -> Self {
        let and_left = |cells: Self| cells | cells >> Self::STRIDE;
        let both = |cells: Self| cells | cells << Self::STRIDE;
        let (pair, floor) = (both(Self::bit(cell)), cell - cell % Self::STRIDE);
        let column = !(!Self::EMPTY << Self::STRIDE) << floor;
        let beneath = !(!Self::EMPTY << cell) & column;
        let drags = filled ^ filled >> Self::STRIDE;
        if drags.has(cell) {
            let lowered = column & !beneath;
            let lowered = if filled.has(cell) { lowered } else { lowered << Self::STRIDE };
            drags & !and_left(both(column)) | !drags & !and_left(lowered)
        } else {
            drags & !and_left((both(beneath) | pair) & filled) | !drags & !and_left(pair)
        }
    }
}

/// How many cells of a band lie in each column: a SWAR population count of each byte.
#[inline(always)]
pub(in crate::solve) fn column_counts(band: Lanes) -> Lanes {
    let twos = band - (band >> 1 & (0x55 * u64::FLOORS));
    let fours = (twos & (0x33 * u64::FLOORS)) + (twos >> 2 & (0x33 * u64::FLOORS));
    (fours + (fours >> 4)) & (0x0f * u64::FLOORS)
}

impl Bytes for u64 {
    const STRIDE: usize = 8;
    const FLOORS: Self = Self::MAX / 0xff;

    #[inline(always)]
    fn band(self, _: usize) -> Lanes {
        self
    }

    #[inline(always)]
    fn of_band(cells: Lanes, _: usize) -> Self {
        cells
    }
}

const EVERY_OTHER_BYTE: u64 = 0x00ff_00ff_00ff_00ff;
const EVERY_OTHER_PAIR: u64 = 0x0000_ffff_0000_ffff;

impl Bytes for u128 {
    const STRIDE: usize = 16;
    const FLOORS: Self = Self::MAX / 0xffff;

    #[inline(always)]
    fn band(self, index: usize) -> Lanes {
        let four_lanes = |half: u64| {
            let bytes = half >> (8 * index) & EVERY_OTHER_BYTE;
            let pairs = (bytes | bytes >> 8) & EVERY_OTHER_PAIR;
            (pairs | pairs >> 16) & 0xffff_ffff
        };
        four_lanes(self.limb(0)) | four_lanes(self.limb(1)) << 32
    }

    #[inline(always)]
    fn of_band(cells: Lanes, index: usize) -> Self {
        let four_columns = |half: u64| {
            let pairs = (half | half << 16) & EVERY_OTHER_PAIR;
            Self::from(((pairs | pairs << 8) & EVERY_OTHER_BYTE) << (8 * index))
        };
        four_columns(cells & 0xffff_ffff) | four_columns(cells >> 32) << 64
    }
}
