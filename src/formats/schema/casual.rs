//! The `spawn`, `dispensers`, `specials` and `hits` of a level file.

use super::layers::{CellRows, letters};
use super::lists::bounded;
use crate::board::{Board, Colour, MAX_SIDE, Piece};
use crate::formats::error::refusal;
use crate::i18n::{Worded, msg};
use crate::level::{LimitError, MAX_DISPENSERS};
use crate::rules::{Dispense, Dispenser};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The colours of random pieces, as one string of letters.
pub(super) mod spawn {
    use super::{Colour, Deserialize, Deserializer, Serializer, letters, msg, refusal};
    use serde::de::Error;

    pub fn serialize<S: Serializer>(colours: &[Colour], out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&colours.iter().map(|colour| colour.letter()).collect::<String>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Colour>, D::Error> {
        let colour = |letter| {
            let wrong = || refusal(msg!("read-spawn-letter", letter = format!("{letter:?}")));
            Colour::from_letter(letter).ok_or_else(wrong)
        };
        let text = String::deserialize(parser)?;
        letters(&text).and_then(|it| it.map(colour).collect()).map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Dispenser", deny_unknown_fields)]
struct DispenserFields {
    piece: String,
    when: Dispense,
}

pub(super) fn write_dispensers<S: Serializer>(
    all: &[Dispenser],
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_seq(
        all.iter().map(|it| DispenserFields { piece: it.piece.letter().into(), when: it.when }),
    )
}

pub(super) fn read_dispensers<'de, D: Deserializer<'de>>(
    parser: D,
) -> Result<Vec<Dispenser>, D::Error> {
    bounded(parser, MAX_DISPENSERS, "dispensers", |DispenserFields { piece, when }| {
        let piece = piece.trim().parse().ok().and_then(Piece::from_symbol);
        let dispenser = piece.map(|piece| Dispenser::new(piece, when)).filter(Dispenser::is_valid);
        dispenser.ok_or_else(|| refusal(LimitError::Dispenser.message()))
    })
}

/// What the board's letters leave out: which coloured pieces are specials, or the hits of blockers.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
pub(super) struct DetailRows(CellRows);

impl DetailRows {
    /// The details of the coloured pieces, or of the others.
    pub fn of(board: &Board, are_coloured: bool) -> Self {
        let detail =
            |pos| board.get(pos).filter(|it| it.colour().is_some() == are_coloured)?.detail();
        Self(CellRows::new(board.size(), detail))
    }

    pub fn add_to(&self, board: &mut Board, name: &str) -> Result<(), String> {
        for (cell, letter) in self.0.cells(name, board.size())? {
            let misplaced = || refusal(msg!("read-detail-misplaced", name, letter, cell));
            let piece =
                board.get(cell).and_then(|it| it.with_detail(letter)).ok_or_else(misplaced)?;
            board.set(cell, Some(piece));
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for DetailRows {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let cell = |letter| match letter {
            '.' | '-' | '|' | '+' | '1'..='9' => Ok(letter),
            _ => Err(refusal(msg!("read-detail-letter", letter = format!("{letter:?}")))),
        };
        let rows =
            bounded(parser, MAX_SIDE, "rows", |row: String| letters(&row)?.map(cell).collect());
        rows.map(|rows| Self(CellRows(rows)))
    }
}
