//! Layers, refills, further goals and the newer rules, in the level file and on their way out of it.

use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::random_line;
use crate::{fixture, only_level, open, rows};
use fastrand::Rng;
use rensa::board::{Colour, Layer, Piece, Pos, Size};
use rensa::formats::{self, Format, to_ron};
use rensa::level::Pack;
use rensa::trace::Trace;

#[test]
fn a_file_of_version_2_keeps_its_meaning_and_its_bytes() {
    let text = fixture("level_file/pack-v2.ron");
    let opened = open(&text);
    assert_eq!((to_ron(&opened.pack), opened.warnings), (text, vec![]));
    assert_eq!(open(&fixture("engines/pack-v2.json")).pack, opened.pack);

    let level = &opened.pack.levels[0];
    let layers = [(0, Layer::Pin), (1, Layer::Ice), (2, Layer::Tile)];
    assert!(level.layers.iter().eq(layers.map(|(x, layer)| (Pos::new(x, 0), layer))));
    assert_eq!(level.refill.column(2), [Colour::Blue.into(), Piece::Garbage]);
    assert_eq!(level.goals_in_force().count(), 4);
    for level in &opened.pack.levels[..3] {
        assert!(Trace::record(level, &level.solution).unwrap().is_solved(), "{level:?}");
    }
}

#[test]
fn the_level_file_json_and_tiled_keep_any_mix_of_mechanics() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..200 {
        let (game, size) = (random_rules(rng), Size::clamped(rng.usize(1..7), rng.usize(1..7)));
        let mut level = random_layered_level(rng, game, size, 3);
        level.solution = random_line(rng, &level);
        let pack = Pack::from(level);
        for format in [Format::Ron, Format::Json, Format::Tiled] {
            let written = formats::write(&pack, format).unwrap();
            assert_eq!((&open(&written.text).pack, written.losses), (&pack, vec![]), "{format}");
        }
        assert_eq!(open(&to_ron(&pack).to_lowercase()).pack, pack);
    }
}

#[test]
fn a_real_game_gets_the_board_as_it_rests_without_pins_and_refill() {
    let level = r##"Level(rules: Panel, goal: Clear, more_goals: [Chain(AtLeast(2))], moves: AtMost(1),
        board: ["G.....", "......", "RR.R.."], pins: ["#.....", "......", "......"],
        refill: ["", "", "B", "", "", ""])"##;
    let written = formats::write(&open(level).pack, Format::Panel).unwrap();
    assert_eq!(written.losses, ["the further goals", "the pins", "the refill"]);
    assert!(written.warnings[0].to_string().contains("floating pieces"), "{:?}", written.warnings);
    assert_eq!(rows(&only_level(&written.text)), "G...../RR.R..");
}

#[test]
fn a_faulty_field_is_refused_with_its_place_and_cause() {
    let many = |item: &str, count| item.repeat(count);
    for (fields, cause) in [
        (r##"pins: ["#."]"##, "a row of `pins` is 2 wide, but the board is 3 × 2"),
        (r##"tiles: ["#..", "...", "..."]"##, "`tiles` has 3 rows"),
        (r#"ice: ["R.."]"#, "'R' is neither # for a cell"),
        (r##"pins: ["#.."], ice: ["#.."]"##, "both a pin and ice"),
        (&format!("ice: [{}]", many("\"...\",", 33)), "limit of 32 rows"),
        (r#"refill: ["RGB"]"#, "one list for each of the 3 columns, not 1"),
        (r##"refill: ["#", "", ""]"##, "'#' is no piece of a refill"),
        (r#"refill: ["R.G", "", ""]"#, "'.' is no piece of a refill"),
        (&format!("refill: [{:?}, \"\", \"\"]", many("R", 33)), "limit of 32 letters"),
        ("more_goals: [Clear]", "need a first `goal`"),
        ("goal: Clear, more_goals: [Free]", "none of them can be Free"),
        (&format!("goal: Clear, more_goals: [{}]", many("Clear,", 8)), "limit of 7 more goals"),
        ("goal: ClearLayer(Moss)", "Moss"),
    ] {
        let text = format!("Level(rules: Match3, size: (3, 2), board: [\"RGB\"], {fields})");
        let error = formats::read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause) && error.place().is_some(), "{fields}: {error}");
    }
}

#[test]
fn senseless_rules_are_refused_and_an_idle_layer_is_pointed_out() {
    let text =
        r#"(rules: Custom(matching: Groups(4), moves: Drag, diagonals: true), board: ["R"])"#;
    let error = formats::read(text.as_bytes()).unwrap_err().to_string();
    assert!(error.contains("only lines can be diagonal"), "{error}");
    let warnings = open(r#"Level(rules: Match3, board: ["R.B"], pins: [".x."])"#).warnings;
    assert!(warnings[0].to_string().contains("`pins` marks cell"), "{warnings:?}");
}

#[test]
fn every_layer_is_saved_a_row_a_line() {
    let text =
        r##"Level(rules: Casual, board: ["RG", "GR"], specials: ["-.", ".."], jam: [".#", "#."])"##;
    let saved = rensa::formats::to_ron(&rensa::formats::read(text.as_bytes()).unwrap().pack);
    assert!(saved.contains("specials: [\n") && saved.contains("jam: [\n"), "{saved}");
}
