//! Turns files and links into packs, and back.
//!
//! A game can load a pack and replay its solutions like this:
//!
//! ```
//! use rensa::{formats, trace::Trace};
//!
//! let file = r#"Level(rules: Mayan, board: ["RR.R."], solution: [Left(3, 0)])"#;
//! let pack = formats::read(file.as_bytes())?.pack; // or formats::read_file(path)
//! for level in &pack.levels {
//!     let trace = Trace::record(level, &level.solution)?;
//!     for frame in trace.frames() {
//!         println!("{}: {:?}", frame.event.name(), frame.board().trimmed_rows());
//!     }
//!     assert!(trace.is_solved());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contests;
mod csv;
mod decode;
mod error;
mod files;
mod fit;
mod folder;
mod foreign;
mod format;
mod json;
mod links;
mod losses;
mod panel;
mod playable;
mod recolour;
mod replace;
mod ron;
mod schema;
mod tatham;
mod text;
pub(crate) mod tiled;
mod vexed;
mod warning;
mod wording;

pub(crate) use error::parser_message;
pub use error::{ReadError, Unfit};
pub use files::read_file;
pub(crate) use files::{is_level_file, read_argument, read_bytes, read_stream};
pub(crate) use folder::maps_in;
pub use format::Format;
pub(crate) use panel::remove_recording;
pub(crate) use replace::write_atomically;
#[doc(hidden)]
pub use ron::Source;
pub use ron::to_ron;
#[cfg(feature = "gui")]
pub(crate) use ron::{LevelSource, PackSource};
pub(crate) use schema::bounded;
pub(crate) use text::{Legend, spelt_symbol};
#[cfg(feature = "gui")]
pub(crate) use text::{LegendEntry, TypedBoards, symbol_name};
pub use text::{Meaning, Setting};
pub use warning::{Warning, WarningKind};

use crate::i18n::{Message, msg};
use crate::level::Pack;
use crate::rules::Game;
use crate::trace::Position;
use error::ParseError;
use std::path::{Path, PathBuf};

/// The largest file, in bytes.
pub const MAX_BYTES: usize = 32 << 20;

/// What a file or a link held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opened {
    /// Its levels.
    pub pack: Pack,
    /// The format that it was in.
    pub format: Format,
    /// What was left out or assumed, level by level.
    pub warnings: Vec<Warning>,
    /// Whether it is a level file with comments, which are no part of the pack.
    pub has_comments: bool,
    /// Whether the bytes were not valid Unicode, so that letters were guessed or replaced. The
    /// titles may then be garbled, and the pack should not be saved over its source.
    pub is_text_uncertain: bool,
    /// Whether the text names no game, so that one was picked by the shape of its boards.
    pub is_game_guessed: bool,
}

/// A pack in some format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file's contents, or the link.
    pub text: String,
    /// What the text does not hold: "the notes", "the solution of level 3".
    pub losses: Vec<Message>,
    /// What was changed so that the format's game can play a level, and what it may play otherwise.
    pub warnings: Vec<Message>,
    /// Whether a loss changes the puzzle or its solution, rather than what is said about them.
    pub(crate) changes_puzzle: bool,
}

/// What a reader is told, and what it has to say beside the pack.
#[derive(Default)]
struct ReadContext {
    /// The game that the user asked for.
    game: Option<Game>,
    legend: Legend,
    /// Where the text's file is, for the files that it refers to.
    folder: Option<PathBuf>,
    warnings: Vec<Warning>,
    has_comments: bool,
    is_text_uncertain: bool,
    is_game_guessed: bool,
}

/// What the user has said about a text, which is then not left to detection.
#[derive(Clone, Copy, Default)]
pub(crate) struct ReadOptions<'a> {
    pub format: Option<Format>,
    pub game: Option<Game>,
    /// For typed boards.
    pub legend: Option<&'a Legend>,
}

/// Reads a file or a link in any format, which is told by content.
pub fn read(bytes: &[u8]) -> Result<Opened, ReadError> {
    read_as(bytes, ReadOptions::default())
}

pub(crate) fn read_as(bytes: &[u8], options: ReadOptions<'_>) -> Result<Opened, ReadError> {
    read_in(None, bytes, options)
}

fn read_in(
    folder: Option<&Path>,
    bytes: &[u8],
    ReadOptions { format, game, legend }: ReadOptions<'_>,
) -> Result<Opened, ReadError> {
    let legend = legend.cloned().unwrap_or_default();
    let mut context =
        ReadContext { game, legend, folder: folder.map(Path::to_owned), ..ReadContext::default() };
    let whole = decode::decode(bytes, &mut context)?;
    if whole.contains('\0') {
        let is_picture = image::guess_format(bytes).is_ok();
        return Err(ReadError::new(if is_picture {
            msg!("read-picture")
        } else {
            msg!("read-not-text")
        }));
    } else if whole.trim().is_empty() {
        return Err(ReadError::new(msg!("read-empty")));
    }
    let (format, text) =
        format.map_or_else(|| Format::detect_with(&whole, &context), |format| (format, &whole));
    // A wrong guess at the encoding may be the true cause of an error.
    let encoding = context.warnings.first().map(|warning| warning.message.clone());
    let mut pack = (format.codec().read)(text, &mut context).map_err(|mut error| {
        if let Some(marker) = decode::lines(&whole).find(|line| line.starts_with("<<<<<<< ")) {
            error = ParseError::new(marker, msg!("read-merge-conflict"));
        } else if let Some(encoding) = encoding {
            error.cause = msg!("read-in-encoding", encoding, cause = error.cause);
        }
        error.locate(&whole)
    })?;
    let ReadContext {
        mut warnings, has_comments, is_text_uncertain, is_game_guessed, game, ..
    } = context;
    if let Some(game) = game {
        pack.game = pack.game.map(|_| game);
        for level in &mut pack.levels {
            level.game = game;
        }
    }
    // A level file may be work in progress, but elsewhere such a solution is damage.
    if !matches!(format, Format::Ron | Format::Json) {
        warnings.extend(unplayable_solutions(&pack));
    }
    Ok(Opened { pack, format, warnings, has_comments, is_text_uncertain, is_game_guessed })
}

