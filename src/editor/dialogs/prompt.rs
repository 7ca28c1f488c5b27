//! Questions that must be answered before anything else happens. `wording` has their sentences.

use crate::editor::document::PackId;
use crate::editor::io::{
    Clash, Conflict, FileExport, LegendChoice, OnDisk, PlannedExport, RecoveredFile, SaveError,
    SaveOrder, Slot,
};
use crate::editor::jobs::JobFailure;
use crate::formats::{Format, Warning};
use crate::i18n::Message;
use std::path::PathBuf;

/// A button of a [`Prompt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`wording` names each")]
pub enum Answer {
    Ok,
    Cancel,
    Continue,
    Save,
    SaveAs,
    Discard,
    Replace,
    KeepMine,
    TakeTheirs,
    KeepBoth,
    Recover,
    Later,
}

/// Work that is in no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsaved {
    FreePlay,
    /// Those of this many playtests.
    Attempts(usize),
    Edits,
}

/// A question, with all that is needed to act on its answer.
pub(crate) enum Question {
    SaveBeforeClosing {
        pack: PackId,
        name: String,
        work: Unsaved,
    },
    /// Nothing was saved. If that was for a conflict, the designer may accept it.
    NotSaved {
        pack: PackId,
        order: SaveOrder,
        error: SaveError,
    },
    /// Another program changed in the file what the designer has changed too.
    Merge {
        pack: PackId,
        on_disk: Box<OnDisk>,
        clashes: Vec<Clash>,
    },
    Recover(Vec<RecoveredFile>),
    RecoveryDamaged {
        slot: Slot,
        cause: Message,
    },
    Legend(Box<LegendChoice>),
    ExportWithLosses(PlannedExport),
    ReplaceWithExport {
        export: FileExport,
        /// In a folder, the files that are not as Rensa wrote them.
        foreign: Vec<PathBuf>,
    },
    /// The tester is about to quit.
    SaveAttempts,
    News(News),
}

/// News that must not be missed. A `cause` is an error from the system or the library.
pub(crate) enum News {
    OpenFailed { path: PathBuf, cause: Message },
    OpenedWithWarnings { levels: usize, warnings: Vec<Warning> },
    Unfit { format: Format, cause: Message },
    ExportOntoOpenFile(PathBuf),
    ExportOntoUncertainText(PathBuf),
    ExportFailed { path: PathBuf, cause: Message },
    JobFailed(JobFailure),
}

/// An open question.
pub struct Prompt(pub(crate) Question);

impl Prompt {
    /// The first is the usual one, which Enter gives.
    pub fn answers(&self) -> &'static [Answer] {
        use Answer::*;
        match &self.0 {
            Question::SaveBeforeClosing { .. } | Question::SaveAttempts => &[Save, Discard, Cancel],
            Question::NotSaved { error: SaveError::Conflict(conflict), .. } => match conflict {
                Conflict::Exists => &[Replace, Cancel],
                Conflict::ChangedOutside => &[SaveAs, Replace, Cancel],
            },
            Question::NotSaved { .. } => &[SaveAs, Cancel],
            // It can interrupt typing, so a stray Space must be harmless.
            Question::Merge { clashes, .. }
                if clashes.iter().all(|it| matches!(it, Clash::Level { .. })) =>
            {
                &[KeepBoth, KeepMine, TakeTheirs]
            }
            Question::Merge { .. } => &[KeepMine, TakeTheirs],
            Question::Recover(_) => &[Recover, Discard, Later],
            Question::RecoveryDamaged { .. } => &[Later, Discard],
            Question::Legend(choice) if !choice.is_complete() => &[Cancel],
            Question::Legend(_) | Question::ExportWithLosses(_) => &[Continue, Cancel],
            Question::ReplaceWithExport { foreign, .. } if foreign.is_empty() => &[Replace, Cancel],
            Question::ReplaceWithExport { .. } => &[Cancel, Replace],
            Question::News(_) => &[Ok],
        }
    }

    /// The answer that loses nothing, which Esc gives.
    pub fn safe_answer(&self) -> Answer {
        let mut safe =
            [Answer::Cancel, Answer::Later, Answer::KeepBoth, Answer::KeepMine].into_iter();
        safe.find(|answer| self.answers().contains(answer)).unwrap_or(Answer::Ok)
    }
}
