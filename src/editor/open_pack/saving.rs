//! A pack and its file: saving, and changes from outside.

use super::OpenPack;
use crate::editor::context::Context;
use crate::editor::dialogs::{PickPurpose, Question};
use crate::editor::document::{Change, Contents, Document, Revision};
use crate::editor::io::{
    DiskFile, FileBinding, FileEvent, Merge, OnDisk, Resolution, SaveOrder, SaveRequest,
    SaveResult, identify, merge,
};
use crate::editor::notice::Notice;
use crate::formats::Source;
use crate::level::{Pack, SpriteSheet};
use std::path::PathBuf;

impl OpenPack {
    /// Whether a save is under way.
    pub fn is_saving(&self) -> bool {
        self.saver.is_running()
    }

    /// Saves to the pack's own file, or asks for one. `open_paths` are those of all tabs.
    pub(crate) fn save(&mut self, open_paths: &[PathBuf], cx: &mut Context<'_>) {
        match self.path() {
            _ if self.is_saving() => self.is_save_queued = true,
            Some(path) => {
                let order = SaveOrder { path: path.to_owned(), accepted: Vec::new() };
                self.save_to(order, open_paths, cx);
            }
            None => self.save_as(cx),
        }
    }

    pub(crate) fn save_as(&self, cx: &mut Context<'_>) {
        cx.pick_file(PickPurpose::SaveAs(self.id()), self.path(), &self.file_stem());
    }

    pub(crate) fn save_to(&mut self, order: SaveOrder, open_paths: &[PathBuf], cx: &Context<'_>) {
        let others = open_paths.iter().filter(|&path| Some(path.as_path()) != self.path());
        let contents = self.document.contents();
        let request = SaveRequest {
            order,
            contents: contents.clone(),
            revision: self.document.revision(),
            source: self.stored.source(contents),
            origin: self.origin(),
            own: self.binding.file().cloned(),
            others: others.cloned().collect(),
        };
        self.saver.start(cx.jobs, request);
    }

    /// Notes the text that a new tab's levels were read from.
    pub(crate) fn set_source(&mut self, source: Source) {
        self.stored.update(self.document.contents().clone(), source);
    }

    /// Notes that recovered work began from `base`, or from a file that is gone.
    pub(crate) fn set_base(&mut self, base: Option<(Pack, Source)>) {
        let mine = self.document.contents();
        self.stored.base =
            base.map(|(pack, source)| identify((pack, &source), mine, mine, &self.stored));
    }

    /// Moves the selected levels.
    pub(crate) fn reorder(&mut self, move_levels: impl FnOnce(&mut Document)) {
        move_levels(&mut self.document);
        self.document.version().into_iter().for_each(|shown| self.stored.note_moved(shown.id));
    }

    /// Says so if comments go too, as the window shows none.
    pub(crate) fn delete_selected(&mut self, cx: &mut Context<'_>) {
        let source = self.stored.source(self.document.contents());
        let deleted =
            self.document.selection().into_iter().filter_map(|it| source.levels[it].as_ref());
        let count = deleted.flat_map(|level| level.comments()).count();
        if count > 0 {
            cx.outbox.notify(Notice::CommentsDeleted { count });
        }
        self.document.delete_selected();
    }

    /// The name to offer for the whole pack's file, without an extension.
    pub(super) fn file_stem(&self) -> String {
        let name = self.name();
        if !matches!(self.binding, FileBinding::Untitled) {
            return name.strip_suffix(".ron").unwrap_or(&name).to_owned();
        }
        let first = self.document.levels().first().map(|version| &version.level.title);
        let mut titles = [&self.document.metadata().title].into_iter().chain(first);
        titles.find(|title| !title.trim().is_empty()).cloned().unwrap_or(name)
    }

