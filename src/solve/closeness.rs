//! How near a line has come to the goal.

use super::estimate::{Estimate, PIECE, shortfall};
use super::packed::{Pieces, Word};
use crate::board::Layer;
use crate::i18n::{Message, Worded, display_english, msg};
use crate::level::Level;
use crate::rules::{Count, Goal, Target};
use crate::trace::Position;

/// So many of what a goal is about. It prints with its unit: "3 links", "6 left".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    /// How many. A score below zero is given as 0: see [`Self::signed`].
    pub number: usize,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    PiecesLeft,
    PiecesRemoved,
    LayerRemoved(Layer),
    Links,
    Colours,
    PiecesAtOnce,
    Groups,
    PiecesInGroup,
    Points,
    PointsBelowZero(i64),
}

impl Amount {
    /// Like [`Self::number`], but SameGame's penalty can take it below zero.
    pub fn signed(self) -> i64 {
        match self.unit {
            Unit::PointsBelowZero(score) => score,
            _ => i64::try_from(self.number).unwrap_or(i64::MAX),
        }
    }

    pub(super) fn of_score(score: i64) -> Self {
        match usize::try_from(score) {
            Ok(number) => Self { number, unit: Unit::Points },
            Err(_) => Self { number: 0, unit: Unit::PointsBelowZero(score) },
        }
    }

    /// So many of what `goal` counts. A goal of clearing counts the pieces, or the cells of its
    /// layer, that are removed.
    pub(super) fn counted_by(goal: Goal, number: usize) -> Self {
        let unit = match goal {
            Goal::Clear | Goal::ClearOf(_) | Goal::CountTotal(..) => Unit::PiecesRemoved,
            Goal::ClearLayer(layer) => Unit::LayerRemoved(layer),
            Goal::Score(_) => Unit::Points,
            Goal::Chain(_) | Goal::ChainClear(..) | Goal::Free => Unit::Links,
            Goal::ColoursAtOnce(_) | Goal::ColoursTotal(_) => Unit::Colours,
            Goal::CountAtOnce(..) => Unit::PiecesAtOnce,
            Goal::GroupsAtOnce(..) => Unit::Groups,
            Goal::GroupSize(..) => Unit::PiecesInGroup,
        };
        Self { number, unit }
    }
}

display_english!(Amount);

impl Worded for Amount {
    fn message(&self) -> Message {
        let count = self.number;
        match self.unit {
            Unit::PiecesLeft => msg!("amount-left", count),
            Unit::PiecesRemoved => msg!("amount-removed", count),
            Unit::LayerRemoved(layer) => msg!("amount-layer-removed", count, layer = layer.name()),
            Unit::Points => msg!("amount-points", count),
            Unit::PointsBelowZero(count) => msg!("amount-points", count),
            Unit::Links => msg!("count-links", count),
            Unit::Colours => msg!("amount-colours", count),
            Unit::PiecesAtOnce => msg!("amount-at-once", count),
            Unit::Groups => msg!("amount-groups", count),
            Unit::PiecesInGroup => msg!("amount-in-group", count),
        }
    }
}

/// The goal in force. A board that runs by itself with none is measured by its chain.
pub(super) fn goal_of(level: &Level) -> Goal {
    level.goal_in_force().unwrap_or(Goal::Chain(Count::AtLeast(0)))
}

/// Whether a single chain has to meet the goal, so that earlier ones bring it no nearer.
pub(super) fn is_about_one_chain(goal: Goal) -> bool {
    let is_total = matches!(goal, Goal::Score(_) | Goal::ColoursTotal(_) | Goal::CountTotal(..));
    goal.count().is_some() && !is_total
}

/// How far the number is from the goal's, and then what else is left to do. Less is closer.
pub(super) type Distance = (usize, usize);

/// How a line stands against the goal.
#[derive(Clone, Copy)]
pub(super) struct Closeness {
    /// The number that the goal would test. Of several links, it is the nearest to the goal's.
    pub counted: usize,
    /// The pieces or layers that have to go and are still there.
    pub to_clear: usize,
    /// The same two, added up over the level's other goals.
    pub other_goals: usize,
    /// All pieces that could still be cleared.
    pub pieces: usize,
}

impl Closeness {
    pub fn of(position: &Position<'_>, goal: Goal) -> Self {
        let tally = position.tally();
        let others = position.level().goals_in_force().skip(1);
        Self {
            counted: goal.nearest_number(&tally),
            to_clear: goal.left_to_clear(&tally),
            other_goals: others.map(|it| it.shortfall(&tally)).fold(0, usize::saturating_add),
            pieces: Goal::Clear.left_to_clear(&tally),
        }
    }

    pub fn packed<W: Word>(pieces: &Pieces<W>, must_clear: Option<Target>, counted: usize) -> Self {
        let left = |target| pieces.of_target(target).count();
        Self {
            counted,
            to_clear: must_clear.map_or(0, left),
            other_goals: 0,
            pieces: left(Target::All),
        }
    }

    pub fn distance(self, goal: Goal) -> Distance {
        (
            goal.count().map_or(0, |count| count.gap(self.counted)),
            self.to_clear.saturating_add(self.other_goals),
        )
    }

    /// The heuristic of an engine that has no better one.
    pub fn estimate(self, goal: Goal) -> Estimate {
        let others = self.other_goals.min(1 << 40) as Estimate;
        let first = match goal.count() {
            // What pops before the one chain that has to do it all is lost.
            _ if is_about_one_chain(goal) => -(self.pieces as Estimate),
            Some(count) => shortfall(count, self.counted as Estimate),
            None => self.to_clear as Estimate,
        };
        PIECE * (first + others)
    }

    pub fn amount(self, goal: Goal) -> Amount {
        match goal.count() {
            Some(_) => Amount::counted_by(goal, self.counted),
            None => Amount { number: self.to_clear, unit: Unit::PiecesLeft },
        }
    }
}
