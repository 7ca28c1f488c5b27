//! The list of formats. A new one is a module with a [`Codec`], and its entries here.

use super::{
    Legend, ParseError, ReadContext, Unfit, contests, csv, decode, json, links, panel, ron, tatham,
    text, tiled, vexed,
};
use crate::board::Colour;
use crate::level::Pack;
use crate::rules::Game;
use std::fmt;

/// A kind of file or link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rensa's own level file, which keeps everything.
    Ron,
    /// Plain rows of letters.
    Text,
    /// The input of the Puyo contest problem. It is plain rows, and opens as [`Self::Text`].
    Puyo,
    /// The input of the Mayan contest problem.
    Mayan,
    /// A Vexed pack as the Palm game's sources have it.
    VexedIni,
    /// A Vexed pack for the Flipper Zero.
    VexedVxl,
    /// A Vexed pack of the Android port. It is only read.
    VexedText,
    /// Panel Attack's puzzle file.
    Panel,
    /// A link to the Ishikawa Puyo simulator.
    Ips,
    /// A link to Pon! Tsu.
    Pon2,
    /// A link to puyop.com.
    Puyop,
    /// A link to the chain simulator of Puyo Nexus.
    PuyoNexus,
    /// The level file as plain JSON, which keeps everything too.
    Json,
    /// A map of the Tiled editor, with one level. Its tile set's picture is a file of its own.
    Tiled,
    /// The grid of one level, as comma-separated letters. It opens as [`Self::Text`].
    Csv,
    /// A link to Mattulwan's simulator. It is only read.
    Mattulwan,
    /// A file of Pon! Tsu's Grimoire. It is only read.
    Grimoire,
    /// A game ID of Simon Tatham's Same Game.
    Tatham,
}

pub(super) type Reader = for<'a> fn(&'a str, &mut ReadContext) -> Result<Pack, ParseError<'a>>;
pub(super) type Writer = fn(&Pack) -> Result<String, Unfit>;

/// All that is known of one format.
pub(super) struct Codec {
    pub name: &'static str,
    pub label: &'static str,
    /// None for a link.
    pub extension: Option<&'static str>,
    /// Whether the file's name is the pack's title.
    pub is_named_by_file: bool,
    /// The colours that it has. The writer is given no others.
    pub colours: &'static [Colour],
    /// Whether a text is meant to be in this format, however faulty.
    pub recognise: fn(&str) -> bool,
    pub read: Reader,
    pub write: Option<Writer>,
}

impl Format {
    /// Every format that can be written, in the order of a menu.
    pub const WRITABLE: &[Self] = &[
        Self::Ron,
        Self::Text,
        Self::Puyo,
        Self::Mayan,
        Self::VexedIni,
        Self::VexedVxl,
        Self::Panel,
        Self::Json,
        Self::Tiled,
        Self::Csv,
        Self::Ips,
        Self::Pon2,
        Self::Puyop,
        Self::PuyoNexus,
        Self::Tatham,
    ];

    /// The order in which formats are tried. Whatever is left is read as plain rows.
    const DETECTED: &[Self] = &[
        Self::Ron,
        Self::Tiled,
        Self::Json,
        Self::Panel,
        Self::Grimoire,
        Self::VexedIni,
        Self::VexedVxl,
        Self::VexedText,
        Self::Ips,
        Self::Pon2,
        Self::Puyop,
        Self::PuyoNexus,
        Self::Mattulwan,
        Self::Tatham,
        Self::Mayan,
    ];

    pub(super) fn codec(self) -> &'static Codec {
        match self {
            Self::Ron => &ron::CODEC,
            Self::Text => &text::CODEC,
            Self::Puyo => &contests::PUYO,
            Self::Mayan => &contests::MAYAN,
            Self::VexedIni => &vexed::ini::CODEC,
            Self::VexedVxl => &vexed::vxl::CODEC,
            Self::VexedText => &vexed::android::CODEC,
            Self::Panel => &panel::CODEC,
            Self::Ips => &links::ips::CODEC,
            Self::Pon2 => &links::pon2::CODEC,
            Self::Puyop => &links::puyop::CODEC,
            Self::PuyoNexus => &links::nexus::CODEC,
            Self::Mattulwan => &links::mattulwan::CODEC,
            Self::Grimoire => &links::grimoire::CODEC,
            Self::Json => &json::CODEC,
            Self::Tiled => &tiled::CODEC,
            Self::Csv => &csv::CODEC,
            Self::Tatham => &tatham::CODEC,
        }
    }

    /// The word for it on the command line.
    pub fn name(self) -> &'static str {
        self.codec().name
    }

    /// Its name in a menu.
    pub fn label(self) -> &'static str {
        self.codec().label
    }

    /// The usual ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        self.codec().extension.unwrap_or("txt")
    }

    /// Whether it is a link to share rather than a file.
    pub fn is_link(self) -> bool {
        self.codec().extension.is_none()
    }

    /// A file that holds this text. A link gets the line end that it lacks.
    pub(crate) fn file_bytes(self, text: &str) -> Vec<u8> {
        let line_end = if self.is_link() && !text.ends_with('\n') { "\n" } else { "" };
        [text, line_end].concat().into_bytes()
    }

    /// The format of a text, and the part of the text that is in it.
    pub(super) fn detect(text: &str) -> (Self, &str) {
        let mut parts = [text].into_iter().chain(decode::fenced(text));
        let format_of = |part| Self::DETECTED.iter().find(|it| (it.codec().recognise)(part));
        parts.find_map(|part| Some((*format_of(part)?, part))).unwrap_or((Self::Text, text))
    }

    /// The same, given what the user has said. Digits that are not wholly contest input are rows,
    /// if the user has named another game, a legend or lines.
    pub(super) fn detect_with<'a>(text: &'a str, context: &ReadContext) -> (Self, &'a str) {
        let (format, part) = Self::detect(text);
        let means_rows =
            context.game.is_some_and(|it| it != Game::Mayan) || context.legend != Legend::default();
        let is_rows = format == Self::Mayan && means_rows && !contests::is_whole_mayan(part);
        if is_rows { (Self::Text, text) } else { (format, part) }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.label())
    }
}
