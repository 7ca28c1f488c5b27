//! The file behind a document, and noticing when another program changes it.

use super::job::{Job, Jobs};
use crate::formats::{self, Format, Opened, ReadError};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Looking at one file's date costs nothing, and unlike change notices it works on every drive.
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// Stands for a file's bytes. Should the hash change with Rust, the worst is one needless question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Stamp(u64);

impl Stamp {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// A level file as it was last read or written. Recovery files store this, so it only grows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DiskFile {
    pub path: PathBuf,
    pub stamp: Stamp,
    pub has_comments: bool,
}

impl DiskFile {
    /// Whether the file now holds something else, which a save would destroy.
    pub fn has_changed(&self) -> bool {
        let is_same =
            formats::read_bytes(&self.path).is_ok_and(|bytes| Stamp::of(&bytes) == self.stamp);
        !is_same && self.path.exists()
    }
}

/// What a file or a link holds; and the file, if it is one that Save may write.
pub(super) fn open(path: &Path) -> Result<(Opened, Option<DiskFile>), ReadError> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        return Ok((formats::read_argument(path, None)?, None));
    }
    let bytes = formats::read_bytes(path)?;
    let opened = formats::read(&bytes)?;
    let file = DiskFile {
        path: absolute(path),
        stamp: Stamp::of(&bytes),
        has_comments: opened.has_comments,
    };
    let is_ours = opened.format == Format::Ron;
    Ok((opened, is_ours.then_some(file)))
}

pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// What became of a watched file.
pub(super) enum Outside {
    Holds(Opened, DiskFile),
    Broken(String),
    Deleted,
}

/// Reports each change to the file's contents, once the file has stopped changing.
pub(super) fn watch(jobs: &mut Jobs, file: DiskFile) -> Job<Outside> {
    jobs.start("file watch", move |reporter| {
        let path = &file.path;
        let look =
            || std::fs::metadata(path).ok().map(|about| (about.len(), about.modified().ok()));
        let (mut previous, mut examined, mut stamp) = (look(), None, Some(file.stamp));
        loop {
            std::thread::sleep(LOOK_EVERY);
            if reporter.monitor.is_cancelled() {
                return;
            }
            let now = look();
            if std::mem::replace(&mut previous, now) != now || examined.replace(now) == Some(now) {
                continue;
            }
            let outside = match open(path) {
                Ok((opened, Some(file))) => Outside::Holds(opened, file),
                Ok((_, None)) => Outside::Broken("it is no longer a level file".to_owned()),
                Err(_) if now.is_none() => Outside::Deleted,
                Err(error) => Outside::Broken(error.to_string()),
            };
            let found =
                if let Outside::Holds(_, file) = &outside { Some(file.stamp) } else { None };
            if std::mem::replace(&mut stamp, found) != found || found.is_none() {
                reporter.send(outside);
            }
        }
    })
}
