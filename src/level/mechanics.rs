//! What a level uses beyond matching, falling, sideways moves, pairs and one goal about pieces.
//!
//! A fast engine, a proof or a foreign format lists the mechanics that it is right for, and leaves
//! other levels alone. So a new mechanic is safe as soon as it is named here.

use super::Level;
use crate::board::Layer;
use crate::rules::{Goal, MoveKind, Rules, Target};

/// One thing that not all code may take for granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mechanic {
    Taps,
    FourWaySwaps,
    Diagonals,
    WaitingMatches,
    MustMatch,
    ClosingColumns,
    Refill,
    /// It is on the board, or a goal is about it.
    Layer(Layer),
    ScoreGoal,
    SeveralGoals,
    /// A tap can take a single piece.
    LoneTaps,
    /// See [`Level::is_casual`].
    Casual,
}

impl Rules {
    pub(crate) fn mechanics(&self) -> impl Iterator<Item = Mechanic> + use<> {
        let Self {
            matching,
            moves,
            opening: _,
            hidden_rows: _,
            scoring: _,
            diagonals,
            matches_wait,
            must_match,
            columns_close,
            specials,
            sliding,
            shuffles,
            solid_holes,
            endless,
        } = *self;
        let of_moves = match moves {
            MoveKind::None
            | MoveKind::Drag
            | MoveKind::Slide
            | MoveKind::Swap
            | MoveKind::Pairs => None,
            MoveKind::FourWay => Some(Mechanic::FourWaySwaps),
            MoveKind::Tap => Some(Mechanic::Taps),
        };
        let used = [
            of_moves,
            diagonals.then_some(Mechanic::Diagonals),
            matches_wait.then_some(Mechanic::WaitingMatches),
            must_match.then_some(Mechanic::MustMatch),
            columns_close.then_some(Mechanic::ClosingColumns),
            (matching.least() < 2).then_some(Mechanic::LoneTaps),
            (specials || sliding || shuffles || solid_holes || endless).then_some(Mechanic::Casual),
        ];
        used.into_iter().flatten()
    }
}

impl Level {
    /// Those of its rules, its board and its goals. One may come more than once.
    pub(crate) fn mechanics(&self) -> impl Iterator<Item = Mechanic> {
        let of_goals = self.goals_in_force().filter_map(|goal| match goal {
            Goal::Score(_) => Some(Mechanic::ScoreGoal),
            Goal::ClearLayer(layer) => Some(Mechanic::Layer(layer)),
            _ => None,
        });
        (self.rules().mechanics())
            .chain((!self.refill.is_empty()).then_some(Mechanic::Refill))
            .chain((!self.more_goals.is_empty()).then_some(Mechanic::SeveralGoals))
            .chain(self.layers.iter().map(|(_, layer)| Mechanic::Layer(layer)))
            .chain(of_goals)
            .chain(self.is_casual().then_some(Mechanic::Casual))
    }

    /// Whether it has anything of casual match-three: chance, specials, blockers, holes, portals,
    /// ingredients, or a layer that takes several hits.
    pub fn is_casual(&self) -> bool {
        let is_casual_goal = |goal: Goal| match goal {
            Goal::ClearLayer(layer) => !Layer::BASIC.contains(&layer),
            _ => goal.target().is_some_and(|target| Target::CASUAL.contains(&target)),
        };
        let is_casual_layer =
            |(pos, layer)| !Layer::BASIC.contains(&layer) || self.layers.hits(pos, layer) > 1;
        self.rules().mechanics().any(|it| it == Mechanic::Casual)
            || !(self.spawn.is_empty() && self.dispensers.is_empty())
            || self.board.filled().chain(self.refill.pieces()).any(|(_, piece)| piece.is_casual())
            || self.layers.iter().any(is_casual_layer)
            || self.goal.into_iter().chain(self.more_goals.iter().copied()).any(is_casual_goal)
    }

    /// Whether it has no mechanics but these.
    pub(crate) fn uses_only(&self, known: &[Mechanic]) -> bool {
        self.mechanics().all(|mechanic| known.contains(&mechanic))
    }

    /// Whether pieces can arrive that the start board does not have.
    pub(crate) fn gains_pieces(&self) -> bool {
        self.rules().adds_pieces() || !self.refill.is_empty() || self.is_casual()
    }
}
