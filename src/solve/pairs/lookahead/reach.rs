//! The placements that a pair can reach, in a direct-mapped cache keyed by the tall columns.

use super::placements::Placements;
use crate::solve::packed::{Batch, Vector, Word};
use crate::solve::pairs::well::{Stacks, Well};

/// For one level.
pub(super) struct ReachCache([(u32, Placements); 256]);

impl Default for ReachCache {
    fn default() -> Self {
        Self([(u32::MAX, Placements(0)); 256])
    }
}

impl ReachCache {
    /// None if the game is lost.
    #[inline(always)]
    pub fn get(&mut self, well: &Well<Vector>, filled: Vector) -> Placements {
        // All that the rules ask of a column is whether it is one short of full, full, or overfull.
        let low = filled.sum(well.field.bottom);
        let (full, off_by_one) = ((low | filled) & well.brim, (low << 1 | filled) & well.brim);
        let tops = (full.occupied() | off_by_one.occupied() << 1) as u16;
        let slot = &mut self.0[usize::from(tops.wrapping_mul(0x9e37) >> 8)];
        if slot.0 != u32::from(tops) {
            let is_dead = (filled & well.death_cell).any();
            let sides = if is_dead { [0; 4] } else { well.reachable(Stacks(filled)) };
            *slot = (tops.into(), Placements::of(sides));
        }
        slot.1
    }
}
