//! The kinds of cut.

use crate::i18n::{Message, Worded, msg};

/// Why a line was not followed any further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`description` describes the variants")]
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
        self.names().0
    }

    /// The rule in words: "one colour is too far apart".
    pub fn description(self) -> &'static str {
        self.names().1
    }

    /// The message for one of the rules in [`Progress::cuts`](crate::solve::Progress::cuts).
    #[doc(hidden)]
    pub fn message_of(description: &str) -> Message {
        let reason = Self::ALL.iter().find(|reason| reason.description() == description);
        reason.map_or_else(|| description.message(), Self::message)
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::AlreadySearched => ("already_searched", "the same board was already searched"),
            Self::AlreadyCounted => {
                ("already_counted", "the same board's wins are already counted")
            }
            Self::Reordered => ("reordered", "the same swaps failed in another order"),
            Self::TooFew => ("too_few", "too few of a colour are left to match"),
            Self::OutOfReach => ("out_of_reach", "the pieces left cannot meet the goal"),
            Self::NeverMeet => ("never_meet", "pieces can never meet"),
            Self::ColourTooFar => ("colour_too_far", "one colour is too far apart"),
            Self::ColoursTooFar => ("colours_too_far", "the colours together need too many moves"),
            Self::WastedMove => ("wasted_move", "this move wastes a turn that the win needs"),
            Self::NoMovesLeft => ("no_moves_left", "no moves are left"),
            Self::TooEarly => ("too_early", "the goal is met too early"),
            Self::Dead => ("dead", "the death cell is filled"),
        }
    }
}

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
