//! `rensa solve`.

use super::cause::{self, CauseJson};
use super::input::{Input, Name};
use super::output::{Failure, Spelt, Status, headed, print, print_json};
use super::search::{self, Limits};
use crate::i18n::{Message, msg};
use crate::level::Level;
use crate::rules::{Move, MoveLimit};
use crate::solve::{Amount, Best, Options, Outcome, Solutions, Verdict};
use crate::trace::Position;
use serde::{Serialize, Serializer};
use std::io::{self, Write};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Treat Exactly(n) moves as AtMost(n), and find the fewest
    #[arg(long)]
    shortest: bool,
    /// Count every winning line
    #[arg(long)]
    all: bool,
    /// How many of the counted lines to print
    #[arg(long, value_name = "N", default_value_t = 10, requires = "all")]
    list: usize,
    /// Also find the most of what the goal counts: for clearing, the pieces or layers removed; in SameGame, the score
    #[arg(long)]
    best: bool,
    /// Search on the plain rules with no bounds: very slow, and a check on the fast engines
    #[arg(long)]
    plain: bool,
    /// Forbid swapping two equal pieces
    #[arg(long)]
    no_idle: bool,
    /// Leave the cause of an unsolvable level out of the JSON, which is quicker
    #[arg(long, requires = "json")]
    no_cause: bool,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    name: Name<'a>,
    verdict: &'static str,
    moves: Spelt<'a>,
    shortest: bool,
    /// For a win that is not proven shortest: no line has fewer moves than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    #[serde(skip)]
    unproven: Option<Message>,
    chain: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i64>,
    #[serde(flatten)]
    count: Option<Count<'a>>,
    #[serde(flatten)]
    best: Option<Most<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<CauseJson>,
}

#[derive(Serialize)]
struct Count<'a> {
    solutions: u64,
    complete: bool,
    /// They may fill most of the memory allowed, so they are not copied.
    #[serde(serialize_with = "spell_each")]
    lines: &'a [Vec<Move>],
}

fn spell_each<S: Serializer>(lines: &[Vec<Move>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(lines.iter().map(|line| Spelt(line)))
}

#[derive(Serialize)]
struct Most<'a> {
    best: i64,
    proven: bool,
    best_moves: Spelt<'a>,
    #[serde(skip)]
    amount: Amount,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let Self { shortest, all, list: most_listed, plain, .. } = self;
        let options = Options { shortest, all, most_listed, plain, ..self.limits.options() };
        self.input.open()?.each(|name, level| {
            let level = Level { idle_swaps: level.idle_swaps && !self.no_idle, ..level.clone() };
            let (outcome, best) = if self.best {
                let (outcome, best) = search::solve_for_best(name, &level, &options);
                (outcome, Some(best))
            } else {
                (search::solve(name, &level, &options), None)
            };
            let mut report = Report::new(name, &level, &outcome, best.as_ref())?;
            // The best line is not meant to be short.
            if report.moves.0 == outcome.line && !(self.best && level.is_played_for_score()) {
                report.unproven = search::unproven(&level, &options, &outcome);
                report.lower_bound = report.unproven.is_some().then_some(outcome.lower_bound);
            }
            if self.json {
                if outcome.verdict == Verdict::Unsolvable && !self.no_cause {
                    report.cause = cause_of(&level, &options);
                }
                print_json(&report)?;
            } else {
                print(|out| report.write(out, &level, outcome.verdict))?;
            }
            Ok(Status::fine_if(outcome.verdict == Verdict::Solved))
        })
    }
}

/// The cause of the level as it was searched.
fn cause_of(level: &Level, options: &Options) -> Option<CauseJson> {
    let moves = match level.moves {
        MoveLimit::Exactly(moves) if options.shortest => MoveLimit::AtMost(moves),
        limit => limit,
    };
    let level = Level { moves, ..level.clone() };
    cause::of_unsolvable(&level, options).map(|cause| CauseJson::new(&cause, &level))
}

impl<'a> Report<'a> {
    fn new(
        name: Name<'a>,
        level: &Level,
        outcome: &'a Outcome,
        best: Option<&'a Best>,
    ) -> Result<Self, Failure> {
        // The best line stands in for a missing win, and replaces a win if it is one too.
        let is_shown = |best: &&Best| match outcome.verdict {
            Verdict::Solved => Position::is_won_by(level, &best.line),
            _ => Position::after(level, &best.line).is_ok(),
        };
        let line = best.filter(is_shown).map_or(&outcome.line, |best| &best.line);
        let end = Position::after(level, line).map_err(Failure::new)?;
        Ok(Self {
            name,
            verdict: outcome.verdict.name(),
            moves: Spelt(line),
            shortest: outcome.shortest && line.len() == outcome.line.len(),
            lower_bound: None,
            unproven: None,
            chain: end.longest_chain(),
            score: end.score(),
            count: outcome.solutions.as_ref().map(Count::new),
            best: best.map(Most::new),
            cause: None,
        })
    }

    fn write(&self, out: &mut dyn Write, level: &Level, verdict: Verdict) -> io::Result<()> {
        let moves = self.moves.0.len();
        let mut result = match verdict {
            _ if level.is_replay() => msg!("cli-solve-replay", verdict = self.verdict, moves),
            Verdict::Unknown => msg!("cli-solve-unknown"),
            Verdict::Solved if level.has_moves() => {
                msg!("cli-solve-solved", moves, fewest = self.shortest)
            }
            _ => msg!("cli-verdict", verdict = self.verdict),
        };
        if verdict == Verdict::Solved || !level.has_moves() {
            result = msg!("cli-solve-figures", result, chain = self.chain, score = self.score);
        }
        writeln!(out, "{}", headed(self.name, result))?;
        if verdict == Verdict::Solved && !self.moves.0.is_empty() {
            writeln!(out, "  {}", self.moves)?;
        }
        if let Some(doubt) = &self.unproven {
            writeln!(out, "  {doubt}")?;
        }
        if let Some(best) = &self.best {
            best.write(out)?;
        }
        self.count.iter().try_for_each(|count| count.write(out))
    }
}

impl<'a> Most<'a> {
    fn new(Best { amount, line, proven }: &'a Best) -> Self {
        Self { best: amount.signed(), proven: *proven, best_moves: Spelt(line), amount: *amount }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "  {}", msg!("cli-solve-best", amount = self.amount, proven = self.proven))?;
        if !self.best_moves.0.is_empty() {
            writeln!(out, "    {}", self.best_moves)?;
        }
        Ok(())
    }
}

impl<'a> Count<'a> {
    fn new(Solutions { count, lines, complete }: &'a Solutions) -> Self {
        Self { solutions: *count, complete: *complete, lines }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (total, complete) = (self.solutions, self.complete);
        writeln!(out, "  {}", msg!("cli-solve-count", count = total, complete))?;
        if total > 1 {
            self.lines.iter().try_for_each(|line| writeln!(out, "    {}", Spelt(line)))?;
            let count = total.saturating_sub(self.lines.len() as u64);
            if count > 0 {
                let more = if complete {
                    msg!("cli-more", count)
                } else {
                    msg!("cli-more-limited", count)
                };
                writeln!(out, "    {more}")?;
            }
        }
        Ok(())
    }
}
