//! Panel Attack's puzzle files: versions 1 to 3 are read, and version 3 is written.

mod extras;
mod read;
mod write;

pub(super) use extras::out_of_notes;
pub(crate) use extras::remove_recording;

use super::format::Codec;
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
    recognise: |text| {
        let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
        inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '}']))
    },
    read: read::read,
    write: Some(write::write),
};
