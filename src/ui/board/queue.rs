//! The queue beside a large board. Beside the start board it can be painted.

use super::view::BoardView;
use crate::board::Colour;
use crate::editor::{BoardPane, Change, Tool};
use crate::i18n::tr;
use crate::picture::QueueLayout;
use crate::puyo::PAIRS_IN_VIEW;
use crate::rules::Step;
use crate::ui::context::LevelCx;
use eframe::egui::{Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

pub fn queue_ui(ui: &Ui, cx: &mut LevelCx<'_>, view: &BoardView) {
    let (shown, canvas) = (cx.shown, &view.canvas);
    let is_start = view.pane == BoardPane::Start;
    // The pair in hand hangs over the board.
    let in_hand = usize::from(!is_start && shown.held_pair().is_some());
    let steps = if is_start { &shown.level().queue } else { &shown.upcoming()[in_hand..] };
    let is_endless = cx.editor.pack().free_play().is_some();
    let steps = if is_endless { &steps[..steps.len().min(PAIRS_IN_VIEW - 1)] } else { steps };

    let count = steps.len() + usize::from(is_start);
    let layout = QueueLayout::beside(canvas.size, count, if is_start { 0.62 } else { 0.8 });
    canvas.paint(&view.painter, &layout.scene(steps, shown.level().rules(), &cx.colours.palette));
    if !is_start {
        return;
    }
    for index in 0..count {
        let parts: &[Part] = match steps.get(index) {
            Some(Step::Pair(..)) => &[Part::Child, Part::Axis],
            Some(Step::Garbage { .. }) => &[Part::Drop],
            None => &[Part::NewPair],
        };
        for (&part, centre) in parts.iter().zip(layout.centres(index)) {
            let rect = Rect::from_center_size(
                canvas.point(centre),
                Vec2::splat(layout.side * canvas.cell),
            );
            if part == Part::NewPair {
                paint_plus(cx, view, rect);
            }
            let response =
                ui.interact(rect, ui.scope_id().with(("queue", index, part)), Sense::CLICK);
            paint_step(cx, view, response, index, part);
        }
    }
}

/// What of the queue the pointer can be on.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Part {
    Axis,
    Child,
    Drop,
    NewPair,
}

fn paint_plus(cx: &LevelCx<'_>, view: &BoardView, rect: Rect) {
    let (ink, arm) = ((1.2, cx.colours.weak), rect.width() * 0.18);
    view.painter.rect_stroke(
        rect.shrink(1.0),
        rect.width() * 0.3,
        (1.0, cx.colours.line),
        StrokeKind::Inside,
    );
    for along in [vec2(arm, 0.0), vec2(0.0, arm)] {
        view.painter.line_segment([rect.center() - along, rect.center() + along], ink);
    }
}

/// A click paints with the current colour. The eraser, or the right button, removes the step.
fn paint_step(
    cx: &mut LevelCx<'_>,
    view: &BoardView,
    response: Response,
    index: usize,
    part: Part,
) {
    let name = match part {
        Part::Axis => tr!("board-queue-lower", number = index + 1),
        Part::Child => tr!("board-queue-upper", number = index + 1),
        Part::Drop => tr!("board-queue-garbage", number = index + 1),
        Part::NewPair => tr!("board-queue-add"),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if response.hovered() {
        let radius = response.rect.width() * 0.3;
        view.painter.rect_stroke(response.rect, radius, (1.5, cx.colours.text), StrokeKind::Middle);
    }
    let tools = &cx.editor.tools;
    let erases = response.secondary_clicked() || (response.clicked() && tools.tool == Tool::Eraser);
    let colour = tools.piece.colour();
    let mut queue = cx.shown.level().queue.clone();
    match (queue.get_mut(index), colour) {
        (Some(_), _) if erases => _ = queue.remove(index),
        _ if erases || !response.clicked() => {}
        (Some(Step::Pair(axis, _)), Some(colour)) if part == Part::Axis => *axis = colour,
        (Some(Step::Pair(_, child)), Some(colour)) => *child = colour,
        (Some(_), _) => {}
        (None, colour) => {
            let colour = colour.unwrap_or(Colour::Red);
            queue.push(Step::Pair(colour, colour));
        }
    }
    if queue != cx.shown.level().queue {
        cx.edit_level(Change::Queue, |level| level.queue = queue);
    }
    let tip = if part == Part::NewPair { name } else { tr!("board-queue-tip") };
    response.on_hover_text(tip);
}
