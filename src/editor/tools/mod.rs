//! Painting: the tools, the stroke under way and the selection.

mod clipboard;
mod marking;
mod origins;
mod painting;
mod selection;
mod state;
mod target;
mod tool;

pub(super) use clipboard::read_patch;
pub use marking::MarkKind;
pub(super) use marking::Marking;
pub(super) use origins::origins;
pub use painting::Painting;
pub(super) use painting::Stroke;
pub use state::{Cursor, PressMode, ToolState};
pub(crate) use target::PaintTarget;
pub use tool::Tool;
pub(crate) use tool::ToolKind;
