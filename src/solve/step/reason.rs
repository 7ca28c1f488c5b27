//! The kinds of cut.

use crate::i18n::{Message, Worded, display_english, msg};

/// Why a line was not followed any further. It prints as the rule in words: "one colour is too far
/// apart".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "their messages describe the variants")]
#[non_exhaustive]
pub enum PruneReason {
    AlreadySearched,
    AlreadyCounted,
    Reordered,
    TooFew,
    OutOfReach,
    NeverMeet,
    ColourTooFar,
    ColoursTooFar,
    WastedMove,
    NoMovesLeft,
    TooEarly,
    Dead,
}

impl PruneReason {
    /// Every reason, in order.
    pub const ALL: &[Self] = &[
        Self::AlreadySearched,
        Self::AlreadyCounted,
        Self::Reordered,
        Self::TooFew,
        Self::OutOfReach,
        Self::NeverMeet,
        Self::ColourTooFar,
        Self::ColoursTooFar,
        Self::WastedMove,
        Self::NoMovesLeft,
        Self::TooEarly,
        Self::Dead,
    ];

    /// A name for programs, which will not change: `colour_too_far`.
    pub fn id(self) -> &'static str {
        match self {
            Self::AlreadySearched => "already_searched",
            Self::AlreadyCounted => "already_counted",
            Self::Reordered => "reordered",
            Self::TooFew => "too_few",
            Self::OutOfReach => "out_of_reach",
            Self::NeverMeet => "never_meet",
            Self::ColourTooFar => "colour_too_far",
            Self::ColoursTooFar => "colours_too_far",
            Self::WastedMove => "wasted_move",
            Self::NoMovesLeft => "no_moves_left",
            Self::TooEarly => "too_early",
            Self::Dead => "dead",
        }
    }

    /// The reason with this [`Self::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.id() == id)
    }
}

display_english!(PruneReason);

impl Worded for PruneReason {
    fn message(&self) -> Message {
        match self {
            Self::AlreadySearched => msg!("prune-already-searched"),
            Self::AlreadyCounted => msg!("prune-already-counted"),
            Self::Reordered => msg!("prune-reordered"),
            Self::TooFew => msg!("prune-too-few"),
            Self::OutOfReach => msg!("prune-out-of-reach"),
            Self::NeverMeet => msg!("prune-never-meet"),
            Self::ColourTooFar => msg!("prune-colour-too-far"),
            Self::ColoursTooFar => msg!("prune-colours-too-far"),
            Self::WastedMove => msg!("prune-wasted-move"),
            Self::NoMovesLeft => msg!("prune-no-moves-left"),
            Self::TooEarly => msg!("prune-too-early"),
            Self::Dead => msg!("prune-dead"),
        }
    }
}
