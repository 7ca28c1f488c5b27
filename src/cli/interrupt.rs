//! Ctrl+C during a search cancels it, so that the command can print what it has. At any other time,
//! or a second time, it ends the program as usual.

use crate::solve::Monitor;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{LazyLock, Once};

/// What shells report for a program that Ctrl+C has ended.
pub(super) const EXIT_STATUS: u8 = 130;

static MONITOR: LazyLock<Monitor> = LazyLock::new(Monitor::default);
static HAS_HAPPENED: AtomicBool = AtomicBool::new(false);
/// How many [`Interruptible`]s there are.
static SEARCHES: AtomicUsize = AtomicUsize::new(0);

/// The monitor that Ctrl+C cancels. A command's searches run one after another, and all share it.
pub(super) fn monitor() -> &'static Monitor {
    &MONITOR
}

pub(super) fn has_happened() -> bool {
    HAS_HAPPENED.load(Ordering::Relaxed)
}

/// While this lives, Ctrl+C cancels [`monitor`].
pub(super) struct Interruptible(());

impl Interruptible {
    pub fn new() -> Self {
        static HANDLER: Once = Once::new();
        SEARCHES.fetch_add(1, Ordering::Relaxed);
        // If the system refuses a handler, Ctrl+C just keeps its usual meaning.
        HANDLER.call_once(|| drop(ctrlc::set_handler(on_interrupt)));
        Self(())
    }
}

impl Drop for Interruptible {
    fn drop(&mut self) {
        SEARCHES.fetch_sub(1, Ordering::Relaxed);
    }
}

fn on_interrupt() {
    if SEARCHES.load(Ordering::Relaxed) == 0 || HAS_HAPPENED.swap(true, Ordering::Relaxed) {
        std::process::exit(EXIT_STATUS.into());
    }
    MONITOR.cancel();
}
