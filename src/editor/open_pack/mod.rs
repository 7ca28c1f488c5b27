//! One tab: a document, its file, and all that is known about it. Nothing here outlives the tab.

mod exporting;
mod free_play;
mod gallery;
mod look;
mod saving;
mod tabs;
mod unsaved;

pub use free_play::FreePlay;
pub use gallery::Gallery;
pub use look::PackLook;
pub use tabs::Tabs;

use super::analysis::{ListSolver, PackAnalysis, PackJobs};
use super::context::Context;
use super::dialogs::Dialog;
use super::document::{Document, LevelId, PackId};
use super::io::{FileBinding, Saver, Sharing, Stored};
use super::level_state::LevelState;
use super::playtest::Playtests;
use crate::level::Pack;
use crate::play::Attempts;
use exporting::{Preview, Review};
use std::collections::HashSet;
use std::path::Path;

/// The largest zoom.
pub(crate) const MAX_ZOOM: f32 = 8.0;

/// A pack that is open in a tab.
pub struct OpenPack {
    /// The levels and their history.
    pub document: Document,
    /// The assistant's jobs about all of them.
    pub jobs: PackJobs,
    /// Variations of the shown level, while their dialog is open.
    pub gallery: Option<Gallery>,
    /// The search for the verdicts of all of them.
    pub survey: PackAnalysis,
    /// What testers did with them.
    pub playtests: Playtests,
    /// The colours and sprites of their pieces.
    pub look: PackLook,
    /// Whether the list is filtered, and so needs the survey.
    pub is_filtering: bool,
    /// Of the boards; 1 fits them to their space.
    pub zoom: f32,
    /// Which of its exports hold the answers.
    pub sharing: Sharing,
    pub(super) binding: FileBinding,
    pub(super) stored: Stored,
    /// Those of the playtests in this tab that are in no file yet.
    pub(super) unsaved_attempts: Vec<Attempts>,
    pub(super) list_solver: ListSolver,
    /// `None` while the pack is empty, and until its tab first comes to the front.
    shown: Option<LevelState>,
    free_play: Option<FreePlay>,
    /// The puzzles from links whose solutions have not been shown yet.
    untried: HashSet<LevelId>,
    saver: Saver,
    /// Whether Save was asked for again while a save was under way.
    is_save_queued: bool,
    review: Option<Review>,
    preview: Preview,
}

impl OpenPack {
    pub(super) fn new(pack: Pack, binding: FileBinding) -> Self {
        Self {
            document: Document::new(pack),
            jobs: PackJobs::default(),
            gallery: None,
            survey: PackAnalysis::default(),
            playtests: Playtests::default(),
            look: PackLook::default(),
            is_filtering: false,
            zoom: 1.0,
            sharing: Sharing::default(),
            binding,
            stored: Stored::default(),
            unsaved_attempts: Vec::new(),
            list_solver: ListSolver::default(),
            shown: None,
            free_play: None,
            untried: HashSet::new(),
            saver: Saver::default(),
            is_save_queued: false,
            review: None,
            preview: Preview::default(),
        }
    }

    /// What prompts, file dialogs and jobs know it by.
    pub fn id(&self) -> PackId {
        self.document.id()
    }

    /// Its file's name, if it has one.
    pub fn name(&self) -> String {
        self.binding.to_string()
    }

    /// The file that Save writes.
    pub fn path(&self) -> Option<&Path> {
        self.binding.file().map(|file| file.path.as_path())
    }

    /// The folder that the path of its sprite sheet starts from, if it came from a file.
    pub fn folder(&self) -> Option<&Path> {
        match &self.binding {
            FileBinding::Imported(path) if path.extension().is_none() => Some(path),
            FileBinding::Imported(path) => path.parent(),
            _ => self.path()?.parent(),
        }
    }

    /// The state of the shown level, unless the pack is empty.
    pub fn shown(&self) -> Option<&LevelState> {
        self.free_play().map(|free| &free.state).or(self.shown.as_ref())
    }

    /// Whether it has never been edited, and came from no file.
    pub fn is_untouched(&self) -> bool {
        let document = &self.document;
        matches!(self.binding, FileBinding::Untitled | FileBinding::Example(_))
            && !document.is_edited()
            && document.undo_steps().len() + document.redo_steps().len() == 0
    }

    /// Whether it stands for no file and has never had a level.
    pub fn is_start_screen(&self) -> bool {
        self.is_untouched() && self.document.levels().is_empty()
    }

    /// Whether it holds nothing that anybody would miss.
    fn is_blank(&self) -> bool {
        let mut levels = self.document.levels().iter().map(|version| &version.level);
        self.is_untouched()
            && self.unsaved().is_empty()
            && levels.all(|level| level.board.is_empty() && level.queue.is_empty())
    }

