//! Selected cells as text. Bare pieces are rows, which any program can take; all else is a small
//! level file.

use crate::formats;
use crate::level::Level;

/// Tells copied cells from a copied level, which is pasted into the list of levels.
const HEADER: &str = "// Cells copied from Rensa";

pub(crate) fn patch_text(patch: &Level) -> String {
    if patch.playfield().is_bare() && patch.annotations.is_empty() {
        patch.board.rows().join("\n") + "\n"
    } else {
        format!("{HEADER}\n{}", formats::to_ron(&patch.clone().into()))
    }
}

/// The cells that [`patch_text`] wrote as a level file.
pub(crate) fn read_patch(text: &str) -> Option<Level> {
    formats::read(text.trim_start().strip_prefix(HEADER)?.as_bytes()).ok()?.pack.levels.pop()
}
