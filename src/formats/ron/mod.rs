//! Rensa's own level file.

mod names;
mod read;
mod write;

pub use write::to_ron;

use super::format::Codec;
use crate::board::Colour;

/// The version of the level file that this program reads and writes.
const VERSION: u64 = 1;

pub(super) const CODEC: Codec = Codec {
    name: "ron",
    label: "Rensa level file",
    extension: Some("ron"),
    is_named_by_file: false,
    colours: &Colour::ALL,
    recognise: names::is_level_file,
    read: read::read,
    write: Some(|pack| Ok(to_ron(pack))),
};
