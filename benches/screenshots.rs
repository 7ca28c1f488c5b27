//! How well and how quickly boards are read from screenshots.
//!
//! `cargo bench --no-default-features --bench screenshots`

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
    let (real, made_up) = (scoring::real(), (100..124).map(scoring::made_up).collect::<Vec<_>>());
    println!(
        "| Pictures | Copy | Fields found | Cells right | Wrong with no warning |\n|---|---|---|---|---|"
    );
    for (name, samples) in [("Real", &real), ("Made up", &made_up)] {
        for harm in Harm::ALL {
            let mut score = Score::default();
            samples.iter().for_each(|sample| score.add(&harm.apply(sample)));
            let Score { fields, found, cells, wrong, unwarned } = score;
            let right = cells - wrong;
            println!(
                "| {name} | {harm:?} | {found} of {fields} | {right} of {cells} | {unwarned} |"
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