fn unplayable_solutions(pack: &Pack) -> impl Iterator<Item = Warning> {
    let levels = pack.levels.iter().enumerate().filter(|(_, level)| !level.solution.is_empty());
    levels.filter_map(|(index, level)| {
        let error = Position::after(level, &level.solution).err()?;
        let name = error::level_name(index, &level.title);
        Some(Warning::note(msg!("read-bad-solution", name, error)).in_level(index))
    })
}

/// The text of some bytes, if it is in no format but plain rows.
#[cfg(feature = "gui")]
pub(crate) fn typed_text(bytes: &[u8], game: Option<Game>) -> Option<String> {
    let mut context = ReadContext { game, ..ReadContext::default() };
    let text = decode::decode(bytes, &mut context).ok()?;
    let is_rows = Format::detect_with(&text, &context).0 == Format::Text;
    (is_rows && !text.contains('\0') && vexed::lone_board(&text).is_none())
        .then(|| text.into_owned())
}

/// The likeliest boards of such a text, even if some symbols have no meaning yet.
#[cfg(feature = "gui")]
pub(crate) fn read_typed(text: &str, game: Option<Game>, legend: &Legend) -> Option<TypedBoards> {
    Some(text::interpret(text, game, legend).ok()?.0)
}

/// Typed boards whose reading was accepted.
#[cfg(feature = "gui")]
pub(crate) fn open_typed(typed: TypedBoards) -> Opened {
    let mut warnings = Vec::new();
    let pack = text::to_pack(typed.boards, None, &mut warnings);
    Opened {
        pack,
        format: Format::Text,
        warnings,
        has_comments: false,
        is_game_guessed: true,
        is_text_uncertain: false,
    }
}

/// Writes a pack, or says why the format cannot hold it.
///
/// The losses are found by reading the text back, so none goes unreported.
pub fn write(pack: &Pack, format: Format) -> Result<Written, Unfit> {
    write_named(pack, format, "")
}

/// The same for a file of this stem, which some formats take as the pack's title.
pub(crate) fn write_named(pack: &Pack, format: Format, stem: &str) -> Result<Written, Unfit> {
    let codec = format.codec();
    let write = codec.write.ok_or_else(|| Unfit::new(msg!("unfit-only-read")))?;
    fit::within_limits(pack)?;
    if pack.levels.is_empty() && !matches!(format, Format::Ron | Format::Json) {
        return Err(Unfit::new(msg!("unfit-no-levels")));
    }
    let (pack, warnings) = playable::prepare(pack, format)?;
    let recoloured = recolour::recolour(&pack, codec.colours)?;
    let text = write(&recoloured)?;
    if text.len() > MAX_BYTES {
        return Err(Unfit::new(error::too_large()));
    }
    let mut kept = read_back(&text, format).map_err(Unfit::new)?;
    if codec.is_named_by_file {
        stem.clone_into(&mut kept.title);
    }
    if kept.levels.len() != pack.levels.len() {
        return Err(Unfit::new(msg!("unfit-some-levels")));
    }
    let losses::Losses { messages, changes_puzzle } = losses::list(&pack, &recoloured, &kept);
    Ok(Written { text, losses: messages, warnings, changes_puzzle })
}

/// A text for each level, in a format that holds one; and what they lose together.
pub(crate) fn write_each(
    pack: &Pack,
    format: Format,
) -> Result<(Vec<String>, Vec<Message>), Unfit> {
    let about = Pack { levels: Vec::new(), ..pack.clone() };
    let written = fit::each_level(pack, |level| {
        let text =
            write_named(&Pack { levels: vec![level.clone()], ..about.clone() }, format, "")?.text;
        Ok((read_back(&text, format).map_err(Unfit::new)?, text))
    })?;
    let (kept, texts): (Vec<_>, Vec<_>) = written.into_iter().unzip();
    let joined = kept.into_iter().reduce(|mut all, next| {
        all.levels.extend(next.levels);
        all
    });
    let kept = joined.ok_or_else(|| Unfit::new(msg!("unfit-no-levels")))?;
    Ok((texts, losses::list(pack, pack, &kept).messages))
}

fn read_back(text: &str, format: Format) -> Result<Pack, ReadError> {
    let mut context = ReadContext::default();
    let text = decode::decode(text.as_bytes(), &mut context)?;
    (format.codec().read)(&text, &mut context).map_err(|error| ReadError::new(error.cause))
}
