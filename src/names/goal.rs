//! A goal as an instruction.

use crate::i18n::{Message, Worded, display_english, msg};
use crate::rules::{Count, Goal, Target};

display_english!(Goal);

impl Worded for Goal {
    fn message(&self) -> Message {
        let count = self.count().map(Count::number);
        let exact = matches!(self.count(), Some(Count::Exactly(_)));
        match *self {
            Self::Clear => Self::ClearOf(Target::All).message(),
            Self::Free => msg!("goal-free"),
            Self::Score(_) => msg!("goal-score", count, exact),
            Self::ClearLayer(layer) => msg!("goal-clear-layer", layer),
            Self::ClearOf(target) if Target::CASUAL.contains(&target) => {
                msg!("goal-clear-layer", layer = target)
            }
            Self::CountTotal(_, target) if Target::CASUAL.contains(&target) => {
                msg!("goal-collect", count, exact, target)
            }
            Self::ClearOf(target) => msg!("goal-clear", target),
            Self::Chain(_) => msg!("goal-chain", count, exact),
            Self::ChainClear(_, target) => msg!("goal-chain-clear", count, exact, target),
            Self::ColoursAtOnce(_) => msg!("goal-colours-at-once", count, exact),
            Self::CountAtOnce(_, target) => msg!("goal-count-at-once", count, exact, target),
            Self::GroupsAtOnce(_, target) => msg!("goal-groups-at-once", count, exact, target),
            Self::GroupSize(_, target) => msg!("goal-group-size", count, exact, target),
            Self::ColoursTotal(_) => msg!("goal-colours-total", count, exact),
            Self::CountTotal(_, target) => msg!("goal-count-total", count, exact, target),
        }
    }
}

/// What narrows "pieces" to it, for a selector: `[none]` stands for all of them.
impl Worded for Target {
    fn message(&self) -> Message {
        match self {
            Self::All => None::<Message>.message(),
            Self::Colours => msg!("target-colours"),
            Self::Garbage => msg!("target-garbage"),
            Self::Colour(colour) => colour.message(),
            Self::Blockers => msg!("target-blockers"),
            Self::Ingredients => msg!("target-ingredients"),
            Self::Stripes => msg!("target-stripes"),
            Self::Wrapped => msg!("target-wrapped"),
            Self::Bombs => msg!("target-bombs"),
        }
    }
}
