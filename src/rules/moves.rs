//! A move as it is written, and how many a level allows.

use crate::board::Side;
use crate::words::counted;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;

/// One choice of the player. It prints as the level file spells it.
///
/// Moves sort as the solver tries them: by column, then by row, right before left; drops by column,
/// then clockwise from `Up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// The piece at `x, y` goes one column left.
    Left(usize, usize),
    /// The piece at `x, y` goes one column right.
    Right(usize, usize),
    /// The next pair drops with its axis in column `x` and its second piece on this side.
    Drop(usize, Side),
}

impl Move {
    fn sort_key(self) -> (bool, usize, usize, bool) {
        match self {
            Self::Right(x, y) => (false, x, y, false),
            Self::Left(x, y) => (false, x, y, true),
            Self::Drop(x, side) => (true, x, side as usize, false),
        }
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Left(x, y) => write!(f, "Left({x}, {y})"),
            Self::Right(x, y) => write!(f, "Right({x}, {y})"),
            Self::Drop(x, side) => write!(f, "Drop({x}, {side:?})"),
        }
    }
}

/// How long a winning line may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MoveLimit {
    /// The goal must first be met by this move.
    Exactly(usize),
    /// The goal must be met by this move or sooner.
    AtMost(usize),
    /// Any length will do; the solver finds the fewest.
    #[default]
    Any,
}

impl MoveLimit {
    /// The longest line allowed, if there is a limit.
    pub fn most(self) -> Option<usize> {
        match self {
            Self::Exactly(moves) | Self::AtMost(moves) => Some(moves),
            Self::Any => None,
        }
    }

    /// Whether meeting the goal after this many moves wins.
    pub fn allows(self, moves: usize) -> bool {
        match self {
            Self::Exactly(exact) => moves == exact,
            Self::AtMost(most) => moves <= most,
            Self::Any => true,
        }
    }
}

impl fmt::Display for MoveLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly(moves) => write!(f, "exactly {}", counted(moves, "move")),
            Self::AtMost(moves) => write!(f, "at most {}", counted(moves, "move")),
            Self::Any => f.write_str("any number of moves"),
        }
    }
}
