//! Proofs, from counting and from the shape of the board, that no line can win.

use super::{Cause, Occasion, Reason};
use crate::advise::lint::{Problem, Severity, too_few, unreachable_goal};
use crate::advise::piece_counts::{available_pieces, left_over, must_go};
use crate::board::{Board, Colour, Grid, Piece, Pos, Side};
use crate::level::Level;
use crate::rules::{MoveKind, Target, matching};
use crate::trace::{Event, Frame, Origin, Trace};

/// The first proof that holds, if any. None of them searches.
pub(super) fn without_search(level: &Level) -> Option<Cause> {
    let (opening, _) = Trace::record_playable(level, &[]);
    let start = if level.has_moves() { opening.last() } else { &opening.frames()[0] };
    let board = start.board();
    let mut doomed = Colour::ALL.into_iter().filter(|&colour| must_go(level, &board, colour));
    let cut_off = doomed.find_map(|colour| cut_off(level, &board, colour));
    let scarce = scarce_colour(level, start, Severity::Error);
    let about_pieces = match cut_off {
        Some((Reason::QueueLacksColour { .. }, _)) => cut_off,
        _ => scarce.or(cut_off),
    };
    if let Some((reason, cells)) = about_pieces {
        return Some(Cause::of_level(reason, painted_at(start, &cells)));
    }
    let finding = unreachable_goal(level).filter(|it| it.severity == Severity::Error)?;
    let (idle, cells) = scarce_colour(level, start, Severity::Warning).unzip();
    let reason = Reason::GoalOutOfReach { problem: finding.problem, idle: idle.map(Box::new) };
    Some(Cause::of_level(reason, painted_at(start, &cells.unwrap_or_default())))
}

/// A colour that the run has left with too few pieces, on the frame of its last match.
pub(super) fn stranded_colour(level: &Level, trace: &Trace) -> Option<Cause> {
    let (mut reason, cells) = scarce_colour(level, trace.last(), Severity::Error)?;
    let Reason::TooFew { colour, ref mut since, .. } = reason else { return None };
    let last_match = last_match_of(colour, trace);
    let frame = &trace.frames()[last_match.unwrap_or(0)];
    *since = last_match.map(|_| Occasion::of(frame));
    let then = |&pos: &Pos| frame.find(trace.last().tokens.get(pos)?.id);
    Some(Cause::of_run(reason, last_match.unwrap_or(0), cells.iter().filter_map(then).collect()))
}

/// The last frame on which a colour matches.
pub(in crate::advise::debug) fn last_match_of(colour: Colour, trace: &Trace) -> Option<usize> {
    trace.frames().iter().rposition(|frame| match &frame.event {
        Event::Match { link, .. } => link.colours().any(|popped| popped == colour),
        _ => false,
    })
}

/// Where the pieces in these cells of a frame were painted.
fn painted_at(frame: &Frame, cells: &[Pos]) -> Vec<Pos> {
    let origin = |&pos: &Pos| match frame.tokens.get(pos)?.id.origin() {
        Origin::Painted(pos) => Some(pos),
        Origin::Queue(_) | Origin::Refill(_) | Origin::Spawned(_) => None,
    };
    cells.iter().filter_map(origin).collect()
}

/// A colour on the board that has too few pieces from this frame on. That is an error if it must go.
fn scarce_colour(level: &Level, frame: &Frame, severity: Severity) -> Option<(Reason, Vec<Pos>)> {
    let mut findings = too_few(level, frame).into_iter();
    let finding = findings.find(|it| it.severity == severity && !it.pieces.is_empty())?;
    let Problem::TooFew { colour, count, queued, needed, .. } = finding.problem else {
        return None;
    };
    let cells = finding.pieces.iter().filter_map(|&id| frame.find(id)).collect();
    Some((Reason::TooFew { colour, count, queued, needed, since: None }, cells))
}

/// Pieces of a colour that can never come beside enough others.
fn cut_off(level: &Level, board: &Board, colour: Colour) -> Option<(Reason, Vec<Pos>)> {
    let (rules, on_board) = (level.rules(), left_over(board, Target::Colour(colour)));
    let is_queued =
        available_pieces(level, board, &level.refill, 0).colours[colour.index()] > on_board;
    let sides: &[Side] = match rules.moves {
        _ if !level.uses_only(&[]) => return None,
        MoveKind::Drag | MoveKind::Slide | MoveKind::Swap => &[Side::Left, Side::Right, Side::Down],
        MoveKind::Pairs if level.has_moves() && !is_queued => &[Side::Down],
        MoveKind::Pairs | MoveKind::None | MoveKind::FourWay | MoveKind::Tap => return None,
    };
    let needed = rules.matching.least();
    let regions = matching::groups(reach(board, colour, sides)).into_iter();
    let mut pieces = regions.map(|mut region| {
        region.cells.retain(|&pos| board.get(pos) == Some(colour.into()));
        region.cells
    });
    let cells = pieces.find(|cells| cells.len() < needed)?;
    let count = cells.len();
    let reason = if rules.uses_queue() {
        Reason::QueueLacksColour { colour, count, needed }
    } else {
        Reason::WalledIn { colour, count, needed }
    };
    Some((reason, cells))
}

/// Every cell that a piece of this colour might get to, going only to these sides.
fn reach(board: &Board, colour: Colour, sides: &[Side]) -> Grid<Colour> {
    let mut reached = Grid::new(board.size());
    let pieces = board.filled().filter(|&(_, piece)| piece == colour.into());
    let mut open: Vec<Pos> = pieces.map(|(pos, _)| pos).collect();
    while let Some(pos) = open.pop() {
        if board.get(pos) != Some(Piece::Wall) && reached.set(pos, Some(colour)).is_none() {
            open.extend(sides.iter().filter_map(|&side| board.size().neighbour(pos, side)));
        }
    }
    reached
}
