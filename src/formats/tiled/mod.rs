//! Maps of the Tiled editor, which are written as JSON and read as XML too. A map holds one level.
//!
//! The cells are one tile layer, and each tile names its piece in a property. Pins, ice and
//! tiles are a tile layer each. The level's other fields are properties of the map, spelt as in
//! the JSON level file.

mod map;
mod read;
mod tile_sets;
mod write;
mod xml;

use super::format::Codec;
use super::json::count_keys;
use crate::board::{Colour, Layer, Piece};

/// The picture of the tile set, which lies beside the maps.
pub(crate) const TILE_SET_FILE: &str = "rensa-tiles.png";
/// The side of a tile, in pixels.
pub(crate) const TILE_PIXELS: usize = 32;

/// Far more than a map of the largest board needs. Its properties take many times their size.
const MAX_BYTES: usize = 4 << 20;

const BOARD_LAYER: &str = "board";
/// The property of a tile that holds its piece's letter.
const PIECE_PROPERTY: &str = "piece";
/// The property of a tile that stands for a [`Layer`], which holds its name.
const LAYER_PROPERTY: &str = "layer";
/// Sets the level's own fields apart from its free properties.
const PREFIX: &str = "rensa.";
/// The field for those of a level's properties that Tiled has no type for.
const PROPERTIES_FIELD: &str = "properties";
/// The field that holds the pack's own fields.
const PACK_FIELD: &str = "pack";

pub(super) const CODEC: Codec = Codec {
    name: "tiled",
    label: "Tiled maps",
    extension: Some("tmj"),
    is_named_by_file: false,
    colours: &Colour::ALL,
    recognise: |text| {
        xml::is_map(text) || count_keys(text, &["layers", "tilesets", "tilewidth"]) == 3
    },
    read: read::read,
    write: Some(write::write),
};

/// What a tile stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tile {
    Piece(Piece),
    Layer(Layer),
}

/// The tile set, which is one row: every piece, and then every layer.
pub(crate) fn tiles() -> Vec<Tile> {
    Piece::all().map(Tile::Piece).chain(Layer::ALL.iter().copied().map(Tile::Layer)).collect()
}
