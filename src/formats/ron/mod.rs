//! Rensa's own level file. Its fields are in [`super::schema`].

mod headings;
mod patch;
mod read;
mod source;
mod syntax;
mod version;
mod write;

pub use source::Source;
#[cfg(feature = "gui")]
pub(crate) use source::{LevelSource, PackSource};
pub(super) use version::lowest_version;
pub use write::to_ron;

use super::format::Codec;
use crate::board::Colour;
use ron::extensions::Extensions;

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

/// The dialect of level files: `goal: Clear` rather than `goal: Some(Clear)`.
fn dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
