//! What closing a tab would lose.

use super::OpenPack;
use crate::editor::context::Context;
use crate::editor::dialogs::Unsaved;
use crate::editor::document::Change;
use crate::level::Level;
use crate::puyo::replay_of_line;

impl OpenPack {
    /// In the order in which to ask: keeping free play is an edit.
    pub(crate) fn unsaved(&self) -> Vec<Unsaved> {
        let playtests = self.unsaved_attempts.len();
        let free_play = self.unkept_replay().map(|_| Unsaved::FreePlay);
        let attempts = (playtests > 0).then_some(Unsaved::Attempts(playtests));
        let edits = self.document.is_edited().then_some(Unsaved::Edits);
        [free_play, attempts, edits].into_iter().flatten().collect()
    }

    /// Adds the line of free play to the pack, even if that is no longer on show.
    pub(crate) fn keep_free_play(&mut self, cx: &mut Context<'_>) {
        let replay = self.unkept_replay().into_iter().collect();
        cx.outbox.report(self.document.add_levels(Change::KeepReplay, replay));
    }

    fn unkept_replay(&self) -> Option<Level> {
        let state = &self.free_play.as_ref()?.state;
        let replay = replay_of_line(state.level(), state.timeline.line())?;
        let holds_it = |level: &Level| {
            level.board == replay.board && level.solution.starts_with(&replay.solution)
        };
        let mut levels = self.document.levels().iter().map(|version| &version.level);
        (!replay.solution.is_empty() && !levels.any(holds_it)).then_some(replay)
    }
}
