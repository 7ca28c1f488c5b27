//! What every long job shares: limits, threads, and results that arrive one by one.

mod evaluate;

pub(super) use evaluate::{Evaluation, Interest};

use crate::level::Level;
use crate::rules::Move;
use crate::solve::{
    Best, Monitor, Options, Outcome, QuickRank, best, quick_rank, solve_from, thread_count,
};
use crate::trace::Position;
use rayon::ThreadPoolBuilder;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How soon a cancel reaches the workers.
const POLL: Duration = Duration::from_millis(5);
/// Each thread runs its own search, so their memory adds up.
const MEMORY_MB_PER_THREAD: usize = 256;
const MAX_THREADS: usize = 16;

/// When a job must stop, and what it may use. The default is no limit, on all cores.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// Cancels the job.
    pub monitor: Monitor,
    /// For the whole job.
    pub time_limit: Option<Duration>,
    /// All cores if `None`. It changes no whole answer.
    pub threads: Option<usize>,
    /// For all its searches together, in megabytes. If `None`, each thread gets a fixed share.
    pub memory_mb: Option<usize>,
}

/// A result or the progress of a running job. It is handed over on the thread that called the job.
#[derive(Clone, Copy, Debug)]
pub struct Update<'a, T> {
    /// A new result, unless this is only progress.
    pub found: Option<&'a T>,
    /// The steps done.
    pub done: usize,
    /// The steps of the job's present stage.
    pub total: usize,
}

/// What a job found.
#[derive(Clone, Debug, PartialEq)]
pub struct JobResult<T> {
    /// The results, in their final order.
    pub items: Vec<T>,
    /// False if a limit or a cancel left something out.
    pub whole: bool,
}

impl<T> JobResult<T> {
    /// Adds what a later stage of the job found.
    pub(super) fn join(&mut self, later: Self) {
        self.items.extend(later.items);
        self.whole &= later.whole;
    }
}

/// The limits of a job that has started.
#[derive(Clone)]
pub(super) struct Clock {
    monitor: Monitor,
    deadline: Option<Instant>,
    threads: Option<usize>,
    memory_mb: Option<usize>,
}

impl Clock {
    pub fn start(limits: &Limits) -> Self {
        let Limits { ref monitor, time_limit, threads, memory_mb } = *limits;
        let clock = Self { monitor: monitor.muted(), deadline: None, threads, memory_mb };
        time_limit.map_or_else(|| clock.clone(), |limit| clock.within(limit))
    }

    /// A board that runs by itself is judged sooner than a thread can be woken.
    pub fn suited_to(&self, level: &Level) -> Self {
        if level.has_moves() { self.clone() } else { self.alone() }
    }

    fn alone(&self) -> Self {
        Self { threads: Some(1), ..self.clone() }
    }

    /// The same limits, but ending after `time` at the latest.
    pub fn within(&self, time: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Self { deadline, ..self.clone() }
    }

    /// The same limits, but with only one of so many parts of the time that is left.
    pub fn share(&self, parts: u32) -> Self {
        let left = self.deadline.map(|end| end.saturating_duration_since(Instant::now()));
        left.map_or_else(|| self.clone(), |left| self.within(left / parts))
    }

    /// See [`quick_rank`].
    pub fn quick_rank(&self, level: &Level) -> QuickRank {
        quick_rank(level, &self.limited(Options::default()), &self.monitor)
    }

    pub fn is_spent(&self) -> bool {
        self.monitor.is_cancelled() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// Searches within what is left of the limits.
    pub fn solve(&self, position: &Position<'_>, options: Options) -> Outcome {
        solve_from(position, &self.limited(options), &self.monitor)
    }

    /// Improves on `known` within what is left of the limits.
    pub fn best(&self, level: &Level, known: &[Move]) -> Best {
        best(level, known, &self.limited(Options::default()), &self.monitor)
    }

    fn limited(&self, options: Options) -> Options {
        let share = if self.threads == Some(1) { MEMORY_MB_PER_THREAD } else { options.memory_mb };
        Options {
            threads: self.threads,
            time_limit: self.deadline.map(|end| end.saturating_duration_since(Instant::now())),
            memory_mb: self.memory_mb.unwrap_or(share),
            settles_early: true,
            ..options
        }
    }

    /// Works on the tasks in parallel, and hands each result to `take` in the tasks' order, until
    /// `take` breaks or the clock is spent.
    pub fn in_order<I, T: Send>(
        &self,
        mut tasks: impl Iterator<Item = I> + Send,
        work: impl Fn(I, &Self) -> T + Sync,
        mut take: impl FnMut(T) -> ControlFlow<()>,
    ) {
        let threads = thread_count(self.threads).min(MAX_THREADS);
        // A pool of its own, so that one job cannot hold up another.
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let Some(Ok(pool)) = pool else {
            let alone = self.alone();
            while !self.is_spent()
                && let Some(task) = tasks.next()
                && take(work(task, &alone)).is_continue()
            {}
            return;
        };
        let memory_mb = self.memory_mb.map(|all| all.div_ceil(threads));
        let worker = Self { monitor: Monitor::default().muted(), memory_mb, ..self.alone() };
        let tasks = Mutex::new(tasks.enumerate());
        let next_task = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
        let (worker, next_task, work) = (&worker, &next_task, &work);
        pool.in_place_scope(|scope| {
            let (sender, receiver) = sync_channel(1024);
            scope.spawn_broadcast(move |_, _| {
                while !worker.is_spent()
                    && let Some((index, task)) = next_task()
                    && sender.send((index, work(task, worker))).is_ok()
                {}
            });
            let (mut early, mut due) = (BTreeMap::new(), 0);
            'job: while !self.monitor.is_cancelled() {
                match receiver.recv_timeout(POLL) {
                    Ok((index, result)) => early.insert(index, result),
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(RecvTimeoutError::Disconnected) => break,
                };
                while let Some(result) = early.remove(&due) {
                    due += 1;
                    if self.monitor.is_cancelled() || take(result).is_break() {
                        break 'job;
                    }
                }
            }
            worker.monitor.cancel();
        });
    }
}
