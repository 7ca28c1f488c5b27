//! What a reader has to say about a text that it could open.

use crate::i18n::{Message, Worded, display_english};

display_english!(Warning);

/// Something that was left out, assumed or noticed. It prints as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) kind: WarningKind,
    pub(super) level: Option<usize>,
    pub(super) message: Message,
}

/// How far the pack that was read can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// The text holds something that the pack does not.
    LeftOut,
    /// Something was assumed, so the pack may not be the one that was meant.
    Doubt,
    /// The pack is as the text has it.
    Note,
}

impl Warning {
    pub(super) fn left_out(message: Message) -> Self {
        Self { kind: WarningKind::LeftOut, level: None, message }
    }

    pub(super) fn doubt(message: Message) -> Self {
        Self { kind: WarningKind::Doubt, level: None, message }
    }

    pub(super) fn note(message: Message) -> Self {
        Self { kind: WarningKind::Note, level: None, message }
    }

    pub(super) fn in_level(self, index: usize) -> Self {
        Self { level: Some(index), ..self }
    }

    /// What it means for the pack.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The index of the level that it is about, if it is known to be about one alone.
    pub fn level(&self) -> Option<usize> {
        self.level
    }
}

impl Worded for Warning {
    fn message(&self) -> Message {
        self.message.clone()
    }
}

/// As its text.
impl PartialEq<&str> for Warning {
    fn eq(&self, text: &&str) -> bool {
        self.message == *text
    }
}
