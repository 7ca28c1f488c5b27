//! The search that all engines share: deepening, tables and threads.

mod attempt;
mod key;
mod model;
mod question;
mod share;
mod sweep;
mod table;
mod walk;

pub(super) use key::Key;
pub(super) use model::{Model, Standing};
pub(super) use question::Question;

use super::budget::Budget;
use super::crew::Crew;
use super::{Monitor, Options, Outcome, Solutions};
use crate::level::MAX_MOVES;
use crate::rules::Move;
use attempt::Aim;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use sweep::{Sweep, Swept};
use table::{Counts, Failures};
use walk::{Findings, Purpose, Walker};

/// A round that has checked in this often is worth threads.
const CHECKS_WHILE_SMALL: u64 = 8;
/// From this depth on, part of the time goes to a [`Sweep`].
const SWEEP_DEPTH: usize = 12;
/// The fewest and the most boards of an attempt.
const ATTEMPT_BOARDS: (u64, u64) = (2000, 200_000);

/// Answers a question about a level that `model` plays.
pub(super) fn run<M: Model>(
    model: &M,
    start: M::State,
    question: &Question,
    options: &Options,
    monitor: &Monitor,
) -> Outcome {
    let budget = Budget::start(M::NAME, options, monitor);
    Search::new(model, start, question, options, budget).answer(question, options)
}

/// Counts and lists the wins, in what is left of `budget`, for an engine that has a shortest line.
pub(super) fn count<M: Model>(
    model: &M,
    start: M::State,
    shortest: &[Move],
    question: &Question,
    options: &Options,
    budget: Budget<'_>,
) -> Solutions {
    let search = Search::new(model, start, question, options, budget);
    let mut walker = Walker::new(&search, model.clone());
    search.all_lines(&mut walker, question, shortest, options.most_listed)
}

/// What the threads of one search share.
struct Search<'a, M: Model> {
    model: &'a M,
    start: M::State,
    /// Whether only a win on the last move counts.
    exact: bool,
    budget: Budget<'a>,
    crew: Crew,
    failures: Failures,
    counts: Counts,
    sweep: OnceLock<Mutex<Sweep<M>>>,
    sweep_bytes: usize,
    /// The memory for lists of lines.
    spare_bytes: usize,
    /// Whether the sweep has proven it.
    has_no_win: AtomicBool,
}

/// How the search for one line ended.
enum First {
    Proven(Option<Vec<Move>>),
    /// With the shortest win that an attempt came across, if any.
    Interrupted(Option<Vec<Move>>),
}

impl<'a, M: Model> Search<'a, M> {
    fn new(
        model: &'a M,
        start: M::State,
        question: &Question,
        options: &Options,
        budget: Budget<'a>,
    ) -> Self {
        let sixteenth = options.memory_mb.saturating_mul(1 << 20) / 16;
        Self {
            model,
            start,
            exact: question.exact,
            budget,
            crew: Crew::new(options),
            failures: Failures::new(8 * sixteenth),
            counts: Counts::new(3 * sixteenth),
            sweep: OnceLock::new(),
            sweep_bytes: 3 * sixteenth,
            spare_bytes: sixteenth,
            has_no_win: AtomicBool::new(false),
        }
    }

    fn answer(&'a self, question: &Question, options: &Options) -> Outcome {
        let mut walker = Walker::new(self, self.model.clone());
        let first = match question.standing {
            Standing::Won if !self.exact || question.moves == 0 => First::Proven(Some(Vec::new())),
            Standing::Won | Standing::Lost => {
                self.show_closest(0, 0);
                First::Proven(None)
            }
            Standing::Open => self.first_line(&mut walker, question),
        };
        let is_proven = matches!(first, First::Proven(_));
        let (First::Proven(line) | First::Interrupted(line)) = first;
        self.budget.monitor().report(|progress| progress.found.clone_from(&line));
        let count =
            |line: &[Move]| self.all_lines(&mut walker, question, line, options.most_listed);
        question.answer(line, is_proven, options, count)
    }

