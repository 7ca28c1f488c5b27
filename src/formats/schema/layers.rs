//! The `pins`, `ice`, `tiles` and `refill` of a level file.

use super::lists::bounded;
use crate::board::{Board, Layer, Layers, MAX_SIDE, Piece, Pos, Refill, Size};
use crate::formats::decode::narrow;
use crate::formats::error::refusal;
use crate::i18n::msg;
use serde::{Deserialize, Deserializer, Serialize};

/// The cells that have one layer, as rows like the board's: `#` has it, and `.` does not.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(super) struct LayerRows(Vec<String>);

impl LayerRows {
    pub fn of(layers: &Layers, layer: Layer, size: Size) -> Self {
        let marked = Board::from_fn(size, |pos| layers.has(pos, layer).then_some(Piece::Wall));
        Self(if marked.is_empty() { Vec::new() } else { marked.trimmed_rows() })
    }

    /// Adds the cells to the layers of a board of this size.
    pub fn add_to(&self, layers: &mut Layers, layer: Layer, size: Size) -> Result<(), String> {
        let name = layer.name();
        if self.0.len() > size.height() {
            return Err(refusal(msg!("read-layer-too-tall", name, rows = self.0.len(), size)));
        }
        for (y, row) in self.0.iter().rev().enumerate() {
            if row.len() != size.width() {
                return Err(refusal(msg!("read-layer-ragged", name, width = row.len(), size)));
            }
            for pos in row.match_indices('#').map(|(x, _)| Pos { x, y }) {
                if layer.is_lock() && layers.lock(pos).is_some() {
                    return Err(refusal(msg!("read-two-locks", cell = pos)));
                }
                layers.insert(pos, layer);
            }
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for LayerRows {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let cell = |letter| match letter {
            '.' => Ok('.'),
            '#' | 'X' | 'x' => Ok('#'),
            _ => Err(refusal(msg!("read-layer-letter", letter = format!("{letter:?}")))),
        };
        bounded(parser, MAX_SIDE, "rows", |row: String| letters(&row)?.map(cell).collect())
            .map(Self)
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
        let pieces = |list: &String| list.chars().filter_map(Piece::from_letter).collect();
        Ok(Refill::new(self.0.iter().map(pieces).collect()))
    }
}

impl<'de> Deserialize<'de> for RefillLists {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let piece = |letter| match Piece::from_letter(letter) {
            Some(piece) if piece != Piece::Wall => Ok(piece.letter()),
            _ => Err(refusal(msg!("read-refill-letter", letter = format!("{letter:?}")))),
        };
        let list = |list: String| letters(&list)?.map(piece).collect();
        bounded(parser, MAX_SIDE, "columns", list).map(Self)
    }
}

fn letters(text: &str) -> Result<impl Iterator<Item = char>, String> {
    let letters = text.chars().map(narrow).filter(|letter| !letter.is_whitespace());
    match letters.clone().nth(MAX_SIDE) {
        Some(_) => Err(refusal(msg!("read-many-letters", limit = MAX_SIDE))),
        None => Ok(letters),
    }
}
