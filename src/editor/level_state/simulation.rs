//! What the designer does with the bots' games.

use super::LevelState;
use crate::editor::document::LevelVersion;
use crate::editor::jobs::{JobKind, JobSpawner, Task, TaskResult, TaskState};
use crate::editor::playback::LineId;
use crate::level::Level;
use crate::rules::Move;
use crate::simulate::{Bot, Request, Tuning, tune};
use std::sync::Arc;

/// What is on show of the simulations of a level of chance.
#[derive(Default)]
pub struct Simulation {
    /// The changes that bring the level nearer to a wanted win rate, once they are asked for.
    pub tuning: Option<Task<Tuning>>,
    /// The level with the seed of the typical game in the timeline, and that game's moves.
    pub(super) typical: Option<(Arc<LevelVersion>, Vec<Move>)>,
}

impl LevelState {
    /// Puts a bot's typical win or loss in the timeline, and plays it.
    pub(crate) fn show_typical_game(&mut self, bot: Bot, is_won: bool) {
        let Some(report) = self.analysis.result.simulation(bot) else { return };
        let Some(game) = report.typical(is_won) else { return };
        let level = LevelVersion::new(Level { seed: game.seed, ..self.level().clone() });
        let line = game.line.iter().copied().take(report.limit()).collect();
        self.simulation.typical = Some((level, line));
        self.stop_playing();
        self.timeline.shown = LineId::Typical { is_won };
        self.control_playhead(|playhead, _| playhead.play_from(0));
    }

    /// Whether the timeline shows a game on another seed, whose moves mean nothing on the level's own.
    pub fn shows_other_seed(&self) -> bool {
        matches!(self.timeline.shown, LineId::Typical { .. })
    }

    pub(crate) fn tune(&mut self, jobs: &JobSpawner, bot: Bot, percent: usize) {
        let version = self.analysed.clone();
        self.simulation.tuning = Some(Task::spawn(jobs, JobKind::Advice, move |reporter| {
            let request = Request { bot, ..Request::default() };
            let found = tune(&version.level, percent as f64 / 100.0, &request, |done, total| {
                reporter.progress(done, total);
                !reporter.monitor().is_cancelled()
            });
            found.map_or(
                TaskResult { items: Vec::new(), state: TaskState::Partial },
                TaskResult::complete,
            )
        }));
    }
}
