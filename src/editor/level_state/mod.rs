//! Everything about the shown level. Showing another level makes a new one.

mod control;
mod diagnosis;
mod lines;
mod polling;
mod simulation;

use super::analysis::{Advice, LiveAnalysis, Potentials};
use super::context::Context;
use super::document::LevelVersion;
use super::jobs::JobSpawner;
use super::playback::{PlayMode, Timeline};
use super::search::SearchLane;
use super::tools::Painting;
use super::view::BoardPane;
use crate::advise::Aim;
use crate::level::Level;
use simulation::Simulation;
use std::sync::Arc;

/// What is known of the shown level, and what is being done with it.
pub struct LevelState {
    /// What the solver says.
    pub analysis: LiveAnalysis,
    /// The boards of its search.
    pub lane: SearchLane,
    /// Whether the search took long enough for its boards to be offered.
    pub has_lane: bool,
    /// What the assistant says.
    pub advice: Advice,
    /// What the designer wants repairs for, if they have said.
    pub aim: Option<Aim>,
    /// What the board would fire, along the shown line.
    pub potentials: Potentials,
    /// What is on show of the bots' games.
    pub simulation: Simulation,
    /// The debugger.
    pub timeline: Timeline,
    /// The player, in play mode.
    pub play: Option<PlayMode>,
    /// The stroke and the selection.
    pub painting: Painting,
    /// The board to show when there is room for only one.
    pub pane: BoardPane,
    /// The document's current version.
    version: Arc<LevelVersion>,
    /// The version that the jobs are about. It is the same puzzle, but may have another title.
    analysed: Arc<LevelVersion>,
}

impl LevelState {
    pub(crate) fn new(jobs: &JobSpawner, version: &Arc<LevelVersion>) -> Self {
        Self {
            analysis: LiveAnalysis::start(jobs, version),
            lane: SearchLane::default(),
            has_lane: false,
            advice: Advice::default(),
            aim: None,
            potentials: Potentials::default(),
            simulation: Simulation::default(),
            timeline: Timeline::new(&version.level),
            play: None,
            painting: Painting::default(),
            pane: BoardPane::Start,
            version: version.clone(),
            analysed: version.clone(),
        }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.version.level
    }

    /// The level with its identity.
    pub fn version(&self) -> &Arc<LevelVersion> {
        &self.version
    }

    /// Takes on another version of the same level.
    pub(crate) fn sync_with_document(&mut self, version: &Arc<LevelVersion>, cx: &mut Context<'_>) {
        let level = &version.level;
        if !Arc::ptr_eq(&self.version, version) && !self.level().same_puzzle(level) {
            self.analysis = LiveAnalysis::start(cx.jobs, version);
            (self.lane, self.advice, self.simulation) = Default::default();
            self.potentials.forget_line();
            self.analysed = version.clone();
            if !level.has_moves() {
                self.stop_playing();
            }
            if let Some(play) = &mut self.play {
                play.clear_lookahead();
            }
        }
        self.version = version.clone();
        self.painting.drop_stale_selection(level, cx.tools.tool);
        cx.tools.cursor.keep_within(level);
        self.record_shown_line(cx.jobs);
    }
}
