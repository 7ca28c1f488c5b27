//! The sentences for faults.

use crate::advise::lint::{Finding, Problem};
use crate::i18n::{Message, Worded, display_worded, msg};

display_worded!(Finding, Problem);

impl Worded for Finding {
    fn message(&self) -> Message {
        self.problem.message()
    }
}

impl Worded for Problem {
    fn message(&self) -> Message {
        match *self {
            Self::Limit(ref error) => msg!("problem-limit", error),
            Self::Floating { count } => msg!("problem-floating", count),
            Self::MatchesAtStart { count } => msg!("problem-matches-at-start", count),
            Self::TooFew { colour, count, queued, needed, at_start: true } => {
                msg!("problem-too-few", colour, count, queued = queued > 0, needed)
            }
            Self::TooFew { colour, count, queued, needed, at_start: false } => {
                msg!("problem-too-few-left", colour, count, queued = queued > 0, needed)
            }
            Self::NothingToClear(goal) => msg!("problem-nothing-to-clear", goal),
            Self::GoalOfZero(goal) => msg!("problem-goal-of-zero", goal),
            Self::GroupTooSmall { goal, needed } => msg!("problem-group-too-small", goal, needed),
            Self::GoalTooHigh { goal, most } => msg!("problem-goal-too-high", goal, most),
            Self::NeverFills(ref cells) => {
                msg!("problem-never-fills", count = cells.len(), cell = cells.first())
            }
            Self::OutOfReach { goal, ref cells } => {
                msg!("problem-out-of-reach", goal, count = cells.len(), cell = cells.first())
            }
            Self::KeepsComing(goal) => msg!("problem-keeps-coming", goal),
            Self::UnpairedPortals { entrances, exits } => {
                msg!("problem-unpaired-portals", entrances, exits)
            }
            Self::WonAtStart => msg!("problem-won-at-start"),
            Self::LostAtStart => msg!("problem-lost-at-start"),
            Self::NoMoveAllowed(goal) => msg!("problem-no-move-allowed", goal),
            Self::ChainMissesGoal { goal, links } => msg!("problem-chain-misses-goal", goal, links),
            Self::QueueTooShort { limit, pairs } => msg!("problem-queue-too-short", limit, pairs),
            Self::SolutionUnplayable(error) => msg!("problem-solution-unplayable", error),
            Self::SolutionTooShort { moves, limit } => {
                msg!("problem-solution-too-short", moves, limit)
            }
            Self::SolutionLoses => msg!("problem-solution-loses"),
            Self::SolutionMissesGoal(goal) => msg!("problem-solution-misses-goal", goal),
            Self::QueueIgnored => msg!("problem-queue-ignored"),
            Self::DependsOnTiming { number } => msg!("problem-timing", number),
            Self::LimitIgnored => msg!("problem-limit-ignored"),
            Self::PopsEarly { colour, count, link, links_if_later: links } => {
                msg!("problem-pops-early", colour, count, link, links)
            }
            Self::PopTogether { groups, link } => msg!("problem-pop-together", groups, link),
        }
    }
}
