//! The sentences for causes.

use crate::advise::debug::{Cause, Divergent, Obstacle, Occasion, Reason, Symptom};
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::level::Level;
use crate::rules::{Matching, Target};

display_worded!(Reason, Symptom);

impl Cause {
    /// The reason, followed by the fix if there is one.
    pub fn describe(&self, level: &Level) -> Message {
        match &self.fix {
            Some(fix) => msg!("cause-with-fix", reason = self.reason, fix = fix.summary(level)),
            None => self.reason.message(),
        }
    }
}

impl Worded for Reason {
    fn message(&self) -> Message {
        match *self {
            Self::Mistakes { symptom, ref mistakes } => Message::sentences(
                [symptom.message()].into_iter().chain(mistakes.iter().map(Worded::message)),
            ),
            Self::HiddenRow { colour, count, hidden } => {
                msg!("cause-hidden-row", colour, count, hidden)
            }
            Self::ChainTooLong { links, asked } => msg!("cause-too-long", links, asked),
            Self::TooFew { colour, count, queued, needed, since } => match since {
                None => msg!("cause-too-few", colour, count, queued = queued > 0, needed),
                Some(at) => {
                    msg!("cause-too-few-since", at, colour, count, queued = queued > 0, needed)
                }
            },
            Self::QueueLacksColour { colour, count, needed } => {
                msg!("cause-queue-lacks", colour, count, needed)
            }
            Self::WalledIn { colour, count, needed } => {
                msg!("cause-walled-in", colour, count, needed)
            }
            Self::GoalOutOfReach { ref problem, ref idle } => match idle {
                Some(idle) => Message::sentences([problem.message(), idle.message()]),
                None => problem.message(),
            },
            Self::NeedsMoreMoves { moves, is_fewest: fewest, limit } => {
                msg!("cause-needs-moves", moves, fewest, most = limit.most().unwrap_or(0))
            }
            Self::NeedsMovesBetween { least, most, limit } => match limit.most().unwrap_or(0) {
                // Under an exact limit, a line that is too short may not be ruled out yet.
                allowed if least <= allowed => {
                    msg!("cause-needs-moves", moves = most, fewest = false, most = allowed)
                }
                allowed => msg!("cause-needs-between", least, most, allowed),
            },
            Self::GoalTooSoon { moves: 0, .. } => msg!("problem-won-at-start"),
            Self::GoalTooSoon { moves, limit } => msg!("cause-too-soon", moves, limit),
            Self::NeverMatches { colour, matching, within: moves } => match matching {
                Matching::Groups(count) => msg!("cause-never-together", colour, count, moves),
                Matching::Lines(count) => msg!("cause-never-in-line", colour, count, moves),
            },
            Self::NeverCleared { target, within: moves } => match target {
                Target::Colour(colour) => msg!("cause-never-cleared.colour", colour, moves),
                Target::Garbage => msg!("cause-never-cleared.garbage", moves),
                _ => msg!("cause-never-cleared", moves),
            },
            Self::TileStays { cell, within: moves } => msg!("cause-tile-stays", cell, moves),
            Self::GoalNeverMet { goal, within: moves } => msg!("cause-goal-never-met", goal, moves),
            Self::GoalsClash => msg!("cause-goals-clash"),
            Self::Blocked(obstacle) => msg!("cause-blocked", obstacle),
            Self::NoRoom(obstacle) => msg!("cause-no-room", obstacle),
            Self::IllegalMove(error) => msg!("problem-solution-unplayable", error),
            Self::Unsolvable => msg!("cause-unsolvable"),
            Self::GoalMissed => msg!("cause-goal-missed"),
            Self::Undecided => msg!("cause-undecided"),
        }
    }
}

impl Worded for Symptom {
    fn message(&self) -> Message {
        match *self {
            Self::EarlyPop { group: Divergent { colour, count, at }, is_needed_later: early } => {
                msg!("symptom-pops", colour, count, at, early)
            }
            Self::ShortGroup { group: Divergent { colour, count, at }, needed } => {
                msg!("symptom-short", colour, count, at, needed)
            }
            Self::Burnt(Divergent { colour, count, at }) => {
                msg!("symptom-burns", colour, count, at)
            }
            Self::KeptApart(Divergent { colour, at, .. }) => msg!("symptom-apart", colour, at),
            Self::LeftBehind(Divergent { colour, count, at }) => {
                msg!("symptom-left-behind", colour, count, at)
            }
            Self::OtherTrigger(colour) => msg!("symptom-other-trigger", colour),
            Self::TwoPuyos => msg!("symptom-two-puyos"),
        }
    }
}

impl Worded for Obstacle {
    fn message(&self) -> Message {
        match self {
            Self::DeathCell { moves } => msg!("cause-death-cell", moves),
            Self::Unreachable { number } => msg!("cause-unreachable", number),
            Self::HiddenRow => msg!("cause-above-rows"),
        }
    }
}

impl Worded for Occasion {
    fn message(&self) -> Message {
        msg!("cause-moment", moves = self.moves, link = self.link)
    }
}
