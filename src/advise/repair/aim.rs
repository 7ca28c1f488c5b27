//! What a repair is for.

use crate::advise::assess::{Assessment, Standing, assess_rated, assess_within};
use crate::advise::job::Clock;
use crate::level::Level;
use crate::rules::{Count, Goal};
use crate::solve::Verdict;

/// A smaller change of the rating, in hundredths, is not worth a repair.
const MIN_RATING_CHANGE: i32 = 3;

/// What a repair is for. The last three also keep the level solvable, unique if it was, and free
/// of shortcuts if it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Some line wins.
    Solvable,
    /// Exactly one line wins, and there is no shortcut.
    Unique,
    /// Some line wins, and there is no shortcut.
    NoShortcut,
    /// The board's chain, or the longest in the solver's line, gains a link.
    LongerChain,
    /// The difficulty rises.
    Harder,
    /// The difficulty falls.
    Easier,
    /// The shortest solution takes more moves.
    Longer,
}

impl Aim {
    /// Every aim.
    pub const ALL: [Self; 7] = [
        Self::Solvable,
        Self::Unique,
        Self::NoShortcut,
        Self::LongerChain,
        Self::Harder,
        Self::Easier,
        Self::Longer,
    ];

    /// The next thing that a level lacks, given what [`assess`](crate::advise::assess()) said of it.
    pub fn natural(level: &Level, now: &Assessment) -> Self {
        let any_gain_helps = matches!(level.goal, Some(Goal::Chain(Count::AtLeast(_))));
        match now.standing {
            Standing::Runs(_) if now.verdict == Verdict::Solved || any_gain_helps => {
                Self::LongerChain
            }
            Standing::Runs(_) | Standing::Unsolvable | Standing::Unknown => Self::Solvable,
            Standing::Shortcut(_) => Self::NoShortcut,
            Standing::Several(_) | Standing::Solvable => Self::Unique,
            Standing::Unique | Standing::Replay(_) => Self::LongerChain,
        }
    }

    /// Whether a level that stood at `before` has reached this aim at `after`.
    pub fn is_met(self, before: &Assessment, after: &Assessment) -> bool {
        let is_solved = after.verdict == Verdict::Solved;
        match (self, after.standing) {
            (Self::Harder | Self::Easier, _) => {
                is_as_sound(before, after) && self.gain(before, after) >= MIN_RATING_CHANGE
            }
            (Self::Longer, _) => is_as_sound(before, after) && self.gain(before, after) > 0,
            (Self::LongerChain, Standing::Runs(_)) => after.chain > before.chain,
            (Self::LongerChain, _) => is_solved && after.chain > before.chain,
            (Self::Solvable, _) | (_, Standing::Runs(_)) => is_solved,
            (Self::Unique, standing) => standing == Standing::Unique,
            (Self::NoShortcut, standing) => {
                matches!(standing, Standing::Unique | Standing::Several(_))
            }
        }
    }

    /// Whether it is about a level that works already, and about how hard that is.
    pub fn is_about_difficulty(self) -> bool {
        matches!(self, Self::Harder | Self::Easier | Self::Longer)
    }

    /// How far a level has gone beyond where it stood, for the aims that have no end.
    pub(super) fn gain(self, before: &Assessment, after: &Assessment) -> i32 {
        let harder = || after.rating.zip(before.rating).map_or(0, |(new, old)| new.above(old));
        match self {
            Self::Solvable | Self::Unique | Self::NoShortcut | Self::LongerChain => 0,
            Self::Harder => harder(),
            Self::Easier => -harder(),
            Self::Longer => after.line.len() as i32 - before.line.len() as i32,
        }
    }

    /// Finds out as much about a level as this aim needs. A changed level is rated only if it is
    /// as sound as it was `before`.
    pub(super) fn assess(
        self,
        level: &Level,
        before: Option<&Assessment>,
        clock: &Clock,
    ) -> Assessment {
        if !self.is_about_difficulty() {
            return assess_within(level, clock);
        }
        assess_rated(level, clock, |after| match before {
            Some(before) if self == Self::Longer => self.is_met(before, after),
            Some(before) => is_as_sound(before, after),
            None => true,
        })
    }
}

fn is_as_sound(before: &Assessment, after: &Assessment) -> bool {
    after.verdict == Verdict::Solved
        && after.standing.is_settled()
        && match before.standing {
            Standing::Unique => after.standing == Standing::Unique,
            Standing::Shortcut(_) => true,
            _ => !matches!(after.standing, Standing::Shortcut(_)),
        }
}
