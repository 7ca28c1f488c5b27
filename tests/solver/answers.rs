//! Levels whose answers were worked out elsewhere.

use crate::options;
use crate::support::data;
use rensa::board::{Board, Colour, Piece, Pos, Size};
use rensa::level::Level;
use rensa::rules::{Game, Move, MoveLimit};
use rensa::solve::{Options, Verdict, solve};
use rensa::trace::Trace;
use serde_json::Value;

fn contest_level(input: &str) -> Level {
    rensa::formats::read(input.as_bytes()).expect("a contest input").pack.levels.remove(0)
}

fn contest_answer(level: &Level) -> String {
    let outcome = solve(level, &Options::default());
    let spell = |played: &Move| match played {
        Move::Right(x, y) => format!("{x} {y} 1\n"),
        Move::Left(x, y) => format!("{x} {y} -1\n"),
        _ => panic!("{played} is no Mayan move"),
    };
    match outcome.verdict {
        Verdict::Unsolvable => "-1\n".to_owned(),
        _ => outcome.line.iter().map(spell).collect(),
    }
}

/// The length of a shortest line, which is replayed to be sure.
fn fewest_moves(level: &Level) -> Option<u64> {
    let outcome = solve(level, &options(|options| options.shortest = true));
    if outcome.verdict == Verdict::Unsolvable {
        return None;
    }
    let mut unlimited = level.clone();
    unlimited.moves = MoveLimit::Any;
    assert!(
        outcome.shortest && Trace::record(&unlimited, &outcome.line).is_ok_and(|t| t.is_solved())
    );
    Some(outcome.line.len() as u64)
}

fn check_record(record: &Value) {
    let name = &record["name"];
    let mut level = contest_level(record["input"].as_str().expect("an input"));
    assert_eq!(contest_answer(&level), record["answer"], "{name}");
    assert_eq!(fewest_moves(&level), record["shortest"].as_u64(), "{name}");
    level.idle_swaps = false;
    assert_eq!(contest_answer(&level), record["answer_no_idle"], "{name} without idle swaps");
}

#[test]
fn small_mayan_levels() {
    for line in include_str!("small.jsonl").lines() {
        check_record(&serde_json::from_str(line).expect("a JSON line"));
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_timed_mayan_levels() {
    data::records("mayan/timed.jsonl").iter().for_each(check_record);
}

#[test]
#[ignore = "needs the shared data"]
fn shared_official_mayan_tests() {
    for number in 1..=10 {
        let text = |ending| data::text(&format!("mayan/official/mayan{number}.{ending}"));
        assert_eq!(contest_answer(&contest_level(&text("in"))), text("out"), "test {number}");
    }
}

#[test]
#[ignore = "needs the shared data"]
fn shared_panel_minima() {
    let table = data::text("panel-attack/solutions.tsv");
    assert!(table.lines().count() > 70);
    for row in table.lines().skip(1) {
        let [_, _, moves, stack, minimum, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("six fields in {row}");
        };
        let mut level = Level::new(Game::Panel, Board::new(Size::clamped(6, 12)));
        level.moves = MoveLimit::AtMost(moves.parse().expect("a number of moves"));
        for (index, digit) in stack.bytes().rev().enumerate() {
            let piece = match digit {
                b'0' => None,
                b'9' => Some(Piece::Iron),
                _ => Some(Colour::ALL[usize::from(digit - b'1')].into()),
            };
            level.board.set(Pos::new(5 - index % 6, index / 6), piece);
        }
        assert_eq!(fewest_moves(&level), minimum.parse().ok(), "{row}");
    }
}
