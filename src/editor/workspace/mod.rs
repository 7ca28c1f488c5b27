//! The tabs and the files around them: opening, exporting, closing and recovery.

mod closing;
mod exporting;
mod opening;
mod pasting;
mod playtesting;

use super::context::Context;
use super::dialogs::{Answer, PickPurpose, Question, WindowRequest};
use super::document::PackId;
use super::io::{Autosave, Exporter, FileExport, Loader, Resolution, SaveError, SaveOrder, Target};
use super::jobs::JobSpawner;
use super::notice::Notice;
use super::open_pack::{OpenPack, Tabs};
use super::playtest::PlaytestMode;
use super::settings::SavedTab;
use crate::i18n::Worded;
use closing::Closing;
use std::path::PathBuf;

/// All the open packs.
pub struct Workspace {
    /// The packs themselves.
    pub tabs: Tabs,
    /// The exports that are under way.
    pub exporter: Exporter,
    /// The playtest that covers the window, if one does.
    pub playtest: Option<PlaytestMode>,
    loader: Loader,
    autosave: Autosave,
    closing: Option<Closing>,
    /// The tabs of the last run, until they have been opened again.
    unrestored: Option<Vec<SavedTab>>,
}

impl Workspace {
    pub(super) fn start(
        jobs: &JobSpawner,
        saved: Vec<SavedTab>,
        files: Vec<PathBuf>,
        recovery_folder: Option<PathBuf>,
    ) -> Self {
        Self {
            tabs: Tabs::default(),
            exporter: Exporter::default(),
            loader: Loader::start(jobs, saved.clone(), files, recovery_folder.clone()),
            autosave: Autosave::start(recovery_folder),
            playtest: None,
            closing: None,
            unrestored: Some(saved),
        }
    }

    /// Whether a file is being opened.
    pub fn is_loading(&self) -> bool {
        self.loader.is_running()
    }

    /// Whether a file is being opened, saved or exported.
    pub fn has_pending_io(&self) -> bool {
        self.is_loading() || self.is_saving() || self.exporter.is_running()
    }

    /// Whether closing the window now would lose something.
    pub fn has_unsaved_work(&self) -> bool {
        let has_attempts = self.playtest.as_ref().is_some_and(|mode| mode.is_unsaved);
        has_attempts
            || self.is_saving()
            || self.tabs.packs().iter().any(|pack| !pack.unsaved().is_empty())
    }

    fn is_saving(&self) -> bool {
        self.tabs.packs().iter().any(OpenPack::is_saving)
    }

    /// The tabs to open at the next start.
    pub(super) fn saved_tabs(&self) -> Vec<SavedTab> {
        self.unrestored.clone().unwrap_or_else(|| self.tabs.to_saved())
    }

    /// Brings a tab to the front. An open dialog was about the one that was there.
    pub(super) fn show_tab(&mut self, pack: PackId, cx: &mut Context<'_>) {
        if pack != self.tabs.active().id() {
            self.tabs.active_mut().leave(cx);
            self.tabs.activate(pack);
        }
    }

    pub(super) fn save(&mut self, pack: PackId, cx: &mut Context<'_>) {
        let paths = self.tabs.paths();
        if let Some(pack) = self.tabs.get_mut(pack) {
            pack.save(&paths, cx);
        }
    }

    fn save_to(&mut self, pack: PackId, order: SaveOrder, cx: &Context<'_>) {
        let paths = self.tabs.paths();
        if let Some(pack) = self.tabs.get_mut(pack) {
            pack.save_to(order, &paths, cx);
        }
    }

