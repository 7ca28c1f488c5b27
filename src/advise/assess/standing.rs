//! How a level stands: unsolvable, with a shortcut, or with how many solutions.

use super::difficulty::Rating;
use crate::advise::edit::opening_links;
use crate::advise::piece_counts::pairs_in_reach;
use crate::level::Level;
use crate::rules::{Goal, Move, MoveLimit};
use crate::solve::{Outcome, Verdict};
use crate::trace::{Position, Status};

/// The plainest thing to say of a level. It prints as a short label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The board runs by itself, for this many links.
    Runs(usize),
    /// There is no goal, and the stored line has this many moves.
    Replay(usize),
    /// Exactly one line wins or, with no limit and no queue, one shortest line.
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

/// What is known of a level after a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// Unique, several, a shortcut or none.
    pub standing: Standing,
    /// What `rensa solve` says.
    pub verdict: Verdict,
    /// The longest chain of a winning line, or else of the start board.
    pub chain: usize,
    /// A shortest line that meets the goal: the shortcut, if there is one.
    pub line: Vec<Move>,
    /// A line that wins under the move limit, as a shortcut may not.
    pub winning_line: Vec<Move>,
    /// How hard it is, if it was assessed for an aim that needs to know.
    pub rating: Option<Rating>,
}

impl Assessment {
    /// What one search for a winning line shows.
    pub(super) fn of_outcome(level: &Level, outcome: &Outcome) -> Self {
        Self::new(level, outcome.verdict, &outcome.line)
    }

    /// What one replay shows, with no search.
    pub(in crate::advise) fn of_line(level: &Level, line: &[Move]) -> Self {
        if !level.has_moves() {
            assess_chain(level)
        } else if Position::is_won_by(level, line) {
            Self::new(level, Verdict::Solved, line)
        } else {
            Self::new(level, Verdict::Unknown, &[])
        }
    }

    fn new(level: &Level, verdict: Verdict, line: &[Move]) -> Self {
        let chain = Position::after(level, line).map_or(0, |end| end.longest_chain());
        let standing = match verdict {
            _ if !level.has_moves() => Standing::Runs(chain),
            _ if level.is_replay() => Standing::Replay(line.len()),
            Verdict::Solved if intended_moves(level).is_some_and(|moves| line.len() < moves) => {
                Standing::Shortcut(line.len())
            }
            Verdict::Solved => Standing::Solvable,
            Verdict::Unsolvable => Standing::Unsolvable,
            Verdict::Unknown => Standing::Unknown,
        };
        Self {
            standing,
            verdict,
            chain,
            line: line.to_vec(),
            winning_line: line.to_vec(),
            rating: None,
        }
    }

    pub(in crate::advise) fn is_settled(&self) -> bool {
        self.standing.is_settled() && self.verdict != Verdict::Unknown
    }
}

/// The length that the designer means: the exact limit, or else that of the stored solution, the
/// upper limit or the queue. Anything shorter is a shortcut.
pub fn intended_moves(level: &Level) -> Option<usize> {
    let stored = Some(level.solution.len()).filter(|&moves| moves > 0);
    let pairs = Some(pairs_in_reach(level)).filter(|&pairs| pairs > 0);
    match level.limit_in_force() {
        _ if !level.has_moves() || level.is_replay() => None,
        // With luck, a game has moves to spare.
        MoveLimit::AtMost(_) | MoveLimit::Any if level.has_chance() => None,
        // Its stored line is meant to score, not to be short.
        MoveLimit::Any if level.is_played_for_score() => None,
        MoveLimit::Exactly(moves) => Some(moves),
        limit => [stored, pairs, limit.most()].into_iter().flatten().min(),
    }
}

/// A board that runs by itself needs no search, and for most goals only the length of its chain.
pub(super) fn assess_chain(level: &Level) -> Assessment {
    let links = || opening_links(level);
    let (chain, is_solved) = match level.goal {
        None => (links(), true),
        Some(Goal::Chain(count)) if level.more_goals.is_empty() => {
            let chain = links();
            (chain, count.accepts(chain))
        }
        Some(_) => {
            let end = Position::start(level);
            (end.longest_chain(), end.status() == Status::Solved)
        }
    };
    let verdict = if is_solved { Verdict::Solved } else { Verdict::Unsolvable };
    let standing = Standing::Runs(chain);
    Assessment {
        standing,
        verdict,
        chain,
        line: Vec::new(),
        winning_line: Vec::new(),
        rating: None,
    }
}
