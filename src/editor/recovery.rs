//! Keeps unsaved work on disk, and finds what a crash left behind.
//!
//! Each running editor owns `NAME.ron`, a plain level file, and `NAME.origin`, which says what file
//! the work belongs to. It holds a lock on the second for as long as it runs, so a pair whose lock
//! can be taken has lost its owner.

use super::contents::Contents;
use super::disk::DiskFile;
use crate::formats;
use crate::level::Pack;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

/// The pause after a write, which turns a stream of strokes into a few writes a second.
const PAUSE: Duration = Duration::from_millis(400);

/// A locked pair of recovery files.
#[derive(Debug)]
pub(super) struct Slot {
    origin_path: PathBuf,
    origin: File,
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file =
            tempfile::Builder::new().prefix("unsaved-").suffix(".origin").tempfile_in(folder)?;
        file.as_file().lock()?;
        let (origin, origin_path) = file.keep()?;
        Ok(Self { origin_path, origin })
    }

    fn claim(origin_path: PathBuf) -> Option<Self> {
        let mut options = File::options();
        let origin =
            options.read(true).write(true).create(true).truncate(false).open(&origin_path).ok()?;
        origin.try_lock().ok()?;
        Some(Self { origin_path, origin })
    }

    pub(crate) fn work_path(&self) -> PathBuf {
        self.origin_path.with_extension("ron")
    }

    fn write(&mut self, work: &Work) -> io::Result<()> {
        self.origin.rewind()?;
        self.origin.set_len(0)?;
        // A path that is no Unicode cannot be noted; the work then comes back untitled.
        self.origin.write_all(ron::to_string(&work.file).unwrap_or_default().as_bytes())?;
        let text = formats::to_ron(&work.contents.to_pack());
        formats::write_atomically(&self.work_path(), text.as_bytes())
    }

    pub fn remove(self) {
        // Whatever cannot be removed is offered again, which loses nothing.
        _ = fs::remove_file(self.work_path());
        drop(self.origin);
        _ = fs::remove_file(self.origin_path);
    }
}

/// Work that its editor never saved.
#[derive(Debug)]
pub(super) struct Orphan {
    pub slot: Slot,
    pub pack: Pack,
    pub file: Option<DiskFile>,
    pub written: SystemTime,
}

/// The work left in a folder, oldest first. A file that cannot be read stays where it is.
pub(super) fn orphans(folder: &Path) -> Vec<Orphan> {
    let adopt = |path: PathBuf| {
        let mut slot = Slot::claim(path.with_extension("origin"))?;
        let pack = formats::read_file(&path).ok()?.pack;
        let mut origin = String::new();
        let file =
            slot.origin.read_to_string(&mut origin).ok().and_then(|_| ron::from_str(&origin).ok());
        let written = fs::metadata(&path).and_then(|about| about.modified()).ok()?;
        Some(Orphan { slot, pack, file: file.flatten(), written })
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut orphans: Vec<_> =
        paths.filter(|path| path.extension() == Some("ron".as_ref())).filter_map(adopt).collect();
    orphans.sort_by_key(|orphan| orphan.written);
    orphans
}

pub(super) struct Work {
    pub contents: Contents,
    pub file: Option<DiskFile>,
}

enum Order {
    /// What is unsaved now, if anything.
    Keep(Option<Work>),
    /// Go on in this slot, so that recovered work is never without a file.
    Adopt(Slot),
}

/// The writer of this editor's recovery file. Dropping it finishes the last order.
pub(super) struct Recovery {
    orders: Option<Sender<Order>>,
    failures: Receiver<io::Error>,
    writer: Option<JoinHandle<()>>,
}

impl Recovery {
    pub fn start(folder: PathBuf) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (outbox, failures) = mpsc::channel();
        let writer = std::thread::spawn(move || serve(&folder, &inbox, &outbox));
        Self { orders: Some(orders), failures, writer: Some(writer) }
    }

    pub fn keep(&self, work: Option<Work>) {
        self.order(Order::Keep(work));
    }

    pub(crate) fn adopt(&self, slot: Slot) {
        self.order(Order::Adopt(slot));
    }

    pub(crate) fn take_failure(&self) -> Option<io::Error> {
        self.failures.try_recv().ok()
    }

    fn order(&self, order: Order) {
        if let Some(orders) = &self.orders {
            _ = orders.send(order);
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.orders = None;
        _ = self.writer.take().map(JoinHandle::join);
    }
}

fn serve(folder: &Path, inbox: &Receiver<Order>, failures: &Sender<io::Error>) {
    let mut slot = None;
    let mut was_failing = false;
    let mut next_write = Instant::now();
    while let Ok(first) = inbox.recv() {
        let later =
            || inbox.recv_timeout(next_write.saturating_duration_since(Instant::now())).ok();
        let mut latest = None;
        for order in std::iter::once(first).chain(std::iter::from_fn(later)) {
            match order {
                Order::Keep(work) => latest = Some(work),
                Order::Adopt(other) => {
                    latest = None;
                    if let Some(own) = slot.replace(other) {
                        own.remove();
                    }
                }
            }
        }
        let written = match latest {
            Some(Some(work)) => write(&mut slot, folder, &work),
            Some(None) => Ok(_ = slot.take().map(Slot::remove)),
            None => Ok(()),
        };
        let is_failing = written.is_err();
        if let (Err(error), false) = (written, was_failing) {
            _ = failures.send(error);
        }
        was_failing = is_failing;
        next_write = Instant::now() + PAUSE;
    }
}

fn write(slot: &mut Option<Slot>, folder: &Path, work: &Work) -> io::Result<()> {
    match slot {
        Some(slot) => slot.write(work),
        None => slot.insert(Slot::create(folder)?).write(work),
    }
}
