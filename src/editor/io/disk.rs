//! The level file behind a document, and paths.

use crate::formats::{self, Format, Opened, ReadError, ReadOptions, Source};
use crate::i18n::{Message, Worded};
use crate::level::Pack;
use crate::picture::bitmap::{self, Pixels};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

/// Stands for a file's bytes. Should the hash change with Rust, the worst is one needless question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ContentHash(u64);

impl ContentHash {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// A level file as it was last read or written. Recovery files store this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DiskFile {
    pub path: PathBuf,
    #[serde(rename = "stamp")]
    pub hash: ContentHash,
}

/// What a level file holds.
pub(crate) struct OnDisk {
    pub pack: Pack,
    pub source: Source,
    pub file: DiskFile,
}

impl DiskFile {
    /// Whether the file now holds something else, which a save would destroy.
    pub(super) fn has_changed(&self) -> bool {
        let is_same =
            formats::read_bytes(&self.path).is_ok_and(|bytes| ContentHash::of(&bytes) == self.hash);
        !is_same && self.path.exists()
    }
}

/// A path that the designer chose to write to.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub path: PathBuf,
    /// Whether they have agreed to replace a file of this name.
    pub may_replace: bool,
}

impl Target {
    /// Makes the name end in `extension`. Any agreement was about the name as it was.
    pub fn with_extension(self, extension: &str) -> Self {
        let path = absolute(&self.path);
        if has_extension(&path, extension) {
            Self { path, ..self }
        } else {
            Self { path: path.with_added_extension(extension), may_replace: false }
        }
    }
}

/// What a file or a link holds; and the file with its text, if it is one that Save may write.
pub(super) fn read(path: &Path) -> Result<(Opened, Option<(DiskFile, Source)>), ReadError> {
    if !has_extension(path, "ron") {
        return Ok((formats::read_argument(path, ReadOptions::default())?, None));
    }
    let bytes = formats::read_bytes(path)?;
    let opened = formats::read(&bytes)?;
    let may_save = opened.format == Format::Ron && !opened.is_text_uncertain;
    let file = DiskFile { path: absolute(path), hash: ContentHash::of(&bytes) };
    let saved = may_save.then(|| (file, Source::new(&bytes, &opened.pack)));
    Ok((opened, saved))
}

/// Nothing, if it is no longer a file that Save may write.
pub(super) fn read_again(path: &Path) -> Result<Option<OnDisk>, ReadError> {
    let (Opened { pack, .. }, file) = read(path)?;
    Ok(file.map(|(file, source)| OnDisk { pack, source, file }))
}

/// Whether a file opens only with letters guessed or replaced. It holds the only true copy of them.
pub(super) fn has_uncertain_text(path: &Path) -> bool {
    path.is_file() && formats::read_file(path).is_ok_and(|opened| opened.is_text_uncertain)
}

/// The picture in a file, or `None` if it holds none.
pub(super) fn read_picture(path: &Path) -> Option<Result<Pixels, Message>> {
    let bytes = formats::read_stream(bitmap::open(path)?).map_err(|error| error.message());
    Some(bytes.and_then(|bytes| Pixels::decode(&bytes).map_err(|error| error.message())))
}

/// Whether two paths lead to one file, through any links.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other || one.canonicalize().is_ok_and(|real| other.canonicalize().ok() == Some(real))
}

pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
