//! What a repair does to a level.

use super::Mistake;
use crate::board::{Colour, Edit, Piece, Pos};
use crate::level::{Level, transform};
use crate::rules::{MoveLimit, Step};

/// One small change to a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Change {
    /// One or two cells are painted or emptied. On a settled board, any gap then closes.
    Paint(Vec<Edit>),
    /// A piece is pushed into a column, and lifts those from `pos` up.
    Insert { pos: Pos, piece: Piece },
    /// These mistakes are corrected.
    Correct(Vec<Mistake>),
    /// The level gets this move limit.
    MoveLimit(MoveLimit),
    /// This step of the queue, counted from 0, becomes a pair of these colours.
    Pair { step: usize, colours: [Colour; 2] },
}

impl Change {
    /// The limit of the same kind as the level's that allows this many moves.
    pub(super) fn limit_of(level: &Level, moves: usize) -> Self {
        Self::MoveLimit(match level.moves {
            MoveLimit::Exactly(_) => MoveLimit::Exactly(moves),
            MoveLimit::AtMost(_) | MoveLimit::Any => MoveLimit::AtMost(moves),
        })
    }

    /// A copy of the level with this change made.
    pub fn applied_to(&self, level: &Level) -> Level {
        let mut changed = level.clone();
        match *self {
            Self::Paint(ref edits) => {
                changed.set_playfield(level.playfield().edited(edits));
                if is_settled(level) {
                    transform::settle(&mut changed);
                }
            }
            Self::Insert { pos, piece } => transform::insert(&mut changed, pos, piece),
            Self::Correct(ref mistakes) => changed = Mistake::corrected(mistakes, level),
            Self::MoveLimit(limit) => changed.moves = limit,
            Self::Pair { step, colours: [axis, child] } => {
                if let Some(step) = changed.queue.get_mut(step) {
                    *step = Step::Pair(axis, child);
                }
            }
        }
        changed
    }

    /// The mistakes that it corrects, if it is that kind of change.
    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::Correct(mistakes) = self { mistakes } else { &[] }
    }
}

/// Whether no piece floats.
pub(super) fn is_settled(level: &Level) -> bool {
    level.playfield().is_settled()
}
