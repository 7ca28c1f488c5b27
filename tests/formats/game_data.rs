//! A game's own data in the level file, and the level file as JSON.

use crate::{AWKWARD_TEXTS, fixture, open, support};
use fastrand::Rng;
use rensa::board::{Colour, Piece, Size};
use rensa::formats::{self, Format};
use rensa::level::{Pack, PieceStyle, Properties, Property, SpriteSheet};
use rensa::rules::Game;
use serde_json::{Value, json};

fn random_properties(rng: &mut Rng) -> Properties {
    let mut text = || support::pick(rng, AWKWARD_TEXTS).to_owned();
    let (names, text) = ([text(), text(), text(), text()], text());
    let float = support::pick(rng, &[2.0, -0.1, 1e300, 0.1 + 0.2, 5e-324]);
    let values = [
        Property::Text(text),
        Property::Integer(rng.i64(..)),
        Property::Float(float),
        Property::Bool(rng.bool()),
    ];
    names.into_iter().zip(values).filter(|_| rng.bool()).collect()
}

/// A pack that uses every field.
fn random_pack(rng: &mut Rng, levels: usize) -> Pack {
    let mut pack = Pack::default();
    pack.title = support::pick(rng, AWKWARD_TEXTS).to_owned();
    pack.game = rng.bool().then(|| support::random_game(rng));
    pack.properties = random_properties(rng);
    pack.skin.sheet = rng.bool().then(|| SpriteSheet::new("it's/ä.png", 8, rng.usize(1..99)));
    for piece in [Colour::Red.into(), Colour::Brown.into(), Piece::Garbage, Piece::Wall] {
        let mut style = PieceStyle::default();
        style.name = support::pick(rng, AWKWARD_TEXTS).to_owned();
        style.colour = rng.bool().then(|| [rng.u8(..), 0, 255]);
        style.sprite = rng.bool().then(|| rng.usize(..9));
        pack.skin.pieces.extend(rng.bool().then_some((piece, style)));
    }
    for _ in 0..levels {
        let game = pack.game.filter(|_| rng.bool()).unwrap_or_else(|| support::random_game(rng));
        let size = Size::clamped(rng.usize(1..=6), rng.usize(1..=13));
        let mut level = support::random_level(rng, game, size, 3);
        level.solution = support::random_line(rng, &level);
        level.id = support::pick(rng, AWKWARD_TEXTS).to_owned();
        level.title = support::pick(rng, &["", "{not json", "[1]"]).to_owned();
        level.tags =
            (0..rng.usize(..4)).map(|_| support::pick(rng, AWKWARD_TEXTS).into()).collect();
        level.properties = random_properties(rng);
        pack.levels.push(level);
    }
    pack
}

#[test]
fn every_field_reads_back_equal() {
    let mut rng = Rng::with_seed(17);
    for round in 0..300 {
        let format = [Format::Ron, Format::Json, Format::Tiled][round % 3];
        let levels = if format == Format::Tiled { 1 } else { rng.usize(0..4) };
        let pack = random_pack(&mut rng, levels);
        let written = formats::write(&pack, format).unwrap();
        let opened = open(&written.text);
        assert_eq!((opened.format, &opened.pack), (format, &pack), "{}", written.text);
        assert_eq!(written.losses, [""; 0]);
    }
}

#[test]
fn a_version_2_file_opens_whole_and_is_saved_unchanged() {
    let text = fixture("gems/gems.ron");
    let pack = open(&text).pack;
    assert_eq!(formats::to_ron(&pack), text);
    assert_eq!(
        pack.levels.iter().map(|it| it.game).collect::<Vec<_>>(),
        [Game::Mayan, Game::Vexed]
    );
    let first = &pack.levels[0];
    assert_eq!((&*first.id, first.board.size().height()), ("mine-1", 7));
    assert_eq!(first.tags, ["tutorial", "easy"]);
    assert_eq!(first.properties["speed"], Property::Float(2.0));
    let names = [Colour::Red, Colour::Yellow].map(|colour| pack.skin.name(colour.into()));
    assert_eq!(names, ["Ruby", "yellow"]);
}

