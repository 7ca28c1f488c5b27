//! The middle of the window: the start board and the frame under the scrubber, or one of them.

mod advice;
mod annotations;
mod cause;
mod chain;
mod heading;
mod layout;
mod line;
mod outcomes;
mod overlays;
mod painter;
mod pairs;
mod potential;
mod queue;
mod refill;
mod view;

pub use painter::direction;
pub use view::Pointer;

use crate::editor::{BoardPane, PackAction, ViewCommand};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::widgets::{self, canvas, theme};
use eframe::egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, accesskit, vec2};
use heading::{frame_heading, search_heading, start_heading};
use layout::HEADING_HEIGHT;
use view::BoardView;

/// A heading is at least this wide, however narrow its board.
const HEADING_WIDTH: f32 = 330.0;

pub fn boards_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, pointer: &mut Pointer) {
    let room = ui.available_rect_before_wrap();
    pointer.fit_refill(cx);
    let cells = canvas::extent(cx.shown.level().board.size()) + pointer.room_around(cx);
    let mut areas = None;
    if cx.editor.settings.both_boards {
        areas = layout::side_by_side(room, cells, annotations::caption_height(cx));
    }
    if areas.is_some() != cx.editor.view.has_two_boards {
        cx.send(PackAction::TwoBoards(areas.is_some()));
    }
    match areas {
        _ if cx.shown.play.is_some() => pane_ui(ui, cx, pointer, BoardPane::Frame, room, false),
        None => pane_ui(ui, cx, pointer, cx.shown.pane, room, true),
        Some([start, frame]) => {
            pane_ui(ui, cx, pointer, BoardPane::Start, start, false);
            // Its place is kept, so that the start board stays where it is.
            if cx.shown.has_frame_to_show() || pointer.is_down_on(BoardPane::Frame) {
                pane_ui(ui, cx, pointer, BoardPane::Frame, frame, false);
            } else {
                let hint =
                    Label::new(RichText::new(tr!("heading-empty")).weak()).halign(Align::Center);
                ui.place(frame.shrink(24.0), hint);
            }
        }
    }
    pointer.end_lost_press(ui, cx);
}

fn pane_ui(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    pointer: &mut Pointer,
    pane: BoardPane,
    room: Rect,
    has_switch: bool,
) {
    let (shown, level) = (cx.shown, cx.shown.level());
    let (mut stage, (title, mut remark, severity)) = match pane {
        BoardPane::Start => (overlays::start_stage(cx, level), start_heading(cx)),
        BoardPane::Frame => {
            let heading = search_heading(shown).unwrap_or_else(|| frame_heading(cx, level));
            (chain::numbered_frame(cx), heading)
        }
    };
    overlays::dim_others(cx, pane, &mut stage);
    let chain = potential::shown_chain(cx, pane);
    if let Some(chain) = chain {
        potential::number_links(&mut stage, chain);
    }
    let (heading, below) = room.split_top_bottom_at_y(room.top() + HEADING_HEIGHT);
    let (below, caption) =
        below.split_top_bottom_at_y(below.bottom() - annotations::caption_height(cx));
    let view = BoardView::new(ui, cx, pointer, pane, stage.size, below);
    view.paint(cx, &stage);
    let is_numbered = stage.sprites.iter().any(|sprite| sprite.number.is_some());
    if pane == BoardPane::Start && is_numbered && !view.canvas.is_detailed() {
        remark = tr!("heading-too-small");
    }
    view.interact(ui, cx, pointer, &stage);
    painter::OverlayPainter { view: &view, cx }.trigger(chain);
    overlays::paint(&view, cx, level, &stage);
    if !shown.is_blind() && !level.is_replay() {
        outcomes::outcomes_ui(ui, &view, cx);
    }
    annotations::annotations_ui(ui, cx, &view, caption);
    if level.rules().uses_queue() {
        queue::queue_ui(ui, cx, &view);
    }

    let heading = heading
        .translate(vec2(0.0, (view.frame_top() - HEADING_HEIGHT - 2.0 - heading.top()).max(0.0)));
    let board = view.canvas.rect().expand(4.0);
    let width = board
        .width()
        .max(HEADING_WIDTH * if has_switch || shown.play.is_some() { 1.4 } else { 1.0 })
        .min(heading.width());
    let left = board.left().min(heading.right() - width).max(heading.left());
    let place = heading.with_min_x(left).with_max_x(left + width);
    let ui = &mut ui
        .new_child(UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Center)));
    if has_switch {
        switch_ui(ui, cx, pane);
    }
    if !has_switch || pane == BoardPane::Frame {
        ui.label(RichText::new(title).font(theme::bold(14.5)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if pane == BoardPane::Start {
            refill::fold_ui(ui, cx);
        }
        let remark = Label::new(RichText::new(remark).small().color(cx.colours.severity(severity)));
        let shown =
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(remark.truncate()));
        if cx.cursor().is_shown {
            // Screen readers then speak each step of the cursor.
            ui.accesskit_node_builder(shown.inner.id, |node| {
                node.set_live(accesskit::Live::Polite)
            });
        }
    });
}

fn switch_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, shown: BoardPane) {
    widgets::segments(ui, |ui| {
        for (pane, name) in
            [(BoardPane::Start, tr!("board-start")), (BoardPane::Frame, tr!("board-result"))]
        {
            let response = widgets::segment(ui, &name, pane == shown);
            if pane != shown {
                cx.bind(response, ViewCommand::OtherBoard);
            }
        }
    });
}
