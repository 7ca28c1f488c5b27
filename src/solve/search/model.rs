//! What the search needs to know of a game.

use super::Key;
use crate::board::{Piece, Pos};
use crate::rules::{Goal, Move};
use crate::solve::PruneReason;
use crate::solve::closeness::Closeness;
use crate::solve::estimate::Estimate;
use crate::solve::packed::{MoveCode, Moves, Word};
use crate::solve::query::MoveResult;
use crate::solve::step::Evidence;

/// The rules and the goal of one level. Each thread has its own copy.
pub(in crate::solve) trait Model: Clone + Send + Sync {
    /// All that the rest of a line depends on, but for the moves left.
    type State: Clone + Send + Sync;
    type Word: Word;

    /// With fewer moves left, searching a state again is quicker than looking it up. It is not 0.
    const MIN_TABLED: usize = 2;

    /// For [`Progress::engine`](crate::solve::Progress::engine).
    fn name(&self) -> &'static str;

    /// Every different move of an open state.
    fn moves(&self, state: &Self::State) -> Moves<Self::Word>;

    /// At least every move that starts a win of at most `left` moves, which is not 0.
    ///
    /// `last` is the parent and the move that led here, so that a bound can work incrementally. It
    /// is given only if the parent is the latest state that this copy was asked about with `left + 1`.
    fn useful_moves(
        &mut self,
        state: &Self::State,
        last: Option<(&Self::State, MoveCode)>,
        left: usize,
    ) -> Result<Moves<Self::Word>, PruneReason>;

    /// False if a quicker search of the model's own finds no win of at most `left` moves. It adds
    /// its boards to the counter. A search that is stepped through skips it, to show every board.
    fn may_win(&self, _: &Self::State, _left: usize, _boards: &mut u64) -> bool {
        true
    }

    fn play(&self, state: &mut Self::State, code: MoveCode) -> MoveResult;

    /// If the move between two states set nothing off: the moves that, if they would have set
    /// nothing off either, could as well have been played before it.
    fn commuting(&self, _: MoveCode, _: [&Self::State; 2]) -> Option<Moves<Self::Word>> {
        None
    }

    /// The move that `code` stands for in `state`.
    fn spell(&self, state: &Self::State, code: MoveCode) -> Move;

    /// Writes the whole state, always in the same number of bits.
    fn write_key(&self, state: &Self::State, key: &mut Key);

    /// The piece at a place of the level's board. Walls need not be given.
    fn piece_at(&self, state: &Self::State, pos: Pos) -> Option<Piece>;

    fn closeness(&self, state: &Self::State) -> Closeness;

    /// The heuristic by which a beam ranks open states. `goal` is the level's first.
    fn estimate(&mut self, state: &Self::State, goal: Goal) -> Estimate {
        self.closeness(state).estimate(goal)
    }

    /// False if the cheaper bounds show that there is no win of at most `left` moves. A beam asks this
    /// of states in no particular order.
    fn is_viable(&mut self, state: &Self::State, left: usize) -> bool {
        self.useful_moves(state, None, left).is_ok()
    }

    /// The points so far. Only the engines that serve a goal of a score have to know them.
    fn score(&self, state: &Self::State) -> i64 {
        self.closeness(state).counted as i64
    }

    /// The figures behind what [`Self::useful_moves`] says of a state.
    fn evidence(&mut self, _: &Self::State, _left: usize) -> Evidence {
        Evidence::default()
    }

    /// How many moves can be played and judged in about a millisecond, at the worst.
    fn moves_per_check(&self) -> u64;

    /// The memory that a state takes.
    fn state_bytes(&self) -> usize {
        size_of::<Self::State>()
    }
}
