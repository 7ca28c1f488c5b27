//! Vexed packs, Panel Attack files and the contests' inputs.

use crate::support::level;
use crate::{fixture, fixture_path, only_level, open, rows, spelt};
use rensa::board::{Colour, Pos};
use rensa::formats::{self, Format};
use rensa::level::Pack;
use rensa::rules::{Game, Move, MoveLimit};
use rensa::trace::Trace;

#[test]
fn vexed_packs_keep_titles_authors_and_solutions() {
    let pack = formats::read_file(&fixture_path("vexed/rooms.ini")).unwrap().pack;
    assert_eq!((&*pack.title, &*pack.author), ("rooms", "Rensa"));
    assert_eq!(pack.notes, "Two small rooms\nURL: example.org/levels");
    let first = &pack.levels[0];
    assert_eq!((&*first.title, &*spelt(&first.solution)), ("Step down", "Right(3, 2)"));
    assert_eq!(first.board.rows()[5..7], ["###R..####", "####.R####"]);
    assert!(pack.levels.iter().all(|it| Trace::record(it, &it.solution).unwrap().is_solved()));
    assert_eq!(formats::read_file(&fixture_path("vexed/rooms.vxl")).unwrap().pack, pack);
}

#[test]
fn files_are_written_as_their_games_have_them() {
    let files = [
        ("vexed/rooms.ini", Format::VexedIni),
        ("vexed/rooms.vxl", Format::VexedVxl),
        ("rows/mayan.in", Format::Mayan),
        ("rows/puyo.in", Format::Puyo),
        ("rows/puyo.in", Format::Text),
    ];
    for (name, format) in files {
        let written = formats::write(&open(&fixture(name)).pack, format).unwrap();
        assert_eq!((written.text, written.losses), (fixture(name), vec![]));
    }
}

#[test]
fn a_corrupt_solution_is_named_and_the_rest_opens() {
    let clean = fixture("vexed/rooms.vxl");
    let unplayable = open(&clean.replace(";dF", ";aA"));
    assert_eq!(unplayable.pack.levels[1], open(&clean).pack.levels[1]);
    assert!(
        unplayable.warnings[0]
            .to_string()
            .starts_with("level 1 \"Step down\": in the stored solution, move 1")
    );
    let misspelt = open(&clean.replace(";dF", ";df"));
    assert!(misspelt.pack.levels[0].solution.is_empty());
    assert!(
        misspelt.warnings[0]
            .to_string()
            .starts_with("level 1 \"Step down\": the solution was left out")
    );
    let with_shorter = open(&clean.replace(";dF", ";dF;dF"));
    assert_eq!(with_shorter.pack, open(&clean).pack);
    assert_eq!(
        with_shorter.warnings,
        ["the shorter solutions in the fifth field are not read (1 in all)"]
    );
}

#[test]
fn android_levels_keep_their_size_and_a_short_floor_is_walled() {
    let levels = open(&fixture("vexed/rooms.txt")).pack.levels;
    assert_eq!((levels[0].board.rows().join("/"), &*levels[0].notes), ("R../#.R".into(), "Par 1"));
    assert_eq!(levels[1].board.rows(), ["G.G", "BB#"]);
}

#[test]
fn vexed_blocks_are_kept_inside_walls_and_the_solution_still_wins() {
    for (rows, played) in [("R.R", Move::Right(0, 0)), (".R. .#. R#.", Move::Left(1, 2))] {
        for format in [Format::VexedIni, Format::VexedVxl] {
            let mut small = level(Game::Vexed, rows);
            small.solution = vec![played];
            let written = formats::write(&small.into(), format).unwrap();
            assert_eq!(
                written.warnings,
                ["level 1: the board is moved away from the edge, and walled in"]
            );
            let level = only_level(&written.text);
            assert_eq!(level.board.rows()[7], "##########");
            assert!(Trace::record(&level, &level.solution).unwrap().is_solved());
        }
    }
    let wide = Pack::from(level(Game::Vexed, "R......... G.R......G"));
    assert_eq!(
        formats::write(&wide, Format::VexedVxl).unwrap_err().to_string(),
        "hangs on a match in the bottom row, and there is no room for a wall"
    );
    assert!(formats::write(&wide, Format::VexedIni).is_ok());
}

#[test]
fn a_floating_start_is_exported_as_it_comes_to_rest() {
    let levels = [
        (Game::Vexed, Format::VexedVxl, "#R.. #... #..R ####", Move::Right(1, 1)),
        (Game::Panel, Format::Panel, "...R.. ...... RR....", Move::Left(3, 0)),
    ];
    for (game, format, rows, played) in levels {
        let mut floating = level(game, rows);
        floating.solution = vec![played];
        let written = formats::write(&floating.into(), format).unwrap();
        assert!(
            written.warnings[0].to_string().contains("floating pieces"),
            "{:?}",
            written.warnings
        );
        let mut level = only_level(&written.text);
        level.solution = vec![played];
        assert_eq!(level.board, level.board.settled());
        assert!(Trace::record(&level, &level.solution).unwrap().is_solved());
    }
}

#[test]
fn a_panel_line_that_depends_on_timing_is_named() {
    let warnings = |rows, played| {
        let mut level = level(Game::Panel, rows);
        level.solution = vec![played];
        assert!(Trace::record(&level, &level.solution).unwrap().is_solved());
        formats::write(&level.into(), Format::Panel).unwrap().warnings
    };
    let timed = warnings("G..G.. R..R.. R..R.. GG.G.. RGGR..", Move::Left(3, 1));
    assert!(timed[0].to_string().starts_with("level 1: move 1 may end otherwise"), "{timed:?}");
    assert_eq!(warnings(".GG... GRR.R.", Move::Left(4, 0)).len(), 0);
}

