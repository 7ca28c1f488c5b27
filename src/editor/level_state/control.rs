//! What the designer does with the timeline, the search and play mode.

use super::LevelState;
use crate::editor::context::Context;
use crate::editor::jobs::JobSpawner;
use crate::editor::playback::{LineId, PlayMode, Playhead, Timeline};
use crate::editor::search::SearchLane;
use crate::editor::view::BoardPane;
use crate::play::Input;
use crate::trace::Frame;

impl LevelState {
    /// Moves the scrubber, and brings its board to the front.
    pub(crate) fn control_playhead(&mut self, control: impl FnOnce(&mut Playhead, &[Frame])) {
        self.timeline.control_playhead(control);
        self.pane = BoardPane::Frame;
        self.lane.is_asked_for = Some(false);
        if let Some(play) = &mut self.play {
            play.controls.grabbed = None;
        }
    }

    /// Moves along the search lane, and shows the chosen line at its end.
    pub(crate) fn control_lane(&mut self, control: impl FnOnce(&mut SearchLane)) {
        control(&mut self.lane);
        self.stop_playing();
        self.timeline.shown =
            if self.lane.chosen.is_some() { LineId::Search } else { LineId::Solver };
        self.control_playhead(|playhead, frames| playhead.seek(frames, f32::INFINITY));
        self.lane.is_asked_for = None;
    }

    /// Solves with no time limit, and plays the result when it comes.
    pub(crate) fn run(&mut self, jobs: &JobSpawner) {
        self.analysis.run(jobs, &self.analysed);
        self.control_lane(|lane| *lane = SearchLane::default());
    }

    /// Looks for the highest score until it is stopped, and plays the result.
    pub(crate) fn run_for_score(&mut self, jobs: &JobSpawner) {
        self.analysis.run_for_score(jobs, &self.analysed);
        self.control_lane(|lane| *lane = SearchLane::default());
    }

    pub(crate) fn pause_search(&self) {
        match &self.lane.stepper {
            Some(stepper) => stepper.pause(),
            None => self.analysis.pause(),
        }
    }

    pub(crate) fn toggle_stepping(&mut self, jobs: &JobSpawner) {
        let mut lane = SearchLane::default();
        if self.lane.stepper.is_none() {
            self.analysis.pause();
            lane = SearchLane::stepping(jobs, &self.analysed);
        }
        self.control_lane(|old| *old = lane);
        if self.lane.stepper.is_none() {
            self.pane = BoardPane::Start;
        }
    }

    pub(crate) fn start_playing(&mut self) {
        if self.shows_other_seed() {
            self.timeline = Timeline::new(&self.version.level);
        }
        self.play = Some(PlayMode::start(&self.version.level, &mut self.timeline));
        self.painting.deselect();
    }

    pub(crate) fn stop_playing(&mut self) {
        if let Some(play) = self.play.take() {
            play.finish(&mut self.timeline);
            self.pane = BoardPane::Start;
        }
    }

    pub(crate) fn take_back(&mut self) {
        if let Some(play) = &mut self.play {
            play.take_back(&self.version.level, &mut self.timeline);
        }
    }

    pub(crate) fn restart(&mut self) {
        if let Some(play) = &mut self.play {
            play.restart(&self.version.level, &mut self.timeline);
        }
    }

    /// Looks for the best that the pairs in view can do.
    pub(crate) fn search_view(&mut self, jobs: &JobSpawner) {
        self.potentials.search_view(jobs, &self.analysed, self.timeline.moves_so_far());
    }

    /// Hands some input to the player, and plays the move that it completes, if any.
    pub(crate) fn play_input(&mut self, input: Input, cx: &mut Context<'_>) {
        let level = &self.version.level;
        if let Some(play) = &mut self.play
            && let Some(played) =
                play.controls.handle(input, level.rules(), &self.timeline.board_in_play())
        {
            cx.outbox.report(play.play(level, &mut self.timeline, played));
        }
    }
}
