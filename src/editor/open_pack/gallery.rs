//! "More like this": variations of the shown level, and the one that is being tried.

use crate::advise::Candidate;
use crate::editor::analysis::find_similar;
use crate::editor::jobs::{JobSpawner, Task};
use crate::editor::playtest::PlaytestMode;
use crate::level::{Level, Pack};
use crate::picture::Look;
use crate::play::Playtest;

/// It lives as long as its dialog is open.
pub struct Gallery {
    /// The variations, as they are found.
    pub task: Task<Candidate>,
    /// The index of the one on show.
    pub chosen: Option<usize>,
    /// That one in play, unless it runs by itself.
    pub trial: Option<PlaytestMode>,
    /// Which set of variations this is.
    pub seed: u64,
}

impl Gallery {
    pub(crate) fn start(jobs: &JobSpawner, level: &Level, seed: u64) -> Self {
        Self { task: find_similar(jobs, level.clone(), seed), chosen: None, trial: None, seed }
    }

    pub(crate) fn choose(&mut self, index: usize) {
        let Some(candidate) = self.task.items.get(index) else { return };
        let test = Playtest::new(&Pack::new(vec![candidate.level.clone()]), 0);
        self.chosen = Some(index);
        self.trial = test.map(|test| PlaytestMode::new(test, Look::default(), None, None));
    }

    pub(super) fn advance(&mut self, seconds: f32, is_animated: bool) {
        self.task.poll();
        if self.chosen.is_none() {
            self.choose(0);
        }
        if let Some(trial) = &mut self.trial {
            trial.advance(seconds, is_animated);
        }
    }
}
