//! Work on another thread. Dropping a job cancels it and its messages with it, so a result can
//! never outlive the revision that asked for it.

use crate::solve::Monitor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::time::{Duration, Instant};

/// How many messages may wait for the window before the worker has to.
const BACKLOG: usize = 64;

/// Tells the window that there is something new to show.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

enum Message<T> {
    News(T),
    Ended(Result<(), String>),
}

/// The worker's end of a job.
pub(super) struct Reporter<T> {
    sender: SyncSender<Message<T>>,
    wake: Wake,
    pub monitor: Monitor,
}

impl<T> Reporter<T> {
    pub fn send(&self, news: T) {
        self.post(Message::News(news));
    }

    fn post(&self, message: Message<T>) {
        if self.sender.send(message).is_ok() {
            (self.wake)();
        }
    }
}

/// Starts jobs, and remembers the ones that failed.
pub(super) struct Jobs {
    wake: Wake,
    failures: Vec<String>,
}

impl Jobs {
    pub fn new(wake: Wake) -> Self {
        Self { wake, failures: Vec::new() }
    }

    pub fn start<T: Send + 'static>(
        &mut self,
        name: &'static str,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = sync_channel(BACKLOG);
        let monitor = Monitor::default();
        let reporter = Reporter { sender, wake: self.wake.clone(), monitor: monitor.clone() };
        let spawned = std::thread::Builder::new().name(name.to_owned()).spawn(move || {
            let ended = catch_unwind(AssertUnwindSafe(|| work(&reporter))).map_err(|panic| {
                let literal = panic.downcast_ref::<&str>().map(|text| (*text).to_owned());
                literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
            });
            reporter.post(Message::Ended(ended));
        });
        if let Err(error) = spawned {
            self.failures.push(format!("The {name} could not start: {error}"));
        }
        Job { name, receiver, monitor, began: Instant::now(), took: None }
    }

    /// The messages that a job has sent since the last call.
    pub fn news<T>(&mut self, job: &mut Job<T>) -> Vec<T> {
        let mut news = Vec::new();
        while job.is_running() && news.len() <= BACKLOG {
            match job.receiver.try_recv() {
                Ok(Message::News(item)) => news.push(item),
                Err(TryRecvError::Empty) => break,
                ended => {
                    if let Ok(Message::Ended(Err(cause))) = ended {
                        self.failures.push(format!("The {} failed: {cause}", job.name));
                    }
                    job.took = Some(job.began.elapsed());
                }
            }
        }
        news
    }

    pub fn take_failure(&mut self) -> Option<String> {
        self.failures.pop()
    }
}

/// The window's end of a job.
pub(super) struct Job<T> {
    name: &'static str,
    receiver: Receiver<Message<T>>,
    pub monitor: Monitor,
    began: Instant,
    took: Option<Duration>,
}

impl<T> Job<T> {
    /// Whether more messages may come.
    pub fn is_running(&self) -> bool {
        self.took.is_none()
    }

    pub fn elapsed(&self) -> Duration {
        self.took.unwrap_or_else(|| self.began.elapsed())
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
        let mut jobs = Jobs::new(Arc::new(|| {}));
        let mut job = jobs.start("count", |reporter| {
            reporter.send(1);
            panic!("out of {}", "fingers");
        });
        let mut news = Vec::new();
        while job.is_running() {
            news.extend(jobs.news(&mut job));
        }
        assert_eq!(news, [1]);
        assert_eq!(jobs.take_failure().as_deref(), Some("The count failed: out of fingers"));
    }
}
