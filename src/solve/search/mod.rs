//! The search that all engines share. Beams find lines and [improve] on them, while iterative
//! deepening, with a transposition table and threads, proves what is shortest.
//!
//! Only [`dfs`], [`beam`] and [`worker`] are compiled for each [`Model`]. The rest sees a `dyn Worker`.

mod beam;
mod dfs;
mod improve;
mod key;
mod model;
mod parallel;
mod reachability;
mod rounds;
mod shortlist;
mod table;
mod worker;

pub(super) use super::query::MoveResult;
pub(super) use key::Key;
pub(super) use model::Model;

use super::budget::Ticker;
use super::context::Context;
use super::pool::WorkerPool;
use super::query::Task;
use super::{Outcome, Solutions};
use crate::rules::Move;
use dfs::{Branch, DfsResult};
use reachability::{Proof, Reachability};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};
use table::{CountTable, TranspositionTable};
use worker::{ModelWorker, Worker};

/// From this depth on, part of the time goes to [`Reachability`].
const REACHABILITY_DEPTH: usize = 12;

/// Answers the query about a level that `model` plays.
pub(super) fn run<M: Model>(model: M, start: M::State, cx: &Context<'_>) -> Outcome {
    cx.report_engine(model.name());
    Search::new(&ModelWorker::new(model, start), cx).answer()
}

/// Counts and lists the wins, for an engine that has a shortest line.
pub(super) fn count<M: Model>(
    model: M,
    start: M::State,
    shortest: &[Move],
    cx: &Context<'_>,
) -> Solutions {
    let prototype = ModelWorker::new(model, start);
    let search = Search::new(&prototype, cx);
    search.all_lines(&mut search.thread(&prototype), shortest)
}

/// What the threads of one search share.
struct Search<'a> {
    cx: &'a Context<'a>,
    /// Every other worker starts as a copy of this.
    prototype: &'a dyn Worker,
    pool: WorkerPool,
    failures: TranspositionTable,
    counts: CountTable,
    reachability: OnceLock<Mutex<Reachability<'a>>>,
    reachability_bytes: usize,
    /// The memory for the openings of threads.
    spare_bytes: usize,
    beam_bytes: usize,
    /// Whether [`Reachability`] has proven it.
    has_no_win: AtomicBool,
    /// About how many boards the rounds have played, on all threads.
    boards: AtomicU64,
}

/// What one thread keeps from one branch to the next.
struct Thread<'a> {
    worker: Box<dyn Worker + 'a>,
    ticker: Ticker<'a>,
}

impl<'a> Search<'a> {
    fn new(prototype: &'a dyn Worker, cx: &'a Context<'a>) -> Self {
        let sixteenth = cx.options.memory_bytes() / 16;
        Self {
            cx,
            prototype,
            pool: WorkerPool::new(cx.options),
            failures: TranspositionTable::new(8 * sixteenth),
            counts: CountTable::new(3 * sixteenth),
            reachability: OnceLock::new(),
            reachability_bytes: 3 * sixteenth,
            spare_bytes: sixteenth,
            // Beams run between rounds, and only an exact limit fills `counts` before they are done.
            beam_bytes: match cx.task {
                Task::OneBeam(_) => 16 * sixteenth,
                _ if cx.query.exact => sixteenth,
                Task::Prove | Task::AnyWin => 4 * sixteenth,
            },
            has_no_win: AtomicBool::new(false),
            boards: AtomicU64::new(0),
        }
    }

    fn thread<'t>(&'t self, original: &'t dyn Worker) -> Thread<'t> {
        Thread {
            worker: original.fork(),
            ticker: self.cx.budget.ticker(original.moves_per_check()),
        }
    }

    /// Counts the boards of one check-in, and says whether a round goes on that may play until the
    /// total is `pause_at`.
    fn goes_on(&self, depth: usize, pause_at: u64) -> bool {
        let boards = self.boards.fetch_add(self.prototype.moves_per_check(), Ordering::Relaxed);
        self.may_have_win(depth) && boards < pause_at
    }

    /// Gives [`Reachability`] its turn. False once that has proven that no line of any length wins.
    fn may_have_win(&self, depth: usize) -> bool {
        if depth >= REACHABILITY_DEPTH {
            let start = || Reachability::new(self.prototype.fork(), self.reachability_bytes).into();
            if let Ok(mut reachability) = self.reachability.get_or_init(start).try_lock()
                && reachability.advance(self.prototype.moves_per_check() / 2) == Proof::NoWin
            {
                self.has_no_win.store(true, Ordering::Relaxed);
            }
        }
        !self.has_no_win.load(Ordering::Relaxed)
    }
}

impl Thread<'_> {
    fn dfs(
        &mut self,
        search: &Search<'_>,
        branch: Branch<'_>,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> DfsResult {
        self.worker.dfs(search, &mut self.ticker, branch, goes_on)
    }
}
