use crate::program::rensa;
use crate::{PACK, SIX_LINKS};
use serde_json::json;

#[test]
fn the_best_hint_does_what_it_says() {
    let report = rensa("hints - --json --list 3", SIX_LINKS).json().remove(0);
    let hints = report["hints"].as_array().unwrap();
    assert_eq!((hints.len(), &hints[0]["verdict"]), (3, &json!("solved")));
    assert!(hints[0]["chain"].as_u64() >= Some(10));
    let mut rows: Vec<String> =
        format!("....../....../{SIX_LINKS}").split('/').map(String::from).collect();
    let [x, y] = ["x", "y"].map(|key| hints[0][key].as_u64().unwrap() as usize);
    rows[11 - y].replace_range(x..=x, hints[0]["paint"].as_str().unwrap());
    assert_eq!(rensa("judge puyo", &rows.join("\n")).fine(), format!("{}\n", hints[0]["chain"]));
}

#[test]
fn hints_with_an_aim_all_reach_it() {
    let report = rensa("hints - --level 2 --aim solvable --json", PACK).json().remove(0);
    let hints = report["hints"].as_array().unwrap();
    assert!(!hints.is_empty() && hints.iter().all(|hint| hint["verdict"] == "solved"), "{report}");
}

#[test]
fn assess_finds_shortcuts_twins_and_essential_pieces() {
    let pack = r#"Pack(levels: [
        Level(rules: Mayan, moves: Exactly(1), board: ["RR.R."]),
        Level(rules: Mayan, moves: Exactly(2), board: [".G.GG"]),
    ])"#;
    let reports = rensa("assess - --cells --json", pack).json();
    assert_eq!((&reports[0]["standing"], &reports[0]["twins"]), (&json!("unique"), &json!([2])));
    assert_eq!(
        (&reports[0]["roles"], &reports[0]["first_moves"]),
        (&json!(["EE.E."]), &json!(["Left(3, 0)"]))
    );
    assert!(reports[0]["difficulty"]["score"].is_number());
    assert_eq!(reports[1]["shortcut"], json!(["Right(1, 0)"]));
    assert_eq!(rensa("assess - --level 2", PACK).status, 1);
}

#[test]
fn generate_makes_what_was_asked_and_the_same_for_a_seed() {
    let generate = |flags: &str| {
        rensa(&format!("generate --rules mayan --moves 2 --unique --count 3 {flags}"), "").fine()
    };
    let pack = generate("--seed 5 --threads 1");
    assert_eq!(pack, generate("--seed 5 --threads 2"));
    assert_ne!(pack, generate("--seed 6").replace("seed 6", "seed 5"));
    let reports = rensa("solve - --shortest --all --json", &pack).json();
    assert_eq!(reports.len(), 3);
    assert!(
        reports.iter().all(|it| it["solutions"] == 1 && it["moves"].as_array().unwrap().len() == 2)
    );
    assert!(rensa("generate --rules puyo --chain 30", "").refused().contains("30"));
}

#[test]
fn generate_extends_a_chain_and_keeps_painted_pieces() {
    let longer = rensa("generate --extend - --chain 3 --to puyo", "RRRR..").fine();
    assert_eq!(rensa("judge puyo", &longer).fine(), "3\n");
    let filled = rensa("generate --keep - --chain 2 --to puyo", "P....P").fine();
    let floor = filled.lines().last().unwrap();
    assert!(floor.starts_with('P') && floor.ends_with('P'), "{filled}");
}

const UNIQUE: &str =
    r#"Level(rules: Mayan, moves: Exactly(3), board: ["..G.", ".RB.", "BBRB", "RBGG"])"#;

#[test]
fn hints_about_difficulty_are_rated() {
    let rated = rensa("assess - --json", UNIQUE).json().remove(0)["difficulty"].take();
    assert!(rated["key_move"]["number"].is_number() && rated["trap"]["line"].is_array(), "{rated}");
    let best =
        |aim| rensa(&format!("hints - --aim {aim} --json"), UNIQUE).json()[0]["hints"][0].clone();
    assert!(best("harder")["difficulty"].as_f64() > rated["score"].as_f64());
    let longer = best("longer");
    assert!(longer["difficulty"].is_number() && longer["moves"] == 4, "{longer}");
}

#[test]
fn generate_takes_ranges_and_originals_and_says_what_to_loosen() {
    let lengths = |arguments, input| -> Vec<usize> {
        let reports = rensa("solve - --shortest --json", &rensa(arguments, input).fine()).json();
        reports.iter().map(|it| it["moves"].as_array().unwrap().len()).collect()
    };
    assert_eq!(lengths("generate --rules mayan --moves 1..2 --count 2", ""), [1, 2]);
    assert_eq!(lengths("generate --from -", UNIQUE), [3]);
    assert_eq!(lengths("generate --like - --count 2", UNIQUE), [3, 3]);
    assert!(rensa("generate --rules mayan --curve 2,hard", "").refused().contains("difficulty"));
    let cramped = rensa("generate --rules mayan --size 2x2", "");
    assert!(cramped.status == 1 && cramped.err.contains(&rensa::tr!("loosen-size")));
}
