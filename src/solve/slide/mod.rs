//! The engine for long lines of slides whose goal is to clear.
//!
//! The sweeps of [`beam`] rank a board by the bound of [`meetings`] plus twice its pieces. Each notes
//! the least length of a line through any board that it dropped. That is the lower bound, and the answer
//! is proven once it reaches the best line or passes the move limit.

mod beam;
mod expand;
mod frontier;
mod meetings;
mod puzzle;
mod seen;

use super::Outcome;
use super::context::Context;
use super::packed::{Pieces, Word, with_word};
use super::query::Task;
use super::search::{self, Model};
use crate::board::{Board, Piece, Pos, Size};
use crate::rules::{Goal, Target};
use beam::{Beam, BeamResult};
use puzzle::Puzzle;

/// Searches a level of slides, if it is one that this engine serves.
pub(super) fn search(cx: &Context<'_>) -> Option<Outcome> {
    let (level, mut rules) = (cx.position.level(), cx.position.level().rules());
    if !cx.uses_only(&[]) || level.check_limits().is_err() {
        return None;
    }
    let target = match cx.goal {
        Goal::Clear => Target::All,
        Goal::ClearOf(target) => target,
        _ => return None,
    };
    let (board, corner) = cropped(cx.position.board())?;
    let size = board.size();
    let rows_above = cx.position.board().size().height() - corner.y - size.height();
    rules.hidden_rows = rules.hidden_rows.saturating_sub(rows_above);
    Some(with_word!(size.width() * (size.height() + 1), W => {
        let (puzzle, start) = Puzzle::<W>::new(&board, corner, &rules, target);
        let is_shared = cx.query.exact || matches!(cx.task, Task::OneBeam(_));
        if is_shared { search::run(puzzle, start, cx) } else { shortest(puzzle, start, cx) }
    }))
}

fn shortest<W: Word>(puzzle: Puzzle<W>, start: Pieces<W>, cx: &Context<'_>) -> Outcome {
    cx.report_engine(puzzle.name());
    let BeamResult { line, is_final } = Beam::new(&puzzle, cx).shortest(&start, cx.query.moves);
    cx.answer(line, is_final, |line| search::count(puzzle, start, line, cx))
}

/// The board up to its highest piece, without the rows and columns of wall around it, and the
/// place of its bottom left cell. Nothing, if it has no piece that can move. Most levels then
/// fit few machine words.
fn cropped(board: &Board) -> Option<(Board, Pos)> {
    let loose = board.filled().filter(|&(_, piece)| piece != Piece::Wall);
    let top = loose.map(|(pos, _)| pos.y).max()?;
    let is_open = |pos: &Pos| pos.y <= top && board.get(*pos) != Some(Piece::Wall);
    let mut open = board.size().positions().filter(is_open);
    let first = open.next()?;
    let (right, floor) = open.fold((first.x, first.y), |(_, y), pos| (pos.x, pos.y.min(y)));
    let size = Size::clamped(right + 1 - first.x, top + 1 - floor);
    let part = Board::from_fn(size, |pos| board.get(Pos::new(first.x + pos.x, floor + pos.y)));
    Some((part, Pos::new(first.x, floor)))
}
