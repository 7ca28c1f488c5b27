//! Why a text cannot be read, and why a pack cannot be written.

use super::MAX_BYTES;
use crate::i18n::{Message, Worded, display_english, msg};

display_english!(ReadError, Unfit);

/// Why a file or a link cannot be read. It prints with its line and column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Option<(usize, usize)>,
    cause: Message,
}

impl ReadError {
    pub(super) fn new(cause: impl Worded) -> Self {
        Self { place: None, cause: cause.message() }
    }

    /// The line and the column, both from 1, unless the fault is in the file as a whole.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }
}

impl Worded for ReadError {
    fn message(&self) -> Message {
        match self.place {
            Some((line, column)) => msg!("read-at", line, column, cause = self.cause),
            None => self.cause.clone(),
        }
    }
}

/// Why a format cannot hold a pack, in a few words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Unfit(Message);

impl Unfit {
    pub(super) fn new(reason: impl Worded) -> Self {
        Self(reason.message())
    }
}

impl Worded for Unfit {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

/// A reader's error. It holds the slice of the text where it begins, so that readers can cut the
/// text up freely and need not count lines.
#[derive(Debug)]
pub(super) struct ParseError<'a> {
    pub at: &'a str,
    pub cause: Message,
}

impl<'a> ParseError<'a> {
    pub fn new(at: &'a str, cause: impl Worded) -> Self {
        Self { at, cause: cause.message() }
    }

    /// Finds the place in `whole`, of which `at` is a slice.
    pub fn locate(self, whole: &str) -> ReadError {
        let offset = self.at.as_ptr().addr().checked_sub(whole.as_ptr().addr());
        let place = offset.and_then(|offset| whole.get(..offset)).map(|before| {
            let line_start = before.rfind('\n').map_or(0, |end| end + 1);
            let line_ends = before.bytes().filter(|&byte| byte == b'\n').count();
            (line_ends + 1, before[line_start..].chars().count() + 1)
        });
        ReadError { place, cause: self.cause }
    }
}

/// A piece of the user's text for a message: short, and with no control characters.
pub(super) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let mut letters = text.chars();
    let start: String = letters.by_ref().take(MAX_CHARS).collect();
    format!("{:?}", if letters.next().is_some() { start + "…" } else { start })
}

/// An error that has to pass through serde, which carries only text. It is therefore worded at
/// once, in the language of the thread that reads.
pub(super) fn refusal(error: impl Worded) -> String {
    error.worded()
}

/// A parser's error, short and without Rust's types.
pub(crate) fn parser_message(message: &str) -> Message {
    const MAX_CHARS: usize = 600;
    let message: String = message.chars().take(MAX_CHARS).collect();
    ["expected usize", "expected u64", "expected i64"]
        .iter()
        .fold(message, |message, jargon| message.replace(jargon, "expected a whole number"))
        .message()
}

/// `level 3 "Title"`, counted from 1.
pub(super) fn level_name(index: usize, title: &str) -> Message {
    msg!("read-level", number = index + 1, title = (!title.is_empty()).then(|| quoted(title)))
}

/// A remark or an error, after the name of the file or the level that it is about.
pub(super) fn about(name: impl Worded, cause: impl Worded) -> Message {
    msg!("read-of", name, cause)
}

pub(super) fn too_large() -> Message {
    msg!("read-too-large", limit = MAX_BYTES >> 20)
}
