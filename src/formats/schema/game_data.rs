//! A game's own data, as a level file spells it: properties, piece styles and the sprite sheet.

use super::{is_default, lists};
use crate::board::Piece;
use crate::formats::error::quoted;
use crate::formats::error::refusal;
use crate::i18n::msg;
use crate::level::{
    MAX_PROPERTIES, MAX_TAGS, MAX_TILE_SIDE, PieceStyle, Properties, Skin, SpriteSheet,
};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::fmt;

pub(super) fn tags<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<String>, D::Error> {
    lists::bounded(parser, MAX_TAGS, "tags", Ok)
}

pub(super) fn properties<'de, D: Deserializer<'de>>(parser: D) -> Result<Properties, D::Error> {
    lists::bounded_map(parser, MAX_PROPERTIES, "properties")
}

pub(super) type Pieces = BTreeMap<Letter, StyleFields>;

pub(super) fn pieces<'de, D: Deserializer<'de>>(parser: D) -> Result<Pieces, D::Error> {
    lists::bounded_map(parser, usize::MAX, "pieces")
}

pub(super) fn fields_of(skin: &Skin) -> (Option<SheetFields>, Pieces) {
    let Skin { pieces, sheet } = skin.clone();
    let style = |(piece, PieceStyle { name, colour, sprite })| {
        (Letter(piece), StyleFields { name, colour: colour.map(Hex), sprite })
    };
    let sheet = sheet.map(|SpriteSheet { path, tile }| SheetFields {
        sheet: path,
        tile: (TileSide(tile.0), TileSide(tile.1)),
    });
    (sheet, pieces.into_iter().map(style).collect())
}

pub(super) fn skin_of(sheet: Option<SheetFields>, pieces: Pieces) -> Skin {
    let style = |(Letter(piece), StyleFields { name, colour, sprite })| {
        (piece, PieceStyle { name, colour: colour.map(|Hex(channels)| channels), sprite })
    };
    Skin {
        pieces: pieces.into_iter().map(style).collect(),
        sheet: sheet.map(|it| SpriteSheet::new(it.sheet, it.tile.0.0, it.tile.1.0)),
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "sprites", deny_unknown_fields)]
pub(super) struct SheetFields {
    sheet: String,
    tile: (TileSide, TileSide),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
struct TileSide(usize);

impl TryFrom<usize> for TileSide {
    type Error = String;

    fn try_from(pixels: usize) -> Result<Self, String> {
        let fits = (1..=MAX_TILE_SIDE).contains(&pixels);
        let misfit = || refusal(msg!("read-tile-side", limit = MAX_TILE_SIDE, pixels));
        fits.then_some(Self(pixels)).ok_or_else(misfit)
    }
}

impl From<TileSide> for usize {
    fn from(side: TileSide) -> Self {
        side.0
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "piece", deny_unknown_fields)]
pub(super) struct StyleFields {
    #[serde(default, skip_serializing_if = "is_default")]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    colour: Option<Hex>,
    #[serde(default, skip_serializing_if = "is_default")]
    sprite: Option<usize>,
}

/// A piece, by its letter on the board.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(in crate::formats) struct Letter(pub Piece);

impl TryFrom<String> for Letter {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let piece = text.trim().parse().ok().and_then(Piece::from_symbol);
        piece.map(Self).ok_or_else(|| refusal(msg!("read-piece-key", text = quoted(&text))))
    }
}

impl From<Letter> for String {
    fn from(letter: Letter) -> Self {
        letter.to_string()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.letter().fmt(f)
    }
}

/// A colour such as `#ff8800`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Hex([u8; 3]);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let is_hex = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if is_hex => Ok(Self([red, green, blue])),
            _ => Err(refusal(msg!("read-hex-colour", text = quoted(&text)))),
        }
    }
}

impl From<Hex> for String {
    fn from(Hex([red, green, blue]): Hex) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
