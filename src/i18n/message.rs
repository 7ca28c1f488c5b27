//! Text that is not yet in any language.

use super::{Language, Notation, Vocabulary, catalogue};
use fluent_bundle::{FluentArgs, FluentValue};
use std::borrow::Cow;
use std::fmt;

/// Something to say. It is worded each time that it is displayed, in that thread's language.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Content {
    Entry {
        id: &'static str,
        arguments: Vec<(&'static str, Message)>,
    },
    Text(String),
    Number(i32),
    List {
        items: Vec<Message>,
        separator: Box<Message>,
    },
    /// In the order of [`Notation::ALL`].
    Notated(Box<[Message; Notation::ALL.len()]>),
}

impl Message {
    /// For [`msg!`](crate::msg) alone: the test of the ids does not see other calls.
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Self)>) -> Self {
        Self(Content::Entry { id, arguments })
    }

    /// Text that is the same in every language, such as a file's name.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self(Content::Text(text.to_string()))
    }

    /// The items, with a separator between each two.
    pub fn join(items: impl IntoIterator<Item: Worded>, separator: impl Worded) -> Self {
        let items = items.into_iter().map(|item| item.message()).collect();
        Self(Content::List { items, separator: Box::new(separator.message()) })
    }

    /// Whole sentences, one after another.
    pub fn sentences(items: impl IntoIterator<Item: Worded>) -> Self {
        Self::join(items, super::msg!("list-sentences"))
    }

    /// An estimated count: whole below a million, and to one digit from there, as in `40 million`.
    pub fn approximate(count: f64) -> Self {
        let scientific = format!("{count:.0e}");
        match scientific.split_once('e') {
            Some((digit, power)) if count >= 1e6 => {
                super::msg!("number-approximate", digit, power = power.parse::<u32>().ok())
            }
            _ => Self::verbatim(format_args!("{count:.0}")),
        }
    }

    /// A cell or a move, which is written in the [`Notation`] in force when it is shown.
    pub fn notated(write: impl Fn(Notation) -> Self) -> Self {
        Self(Content::Notated(Box::new(Notation::ALL.map(write))))
    }

    /// Its text for files and programs, whatever this thread speaks.
    pub fn english(&self) -> String {
        let text = || Vocabulary::General.scope(|| self.to_string());
        Language::English.scope(|| Notation::File.scope(text))
    }

    fn value(&self) -> FluentValue<'_> {
        match &self.0 {
            Content::Number(number) => number.into(),
            Content::Text(text) => text.as_str().into(),
            _ => self.to_string().into(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Entry { id, arguments } => {
                let values: FluentArgs =
                    arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
                f.pad(&catalogue::format(Language::current(), id, &values))
            }
            Content::Text(text) => f.pad(text),
            Content::Number(number) => number.fmt(f),
            Content::List { items, separator } => {
                let items: Vec<_> = items.iter().map(Self::to_string).collect();
                f.pad(&items.join(&separator.to_string()))
            }
            Content::Notated(each) => each[Notation::current() as usize].fmt(f),
        }
    }
}

/// As its text in this thread's language.
impl PartialEq<&str> for Message {
    fn eq(&self, text: &&str) -> bool {
        self.worded() == *text
    }
}

/// In English, since JSON is for programs.
impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.english())
    }
}

/// What can be said in each language, and so can be an argument of a message.
pub trait Worded {
    /// It, in no language yet.
    fn message(&self) -> Message;

    /// It, in this thread's language.
    fn worded(&self) -> String {
        self.message().to_string()
    }
}

impl Worded for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

/// For a selector: `[yes]` or `[no]`.
impl Worded for bool {
    fn message(&self) -> Message {
        Message::verbatim(if *self { "yes" } else { "no" })
    }
}

/// For a selector: `[none]`, or the value.
impl<T: Worded> Worded for Option<T> {
    fn message(&self) -> Message {
        self.as_ref().map_or_else(|| Message::verbatim("none"), T::message)
    }
}

/// The system's own words, which are in the system's language or in English.
impl Worded for std::io::Error {
    fn message(&self) -> Message {
        Message::verbatim(self)
    }
}

macro_rules! worded_verbatim {
    ($($text:ty),*) => {$(
        impl Worded for $text {
            fn message(&self) -> Message {
                Message::verbatim(self)
            }
        }
    )*};
}
worded_verbatim!(
    str,
    String,
    Cow<'_, str>,
    char,
    std::path::Display<'_>,
    std::ffi::os_str::Display<'_>
);

// Fluent's numbers are floats, which would round a large count. As text it is exact, and plural.
macro_rules! worded_numbers {
    ($($number:ty),*) => {$(
        impl Worded for $number {
            fn message(&self) -> Message {
                i32::try_from(i128::from(*self))
                    .map_or_else(|_| Message::verbatim(self), |it| Message(Content::Number(it)))
            }
        }
    )*};
}
worded_numbers!(u8, u16, u32, u64, i32, i64);

impl Worded for usize {
    fn message(&self) -> Message {
        (*self as u64).message()
    }
}
