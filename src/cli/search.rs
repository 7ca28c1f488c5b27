//! The limits of a search, and running one with its progress in view.

use super::input::{Levels, Name};
use super::interrupt;
use super::meter::Meter;
use super::output::{Status, headed, remark};
use crate::i18n::{Message, msg, tr};
use crate::level::Level;
use crate::rules::{Move, MoveLimit};
use crate::solve::{Best, Monitor, Options, Outcome, Progress, Verdict, best, solve_from};
use crate::trace::Position;
use crate::trace::timing::first_timed_move;
use clap::Args;
use clap::builder::RangedU64ValueParser;
use std::time::{Duration, Instant};

/// How long a search may take unless a flag says otherwise. `--help` and the manual name it.
const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// How long a command may look for a closer attempt, once it knows that there is no win.
const CLOSER_TIME: Duration = Duration::from_secs(2);

#[derive(Args)]
pub(super) struct Limits {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    time: TimeLimitArgs,
    /// The most memory that the search of a level may take
    #[arg(long, value_name = "MB", default_value_t = Options::default().memory_mb)]
    #[arg(value_parser = within(1, 1 << 20))]
    memory: usize,
}

#[derive(Args)]
pub(super) struct TimeLimitArgs {
    /// Settle for the best answer so far after this long [default: 10 for each level]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Search until the answer is proven, however long that takes
    #[arg(long, conflicts_with = "time_limit")]
    pub prove: bool,
}

impl TimeLimitArgs {
    pub fn limit(&self) -> Option<Duration> {
        (!self.prove).then(|| self.time_limit.unwrap_or(DEFAULT_TIME))
    }
}

#[derive(Args)]
pub(super) struct Threads {
    /// How many threads to search with [default: all cores]
    #[arg(long, value_name = "N", value_parser = within(1, 1024))]
    pub threads: Option<usize>,
}

