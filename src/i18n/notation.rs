//! Which way a thread writes the cells and moves in a message.

use super::language::with_value;
use std::cell::Cell;

thread_local! {
    static CURRENT: Cell<Notation> = const { Cell::new(Notation::File) };
}

/// A way to write cells and moves. Files and JSON always use [`Self::File`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// Columns and rows count from 0, and a move is `Drop(3, Left)`.
    #[default]
    File,
    /// Columns and rows count from 1, and a placement is `43` or `3S`.
    Players,
    /// Columns and rows count from 0, and a move is `3, 0 left`.
    Words,
}

impl Notation {
    pub(super) const ALL: [Self; 3] = [Self::File, Self::Players, Self::Words];

    /// Uses it in the messages that are worded during one call.
    pub fn scope<T>(self, call: impl FnOnce() -> T) -> T {
        with_value(&CURRENT, self, call)
    }

    pub(super) fn current() -> Self {
        CURRENT.get()
    }
}
