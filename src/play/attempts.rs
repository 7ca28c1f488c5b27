//! The attempts file: what one tester tried on one pack.

use crate::board::{Layer, MAX_SIDE, Piece, Playfield, Pos};
use crate::formats::{self, ReadError};
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::level::{Level, MAX_LEVELS, MAX_MOVES, MAX_STEPS};
use crate::rules::Move;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::io;
use std::path::Path;

/// The ending of an attempts file's name, without the first dot.
pub const EXTENSION: &str = "attempts.json";
const VERSION: u64 = 1;
/// Thirty years, which keeps every sum of times finite.
const MAX_SECONDS: f64 = 1e9;

/// One tester's go at a pack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempts {
    /// The pack's title.
    pub pack: String,
    /// The levels that were tried, in the pack's order.
    #[serde(deserialize_with = "levels")]
    pub levels: Vec<LevelAttempts>,
}

/// All attempts at one level, with enough of the level to find it again after the pack has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelAttempts {
    /// Its place in the pack, from 1.
    pub level: usize,
    /// Its id, or nothing.
    pub id: String,
    /// Its title, or nothing.
    pub title: String,
    /// The start board's rows, as in a level file.
    #[serde(deserialize_with = "rows")]
    pub board: Vec<String>,
    /// The queue, as in a level file.
    #[serde(deserialize_with = "steps")]
    pub queue: Vec<String>,
    /// The rows of each layer, and the columns of the refill, by their names in a level file.
    /// Earlier files do not say.
    #[serde(default)]
    pub layers: Option<BTreeMap<String, Vec<String>>>,
    /// In the order in which they were made.
    pub attempts: Vec<Attempt>,
}

/// A line as it stood when the tester won, turned back or stopped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The whole line, from the start board.
    pub moves: Vec<Move>,
    /// The time since the attempt before it, or since the level was shown.
    pub seconds: f64,
    /// What ended it.
    pub end: Ending,
}

/// What ended an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The line won.
    Won,
    /// The tester took back one move or more.
    Undone,
    /// The tester started the level again.
    Restarted,
    /// The tester went to another level, or stopped.
    Left,
}

/// Why an attempts file cannot be read.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum AttemptsError {
    Read(#[from] ReadError),
    OtherFile,
    Newer(u64),
    Damaged(#[from] serde_json::Error),
    OutOfRange(usize),
}

display_worded!(AttemptsError);

impl Worded for AttemptsError {
    fn message(&self) -> Message {
        match self {
            Self::Read(error) => error.message(),
            Self::OtherFile => msg!("bad-attempts-other-file"),
            Self::Newer(version) => msg!("bad-attempts-newer", version, newest = VERSION),
            Self::Damaged(error) => formats::parser_message(&error.to_string()),
            Self::OutOfRange(level) => msg!("bad-attempts-out-of-range", level, limit = MAX_MOVES),
        }
    }
}

/// The field that marks an attempts file, and gives its version.
#[derive(Serialize, Deserialize)]
struct Marker {
    rensa_attempts: Option<u64>,
}

#[derive(Serialize)]
struct File<'a> {
    #[serde(flatten)]
    marker: Marker,
    #[serde(flatten)]
    attempts: &'a Attempts,
}

fn levels<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<LevelAttempts>, D::Error> {
    formats::bounded(parser, MAX_LEVELS, "levels", Ok)
}

fn rows<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<String>, D::Error> {
    formats::bounded(parser, MAX_SIDE, "rows", Ok)
}

fn steps<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<String>, D::Error> {
    formats::bounded(parser, 2 * MAX_STEPS, "pairs and garbage drops", Ok)
}

impl Attempts {
    /// Reads a file that [`Self::save`] wrote.
    pub fn open(path: &Path) -> Result<Self, AttemptsError> {
        let bytes = formats::read_bytes(path)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        if !text.trim_start().starts_with('{') {
            return Err(AttemptsError::OtherFile);
        }
        let attempts: Self = match serde_json::from_str::<Marker>(&text)?.rensa_attempts {
            None | Some(0) => return Err(AttemptsError::OtherFile),
            Some(1..=VERSION) => serde_json::from_str(&text)?,
            Some(newer) => return Err(AttemptsError::Newer(newer)),
        };
        let is_odd = |attempt: &Attempt| {
            !(0.0..MAX_SECONDS).contains(&attempt.seconds) || attempt.moves.len() > MAX_MOVES
        };
        match attempts.levels.iter().find(|level| level.attempts.iter().any(is_odd)) {
            Some(level) => Err(AttemptsError::OutOfRange(level.level)),
            None => Ok(attempts),
        }
    }

    /// Writes the file in one step.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let file = File { marker: Marker { rensa_attempts: Some(VERSION) }, attempts: self };
        formats::write_atomically(path, (serde_json::to_string(&file)? + "\n").as_bytes())
    }
}

impl LevelAttempts {
    /// No attempts yet at the level with this index.
    pub(super) fn new(index: usize, level: &Level) -> Self {
        Self {
            level: index + 1,
            id: level.id.clone(),
            title: level.title.clone(),
            board: level.board.trimmed_rows(),
            queue: level.queue.iter().map(ToString::to_string).collect(),
            layers: Some(layer_rows(&level.playfield())),
            attempts: Vec::new(),
        }
    }

    /// Whether the two have other layers or another refill, as far as both say.
    pub(super) fn layers_differ(&self, other: &Self) -> bool {
        self.layers.as_ref().zip(other.layers.as_ref()).is_some_and(|(own, other)| own != other)
    }
}

fn layer_rows(field: &Playfield) -> BTreeMap<String, Vec<String>> {
    let (board, layers, mut rows) = (field.board(), field.layers(), BTreeMap::new());
    let mut add = |name: &str, letter: &dyn Fn(Pos) -> char| {
        let row = |y| (0..field.size().width()).map(|x| letter(Pos { x, y })).collect::<String>();
        let from_top = (0..field.size().height()).rev().map(row);
        let used: Vec<_> = from_top.skip_while(|row| row.chars().all(|it| it == '.')).collect();
        if !used.is_empty() {
            rows.insert(name.to_owned(), used);
        }
    };
    for &layer in Layer::ALL {
        add(layer.name(), &|pos| Layer::letter(layers.hits(pos, layer)));
    }
    for (name, is_coloured) in [("specials", true), ("hits", false)] {
        let piece = |pos| board.get(pos).filter(|it| it.colour().is_some() == is_coloured);
        add(name, &|pos| piece(pos).and_then(Piece::detail).unwrap_or('.'));
    }
    if !field.refill().is_empty() {
        let letters = |column: &Vec<Piece>| column.iter().map(|piece| piece.letter()).collect();
        rows.insert("refill".to_owned(), field.refill().columns().iter().map(letters).collect());
    }
    rows
}
