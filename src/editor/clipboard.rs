//! Copying and pasting: rows of letters for pieces, and any format for whole levels.

use super::files::Home;
use super::selection::Selection;
use super::{Editor, Request, Tone, reshape};
use crate::board::{Board, Pos, Size};
use crate::formats::{self, Format, Opened};

impl Editor {
    pub(super) fn copy(&mut self) {
        let Some(level) = self.document.level() else { return };
        let rows = self
            .hand
            .selection
            .as_ref()
            .map_or_else(|| level.board.trimmed_rows(), |held| held.pieces.rows());
        self.requests.push(Request::CopyText(rows.join("\n") + "\n"));
    }

    pub(super) fn paste(&mut self, text: &str) {
        let opened = formats::read(text.as_bytes());
        let is_rows = opened
            .as_ref()
            .is_ok_and(|opened| opened.format == Format::Text && opened.pack.levels.len() == 1);
        match (opened, formats::read_rows(text)) {
            (_, Ok(pieces)) if is_rows && self.document.level().is_some() => {
                self.paste_pieces(pieces)
            }
            (Ok(opened), _) => self.paste_levels(opened),
            (Err(error), _) => self.notify(Tone::Bad, format!("Nothing was pasted: {error}")),
        }
    }

    /// They land on the selection, at the cursor or in the corner. The board grows to hold them.
    fn paste_pieces(&mut self, pieces: Board) {
        let Some(mut level) = self.document.level().cloned() else { return };
        let (old, needed) = (level.board.size(), pieces.size());
        reshape::resize(
            &mut level,
            Size::clamped(old.width().max(needed.width()), old.height().max(needed.height())),
        );
        let cursor = if self.hand.has_cursor { self.hand.cell } else { Pos::default() };
        let corner = self.hand.selected().map_or(cursor, |area| area.corner);
        let selection = Selection::paste(level.board.clone(), pieces, corner);
        self.play = None;
        self.document.edit("Paste", |shown| *shown = level);
        self.lay("Paste", selection);
    }

    fn paste_levels(&mut self, opened: Opened) {
        self.report_import(&opened);
        let is_untouched =
            self.path().is_none() && !self.document.is_edited() && self.document.done().len() == 0;
        if is_untouched && opened.format.is_link() {
            self.replace_document(opened.pack, Home::untitled());
        } else {
            self.add_levels("Paste levels", opened.pack.levels);
        }
    }
}
