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
use scoring::{Harm, Score};
use std::time::Instant;

fn main() {
    // The tests use the seeds below 100.
    let (real, in_play) = (scoring::real(), (100..124).map(scoring::made_up).collect::<Vec<_>>());
    let full: Vec<_> = (1000..1100).map(desktop_games::made_up).collect();
    println!("| Pictures | Copy | Found | Right | Misread | Cells right | Unwarned |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    let sets = [
        ("Real", &real, &Harm::ALL[..]),
        ("Made up, in play", &in_play, &[Harm::None]),
        ("Made up, full", &full, &[Harm::None]),
    ];
    for (name, samples, harms) in sets {
        for harm in harms {
            let mut score = Score::default();
            samples.iter().for_each(|sample| score.add(&harm.apply(sample)));
            let Score { fields, found, boards, right, misread, cells, wrong, unwarned } = score;
            let unaided = format!("{found} of {fields} | {right} of {boards} | {misread}");
            println!(
                "| {name} | {harm:?} | {unaided} | {} of {cells} | {unwarned} |",
                cells - wrong
            );
        }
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
