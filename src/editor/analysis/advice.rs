//! The assistant's answers about the shown level. Each is asked for when it comes on show.

use super::task::{ASKED_TIME, UNASKED_TIME, advice_task};
use crate::advise::{
    self, Aim, CAUSE_TIME, Cause, FirstMove, JobResult, Limits, Painted, PieceRole, QueueRepair,
    Repair, Update, Walkthrough,
};
use crate::board::Piece;
use crate::editor::document::LevelVersion;
use crate::editor::jobs::{JobKind, JobSpawner, Task, TaskResult};
use crate::editor::view::Overlay;
use crate::puyo::QueuePattern;
use crate::rules::Move;
use crate::solve::{self, Best, Options};
use crate::trace::Position;
use std::sync::Arc;
use std::time::Duration;

/// Short, as the repairs wait for it.
const BEST_TIME: Duration = Duration::from_secs(2);
/// How long a cause that is a range of moves goes on being narrowed.
const NARROWING_TIME: Duration = Duration::from_secs(20);

/// The answers about one puzzle. An edit replaces them with none.
#[derive(Default)]
pub struct Advice {
    /// For [`Overlay::MoveOutcomes`].
    pub first_moves: Option<Task<FirstMove>>,
    /// The same for a later position, with the line that leads there.
    pub later_moves: Option<(Vec<Move>, Task<FirstMove>)>,
    /// The most that a level with no solution allows.
    pub best: Option<Task<Best>>,
    /// For [`Overlay::Roles`].
    pub roles: Option<Task<PieceRole>>,
    /// For [`Overlay::Effects`], with the piece that would be painted.
    pub effects: Option<(Piece, Task<Painted>)>,
    /// The key move and the best trap.
    pub walkthrough: Option<Task<Walkthrough>>,
    /// Why no line wins. The last is the most exact.
    pub cause: Option<Task<Cause>>,
    /// Other queues, once they have been asked for.
    pub queues: Option<Task<QueueRepair>>,
    /// Repairs, with what they are for; the best first, even while more arrive.
    pub repairs: Option<(Aim, Task<Repair>)>,
}

/// Runs `$body` on every task that there is, whatever its type.
macro_rules! for_each_task {
    ($advice:expr, $task:ident => $body:expr) => {{
        let Advice {
            first_moves,
            later_moves,
            best,
            roles,
            effects,
            cause,
            repairs,
            queues,
            walkthrough,
        } = $advice;
        if let Some($task) = cause {
            $body;
        }
        if let Some($task) = first_moves {
            $body;
        }
        if let Some((_, $task)) = later_moves {
            $body;
        }
        if let Some($task) = queues {
            $body;
        }
        if let Some($task) = walkthrough {
            $body;
        }
        if let Some($task) = best {
            $body;
        }
        if let Some($task) = roles {
            $body;
        }
        if let Some((_, $task)) = effects {
            $body;
        }
        if let Some((_, $task)) = repairs {
            $body;
        }
    }};
}

impl Advice {
    pub(crate) fn is_running(&self) -> bool {
        let mut is_running = false;
        for_each_task!(self, task => is_running |= task.is_running());
        is_running
    }

    pub(crate) fn poll(&mut self) {
        let known = self.repairs.as_ref().map_or(0, |(_, task)| task.items.len());
        for_each_task!(self, task => task.poll());
        if let Some((_, task)) = &mut self.repairs
            && task.is_running()
        {
            for repair in task.items.split_off(known) {
                insert_by_rank(&mut task.items, repair);
            }
        }
    }

    pub(crate) fn stop(&self) {
        for_each_task!(self, task => task.stop());
    }

    /// Starts the job behind an overlay, unless that has been done.
    pub(crate) fn request_overlay(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        overlay: Overlay,
        piece: Piece,
    ) {
        let (version, kind) = (version.clone(), JobKind::Advice);
        match overlay {
            Overlay::MoveOutcomes if self.first_moves.is_none() => {
                self.first_moves = Some(advice_task(jobs, kind, ASKED_TIME, move |limits, on| {
                    advise::first_moves(&Position::start(&version.level), limits, on)
                }));
            }
            Overlay::Roles if self.roles.is_none() => {
                self.roles = Some(advice_task(jobs, kind, ASKED_TIME, move |limits, on| {
                    advise::roles(&version.level, limits, on)
                }));
            }
            Overlay::Effects if self.effects.as_ref().is_none_or(|(known, _)| *known != piece) => {
                let task = advice_task(jobs, kind, ASKED_TIME, move |limits, on| {
                    advise::paint_effects(&version.level, Some(piece), limits, on)
                });
                self.effects = Some((piece, task));
            }
            _ => {}
        }
    }

