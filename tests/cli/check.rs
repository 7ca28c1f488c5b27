//! `rensa check` as a step of a build.

use crate::program::{rensa, rensa_in};

const PACK: &str = r#"Pack(levels: [
    Level(title: "Stored", rules: Mayan, board: ["RR.R."], solution: [Left(3, 0)]),
    Level(title: "Dead", rules: Mayan, board: ["B.PGP", "BGPGB"]),
    Level(title: "Shortcut", rules: Mayan, moves: Exactly(2), board: ["RR.R."]),
    Level(title: "Twice", rules: Vexed, board: ["R.R"]),
    Level(title: "Chain", rules: Puyo, board: ["RRRR.."]),
])"#;

/// The problems of each level.
fn problems(flags: &str, file: &str) -> Vec<String> {
    let reports = rensa(&format!("check - --json {flags}"), file).json();
    let text = |report: &serde_json::Value| {
        assert_eq!(report["ok"], report["vouched"]);
        report["problems"][0].as_str().unwrap_or_default().to_owned()
    };
    reports.iter().map(text).collect()
}

#[test]
fn without_a_search_it_counts_the_levels_that_it_cannot_vouch_for() {
    let pack = PACK.replace(r#"["B.PGP", "BGPGB"]"#, r#"["RR..R"], moves: AtMost(1)"#);
    let out = rensa("check -", &pack).fine();
    assert!(out.contains("5 levels checked, 0 failed, 3 not vouched for"), "{out}");
    let reports = rensa("check - --json", &pack).json();
    let vouched: Vec<_> = reports.iter().map(|report| report["vouched"] == true).collect();
    assert_eq!(vouched, [true, false, false, false, true]);
}

#[test]
fn a_search_fails_dead_levels_and_shortcuts_and_on_request_second_solutions() {
    assert_eq!(rensa("check - --solve", PACK).status, 1);
    let solved = problems("--solve", PACK);
    assert_eq!(
        solved.iter().map(String::is_empty).collect::<Vec<_>>(),
        [true, false, false, true, true]
    );
    assert_eq!(solved[2], "A shortcut meets the goal in 1 move instead of 2: Left(3, 0).");
    let unique = problems("--unique", PACK);
    assert_eq!(unique[3], "The level is not unique: it has 2 solutions.");
    assert_eq!((&unique[..3], &unique[4]), (&solved[..3], &solved[4]));
    rensa("check - --level 1 --solve --unique", PACK).fine();
}

#[test]
fn a_level_that_a_limit_leaves_undecided_fails() {
    let rows = r#"["RGBYRGBY", "GBYRGBYR", "YRGBYRGB", "BYRGBYRG", "RGBYRGBY", "GBYRGBYR"]"#;
    let deep = format!("Level(rules: Mayan, moves: Exactly(40), board: {rows})");
    let found = problems("--solve --time-limit 0", &deep);
    assert!(found[0].starts_with("It is undecided whether"), "{found:?}");
}

#[test]
fn whatever_was_left_out_fails_the_check() {
    let ran = rensa("check panel/v3.json --json", "");
    let (left_out, levels): (Vec<_>, Vec<_>) =
        ran.json().into_iter().partition(|it| it["level"].is_null());
    assert_eq!((ran.status, left_out.len()), (1, ran.err.lines().count()));
    assert!(left_out.iter().all(|it| it["ok"] == false && it["vouched"] == false));
    assert!(levels.iter().any(|it| it["ok"] == true));
    let misspelt = include_str!("../fixtures/vexed/rooms.vxl").replacen(";dF", ";df", 1);
    assert_eq!(rensa("check -", &misspelt).status, 1);
}

#[test]
fn a_folder_is_checked_with_all_of_its_maps() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
    write("1.tmx", include_str!("../fixtures/engines/panel.tmx"));
    write("2.json", include_str!("../fixtures/engines/hidden-layer.tmj"));
    write("package.json", "{}");
    let ran = rensa_in(folder.path(), "check . --json", "");
    assert_eq!((ran.status, ran.json().len()), (0, 2), "{ran:?}");
    std::fs::create_dir(folder.path().join("more")).unwrap();
    write("more/3.tmx", include_str!("../fixtures/engines/panel.tmx"));
    assert_eq!(rensa_in(folder.path(), "check .", "").status, 1);
}

#[test]
fn what_is_guessed_or_in_doubt_is_not_vouched_for_and_cannot_be_proven() {
    let grid = ".,.,.,.,.,.\n".repeat(11) + "R,.,R,.,R,.\n";
    let timed = r#"Level(rules: Panel, moves: AtMost(1), solution: [Left(3, 1)],
        board: ["G..G..", "R..R..", "R..R..", "GG.G..", "RGGR.."])"#;
    let blank = r#"Level(rules: Puyo, board: ["RR RR"])"#;
    for text in [&grid, timed, blank] {
        let report = &rensa("check - --json", text).json()[0];
        assert!(report["ok"] == true && report["vouched"] == false, "{report}");
        assert!(report["doubts"][0].is_string(), "{report}");
        assert_eq!(rensa("check - --solve", text).status, 1);
    }
    assert_eq!(rensa("check - --solve", &timed.replace("solution: [Left(3, 1)],", "")).status, 1);
    assert_eq!(rensa("check - --json --rules puyo", &grid).json()[0]["vouched"], true);
}

#[test]
fn a_game_for_points_has_a_shortcut_only_under_a_move_limit() {
    let level =
        r#"Level(rules: SameGame, board: ["RRGGRR"], solution: [Tap(0, 0), Tap(0, 0), Tap(0, 0)])"#;
    rensa("check - --solve", level).fine();
    assert_eq!(
        rensa("check - --solve", &level.replace("board", "moves: AtMost(3), board")).status,
        1
    );
}
