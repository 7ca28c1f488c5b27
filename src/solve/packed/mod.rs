//! Boards as bit masks.
//!
//! Cell `x, y` is bit `x * stride + y`, so bits come in the order of moves. The stride is more than
//! the height: the empty row on top of each column stops shifts and carries from reaching the next.

mod bytes;
mod chain;
mod field;
mod groups;
mod moves;
mod pieces;
mod planes;
mod puyo_planes;
mod sides;
mod vector;
mod word;

pub(super) use bytes::{Bytes, Lanes, column_counts};
pub(super) use chain::{ChainTally, Total};
pub(super) use field::{Field, PackedLink};
pub(super) use moves::{Exchange, MoveCode, Moves};
pub(super) use pieces::Pieces;
pub(super) use planes::Planes;
pub(super) use puyo_planes::{GarbageKind, PuyoPlanes};
pub(super) use sides::Sides;
pub(super) use vector::{Batch, BatchJob, Vector};
pub(super) use word::{Columns, Mask, Wide, Word};

use crate::board::Board;

/// A word that holds the largest board.
pub(super) type Widest = Wide<17>;

/// The rows up to the highest piece. Neither a chain nor a sideways move fills those above.
pub(super) fn rows_in_use(board: &Board) -> usize {
    (0..board.size().width()).map(|x| board.column_top(x)).fold(1, usize::max)
}

/// Evaluates `$body` with `$word` as the narrowest [`Word`] that has `$bits` bits.
macro_rules! with_word {
    ($bits:expr, $word:ident => $body:expr) => {
        match $bits {
            ..=64 => with_word!(@as u64, $word => $body),
            65..=128 => with_word!(@as u128, $word => $body),
            129..=320 => with_word!(@as $crate::solve::packed::Wide<5>, $word => $body),
            _ => with_word!(@as $crate::solve::packed::Widest, $word => $body),
        }
    };
    (@as $type:ty, $word:ident => $body:expr) => {{
        type $word = $type;
        $body
    }};
}
pub(super) use with_word;
