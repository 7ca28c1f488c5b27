//! The fields of a level file. Each is checked while the parser stands on it, so that an error
//! has its place, and a list is refused as soon as it passes its limit.

use super::{VERSION, names};
use crate::board::{Board, MAX_SIDE, Size};
use crate::formats::error::reworded;
use crate::formats::text::{Rows, unstated_size};
use crate::formats::{Fault, Reading, decode};
use crate::level::{Level, MAX_MOVES, MAX_STEPS, Pack};
use crate::rules::{
    Game, Goal, Matching, Move, MoveKind, MoveLimit, Opening, Rules, Scoring, Step,
};
use ron::error::{Position, SpannedError};
use ron::extensions::Extensions;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

pub(super) fn read<'a>(text: &'a str, reading: &mut Reading) -> Result<Pack, Fault<'a>> {
    let tidied = names::tidy(text)?;
    reading.has_comments = tidied.has_comments;
    let parser = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let pack = if tidied.is_pack {
        parser.from_str::<PackFields>(&tidied.text).map(Pack::from)
    } else {
        parser.from_str(&tidied.text).map(|CheckedLevel(level)| level.into())
    };
    pack.map_err(|error| fault(text, &error))
}

fn fault<'a>(text: &'a str, error: &SpannedError) -> Fault<'a> {
    let Position { line, col } = error.span.start;
    let row = text.split('\n').nth(line.saturating_sub(1)).unwrap_or(&text[text.len()..]);
    let offset = row.char_indices().nth(col.saturating_sub(1)).map_or(row.len(), |it| it.0);
    let cause = match &error.code {
        ron::Error::SuggestRawIdentifier(_) | ron::Error::ExpectedIdentifier => {
            "expected a name here, as in `rules: Mayan` or `moves: Exactly(3)`".to_owned()
        }
        ron::Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        ron::Error::DuplicateStructField { field, .. } => {
            format!("the field `{field}` is repeated")
        }
        ron::Error::TrailingCharacters => {
            "more follows the end; a file holds one Level(…) or one Pack(…)".to_owned()
        }
        code => code.to_string(),
    };
    Fault::new(&row[offset..], reworded(&cause))
}

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFields {
    #[serde(default, rename = "version")]
    _version: Version,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    levels: Vec<CheckedLevel>,
}

impl From<PackFields> for Pack {
    fn from(PackFields { _version, title, author, notes, levels }: PackFields) -> Self {
        Self { title, author, notes, levels: levels.into_iter().map(|it| it.0).collect() }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFields {
    #[serde(default, rename = "version")]
    _version: Version,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    rules: GameName,
    size: Option<(usize, usize)>,
    goal: Option<Goal>,
    #[serde(default)]
    moves: MoveLimit,
    idle_swaps: Option<bool>,
    #[serde(deserialize_with = "rows")]
    board: Option<Board>,
    #[serde(default, deserialize_with = "queue")]
    queue: Vec<Step>,
    #[serde(default, deserialize_with = "solution")]
    solution: Vec<Move>,
}

#[derive(Deserialize)]
#[serde(try_from = "LevelFields")]
struct CheckedLevel(Level);

impl TryFrom<LevelFields> for CheckedLevel {
    type Error = Box<dyn std::error::Error>;

    fn try_from(fields: LevelFields) -> Result<Self, Self::Error> {
        let LevelFields { title, author, notes, goal, moves, queue, solution, .. } = fields;
        let game = Game::from(fields.rules);
        let size = fields.size.map(|(width, height)| Size::new(width, height)).transpose()?;
        let board = match (fields.board, size) {
            (Some(rows), None) => rows.resized(unstated_size(game, rows.size())),
            (Some(rows), Some(size)) => {
                if rows.size().width() != size.width() || rows.size().height() > size.height() {
                    return Err(
                        format!("the size is {size}, but the rows are {}", rows.size()).into()
                    );
                }
                rows.resized(size)
            }
            (None, size) => Board::new(size.or(game.usual_size()).ok_or("the board has no rows")?),
        };
        let idle_swaps = fields.idle_swaps.unwrap_or(true);
        let level =
            Level { title, author, notes, game, goal, moves, idle_swaps, board, queue, solution };
        level.check_limits()?;
        Ok(Self(level))
    }
}

#[derive(Default, Deserialize)]
#[serde(try_from = "u64")]
struct Version;

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        match version {
            0 => Err("there is no version 0".to_owned()),
            1..=VERSION => Ok(Self),
            _ => Err(format!(
                "version {version} needs a newer Rensa; this one reads version {VERSION}"
            )),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename = "rules", deny_unknown_fields)]
enum GameName {
    Puyo,
    Mayan,
    Tsu,
    Vexed,
    Panel,
    Custom {
        matching: Matching,
        moves: MoveKind,
        opening: Option<Opening>,
        #[serde(default)]
        hidden_rows: usize,
        scoring: Option<Scoring>,
    },
}

impl From<GameName> for Game {
    fn from(name: GameName) -> Self {
        match name {
            GameName::Puyo => Self::Puyo,
            GameName::Mayan => Self::Mayan,
            GameName::Tsu => Self::Tsu,
            GameName::Vexed => Self::Vexed,
            GameName::Panel => Self::Panel,
            GameName::Custom { matching, moves, opening, hidden_rows, scoring } => {
                let opening = opening.unwrap_or(Opening::Fall);
                let scoring = scoring.unwrap_or(Scoring::None);
                Self::Custom(Rules { matching, moves, opening, hidden_rows, scoring })
            }
        }
    }
}

fn solution<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Move>, D::Error> {
    bounded(parser, MAX_MOVES, "moves", Ok)
}

fn queue<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Step>, D::Error> {
    bounded(parser, 2 * MAX_STEPS, "pairs and garbage drops", |step: String| {
        if step.split_whitespace().nth(MAX_SIDE + 1).is_some() {
            return Err(format!("this garbage drop is past the limit of {MAX_SIDE} columns"));
        }
        let step: String = step.chars().map(decode::narrow).collect();
        step.parse::<Step>().map_err(|error| error.to_string())
    })
}

fn rows<'de, D: Deserializer<'de>>(parser: D) -> Result<Option<Board>, D::Error> {
    let mut rows = Rows::default();
    bounded(parser, usize::MAX, "rows", |row: String| rows.push(&row).map_err(|it| it.cause))?;
    Ok(rows.board())
}

/// A list of at most `most` items, each converted as soon as it is read.
fn bounded<'de, D: Deserializer<'de>, Item: Deserialize<'de>, T>(
    parser: D,
    most: usize,
    noun: &'static str,
    mut convert: impl FnMut(Item) -> Result<T, String>,
) -> Result<Vec<T>, D::Error> {
    struct List<'a, Item, T> {
        most: usize,
        noun: &'static str,
        convert: &'a mut dyn FnMut(Item) -> Result<T, String>,
    }

    impl<'de, Item: Deserialize<'de>, T> Visitor<'de> for List<'_, Item, T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a list of {}", self.noun)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let Self { most, noun, convert } = self;
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == most {
                    return Err(Error::custom(format!("past the limit of {most} {noun}")));
                }
                list.push(convert(item).map_err(Error::custom)?);
            }
            Ok(list)
        }
    }

    parser.deserialize_seq(List { most, noun, convert: &mut convert })
}
