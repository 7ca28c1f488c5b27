//! The debugger's knowledge and the design assistant, held to brute force on the plain rules.

#[path = "../support/damage.rs"]
mod damage;
#[path = "../support/mistakes.rs"]
mod mistakes;
#[path = "../support/mod.rs"]
mod support;

mod analysis;
mod assistant;
mod causes;
mod debugger;
mod design;
mod difficulty;
mod faults;
mod generate;
mod links;
mod meant;
mod oracle;
mod packs;
mod proofs;
mod repairs;
mod templates;

use fastrand::Rng;
use rensa::advise::Limits;
use rensa::board::Size;
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal};
use std::time::Duration;

/// A chain of 6 links that has 10 once the blue at 0, 3 is yellow.
fn broken_fuse() -> Level {
    let rows = "..G.B. ..RGG. ..GBR. ..RYY. G.BRG. RGRYR. BGRBGY RRYGGB RYGBGB YGGRRB";
    let mut level = support::level(Game::Puyo, rows);
    level.goal = Some(Goal::Chain(Count::AtLeast(10)));
    level
}

/// Enough time that a slow machine gives the same answers.
fn patient() -> Limits {
    Limits { time_limit: Some(Duration::from_secs(120)), threads: Some(1), ..Limits::default() }
}

/// Levels of every game, small enough for brute force.
fn small_levels(seed: u64, count: usize, moves: usize) -> impl Iterator<Item = Level> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let game = support::random_game(&mut rng);
        let size = Size::clamped(rng.usize(2..=4), rng.usize(2..=4));
        support::random_level(&mut rng, game, size, moves)
    })
}
