//! The English that advice is made of.

use crate::board::Colour;
use crate::words::counted;

/// `three`, but `13`.
pub(super) fn spelt(number: usize) -> String {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    WORDS.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// `one red`, `three yellows`.
pub(super) fn some(count: usize, colour: Colour) -> String {
    format!("{} {colour}{}", spelt(count), agree(count, "", "s"))
}

/// The word that goes with this many things.
pub(super) fn agree(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

/// `1 link`, `10 links`.
pub(super) fn links(count: usize) -> String {
    counted(count, "link")
}
