//! The engine for long lines of slides.

use super::{Monitor, Options, Outcome};
use crate::trace::Position;

/// Searches the level, if it is one that this engine serves.
pub(super) fn search(_: &Position<'_>, _: &Options, _: &Monitor) -> Option<Outcome> {
    None
}
