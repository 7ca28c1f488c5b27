//! What a repair does to a level.

use super::Mistake;
use crate::board::{Colour, Edit, Piece, Pos};
use crate::level::{Level, transform};
use crate::rules::{MoveLimit, Step};

/// One small change to a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Change {
    /// Cells are painted or emptied. On a settled board, any gap then closes.
    Paint(Vec<Edit>),
    /// Cells are painted, and the level gets room for one more move: this limit, and perhaps one
    /// more pair at the front of its queue.
    Lengthen { edits: Vec<Edit>, limit: MoveLimit, pair: Option<[Colour; 2]> },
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

    /// The cells that it paints or empties, before any gap closes.
    pub fn painted(&self) -> &[Edit] {
        if let Self::Paint(edits) | Self::Lengthen { edits, .. } = self { edits } else { &[] }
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
            Self::Lengthen { ref edits, limit, pair } => {
                changed = Level { moves: limit, ..Self::Paint(edits.clone()).applied_to(level) };
                changed.queue.splice(..0, pair.map(|[axis, child]| Step::Pair(axis, child)));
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
