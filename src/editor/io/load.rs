//! Opens files, and at the start restores the tabs and looks for work that a crash left behind.

use super::disk::{self, DiskFile};
use super::legend::LegendChoice;
use super::recovery::{self, RecoveredFile, Slot};
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::editor::settings::{PackSource, SavedTab};
use crate::formats::{Opened, Source};
use crate::i18n::{Message, Worded};
use crate::picture::bitmap::Pixels;
use std::path::{Path, PathBuf};

/// A file or a link that was read.
pub(crate) struct Loaded {
    pub opened: Opened,
    /// Absolute; `None` for a link that was given in place of a path.
    pub path: Option<PathBuf>,
    /// The same file and its text, if Save may write it.
    pub file: Option<(DiskFile, Source)>,
}

pub(crate) enum LoadEvent {
    Opened(Box<Loaded>),
    /// It is a typed board that can be read in more than one way.
    InDoubt(Box<LegendChoice>),
    Picture(Pixels),
    /// It is the file that a tab knows by this path.
    AlreadyOpen(PathBuf),
    Failed {
        path: PathBuf,
        cause: Message,
    },
    /// The tabs of the last run, left to right, each with its file. An example has none.
    Restored(Vec<(SavedTab, Option<Result<Loaded, Message>>)>),
    Recovered(Vec<RecoveredFile>),
    RecoveryDamaged {
        slot: Slot,
        cause: Message,
    },
}

#[derive(Default)]
pub(crate) struct Loader {
    jobs: Vec<Job<LoadEvent>>,
}

impl Loader {
    /// Restores the tabs, then opens `files`, then looks into the recovery folder.
    pub fn start(
        jobs: &JobSpawner,
        tabs: Vec<SavedTab>,
        files: Vec<PathBuf>,
        recovery_folder: Option<PathBuf>,
    ) -> Self {
        let job = jobs.spawn(JobKind::Open, move |reporter| {
            let (mut restored, mut open_paths) = (Vec::new(), Vec::new());
            for tab in tabs {
                let loaded = match &tab.source {
                    PackSource::File(path) => Some(load(path)),
                    PackSource::Example(_) => None,
                };
                if let Some(Ok(Loaded { path, .. })) = &loaded {
                    open_paths.extend(path.clone());
                }
                restored.push((tab, loaded));
            }
            reporter.send(LoadEvent::Restored(restored));
            for path in files {
                let event = open(path, open_paths.clone());
                if let LoadEvent::Opened(loaded) = &event {
                    open_paths.extend(loaded.path.clone());
                }
                reporter.send(event);
            }
            let Some(folder) = recovery_folder else { return };
            let (recovered, damaged) = recovery::scan(&folder);
            if !recovered.is_empty() {
                reporter.send(LoadEvent::Recovered(recovered));
            }
            for (slot, cause) in damaged {
                reporter.send(LoadEvent::RecoveryDamaged { slot, cause });
            }
        });
        Self { jobs: vec![job] }
    }

    /// Opens a file or a link, unless it is one of `open_paths`.
    pub fn open(&mut self, jobs: &JobSpawner, path: PathBuf, open_paths: Vec<PathBuf>) {
        self.jobs.push(jobs.spawn(JobKind::Open, |reporter| reporter.send(open(path, open_paths))));
    }

    pub fn is_running(&self) -> bool {
        !self.jobs.is_empty()
    }

    pub fn take_event(&mut self) -> Option<LoadEvent> {
        let event = self.jobs.iter_mut().find_map(Job::try_next);
        self.jobs.retain(Job::is_running);
        event
    }
}

fn open(path: PathBuf, open_paths: Vec<PathBuf>) -> LoadEvent {
    if let Some(known) = open_paths.into_iter().find(|known| disk::is_same_file(known, &path)) {
        return LoadEvent::AlreadyOpen(known);
    }
    if let Some(picture) = disk::read_picture(&path) {
        return picture.map_or_else(|cause| LoadEvent::Failed { path, cause }, LoadEvent::Picture);
    }
    if let Some(choice) = LegendChoice::of_file(&path).filter(LegendChoice::is_in_doubt) {
        return LoadEvent::InDoubt(Box::new(choice));
    }
    match load(&path) {
        Ok(loaded) => LoadEvent::Opened(Box::new(loaded)),
        Err(cause) => LoadEvent::Failed { path, cause },
    }
}

fn load(path: &Path) -> Result<Loaded, Message> {
    let (opened, file) = disk::read(path).map_err(|error| error.message())?;
    Ok(Loaded { opened, path: path.exists().then(|| disk::absolute(path)), file })
}
