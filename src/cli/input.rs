//! The `FILE` argument, and the levels that it picks.

use super::legend;
use super::output::{Failure, Status, headed, printable, remark};
use crate::board::Size;
use crate::formats::{self, Legend, Opened, ReadOptions};
use crate::i18n::{Message, Worded, display_worded, msg, tr};
use crate::level::{Level, Pack};
use crate::rules::Game;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub(super) struct Input {
    /// A file in any supported format, - for standard input, or a share link
    pub file: PathBuf,
    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Args, Default)]
pub(super) struct Choice {
    /// Take only this level of a pack, counted from 1
    #[arg(long, value_name = "N")]
    pub level: Option<NonZeroUsize>,
    /// Play by these rules, whatever the file says; plain rows name none
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    pub rules: Option<Game>,
    /// What the symbols of a typed board stand for, such as O=garbage,1=R,blank=empty
    #[arg(long, value_name = "SYMBOL=PIECE,…", allow_hyphen_values = true, value_parser = legend::legend)]
    pub legend: Option<Legend>,
    /// The lines of a typed board that are its rows, such as 2-5; all others are set aside
    #[arg(long, value_name = "A-B,…", value_delimiter = ',', value_parser = legend::lines)]
    pub lines: Vec<RangeInclusive<usize>>,
}

/// The chosen levels of a file.
pub(super) struct Levels {
    pub pack: Pack,
    /// The place in the file of the first one, from 1.
    first: usize,
    pub file: PathBuf,
}

/// Says which level a result is about, in text and in JSON.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Name<'a> {
    pub level: usize,
    pub title: &'a str,
}

impl Input {
    pub fn open(&self) -> Result<Levels, Failure> {
        self.choice.open(&self.file)
    }
}

impl Choice {
    pub fn open(&self, file: &Path) -> Result<Levels, Failure> {
        self.pick(self.read(file)?.pack, file)
    }

    /// The whole file. Its warnings are printed.
    pub fn read(&self, file: &Path) -> Result<Opened, Failure> {
        let name = file_name(file);
        let failure = |cause| Failure::new(headed(&name, cause));
        let mut legend = self.legend.clone().unwrap_or_default();
        legend.rows.clone_from(&self.lines);
        let options = ReadOptions { format: None, game: self.rules, legend: Some(&legend) };
        let opened = formats::read_argument(file, options).map_err(failure)?;
        opened.warnings.iter().for_each(|warning| remark(headed(&name, warning)));
        Ok(opened)
    }

    /// The chosen levels of a pack that came from this file.
    pub fn pick(&self, mut pack: Pack, file: &Path) -> Result<Levels, Failure> {
        let first = self.level.map_or(1, NonZeroUsize::get);
        if self.level.is_some() {
            let (name, count) = (file_name(file), pack.levels.len());
            let missing = || Failure::new(msg!("cli-no-such-level", name, count, number = first));
            let level = pack.levels.into_iter().nth(first - 1).ok_or_else(missing)?;
            pack = Pack { skin: pack.skin, ..level.into() };
        }
        Ok(Levels { pack, first, file: file.to_owned() })
    }
}

impl Levels {
    pub fn iter(&self) -> impl Iterator<Item = (Name<'_>, &Level)> {
        let numbered = self.pack.levels.iter().zip(self.first..);
        numbered.map(|(level, number)| (Name { level: number, title: &level.title }, level))
    }

    /// Runs a command on each level in turn, until Ctrl+C.
    pub fn each(
        &self,
        mut run: impl FnMut(Name<'_>, &Level) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        let mut levels = self.iter().take_while(|_| !super::interrupt::has_happened());
        levels.try_fold(Status::Fine, |worst, (name, level)| {
            Ok(worst.max(level.game.vocabulary().scope(|| run(name, level))?))
        })
    }
}

display_worded!(Name<'_>);

impl Worded for Name<'_> {
    fn message(&self) -> Message {
        let title = (!self.title.is_empty()).then(|| printable(self.title));
        msg!("cli-level", number = self.level, title)
    }
}

pub(super) fn file_name(file: &Path) -> String {
    if file == "-" { tr!("cli-stdin") } else { printable(&file.to_string_lossy()) }
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides =
        sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    let (width, height) = sides.ok_or("expected a width and a height, such as 6x12")?;
    Size::new(width, height).map_err(|error| error.to_string())
}

pub(super) fn preset_parser() -> impl TypedValueParser<Value = Game> {
    choice_parser(Game::PRESETS, Game::name)
}

/// Takes the name of one of `choices`, and lists them in the help and the completions.
pub(super) fn choice_parser<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |word| {
        let choice = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(&word));
        choice.copied().ok_or("there is no such name")
    })
}
