//! Kills, floods and starves the real program, and prints a table of how it fared.
//!
//! `cargo test --release --no-default-features --test stress [-- CHECK...]`
//!
//! The memory cap needs Linux.

#[path = "../cli/program.rs"]
mod program;

mod capped;
mod largest;
mod legends;
mod refusals;
mod saves;
mod scaling;

use std::path::Path;
use std::process::ExitCode;

struct Row {
    what: String,
    figure: String,
    passed: bool,
}

type Check = fn(&Path) -> std::io::Result<Vec<Row>>;

const CHECKS: [(&str, Check); 7] = [
    ("saves", saves::killed),
    ("refusals", refusals::under_a_memory_cap),
    ("packs", largest::packs),
    ("pictures", largest::pictures),
    ("legends", legends::at_random),
    ("scaling", scaling::ten_times_the_levels),
    ("pipes", scaling::closed_pipes),
];

fn main() -> std::io::Result<ExitCode> {
    let filters: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    if std::env::args().any(|it| it == "--attempts") {
        return Ok(open_attempts(Path::new(&filters[0])));
    }
    let mut failed = 0;
    println!("| Check | Result | |\n|---|---|---|");
    for (name, check) in CHECKS {
        if filters.is_empty() || filters.iter().any(|filter| filter == name) {
            for Row { what, figure, passed } in check(tempfile::tempdir()?.path())? {
                println!("| {what} | {figure} | {} |", if passed { "ok" } else { "FAILED" });
                failed += usize::from(!passed);
            }
        }
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Only the window opens attempts files, so this program stands in for it under the memory cap.
fn open_attempts(path: &Path) -> ExitCode {
    let Err(error) = rensa::play::Attempts::open(path) else { return ExitCode::SUCCESS };
    eprintln!("rensa: {error}");
    ExitCode::from(2)
}
