//! What the releases promised to programs and to files: `04eb560`, which saved version 1 of the
//! level file, and `d9ec5c8`, which saved version 2.
//!
//! When one fails, mend the product. A test may change only with an upgrade step in the changelog,
//! and the saved files never do.

mod commands;
mod files;
mod library;
#[path = "../cli/program.rs"]
mod program;

use std::path::{Path, PathBuf};

/// The level files that the release of this format version saved.
fn saved_folder(version: usize) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/promises/saved-v{version}"))
}
