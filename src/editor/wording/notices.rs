//! The sentence for each notice, and how good its news is.

use crate::advise::Severity;
use crate::editor::command::{PlayCommand, key_of};
use crate::editor::notice::Notice;
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::level::MAX_LEVELS;
use crate::level::transform::LevelPart;

display_worded!(Notice);

impl Notice {
    /// How good or bad it is.
    pub fn severity(&self) -> Severity {
        self.wording().0
    }

    fn wording(&self) -> (Severity, Message) {
        use Severity::{Error, Info, Success, Warning};
        match self {
            Self::Refused(refusal) => (Info, refusal.message()),
            Self::PastLimit(limit) => (Error, limit.message()),
            Self::PackIsFull => (Error, msg!("notice-pack-is-full", limit = MAX_LEVELS)),
            Self::PartsDropped(parts) => {
                let parts = Message::join(parts, msg!("list-or"));
                (Warning, msg!("notice-parts-dropped", parts))
            }
            Self::MirrorPlaysDifferently { has_pairs } => {
                (Warning, msg!("notice-mirror", has_pairs))
            }
            Self::NothingToLock => (Info, msg!("notice-nothing-to-lock")),
            Self::NothingToPop => (Info, msg!("notice-nothing-to-pop")),
            Self::NotFromStartBoard => (Info, msg!("notice-not-from-start")),
            Self::SolutionKept => (Success, msg!("notice-solution-kept")),
            Self::SolutionsStored { stored: 0, missing: 0 } => (Info, msg!("notice-none-to-store")),
            Self::SolutionsStored { stored, missing: 0 } => {
                (Success, msg!("notice-stored", stored))
            }
            Self::SolutionsStored { stored, missing } => {
                (Warning, msg!("notice-stored-some", stored, missing))
            }
            Self::AttemptsAdded { levels: 0, .. } => (Warning, msg!("notice-attempts-none")),
            Self::AttemptsAdded { levels, missing: 0 } => {
                (Success, msg!("notice-attempts", levels))
            }
            Self::AttemptsAdded { levels, missing } => {
                (Warning, msg!("notice-attempts-some", levels, missing))
            }
            Self::Sprites(warning) => (Warning, msg!("capitalised", text = warning)),

            Self::IllegalMove(cause) => (Warning, msg!("notice-illegal-move", cause)),
            Self::NoSuchSequence => (Warning, msg!("notice-no-sequence")),
            Self::NoChainToEndOn => (Warning, msg!("notice-no-chain")),
            Self::ReplayKept => {
                (Success, msg!("notice-replay-kept", key = key_of(PlayCommand::Toggle)))
            }
            Self::AlreadySolved => (Success, msg!("notice-already-solved")),
            Self::NoWinFromHere => (Error, msg!("notice-no-win")),
            Self::UndecidedFromHere => (Warning, msg!("notice-undecided")),

            Self::Imported { levels, format } => (Success, msg!("notice-imported", levels, format)),
            Self::NothingPasted { cause } => (Error, msg!("notice-nothing-pasted", cause)),
            Self::TabNotRestored { name, cause } => {
                (Warning, msg!("notice-not-restored", name, cause))
            }
            Self::Saved { name } => (Success, msg!("notice-saved", name)),
            Self::Reloaded { name } => (Info, msg!("notice-reloaded", name)),
            Self::CommentsDeleted { count } => (Info, msg!("notice-comments-deleted", count)),
            Self::UndidReload { name } => (Warning, msg!("notice-undid-reload", name)),
            Self::Merged { name } => (Info, msg!("notice-merged", name)),
            Self::FileUnreadable { name, cause } => {
                let cause = cause.clone().unwrap_or(msg!("notice-file-unreadable.other-format"));
                (Error, msg!("notice-file-unreadable", name, cause))
            }
            Self::FileDeleted { name } => (Warning, msg!("notice-file-deleted", name)),
            Self::AutosaveFailed { cause } => (Error, msg!("notice-autosave-failed", cause)),

            Self::Exported { written, removed } if removed.is_empty() => {
                (Success, msg!("notice-exported", name = file_list(written)))
            }
            Self::Exported { written, removed } => {
                let (name, removed) = (file_list(written), file_list(removed));
                (Success, msg!("notice-exported.removed", name, removed))
            }
            Self::OtherMaps { count } => (Warning, msg!("notice-other-maps", count)),
            Self::SheetLeftOut { path } => (Warning, msg!("notice-sheet-left-out", path)),
            Self::CopiedAs(format) => (Success, msg!("notice-copied-as", format)),
            Self::CopiedPuzzle { format, with_answer } => {
                (Success, msg!("notice-copied-puzzle", format, with_answer))
            }
            Self::CopiedPicture => (Success, msg!("notice-copied-the-picture")),
            Self::PictureFailed { cause } => (Error, msg!("notice-picture-failed", cause)),
        }
    }
}

/// The middle of a long list is left out. Its files are numbered.
fn file_list(names: &[String]) -> Message {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    match names[..] {
        [first, _, _, _, .., a, b, c] => Message::join([first, "…", a, b, c], msg!("list-comma")),
        _ => Message::join(names, msg!("list-comma")),
    }
}

impl Worded for Notice {
    fn message(&self) -> Message {
        self.wording().1
    }
}

impl Worded for LevelPart {
    fn message(&self) -> Message {
        match self {
            Self::Queue => msg!("notice-parts-dropped.queue"),
            Self::Solution => msg!("notice-parts-dropped.solution"),
            Self::MoveLimit => msg!("notice-parts-dropped.move-limit"),
        }
    }
}
