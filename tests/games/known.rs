//! Other people's levels with their known answers, for the tests and the benchmark.

use crate::support::data;
use rensa::board::Side;
use rensa::formats;
use rensa::level::Level;
use rensa::rules::Move;
use serde_json::Value;
use std::collections::HashMap;

pub struct Nazo {
    pub name: String,
    pub level: Level,
    /// All of them, in dictionary order.
    pub solutions: Vec<Vec<Move>>,
}

pub fn texts(list: &Value) -> Vec<&str> {
    list.as_array().expect("a list").iter().map(|text| text.as_str().expect("a text")).collect()
}

/// `3N`, `3S`, or the columns of both pieces, from 1. A garbage drop is no move.
fn placement(text: &str) -> Option<Move> {
    let &[axis @ b'1'..=b'6', other] = text.as_bytes() else { return None };
    let side = match other {
        b'N' => Side::Up,
        b'S' => Side::Down,
        _ if other > axis => Side::Right,
        _ => Side::Left,
    };
    Some(Move::Drop(usize::from(axis - b'1'), side))
}

pub fn nazo_puzzles() -> Vec<Nazo> {
    let puzzle = |record: &Value| {
        let link = record["url"].as_str().expect("a link");
        let level = formats::read(link.as_bytes()).expect("a sound link").pack.levels.remove(0);
        let line = |steps| texts(steps).into_iter().filter_map(placement).collect();
        let lines = record["solutions"].as_array().expect("a list");
        let mut solutions: Vec<Vec<Move>> = lines.iter().map(line).collect();
        solutions.sort();
        Nazo { name: record["name"].as_str().expect("a name").to_owned(), level, solutions }
    };
    data::records("puyo/nazo.jsonl").iter().map(puzzle).collect()
}

pub struct Vexed {
    /// The pack, and the level's number from 0.
    pub name: String,
    pub level: Level,
    /// Where it is known.
    pub minimum: Option<usize>,
}

pub fn vexed_levels() -> Vec<Vexed> {
    let table = data::text("vexed/optimal.tsv");
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let mut minima: HashMap<String, usize> = rows
        .map(|row| (format!("{} {}", row[0], row[1]), row[4].parse().expect("a minimum")))
        .collect();
    let folder = std::fs::read_dir(data::path("vexed")).expect("the folder of Vexed packs");
    let mut paths: Vec<_> = folder.map(|entry| entry.expect("a file").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ini"));
    paths.sort();
    let mut levels = Vec::new();
    for path in paths {
        let pack = formats::read_file(&path).expect("a sound pack").pack;
        for (number, level) in pack.levels.into_iter().enumerate() {
            let name = format!("{} {number}", path.file_stem().expect("a name").display());
            levels.push(Vexed { minimum: minima.remove(&name), name, level });
        }
    }
    assert!(minima.is_empty(), "minima without a level: {minima:?}");
    levels
}
