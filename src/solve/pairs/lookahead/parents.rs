//! The boards that are about to get a pair, and the placements that are worth playing on each.

use super::Probe;
use super::boards::{Boards, CAPACITY, batch_of};
use super::column_bound::ColumnBoundCache;
use super::column_filter::ColumnFilter;
use super::frontier::{Frontier, Pair};
use super::goal_bound::GROUP;
use super::placements::Placements;
use super::reach::ReachCache;
use super::seen::Seen;
use crate::solve::packed::{Batch, Vector};
use crate::solve::pairs::triggers::Triggers;
use crate::solve::pairs::well::Well;

/// The parents of one batch. Each has at most 32 children, which must fit into a frontier.
const AT_ONCE: usize = CAPACITY / 32;

#[derive(Clone, Copy, Default)]
pub(super) struct Parent {
    /// Its place in the frontier.
    pub slot: u16,
    open: Placements,
    /// A superset of the placements that pop something.
    triggers: Placements,
    /// The placements that the pair after its own may take.
    pub later: Placements,
}

impl Parent {
    /// The placements to play that pop nothing.
    #[inline(always)]
    pub fn quiet(&self) -> Placements {
        Placements(self.open.0 & !self.triggers.0)
    }

    /// The placements to play that may pop something.
    #[inline(always)]
    pub fn popping(&self) -> Placements {
        Placements(self.open.0 & self.triggers.0)
    }
}

#[derive(Default)]
pub(super) struct Parents(pub Vec<Parent>);

impl Parents {
    /// Takes the next boards of a frontier, and finds the placements that may pop something. The
    /// last pair keeps only those, since it cannot win without a pop.
    #[inline(always)]
    pub fn take<B: Batch>(
        &mut self,
        frontier: &mut Frontier,
        pair: Pair,
        is_last: bool,
        visible: Vector,
    ) {
        let (mut at, len) = (frontier.done, frontier.open.len());
        let end = if is_last { len } else { len.min(at + AT_ONCE) };
        frontier.done = end;
        let (visible, bottom) = (B::splat(visible), B::splat(Vector::rows(1)));
        let [axis, child] = pair.sources::<B>();
        let different = Placements::within([0x5555; 2], pair.is_double()).0;
        let quiet = if is_last { 0 } else { different };
        self.0.resize(end - at, Parent::default());
        let (boards, open, parents, mut kept) =
            (&*frontier.boards, &frontier.open[..end], &mut self.0[..], 0);
        while at < end {
            let board = boards.get::<B>(at);
            // Adding one to a lane carries through its stack, and leaves the first free cell.
            let low = board.filled().sum(bottom);
            let triggers = Triggers {
                colours: [board.like(axis) & visible, board.like(child) & visible],
                free: [low & visible, low << 1 & visible],
                is_double: pair.is_double(),
                least: GROUP,
                stride: Vector::STRIDE,
            };
            let sides = triggers.placements(
                #[inline(always)]
                |cells| cells.occupied(),
            );
            for nth in 0..B::BOARDS {
                if let Some(open) = open.get(at + nth) {
                    let (slot, triggers) = ((at + nth) as u16, Placements::of_nth(sides, nth));
                    let open = Placements(open.0 & (triggers.0 & different | quiet));
                    parents[kept] = Parent { slot, open, triggers, later: Placements::ALL };
                    kept += usize::from(open.0 != 0);
                }
            }
            at += B::BOARDS;
        }
        self.0.truncate(kept);
    }

    #[inline(always)]
    pub fn keep_reachable(&mut self, boards: &Boards, well: &Well<Vector>, reach: &mut ReachCache) {
        for parent in &mut self.0 {
            parent.open.0 &= reach.get(well, boards.get::<Vector>(parent.slot.into()).filled()).0;
        }
    }

    #[inline(always)]
    pub fn keep_new(&mut self, boards: &Boards, seen: &mut Seen) {
        // Branchless, so that the cache misses of successive look-ups overlap.
        for parent in &mut self.0 {
            parent.open.0 *= u32::from(seen.insert(boards.get(parent.slot.into())));
        }
        self.0.retain(|parent| parent.open.0 != 0);
    }

    /// `pairs` are those that are left.
    #[inline(always)]
    pub fn keep_useful_columns<B: Batch>(
        &mut self,
        boards: &Boards,
        probe: &Probe<'_>,
        pairs: &[Pair],
        column_bounds: &mut ColumnBoundCache,
    ) {
        let bound = ColumnFilter::new(probe, pairs);
        for batch in self.0.chunks_mut(B::BOARDS) {
            let [one, other] = batch_of::<B, _>(batch, 0);
            let boards = boards.join::<B>([one.slot.into(), other.slot.into()]);
            for (parent, [now, later]) in
                batch.iter_mut().zip(bound.placements(boards, column_bounds))
            {
                (parent.open.0, parent.later) = (parent.open.0 & now.0, later);
            }
        }
    }

    /// How many placements they have in all.
    #[inline(always)]
    pub fn placements(&self) -> usize {
        self.0.iter().map(|parent| parent.open.0.count_ones() as usize).sum()
    }
}
