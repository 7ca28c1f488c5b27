//! Something wrong with a level or a line.

use crate::board::{Colour, Pos};
use crate::level::LimitError;
use crate::rules::{Goal, MoveLimit};
use crate::trace::{Origin, PieceId, ReplayError};

/// What is wrong. It prints as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Problem {
    /// The level is past a limit of the level file.
    Limit(LimitError),
    /// Pieces have a gap beneath them. Settling the board mends it.
    Floating { count: usize },
    /// Pieces clear before the first move.
    MatchesAtStart { count: usize },
    /// A colour has `count` pieces, `queued` of them still to come, where a match takes `needed`.
    TooFew { colour: Colour, count: usize, queued: usize, needed: usize, at_start: bool },
    /// The goal is to clear pieces that the level does not have.
    NothingToClear(Goal),
    /// The goal's number is 0.
    GoalOfZero(Goal),
    /// The goal asks for a smaller group than the `needed` pieces of a match.
    GroupTooSmall { goal: Goal, needed: usize },
    /// The goal's number is over `most`, which is all that the level's pieces can give.
    GoalTooHigh { goal: Goal, most: usize },
    /// No new piece can ever reach these cells.
    NeverFills(Vec<Pos>),
    /// Nothing can hit these targets of the goal.
    OutOfReach { goal: Goal, cells: Vec<Pos> },
    /// The goal is to clear pieces that enter without end.
    KeepsComing(Goal),
    /// Some ends of portals have no partner, and do nothing.
    UnpairedPortals { entrances: usize, exits: usize },
    /// The goal is met before the first move.
    WonAtStart,
    /// The game is lost before the first move.
    LostAtStart,
    /// The goal is not met, and no move is allowed.
    NoMoveAllowed(Goal),
    /// A board that runs by itself stops short of its goal.
    ChainMissesGoal { goal: Goal, links: usize },
    /// The queue has fewer pairs than the level takes moves.
    QueueTooShort { limit: MoveLimit, pairs: usize },
    /// The stored solution holds a move that cannot be played.
    SolutionUnplayable(ReplayError),
    /// The stored solution meets the goal in fewer moves than the level takes.
    SolutionTooShort { moves: usize, limit: MoveLimit },
    /// The stored solution fills the death cell.
    SolutionLoses,
    /// The stored solution ends without meeting the goal.
    SolutionMissesGoal(Goal),
    /// This move of the stored solution, from 1, may end otherwise in the real Panel Attack.
    DependsOnTiming { number: usize },
    /// The game makes no use of the queue.
    QueueIgnored,
    /// A board that runs by itself makes no use of the move limit.
    LimitIgnored,
    /// A group pops in `link`. One link later, it would give the chain `links_if_later`.
    PopsEarly { colour: Colour, count: usize, link: usize, links_if_later: usize },
    /// Groups share a link, where each could have had its own.
    PopTogether { groups: usize, link: usize },
}

impl Problem {
    /// Whether it is about the stored solution, rather than the level.
    pub fn is_in_solution(&self) -> bool {
        matches!(
            self,
            Self::SolutionUnplayable(_)
                | Self::SolutionTooShort { .. }
                | Self::SolutionLoses
                | Self::SolutionMissesGoal(_)
        )
    }

    /// A name for programs, such as `too-few`. Related problems share one.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Limit(_) => "limit",
            Self::Floating { .. } => "floating",
            Self::MatchesAtStart { .. } => "matches-at-start",
            Self::TooFew { .. } => "too-few",
            Self::NeverFills(_) => "never-fills",
            Self::UnpairedPortals { .. } => "portals",
            Self::NothingToClear(_)
            | Self::OutOfReach { .. }
            | Self::KeepsComing(_)
            | Self::GoalOfZero(_)
            | Self::GroupTooSmall { .. }
            | Self::GoalTooHigh { .. }
            | Self::WonAtStart
            | Self::LostAtStart
            | Self::NoMoveAllowed(_)
            | Self::ChainMissesGoal { .. }
            | Self::QueueTooShort { .. } => "goal",
            Self::SolutionUnplayable(_)
            | Self::SolutionTooShort { .. }
            | Self::SolutionLoses
            | Self::SolutionMissesGoal(_) => "solution",
            Self::QueueIgnored | Self::LimitIgnored => "ignored",
            Self::DependsOnTiming { .. } => "timing",
            Self::PopsEarly { .. } => "pops-early",
            Self::PopTogether { .. } => "pop-together",
        }
    }
}

/// How good or bad a piece of news is. The worst sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level cannot be won as it is stated. This fails `rensa check`.
    Error,
    /// It may be meant.
    Warning,
    /// Neither good nor bad.
    Info,
    /// The level does what it should.
    Success,
}

impl Severity {
    /// `error`, `warning`, `info` or `success`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Info => "info",
            Self::Success => "success",
        }
    }
}

/// A problem, and where it shows. It prints as its problem does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What is wrong.
    pub problem: Problem,
    /// An error or a warning.
    pub severity: Severity,
    /// The frame at which it happens; 0 for a fault of the level itself.
    pub frame: usize,
    /// The pieces to mark.
    pub pieces: Vec<PieceId>,
}

impl Finding {
    pub(in crate::advise) fn warning(problem: Problem) -> Self {
        Self { problem, severity: Severity::Warning, frame: 0, pieces: Vec::new() }
    }

    pub(super) fn error(problem: Problem) -> Self {
        Self { severity: Severity::Error, ..Self::warning(problem) }
    }

    /// Where its pieces lie on the start board.
    pub fn cells(&self) -> Vec<Pos> {
        if let Problem::NeverFills(cells) | Problem::OutOfReach { cells, .. } = &self.problem {
            return cells.clone();
        }
        let painted = |id: &PieceId| match id.origin() {
            Origin::Painted(pos) => Some(pos),
            Origin::Queue(_) | Origin::Refill(_) | Origin::Spawned(_) => None,
        };
        self.pieces.iter().filter_map(painted).collect()
    }
}
