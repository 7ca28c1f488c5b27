//! What a document remembers of its file: the author's text, and the base of the next merge.

use crate::editor::document::{Contents, LevelId};
use crate::formats::{LevelSource, PackSource, Source};
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Stored {
    /// What the file held when it was last read or written, if that is known.
    pub base: Option<Contents>,
    pack: Option<Arc<PackSource>>,
    /// A save changes nothing here, and a deleted level stays, so Undo brings the text back too.
    levels: HashMap<LevelId, Arc<LevelSource>>,
}

impl Stored {
    /// Takes in a file that was read as `contents`.
    pub fn update(&mut self, contents: Contents, source: Source) {
        let ids = contents.levels.iter().map(|version| version.id);
        self.levels.extend(ids.zip(source.levels).filter_map(|(id, text)| Some((id, text?))));
        (self.base, self.pack) = (Some(contents), source.pack);
    }

    /// The text behind one state of the document.
    pub fn source(&self, contents: &Contents) -> Source {
        let levels = contents.levels.iter().map(|version| self.levels.get(&version.id).cloned());
        Source { pack: self.pack.clone(), levels: levels.collect() }
    }
}
