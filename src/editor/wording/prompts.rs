//! The title and the body of each prompt.

use crate::editor::dialogs::{News, Prompt, Question, Unsaved};
use crate::editor::io::{Clash, Conflict, LevelClash, RecoveredFile, SaveError, file_name};
use crate::editor::jobs::{JobFailure, JobKind};
use crate::i18n::{Message, Worded, msg};
use std::path::Path;

/// A longer list is cut short.
const MAX_BULLETS: usize = 40;

impl Prompt {
    /// The question.
    pub fn title(&self) -> String {
        question(&self.0).0.worded()
    }

    /// What is at stake.
    pub fn body(&self) -> String {
        question(&self.0).1.worded()
    }
}

fn question(question: &Question) -> (Message, Message) {
    match question {
        Question::SaveBeforeClosing { name, work, .. } => match work {
            Unsaved::Edits => (msg!("prompt-save", name), msg!("prompt-save.body")),
            Unsaved::FreePlay => (msg!("prompt-free-play", name), msg!("prompt-free-play.body")),
            Unsaved::Attempts(_) => (msg!("prompt-playtest", name), msg!("prompt-save.body")),
        },
        Question::NotSaved { order, error, .. } => not_saved(&order.path, error),
        Question::Merge { on_disk, clashes, .. } => (
            msg!("prompt-changed", name = file_name(&on_disk.file.path)),
            msg!("prompt-clashes", list = bullets(clashes.iter().map(clash))),
        ),
        Question::Recover(files) => {
            let list = bullets(files.iter().map(recovered_file));
            (msg!("prompt-recover"), msg!("prompt-recover.body", list))
        }
        Question::RecoveryDamaged { slot, cause } => (
            msg!("prompt-damaged"),
            msg!("prompt-damaged.body", cause, path = slot.work_path().display()),
        ),
        Question::Legend(choice) => {
            let request = if choice.is_complete() {
                msg!("prompt-legend.ambiguous")
            } else {
                msg!("prompt-legend.incomplete")
            };
            let remarks: Vec<_> = choice.remarks().map(|text| msg!("capitalised", text)).collect();
            let remarks = (!remarks.is_empty()).then(|| bullets(remarks.into_iter()));
            (msg!("prompt-legend"), Message::join([request].into_iter().chain(remarks), "\n"))
        }
        Question::ExportWithLosses(export) => {
            let (losses, warnings) = (&export.plan.written.losses, &export.plan.written.warnings);
            let losses = (!losses.is_empty())
                .then(|| msg!("prompt-losses.body", list = bullets(losses.iter())));
            let warnings = warnings.iter().take(MAX_BULLETS).map(|text| msg!("sentence", text));
            let body = Message::join(losses.into_iter().chain(warnings), "\n\n");
            (msg!("prompt-losses", format = export.plan.format), body)
        }
        Question::SaveAttempts => (msg!("prompt-attempts"), msg!("prompt-attempts.body")),
        Question::ReplaceWithExport { export, foreign } if foreign.is_empty() => {
            replace(&export.target.path)
        }
        Question::ReplaceWithExport { foreign, .. } => (
            msg!("prompt-not-ours"),
            msg!("prompt-not-ours.body", list = bullets(foreign.iter().map(|it| file_name(it)))),
        ),
        Question::News(it) => news(it),
    }
}

fn not_saved(path: &Path, error: &SaveError) -> (Message, Message) {
    let name = file_name(path);
    let cause = match error {
        SaveError::Conflict(Conflict::Exists) => return replace(path),
        SaveError::Conflict(Conflict::ChangedOutside) => {
            return (msg!("prompt-changed", name), msg!("prompt-changed.replace"));
        }
        SaveError::OpenInAnotherTab => msg!("prompt-not-saved.other-tab"),
        SaveError::UncertainText => msg!("prompt-uncertain-text"),
        SaveError::PastLimit(limit) => limit.message(),
        SaveError::System(error) => error.message(),
    };
    (msg!("prompt-not-saved", name), msg!("prompt-not-saved.body", path = path.display(), cause))
}

fn replace(path: &Path) -> (Message, Message) {
    (msg!("prompt-replace", name = file_name(path)), msg!("prompt-replace.body"))
}

fn clash(clash: &Clash) -> Message {
    match clash {
        Clash::Level { number, title, kind } => {
            let level = msg!("cli-level", number, title = (!title.is_empty()).then_some(title));
            match kind {
                LevelClash::BothChanged => msg!("prompt-clashes.changed", level),
                LevelClash::DeletedInFile => msg!("prompt-clashes.deleted-in-file", level),
                LevelClash::DeletedHere => msg!("prompt-clashes.deleted-here", level),
            }
        }
        Clash::Metadata => msg!("prompt-clashes.pack"),
        Clash::Order => msg!("prompt-clashes.order"),
    }
}

fn recovered_file(RecoveredFile { slot, pack, file, .. }: &RecoveredFile) -> Message {
    let name = match file {
        Some(file) => file_name(&file.path).message(),
        None => msg!("prompt-recover.untitled"),
    };
    msg!("prompt-recover.item", name, levels = pack.levels.len(), path = slot.work_path().display())
}

fn news(news: &News) -> (Message, Message) {
    match news {
        News::OpenFailed { path, cause } => {
            (msg!("prompt-not-opened", name = file_name(path)), cause.message())
        }
        News::OpenedWithWarnings { levels, warnings } => {
            (msg!("prompt-remarks", levels), bullets(warnings.iter()))
        }
        News::Unfit { format, cause } => (msg!("prompt-unfit", format), cause.message()),
        News::ExportOntoOpenFile(path) => {
            (msg!("prompt-is-open", name = file_name(path)), msg!("prompt-is-open.body"))
        }
        News::ExportOntoUncertainText(path) => {
            (msg!("prompt-not-replaced", name = file_name(path)), msg!("prompt-not-replaced.body"))
        }
        News::ExportFailed { path, cause } => (
            msg!("prompt-not-written", name = file_name(path)),
            msg!("prompt-not-written.body", path = path.display(), cause),
        ),
        News::JobFailed(JobFailure { kind, cause }) => {
            (msg!("prompt-job-failed"), msg!("prompt-job-failed.body", job = kind, cause))
        }
    }
}

impl Worded for JobKind {
    fn message(&self) -> Message {
        match self {
            Self::Solver => msg!("job-solver"),
            Self::Trace => msg!("job-trace"),
            Self::Advice => msg!("job-advice"),
            Self::Generator => msg!("job-generator"),
            Self::Open => msg!("job-open"),
            Self::Save => msg!("job-save"),
            Self::Export => msg!("job-export"),
            Self::FileWatcher => msg!("job-watch"),
        }
    }
}

fn bullets(items: impl ExactSizeIterator<Item: Worded>) -> Message {
    let count = items.len().saturating_sub(MAX_BULLETS);
    let lines = items.take(MAX_BULLETS).map(|item| msg!("prompt-bullet", item));
    Message::join(lines.chain((count > 0).then(|| msg!("prompt-more", count))), "\n")
}
