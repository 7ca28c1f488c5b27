//! Reads a map, perhaps as Tiled saved it after an edit.

use super::map::{Layer, Map as TiledMap, Property};
use super::tile_sets::TileSets;
use super::{BOARD_LAYER, MAX_BYTES, PACK_FIELD, PREFIX, PROPERTIES_FIELD, Tile, xml};
use crate::board::{self, Size};
use crate::formats::error::quoted;
use crate::formats::schema::CheckedPack;
use crate::formats::{ParseError, ReadContext, Warning, json};
use crate::i18n::{Message, Worded, msg};
use crate::level::Pack;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The fields that are texts, whatever they start with.
const TEXTS: &[&str] = &["id", "title", "author", "notes"];
/// The property of a layer that is no part of the level, such as a background.
const IGNORE_PROPERTY: &str = "rensa.ignore";

/// A layer that counts, and the name of the first that shifts it: itself, or a group around it.
type Shown<'a> = (&'a Layer, Option<&'a str>);

pub(super) fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    if text.len() > MAX_BYTES {
        return Err(ParseError::new(text, msg!("read-too-large", limit = MAX_BYTES >> 20)));
    }
    let map = if xml::is_xml(text) { xml::read_map(text) } else { json::parse(text) }?;
    let pack = to_pack(map, context).map_err(|cause| ParseError::new(text, cause))?;
    context.warnings.iter_mut().for_each(|warning| warning.level = Some(0));
    Ok(pack)
}

fn to_pack(map: TiledMap, context: &mut ReadContext) -> Result<Pack, Message> {
    let TiledMap { width, height, orientation, infinite, layers, tilesets, properties } = map;
    if infinite {
        return Err(msg!("read-tiled-infinite"));
    } else if let Some(name) = orientation.filter(|name| name != "orthogonal") {
        return Err(msg!("read-tiled-orientation", name = quoted(&name)));
    }
    let size = Size::new(width, height).map_err(|error| error.message())?;
    let tile_sets = TileSets::new(tilesets, context.folder.as_deref());
    let grids = grids(&shown(&layers, None), size, &tile_sets, &mut context.warnings)?;
    let mut level = fields(properties, &mut context.warnings)?;
    let mut pack = match level.remove(PACK_FIELD) {
        Some(Value::Object(pack)) => pack,
        Some(_) => return Err(msg!("read-tiled-pack", prefix = PREFIX, field = PACK_FIELD)),
        None => Map::new(),
    };
    if !level.contains_key("rules") {
        let missing = msg!("read-tiled-rules", prefix = PREFIX);
        level.insert("rules".to_owned(), context.game.ok_or(missing)?.name().into());
    }
    level.insert("size".to_owned(), json!([width, height]));
    level.extend(grids);
    pack.insert("levels".to_owned(), json!([level]));
    let pack = CheckedPack::deserialize(pack)
        .map_err(|error| msg!("read-tiled-properties", cause = json::cause(&error)))?;
    Ok(pack.into_pack(&mut context.warnings))
}

