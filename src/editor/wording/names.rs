//! Short names: lines, pages and buttons.

use crate::editor::analysis::SolverLine;
use crate::editor::dialogs::{Answer, FilePick, PickPurpose};
use crate::editor::io::{FileBinding, Payload, file_name};
use crate::editor::playback::{Breakpoint, LineSource};
use crate::editor::settings::Theme;
use crate::editor::tools::MarkKind;
use crate::editor::view::{BoardPane, InspectorTab};
use crate::examples::example_name;
use crate::i18n::{Message, Worded, display_worded, msg};

display_worded!(
    Answer,
    FileBinding,
    SolverLine,
    LineSource,
    Breakpoint,
    MarkKind,
    InspectorTab,
    BoardPane,
    Theme
);

impl Worded for Answer {
    fn message(&self) -> Message {
        match self {
            Self::Ok => msg!("name-ok"),
            Self::Cancel => msg!("name-cancel"),
            Self::Continue => msg!("name-continue"),
            Self::Save => msg!("name-save"),
            Self::SaveAs => msg!("name-save-as-button"),
            Self::Discard => msg!("name-discard"),
            Self::Replace => msg!("name-replace"),
            Self::TakeTheirs => msg!("name-take-theirs"),
            Self::KeepBoth => msg!("name-keep-both"),
            Self::KeepMine => msg!("name-keep-mine"),
            Self::Recover => msg!("name-recover"),
            Self::Later => msg!("name-ask-next-time"),
        }
    }
}

/// The document's name, as its tab shows it.
impl Worded for FileBinding {
    fn message(&self) -> Message {
        match self {
            Self::Untitled => msg!("name-untitled"),
            Self::Example(game) => msg!("name-examples", game = example_name(game)),
            Self::Imported(path) => {
                Message::verbatim(path.file_stem().unwrap_or_default().display())
            }
            Self::File { file, .. } => file_name(&file.path).message(),
        }
    }
}

impl FilePick {
    /// The title of the file dialog.
    pub fn title(&self) -> String {
        let title = match self.purpose {
            PickPurpose::Open => msg!("name-open"),
            PickPurpose::SaveAs(_) => msg!("name-save-as"),
            PickPurpose::OpenFolder => msg!("name-open-folder"),
            PickPurpose::OpenAttempts(_) => msg!("name-open-attempts"),
            PickPurpose::SpriteSheet(_) => msg!("name-choose-a-sprite-sheet"),
            PickPurpose::Export(Payload::Attempts(_)) => msg!("name-save-attempts"),
            PickPurpose::Export(_) => msg!("name-export"),
        };
        title.worded()
    }
}

impl Worded for SolverLine {
    fn message(&self) -> Message {
        match self {
            Self::Trying => msg!("name-being-tried"),
            Self::BestSoFar => msg!("name-best-so-far"),
            Self::HighestScore => msg!("name-highest-score"),
            Self::Win => msg!("name-solvers-line"),
            Self::Bot => msg!("name-bots-game"),
            Self::Closest => msg!("name-closest-attempt"),
        }
    }
}

impl Worded for LineSource {
    fn message(&self) -> Message {
        match self {
            Self::Played => msg!("name-line"),
            Self::Solution => msg!("name-solution"),
            Self::Search => msg!("name-tried-line"),
            Self::Attempt => msg!("name-attempt"),
            Self::SolvedFromHere => msg!("name-solved-line"),
        }
    }
}

impl Worded for Breakpoint {
    fn message(&self) -> Message {
        match self {
            Self::Followed => msg!("name-break-on-followed"),
            Self::Colour(colour) => msg!("name-break-on-colour", colour),
            Self::Link(number) => msg!("name-break-on-link", number),
        }
    }
}

impl Worded for MarkKind {
    fn message(&self) -> Message {
        match self {
            Self::Arrow => msg!("name-arrow"),
            Self::Ring => msg!("name-ring"),
            Self::Label => msg!("name-label"),
            Self::Ghost => msg!("name-ghost"),
        }
    }
}

impl Worded for InspectorTab {
    fn message(&self) -> Message {
        match self {
            Self::Level => msg!("name-level"),
            Self::Findings => msg!("name-findings"),
        }
    }
}

impl Worded for BoardPane {
    fn message(&self) -> Message {
        match self {
            Self::Start => msg!("name-start"),
            Self::Frame => msg!("name-frame"),
        }
    }
}

impl Worded for Theme {
    fn message(&self) -> Message {
        match self {
            Self::System => msg!("name-system-theme"),
            Self::Light => msg!("name-light-theme"),
            Self::Dark => msg!("name-dark-theme"),
        }
    }
}
