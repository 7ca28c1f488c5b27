//! Which levels an export takes, and whether their answers go too.

use super::picture::ImageSubject;
use crate::editor::document::Document;
use crate::export::Answers;
use crate::formats::Format;

/// How much goes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// The level that is shown.
    #[default]
    Level,
    /// The levels that are selected.
    Selection,
    /// Every level.
    Pack,
}

impl ImageSubject {
    pub(crate) fn scope(self) -> Scope {
        if self == Self::Pack { Scope::Pack } else { Scope::Level }
    }
}

impl Scope {
    pub(crate) fn indices(self, document: &Document) -> Vec<usize> {
        match self {
            Self::Level => document.version().map(|_| document.current()).into_iter().collect(),
            Self::Selection => document.selection(),
            Self::Pack => (0..document.levels().len()).collect(),
        }
    }
}

/// Which exports hold the answers. By default files and pictures do, and links do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sharing {
    /// None does.
    pub omits_answers: bool,
    /// Links do too, unless none does.
    pub links_have_answers: bool,
}

impl Sharing {
    pub(crate) fn answers(self, format: Format) -> Answers {
        if self.omits_answers {
            Answers::Omit
        } else if format.is_link() && !self.links_have_answers {
            Answers::OnlyReplays
        } else {
            Answers::Keep
        }
    }
}
