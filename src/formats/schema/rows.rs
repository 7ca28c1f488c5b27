//! The `board` of a level file: rows of Rensa's own letters, top row first.

use super::lists::bounded;
use crate::board::{Board, MAX_SIDE, Piece, Size};
use crate::formats::error::refusal;
use crate::i18n::{msg, narrow};
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Default, Serialize)]
#[serde(transparent)]
pub(super) struct Rows {
    /// Only letters, and all of one width.
    rows: Vec<String>,
    /// For each row that was read, how it was spaced.
    #[serde(skip)]
    spacing: Vec<Spacing>,
}

/// What a row has beside its letters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    None,
    /// The same between every two cells: `R . G`.
    Even,
    /// `RR RR`, or `R,,G`.
    Uneven,
}

impl Rows {
    pub fn of(board: &Board) -> Self {
        Self { rows: board.trimmed_rows(), spacing: Vec::new() }
    }

    pub fn size(&self) -> Option<Size> {
        Size::new(self.rows.first()?.len(), self.rows.len()).ok()
    }

    /// The board, if there is a row.
    pub fn board(&self) -> Option<Board> {
        Board::from_rows(&self.rows).ok()
    }

    /// The first row, counted from 1, with a blank that could be a cell. Even blanks could too,
    /// unless empty cells are written as dots.
    pub fn doubtful_row(&self) -> Option<usize> {
        let has_dots = self.rows.iter().any(|row| row.contains('.'));
        let is_doubtful = |&spacing: &Spacing| match spacing {
            Spacing::None => false,
            Spacing::Even => !has_dots,
            Spacing::Uneven => true,
        };
        self.spacing.iter().position(is_doubtful).map(|index| index + 1)
    }

    fn push(&mut self, row: &str) -> Result<(), String> {
        let mut letters = String::new();
        for letter in row.chars().map(narrow).filter(|&it| !is_filler(it)) {
            if letter != '.' && Piece::from_symbol(letter).is_none() {
                return Err(refusal(msg!("read-no-piece", letter = format!("{letter:?}"))));
            } else if letters.len() == MAX_SIDE {
                return Err(refusal(msg!("read-too-wide", limit = MAX_SIDE)));
            }
            letters.push(letter);
        }
        let (width, expected) = (letters.len(), self.rows.first().unwrap_or(&letters).len());
        if width == 0 {
            return Err(refusal(msg!("read-empty-row")));
        } else if width != expected {
            return Err(refusal(msg!("read-ragged", width, expected)));
        }
        self.spacing.push(if row.len() == width { Spacing::None } else { spacing(row) });
        self.rows.push(letters);
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let mut rows = Self::default();
        bounded(parser, MAX_SIDE, "rows", |row: String| rows.push(&row))?;
        Ok(rows)
    }
}

/// What tables and source code put around the letters of a row.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | ',' | ';' | '|' | '`')
}

fn spacing(row: &str) -> Spacing {
    let gaps: Vec<_> = row.split(|letter| !is_filler(narrow(letter))).collect();
    let [first, inner @ .., last] = &gaps[..] else { return Spacing::None };
    let has_blank_end = [first, last].iter().any(|gap| gap.contains(char::is_whitespace));
    if inner.iter().any(|gap| *gap != inner[0]) {
        Spacing::Uneven
    } else if has_blank_end || inner.iter().any(|gap| gap.starts_with(char::is_whitespace)) {
        Spacing::Even
    } else {
        Spacing::None
    }
}
