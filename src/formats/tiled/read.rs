//! Reads a map, perhaps as Tiled saved it after an edit.

use super::tile_sets::TileSets;
use super::{BOARD_LAYER, PACK_FIELD, PREFIX, Tile};
use crate::board::{Piece, Size};
use crate::formats::error::quoted;
use crate::formats::schema::CheckedPack;
use crate::formats::{ParseError, ReadContext, Warning, json};
use crate::i18n::{Message, Worded, msg};
use crate::level::Pack;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// Far more than a map of the largest board needs. Its properties take many times their size.
const MAX_BYTES: usize = 4 << 20;
/// The fields that are texts, whatever they start with.
const TEXTS: &[&str] = &["id", "title", "author", "notes"];

#[derive(Deserialize)]
struct TiledMap {
    width: usize,
    height: usize,
    #[serde(default)]
    infinite: bool,
    layers: Vec<Layer>,
    tilesets: TileSets,
    #[serde(default)]
    properties: Vec<TiledProperty>,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(default)]
    name: String,
    #[serde(rename = "type")]
    kind: String,
    encoding: Option<String>,
    data: Option<Box<serde_json::value::RawValue>>,
    /// Those of a group.
    #[serde(default)]
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub(super) struct TiledProperty {
    pub name: String,
    #[serde(default, rename = "type")]
    kind: String,
    pub value: Value,
}

pub(super) fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    if text.len() > MAX_BYTES {
        let cause = format!("it is larger than the limit of {} MB for a map", MAX_BYTES >> 20);
        return Err(ParseError::new(text, cause));
    }
    let map: TiledMap = json::parse(text)?;
    map.into_pack(context).map_err(|cause| ParseError::new(text, cause))
}

impl TiledMap {
    fn into_pack(self, context: &mut ReadContext) -> Result<Pack, Message> {
        let grids = self.grids(&mut context.warnings)?;
        let mut level = fields(self.properties, &mut context.warnings)?;
        let mut pack = match level.remove(PACK_FIELD) {
            Some(Value::Object(pack)) => pack,
            Some(_) => return Err(msg!("read-tiled-pack", prefix = PREFIX, field = PACK_FIELD)),
            None => Map::new(),
        };
        if !level.contains_key("rules") {
            let missing = msg!("read-tiled-rules", prefix = PREFIX);
            level.insert("rules".to_owned(), context.game.ok_or(missing)?.name().into());
        }
        level.insert("size".to_owned(), json!([self.width, self.height]));
        level.extend(grids);
        pack.insert("levels".to_owned(), json!([level]));
        let pack = CheckedPack::deserialize(pack)
            .map_err(|error| msg!("read-tiled-properties", cause = json::cause(&error)))?;
        Ok(pack.into_pack(&mut context.warnings))
    }

    /// The fields that are rows of letters: the board, and any pins, ice and tiles.
    fn grids(&self, warnings: &mut Vec<Warning>) -> Result<Map<String, Value>, Message> {
        if self.infinite {
            return Err(msg!("read-tiled-infinite"));
        }
        Size::new(self.width, self.height).map_err(|error| error.message())?;
        let layers = ungrouped(&self.layers);
        let board = board_layer(&layers)?;
        let mut grids = BTreeMap::new();
        let blank = || vec!['.'; self.width * self.height];
        grids.insert(BOARD_LAYER, blank());
        for layer in layers {
            let is_piece = |tile: &Option<Tile>| matches!(tile, Some(Tile::Piece(_)));
            let tiles = match self.tiles(layer) {
                tiles if std::ptr::eq(layer, board) => tiles?,
                Ok(tiles) if !tiles.iter().any(is_piece) => tiles,
                _ => {
                    warnings.push(Warning::left_out(msg!(
                        "read-tiled-layer",
                        name = quoted(&layer.name)
                    )));
                    continue;
                }
            };
            for (index, tile) in tiles.into_iter().enumerate() {
                let (field, letter) = match tile {
                    Some(Tile::Piece(piece)) => (BOARD_LAYER, piece.letter()),
                    Some(Tile::Layer(kind)) => (kind.name(), Piece::Wall.letter()),
                    None => continue,
                };
                grids.entry(field).or_insert_with(blank)[index] = letter;
            }
        }
        let rows = |cells: Vec<char>| cells.chunks(self.width).map(String::from_iter).collect();
        Ok(grids.into_iter().map(|(field, cells)| (field.to_owned(), rows(cells))).collect())
    }