    /// Starts to look for the cause of an unsolvable level, unless that has been done.
    pub(crate) fn request_cause(&mut self, jobs: &JobSpawner, version: &Arc<LevelVersion>) {
        self.cause.get_or_insert_with(|| {
            let version = version.clone();
            advice_task(jobs, JobKind::Advice, Some(CAUSE_TIME), move |limits, on| {
                let mut show = |cause: &_| on(Update { found: Some(cause), done: 0, total: 1 });
                let cause = advise::why_unsolvable(&version.level, limits);
                show(&cause);
                let limits = Limits { time_limit: Some(NARROWING_TIME), ..limits.clone() };
                let cause = advise::narrow_cause(&version.level, cause, &limits, show);
                JobResult { items: vec![cause], whole: true }
            })
        });
    }

    /// Starts to follow a winning line as the model player would, unless that has been done.
    pub(crate) fn request_walkthrough(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        line: &[Move],
    ) {
        self.walkthrough.get_or_insert_with(|| {
            let (version, line) = (version.clone(), line.to_vec());
            advice_task(jobs, JobKind::Advice, UNASKED_TIME, move |limits, _| {
                let walk = Walkthrough::new(&version.level, &line, limits);
                JobResult { whole: walk.whole, items: vec![walk] }
            })
        });
    }

    /// Starts to solve each move that can follow `line`, unless that has been done.
    pub(crate) fn request_later_moves(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        line: &[Move],
    ) {
        if self.later_moves.as_ref().is_some_and(|(known, _)| known == line) {
            return;
        }
        let (version, moves) = (version.clone(), line.to_vec());
        let task =
            advice_task(
                jobs,
                JobKind::Advice,
                ASKED_TIME,
                move |limits, on| match Position::after(&version.level, &moves) {
                    Ok(position) => advise::first_moves(&position, limits, on),
                    Err(_) => JobResult { items: Vec::new(), whole: true },
                },
            );
        self.later_moves = Some((line.to_vec(), task));
    }

    /// Starts to improve on the closest attempt, unless that has been done.
    pub(crate) fn request_best(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        closest: &[Move],
    ) {
        self.best.get_or_insert_with(|| {
            let (version, closest) = (version.clone(), closest.to_vec());
            advice_task(jobs, JobKind::Advice, Some(BEST_TIME), move |limits, _| {
                let options = Options { time_limit: limits.time_limit, ..Options::default() };
                let best = solve::best(&version.level, &closest, &options, &limits.monitor);
                JobResult { whole: best.proven, items: vec![best] }
            })
        });
    }

    /// Starts to look for queues: those that fit `pattern`, or else those near the level's own.
    pub(crate) fn request_queues(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        aim: Option<Aim>,
        pattern: Option<QueuePattern>,
    ) {
        let version = version.clone();
        self.queues = Some(advice_task(jobs, JobKind::Advice, ASKED_TIME, move |limits, on| {
            advise::queue_repairs(&version.level, aim, pattern.as_ref(), limits, on)
                .map_or_else(TaskResult::refused, TaskResult::from)
        }));
    }

    /// Starts to look for repairs, unless that has been done for this aim.
    pub(crate) fn request_repairs(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        aim: Aim,
        was_asked_for: bool,
    ) {
        if self.repairs.as_ref().is_some_and(|(known, _)| *known == aim) {
            return;
        }
        let version = version.clone();
        let time_limit = if was_asked_for { ASKED_TIME } else { UNASKED_TIME };
        let task = advice_task(jobs, JobKind::Advice, time_limit, move |limits, on| {
            let found = advise::repairs(&version.level, aim, limits, &mut *on);
            match aim {
                Aim::Unique if found.whole && found.items.is_empty() => {
                    advise::fewer_solutions(&version.level, limits)
                }
                _ => found,
            }
        });
        self.repairs = Some((aim, task));
    }
}

/// A repair comes a second time if counting its solutions took long.
fn insert_by_rank(repairs: &mut Vec<Repair>, repair: Repair) {
    repairs.retain(|known| known.change != repair.change);
    repairs.insert(repairs.partition_point(|known| known.best_first(&repair).is_le()), repair);
}