/// The fields that are rows of letters: the board, its details and its layers.
fn grids(
    layers: &[Shown<'_>],
    size: Size,
    tile_sets: &TileSets,
    warnings: &mut Vec<Warning>,
) -> Result<Map<String, Value>, Message> {
    let (width, height) = (size.width(), size.height());
    let board = board_layer(layers)?;
    let blank = || vec!['.'; width * height];
    let mut grids = BTreeMap::from([(BOARD_LAYER, blank())]);
    for &(layer, shifted_by) in layers {
        let (name, is_board) = (quoted(&layer.name), std::ptr::eq(layer, board));
        let numbers = if layer.has_tiles() { layer.numbers(width, height)? } else { Vec::new() };
        let tiles: Vec<_> = numbers.into_iter().map(|number| tile_sets.tile(number)).collect();
        let is_ours = is_board
            || (is_level_layer(layer) && layer.has_tiles())
            || tiles.iter().any(|tile| matches!(tile, Ok(Some(_))));
        if !is_ours {
            let has_picture = layer.kind == "imagelayer";
            if has_picture || !layer.objects.is_empty() || tiles.iter().any(Result::is_err) {
                let message = msg!("read-tiled-layer", name, property = IGNORE_PROPERTY);
                warnings.push(Warning::left_out(message));
            }
            continue;
        } else if let Some(name) = shifted_by {
            return Err(msg!("read-tiled-offset", name = quoted(name)));
        }
        for (index, tile) in tiles.into_iter().enumerate() {
            let (x, y) = (index % width, index / width);
            let at_cell = |cause| msg!("read-tiled-tile", name, x, y, cause);
            let (field, letter) = match tile.map_err(at_cell)? {
                Some(Tile::Piece(piece)) if is_board => {
                    if let Some(detail) = piece.detail() {
                        let field = if piece.colour().is_some() { "specials" } else { "hits" };
                        grids.entry(field).or_insert_with(blank)[index] = detail;
                    }
                    (BOARD_LAYER, piece.letter())
                }
                Some(Tile::Piece(_)) => return Err(at_cell(msg!("read-tiled-tile.stray"))),
                Some(Tile::Layer(kind, hits)) => (kind.name(), board::Layer::letter(hits)),
                None => continue,
            };
            grids.entry(field).or_insert_with(blank)[index] = letter;
        }
    }
    let rows = |cells: Vec<char>| cells.chunks(width).map(String::from_iter).collect();
    Ok(grids.into_iter().map(|(field, cells)| (field.to_owned(), rows(cells))).collect())
}

/// The layer named `board`, or else the only tile layer, not counting `ice` and the like.
fn board_layer<'a>(layers: &[Shown<'a>]) -> Result<&'a Layer, Message> {
    let mut found: Vec<_> = layers.iter().map(|it| it.0).collect();
    found.retain(|layer| layer.has_tiles() && !is_level_layer(layer));
    if found.len() > 1 {
        found.retain(|layer| is_called(layer, BOARD_LAYER));
    }
    match found[..] {
        [board] => Ok(board),
        _ => Err(msg!("read-tiled-board", name = format!("{BOARD_LAYER:?}"))),
    }
}

/// Whether it has the name of a layer of the level file, such as `ice`.
fn is_level_layer(layer: &Layer) -> bool {
    board::Layer::ALL.iter().any(|it| is_called(layer, it.name()))
}

fn is_called(layer: &Layer, name: &str) -> bool {
    layer.name.trim().eq_ignore_ascii_case(name)
}

/// The layers that are neither hidden nor ignored, out of their groups.
fn shown<'a>(layers: &'a [Layer], shifted_by: Option<&'a str>) -> Vec<Shown<'a>> {
    let is_ignored = |it: &Property| it.name == IGNORE_PROPERTY && it.value != false;
    let counts = |it: &&Layer| it.visible != Some(false) && !it.properties.iter().any(is_ignored);
    let leaves = layers.iter().filter(counts).flat_map(|layer| {
        let is_shifted = [layer.x, layer.y, layer.offsetx, layer.offsety] != [0.0; 4];
        let shifted_by = shifted_by.or(is_shifted.then_some(&*layer.name));
        if layer.kind == "group" {
            shown(&layer.layers, shifted_by)
        } else {
            vec![(layer, shifted_by)]
        }
    });
    leaves.collect()
}

/// The level's fields, as the JSON level file has them.
fn fields(
    properties: Vec<Property>,
    warnings: &mut Vec<Warning>,
) -> Result<Map<String, Value>, Message> {
    let (mut fields, mut free) = (Map::new(), Map::new());
    for Property { name, kind, value } in properties {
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
    let mut all = match fields.remove(PROPERTIES_FIELD) {
        Some(Value::Object(wide)) => wide,
        Some(_) => return Err(msg!("read-tiled-pack", prefix = PREFIX, field = PROPERTIES_FIELD)),
        None => Map::new(),
    };
    all.extend(free);
    fields.insert(PROPERTIES_FIELD.to_owned(), all.into());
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
