//! Reads sets of puzzles, to any depth, into one list of levels.

use super::{COLOURS, GREY, NUMBERED, extras, write};
use crate::board::{Board, Piece, Pos};
use crate::formats::error::{about, quoted, refusal};
use crate::formats::{ParseError, ReadContext, Warning, fit, json};
use crate::i18n::{Message, Worded, msg, narrow};
use crate::level::{Level, MAX_LEVELS, Pack};
use crate::rules::{Game, MoveLimit};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use std::fmt;

const NEWEST_VERSION: u64 = 3;
/// Far more brackets and commas than the largest pack needs. It bounds the parser's memory.
const MAX_MARKS: usize = 50 * MAX_LEVELS;

pub(super) fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    if let Some((offset, _)) = text.match_indices([',', '[', '{']).nth(MAX_MARKS) {
        let cause = msg!("read-panel-values", limit = fit::too_many_levels());
        return Err(ParseError::new(&text[offset..], cause));
    }
    let File(mut sets) = json::parse_lenient(text)?;
    if sets.iter().map(Set::puzzle_count).sum::<usize>() > MAX_LEVELS {
        return Err(ParseError::new(text, fit::too_many_levels()));
    }
    let mut pack = Pack::default();
    if let [only] = &mut sets[..]
        && (only.puzzle_count() > 1 || !only.sets.is_empty() || !only.description.is_empty())
    {
        (pack.title, pack.notes) = (only.name.clone(), std::mem::take(&mut only.description));
    }
    let known_before = context.warnings.len();
    let unread: usize = sets.iter().map(Set::descriptions).sum();
    sets.into_iter().for_each(|set| set.flatten(&mut pack.levels, &mut context.warnings));
    if pack.levels.is_empty() {
        let why = context.warnings.get(known_before);
        let cause = msg!("read-panel-none", why);
        return Err(ParseError::new(text, cause));
    }
    if unread > 0 {
        context.warnings.push(Warning::note(msg!("read-panel-descriptions", count = unread)));
    }
    Ok(pack)
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a set of puzzles")]
struct Set {
    #[serde(rename = "Set Name")]
    name: String,
    #[serde(rename = "Description")]
    description: String,
    #[serde(rename = "Puzzles")]
    puzzles: Vec<Puzzle>,
    #[serde(rename = "Puzzle Sets")]
    sets: Vec<Set>,
}

impl Set {
    fn puzzle_count(&self) -> usize {
        self.puzzles.len() + self.sets.iter().map(Self::puzzle_count).sum::<usize>()
    }

    fn descriptions(&self) -> usize {
        let inner = self.sets.iter().map(Self::descriptions);
        usize::from(!self.description.is_empty()) + inner.sum::<usize>()
    }

    fn flatten(self, levels: &mut Vec<Level>, warnings: &mut Vec<Warning>) {
        // Every level repeats the name, so a huge one would multiply.
        const MAX_NAME_BYTES: usize = 200;
        let is_alone = self.puzzles.len() == 1 || self.name.is_empty();
        let short_name = &self.name[..self.name.floor_char_boundary(MAX_NAME_BYTES)];
        for (Puzzle(puzzle), number) in self.puzzles.into_iter().zip(1..) {
            let place = || msg!("read-panel-puzzle", set = quoted(&self.name), number);
            match puzzle {
                Ok(mut level) => {
                    if level.board != level.board.settled() {
                        let floats = Warning::doubt(msg!("read-panel-floats", name = place()));
                        warnings.push(floats.in_level(levels.len()));
                    }
                    level.title = if is_alone {
                        self.name.clone()
                    } else {
                        format!("{short_name}{NUMBERED}{number}")
                    };
                    levels.push(*level);
                }
                Err(cause) => {
                    warnings.push(Warning::left_out(about(place(), msg!("read-left-out", cause))))
                }
            }
        }
        self.sets.into_iter().for_each(|set| set.flatten(levels, warnings));
    }
}

/// A level, or why the puzzle is left out. One that is faulty does not stop the others.
#[derive(Deserialize)]
#[serde(from = "Value")]
struct Puzzle(Result<Box<Level>, Message>);