    pub(super) fn shown_mut(&mut self) -> Option<(&mut LevelState, &mut Document)> {
        let free = self.free_play.as_mut().filter(|free| free.is_active());
        Some((free.map(|free| &mut free.state).or(self.shown.as_mut())?, &mut self.document))
    }

    /// Keeps the solutions of `count` levels, from the shown one on, out of sight at first.
    pub(super) fn hide_solutions(&mut self, count: usize) {
        let levels = self.document.levels().iter().skip(self.document.current()).take(count);
        let puzzles = levels
            .filter(|it| it.level.has_moves() && it.level.goal.is_some() && !it.level.is_replay());
        self.untried.extend(puzzles.map(|version| version.id));
    }

    pub(super) fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
    }

    /// Ends any stroke, and makes the next change an undo step of its own.
    pub(super) fn end_gesture(&mut self) {
        if let Some(shown) = &mut self.shown {
            shown.painting.end_stroke();
        }
        self.document.end_gesture();
    }

    /// Ends or holds what only makes sense while its tab is in front.
    pub(super) fn leave(&mut self, cx: &mut Context<'_>) {
        self.end_gesture();
        self.close_dialog(cx);
        self.list_solver.pause();
        (self.survey, self.is_filtering) = Default::default();
        if let Some(shown) = &mut self.shown {
            shown.analysis.suspend();
        }
    }

    /// Closes the open dialog, and stops the job that only it shows.
    pub(super) fn close_dialog(&mut self, cx: &mut Context<'_>) {
        self.gallery = None;
        if cx.dialogs.open.take() == Some(Dialog::Generate)
            && let Some(candidates) = &self.jobs.candidates
        {
            candidates.stop();
        }
    }

    pub(super) fn is_working(&self) -> bool {
        self.shown().is_some_and(LevelState::is_working)
            || self.jobs.is_running()
            || self.gallery.as_ref().is_some_and(|gallery| gallery.task.is_running())
            || self.list_solver.is_running()
            || self.survey.is_running()
            || self.playtests.is_running()
            || self.look.is_loading()
            || self.review.as_ref().is_some_and(|review| review.task.is_running())
            || self.preview.drawing.as_ref().is_some_and(|(_, task)| task.is_running())
    }

    /// Brings the shown level's state into line with the document.
    pub(super) fn sync_with_document(&mut self, cx: &mut Context<'_>) {
        let Some(version) = self.document.version() else {
            (self.shown, self.free_play) = (None, None);
            return;
        };
        self.shown.take_if(|shown| shown.version().id != version.id);
        if let Some(free) = &mut self.free_play {
            free.sync_with_document(version, cx);
        }
        let shown = self.shown.get_or_insert_with(|| {
            let mut shown = LevelState::new(cx.jobs, version);
            if self.untried.contains(&version.id) {
                shown.start_playing();
                shown.play.iter_mut().for_each(|play| play.is_blind = true);
            }
            shown
        });
        if !shown.is_blind() {
            self.untried.remove(&version.id);
        }
        shown.sync_with_document(version, cx);
        if self.shown().is_some_and(LevelState::is_solving) {
            self.list_solver.pause();
        }
    }

    /// Takes in what the jobs have sent, and lets playback run for `seconds`.
    pub(super) fn advance(&mut self, seconds: f32, cx: &mut Context<'_>) {
        if let Some((shown, _)) = self.shown_mut() {
            shown.advance(seconds, cx);
        }
        if cx.view.shows_pack {
            self.jobs.request_duplicates(cx.jobs, &self.document);
        }
        self.jobs.poll();
        if let Some(gallery) = &mut self.gallery {
            gallery.advance(seconds, !cx.settings.reduced_motion);
        }
        if let Some((_, task)) = &mut self.preview.drawing {
            task.poll();
        }
        if let Some(review) = &mut self.review {
            review.task.poll();
        }
        if !cx.dialogs.is_waiting() {
            self.poll_companions(cx);
        }
        let is_solving = self.shown().is_some_and(LevelState::is_solving);
        let is_wanted = cx.view.shows_pack || (self.is_filtering && !is_solving);
        self.survey.poll(cx.jobs, &self.document, is_wanted);
        if self.jobs.is_running() || self.survey.is_running() || is_solving {
            self.list_solver.pause();
        } else {
            self.list_solver.poll(cx.jobs, &self.document);
        }
    }

    /// Polls the jobs that may change the document or ask something, which no stroke must meet.
    fn poll_companions(&mut self, cx: &mut Context<'_>) {
        if self.shown.as_ref().is_some_and(|shown| shown.painting.is_dragging()) {
            return;
        }
        if let Some(notice) = self.jobs.finish_storing(&mut self.document) {
            cx.outbox.notify(notice);
        }
        let folder = self.folder().unwrap_or(Path::new("")).to_owned();
        self.look.poll(&mut self.document, &folder, cx);
        self.playtests.poll(&self.document, cx);
        self.sync_with_document(cx);
    }
}
