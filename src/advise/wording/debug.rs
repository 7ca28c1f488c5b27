//! The words for how a run ends, what nearly matches, and what happens to a piece.

use crate::advise::debug::{
    Divergence, FixOutcome, NearMiss, Occasion, PieceEvent, PieceEventKind,
};
use crate::advise::lint::chain_goal;
use crate::advise::piece_counts::left_over;
use crate::board::Side;
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::level::Level;
use crate::rules::{Count, Goal, Matching};
use crate::trace::occasion;
use crate::trace::{Origin, Status, Trace};

display_worded!(NearMiss, Divergence, PieceEvent);

/// "6 of 10 links", "Solved in 3 moves", "4 pieces left".
pub(in crate::advise) fn headline(level: &Level, trace: &Trace) -> Message {
    let (links, moves) = (trace.longest_chain(), trace.last().moves);
    let must_clear = level.goal_in_force().and_then(Goal::must_clear);
    let left = must_clear.map_or(0, |target| left_over(&trace.last().board(), target));
    match (trace.status(), chain_goal(level).map(Count::number)) {
        _ if level.is_replay() => msg!("run-replay", moves, links),
        (Status::Solved, _) if level.has_moves() => msg!("run-solved", moves),
        (Status::Early, _) => msg!("run-shortcut", moves),
        (Status::Dead, _) => msg!("run-lost", moves),
        (_, Some(asked)) if links < asked => msg!("verdict-too-short", links, asked),
        _ if left > 0 => msg!("run-pieces-left", count = left),
        _ if level.has_moves() => msg!("run-unsolved", moves),
        _ => crate::rules::links(links),
    }
}

/// Why a run ends where it does.
pub(in crate::advise) fn stop(level: &Level, trace: &Trace) -> Message {
    let (last, goal) = (trace.last(), level.describe_goals());
    match trace.status() {
        _ if !level.has_moves() => match last.link {
            0 => msg!("run-no-chain"),
            link if last.tokens.is_empty() => msg!("run-empties", link),
            link => msg!("run-no-match", link),
        },
        _ if level.is_replay() => msg!("run-no-goal"),
        Status::Solved => msg!("run-goal-met"),
        Status::Early => msg!("run-too-soon", limit = level.moves),
        Status::Dead => msg!("run-dead"),
        Status::OutOfMoves => msg!("run-out-of-moves", goal),
        Status::Playing => msg!("run-unfinished", goal),
    }
}

impl Worded for NearMiss {
    fn message(&self) -> Message {
        let (count, colour, split) = (self.cells.len(), self.colour, self.is_split);
        let needed = self.matching.least();
        let group = match (split, self.matching) {
            _ if count == 1 => msg!("near-alone", count, colour, needed),
            (false, Matching::Groups(_)) => msg!("near-touch", count, colour, needed),
            (false, Matching::Lines(_)) => msg!("near-in-line", count, colour, needed),
            (true, Matching::Groups(_)) => msg!("near-apart-group", count, colour, needed),
            (true, Matching::Lines(_)) => msg!("near-apart-line", count, colour, needed),
        };
        let gap = match self.blocker.map(|token| (token.piece, token.id.origin())) {
            None => msg!("near-gap-empty", split, count, cell = self.gap),
            Some((piece, Origin::Painted(cell))) => {
                msg!("near-gap-painted", split, count, piece, cell)
            }
            Some((piece, Origin::Refill(_) | Origin::Spawned(_))) => {
                msg!("near-gap-refilled", split, count, piece)
            }
            Some((piece, Origin::Queue(step))) => {
                msg!("near-gap-queued", split, count, piece, step = step + 1)
            }
        };
        Message::sentences([group, gap])
    }
}

impl NearMiss {
    /// "Paint it yellow: 10 links".
    pub fn mend_label(&self) -> Message {
        let (mend, colour) = (&self.mend, self.colour);
        let outcome = match mend.outcome {
            FixOutcome::Solved => msg!("near-solved"),
            FixOutcome::Links(chain) => crate::rules::links(chain),
            FixOutcome::Left(count) => msg!("run-pieces-left", count),
        };
        match self.blocker {
            Some(_) => msg!("near-paint", colour, outcome),
            None => msg!("near-add", colour, cell = mend.edit.pos, outcome),
        }
    }
}

impl Worded for Divergence {
    fn message(&self) -> Message {
        let cells = self.cells.len();
        match self.at {
            Some(Occasion { moves, link }) => msg!("run-parts", at = occasion(moves, link), cells),
            None => msg!("run-same-way", cells),
        }
    }
}

impl Worded for PieceEvent {
    fn message(&self) -> Message {
        use PieceEventKind::*;
        let (cell, at) = (self.pos, occasion(self.at.moves, self.at.link));
        match self.kind {
            Appears(piece, Origin::Painted(_)) => msg!("history-painted", piece, cell),
            Appears(piece, Origin::Refill(_) | Origin::Spawned(_)) => {
                msg!("history-refilled", piece, cell)
            }
            Appears(piece, Origin::Queue(step)) => {
                msg!("history-dropped", piece, cell, step = step + 1)
            }
            Shifts(Side::Left) => msg!("history-left", at, cell),
            Shifts(_) => msg!("history-right", at, cell),
            Falls(rows) => msg!("history-falls", at, rows),
            Hit => msg!("history-hit", at),
            Softens => msg!("history-softens", at),
            Matches(count, colour) => msg!("history-matches", at, count, colour),
            ClearedBy(count, colour) => msg!("history-cleared-by", at, count, colour),
            Survives => msg!("history-survives"),
        }
    }
}
