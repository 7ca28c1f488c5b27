//! Shares one round of the search between threads, without changing its answer.

use super::dfs::{Branch, DfsResult, Purpose};
use super::worker::{START, Slot, Worker};
use super::{MoveResult, Search, Thread};
use crate::rules::Move;
use crate::solve::packed::MoveCode;
use crate::solve::pool::Order;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Enough openings that no thread is left with a long one at the end.
const ENOUGH_OPENINGS: usize = 300;
/// A search for one line makes do with fewer, as each opening costs it the work of its bounds anew.
const OPENINGS_PER_THREAD: usize = 8;
const MAX_OPENINGS: usize = 4000;
const LONGEST_OPENING: usize = 12;

/// Roughly what an opening takes, apart from its state.
const OPENING_BYTES: usize = 512;
const PARENT: Slot = 1;
const CHILD: Slot = 2;

/// The first line, in dictionary order, to one of the states that the first moves lead to.
struct Opening {
    codes: Vec<MoveCode>,
    /// How many lines of that length lead there.
    ways: u64,
}

impl Opening {
    /// Puts its state into [`PARENT`], and returns its moves.
    fn replay(&self, worker: &mut dyn Worker) -> Vec<Move> {
        worker.copy(START, PARENT);
        let mut line = Vec::new();
        for &code in &self.codes {
            line.push(worker.spell(PARENT, code));
            worker.play(PARENT, code, PARENT);
        }
        line
    }
}

/// Lines of one length, in dictionary order. Every longer win starts with one of them.
struct Frontier {
    openings: Vec<Opening>,
    /// The wins that are no longer than these lines.
    wins: u64,
}

impl Search<'_> {
    /// Counts the wins within `depth` moves, or finds the first when no shorter one counts. A line
    /// that comes with an interruption wins, but may not be the first.
    pub(super) fn in_parallel(
        &self,
        thread: &mut Thread<'_>,
        depth: usize,
        purpose: Purpose,
        pause_at: u64,
    ) -> DfsResult {
        let (enough, order) = match purpose {
            // Neighbouring openings share many transpositions, which two threads would both search.
            Purpose::Count => (ENOUGH_OPENINGS, Order::FromBothEnds),
            Purpose::List(_) => (OPENINGS_PER_THREAD * self.pool.size(), Order::Forwards),
        };
        let Frontier { openings, wins } = self.frontier(thread, depth, enough);
        // Copies of this worker start with what its bounds have worked out.
        let mut threads =
            Vec::from_iter((0..self.pool.size()).map(|_| self.thread(&*thread.worker)));
        // The openings after this one no longer matter, as it has the first line so far.
        let first_won = AtomicUsize::new(openings.len());
        let is_stopped = AtomicBool::new(false);
        let places = Vec::from_iter(0..openings.len());
        let results = self.pool.map_in(order, &places, &mut threads, |thread, &index| {
            let matters = || index < first_won.load(Ordering::Relaxed);
            if !matters() || is_stopped.load(Ordering::Relaxed) {
                return DfsResult { interrupted: true, ..DfsResult::default() };
            }
            let line = openings[index].replay(&mut *thread.worker);
            let branch = Branch { line: &line, slot: PARENT, left: depth - line.len(), purpose };
            let found =
                thread.dfs(self, branch, &mut |_| matters() && self.goes_on(depth, pause_at));
            if !found.lines.is_empty() {
                first_won.fetch_min(index, Ordering::Relaxed);
            }
            is_stopped.fetch_or(found.interrupted, Ordering::Relaxed);
            found
        });
        let mut total = DfsResult { count: wins, ..DfsResult::default() };
        for (opening, found) in openings.iter().zip(results) {
            if !found.lines.is_empty() {
                return DfsResult { interrupted: total.interrupted, ..found };
            }
            total.count = total.count.saturating_add(found.count.saturating_mul(opening.ways));
            total.boards += found.boards;
            total.interrupted |= found.interrupted;
        }
        total
    }

    fn frontier(&self, thread: &mut Thread<'_>, depth: usize, enough: usize) -> Frontier {
        let openings = vec![Opening { codes: Vec::new(), ways: 1 }];
        let mut frontier = Frontier { openings, wins: 0 };
        for left in (2..=depth).rev().take(LONGEST_OPENING) {
            match self.lengthen(thread, &frontier, left) {
                Some(longer) => frontier = longer,
                None => break,
            }
            if frontier.openings.len() >= enough {
                break;
            }
        }
        frontier
    }

    /// Adds a move to each opening, unless there would be too many.
    fn lengthen(
        &self,
        thread: &mut Thread<'_>,
        frontier: &Frontier,
        left: usize,
    ) -> Option<Frontier> {
        let Thread { worker, ticker } = thread;
        let most = MAX_OPENINGS.min(self.spare_bytes / (worker.state_bytes() + OPENING_BYTES));
        let mut longer: Vec<Opening> = Vec::new();
        let mut places = HashMap::new();
        let mut wins = frontier.wins;
        for opening in &frontier.openings {
            opening.replay(&mut **worker);
            for code in worker.useful_moves(PARENT, left).unwrap_or_default() {
                if longer.len() > most || !ticker.tick_and_check() {
                    return None;
                }
                let result = worker.play(PARENT, code, CHILD);
                if result == MoveResult::Won && !self.cx.query.exact {
                    wins = wins.saturating_add(opening.ways);
                }
                if result != MoveResult::Open {
                    continue;
                }
                match places.entry(worker.key(CHILD).to_vec()) {
                    Entry::Occupied(place) => {
                        let known: &mut Opening = &mut longer[*place.get()];
                        known.ways = known.ways.saturating_add(opening.ways);
                    }
                    Entry::Vacant(place) => {
                        place.insert(longer.len());
                        let codes = [&opening.codes[..], &[code]].concat();
                        longer.push(Opening { codes, ways: opening.ways });
                    }
                }
            }
        }
        Some(Frontier { openings: longer, wins })
    }
}
