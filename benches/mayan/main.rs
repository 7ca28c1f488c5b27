//! Times `rensa judge mayan` against other solvers, and then the library by itself.
//!
//! ```text
//! cargo bench --bench mayan -- --peer 'slow:5,6=./slow' --peer 'fast=./fast --flag'
//! ```

mod library;
mod processes;

use clap::Parser;
use processes::Peer;
use serde::Deserialize;

#[derive(Parser)]
struct Arguments {
    /// Another solver, as NAME=COMMAND, or NAME:5,6=COMMAND to give it only levels of those moves
    #[arg(long = "peer")]
    peers: Vec<Peer>,
    /// Run only the rows whose names hold one of these
    filters: Vec<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// One level of `timed.jsonl`.
#[derive(Deserialize)]
struct Record {
    name: String,
    input: String,
    answer: String,
    answer_no_idle: String,
}

impl Record {
    fn moves(&self) -> usize {
        let first = self.input.split_whitespace().next();
        first.and_then(|word| word.parse().ok()).expect("an input starts with its moves")
    }
}

fn main() -> Result<(), String> {
    let Arguments { peers, filters, bench } = Arguments::parse();
    if !bench {
        // `cargo test --all-targets` runs this too, in a build whose times mean nothing.
        return Ok(());
    }
    let is_wanted = |row: &str| filters.is_empty() || filters.iter().any(|part| row.contains(part));
    let read = |line| serde_json::from_str(line).expect("a record");
    let records: Vec<Record> = include_str!("timed.jsonl").lines().map(read).collect();
    processes::print_table(&records, &peers, &is_wanted)?;
    library::print_table(&records, &is_wanted);
    Ok(())
}
