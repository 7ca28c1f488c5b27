//! What a document remembers of its file: the author's text, and the base of the next merge.

use crate::editor::document::{Contents, LevelId};
use crate::formats::{LevelSource, PackSource, Source};
use std::collections::HashMap;
use std::sync::Arc;

/// Each move that is remembered costs a pass over the pack at every save.
const MAX_MOVED: usize = 32;

#[derive(Default)]
pub(crate) struct Stored {
    /// What the file held when it was last read or written, if that is known.
    pub base: Option<Contents>,
    pack: Option<Arc<PackSource>>,
    /// A save changes nothing here, and a deleted level stays, so Undo brings the text back too.
    levels: HashMap<LevelId, Arc<LevelSource>>,
    /// The levels that were last moved, the latest first. Headings stay with the others.
    moved: Vec<LevelId>,
}

impl Stored {
    /// Takes in a file that was read as `contents`.
    pub fn update(&mut self, contents: Contents, source: Source) {
        let ids = contents.levels.iter().map(|version| version.id);
        self.levels.extend(ids.zip(source.levels).filter_map(|(id, text)| Some((id, text?))));
        (self.base, self.pack) = (Some(contents), source.pack);
    }

    /// Whether the level at `index` of a newer text has a comment that this one's lacks.
    pub fn lacks_comment(&self, id: LevelId, newer: &Source, index: usize) -> bool {
        let known: Vec<_> = self.levels.get(&id).into_iter().flat_map(|it| it.comments()).collect();
        let newer = newer.levels.get(index).into_iter().flatten();
        newer.flat_map(|it| it.comments()).any(|comment| !known.contains(&comment))
    }

    pub fn note_moved(&mut self, level: LevelId) {
        self.moved.retain(|&it| it != level);
        self.moved.insert(0, level);
        self.moved.truncate(MAX_MOVED);
    }

    /// The text behind one state of the document.
    pub fn source(&self, contents: &Contents) -> Source {
        let levels = contents.levels.iter().map(|version| self.levels.get(&version.id).cloned());
        let index = |&id: &LevelId| contents.levels.iter().position(|it| it.id == id);
        let moved = self.moved.iter().filter_map(index).collect();
        Source { pack: self.pack.clone(), levels: levels.collect(), moved }
    }
}
