//! What every engine is given: the question, the limits, and where to report.

use super::budget::Budget;
use super::closeness::{self, Closeness};
use super::progress::Report;
use super::search::Query;
use super::step::Stepper;
use super::{Monitor, Options};
use crate::rules::{Goal, Move};
use crate::trace::Position;

/// One search, shared by its threads.
pub(super) struct Context<'a> {
    pub position: &'a Position<'a>,
    pub goal: Goal,
    pub options: &'a Options,
    pub query: Query,
    pub budget: Budget<'a>,
    /// Whether to stop at any win, without looking for a shorter one.
    pub takes_any_win: bool,
    /// Is shown every board, if the search is being stepped through.
    pub stepper: Option<Stepper<'a>>,
    monitor: &'a Monitor,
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
            takes_any_win: false,
            stepper: None,
            monitor,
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
