//! The levels being edited, and the one history that every change to them goes through.

use super::change::Change;
use super::contents::{Contents, PackMetadata, Patch};
use super::version::{LevelId, LevelVersion};
use crate::level::{Level, Pack};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Names one open document. No other ever has the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackId(u64);

/// Names one state of a document, for as long as the document lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

/// An undo or redo record. Applying one gives the record that reverses it.
#[derive(Debug)]
struct Record {
    change: Change,
    patch: Patch,
    /// The revision that the patch leads to.
    revision: Revision,
    /// The index of the level to show after the patch.
    shown_after: usize,
    /// The index of the level to show when the patch is reversed.
    shown_before: usize,
}

/// A pack with its history.
#[derive(Debug)]
pub struct Document {
    id: PackId,
    contents: Contents,
    current: usize,
    /// Empty, unless the shown level is among them.
    pub(super) selected: HashSet<LevelId>,
    undo: Vec<Record>,
    redo: Vec<Record>,
    revision: Revision,
    revisions_made: u64,
    /// `None` when no state of the history is on disk.
    saved: Option<Revision>,
    /// Whether the saved file is missing or unreadable for now.
    is_file_lost: bool,
    /// While true, a change of the same kind joins the latest undo step.
    in_gesture: bool,
}

impl Document {
    pub(crate) fn new(pack: Pack) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: PackId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
            contents: Contents::new(pack),
            current: 0,
            selected: HashSet::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            revision: Revision::default(),
            revisions_made: 0,
            saved: Some(Revision::default()),
            is_file_lost: false,
            in_gesture: false,
        }
    }

    /// What prompts, file dialogs and jobs know it by.
    pub fn id(&self) -> PackId {
        self.id
    }

    /// Everything, as it would be saved.
    pub fn pack(&self) -> Pack {
        self.contents.to_pack()
    }

    /// The pack's title, author and the like.
    pub fn metadata(&self) -> &PackMetadata {
        &self.contents.metadata
    }

    /// The levels in order.
    pub fn levels(&self) -> &[Arc<LevelVersion>] {
        &self.contents.levels
    }

    /// The index of the level that is shown.
    pub fn current(&self) -> usize {
        self.current
    }

    /// The level that is shown, unless the pack is empty.
    pub fn level(&self) -> Option<&Level> {
        self.version().map(|version| &version.level)
    }

    /// The shown level with its identity and its analysis.
    pub fn version(&self) -> Option<&Arc<LevelVersion>> {
        self.contents.levels.get(self.current)
    }

    /// Whether it differs from what was last saved or opened.
    pub fn is_edited(&self) -> bool {
        self.is_file_lost || self.saved != Some(self.revision)
    }

    /// The steps that can be undone, oldest first.
    pub fn undo_steps(&self) -> impl DoubleEndedIterator<Item = Change> + ExactSizeIterator {
        self.undo.iter().map(|record| record.change)
    }

    /// The steps that can be redone, next first.
    pub fn redo_steps(&self) -> impl ExactSizeIterator<Item = Change> {
        self.redo.iter().rev().map(|record| record.change)
    }

    pub(crate) fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn show(&mut self, index: usize) {
        self.current = index.min(self.contents.levels.len().saturating_sub(1));
        if self.version().is_none_or(|version| !self.selected.contains(&version.id)) {
            self.selected.clear();
        }
    }

    /// Notes that `revision` is on disk. Edits made while it was being written stay unsaved.
    pub(crate) fn mark_saved(&mut self, revision: Revision) {
        self.saved = Some(revision);
        self.is_file_lost = false;
    }

    pub(crate) fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub(crate) fn set_file_lost(&mut self, is_lost: bool) {
        self.is_file_lost = is_lost;
    }

    /// Makes the next change an undo step of its own.
    pub(crate) fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// Takes back the gesture under way, and leaves no trace of it.
    pub(crate) fn cancel_gesture(&mut self) {
        if self.in_gesture
            && let Some(record) = self.undo.pop()
        {
            self.apply(record);
        }
    }

    /// Changes the level that is shown.
    pub(crate) fn edit(&mut self, change: Change, edit: impl FnOnce(&mut Level)) {
        let Some(version) = self.version() else { return };
        let mut level = version.level.clone();
        edit(&mut level);
        let levels = vec![version.revised(level)];
        self.splice(change, self.current..self.current + 1, levels, self.current);
    }

    /// Replaces the levels in `range` with others, then shows the level at index `shown`.
    pub(crate) fn splice(
        &mut self,
        change: Change,
        range: Range<usize>,
        levels: Vec<Arc<LevelVersion>>,
        shown: usize,
    ) {
        let metadata = self.contents.metadata.clone();
        self.commit(change, Patch { range, levels, metadata }, shown);
    }

    pub(crate) fn set_metadata(&mut self, change: Change, metadata: PackMetadata) {
        self.commit(change, Patch { range: 0..0, levels: Vec::new(), metadata }, self.current);
    }

    /// Takes on what another program has changed, as a step that can be undone. The same level
    /// stays on show, wherever it now is.
    pub(crate) fn reload(&mut self, Contents { metadata, levels }: Contents) {
        let shown = self.version().and_then(|shown| levels.iter().position(|it| it.id == shown.id));
        let patch = Patch { range: 0..self.contents.levels.len(), levels, metadata };
        self.end_gesture();
        self.commit(Change::Reload, patch, shown.unwrap_or(self.current));
        self.end_gesture();
    }

    pub(crate) fn undo(&mut self) {
        if let Some(record) = self.undo.pop() {
            let reverse = self.apply(record);
            self.redo.push(reverse);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(record) = self.redo.pop() {
            let reverse = self.apply(record);
            self.undo.push(reverse);
        }
    }

    /// Undoes or redoes until this many steps can be undone.
    pub(crate) fn go_to_step(&mut self, steps: usize) {
        while self.undo.len() > steps {
            self.undo();
        }
        while self.undo.len() < steps && !self.redo.is_empty() {
            self.redo();
        }
    }

    pub(super) fn commit(&mut self, change: Change, patch: Patch, shown: usize) {
        if self.contents.already_has(&patch) {
            return;
        }
        let continues_gesture = |latest: &mut Record| {
            self.in_gesture
                && latest.change == change
                && latest.patch.range == patch.range
                && patch.range.len() == patch.levels.len()
        };
        let gesture_start = self.undo.pop_if(continues_gesture);
        self.revisions_made += 1;
        let revision = Revision(self.revisions_made);
        let record =
            Record { change, patch, revision, shown_after: shown, shown_before: self.current };
        let reverse = self.apply(record);
        let reverse = gesture_start.unwrap_or(reverse);
        self.redo.clear();
        if self.contents.already_has(&reverse.patch) {
            // The gesture has come back to where it began.
            self.apply(reverse);
        } else {
            self.undo.push(reverse);
            self.in_gesture = true;
        }
    }

    fn apply(&mut self, record: Record) -> Record {
        let Record { change, patch, revision, shown_after, shown_before } = record;
        let patch = self.contents.apply(patch);
        let revision = std::mem::replace(&mut self.revision, revision);
        self.show(shown_after);
        self.end_gesture();
        Record { change, patch, revision, shown_after: shown_before, shown_before: shown_after }
    }
}
