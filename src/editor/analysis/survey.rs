//! Verdicts for every level of a pack, on all cores. They are cached on the levels' versions.

use super::level_row::LevelRow;
use crate::advise::{self, Limits};
use crate::editor::document::{CachedAnalysis, Document, LevelVersion, Revision};
use crate::editor::jobs::{Job, JobKind, JobSpawner, StopHandle};
use crate::solve::{Monitor, thread_count};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// The time for one level in each pass, so that a hard level does not hold up the easy ones.
const PASSES: &[Duration] = &[Duration::from_millis(100), Duration::from_secs(3)];
/// The time for one level, when the designer asks for more.
pub const LONG_SURVEY_TIME: Duration = Duration::from_secs(60);

/// The search of a whole pack.
#[derive(Default)]
pub struct PackAnalysis {
    /// The job, and the state of the pack that it is about.
    job: Option<(Revision, Job<()>)>,
}

impl PackAnalysis {
    /// A handle to stop it, while it runs.
    pub fn stop_handle(&self) -> Option<StopHandle> {
        self.job.as_ref().filter(|(_, job)| job.is_running()).map(|(_, job)| job.stop_handle())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.stop_handle().is_some()
    }

    /// Searches the pack once in each of its states, for as long as that is wanted.
    pub(crate) fn poll(&mut self, jobs: &JobSpawner, document: &Document, is_wanted: bool) {
        match &mut self.job {
            _ if !is_wanted => self.job = None,
            Some((revision, job)) if *revision == document.revision() => _ = job.drain(),
            _ => self.start(jobs, document, PASSES.to_vec()),
        }
    }

    pub(crate) fn search_longer(&mut self, jobs: &JobSpawner, document: &Document) {
        self.start(jobs, document, [PASSES, &[LONG_SURVEY_TIME]].concat());
    }

    fn start(&mut self, jobs: &JobSpawner, document: &Document, passes: Vec<Duration>) {
        let levels = document.levels().to_vec();
        let job = jobs.spawn(JobKind::Solver, move |reporter| {
            for time_limit in passes {
                run_pass(&levels, time_limit, &reporter.monitor);
            }
        });
        self.job = Some((document.revision(), job));
    }
}

fn run_pass(levels: &[Arc<LevelVersion>], time_limit: Duration, monitor: &Monitor) {
    let is_open = |version: &&Arc<LevelVersion>| !LevelRow::of(version).is_complete;
    let open: Vec<_> = levels.iter().filter(is_open).collect();
    let cores = thread_count(None);
    let workers = cores.min(open.len());
    let limits = Limits {
        monitor: monitor.muted(),
        time_limit: Some(time_limit),
        threads: Some(cores / workers.max(1)),
        ..Limits::default()
    };
    let next = AtomicUsize::new(0);
    let work = || {
        while !monitor.is_cancelled()
            && let Some(version) = open.get(next.fetch_add(1, Ordering::Relaxed))
        {
            survey_level(version, &limits);
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(work);
        }
    });
}

fn survey_level(version: &LevelVersion, limits: &Limits) {
    let mut result = if advise::is_simulated(&version.level) {
        let Limits { threads, time_limit, .. } = *limits;
        let options = crate::solve::Options { threads, time_limit, ..Default::default() };
        advise::analyse_by_bots(&version.level, &options, &limits.monitor, |_| ())
    } else {
        advise::analyse_within(&version.level, limits)
    };
    // The lines of 10,000 levels could fill the memory. Showing the level finds them again.
    if let Some(solutions) = &mut result.solutions {
        solutions.families = Vec::new();
    }
    let found = LevelRow::new(&version.level, Some(&result));
    if !limits.monitor.is_cancelled() && found.knowledge() > LevelRow::of(version).knowledge() {
        let analysis = CachedAnalysis { result, is_provisional: true, ..Default::default() };
        version.cache_analysis(analysis);
    }
}
