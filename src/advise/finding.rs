//! Something wrong with a level or a line, in words.

use crate::board::Pos;
use crate::trace::{Origin, PieceId};

/// What a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    /// The level is past a limit of the level file.
    Limit,
    /// Pieces have a gap beneath them. Settling the board mends it.
    Floating,
    /// Pieces match before the first move.
    MatchesAtStart,
    /// A colour has too few pieces to match.
    TooFew,
    /// The stored solution cannot be played, or does not win.
    Solution,
    /// The goal or the move limit cannot be met, or asks for nothing.
    Goal,
    /// The game makes no use of the queue or the move limit.
    Ignored,
    /// A group pops one link sooner than would be best for the chain.
    PopsEarly,
    /// Groups share a link, where each could have had its own.
    PopTogether,
}

impl FindingKind {
    /// A name for programs, such as `too-few`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Limit => "limit",
            Self::Floating => "floating",
            Self::MatchesAtStart => "matches-at-start",
            Self::TooFew => "too-few",
            Self::Solution => "solution",
            Self::Goal => "goal",
            Self::Ignored => "ignored",
            Self::PopsEarly => "pops-early",
            Self::PopTogether => "pop-together",
        }
    }
}

/// How bad a finding is. Errors sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The level cannot be won as it is stated. This fails `rensa check`.
    Error,
    /// It may be meant.
    Warning,
}

impl Severity {
    /// `error` or `warning`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// One fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What it is about.
    pub kind: FindingKind,
    /// How bad it is.
    pub severity: Severity,
    /// One or two sentences.
    pub text: String,
    /// The frame at which it happens; 0 for a fault of the level itself.
    pub frame: usize,
    /// The pieces to mark.
    pub pieces: Vec<PieceId>,
}

impl Finding {
    pub(super) fn warning(kind: FindingKind, text: impl Into<String>) -> Self {
        Self { kind, severity: Severity::Warning, text: text.into(), frame: 0, pieces: Vec::new() }
    }

    pub(super) fn error(kind: FindingKind, text: impl Into<String>) -> Self {
        Self { severity: Severity::Error, ..Self::warning(kind, text) }
    }

    /// Where its pieces lie on the start board.
    pub fn cells(&self) -> Vec<Pos> {
        let painted = |id: &PieceId| match id.origin() {
            Origin::Painted(pos) => Some(pos),
            Origin::Queue(_) => None,
        };
        self.pieces.iter().filter_map(painted).collect()
    }
}
