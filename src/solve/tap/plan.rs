//! What one sweep is asked to do, and how its lines are compared.

use super::evaluation::Weights;
use super::puzzle::{Counts, Purpose, Puzzle};
use crate::rules::Move;
use crate::solve::PruneReason;
use crate::solve::query::Ending;
use std::cmp::Reverse;

pub(super) struct Plan<'a> {
    /// The moves that all its lines begin with. They do not end the game.
    pub opening: &'a [Move],
    /// Without one, it keeps every board that may lead to a better line, and so is a proof.
    pub guide: Option<Guide>,
    pub to_beat: Option<Merit>,
    /// Whether a longer line to a board is kept beside a shorter one with fewer points.
    pub tells_lengths_apart: bool,
    /// The most memory that it may take, and the most boards that it may make.
    pub bytes: usize,
    pub boards: u64,
}

/// Which boards a sweep follows.
pub(super) struct Guide {
    /// How many boards of each frontier.
    pub width: usize,
    /// How many groups of each board.
    pub window: usize,
    pub from_right: bool,
    /// Whether the commonest colour is saved for one large group.
    pub saves: bool,
    pub weights: Weights,
    /// What a move is reckoned to cost, in points.
    pub move_cost: f32,
}

/// Why a sweep did not come to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Time,
    Memory,
    /// It has made all the boards that it may, with so many pieces gone, in up to so many moves.
    Effort {
        gone: usize,
        moves: usize,
    },
}

#[derive(Clone)]
pub(super) struct Record {
    pub line: Vec<Move>,
    pub merit: Merit,
}

/// How good a line is. More is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Merit {
    /// It does not win, or there is nothing to win. Points beyond the goal's are not counted.
    Attempt {
        points: i64,
        pieces: Reverse<usize>,
    },
    Win {
        moves: Reverse<u16>,
    },
}

impl Merit {
    /// That of a line, if it counts.
    #[inline(always)]
    pub fn new(
        purpose: Purpose,
        score: i64,
        pieces: usize,
        moves: u16,
        is_over: bool,
    ) -> Option<Self> {
        match purpose {
            _ if purpose.is_met(score, pieces) => Some(Self::Win { moves: Reverse(moves) }),
            Purpose::Win { clears, points } => Some(Self::Attempt {
                points: points.map_or(0, |asked| score.min(asked)),
                pieces: Reverse(if clears { pieces } else { 0 }),
            }),
            Purpose::MostPoints(Ending::Finished) if !is_over => None,
            Purpose::MostPoints(_) => Some(Self::Attempt { points: score, pieces: Reverse(0) }),
        }
    }

    /// The moves of a win.
    pub fn winning_moves(self) -> Option<usize> {
        match self {
            Self::Win { moves } => Some(moves.0.into()),
            Self::Attempt { .. } => None,
        }
    }
}

impl Plan<'_> {
    /// Why no line through a board can do what this sweep is for, given the best so far.
    #[inline(always)]
    pub fn cut(
        &self,
        puzzle: &Puzzle<'_>,
        best: Option<Merit>,
        score: i64,
        moves: u16,
        counts: &Counts,
        has_too_few: bool,
    ) -> Option<PruneReason> {
        let longest = best.and_then(Merit::winning_moves).map_or(puzzle.moves, |it| it - 1);
        let to_improve = match best {
            Some(Merit::Attempt { points, .. }) => points.saturating_add(1),
            Some(Merit::Win { .. }) => i64::MAX,
            None => i64::MIN,
        };
        let needed = match puzzle.purpose {
            Purpose::MostPoints(_) => Some(to_improve),
            // A guided sweep also looks for closer attempts, which later ones can start from.
            Purpose::Win { points, .. } if self.guide.is_some() => {
                points.map(|it| it.min(to_improve))
            }
            Purpose::Win { points, .. } => points,
        };
        let clears = puzzle.purpose.clears();
        let moves_needed = if clears { counts.iter().filter(|&&it| it > 0).count() } else { 1 };
        if clears && has_too_few {
            Some(PruneReason::TooFew)
        } else if usize::from(moves) + moves_needed > longest {
            Some(PruneReason::NoMovesLeft)
        } else if needed.is_some_and(|needed| score + puzzle.most_points(counts) < needed) {
            Some(PruneReason::OutOfReach)
        } else {
            None
        }
    }
}