#[test]
fn every_version_of_panel_attack_gives_the_same_puzzles() {
    let expected = [
        ("Warm up, puzzle 1", "RR.R..", MoveLimit::AtMost(1)),
        ("Warm up, puzzle 2", "...X../..WW.W", MoveLimit::AtMost(2)),
        ("Alone", "GCYPBO", MoveLimit::AtMost(3)),
    ];
    for version in 1..=3 {
        let levels = open(&fixture(&format!("panel/v{version}.json"))).pack.levels;
        let found: Vec<_> = levels.iter().map(|it| (&*it.title, rows(it), it.moves)).collect();
        assert_eq!(found, expected.map(|(title, rows, moves)| (title, rows.to_owned(), moves)));
    }
    assert_eq!(
        open(&fixture("panel/v3.json")).warnings,
        [
            "\"Warm up\", puzzle 3: left out, as Rensa cannot play \"chain\" puzzles",
            "\"Warm up\", puzzle 4: left out, as Rensa cannot play garbage blocks",
        ]
    );
    let described = r#""Description": "Easy", "Set Name": "Warm up""#;
    let inner = open(&fixture("panel/v3.json").replace(r#""Set Name": "Warm up""#, described));
    assert_eq!(
        inner.warnings[2],
        "a pack has no place for the descriptions of inner sets (1 in all)"
    );
    assert!(open(r#"{"A": [["1000000", 1]]}"#).warnings[0].to_string().contains("mid-air"));
}

#[test]
fn a_panel_recording_lasts_until_the_board_is_edited() {
    let mut pack = open(&fixture("panel/v3.json")).pack;
    let first_puzzle = |pack: &Pack| {
        let written = formats::write(pack, Format::Panel).unwrap();
        let file: serde_json::Value = serde_json::from_str(&written.text).unwrap();
        assert_eq!(file["Version"], 3);
        (file["Puzzle Sets"][0]["Puzzle Sets"][0]["Puzzles"][0].clone(), written.losses)
    };
    let (puzzle, losses) = first_puzzle(&pack);
    assert_eq!(puzzle["Solution"], "A9E2A1E2A1E2A1E2A1E2A1E2Q1");
    assert_eq!(puzzle["StartTiming"], "countdown");
    assert_eq!(losses, ["the title of level 3"]);
    pack.levels[0].board.set(Pos::new(5, 0), Some(Colour::Red.into()));
    let (puzzle, losses) = first_puzzle(&pack);
    assert!(puzzle["Solution"].is_null());
    assert_eq!(puzzle["Help Description"], "Close the gap");
    assert_eq!(puzzle["StartTiming"], "countdown");
    assert!(losses.iter().any(|loss| *loss == "the properties of level 1"));
}

#[test]
fn a_panel_puzzle_keeps_its_other_keys_and_a_faulty_one_is_left_out() {
    let puzzle = serde_json::json!({
        "Puzzle Type": "moves", "Moves": 1, "Stack": "0".repeat(66) + "110100",
        "StartTiming": "firstSwap", "CursorStartLeft": {"Row": 1, "Column": 3}, "PanelBuffer": "111222",
    });
    let faulty = r#"{"Puzzle Type": "moves", "Moves": "one", "Stack": "1"}, {"Moves": 1}, 7"#;
    let opened =
        open(&format!(r#"{{"Version": 3, "Puzzle Sets": [{{"Puzzles": [{faulty}, {puzzle}]}}]}}"#));
    assert_eq!((opened.warnings.len(), &*opened.pack.levels[0].notes), (3, ""));
    let exported = |pack: &Pack| {
        let written = formats::write(pack, Format::Panel).unwrap();
        assert_eq!(written.losses, [""; 0]);
        written.text.parse::<serde_json::Value>().unwrap()["Puzzle Sets"][0]["Puzzles"][0].clone()
    };
    assert_eq!(exported(&open(&formats::to_ron(&opened.pack)).pack), puzzle);

    // Rensa 0.1 kept them in the notes.
    let (mut old, mut recorded) = (opened.pack, puzzle);
    recorded["Solution"] = "A9Q1".into();
    old.levels[0].properties.clear();
    old.levels[0].notes = format!("Hint\nPanel Attack recording: {recorded}");
    recorded["Help Description"] = "Hint".into();
    assert_eq!(exported(&open(&formats::to_ron(&old)).pack), recorded);
}

#[test]
fn a_format_that_does_not_fit_says_why() {
    let one = |game, rows| Pack::from(level(game, rows));
    let many = |count| Pack::new(vec![level(Game::Vexed, "R.R"); count]);
    let misfits = [
        (one(Game::Mayan, "R...."), Format::VexedIni, "for Vexed levels only"),
        (one(Game::Mayan, "R...."), Format::Mayan, "needs a number of moves"),
        (one(Game::Mayan, "R.... ....."), Format::Mayan, "has no floating pieces"),
        (one(Game::Vexed, "RGBYPOCML"), Format::VexedVxl, "has only 8 colours"),
        (one(Game::Tsu, "R....."), Format::Panel, "for Panel levels only"),
        (one(Game::Tsu, "R...."), Format::Ips, "needs a board of 6 × 13"),
        (one(Game::Tsu, "H....."), Format::Puyop, "has no hard garbage pieces"),
        (many(2), Format::Text, "holds one level, not 2"),
        (many(2), Format::Pon2, "for Puyo and Tsu levels only (level 1)"),
        (many(101), Format::VexedVxl, "holds at most 100 levels"),
        (many(0), Format::VexedIni, "there are no levels"),
        (many(1), Format::VexedText, "this format is only read"),
    ];
    for (pack, format, reason) in misfits {
        assert_eq!(formats::write(&pack, format).unwrap_err().to_string(), reason);
    }
}
