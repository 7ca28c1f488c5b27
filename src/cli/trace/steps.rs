//! `rensa trace --search`: every board of the solver's search, printed as it is made.

use super::text::{BOLD, write_row};
use crate::cli::input::Name;
use crate::cli::output::{Failure, Spelt, Status, headed, print, print_json};
use crate::i18n::{Worded, msg};
use crate::level::Level;
use crate::solve::{Monitor, Options, Pass, SearchStep, StepOutcome, Verdict, step_through};
use crate::trace::Position;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::ops::ControlFlow;

pub(super) struct Printer {
    pub options: Options,
    pub max_steps: Option<u64>,
    pub json: bool,
}

impl Printer {
    pub fn run(&self, name: Name<'_>, level: &Level) -> Result<Status, Failure> {
        self.say(format!("{BOLD}{name}{BOLD:#}"))?;
        let (mut printed, mut is_cut_short) = (Ok(()), false);
        let (start, monitor) = (Position::start(level), Monitor::default().muted());
        let outcome = step_through(&start, &self.options, &monitor, |step| {
            if self.max_steps.is_some_and(|most| step.number > most) {
                is_cut_short = true;
                return ControlFlow::Break(());
            }
            printed = if self.json {
                print_json(&to_json(name, &step))
            } else {
                print(|out| write(out, &step))
            };
            if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        printed?;
        if is_cut_short {
            self.say(format!("\n{}", msg!("cli-step-goes-on")))?;
            return Ok(Status::Fine);
        }
        let line = (!outcome.line.is_empty()).then_some(Spelt(&outcome.line));
        let verdict = outcome.verdict.name();
        self.say(format!("\n{}", msg!("cli-step-verdict", verdict, line)))?;
        Ok(Status::fine_if(outcome.verdict == Verdict::Solved))
    }

    /// Prints a line that only the text has.
    fn say(&self, text: String) -> Result<(), Failure> {
        if self.json { Ok(()) } else { print(|out| writeln!(out, "{text}")) }
    }
}

fn write(out: &mut dyn Write, step: &SearchStep) -> io::Result<()> {
    let moves = step.moves_left;
    let heading = match step.pass {
        _ if !step.line.is_empty() => Spelt(&step.line).message(),
        Pass::Find { .. } => msg!("cli-step-find", moves),
        Pass::Count { .. } => msg!("cli-step-count", moves),
        Pass::List { .. } => msg!("cli-step-list", moves),
        Pass::Layers { width } => msg!("cli-step-layers", moves, width),
    };
    let name = format!("{BOLD}{}{BOLD:#}", msg!("cli-step", number = step.number));
    writeln!(out, "\n{}", headed(name, heading))?;
    let height = step.board.filled().map(|(pos, _)| pos.y + 1).max().unwrap_or(1);
    let cell = |pos| step.board.get(pos).map(|piece| (piece.letter(), piece));
    for y in (0..height).rev() {
        write_row(out, step.board.size().width(), y, &cell)?;
        writeln!(out)?;
    }
    let outcome = match &step.outcome {
        StepOutcome::Open => msg!("cli-step-open"),
        StepOutcome::Cut(cut) => msg!("cli-step-cut", cut),
        StepOutcome::Won => msg!("cli-step-won"),
    };
    writeln!(out, "  {outcome}")
}

fn to_json(name: Name<'_>, step: &SearchStep) -> Value {
    let (pass, measure, number) = match step.pass {
        Pass::Find { depth } => ("find", "depth", depth),
        Pass::Count { depth } => ("count", "depth", depth),
        Pass::List { depth } => ("list", "depth", depth),
        Pass::Layers { width } => ("layers", "width", width),
    };
    let mut object = json!({
        "level": name.level,
        "title": name.title,
        "step": step.number,
        "pass": pass,
        measure: number,
        "line": Spelt(&step.line),
        "board": step.board.trimmed_rows(),
        "moves_left": step.moves_left,
        "outcome": step.outcome.name(),
    });
    if let StepOutcome::Cut(cut) = &step.outcome {
        object["reason"] = cut.reason.id().into();
        object["text"] = cut.to_string().into();
        object["cells"] = cut.cells.iter().map(|pos| json!([pos.x, pos.y])).collect();
    }
    object
}
