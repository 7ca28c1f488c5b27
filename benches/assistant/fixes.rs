//! How often the debugger's first fix restores a level that one random change has broken.

#[path = "../../tests/support/damage.rs"]
mod damage;

use fastrand::Rng;
use rensa::advise::{Aim, Change, GenerateRequest, Limits, Update, repairs};
use rensa::level::Level;
use rensa::rules::Game;
use std::time::{Duration, Instant};

const LEVELS: usize = 20;
const BREAKS_PER_LEVEL: usize = 10;
/// A level that this many changes have hardly harmed is passed over.
const MAX_TRIES: usize = 200;

pub fn run(is_wanted: &dyn Fn(&str) -> bool) {
    let request =
        |game| GenerateRequest { count: LEVELS, ..GenerateRequest::new(Level::blank(game)) };
    let chains = |game| GenerateRequest { chain: Some(10), ..request(game) };
    let puzzles = |game, moves| GenerateRequest { moves: Some(moves), ..request(game) };
    let mut cases = vec![
        ("fix Puyo chains of 10 links", chains(Game::Puyo)),
        ("fix Tsu puzzles of 3 pairs", puzzles(Game::Tsu, 3)),
        ("fix Mayan levels of 3 moves", puzzles(Game::Mayan, 3)),
        ("fix Panel levels of 3 moves", puzzles(Game::Panel, 3)),
        ("fix Vexed levels of 5 moves", puzzles(Game::Vexed, 5)),
    ];
    cases.retain(|(name, _)| is_wanted(name));
    if !cases.is_empty() {
        println!(
            "\n| Job | Broken | Restored | By the limit | Cause named | Median | Slowest \
             | First repair, median | Slowest |\n|---|---|---|---|---|---|---|---|---|"
        );
    }
    for (name, request) in cases {
        row(name, &super::made(&request));
    }
}

fn row(name: &str, levels: &[Level]) {
    let mut rng = Rng::with_seed(0);
    let (mut restored, mut by_limit, mut named) = (0, 0, 0);
    let (mut times, mut waits) = (Vec::new(), Vec::new());
    for level in levels {
        let tries = (0..MAX_TRIES).filter_map(|_| damage::broken(level, &mut rng));
        for broken in tries.take(BREAKS_PER_LEVEL) {
            let began = Instant::now();
            let cause = damage::headline(&broken, &Limits::default());
            times.push(began.elapsed());
            waits.push(wait_for_first_repair(&broken));
            let Some(cause) = cause else { continue };
            named += usize::from(cause.reason.is_known());
            if let Some(fix) = cause.fix
                && damage::is_restored(level, &fix.change.applied_to(&broken))
            {
                restored += 1;
                by_limit += usize::from(matches!(fix.change, Change::MoveLimit(_)));
            }
        }
    }
    let broken = times.len();
    let (times, waits) = (median_and_slowest(times), median_and_slowest(waits));
    println!("| {name} | {broken} | {restored} | {by_limit} | {named} | {times} | {waits} |");
}

/// Until the list of repairs has its first entry, or has ended without one.
fn wait_for_first_repair(level: &Level) -> Duration {
    let (limits, began) = (super::within(super::REQUEST_LIMIT), Instant::now());
    let aim = if level.has_moves() { Aim::Solvable } else { Aim::LongerChain };
    repairs(level, aim, &limits, |update: Update<'_, _>| {
        if update.found.is_some() {
            limits.monitor.cancel();
        }
    });
    began.elapsed()
}

pub fn median_and_slowest(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("{:.1?} | {:.1?}", times[times.len() / 2], times[times.len() - 1])
}
