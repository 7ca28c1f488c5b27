//! What other code may assume of a set of rules.
//!
//! Ask these instead of comparing with a [`MoveKind`]: each lists every kind, so a new one does not
//! compile until it has been answered for.

use super::{Matching, Move, MoveKind, Rules};
use crate::i18n::{Message, Worded, display_english, msg};

/// Why a set of rules makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
#[non_exhaustive]
pub enum Conflict {
    DiagonalGroups,
    WaitingWithoutTaps,
    NothingToTap,
    MustMatchWithoutSwaps,
    LoneMatch,
}

display_english!(Conflict);

impl Worded for Conflict {
    fn message(&self) -> Message {
        match self {
            Self::DiagonalGroups => msg!("conflict-diagonal-groups"),
            Self::WaitingWithoutTaps => msg!("conflict-waiting-without-taps"),
            Self::LoneMatch => msg!("conflict-lone-match"),
            Self::NothingToTap => msg!("conflict-nothing-to-tap"),
            Self::MustMatchWithoutSwaps => msg!("conflict-must-match-without-swaps"),
        }
    }
}

impl Rules {
    /// What makes these choices senseless together, if anything does.
    pub fn conflict(&self) -> Option<Conflict> {
        if self.matching.least() == 1 && !self.matches_wait {
            Some(Conflict::LoneMatch)
        } else if self.diagonals && !matches!(self.matching, Matching::Lines(_)) {
            Some(Conflict::DiagonalGroups)
        } else if self.matches_wait && !self.taps() {
            Some(Conflict::WaitingWithoutTaps)
        } else if self.taps() && !self.matches_wait && self.matching.least() <= 2 {
            Some(Conflict::NothingToTap)
        } else if self.must_match && !self.moves_sideways() {
            Some(Conflict::MustMatchWithoutSwaps)
        } else {
            None
        }
    }

    /// Whether a move is of a kind that these rules have.
    pub(crate) fn has_move(&self, played: Move) -> bool {
        match played {
            Move::Left(..) | Move::Right(..) => self.moves_sideways(),
            Move::Up(..) | Move::Down(..) => self.moves_vertically(),
            Move::Drop(..) => self.uses_queue(),
            Move::Tap(..) => self.taps(),
        }
    }

    /// Whether play ends as soon as no move is legal, which it may not be even on a full board.
    pub(crate) fn can_get_stuck(&self) -> bool {
        self.taps() || self.must_match
    }

    /// The fewest pieces of a colour that can go together.
    pub(crate) fn fewest_cleared(&self) -> usize {
        if self.taps() && !self.matches_wait { 2 } else { self.matching.least() }
    }

    /// Whether the player does anything at all.
    pub(crate) fn has_moves(&self) -> bool {
        match self.moves {
            MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Swap
            | MoveKind::Pairs
            | MoveKind::FourWay
            | MoveKind::Tap => true,
            MoveKind::None => false,
        }
    }

    /// Whether each move plays the next step of the level's queue.
    pub(crate) fn uses_queue(&self) -> bool {
        match self.moves {
            MoveKind::Pairs => true,
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Swap
            | MoveKind::FourWay
            | MoveKind::Tap => false,
        }
    }

    /// Whether a level usually starts with a piece in every cell.
    pub(crate) fn starts_full(&self) -> bool {
        match self.moves {
            MoveKind::Tap | MoveKind::FourWay => true,
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Swap
            | MoveKind::Pairs => false,
        }
    }

    /// Whether a move names a group, which then goes.
    pub(crate) fn taps(&self) -> bool {
        match self.moves {
            MoveKind::Tap => true,
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Swap
            | MoveKind::Pairs
            | MoveKind::FourWay => false,
        }
    }

    /// Whether a move can take a piece one column to the left or right.
    pub(crate) fn moves_sideways(&self) -> bool {
        match self.moves {
            MoveKind::Drag | MoveKind::Slide | MoveKind::Swap | MoveKind::FourWay => true,
            MoveKind::None | MoveKind::Pairs | MoveKind::Tap => false,
        }
    }

    /// Whether a move can take a piece one row up or down.
    pub(crate) fn moves_vertically(&self) -> bool {
        match self.moves {
            MoveKind::FourWay => true,
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Swap
            | MoveKind::Pairs
            | MoveKind::Tap => false,
        }
    }

    /// Whether a move may exchange two pieces.
    pub(crate) fn swaps_pieces(&self) -> bool {
        match self.moves {
            MoveKind::Drag | MoveKind::Swap | MoveKind::FourWay => true,
            MoveKind::None | MoveKind::Slide | MoveKind::Pairs | MoveKind::Tap => false,
        }
    }

    /// Whether a move may take a piece into an empty cell.
    pub(crate) fn moves_into_gaps(&self) -> bool {
        match self.moves {
            MoveKind::Drag | MoveKind::Slide | MoveKind::Swap => true,
            MoveKind::None | MoveKind::Pairs | MoveKind::FourWay | MoveKind::Tap => false,
        }
    }

    /// Whether a move is of two cells, so that it may be named from the empty one.
    pub(crate) fn swaps_cells(&self) -> bool {
        match self.moves {
            MoveKind::Swap => true,
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Pairs
            | MoveKind::FourWay
            | MoveKind::Tap => false,
        }
    }

    /// Whether the pieces at rest match after a move, before the others have fallen.
    pub(crate) fn matches_before_falling(&self) -> bool {
        match self.moves {
            MoveKind::Swap => true,
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Pairs
            | MoveKind::FourWay
            | MoveKind::Tap => false,
        }
    }

    /// Whether moves bring pieces that the start board does not have. A refill does so too.
    pub(crate) fn adds_pieces(&self) -> bool {
        match self.moves {
            MoveKind::Pairs => true,
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Swap
            | MoveKind::FourWay
            | MoveKind::Tap => false,
        }
    }

    /// Whether every piece stays in its column until it is cleared.
    pub(crate) fn keeps_columns(&self) -> bool {
        !self.moves_sideways() && !self.columns_close && !self.sliding && !self.shuffles
    }
}