pub(super) fn within(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl Limits {
    pub fn options(&self) -> Options {
        Options { time_limit: self.time.limit(), ..self.stated_options() }
    }

    /// Without the default time limit, for a search that waits for its reader.
    pub fn stated_options(&self) -> Options {
        let Self { threads: Threads { threads }, ref time, memory } = *self;
        Options { threads, time_limit: time.time_limit, memory_mb: memory, ..Options::default() }
    }
}

/// Muted unless progress is shown or there is no time limit. Only an unmuted search looks for early
/// lines, and Ctrl+C needs one to print.
fn monitor_for(meter: &Meter, options: &Options) -> Monitor {
    let is_watched = meter.is_visible() || options.time_limit.is_none();
    if is_watched { interrupt::monitor().clone() } else { interrupt::monitor().muted() }
}

pub(super) fn solve(name: Name<'_>, level: &Level, options: &Options) -> Outcome {
    let meter = Meter::of_search();
    let monitor = monitor_for(&meter, options);
    watch(meter, name, level, options, &monitor)
}

/// What is not proven of a winning line, if anything.
pub(super) fn unproven(level: &Level, options: &Options, outcome: &Outcome) -> Option<Message> {
    let is_exact = matches!(level.limit_in_force(), MoveLimit::Exactly(_)) && !options.shortest;
    let is_settled = outcome.finished || outcome.shortest || is_exact;
    let (least, most) = (outcome.lower_bound.max(1), outcome.line.len());
    (outcome.verdict == Verdict::Solved && !is_settled && least < most)
        .then(|| msg!("cli-not-proven-shortest", least, most))
}

/// Solves a level in half of the time, and finds the most that it allows in the rest.
pub(super) fn solve_for_best(name: Name<'_>, level: &Level, options: &Options) -> (Outcome, Best) {
    if level.is_played_for_score() {
        return solve_for_score(name, level, options);
    }
    let (began, monitor, limit) = (Instant::now(), interrupt::monitor(), options.time_limit);
    let first = Options { time_limit: limit.map(|limit| limit / 2), ..options.clone() };
    let outcome = watch(Meter::of_search(), name, level, &first, monitor);
    let time_limit = limit.map(|limit| limit.saturating_sub(began.elapsed()));
    let (known, rest) = (shown_line(&outcome, monitor), Options { time_limit, ..first });
    let best = watch_best(name, level, &known, &rest);
    (or_solved_by(&best, level, outcome), best)
}

/// Gives the score all the time that it wants. A large board is never searched to its end.
fn solve_for_score(name: Name<'_>, level: &Level, options: &Options) -> (Outcome, Best) {
    let began = Instant::now();
    let best = watch_best(name, level, &[], options);
    let time_limit = options.time_limit.map(|limit| limit.saturating_sub(began.elapsed()));
    let outcome = match best.outcome(level) {
        outcome if outcome.verdict == Verdict::Solved && !best.proven && !options.all => outcome,
        _ => solve(name, level, &Options { time_limit, ..options.clone() }),
    };
    (or_solved_by(&best, level, outcome), best)
}

fn watch_best(name: Name<'_>, level: &Level, known: &[Move], options: &Options) -> Best {
    let meter = Meter::of_search();
    let monitor = monitor_for(&meter, options);
    let text = || tr!("cli-progress-best", level = name.level, best = monitor.progress().best);
    meter.during(text, || best(level, known, options, &monitor))
}

/// Decides an undecided level, if the best line happens to win it.
fn or_solved_by(best: &Best, level: &Level, outcome: Outcome) -> Outcome {
    match outcome.verdict {
        Verdict::Unknown => Outcome { solutions: outcome.solutions, ..best.outcome(level) },
        Verdict::Solved | Verdict::Unsolvable => outcome,
    }
}

/// The winning line, or else the closest attempt.
fn shown_line(outcome: &Outcome, monitor: &Monitor) -> Vec<Move> {
    match monitor.progress().closest {
        Some((attempt, _)) if outcome.verdict != Verdict::Solved => attempt,
        _ => outcome.line.clone(),
    }
}

/// Stores the solver's line in each level that has no solution.
pub(super) fn fill_solutions(levels: &mut Levels, limits: &Limits) -> Status {
    let (mut solved, mut status) = (levels.pack.levels.clone(), Status::Fine);
    for ((name, level), copy) in
        levels.iter().zip(&mut solved).filter(|it| it.1.solution.is_empty())
    {
        if interrupt::has_happened() {
            break;
        }
        let outcome = solve(name, level, &limits.options());
        if let Some(doubt) = unproven(level, &limits.options(), &outcome) {
            remark(headed(name, doubt));
        }
        if outcome.verdict != Verdict::Solved {
            remark(msg!("cli-no-solution", name, verdict = outcome.verdict.name()));
            status = Status::Unmet;
        }
        copy.solution = outcome.line;
    }
    levels.pack.levels = solved;
    status
}

/// Where the line that is shown for a level comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Stored,
    /// The solver's winning line, or else its closest attempt.
    Solver(Verdict),
}

pub(super) fn line(name: Name<'_>, level: &Level, limits: &Limits) -> (Vec<Move>, Source) {
    if !level.solution.is_empty() || !level.has_moves() || level.is_replay() {
        return (level.solution.clone(), Source::Stored);
    }
    let (began, monitor, mut options) = (Instant::now(), interrupt::monitor(), limits.options());
    let outcome = watch(Meter::of_search(), name, level, &options, monitor);
    if let Some(doubt) = unproven(level, &options, &outcome) {
        remark(headed(name, doubt));
    }
    let mut line = shown_line(&outcome, monitor);
    if outcome.verdict == Verdict::Unsolvable && level.goal.is_some_and(|it| it.count().is_some()) {
        let time_left = options.time_limit.map(|limit| limit.saturating_sub(began.elapsed()));
        options.time_limit = Some(time_left.map_or(CLOSER_TIME, |left| left.min(CLOSER_TIME)));
        let best = watch_best(name, level, &line, &options);
        if best.is_closest_attempt(level) {
            line = best.line;
        }
    }
    (line, Source::Solver(outcome.verdict))
}

fn watch(
    meter: Meter,
    name: Name<'_>,
    level: &Level,
    options: &Options,
    monitor: &Monitor,
) -> Outcome {
    let text = || {
        let Progress { depth, boards, found, best, lower_bound: least, .. } = monitor.progress();
        match found {
            Some(line) => {
                tr!("cli-progress-won", level = name.level, moves = line.len(), least, boards)
            }
            None => tr!("cli-progress-search", level = name.level, depth, boards, best),
        }
    };
    let outcome = meter.during(text, || solve_from(&Position::start(level), options, monitor));
    if let Some(timed) = first_timed_move(level, &outcome.line) {
        remark(headed(name, timed));
    }
    outcome
}
