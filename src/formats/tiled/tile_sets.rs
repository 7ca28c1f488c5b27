//! What the tile numbers of a map stand for.

use super::map::{DescribedTile, Property, TileSet};
use super::{
    HITS_PROPERTY, LAYER_PROPERTY, MAX_BYTES, PIECE_PROPERTY, SPECIAL_PROPERTY, Tile, xml,
};
use crate::board::Layer;
use crate::formats::error::quoted;
use crate::formats::schema::Letter;
use crate::formats::{json, read_bytes};
use crate::i18n::{Message, Worded, msg};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

/// The high bits of a cell say how its tile is flipped or turned.
const TILE_BITS: u32 = 0x0fff_ffff;

/// The tiles of a set that stand for something, or why its file cannot be read.
type Meanings = Result<BTreeMap<u32, Tile>, Message>;

/// A map's tile sets, by the number of their first tile.
pub(super) struct TileSets(BTreeMap<u32, Meanings>);

impl TileSets {
    /// Those that are not embedded are read from the map's `folder`.
    pub fn new(sets: Vec<TileSet>, folder: Option<&Path>) -> Self {
        let mut bytes_left = 4 * MAX_BYTES;
        let index = |set: TileSet| {
            let tiles = match &set.source {
                None => Ok(set.tiles),
                Some(file) => load(file, folder, &mut bytes_left)
                    .map_err(|cause| msg!("read-tiled-tile.external", file = quoted(file), cause)),
            };
            (set.firstgid, tiles.map(|tiles| tiles.iter().filter_map(meaning).collect()))
        };
        Self(sets.into_iter().map(index).collect())
    }

    /// What a cell holds, if anything. An error is a clause whose subject is "the tile".
    pub fn tile(&self, cell: u32) -> Result<Option<Tile>, Message> {
        let number = cell & TILE_BITS;
        if number == 0 {
            return Ok(None);
        }
        let (first, set) =
            self.0.range(..=number).next_back().ok_or_else(|| msg!("read-tiled-tile.no-set"))?;
        let tile = set.as_ref().map_err(Clone::clone)?.get(&(number - first));
        let no_letter = || msg!("read-tiled-tile.no-letter", name = format!("{PIECE_PROPERTY:?}"));
        Ok(Some(*tile.ok_or_else(no_letter)?))
    }
}

fn load(
    file: &str,
    folder: Option<&Path>,
    bytes_left: &mut usize,
) -> Result<Vec<DescribedTile>, Message> {
    // On Windows, merely looking at `//host/share` signs in to that host.
    let is_remote = file.replace('\\', "/").starts_with("//");
    let path = folder.map(|folder| folder.join(file)).filter(|path| !is_remote && path.is_file());
    let path = path.ok_or_else(|| msg!("read-tiled-tile.missing"))?;
    let size = path.metadata().map_or(0, |data| usize::try_from(data.len()).unwrap_or(usize::MAX));
    if size > MAX_BYTES.min(*bytes_left) {
        return Err(msg!("read-too-large", limit = MAX_BYTES >> 20));
    }
    *bytes_left -= size;
    let bytes = read_bytes(&path).map_err(|error| error.message())?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let set = if xml::is_xml(&text) { xml::read_tile_set(&text) } else { json::parse(&text) };
    Ok(set.map_err(|error| error.locate(&text).message())?.tiles)
}

fn meaning(tile: &DescribedTile) -> Option<(u32, Tile)> {
    let of_property = |Property { name, value, .. }: &Property| match name.as_str() {
        PIECE_PROPERTY => Letter::deserialize(value).ok().map(|Letter(piece)| Tile::Piece(piece)),
        LAYER_PROPERTY => {
            Layer::ALL.iter().find(|it| value == it.name()).map(|&it| Tile::Layer(it, 1))
        }
        _ => None,
    };
    let plain = tile.properties.iter().find_map(of_property)?;
    let is_detail = |it: &&Property| [HITS_PROPERTY, SPECIAL_PROPERTY].contains(&it.name.as_str());
    let detail = tile.properties.iter().find(is_detail).and_then(|Property { value, .. }| {
        value.as_str().map_or_else(|| value.to_string(), str::to_owned).parse::<char>().ok()
    });
    // A game's own `hits` on a plain piece means nothing here.
    let detailed = match (plain, detail) {
        (Tile::Piece(piece), Some(detail)) => piece.with_detail(detail).map(Tile::Piece),
        (Tile::Layer(layer, _), Some(detail)) => {
            detail.to_digit(10).map(|it| Tile::Layer(layer, it as u8))
        }
        (_, None) => None,
    };
    Some((tile.id, detailed.unwrap_or(plain)))
}
