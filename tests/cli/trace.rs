use crate::program::{command, rensa, run};
use crate::{PACK, SIX_LINKS};
use serde_json::json;

#[test]
fn trace_lists_frames_with_what_cleared_and_fell() {
    let report = rensa("trace - --json", "G..../RR.R.").json().remove(0);
    assert_eq!((&report["verdict"], &report["solved"]), (&json!("unsolvable"), &json!(false)));
    let stored = r#"Level(rules: Mayan, board: ["G....", "RR.R."], solution: [Left(3, 0)])"#;
    let ran = rensa("trace - --json", stored);
    let frames = &ran.json()[0]["frames"];
    let column =
        |key| frames.as_array().unwrap().iter().map(|it| it[key].clone()).collect::<Vec<_>>();
    assert_eq!(column("event"), ["start", "move", "match", "fall"]);
    assert_eq!(column("link"), [0, 0, 1, 1]);
    assert_eq!(
        (&frames[1]["board"], &frames[1]["move"]),
        (&json!(["G....", "RRR.."]), &json!("Left(3, 0)"))
    );
    assert_eq!(frames[2]["cleared"], json!([[0, 0], [1, 0], [2, 0]]));
    assert_eq!(frames[3]["falls"], json!([{ "from": [0, 1], "to": [0, 0] }]));
    assert_eq!(ran.status, 1);
}

#[test]
fn trace_falls_back_on_the_solver_and_names_a_move_that_cannot_be_played() {
    let solved = rensa("trace - --level 1 --json", PACK);
    assert_eq!(
        (solved.status, &solved.json()[0]["moves"]),
        (0, &json!(["Right(0, 0)", "Left(3, 0)"]))
    );
    let ran = rensa("trace -", r#"Level(rules: Mayan, board: ["RR.R."], solution: [Left(2, 0)])"#);
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("move 1, Left(2, 0), cannot be played"), "{ran:?}");
}

#[test]
fn trace_says_why_a_chain_stops() {
    let report = rensa("trace - --json", SIX_LINKS).json().remove(0);
    let mend = &report["near_misses"][0]["mend"];
    assert_eq!((&mend["x"], &mend["y"], &mend["paint"]), (&json!(0), &json!(3), &json!("Y")));
    assert!(
        rensa("trace -", SIX_LINKS)
            .fine()
            .contains(report["near_misses"][0]["text"].as_str().unwrap())
    );
}

#[test]
fn trace_shows_each_layer_beside_the_board() {
    let level =
        r#"Level(version: 2, rules: Puyo, board: ["RRRR.G"], ice: ["X....."], tiles: [".X...X"])"#;
    let text = rensa("trace -", &level.replace('X', "#")).fine();
    assert!(text.contains("R R R R . G    # . . . . .    . # . . . #"), "{text}");
    assert!(text.contains("R + + + . G    . . . . . .    . . . . . #"), "{text}");
}

#[test]
fn trace_is_coloured_only_where_that_is_wanted() {
    let is_coloured = |variables: &[&str]| {
        let mut trace = command(&std::env::temp_dir(), &["trace", "-"]);
        run(trace.envs(variables.iter().map(|name| (name, "1"))), SIX_LINKS)
            .fine()
            .contains('\u{1b}')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&[]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn check_fails_wrong_levels_and_goes_on_past_unreadable_files() {
    assert_eq!(
        rensa("check vexed/rooms.ini", "").fine(),
        "vexed/rooms.ini: 2 levels checked, 0 failed\n"
    );
    let ran = rensa("check - --json", PACK);
    let reports = ran.json();
    assert_eq!(
        (ran.status, &reports[0]["ok"], &reports[0]["problems"]),
        (1, &json!(true), &json!([]))
    );
    assert_eq!((&reports[1]["ok"], reports[1]["problems"][0].is_string()), (&json!(false), true));
    let ran = rensa("check broken/ragged.ron vexed/rooms.vxl --json", "");
    assert_eq!((ran.status, ran.json().len()), (2, 2));
    assert!(ran.err.starts_with("rensa: broken/ragged.ron: line 5"), "{ran:?}");
}

#[test]
fn trace_shows_a_casual_layer_with_its_hits() {
    let level = r##"Level(rules: Mayan, board: ["RR.R."], ice: ["2...."], holes: ["....#"], solution: [Left(3, 0)])"##;
    let shown = rensa("trace -", level).out;
    assert!(shown.contains("holes") && shown.contains("2 . . . .    . . . . #"), "{shown}");
}
