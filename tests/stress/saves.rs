//! A save that is killed leaves the old file or the new one.

use crate::Row;
use crate::program::command;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

const SAVES: usize = 1000;

pub fn killed(folder: &Path) -> io::Result<Vec<Row>> {
    // Long notes are quick to read, so much of each run is spent saving.
    let save =
        |source: &str| command(folder, &["convert", source, "-o", "saved.ron", "--force"]).spawn();
    let mut versions = Vec::new();
    let mut longest_wait = Duration::ZERO;
    for letter in ["a", "b"] {
        let notes = letter.repeat(200_000);
        fs::write(
            folder.join(letter),
            format!("Level(notes: \"{notes}\", rules: Puyo, board: [])"),
        )?;
        let start = Instant::now();
        assert!(save(letter)?.wait()?.success());
        longest_wait = start.elapsed();
        versions.push((letter, fs::read(folder.join("saved.ron"))?));
    }
    let (mut rng, mut current) = (fastrand::Rng::with_seed(1), 1);
    let (mut old, mut new, mut damaged) = (0, 0, 0);
    for _ in 0..SAVES {
        let mut child = save(versions[1 - current].0)?;
        std::thread::sleep(longest_wait.mul_f32(0.5 + rng.f32() / 2.0));
        child.kill()?;
        child.wait()?;
        let saved = fs::read(folder.join("saved.ron")).unwrap_or_default();
        // The wait drifts towards the moment of the save, whatever the machine's speed.
        if saved == versions[current].1 {
            (old, longest_wait) = (old + 1, longest_wait.mul_f32(1.02));
        } else if saved == versions[1 - current].1 {
            (new, current, longest_wait) = (new + 1, 1 - current, longest_wait.mul_f32(0.98));
        } else {
            damaged += 1;
        }
    }
    let drafts = fs::read_dir(folder)?.count() - 3;
    Ok(vec![Row {
        what: format!("{SAVES} saves, each killed at a random moment"),
        figure: format!("{old} old ({drafts} killed while writing), {new} new, {damaged} damaged"),
        passed: damaged == 0 && drafts > 0 && new > 0,
    }])
}
