//! Rensa's own level file. Its fields are in [`super::schema`].

mod fields;
mod read;
mod tokens;
mod version;
mod write;

pub use write::to_ron;

use super::format::Codec;
use crate::board::Colour;

pub(super) const CODEC: Codec = Codec {
    name: "ron",
    label: "Rensa level file",
    extension: Some("ron"),
    is_named_by_file: false,
    colours: &Colour::ALL,
    recognise: read::is_level_file,
    read: read::read,
    write: Some(|pack| Ok(to_ron(pack))),
};
