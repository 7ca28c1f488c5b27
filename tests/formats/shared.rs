//! Other people's files, and the example links in the notes on Puyo that lie beside them.

use crate::support::data;
use crate::{only_level, open, rows};
use rensa::board::{Colour, Side};
use rensa::formats::{self, Format};
use rensa::level::Level;
use rensa::rules::{Count, Goal, Move, MoveLimit, Step, Target};
use rensa::trace::Trace;
use serde_json::Value;
use std::path::PathBuf;

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(data::path(folder)).expect("the shared data");
    let paths = entries.map(|entry| entry.expect("a readable folder").path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

fn wins(level: &Level, line: &[Move]) -> bool {
    Trace::record(level, line).is_ok_and(|trace| trace.is_solved())
}

#[test]
#[ignore = "needs the shared data"]
fn shared_vexed_packs_open_replay_and_are_written_back_the_same() {
    for (format, levels, corrupt) in [(Format::VexedIni, 898, 1), (Format::VexedVxl, 118, 1)] {
        let (mut opened_levels, mut won, mut warnings) = (0, 0, 0);
        for path in files("vexed", format.extension()) {
            let opened = formats::read_file(&path).unwrap();
            assert_eq!(opened.format, format);
            opened_levels += opened.pack.levels.len();
            won += opened.pack.levels.iter().filter(|it| wins(it, &it.solution)).count();
            warnings += opened.warnings.len();
            let original = std::fs::read_to_string(&path).unwrap();
            let written = formats::write(&opened.pack, format).unwrap().text;
            let lines = |text: &str| {
                text.replace(" ;", ";").lines().map(|it| it.trim().to_owned()).collect::<Vec<_>>()
            };
            assert_eq!(lines(&written), lines(&original), "{}", path.display());
        }
        assert_eq!((opened_levels, won, warnings), (levels, levels - corrupt, corrupt));
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_panel_files_open_and_their_known_solutions_win() {
    let [v1, v2, v3] = ["stock-v1", "stock-v2", "excerpt-v3"]
        .map(|it| open(&data::text(&format!("panel-attack/{it}.json"))));
    assert_eq!(
        [&v1, &v2, &v3].map(|it| (it.pack.levels.len(), it.warnings.len())),
        [(75, 0), (74, 0), (4, 2)]
    );
    let table = data::text("panel-attack/solutions.tsv");
    for (level, row) in v2.pack.levels.iter().zip(table.lines().skip(1)) {
        let [set, number, moves, _, _, solution] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        assert_eq!(level.title, format!("{set}, puzzle {number}"));
        assert_eq!(level.moves, MoveLimit::AtMost(moves.parse().unwrap()));
        assert!(v1.pack.levels.iter().any(|old| old.board == level.board), "{row}");
        let from_one = |number: &str| number.parse::<usize>().unwrap() - 1;
        let swaps = solution.split(' ').filter_map(|swap| swap.split_once(','));
        let line: Vec<_> =
            swaps.map(|(row, column)| Move::Right(from_one(column), from_one(row))).collect();
        assert_eq!(wins(level, &line), solution != "-", "{row}");
        // These lines win in the game's own engine, so none may be said to depend on timing.
        let mut solved = level.clone();
        solved.solution = line;
        assert_eq!(formats::write(&solved.into(), Format::Panel).unwrap().warnings, [""; 0]);
    }
    assert_eq!(open(&formats::write(&v2.pack, Format::Panel).unwrap().text).pack, v2.pack);
}

#[test]
#[ignore = "needs the shared data"]
fn shared_contest_inputs_open_and_are_written_back_the_same() {
    let official =
        files("mayan/official", "in").into_iter().map(|it| std::fs::read_to_string(it).unwrap());
    let inputs =
        |name| data::records(name).into_iter().map(|it| it["input"].as_str().unwrap().to_owned());
    let mayan = official.chain(inputs("mayan/small.jsonl")).chain(inputs("mayan/timed.jsonl"));
    let puyo = inputs("puyo/judge.jsonl").chain(inputs("puyo/boards.jsonl"));
    for (input, format) in
        mayan.map(|it| (it, Format::Mayan)).chain(puyo.map(|it| (it, Format::Puyo)))
    {
        let written = formats::write(&open(&input).pack, format).unwrap();
        assert!(written.text.split_whitespace().eq(input.split_whitespace()), "{input}");
        assert!(written.losses.is_empty());
    }
}

fn stated_goal(goal: &Value) -> Goal {
    let number = goal["number"].as_u64().unwrap_or(0) as usize;
    let count =
        if goal["at_least"] == true { Count::AtLeast(number) } else { Count::Exactly(number) };
    let target = match goal["colour"].as_str() {
        None | Some("all") => Target::All,
        Some("colours") => Target::Colours,
        Some("garbage") => Target::Garbage,
        Some(letter) => {
            Target::Colour(letter.chars().find_map(Colour::from_letter).expect("a colour"))
        }
    };
    match goal["kind"].as_str().expect("a kind") {
        "clear" if target == Target::All => Goal::Clear,
        "clear" => Goal::ClearOf(target),
        "chain" => Goal::Chain(count),
        "chain_clear" => Goal::ChainClear(count, target),
        "colours_at_once" => Goal::ColoursAtOnce(count),
        "count_at_once" => Goal::CountAtOnce(count, target),
        "groups_at_once" => Goal::GroupsAtOnce(count, target),
        "group_size" => Goal::GroupSize(count, target),
        "colours_total" => Goal::ColoursTotal(count),
        "count_total" => Goal::CountTotal(count, target),
        kind => panic!("{kind}"),
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_nazo_links_open_to_the_stated_puzzle_and_cross_between_sites() {
    for record in data::records("puyo/nazo.jsonl") {
        let (level, name) = (only_level(record["url"].as_str().unwrap()), &record["name"]);
        let stated_rows =
            if record["rows"][0].is_null() { ["......"].into() } else { record["rows"].clone() };
        assert_eq!(Value::from(level.board.trimmed_rows()), stated_rows, "{name}");
        let step = |step: &Step| match step {
            Step::Garbage { counts, .. } => serde_json::json!({ "garbage": counts }),
            pair => pair.to_string().into(),
        };
        assert_eq!(level.queue.iter().map(step).collect::<Value>(), record["pairs"], "{name}");
        assert_eq!(level.goal, Some(stated_goal(&record["goal"])), "{name}");
        for format in [Format::Ips, Format::Pon2] {
            assert_eq!(
                only_level(&formats::write(&level.clone().into(), format).unwrap().text),
                level
            );
        }
    }
}

/// A pair with its placement as the notes write it, or a garbage drop.
fn stated_steps(level: &Level) -> Vec<String> {
    let mut line = level.solution.iter();
    let spell = |step: &Step| match (step, line.next()) {
        (Step::Garbage { .. }, _) => step.to_string().replace('*', "drop"),
        (_, Some(&Move::Drop(x, side))) => match side {
            Side::Up => format!("{step} {}N", x + 1),
            Side::Down => format!("{step} {}S", x + 1),
            Side::Right => format!("{step} {}{}", x + 1, x + 2),
            Side::Left => format!("{step} {}{x}", x + 1),
        },
        _ => step.to_string(),
    };
    level.queue.iter().map(spell).collect()
}

#[test]
#[ignore = "needs the shared data"]
fn shared_example_links_open_to_the_stated_board_steps_and_goal() {
    let notes = data::text("../rules/puyo.md").replace('`', "");
    let sites = [
        ("IPS", "https://ishikawapuyo.net/simu/pn.html?", 5),
        ("Pon! Tsu", "https://24ik.github.io/pon2/stable/studio/?", 3),
        ("puyop.com", "https://www.puyop.com", 3),
        ("Puyo Nexus", "https://puyonexus.com/chainsim/?chain=", 2),
    ];
    let mut seen: Vec<Level> = Vec::new();
    for (heading, address, count) in sites {
        let section = notes.split("### ").find(|it| it.starts_with(heading)).unwrap();
        let examples: Vec<_> = section
            .split_once("| Board |")
            .unwrap()
            .1
            .lines()
            .skip(2)
            .filter(|it| it.starts_with('|'))
            .collect();
        assert_eq!(examples.len(), count);
        for example in examples {
            let cells: Vec<_> = example.split('|').skip(1).map(str::trim).collect();
            let level = only_level(&format!("{address}{}", cells[0]));
            if cells[1] == "the third IPS example" {
                assert_eq!(level, seen[2]);
                continue;
            }
            assert_eq!(rows(&level), cells[1].replace("empty", "......"));
            if cells[2].contains("links") {
                assert!(cells[2].starts_with(&format!(
                    "{} links",
                    Trace::record(&level, &[]).unwrap().longest_chain()
                )));
            } else {
                let stated = cells[2].replace(" at ", " ");
                let stated =
                    stated.split(", ").filter(|it| *it != "none" && !it.starts_with("which"));
                let steps = stated_steps(&level);
                assert_eq!(stated.clone().count(), steps.len(), "{example}");
                // A placement that follows an unplaced pair is left out.
                let is_same = |(stated, step): (&str, &String)| {
                    stated == step || (level.solution.is_empty() && stated.starts_with(step))
                };
                assert!(stated.zip(&steps).all(is_same), "{example}: {steps:?}");
            }
            let goal = match cells[3].split([' ', ';']).collect::<Vec<_>>()[..] {
                ["chain", "exactly", links, ..] => {
                    Some(Goal::Chain(Count::Exactly(links.parse().unwrap())))
                }
                ["clear", "all", ..] => Some(Goal::Clear),
                ["clear", "garbage", ..] => Some(Goal::ClearOf(Target::Garbage)),
                _ => (!level.solution.is_empty()).then_some(Goal::Free),
            };
            assert_eq!(level.goal, goal, "{example}");
            seen.push(level);
        }
    }
}
