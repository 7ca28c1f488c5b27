//! Maps and tile sets as XML: `.tmx` and `.tsx`.

use super::map::{Data, DescribedTile, Layer, Map, Property, TileSet};
use crate::formats::error::quoted;
use crate::formats::{ParseError, decode};
use crate::i18n::{Message, msg};
use roxmltree::{Document, Node, ParsingOptions};
use serde::de::IgnoredAny;
use serde_json::Value;
use std::str::FromStr;

/// How deep groups of layers may nest.
const MAX_DEPTH: usize = 64;

type Element<'a> = Node<'a, 'a>;
/// The offset of an element, and what is wrong with it.
type Fault = (usize, Message);

pub(super) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

pub(super) fn is_map(text: &str) -> bool {
    let head = decode::head(text);
    let is_tag = |rest: &str| rest.starts_with(char::is_whitespace);
    is_xml(head) && head.split("<map").skip(1).any(is_tag) && head.contains("tilewidth")
}

pub(super) fn read_map(text: &str) -> Result<Map, ParseError<'_>> {
    parse(text, |map| {
        Ok(Map {
            width: number(map, "width")?,
            height: number(map, "height")?,
            orientation: map.attribute("orientation").map(str::to_owned),
            infinite: number::<u8>(map, "infinite")? != 0,
            layers: layers(map, 0)?,
            tilesets: children(map, "tileset").map(tile_set).collect::<Result<_, _>>()?,
            properties: properties(map)?,
        })
    })
}

pub(super) fn read_tile_set(text: &str) -> Result<TileSet, ParseError<'_>> {
    parse(text, tile_set)
}

fn parse<T>(
    text: &str,
    read: impl FnOnce(Element<'_>) -> Result<T, Fault>,
) -> Result<T, ParseError<'_>> {
    let text = text.trim_start();
    // Old versions of Tiled name a DTD, which is not fetched. Entities could multiply the text.
    let options = ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let line = text.split('\n').nth((error.pos().row as usize).saturating_sub(1));
        ParseError::new(line.unwrap_or(text), msg!("read-tiled-xml", cause = error.to_string()))
    })?;
    read(document.root_element()).map_err(|(at, cause)| ParseError::new(&text[at..], cause))
}

fn layers(parent: Element<'_>, depth: usize) -> Result<Vec<Layer>, Fault> {
    if depth > MAX_DEPTH {
        return Err((parent.range().start, msg!("read-tiled-depth", limit = MAX_DEPTH)));
    }
    let mut found = Vec::new();
    for node in parent.children() {
        let kind = match node.tag_name().name() {
            "layer" => "tilelayer",
            kind @ ("group" | "objectgroup" | "imagelayer") => kind,
            _ => continue,
        };
        let data = children(node, "data").next();
        found.push(Layer {
            name: text(node, "name"),
            kind: kind.to_owned(),
            visible: node.attribute("visible").map(|flag| flag != "0"),
            x: number(node, "x")?,
            y: number(node, "y")?,
            offsetx: number(node, "offsetx")?,
            offsety: number(node, "offsety")?,
            compression: data.map(|data| text(data, "compression")).unwrap_or_default(),
            data: data.and_then(layer_data),
            layers: layers(node, depth + 1)?,
            objects: children(node, "object").map(|_| IgnoredAny).collect(),
            properties: properties(node)?,
        });
    }
    Ok(found)
}

fn layer_data(data: Element<'_>) -> Option<Data> {
    let text = data.text().unwrap_or_default();
    let numbers: Option<_> = match data.attribute("encoding") {
        Some("base64") => return Some(Data::Base64(text.to_owned())),
        Some(_) => text.split(',').map(|number| number.trim().parse().ok()).collect(),
        None => children(data, "tile").map(|tile| number(tile, "gid").ok()).collect(),
    };
    numbers.map(Data::Numbers)
}

fn tile_set(set: Element<'_>) -> Result<TileSet, Fault> {
    let tile = |tile| Ok(DescribedTile { id: number(tile, "id")?, properties: properties(tile)? });
    Ok(TileSet {
        firstgid: number(set, "firstgid")?,
        source: set.attribute("source").map(str::to_owned),
        tiles: children(set, "tile").map(tile).collect::<Result<_, _>>()?,
    })
}

fn properties(owner: Element<'_>) -> Result<Vec<Property>, Fault> {
    let property = |node: Element<'_>| {
        let kind = text(node, "type");
        let value = match &*kind {
            "bool" => number::<bool>(node, "value")?.into(),
            "int" | "object" => number::<i64>(node, "value")?.into(),
            "float" => number::<f64>(node, "value")?.into(),
            "class" | "list" => Value::Null,
            // A text of several lines stands between the tags.
            _ => node.attribute("value").or(node.text()).unwrap_or_default().into(),
        };
        Ok(Property { name: text(node, "name"), kind, value })
    };
    children(owner, "properties")
        .flat_map(|list| children(list, "property"))
        .map(property)
        .collect()
}

fn children<'a>(parent: Element<'a>, tag: &'static str) -> impl Iterator<Item = Element<'a>> {
    parent.children().filter(move |node| node.has_tag_name(tag))
}

fn text(node: Element<'_>, attribute: &str) -> String {
    node.attribute(attribute).unwrap_or_default().to_owned()
}

/// An attribute that is left out is 0.
fn number<T: FromStr + Default>(node: Element<'_>, attribute: &str) -> Result<T, Fault> {
    let Some(text) = node.attribute(attribute) else { return Ok(T::default()) };
    let fault = || msg!("read-tiled-attribute", name = attribute, text = quoted(text));
    text.trim().parse().map_err(|_| (node.range().start, fault()))
}
