//! The one thing that is really wrong with a level or a run, and a fix for it.
//!
//! A run is explained by finding a small fix, and naming the first link at which the mended run
//! goes another way. An unsolvable level is explained by a proof about all of its lines.

mod compare;
mod headroom;
mod level;
mod move_range;
mod proofs;
mod run;

pub use compare::{Parting, parting};
pub use level::{CAUSE_TIME, why_unsolvable};
pub use move_range::narrow_cause;
pub(super) use proofs::last_match_of;
pub(super) use run::{Diagnosis, chain_cause, is_success, line_cause};

use crate::advise::lint::{Finding, Problem};
use crate::advise::repair::{Mistake, Repair};
use crate::board::{Colour, Pos};
use crate::rules::{Goal, Matching, MoveLimit, Target};
use crate::trace::{Frame, ReplayError};

/// What is wrong, where that shows, and what would mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// What is wrong.
    pub reason: Reason,
    /// Whether that is about every line or only the one that was played.
    pub scope: CauseScope,
    /// The frame on which it happens; 0 for a cause that lies in the level as a whole.
    pub frame: usize,
    /// The cells of that frame that it is about.
    pub cells: Vec<Pos>,
    /// A change that has been tried, and helps.
    pub fix: Option<Repair>,
    /// Other changes that fit as well as the fix.
    pub rivals: Vec<Repair>,
}

impl Cause {
    /// For a level whose search was stopped, so that the attempt shown proves nothing.
    pub fn undecided() -> Self {
        Self::of_level(Reason::Undecided, Vec::new())
    }

    /// Whether a finding would only say the same again.
    pub fn covers(&self, finding: &Finding) -> bool {
        match (&self.reason, &finding.problem) {
            (
                Reason::Mistakes { symptom: Symptom::EarlyPop { .. }, .. },
                Problem::PopsEarly { .. } | Problem::PopTogether { .. },
            ) => finding.frame == self.frame + 1,
            (
                Reason::TooFew { colour, .. } | Reason::QueueLacksColour { colour, .. },
                Problem::TooFew { colour: scarce, .. },
            ) => colour == scarce,
            _ => false,
        }
    }

    fn of_level(reason: Reason, cells: Vec<Pos>) -> Self {
        Self { reason, scope: CauseScope::Level, frame: 0, cells, fix: None, rivals: Vec::new() }
    }

    fn of_run(reason: Reason, frame: usize, cells: Vec<Pos>) -> Self {
        Self { reason, scope: CauseScope::Run, frame, cells, fix: None, rivals: Vec::new() }
    }
}

/// What a cause is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CauseScope {
    /// Every line of the level.
    Level,
    /// The chain or the line that was played.
    Run,
}

impl CauseScope {
    /// `level` or `run`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Run => "run",
        }
    }
}

/// Why a level or a run fails. It prints as a sentence, whose cells are those of the start board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Reason {
    /// The run shows this symptom of these mistakes. The first is the one nearest to it.
    Mistakes { symptom: Symptom, mistakes: Vec<Mistake> },
    /// `count` pieces would match, but `hidden` of them lie in a hidden row.
    HiddenRow { colour: Colour, count: usize, hidden: usize },
    /// The chain has more links than the exact number asked for.
    ChainTooLong { links: usize, asked: usize },
    /// A colour that must go has `count` pieces, `queued` of them still to come, where a match
    /// takes `needed`. It has been so since a link, or else from the start.
    TooFew { colour: Colour, count: usize, queued: usize, needed: usize, since: Option<Occasion> },
    /// Pieces that must go need more of their colour beside them, and the queue has none.
    QueueLacksColour { colour: Colour, count: usize, needed: usize },
    /// Walls keep pieces that must go from the rest of their colour.
    WalledIn { colour: Colour, count: usize, needed: usize },
    /// The goal asks for what the level's pieces cannot give. Some of them may be `idle`: too few
    /// of their colour to match.
    GoalOutOfReach { problem: Problem, idle: Option<Box<Reason>> },
    /// A line of this many moves would win, but the limit is lower.
    NeedsMoreMoves { moves: usize, is_fewest: bool, limit: MoveLimit },
    /// A line of `most` moves would win but for the limit, and none of fewer than `least` would.
    NeedsMovesBetween { least: usize, most: usize, limit: MoveLimit },
    /// The goal is met after this many moves, before the exact limit.
    GoalTooSoon { moves: usize, limit: MoveLimit },
    /// No line makes a match, or none of this colour, at all or `within` so many moves.
    NeverMatches { colour: Option<Colour>, matching: Matching, within: Option<usize> },
    /// No line clears all of these pieces, at all or `within` so many moves.
    NeverCleared { target: Target, within: Option<usize> },
    /// No line clears a piece on one of the tiles, at all or `within` so many moves.
    TileStays { cell: Pos, within: Option<usize> },
    /// No line meets one of several goals, even without the others.
    GoalNeverMet { goal: Goal, within: Option<usize> },
    /// Each of the goals can be met, but not all by one line.
    GoalsClash,
    /// The line runs into the top of the board.
    Blocked(Obstacle),
    /// A line wins on a taller board, but runs into the top of this one.
    NoRoom(Obstacle),
    /// The stored solution holds a move that cannot be played.
    IllegalMove(ReplayError),
    /// It is proven that no line wins, but not why.
    Unsolvable,
    /// The run misses the goal, and it is not known why.
    GoalMissed,
    /// The search was stopped.
    Undecided,
}

