//! Every single mistake that a level might have.

use super::Mistake;
use crate::advise::piece_counts::colours_in_use;
use crate::advise::repair::candidates::{is_redundant, one_cell_edits};
use crate::board::{Edit, Paint, Piece, Pos, Side};
use crate::level::Level;
use crate::rules::Step;

/// How many rows higher or lower a piece may belong in the next column.
const MAX_ROWS_OFF: usize = 3;

impl Mistake {
    /// How far-fetched it is as an explanation. The plainest is 0.
    pub(super) fn oddity(self, level: &Level) -> usize {
        match self {
            Self::WrongColour { piece: Piece::Wall, .. }
            | Self::WrongColour { meant: Piece::Wall, .. }
            | Self::Missing { piece: Piece::Wall, .. }
            | Self::Extra { piece: Piece::Wall, .. } => 9,
            Self::WrongColour { .. } => 0,
            Self::Swapped(_) | Self::WrongPair { .. } | Self::WrongRefill { .. } => 1,
            Self::WrongColumn { from, to, .. } => 2 + 2 * rows_off(level, from, to),
            Self::Extra { .. } => 3,
            Self::Missing { pos, .. } => 3 + usize::from(level.board.get(pos).is_some()),
        }
    }
}

/// In the level's own colours, the plainest first.
pub(super) fn single_mistakes(level: &Level) -> Vec<Mistake> {
    let (board, colours) = (&level.board, colours_in_use(level));
    let is_own = |edit: &Edit| {
        edit.painted().and_then(Piece::colour).is_none_or(|colour| colours.contains(&colour))
    };
    let edits = one_cell_edits(level).into_iter().filter(is_own);
    let edits = edits.filter(|&edit| !is_redundant(level, &[edit]));
    let mut mistakes: Vec<Mistake> = edits.filter_map(|edit| of_edit(level, edit)).collect();

    let loose =
        |pos| board.get(pos).filter(|&it| it != Piece::Wall && level.layers.lock(pos).is_none());
    let has_room = |pos: Pos| {
        let mut upwards = (pos.y..board.size().height()).map(|y| Pos { y, ..pos });
        upwards.find(|&at| loose(at).is_none()).is_some_and(|at| board.get(at).is_none())
    };
    for (pos, piece) in board.size().positions().filter_map(|pos| Some((pos, loose(pos)?))) {
        let beside =
            |sides: [Side; 2]| sides.into_iter().filter_map(|it| board.size().neighbour(pos, it));
        for other in beside([Side::Up, Side::Right]) {
            if let Some(neighbour) = loose(other).filter(|&it| it != piece) {
                mistakes.push(Mistake::Swapped([(pos, piece), (other, neighbour)]));
            }
        }
        for Pos { x, .. } in beside([Side::Left, Side::Right]) {
            let places = (0..=board.column_top(x)).map(|y| Pos { x, y });
            let near =
                places.filter(|&to| rows_off(level, pos, to) <= MAX_ROWS_OFF && has_room(to));
            mistakes.extend(near.map(|to| Mistake::WrongColumn { piece, from: pos, to }));
        }
        if has_room(pos) {
            let others = colours.iter().map(|&colour| colour.into()).filter(|&it| it != piece);
            mistakes.extend(others.map(|piece| Mistake::Missing { pos, piece }));
        }
    }
    mistakes.extend(wrong_pairs(level));
    mistakes.sort_by_cached_key(|mistake| mistake.oddity(level));
    mistakes
}

/// The mistake that an edit would correct.
pub(super) fn of_edit(level: &Level, Edit { pos, paint }: Edit) -> Option<Mistake> {
    match (paint, level.board.get(pos)) {
        (Paint::Piece(Some(meant)), Some(piece)) => {
            Some(Mistake::WrongColour { pos, piece, meant })
        }
        (Paint::Piece(Some(piece)), None) => Some(Mistake::Missing { pos, piece }),
        (Paint::Piece(None), Some(piece)) => Some(Mistake::Extra { pos, piece }),
        (Paint::Refill(Some(meant)), _) => Some(Mistake::WrongRefill { place: pos, meant }),
        (Paint::Piece(None) | Paint::Refill(None) | Paint::Layer(..), _) => None,
    }
}

/// How far `to` is from where the piece at `from` would lie in that column. A column's top piece
/// may have been meant for any height of a taller one.
fn rows_off(level: &Level, from: Pos, to: Pos) -> usize {
    let top = |pos: Pos| level.board.column_top(pos.x);
    let rows = to.y.abs_diff(from.y.min(top(to)));
    if from.y + 1 == top(from) && to.y > from.y { rows.min(1) } else { rows }
}

/// Each pair with one puyo recoloured, or flipped.
fn wrong_pairs(level: &Level) -> Vec<Mistake> {
    let (mut mistakes, colours) = (Vec::new(), colours_in_use(level));
    let queue = if level.rules().uses_queue() { &level.queue[..] } else { &[] };
    let pairs = queue.iter().enumerate().filter_map(|(step, dealt)| match *dealt {
        Step::Pair(axis, child) => Some((step, axis, child)),
        Step::Garbage { .. } => None,
    });
    for ((step, axis, child), number) in pairs.zip(1..) {
        let recoloured = colours.iter().flat_map(|&colour| [[colour, child], [axis, colour]]);
        let others = recoloured.chain([[child, axis]]).filter(|&meant| meant != [axis, child]);
        mistakes.extend(others.map(|meant| Mistake::WrongPair { step, number, meant }));
    }
    mistakes
}
