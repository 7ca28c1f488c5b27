//! Notices when another program changes a file.

use super::disk::{self, DiskFile, OnDisk};
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::i18n::{Message, Worded};
use std::time::Duration;

/// Looking at one file's date costs nothing, and unlike change notices it works on every drive.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// What became of a watched file.
pub(crate) enum FileEvent {
    Changed(Box<OnDisk>),
    /// With the reader's error, or with none if it is now in another format.
    Unreadable(Option<Message>),
    Deleted,
}

/// Reports each change to the file's contents, once the file has stopped changing.
pub(super) fn watch(jobs: &JobSpawner, file: DiskFile) -> Job<FileEvent> {
    jobs.spawn(JobKind::FileWatcher, move |reporter| {
        let path = &file.path;
        let stat = || std::fs::metadata(path).ok().map(|data| (data.len(), data.modified().ok()));
        let (mut previous, mut examined, mut hash) = (stat(), None, Some(file.hash));
        loop {
            std::thread::sleep(POLL_INTERVAL);
            if reporter.monitor.is_cancelled() {
                return;
            }
            let now = stat();
            let is_still_changing = std::mem::replace(&mut previous, now) != now;
            if is_still_changing || examined == Some(now) {
                continue;
            }
            examined = Some(now);
            let known = hash.take();
            reporter.send(match disk::read_again(path) {
                Ok(Some(on_disk)) => {
                    hash = Some(on_disk.file.hash);
                    if hash == known {
                        continue;
                    }
                    FileEvent::Changed(Box::new(on_disk))
                }
                Ok(None) => FileEvent::Unreadable(None),
                Err(_) if now.is_none() => FileEvent::Deleted,
                Err(error) => FileEvent::Unreadable(Some(error.message())),
            });
        }
    })
}
