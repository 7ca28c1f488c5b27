//! Sends levels and pictures out. Each export is a task of its own, and outlives its tab.

use super::disk::{self, Target, has_extension};
use super::picture::PictureSource;
use crate::editor::document::Contents;
use crate::editor::jobs::{JobKind, JobSpawner, Task, TaskReporter, TaskResult};
use crate::export::{Options, Origin, Plan, SaveError, Saved, plan};
use crate::formats::{self, Format};
use crate::i18n::{Message, Worded};
use crate::picture::export::{self, Kind};
use crate::play::Attempts;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// Where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The system's clipboard.
    Clipboard,
    /// A file that the designer picks.
    File,
}

/// Levels in another format, ready to go.
pub(crate) struct PlannedExport {
    pub plan: Box<Plan>,
    pub origin: Origin,
    /// The name to offer for its file, without the extension; `None` for the clipboard.
    pub file_stem: Option<String>,
}

/// What a file is to hold.
pub(crate) enum Payload {
    Levels(Box<Plan>, Origin),
    Attempts(Attempts),
    Picture(Box<PictureSource>),
    Page(Box<PictureSource>),
}

impl Payload {
    /// Makes a picture the kind that the designer has typed at the end of its name.
    pub fn follow_name(&mut self, path: &Path) {
        let is_typed = |kind: &Kind| has_extension(path, kind.extension());
        if let (Self::Picture(source), Some(kind)) = (self, Kind::ALL.into_iter().find(is_typed)) {
            source.order.kind = kind;
        }
    }

    /// That of its file, or `None` if it goes into a folder.
    pub fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Levels(plan, _) if plan.wants_folder() => None,
            Self::Levels(plan, _) => Some(plan.format.extension()),
            Self::Attempts(_) => Some("json"),
            Self::Picture(source) => Some(source.order.kind.extension()),
            Self::Page(_) => Some("html"),
        }
    }
}

pub(crate) struct FileExport {
    pub payload: Payload,
    pub target: Target,
}

pub(crate) enum ExportEvent {
    Planned(PlannedExport),
    Unfit {
        format: Format,
        cause: Message,
    },
    /// A picture's width and height, and its RGBA bytes.
    Pixels([usize; 2], Vec<u8>),
    PictureFailed {
        cause: Message,
    },
    /// Nobody has agreed to replace the file of that name, or these files in that folder.
    WouldReplace(FileExport, Vec<PathBuf>),
    IsOpenInTab(PathBuf),
    /// The file that would be replaced is not valid Unicode.
    OntoUncertainText(PathBuf),
    WriteFailed {
        path: PathBuf,
        cause: Message,
    },
    Written(Saved),
    AttemptsSaved(PathBuf, Attempts),
}

/// The exports that are under way.
#[derive(Default)]
pub struct Exporter {
    /// Each with the file that it writes, if any.
    tasks: Vec<(Option<PathBuf>, Task<ExportEvent>)>,
}

impl Exporter {
    /// The names of the files that are being written, each with its task.
    pub fn files(&self) -> impl Iterator<Item = (String, &Task<impl Sized + use<>>)> {
        self.tasks.iter().filter_map(|(path, task)| Some((disk::file_name(path.as_ref()?), task)))
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.tasks.is_empty()
    }

    /// The result of an export that has ended. One that was stopped has none.
    pub(crate) fn take_event(&mut self) -> Option<ExportEvent> {
        while let Some(index) = self.tasks.iter_mut().position(|(_, task)| !task.poll()) {
            if let Some(event) = self.tasks.remove(index).1.items.pop() {
                return Some(event);
            }
        }
        None
    }

    pub(crate) fn plan(
        &mut self,
        jobs: &JobSpawner,
        contents: Contents,
        format: Format,
        options: Options,
        origin: Origin,
    ) {
        self.spawn(jobs, None, move |_| {
            let file_stem = options.file_stem.clone();
            Some(match plan(&contents.to_pack(), format, options) {
                Ok(plan) => {
                    ExportEvent::Planned(PlannedExport { plan: Box::new(plan), origin, file_stem })
                }
                Err(unfit) => ExportEvent::Unfit { format, cause: unfit.message() },
            })
        });
    }

    pub(crate) fn draw_pixels(&mut self, jobs: &JobSpawner, source: PictureSource) {
        self.spawn(jobs, None, move |_| {
            let drawn = source.with_subject(|it| export::pixels(it, &source.order.options));
            Some(match drawn {
                Ok(pixels) => ExportEvent::Pixels([pixels.width, pixels.height], pixels.rgba),
                Err(error) => ExportEvent::PictureFailed { cause: error.message() },
            })
        });
    }

    /// Writes a file, unless it is one of `open_paths`.
    pub(crate) fn write(
        &mut self,
        jobs: &JobSpawner,
        export: FileExport,
        open_paths: Vec<PathBuf>,
    ) {
        self.spawn(jobs, Some(export.target.path.clone()), move |reporter| {
            let Target { path, may_replace } = export.target.clone();
            if open_paths.iter().any(|open| disk::is_same_file(open, &path)) {
                return Some(ExportEvent::IsOpenInTab(path));
            }
            if disk::has_uncertain_text(&path) {
                return Some(ExportEvent::OntoUncertainText(path));
            }
            if path.is_file() && !may_replace {
                return Some(ExportEvent::WouldReplace(export, Vec::new()));
            }
            let failed = |cause| ExportEvent::WriteFailed { path: path.clone(), cause };
            let bytes = match &export.payload {
                Payload::Levels(plan, origin) => {
                    return Some(match plan.save(&path, origin, may_replace) {
                        Ok(saved) => ExportEvent::Written(saved),
                        Err(SaveError::NotOurs(files)) => ExportEvent::WouldReplace(export, files),
                        Err(SaveError::WouldLose(loss)) => failed(loss),
                        Err(SaveError::System(error)) => failed(error.message()),
                    });
                }
                Payload::Attempts(attempts) => {
                    return Some(match attempts.save(&path) {
                        Ok(()) => ExportEvent::AttemptsSaved(path, attempts.clone()),
                        Err(error) => failed(error.message()),
                    });
                }
                Payload::Picture(source) => source.with_subject(|subject| {
                    export::export(
                        subject,
                        source.order.kind,
                        &source.order.options,
                        progress(reporter),
                    )
                }),
                Payload::Page(source) => {
                    export::web_page(&source.page_pack(), &source.order.options, progress(reporter))
                        .map(String::into_bytes)
                }
            };
            if reporter.monitor().is_cancelled() {
                return None;
            }
            Some(match bytes.map(|bytes| formats::write_atomically(&path, &bytes)) {
                Ok(Ok(())) => {
                    ExportEvent::Written(Saved { written: vec![path], ..Saved::default() })
                }
                Ok(Err(error)) => failed(error.message()),
                Err(error) => ExportEvent::PictureFailed { cause: error.message() },
            })
        });
    }

    fn spawn(
        &mut self,
        jobs: &JobSpawner,
        path: Option<PathBuf>,
        work: impl FnOnce(&TaskReporter<'_, ExportEvent>) -> Option<ExportEvent> + Send + 'static,
    ) {
        let task = Task::spawn(jobs, JobKind::Export, |reporter| {
            TaskResult::complete(work(reporter).into_iter().collect())
        });
        self.tasks.push((path, task));
    }
}

fn progress(reporter: &TaskReporter<'_, ExportEvent>) -> impl Fn(usize, usize) -> ControlFlow<()> {
    |done, total| {
        reporter.progress(done, total);
        let is_stopped = reporter.monitor().is_cancelled();
        if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
