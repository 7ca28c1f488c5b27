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

/// A handle on a search. Its clones all refer to the same one.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

impl Monitor {
    /// Stops the search, and any later one that is given this monitor.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Ordering::Relaxed)
    }

    /// How far the latest search has come.
    pub fn progress(&self) -> Progress {
        self.report().clone()
    }

    /// The progress, for an engine to update. Hold it briefly.
    pub(super) fn report(&self) -> MutexGuard<'_, Progress> {
        self.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
