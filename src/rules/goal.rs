//! What wins a level. A goal is tested each time a chain has run out.

use crate::board::{Colour, Layer, Piece, Special};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A number that a goal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Count {
    /// This number and no other.
    Exactly(usize),
    /// This number or more.
    AtLeast(usize),
}

impl Count {
    /// The number asked for.
    pub fn number(self) -> usize {
        match self {
            Self::Exactly(number) | Self::AtLeast(number) => number,
        }
    }

    /// Whether `number` is what was asked for.
    pub fn accepts(self, number: usize) -> bool {
        match self {
            Self::Exactly(exact) => number == exact,
            Self::AtLeast(least) => number >= least,
        }
    }

    /// How far `number` is from one that is accepted.
    pub(crate) fn gap(self, number: usize) -> usize {
        if self.accepts(number) { 0 } else { self.number().abs_diff(number) }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(number) => write!(f, "exactly {number}"),
            Self::AtLeast(number) => write!(f, "at least {number}"),
        }
    }
}

/// The pieces that a goal is about. Walls and iron are never among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// Every piece that can be removed.
    All,
    /// Every colour, but no garbage.
    Colours,
    /// Garbage and hard garbage.
    Garbage,
    /// One colour.
    Colour(Colour),
    /// Blocks, fixed or falling.
    Blockers,
    /// Ingredients, which go at an exit.
    Ingredients,
    /// Stripes of either direction.
    Stripes,
    /// Wrapped pieces.
    Wrapped,
    /// Colour bombs.
    Bombs,
}

impl Target {
    /// Those that only casual match-three has.
    pub const CASUAL: [Self; 5] =
        [Self::Blockers, Self::Ingredients, Self::Stripes, Self::Wrapped, Self::Bombs];

    /// Whether `piece` counts.
    pub fn includes(self, piece: Piece) -> bool {
        match self {
            Self::All => piece.can_clear(),
            Self::Colours => piece.colour().is_some(),
            Self::Garbage => matches!(piece, Piece::Garbage | Piece::HardGarbage),
            Self::Colour(colour) => piece.colour() == Some(colour),
            Self::Blockers => matches!(piece, Piece::Blocker { .. }),
            Self::Ingredients => piece == Piece::Ingredient,
            Self::Stripes => matches!(piece, Piece::Special(_, Special::Row | Special::Column)),
            Self::Wrapped => matches!(piece, Piece::Special(_, Special::Wrapped)),
            Self::Bombs => piece == Piece::Bomb,
        }
    }
}

/// What wins a level. It prints as an instruction: "pop exactly 3 colours at once".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing is left but walls and iron.
    Clear,
    /// None of these pieces is left.
    ClearOf(Target),
    /// One chain has this many links.
    Chain(Count),
    /// One chain has this many links and leaves none of these pieces.
    ChainClear(Count, Target),
    /// One link pops this many colours.
    ColoursAtOnce(Count),
    /// One link removes this many of these pieces.
    CountAtOnce(Count, Target),
    /// One link pops this many groups of these pieces.
    GroupsAtOnce(Count, Target),
    /// One group of these pieces pops with this size.
    GroupSize(Count, Target),
    /// This many colours have popped over the whole line.
    ColoursTotal(Count),
    /// This many of these pieces have gone over the whole line.
    CountTotal(Count, Target),
    /// There is nothing to win or to fail: the stored line is a replay.
    Free,
    /// The line has scored this many points.
    Score(Count),
    /// No cell has this layer any more.
    ClearLayer(Layer),
}

impl Goal {
    /// The number that the goal asks for, if it has one.
    pub fn count(mut self) -> Option<Count> {
        self.count_mut().copied()
    }

    /// The number that the goal asks for, to change it.
    pub(crate) fn count_mut(&mut self) -> Option<&mut Count> {
        match self {
            Self::Clear | Self::ClearOf(_) | Self::Free | Self::ClearLayer(_) => None,
            Self::Score(count)
            | Self::Chain(count)
            | Self::ChainClear(count, _)
            | Self::ColoursAtOnce(count)
            | Self::CountAtOnce(count, _)
            | Self::GroupsAtOnce(count, _)
            | Self::GroupSize(count, _)
            | Self::ColoursTotal(count)
            | Self::CountTotal(count, _) => Some(count),
        }
    }

    /// The pieces that the goal names, if it names any.
    pub(crate) fn target(mut self) -> Option<Target> {
        self.target_mut().copied()
    }

    /// The pieces that the goal names, to change them.
    pub(crate) fn target_mut(&mut self) -> Option<&mut Target> {
        match self {
            Self::Clear
            | Self::Chain(_)
            | Self::ColoursAtOnce(_)
            | Self::ColoursTotal(_)
            | Self::Free
            | Self::Score(_)
            | Self::ClearLayer(_) => None,
            Self::ClearOf(target)
            | Self::ChainClear(_, target)
            | Self::CountAtOnce(_, target)
            | Self::GroupsAtOnce(_, target)
            | Self::GroupSize(_, target)
            | Self::CountTotal(_, target) => Some(target),
        }
    }

    /// The pieces that must all be gone, if any.
    pub fn must_clear(self) -> Option<Target> {
        match self {
            Self::Clear => Some(Target::All),
            Self::ClearOf(target) | Self::ChainClear(_, target) => Some(target),
            _ => None,
        }
    }

    /// The pieces that the goal's number is about.
    pub(crate) fn counted_pieces(self) -> Target {
        match self {
            Self::CountAtOnce(_, target)
            | Self::GroupsAtOnce(_, target)
            | Self::GroupSize(_, target)
            | Self::CountTotal(_, target) => target,
            _ => Target::Colours,
        }
    }
}
