//! Writes a document to its level file, unless that would destroy something.

use super::disk::{self, ContentHash, DiskFile, OnDisk, Target};
use crate::editor::document::{Contents, Revision};
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::export::{Origin, sheet};
use crate::formats::{self, Source, Unfit};
use crate::level::SpriteSheet;
use std::path::{Path, PathBuf};

/// What a save would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// Another file of that name.
    Exists,
    /// What another program has written since, and Rensa cannot read.
    ChangedOutside,
}

/// Where to save, and what the designer has agreed to lose there.
#[derive(Clone, Debug)]
pub(crate) struct SaveOrder {
    pub path: PathBuf,
    pub accepted: Vec<Conflict>,
}

impl From<Target> for SaveOrder {
    fn from(Target { path, may_replace }: Target) -> Self {
        Self { path, accepted: if may_replace { vec![Conflict::Exists] } else { Vec::new() } }
    }
}

/// Why nothing was written.
pub(crate) enum SaveError {
    Conflict(Conflict),
    OpenInAnotherTab,
    /// The file that would be replaced is not valid Unicode.
    UncertainText,
    /// The file would not open again.
    PastLimit(Unfit),
    System(std::io::Error),
}

/// A document as it is to be saved.
pub(crate) struct SaveRequest {
    pub order: SaveOrder,
    pub contents: Contents,
    pub revision: Revision,
    pub source: Source,
    pub origin: Origin,
    /// The document's file as it was last seen.
    pub own: Option<DiskFile>,
    /// The files of the other tabs.
    pub others: Vec<PathBuf>,
}

pub(crate) enum SaveResult {
    Saved {
        file: DiskFile,
        /// The state of the document that was written.
        contents: Contents,
        revision: Revision,
        /// The sprite sheet, if the new folder names it otherwise.
        sheet: Option<SpriteSheet>,
    },
    /// Another program has changed the file, so that has to be merged first.
    Outdated(Box<OnDisk>),
    Failed(SaveOrder, SaveError),
}

/// The save of one document that is under way, if any.
#[derive(Default)]
pub(crate) struct Saver {
    job: Option<Job<SaveResult>>,
}

impl Saver {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn start(&mut self, jobs: &JobSpawner, request: SaveRequest) {
        self.job = Some(jobs.spawn(JobKind::Save, move |reporter| {
            let result = request.save();
            reporter.send(result.unwrap_or_else(|error| SaveResult::Failed(request.order, error)));
        }));
    }

    pub fn take_result(&mut self) -> Option<SaveResult> {
        let result = self.job.as_mut()?.try_next();
        self.job.take_if(|job| result.is_some() || !job.is_running());
        result
    }
}

impl SaveRequest {
    fn save(&self) -> Result<SaveResult, SaveError> {
        let SaveOrder { path, accepted } = &self.order;
        if self.others.iter().any(|other| disk::is_same_file(other, path)) {
            return Err(SaveError::OpenInAnotherTab);
        } else if disk::has_uncertain_text(path) {
            return Err(SaveError::UncertainText);
        }
        let conflict = match self.own.as_ref().filter(|own| disk::is_same_file(&own.path, path)) {
            Some(own) if own.has_changed() => match disk::read_again(&own.path) {
                Ok(Some(on_disk)) => return Ok(SaveResult::Outdated(Box::new(on_disk))),
                Ok(None) | Err(_) => Some(Conflict::ChangedOutside),
            },
            Some(_) => None,
            None => path.is_file().then_some(Conflict::Exists),
        };
        match conflict.filter(|conflict| !accepted.contains(conflict)) {
            Some(conflict) => Err(SaveError::Conflict(conflict)),
            None => self.write(path),
        }
    }

    fn write(&self, path: &Path) -> Result<SaveResult, SaveError> {
        let (mut pack, folder) = (self.contents.to_pack(), path.parent().unwrap_or(path));
        let carried =
            pack.skin.sheet.as_ref().and_then(|it| sheet::carry(it, &self.origin, folder));
        let mut sheet = carried.as_ref().map(|carried| carried.sheet.clone());
        sheet.take_if(|sheet| pack.skin.sheet.as_ref() == Some(sheet));
        pack.skin.sheet = sheet.clone().or(pack.skin.sheet);
        let bytes = self.source.write_checked(&pack).map_err(SaveError::PastLimit)?;
        formats::write_atomically(path, &bytes).map_err(SaveError::System)?;
        carried.map(|carried| carried.copy()).transpose().map_err(SaveError::System)?;
        let file = DiskFile { path: path.to_owned(), hash: ContentHash::of(&bytes) };
        Ok(SaveResult::Saved {
            file,
            contents: self.contents.clone(),
            revision: self.revision,
            sheet,
        })
    }
}
