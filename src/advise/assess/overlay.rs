//! What each cell does: what painting it would change, and whether its piece is needed.

use super::analysis::assess_within;
use super::standing::{Assessment, Standing};
use crate::advise::edit::edited;
use crate::advise::job::{Clock, Evaluation, JobResult, Limits, Update};
use crate::board::{Edit, Piece, Pos};
use crate::level::Level;
use crate::solve::Verdict;

/// The level as it would be with one cell painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painted {
    /// The cell.
    pub pos: Pos,
    /// How the level would stand.
    pub after: Assessment,
}

/// What painting each cell would do, for all cells that it would change. `None` is the eraser.
pub fn paint_effects(
    level: &Level,
    paint: Option<Piece>,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, Painted>),
) -> JobResult<Painted> {
    let clock = Clock::start(limits);
    each_cell(level, paint, &clock, |pos, after| Some(Painted { pos, after }), &mut on)
}

/// What the level would lose with a piece erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Without it the level cannot be won, or its chain is shorter.
    Essential,
    /// Without it the level has a shortcut, or more solutions.
    Guard,
    /// The level does as well without it.
    Decoy,
}

/// A piece of the start board and its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceRole {
    /// Its cell.
    pub pos: Pos,
    /// Its role.
    pub role: Role,
}

/// The role of each piece. In a level with no solution, pieces have none.
pub fn roles(
    level: &Level,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, PieceRole>),
) -> JobResult<PieceRole> {
    let clock = Clock::start(limits);
    let before = assess_within(level, &clock);
    if before.standing == Standing::Unsolvable || !before.is_settled() {
        return JobResult { items: Vec::new(), whole: before.is_settled() };
    }
    let describe = |pos, after| Some(PieceRole { pos, role: role(&before, &after)? });
    each_cell(level, None, &clock, describe, &mut on)
}

fn role(before: &Assessment, after: &Assessment) -> Option<Role> {
    use Standing::{Runs, Several, Shortcut, Solvable, Unique, Unknown, Unsolvable};
    let misses_goal = before.verdict == Verdict::Solved && after.verdict != Verdict::Solved;
    Some(match (before.standing, after.standing) {
        (_, Unknown | Solvable) => return None,
        (_, Unsolvable) => Role::Essential,
        (Runs(with), Runs(without)) if without < with || misses_goal => Role::Essential,
        (Unique, Several(_)) | (Unique | Several(_), Shortcut(_)) => Role::Guard,
        (Several(with), Several(without)) if without > with => Role::Guard,
        (Shortcut(with), Shortcut(without)) if without < with => Role::Guard,
        _ => Role::Decoy,
    })
}

fn each_cell<T: Send>(
    level: &Level,
    paint: Option<Piece>,
    clock: &Clock,
    describe: impl Fn(Pos, Assessment) -> Option<T> + Sync,
    on: &mut impl FnMut(Update<'_, T>),
) -> JobResult<T> {
    let cells: Vec<Pos> =
        level.board.size().positions().filter(|&pos| level.board.get(pos) != paint).collect();
    let study = |&pos: &Pos, clock: &Clock| {
        let after = assess_within(&edited(level, &[Edit::piece(pos, paint)]), clock);
        Evaluation { settled: after.is_settled(), result: describe(pos, after) }
    };
    clock.suited_to(level).evaluate_all((cells.iter().copied(), cells.len()), study, on)
}
