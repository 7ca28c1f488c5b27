//! A thread that sends messages to the editor.

use crate::i18n::Language;
use crate::solve::Monitor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, SyncSender, TryRecvError, channel, sync_channel};

/// How many messages may be unread before the worker has to wait.
const MAX_UNREAD: usize = 64;

/// Tells the window that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// What a job is for. It names the thread, and the job in a report of its failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`wording` names each")]
pub enum JobKind {
    Solver,
    Trace,
    Advice,
    Generator,
    Open,
    Save,
    Export,
    FileWatcher,
}

/// A job that panicked or could not start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JobFailure {
    /// Which job.
    pub kind: JobKind,
    /// The panic's message, or the system's error.
    pub cause: String,
}

/// Stops one job, which keeps what it has found so far.
#[derive(Clone, Debug)]
pub struct StopHandle(Monitor);

impl StopHandle {
    pub(crate) fn stop(&self) {
        self.0.cancel();
    }
}

/// The worker's end of a job.
pub(crate) struct JobReporter<T> {
    sender: SyncSender<T>,
    wake: Wake,
    pub monitor: Monitor,
}

impl<T> JobReporter<T> {
    /// Waits while [`MAX_UNREAD`] messages are unread.
    pub fn send(&self, message: T) {
        if self.sender.send(message).is_ok() {
            (self.wake)();
        }
    }
}

/// Starts jobs, and collects the failures of all of them.
pub(crate) struct JobSpawner {
    wake: Wake,
    failure_sender: Sender<JobFailure>,
    failures: Receiver<JobFailure>,
}

impl JobSpawner {
    pub fn new(wake: Wake) -> Self {
        let (failure_sender, failures) = channel();
        Self { wake, failure_sender, failures }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        kind: JobKind,
        work: impl FnOnce(&JobReporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = sync_channel(MAX_UNREAD);
        let monitor = Monitor::default();
        let reporter = JobReporter { sender, wake: self.wake.clone(), monitor: monitor.clone() };
        let (wake, failures) = (self.wake.clone(), self.failure_sender.clone());
        let language = Language::current();
        let spawned = std::thread::Builder::new().name(format!("{kind:?}")).spawn(move || {
            // A parser words some of its errors on the spot.
            language.set();
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
                let literal = panic.downcast_ref::<&str>().map(|text| (*text).to_owned());
                let cause = literal.or_else(|| panic.downcast_ref::<String>().cloned());
                _ = failures.send(JobFailure { kind, cause: cause.unwrap_or_default() });
            }
            // The closed channel is how the editor learns that the job has ended.
            drop(reporter);
            wake();
        });
        if let Err(error) = spawned {
            _ = self.failure_sender.send(JobFailure { kind, cause: error.to_string() });
        }
        Job { receiver, monitor, is_running: true }
    }

    pub fn take_failure(&self) -> Option<JobFailure> {
        self.failures.try_recv().ok()
    }
}

/// The editor's end of a job.
pub(crate) struct Job<T> {
    receiver: Receiver<T>,
    pub monitor: Monitor,
    is_running: bool,
}

impl<T> Job<T> {
    /// Whether more messages may come. It only changes when messages are read.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn stop_handle(&self) -> StopHandle {
        StopHandle(self.monitor.clone())
    }

    /// The oldest unread message.
    pub fn try_next(&mut self) -> Option<T> {
        let received = self.receiver.try_recv();
        self.is_running = !matches!(received, Err(TryRecvError::Disconnected));
        received.ok()
    }

    /// The unread messages. A worker that keeps sending cannot make this go on for ever.
    pub fn drain(&mut self) -> Vec<T> {
        std::iter::from_fn(|| self.try_next()).take(MAX_UNREAD + 1).collect()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_ends_the_job_and_is_reported_after_its_messages() {
        let jobs = JobSpawner::new(Arc::new(|| {}));
        let mut job = jobs.spawn(JobKind::Trace, |reporter| {
            reporter.send(1);
            panic!("out of {}", "fingers");
        });
        let mut messages = Vec::new();
        while job.is_running() {
            messages.extend(job.drain());
        }
        assert_eq!(messages, [1]);
        let failure = JobFailure { kind: JobKind::Trace, cause: "out of fingers".to_owned() };
        assert_eq!(jobs.take_failure(), Some(failure));
    }
}
