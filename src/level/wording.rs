//! The messages for a level's goals and limits.

use super::{
    AnnotationPart, Level, LimitError, MAX_GOALS, MAX_MOVES, MAX_PROPERTIES, MAX_STEPS, MAX_TAGS,
};
use crate::board::MAX_SIDE;
use crate::i18n::{Message, Worded, display_english, msg};

display_english!(LimitError);

impl Level {
    /// All that wins it as one instruction, if anything does.
    pub(crate) fn describe_goals(&self) -> Option<Message> {
        self.goal_in_force().map(|_| Message::join(self.goals_in_force(), msg!("goals-and")))
    }
}

impl Worded for LimitError {
    fn message(&self) -> Message {
        match *self {
            Self::Moves(count) => msg!("limit-moves", count, limit = MAX_MOVES),
            Self::Pairs(count) => msg!("limit-pairs", count, limit = MAX_STEPS),
            Self::Drops(count) => msg!("limit-drops", count, limit = MAX_STEPS),
            Self::MatchSize(count) => msg!("limit-match-size", count, limit = MAX_SIDE),
            Self::HiddenRows(count) => msg!("limit-hidden-rows", count, limit = MAX_SIDE),
            Self::GarbageCounts { step, width } => {
                msg!("limit-garbage-counts", step, width, limit = MAX_SIDE)
            }
            Self::Tags(count) => msg!("limit-tags", count, limit = MAX_TAGS),
            Self::Properties(count) => msg!("limit-properties", count, limit = MAX_PROPERTIES),
            Self::Goals(count) => msg!("limit-goals", count, limit = MAX_GOALS),
            Self::Rules(conflict) => conflict.message(),
            Self::MoreGoals => msg!("limit-more-goals"),
            Self::RefillWidth { columns, width } => msg!("limit-refill-width", columns, width),
            Self::RefillHeight(count) => msg!("limit-refill-height", count, limit = MAX_SIDE),
            Self::Dispensers(count) => {
                msg!("limit-dispensers", count, limit = super::MAX_DISPENSERS)
            }
            Self::Dispenser => msg!("limit-dispenser"),
            Self::RefillWall => msg!("limit-refill-wall"),
            Self::Annotations { count, what, limit } => {
                let what = match what {
                    AnnotationPart::Variations => msg!("limit-of.variations"),
                    AnnotationPart::Annotations => msg!("limit-of.annotations"),
                    AnnotationPart::Moves => msg!("limit-of.moves"),
                    AnnotationPart::CaptionLetters => msg!("limit-of.caption"),
                    AnnotationPart::Marks => msg!("limit-of.marks"),
                    AnnotationPart::LabelLetters => msg!("limit-of.label"),
                };
                msg!("limit-of", count, what, limit)
            }
            Self::RepeatedAnnotation => msg!("limit-repeated-annotation"),
        }
    }
}
