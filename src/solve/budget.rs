//! When a search must stop: its time limit and its cancel, looked at often but not for every board.

use super::{Monitor, Options, Progress};
use std::time::Instant;

/// The time of one search, shared by its threads.
pub(super) struct Budget<'a> {
    monitor: &'a Monitor,
    deadline: Option<Instant>,
}

impl<'a> Budget<'a> {
    /// Starts the clock, and resets the progress in the name of `engine`.
    pub fn start(engine: &'static str, options: &Options, monitor: &'a Monitor) -> Self {
        monitor.report(|progress| *progress = Progress { engine, ..Progress::default() });
        let deadline = options.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { monitor, deadline }
    }

    pub fn monitor(&self) -> &'a Monitor {
        self.monitor
    }

    /// Whether the search must stop. Once true, it stays true. It may read the clock.
    pub fn is_spent(&self) -> bool {
        self.monitor.is_cancelled() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// A counter for one thread. `period` boards should take well under a millisecond.
    pub fn ticker(&self, period: u64) -> Ticker<'_> {
        Ticker { budget: self, period, unreported: 0, due_at: period }
    }
}

/// Counts one thread's boards. Those not yet reported are added to the progress when it is dropped.
pub(super) struct Ticker<'a> {
    budget: &'a Budget<'a>,
    period: u64,
    unreported: u64,
    due_at: u64,
}

impl Ticker<'_> {
    /// Counts boards, and says whether [`Self::check_in`] is due.
    #[inline]
    pub fn tick(&mut self, boards: u64) -> bool {
        self.unreported += boards;
        self.unreported >= self.due_at
    }

    /// Makes the next tick due, after work that took long.
    pub fn hurry(&mut self) {
        self.due_at = 0;
    }

    /// Reports the boards and whatever `update` adds, and says whether the search may go on.
    pub fn check_in(&mut self, update: impl FnOnce(&mut Progress)) -> bool {
        let boards = std::mem::take(&mut self.unreported);
        self.due_at = self.period;
        self.budget.monitor.report(|progress| {
            progress.boards += boards;
            update(progress);
        });
        !self.budget.is_spent()
    }
}

impl Drop for Ticker<'_> {
    fn drop(&mut self) {
        self.budget.monitor.report(|progress| progress.boards += self.unreported);
    }
}
