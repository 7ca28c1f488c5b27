//! Times the design assistant, and compares its difficulty with people's grades.
//!
//! `cargo bench --no-default-features --bench assistant [-- WORD...]` prints the rows whose names
//! contain one of the words, or all of them.

#[path = "../tests/support/data.rs"]
mod data;
#[path = "assistant/difficulty.rs"]
mod difficulty;
#[path = "assistant/fixes.rs"]
mod fixes;
#[path = "assistant/mistakes.rs"]
mod mistakes;

use rensa::advise::{Explanation, GenerateRequest, Limits, duplicates, generate, hints};
use rensa::board::{Board, Size};
use rensa::level::Level;
use rensa::puyo::{Potential, without_trigger};
use rensa::rules::{Game, Move};
use rensa::trace::Trace;
use std::hint::black_box;
use std::time::{Duration, Instant};

const SEEDS: u64 = 5;
/// When a request is given up.
const REQUEST_LIMIT: Duration = Duration::from_secs(30);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    println!("| Job | Aim | Done | Median | Slowest |\n|---|---|---|---|---|");
    generation(&is_wanted);
    quick_answers(&is_wanted);
    fixes::run(&is_wanted);
    mistakes::run(&is_wanted);
    difficulty::run(&is_wanted);
}

/// Times one run for each case. A run says whether it did all that was asked.
fn row<T>(name: &str, aim: &str, cases: impl IntoIterator<Item = T>, run: impl Fn(T) -> bool) {
    let (mut times, mut done) = (Vec::new(), 0);
    for case in cases {
        let began = Instant::now();
        done += usize::from(run(case));
        times.push(began.elapsed());
    }
    times.sort();
    let (runs, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("| {name} | {aim} | {done} of {runs} | {median:.1?} | {slowest:.1?} |");
}

fn within(time: Duration) -> Limits {
    Limits { time_limit: Some(time), ..Limits::default() }
}

fn made(request: &GenerateRequest) -> Vec<Level> {
    generate(request, &within(REQUEST_LIMIT), |_| ()).expect("a sound request").items
}

fn chains(template: Level, links: usize, count: usize) -> GenerateRequest {
    GenerateRequest { chain: Some(links), count, ..GenerateRequest::new(template) }
}

fn generation(is_wanted: &dyn Fn(&str) -> bool) {
    let puzzles = |game, moves| GenerateRequest {
        moves: Some(moves),
        unique: true,
        count: 10,
        ..GenerateRequest::new(Level::blank(game))
    };
    let chain = |links| chains(Level::blank(Game::Puyo), links, 1);
    for (name, aim, request) in [
        ("generate ten unique Mayan levels of 4 moves", "10 s", puzzles(Game::Mayan, 4)),
        ("generate ten unique Panel levels of 4 moves", "", puzzles(Game::Panel, 4)),
        ("generate ten unique Vexed levels of 6 moves", "", puzzles(Game::Vexed, 6)),
        ("generate ten Tsu puzzles of 3 pairs", "", puzzles(Game::Tsu, 3)),
        ("generate a chain of 15 links", "1 s", chain(15)),
        ("generate a chain of 17 links", "30 s", chain(17)),
        ("generate a chain of 18 links", "", chain(18)),
        (
            "generate a chain of 18 links in 4 colours",
            "",
            GenerateRequest { colours: Some(4), ..chain(18) },
        ),
    ] {
        if is_wanted(name) {
            let run =
                |seed| made(&GenerateRequest { seed, ..request.clone() }).len() == request.count;
            row(name, aim, 0..SEEDS, run);
        }
    }
}

fn quick_answers(is_wanted: &dyn Fn(&str) -> bool) {
    let explained = |name: &str, levels: &dyn Fn() -> Vec<Level>| {
        if is_wanted(name) {
            let levels = levels();
            let record = |level| (level, Trace::record_playable(level, &level.solution).0);
            let cases: Vec<_> = levels.iter().map(record).collect();
            row(name, "", &cases, |(level, trace)| {
                black_box(Explanation::new(level, trace).with_new_link(level, trace));
                trace.last().moves == level.solution.len()
            });
        }
    };
    let largest = |game| Level::new(game, Board::new(Size::clamped(32, 32)));
    let long_chains = || made(&chains(Level::blank(Game::Puyo), 15, 20));
    explained("explain a broken chain of 15 links", &|| broken(long_chains()));
    explained("explain a broken chain of 150 links on 32 × 32", &|| {
        broken(made(&chains(largest(Game::Puyo), 150, 3)))
    });
    explained("explain 999 moves on 32 × 32", &|| {
        let mut level = made(&chains(largest(Game::Puyo), 150, 1)).remove(0);
        (level.game, level.goal) = (Game::Mayan, None);
        let (pos, _) =
            Trace::record_playable(&level, &[]).0.last().tokens.filled().next().expect("a piece");
        level.solution = vec![Move::Right(pos.x, pos.y); 999];
        vec![level]
    });

    for links in [6, 12, 16] {
        let name = format!("potential of a chain of {links} links");
        if is_wanted(&name) {
            let rules = Game::Puyo.rules();
            let fired = made(&chains(Level::blank(Game::Puyo), links, 20));
            let waiting: Vec<Board> =
                fired.iter().filter_map(|level| without_trigger(&level.board, &rules)).collect();
            row(&name, "16 ms", &waiting, |it| {
                Potential::of(&it.clone().into(), &rules, &[]).links() >= links
            });
        }
    }
    let name = "hints for a chain of 15 links";
    if is_wanted(name) {
        row(name, "16 ms", long_chains(), |level| hints(&level, &Limits::default(), |_| ()).whole);
    }
    let name = "twins among 10,000 levels";
    if is_wanted(name) {
        let pack: Vec<Level> = long_chains().into_iter().cycle().take(10_000).collect();
        row(name, "", 0..SEEDS, |_| duplicates(black_box(&pack)).len() == 20);
    }
}

/// Each board with one piece erased, so that its chain stops early.
fn broken(mut levels: Vec<Level>) -> Vec<Level> {
    for level in &mut levels {
        let first = level.board.filled().next().map(|(pos, _)| pos).unwrap_or_default();
        level.board.set(first, None);
    }
    levels
}
