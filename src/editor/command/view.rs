//! Commands that change what the window shows.

use super::{Row, row};
use crate::editor::dialogs::Dialog;
use crate::editor::settings::Theme;
use crate::editor::view::InspectorTab;
use crate::i18n::Language;
use crate::i18n::msg;

/// A command of the View menu, or one that opens a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`info` describes each")]
pub enum ViewCommand {
    Zoom {
        closer: bool,
    },
    ZoomToFit,
    OtherBoard,
    BothBoards,
    LinkNumbers,
    MovesOnBoard,
    PlayersNotation,
    LevelList,
    Inspector,
    Timeline,
    SearchBoards,
    WholeRefill,
    Pack,
    PlainPieces,
    ReducedMotion,
    Theme(Theme),
    /// `None` follows the system.
    Language(Option<Language>),
    Tab(InspectorTab),
    Dialog(Dialog),
}

impl ViewCommand {
    pub(super) fn all() -> Vec<Self> {
        let mut all = [false, true].map(|closer| Self::Zoom { closer }).to_vec();
        all.extend([Self::ZoomToFit, Self::OtherBoard, Self::BothBoards]);
        all.extend([Self::LinkNumbers, Self::MovesOnBoard, Self::PlayersNotation]);
        all.extend([Self::LevelList, Self::Inspector, Self::Timeline, Self::SearchBoards]);
        all.extend([Self::WholeRefill, Self::Pack, Self::PlainPieces, Self::ReducedMotion]);
        all.extend(Theme::ALL.map(Self::Theme));
        all.extend(Self::languages());
        all.extend(InspectorTab::ALL.map(Self::Tab));
        all.extend(Dialog::ALL.map(Self::Dialog));
        all
    }

    /// The choices of language, the system's first.
    pub fn languages() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Language::ALL.map(Some)).map(Self::Language)
    }

    pub(super) fn info(self) -> Row {
        match self {
            Self::Zoom { closer: false } => row(msg!("command-zoom-out"), "-", None),
            Self::Zoom { closer: true } => {
                row(msg!("command-zoom-in"), "+ =", msg!("command-zoom-in.tip"))
            }
            Self::ZoomToFit => row(msg!("command-zoom-to-fit"), "Z", None),
            Self::OtherBoard => row(
                msg!("command-show-the-other-board"),
                "T",
                msg!("command-show-the-other-board.tip"),
            ),
            Self::BothBoards => {
                row(msg!("command-both-boards"), "Shift+T", msg!("command-both-boards.tip"))
            }
            Self::MovesOnBoard => row(
                msg!("command-moves-on-the-board"),
                "Shift+M",
                msg!("command-moves-on-the-board.tip"),
            ),
            Self::LinkNumbers => row(msg!("command-link-numbers"), "Shift+L", None),
            Self::PlayersNotation => {
                row(msg!("command-players-notation"), "", msg!("command-players-notation.tip"))
            }
            Self::LevelList => row(msg!("command-level-list"), "F9", None),
            Self::Inspector => row(msg!("command-inspector"), "F10", None),
            Self::Timeline => row(msg!("command-timeline"), "Shift+F9", None),
            Self::SearchBoards => {
                row(msg!("command-search-boards"), "Shift+S", msg!("command-search-boards.tip"))
            }
            Self::WholeRefill => row(msg!("command-whole-refill"), "Shift+R", None),
            Self::Pack => row(msg!("command-pack"), "Ctrl+T Ctrl+P", msg!("command-pack.tip")),
            Self::PlainPieces => {
                row(msg!("command-plain-pieces"), "", msg!("command-plain-pieces.tip"))
            }
            Self::ReducedMotion => {
                row(msg!("command-reduced-motion"), "", msg!("command-reduced-motion.tip"))
            }
            Self::Theme(theme) => row(theme, "", None),
            Self::Language(None) => row(msg!("command-system-language"), "", None),
            Self::Language(Some(language)) => {
                row(language.own_name(), "", msg!("command-language"))
            }
            Self::Tab(tab) => {
                let keys = ["Ctrl+1", "Ctrl+2"][tab as usize];
                row(msg!("command-tab", tab), keys, None)
            }
            Self::Dialog(dialog) => match dialog {
                Dialog::Commands => {
                    row(msg!("command-commands"), "Ctrl+K", msg!("command-commands.tip"))
                }
                Dialog::Shortcuts => row(msg!("command-shortcuts"), "F1", None),
                Dialog::History => row(msg!("command-history"), "Ctrl+H Ctrl+Shift+H", None),
                Dialog::Export => row(msg!("command-export"), "Ctrl+E", msg!("command-export.tip")),
                Dialog::Generate => row(msg!("command-generate-levels"), "Ctrl+G", None),
                Dialog::Similar => row(
                    msg!("command-more-like-this"),
                    "Ctrl+Shift+G",
                    msg!("command-more-like-this.tip"),
                ),
                Dialog::About => row(msg!("command-about-rensa"), "", None),
            },
        }
    }
}
