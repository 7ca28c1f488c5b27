//! Writes a level as a map with its tile set embedded.

use super::{BOARD_LAYER, LAYER_PROPERTY, PACK_FIELD, PIECE_PROPERTY, PREFIX, PROPERTIES_FIELD};
use super::{HITS_PROPERTY, SPECIAL_PROPERTY, TILE_PIXELS, Tile, tile_set_file, tiles};
use crate::board::{Layer, Piece, Pos};
use crate::formats::schema::{LevelFields, PackFields};
use crate::formats::{Unfit, fit};
use crate::i18n::msg;
use crate::level::{Level, Pack};
use serde::Serialize;
use serde_json::{Map, Value, json};

pub(super) fn write(pack: &Pack) -> Result<String, Unfit> {
    let level = fit::only_level(pack)?;
    let (width, height) = (level.board.size().width(), level.board.size().height());
    let tiles = tiles(level.is_casual());
    let described = tiles.iter().enumerate().map(|(id, &tile)| {
        let (class, meaning, hits) = match tile {
            Tile::Piece(piece) => {
                let meaning = property(PIECE_PROPERTY, json!(piece.letter()));
                (json!(pack.skin.name(piece)), meaning, piece.hits())
            }
            Tile::Layer(layer, hits) => {
                (json!(layer.name()), property(LAYER_PROPERTY, json!(layer.name())), hits)
            }
        };
        let mut properties = vec![meaning];
        properties.extend((hits > 1).then(|| property(HITS_PROPERTY, json!(hits))));
        if let Tile::Piece(Piece::Special(_, kind)) = tile {
            properties.push(property(SPECIAL_PROPERTY, json!(kind.letter())));
        }
        json!({"id": id, "type": class, "properties": properties})
    });
    let layers = layers(level, &tiles);
    let map = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "nextlayerid": layers.len() + 1, "nextobjectid": 1,
        "width": width, "height": height, "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
        "properties": properties(pack, level)?,
        "layers": layers,
        "tilesets": [{
            "firstgid": 1, "name": "pieces", "image": tile_set_file(level.is_casual()),
            "margin": 0, "spacing": 0,
            "imagewidth": tiles.len() * TILE_PIXELS, "imageheight": TILE_PIXELS,
            "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
            "columns": tiles.len(), "tilecount": tiles.len(),
            "tiles": described.collect::<Vec<_>>(),
        }],
    });
    Ok(format!("{map:#}\n"))
}

/// The tile layers, from the back to the front. A layer that no cell has is left out.
fn layers(level: &Level, tiles: &[Tile]) -> Vec<Value> {
    let (width, height) = (level.board.size().width(), level.board.size().height());
    let numbers = |layer: Option<Layer>| {
        let tile_at = |pos| match layer {
            None => level.board.get(pos).map(Tile::Piece),
            Some(layer) => Some(Tile::Layer(layer, level.layers.hits(pos, layer))),
        };
        let number = |pos| tiles.iter().position(|&it| Some(it) == tile_at(pos)).map(|it| it + 1);
        let cells = (0..height).rev().flat_map(|y| (0..width).map(move |x| Pos { x, y }));
        cells.map(|pos| number(pos).unwrap_or(0)).collect::<Vec<_>>()
    };
    let used = Layer::ALL.iter().filter(|&&layer| level.layers.contains(layer));
    let mut order: Vec<_> = [None].into_iter().chain(used.copied().map(Some)).collect();
    order.sort_by_key(|layer| (*layer != Some(Layer::Tile), layer.is_some()));
    let describe = |(layer, id): (Option<Layer>, usize)| {
        let opacity = if layer == Some(Layer::Ice) { 0.5 } else { 1.0 };
        json!({
            "type": "tilelayer", "id": id, "name": layer.map_or(BOARD_LAYER, Layer::name),
            "visible": true, "opacity": opacity, "x": 0, "y": 0, "width": width, "height": height,
            "data": numbers(layer),
        })
    };
    order.into_iter().zip(1..).map(describe).collect()
}

fn properties(pack: &Pack, level: &Level) -> Result<Vec<Value>, Unfit> {
    if let Some(name) = level.properties.keys().find(|name| name.starts_with(PREFIX)) {
        return Err(Unfit::new(msg!("unfit-property-name", name = format!("{name:?}"))));
    }
    let mut fields = object(&LevelFields::from(level))?;
    let free = fields.remove(PROPERTIES_FIELD).map(|free| object(&free)).transpose()?;
    // Tiled cuts a whole number down to 32 bits.
    let (wide, free): (Map<_, _>, Map<_, _>) =
        free.into_iter().flatten().partition(|(_, value)| {
            value.as_i64().is_some_and(|number| i32::try_from(number).is_err())
        });
    if !wide.is_empty() {
        fields.insert(PROPERTIES_FIELD.to_owned(), wide.into());
    }
    let is_layer = |name: &str| Layer::ALL.iter().any(|layer| layer.name() == name);
    fields.retain(|name, _| {
        !["board", "specials", "hits", "size"].contains(&name.as_str()) && !is_layer(name)
    });
    let mut about = object(&PackFields::without_levels(pack))?;
    about.remove("levels");
    if !about.is_empty() {
        fields.insert(PACK_FIELD.to_owned(), about.into());
    }
    let own = fields.into_iter().map(|(name, value)| (format!("{PREFIX}{name}"), value));
    Ok(free.into_iter().chain(own).map(|(name, value)| property(&name, value)).collect())
}

fn object(fields: &impl Serialize) -> Result<Map<String, Value>, Unfit> {
    serde_json::to_value(fields)
        .and_then(serde_json::from_value)
        .map_err(|error| Unfit::new(error.to_string()))
}

/// Tiled has no lists, so they and objects become JSON in a string.
fn property(name: &str, value: Value) -> Value {
    let (kind, value) = match value {
        Value::Bool(_) => ("bool", value),
        Value::Number(_) if value.is_f64() => ("float", value),
        Value::Number(_) => ("int", value),
        Value::String(_) => ("string", value),
        _ => ("string", value.to_string().into()),
    };
    json!({"name": name, "type": kind, "value": value})
}
