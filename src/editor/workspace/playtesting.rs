//! Starting and ending a playtest, and saving its attempts.

use super::Workspace;
use crate::editor::action::PlaytestAction;
use crate::editor::context::Context;
use crate::editor::dialogs::{PickPurpose, Question, WindowRequest};
use crate::editor::io::{Payload, file_name};
use crate::editor::notice::Notice;
use crate::editor::playtest::PlaytestMode;
use crate::i18n::tr;
use crate::play::{Attempts, Playtest};
use std::path::Path;

impl Workspace {
    /// Plays the active pack, from the level at index `first`.
    pub(crate) fn start_playtest(&mut self, first: usize, cx: &mut Context<'_>) {
        self.tabs.active_mut().leave(cx);
        let pack = self.tabs.active();
        let file = pack.path().map(Path::to_owned);
        let test = Playtest::new(&pack.document.pack(), first);
        self.playtest =
            test.map(|test| PlaytestMode::new(test, pack.look.look.clone(), Some(pack.id()), file));
    }

    pub(crate) fn handle_playtest(&mut self, action: PlaytestAction, cx: &mut Context<'_>) {
        if let Some(trial) =
            self.tabs.active_mut().gallery.as_mut().and_then(|it| it.trial.as_mut())
        {
            return trial.handle(action);
        }
        let Some(mode) = &mut self.playtest else { return };
        match (action, mode.tab) {
            (PlaytestAction::Save, _) => self.ask_for_attempts_file(false, cx),
            (PlaytestAction::Leave, Some(tab)) => {
                let (attempts, is_unsaved) = (mode.attempts(), mode.is_unsaved);
                self.playtest = None;
                if let Some(pack) = self.tabs.get_mut(tab)
                    && !attempts.levels.is_empty()
                {
                    let name = tr!("name-playtest", number = pack.playtests.names.len() + 1);
                    pack.unsaved_attempts.extend(is_unsaved.then(|| attempts.clone()));
                    cx.outbox.notify(pack.playtests.add(name, attempts, &pack.document));
                }
            }
            (PlaytestAction::Leave, None) if mode.is_unsaved => {
                cx.dialogs.ask(Question::SaveAttempts)
            }
            (PlaytestAction::Leave, None) => cx.outbox.request(WindowRequest::Close),
            _ => mode.handle(action),
        }
    }

    /// Whether the window was opened for a playtest, and has no editor behind it.
    pub fn is_only_for_playing(&self) -> bool {
        self.playtest.as_ref().is_some_and(|mode| mode.tab.is_none())
    }

    pub(super) fn ask_for_attempts_file(&mut self, then_quit: bool, cx: &mut Context<'_>) {
        let Some(mode) = &mut self.playtest else { return };
        mode.quits_when_saved = then_quit;
        pick_attempts_file(mode.attempts(), mode.file.as_deref(), cx);
    }

    pub(super) fn finish_saving_attempts(
        &mut self,
        path: &Path,
        attempts: &Attempts,
        cx: &mut Context<'_>,
    ) {
        cx.outbox.notify(Notice::Saved { name: file_name(path) });
        for pack in self.tabs.packs_mut() {
            pack.unsaved_attempts.retain(|unsaved| unsaved != attempts);
        }
        let Some(mode) = &mut self.playtest else { return };
        mode.is_unsaved = false;
        if mode.quits_when_saved {
            cx.outbox.request(WindowRequest::Close);
        }
    }
}

/// Asks where to save attempts at the pack in `file`.
pub(super) fn pick_attempts_file(attempts: Attempts, file: Option<&Path>, cx: &mut Context<'_>) {
    let stem = file.and_then(Path::file_stem).unwrap_or("playtest".as_ref());
    let purpose = PickPurpose::Export(Payload::Attempts(attempts));
    cx.pick_file(purpose, file, &format!("{}.attempts", stem.display()));
}
