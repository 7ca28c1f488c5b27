//! Trying edits on a level.

use crate::board::{Board, Edit, Pos, Side};
use crate::level::Level;
use crate::solve::chain_length;
use crate::trace::Position;

/// A copy of the level with these cells changed.
pub(super) fn edited(level: &Level, edits: &[Edit]) -> Level {
    level.with_playfield(level.playfield().edited(edits))
}

/// Whether the start board sets off a chain by itself.
pub(super) fn matches_at_start(level: &Level) -> bool {
    opening_links(level) > 0
}

/// The links that the start board sets off by itself.
pub(super) fn opening_links(level: &Level) -> usize {
    let field = level.playfield();
    if field.is_bare() {
        return chain_length(field.board(), &level.rules());
    }
    Position::start(&Level::from_playfield(level.game, field)).longest_chain()
}

/// Whether the floor or a piece is right beneath this cell.
pub(super) fn has_footing(board: &Board, pos: Pos) -> bool {
    board.size().neighbour(pos, Side::Down).is_none_or(|below| board.get(below).is_some())
}
