//! `rensa trace`.

mod json;
mod steps;
mod text;

use super::cause;
use super::input::{Input, Name};
use super::output::{Failure, Status, print, print_json};
use super::search::{self, Limits, Source};
use crate::advise::{self, Cause, Effort, Explanation};
use crate::board::{Colour, Pos};
use crate::level::Level;
use crate::puyo::Firing;
use crate::solve::{Options, Verdict, solve};
use crate::trace::{ReplayError, Trace};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Set off a chain that waits for its trigger, with the best one
    #[arg(long, conflicts_with = "search")]
    fire: bool,
    /// Print every board of the solver's search instead, as it is made
    #[arg(long)]
    search: bool,
    /// Stop the search of a level after this many steps
    #[arg(long, value_name = "N", requires = "search")]
    steps: Option<u64>,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object a level, or with --search one a step
    #[arg(long)]
    json: bool,
}

/// All that is printed of one level.
struct Run<'a> {
    name: Name<'a>,
    level: &'a Level,
    source: Source,
    /// With `--fire`, the puyos that were added.
    trigger: Option<&'a [(Pos, Colour)]>,
    /// Whether `--fire` would add any.
    is_unlit: bool,
    trace: Trace,
    refused: Option<ReplayError>,
    explanation: Explanation,
    cause: Option<Cause>,
}

impl Run<'_> {
    fn is_solved(&self) -> bool {
        self.trace.is_solved() && self.refused.is_none()
    }
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        if self.search {
            let (options, max_steps) = (self.limits.stated_options(), self.steps);
            let printer = steps::Printer { options, max_steps, json: self.json };
            return self.input.open()?.each(|name, level| printer.run(name, level));
        }
        self.input.open()?.each(|name, level| {
            let (line, source) = search::line(name, level, &self.limits);
            let best = Firing::best(level);
            let puyos = best.as_ref().map_or(&[][..], |it| it.trigger().puyos());
            let firing = if self.fire { best.as_ref() } else { None };
            let (trace, refused) = match firing {
                Some(firing) => (firing.trigger().record(level), None),
                None => Trace::record_playable(level, &line),
            };
            let time_limit = self.limits.options().time_limit;
            let limits = advise::Limits { time_limit, ..advise::Limits::default() };
            let explanation = Explanation::of_run(level, &trace, firing, Effort::Full(&limits));
            let of_level = cause_of_level(level, source, &trace, &self.limits.options());
            let cause = explanation.foremost(of_level.as_ref()).cloned();
            let (trigger, is_unlit) = (self.fire.then_some(puyos), !puyos.is_empty());
            let run =
                Run { name, level, source, trigger, is_unlit, trace, refused, explanation, cause };
            if self.json {
                print_json(&json::report(&run))
            } else {
                print(|out| text::write(out, &run))
            }?;
            Ok(Status::fine_if(run.is_solved() || (level.is_replay() && refused.is_none())))
        })
    }
}

/// Why no line of a level with moves wins, or that it is not known whether one does.
fn cause_of_level(level: &Level, source: Source, run: &Trace, options: &Options) -> Option<Cause> {
    let verdict = match source {
        _ if run.is_solved() || !level.has_moves() => return None,
        Source::Solver(Verdict::Unknown) => return Some(Cause::undecided()),
        Source::Solver(verdict) => verdict,
        Source::Stored => solve(level, &cause::brief(options)).verdict,
    };
    (verdict == Verdict::Unsolvable).then(|| cause::of_unsolvable(level, options))?
}
