//! Takes in what the level's jobs have sent, and starts those whose answers are on show.

use super::LevelState;
use crate::advise::{CauseScope, Severity};
use crate::editor::context::Context;
use crate::editor::jobs::JobSpawner;
use crate::editor::playback::{LineId, PlayMode};
use crate::editor::search::{LaneItem, Stepper};
use crate::editor::view::{InspectorTab, Overlay};
use crate::trace::Position;

impl LevelState {
    /// Whether the solver or the assistant is using the machine.
    pub(crate) fn is_solving(&self) -> bool {
        self.analysis.is_working()
            || self.advice.is_running()
            || self.simulation.tuning.as_ref().is_some_and(|task| task.is_running())
            || self.lane.stepper.as_ref().is_some_and(Stepper::is_running)
    }

    pub(crate) fn is_working(&self) -> bool {
        self.is_solving()
            || self.timeline.is_working()
            || self.potentials.is_running()
            || self.play.as_ref().is_some_and(PlayMode::is_solving)
    }

    /// Takes in what the jobs have sent, and lets playback run for `seconds`.
    pub(crate) fn advance(&mut self, seconds: f32, cx: &mut Context<'_>) {
        let has_just_ended = self.analysis.poll();
        if let Some(line) = &self.analysis.progress.found
            && !self.level().has_chance()
        {
            self.analysed.note_win(line.len());
        }
        let has_run_its_course =
            has_just_ended && self.analysis.is_run && !self.analysis.was_cancelled();
        if has_run_its_course && self.timeline.shown == LineId::Solver {
            self.timeline.playhead.play_from(0);
            self.lane.is_asked_for = None;
        }
        self.advance_lane(seconds * cx.view.speed);
        if let Some(play) = &mut self.play
            && let Some(notice) = play.poll(cx.jobs, &self.analysed, &mut self.timeline)
        {
            cx.outbox.notify(notice);
        }
        self.record_shown_line(cx.jobs);
        self.timeline.advance(seconds * cx.view.speed, cx.view.looping && self.play.is_none());
        self.advice.poll();
        self.simulation.tuning.iter_mut().for_each(|task| _ = task.poll());
        self.potentials.poll(cx.jobs, &self.analysed, &self.timeline, self.play.is_some());
        // The frame must not change under a stroke.
        if !self.painting.is_dragging() {
            // The first frame is on show anyway, as the start board.
            let cause =
                self.cause().filter(|cause| cause.scope == CauseScope::Run && cause.frame > 0);
            let frame = cause.filter(|_| self.play.is_none()).map(|cause| cause.frame);
            self.timeline.playhead.park(frame);
        }
        if !self.analysis.is_running() && !self.analysis.was_cancelled() {
            self.request_overlay(cx);
            if self.play.is_none() && !crate::advise::is_simulated(self.level()) {
                self.request_advice(cx);
            }
        }
    }

    fn advance_lane(&mut self, seconds: f32) {
        let chosen = self.lane.chosen.as_ref().map(LaneItem::id);
        self.lane.advance(&self.analysis, seconds);
        if chosen != self.lane.chosen.as_ref().map(LaneItem::id) {
            self.control_lane(|_| {});
        }
        self.has_lane =
            self.lane.stepper.is_some() || self.analysis.is_watchable().unwrap_or(self.has_lane);
    }

    pub(super) fn record_shown_line(&mut self, jobs: &JobSpawner) {
        if self.line(self.timeline.shown).is_none() {
            self.timeline.shown = LineId::Solver;
        }
        if let Some(line) = self.line(self.timeline.shown) {
            let typical =
                if self.shows_other_seed() { self.simulation.typical.as_ref() } else { None };
            self.timeline.record(jobs, typical.map_or(&self.analysed, |it| &it.0), line.to_vec());
        }
    }

    fn request_overlay(&mut self, cx: &Context<'_>) {
        self.advice.request_overlay(cx.jobs, &self.analysed, cx.view.overlay, cx.tools.piece);
        if cx.view.overlay == Overlay::MoveOutcomes
            && let Some(line @ [_, ..]) = self.timeline.line_at_rest()
        {
            self.advice.request_later_moves(cx.jobs, &self.analysed, line);
        }
    }

    /// Explains the stored solution if that wins, and else the solver's.
    pub(crate) fn explain_difficulty(&mut self, jobs: &JobSpawner) {
        let level = &self.analysed.level;
        let line = match &self.analysis.result.assessment {
            Some(found) if !Position::is_won_by(level, &level.solution) => &found.winning_line,
            _ => &level.solution,
        };
        self.advice.request_walkthrough(jobs, &self.analysed, line);
    }

    /// Starts the other jobs whose answers are on show.
    fn request_advice(&mut self, cx: &Context<'_>) {
        if self.has_no_winning_line() {
            self.advice.request_cause(cx.jobs, &self.analysed);
            let closest = self.analysis.line().map_or(&[][..], |(_, moves)| moves);
            self.advice.request_best(cx.jobs, &self.analysed, closest);
        }
        let severity = self.analysis.result.verdict(self.level()).map(|it| it.severity());
        let is_lacking = matches!(severity, Some(Severity::Warning | Severity::Error));
        let shows_repairs =
            cx.view.tab == InspectorTab::Findings && (is_lacking || self.aim.is_some());
        let has_its_turn = self.aim.is_some() || !self.advice.is_running();
        if cx.settings.inspector
            && shows_repairs
            && has_its_turn
            && let Some(aim) = self.repair_aim()
        {
            self.advice.request_repairs(cx.jobs, &self.analysed, aim, self.aim.is_some());
        }
    }
}