    /// Acts on a save that has ended, or else on what another program did to the file.
    pub(crate) fn poll_file(&mut self, open_paths: &[PathBuf], cx: &mut Context<'_>) {
        if let Some(result) = self.saver.take_result() {
            let is_queued = std::mem::take(&mut self.is_save_queued);
            let saves_again = match result {
                SaveResult::Saved { file, contents, revision, sheet } => {
                    self.finish_saving(file, (contents, revision), sheet, cx);
                    is_queued
                }
                SaveResult::Outdated(on_disk) => self.merge_file(on_disk, None, cx),
                SaveResult::Failed(order, error) => {
                    cx.dialogs.ask(Question::NotSaved { pack: self.id(), order, error });
                    false
                }
            };
            if saves_again {
                self.save(open_paths, cx);
            }
        } else if !self.is_saving()
            && let Some(event) = self.binding.take_event()
        {
            self.handle_file_event(event, cx);
        }
    }

    /// Withdraws the open question about a merge, once the file has changed again.
    pub(crate) fn poll_merge_question(&mut self, cx: &mut Context<'_>) {
        if cx.dialogs.is_asking_to_merge(self.id())
            && let Some(event) = self.binding.take_event()
        {
            cx.dialogs.withdraw();
            self.handle_file_event(event, cx);
        }
    }

    fn finish_saving(
        &mut self,
        file: DiskFile,
        (mut contents, mut revision): (Contents, Revision),
        sheet: Option<SpriteSheet>,
        cx: &mut Context<'_>,
    ) {
        if sheet.is_some() {
            let is_unedited = revision == self.document.revision();
            let set_sheet = |pack: &mut Pack| pack.skin.sheet.clone_from(&sheet);
            contents.metadata = contents.metadata.with(set_sheet);
            self.end_gesture();
            self.document.set_metadata(Change::Sprites, self.document.metadata().with(set_sheet));
            self.end_gesture();
            if is_unedited {
                revision = self.document.revision();
            }
        }
        cx.settings.add_recent(file.path.clone());
        (self.binding, self.stored.base) = (FileBinding::watching(cx.jobs, file), Some(contents));
        self.document.mark_saved(revision);
        cx.outbox.notify(Notice::Saved { name: self.name() });
    }

    fn handle_file_event(&mut self, event: FileEvent, cx: &mut Context<'_>) {
        let name = self.name();
        self.document.set_file_lost(!matches!(event, FileEvent::Changed(..)));
        match event {
            FileEvent::Changed(on_disk) if Some(&on_disk.file) == self.binding.file() => {}
            FileEvent::Changed(on_disk) => _ = self.merge_file(on_disk, None, cx),
            FileEvent::Unreadable(cause) => {
                cx.outbox.notify(Notice::FileUnreadable { name, cause })
            }
            FileEvent::Deleted => cx.outbox.notify(Notice::FileDeleted { name }),
        }
    }

    /// Takes in what another program has changed, and says whether that is done. It asks first if
    /// both changed one thing and there is no `resolution` yet.
    pub(crate) fn merge_file(
        &mut self,
        on_disk: Box<OnDisk>,
        resolution: Option<Resolution>,
        cx: &mut Context<'_>,
    ) -> bool {
        self.end_gesture();
        let mine = self.document.contents();
        let Merge { theirs, merged, clashes } =
            merge(&self.stored, mine, &on_disk, resolution.unwrap_or(Resolution::Mine));
        if resolution.is_none() && !clashes.is_empty() {
            cx.dialogs.ask(Question::Merge { pack: self.id(), on_disk, clashes });
            return false;
        }
        let OnDisk { pack, source, file } = *on_disk;
        let has_edits = merged.to_pack() != pack;
        self.document.reload(merged);
        self.document.mark_saved(self.document.revision());
        self.stored.update(theirs, source);
        self.binding = FileBinding::watching(cx.jobs, file);
        let name = self.name();
        if has_edits {
            self.document.mark_unsaved();
            cx.outbox.notify(Notice::Merged { name });
        } else {
            cx.outbox.notify(Notice::Reloaded { name });
        }
        true
    }
}
