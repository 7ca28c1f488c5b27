//! Pasted text, and typed boards whose legend has been agreed.

use super::Workspace;
use super::opening::report_import;
use crate::board::{Area, Pos};
use crate::editor::context::Context;
use crate::editor::dialogs::Question;
use crate::editor::document::Change;
use crate::editor::io::LegendChoice;
use crate::editor::notice::Notice;
use crate::editor::tools::{Tool, read_patch};
use crate::formats;
use crate::i18n::Worded;
use crate::level::{Level, transform};
use percent_encoding::percent_decode_str;
use std::path::PathBuf;

impl Workspace {
    /// One typed board becomes pieces of the shown level; anything else is whole levels.
    pub(crate) fn paste(&mut self, text: &str, cx: &mut Context<'_>) {
        if let Some(patch) = read_patch(text) {
            return self.paste_cells(patch, false, cx);
        }
        if let Some(paths) = copied_files(text) {
            return paths.into_iter().for_each(|path| self.open(path, cx));
        }
        let game = self.tabs.active().document.level().map(|level| level.game);
        match LegendChoice::of_paste(text, game) {
            Some(choice) if choice.is_in_doubt() => {
                cx.dialogs.ask(Question::Legend(Box::new(choice)))
            }
            Some(choice) => self.accept_legend(choice, cx),
            None => match formats::read(text.as_bytes()) {
                Ok(opened) => self.paste_levels(opened, cx),
                Err(error) => cx.outbox.notify(Notice::NothingPasted { cause: error.message() }),
            },
        }
    }

    fn paste_cells(&mut self, patch: Level, is_whole: bool, cx: &mut Context<'_>) {
        let Some((shown, document)) = self.tabs.active_mut().shown_mut() else { return };
        let cursor = cx.tools.cursor;
        shown.stop_playing();
        let corner = if cursor.is_shown { cursor.cell } else { Pos::default() };
        let corner = shown.painting.selected(shown.level()).map_or(corner, |area| area.corner);
        if is_whole && corner == Pos::default() {
            document.edit(Change::Paste, |level| {
                transform::cut(level, Area::whole(level.board.size()));
            });
        }
        shown.painting.paste(document, patch, corner);
        cx.tools.tool = Tool::Select;
    }

    /// A file gets an untitled tab, since opening it again would not give the same board.
    pub(super) fn accept_legend(&mut self, choice: LegendChoice, cx: &mut Context<'_>) {
        if !choice.is_pasted {
            let opened = formats::open_typed(choice.typed);
            report_import(&opened, cx);
            self.open_untitled(opened.pack, cx);
        } else if let [(_, pieces)] = &choice.typed.boards[..]
            && let Some(level) = self.tabs.active().document.level()
        {
            // Rows from elsewhere that span the board are a whole field, and replace the old one.
            let is_whole = pieces.size().width() == level.board.size().width()
                && !cx.tools.copied.trim_end().ends_with(&pieces.trimmed_rows().join("\n"));
            self.paste_cells(Level::new(level.game, pieces.clone()), is_whole, cx);
        } else {
            self.paste_levels(formats::open_typed(choice.typed), cx);
        }
    }
}

/// A file manager copies files as their paths or `file:` addresses, one a line.
fn copied_files(text: &str) -> Option<Vec<PathBuf>> {
    let path = |line: &str| match line.strip_prefix("file://") {
        Some(address) => {
            let path = percent_decode_str(address).decode_utf8().ok()?;
            Some(path.strip_prefix(if cfg!(windows) { "/" } else { "" })?.into())
        }
        // Rows may be parted by slashes too, but their last cells are no extension.
        None => Some(PathBuf::from(line.trim_matches('"'))).filter(|path| {
            let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default();
            path.is_absolute()
                && extension.len() > 1
                && extension.contains(|it: char| !"RGBYP*#".contains(it))
        }),
    };
    // GNOME puts the kind of copy first.
    let is_path = |line: &&str| !["", "copy", "cut", "x-special/nautilus-clipboard"].contains(line);
    let paths: Vec<_> =
        text.lines().map(str::trim).filter(is_path).map(path).collect::<Option<_>>()?;
    (!paths.is_empty()).then_some(paths)
}
