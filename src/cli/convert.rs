//! `rensa convert`.

use super::input::{Input, choice_parser};
use super::output::{Failure, Status, remark, save};
use super::search::{self, Limits};
use crate::formats::{self, Format, Written};
use crate::level::Pack;
use crate::solve::Verdict;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
    /// Store the solver's line in each level that has no solution
    #[arg(long)]
    solve: bool,
    #[command(flatten)]
    limits: Limits,
}

/// Where a pack is written, and in which format.
#[derive(clap::Args)]
pub(super) struct Destination {
    /// Write to this file [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: the one that OUT's extension names, or else ron]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = choice_parser(Format::WRITABLE, Format::name))]
    to: Option<Format>,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let mut levels = self.input.open()?;
        let mut status = Status::Fine;
        if self.solve {
            let mut solved = levels.pack.levels.clone();
            for ((name, level), copy) in
                levels.iter().zip(&mut solved).filter(|it| it.1.solution.is_empty())
            {
                let outcome = search::solve(name, level, &self.limits.options());
                if outcome.verdict != Verdict::Solved {
                    remark(format!("{name}: {}, so it has no solution", outcome.verdict.name()));
                    status = Status::Unmet;
                }
                copy.solution = outcome.line;
            }
            levels.pack.levels = solved;
        }
        self.destination.write(&levels.pack).map(|()| status)
    }
}

impl Destination {
    pub fn write(&self, pack: &Pack) -> Result<(), Failure> {
        let format = self.to.unwrap_or_else(|| self.format_by_extension(pack));
        let stem = self.output.as_ref().and_then(|path| path.file_stem()).unwrap_or_default();
        let Written { text, losses } = formats::write_named(pack, format, &stem.to_string_lossy())
            .map_err(|unfit| Failure::new(format!("cannot write as {}: {unfit}", format.name())))?;
        if !losses.is_empty() {
            remark(format!("{} does not keep {}", format.name(), losses.join("; ")));
        }
        let line_end = if format.is_link() { "\n" } else { "" };
        save(self.output.as_deref(), (text + line_end).as_bytes())
    }

    /// The two contests share an extension; there the one that fits is meant.
    fn format_by_extension(&self, pack: &Pack) -> Format {
        let extension = self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        let files = Format::WRITABLE.iter().copied().filter(|format| !format.is_link());
        let named: Vec<_> =
            files.filter(|it| extension.eq_ignore_ascii_case(it.extension())).collect();
        let Some((&last, others)) = named.split_last() else { return Format::Ron };
        others.iter().copied().find(|&format| formats::write(pack, format).is_ok()).unwrap_or(last)
    }
}
