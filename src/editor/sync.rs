//! Keeps the analysis, the timeline and the hand in step with the document.

use super::contents::plays_alike;
use super::foresight::Foresight;
use super::{Advice, Analysis, Editor, LineId, Surface, Timeline};
use crate::board::Pos;
use std::sync::Arc;

impl Editor {
    /// Brings everything that depends on the document into line with it.
    pub(super) fn catch_up(&mut self) {
        let entry = self.document.entry().cloned();
        let (is_same_level, is_same_puzzle) = match (&self.analysed, &entry) {
            (Some(old), Some(new)) => (
                old.identity == new.identity,
                Arc::ptr_eq(old, new) || plays_alike(&old.level, &new.level),
            ),
            (old, new) => (old.is_none() && new.is_none(), true),
        };
        if !is_same_level {
            self.timeline = Timeline::new(entry.as_ref(), &self.timeline.playhead);
            self.play = None;
            self.assistant.aim = None;
            self.hand.lift();
            self.hand.selection = None;
            self.view.surface = Surface::Start;
        }
        if !(is_same_level && is_same_puzzle) {
            self.analysis =
                entry.clone().map(|entry| Analysis::start(&mut self.jobs, entry, false));
            self.assistant.advice = Advice::default();
            self.survey.pause();
            self.play.take_if(|_| entry.as_ref().is_none_or(|entry| !entry.level.has_moves()));
            if let Some(play) = &mut self.play {
                play.foresight = Foresight::default();
            }
            self.analysed.clone_from(&entry);
        }
        if let Some(board) = entry.as_ref().map(|entry| &entry.level.board) {
            self.hand.selection.take_if(|selection| selection.board() != *board);
            let (cell, size) = (self.hand.cell, board.size());
            self.hand.cell = Pos::new(cell.x.min(size.width() - 1), cell.y.min(size.height() - 1));
        }
        self.record_shown_line();
        self.keep_work();
    }

    pub(super) fn hear_from_solver(&mut self) {
        let Some(analysis) = &mut self.analysis else { return };
        if analysis.advance(&mut self.jobs)
            && analysis.is_run
            && self.timeline.shown == LineId::Solver
        {
            self.timeline.playhead.play_from(0);
        }
        let is_final = !analysis.is_running() && !analysis.was_cancelled();
        if let Some(entry) = self.document.entry().filter(|_| is_final)
            && let Some(summary) = analysis.findings.summary(&entry.level)
        {
            entry.set_summary(summary);
        }
    }

    pub(super) fn record_shown_line(&mut self) {
        if self.line(self.timeline.shown).is_none() {
            self.timeline.shown = LineId::Solver;
        }
        if let (Some(line), Some(entry)) =
            (self.line(self.timeline.shown).map(<[_]>::to_vec), &self.analysed)
        {
            self.timeline.record(&mut self.jobs, entry, &line);
        }
    }
}
