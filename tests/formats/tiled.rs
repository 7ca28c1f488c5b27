//! Maps after an edit in Tiled.

use crate::{fixture, only_level, open, rows};
use base64::prelude::{BASE64_STANDARD, Engine};
use rensa::board::{Layer, Pos};
use rensa::formats::{self, Format};
use rensa::level::Property;
use rensa::rules::MoveLimit;
use rensa::tr;
use serde_json::{Value, json};
use std::io::Read;

/// The map of the level `G.B/#GB`, changed by `edit`.
fn edited(edit: impl FnOnce(&mut Value)) -> String {
    let mut pack = open(&fixture("gems/gems.ron")).pack;
    pack.levels.remove(0);
    let mut map: Value =
        formats::write(&pack, Format::Tiled).expect("it fits").text.parse().expect("JSON");
    edit(&mut map);
    map.to_string()
}

fn push(list: &mut Value, item: Value) {
    list.as_array_mut().expect("a list").push(item);
}

#[test]
fn painting_flipping_resizing_and_new_properties_are_read() {
    const FLIPPED: u32 = 1 << 31;
    let opened = open(&edited(|map| {
        (map["width"], map["height"]) = (2.into(), 3.into());
        map["layers"][0]["data"] = json!([0, 0, 1, 0, FLIPPED + 1, 2]);
        let limit = r#" {"AtMost": 2}"#;
        push(&mut map["properties"], json!({"name": "rensa.moves", "value": limit}));
        push(&mut map["properties"], json!({"name": "speed", "type": "float", "value": 3}));
    }));
    let level = &opened.pack.levels[0];
    assert_eq!((&*rows(level), level.board.size().height()), ("R./RG", 3));
    assert_eq!((level.moves, &*level.id), (MoveLimit::AtMost(2), "mine-2"));
    assert_eq!(level.properties["speed"], Property::Float(3.0));
    assert_eq!(opened.warnings, [""; 0]);
}

#[test]
fn other_layers_and_tile_sets_leave_the_board_alone() {
    let opened = open(&edited(|map| {
        let mut board = map["layers"][0].take();
        let shifted = board["data"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap());
        board["data"] = shifted.map(|tile| if tile == 0 { 0 } else { tile + 100 }).collect();
        map["tilesets"][0]["firstgid"] = 101.into();
        push(&mut map["tilesets"], json!({"firstgid": 1, "source": "moss.tsx"}));
        map["layers"] = json!([
            {"type": "tilelayer", "name": "moss", "data": [1, 1, 1, 1, 1, 1]},
            {"type": "group", "name": "game", "layers": [board]},
        ]);
    }));
    assert_eq!(rows(&opened.pack.levels[0]), "G.B/#GB");
    assert_eq!(
        opened.warnings,
        [&*tr!("read-tiled-layer", name = "\"moss\"", property = "rensa.ignore")]
    );
}

#[test]
fn pins_ice_and_tiles_are_tile_layers_that_can_be_painted() {
    let mut map: Value = fixture("engines/layers.tmj").parse().unwrap();
    let names: Vec<_> = map["layers"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["tiles", "board", "pins", "ice"]);
    let mut expected = open(&fixture("level_file/pack-v2.ron")).pack.levels.remove(0);
    assert_eq!(only_level(&map.to_string()), expected);

    // The pin is rubbed out, and its tile is painted in the top right corner of another layer.
    let pins = map["layers"][2]["data"].as_array_mut().unwrap();
    let pin = std::mem::replace(pins.iter_mut().find(|it| **it != 0).unwrap(), 0.into());
    map["layers"][3]["data"][3] = pin;
    expected.layers.remove(Pos::new(0, 0), Layer::Pin);
    expected.layers.insert(Pos::new(3, 2), Layer::Pin);
    let opened = open(&map.to_string());
    assert_eq!((opened.pack.levels, opened.warnings), (vec![expected], vec![]));
}

#[test]
fn a_map_and_a_folder_of_them_have_their_limits() {
    let with_notes = |megabytes: usize| {
        let notes = json!({"name": "rensa.notes", "value": "a".repeat(megabytes << 20)});
        edited(|map| push(&mut map["properties"], notes))
    };
    let error = formats::read(with_notes(4).as_bytes()).unwrap_err().to_string();
    assert!(error.contains("limit of 4 MB"), "{error}");
    let (folder, map) = (tempfile::tempdir().unwrap(), with_notes(3));
    for number in 0..11 {
        std::fs::write(folder.path().join(format!("{number}.tmj")), &map).unwrap();
    }
    let error = formats::read_file(folder.path()).unwrap_err().to_string();
    assert!(error.contains("limit of 32 MB"), "{error}");
}

#[test]
fn what_cannot_be_read_says_what_to_change_in_tiled() {
    for (place, value, advice) in [
        ("/infinite", json!(true), "untick Infinite"),
        ("/width", json!(4), "does not hold 4 × 2"),
        ("/width", json!(4_000_000_000_u64), "32"),
        ("/layers/0/data/1", json!(99), "the tile at 1, 0 needs a property \"piece\""),
        ("/layers/0/data", json!("AA"), "does not hold 3 × 2"),
        ("/layers/0/visible", json!(false), "one visible tile layer"),
        ("/layers/0/x", json!(1), "\"board\" has an offset"),
        ("/orientation", json!("hexagonal"), "\"hexagonal\""),
        (
            "/tilesets/0",
            json!({"firstgid": 1, "source": "a.tsx"}),
            "\"a.tsx\", which cannot be read",
        ),
        ("/properties", json!([]), "needs a property rensa.rules"),
        ("/properties/0", json!({"name": "rensa.moves", "value": "{3"}), "\"rensa.moves\""),
    ] {
        let map = edited(|map| *map.pointer_mut(place).unwrap() = value);
        let error = formats::read(map.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(advice), "{place}: {error}");
    }
}

