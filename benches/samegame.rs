//! The total score on SameGame boards of 15 × 15, with each line replayed on the plain rules.
//!
//! `cargo bench --no-default-features --bench samegame -- SECONDS` takes the twenty standard boards,
//! and `-- SECONDS random` twenty of its own, which are the ones to tune on.

#[path = "../tests/support/data.rs"]
mod data;

use fastrand::Rng;
use rensa::board::{Board, Colour, Size};
use rensa::level::Level;
use rensa::rules::Game;
use rensa::solve::{Monitor, Options, best};
use rensa::trace::Position;
use std::time::Duration;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        // `cargo test --all-targets` runs this too, in a build whose times mean nothing.
        return;
    }
    let seconds = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(2.0);
    let mut options = Options::default();
    options.time_limit = Some(Duration::from_secs_f64(seconds));
    let is_random = arguments.iter().any(|argument| argument == "random");
    let mut total = 0;
    for (board, number) in (if is_random { random_boards() } else { standard_boards() }).zip(1..) {
        let level = Level::new(Game::SameGame, board);
        let line = best(&level, &[], &options, &Monitor::default()).line;
        let end = Position::after(&level, &line).expect("a legal line");
        assert_eq!(end.moves(), [], "the game is played to its end");
        let score = end.score().expect("SameGame has a score");
        println!("board {number}: {score}");
        total += score;
    }
    println!("total at {seconds} s a board: {total}");
}

fn random_boards() -> std::vec::IntoIter<Board> {
    let mut rng = Rng::with_seed(1);
    let board =
        |_| Board::from_fn(Size::clamped(15, 15), |_| Some(Colour::ALL[rng.usize(..5)].into()));
    Vec::from_iter((0..20).map(board)).into_iter()
}

fn standard_boards() -> std::vec::IntoIter<Board> {
    let board = |record: serde_json::Value| {
        let rows: Vec<String> = serde_json::from_value(record["rows"].clone()).expect("rows");
        Board::from_rows(rows).expect("a board")
    };
    Vec::from_iter(data::records("samegame/standard20.jsonl").into_iter().map(board)).into_iter()
}
