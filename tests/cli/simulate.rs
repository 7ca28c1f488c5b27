use crate::program::{rensa, rensa_in};

const LEVEL: &str = r##"Level(rules: Casual, size: (5, 5), moves: AtMost(4), spawn: "RGBY",
    goal: CountTotal(AtLeast(12), Colour(Red)), board: ["?????", "?????", "?????", "?@?$?", "??%??"],
    holes: ["#...#"], tiles: [".2..."])"##;

#[test]
fn simulate_gives_the_same_counts_on_any_number_of_threads() {
    let run =
        |flags| rensa(&format!("simulate - --games 60 --json {flags}"), LEVEL).json().remove(0);
    let report = run("--seed 3 --threads 1");
    assert_eq!(report, run("--seed 3 --threads 4"));
    assert_ne!(report, run("--seed 4"));
    let wins = report["wins_by_moves"].as_array().unwrap();
    assert_eq!((&report["games"], wins.len(), &wins[3]), (&60.into(), 4, &report["wins"]));
    assert!(run("--seed 3 --bot random")["wins"].as_u64() < report["wins"].as_u64());
}

#[test]
fn check_holds_a_level_to_a_range_of_win_rates_and_sees_no_shortcut() {
    let status = |flags| rensa(&format!("check - --games 60 {flags}"), LEVEL).status;
    assert_eq!(
        ["--solve", "--win-rate 10-99", "--win-rate 1-9", "--win-rate 9"].map(status),
        [0, 0, 1, 2]
    );
}

#[test]
fn every_command_takes_a_casual_level() {
    let folder = tempfile::tempdir().unwrap();
    let self_running =
        r#"Level(rules: Puyo, board: ["?G....", "RR$%@.", "RR?G&."], specials: ["-....."])"#;
    for level in [&*LEVEL.replace("AtMost(4)", "AtMost(1)"), self_running] {
        for command in [
            "solve - --best --time-limit 2",
            "trace -",
            "trace - --fire --json",
            "hints - --time-limit 1",
            "assess - --cells --time-limit 1",
            "render - -o a.svg",
            "convert - --to tiled -o maps",
            "convert - --to puyop",
            "generate --extend - --time-limit 1",
            "generate --rules casual --time-limit 1",
        ] {
            let ran = rensa_in(folder.path(), command, level);
            assert!(ran.status <= 2 && !ran.err.contains("panicked"), "{command}: {ran:?}");
            assert!(!ran.err.contains("unexpected argument"), "{command}: {ran:?}");
        }
    }
}
