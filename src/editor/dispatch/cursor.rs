//! Painting and playing with the keyboard, and Esc.

use super::{CommandHandler, require, tool};
use crate::board::Side;
use crate::editor::{
    BoardPane, Context, CursorCommand, Document, Editor, LevelState, Notice, Overlay, PressMode,
    Refusal, Stepper, Stride, Workspace,
};
use crate::play::Input;

impl CommandHandler for CursorCommand {
    fn check(&self, editor: &Editor) -> Result<(), Refusal> {
        require(*self == Self::Escape || editor.shown().is_some(), Refusal::NoLevel)
    }

    fn is_part_of_gesture(&self, _: &Editor) -> bool {
        matches!(self, Self::Drag(_) | Self::Press | Self::Escape)
    }

    fn run(&self, workspace: &mut Workspace, cx: &mut Context<'_>) {
        let pack = workspace.tabs.active_mut();
        if *self == Self::Escape && cx.dialogs.open.is_some() {
            return pack.close_dialog(cx);
        }
        if *self == Self::Escape && std::mem::take(&mut cx.view.shows_pack) {
            return;
        }
        let Some((shown, document)) = pack.shown_mut() else { return };
        let is_playing = shown.play.is_some();
        match *self {
            Self::Escape => escape(shown, document, cx),
            Self::Arrow(side) if is_playing => shown.play_input(Input::Arrow(side), cx),
            Self::Drag(side) if is_playing => shown.play_input(Input::Push(side), cx),
            Self::Press if is_playing => shown.play_input(Input::Enter, cx),
            Self::Arrow(side @ (Side::Left | Side::Right))
                if !cx.tools.cursor.is_shown && shown.shows_lane() =>
            {
                shown.control_lane(|lane| lane.browse(side == Side::Right));
            }
            Self::Arrow(Side::Left | Side::Right)
                if !cx.tools.cursor.is_shown && shown.timeline.is_still() =>
            {
                cx.outbox.notify(Notice::Refused(Refusal::OneFrame));
            }
            Self::Arrow(side @ (Side::Left | Side::Right)) if !cx.tools.cursor.is_shown => {
                shown.control_playhead(|playhead, frames| {
                    playhead.jump(frames, Stride::Frame, side == Side::Right);
                });
            }
            Self::Arrow(side) => move_cursor(side, shown, cx),
            Self::Drag(side) => {
                cx.tools.cursor.is_shown = true;
                if !shown.painting.is_dragging() {
                    press_at_cursor(shown, document, cx);
                }
                move_cursor(side, shown, cx);
                shown.painting.drag_to(document, cx.tools.cursor.cell);
            }
            Self::Press => {
                if !cx.tools.cursor.is_shown {
                    move_cursor(Side::Up, shown, cx);
                } else if !shown.painting.is_dragging() {
                    press_at_cursor(shown, document, cx);
                }
                pack.end_gesture();
            }
        }
    }
}

fn move_cursor(side: Side, shown: &mut LevelState, cx: &mut Context<'_>) {
    cx.tools.cursor.step(side, shown.level());
    shown.pane = BoardPane::Start;
}

fn press_at_cursor(shown: &mut LevelState, document: &mut Document, cx: &mut Context<'_>) {
    tool::press((BoardPane::Start, cx.tools.cursor.cell, PressMode::Primary), shown, document, cx);
}

/// Ends the innermost thing that is going on, and nothing else.
fn escape(shown: &mut LevelState, document: &mut Document, cx: &mut Context<'_>) {
    if shown.painting.is_dragging() {
        shown.painting.cancel_stroke(document);
    } else if shown.lane.stepper.as_ref().is_some_and(Stepper::is_running) {
        shown.pause_search();
    } else if shown.lane.stepper.is_some() && shown.play.is_none() {
        shown.toggle_stepping(cx.jobs);
    } else if shown.analysis.is_working() && shown.analysis.verdict().is_none() {
        shown.analysis.cancel();
    } else if shown.painting.has_selection() {
        shown.painting.deselect();
    } else if let Some(play) = shown.play.as_mut().filter(|play| play.controls.shows_cursor) {
        play.controls.shows_cursor = false;
    } else if cx.tools.cursor.is_shown && shown.play.is_none() {
        cx.tools.cursor.is_shown = false;
    } else if shown.timeline.followed.is_some() {
        shown.timeline.followed = None;
    } else if shown.timeline.what_if.is_some() {
        shown.timeline.what_if = None;
    } else if shown.advice.is_running() {
        shown.advice.stop();
    } else if cx.view.overlay != Overlay::None {
        cx.view.overlay = Overlay::None;
    } else if shown.play.is_some() {
        shown.stop_playing();
    } else {
        shown.analysis.cancel();
    }
}
