//! `rensa hints`.

use super::advice::{Patience, progress};
use super::input::{Input, Name, choice_parser};
use super::output::{Failure, Status, print, print_json};
use crate::advise::{Aim, Edit, Repair, hints, repairs};
use crate::level::Level;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// How many changes to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    list: usize,
    /// List only changes that get there, of two cells if one is not enough
    #[arg(long, value_parser = choice_parser(&Aim::ALL, aim_name), ignore_case = true)]
    aim: Option<Aim>,
    #[command(flatten)]
    patience: Patience,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

fn aim_name(aim: Aim) -> &'static str {
    match aim {
        Aim::Solvable => "solvable",
        Aim::Unique => "unique",
        Aim::NoShortcut => "no-shortcut",
        Aim::LongerChain => "longer-chain",
    }
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    name: Name<'a>,
    hints: Vec<Hint>,
    complete: bool,
}

#[derive(Serialize)]
struct Hint {
    #[serde(flatten)]
    first: Change,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<Change>,
    chain: usize,
    verdict: &'static str,
    text: String,
}

#[derive(Serialize)]
struct Change {
    x: usize,
    y: usize,
    paint: char,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        self.input.open()?.each(|name, level| {
            let (limits, on) = (self.patience.limits(), progress(format!("Level {}", name.level)));
            let answer = match self.aim {
                Some(aim) => repairs(level, aim, &limits, on),
                None => hints(level, &limits, on),
            };
            let hints =
                answer.items.iter().take(self.list).map(|it| Hint::new(it, level)).collect();
            let report = Report { name, hints, complete: answer.whole };
            if self.json { print_json(&report) } else { print(|out| report.write(out)) }?;
            Ok(Status::Fine)
        })
    }
}

impl Hint {
    fn new(repair: &Repair, level: &Level) -> Self {
        let change = |edit: &Edit| Change { x: edit.pos.x, y: edit.pos.y, paint: edit.letter() };
        Self {
            first: change(&repair.edits[0]),
            second: repair.edits.get(1).map(change),
            chain: repair.after.chain,
            verdict: repair.after.verdict.name(),
            text: format!("{}: {}", repair.describe(&level.board), repair.label),
        }
    }
}

impl Report<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.name)?;
        self.hints.iter().try_for_each(|hint| writeln!(out, "  {}", hint.text))?;
        if !self.complete {
            writeln!(out, "  A limit came first, so a better change may be missing.")
        } else if self.hints.is_empty() {
            writeln!(out, "  No change is needed, or no small one is enough.")
        } else {
            Ok(())
        }
    }
}
