//! Exporting levels. The window, its preview and the command line all start from a [`plan`].

mod file_set;
mod guard;
pub mod sheet;

use crate::formats::{self, Format, Source, Unfit, Written};
use crate::i18n::Message;
use crate::level::{Level, Pack};
use crate::picture::Look;
use file_set::FileSet;
use std::io;
use std::path::{Path, PathBuf};

/// Whether an export keeps the solutions, and all else that gives a puzzle away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answers {
    /// All are kept.
    #[default]
    Keep,
    /// Only a replay keeps its line, as it is nothing without it.
    OnlyReplays,
    /// All are left out.
    Omit,
}

impl Answers {
    /// Takes out whatever may tell the answer: lines, marks, captions, notes and recordings.
    pub fn apply(self, pack: &mut Pack) {
        if self == Self::Keep {
            return;
        }
        pack.notes.clear();
        let is_kept = |level: &Level| self == Self::OnlyReplays && level.is_replay();
        for level in pack.levels.iter_mut().filter(|level| !is_kept(level)) {
            level.solution.clear();
            level.variations.clear();
            level.annotations.clear();
            level.notes.clear();
            formats::remove_recording(level);
        }
    }
}

/// What to export of a pack.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The indices of some levels, or `None` for the whole pack.
    pub levels: Option<Vec<usize>>,
    /// Whether the answers go too.
    pub answers: Answers,
    /// The stem of the file's name, or `None` for the clipboard or standard output.
    pub file_stem: Option<String>,
    /// The pack's own text. A level file of the whole pack keeps its comments.
    pub(crate) source: Source,
}

/// An export that is ready to go.
#[derive(Debug)]
pub struct Plan {
    /// The format that it is in.
    pub format: Format,
    /// Its text, unless it is a file for each level; and what it loses and warns of.
    pub written: Written,
    files: Option<FileSet>,
    pack: Pack,
    options: Options,
}

/// Where a pack came from, for the files that go with its levels.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The folder that the path of its sprite sheet starts from.
    pub folder: PathBuf,
    /// What Tiled's tile set is drawn with.
    pub look: Look,
    /// Whether the user has agreed to a sheet outside that folder.
    pub allows_outside_sheet: bool,
}

/// What a save did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// The files that now hold the export.
    pub written: Vec<PathBuf>,
    /// Those of an earlier export, whose levels are gone.
    pub removed: Vec<PathBuf>,
    /// How many maps of others the folder holds. Opening it takes them as levels too.
    pub other_maps: usize,
}

/// Why an export was not saved.
#[derive(Debug)]
pub enum SaveError {
    /// Rensa did not write these files, or they have been changed since. Nothing was written.
    NotOurs(Vec<PathBuf>),
    /// The target is a level file, and this is what it would lose. Nothing was written.
    WouldLose(Message),
    /// The system refused.
    System(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// Whether the format has a file for each level.
pub fn is_file_set(format: Format) -> bool {
    matches!(format, Format::Tiled | Format::Csv)
}

/// Converts the chosen levels, or says why the format cannot hold them.
pub fn plan(pack: &Pack, format: Format, options: Options) -> Result<Plan, Unfit> {
    let mut pack = match &options.levels {
        Some(indices) => part(pack, indices, format),
        None => pack.clone(),
    };
    options.answers.apply(&mut pack);
    Plan::new(pack, format, options)
}

fn part(pack: &Pack, indices: &[usize], format: Format) -> Pack {
    let levels: Vec<_> = indices.iter().map(|&index| pack.levels[index].clone()).collect();
    let Pack { title, author, notes, properties, game, skin, levels: _ } = pack;
    let mut part = Pack { skin: skin.clone(), ..Pack::new(levels) };
    // A Tiled map keeps the pack's fields, as it may go into a folder with that pack's other maps.
    let is_of_this_pack = format == Format::Tiled;
    if is_of_this_pack || indices.len() > 1 {
        (part.game, part.properties) = (*game, properties.clone());
    }
    if is_of_this_pack {
        (part.title, part.author, part.notes) = (title.clone(), author.clone(), notes.clone());
    }
    part
}

impl Plan {
    fn new(pack: Pack, format: Format, options: Options) -> Result<Self, Unfit> {
        let (written, files) = match &options.file_stem {
            Some(_) if is_file_set(format) => {
                let (texts, losses) = formats::write_each(&pack, format)?;
                let files = FileSet::new(format, texts, options.levels.as_deref());
                (Written { losses, ..Written::default() }, Some(files))
            }
            stem => (formats::write_named(&pack, format, stem.as_deref().unwrap_or(""))?, None),
        };
        Ok(Self { format, written, files, pack, options })
    }

    /// The levels as they go out.
    pub fn levels(&self) -> &[Level] {
        &self.pack.levels
    }

    /// Whether the user should see its losses first. For a link, only losses that affect play count.
    pub fn needs_consent(&self) -> bool {
        let Written { losses, warnings, changes_puzzle, .. } = &self.written;
        let has_losses = if self.format.is_link() { *changes_puzzle } else { !losses.is_empty() };
        has_losses || !warnings.is_empty()
    }

    /// Whether it is best saved to a folder.
    pub fn wants_folder(&self) -> bool {
        self.files.as_ref().is_some_and(FileSet::wants_folder)
    }

    /// The contents of its one file. Empty if it is a file for each level.
    pub fn bytes(&self) -> Vec<u8> {
        let Options { levels, answers, file_stem, source } = &self.options;
        let is_copy = levels.is_none() && *answers == Answers::Keep && file_stem.is_some();
        if self.format == Format::Ron && is_copy && !source.comments().is_empty() {
            return source.write(&self.pack);
        }
        self.format.file_bytes(&self.written.text)
    }

    /// Writes it to a file or a folder, with its sprite sheet. Without `force`, it destroys no
    /// level file, and no file in a folder that is not Rensa's own.
    pub fn save(&self, target: &Path, origin: &Origin, force: bool) -> Result<Saved, SaveError> {
        let folder = match &self.files {
            Some(files) => files.folder(target),
            None => target.parent().unwrap_or(Path::new("")),
        };
        // A pipe or a device has no folder to copy the sheet into.
        let is_stored = target.is_file() || target.is_dir() || !target.exists();
        let keeps_sheet = matches!(self.format, Format::Ron | Format::Json | Format::Tiled);
        let carried = match &self.pack.skin.sheet {
            Some(sheet) if keeps_sheet && is_stored => sheet::carry(sheet, origin, folder),
            _ => None,
        };
        let Some(carried) = carried else { return self.write(target, origin, force) };
        let mut pack = self.pack.clone();
        pack.skin.sheet = Some(carried.sheet.clone());
        let plan = Self::new(pack, self.format, self.options.clone()).map_err(io::Error::other)?;
        let mut saved = plan.write(target, origin, force)?;
        saved.written.extend(carried.copy()?);
        Ok(saved)
    }

    fn write(&self, target: &Path, origin: &Origin, force: bool) -> Result<Saved, SaveError> {
        let bytes = self.bytes();
        if !force && let Some(loss) = guard::loss(target, &bytes) {
            return Err(SaveError::WouldLose(loss));
        }
        if let Some(files) = &self.files {
            return files.save(target, &origin.look, force);
        }
        formats::write_atomically(target, &bytes)?;
        Ok(Saved { written: vec![target.to_owned()], ..Saved::default() })
    }
}
