//! Choosing a tool, and using it with the pointer.

use super::{CommandHandler, editable};
use crate::board::{Piece, Pos};
use crate::editor::tools::{Marking, PaintTarget, Stroke, origins};
use crate::editor::{
    BoardPane, Context, Cursor, Document, Editor, InspectorTab, LevelState, Notice, OpenPack,
    PointerAction, PressMode, Refusal, Tool, ToolCommand, Workspace,
};
use crate::level::Level;
use crate::picture::{Sprite, Stage};
use crate::play::Input;
use crate::puyo::Trigger;
use crate::trace::{Origin, PieceId};

impl CommandHandler for ToolCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        editable(editor).map(drop)
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        Some(match *self {
            Self::Use(tool) => editor.tools.tool == tool,
            Self::Mark(kind) => editor.tools.tool == Tool::Annotate && editor.tools.mark == kind,
            Self::Paint(piece) => editor.tools.piece == piece && editor.tools.layer.is_none(),
            Self::PaintLayer(layer) => editor.tools.layer == Some(layer),
            Self::Hits(hits) => editor.tools.hits == hits,
        })
    }

    fn run(&self, _: &mut Workspace, cx: &mut Context<'_>) {
        match *self {
            Self::Use(tool) => cx.tools.tool = tool,
            Self::Mark(kind) => (cx.tools.tool, cx.tools.mark) = (Tool::Annotate, kind),
            Self::Paint(piece) => cx.tools.set_piece(piece),
            Self::PaintLayer(layer) => cx.tools.set_layer(layer),
            Self::Hits(hits) => cx.tools.set_hits(hits),
        }
    }
}

pub(super) fn handle_pointer(action: PointerAction, pack: &mut OpenPack, cx: &mut Context<'_>) {
    use PointerAction::*;
    let Some((shown, document)) = pack.shown_mut() else { return pack.end_gesture() };
    if let Press(_, cell, _) | Hover(cell) = action {
        cx.tools.cursor = Cursor { cell, is_shown: false };
        cx.tools.cursor.keep_within(shown.level());
    }
    let is_playing = shown.play.is_some();
    match action {
        Release => pack.end_gesture(),
        Hover(pos) => shown.play_input(Input::Hover(pos), cx),
        Press(_, pos, PressMode::Primary) if is_playing => shown.play_input(Input::Press(pos), cx),
        Press(_, pos, PressMode::Secondary) if is_playing => {
            shown.play_input(Input::Hover(pos), cx);
            shown.play_input(Input::Turn { clockwise: true }, cx);
        }
        Drag(pos) | DragOutside(pos) if is_playing => shown.play_input(Input::Drag(pos), cx),
        Press(pane, pos, mode) => press((pane, pos, mode), shown, document, cx),
        Drag(pos) => {
            cx.tools.cursor.cell = pos;
            cx.tools.cursor.keep_within(shown.level());
            shown.painting.drag_to(document, pos);
        }
        DragOutside(edge) => shown.painting.drag_outside(document, edge),
    }
}

pub(super) fn press(
    (pane, pos, mode): (BoardPane, Pos, PressMode),
    shown: &mut LevelState,
    document: &mut Document,
    cx: &mut Context<'_>,
) {
    shown.pane = pane;
    let stage = || match pane {
        BoardPane::Start => Stage::of_level(shown.level()),
        BoardPane::Frame => shown.frame_stage(cx.settings),
    };
    let pressed = || stage().sprites.into_iter().rfind(|sprite| sprite.cell() == pos);
    let target = PaintTarget::at(shown.level(), pos, cx.tools.layer_with_hits());
    match (cx.tools.tool_for(mode), pane) {
        (Tool::Annotate | Tool::Follow, _) if target == PaintTarget::Refill => {
            cx.outbox.notify(Notice::Refused(Refusal::NotInRefill));
        }
        (Tool::Follow, _) if pressed().is_none() && shown.timeline.followed.is_none() => {
            cx.outbox.notify(Notice::Refused(Refusal::NoPiece));
        }
        (Tool::Picker, _) => {
            let in_refill = || shown.level().refill.get(target.cell(shown.level(), pos)?);
            let piece = if target == PaintTarget::Refill {
                in_refill()
            } else {
                pressed().map(|it| it.piece)
            };
            match piece {
                Some(piece) => cx.tools.set_piece(piece),
                None => cx.outbox.notify(Notice::Refused(Refusal::NoPiece)),
            }
        }
        (Tool::Follow, _) | (Tool::Select, BoardPane::Frame) => {
            toggle_follow(pressed().map(|sprite| sprite.id), shown, cx);
        }
        (Tool::WhatIf, _) => match trigger_at(shown.level(), pos, pressed(), cx.tools.piece) {
            Some(trigger) => {
                cx.view.tab = InspectorTab::Findings;
                shown.ask_what_if(Some(trigger));
            }
            None => cx.outbox.notify(Notice::NothingToPop),
        },
        (tool, _) => {
            // A tile stays in its cell on every frame.
            let has_moved = pane == BoardPane::Frame
                && !matches!(target, PaintTarget::Layer(it, _) if !it.is_lock());
            let origins = has_moved.then(|| origins(&stage(), shown.level()));
            let piece = (mode != PressMode::Secondary).then_some(cx.tools.piece);
            let has_no_origin = origins.as_ref().is_some_and(|origins| origins.get(pos).is_none());
            if has_no_origin && tool.paints() && piece.is_some() {
                cx.outbox.notify(Notice::NotFromStartBoard);
            } else if matches!(target, PaintTarget::Layer(it, _) if it.is_lock())
                && (tool, piece.is_some()) == (Tool::Brush, true)
                && pressed().is_none()
            {
                cx.outbox.notify(Notice::NothingToLock);
            }
            let marking = (tool == Tool::Annotate).then(|| {
                Marking::new(shown.level(), shown.moment(pane), cx.tools.mark, &cx.tools.label)
            });
            let stroke = Stroke {
                tool,
                target,
                piece,
                settles: cx.settings.drop_as_you_paint,
                origins,
                marking,
            };
            let before = document.revision();
            shown.painting.begin_stroke(document, stroke, pos);
            // The other tools may yet change something as they are dragged.
            if matches!(tool, Tool::Insert | Tool::Remove | Tool::Fill)
                && document.revision() == before
                && !has_no_origin
            {
                let why = if tool == Tool::Insert && piece.is_some() {
                    Refusal::NoRoom
                } else {
                    Refusal::NoChange
                };
                cx.outbox.notify(Notice::Refused(why));
            }
        }
    }
}

/// The group of the pressed piece or, in an empty cell, `piece` on top of that column.
fn trigger_at(level: &Level, pos: Pos, pressed: Option<Sprite>, piece: Piece) -> Option<Trigger> {
    if level.has_moves() {
        return None;
    }
    if let Some(Origin::Painted(cell)) = pressed.map(|sprite| sprite.id.origin())
        && let Some(painted) = level.board.get(cell)
    {
        return painted.colour().map(|_| Trigger::Group(cell));
    }
    let top = Pos::new(pos.x, level.board.column_top(pos.x));
    level.board.size().contains(top).then_some(Trigger::Puyos(vec![(top, piece.colour()?)]))
}

fn toggle_follow(piece: Option<PieceId>, shown: &mut LevelState, cx: &mut Context<'_>) {
    let followed = &mut shown.timeline.followed;
    *followed = if piece == *followed { None } else { piece };
    if followed.is_some() {
        cx.view.tab = InspectorTab::Findings;
    }
}
