//! The levels being edited, and the one history that every change to them goes through.

use super::contents::{About, Contents, Entry, Patch};
use crate::level::{Level, Pack};
use std::ops::Range;
use std::sync::Arc;

/// Names one state of a document, for as long as the document lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Revision(u64);

/// The way to the state on the other side of one change.
#[derive(Debug)]
struct Step {
    name: String,
    patch: Patch,
    revision: Revision,
    /// The level to show there.
    shown: usize,
    /// The level to show on coming back.
    shown_here: usize,
}

/// A pack with its history.
#[derive(Debug, Default)]
pub struct Document {
    contents: Contents,
    current: usize,
    undo: Vec<Step>,
    redo: Vec<Step>,
    revision: Revision,
    revisions_made: u64,
    /// `None` when no state of the history is on disk.
    saved: Option<Revision>,
    /// Whether the saved file is missing or broken for now.
    is_stranded: bool,
    /// While true, a change of the same name joins the latest step.
    in_gesture: bool,
}

impl Document {
    pub(super) fn new(pack: Pack) -> Self {
        Self { contents: Contents::new(pack), saved: Some(Revision::default()), ..Self::default() }
    }

    /// Everything, as it would be saved.
    pub fn pack(&self) -> Pack {
        self.contents.to_pack()
    }

    /// The pack's own words.
    pub fn about(&self) -> &About {
        &self.contents.about
    }

    /// The levels in order.
    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.contents.entries
    }

    /// The place of the level that is shown.
    pub fn current(&self) -> usize {
        self.current
    }

    /// The level that is shown, unless the pack is empty.
    pub fn level(&self) -> Option<&Level> {
        self.entry().map(|entry| &entry.level)
    }

    /// Whether it differs from what was last saved or opened.
    pub fn is_edited(&self) -> bool {
        self.is_stranded || self.saved != Some(self.revision)
    }

    /// The names of the steps that can be undone, oldest first.
    pub fn done(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.undo.iter().map(|step| step.name.as_str())
    }

    /// The names of the steps that can be redone, next first.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = &str> {
        self.redo.iter().rev().map(|step| step.name.as_str())
    }

    /// The same, with what is known of it.
    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.contents.entries.get(self.current)
    }

    pub(super) fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(super) fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn show(&mut self, index: usize) {
        self.current = index.min(self.contents.entries.len().saturating_sub(1));
    }

    pub(super) fn mark_saved(&mut self) {
        self.end_gesture();
        self.saved = Some(self.revision);
        self.is_stranded = false;
    }

    pub(super) fn set_stranded(&mut self, is_stranded: bool) {
        self.is_stranded = is_stranded;
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// Makes the next change a step of its own.
    pub(super) fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// Takes back the gesture under way, and leaves no trace of it.
    pub(super) fn abandon_gesture(&mut self) {
        if let Some(step) = self.undo.pop_if(|_| self.in_gesture) {
            self.take(step);
        }
    }

    /// Changes the level that is shown.
    pub(super) fn edit(&mut self, name: &str, change: impl FnOnce(&mut Level)) {
        let Some(entry) = self.entry() else { return };
        let mut level = entry.level.clone();
        change(&mut level);
        let entries = vec![entry.revised(level)];
        self.splice(name, self.current..self.current + 1, entries, self.current);
    }

    /// Replaces some levels with others, then shows level `shown`.
    pub(super) fn splice(
        &mut self,
        name: &str,
        range: Range<usize>,
        entries: Vec<Arc<Entry>>,
        shown: usize,
    ) {
        self.change(name, Patch { range, entries, about: self.contents.about.clone() }, shown);
    }

    pub(super) fn set_about(&mut self, name: &str, about: About) {
        let patch = Patch { range: 0..0, entries: Vec::new(), about: Arc::new(about) };
        self.change(name, patch, self.current);
    }

    pub(super) fn replace_all(&mut self, name: &str, pack: Pack) {
        let Contents { about, entries } = Contents::new(pack);
        let patch = Patch { range: 0..self.contents.entries.len(), entries, about };
        self.change(name, patch, self.current);
    }

    pub(super) fn undo(&mut self) {
        if let Some(step) = self.undo.pop() {
            let back = self.take(step);
            self.redo.push(back);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(step) = self.redo.pop() {
            let back = self.take(step);
            self.undo.push(back);
        }
    }

    fn change(&mut self, name: &str, patch: Patch, shown: usize) {
        if self.contents.already_has(&patch) {
            return;
        }
        let continues = |step: &mut Step| {
            self.in_gesture
                && step.name == name
                && step.patch.range == patch.range
                && patch.range.len() == patch.entries.len()
        };
        let earlier = self.undo.pop_if(continues);
        self.revisions_made += 1;
        let revision = Revision(self.revisions_made);
        let step = Step { name: name.to_owned(), patch, revision, shown, shown_here: self.current };
        let back = self.take(step);
        let back = earlier.unwrap_or(back);
        self.redo.clear();
        if self.contents.already_has(&back.patch) {
            // The gesture has come back to where it began.
            self.take(back);
        } else {
            self.undo.push(back);
            self.in_gesture = true;
        }
    }

    /// Goes across a step and returns the step back.
    fn take(&mut self, step: Step) -> Step {
        let Step { name, patch, revision, shown, shown_here } = step;
        let patch = self.contents.apply(patch);
        let revision = std::mem::replace(&mut self.revision, revision);
        self.show(shown);
        self.end_gesture();
        Step { name, patch, revision, shown: shown_here, shown_here: shown }
    }
}
