//! Each file in `fixtures/broken` has its message in `fixtures/broken.tsv`.

use crate::support::pick;
use crate::{fixture, fixture_path};
use fastrand::Rng;
use rensa::formats::{self, to_ron};
use std::collections::BTreeMap;
use std::fs;

#[test]
fn a_broken_file_is_refused_with_its_place_and_cause() {
    let list = fixture("broken.tsv");
    let mut expected: BTreeMap<_, _> = list.lines().filter_map(|it| it.split_once('\t')).collect();
    for file in fs::read_dir(fixture_path("broken")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        let error = formats::read_file(&file.path()).expect_err(&name).to_string();
        assert_eq!(Some(&*error), expected.remove(&*name), "{name}");
    }
    assert!(expected.is_empty(), "no file for {expected:?}");
}

/// Reads `count` mutants of each fixture, and writes what opens again. Returns how many opened.
fn mutate_fixtures(seed: u64, count: usize) -> usize {
    const SPLINTERS: &[&str] = &[
        "Ｒ連",
        "🟥\u{fe0f}",
        "\n",
        "\n\n",
        " ",
        "\t",
        ",",
        "|",
        "\"",
        "/",
        "```",
        "[",
        "]",
        "* ",
        "1 ",
        "\\",
        "…",
        ":red_square:",
        "_",
        "99999999999999999999",
        "%",
        "&",
        " //",
    ];
    let mut samples = Vec::new();
    for folder in ["engines", "level_file", "links", "panel", "rows", "vexed"] {
        let files = fs::read_dir(fixture_path(folder)).expect("a folder").flatten();
        samples.extend(files.map(|file| fs::read(file.path()).expect("a file")));
    }
    for line in fixture("typed-boards.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).expect("JSON");
        samples.push(case["text"].as_str().expect("a text").into());
    }
    samples.sort();
    let (rng, mut opened) = (&mut Rng::with_seed(seed), 0);
    for clean in samples.iter().flat_map(|sample| std::iter::repeat_n(sample, count)) {
        let mut bytes = clean.clone();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=bytes.len());
            let span = at..bytes.len().min(at + rng.usize(..3));
            let other = &samples[rng.usize(..samples.len())];
            let patch = match rng.u8(..8) {
                0 => vec![rng.u8(..)],
                1 => Vec::new(),
                2 => other[rng.usize(..other.len())..].iter().copied().take(20).collect(),
                3 => vec![clean[rng.usize(..clean.len())]],
                4 => {
                    bytes.truncate(at);
                    continue;
                }
                _ => pick(rng, SPLINTERS).into(),
            };
            bytes.splice(span, patch);
        }
        if let Ok(file) = formats::read(&bytes) {
            assert_eq!(crate::open(&to_ron(&file.pack)).pack, file.pack);
            if let Ok(written) = formats::write(&file.pack, file.format) {
                assert_eq!(crate::open(&written.text).pack.levels.len(), file.pack.levels.len());
            }
            opened += 1;
        }
    }
    opened
}

#[test]
fn a_damaged_file_is_refused_or_opens_as_something_that_can_be_saved() {
    let opened = mutate_fixtures(3, 100);
    assert!(opened > 500, "only {opened} opened");
}

#[test]
#[ignore = "a longer run of the test above"]
fn many_more_damaged_files() {
    let opened = mutate_fixtures(4, 1000);
    assert!(opened > 5000, "only {opened} opened");
}

#[test]
fn an_unresolved_merge_is_named() {
    let text = "Level(\n<<<<<<< HEAD\nboard: [\"R\"],\n=======\nboard: [\"G\"],\n>>>>>>> other\n)";
    assert_eq!(
        rensa::formats::read(text.as_bytes()).unwrap_err().to_string(),
        "line 2, column 1: a merge conflict starts here and is not resolved"
    );
}
