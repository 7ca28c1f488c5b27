//! What every engine is given: the question, the limits, and where to report.

use super::budget::Budget;
use super::closeness::{self, Closeness};
use super::progress::Report;
use super::query::{Query, Task};
use super::step::Stepper;
use super::{Amount, Monitor, Options, Outcome, Solutions, Verdict};
use crate::board::Layer;
use crate::level::Mechanic;
use crate::rules::{Goal, Move};
use crate::trace::Position;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The width of a search's first beam.
pub(super) const FIRST_BEAM_WIDTH: usize = 4;

/// One search, shared by its threads.
pub(super) struct Context<'a> {
    pub position: &'a Position<'a>,
    pub goal: Goal,
    pub options: &'a Options,
    pub query: Query,
    pub budget: Budget<'a>,
    pub task: Task,
    /// Is shown every board, if the search is being stepped through.
    pub stepper: Option<Stepper<'a>>,
    monitor: &'a Monitor,
    beam_width: AtomicUsize,
    lower_bound: AtomicUsize,
}

impl<'a> Context<'a> {
    /// Starts the clock, and clears what an earlier search has reported.
    pub fn new(position: &'a Position<'a>, options: &'a Options, monitor: &'a Monitor) -> Self {
        monitor.report(Report::reset);
        Self {
            position,
            goal: closeness::goal_of(position.level()),
            options,
            query: Query::new(position, options),
            budget: Budget::start(options.time_limit, monitor),
            task: Task::Prove,
            stepper: None,
            monitor,
            beam_width: AtomicUsize::new(FIRST_BEAM_WIDTH),
            lower_bound: AtomicUsize::new(0),
        }
    }

    /// Whether the level has no mechanics but these. Tiles that no goal names change nothing.
    pub fn uses_only(&self, known: &[Mechanic]) -> bool {
        let is_idle = |it| it == Mechanic::Layer(Layer::Tile) && !self.must_clear_tiles();
        self.position.level().mechanics().all(|it| known.contains(&it) || is_idle(it))
    }

    pub fn must_clear_tiles(&self) -> bool {
        self.position.level().goals_in_force().any(|goal| goal == Goal::ClearLayer(Layer::Tile))
    }

    /// Whether a win is likely to be of use before it is proven shortest.
    pub fn values_early_lines(&self) -> bool {
        self.is_watched() || self.options.time_limit.is_some() || self.task != Task::Prove
    }

    /// The width of the next beam. A series of searches hands it on from one to the next.
    pub fn beam_width(&self) -> usize {
        self.beam_width.load(Ordering::Relaxed)
    }

    pub fn set_beam_width(&self, width: usize) {
        self.beam_width.store(width, Ordering::Relaxed);
    }

    /// Notes the proof that no line of fewer moves meets the goal.
    pub fn raise_lower_bound(&self, moves: usize) {
        let moves = self.lower_bound.fetch_max(moves, Ordering::Relaxed).max(moves);
        self.monitor.report(|report| report.progress.lower_bound = moves);
    }

    /// The outcome of a search for the first line. `count` finds the others, if they are asked for.
    pub fn answer(
        &self,
        line: Option<Vec<Move>>,
        finished: bool,
        count: impl FnOnce(&[Move]) -> Solutions,
    ) -> Outcome {
        let Self { options, query, .. } = self;
        if finished && !query.exact {
            self.raise_lower_bound(line.as_ref().map_or(query.moves.saturating_add(1), Vec::len));
        }
        let lower_bound = self.lower_bound.load(Ordering::Relaxed);
        let solutions = options.all.then(|| match &line {
            Some(line) if finished && !line.is_empty() => count(line),
            _ => Solutions {
                count: line.is_some().into(),
                lines: line.iter().take(options.most_listed).cloned().collect(),
                complete: finished,
            },
        });
        Outcome {
            verdict: match line {
                Some(_) => Verdict::Solved,
                None if finished => Verdict::Unsolvable,
                None => Verdict::Unknown,
            },
            shortest: !query.exact && line.as_ref().is_some_and(|it| it.len() == lower_bound),
            line: line.unwrap_or_default(),
            solutions,
            lower_bound,
            finished,
        }
    }

    /// Whether anybody can read what is reported.
    pub fn is_watched(&self) -> bool {
        self.monitor.is_watched()
    }

    pub fn is_stepping(&self) -> bool {
        self.stepper.is_some()
    }

    pub fn report_engine(&self, engine: &'static str) {
        self.monitor.report(|report| report.progress.engine = engine);
    }

    pub fn report_depth(&self, depth: usize) {
        self.monitor.report(|report| report.set_depth(depth));
    }

    pub fn report_ruled_out(&self, moves: usize) {
        self.monitor.report(|report| report.progress.ruled_out = moves);
    }

    pub fn report_trying(&self, line: Vec<Move>) {
        self.monitor.report(|report| report.set_trying(line));
    }

    /// Reports a line that may be the closest to the goal so far.
    pub fn report_attempt(&self, line: &[Move], closeness: Closeness) {
        self.monitor.report(|report| report.offer_attempt(line, closeness, self.goal));
    }

    /// Reports a line that has reached more than any before it.
    pub fn report_best(&self, line: &[Move], amount: Amount) {
        if self.is_watched() {
            self.report_attempt(line, Closeness::of(&self.position_after(line), self.goal));
            self.monitor.report(|report| report.progress.best = Some(amount));
        }
    }

    pub fn report_win(&self, line: &[Move]) {
        if self.is_watched() {
            let closeness = Closeness::of(&self.position_after(line), self.goal);
            self.monitor.report(|report| report.set_found(line, closeness, self.goal));
        }
    }

    /// Replays an engine's line on the plain rules.
    pub fn position_after(&self, line: &[Move]) -> Position<'a> {
        let mut position = self.position.clone();
        for &played in line {
            let result = position.play(played);
            debug_assert_eq!(result, Ok(()), "an engine plays only legal moves");
        }
        position
    }
}
