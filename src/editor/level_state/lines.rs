//! What the timeline and the boards show of the level.

use super::LevelState;
use crate::editor::analysis::SolverLine;
use crate::editor::playback::LineId;
use crate::editor::search::LaneItem;
use crate::editor::settings::Settings;
use crate::editor::view::BoardPane;
use crate::level::{MAX_VARIATIONS, Moment};
use crate::picture::Stage;
use crate::play::HeldPair;
use crate::rules::{Move, Step};
use crate::solve::{Cut, SnapshotKind, StepOutcome, Verdict};
use crate::trace::moment_at;

impl LevelState {
    /// The moves of a line, if there is such a line.
    pub fn line(&self, id: LineId) -> Option<&[Move]> {
        let stored = self.level().solution.as_slice();
        match id {
            LineId::Solver => match self.best() {
                Some(best) if best.is_closest_attempt(self.level()) => Some(&best.line),
                _ => match (self.analysis.line()?, &self.analysis.progress.closest) {
                    // The lines that are being tried all look alike.
                    ((SolverLine::Trying, _), Some((closest, _))) => Some(closest),
                    ((_, moves), _) => Some(moves),
                },
            },
            LineId::Typical { .. } => Some(&self.simulation.typical.as_ref()?.1),
            LineId::Shortcut => self.analysis.shortcut(),
            LineId::Search => self.lane.chosen.as_ref().map(LaneItem::line),
            LineId::Stored => (!stored.is_empty()).then_some(stored),
            LineId::Variation(index) => Some(&self.level().variations.get(index)?.line),
            LineId::Added(index) => Some(&self.timeline.lines.get(index)?.moves),
        }
    }

    /// Why the search cut the line, while its last board is under the scrubber.
    pub fn shown_cut(&self) -> Option<&Cut> {
        let timeline = &self.timeline;
        let is_at_end = !timeline.is_recording() && timeline.index() + 1 == timeline.frames().len();
        match &self.lane.step()?.step.outcome {
            StepOutcome::Cut(cut) if is_at_end && timeline.shown == LineId::Search => Some(cut),
            _ => None,
        }
    }

    /// Whether the timeline shows the boards of the search, rather than those of the shown line.
    pub fn shows_lane(&self) -> bool {
        let is_news = self.analysis.is_searching() || self.timeline.shown == LineId::Search;
        self.has_lane && self.play.is_none() && self.lane.is_asked_for.unwrap_or(is_news)
    }

    /// An estimate of how much of the present depth has been searched, from the growth of the
    /// depths before it. There is none once the search has outrun it.
    pub fn share_of_depth(&self) -> Option<f64> {
        let (feed, progress) = (&self.analysis.feed, &self.analysis.progress);
        let boards_before = |depth: Option<usize>| {
            let start =
                feed.iter().find(|it| it.kind == SnapshotKind::Depth && Some(it.depth) == depth);
            start.map(|snapshot| snapshot.boards as f64)
        };
        let [now, last, earlier] =
            [0, 1, 2].map(|back| boards_before((progress.ruled_out + 1).checked_sub(back)));
        let expected = (now? - last?).powi(2) / (last? - earlier?);
        Some((progress.boards as f64 - now?) / expected).filter(|share| (0.05..1.0).contains(share))
    }

    /// Whether the frame under the scrubber shows anything that the start board does not.
    pub fn has_frame_to_show(&self) -> bool {
        let timeline = &self.timeline;
        let has_next_move = timeline.frames().get(1).is_some_and(|it| it.event.played().is_some());
        timeline.time() > 0.0
            || timeline.playhead.playing
            || has_next_move
            || self.lane.chosen.is_some()
            || self.cause().is_some_and(|cause| cause.frame == 0 && !cause.cells.is_empty())
    }

    /// Whether the level has a refill, or is of a game that usually has one.
    pub fn has_refill_strip(&self) -> bool {
        !self.level().refill.is_empty()
            || (self.play.is_none()
                && self.level().rules().moves_vertically()
                && self.level().spawned_colours().is_empty())
    }

    /// The board under the scrubber.
    pub fn frame_stage(&self, settings: &Settings) -> Stage {
        let time = self.timeline.time();
        let time = if settings.reduced_motion { time.ceil() } else { time };
        Stage::at(self.timeline.frames(), self.level().rules(), time)
    }

    /// The frame that a board shows, as annotations name it.
    pub fn moment(&self, pane: BoardPane) -> Moment {
        match pane {
            BoardPane::Start => Moment::default(),
            BoardPane::Frame => moment_at(self.timeline.frames(), self.timeline.index()),
        }
    }

    /// Whether the moves of the line are drawn on the start board. They make way for its marks.
    pub fn shows_moves(&self, settings: &Settings) -> bool {
        let start = self.level().annotation(&Moment::default());
        settings.moves_on_board && start.is_none_or(|it| it.marks.is_empty())
    }

    /// The index of the frame on the board that was last used. An empty one stands for the start,
    /// unless it has marks or a caption.
    pub(crate) fn frame_in_view(&self) -> usize {
        let is_in_front = self.pane == BoardPane::Frame || self.play.is_some();
        let is_annotated = self.level().annotation(&self.moment(BoardPane::Frame)).is_some();
        let is_blank = self.timeline.frame().tokens.is_empty() && !is_annotated;
        if is_in_front && !is_blank { self.timeline.index() } else { 0 }
    }

    /// Whether the shown line has moves, and the level has room for it as a variation that it lacks.
    pub fn has_new_variation(&self) -> bool {
        let (line, kept) = (self.timeline.line(), &self.level().variations);
        !(line.is_empty() || self.shows_other_seed())
            && kept.len() < MAX_VARIATIONS
            && kept.iter().all(|it| it.line != line)
    }

    /// Whether the shown line wins, and is not yet the stored solution.
    pub fn has_new_solution(&self) -> bool {
        let Some(analysis) = self.timeline.analysis() else { return false };
        analysis.trace.is_solved()
            && !(self.level().is_replay() || self.shows_other_seed())
            && analysis.refused.is_none()
            && !self.timeline.is_recording()
            && self.level().solution != self.timeline.line()
    }

    /// The steps of the queue that the board in play has yet to get.
    pub fn upcoming(&self) -> &[Step] {
        self.timeline.upcoming(self.level())
    }

    /// The pair that the player is about to drop.
    pub fn held_pair(&self) -> Option<HeldPair> {
        self.play.as_ref()?.held_pair(self.level(), &self.timeline)
    }

    /// The move that a hint suggests now.
    pub fn hint(&self) -> Option<Move> {
        let best = || self.potentials.best_in_view()?.moves.first().copied();
        self.play.as_ref()?.hint(&self.timeline).or_else(best)
    }

    /// In play mode: whether the level can still be won after the first `moves` of the shown line.
    pub fn verdict_after(&self, moves: usize) -> Option<Verdict> {
        self.play
            .as_ref()
            .filter(|play| !play.is_blind)?
            .verdict_after(self.timeline.line().get(..moves)?)
    }

    /// Whether a pasted puzzle is being tried, so that nothing may give it away.
    pub fn is_blind(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.is_blind)
    }
}
