//! What an export takes from a pack.

use super::OpenPack;
use crate::editor::document::{Contents, Revision};
use crate::editor::io::{
    ExportReview, ImageSubject, PictureOrder, PicturePreview, PictureSource, Scope, Sharing,
};
use crate::editor::jobs::{JobSpawner, Task, TaskState};
use crate::export::{Answers, Options, Origin};
use crate::puyo::Trigger;
use crate::rules::Move;
use std::path::PathBuf;

/// The scope, what is shared, the revision and the indices of its levels.
type ReviewKey = (Scope, Sharing, Revision, Vec<usize>);

pub(super) struct Review {
    key: ReviewKey,
    pub task: Task<ExportReview>,
}

/// All that a preview depends on.
#[derive(PartialEq)]
pub(super) struct PreviewKey {
    order: PictureOrder,
    sharing: Sharing,
    withholds_sheet: bool,
    revision: Revision,
    level: usize,
    line: Vec<Move>,
    trigger: Option<Trigger>,
    frame: usize,
}

#[derive(Default)]
pub(super) struct Preview {
    /// The latest request.
    pub drawing: Option<(PreviewKey, Task<PicturePreview>)>,
    /// It stays on show until the next is ready.
    previous: Option<PicturePreview>,
}

impl OpenPack {
    /// The latest preview of a picture, unless it was refused.
    pub fn preview(&self) -> Option<&PicturePreview> {
        let (_, task) = self.preview.drawing.as_ref()?;
        if task.is_running() { self.preview.previous.as_ref() } else { task.items.first() }
    }

    /// Why the latest picture has no preview.
    pub fn preview_refusal(&self) -> Option<String> {
        match &self.preview.drawing.as_ref()?.1.state {
            TaskState::Refused(cause) => Some(cause.to_string()),
            _ => None,
        }
    }

    /// Whether the preview is of something else, and the one before it has ended.
    pub fn needs_preview(&self, order: &PictureOrder) -> bool {
        let drawing = self.preview.drawing.as_ref();
        drawing.is_none_or(|(key, task)| {
            !task.is_running() && Some(key) != self.preview_key(order).as_ref()
        })
    }

    pub(crate) fn request_preview(&mut self, jobs: &JobSpawner, order: PictureOrder) {
        if let Some((key, source)) = self.preview_key(&order).zip(self.picture_source(order)) {
            let old = self.preview.drawing.replace((key, source.spawn_preview(jobs)));
            self.preview.previous = old.and_then(|(_, mut task)| task.items.pop());
        }
    }

    fn preview_key(&self, order: &PictureOrder) -> Option<PreviewKey> {
        let (shown, document) = (self.shown()?, &self.document);
        let frame = if order.subject == ImageSubject::Frame { shown.frame_in_view() } else { 0 };
        Some(PreviewKey {
            order: order.clone(),
            sharing: self.sharing,
            withholds_sheet: self.withheld_sheet().is_some(),
            revision: document.revision(),
            level: document.current(),
            line: shown.timeline.line().to_vec(),
            trigger: shown.timeline.what_if.clone(),
            frame,
        })
    }

    /// What each format would lose of the pack as it is now, if that has been asked.
    pub fn export_review(&self, scope: Scope) -> Option<&Task<ExportReview>> {
        let review = self.review.as_ref()?;
        (review.key == self.review_key(scope)).then_some(&review.task)
    }

    pub(crate) fn request_export_review(&mut self, jobs: &JobSpawner, scope: Scope) {
        if self.export_review(scope).is_none() {
            let (contents, options) =
                (self.document.contents().clone(), self.export_options(scope));
            let task = ExportReview::spawn(jobs, contents, options, self.sharing);
            self.review = Some(Review { key: self.review_key(scope), task });
        }
    }

    fn review_key(&self, scope: Scope) -> ReviewKey {
        (scope, self.sharing, self.document.revision(), scope.indices(&self.document))
    }

    /// Those of an export to a file, with its answers.
    pub(crate) fn export_options(&self, scope: Scope) -> Options {
        Options {
            levels: (scope != Scope::Pack).then(|| scope.indices(&self.document)),
            answers: Answers::Keep,
            file_stem: Some(self.export_stem(scope)),
            source: self.stored.source(self.document.contents()),
        }
    }

    pub(crate) fn origin(&self) -> Origin {
        Origin {
            folder: self.folder().map(PathBuf::from).unwrap_or_default(),
            look: self.look.for_export(),
            allows_outside_sheet: matches!(self.look.outside_sheet(), Some((_, true))),
        }
    }

    /// The path of a sheet that exports leave out, until the designer agrees.
    pub(crate) fn withheld_sheet(&self) -> Option<&str> {
        let (path, is_allowed) = self.look.outside_sheet()?;
        (!is_allowed).then_some(path)
    }

    /// The name to offer for an exported file, without its extension.
    pub(crate) fn export_stem(&self, scope: Scope) -> String {
        let document = &self.document;
        match (scope, document.level()) {
            (Scope::Level, Some(level)) if !level.title.is_empty() => level.title.clone(),
            // Under the pack's own name, one level could replace the whole pack.
            (Scope::Level, Some(_)) if document.levels().len() > 1 => {
                format!("{} level {}", self.file_stem(), document.current() + 1)
            }
            (Scope::Selection, _) => format!("{} selection", self.file_stem()),
            _ => self.file_stem(),
        }
    }

    pub(crate) fn picture_source(&self, mut order: PictureOrder) -> Option<PictureSource> {
        order.options.palette = order.options.palette.with_look(&self.look.for_export());
        let timeline = &self.shown()?.timeline;
        order.options.trigger =
            timeline.what_if.clone().filter(|_| order.subject != ImageSubject::Pack);
        // An edit can leave a line with a move that cannot be played. Its frames end before that.
        let line = match timeline.analysis() {
            Some(analysis) if !timeline.is_recording() => analysis.trace.line(),
            _ => timeline.line().to_vec(),
        };
        let mut source = PictureSource {
            order,
            contents: self.document.contents().clone(),
            level: self.document.current(),
            line,
            frame: self.shown()?.frame_in_view(),
        };
        if self.sharing.omits_answers {
            let mut pack = source.contents.to_pack();
            Answers::Omit.apply(&mut pack);
            // These are new versions, so the solver's lines are not known of them either.
            source.contents = Contents::new(pack);
            if !std::mem::take(&mut source.line).is_empty() {
                source.frame = 0;
            }
        }
        Some(source)
    }
}
