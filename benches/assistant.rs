//! Times the design assistant, and compares its difficulty with the order of public packs.
//!
//! `cargo bench --no-default-features --bench assistant [-- WORD...]` prints the rows whose names
//! contain one of the words, or all of them.

#[path = "../tests/support/data.rs"]
mod data;
#[path = "assistant/fixes.rs"]
mod fixes;
#[path = "assistant/mistakes.rs"]
mod mistakes;

use rensa::advise::{
    Difficulty, Explanation, GenerateRequest, Limits, difficulty_curve, duplicates, generate, hints,
};
use rensa::board::{Board, Size};
use rensa::formats::read_file;
use rensa::level::Level;
use rensa::puyo::{Potential, without_trigger};
use rensa::rules::{Game, Move};
use rensa::trace::Trace;
use std::hint::black_box;
use std::time::{Duration, Instant};

const SEEDS: u64 = 5;
/// When a request is given up.
const REQUEST_LIMIT: Duration = Duration::from_secs(30);
/// For the difficulty of one public pack.
const PACK_LIMIT: Duration = Duration::from_secs(8);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    println!("| Job | Aim | Done | Median | Slowest |\n|---|---|---|---|---|");
    generation(&is_wanted);
    quick_answers(&is_wanted);
    fixes::run(&is_wanted);
    mistakes::run(&is_wanted);
    difficulty_order(&is_wanted);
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

fn difficulty_order(is_wanted: &dyn Fn(&str) -> bool) {
    let Ok(folder) = std::fs::read_dir(data::path("vexed")) else {
        return println!("\nThe public packs are missing, so difficulty is not compared.");
    };
    let mut paths: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ini"));
    paths.sort();
    paths.push(data::path("panel-attack/stock-v2.json"));
    let name = |path: &std::path::PathBuf| {
        format!("difficulty in {}", path.file_name().unwrap_or_default().display())
    };
    paths.retain(|path| is_wanted(&name(path)));
    if !paths.is_empty() {
        println!("\nSpearman's rank correlation with the place of a level in its pack:\n");
        println!(
            "| Pack | Levels | Rated | Counted in full | Score | Length | Choices | Winning lines | Mistakes show |"
        );
        println!("|---|---|---|---|---|---|---|---|---|");
    }
    for path in paths {
        let levels = read_file(&path).expect("a public pack").pack.levels;
        let curve = difficulty_curve(&levels, &within(PACK_LIMIT), |_| ());
        let rated: Vec<Difficulty> =
            curve.items.into_iter().filter_map(|it| it.difficulty).collect();
        let whole = rated.iter().filter(|difficulty| difficulty.whole).count();
        print!("| {} | {} | {} | {whole} |", name(&path), levels.len(), rated.len());
        print!(" {} |", follows_order(rated.iter().map(|it| it.score).collect()));
        for part in 0..4 {
            print!(" {} |", follows_order(rated.iter().map(|it| it.parts[part].value).collect()));
        }
        println!();
    }
}

/// Spearman's rank correlation between the values and their places. Ties share their mean rank.
fn follows_order(values: Vec<f64>) -> String {
    let middle = (values.len() as f64 - 1.0) / 2.0;
    let (mut shared, mut of_ranks, mut of_places) = (0.0, 0.0, 0.0);
    for (place, value) in values.iter().enumerate() {
        let below = values.iter().filter(|&other| other < value).count() as f64;
        let equal = values.iter().filter(|&other| other == value).count() as f64;
        let (rank, place) = (below + (equal - 1.0) / 2.0 - middle, place as f64 - middle);
        shared += rank * place;
        of_ranks += rank * rank;
        of_places += place * place;
    }
    let spread = f64::sqrt(of_ranks * of_places);
    if spread > 0.0 { format!("{:.2}", shared / spread) } else { "none".to_owned() }
}
