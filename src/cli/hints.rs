//! `rensa hints`.

use super::advice::{JobLimitArgs, progress};
use super::cause::{EditJson, RepairJson};
use super::input::{Input, Name, choice_parser};
use super::meter;
use super::output::{Failure, Spelt, Status, headed, print, print_json};
use super::queue_hints::print_queues;
use crate::advise::{
    Aim, Change, JobResult, Rating, Repair, Update, hints, queue_repairs, repairs,
};
use crate::i18n::{msg, tr};
use crate::level::Level;
use crate::puyo::QueuePattern;
use crate::solve::Verdict;
use serde::Serialize;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// A search that ends sooner prints only its final list.
const QUIET_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// How many changes to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    list: usize,
    /// List only changes that get there, of several cells if one is not enough
    #[arg(long, value_parser = choice_parser(&Aim::ALL, aim_name), ignore_case = true)]
    aim: Option<Aim>,
    /// What may be changed
    #[arg(long, value_name = "WHAT", value_enum, default_value_t, ignore_case = true)]
    change: Changeable,
    /// Try the queues that fit this one, in which ? is any puyo: "YG ?? R?"
    #[arg(long, value_name = "PAIRS")]
    queue: Option<QueuePattern>,
    #[command(flatten)]
    job_limits: JobLimitArgs,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Changeable {
    /// The cells of the board
    #[default]
    Board,
    /// The order of the pairs, or one of their puyos
    Queue,
}

fn aim_name(aim: Aim) -> &'static str {
    match aim {
        Aim::Solvable => "solvable",
        Aim::Unique => "unique",
        Aim::NoShortcut => "no-shortcut",
        Aim::LongerChain => "longer-chain",
        Aim::Harder => "harder",
        Aim::Easier => "easier",
        Aim::Longer => "longer",
    }
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    name: Name<'a>,
    hints: Vec<Hint>,
    /// Apart from the hints, each of which has a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<RepairJson>,
    complete: bool,
}

#[derive(Serialize)]
struct Hint {
    #[serde(flatten)]
    first: EditJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<EditJson>,
    #[serde(flatten)]
    repair: RepairJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<f64>,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        if self.change == Changeable::Queue || self.queue.is_some() {
            return self.search_queues();
        }
        self.input.open()?.each(|name, level| {
            let limits = self.job_limits.limits();
            let mut show_progress = progress(tr!("cli-progress-level", level = name.level));
            let mut early = EarlyHints::new(name, level);
            let on = |update: Update<'_, Repair>| {
                if !self.json {
                    early.offer(update.found);
                }
                show_progress(update);
            };
            let found = match self.aim {
                Some(aim) => repairs(level, aim, &limits, on),
                None => hints(level, &limits, on),
            };
            drop(show_progress);
            if self.json {
                print_json(&self.report(name, level, &found))?;
            } else {
                early.print_heading()?;
                print(|out| self.write(out, level, &found))?;
            }
            Ok(Status::Fine)
        })
    }

    fn search_queues(&self) -> Result<Status, Failure> {
        self.input.open()?.each(|name, level| {
            let (limits, on) =
                (self.job_limits.limits(), progress(tr!("cli-progress-level", level = name.level)));
            match queue_repairs(level, self.aim, self.queue.as_ref(), &limits, on) {
                Ok(found) => {
                    print_queues(name, &found, self.list, self.json).map(|()| Status::Fine)
                }
                Err(error) => Ok(Failure::new(headed(name, error)).report()),
            }
        })
    }

    fn report<'a>(&self, name: Name<'a>, level: &Level, found: &JobResult<Repair>) -> Report<'a> {
        let hints = found.items.iter().filter_map(|repair| Hint::new(repair, level));
        let limit = found.items.iter().find(|it| matches!(it.change, Change::MoveLimit(_)));
        Report {
            name,
            hints: hints.take(self.list).collect(),
            limit: limit.map(|repair| RepairJson::new(repair, level)),
            complete: found.whole,
        }
    }

    fn write(
        &self,
        out: &mut dyn Write,
        level: &Level,
        found: &JobResult<Repair>,
    ) -> io::Result<()> {
        // A change that there was no time to judge is no hint.
        let judged = found.items.iter().filter(|it| it.after.verdict != Verdict::Unknown);
        for repair in judged.take(self.list) {
            writeln!(out, "  {}", repair.summary(level))?;
            if let Some(line) = &repair.new_solution {
                writeln!(out, "    {}", msg!("cli-hints-new-solution", line = Spelt(line)))?;
            }
        }
        if !found.whole {
            writeln!(out, "  {}", msg!("cli-hints-partial"))
        } else if found.items.is_empty() {
            writeln!(out, "  {}", msg!("cli-hints-none"))
        } else {
            Ok(())
        }
    }
}

/// Prints each best change so far, while a long search goes on.
struct EarlyHints<'a> {
    name: Name<'a>,
    level: &'a Level,
    began: Instant,
    best: Option<Repair>,
    is_printed: bool,
    has_heading: bool,
}

impl<'a> EarlyHints<'a> {
    fn new(name: Name<'a>, level: &'a Level) -> Self {
        Self {
            name,
            level,
            began: Instant::now(),
            best: None,
            is_printed: true,
            has_heading: false,
        }
    }

    fn offer(&mut self, found: Option<&Repair>) {
        if let Some(repair) = found.filter(|it| it.after.verdict == Verdict::Solved)
            && self.best.as_ref().is_none_or(|best| repair.best_first(best).is_lt())
        {
            (self.best, self.is_printed) = (Some(repair.clone()), false);
        }
        if !self.is_printed
            && self.began.elapsed() > QUIET_TIME
            && let Some(hint) = self.best.as_ref().map(|best| best.summary(self.level))
        {
            meter::wipe();
            // If the output is closed, printing the final list says so.
            let line = |()| print(|out| writeln!(out, "  {}", msg!("cli-hints-so-far", hint)));
            self.is_printed = self.print_heading().and_then(line).is_ok();
        }
    }

    fn print_heading(&mut self) -> Result<(), Failure> {
        let is_due = !std::mem::replace(&mut self.has_heading, true);
        if is_due { print(|out| writeln!(out, "{}", self.name)) } else { Ok(()) }
    }
}

impl Hint {
    fn new(repair: &Repair, level: &Level) -> Option<Self> {
        let edits = match repair.change.painted() {
            [] => &repair.edits,
            painted => painted,
        };
        Some(Self {
            first: EditJson::new(edits.first()?),
            second: edits.get(1).map(EditJson::new),
            repair: RepairJson::new(repair, level),
            difficulty: repair.after.rating.map(Rating::score),
        })
    }
}
