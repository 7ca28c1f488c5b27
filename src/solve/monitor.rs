//! Watching and cancelling a search from another thread.

use crate::rules::Move;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How far a search has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The engine at work.
    pub engine: &'static str,
    /// The length of the lines being searched.
    pub depth: usize,
    /// The boards looked at so far.
    pub boards: u64,
    /// A line that was being tried a moment ago.
    pub trying: Vec<Move>,
    /// The line that left the fewest pieces so far, and how many it left.
    pub closest: Option<(Vec<Move>, usize)>,
    /// A winning line, while the search goes on for a shorter one or for the count.
    pub found: Option<Vec<Move>>,
    /// Each pruning rule, in words, with the boards that it cut.
    pub cuts: Vec<(&'static str, u64)>,
}

impl Progress {
    /// Adds to the boards that a pruning rule has cut.
    pub(super) fn add_cuts(&mut self, rule: &'static str, boards: u64) {
        match self.cuts.iter_mut().find(|(name, _)| *name == rule) {
            Some((_, total)) => *total += boards,
            None if boards > 0 => self.cuts.push((rule, boards)),
            None => {}
        }
    }

    /// Keeps a line as the closest if it leaves fewer pieces than any before it.
    pub(super) fn offer_closest(&mut self, line: &[Move], left: usize) {
        if self.closest.as_ref().is_none_or(|(_, fewest)| left < *fewest) {
            self.closest = Some((line.to_vec(), left));
        }
    }
}

/// A handle on a search. Its clones all refer to the same one.
#[derive(Clone, Debug, Default)]
pub struct Monitor {
    shared: Arc<Shared>,
    muted: bool,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

impl Monitor {
    /// Stops the search, and any later one that is given this monitor.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Ordering::Relaxed)
    }

    /// How far the latest search has come.
    pub fn progress(&self) -> Progress {
        self.lock().clone()
    }

    /// A handle that is cancelled with this one but takes no progress. A search that is given it
    /// spends no time on [`Progress::closest`], so it suits callers that only want verdicts.
    #[must_use]
    pub fn muted(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), muted: true }
    }

    /// Whether anybody can read what is reported.
    pub(super) fn is_watched(&self) -> bool {
        !self.muted
    }

    /// Lets an engine update the progress, if it is watched. Keep `update` brief.
    pub(super) fn report(&self, update: impl FnOnce(&mut Progress)) {
        if self.is_watched() {
            update(&mut self.lock());
        }
    }

    fn lock(&self) -> MutexGuard<'_, Progress> {
        self.shared.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
