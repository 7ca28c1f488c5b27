//! Compares the difficulty with a publisher's grades, and with the order of public packs.

use crate::{data, within};
use rensa::advise::{Difficulty, difficulty};
use rensa::formats::{read, read_file};
use rensa::level::Level;
use rensa::rules::Step;
use std::time::Duration;

const GRADED_LIMIT: Duration = Duration::from_secs(10);
/// For one level of a pack. Those that take longer are rated from their stored solutions.
const PACKED_LIMIT: Duration = Duration::from_millis(250);
/// A length with fewer puzzles than this has no correlation worth the name.
const MIN_GROUP: usize = 8;

/// A level as Rensa rates it, and as people do.
struct Sample {
    score: f64,
    length: f64,
    grade: f64,
}

pub fn run(is_wanted: &dyn Fn(&str) -> bool) {
    let Ok(folder) = std::fs::read_dir(data::path("vexed")) else {
        return println!("\nThe public packs are missing, so difficulty is not compared.");
    };
    println!(
        "\n| Spearman's rank correlation | Rated | Score | Length alone | Score within a length |"
    );
    println!("|---|---|---|---|---|");
    if is_wanted("difficulty of graded Nazo puzzles") {
        graded();
    }
    let mut paths: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ini"));
    paths.sort();
    paths.push(data::path("panel-attack/stock-v2.json"));
    for path in paths {
        let name = format!("difficulty in {}", path.file_name().unwrap_or_default().display());
        if is_wanted(&name) {
            let levels = read_file(&path).expect("a public pack").pack.levels;
            let sample = |(place, level): (usize, &Level)| {
                let Difficulty { score, parts, .. } = difficulty(level, &within(PACKED_LIMIT))?;
                Some(Sample { score, length: parts[0].value, grade: place as f64 })
            };
            row(&name, &levels.iter().enumerate().map(sample).collect::<Vec<_>>());
        }
    }
}

/// The puzzles whose id is a multiple of three had no part in choosing the measures or the weights.
fn graded() {
    let (mut fitted, mut unseen) = (Vec::new(), Vec::new());
    for record in data::records("puyo/graded.jsonl") {
        let url = record["url"].as_str().expect("a link");
        let level = read(url.as_bytes()).expect("a puzzle").pack.levels.remove(0);
        let [id, grade] = ["id", "grade"].map(|key| record[key].as_u64().expect("a number"));
        let pairs = level.queue.iter().filter(|step| matches!(step, Step::Pair(..))).count();
        let sample = |rated: Difficulty| Sample {
            score: rated.score,
            length: pairs as f64,
            grade: grade as f64,
        };
        let rated = difficulty(&level, &within(GRADED_LIMIT));
        if id % 3 == 0 { &mut unseen } else { &mut fitted }.push(rated.map(sample));
    }
    row("Nazo, fitted", &fitted);
    row("Nazo, unseen", &unseen);
}

fn row(name: &str, levels: &[Option<Sample>]) {
    let mut rated: Vec<&Sample> = levels.iter().flatten().collect();
    rated.sort_by(|one, other| one.length.total_cmp(&other.length));
    let groups = rated.chunk_by(|one, other| one.length == other.length);
    let (mut sum, mut count) = (0.0, 0.0);
    for group in groups.filter(|group| group.len() >= MIN_GROUP) {
        sum += group.len() as f64 * spearman(group, |it| it.score);
        count += group.len() as f64;
    }
    let figures = [spearman(&rated, |it| it.score), spearman(&rated, |it| it.length), sum / count];
    let figures =
        figures.map(|it| if it.is_nan() { "none".to_owned() } else { format!("{it:.3}") });
    println!("| {name} | {} of {} | {} |", rated.len(), levels.len(), figures.join(" | "));
}

/// Between a measure and the grades. Ties share their mean rank.
fn spearman(samples: &[&Sample], measure: fn(&Sample) -> f64) -> f64 {
    let centred_ranks = |of: fn(&Sample) -> f64| -> Vec<f64> {
        let rank = |one: &&Sample| -> f64 {
            samples.iter().map(|other| f64::from(of(one).total_cmp(&of(other)) as i8)).sum()
        };
        samples.iter().map(rank).collect()
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (measured, graded) = (centred_ranks(measure), centred_ranks(|it| it.grade));
    dot(&measured, &graded) / (dot(&measured, &measured) * dot(&graded, &graded)).sqrt()
}
