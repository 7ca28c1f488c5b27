//! The search that follows every edit of the shown level, and Run, which is the same without a limit.

use super::job::{Job, Jobs};
use super::summary::investigate;
use super::{Entry, Findings};
use crate::advise::Standing;
use crate::rules::Move;
use crate::solve::{Options, Progress, Verdict};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How long a search that nobody asked for may keep the machine busy.
pub(crate) const LIVE_TIME_LIMIT: Duration = Duration::from_secs(20);

/// Until then the timeline keeps the line from before the edit, so quick answers do not flicker.
const GRACE: Duration = Duration::from_millis(120);

/// What is known of the shown level.
pub struct Analysis {
    /// Each message has the time since the start.
    job: Job<(Findings, Duration)>,
    /// The time of the main search, once it has ended.
    took: Option<Duration>,
    /// Whether the designer asked for it.
    pub is_run: bool,
    /// The latest news.
    pub findings: Findings,
    /// How far the main search is, or how far it went.
    pub progress: Progress,
}

impl Analysis {
    pub(super) fn start(jobs: &mut Jobs, entry: Arc<Entry>, is_run: bool) -> Self {
        let options =
            Options { time_limit: (!is_run).then_some(LIVE_TIME_LIMIT), ..Options::default() };
        let began = Instant::now();
        let job = jobs.start("solver", move |reporter| {
            let tell = |findings: &Findings| reporter.send((findings.clone(), began.elapsed()));
            investigate(&entry.level, &options, &reporter.monitor, tell);
        });
        Self {
            job,
            took: None,
            is_run,
            findings: Findings::default(),
            progress: Progress::default(),
        }
    }

    /// Whether any search is under way, be it only for a shortcut.
    pub(crate) fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Whether the main search has gone on for long enough to show.
    pub fn is_searching(&self) -> bool {
        self.is_running() && self.took.is_none() && self.elapsed() > GRACE
    }

    /// Whether the designer stopped it.
    pub(crate) fn was_cancelled(&self) -> bool {
        self.job.monitor.is_cancelled()
    }

    /// The time of the main search.
    pub fn elapsed(&self) -> Duration {
        self.took.unwrap_or_else(|| self.job.elapsed())
    }

    /// The solver's line for the timeline, with its name: a win, or else the closest attempt.
    pub fn line(&self) -> Option<(&'static str, &[Move])> {
        let closest = self.progress.closest.as_ref().map(|(line, _)| line.as_slice());
        match &self.findings.outcome {
            None if self.elapsed() <= GRACE => None,
            None => Some(("Best so far", self.progress.found.as_deref().unwrap_or_default())),
            Some(outcome) if outcome.verdict == Verdict::Solved => {
                Some(("Solver's line", &outcome.line))
            }
            Some(_) => Some(("Closest attempt", closest.unwrap_or_default())),
        }
    }

    /// Whether no line wins, and no attempt did better than not moving at all.
    pub(crate) fn has_no_attempt(&self) -> bool {
        let verdict = self.findings.outcome.as_ref().map(|outcome| outcome.verdict);
        verdict == Some(Verdict::Unsolvable) && self.line().is_some_and(|(_, line)| line.is_empty())
    }

    /// A line that meets the goal sooner than the level's exact number of moves.
    pub fn shortcut(&self) -> Option<&[Move]> {
        let (outcome, assessment) =
            (self.findings.outcome.as_ref()?, self.findings.assessment.as_ref()?);
        let is_other =
            matches!(assessment.standing, Standing::Shortcut(_)) && assessment.line != outcome.line;
        is_other.then_some(&assessment.line)
    }

    pub(super) fn cancel(&self) {
        self.job.monitor.cancel();
    }

    /// Takes in the news, and says whether the main search has just ended.
    pub(super) fn advance(&mut self, jobs: &mut Jobs) -> bool {
        let was_open = self.took.is_none();
        for (findings, time) in jobs.news(&mut self.job) {
            self.took = self.took.or(findings.outcome.is_some().then_some(time));
            self.findings = findings;
        }
        if was_open {
            self.progress = self.job.monitor.progress();
        }
        was_open && self.took.is_some()
    }
}
