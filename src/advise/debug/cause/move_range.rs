//! How many moves a level takes whose limit is too low, while that is only known to lie in a range.

use super::{Cause, Reason};
use crate::advise::job::Limits;
use crate::advise::repair::fix_limit;
use crate::level::Level;
use crate::rules::{Move, MoveLimit};
use crate::solve::{Options, Progress, solve_from};
use crate::trace::Position;
use std::time::Duration;

/// How often a search is asked for a narrower range.
const POLL: Duration = Duration::from_millis(50);

/// The cause of an unsolvable level that `line` would win under another limit. No line has fewer
/// moves than `lower_bound`.
pub(super) fn of_line(level: &Level, line: &[Move], lower_bound: usize) -> Option<Cause> {
    let (limit, moves) = (level.moves, line.len());
    let allowed = limit.most()?;
    let rules_out_shorter = matches!(limit, MoveLimit::AtMost(_)) || can_idle(level);
    let least = if rules_out_shorter { lower_bound.max(allowed + 1) } else { lower_bound };
    let reason = if moves < allowed {
        Reason::GoalTooSoon { moves, limit }
    } else if least >= moves {
        Reason::NeedsMoreMoves { moves, is_fewest: true, limit }
    } else {
        Reason::NeedsMovesBetween { least, most: moves, limit }
    };
    Some(Cause { fix: fix_limit(level, line), ..Cause::of_level(reason, Vec::new()) })
}

/// Whether a first move changes nothing, so that any shorter win could be padded to an exact limit.
fn can_idle(level: &Level) -> bool {
    let start = Position::start(level);
    let is_idle =
        |played| start.after_move(played).is_some_and(|it| it.playfield() == start.playfield());
    start.upcoming().is_empty() && start.moves().into_iter().any(is_idle)
}

/// If the cause of an unsolvable level is a range of moves, searches on until that is one number or
/// a limit comes. Each narrower cause is shown to `on`, and the last is returned.
pub fn narrow_cause(
    level: &Level,
    mut cause: Cause,
    limits: &Limits,
    mut on: impl FnMut(&Cause),
) -> Cause {
    let Reason::NeedsMovesBetween { mut least, most, .. } = cause.reason else { return cause };
    let Some(mut line) = cause.fix.as_ref().map(|fix| fix.after.winning_line.clone()) else {
        return cause;
    };
    let Limits { ref monitor, time_limit, threads, memory_mb } = *limits;
    let memory_mb = memory_mb.unwrap_or(Options::default().memory_mb);
    let options = Options { time_limit, threads, memory_mb, ..Options::default() };
    let shorter = Level { moves: MoveLimit::AtMost(most - 1), ..level.clone() };
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solve_from(&Position::start(&shorter), &options, monitor));
        let mut has_ended = false;
        while !has_ended {
            std::thread::sleep(POLL);
            has_ended = search.is_finished();
            let Progress { found, lower_bound, .. } = monitor.progress();
            let known = (least, line.len());
            least = least.max(lower_bound);
            line = found.unwrap_or(line);
            if (least, line.len()) != known
                && let Some(narrower) = of_line(level, &line, least)
            {
                cause = narrower;
                on(&cause);
            }
        }
        cause
    })
}
