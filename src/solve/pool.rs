//! The threads of one search.
//!
//! Each search has a pool of its own, so that a long one cannot hold up another. The pool starts
//! on first use, so that a small search pays nothing, and its threads end with the search.

use super::Options;
use super::monitor::lock;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::num::NonZero;
use std::sync::{Mutex, OnceLock};
use std::thread;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 256;

/// The order in which threads take items.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Forwards,
    /// Every other thread starts from the back, which keeps threads away from each other's work.
    FromBothEnds,
}

/// The calling thread, and the others that [`Options::threads`] allows.
pub(crate) struct WorkerPool {
    wanted: Option<usize>,
    others: OnceLock<Option<ThreadPool>>,
}

impl WorkerPool {
    pub fn new(options: &Options) -> Self {
        Self { wanted: options.threads, others: OnceLock::new() }
    }

    /// How many threads [`Self::map`] can use. This starts them.
    pub fn size(&self) -> usize {
        1 + self.others().map_or(0, ThreadPool::current_num_threads)
    }

    /// Maps `items` in parallel, and returns the results in order. Each thread works with one of
    /// `states`, so with only one, the calling thread works alone.
    pub fn map<I: Sync, S: Send, T: Send>(
        &self,
        items: &[I],
        states: &mut [S],
        work: impl Fn(&mut S, &I) -> T + Sync,
    ) -> Vec<T> {
        self.map_in(Order::Forwards, items, states, work)
    }

    /// [`Self::map`], with a choice of the order in which the items are started.
    pub(super) fn map_in<I: Sync, S: Send, T: Send>(
        &self,
        order: Order,
        items: &[I],
        states: &mut [S],
        work: impl Fn(&mut S, &I) -> T + Sync,
    ) -> Vec<T> {
        let states = Vec::from_iter(states.iter_mut().map(Mutex::new));
        let results = Vec::from_iter(items.iter().map(|_| Mutex::new(None)));
        self.share_out(order, items.len(), states.len(), &|thread, index| {
            *lock(&results[index]) = Some(work(&mut lock(&states[thread]), &items[index]));
        });
        results.iter().filter_map(|result| lock(result).take()).collect()
    }

    /// Calls `work` with a thread's number and an item's, once for each item. The calling thread is
    /// number 0.
    fn share_out(
        &self,
        order: Order,
        items: usize,
        threads: usize,
        work: &(dyn Fn(usize, usize) + Sync),
    ) {
        let waiting = Mutex::new(0..items);
        let next = |thread: usize| match order {
            _ if thread >= threads => None,
            Order::FromBothEnds if thread % 2 == 1 => lock(&waiting).next_back(),
            Order::FromBothEnds | Order::Forwards => lock(&waiting).next(),
        };
        let run = &|thread| std::iter::from_fn(|| next(thread)).for_each(|it| work(thread, it));
        let pool = if threads > 1 { self.others() } else { None };
        let Some(pool) = pool else { return run(0) };
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(move |_, thread| run(1 + thread.index()));
            run(0);
        });
    }

    /// Where the system refuses threads, the calling one works alone.
    fn others(&self) -> Option<&ThreadPool> {
        let start = || {
            let others = thread_count(self.wanted) - 1;
            let builder = ThreadPoolBuilder::new().thread_name(|index| format!("solver-{index}"));
            (others > 0).then(|| builder.num_threads(others).build().ok()).flatten()
        };
        self.others.get_or_init(start).as_ref()
    }
}

/// How many threads to use: by default all cores, unless rayon's usual variable asks otherwise.
pub(crate) fn thread_count(wanted: Option<usize>) -> usize {
    let asked = || std::env::var("RAYON_NUM_THREADS").ok()?.parse().ok();
    let default = || asked().or_else(|| thread::available_parallelism().ok()).map(NonZero::get);
    wanted.or_else(default).unwrap_or(1).clamp(1, MAX_THREADS)
}

/// Frees a table of this size, on another thread if that would delay the answer to a cancel.
pub(super) fn drop_in_background(table: Box<dyn Send>, bytes: usize) {
    if bytes > 16 << 20 {
        // If there is no thread to be had, the table goes here, with the closure.
        drop(thread::Builder::new().spawn(move || drop(table)));
    }
}
