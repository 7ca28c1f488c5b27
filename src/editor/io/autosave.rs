//! Keeps the unsaved work of every open document in a recovery file.

use super::disk::DiskFile;
use super::recovery::Slot;
use super::stored::Stored;
use crate::editor::document::{Contents, Document, PackId, Revision};
use crate::formats::Source;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// The pause after a write, which turns a stream of strokes into a few writes a second.
const PAUSE: Duration = Duration::from_millis(400);

/// The pause after a write that failed.
const RETRY_PAUSE: Duration = Duration::from_secs(2);

struct Work {
    contents: Contents,
    source: Source,
    file: Option<DiskFile>,
    base: Option<(Contents, Source)>,
}

enum Order {
    /// This is what is unsaved now, if anything.
    Write(PackId, Option<Box<Work>>),
    /// Use this slot, so that recovered work is never without a file.
    Adopt(PackId, Slot),
    Remove(Slot),
}

/// The thread that writes the recovery files. Dropping it waits for the last order.
pub(crate) struct Autosave {
    /// What the thread was last told of each document that has unsaved work.
    sent: BTreeMap<PackId, (Revision, Option<DiskFile>)>,
    orders: Option<Sender<Order>>,
    failures: Receiver<io::Error>,
    writer: Option<JoinHandle<()>>,
}

impl Autosave {
    /// With no folder, it keeps nothing.
    pub fn start(folder: Option<PathBuf>) -> Self {
        let (orders, inbox) = mpsc::channel();
        let (outbox, failures) = mpsc::channel();
        let writer = folder.map(|path| std::thread::spawn(move || serve(&path, &inbox, &outbox)));
        Self { sent: BTreeMap::new(), orders: Some(orders), failures, writer }
    }

    /// Hands over the document's unsaved work if that is new, or clears its file if it has none.
    pub fn update(&mut self, document: &Document, stored: &Stored, file: Option<&DiskFile>) {
        if !document.is_edited() {
            return self.clear(document.id());
        }
        let state = (document.revision(), file.cloned());
        if self.sent.insert(document.id(), state.clone()).as_ref() != Some(&state) {
            let contents = document.contents().clone();
            let base = stored.base.as_ref().map(|base| (base.clone(), stored.source(base)));
            let work =
                Box::new(Work { source: stored.source(&contents), contents, file: state.1, base });
            self.send(Order::Write(document.id(), Some(work)));
        }
    }

    pub fn clear(&mut self, pack: PackId) {
        if self.sent.remove(&pack).is_some() {
            self.send(Order::Write(pack, None));
        }
    }

    pub fn adopt(&self, pack: PackId, slot: Slot) {
        self.send(Order::Adopt(pack, slot));
    }

    pub fn remove(&self, slot: Slot) {
        self.send(Order::Remove(slot));
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        self.failures.try_recv().ok()
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            _ = orders.send(order);
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.orders = None;
        _ = self.writer.take().map(JoinHandle::join);
    }
}

fn serve(folder: &Path, inbox: &Receiver<Order>, failures: &Sender<io::Error>) {
    let (mut slots, mut unwritten, mut next_write) =
        (BTreeMap::new(), BTreeMap::new(), Instant::now());
    let mut is_open = true;
    while is_open {
        let was_failing = !unwritten.is_empty();
        let first = if was_failing {
            inbox.recv_timeout(RETRY_PAUSE)
        } else {
            inbox.recv().map_err(Into::into)
        };
        is_open = !matches!(first, Err(RecvTimeoutError::Disconnected));
        let later =
            || inbox.recv_timeout(next_write.saturating_duration_since(Instant::now())).ok();
        for order in first.into_iter().chain(std::iter::from_fn(later)) {
            match order {
                Order::Write(pack, work) => _ = unwritten.insert(pack, work),
                Order::Adopt(pack, slot) => _ = slots.insert(pack, slot),
                Order::Remove(slot) => slot.remove(),
            }
        }
        let mut failure = None;
        unwritten.retain(|&pack, work| {
            let result = write(folder, slots.entry(pack), work.as_deref());
            result.map_err(|error| failure = Some(error)).is_err()
        });
        if let Some(error) = failure
            && !was_failing
        {
            _ = failures.send(error);
        }
        next_write = Instant::now() + PAUSE;
    }
}

fn write(folder: &Path, slot: Entry<'_, PackId, Slot>, work: Option<&Work>) -> io::Result<()> {
    let Some(Work { contents, source, file, base }) = work else {
        if let Entry::Occupied(slot) = slot {
            slot.remove().remove();
        }
        return Ok(());
    };
    let slot = match slot {
        Entry::Occupied(slot) => slot.into_mut(),
        Entry::Vacant(place) => place.insert(Slot::create(folder)?),
    };
    slot.write(&source.write(&contents.to_pack()), file.as_ref(), base.as_ref())
}