    fn first_line(&self, walker: &mut Walker<'_, M>, question: &Question) -> First {
        let last = question.moves.min(MAX_MOVES);
        let (mut fallback, mut boards) = (None, 0);
        for depth in if self.exact { question.moves } else { 1 }..=last {
            if self.budget.is_spent() {
                return First::Interrupted(fallback);
            }
            let mut found = self.round(walker, depth, Purpose::List(1), &mut || {
                self.show_closest(last, boards);
                if !self.exact {
                    self.shorten(&mut fallback, last, boards);
                }
            });
            if let Some(line) = found.lines.pop() {
                return First::Proven(Some(line));
            }
            boards = found.boards;
            // A round that is too small to check in still owes the sweep its share.
            if !self.goes_on(depth) {
                break;
            }
            if found.interrupted {
                return First::Interrupted(fallback);
            }
        }
        if question.moves > last && !self.has_no_win.load(Ordering::Relaxed) {
            return First::Interrupted(fallback);
        }
        self.show_closest(last, boards);
        First::Proven(None)
    }

    /// The boards for an attempt, which may take more as the search does.
    fn attempt_boards(searched: u64) -> u64 {
        (searched / 8).clamp(ATTEMPT_BOARDS.0, ATTEMPT_BOARDS.1)
    }

    fn show_closest(&self, depth: usize, searched: u64) {
        if self.budget.monitor().is_watched() {
            self.attempt(Aim::ComeClose, depth, Self::attempt_boards(searched));
        }
    }

    /// Tries for a win of at most `depth` moves that is shorter than `best`.
    fn shorten(&self, best: &mut Option<Vec<Move>>, depth: usize, searched: u64) {
        let depth = best.as_ref().map_or(depth, |line| line.len() - 1);
        if let Some(line) = self.attempt(Aim::Win, depth, Self::attempt_boards(searched)) {
            self.budget.monitor().report(|progress| progress.found = Some(line.clone()));
            *best = Some(line);
        }
    }

    fn all_lines(
        &self,
        walker: &mut Walker<'_, M>,
        question: &Question,
        first: &[Move],
        most_listed: usize,
    ) -> Solutions {
        let moves = if question.counts_longer_lines { question.moves } else { first.len() };
        let depth = moves.min(MAX_MOVES);
        let counted = self.round(walker, depth, Purpose::Count, &mut || ());
        let wanted = usize::try_from(counted.count).unwrap_or(usize::MAX).min(most_listed);
        let mut listed = Findings::default();
        if wanted > 0 && !counted.interrupted {
            listed = walker.walk((&[], &self.start), depth, Purpose::List(wanted), &mut |_| true);
        }
        if listed.lines.is_empty() && most_listed > 0 {
            listed.lines.push(first.to_vec());
        }
        let complete = !counted.interrupted && !listed.interrupted && depth == moves;
        Solutions { count: counted.count.max(1), lines: listed.lines, complete }
    }

    /// Searches to one depth, alone at first. If that proves big, it calls `when_big` and then
    /// turns to the other threads.
    fn round(
        &self,
        walker: &mut Walker<'_, M>,
        depth: usize,
        purpose: Purpose,
        when_big: &mut dyn FnMut(),
    ) -> Findings {
        self.budget.monitor().report(|progress| progress.depth = depth);
        let (mut is_big, mut wants_help) = (false, false);
        let mut goes_on = |boards| {
            if !is_big && boards >= CHECKS_WHILE_SMALL * self.model.moves_per_check() {
                when_big();
                (is_big, wants_help) = (true, self.crew.size() > 1);
            }
            !wants_help && self.goes_on(depth)
        };
        let found = walker.walk((&[], &self.start), depth, purpose, &mut goes_on);
        if wants_help { self.share(walker.model(), depth, purpose) } else { found }
    }

    /// Gives the sweep its turn, and says whether a search of this depth still has a point.
    fn goes_on(&self, depth: usize) -> bool {
        if depth >= SWEEP_DEPTH {
            let start = || Mutex::new(Sweep::new(self.model.clone(), self.start, self.sweep_bytes));
            if let Ok(mut sweep) = self.sweep.get_or_init(start).try_lock()
                && sweep.advance(self.model.moves_per_check() / 2) == Swept::NoWin
            {
                self.has_no_win.store(true, Ordering::Relaxed);
            }
        }
        !self.has_no_win.load(Ordering::Relaxed)
    }
}
