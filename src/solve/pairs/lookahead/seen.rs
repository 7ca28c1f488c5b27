//! A transposition cache of the boards that recent sweeps have met, none of which leads to a win.
//!
//! Boards enter it before they are played, so it is emptied after each "may win".

use crate::solve::packed::{PuyoPlanes, Vector, Word};

const SLOT_BITS: u32 = 12;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot {
    board: PuyoPlanes<Vector>,
    epoch: u64,
}

/// Direct-mapped, for one number of pairs left.
pub(super) struct Seen {
    slots: Vec<Slot>,
    /// Only the slots of this epoch count, so the cache is emptied in constant time.
    epoch: u64,
}

impl Default for Seen {
    fn default() -> Self {
        let empty = Slot { board: PuyoPlanes::full_of(0), epoch: 0 };
        Self { slots: vec![empty; 1 << SLOT_BITS], epoch: 1 }
    }
}

impl Seen {
    pub fn forget(&mut self) {
        self.epoch += 1;
    }

    /// Adds a board, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, board: PuyoPlanes<Vector>) -> bool {
        let PuyoPlanes([ones, twos, fours]) = board;
        let fold = |plane: Vector| plane.limb(0) ^ plane.limb(1).rotate_left(8);
        let hash = fold(ones).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ fold(twos).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
            ^ fold(fours).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let slot = &mut self.slots[(hash >> (u64::BITS - SLOT_BITS)) as usize];
        let is_new = (!slot.board.like(board)).any() | (slot.epoch != self.epoch);
        *slot = Slot { board, epoch: self.epoch };
        is_new
    }
}
