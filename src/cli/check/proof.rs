//! What `check --solve` asks of a level, and why a level falls short.

use crate::advise::intended_moves;
use crate::cli::output::Spelt;
use crate::i18n::{Message, Worded, msg};
use crate::level::Level;
use crate::rules::Move;
use crate::solve::{Options, Outcome, Verdict};

/// Why a search does not vouch for a level.
pub(super) enum Flaw {
    Unsolvable,
    Shortcut { line: Vec<Move>, intended: usize },
    Several { count: u64, is_complete: bool },
    Undecided(OpenQuestion),
}

/// What a limit can leave open.
pub(super) enum OpenQuestion {
    Solvable,
    Shortcut,
    Unique,
}

/// Proves that a level can be won and has no shortcut, and on request that only one line wins.
/// Returns a shortest line.
pub(super) fn prove(
    level: &Level,
    must_be_unique: bool,
    limits: &Options,
    solve: impl Fn(&Options) -> Outcome,
) -> Result<Vec<Move>, Flaw> {
    let Outcome { verdict, line, shortest, .. } =
        solve(&Options { shortest: true, ..limits.clone() });
    match (verdict, intended_moves(level)) {
        (Verdict::Unsolvable, _) => return Err(Flaw::Unsolvable),
        (Verdict::Unknown, _) => return Err(Flaw::Undecided(OpenQuestion::Solvable)),
        (Verdict::Solved, Some(intended)) if line.len() < intended => {
            return Err(Flaw::Shortcut { line, intended });
        }
        (Verdict::Solved, Some(_)) if !shortest => {
            return Err(Flaw::Undecided(OpenQuestion::Shortcut));
        }
        (Verdict::Solved, _) => {}
    }
    if !must_be_unique {
        return Ok(line);
    }
    match solve(&Options { all: true, most_listed: 0, ..limits.clone() }).solutions {
        Some(all) if all.count > 1 => {
            Err(Flaw::Several { count: all.count, is_complete: all.complete })
        }
        Some(all) if all.complete => Ok(line),
        _ => Err(Flaw::Undecided(OpenQuestion::Unique)),
    }
}

impl Worded for Flaw {
    fn message(&self) -> Message {
        match self {
            Self::Unsolvable => msg!("cli-check-unsolvable"),
            Self::Shortcut { line, .. } if line.is_empty() => msg!("cli-check-no-move"),
            Self::Shortcut { line, intended } => {
                msg!("cli-check-shortcut", moves = line.len(), intended, line = Spelt(line))
            }
            Self::Several { count, is_complete } => {
                msg!("cli-check-several", count, complete = is_complete)
            }
            Self::Undecided(question) => {
                let question = match question {
                    OpenQuestion::Solvable => msg!("cli-check-undecided.solvable"),
                    OpenQuestion::Shortcut => msg!("cli-check-undecided.shortcut"),
                    OpenQuestion::Unique => msg!("cli-check-undecided.unique"),
                };
                msg!("cli-check-undecided", question)
            }
        }
    }
}
