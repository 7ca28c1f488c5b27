//! The board of a playtest, with no axes and no numbers.

use crate::editor::{PlaytestAction, PlaytestMode};
use crate::i18n::tr;
use crate::picture::{self, QUEUE_ROOM, QueueLayout};
use crate::play::Input;
use crate::ui::context::Cx;
use crate::ui::widgets::canvas::{self, Canvas};
use eframe::egui::{
    CursorIcon, Event, Painter, PointerButton, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

const LARGEST_CELL: f32 = 88.0;
/// More would take the room of the board.
const MOST_REFILL_ROWS: usize = 6;

pub fn board_ui(ui: &mut Ui, cx: &mut Cx<'_>, mode: &PlaytestMode) {
    let (area, stage) = (ui.available_rect_before_wrap(), mode.stage());
    let has_pairs = stage.rules.uses_queue();
    // A casual game never shows what is to come.
    let level = mode.test.running().level();
    let refill_rows =
        if level.is_casual() { 0 } else { level.refill.height().min(MOST_REFILL_ROWS) };
    let extra =
        if has_pairs { vec2(QUEUE_ROOM, picture::headroom(stage.rules)) } else { Vec2::ZERO };
    let extra = extra.max(vec2(0.0, picture::refill_height(refill_rows)));
    let cells = canvas::extent(stage.size) + extra;
    let cell = (area.size() / cells).min_elem().clamp(2.0, LARGEST_CELL).floor();
    let top_left = (area.center() + (vec2(0.0, extra.y) - cells / 2.0) * cell).round();
    let canvas = Canvas { size: stage.size, top_left, cell };

    let response = ui.allocate_rect(canvas.rect(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("tester-board")));
    response.on_hover_cursor(CursorIcon::PointingHand);
    if !cx.editor.dialogs.is_waiting() {
        read_pointer(ui, cx, &canvas);
    }

    let (painter, colours, rim) = (ui.painter(), cx.colours, canvas.rect().expand(6.0));
    painter.rect(rim, 10, colours.board(), Stroke::new(1.0, colours.line), StrokeKind::Outside);
    canvas.paint_stage(&painter.with_clip_rect(rim), &stage, colours);
    canvas.paint_refill(painter, &stage, refill_rows, colours);
    let cursor = mode.controls.shows_cursor.then_some(mode.controls.cursor);
    for (pos, ink) in [(cursor, colours.weak), (mode.controls.grabbed, colours.text)] {
        if let Some(rect) = pos.map(|pos| canvas.cell_rect(pos)) {
            painter.rect_stroke(rect, cell * 0.25, Stroke::new(2.5, ink), StrokeKind::Middle);
        }
    }
    if has_pairs {
        paint_pairs(painter, cx, &canvas, mode);
    }
}

/// Reads the raw events, so that a quick flick counts as a drag.
fn read_pointer(ui: &Ui, cx: &mut Cx<'_>, canvas: &Canvas) {
    let mut is_down = ui.input(|input| {
        let pointer = &input.pointer;
        !pointer.primary_pressed() && (pointer.primary_down() || pointer.primary_released())
    });
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                is_down = pressed;
                if pressed && canvas.rect().contains(pos) {
                    cx.send(PlaytestAction::Play(Input::Press(canvas.nearest_cell(pos))));
                }
            }
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
                cx.send(PlaytestAction::Play(Input::Turn { clockwise: true }));
            }
            Event::PointerMoved(pos) if canvas.rect().contains(pos) => {
                let input = if is_down { Input::Drag } else { Input::Hover };
                cx.send(PlaytestAction::Play(input(canvas.nearest_cell(pos))));
            }
            _ => {}
        }
    }
}

fn paint_pairs(painter: &Painter, cx: &Cx<'_>, canvas: &Canvas, mode: &PlaytestMode) {
    let (running, palette, held) = (mode.test.running(), &cx.colours.palette, mode.held_pair());
    let (rules, size) = (running.level().rules(), canvas.size);
    if let Some(pair) = &held {
        canvas.paint(
            painter,
            &picture::held_pair_scene(pair, size, rules, !mode.is_animating(), palette),
        );
    }
    let steps = &running.position().upcoming()[usize::from(held.is_some())..];
    canvas
        .paint(painter, &QueueLayout::beside(size, steps.len(), 0.8).scene(steps, rules, palette));
}
