//! What a search is asked, and what it answers.

use crate::rules::Move;
use crate::trace::Position;
use std::time::Duration;

/// What to look for, and within which limits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Treat `Exactly(n)` as `AtMost(n)`.
    pub shortest: bool,
    /// Count every winning line within the move limit. With `shortest`, or with no limit and no
    /// queue, only the shortest lines count.
    pub all: bool,
    /// How many of the counted lines to list.
    pub most_listed: usize,
    /// How many threads to use; all cores if `None`.
    pub threads: Option<usize>,
    /// When to give up.
    pub time_limit: Option<Duration>,
    /// The most memory that the search may take, in megabytes.
    pub memory_mb: usize,
    /// Search on the plain rules with no bounds. It is very slow, and a check on the other engines.
    pub plain: bool,
    /// Whether to end with the first win that proves too long to prove shortest. The assistant sets
    /// it, as it runs a search again, with more time, if that has used all that it was given.
    pub(crate) settles_early: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            shortest: false,
            all: false,
            most_listed: 1000,
            threads: None,
            time_limit: None,
            memory_mb: 512,
            plain: false,
            settles_early: false,
        }
    }
}

impl Options {
    pub(super) fn memory_bytes(&self) -> usize {
        self.memory_mb.saturating_mul(1 << 20)
    }
}

/// Whether a level can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// A winning line was found.
    Solved,
    /// It is proven that there is none.
    Unsolvable,
    /// A limit or a cancel came first.
    Unknown,
}

impl Verdict {
    /// `solved`, `unsolvable` or `unknown`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Unknown => "unknown",
        }
    }
}

/// The winning lines of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// How many there are. The two spellings of one swap count once.
    pub count: u64,
    /// The first [`Options::most_listed`] of them, in dictionary order, or as many as the limits
    /// left room and time for.
    pub lines: Vec<Vec<Move>>,
    /// Whether the count and the list are whole. If a limit came first, or the count has stopped
    /// at `u64::MAX`, there are at least `count`.
    pub complete: bool,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// The winning line; empty unless solved.
    pub line: Vec<Move>,
    /// Whether it is proven that no shorter line meets the goal.
    pub shortest: bool,
    /// The count asked for by [`Options::all`].
    pub solutions: Option<Solutions>,
    /// It is proven that no line of fewer moves meets the goal. Under an exact limit it is 0.
    pub lower_bound: usize,
    /// Whether the search for the line came to its end, rather than to a limit or a cancel. Only
    /// then is the line the same on every run.
    pub finished: bool,
}

impl Outcome {
    /// A verdict and a line, with nothing proven beyond them.
    pub(super) fn unproven(verdict: Verdict, line: Vec<Move>) -> Self {
        Self { verdict, line, shortest: false, solutions: None, lower_bound: 0, finished: false }
    }

    /// What is left of a replay's own line, as far as it can be played from `position`.
    pub(super) fn of_replay(position: &Position<'_>) -> Self {
        let rest = position.level().solution.iter().skip(position.moves_played()).copied();
        let mut end = position.clone();
        let line = rest.take_while(|&played| end.play(played).is_ok()).collect();
        Self { finished: true, ..Self::unproven(Verdict::Solved, line) }
    }
}
