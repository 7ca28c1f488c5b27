//! How often the debugger's fix gives back the chain that was meant.

#[path = "../../tests/support/mistakes.rs"]
mod cases;

use cases::{Case, Slip};
use fastrand::Rng;
use rensa::advise::{Effort, GenerateRequest, Limits};
use rensa::level::Level;
use rensa::puyo::without_trigger;
use rensa::rules::Game;
use std::time::Instant;

/// For each length of chain.
const CHAINS: usize = 20;

pub fn run(is_wanted: &dyn Fn(&str) -> bool) {
    let (published, generated) =
        (is_wanted("mistakes in published chains"), is_wanted("mistakes in generated chains"));
    if published || generated {
        println!(
            "\n| Mistakes | Cases | Restored | At a changed cell | Restored by the first answer \
             | First answer, median | Slowest | Final answer, median | Slowest |\n\
             |---|---|---|---|---|---|---|---|---|"
        );
    }
    if published && super::data::path("puyo/mistakes.jsonl").exists() {
        let records = super::data::records("puyo/mistakes.jsonl");
        for kind in ["one-colour", "swapped", "wrong-column", "two-colours", "unlit"] {
            let of_kind = records.iter().filter(|record| record["kind"] == kind);
            row(&format!("published, {kind}"), of_kind.map(Case::published));
        }
    }
    if generated {
        generated_rows();
    }
}

fn generated_rows() {
    let sound = |game, moves| -> Vec<Level> {
        let request =
            |links| GenerateRequest { moves, ..super::chains(Level::blank(game), links, CHAINS) };
        (8..=12).flat_map(|links| super::made(&request(links))).collect()
    };
    let mut lit = sound(Game::Puyo, None);
    lit.iter_mut().for_each(|level| level.goal = None);
    let waiting = |level: &Level| {
        Some(Level::new(level.game, without_trigger(&level.board, &level.rules())?))
    };
    let unlit: Vec<Level> = lit.iter().filter_map(waiting).collect();
    let mut rng = Rng::with_seed(0);
    for (name, levels) in
        [("lit", lit), ("unlit", unlit), ("stored line", sound(Game::Tsu, Some(3)))]
    {
        for count in 1..=3 {
            let case = |level| {
                let slips: Vec<Slip> = (0..count).filter_map(|_| rng.choice(Slip::ALL)).collect();
                Case::new(level, &slips, &mut rng)
            };
            row(&format!("generated, {name}, {count} of any kind"), levels.iter().filter_map(case));
        }
    }
}

fn row(name: &str, cases: impl Iterator<Item = Case>) {
    let (mut restored, mut touched, mut at_once) = (0, 0, 0);
    let (mut first_times, mut final_times) = (Vec::new(), Vec::new());
    for case in cases {
        let began = Instant::now();
        let first = case.fix(Effort::Quick);
        first_times.push(began.elapsed());
        let began = Instant::now();
        let last = case.fix(Effort::Full(&Limits::default()));
        final_times.push(began.elapsed());
        at_once += usize::from(first.is_some_and(|fix| case.is_restored_by(&fix)));
        restored += usize::from(last.as_ref().is_some_and(|fix| case.is_restored_by(fix)));
        touched += usize::from(last.is_some_and(|fix| case.is_touched_by(&fix)));
    }
    let cases = first_times.len();
    let [first, last] = [first_times, final_times].map(super::fixes::median_and_slowest);
    println!("| {name} | {cases} | {restored} | {touched} | {at_once} | {first} | {last} |");
}
