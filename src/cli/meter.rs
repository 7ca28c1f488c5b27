//! One line of progress on standard error, shown only on a terminal.

use super::interrupt::Interruptible;
use crate::i18n::Language;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows nothing.
const PERIOD: Duration = Duration::from_millis(200);
/// A line that wrapped could not be drawn over.
const WIDTH: usize = 79;

/// The line is wiped when this is dropped.
pub(super) struct Meter {
    /// When to draw next. `None` if standard error is no terminal.
    due: Option<Instant>,
    is_drawn: bool,
    _search: Option<Interruptible>,
}

impl Meter {
    pub fn new() -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + PERIOD);
        Self { due, is_drawn: false, _search: None }
    }

    /// For work that Ctrl+C cancels through [`interrupt::monitor`](super::interrupt::monitor).
    pub fn of_search() -> Self {
        let mut meter = Self::new();
        meter._search = Some(Interruptible::new());
        meter
    }

    pub fn is_visible(&self) -> bool {
        self.due.is_some()
    }

    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if let Some(due) = &mut self.due
            && *due <= Instant::now()
        {
            (*due, self.is_drawn) = (Instant::now() + PERIOD, true);
            draw(&text());
        }
    }

    /// Does `work`, while another thread keeps asking `text` what to show.
    pub fn during<T>(mut self, text: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
        if !self.is_visible() {
            return work();
        }
        let language = Language::current();
        std::thread::scope(|scope| {
            let (_working, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                language.set();
                while done.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                    self.show(&text);
                }
            });
            work()
        })
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.is_drawn {
            draw("");
        }
    }
}

/// Clears the line for other output. The next update draws it again.
pub(super) fn wipe() {
    if io::stderr().is_terminal() {
        draw("");
    }
}

fn draw(text: &str) {
    // Japanese, Korean and Chinese letters take two columns.
    let width = WIDTH.saturating_sub(text.chars().filter(|letter| !letter.is_ascii()).count());
    let _ = io::stderr().write_all(format!("\r{text:width$.width$}\r").as_bytes());
}
