//! Takes off a generated board what serves no purpose.

use super::grow::{has_no_rival, is_fit_start, wins};
use super::request::{Density, Plan};
use crate::advise::job::Clock;
use crate::advise::lint::faults;
use crate::board::{Board, Grid, Piece, Pos, Side};
use crate::level::{Level, transform};
use crate::trace::{PieceId, Trace};

/// Walls up the empty cells that are sealed off from every piece, where `is_free` allows.
pub(super) fn fill_pockets(level: &mut Level, is_free: impl Fn(Pos) -> bool) {
    if level.gains_pieces() || level.rules().columns_close {
        return;
    }
    let (board, size) = (&level.board, level.board.size());
    let is_open = |pos: &Pos| board.get(*pos) != Some(Piece::Wall);
    let mut waiting: Vec<Pos> = board.filled().map(|(pos, _)| pos).filter(is_open).collect();
    let mut reached = Grid::new(size);
    while let Some(pos) = waiting.pop() {
        if reached.set(pos, Some(())).is_none() {
            waiting.extend(size.neighbours(pos).filter(is_open));
        }
    }
    let is_pocket =
        |pos| reached.get(pos).is_none() && is_free(pos) && level.layers.at(pos).next().is_none();
    level.board =
        Board::from_fn(size, |pos| if is_pocket(pos) { Some(Piece::Wall) } else { board.get(pos) });
}

/// Lowers a cave's roof to one row above its highest piece. Pieces never rise, so ledges above
/// that are out of reach.
pub(super) fn lower_roof(board: &mut Board) {
    let size = board.size();
    let pieces = board.filled().filter(|&(_, piece)| piece != Piece::Wall);
    let top = pieces.map(|(pos, _)| pos.y).max().unwrap_or(size.height());
    for pos in size.positions().filter(|pos| pos.y > top) {
        let below = size.neighbour(pos, Side::Down).and_then(|below| board.get(below));
        if pos.y > top + 1 || below == Some(Piece::Wall) {
            board.set(pos, Some(Piece::Wall));
        }
    }
}

/// Removes the pieces that outlast the solution, if the level is as sound without them. A dense
/// level keeps them as decoys.
pub(super) fn remove_spares(plan: &Plan, level: &mut Level, clock: &Clock) {
    if plan.moves == 0 || plan.starts_full || plan.extends || plan.density == Density::Dense {
        return;
    }
    let (trace, _) = Trace::record_playable(level, &level.solution);
    let is_spare = |&(pos, piece): &(Pos, Piece)| {
        let outlasts = || trace.last().tokens.filled().any(|it| it.1.id == PieceId::painted(pos));
        piece != Piece::Wall && plan.is_free(pos) && outlasts()
    };
    let mut spares: Vec<_> = level.board.filled().filter(is_spare).map(|(pos, _)| pos).collect();
    // From the top down, so that a removal does not shift those still to be tried.
    spares.sort_by_key(|pos| std::cmp::Reverse(pos.y));
    for pos in spares {
        let mut without = level.clone();
        transform::remove(&mut without, pos);
        if is_fit_start(plan, &without.board)
            && wins(plan, &without)
            && faults(&without).is_empty()
            && has_no_rival(plan, &without, clock)
        {
            *level = without;
        }
    }
}
