//! What Rensa says, in each language. The text is in `locales/`: see `docs/dev/translating.md`.
//!
//! [`tr!`](crate::tr) words a sentence now, and [`msg!`](crate::msg) keeps it as a [`Message`] to
//! be worded when it is shown. Both take the id as a literal, so that a test can match the code
//! with the files.

mod catalogue;
mod functions;
mod language;
mod letters;
mod message;
mod notation;
mod vocabulary;

pub use crate::{msg, tr};
pub use language::Language;
pub(crate) use letters::{capitalised, narrow};
pub use message::{Message, Worded};
pub use notation::Notation;
pub use vocabulary::Vocabulary;

/// A [`Message`]: `msg!("id")`, `msg!("id.tip")` or `msg!("id", count = 3, colour)`. An argument is
/// anything [`Worded`], and is only borrowed.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::Message::new($id, vec![$((
            stringify!($name),
            $crate::i18n::Worded::message(&$crate::msg!(@value $name $($value)?)),
        )),*])
    };
}

/// The text of a [`msg!`](crate::msg), in this thread's language.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($($message:tt)*) => { $crate::msg!($($message)*).to_string() };
}

/// Lets [`Worded`] types print themselves, in this thread's language.
macro_rules! display_worded {
    ($($worded:ty),* $(,)?) => {$(
        impl std::fmt::Display for $worded {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::i18n::Worded::message(self), f)
            }
        }
    )*};
}
pub(crate) use display_worded;

/// Lets [`Worded`] types of the stable interface print themselves, always in English.
macro_rules! display_english {
    ($($worded:ty),* $(,)?) => {$(
        impl std::fmt::Display for $worded {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::i18n::Worded::message(self).english())
            }
        }
    )*};
}
pub(crate) use display_english;
