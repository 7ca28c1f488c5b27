//! Changes to the shown level, from commands and from forms, and the history.

use super::{CommandHandler, editable, require, shown, toggle};
use crate::board::{MAX_SIDE, Side};
use crate::editor::{
    Change, Context, Document, EditCommand, Editor, FormAction, LevelState, Notice, OpenPack,
    PlayCommand, Refusal, Tool, WindowRequest, Workspace,
};
use crate::level::transform;

impl CommandHandler for EditCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        let is_playing = editor.shown().is_some_and(|shown| shown.play.is_some());
        let has_selection = || editable(editor).map(|shown| shown.painting.has_selection());
        let extent = |side| {
            let size = editable(editor)?.level().board.size();
            Ok(if matches!(side, Side::Up | Side::Down) { size.height() } else { size.width() })
        };
        match *self {
            Self::Undo if is_playing => PlayCommand::TakeBack.check(editor),
            Self::Undo => require(editor.document().undo_steps().len() > 0, Refusal::NothingToUndo),
            Self::Redo if is_playing => Err(Refusal::Playing),
            Self::Redo => require(editor.document().redo_steps().len() > 0, Refusal::NothingToRedo),
            Self::Paste | Self::DropAsYouPaint => Ok(()),
            Self::Copy => shown(editor).map(drop),
            Self::Cut => require(has_selection()?, Refusal::NoSelection),
            Self::Erase => {
                require(has_selection()? || editor.tools.cursor.is_shown, Refusal::NoSelection)
            }
            Self::SelectAll
            | Self::Mirror
            | Self::Settle
            | Self::Shift(_)
            | Self::ShiftColumn(_) => editable(editor).map(drop),
            Self::Grow(side) => require(extent(side)? < MAX_SIDE, Refusal::SizeLimit),
            Self::Shrink(side) => require(extent(side)? > 1, Refusal::SizeLimit),
            Self::SwapColour(other) => {
                editable(editor)?;
                let current = editor.tools.piece.colour();
                require(current.is_some_and(|current| current != other), Refusal::NoOtherColour)
            }
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        (*self == Self::DropAsYouPaint).then_some(editor.settings.drop_as_you_paint)
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let pack = workspace.tabs.active_mut();
        let is_playing = pack.shown().is_some_and(|shown| shown.play.is_some());
        match self {
            Self::Undo if is_playing => PlayCommand::TakeBack.run(workspace, cx),
            Self::Undo => {
                // The designer may have meant their own last edit.
                if pack.document.undo_steps().next_back() == Some(Change::Reload) {
                    cx.outbox.notify(Notice::UndidReload { name: pack.name() });
                }
                pack.document.undo();
            }
            Self::Redo => pack.document.redo(),
            Self::Paste => cx.outbox.request(WindowRequest::Paste),
            Self::DropAsYouPaint => toggle(&mut cx.settings.drop_as_you_paint),
            _ => {
                if let Some((shown, document)) = pack.shown_mut() {
                    let before = document.revision();
                    edit_level(*self, shown, document, cx);
                    if document.revision() == before
                        && !matches!(self, Self::Copy | Self::Cut | Self::SelectAll)
                    {
                        let why = if *self == Self::Settle {
                            Refusal::NothingFloats
                        } else {
                            Refusal::NoChange
                        };
                        cx.outbox.notify(Notice::Refused(why));
                    }
                }
            }
        }
    }
}

fn edit_level(
    command: EditCommand,
    shown: &mut LevelState,
    document: &mut Document,
    cx: &mut Context<'_>,
) {
    use EditCommand::*;
    let cell = cx.tools.cursor.cell;
    match command {
        Undo | Redo | Paste | DropAsYouPaint => {}
        Copy => copy(shown, cx),
        Cut => {
            copy(shown, cx);
            shown.painting.erase(document, cell, cx.settings.drop_as_you_paint);
        }
        Erase => shown.painting.erase(document, cell, cx.settings.drop_as_you_paint),
        SelectAll => {
            let version = shown.version().clone();
            shown.painting.select_all(&version.level);
            cx.tools.tool = Tool::Select;
        }
        Mirror => {
            if !shown.painting.has_selection() && !transform::mirror_plays_alike(shown.level()) {
                let has_pairs = shown.level().rules().uses_queue();
                cx.outbox.notify(Notice::MirrorPlaysDifferently { has_pairs });
            }
            shown.painting.mirror(document);
        }
        Shift(side) => shown.painting.shift(document, side),
        Settle => document.edit(Change::Settle, transform::settle),
        ShiftColumn(side) => document.edit(Change::ShiftColumn, |level| {
            transform::shift(level, side, Some(cell.x));
        }),
        Grow(side) => document.edit(Change::Grow(side), |it| transform::move_edge(it, side, 1)),
        Shrink(side) => {
            document.edit(Change::Shrink(side), |it| transform::move_edge(it, side, -1))
        }
        SwapColour(other) => document.edit(Change::SwapColours, |level| {
            transform::swap_colours(level, cx.tools.piece.colour().unwrap_or(other), other);
        }),
    }
}

fn copy(shown: &LevelState, cx: &mut Context<'_>) {
    cx.tools.copied = shown.painting.copied(shown.level());
    cx.outbox.request(WindowRequest::CopyText(cx.tools.copied.clone()));
}

pub(super) fn handle_form(action: FormAction, pack: &mut OpenPack, cx: &mut Context<'_>) {
    // A stroke made with keys has no release of its own, and would undo what the form does.
    if pack.shown().is_some_and(|shown| shown.painting.is_dragging()) {
        pack.end_gesture();
    }
    let document = &mut pack.document;
    match action {
        FormAction::SetLevel(change, level) => match level.check_limits() {
            Ok(()) => document.edit(change, |shown| *shown = *level),
            Err(limit) => cx.outbox.notify(Notice::PastLimit(limit)),
        },
        FormAction::SetLabel(text) => cx.tools.label = text,
        FormAction::SetMetadata(change, metadata) => document.set_metadata(change, metadata),
        FormAction::SetGame(game) => {
            let dropped = document.set_game(game);
            if !dropped.is_empty() {
                cx.outbox.notify(Notice::PartsDropped(dropped));
            }
        }
        FormAction::Resize(size) => {
            // From the level before the gesture, so that going down and up again cuts nothing off.
            if document.undo_steps().next_back() == Some(Change::Resize) {
                document.cancel_gesture();
            }
            document.edit(Change::Resize, |level| transform::resize(level, size));
        }
    }
}
