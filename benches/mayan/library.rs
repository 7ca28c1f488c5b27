//! The solver and the chain simulator within this process.

use crate::Record;
use rensa::board::{Board, Colour, Size};
use rensa::level::Level;
use rensa::rules::{Game, Matching, MoveLimit};
use rensa::solve::{Monitor, Options, Verdict, chain_length, solve, solve_from};
use rensa::trace::{Position, Trace};
use std::hint::black_box;
use std::time::{Duration, Instant};

pub fn print_table(records: &[Record], is_wanted: &dyn Fn(&str) -> bool) {
    let levels = |moves: &[usize]| -> Vec<Level> {
        let read = |record: &Record| rensa::formats::read(record.input.as_bytes());
        let records = records.iter().filter(|record| moves.contains(&record.moves()));
        records.flat_map(|record| read(record).expect("a contest input").pack.levels).collect()
    };
    let mut groups_of_three = Game::Mayan.rules();
    groups_of_three.matching = Matching::Groups(3);
    // The peak never falls, so it comes first.
    let rows: [(&str, &dyn Fn() -> String); 7] = [
        ("Peak memory, longest levels", &|| peak_memory(&levels(&[8, 10]))),
        ("Panel rules, boards of 5 to 7", &|| under_rules(Game::Panel, levels(&[5, 6, 7]))),
        ("Custom rules (groups of 3), boards of 5 to 7", &|| {
            under_rules(Game::Custom(groups_of_three), levels(&[5, 6, 7]))
        }),
        ("Puyo chains, packed", &|| chains(|level| chain_length(&level.board, &level.rules()))),
        ("Puyo chains, traced", &|| chains(|level| Position::start(level).longest_chain())),
        ("Call on a tiny level", &tiny_call),
        ("Cancel on 32 × 32", &slowest_cancel),
    ];
    println!("\n| Measure | Result |\n|---|---|");
    for (row, measure) in rows.into_iter().filter(|(row, _)| is_wanted(row)) {
        println!("| {row} | {} |", measure());
    }
}

fn peak_memory(levels: &[Level]) -> String {
    for level in levels {
        black_box(solve(level, &Options::default()));
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    match kilobytes.and_then(|word| word.parse::<f64>().ok()) {
        Some(kilobytes) => format!("{:.0} MB", kilobytes / 1024.0),
        None => "known only on Linux".to_owned(),
    }
}

/// Finds the shortest line of each level as another game, and replays it.
fn under_rules(game: Game, mut levels: Vec<Level>) -> String {
    let (began, mut solved) = (Instant::now(), 0);
    for level in &mut levels {
        (level.game, level.moves) = (game, MoveLimit::AtMost(level.moves.most().expect("a limit")));
        let outcome = solve(level, &Options::default());
        if outcome.verdict == Verdict::Solved {
            assert!(Trace::record(level, &outcome.line).expect("a legal line").is_solved());
            solved += 1;
        }
    }
    format!("{:.1?} for {} levels, {solved} of them solvable", began.elapsed(), levels.len())
}

/// How often a second `work` can be done.
fn rate(mut work: impl FnMut()) -> f64 {
    let (began, mut rounds) = (Instant::now(), 0.0);
    while began.elapsed() < Duration::from_millis(500) {
        work();
        rounds += 1.0;
    }
    rounds / began.elapsed().as_secs_f64()
}

/// Runs full random boards of four colours on one core.
fn chains(links_of: impl Fn(&Level) -> usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut board =
        || Board::from_fn(Size::clamped(6, 12), |_| Some(Colour::ALL[rng.usize(..4)].into()));
    let levels: Vec<_> = (0..2000).map(|_| Level::new(Game::Puyo, board())).collect();
    let mut links = 0;
    let rounds = rate(|| links = black_box(levels.iter().map(&links_of).sum::<usize>()));
    let count = levels.len() as f64;
    format!("{:.0} a second, of {:.1} links on average", rounds * count, links as f64 / count)
}

fn tiny_call() -> String {
    let board = Board::from_rows(["....Y", "..Y.B", ".RBRY", "RGGBG"]).expect("a board");
    let mut level = Level::new(Game::Mayan, board);
    level.moves = MoveLimit::Exactly(3);
    let calls = rate(|| assert_eq!(solve(&level, &Options::default()).verdict, Verdict::Solved));
    format!("{:.1} µs for 3 moves", 1e6 / calls)
}

fn slowest_cancel() -> String {
    let mut rng = fastrand::Rng::with_seed(2);
    let board = Board::from_fn(Size::clamped(32, 32), |_| Some(Colour::ALL[rng.usize(..6)].into()));
    let level = Level::new(Game::Mayan, board);
    let delay = |millis| {
        let monitor = Monitor::default();
        let cancelled = std::thread::scope(|scope| {
            scope.spawn(|| solve_from(&Position::start(&level), &Options::default(), &monitor));
            std::thread::sleep(Duration::from_millis(millis));
            monitor.cancel();
            Instant::now()
        });
        cancelled.elapsed()
    };
    let delays = [10, 20, 50, 100, 200, 500, 1000, 3000].map(delay);
    format!("{:.1?}, the slowest of {}", delays.iter().max().expect("delays"), delays.len())
}
