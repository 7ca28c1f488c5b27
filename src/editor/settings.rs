//! What is remembered between runs. Every field has a default, so older and newer files both open.

use crate::i18n::Language;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const MAX_RECENT: usize = 10;

/// Which colours the window uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    /// As the system does.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

impl Theme {
    /// In the order of the menu.
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}

/// Where the levels of a tab came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PackSource {
    /// A file in any format, or a share link in place of the path.
    File(PathBuf),
    /// The bundled pack of this name.
    Example(String),
}

/// A tab to open again at the next start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedTab {
    /// What it showed.
    pub source: PackSource,
    /// The index of its shown level.
    pub level: usize,
    /// Whether it was in front.
    pub is_active: bool,
}

/// The designer's preferences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// From `--lang`. It stands in for [`Self::language`] until one is chosen, and is not stored.
    #[serde(skip)]
    pub language_of_this_run: Option<Language>,
    /// Show whole frames only, with nothing in between.
    pub reduced_motion: bool,
    /// Draw plain squares, rather than blobs and gems.
    pub plain_pieces: bool,
    /// Settle the board after each stroke.
    pub drop_as_you_paint: bool,
    /// Number the start board's pieces by the link or move that clears them.
    pub link_numbers: bool,
    /// Draw the shown line on the start board, also while it is not being pointed at.
    pub moves_on_board: bool,
    /// Show the frame beside the start board, where there is room.
    pub both_boards: bool,
    /// In Puyo and pair games, count from 1 and write moves as players do.
    pub players_notation: bool,
    /// Show the level list.
    pub level_list: bool,
    /// Show the inspector.
    pub inspector: bool,
    /// Show the cards of the timeline.
    pub timeline: bool,
    /// Files opened or saved, latest first.
    pub recent: Vec<PathBuf>,
    /// The tabs that were open, left to right.
    pub tabs: Vec<SavedTab>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            language_of_this_run: None,
            reduced_motion: false,
            plain_pieces: false,
            drop_as_you_paint: false,
            link_numbers: true,
            moves_on_board: false,
            both_boards: true,
            players_notation: true,
            level_list: true,
            inspector: true,
            timeline: true,
            recent: Vec::new(),
            tabs: Vec::new(),
        }
    }
}

impl Settings {
    /// The language that was asked for, unless it is left to the system.
    pub fn asked_language(&self) -> Option<Language> {
        self.language_of_this_run.or(self.language)
    }

    pub(super) fn add_recent(&mut self, path: PathBuf) {
        // RON cannot store a path that is not Unicode, and one such would cost all the settings.
        if path.to_str().is_some() {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(MAX_RECENT);
        }
    }
}
