//! Verdicts for the levels in view in the list. It takes one core, and only when the shown level
//! has no use for it.

use super::live::analyse;
use crate::editor::document::{CachedAnalysis, Document, LevelVersion};
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::solve::{Monitor, Options, Verdict};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// For each search.
const TIME_LIMIT: Duration = Duration::from_secs(2);
const MEMORY_MB: usize = 128;

type Analyser = fn(&LevelVersion, &Monitor) -> CachedAnalysis;

pub(crate) struct ListSolver {
    /// The indices of the levels in view.
    pub in_view: Vec<usize>,
    job: Option<(Arc<LevelVersion>, Job<CachedAnalysis>)>,
    /// A test puts in one that panics.
    analyser: Analyser,
}

impl Default for ListSolver {
    fn default() -> Self {
        Self { in_view: Vec::new(), job: None, analyser: analyse_briefly }
    }
}

impl ListSolver {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn pause(&mut self) {
        self.job = None;
    }

    /// Caches a result that has come, and starts on the next level that has none. The shown level
    /// is left to the live analysis.
    pub fn poll(&mut self, jobs: &JobSpawner, document: &Document) {
        if let Some((version, job)) = &mut self.job {
            match job.try_next() {
                Some(analysis) => version.cache_analysis(analysis),
                // It panicked. An empty result keeps the level from being tried again.
                None if !job.is_running() => version
                    .cache_analysis(CachedAnalysis { is_provisional: true, ..Default::default() }),
                None => {}
            }
        }
        let others = self.in_view.iter().filter(|&&index| index != document.current());
        let mut versions = others.filter_map(|&index| document.levels().get(index));
        let Some(next) = versions.find(|version| version.cached_analysis().is_none()) else {
            return self.pause();
        };
        if self.job.as_ref().is_none_or(|(version, _)| !Arc::ptr_eq(version, next)) {
            let (version, analyser) = (next.clone(), self.analyser);
            let job = jobs.spawn(JobKind::Solver, move |reporter| {
                reporter.send(analyser(&version, &reporter.monitor));
            });
            self.job = Some((next.clone(), job));
        }
    }
}

fn analyse_briefly(version: &LevelVersion, monitor: &Monitor) -> CachedAnalysis {
    let options = Options {
        threads: Some(1),
        time_limit: Some(TIME_LIMIT),
        memory_mb: MEMORY_MB,
        ..Options::default()
    };
    let started = Instant::now();
    let analysis = analyse(version, &options, monitor, |_, _| {});
    let verdict = analysis.result.outcome.as_ref().map(|outcome| outcome.verdict);
    // Only the first bot plays here.
    let is_provisional = started.elapsed() >= TIME_LIMIT
        || verdict == Some(Verdict::Unknown)
        || !analysis.result.simulations.is_empty();
    CachedAnalysis { is_provisional, ..analysis }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Level, Pack};
    use crate::rules::Game;

    #[test]
    fn a_panic_on_one_level_does_not_hold_up_the_next() {
        let levels = [Game::Puyo, Game::Vexed, Game::Mayan].map(Level::blank);
        let document = Document::new(Pack::new(levels.to_vec()));
        let analyser: Analyser = |version, monitor| {
            assert!(version.level.game != Game::Vexed, "on purpose");
            analyse_briefly(version, monitor)
        };
        let mut solver = ListSolver { in_view: vec![1, 2], job: None, analyser };
        let jobs = JobSpawner::new(Arc::new(|| {}));
        solver.poll(&jobs, &document);
        while solver.is_running() {
            solver.poll(&jobs, &document);
        }
        assert_eq!(jobs.take_failure().unwrap().cause, "on purpose");
        assert!(document.levels()[2].cached_analysis().unwrap().result.outcome.is_some());
    }
}
