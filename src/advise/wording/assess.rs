//! The words for how a level stands.

use crate::advise::assess::{LevelVerdict, SolutionList, Standing, Trap, Walkthrough};
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::rules::links;

display_worded!(Standing, LevelVerdict, SolutionList);

impl Worded for Standing {
    fn message(&self) -> Message {
        match *self {
            Self::Runs(chain) => links(chain),
            Self::Replay(0) => msg!("standing-free-play"),
            Self::Replay(moves) => msg!("standing-replay", moves),
            Self::Unique => msg!("standing-unique"),
            Self::Several(count) => msg!("standing-several", count),
            Self::Shortcut(moves) => msg!("standing-shortcut", moves),
            Self::Unsolvable => msg!("standing-unsolvable"),
            Self::Solvable => msg!("standing-solvable"),
            Self::Unknown => msg!("standing-unknown"),
        }
    }
}

impl Worded for LevelVerdict {
    fn message(&self) -> Message {
        match *self {
            Self::Empty => msg!("verdict-empty"),
            Self::Runs { links: chain } => links(chain),
            Self::WouldFire { links } => msg!("verdict-would-fire", links),
            Self::ChainTooShort { links, asked } => msg!("verdict-too-short", links, asked),
            Self::GoalMissed { links } => msg!("verdict-goal-missed", links),
            Self::Replay { moves } => Standing::Replay(moves).message(),
            Self::Solved { moves, lines: None } => msg!("verdict-solved", moves),
            Self::Solved { moves, lines: Some(ways @ ..1000) } => {
                msg!("verdict-solved-ways", moves, ways)
            }
            Self::Solved { moves, .. } => msg!("verdict-solved-many", moves),
            Self::SolvedWithin { moves } => msg!("verdict-solved-within", moves),
            Self::Shortcut { moves } => Standing::Shortcut(moves).message(),
            Self::Unsolvable => Standing::Unsolvable.message(),
            Self::Undecided => msg!("verdict-undecided"),
            Self::Simulated(rate) => {
                msg!("verdict-simulated", percent = rate.percent(), margin = rate.margin_percent())
            }
            Self::StoredSolutionFails => msg!("verdict-solution-broken"),
        }
    }
}

impl Walkthrough {
    /// A sentence about the key move, if there is one.
    pub fn describe_key_move(&self) -> Option<Message> {
        let index = self.key_move()?;
        let (played, percent) = (self.line[index], percent(self.risks[index]));
        Some(msg!("walk-key-move", number = index + 1, played, percent))
    }
}

impl Worded for Trap {
    fn message(&self) -> Message {
        let (played, percent) = (self.line[self.index], percent(self.chance));
        msg!("walk-trap", number = self.index + 1, played, percent, alive = self.moves_alive())
    }
}

fn percent(chance: f64) -> usize {
    ((chance * 100.0).round() as usize).clamp(1, 99)
}

impl Worded for SolutionList {
    fn message(&self) -> Message {
        let (families, shortest) = (self.families.len(), self.shortest_only);
        match self.standing {
            Standing::Runs(links) => msg!("standing-list-runs", links),
            Standing::Replay(_) => msg!("standing-list-replay"),
            Standing::Unique => msg!("standing-list-unique", shortest),
            Standing::Shortcut(moves) => msg!("standing-list-shortcut", moves),
            Standing::Several(count) if self.whole && families == 1 => {
                msg!("standing-list-one-family", count, shortest)
            }
            Standing::Several(count) if self.whole && count > families as u64 => {
                msg!("standing-list-families", count, shortest, families)
            }
            Standing::Several(count) => msg!("standing-list-several", count, shortest),
            Standing::Unsolvable => msg!("standing-list-unsolvable"),
            Standing::Solvable => msg!("standing-list-solvable", count = self.count),
            Standing::Unknown => msg!("standing-list-unknown"),
        }
    }
}
