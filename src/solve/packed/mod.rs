//! Boards as bit masks.
//!
//! Cell `x, y` is bit `x * stride + y`, so bits come in the order of moves. The stride is more than
//! the height: the empty row on top of each column stops shifts and carries from reaching the next.

mod field;
mod moves;
mod planes;
mod word;

pub(super) use field::{Field, Link, Pieces};
pub(super) use moves::{MoveCode, Moves};
pub(super) use planes::Planes;
pub(super) use word::{Wide, Word};

use crate::board::Board;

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
            _ => with_word!(@as $crate::solve::packed::Wide<17>, $word => $body),
        }
    };
    (@as $type:ty, $word:ident => $body:expr) => {{
        type $word = $type;
        $body
    }};
}
pub(super) use with_word;
