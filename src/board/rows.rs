//! A board as rows of letters, top row first.

use super::{Board, Piece, Pos, Size, SizeError};
use crate::i18n::{Message, Worded, display_english, msg};

/// Why rows of letters are no board. Rows and columns count from 1, from the top left, as in a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the fields")]
#[non_exhaustive]
pub enum RowsError {
    Letter { row: usize, column: usize, letter: char },
    Ragged { row: usize, width: usize, expected: usize },
    Size(#[from] SizeError),
}

display_english!(RowsError);

impl Worded for RowsError {
    fn message(&self) -> Message {
        match self {
            Self::Letter { row, column, letter } => {
                msg!("read-rows-letter", row, column, letter = format!("{letter:?}"))
            }
            Self::Ragged { row, width, expected } => msg!("read-rows-ragged", row, width, expected),
            Self::Size(error) => error.message(),
        }
    }
}

impl Board {
    /// Reads rows of letters, top row first. Blanks and letter case mean nothing.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, RowsError> {
        let mut cells: Vec<Vec<Option<Piece>>> = Vec::new();
        for (text, row) in rows.into_iter().zip(1..) {
            let pieces = read_row(text.as_ref(), row)?;
            let expected = cells.first().map_or(pieces.len(), Vec::len);
            if pieces.len() != expected {
                return Err(RowsError::Ragged { row, width: pieces.len(), expected });
            }
            cells.push(pieces);
        }
        let size = Size::new(cells.first().map_or(0, Vec::len), cells.len())?;
        Ok(Self::from_fn(size, |pos| cells[size.height() - 1 - pos.y][pos.x]))
    }

    /// Every row as letters, top row first.
    pub fn rows(&self) -> Vec<String> {
        let letter = |x, y| self.get(Pos { x, y }).map_or('.', Piece::letter);
        let row = |y| (0..self.size().width()).map(|x| letter(x, y)).collect();
        (0..self.size().height()).rev().map(row).collect()
    }

    /// The rows without the empty ones at the top. The bottom row is always there.
    pub fn trimmed_rows(&self) -> Vec<String> {
        let height = self.filled().map(|(pos, _)| pos.y + 1).max().unwrap_or(1);
        self.rows().split_off(self.size().height() - height)
    }
}

fn read_row(text: &str, row: usize) -> Result<Vec<Option<Piece>>, RowsError> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    letters
        .zip(1..)
        .map(|(letter, column)| match Piece::from_symbol(letter) {
            None if letter != '.' => Err(RowsError::Letter { row, column, letter }),
            piece => Ok(piece),
        })
        .collect()
}
