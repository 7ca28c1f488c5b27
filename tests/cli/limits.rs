//! What a command says when a limit or Ctrl+C comes before the proof.

use crate::program::rensa;
use rensa::advise::{Cause, Limits, Reason, narrow_cause, why_unsolvable};
use std::time::Duration;

const REDS: &str = include_str!("../../benches/painted/match3-reds.ron");

/// Runs with ever more time, until it has found what `is_enough` looks for.
fn with_enough_time<T>(run: impl Fn(f64) -> T, is_enough: impl Fn(&T) -> bool) -> T {
    let mut runs = [0.25, 1.0, 4.0, 16.0].into_iter().map(run);
    runs.find(is_enough).expect("an answer in time")
}

#[test]
fn a_win_that_is_not_proven_shortest_says_so() {
    let run = |flags: &str| {
        let run = |seconds| rensa(&format!("solve - {flags} --time-limit {seconds}"), REDS);
        with_enough_time(run, |ran| ran.status == 0)
    };
    let report = &run("--json").json()[0];
    let moves = report["moves"].as_array().expect("a line").len() as u64;
    assert_eq!(report["shortest"], false);
    assert!((1..moves).contains(&report["lower_bound"].as_u64().expect("a bound")), "{report}");
    let text = run("").out;
    assert!(text.contains("not proven shortest") && text.contains("--prove"), "{text}");
}

#[test]
fn a_proof_has_no_time_limit() {
    let level = r#"Level(rules: Mayan, board: ["RR..R"])"#;
    let report = &rensa("solve - --json --prove", level).json()[0];
    assert!(report["shortest"] == true && report.get("lower_bound").is_none(), "{report}");
    for command in ["solve -", "check -", "hints -", "assess -", "judge mayan", "trace -"] {
        let refusal = rensa(&format!("{command} --prove --time-limit 1"), level).refused();
        assert!(refusal.contains("--time-limit"), "{refusal}");
    }
}

/// A full board that no line of 14 moves clears.
const FULL: &str = "14\n5 6 7 6 3 5 2 0\n3 1 0\n7 3 4 1 5 0\n1 5 2 4 1 2 3 0\n7 6 4 4 5 6 2 0\n";

#[test]
fn a_limit_that_is_too_low_for_a_full_board_gets_a_range_that_narrows() {
    let level = rensa::formats::read(FULL.as_bytes()).expect("a level").pack.levels.remove(0);
    let limits = |seconds| Limits {
        time_limit: Some(Duration::from_secs_f64(seconds)),
        ..Limits::default()
    };
    let range = |cause: &Cause| match cause.reason {
        Reason::NeedsMovesBetween { least, most, .. } => Some((least, most)),
        _ => None,
    };
    let first =
        with_enough_time(|it| why_unsolvable(&level, &limits(it)), |it| range(it).is_some());
    let (limits, mut ranges) = (Limits::default(), Vec::from_iter(range(&first)));
    let is_narrow = |&(least, most): &(usize, usize)| least >= 15 && most <= 26;
    if ranges.iter().any(is_narrow) {
        limits.monitor.cancel();
    }
    let last = narrow_cause(&level, first, &limits, |cause| {
        ranges.extend(range(cause));
        if ranges.iter().any(is_narrow) {
            limits.monitor.cancel();
        }
    });
    assert!(ranges.is_sorted_by(|a, b| a != b && a.0 <= b.0 && a.1 >= b.1), "{ranges:?}");
    let (least, most) = range(&last).expect("a range");
    let text = rensa::tr!("cause-needs-between", least, most, allowed = 14);
    assert!(last.describe(&level).to_string().starts_with(&text));
    assert_eq!(last.fix.expect("a limit").after.winning_line.len(), most);
}

#[test]
fn hints_for_a_large_board_come_before_the_end() {
    let ran = with_enough_time(
        |seconds| rensa(&format!("hints - --time-limit {}", 4.0 + seconds), REDS),
        |ran| ran.out.contains(&rensa::tr!("cli-hints-so-far", hint = "")),
    );
    assert_eq!(ran.out.matches("Level 1").count(), 1, "{ran:?}");
    assert!(ran.out.trim_end().ends_with(&rensa::tr!("cli-hints-partial")), "{ran:?}");
}

#[test]
fn the_best_of_a_goal_about_tiles_counts_tiles() {
    let level = r####"Level(version: 2, rules: SameGame, moves: AtMost(1), goal: ClearLayer(Tile),
        board: ["RRRGGB"], tiles: ["...###"])"####;
    let report = &rensa("solve - --best --json", level).json()[0];
    assert_eq!((&report["best"], &report["proven"]), (&2.into(), &true.into()));
    assert_eq!(report["best_moves"][0], "Tap(3, 0)");
}

#[cfg(unix)]
mod interrupted {
    use super::{REDS, with_enough_time};
    use crate::program::command;
    use std::io::Write;
    use std::process::Command;
    use std::time::Duration;

    /// The output of a command that gets Ctrl+C after a while, once that has the `wanted` text.
    fn output_of(arguments: &str, input: &str, wanted: &str) -> String {
        let run = |seconds| {
            let arguments = Vec::from_iter(arguments.split(' '));
            let mut child = command(".".as_ref(), &arguments).spawn().expect("the program starts");
            child.stdin.take().expect("a pipe").write_all(input.as_bytes()).expect("it reads");
            std::thread::sleep(Duration::from_secs_f64(seconds));
            let signal = format!("kill -INT {}", child.id());
            Command::new("sh").args(["-c", &signal]).status().expect("a shell");
            child.wait_with_output().expect("the program ends")
        };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let output = with_enough_time(run, |output| text(&output.stdout).contains(wanted));
        assert_eq!(output.status.code(), Some(130));
        text(&output.stdout)
    }

    #[test]
    fn solve_prints_its_best_line_and_leaves_the_other_levels() {
        let level = REDS.replace("version: 2, ", "");
        let pack = format!("Pack(version: 2, levels: [{level}, {level}])");
        assert_eq!(output_of("solve - --prove --json", &pack, "solved").lines().count(), 1);
    }

    #[test]
    fn generate_writes_the_levels_that_it_has() {
        let pack =
            output_of("generate --rules mayan --moves 5 --unique --count 10000", "", "Level(");
        let levels = rensa::formats::read(pack.as_bytes()).expect("a level file").pack.levels;
        assert!((1..10_000).contains(&levels.len()));
    }
}
