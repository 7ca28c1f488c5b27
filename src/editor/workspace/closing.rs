//! Closing a tab or the window. Each piece of unsaved work is asked about once, in turn.

use super::Workspace;
use crate::editor::action::PlaytestAction;
use crate::editor::context::Context;
use crate::editor::dialogs::{Question, Unsaved, WindowRequest};
use crate::editor::document::PackId;
use crate::editor::open_pack::OpenPack;

/// A close that waits for answers or for saves.
pub(super) struct Closing {
    /// The tab to close, or `None` for the window.
    tab: Option<PackId>,
    asked: Vec<(PackId, Unsaved)>,
    /// They are only dropped once nothing can cancel the close any more.
    discarded: Vec<(PackId, Unsaved)>,
}

impl Workspace {
    /// Closes a tab, or the window if none is named, once its work is saved or let go.
    pub(crate) fn begin_closing(&mut self, tab: Option<PackId>) {
        self.closing = Some(Closing { tab, asked: Vec::new(), discarded: Vec::new() });
    }

    /// Acts on the answer Save.
    pub(super) fn save_before_closing(&mut self, id: PackId, work: Unsaved, cx: &mut Context<'_>) {
        let Some(pack) = self.tabs.get_mut(id) else { return };
        match work {
            Unsaved::FreePlay => pack.keep_free_play(cx),
            Unsaved::Attempts(_) => {
                if let Some(attempts) = pack.unsaved_attempts.first() {
                    super::playtesting::pick_attempts_file(attempts.clone(), pack.path(), cx);
                }
            }
            Unsaved::Edits => self.save(id, cx),
        }
    }

    pub(super) fn agree_to_discard(&mut self, pack: PackId, work: Unsaved) {
        if let Some(closing) = &mut self.closing {
            closing.discarded.push((pack, work));
        }
    }

    pub(super) fn continue_closing(&mut self, cx: &mut Context<'_>) {
        let last_asked = self.closing.as_ref().and_then(|closing| closing.asked.last());
        let is_saving_attempts =
            matches!(last_asked, Some((_, Unsaved::Attempts(_)))) && self.exporter.is_running();
        if cx.dialogs.is_waiting() || self.is_saving() || is_saving_attempts {
            return;
        }
        let Some(mut closing) = self.closing.take() else { return };
        let is_closing = |pack: PackId| closing.tab.is_none_or(|tab| tab == pack);
        if self.playtest.as_ref().and_then(|mode| mode.tab).is_some_and(is_closing) {
            self.handle_playtest(PlaytestAction::Leave, cx);
        }
        let open_work = |pack: &OpenPack| {
            let mut all = pack.unsaved().into_iter().map(|work| (pack.id(), work));
            Some((all.find(|it| !closing.discarded.contains(it))?, pack.name()))
        };
        let unsaved =
            self.tabs.packs().iter().filter(|pack| is_closing(pack.id())).find_map(open_work);
        match (unsaved, closing.tab) {
            // The question was cancelled, or the save failed.
            (Some((work, _)), _) if closing.asked.contains(&work) => {}
            (Some(((pack, work), name)), _) => {
                self.show_tab(pack, cx);
                cx.dialogs.ask(Question::SaveBeforeClosing { pack, name, work });
                closing.asked.push((pack, work));
                self.closing = Some(closing);
            }
            (None, Some(tab)) => {
                self.tabs.active_mut().leave(cx);
                self.autosave.clear(tab);
                self.tabs.close(tab);
            }
            (None, None) => {
                // With nothing unsaved, no recovery file is left behind.
                for pack in self.tabs.packs_mut() {
                    pack.document.mark_saved(pack.document.revision());
                }
                cx.outbox.request(WindowRequest::Close);
            }
        }
    }
}
