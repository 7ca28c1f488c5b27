//! Takes many boards through one pair at a time, depth first.

use super::chains::Chains;
use super::column_bound::ColumnBoundCache;
use super::frontier::{Frontier, Pair};
use super::parents::Parents;
use super::placements::{self, Drop, Placements};
use super::reach::ReachCache;
use super::seen::Seen;
use super::{MOST_PAIRS, Probe};
use crate::solve::packed::{Batch, BatchJob};

/// So many chains run together. They fit into the L1 cache.
const CHAINS_AT_ONCE: usize = 384;

/// A filter on legal placements: the transposition cache, or the [column filter](super::column_filter).
#[derive(Clone, Copy)]
enum Test {
    Seen,
    Columns,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// The level and the end of the lines that `seen`, `reach` and `yields` are about.
    subject: (u64, usize),
    /// By the pairs that are left after the next.
    seen: [Seen; MOST_PAIRS],
    reach: ReachCache,
    /// By [`Test`].
    yields: [TestYield; 2],
    column_bounds: ColumnBoundCache,
    /// By the pairs that are left.
    frontiers: [Frontier; MOST_PAIRS + 1],
    parents: Parents,
    drops: Vec<Drop>,
    chains: Chains,
}

impl Scratch {
    /// Whether a line may win. `subject` is the level's serial and the number of the last turn;
    /// the caches are kept while it stays the same. `boards` counts the boards that are made.
    pub fn may_win(&mut self, probe: &Probe<'_>, subject: (u64, usize), boards: &mut u64) -> bool {
        if self.subject != subject {
            (self.subject, self.reach, self.yields) =
                (subject, ReachCache::default(), Default::default());
            self.seen.iter_mut().for_each(Seen::forget);
        }
        let may_win = Sweep { probe, scratch: self, boards }.run_widest();
        if may_win {
            // Boards enter the cache before they are refuted, so some of them may lead to this win.
            self.seen.iter_mut().for_each(Seen::forget);
        }
        may_win
    }
}

struct Sweep<'a> {
    probe: &'a Probe<'a>,
    scratch: &'a mut Scratch,
    boards: &'a mut u64,
}

impl BatchJob for Sweep<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<B: Batch>(mut self) -> bool {
        let Probe { level, start, pairs, .. } = *self.probe;
        let mut left = pairs.len();
        self.scratch.frontiers[left].clear();
        self.scratch.frontiers[left].push(start);
        while left <= pairs.len() {
            let Scratch { frontiers, parents, reach, .. } = self.scratch;
            if frontiers[left].done == frontiers[left].open.len() {
                left += 1;
                continue;
            }
            let pairs = &pairs[pairs.len() - left..];
            parents.take::<B>(&mut frontiers[left], pairs[0], left == 1, level.well.field.visible);
            parents.keep_reachable(&frontiers[left].boards, &level.well, reach);
            frontiers[left - 1].clear();
            self.narrow::<B>(pairs);
            if left > 1 {
                self.play_quiet::<B>(pairs[0], left);
            }
            if self.play_popping::<B>(pairs[0], left) {
                return true;
            }
            left -= 1;
        }
        false
    }
}

impl Sweep<'_> {
    /// Applies each [`Test`]. Before the last pair, one is skipped while its yield is too low.
    #[inline(always)]
    fn narrow<B: Batch>(&mut self, pairs: &[Pair]) {
        let Scratch { frontiers, parents, yields, seen, column_bounds, .. } = self.scratch;
        let (left, boards) = (pairs.len(), &*frontiers[pairs.len()].boards);
        for test in [Test::Seen, Test::Columns] {
            let (test_yield, tested) = (&mut yields[test as usize], parents.0.len());
            if left > 1 || test_yield.is_due(tested) {
                let before = parents.placements();
                match test {
                    Test::Seen => parents.keep_new(boards, &mut seen[left - 1]),
                    Test::Columns => {
                        parents.keep_useful_columns::<B>(boards, self.probe, pairs, column_bounds)
                    }
                }
                if left == 1 {
                    test_yield.record(tested, before - parents.placements());
                }
            }
        }
    }

    /// Plays the placements that pop nothing.
    #[inline(always)]
    fn play_quiet<B: Batch>(&mut self, pair: Pair, left: usize) {
        let Scratch { frontiers, parents, drops, .. } = self.scratch;
        let (below, own) = frontiers.split_at_mut(left);
        let (children, inside) = (&mut below[left - 1], self.probe.level.well.inside);
        let drops = placements::list(parents.0.iter().map(|it| (it.slot, it.quiet())), drops);
        own[0].place::<B>(pair, drops, inside, &mut children.boards);
        // Each parent writes 32 slots, and the next overwrites the surplus: a fixed trip count avoids a
        // mispredicted branch.
        children.open.resize(drops.len() + 32, Placements(0));
        let mut at = 0;
        for parent in &parents.0 {
            children.open[at..at + 32].fill(parent.later);
            at += parent.quiet().0.count_ones() as usize;
        }
        children.open.truncate(at);
        *self.boards += drops.len() as u64;
    }

    /// Plays the placements that may pop something, and says whether one of them may win.
    #[inline(always)]
    fn play_popping<B: Batch>(&mut self, pair: Pair, left: usize) -> bool {
        let Scratch { frontiers, parents, drops, chains, .. } = self.scratch;
        let (below, own) = frontiers.split_at_mut(left);
        let drops = placements::list(parents.0.iter().map(|it| (it.slot, it.popping())), drops);
        let share = drops.len().div_ceil(drops.len().div_ceil(CHAINS_AT_ONCE).max(1));
        for drops in drops.chunks(share.max(1)) {
            own[0].place::<B>(pair, drops, self.probe.level.well.inside, &mut chains.boards);
            *self.boards += drops.len() as u64;
            if chains.may_win::<B>(self.probe, drops.len(), left - 1, &mut below[left - 1]) {
                return true;
            }
        }
        false
    }
}

/// The boards over which a test's yield is sampled.
const TRIAL: usize = 2000;
/// The boards that then go untested, if it did not pay.
const REST: usize = 50 * TRIAL;

/// Switches a test off for a while when it prunes too little to pay for itself, as in some levels it
/// never prunes at all.
#[derive(Default)]
struct TestYield {
    tested: usize,
    saved: usize,
    resting_for: usize,
}

impl TestYield {
    /// Whether to test the next `boards`.
    #[inline(always)]
    fn is_due(&mut self, boards: usize) -> bool {
        let is_due = self.resting_for == 0;
        self.resting_for = self.resting_for.saturating_sub(boards);
        is_due
    }

    /// Testing a board takes about as long as one chain of the last pair.
    #[inline(always)]
    fn record(&mut self, boards: usize, chains_saved: usize) {
        (self.tested, self.saved) = (self.tested + boards, self.saved + chains_saved);
        if self.tested >= TRIAL {
            let resting_for = if self.saved < self.tested { REST } else { 0 };
            *self = Self { resting_for, ..Self::default() };
        }
    }
}
