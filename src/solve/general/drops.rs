//! The general engine's moves where pairs are dropped.

use super::{General, State};
use crate::board::{Piece, Pos, Side, Size};
use crate::rules::{Rules, Step, pairs};
use crate::solve::packed::{MoveCode, Moves, Word};
use crate::solve::search::Standing;

/// The measures of the board that dropping depends on.
#[derive(Clone)]
pub(super) struct Well {
    height: usize,
    visible_rows: usize,
    entry: usize,
    death_cell: Option<Pos>,
}

impl Well {
    pub fn new(size: Size, rules: &Rules) -> Self {
        Self {
            height: size.height(),
            visible_rows: rules.visible_rows(size),
            entry: pairs::entry_column(size),
            death_cell: pairs::death_cell(size, rules),
        }
    }
}

impl<W: Word> General<'_, W> {
    pub(super) fn drop_moves(&self, state: &State<W>) -> Moves<W> {
        let mut moves = Moves::NONE;
        let Some(Step::Pair(axis, child)) = self.queue.get(state.dealt) else { return moves };
        let (first, last) = self.reachable_columns(state);
        for x in first..=last {
            moves.add_drop(x, Side::Up);
            if x < last {
                moves.add_drop(x, Side::Right);
            }
            if axis != child && self.top(state, x) < self.well.visible_rows {
                moves.add_drop(x, Side::Down);
            }
            if axis != child && x > first {
                moves.add_drop(x, Side::Left);
            }
        }
        moves
    }

    /// Drops a pair, and then the garbage that follows it in the queue.
    pub(super) fn play_drop(&self, state: &mut State<W>, code: MoveCode) -> Standing {
        loop {
            match self.queue[state.dealt] {
                Step::Pair(axis, child) => {
                    let drops = match code.placement() {
                        (x, Side::Up) => [(x, axis), (x, child)],
                        (x, Side::Down) => [(x, child), (x, axis)],
                        (x, Side::Right) => [(x, axis), (x + 1, child)],
                        (x, Side::Left) => [(x, axis), (x - 1, child)],
                    };
                    for (x, colour) in drops {
                        self.stack(state, x, colour.into(), 1);
                    }
                }
                Step::Garbage { hard, ref counts } => {
                    for (x, &count) in counts.iter().enumerate().take(self.field.width) {
                        self.stack(state, x, pairs::garbage_piece(hard), count);
                    }
                }
            }
            state.dealt += 1;
            if self.settle(state) {
                return Standing::Won;
            }
            let is_filled = |Pos { x, y }| self.occupied(state).has(x * self.field.stride + y);
            match self.queue.get(state.dealt) {
                _ if self.well.death_cell.is_some_and(is_filled) => return Standing::Lost,
                None => return Standing::Lost,
                Some(Step::Pair(..)) => return Standing::Open,
                Some(Step::Garbage { .. }) => {}
            }
        }
    }

    /// Puts pieces on top of a column. Those above the board are lost.
    fn stack(&self, state: &mut State<W>, x: usize, piece: Piece, count: usize) {
        for y in (self.top(state, x)..self.well.height).take(count) {
            state.pieces.put(W::bit(x * self.field.stride + y), piece);
        }
    }

    fn occupied(&self, state: &State<W>) -> W {
        state.pieces.filled() | self.field.walls
    }

    fn top(&self, state: &State<W>, x: usize) -> usize {
        (u64::BITS - self.field.column(self.occupied(state), x).leading_zeros()) as usize
    }

    /// The first and the last column that a pair can get to.
    fn reachable_columns(&self, state: &State<W>) -> (usize, usize) {
        let Well { visible_rows, entry, .. } = self.well;
        let below = |barrier| {
            let blocks = |&x: &usize| self.top(state, x) >= barrier;
            let first = (0..entry).rfind(blocks).map_or(0, |x| x + 1);
            (first, (entry + 1..self.field.width).find(blocks).unwrap_or(self.field.width) - 1)
        };
        let (first, last) = below(visible_rows);
        let can_climb = (first..=last).any(|x| self.top(state, x) + 1 == visible_rows)
            || (entry > 0 && first == last);
        if can_climb { below(visible_rows + 1) } else { (first, last) }
    }
}
