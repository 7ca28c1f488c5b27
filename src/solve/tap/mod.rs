//! The engine for SameGame and its kin: groups of colours that wait to be tapped.
//!
//! A *sweep* is a beam search over the boards with as many pieces gone, so that it never compares a line
//! of small taps with one of large ones. It works from one side and tries only the first few groups,
//! which loses little because distant taps commute. Sweeps run in rounds, each twice as wide as the
//! last; half start afresh, and half from somewhere along the best line.
//!
//! Between rounds, a sweep with no width keeps every board that could still do better. Its cuts are sound
//! because nothing adds pieces, a tap takes one colour, and joining two groups never scores less.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod cells;
mod evaluation;
mod frontier;
mod grid;
mod model;
mod plan;
mod puzzle;
mod rounds;
mod sweep;

use super::Outcome;
use super::context::Context;
use super::query::{Ending, Scored, Task};
use super::search;
use crate::rules::Move;
use cells::{Cells, Portable};
use model::Taps;
use plan::{Merit, Plan, Record};
use puzzle::{Purpose, Puzzle};
use rounds::Rounds;
use sweep::sweep;

const NAME: &str = "taps";

/// Searches a level of taps, if it is one that this engine serves.
pub(super) fn search(cx: &Context<'_>) -> Option<Outcome> {
    let level = cx.position.level();
    let is_depth_first = cx.query.exact || cx.is_stepping() || matches!(cx.task, Task::OneBeam(_));
    // The shared search explains its cuts and its attempts by the first goal alone.
    if is_depth_first && !level.more_goals.is_empty() {
        return None;
    }
    let puzzle = Puzzle::new(cx, Purpose::of_goals(level.goals_in_force())?)?;
    Some(run(&puzzle, Solve { puzzle: &puzzle, cx, is_depth_first }))
}

/// Improves on the score of `known`, if the level is one that this engine serves. Also says whether
/// it is proven that no line scores more.
pub(super) fn highest_score(
    cx: &Context<'_>,
    ending: Ending,
    known: &Scored,
) -> Option<(Vec<Move>, bool)> {
    let puzzle = Puzzle::new(cx, Purpose::MostPoints(ending))?;
    let merit = Merit::new(puzzle.purpose, known.score, 0, 0, true)?;
    let record = Record { line: known.line.clone(), merit };
    let (best, proven) = run(&puzzle, Improve { puzzle: &puzzle, cx, known: Some(record) });
    Some((best?.line, proven))
}

/// Work that is compiled for each kind of packed board.
trait CellsJob {
    type Output;

    fn run<C: Cells, const PLANES: usize>(self) -> Self::Output;
}

/// Does a job on the smallest kind of board that holds the puzzle.
fn run<T: CellsJob>(puzzle: &Puzzle<'_>, job: T) -> T::Output {
    let size = puzzle.board.size();
    if size.width().max(size.height()) > Portable::<4>::SIDE {
        return job.run::<Portable<16>, 4>();
    }
    #[cfg(target_arch = "x86_64")]
    let job = match if puzzle.colours.len() < 8 { avx2::run(job) } else { Err(job) } {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<Portable<4>, 4>()
}

struct Improve<'a> {
    puzzle: &'a Puzzle<'a>,
    cx: &'a Context<'a>,
    known: Option<Record>,
}

impl CellsJob for Improve<'_> {
    type Output = (Option<Record>, bool);

    fn run<C: Cells, const PLANES: usize>(self) -> Self::Output {
        let Self { puzzle, cx, known } = self;
        cx.report_engine(NAME);
        Rounds::new(puzzle, cx, &|plan: &Plan<'_>| sweep::<C, PLANES>(puzzle, plan, cx)).run(known)
    }
}

struct Solve<'a> {
    puzzle: &'a Puzzle<'a>,
    cx: &'a Context<'a>,
    is_depth_first: bool,
}

impl CellsJob for Solve<'_> {
    type Output = Outcome;

    fn run<C: Cells, const PLANES: usize>(self) -> Outcome {
        let Self { puzzle, cx, is_depth_first } = self;
        let (model, start) = Taps::<C, PLANES>::start(puzzle);
        if is_depth_first {
            return search::run(model, start, cx);
        }
        let (best, is_proven) = Improve { puzzle, cx, known: None }.run::<C, PLANES>();
        let win = best.filter(|it| it.merit.winning_moves().is_some()).map(|it| it.line);
        cx.answer(win, is_proven, |line| search::count(model, start, line, cx))
    }
}
