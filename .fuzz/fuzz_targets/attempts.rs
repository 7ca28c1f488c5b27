//! Any attempts file that opens can be set against a pack.
#![no_main]

use libfuzzer_sys::fuzz_target;
use rensa::board::Board;
use rensa::level::Level;
use rensa::play::{Attempts, find_mistake, results};
use rensa::rules::{Game, MoveLimit};
use rensa::solve::{Monitor, Options};

fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().expect("a scratch file");
    std::fs::write(&file, bytes).expect("a scratch file");
    let Ok(attempts) = Attempts::open(file.path()) else { return };
    let mut level = Level::new(Game::Mayan, Board::from_rows(["RR.R."]).expect("a row"));
    level.moves = MoveLimit::AtMost(2);
    for attempt in attempts.levels.iter().flat_map(|level| &level.attempts).take(1) {
        find_mistake(&level, &attempt.moves, &Options::default(), &Monitor::default());
    }
    for found in results([&level], &[attempts]).0.values() {
        assert!(found.winners() <= found.testers() && found.mean_seconds().is_finite());
    }
});
