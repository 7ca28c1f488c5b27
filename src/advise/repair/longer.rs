//! Room for one more move, which a longer solution needs beside a change of the board.

use super::change::Change;
use crate::advise::piece_counts::colours_in_use;
use crate::board::{Board, Colour, Edit};
use crate::level::{Level, MAX_MOVES, MAX_STEPS};
use crate::rules::{MoveLimit, Step};

/// The ways in which a level can allow a line that is longer than its shortest.
pub(super) struct ExtraMove {
    limit: MoveLimit,
    /// The pairs that could be added to the queue, or only `None` if it is long enough.
    pairs: Vec<Option<[Colour; 2]>>,
}

impl ExtraMove {
    /// `None` if the level has room already, or can get no more.
    pub fn after(level: &Level, shortest: usize) -> Option<Self> {
        let limit = match level.moves {
            MoveLimit::Exactly(moves) if moves == shortest => MoveLimit::Exactly(moves + 1),
            MoveLimit::AtMost(moves) if moves == shortest => MoveLimit::AtMost(moves + 1),
            loose => loose,
        };
        let needs_pair = level.rules().uses_queue() && Step::pairs_in(&level.queue) == shortest;
        let colours = colours_in_use(level);
        let with_later = |(index, &axis): (usize, &Colour)| {
            colours[index..].iter().map(move |&child| Some([axis, child]))
        };
        let pairs = if needs_pair {
            colours.iter().enumerate().flat_map(with_later).collect()
        } else {
            vec![None]
        };
        let fits = level.has_moves() && shortest < MAX_MOVES && level.queue.len() < MAX_STEPS;
        (fits && (needs_pair || limit != level.moves)).then_some(Self { limit, pairs })
    }

    pub fn ways(&self) -> usize {
        self.pairs.len()
    }

    /// One edit, with each way of making room.
    pub fn with_one(&self, edit: Edit) -> Vec<Change> {
        let change = |&pair| Change::Lengthen { edits: vec![edit], limit: self.limit, pair };
        self.pairs.iter().map(change).collect()
    }

    /// Two edits. With every pair, there would be too many to try, so a pair is added only if it is
    /// the two pieces that the edits take off the board.
    pub fn with_two(&self, edits: &[Edit], board: &Board) -> Option<Change> {
        let removed = |edit: &Edit| board.get(edit.pos)?.colour().filter(|_| edit.is_removal());
        let pair = match (self.pairs.first()?, edits) {
            (Some(_), [one, other]) => Some([removed(one)?, removed(other)?]),
            _ => None,
        };
        Some(Change::Lengthen { edits: edits.to_vec(), limit: self.limit, pair })
    }
}
