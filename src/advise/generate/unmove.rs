//! A move played backwards. These are only guesses: the caller plays each one forwards.

use super::request::Plan;
use super::unlink::{ChainDraft, push_in};
use crate::advise::edit::has_footing;
use crate::advise::rng::Rng;
use crate::board::{Board, Piece, Pos, Side};
use crate::rules::{Move, MoveKind, Step, matching};

/// A board, and the move that might lead from it to the later one.
pub(super) struct Earlier {
    pub board: Board,
    pub played: Move,
    /// The pair that the move drops.
    pub pair: Option<Step>,
}

/// One random try at undoing a move. If something matches, the move must have brought that about.
pub(super) fn unmove(later: &ChainDraft, plan: &Plan, rng: &mut Rng) -> Option<Earlier> {
    let board = &later.board;
    let loose = |rng: &mut Rng| {
        let cells = board.filled().filter(|&(_, piece)| piece != Piece::Wall).map(|(pos, _)| pos);
        if later.trigger.is_empty() || rng.chance(1, 3) {
            rng.pick(&cells.collect::<Vec<_>>()).copied()
        } else {
            rng.pick(&later.trigger).copied()
        }
    };
    match plan.rules.moves {
        MoveKind::None => None,
        MoveKind::Tap => untap(board, plan, rng),
        MoveKind::Pairs => undrop(board, loose(rng)?.x, rng),
        MoveKind::FourWay => unswap(board, loose(rng)?, *rng.pick(&Side::ALL)?),
        MoveKind::Slide => unstep(board, loose(rng)?, rng),
        MoveKind::Drag | MoveKind::Swap => match loose(rng)? {
            pos if rng.chance(1, 2) => unswap(board, pos, sideways(rng)),
            pos => unstep(board, pos, rng),
        },
    }
}

fn sideways(rng: &mut Rng) -> Side {
    if rng.chance(1, 2) { Side::Left } else { Side::Right }
}

/// A new group is pushed in under the pieces, perhaps in a column that then closes.
fn untap(later: &Board, plan: &Plan, rng: &mut Rng) -> Option<Earlier> {
    let size = later.size();
    let used = (0..size.width()).rfind(|&x| later.column_top(x) > 0).map_or(0, |x| x + 1);
    let closes = plan.rules.columns_close;
    let x = rng.below(if closes { size.width().min(used + 1) } else { size.width() });
    let mut board = later.clone();
    if closes && used < size.width() && rng.chance(1, 3) {
        let source = |pos: Pos| Pos { x: pos.x - usize::from(pos.x > x), ..pos };
        board = Board::from_fn(size, |pos| later.get(source(pos)).filter(|_| pos.x != x));
    }
    let piece = (*rng.pick(&plan.palette)?).into();
    let mut last = Pos::new(x, rng.below(board.column_top(x) + 1));
    push_in(&mut board, last, piece)?;
    let extra = rng.below(2 + 2 * plan.density as usize);
    for _ in 1..plan.rules.fewest_cleared() + extra {
        let sides = [*rng.pick(&[Side::Right, Side::Right, Side::Up])?, Side::Up];
        let mut next = sides.into_iter().filter_map(|side| size.neighbour(last, side));
        last = next.find(|&pos| push_in(&mut board, pos, piece).is_some())?;
    }
    let mut groups = matching::tappable(&board, &plan.rules).into_iter();
    let Pos { x, y } = groups.find(|group| group.cells.contains(&last))?.cells[0];
    Some(Earlier { board, played: Move::Tap(x, y), pair: None })
}

fn unswap(later: &Board, pos: Pos, side: Side) -> Option<Earlier> {
    let other = later.size().neighbour(pos, side)?;
    let mut board = later.clone();
    let displaced = board.set(other, later.get(pos)).filter(|&piece| piece != Piece::Wall)?;
    board.set(pos, Some(displaced));
    let Pos { x, y } = pos.min(other);
    let played = if pos.y == other.y { Move::Right(x, y) } else { Move::Up(x, y) };
    Some(Earlier { board, played, pair: None })
}

/// The top piece of the stack at `pos` goes back up, and into the next column.
fn unstep(later: &Board, pos: Pos, rng: &mut Rng) -> Option<Earlier> {
    let column = |from: Pos| (from.y..later.size().height()).map(move |y| Pos { y, ..from });
    let is_loose = |at: &Pos| later.get(*at).is_some_and(|piece| piece != Piece::Wall);
    let top = column(pos).take_while(is_loose).last()?;
    let mut board = later.clone();
    let piece = board.set(top, None)?;
    let side = sideways(rng);
    let shaft = column(top).take_while(|&at| board.get(at).is_none());
    let beside = shaft.filter_map(|at| later.size().neighbour(at, side));
    let ledges: Vec<Pos> = beside.filter(|&at| has_footing(&board, at)).collect();
    let from = *rng.pick(&ledges)?;
    push_in(&mut board, from, piece)?;
    let played = if side == Side::Left { Move::Right } else { Move::Left };
    Some(Earlier { board, played: played(from.x, from.y), pair: None })
}

/// The top piece of column `x` goes back into the queue, with one beneath or beside it.
fn undrop(later: &Board, x: usize, rng: &mut Rng) -> Option<Earlier> {
    let mut board = later.clone();
    let mut lift = |x: usize| {
        let y = board.column_top(x).checked_sub(1)?;
        board.set(Pos { x, y }, None)?.colour()
    };
    let (x, side) =
        *rng.pick(&[(x, Side::Up), (x, Side::Right), (x.saturating_sub(1), Side::Right)])?;
    let child = lift(if side == Side::Up { x } else { x + 1 })?;
    let axis = lift(x)?;
    // Half of the pairs come the other way round, so that the queue gives nothing away.
    let (pair, played) = match side {
        _ if axis == child || rng.chance(1, 2) => (Step::Pair(axis, child), Move::Drop(x, side)),
        Side::Up => (Step::Pair(child, axis), Move::Drop(x, Side::Down)),
        _ => (Step::Pair(child, axis), Move::Drop(x + 1, Side::Left)),
    };
    Some(Earlier { board, played, pair: Some(pair) })
}
