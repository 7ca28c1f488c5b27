use crate::program::rensa;
use serde_json::{Value, json};

fn level(rules: &str, rows: &str, more: &str) -> String {
    format!("Level(rules: {rules}, board: {:?}, {more})", rows.split('/').collect::<Vec<_>>())
}

fn cause(command: &str, level: &str) -> Value {
    rensa(&format!("{command} - --json"), level).json().remove(0)["cause"].take()
}

/// The cause of an unsolvable level, on which `trace` and `solve` agree.
fn shared_cause(level: &str) -> Value {
    let (traced, solved) = (cause("trace", level), cause("solve", level));
    assert_eq!((&traced["kind"], &traced["cells"]), (&solved["kind"], &solved["cells"]));
    solved
}

#[test]
fn a_group_that_pops_early_is_blamed_on_its_frame() {
    let rows = ".R..../GR..../RR..../GY..../GG..../BY.R.R/YYYBRR/BRGYBB/BBRGYB/RRGGYY";
    let level = level("Tsu", rows, "");
    let cause = cause("trace", &level);
    assert_eq!((&cause["kind"], &cause["frame"]), (&json!("early-pop"), &json!(0)), "{cause}");
    assert_eq!(cause["cells"], json!([[0, 3], [1, 3], [1, 4], [2, 3]]));
    assert_eq!(cause["fix"]["edits"], json!([{ "x": 2, "y": 3, "paint": "." }]));
    let text = "Four yellows pop too early, in link 1. The yellow at 2, 3 is one too many. \
                Remove the yellow at 2, 3: 9 links.";
    assert_eq!(cause["text"], text);
    assert!(rensa("trace -", &level).fine().contains(text));
}

#[test]
fn a_limit_that_is_too_low_is_raised() {
    let cause = shared_cause(&level("Mayan", "GG.../RR.RG", "moves: AtMost(2)"));
    assert_eq!((&cause["kind"], &cause["fix"]["moves"]), (&json!("needs-more-moves"), &json!(3)));
    assert!(cause["text"].as_str().unwrap().starts_with("It takes 3 moves, but"), "{cause}");
}

#[test]
fn a_lone_piece_can_never_match() {
    let level = level("Panel", "RR.R.G", "moves: AtMost(2)");
    let cause = shared_cause(&level);
    assert_eq!((&cause["kind"], &cause["cells"]), (&json!("too-few"), &json!([[5, 0]])));
    assert!(cause["text"].as_str().unwrap().starts_with("One green can never match"), "{cause}");
    assert_eq!(rensa("solve - --json --no-cause", &level).json()[0].get("cause"), None);
}

#[test]
fn no_moves_ever_make_a_match() {
    let cause = shared_cause(&level("Mayan", "RGR/GRG", ""));
    let text = "No moves ever bring three of a colour into line.";
    assert!(cause["text"].as_str().unwrap().starts_with(text), "{cause}");
}

#[test]
fn the_fourth_piece_is_in_the_hidden_row() {
    let rows = format!("{}{}B.....", "R...../".repeat(4), "G...../Y...../".repeat(4));
    let cause = cause("trace", &level("Tsu", &rows, ""));
    assert_eq!(cause["kind"], "hidden-row");
    assert_eq!(cause["cells"], json!([[0, 9], [0, 10], [0, 11], [0, 12]]));
    assert_eq!(cause["fix"]["chain"], 1);
    let queued = level("Tsu", &rows, r#"queue: ["BB"], goal: ClearOf(Colour(Red))"#);
    assert_eq!(shared_cause(&queued)["kind"], "hidden-row");
}

#[test]
fn saving_the_stored_solution_comes_before_raising_the_limit() {
    let rows = "..G../.RB../.GRB./RBGG.";
    let unplanned = level("Mayan", rows, "moves: Exactly(3)");
    assert_eq!(cause("trace", &unplanned)["kind"], "needs-more-moves");

    let mended = rensa("solve - --json", &unplanned.replace(".GRB.", ".RRB.")).json().remove(0);
    let line = mended["moves"].to_string().replace('"', "");
    let cause =
        cause("trace", &level("Mayan", rows, &format!("moves: Exactly(3), solution: {line}")));
    assert_eq!(cause["fix"]["edits"], json!([{ "x": 1, "y": 1, "paint": "R" }]), "{cause}");
}

#[test]
fn a_success_has_no_cause() {
    for level in [level("Puyo", "RRRR..", ""), level("Mayan", "RR.R.", "")] {
        assert_eq!([cause("trace", &level), cause("solve", &level)], [Value::Null, Value::Null]);
    }
}

#[test]
fn a_hint_lists_all_its_edits_and_the_limit_stands_apart() {
    let level = level("Mayan", "GG.../RR.RG", "moves: AtMost(2)");
    let report = rensa("hints - --json --list 100", &level).json().remove(0);
    assert_eq!(report["limit"]["moves"], 3);
    let is_removal = |hint: &&Value| [&hint["x"], &hint["y"]] == [0, 0] && hint["paint"] == ".";
    let removal = report["hints"].as_array().unwrap().iter().find(is_removal).unwrap();
    let edits = json!([{ "x": 0, "y": 0, "paint": "G" }, { "x": 0, "y": 1, "paint": "." }]);
    assert_eq!(removal["edits"], edits);
}

#[test]
fn unique_means_one_shortest_line_where_there_is_no_limit() {
    let summary = |more| rensa("assess - --json", &level("Mayan", "RR.R.", more)).json().remove(0);
    assert_eq!(summary("")["summary"], "Unique: one shortest line wins.");
    assert_eq!(summary("moves: Exactly(1)")["summary"], "Unique: one line wins.");
}

#[test]
fn a_fix_says_that_a_pin_goes() {
    let cause = cause("solve", include_str!("../promises/saved-v2/pins.ron"));
    let edits = cause["fix"]["edits"].as_array().unwrap();
    assert!(edits.contains(&json!({ "x": 3, "y": 1, "paint": ".", "layer": "pins" })), "{cause}");
}

#[test]
fn fire_plays_the_best_trigger_and_its_fix_leaves_the_chain_unlit() {
    let level = level("Tsu", "RBYPG./BYPGR./BYRGR./BYPGRP/RGBYPP/RRGBYY/GGBBYP", "");
    let report = rensa("trace - --fire --json", &level).json().remove(0);
    assert_eq!((&report["chain"], report["trigger"].as_array().unwrap().len()), (&json!(9), 2));
    let fix = &report["cause"]["fix"];
    assert_eq!(fix["edits"], json!([{ "x": 2, "y": 4, "paint": "P" }]));
    assert_eq!((&fix["chain"], &fix["mistakes"][0]["kind"]), (&json!(10), &json!("wrong-colour")));
    assert!(rensa("trace -", &level).fine().contains(&rensa::tr!("cli-trace-unlit")));
}
