//! The [islands bound](islands) of one colour, now and after one more piece lands in each column,
//! memoised by the colour's count in each column.

use super::goal_bound::GROUP;
use crate::solve::packed::Vector;
use crate::solve::pairs::islands;

const SLOT_BITS: u32 = 12;

/// Upper bounds on what one colour can do with some pieces to come.
#[derive(Clone, Copy, Default)]
pub(super) struct ColumnBound {
    pub groups: u8,
    pub can_clear: bool,
    /// The columns in which one of those pieces leaves `groups` as it is.
    pub keeps_groups: u16,
    /// The same for `can_clear`.
    pub keeps_clear: u16,
}

impl ColumnBound {
    /// From the pieces in each column, a byte for each.
    #[cold]
    fn new(counts: u64, spare: usize) -> Self {
        let potential = |counts: u64, spare| {
            islands::of_columns(counts.to_le_bytes().into_iter().map(usize::from), spare, GROUP)
        };
        let now = potential(counts, spare);
        let mut bounds =
            Self { groups: now.groups as u8, can_clear: now.can_clear, ..Self::default() };
        if spare == 0 {
            return bounds;
        }
        for x in 0..Vector::WIDTH {
            let then = potential(counts + (1 << (8 * x)), spare - 1);
            bounds.keeps_groups |= u16::from(then.groups >= now.groups) << (2 * x);
            bounds.keeps_clear |= u16::from(then.can_clear) << (2 * x);
        }
        bounds
    }
}

/// A direct-mapped cache. Its entries hold for any level.
pub(super) struct ColumnBoundCache(Box<[(u64, ColumnBound); 1 << SLOT_BITS]>);

impl Default for ColumnBoundCache {
    fn default() -> Self {
        Self(Box::new([(u64::MAX, ColumnBound::default()); _]))
    }
}

impl ColumnBoundCache {
    /// For the pieces in each column and up to 15 `spare` ones.
    #[inline(always)]
    pub fn get(&mut self, counts: u64, spare: usize) -> ColumnBound {
        // A column holds fewer than 16, which leaves the high nibble of its byte for `spare`.
        let key = counts | (spare as u64) << 4;
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS);
        let slot = &mut self.0[hash as usize];
        if slot.0 != key {
            *slot = (key, ColumnBound::new(counts, spare));
        }
        slot.1
    }
}
