//! `rensa convert`.

use super::in_place::InPlace;
use super::input::{Input, choice_parser};
use super::output::{Failure, Status, not_kept, remark, save};
use super::screenshot::Screenshot;
use super::search::{self, Limits};
use super::sprites::SpriteArgs;
use crate::export::{self, Answers, Options, Origin, SaveError};
use crate::formats::{self, Format, Source};
use crate::i18n::{Message, Worded, msg};
use crate::level::Pack;
use crate::rules::Game;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const AFTER_HELP: &str = "In ron and json, the rows of a board or a layer are listed from the top and end on \
    the floor; empty rows above them are left out, as are fields at their defaults. The manual has the \
    letters and the defaults (docs/level-file.md, docs/casual.md), a JSON schema and a loader in Python \
    (docs/formats.md).";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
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
    /// Leave out all that may tell the answer: lines, marks, notes, comments and recordings
    #[arg(long, conflicts_with = "solve")]
    no_solution: bool,
    #[command(flatten)]
    sprites: SpriteArgs,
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
    /// Replace a level file whose levels would be lost, or files in a folder that were edited
    #[arg(long, requires = "output")]
    force: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let Input { file, choice } = &self.input;
        let (mut pack, has_comments) = match self.screenshot.read(file, choice.rules)? {
            Some(pack) => (pack, false),
            None => choice.read(file).map(|opened| (opened.pack, opened.has_comments))?,
        };
        let mut levels = choice.pick(pack.clone(), file)?;
        let in_place = self.destination.check(Some(file))?;
        let source = if has_comments && file.is_file() {
            Source::new(&formats::read_bytes(file).map_err(Failure::new)?, &pack)
        } else {
            Source::default()
        };
        let status = if self.solve {
            search::fill_solutions(&mut levels, &self.limits)
        } else {
            Status::Fine
        };
        let answers = if self.no_solution { Answers::Omit } else { Answers::Keep };
        if let Some(mut file) = in_place {
            answers.apply(&mut levels.pack);
            file.update(levels.pack, choice.level)?;
            return file.save().map(|()| status);
        }
        let first = choice.level.map(|number| number.get() - 1);
        for (place, level) in pack.levels[first.unwrap_or(0)..].iter_mut().zip(&levels.pack.levels)
        {
            place.clone_from(level);
        }
        let options =
            Options { levels: first.map(|it| vec![it]), answers, file_stem: None, source };
        let origin = |format| self.sprites.origin(&levels, format == Format::Tiled);
        self.destination.export(&pack, options, origin).map(|()| status)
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

    /// Writes a pack that came from no file.
    pub fn write(&self, pack: &Pack) -> Result<(), Failure> {
        self.export(pack, Options::default(), |_| Origin::default())
    }

    fn export(
        &self,
        pack: &Pack,
        mut options: Options,
        origin: impl FnOnce(Format) -> Origin,
    ) -> Result<(), Failure> {
        let target = self.output.as_deref().filter(|path| *path != "-");
        options.file_stem =
            target.map(|path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
        let format = self.to.unwrap_or_else(|| self.format_by_extension(pack, &options));
        let count = options.levels.as_ref().map_or(pack.levels.len(), Vec::len);
        if export::is_file_set(format) && target.is_none() && count > 1 {
            return Err(unfit(format, msg!("cli-needs-folder")));
        }
        let plan = export::plan(pack, format, options).map_err(|reason| unfit(format, reason))?;
        if !plan.written.losses.is_empty() {
            remark(not_kept(format, &plan.written.losses));
        }
        plan.written.warnings.iter().for_each(remark);
        let Some(target) = target else { return save(None, &plan.bytes()) };
        let path = target.display();
        let saved = plan.save(target, &origin(format), self.force).map_err(|error| {
            Failure::new(match error {
                SaveError::NotOurs(files) => msg!("cli-not-ours", files = listed(&files)),
                SaveError::WouldLose(loss) => msg!("cli-would-lose", path, loss),
                SaveError::System(error) => msg!("cli-not-written", path, error),
            })
        })?;
        if !saved.removed.is_empty() {
            remark(msg!("cli-removed", files = listed(&saved.removed)));
        }
        if saved.other_maps > 0 {
            remark(msg!("cli-other-maps", folder = path, count = saved.other_maps));
        }
        Ok(())
    }

    /// Where formats share an extension, the first that fits is meant.
    fn format_by_extension(&self, pack: &Pack, options: &Options) -> Format {
        let extension = self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        let games: Vec<_> = match &options.levels {
            Some(indices) => indices.iter().map(|&index| pack.levels[index].game).collect(),
            None => pack.levels.iter().map(|level| level.game).collect(),
        };
        let is_panel = !games.is_empty() && games.iter().all(|&game| game == Game::Panel);
        if extension.eq_ignore_ascii_case("json") && is_panel {
            return Format::Panel;
        }
        let named: Vec<_> = named_by(extension).collect();
        let Some((&last, others)) = named.split_last() else { return Format::Ron };
        let fits = |&format: &Format| export::plan(pack, format, options.clone()).is_ok();
        others.iter().copied().find(fits).unwrap_or(last)
    }
}

fn named_by(extension: &OsStr) -> impl Iterator<Item = Format> {
    let files = Format::WRITABLE.iter().copied().filter(|format| !format.is_link());
    files.filter(move |format| extension.eq_ignore_ascii_case(format.extension()))
}

fn unfit(format: Format, reason: impl Worded) -> Failure {
    Failure::new(msg!("cli-unfit", format = format.name(), reason))
}

fn listed(files: &[PathBuf]) -> Message {
    Message::join(files.iter().map(|path| path.display()), msg!("list-comma"))
}
