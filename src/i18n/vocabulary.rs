//! Which game's own words a thread uses, such as "puyo" for "piece".

use super::language::with_value;
use std::cell::Cell;

thread_local! {
    static CURRENT: Cell<Vocabulary> = const { Cell::new(Vocabulary::General) };
}

/// The words of a game's players. Files and JSON always use [`Self::General`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    /// Words that fit any game.
    General,
    /// Those of Puyo and Nazo Puyo.
    Puyo,
}

impl Vocabulary {
    /// Uses it in the messages that are worded during one call.
    pub fn scope<T>(self, call: impl FnOnce() -> T) -> T {
        with_value(&CURRENT, self, call)
    }

    /// What `GAME()` gives in a Fluent file.
    pub(super) fn current_key() -> &'static str {
        match CURRENT.get() {
            Self::General => "other",
            Self::Puyo => "puyo",
        }
    }
}
