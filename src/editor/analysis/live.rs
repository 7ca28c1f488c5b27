//! The analysis that follows every edit of the shown level. Run lifts its time limit.

use crate::advise::{self, LevelAnalysis, Standing};
use crate::editor::document::{CachedAnalysis, LevelVersion};
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::rules::Move;
use crate::solve::{Monitor, Options, Progress, Snapshot, Verdict, solve_from};
use crate::trace::Position;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A search that nobody asked for is paused after this long.
const LIVE_TIME_LIMIT: Duration = Duration::from_secs(20);

/// Until then the timeline keeps the line from before the edit, so quick answers do not flicker.
const GRACE: Duration = Duration::from_millis(120);

/// A quicker search has nothing worth watching.
const WATCHABLE_TIME: Duration = Duration::from_millis(400);

/// How long each line that is being tried stays on the board.
const TRYING_TIME: Duration = Duration::from_millis(400);

/// What kind of line the solver has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverLine {
    /// The search has no win yet, and was at this line a moment ago.
    Trying,
    /// The search goes on for a shorter win, or for a higher score.
    BestSoFar,
    /// It wins.
    Win,
    /// It has the highest score that was found.
    HighestScore,
    /// No win was found, and this came nearest.
    Closest,
    /// A bot played it.
    Bot,
}

/// What is known of the shown level.
#[derive(Default)]
pub struct LiveAnalysis {
    /// The stages so far.
    pub result: LevelAnalysis,
    /// How far the main search is, or how far it went.
    pub progress: Progress,
    /// The boards that the main search has tried.
    pub feed: Vec<Snapshot>,
    /// Whether the designer asked for it.
    pub is_run: bool,
    /// Whether the main search is for the highest score.
    pub is_for_score: bool,
    /// There is none for a cached result.
    job: Option<SearchJob>,
    /// The time of the main search, once it has ended.
    search_time: Option<Duration>,
    /// The line for [`SolverLine::Trying`], and when it was taken.
    trying: (Vec<Move>, Duration),
    /// Whether it is only paused while its tab is behind another.
    is_suspended: bool,
}

struct SearchJob {
    /// Each message is a stage, and the time that it took to get there.
    stages: Job<(LevelAnalysis, Duration)>,
    started: Instant,
}

impl LiveAnalysis {
    /// Takes the result that is cached on the version, or else starts to work it out.
    pub(crate) fn start(jobs: &JobSpawner, version: &Arc<LevelVersion>) -> Self {
        match version.cached_analysis() {
            Some(cached) if !cached.is_provisional => Self {
                result: cached.result.clone(),
                progress: cached.progress.clone(),
                feed: cached.feed.clone(),
                search_time: Some(cached.search_time),
                ..Self::default()
            },
            _ => Self::search(jobs, version),
        }
    }

    /// Lifts the time limit of the search that is under way, or else searches afresh without one.
    pub(crate) fn run(&mut self, jobs: &JobSpawner, version: &Arc<LevelVersion>) {
        match self.main_search() {
            Some(monitor) => monitor.resume(),
            None if advise::is_simulated(&version.level) => self.solve_seed(jobs, version),
            None => *self = Self::search(jobs, version),
        }
        self.is_run = true;
    }

    /// Searches for the highest score with no time limit. The verdict stays.
    pub(crate) fn run_for_score(&mut self, jobs: &JobSpawner, version: &Arc<LevelVersion>) {
        let (version, started, known) = (version.clone(), Instant::now(), self.result.clone());
        let result = LevelAnalysis { best_score: None, ..known.clone() };
        let stages = jobs.spawn(JobKind::Solver, move |reporter| {
            let result = known.with_best_score(&version.level, &reporter.monitor);
            reporter.send((result, working_time(started, &reporter.monitor)));
        });
        let job = Some(SearchJob { stages, started });
        *self = Self { result, job, is_run: true, is_for_score: true, ..Self::default() };
    }

    /// Solves the one game that the seed of a level of chance fixes. What the bots found stays.
    fn solve_seed(&mut self, jobs: &JobSpawner, version: &Arc<LevelVersion>) {
        let (version, started, known) = (version.clone(), Instant::now(), self.result.clone());
        let result = LevelAnalysis { outcome: None, bot_line: None, ..known.clone() };
        let stages = jobs.spawn(JobKind::Solver, move |reporter| {
            let start = Position::start(&version.level);
            let outcome = Some(solve_from(&start, &Options::default(), &reporter.monitor));
            let result = LevelAnalysis { outcome, bot_line: None, ..known };
            reporter.send((result, working_time(started, &reporter.monitor)));
        });
        *self = Self { result, job: Some(SearchJob { stages, started }), ..Self::default() };
    }

    fn search(jobs: &JobSpawner, version: &Arc<LevelVersion>) -> Self {
        let (version, started) = (version.clone(), Instant::now());
        let stages = jobs.spawn(JobKind::Solver, move |reporter| {
            let on_stage = |stage: &LevelAnalysis, time| reporter.send((stage.clone(), time));
            let analysis = analyse(&version, &Options::default(), &reporter.monitor, on_stage);
            if !reporter.monitor.is_cancelled() {
                version.cache_analysis(analysis);
            }
        });
        Self { job: Some(SearchJob { stages, started }), ..Self::default() }
    }

    /// The monitor of the main search, while that can go on.
    fn main_search(&self) -> Option<&Monitor> {
        let monitor = &self.job.as_ref()?.stages.monitor;
        (self.is_running() && self.search_time.is_none() && !monitor.is_cancelled())
            .then_some(monitor)
    }

