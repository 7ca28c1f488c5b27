//! A job of the assistant, whose results stream in.

use super::job::{Job, Jobs};
use crate::advise::{Answer, Limits, Update};
use std::time::Duration;

enum Report<T> {
    Progress { found: Option<T>, done: usize, total: usize },
    Ended(Result<Answer<T>, String>),
}

/// How far a task is.
#[derive(Clone, Debug, PartialEq)]
pub enum TaskState {
    /// At work, with this share done.
    Running(f32),
    /// Everything was looked at.
    Whole,
    /// A limit or a cancel left something out.
    Partial,
    /// The request made no sense, for this reason.
    Refused(String),
}

/// A job and what it has found.
pub struct Task<T> {
    /// As they come; in their final order once the task has ended.
    pub items: Vec<T>,
    /// How far it is.
    pub state: TaskState,
    job: Job<Report<T>>,
}

/// What the assistant needs of a task, whatever it finds.
pub(super) trait AnyTask {
    fn is_running(&self) -> bool;
    fn advance(&mut self, jobs: &mut Jobs);
    fn stop(&self);
}

impl<T: Clone + Send + 'static> Task<T> {
    pub(super) fn start(
        jobs: &mut Jobs,
        time_limit: Option<Duration>,
        work: impl FnOnce(&Limits, &mut dyn FnMut(Update<'_, T>)) -> Result<Answer<T>, String>
        + Send
        + 'static,
    ) -> Self {
        let job = jobs.start("assistant", move |reporter| {
            let limits = Limits { monitor: reporter.monitor.clone(), time_limit, threads: None };
            let answer = work(&limits, &mut |Update { found, done, total }| {
                reporter.send(Report::Progress { found: found.cloned(), done, total });
            });
            reporter.send(Report::Ended(answer));
        });
        Self { items: Vec::new(), state: TaskState::Running(0.0), job }
    }
}

impl<T> AnyTask for Task<T> {
    fn is_running(&self) -> bool {
        self.job.is_running()
    }

    fn advance(&mut self, jobs: &mut Jobs) {
        for report in jobs.news(&mut self.job) {
            self.state = match report {
                Report::Progress { found, done, total } => {
                    self.items.extend(found);
                    TaskState::Running(done as f32 / total.max(1) as f32)
                }
                Report::Ended(Ok(Answer { items, whole })) => {
                    self.items = items;
                    if whole { TaskState::Whole } else { TaskState::Partial }
                }
                Report::Ended(Err(reason)) => TaskState::Refused(reason),
            };
        }
        if !self.job.is_running() && matches!(self.state, TaskState::Running(_)) {
            self.state = TaskState::Partial;
        }
    }

    fn stop(&self) {
        self.job.monitor.cancel();
    }
}