#[test]
fn a_hidden_layer_does_not_count_and_a_stray_piece_is_an_error_at_its_cell() {
    let opened = open(&fixture("engines/hidden-layer.tmj"));
    assert!(opened.pack.levels[0].layers.is_empty() && opened.warnings.is_empty());
    let error = formats::read(fixture("engines/stray-piece.tmj").as_bytes()).unwrap_err();
    let cause = tr!("read-tiled-tile.stray");
    let expected = tr!("read-tiled-tile", name = "\"ice\"", x = 0, y = 0, cause);
    assert!(error.to_string().ends_with(&expected), "{error}");
}

#[test]
fn a_number_too_wide_for_tiled_goes_as_text_and_comes_back() {
    let pack = open(r#"Level(properties: {"a": 5000000000, "b": 5}, rules: Puyo, board: [])"#).pack;
    let text = formats::write(&pack, Format::Tiled).unwrap().text;
    let map: Value = text.parse().unwrap();
    let numbers =
        map["properties"].as_array().unwrap().iter().filter_map(|it| it["value"].as_i64());
    assert_eq!((numbers.collect::<Vec<_>>(), open(&text).pack), (vec![5], pack));
}

/// `panel.tmx` with something else between two of its tags.
fn tmx_with(start: &str, end: &str, inside: &str) -> String {
    let map = fixture("engines/panel.tmx");
    let (before, after) =
        (map.split_once(start).expect("a tag").0, map.split_once(end).expect("a tag").1);
    [before, inside, after].concat()
}

#[test]
fn xml_opens_in_every_layer_format() {
    let expected = only_level(&fixture("engines/panel.tmx"));
    assert_eq!((&*rows(&expected), expected.moves), ("R.R.R.", MoveLimit::AtMost(1)));
    let numbers = [vec![0_u32; 66], vec![1, 0, 1, 0, 1, 0]].concat();
    let plain: Vec<u8> = numbers.iter().flat_map(|it| it.to_le_bytes()).collect();
    let packed = |mut encoder: Box<dyn Read + '_>| {
        let mut bytes = Vec::new();
        encoder.read_to_end(&mut bytes).unwrap();
        bytes
    };
    let zlib = |bytes| packed(Box::new(flate2::read::ZlibEncoder::new(bytes, Default::default())));
    let map = |compression: &str, bytes: &[u8]| {
        let text = BASE64_STANDARD.encode(bytes);
        let data =
            format!("<data encoding=\"base64\" compression=\"{compression}\">\n {text}\n</data>");
        tmx_with("<data", "</data>", &data)
    };
    let tags: String = numbers.iter().map(|it| format!("<tile gid=\"{it}\"/>")).collect();
    for text in [
        map("", &plain),
        map("zlib", &zlib(&plain[..])),
        map(
            "gzip",
            &packed(Box::new(flate2::read::GzEncoder::new(&plain[..], Default::default()))),
        ),
        map(
            "zstd",
            &ruzstd::encoding::compress_to_vec(
                &plain[..],
                ruzstd::encoding::CompressionLevel::Fastest,
            ),
        ),
        tmx_with("<data", "</data>", &format!("<data>{tags}</data>")),
    ] {
        assert_eq!(only_level(&text), expected);
    }
    let too_many = vec![0; 1 << 20];
    let nested = "<group>".repeat(10_000) + &"</group>".repeat(10_000);
    for (text, cause) in [
        (map("zlib", &zlib(&too_many[..])), "does not hold"),
        (map("zlib", &plain), "does not hold"),
        (map("lzma", &plain), "\"lzma\""),
        (tmx_with("<layer", "</layer>", &nested), "nested"),
        (tmx_with("</layer", "</map>", ""), "XML"),
        (fixture("engines/panel.tmx").replace("<layer ", "<layer offsetx=\"32\" "), "offset"),
    ] {
        let error = formats::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_tile_set_may_be_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let tsx = r#"<tileset><tile id="0"><properties><property name="piece" value="B"/></properties></tile></tileset>"#;
    let tsj = r#"{"tiles": [{"id": 0, "properties": [{"name": "piece", "value": "B"}]}]}"#;
    for (name, text) in [("set.tsx", tsx), ("set.tsj", tsj)] {
        let map = tmx_with(
            "<tileset",
            "</tileset>",
            &format!("<tileset firstgid=\"1\" source=\"{name}\"/>"),
        );
        std::fs::write(folder.path().join(name), text).unwrap();
        std::fs::write(folder.path().join("map.tmx"), map).unwrap();
        for path in [folder.path(), &folder.path().join("map.tmx")] {
            assert_eq!(rows(&formats::read_file(path).unwrap().pack.levels[0]), "B.B.B.");
        }
    }
}
