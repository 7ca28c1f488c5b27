//! A level's verdict in a few words, as the level list shows it.

use super::analysis::LevelAnalysis;
use super::standing::Standing;
use crate::advise::lint::{Severity, chain_goal};
use crate::level::Level;
use crate::rules::MoveLimit;
use crate::simulate::WinRate;
use crate::solve::Verdict;

/// How a level stands. It prints in a few words: "solved in 3, unique".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum LevelVerdict {
    /// Nothing is painted or queued.
    Empty,
    /// The board runs by itself, and meets its goal if it has one.
    Runs { links: usize },
    /// Nothing pops yet, but one or two more puyos would start this many links.
    WouldFire { links: usize },
    /// The board runs by itself, for fewer links than its goal asks for.
    ChainTooShort { links: usize, asked: usize },
    /// The board runs by itself, and misses its goal in some other way.
    GoalMissed { links: usize },
    /// There is no goal, and the stored line has this many moves.
    Replay { moves: usize },
    /// It takes this many moves. `lines` is how many lines win, once they are counted.
    Solved { moves: usize, lines: Option<u64> },
    /// A line of this many moves wins, but a shorter one may too.
    SolvedWithin { moves: usize },
    /// The goal can be met in fewer moves than intended.
    Shortcut { moves: usize },
    /// It is a level of chance, which a bot wins this often.
    Simulated(WinRate),
    /// No line wins.
    Unsolvable,
    /// A limit came first.
    Undecided,
    /// The stored solution does not win.
    StoredSolutionFails,
}

impl LevelVerdict {
    /// How good or bad it is.
    pub fn severity(self) -> Severity {
        match self {
            Self::Empty | Self::Runs { links: 0 } | Self::Replay { .. } | Self::Undecided => {
                Severity::Info
            }
            Self::Simulated(rate) if rate.wins == 0 => Severity::Warning,
            Self::Simulated(_)
            | Self::Runs { .. }
            | Self::WouldFire { .. }
            | Self::Solved { .. }
            | Self::SolvedWithin { .. } => Severity::Success,
            Self::ChainTooShort { .. } | Self::GoalMissed { .. } | Self::Shortcut { .. } => {
                Severity::Warning
            }
            Self::Unsolvable | Self::StoredSolutionFails => Severity::Error,
        }
    }
}

impl LevelAnalysis {
    /// What the searches say of the level, once the main one has ended.
    pub fn verdict(&self, level: &Level) -> Option<LevelVerdict> {
        if let Some(report) = self.simulations.first() {
            return Some(LevelVerdict::Simulated(report.win_rate()));
        }
        let (outcome, assessment) = (self.outcome.as_ref()?, self.assessment.as_ref()?);
        let moves = outcome.line.len();
        let is_exact = matches!(level.limit_in_force(), MoveLimit::Exactly(_));
        Some(match assessment.standing {
            _ if level.board.is_empty() && level.queue.is_empty() => LevelVerdict::Empty,
            Standing::Runs(0) if self.potential > 0 && outcome.verdict == Verdict::Solved => {
                LevelVerdict::WouldFire { links: self.potential }
            }
            Standing::Runs(links) if outcome.verdict == Verdict::Solved => {
                LevelVerdict::Runs { links }
            }
            Standing::Runs(links) => match chain_goal(level).map(|count| count.number()) {
                Some(asked) if links < asked => LevelVerdict::ChainTooShort { links, asked },
                _ => LevelVerdict::GoalMissed { links },
            },
            Standing::Replay(moves) => LevelVerdict::Replay { moves },
            Standing::Unique => LevelVerdict::Solved { moves, lines: Some(1) },
            Standing::Several(lines) => LevelVerdict::Solved { moves, lines: Some(lines) },
            Standing::Solvable if outcome.shortest || is_exact => {
                LevelVerdict::Solved { moves, lines: None }
            }
            Standing::Solvable => LevelVerdict::SolvedWithin { moves },
            Standing::Shortcut(moves) => LevelVerdict::Shortcut { moves },
            Standing::Unsolvable => LevelVerdict::Unsolvable,
            Standing::Unknown => LevelVerdict::Undecided,
        })
    }

    /// The verdict, unless the stored solution fails and that is the worst news.
    pub fn summary(&self, level: &Level) -> Option<LevelVerdict> {
        let verdict = self.verdict(level);
        let is_broken = self.faults.iter().any(|fault| fault.problem.is_in_solution());
        if is_broken && verdict != Some(LevelVerdict::Unsolvable) {
            Some(LevelVerdict::StoredSolutionFails)
        } else {
            verdict
        }
    }
}
