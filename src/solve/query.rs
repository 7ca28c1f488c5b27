//! What a position and the options ask of a search.

use super::Options;
use crate::level::MAX_MOVES;
use crate::rules::{Move, MoveLimit, Step};
use crate::trace::{Position, Status};

/// How a line stands after a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveResult {
    Open,
    Won,
    Lost,
}

impl MoveResult {
    pub fn of(status: Status) -> Self {
        match status {
            Status::Playing => Self::Open,
            Status::Solved | Status::Early => Self::Won,
            Status::Dead | Status::OutOfMoves => Self::Lost,
        }
    }
}

/// When an engine has its answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    /// Once the line is proven shortest or first, or there is proven to be none.
    Prove,
    /// At any win, or at the proof that there is none.
    AnyWin,
    /// After one beam search. Its line is the outcome's whether it wins or not, and the outcome is
    /// finished if the beam dropped nothing.
    OneBeam(Objective),
}

/// What a beam search looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Objective {
    /// A win. States that the bounds refute are dropped.
    Win,
    /// The line that comes closest to the goal. The bounds are off, as they cut near misses first.
    Closest,
    Score(Ending),
}

/// Which lines have a score that counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// Those that are played until no move is left, so that no final penalty is dodged.
    Finished,
    /// All, as for a goal of a score, which ends the line as soon as it is met.
    Anywhere,
}

/// A line with its score, or with whatever else is being maximised.
#[derive(Clone)]
pub(super) struct Scored {
    pub line: Vec<Move>,
    pub score: i64,
}

pub(super) struct Query {
    pub start: MoveResult,
    /// The most moves that may follow.
    pub moves: usize,
    /// Whether only a win on the last of them counts.
    pub exact: bool,
    /// Whether lines that are longer than the shortest count.
    pub counts_longer_lines: bool,
}

impl Query {
    pub fn new(position: &Position<'_>, options: &Options) -> Self {
        let limit = position.level().limit_in_force();
        let allowed = limit.most().unwrap_or(MAX_MOVES).saturating_sub(position.moves_played());
        let queue = position.upcoming();
        let pairs = Step::pairs_in(queue);
        let moves = if queue.is_empty() { allowed } else { allowed.min(pairs) };
        let exact = matches!(limit, MoveLimit::Exactly(_)) && !options.shortest;
        let lacks_pairs = exact && moves < allowed;
        let start = if lacks_pairs { MoveResult::Lost } else { MoveResult::of(position.status()) };
        let has_end = limit != MoveLimit::Any || !queue.is_empty();
        Self { start, moves, exact, counts_longer_lines: has_end && !options.shortest }
    }
}
