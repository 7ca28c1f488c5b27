//! The chain of a board.

use crate::board::Board;
use crate::level::Level;
use crate::rules::{Game, Rules};
use crate::trace::Position;

pub(super) fn chain_length(board: &Board, rules: &Rules) -> usize {
    Position::start(&Level::new(Game::Custom(*rules), board.clone())).longest_chain()
}