#[test]
fn the_rules_of_a_pack_may_follow_its_levels() {
    let late = open(r#"Pack(levels: [Level(board: ["RR.R."])], rules: Mayan)"#).pack;
    assert_eq!(late, open(r#"{"levels": [{"board": ["RR.R."]}], "rules": "Mayan"}"#).pack);
    assert_eq!(late.levels, [support::level(Game::Mayan, "RR.R.")]);
}

#[test]
fn json_states_what_the_level_file_implies() {
    let written = formats::write(&open(&fixture("gems/gems.ron")).pack, Format::Json).unwrap();
    let file: Value = written.text.parse().unwrap();
    let expected = json!({
        "id": "mine-1", "title": "First light", "tags": ["tutorial", "easy"],
        "properties": {"boss": false, "par": 1, "speed": 2.0},
        "rules": "Mayan", "size": [5, 7], "moves": {"Exactly": 1},
        "board": ["RR.R."], "solution": [{"Left": [3, 0]}],
    });
    assert_eq!(file["levels"][0], expected);
}

#[test]
fn an_export_names_the_data_that_it_drops() {
    let mut pack = open(&fixture("gems/gems.ron")).pack;
    pack.levels.truncate(1);
    let losses =
        rensa::i18n::Message::join(formats::write(&pack, Format::Mayan).unwrap().losses, "; ")
            .to_string();
    for part in ["the id", "the tags", "the properties", "the pack's sprites"] {
        assert!(losses.contains(part), "{losses}");
    }
    assert!(!losses.contains("rules"), "{losses}");
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    let level = |fields| format!(r#"Level(rules: Mayan, board: ["R"], {fields})"#);
    let pack = |fields| format!("Pack(levels: [], {fields})");
    for (text, cause) in [
        (level(r#"properties: {"a": 1, "a": 2}"#), "\"a\" is repeated"),
        (level(r#"properties: {"a": [1]}"#), "a text in quotes, a number, true or false"),
        (level(r#"properties: {"a": inf}"#), "must be finite"),
        (level(&format!("tags: [{}]", "\"a\",".repeat(257))), "limit of 256 tags"),
        (pack(r#"pieces: {"red": ()}"#), "\"red\" is no piece"),
        (pack(r#"pieces: {"r": (), "R": ()}"#), "\"R\" is repeated"),
        (pack(r##"pieces: {"R": (colour: "#f80")}"##), "is no colour"),
        (pack(r#"sprites: (sheet: "a.png", tile: (0, 8))"#), "from 1 to 512 pixels"),
        (
            r#"Pack(levels: [Level(board: ["R"])])"#.to_owned(),
            "level 1: the field `rules` is missing",
        ),
        ("{\"rules\": \"Mayan\",\n \"board\": [\"é\"]}".to_owned(), "line 2, column"),
    ] {
        let error = formats::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

/// The names that the reader lists when it meets the unknown name `?` in a text.
fn names_expected_in(text: &Value) -> Vec<String> {
    let error =
        formats::read(text.to_string().as_bytes()).expect_err("an unknown name").to_string();
    let (_, list) = error.split_once("expected").unwrap_or_else(|| panic!("{error}"));
    let mut names: Vec<_> = list.split('`').skip(1).step_by(2).map(str::to_owned).collect();
    names.sort();
    names
}

/// The keys of an object, or the variants of a choice.
fn names_in(schema: &Value) -> Vec<String> {
    let list = |key: &str| schema[key].as_array().into_iter().flatten();
    let keys = schema["properties"].as_object().into_iter().flat_map(|it| it.keys().cloned());
    let words = list("enum").filter_map(|word| Some(word.as_str()?.to_owned()));
    let mut names: Vec<_> = keys.chain(words).chain(list("oneOf").flat_map(names_in)).collect();
    names.sort();
    names
}

#[test]
fn the_published_schema_has_every_field_and_name() {
    let schema: Value = include_str!("../../docs/level-file.schema.json").parse().unwrap();
    let pack = |field: &str, value| json!({"version": 2, "levels": [], field: value});
    let level = |field: &str, value| pack("levels", json!([{field: value}]));
    let custom = |field: &str, value| level("rules", json!({"Custom": {field: value}}));
    let unknown = || json!("?");
    assert_eq!(names_in(&schema), names_expected_in(&pack("?", unknown())));
    for (definition, probe) in [
        ("level", level("?", unknown())),
        ("rules", level("rules", unknown())),
        ("customRules", custom("?", unknown())),
        ("matching", custom("matching", unknown())),
        ("moveKind", custom("moves", unknown())),
        ("opening", custom("opening", unknown())),
        ("scoring", custom("scoring", unknown())),
        ("goal", level("goal", unknown())),
        ("count", level("goal", json!({"Chain": "?"}))),
        ("target", level("goal", json!({"ClearOf": "?"}))),
        ("moveLimit", level("moves", unknown())),
        ("move", level("solution", json!(["?"]))),
        ("piece", pack("pieces", json!({"R": {"?": 0}}))),
        ("sprites", pack("sprites", json!({"?": 0}))),
    ] {
        let published = names_in(&schema["$defs"][definition]);
        assert_eq!(published, names_expected_in(&probe), "{definition} in the schema");
    }
}
