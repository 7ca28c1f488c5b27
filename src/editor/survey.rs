//! Verdicts for the levels in view in the list. It takes one core, and only when the shown level
//! has no use for it.

use super::Entry;
use super::job::{Job, Jobs};
use super::summary::investigate;
use crate::solve::Options;
use std::sync::Arc;
use std::time::Duration;

/// For each search.
const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Survey {
    /// The places of the levels in view.
    pub in_view: Vec<usize>,
    job: Option<(Arc<Entry>, Job<()>)>,
}

impl Survey {
    pub fn is_working(&self) -> bool {
        self.job.as_ref().is_some_and(|(_, job)| job.is_running())
    }

    pub fn pause(&mut self) {
        self.job = None;
    }

    /// `shown` is left to the live analysis.
    pub fn work(&mut self, jobs: &mut Jobs, entries: &[Arc<Entry>], shown: usize) {
        let others = self.in_view.iter().filter(|&&index| index != shown);
        let next =
            others.filter_map(|&index| entries.get(index)).find(|entry| entry.summary().is_none());
        match (next, &mut self.job) {
            (None, _) => self.pause(),
            (Some(next), Some((entry, job))) if Arc::ptr_eq(next, entry) => _ = jobs.news(job),
            (Some(next), _) => {
                let entry = next.clone();
                let options = Options {
                    threads: Some(1),
                    time_limit: Some(TIME_LIMIT),
                    memory_mb: 128,
                    ..Options::default()
                };
                let job = jobs.start("level list's solver", move |reporter| {
                    let monitor = reporter.monitor.muted();
                    let summary =
                        investigate(&entry.level, &options, &monitor, |_| {}).summary(&entry.level);
                    if let Some(summary) = summary.filter(|_| !monitor.is_cancelled()) {
                        entry.set_summary(summary);
                    }
                });
                self.job = Some((next.clone(), job));
            }
        }
    }
}
