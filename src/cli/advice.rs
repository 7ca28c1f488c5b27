//! What `hints`, `assess` and `generate` share: the limits of an assistant's job, and its progress.

use super::interrupt;
use super::meter::Meter;
use super::search::{Threads, TimeLimitArgs, within};
use crate::advise::{Limits, Update};
use crate::i18n::tr;

#[derive(clap::Args)]
pub(super) struct JobLimitArgs {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub time: TimeLimitArgs,
    /// The most memory that its searches may take together
    #[arg(long, value_name = "MB", value_parser = within(1, 1 << 20))]
    memory: Option<usize>,
}

impl JobLimitArgs {
    pub fn limits(&self) -> Limits {
        Limits {
            monitor: interrupt::monitor().clone(),
            time_limit: self.time.limit(),
            threads: self.threads.threads,
            memory_mb: self.memory,
        }
    }
}

/// Shows a job's updates, until it is dropped with the job's end.
pub(super) fn progress<T>(job: String) -> impl FnMut(Update<'_, T>) {
    let mut meter = Meter::of_search();
    move |update| {
        meter.show(|| tr!("cli-progress-job", job, done = update.done, total = update.total));
    }
}
