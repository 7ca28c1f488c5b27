//! The part of a board that slides can reach. Most levels then fit one machine word.

use crate::board::{Board, Piece, Pos, Size};

/// The board up to its highest piece, without the rows and columns of wall around it, and the
/// place of its bottom left cell. Nothing, if it has no piece that can move.
pub(super) fn cropped(board: &Board) -> Option<(Board, Pos)> {
    let loose = board.filled().filter(|&(_, piece)| piece != Piece::Wall);
    let top = loose.map(|(pos, _)| pos.y).max()?;
    let is_open = |pos: &Pos| pos.y <= top && board.get(*pos) != Some(Piece::Wall);
    let mut open = board.size().positions().filter(is_open);
    let first = open.next()?;
    let (right, floor) = open.fold((first.x, first.y), |(_, y), pos| (pos.x, pos.y.min(y)));
    let size = Size::clamped(right + 1 - first.x, top + 1 - floor);
    let part = Board::from_fn(size, |pos| board.get(Pos::new(first.x + pos.x, floor + pos.y)));
    Some((part, Pos::new(first.x, floor)))
}
