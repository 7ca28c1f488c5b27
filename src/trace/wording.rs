//! The messages for refused moves, and for a place in a line.

use super::{Event, Frame, MoveError, ReplayError};
use crate::i18n::{Message, Worded, display_english, msg};

display_english!(MoveError, ReplayError);

/// "Move 2, link 1", or as much of that as applies.
pub(crate) fn occasion(moves: usize, link: usize) -> Message {
    match (moves, link) {
        (0, 0) => msg!("occasion-start"),
        (0, _) => msg!("occasion-link", link),
        (_, 0) => msg!("occasion-move", moves),
        _ => msg!("occasion-move-link", moves, link),
    }
}

/// "After link 3", "Move 2".
impl Worded for Frame {
    fn message(&self) -> Message {
        let Frame { link, moves, .. } = *self;
        match self.event {
            Event::Start => msg!("frame-start"),
            Event::Random(_) => msg!("capitalised", text = msg!("frame-random")),
            Event::Shuffle(_) => msg!("capitalised", text = msg!("frame-shuffle")),
            Event::Match { .. } if moves > 0 => msg!("frame-move-link", moves, link),
            Event::Match { .. } => msg!("frame-link", link),
            Event::Fall(_) | Event::Refill(_) | Event::Close(_) if link > 0 && moves > 0 => {
                msg!("frame-move-after-link", moves, link)
            }
            Event::Fall(_) | Event::Refill(_) | Event::Close(_) if link > 0 => {
                msg!("frame-after-link", link)
            }
            Event::Fall(_) | Event::Refill(_) | Event::Close(_) if moves == 0 => {
                msg!("frame-settled")
            }
            Event::Fall(_) | Event::Refill(_) | Event::Close(_) => msg!("frame-after-move", moves),
            Event::Deal { played: None, .. } => msg!("frame-garbage"),
            Event::Shift { .. } | Event::Tap { .. } | Event::Deal { .. } => {
                msg!("frame-move", number = moves)
            }
        }
    }
}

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
