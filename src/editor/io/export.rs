//! Sends levels and pictures out. Each export is a task of its own, and outlives its tab.

use super::disk::{self, Target};
use super::picture::PictureSource;
use super::scope::Scope;
use crate::editor::document::Document;
use crate::editor::jobs::{JobKind, JobSpawner, Task, TaskReporter, TaskResult};
use crate::file_set::FileSet;
use crate::formats::{self, Format, Written};
use crate::i18n::{Message, Worded};
use crate::level::{Level, Pack};
use crate::picture::{Look, export};
use crate::playtest::Attempts;
use crate::puyo::for_sharing;
use std::borrow::Cow;
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

/// Where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The system's clipboard.
    Clipboard,
    /// A file that the designer picks.
    File,
}

/// Levels in another format, ready to go.
pub(crate) struct TextExport {
    pub format: Format,
    pub destination: Destination,
    /// The name to offer for its file, without the extension.
    pub stem: String,
    pub written: Written,
    /// In place of the text, where the format has a file for each level.
    pub files: Option<(FileSet, Look)>,
    /// For a link to a puzzle, whether it holds the solution.
    pub with_answer: Option<bool>,
}

/// A link is for sharing the puzzle alone, so what it leaves out of the rest is no loss.
pub(super) fn as_exported(pack: &Pack, format: Format, with_answer: bool) -> Cow<'_, Pack> {
    if format.is_link() {
        Cow::Owned(Pack::new(pack.levels.iter().map(|it| for_sharing(it, with_answer)).collect()))
    } else {
        Cow::Borrowed(pack)
    }
}

/// What a file is to hold.
pub(crate) enum Payload {
    Text(Format, String),
    Set(Format, FileSet, Look),
    Attempts(Attempts),
    Picture(Box<PictureSource>),
    Page(Box<PictureSource>),
}

impl Payload {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Text(format, _) | Self::Set(format, ..) => format.extension(),
            Self::Attempts(_) => "json",
            Self::Picture(source) => source.order.kind.extension(),
            Self::Page(_) => "html",
        }
    }
}

pub(crate) struct FileExport {
    pub payload: Payload,
    pub target: Target,
}

pub(crate) enum ExportEvent {
    Encoded(TextExport),
    Unfit {
        format: Format,
        cause: Message,
    },
    /// A picture's width and height, and its RGBA bytes.
    Pixels([usize; 2], Vec<u8>),
    PictureFailed {
        cause: Message,
    },
    /// A file of that name exists, and nobody has agreed to replace it.
    WouldReplace(FileExport),
    IsOpenInTab(PathBuf),
    /// The file that would be replaced is not valid Unicode.
    OntoUncertainText(PathBuf),
    WriteFailed {
        path: PathBuf,
        cause: Message,
    },
    Written(PathBuf),
    AttemptsSaved(PathBuf),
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

    pub(crate) fn encode(
        &mut self,
        jobs: &JobSpawner,
        document: &Document,
        (format, scope, destination): (Format, Scope, Destination),
        stem: String,
        with_answer: bool,
        look: Look,
    ) {
        let contents = scope.of(document);
        self.spawn(jobs, None, move |_| {
            // Some formats take the pack's title from the name of their file.
            let name = if destination == Destination::File { stem.as_str() } else { "" };
            let pack = contents.to_pack();
            let is_puzzle = |level: &Level| level.has_moves() && !level.is_replay();
            let has_answer = |level: &Level| with_answer && !level.solution.is_empty();
            let with_answer = (format.is_link() && pack.levels.iter().any(is_puzzle))
                .then(|| pack.levels.iter().any(has_answer));
            let pack = as_exported(&pack, format, with_answer == Some(true));
            let encoded = if destination == Destination::File && FileSet::FORMATS.contains(&format)
            {
                FileSet::new(&pack, format).map(|set| {
                    (
                        Written { losses: set.losses.clone(), ..Written::default() },
                        Some((set, look)),
                    )
                })
            } else {
                formats::write_named(&pack, format, name).map(|written| (written, None))
            };
            Some(match encoded {
                Ok((written, files)) => ExportEvent::Encoded(TextExport {
                    format,
                    destination,
                    stem,
                    written,
                    files,
                    with_answer,
                }),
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
            let exists = match &export.payload {
                Payload::Set(_, set, _) => set.paths(&path).iter().any(|path| path.is_file()),
                _ => path.is_file(),
            };
            if exists && !may_replace {
                return Some(ExportEvent::WouldReplace(export));
            }
            let bytes = match export.payload {
                Payload::Text(_, text) => Ok(text.into_bytes()),
                Payload::Set(_, set, look) => {
                    return Some(ended(
                        set.save(&path, &look).map(drop),
                        path,
                        ExportEvent::Written,
                    ));
                }
                Payload::Attempts(attempts) => {
                    return Some(ended(attempts.save(&path), path, ExportEvent::AttemptsSaved));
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
                Ok(result) => ended(result, path, ExportEvent::Written),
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

fn ended(result: io::Result<()>, path: PathBuf, done: fn(PathBuf) -> ExportEvent) -> ExportEvent {
    match result {
        Ok(()) => done(path),
        Err(error) => ExportEvent::WriteFailed { path, cause: error.message() },
    }
}

fn progress(reporter: &TaskReporter<'_, ExportEvent>) -> impl Fn(usize, usize) -> ControlFlow<()> {
    |done, total| {
        reporter.progress(done, total);
        let is_stopped = reporter.monitor().is_cancelled();
        if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
