//! How well and how quickly boards are read from screenshots.
//!
//! `cargo bench --no-default-features --bench screenshots`

#[path = "../tests/pictures/desktop_games.rs"]
mod desktop_games;
#[path = "../tests/pictures/scoring.rs"]
mod scoring;
#[path = "../tests/pictures/skins.rs"]
mod skins;
#[path = "../tests/support/mod.rs"]
mod support;

use rensa::picture::bitmap::Pixels;
use rensa::picture::screenshot;
use scoring::Score;
use std::time::Instant;

fn main() {
    // The tests use the seeds below 100.
    let (real, in_play) = (scoring::real(), (100..112).map(scoring::made_up).collect::<Vec<_>>());
    let full: Vec<_> = (1000..1060).map(desktop_games::made_up).collect();
    println!("| Pictures | Found | Right | Misread | Cells right | Unwarned |");
    println!("|---|--:|--:|--:|--:|--:|");
    let sets = [("Real", &real), ("Made up, in play", &in_play), ("Made up, full", &full)];
    for (name, samples) in sets {
        let mut score = Score::default();
        samples.iter().for_each(|sample| score.add(sample));
        let Score { fields, found, boards, right, misread, cells, wrong, unwarned } = score;
        let unaided = format!("{found} of {fields} | {right} of {boards} | {misread}");
        println!("| {name} | {unaided} | {} of {cells} | {unwarned} |", cells - wrong);
    }
    let time = |sample: &scoring::Sample| {
        let (bytes, start) = (sample.picture.to_png().expect("a PNG"), Instant::now());
        let picture = Pixels::decode(&bytes).expect("a PNG");
        screenshot::read(&picture, sample.game.into()).expect("a board");
        start.elapsed()
    };
    let slowest = real.iter().filter(|it| it.picture.height == 1080).map(time).max();
    println!("\nThe slowest 1080p picture, from bytes to boards: {:.2?}", slowest.expect("one"));
}
