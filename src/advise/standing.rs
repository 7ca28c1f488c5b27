//! How a level stands: unsolvable, with a shortcut, or with how many solutions.

use super::job::{Clock, Limits};
use super::phrase::links;
use super::stock::pairs_in_reach;
use crate::level::Level;
use crate::rules::{Goal, Move, MoveLimit};
use crate::solve::{Options, Outcome, Verdict, chain_length};
use crate::trace::{Position, Status};
use std::fmt;

/// The plainest thing to say of a level. It prints as a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The board runs by itself, for this many links.
    Runs(usize),
    /// Exactly one line wins.
    Unique,
    /// This many lines win, as `rensa solve --all` counts them.
    Several(u64),
    /// The goal can be met in this many moves, fewer than [`intended_moves`].
    Shortcut(usize),
    /// No line wins.
    Unsolvable,
    /// A line wins, but a limit came before the rest was known.
    Solvable,
    /// A limit came first.
    Unknown,
}

impl Standing {
    /// Whether no limit got in the way.
    pub fn is_settled(self) -> bool {
        !matches!(self, Self::Solvable | Self::Unknown)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Runs(chain) => f.write_str(&links(chain)),
            Self::Unique => f.write_str("unique"),
            Self::Several(count) => write!(f, "{count} solutions"),
            Self::Shortcut(moves) => write!(f, "shortcut in {moves}"),
            Self::Unsolvable => f.write_str("no solution"),
            Self::Solvable => f.write_str("solvable"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

/// What is known of a level after a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The short of it.
    pub standing: Standing,
    /// What `rensa solve` says.
    pub verdict: Verdict,
    /// The longest chain of a winning line, or else of the start board.
    pub chain: usize,
    /// A shortest line that meets the goal: the shortcut, if there is one.
    pub line: Vec<Move>,
}

impl Assessment {
    pub(super) fn is_settled(&self) -> bool {
        self.standing.is_settled() && self.verdict != Verdict::Unknown
    }
}

/// The length that the designer means: the exact limit, or else that of the stored solution, the
/// upper limit or the queue. Anything shorter is a shortcut.
pub fn intended_moves(level: &Level) -> Option<usize> {
    let stored = Some(level.solution.len()).filter(|&moves| moves > 0);
    let pairs = Some(pairs_in_reach(level)).filter(|&pairs| pairs > 0);
    match level.limit_in_force() {
        _ if !level.has_moves() => None,
        MoveLimit::Exactly(moves) => Some(moves),
        limit => [stored, pairs, limit.most()].into_iter().flatten().min(),
    }
}

/// Finds how a level stands.
pub fn assess(level: &Level, limits: &Limits) -> Assessment {
    assess_by(level, &Clock::start(limits))
}

pub(super) fn assess_by(level: &Level, clock: &Clock) -> Assessment {
    if !level.has_moves() {
        return run(level);
    }
    let start = Position::start(level);
    let counting = Options { all: true, most_listed: 0, ..Options::default() };
    let shortest = clock.solve(&start, Options { shortest: true, ..counting.clone() });
    let length = shortest.line.len();
    let is_exact = matches!(level.moves, MoveLimit::Exactly(_));
    // Where no longer line counts, the shortest lines are all the lines.
    let is_all = level.moves.most().map_or(start.upcoming().is_empty(), |most| most == length);
    let (standing, winner) = match shortest.verdict {
        Verdict::Unknown => (Standing::Unknown, None),
        Verdict::Unsolvable => (Standing::Unsolvable, None),
        Verdict::Solved if intended_moves(level).is_some_and(|moves| length < moves) => {
            (Standing::Shortcut(length), is_exact.then(|| clock.solve(&start, Options::default())))
        }
        Verdict::Solved if !shortest.shortest => (Standing::Solvable, None),
        Verdict::Solved if is_all => (by_count(&shortest), None),
        Verdict::Solved => (by_count(&clock.solve(&start, counting)), None),
    };
    let winner = winner.as_ref().unwrap_or(&shortest);
    let chain = Position::after(level, &winner.line).map_or(0, |end| end.longest_chain());
    Assessment { standing, verdict: winner.verdict, chain, line: shortest.line }
}

fn by_count(outcome: &Outcome) -> Standing {
    match outcome.solutions.as_ref().filter(|solutions| solutions.complete) {
        Some(solutions) if solutions.count == 1 => Standing::Unique,
        Some(solutions) => Standing::Several(solutions.count),
        None => Standing::Solvable,
    }
}

/// A board that runs by itself needs no search, and for most goals only the length of its chain.
pub(super) fn run(level: &Level) -> Assessment {
    let links = || chain_length(&level.board, &level.rules());
    let (chain, is_solved) = match level.goal {
        None => (links(), true),
        Some(Goal::Chain(count)) => {
            let chain = links();
            (chain, count.accepts(chain))
        }
        Some(_) => {
            let end = Position::start(level);
            (end.longest_chain(), end.status() == Status::Solved)
        }
    };
    let verdict = if is_solved { Verdict::Solved } else { Verdict::Unsolvable };
    Assessment { standing: Standing::Runs(chain), verdict, chain, line: Vec::new() }
}
