//! The layers and the `refill` of a level file.

use super::lists::bounded;
use crate::board::{Layer, Layers, MAX_SIDE, Piece, Pos, Refill, Size};
use crate::formats::error::refusal;
use crate::i18n::{msg, narrow};
use serde::{Deserialize, Deserializer, Serialize};

/// Rows like the board's, in which `.` marks a cell that has nothing.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(super) struct CellRows(pub Vec<String>);

impl CellRows {
    /// Without the empty rows at the top.
    pub fn new(size: Size, letter: impl Fn(Pos) -> Option<char>) -> Self {
        let row = |y| (0..size.width()).map(|x| letter(Pos { x, y }).unwrap_or('.')).collect();
        let rows = (0..size.height()).rev().map(row);
        Self(rows.skip_while(|row: &String| row.chars().all(|it| it == '.')).collect())
    }

    /// The cells that have something, on a board of this size. `name` is the field's.
    pub fn cells(&self, name: &str, size: Size) -> Result<Vec<(Pos, char)>, String> {
        if self.0.len() > size.height() {
            return Err(refusal(msg!("read-layer-too-tall", name, rows = self.0.len(), size)));
        }
        if let Some(row) = self.0.iter().find(|row| row.len() != size.width()) {
            return Err(refusal(msg!("read-layer-ragged", name, width = row.len(), size)));
        }
        let rows = self.0.iter().rev().enumerate();
        let cells =
            rows.flat_map(|(y, row)| row.char_indices().map(move |(x, it)| (Pos { x, y }, it)));
        Ok(cells.filter(|&(_, letter)| letter != '.').collect())
    }
}

/// The cells that have one layer: `#`, or a digit for the hits that it takes.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(super) struct LayerRows(CellRows);

impl LayerRows {
    pub fn of(layers: &Layers, layer: Layer, size: Size) -> Self {
        if !layers.contains(layer) {
            return Self::default();
        }
        Self(CellRows::new(size, |pos| Some(Layer::letter(layers.hits(pos, layer)))))
    }

    /// Adds the cells to the layers of a board of this size.
    pub fn add_to(&self, layers: &mut Layers, layer: Layer, size: Size) -> Result<(), String> {
        for (cell, letter) in self.0.cells(layer.name(), size)? {
            let hits = letter.to_digit(10).unwrap_or(1) as u8;
            if layer.is_lock() && layers.lock(cell).is_some() {
                return Err(refusal(msg!("read-two-locks", cell)));
            } else if hits > layer.most_hits() {
                return Err(refusal(msg!("read-layer-hits", name = layer.name(), cell)));
            }
            layers.set(cell, layer, hits);
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for LayerRows {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let cell = |letter| match letter {
            '.' | '1'..='9' => Ok(letter),
            '#' | 'X' | 'x' => Ok('#'),
            _ => Err(refusal(msg!("read-layer-letter", letter = format!("{letter:?}")))),
        };
        bounded(parser, MAX_SIDE, "rows", |row: String| letters(&row)?.map(cell).collect())
            .map(|rows| Self(CellRows(rows)))
    }
}

/// For each column, its pieces as letters in the order in which they enter.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(super) struct RefillLists(Vec<String>);

impl RefillLists {
    pub fn of(refill: &Refill, width: usize) -> Self {
        let list = |x| refill.column(x).iter().map(|piece| piece.letter()).collect();
        if refill.is_empty() { Self::default() } else { Self((0..width).map(list).collect()) }
    }

    /// Every column needs its list, or rows typed as on the board would pass for columns.
    pub fn refill(&self, width: usize) -> Result<Refill, String> {
        if !self.0.is_empty() && self.0.len() != width {
            return Err(refusal(msg!("read-refill-lists", width, lists = self.0.len())));
        }
        let pieces = |list: &String| list.chars().filter_map(Piece::from_symbol).collect();
        Ok(Refill::new(self.0.iter().map(pieces).collect()))
    }
}

impl<'de> Deserialize<'de> for RefillLists {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let piece = |letter| match Piece::from_symbol(letter) {
            Some(piece) if piece.can_enter() => Ok(piece.letter()),
            _ => Err(refusal(msg!("read-refill-letter", letter = format!("{letter:?}")))),
        };
        let list = |list: String| letters(&list)?.map(piece).collect();
        bounded(parser, MAX_SIDE, "columns", list).map(Self)
    }
}

pub(super) fn letters(text: &str) -> Result<impl Iterator<Item = char>, String> {
    let letters = text.chars().map(narrow).filter(|letter| !letter.is_whitespace());
    match letters.clone().nth(MAX_SIDE) {
        Some(_) => Err(refusal(msg!("read-many-letters", limit = MAX_SIDE))),
        None => Ok(letters),
    }
}
