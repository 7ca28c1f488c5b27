//! Panel Attack's puzzle files: versions 1 to 3 are read, and version 3 is written.

mod extras;
mod read;
mod write;

pub(super) use extras::out_of_notes;
pub(crate) use extras::remove_recording;

use super::format::Codec;
use super::{decode, json};
use crate::board::Colour::{self, Blue, Cyan, Green, Orange, Purple, Red, White, Yellow};

/// The panels `1` to `8`. White stands for the "!" panel.
const COLOURS: &[Colour] = &[Red, Green, Cyan, Yellow, Purple, Blue, Orange, White];
const GREY: char = '9';
/// Stands between a set's name and a puzzle's number in a level's title.
const NUMBERED: &str = ", puzzle ";

pub(super) const CODEC: Codec = Codec {
    name: "panel",
    label: "Panel Attack puzzles",
    extension: Some("json"),
    is_named_by_file: false,
    colours: COLOURS,
    recognise: is_panel,
    read: read::read,
    write: Some(write::write),
};

/// The oldest files have no fixed key, only lists that start with a stack and its moves.
fn is_panel(text: &str) -> bool {
    let head: String = decode::head(json::after_comments(text)).split_whitespace().collect();
    let is_puzzle = |rest: &str| {
        let after = rest.split_once("\",").filter(|it| !it.0.contains('"'));
        after.is_some_and(|it| it.1.starts_with(|it: char| it.is_ascii_digit()))
    };
    json::count_keys(text, &["Puzzle Sets", "Puzzle Type", "Stack"]) > 0
        || head.starts_with("{\"") && head.split("\":[[\"").skip(1).any(is_puzzle)
}