impl From<Value> for Puzzle {
    fn from(value: Value) -> Self {
        let fields = if value.is_array() {
            serde_json::from_value(value).map(PuzzleFields::of_version_1)
        } else {
            serde_json::from_value(value)
        };
        Self(
            fields
                .map_err(|error| json::cause(&error))
                .and_then(PuzzleFields::into_level)
                .map(Box::new),
        )
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a puzzle")]
struct PuzzleFields {
    #[serde(rename = "Puzzle Type")]
    kind: String,
    #[serde(rename = "Moves", default)]
    moves: usize,
    #[serde(rename = "Stack")]
    stack: Stack,
    #[serde(rename = "Help Description", default)]
    help: String,
    #[serde(flatten)]
    others: Map<String, Value>,
}

impl PuzzleFields {
    fn of_version_1((stack, moves): (Stack, usize)) -> Self {
        Self { kind: "moves".to_owned(), moves, stack, help: String::new(), others: Map::new() }
    }

    fn into_level(self) -> Result<Level, Message> {
        let Self { kind, moves, stack: Stack(board), help, others } = self;
        if !kind.trim().chars().map(|it| narrow(it).to_ascii_lowercase()).eq("moves".chars()) {
            return Err(msg!("read-panel-kind", kind = quoted(&kind)));
        }
        let board = board.ok_or(msg!("read-panel-garbage"))?;
        if moves == 0 {
            return Err(msg!("read-panel-moves"));
        }
        let mut level = Level {
            moves: MoveLimit::AtMost(moves),
            notes: help,
            ..Level::new(Game::Panel, board)
        };
        let essentials = write::essentials(&level).map_err(|unfit| unfit.message())?;
        level.properties = extras::to_properties(others, &essentials);
        level.check_limits().map_err(|error| error.message())?;
        Ok(level)
    }
}

/// A board, unless it has garbage blocks.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Stack(Option<Board>);

impl TryFrom<String> for Stack {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.contains(['[', '=', ']', '{', '}']) {
            return Ok(Self(None));
        }
        let size = fit::usual_size(Game::Panel);
        let mut board = Board::new(size);
        let from_last = text.chars().rev().filter(|it| !it.is_whitespace()).map(narrow);
        for (index, digit) in from_last.enumerate().filter(|&(_, digit)| digit != '0') {
            let colour = digit.to_digit(10).and_then(|it| COLOURS.get(it as usize - 1));
            let piece = colour.map(|&it| it.into()).or((digit == GREY).then_some(Piece::Iron));
            let piece = piece
                .ok_or_else(|| refusal(msg!("read-panel-digit", digit = format!("{digit:?}"))))?;
            let pos = Pos::new(size.width() - 1 - index % size.width(), index / size.width());
            if !size.contains(pos) {
                return Err(refusal(msg!("read-panel-tall", size)));
            }
            board.set(pos, Some(piece));
        }
        Ok(Self(Some(board)))
    }
}

/// The sets of a file of any version, in order.
struct File(Vec<Set>);

impl<'de> Deserialize<'de> for File {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_map(File(Vec::new()))
    }
}

impl<'de> Visitor<'de> for File {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("sets of Panel Attack puzzles")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        let mut has_version = false;
        while let Some(key) = entries.next_key::<String>()? {
            match key.as_str() {
                "Version" => {
                    let version: u64 = entries.next_value()?;
                    if version > NEWEST_VERSION {
                        let cause =
                            refusal(msg!("read-panel-version", version, newest = NEWEST_VERSION));
                        return Err(Error::custom(cause));
                    }
                    has_version = version > 1;
                }
                "Puzzle Sets" => self.0.extend(entries.next_value::<Vec<Set>>()?),
                _ if has_version => drop(entries.next_value::<Value>()?),
                _ => {
                    let puzzles = entries.next_value()?;
                    self.0.push(Set { name: key, puzzles, ..Set::default() });
                }
            }
        }
        Ok(self)
    }
}
