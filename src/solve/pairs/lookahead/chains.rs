//! Runs the chains of many boards in lockstep, one link of all of them at a time.
//!
//! No branch depends on a single board. Finished chains are dropped by stream compaction: each index is
//! written to the output, whose length then grows by 0 or 1.

use super::Probe;
use super::boards::{Boards, CAPACITY, Plane};
use super::frontier::Frontier;
use crate::solve::packed::{Batch, PuyoPlanes, Vector, Word};

/// With this surplus of pieces, the count after each link prunes too few chains to pay for itself.
const PLENTY: usize = 12;

pub(super) struct Chains {
    pub boards: Box<Boards>,
    matched: Box<Plane>,
    /// The slots of the chains that go on.
    kept: Box<[u16; CAPACITY]>,
}

impl Default for Chains {
    fn default() -> Self {
        Self { boards: Boards::new(), matched: Box::new(Plane::EMPTY), kept: Box::new([0; _]) }
    }
}

impl Chains {
    /// Whether the chain of one of the first `len` boards may win. If not, the boards that come to
    /// rest with enough pieces for one of the `later` pairs are added to `resting`.
    #[inline(always)]
    pub fn may_win<B: Batch>(
        &mut self,
        probe: &Probe<'_>,
        mut len: usize,
        later: usize,
        resting: &mut Frontier,
    ) -> bool {
        let Probe { level, goal_bound, start, pairs, .. } = *probe;
        let visible = B::splat(level.well.field.visible);
        let for_later = match later {
            0 => usize::MAX,
            _ => goal_bound.pieces_after(0).saturating_sub(2 * later),
        };
        let has_plenty =
            start.coloured().count() + 2 * pairs.len() >= goal_bound.pieces_after(0) + PLENTY;
        let mut links = 0;
        while len > 0 {
            self.find_matches(len, visible);
            if self.has_winner(len, probe, links) {
                return true;
            }
            if later > 0 {
                self.set_aside(len, for_later, resting);
            }
            links += 1;
            len = match goal_bound.pieces_after(links).min(for_later) {
                least if least > 0 && !has_plenty => self.keep_going::<B>(len, Some(least as u16)),
                _ => self.keep_going::<B>(len, None),
            };
            self.pop(len, visible, probe);
        }
        false
    }

    #[inline(always)]
    fn find_matches<B: Batch>(&mut self, len: usize, visible: B) {
        let (boards, matched, mut at) = (&*self.boards, &mut *self.matched, 0);
        while at < len {
            matched.set(at, boards.get(at).matched(visible));
            at += B::BOARDS;
        }
    }

    /// Keeps the chains that have a match and at least `least` coloured pieces outside it. Returns
    /// their number.
    #[inline(always)]
    fn keep_going<B: Batch>(&mut self, len: usize, least: Option<u16>) -> usize {
        let (boards, kept, mut count, mut at) = (&*self.boards, &mut *self.kept, 0, 0);
        let plane = &*self.matched;
        while at < len {
            let mut matched: B = plane.get(at);
            if let Some(least) = least {
                matched = matched & (boards.get::<B>(at).coloured() & !matched).holding(least);
            }
            let columns = matched.occupied();
            for nth in 0..B::BOARDS {
                kept[count % CAPACITY] = (at + nth) as u16;
                count += usize::from((columns >> (16 * nth)) as u16 != 0);
            }
            at += B::BOARDS;
        }
        // Drop the padding lane of the last batch, if it was kept.
        count - usize::from(count > 0 && usize::from(kept[count - 1]) == len)
    }

    /// Whether a board meets the relaxed goal after `links` links, or with the next link.
    #[inline(always)]
    fn has_winner(&self, len: usize, probe: &Probe<'_>, links: usize) -> bool {
        let (Probe { level, goal_bound, .. }, mut has_won) = (probe, false);
        match goal_bound.must_clear {
            Some(target) if links >= goal_bound.links => {
                for at in 0..len {
                    has_won |= !level.has_any(self.boards.get(at), target);
                }
            }
            None if links + 1 >= goal_bound.links => {
                for at in 0..len {
                    has_won |= self.matched.get::<Vector>(at).count() >= goal_bound.at_once.max(1);
                }
            }
            _ => {}
        }
        has_won
    }

    /// Copies the boards on which nothing matches, if they have `least` coloured pieces.
    #[inline(always)]
    fn set_aside(&self, len: usize, least: usize, resting: &mut Frontier) {
        for at in 0..len {
            let board: PuyoPlanes<Vector> = self.boards.get(at);
            if self.matched.get::<Vector>(at).is_empty() & (board.coloured().count() >= least) {
                resting.push(board);
            }
        }
    }

    /// Pops what is matched in the `len` chains that were kept, and moves them to the first slots.
    #[inline(always)]
    fn pop<B: Batch>(&mut self, len: usize, visible: B, &Probe { garbage_kind, .. }: &Probe<'_>) {
        let (boards, matched, kept, mut at) = (&mut *self.boards, &*self.matched, &*self.kept, 0);
        while at < len {
            let slots = [kept[at % CAPACITY].into(), kept[(at + B::BOARDS - 1) % CAPACITY].into()];
            boards.set(at, boards.join(slots).popped(matched.join(slots), visible, garbage_kind));
            at += B::BOARDS;
        }
    }
}
