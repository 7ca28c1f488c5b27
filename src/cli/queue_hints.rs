//! `rensa hints --change queue`.

use super::input::Name;
use super::output::{Failure, print, print_json, spelt};
use crate::advise::{JobResult, QueueRepair, Rating};
use crate::i18n::{Message, msg};
use crate::puyo::QueuePattern;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    name: Name<'a>,
    hints: Vec<Hint>,
    found: usize,
    complete: bool,
}

#[derive(Serialize)]
struct Hint {
    queue: Vec<String>,
    solution: Vec<String>,
    chain: usize,
    verdict: &'static str,
    text: Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<f64>,
}

/// Prints the first `list` of the queues that were found.
pub(super) fn print_queues(
    name: Name<'_>,
    found: &JobResult<QueueRepair>,
    list: usize,
    json: bool,
) -> Result<(), Failure> {
    let hints = found.items.iter().take(list).map(Hint::new).collect();
    let report = Report { name, hints, found: found.items.len(), complete: found.whole };
    if json { print_json(&report) } else { print(|out| report.write(out)) }
}

impl Hint {
    fn new(QueueRepair { queue, after, .. }: &QueueRepair) -> Self {
        Self {
            queue: queue.iter().map(ToString::to_string).collect(),
            solution: spelt(&after.line),
            chain: after.chain,
            verdict: after.verdict.name(),
            difficulty: after.rating.map(Rating::score),
            text: msg!(
                "cli-hints-queue",
                queue = QueuePattern::of(queue).to_string(),
                standing = after.standing,
                chain = after.chain
            ),
        }
    }
}

impl Report<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.name)?;
        self.hints.iter().try_for_each(|hint| writeln!(out, "  {}", hint.text))?;
        if self.found > self.hints.len() {
            writeln!(out, "  {}", msg!("cli-more", count = self.found - self.hints.len()))?;
        }
        if !self.complete {
            writeln!(out, "  {}", msg!("cli-hints-queue-partial"))
        } else if self.found == 0 {
            writeln!(out, "  {}", msg!("cli-hints-queue-none"))
        } else {
            Ok(())
        }
    }
}
