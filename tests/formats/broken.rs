//! Each file in `fixtures/broken` has its message in `fixtures/broken.tsv`.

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

#[test]
fn a_damaged_file_is_refused_or_opens_as_something_that_can_be_saved() {
    let rng = &mut Rng::with_seed(3);
    let mut opened = 0;
    for folder in ["level_file", "links", "panel", "rows", "vexed"] {
        let mut paths: Vec<_> =
            fs::read_dir(fixture_path(folder)).unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        for clean in paths.iter().map(|path| fs::read(path).unwrap()) {
            for _ in 0..300 {
                let (mut bytes, at) = (clean.clone(), rng.usize(..clean.len()));
                match rng.u8(..4) {
                    0 => bytes.truncate(at),
                    1 => bytes[at] = clean[rng.usize(..clean.len())],
                    2 => drop(bytes.splice(at..at, "Ｒ連".bytes())),
                    _ => bytes[at] = rng.u8(..),
                }
                if let Ok(file) = formats::read(&bytes) {
                    assert_eq!(crate::open(&to_ron(&file.pack)).pack, file.pack);
                    opened += 1;
                }
            }
        }
    }
    assert!(opened > 100, "only {opened} opened");
}
