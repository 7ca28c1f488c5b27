//! Why a request cannot be met.

use crate::advise::generate::{Caveat, GenerateError, GenerateRequest, Loosening};
use crate::advise::repair::{MAX_FILLINGS, QueueSearchError};
use crate::i18n::{Message, Worded, display_worded, msg};

display_worded!(Caveat, GenerateError, QueueSearchError);

impl Worded for GenerateError {
    fn message(&self) -> Message {
        match self {
            Self::NoMoves => msg!("request-no-moves"),
            Self::Range { what, asked, least, most } => {
                msg!("request-range", what, asked, least, most)
            }
            Self::NoRoom { links, cells, room } => msg!("request-no-room", links, cells, room),
            Self::NothingToExtend => msg!("request-nothing-to-extend"),
            Self::NothingToVary => msg!("request-nothing-to-vary"),
            Self::Chance => msg!("request-chance"),
            Self::Limit(error) => error.message(),
        }
    }
}

impl Worded for Caveat {
    fn message(&self) -> Message {
        match *self {
            Self::RefillDropped => msg!("caveat-refill-dropped"),
            Self::RefillExtended { rows } => msg!("caveat-refill-extended", rows),
            Self::LayerAdded(layer) => msg!("caveat-layer-added", layer),
            Self::Unproven { moves } => msg!("caveat-unproven", moves),
        }
    }
}

impl Worded for Loosening {
    fn message(&self) -> Message {
        match self {
            Self::SeveralSolutions => msg!("loosen-unique"),
            Self::FewerKeptCells => msg!("loosen-keep"),
            Self::FewerLinks => msg!("loosen-links"),
            Self::FewerMoves => msg!("loosen-fewer-moves"),
            Self::OtherMoves => msg!("loosen-other-moves"),
            Self::FittedGoals => msg!("loosen-goals"),
            Self::MoreColours => msg!("loosen-colours"),
            Self::LargerBoard => msg!("loosen-size"),
        }
    }
}

impl GenerateRequest {
    /// What to try if this request brings too few levels, as a sentence.
    pub fn describe_loosenings(&self) -> Message {
        msg!("loosen", options = Message::join(self.loosenings(), msg!("loosen-separator")))
    }
}

impl Worded for QueueSearchError {
    fn message(&self) -> Message {
        match self {
            Self::NoQueue => msg!("request-no-queue"),
            Self::NoGoal => msg!("request-no-goal"),
            Self::TooManyWildcards => msg!("request-wildcards", limit = MAX_FILLINGS),
            Self::Limit(error) => error.message(),
        }
    }
}
