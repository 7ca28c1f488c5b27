//! A set of placements on up to eight columns, in one small number.

use crate::solve::packed::{Columns, Vector};

/// Bit `2x` is `Up` with the axis in column `x`, and the next is `Down`. `Right` and `Left` follow
/// 16 bits on.
#[derive(Clone, Copy, Default)]
pub(super) struct Placements(pub u32);

impl Placements {
    pub const ALL: Self = Self(u32::MAX);

    /// From the columns of the axis for each side.
    #[inline(always)]
    pub fn of(sides: [Columns; 4]) -> Self {
        Self::of_nth(sides, 0)
    }

    /// The same for one board of a batch.
    #[inline(always)]
    pub fn of_nth([up, right, down, left]: [Columns; 4], nth: usize) -> Self {
        let own = |columns: Columns| u32::from((columns >> (16 * nth)) as u16);
        Self(own(up | down << 1) | own(right | left << 1) << 16)
    }

    /// The different ones that put each piece of a pair into one of its own columns.
    #[inline(always)]
    pub fn within([axis, child]: [Columns; 2], is_double: bool) -> Self {
        let turned = if is_double { 0 } else { axis };
        Self::of([axis & child, axis & child >> 2, turned & child, turned & child << 2])
    }
}

/// For the bit of a placement, what the first free cells are multiplied by to give the cell of the
/// axis and that of the second piece: 1 in its column, or 2 if it lies on the other piece.
pub(super) static LANDINGS: [[Vector; 2]; 32] = {
    const fn landing(axis: u128, child: u128) -> [Vector; 2] {
        [Vector::from_bits(axis), Vector::from_bits(child)]
    }
    let (mut landings, mut x) = ([landing(0, 0); 32], 0);
    while x < Vector::WIDTH {
        let low = 1 << (Vector::STRIDE * x);
        landings[2 * x] = landing(low, 2 * low);
        landings[2 * x + 1] = landing(2 * low, low);
        landings[2 * x + 16] = landing(low, low << Vector::STRIDE);
        landings[2 * x + 17] = landing(low, low >> Vector::STRIDE);
        x += 1;
    }
    landings
};

/// A placement on one of up to 2,048 boards.
#[derive(Clone, Copy, Default)]
pub(super) struct Drop(u16);

impl Drop {
    #[inline(always)]
    pub fn board(self) -> usize {
        usize::from(self.0 / 32)
    }

    #[inline(always)]
    pub fn landing(self) -> [Vector; 2] {
        LANDINGS[usize::from(self.0 % 32)]
    }
}

/// For each byte, the indices of its set bits.
static PLACES: [[u16; 8]; 256] = {
    let (mut places, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut bits, mut nth) = (byte, 0);
        while bits != 0 {
            places[byte][nth] = bits.trailing_zeros() as u16;
            (bits, nth) = (bits & (bits - 1), nth + 1);
        }
        byte += 1;
    }
    places
};

/// Expands each board's bit set of placements into a list, in `room`. A table gives eight entries for
/// each byte, so the trip count is fixed; a loop over set bits would mispredict its exit.
#[inline(always)]
pub(super) fn list(
    sets: impl ExactSizeIterator<Item = (u16, Placements)>,
    room: &mut Vec<Drop>,
) -> &[Drop] {
    if room.len() < 32 * sets.len() {
        room.resize(32 * sets.len(), Drop(0));
    }
    let (drops, mut len) = (&mut room[..], 0);
    for (board, set) in sets {
        let drops = &mut drops[len..len + 32];
        let mut own = 0;
        for (byte, first) in set.0.to_le_bytes().into_iter().zip([0, 8, 16, 24]) {
            let eight = PLACES[usize::from(byte)].map(|place| Drop(32 * board + first + place));
            drops[own..own + 8].copy_from_slice(&eight);
            own += byte.count_ones() as usize;
        }
        len += own;
    }
    &drops[..len]
}
