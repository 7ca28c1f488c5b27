//! The parts of a Tiled map that Rensa reads, under the names that they have in its JSON.
//!
//! The `tiled` crate would not do: it reads no JSON, narrows properties to 32 bits, and unpacks a
//! layer with no limit.

use crate::formats::error::quoted;
use crate::i18n::{Message, msg};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use serde::Deserialize;
use serde_json::Value;
use std::io::Read;

#[derive(Deserialize)]
pub(super) struct Map {
    pub width: usize,
    pub height: usize,
    pub orientation: Option<String>,
    #[serde(default)]
    pub infinite: bool,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<TileSet>,
    #[serde(default)]
    pub properties: Vec<Property>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub visible: Option<bool>,
    /// In tiles.
    pub x: f64,
    pub y: f64,
    /// In pixels.
    pub offsetx: f64,
    pub offsety: f64,
    pub compression: String,
    pub data: Option<Data>,
    /// Those of a group.
    pub layers: Vec<Layer>,
    pub objects: Vec<serde::de::IgnoredAny>,
    pub properties: Vec<Property>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of tile numbers, or Base64")]
pub(super) enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TileSet {
    pub firstgid: u32,
    /// The file of a tile set that is not embedded.
    pub source: Option<String>,
    pub tiles: Vec<DescribedTile>,
}

#[derive(Deserialize)]
pub(super) struct DescribedTile {
    pub id: u32,
    #[serde(default)]
    pub properties: Vec<Property>,
}

#[derive(Deserialize)]
pub(super) struct Property {
    pub name: String,
    #[serde(default, rename = "type")]
    pub kind: String,
    pub value: Value,
}

impl Layer {
    pub fn has_tiles(&self) -> bool {
        self.kind == "tilelayer"
    }

    /// Its tile numbers, row by row from the top. No more are unpacked than the map has cells.
    pub fn numbers(&self, width: usize, height: usize) -> Result<Vec<u32>, Message> {
        let count = width * height;
        let numbers = match &self.data {
            None => None,
            Some(Data::Numbers(numbers)) => Some(numbers.clone()),
            Some(Data::Base64(text)) => self.unpack(text, count)?,
        };
        let numbers = numbers.filter(|numbers| numbers.len() == count);
        numbers.ok_or_else(|| msg!("read-tiled-count", name = quoted(&self.name), width, height))
    }

    /// Nothing, if the data is damaged.
    fn unpack(&self, text: &str, count: usize) -> Result<Option<Vec<u32>>, Message> {
        const MAX_ZSTD_WINDOW: u64 = 8 << 20;
        let text: String = text.split_whitespace().collect();
        let Ok(packed) = BASE64_STANDARD.decode(text) else { return Ok(None) };
        let packed = &packed[..];
        let stream: Box<dyn Read> = match &*self.compression {
            "" => Box::new(packed),
            "zlib" => Box::new(ZlibDecoder::new(packed)),
            "gzip" => Box::new(GzDecoder::new(packed)),
            "zstd" => match StreamingDecoder::new_with_max_window_size(packed, MAX_ZSTD_WINDOW) {
                Ok(decoder) => Box::new(decoder),
                Err(_) => return Ok(None),
            },
            other => return Err(msg!("read-tiled-compression", name = quoted(other))),
        };
        let mut bytes = Vec::new();
        let is_whole = stream.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).is_ok();
        Ok(is_whole.then(|| bytes.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect()))
    }
}
