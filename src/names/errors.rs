//! Why a move or a level is refused.

use crate::board::MAX_SIDE;
use crate::i18n::{Message, Worded, display_english, msg};
use crate::level::{
    AnnotationPart, LimitError, MAX_GOALS, MAX_MOVES, MAX_PROPERTIES, MAX_STEPS, MAX_TAGS,
};
use crate::rules::StepError;
use crate::trace::{MoveError, ReplayError};

display_english!(MoveError, ReplayError, LimitError, StepError);

impl Worded for MoveError {
    fn message(&self) -> Message {
        match self {
            Self::GoalMet => msg!("move-goal-met"),
            Self::Lost => msg!("move-lost"),
            Self::NoMovesLeft => msg!("move-none-left"),
            Self::WrongKind => msg!("move-wrong-kind"),
            Self::OffBoard => msg!("move-off-board"),
            Self::Empty(cell) => msg!("move-empty", cell),
            Self::Wall(cell) => msg!("move-wall", cell),
            Self::Filled(cell) => msg!("move-filled", cell),
            Self::Locked(cell) => msg!("move-locked", cell),
            Self::NoMatch => msg!("move-no-match"),
            Self::NoGroup(cell) => msg!("move-no-group", cell),
            Self::Idle => msg!("move-idle"),
            Self::Unreachable => msg!("move-unreachable"),
        }
    }
}

impl Worded for ReplayError {
    fn message(&self) -> Message {
        msg!("move-unplayable", number = self.number, played = self.played, cause = self.cause)
    }
}

impl Worded for StepError {
    fn message(&self) -> Message {
        msg!("bad-step", limit = MAX_SIDE)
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
