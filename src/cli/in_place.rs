//! Writing onto the file that was read: its levels are updated in place, unless anything would go.

use super::input::file_name;
use super::output::{Failure, not_kept, remark, save};
use crate::formats::{self, Format, Opened, Source, Written};
use crate::i18n::{Message, Worded, msg};
use crate::level::{Level, Pack};
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

/// An input that is also the output, and that Rensa can write again whole.
pub(super) struct InPlace {
    path: PathBuf,
    format: Format,
    /// As the file has it, whatever `--level` and `--rules` say.
    pack: Pack,
    /// Its text, if it is a level file and stays one.
    source: Option<Source>,
}

impl InPlace {
    /// Nothing, if `output` is another file than `input`.
    pub fn new(input: &Path, output: &Path, to: Option<Format>) -> Result<Option<Self>, Failure> {
        let input = if input == "-" { Path::new("/dev/stdin") } else { input };
        let (Ok(source), Ok(target)) = (fs::canonicalize(input), fs::canonicalize(output)) else {
            return Ok(None);
        };
        if source != target || output == "-" || !(target.is_file() || target.is_dir()) {
            return Ok(None);
        } else if target.is_dir() {
            return Err(refusal(output, msg!("cli-in-place.maps")));
        }
        let bytes = formats::read_bytes(output).map_err(|error| refusal(output, error))?;
        let opened = formats::read_file(output).map_err(|error| refusal(output, error))?;
        let format = to.unwrap_or(opened.format);
        let keeps_text = [format, opened.format] == [Format::Ron; 2] && !opened.is_text_uncertain;
        if !keeps_text && let Some(reason) = what_would_go(&opened, &bytes) {
            return Err(refusal(output, reason));
        }
        let source = keeps_text.then(|| Source::new(&bytes, &opened.pack));
        Ok(Some(Self { path: output.to_owned(), format, pack: opened.pack, source }))
    }

    /// Puts a new puzzle in the level of this number, or in the only one. Its title and all else stay.
    pub fn replace_puzzle(
        &mut self,
        new: Level,
        number: Option<NonZeroUsize>,
    ) -> Result<(), Failure> {
        let level = self.level_mut(number)?;
        let Level { id, title, author, notes, tags, properties, variations, annotations, .. } =
            level.clone();
        *level =
            Level { id, title, author, notes, tags, properties, variations, annotations, ..new };
        Ok(())
    }

    fn level_mut(&mut self, number: Option<NonZeroUsize>) -> Result<&mut Level, Failure> {
        let index = number.map_or(0, |number| number.get() - 1);
        self.pack
            .levels
            .get_mut(index)
            .ok_or_else(|| refusal(&self.path, msg!("cli-in-place.changed")))
    }

    /// Takes what was read from the file and then worked on: all of it, or the level of this number.
    pub fn update(&mut self, mut pack: Pack, number: Option<NonZeroUsize>) -> Result<(), Failure> {
        match number.and_then(|_| pack.levels.pop()) {
            Some(level) => *self.level_mut(number)? = level,
            None => self.pack = pack,
        }
        Ok(())
    }

    pub fn save(self) -> Result<(), Failure> {
        let Self { path, format, pack, source } = self;
        let unfit =
            |reason| refusal(&path, msg!("cli-in-place.unfit", format = format.name(), reason));
        if let Some(source) = source {
            return save(Some(&path), &source.write_checked(&pack).map_err(unfit)?);
        }
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let Written { text, losses, warnings, .. } =
            formats::write_named(&pack, format, &stem).map_err(unfit)?;
        if !losses.is_empty() {
            return Err(refusal(&path, not_kept(format, &losses)));
        }
        warnings.iter().for_each(remark);
        save(Some(&path), &format.file_bytes(&text))
    }
}

/// A level file holds only what is read from it, and comments. Any other file may hold more, unless
/// writing its levels gives it back.
fn what_would_go(opened: &Opened, bytes: &[u8]) -> Option<Message> {
    let without_blanks =
        |text: &str| text.replace(|it: char| it.is_whitespace() || it == '\u{feff}', "");
    let is_written_back = || {
        let again = formats::write(&opened.pack, opened.format);
        let old = String::from_utf8_lossy(bytes);
        again.is_ok_and(|again| without_blanks(&again.text) == without_blanks(&old))
    };
    let first_warning = opened.warnings.first().map(Worded::message);
    if opened.is_text_uncertain {
        Some(msg!("cli-in-place.garbled"))
    } else if opened.has_comments {
        Some(msg!("cli-in-place.comments"))
    } else if matches!(opened.format, Format::Ron | Format::Json) {
        first_warning
    } else if is_written_back() {
        None
    } else {
        Some(first_warning.unwrap_or(msg!("cli-in-place.differs")))
    }
}

fn refusal(path: &Path, reason: impl Worded) -> Failure {
    let name = file_name(path);
    Failure::new(msg!("cli-in-place", name, reason))
}
