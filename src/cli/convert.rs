//! `rensa convert`.

use super::in_place::InPlace;
use super::input::{Input, choice_parser};
use super::output::{Failure, Status, not_kept, remark, save};
use super::screenshot::Screenshot;
use super::search::{self, Limits};
use crate::file_set::FileSet;
use crate::formats::{self, Format, Written};
use crate::i18n::{Message, Worded, msg, tr};
use crate::level::Pack;
use crate::picture::Look;
use crate::rules::Game;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    screenshot: Screenshot,
    #[command(flatten)]
    destination: Destination,
    /// Store the solver's line in each level that has no solution
    #[arg(long)]
    solve: bool,
    /// Leave every stored solution out, to share a puzzle without its answer
    #[arg(long, conflicts_with = "solve")]
    no_solution: bool,
    #[command(flatten)]
    limits: Limits,
}

/// Where a pack is written, and in which format.
#[derive(clap::Args)]
pub(super) struct Destination {
    /// Write to this file, or for tiled and csv into this folder [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: the one that OUT's extension names; ron if it has none]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = choice_parser(Format::WRITABLE, Format::name))]
    to: Option<Format>,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let Input { file, choice } = &self.input;
        let mut levels = match self.screenshot.read(file, choice.rules)? {
            Some(pack) => choice.pick(pack, file)?,
            None => self.input.open()?,
        };
        let in_place = self.destination.check(Some(&self.input.file))?;
        if self.no_solution {
            for level in &mut levels.pack.levels {
                level.solution.clear();
                level.variations.clear();
                level.annotations.retain(|it| it.at.after.is_empty());
            }
        }
        let status = if self.solve {
            search::fill_solutions(&mut levels, &self.limits)
        } else {
            Status::Fine
        };
        match in_place {
            Some(mut file) => {
                file.update(levels.pack, self.input.choice.level)?;
                file.save()?;
            }
            None => self.destination.write(&levels.pack, || levels.look())?,
        }
        Ok(status)
    }
}

impl Destination {
    /// Refuses what can be refused before any work is done. Gives the file, if it is also `input`.
    pub fn check(&self, input: Option<&Path>) -> Result<Option<InPlace>, Failure> {
        let Some(output) = &self.output else { return Ok(None) };
        let in_place =
            input.map(|input| InPlace::new(input, output, self.to)).transpose()?.flatten();
        if let Some(extension) = output.extension()
            && in_place.is_none()
            && self.to.is_none()
            && named_by(extension).next().is_none()
        {
            return Err(Failure::new(msg!("cli-bad-extension", extension = extension.display())));
        }
        Ok(in_place)
    }

    /// `look` is asked for only if a tile set is drawn.
    pub fn write(&self, pack: &Pack, look: impl FnOnce() -> Look) -> Result<(), Failure> {
        let format = self.to.unwrap_or_else(|| self.format_by_extension(pack));
        if FileSet::FORMATS.contains(&format) {
            match self.output.as_deref().filter(|path| *path != "-") {
                Some(target) => return write_set(pack, format, target, &look()),
                None if pack.levels.len() > 1 => {
                    return Err(unfit(format, msg!("cli-needs-folder")));
                }
                None => {}
            }
        }
        let stem = self.output.as_ref().and_then(|path| path.file_stem()).unwrap_or_default();
        let Written { text, losses, warnings, .. } =
            formats::write_named(pack, format, &stem.to_string_lossy())
                .map_err(|reason| unfit(format, reason))?;
        report_losses(format, &losses);
        warnings.iter().for_each(remark);
        let line_end = if format.is_link() { "\n" } else { "" };
        save(self.output.as_deref(), (text + line_end).as_bytes())
    }

    /// Where formats share an extension, the first that fits is meant.
    fn format_by_extension(&self, pack: &Pack) -> Format {
        let extension = self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        let is_panel = pack.levels.iter().all(|level| level.game == Game::Panel);
        if extension.eq_ignore_ascii_case("json") && is_panel && !pack.levels.is_empty() {
            return Format::Panel;
        }
        let named: Vec<_> = named_by(extension).collect();
        let Some((&last, others)) = named.split_last() else { return Format::Ron };
        others.iter().copied().find(|&format| formats::write(pack, format).is_ok()).unwrap_or(last)
    }
}

fn named_by(extension: &OsStr) -> impl Iterator<Item = Format> {
    let files = Format::WRITABLE.iter().copied().filter(|format| !format.is_link());
    files.filter(move |format| extension.eq_ignore_ascii_case(format.extension()))
}

fn write_set(pack: &Pack, format: Format, target: &Path, look: &Look) -> Result<(), Failure> {
    let files = FileSet::new(pack, format).map_err(|reason| unfit(format, reason))?;
    report_losses(format, &files.losses);
    let saved = files
        .save(target, look)
        .map_err(|error| Failure::new(tr!("cli-not-written", path = target.display(), error)))?;
    if saved.other_maps > 0 {
        let (folder, count) = (saved.folder.display(), saved.other_maps);
        remark(msg!("cli-other-maps", folder, count));
    }
    Ok(())
}

fn unfit(format: Format, reason: impl Worded) -> Failure {
    Failure::new(msg!("cli-unfit", format = format.name(), reason))
}

fn report_losses(format: Format, losses: &[Message]) {
    if !losses.is_empty() {
        remark(not_kept(format, losses));
    }
}