    /// Whether any stage has yet to end, be it only the count.
    pub fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.stages.is_running())
    }

    /// Whether it is using the machine.
    pub fn is_working(&self) -> bool {
        self.is_running() && !self.is_paused()
    }

    /// Whether the main search has gone on for long enough to show, paused or not.
    pub fn is_searching(&self) -> bool {
        self.is_running() && self.search_time.is_none() && self.elapsed() > GRACE
    }

    /// Whether the main search is being held, by the designer or by the time limit.
    pub fn is_paused(&self) -> bool {
        self.main_search().is_some_and(Monitor::is_paused)
    }

    /// Whether the main search deserves its lane. At first that is not known.
    pub(crate) fn is_watchable(&self) -> Option<bool> {
        let is_slow = self.elapsed() > WATCHABLE_TIME;
        (is_slow || self.search_time.is_some()).then_some(is_slow && !self.feed.is_empty())
    }

    pub(crate) fn pause(&self) {
        if let Some(monitor) = self.main_search() {
            monitor.pause();
        }
    }

    /// Holds a search that nobody asked for until the next [`Self::poll`].
    pub(crate) fn suspend(&mut self) {
        if !self.is_run && !self.is_paused() {
            self.is_suspended = true;
            self.pause();
        }
    }

    /// Whether the designer stopped it.
    pub fn was_cancelled(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.stages.monitor.is_cancelled())
    }

    /// The time of the main search, without its pauses.
    pub fn elapsed(&self) -> Duration {
        let so_far = |job: &SearchJob| working_time(job.started, &job.stages.monitor);
        self.search_time.or_else(|| self.job.as_ref().map(so_far)).unwrap_or_default()
    }

    /// The main search's verdict, once it has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        self.result.outcome.as_ref().map(|outcome| outcome.verdict)
    }

    /// The solver's line for the timeline.
    pub fn line(&self) -> Option<(SolverLine, &[Move])> {
        let closest = self.progress.closest.as_ref().map(|(line, _)| line.as_slice());
        match &self.result.outcome {
            _ if let Some(best) = &self.result.best_score => {
                Some((SolverLine::HighestScore, &best.line))
            }
            None if let Some(line) = &self.result.bot_line => Some((SolverLine::Bot, line)),
            _ if self.is_for_score => Some((SolverLine::BestSoFar, closest.unwrap_or_default())),
            None if self.elapsed() <= GRACE => None,
            None => Some(match &self.progress.found {
                Some(found) => (SolverLine::BestSoFar, found),
                None => (SolverLine::Trying, &self.trying.0),
            }),
            Some(outcome) if outcome.verdict == Verdict::Solved => {
                Some((SolverLine::Win, &outcome.line))
            }
            Some(_) => Some((SolverLine::Closest, closest.unwrap_or_default())),
        }
    }

    /// A line that meets the goal sooner than the level's exact number of moves.
    pub fn shortcut(&self) -> Option<&[Move]> {
        let (outcome, assessment) =
            (self.result.outcome.as_ref()?, self.result.assessment.as_ref()?);
        let is_shortcut = matches!(assessment.standing, Standing::Shortcut(_));
        (is_shortcut && assessment.line != outcome.line).then_some(&assessment.line)
    }

    pub(crate) fn cancel(&self) {
        if self.is_running()
            && let Some(job) = &self.job
        {
            job.stages.monitor.cancel();
        }
    }

    /// Takes in new stages, and says whether the main search has just ended.
    pub(crate) fn poll(&mut self) -> bool {
        let Some(SearchJob { stages, started }) = &mut self.job else { return false };
        let was_searching = self.search_time.is_none();
        for (stage, time) in stages.drain() {
            if stage.outcome.is_some() || stage.bot_line.is_some() {
                self.search_time.get_or_insert(time);
            }
            self.result = stage;
        }
        if !was_searching {
            return false;
        }
        let (monitor, has_ended) = (&stages.monitor, self.search_time.is_some());
        let time = working_time(*started, monitor);
        self.progress = monitor.progress();
        if self.feed.last().map(|latest| latest.serial) != Some(monitor.feed_serial()) {
            self.feed = monitor.feed();
        }
        if self.trying.0.is_empty() || time >= self.trying.1 + TRYING_TIME {
            self.trying = (self.progress.trying.clone(), time);
        }
        // A pause that came too late for the main search must not hold the stages after it.
        if std::mem::take(&mut self.is_suspended) || has_ended {
            monitor.resume();
        } else if time > LIVE_TIME_LIMIT && !self.is_run {
            monitor.pause();
        }
        has_ended
    }
}

fn working_time(started: Instant, monitor: &Monitor) -> Duration {
    started.elapsed().saturating_sub(monitor.time_paused())
}

/// Runs all the stages, and gives them in the form that a version keeps.
pub(super) fn analyse(
    version: &LevelVersion,
    options: &Options,
    monitor: &Monitor,
    mut on_stage: impl FnMut(&LevelAnalysis, Duration),
) -> CachedAnalysis {
    let (started, mut search_time) = (Instant::now(), None);
    let on_stage = |stage: &LevelAnalysis| {
        let time = working_time(started, monitor);
        if stage.outcome.is_some() {
            search_time.get_or_insert(time);
        }
        on_stage(stage, time);
    };
    let result = if advise::is_simulated(&version.level) {
        advise::analyse_by_bots(&version.level, options, monitor, on_stage)
    } else {
        advise::analyse(&version.level, options, monitor, on_stage)
    };
    let search_time = search_time.unwrap_or_default();
    let feed = if search_time > WATCHABLE_TIME { monitor.feed() } else { Vec::new() };
    CachedAnalysis {
        result,
        progress: monitor.progress(),
        feed,
        search_time,
        is_provisional: false,
    }
}