    /// What each cell of a layer holds, row by row from the top.
    fn tiles(&self, layer: &Layer) -> Result<Vec<Option<Tile>>, Message> {
        let Self { width, height, .. } = self;
        if layer.encoding.as_ref().is_some_and(|encoding| encoding != "csv") {
            return Err(msg!("read-tiled-base64"));
        }
        let cells = layer.data.as_ref().and_then(|data| serde_json::from_str(data.get()).ok());
        let cells: Vec<u32> = cells.unwrap_or_default();
        if cells.len() != width * height {
            return Err(msg!("read-tiled-count", width, height));
        }
        let tile = |(index, cell): (usize, u32)| {
            let (x, y) = (index % width, index / width);
            self.tilesets.tile(cell).map_err(|cause| msg!("read-tiled-tile", x, y, cause))
        };
        cells.into_iter().enumerate().map(tile).collect()
    }
}

/// The layer named `board`, or else the only tile layer.
fn board_layer<'a>(layers: &[&'a Layer]) -> Result<&'a Layer, Message> {
    let mut found: Vec<_> = layers.iter().filter(|layer| layer.kind == "tilelayer").collect();
    if found.len() > 1 {
        found.retain(|layer| layer.name.trim().eq_ignore_ascii_case(BOARD_LAYER));
    }
    match found[..] {
        [&board] => Ok(board),
        _ => Err(msg!("read-tiled-board", name = format!("{BOARD_LAYER:?}"))),
    }
}

fn ungrouped(layers: &[Layer]) -> Vec<&Layer> {
    let leaves = layers.iter().flat_map(|layer| match &*layer.kind {
        "group" => ungrouped(&layer.layers),
        _ => vec![layer],
    });
    leaves.collect()
}

/// The level's fields, as the JSON level file has them.
fn fields(
    properties: Vec<TiledProperty>,
    warnings: &mut Vec<Warning>,
) -> Result<Map<String, Value>, Message> {
    let (mut fields, mut free) = (Map::new(), Map::new());
    for TiledProperty { name, kind, value } in properties {
        match (name.strip_prefix(PREFIX), value) {
            (Some(field), Value::String(text)) if !TEXTS.contains(&field) => {
                let value = field_value(text.trim()).map_err(|error| {
                    msg!("read-tiled-property", name = quoted(&name), cause = json::cause(&error))
                })?;
                fields.extend(value.map(|value| (field.to_owned(), value)));
            }
            (Some(field), value) => fields.extend([(field.to_owned(), value)]),
            (None, Value::Object(_) | Value::Array(_) | Value::Null) => {
                let name = quoted(&name);
                warnings.push(Warning::left_out(msg!("read-tiled-value", name)));
            }
            // Tiled saves the float 2.0 as 2.
            (None, Value::Number(number)) if kind == "float" => {
                free.insert(name, number.as_f64().into());
            }
            (None, value) => free.extend([(name, value)]),
        }
    }
    fields.insert("properties".to_owned(), free.into());
    Ok(fields)
}

/// A field that was emptied has its default.
fn field_value(text: &str) -> serde_json::Result<Option<Value>> {
    match text.chars().next() {
        None => Ok(None),
        Some('{' | '[') => serde_json::from_str(text).map(Some),
        Some(_) => Ok(Some(text.into())),
    }
}
