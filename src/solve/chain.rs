//! Runs a start board on packed pieces, for callers that try many boards.

use super::packed::{Field, Word, rows_in_use, with_word};
use crate::board::Board;
use crate::rules::{Opening, Rules};

/// The links of the chain that a start board sets off by itself.
pub fn chain_length(board: &Board, rules: &Rules) -> usize {
    let rows = rows_in_use(board);
    with_word!(board.size().width() * (rows + 1), W => count_links::<W>(board, rows, rules))
}

fn count_links<W: Word>(board: &Board, rows: usize, rules: &Rules) -> usize {
    let (field, mut pieces) = Field::<W>::pack(board, rows, rules);
    if rules.opening == Opening::Fall {
        field.fall(&mut pieces);
    }
    (0..).take_while(|_| field.clear_link(&mut pieces, W::EMPTY, |_| ())).count()
}