    /// Acts on a path that the designer has picked.
    pub(super) fn handle_pick(&mut self, purpose: PickPurpose, target: Target, cx: &Context<'_>) {
        match purpose {
            PickPurpose::Open | PickPurpose::OpenFolder => self.open(target.path, cx),
            PickPurpose::OpenAttempts(pack) => {
                if let Some(pack) = self.tabs.get_mut(pack) {
                    pack.playtests.open(cx.jobs, target.path);
                }
            }
            PickPurpose::SpriteSheet(pack) => {
                if let Some(pack) = self.tabs.get_mut(pack)
                    && let Some(folder) = pack.folder().map(PathBuf::from)
                {
                    pack.look.pick_sheet(cx.jobs, target.path, folder);
                }
            }
            PickPurpose::SaveAs(pack) => {
                self.save_to(pack, target.with_extension("ron").into(), cx)
            }
            PickPurpose::Export(mut payload) => {
                payload.follow_name(&target.path);
                let target = match payload.extension() {
                    Some(extension) => target.with_extension(extension),
                    // Picking a folder says nothing about the files in it.
                    None => Target { may_replace: false, ..target },
                };
                self.write_export(FileExport { payload, target }, cx);
            }
        }
    }

    /// Acts on the answer to a prompt.
    pub(super) fn handle_answer(
        &mut self,
        question: Question,
        answer: Answer,
        cx: &mut Context<'_>,
    ) {
        match (question, answer) {
            (_, Answer::Ok | Answer::Cancel | Answer::Later) | (Question::News(_), _) => {}
            (Question::SaveBeforeClosing { pack, work, .. }, Answer::Save) => {
                self.save_before_closing(pack, work, cx)
            }
            (Question::SaveBeforeClosing { pack, work, .. }, _) => {
                self.agree_to_discard(pack, work)
            }
            (
                Question::NotSaved { pack, mut order, error: SaveError::Conflict(conflict) },
                Answer::Replace,
            ) => {
                // The file may have changed while the question was open, so it is checked again.
                order.accepted.push(conflict);
                self.save_to(pack, order, cx);
            }
            (Question::NotSaved { pack, .. }, _) => {
                if let Some(pack) = self.tabs.get_mut(pack) {
                    pack.save_as(cx);
                }
            }
            (Question::Merge { pack, on_disk, .. }, _) => {
                let resolution = match answer {
                    Answer::TakeTheirs => Resolution::Theirs,
                    Answer::KeepBoth => Resolution::Both,
                    _ => Resolution::Mine,
                };
                if let Some(pack) = self.tabs.get_mut(pack) {
                    pack.merge_file(on_disk, Some(resolution), cx);
                }
            }
            (Question::Recover(files), _) => {
                for file in files {
                    match answer {
                        Answer::Recover => self.recover(file, cx),
                        _ => self.autosave.remove(file.slot),
                    }
                }
            }
            (Question::RecoveryDamaged { slot, .. }, _) => self.autosave.remove(slot),
            (Question::Legend(choice), _) => self.accept_legend(*choice, cx),
            (Question::SaveAttempts, Answer::Save) => self.ask_for_attempts_file(true, cx),
            (Question::SaveAttempts, _) => cx.outbox.request(WindowRequest::Close),
            (Question::ExportWithLosses(export), _) => self.deliver(export, cx),
            (Question::ReplaceWithExport { mut export, .. }, _) => {
                export.target.may_replace = true;
                self.write_export(export, cx);
            }
        }
    }

    /// Acts on file jobs that have ended. They wait while a question is open, so that its answer
    /// meets the state that it was asked about.
    pub(super) fn poll_files(&mut self, cx: &mut Context<'_>) {
        while !cx.dialogs.is_waiting()
            && let Some(event) = self.loader.take_event()
        {
            self.handle_load_event(event, cx);
        }
        while !cx.dialogs.is_waiting()
            && let Some(event) = self.exporter.take_event()
        {
            self.handle_export_event(event, cx);
        }
        let paths = self.tabs.paths();
        for pack in self.tabs.packs_mut() {
            pack.poll_merge_question(cx);
            if !cx.dialogs.is_waiting() {
                pack.poll_file(&paths, cx);
            }
        }
        if let Some(error) = self.autosave.take_failure() {
            cx.outbox.notify(Notice::AutosaveFailed { cause: error.message() });
        }
    }

    /// Brings all that depends on the documents into line with them.
    pub(super) fn sync_with_documents(&mut self, cx: &mut Context<'_>) {
        self.continue_closing(cx);
        self.tabs.active_mut().sync_with_document(cx);
        for pack in self.tabs.packs() {
            self.autosave.update(&pack.document, &pack.stored, pack.binding.file());
        }
    }
}
