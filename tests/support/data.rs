//! Other people's levels with known answers. They live outside the repository, so the tests that
//! read them are ignored by default, and fail when the folder is missing.

use serde_json::Value;
use std::path::PathBuf;

/// A file under `RENSA_DATA`, or under `../shared/data`.
pub fn path(name: &str) -> PathBuf {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    std::env::var_os("RENSA_DATA").map_or_else(beside, PathBuf::from).join(name)
}

pub fn text(name: &str) -> String {
    let path = path(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// One JSON object a line.
pub fn records(name: &str) -> Vec<Value> {
    let records: Vec<Value> =
        text(name).lines().map(|line| serde_json::from_str(line).expect("a JSON line")).collect();
    assert!(!records.is_empty(), "{name} is empty");
    records
}
