//! The search that the line engine and the general engine share: deepening, tables and threads.

mod attempt;
mod key;
mod model;
mod question;
mod share;
mod sweep;
mod table;
mod walk;

pub(super) use key::{Key, mix};
pub(super) use model::{Model, Standing};
pub(super) use question::Question;

use super::budget::Budget;
use super::crew::Crew;
use super::{Monitor, Options, Outcome, Solutions, Verdict};
use crate::level::MAX_MOVES;
use crate::rules::Move;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use sweep::{Sweep, Swept};
use table::{Counts, Failures};
use walk::{Findings, Purpose, Walker};

/// A search that has checked in this often is worth threads, and an attempt to show meanwhile.
const CHECKS_WHILE_SMALL: u64 = 8;
/// From this depth on, part of the time goes to a [`Sweep`].
const SWEEP_DEPTH: usize = 12;
/// The boards of an attempt: at least so many, and no more after a long search.
const ATTEMPT_BOARDS: (u64, u64) = (4000, 200_000);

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
    /// The win, if any, of the attempt that was made when the search proved big.
    attempted: OnceLock<Option<Vec<Move>>>,
}

/// How the search for one line ended.
enum First {
    Found(Vec<Move>),
    None,
    Interrupted,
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
            attempted: OnceLock::new(),
        }
    }

    fn answer(&'a self, question: &Question, options: &Options) -> Outcome {
        let mut walker = Walker::new(self, self.model.clone());
        let first = match question.standing {
            Standing::Won if !self.exact || question.moves == 0 => First::Found(Vec::new()),
            Standing::Won | Standing::Lost => First::None,
            Standing::Open => self.first_line(&mut walker, question),
        };
        let is_proven = !matches!(first, First::Interrupted);
        let line = match first {
            First::Found(line) => Some(line),
            First::Interrupted => self.attempted.get().cloned().flatten(),
            First::None => {
                if self.budget.monitor().is_watched() {
                    let depth =
                        if question.standing == Standing::Open { question.moves } else { 0 };
                    let boards = (walker.boards / 16).clamp(ATTEMPT_BOARDS.0, ATTEMPT_BOARDS.1);
                    self.attempt(depth.min(MAX_MOVES), boards);
                }
                None
            }
        };
        self.budget.monitor().report(|progress| progress.found.clone_from(&line));
        let solutions = options.all.then(|| match &line {
            Some(line) if is_proven && !line.is_empty() => {
                self.all_lines(&mut walker, question, line, options.most_listed)
            }
            _ => Solutions {
                count: line.is_some().into(),
                lines: line.iter().take(options.most_listed).cloned().collect(),
                complete: is_proven,
            },
        });
        Outcome {
            verdict: match line {
                Some(_) => Verdict::Solved,
                None if is_proven => Verdict::Unsolvable,
                None => Verdict::Unknown,
            },
            shortest: line.is_some() && is_proven && !self.exact,
            line: line.unwrap_or_default(),
            solutions,
        }
    }

    fn first_line(&self, walker: &mut Walker<'_, M>, question: &Question) -> First {
        let last = question.moves.min(MAX_MOVES);
        for depth in if self.exact { question.moves } else { 1 }..=last {
            if self.budget.is_spent() {
                return First::Interrupted;
            }
            let mut found = self.round(walker, depth, Purpose::List(1), last);
            if let Some(line) = found.lines.pop() {
                return First::Found(line);
            }
            // A round that is too small to check in still owes the sweep its share.
            if !self.goes_on(depth) {
                return First::None;
            }
            if found.interrupted {
                return First::Interrupted;
            }
        }
        if question.moves > last { First::Interrupted } else { First::None }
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
        let counted = self.round(walker, depth, Purpose::Count, depth);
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

    /// Searches to one depth, alone at first. No later round goes beyond `last`.
    fn round(
        &self,
        walker: &mut Walker<'_, M>,
        depth: usize,
        purpose: Purpose,
        last: usize,
    ) -> Findings {
        self.budget.monitor().report(|progress| progress.depth = depth);
        let small = walker.boards + CHECKS_WHILE_SMALL * self.model.moves_per_check();
        let mut wants_help = false;
        let mut goes_on = |boards| {
            if boards >= small {
                if purpose != Purpose::Count {
                    self.attempted.get_or_init(|| self.early_attempt(last));
                }
                wants_help = self.crew.size() > 1;
            }
            !wants_help && self.goes_on(depth)
        };
        let found = walker.walk((&[], &self.start), depth, purpose, &mut goes_on);
        if wants_help { self.share(walker.model(), depth, purpose) } else { found }
    }

    /// Gives a watcher something to see, and the search a line to fall back on.
    fn early_attempt(&self, depth: usize) -> Option<Vec<Move>> {
        let monitor = self.budget.monitor();
        if self.exact && !monitor.is_watched() {
            return None;
        }
        let line = self.attempt(depth, ATTEMPT_BOARDS.0);
        monitor.report(|progress| progress.found.clone_from(&line));
        line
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
