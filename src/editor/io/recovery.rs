//! Recovery files, and finding those that a crash left behind.
//!
//! A document with unsaved work owns `NAME.ron`, a plain level file, and `NAME.origin`, which says
//! what file the work belongs to. Its editor holds a lock on the second for as long as it runs, so
//! a pair whose lock can be taken has lost its owner. `NAME.base`, if it is there, has the levels of
//! that file, for a merge with what becomes of it later.

use super::disk::{self, DiskFile};
use crate::editor::document::Contents;
use crate::formats::{self, Source};
use crate::i18n::{Message, Worded};
use crate::level::Pack;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A locked pair of recovery files.
#[derive(Debug)]
pub(crate) struct Slot {
    origin_path: PathBuf,
    origin: File,
    /// The file whose levels are in `NAME.base`.
    base_of: Option<DiskFile>,
}

impl Slot {
    pub(super) fn create(folder: &Path) -> io::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        let file =
            tempfile::Builder::new().prefix("unsaved-").suffix(".origin").tempfile_in(folder)?;
        file.as_file().lock()?;
        let (origin, origin_path) = file.keep()?;
        Ok(Self { origin_path, origin, base_of: None })
    }

    fn claim(origin_path: PathBuf) -> Option<Self> {
        let mut options = File::options();
        let origin =
            options.read(true).write(true).create(true).truncate(false).open(&origin_path).ok()?;
        origin.try_lock().ok()?;
        Some(Self { origin_path, origin, base_of: None })
    }

    pub fn work_path(&self) -> PathBuf {
        self.origin_path.with_extension("ron")
    }

    fn base_path(&self) -> PathBuf {
        self.origin_path.with_extension("base")
    }

    pub(super) fn write(
        &mut self,
        work: &[u8],
        file: Option<&DiskFile>,
        base: Option<&(Contents, Source)>,
    ) -> io::Result<()> {
        if self.base_of.as_ref() != file {
            match base {
                Some((base, source)) => {
                    write_privately(&self.base_path(), &source.write(&base.to_pack()))?
                }

                None => _ = fs::remove_file(self.base_path()),
            }
            self.base_of = file.cloned();
        }
        self.origin.rewind()?;
        self.origin.set_len(0)?;
        // A path that is not Unicode cannot be noted; the work then comes back untitled.
        self.origin.write_all(ron::to_string(&file).unwrap_or_default().as_bytes())?;
        write_privately(&self.work_path(), work)
    }

    /// The file that the work belongs to. If the note is damaged, the work comes back untitled.
    fn read_origin(&mut self) -> Option<DiskFile> {
        let mut text = String::new();
        self.origin.read_to_string(&mut text).ok()?;
        ron::from_str(&text).ok()?
    }

    pub(super) fn remove(self) {
        // Whatever cannot be removed is offered again, which loses nothing.
        _ = fs::remove_file(self.work_path());
        _ = fs::remove_file(self.base_path());
        drop(self.origin);
        _ = fs::remove_file(self.origin_path);
    }
}

/// Only its user can read a temporary file, and the rename keeps it so.
fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(Path::new("")))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Work that its editor never saved.
#[derive(Debug)]
pub(crate) struct RecoveredFile {
    pub slot: Slot,
    pub pack: Pack,
    pub source: Source,
    pub file: Option<DiskFile>,
    /// What that file held, if that is known.
    pub base: Option<(Pack, Source)>,
}

/// The work left in a folder, oldest first; and the slots that cannot be read, each with the cause.
pub(super) fn scan(folder: &Path) -> (Vec<RecoveredFile>, Vec<(Slot, Message)>) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension() == Some("ron".as_ref()));
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|data| data.modified()).ok());
    let (mut recovered, mut damaged) = (Vec::new(), Vec::new());
    for path in paths {
        let Some(mut slot) = Slot::claim(path.with_extension("origin")) else { continue };
        match disk::read(&path) {
            Ok((opened, text)) => {
                let (file, source) = (slot.read_origin(), text.map(|it| it.1).unwrap_or_default());
                let on_disk = file.as_ref().and_then(|file| disk::read_again(&file.path).ok()?);
                let unchanged = on_disk.filter(|it| Some(&it.file) == file.as_ref());
                let kept = || {
                    let bytes = formats::read_bytes(&slot.base_path()).ok()?;
                    let pack = formats::read(&bytes).ok()?.pack;
                    let source = Source::new(&bytes, &pack);
                    Some((pack, source))
                };
                let base = unchanged.map(|it| (it.pack, it.source)).or_else(kept);
                recovered.push(RecoveredFile { slot, pack: opened.pack, source, file, base });
            }
            // Its editor saved the work and removed it a moment ago.
            Err(_) if !path.exists() => slot.remove(),
            Err(error) => damaged.push((slot, error.message())),
        }
    }
    (recovered, damaged)
}