impl Reason {
    /// A name for programs, such as `early-pop`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Mistakes { symptom, mistakes } => match (mistakes.first(), symptom) {
                (Some(it @ (Mistake::Swapped(_) | Mistake::WrongColumn { .. })), _) => it.name(),
                (_, Symptom::EarlyPop { .. } | Symptom::Burnt(_)) => "early-pop",
                (Some(Mistake::WrongColour { .. }), Symptom::KeptApart(_)) => "in-the-way",
                (first, _) => first.map_or("unknown", |it| it.name()),
            },
            Self::HiddenRow { .. } => "hidden-row",
            Self::ChainTooLong { .. } => "too-long",
            Self::TooFew { .. } => "too-few",
            Self::QueueLacksColour { .. } => "queue-lacks-colour",
            Self::WalledIn { .. } => "walled-in",
            Self::GoalOutOfReach { .. } => "goal-out-of-reach",
            Self::NeedsMoreMoves { .. } | Self::NeedsMovesBetween { .. } => "needs-more-moves",
            Self::GoalTooSoon { .. } => "too-soon",
            Self::NeverMatches { .. } => "never-matches",
            Self::NeverCleared { .. } => "never-cleared",
            Self::TileStays { .. } => "tile-stays",
            Self::GoalNeverMet { .. } => "goal-never-met",
            Self::GoalsClash => "goals-clash",
            Self::Blocked(obstacle) | Self::NoRoom(obstacle) => match obstacle {
                Obstacle::DeathCell { .. } => "death-cell",
                Obstacle::Unreachable { .. } => "unreachable",
                Obstacle::HiddenRow => "hidden-row",
            },
            Self::IllegalMove(_) => "illegal-move",
            Self::Unsolvable | Self::GoalMissed | Self::Undecided => "unknown",
        }
    }

    /// The mistakes that it names.
    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::Mistakes { mistakes, .. } = self { mistakes } else { &[] }
    }

    /// False if all that it says is that no cause was found.
    pub fn is_known(&self) -> bool {
        !matches!(self, Self::Unsolvable | Self::GoalMissed | Self::Undecided)
    }
}

/// The first thing that a run does otherwise than its mended twin. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Symptom {
    /// Pieces pop that the mended run keeps, for a later link if `is_needed_later`.
    EarlyPop { group: Divergent, is_needed_later: bool },
    /// A link also takes these pieces, which the mended run keeps.
    Burnt(Divergent),
    /// The chain stops, as a group has fewer pieces than the `needed`.
    ShortGroup { group: Divergent, needed: usize },
    /// The chain stops, as the pieces of a group do not meet.
    KeptApart(Divergent),
    /// A link pops without these pieces.
    LeftBehind(Divergent),
    /// The mended chain starts from another group, of this colour.
    OtherTrigger(Colour),
    /// The trigger takes two puyos, and that of the mended chain only one.
    TwoPuyos,
}

/// Pieces that pop in only one of a run and its mended twin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergent {
    /// Their colour.
    pub colour: Colour,
    /// How many of them the run that is explained has.
    pub count: usize,
    /// When they pop.
    pub at: Occasion,
}

/// A point in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occasion {
    /// The moves played by then.
    pub moves: usize,
    /// The link of the current chain, from 1; 0 before the first.
    pub link: usize,
}

impl Occasion {
    pub(super) fn of(frame: &Frame) -> Self {
        Self { moves: frame.moves, link: frame.link }
    }
}

/// How the top of the board stops a line of pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Obstacle {
    /// The death cell is full after this many moves.
    DeathCell { moves: usize },
    /// The pair of this move, counted from 1, cannot get to its place.
    Unreachable { number: usize },
    /// The line needs pieces above the visible rows.
    HiddenRow,
}
