//! Maps of the Tiled editor, which are written as JSON and read as XML too. A map holds one level.
//!
//! The cells are one tile layer, and each tile names its piece in a property. Each kind of
//! layer is a tile layer too. The level's other fields are properties of the map, spelt as in
//! the JSON level file.

mod map;
mod read;
mod tile_sets;
mod write;
mod xml;

use super::format::Codec;
use super::json::count_keys;
use crate::board::{Colour, Layer, Piece, Special};

/// The side of a tile, in pixels.
pub(crate) const TILE_PIXELS: usize = 32;

/// Far more than a map of the largest board needs. Its properties take many times their size.
const MAX_BYTES: usize = 4 << 20;

const BOARD_LAYER: &str = "board";
/// The property of a tile that holds its piece's letter.
const PIECE_PROPERTY: &str = "piece";
/// The property of a tile that stands for a [`Layer`], which holds its name.
const LAYER_PROPERTY: &str = "layer";
/// Beside either of those: the hits that a block or a layer takes, where that is more than one.
const HITS_PROPERTY: &str = "hits";
/// Beside a coloured piece: its letter in the level file's `specials`.
const SPECIAL_PROPERTY: &str = "special";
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
    /// With the hits that it takes.
    Layer(Layer, u8),
}

/// The picture of a tile set, which lies beside the maps.
pub(crate) fn tile_set_file(is_casual: bool) -> &'static str {
    if is_casual { "rensa-casual-tiles.png" } else { "rensa-tiles.png" }
}

/// A tile set, which is one row: the usual pieces and layers, and then any of casual match-three.
pub(crate) fn tiles(is_casual: bool) -> Vec<Tile> {
    let layers = Layer::BASIC.iter().map(|&layer| Tile::Layer(layer, 1));
    let mut tiles: Vec<_> = Piece::all().map(Tile::Piece).chain(layers).collect();
    if is_casual {
        tiles.extend(Piece::CASUAL.map(Tile::Piece));
        tiles.extend(Layer::ALL[Layer::BASIC.len()..].iter().map(|&it| Tile::Layer(it, 1)));
        for hits in 2..=Piece::MOST_HITS {
            tiles.extend([false, true].map(|falls| Tile::Piece(Piece::Blocker { hits, falls })));
            let layers = Layer::ALL.iter().filter(|layer| layer.most_hits() >= hits);
            tiles.extend(layers.map(|&layer| Tile::Layer(layer, hits)));
        }
        for colour in Colour::ALL {
            tiles
                .extend(Special::ALL.iter().map(|&kind| Tile::Piece(Piece::Special(colour, kind))));
        }
    }
    tiles
}
