//! One version of one level, with what the solver found for it.

use crate::advise::{LevelAnalysis, LevelVerdict};
use crate::level::Level;
use crate::solve::{Progress, Snapshot};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Shared by all versions of a level, and by no other level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelId(u64);

/// An analysis that has ended.
#[derive(Clone, Debug, Default)]
pub struct CachedAnalysis {
    /// What it found.
    pub result: LevelAnalysis,
    /// How far its main search went.
    pub progress: Progress,
    /// The boards that it tried, if it took long enough to be worth watching.
    pub feed: Vec<Snapshot>,
    /// How long its main search took.
    pub search_time: Duration,
    /// Whether it ran under the short limits of the level list, and one of them cut it short.
    pub is_provisional: bool,
}

/// A level that never changes, so what is learnt about it stays true, and comes back with it on
/// Undo.
#[derive(Debug)]
pub struct LevelVersion {
    /// The level.
    pub level: Level,
    /// Which level it is a version of.
    pub id: LevelId,
    /// Shared with the versions that are the same puzzle.
    known: Arc<Mutex<Known>>,
}

/// What has been learnt about a puzzle.
#[derive(Debug, Default)]
struct Known {
    analysis: Option<Arc<CachedAnalysis>>,
    /// The length of the shortest win that a search found, even if it did not end.
    win: Option<usize>,
}

impl LevelVersion {
    pub(crate) fn new(level: Level) -> Arc<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = LevelId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Arc::new(Self { level, id, known: Arc::default() })
    }

    /// The next version. It keeps the analysis if it is the same puzzle.
    pub(crate) fn revised(&self, level: Level) -> Arc<Self> {
        let known =
            if self.level.same_puzzle(&level) { self.known.clone() } else { Arc::default() };
        Arc::new(Self { level, id: self.id, known })
    }

    /// What the solver found, once it has ended.
    pub fn cached_analysis(&self) -> Option<Arc<CachedAnalysis>> {
        self.known().analysis.clone()
    }

    pub(crate) fn cache_analysis(&self, analysis: CachedAnalysis) {
        self.known().analysis = Some(Arc::new(analysis));
    }

    pub(crate) fn note_win(&self, moves: usize) {
        let win = &mut self.known().win;
        *win = Some(win.map_or(moves, |known| known.min(moves)));
    }

    /// A search's verdict or, where that decides nothing, the win that an earlier one found.
    pub fn or_known_win(&self, verdict: Option<LevelVerdict>) -> Option<LevelVerdict> {
        match (verdict, self.known().win) {
            (None | Some(LevelVerdict::Undecided), Some(moves)) => {
                Some(LevelVerdict::SolvedWithin { moves })
            }
            _ => verdict,
        }
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
