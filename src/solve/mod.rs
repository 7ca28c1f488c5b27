//! Finds winning lines: the engines repeat the rules on packed boards, and are tested against
//! [`trace`](crate::trace).

mod best;
mod bounds;
mod budget;
mod chain;
mod closeness;
mod context;
mod estimate;
mod feed;
mod general;
mod lines;
mod mixed;
mod monitor;
mod options;
mod packed;
mod pairs;
mod plain;
mod pool;
mod progress;
mod query;
mod search;
mod slide;
mod step;
mod tap;

pub use best::{Best, best};
#[doc(hidden)]
pub use chain::chain_length;
pub use closeness::Amount;
pub use feed::{Snapshot, SnapshotKind};
pub use monitor::Monitor;
pub use options::{Options, Outcome, Solutions, Verdict};
pub(crate) use pool::{WorkerPool, thread_count};
pub use progress::Progress;
pub use step::{Cut, Pass, PruneReason, SearchStep, StepOutcome, step_through};

use crate::level::Level;
use crate::rules::{MoveKind, MoveLimit};
use crate::trace::{Position, Status};
use closeness::{Closeness, Distance};
use context::Context;
use query::{Objective, Task};

/// The width of the beam of [`quick_rank`].
const QUICK_WIDTH: usize = 32;

/// Solves a level, ignoring its stored solution. A replay has nothing to search for, and is solved
/// by its own line.
///
/// Under `Exactly(n)` the line is the first in the order of [`Move`](crate::rules::Move); otherwise
/// it is a shortest one. It is the same for any number of threads. If a limit comes first, it is the
/// best that was found: see [`Outcome::finished`].
pub fn solve(level: &Level, options: &Options) -> Outcome {
    solve_from(&Position::start(level), options, &Monitor::default().muted())
}

/// Finds the rest of a line that has reached `position`. Another thread can watch, pause and cancel
/// the search through `monitor`.
pub fn solve_from(position: &Position<'_>, options: &Options, monitor: &Monitor) -> Outcome {
    run_engine(&Context::new(position, options, monitor))
}

/// How near one narrow beam comes to winning a level. Lower is nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct QuickRank {
    /// From the goal, at the end of its best line.
    pub distance: Distance,
    pub moves: usize,
}

/// A guess at how easy a level is with no move limit, for putting candidates in order. It takes a
/// few milliseconds.
pub(crate) fn quick_rank(level: &Level, options: &Options, monitor: &Monitor) -> QuickRank {
    let unlimited = Level { moves: MoveLimit::Any, ..level.clone() };
    let (start, monitor) = (Position::start(&unlimited), monitor.muted());
    let mut cx = Context::new(&start, options, &monitor);
    cx.task = Task::OneBeam(Objective::Closest);
    cx.set_beam_width(QUICK_WIDTH);
    let line = run_engine(&cx).line;
    let distance = Closeness::of(&cx.position_after(&line), cx.goal).distance(cx.goal);
    QuickRank { distance, moves: line.len() }
}

/// Chooses the fastest engine that serves the level.
fn run_engine(cx: &Context<'_>) -> Outcome {
    let level = cx.position.level();
    if level.is_replay() {
        return Outcome::of_replay(cx.position);
    }
    if cx.options.plain || cx.position.status() != Status::Playing {
        return plain::search(cx);
    }
    let general = || cx.uses_only(&[]).then(|| general::search(cx));
    let specialised = match level.rules().moves {
        MoveKind::Pairs => cx.uses_only(&[]).then(|| pairs::search(cx)),
        MoveKind::Slide => slide::search(cx).or_else(general),
        MoveKind::Drag | MoveKind::Swap => lines::search(cx).or_else(general),
        MoveKind::Tap => tap::search(cx),
        MoveKind::FourWay | MoveKind::None => None,
    };
    specialised.or_else(|| mixed::search(cx)).unwrap_or_else(|| plain::search(cx))
}
