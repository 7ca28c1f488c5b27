//! One large board: its place, its axes, and the pointer on it.

use super::layout::{LARGEST_CELL, LEFT_TOP, RIGHT_BOTTOM, RIM};
use super::refill;
use crate::board::{Grid, Pos, Size};
use crate::editor::{
    Action, BoardPane, MAX_ZOOM, PackAction, PointerAction, PressMode, Tool, ToolKind,
};
use crate::i18n::{Worded, tr};
use crate::picture::{self, QUEUE_ROOM, Stage};
use crate::ui::context::LevelCx;
use crate::ui::text::listed;
use crate::ui::widgets::canvas::{self, Canvas};
use eframe::egui::{
    Align2, CursorIcon, Event, FontId, Modifiers, Painter, PointerButton, Popup, Pos2, Rect, Role,
    Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

/// Every name is built anew in each pass, so a larger board names only some cells.
const MAX_NAMED_CELLS: usize = 256;
/// How far from the cursor those are.
const NAMED_REACH: usize = 3;

/// What both boards share of the pointer.
#[derive(Default)]
pub struct Pointer {
    /// The board and the button of the press under way.
    down: Option<(BoardPane, PointerButton)>,
    /// How far a zoomed board is moved from the middle, in cells.
    pan: Vec2,
    /// The rows of refill on show. They move the board, so they never change during a press.
    refill_rows: usize,
}

pub struct BoardView {
    pub pane: BoardPane,
    pub canvas: Canvas,
    /// Clipped to the area without its gutters.
    pub painter: Painter,
    /// The cell under the pointer.
    pub hovered: Option<Pos>,
    /// The same, or else the place of the refill there, as a cell above the board.
    pub pointed: Option<Pos>,
    pub refill_rows: usize,
    area: Rect,
    headroom: f32,
}

impl BoardView {
    /// Lays the board out in `area`, after any zooming and panning there.
    pub fn new(
        ui: &Ui,
        cx: &mut LevelCx<'_>,
        pointer: &mut Pointer,
        pane: BoardPane,
        size: Size,
        area: Rect,
    ) -> Self {
        let (refill_rows, extra) = (pointer.refill_rows, pointer.room_around(cx));
        let room = Rect::from_min_max(area.min + LEFT_TOP, area.max - RIGHT_BOTTOM);
        let cells = canvas::extent(size) + extra;
        let fitted = (room.size() / cells).min_elem().clamp(2.0, LARGEST_CELL);
        // Rounding must not cost a board that fits exactly a whole pixel.
        let cell = (fitted * cx.editor.pack().zoom * ui.pixels_per_point() + 0.01).floor()
            / ui.pixels_per_point();

        let stage_area =
            area.with_min_x(room.left() - RIM - 1.0).with_max_y(room.bottom() + RIM + 1.0);
        let over = if ui.rect_contains_pointer(stage_area) { ui.pointer_hover_pos() } else { None };
        if let Some(at) = over {
            let (zoom, scroll, dragged) = ui.input(|input| {
                let dragged =
                    if input.pointer.middle_down() { input.pointer.delta() } else { Vec2::ZERO };
                (input.zoom_delta(), input.smooth_scroll_delta(), dragged)
            });
            pointer.pan += (scroll + dragged) / cell;
            if zoom != 1.0 && (zoom < 1.0 || cx.editor.pack().zoom < MAX_ZOOM) {
                // The cell under the pointer stays there.
                pointer.pan += (at - room.center()) / cell * (1.0 / zoom - 1.0);
                cx.send(PackAction::Zoom(zoom));
            }
        }
        let slack = ((cells - room.size() / cell) / 2.0).max(Vec2::ZERO);
        if cx.cursor().is_shown {
            let cursor = cx.cursor().cell;
            let to_middle = cells / 2.0
                - vec2(
                    cursor.x as f32 + 0.5,
                    (size.height() - cursor.y.min(size.height())) as f32 - 0.5 + extra.y,
                );
            let reach = (room.size() / cell / 2.0 - Vec2::splat(1.0)).max(Vec2::ZERO);
            pointer.pan = pointer.pan.clamp(to_middle - reach, to_middle + reach);
        }
        pointer.pan = pointer.pan.clamp(-slack, slack);
        let top_left =
            (room.center() + (pointer.pan - cells / 2.0 + vec2(0.0, extra.y)) * cell).round();
        let canvas = Canvas { size, top_left, cell };
        let hovered =
            over.filter(|&at| canvas.rect().contains(at)).map(|at| canvas.nearest_cell(at));
        Self {
            pane,
            canvas,
            painter: ui.painter_at(stage_area),
            hovered,
            pointed: hovered.or(over.and_then(|at| refill::cell_at(&canvas, refill_rows, at))),
            refill_rows,
            area,
            headroom: extra.y * cell,
        }
    }

    /// The top of all that belongs to the board.
    pub fn frame_top(&self) -> f32 {
        self.canvas.rect().top() - RIM - self.headroom
    }

    pub fn paint(&self, cx: &LevelCx<'_>, stage: &Stage) {
        let rim = self.canvas.rect().expand(RIM);
        self.painter.rect(
            rim,
            10,
            cx.colours.board(),
            Stroke::new(1.0, cx.colours.line),
            StrokeKind::Outside,
        );
        self.canvas.paint_stage(&self.painter.with_clip_rect(rim), stage, cx.colours);
        refill::paint(self, cx, stage);
        self.paint_axes(cx, rim);
    }

    /// The numbers stay in the area when the board is zoomed past it.
    fn paint_axes(&self, cx: &LevelCx<'_>, rim: Rect) {
        let left = (rim.left() - 6.0).max(self.area.left() + LEFT_TOP.x - RIM - 6.0);
        let bottom = (rim.bottom() + 5.0).min(self.area.bottom() - RIGHT_BOTTOM.y + RIM + 5.0);
        let mut painter = self.painter.clone();
        painter.set_clip_rect(self.area);
        let shown = self.painter.clip_rect();
        let every = (16.0 / self.canvas.cell).ceil() as usize;
        let label = |at: Pos2, anchor, number: usize, is_pointed: bool| {
            let ink = if is_pointed { cx.colours.accent } else { cx.colours.weak };
            if shown.x_range().contains(at.x) || shown.y_range().contains(at.y) {
                painter.text(
                    at,
                    anchor,
                    cx.notation().number(number),
                    FontId::proportional(11.0),
                    ink,
                );
            }
        };
        for y in (0..self.canvas.size.height()).step_by(every) {
            let at = Pos2::new(left, self.canvas.cell_rect(Pos::new(0, y)).center().y);
            label(at, Align2::RIGHT_CENTER, y, self.hovered.is_some_and(|cell| cell.y == y));
        }
        for x in (0..self.canvas.size.width()).step_by(every) {
            let at = Pos2::new(self.canvas.cell_rect(Pos::new(x, 0)).center().x, bottom);
            label(at, Align2::CENTER_TOP, x, self.hovered.is_some_and(|cell| cell.x == x));
        }
    }

    /// Reads the raw events, so that a press counts at once and a fast drag skips no cell.
    pub fn interact(&self, ui: &Ui, cx: &mut LevelCx<'_>, pointer: &mut Pointer, stage: &Stage) {
        self.name_cells(ui, stage, cx.cursor().cell);
        let board = self.canvas.rect().intersect(self.painter.clip_rect());
        let is_covered = |at| {
            let is_blocked = cx.editor.dialogs.is_covering() || Popup::is_any_open(ui);
            is_blocked || ui.layer_id_at(at).is_some_and(|layer| layer != ui.layer_id())
        };
        let is_editable = self.pane == BoardPane::Start;
        let cell_at = |at| match board.contains(at) {
            true => Some(self.canvas.nearest_cell(at)),
            false => refill::cell_at(&self.canvas, self.refill_rows, at)
                .filter(|_| is_editable && self.painter.clip_rect().contains(at)),
        };
        let mut actions = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let held =
                pointer.down.filter(|(pane, _)| *pane == self.pane).map(|(_, button)| button);
            match (event, held) {
                (Event::PointerButton { pos, button, pressed: true, modifiers }, None)
                    if let Some(cell) = cell_at(pos).filter(|_| !is_covered(pos)) =>
                {
                    let Some(mode) = press_mode(button, modifiers) else { continue };
                    pointer.down = Some((self.pane, button));
                    actions.push(PointerAction::Press(self.pane, cell, mode));
                }
                (Event::PointerMoved(pos), Some(_)) => {
                    let outside = PointerAction::DragOutside(self.canvas.nearest_cell(pos));
                    actions.push(cell_at(pos).map_or(outside, PointerAction::Drag));
                }
                (Event::PointerButton { button, pressed: false, .. }, Some(held))
                    if button == held =>
                {
                    pointer.down = None;
                    actions.push(PointerAction::Release);
                }
                (Event::PointerMoved(pos), None)
                    if board.contains(pos)
                        && !is_covered(pos)
                        && !cx.shown.painting.is_dragging() =>
                {
                    actions.push(PointerAction::Hover(self.canvas.nearest_cell(pos)));
                }
                _ => {}
            }
        }
        cx.actions.extend(actions.into_iter().map(Action::from));
        if let Some(cell) = self.hovered {
            ui.set_cursor_icon(match cx.editor.tools.tool {
                _ if cx.shown.play.is_some() => CursorIcon::PointingHand,
                Tool::Select
                    if cx
                        .shown
                        .painting
                        .selected(cx.shown.level())
                        .is_some_and(|area| area.contains(cell)) =>
                {
                    CursorIcon::Move
                }
                tool if tool.kind() == ToolKind::Pick => CursorIcon::PointingHand,
                _ => CursorIcon::Default,
            });
        }
    }

    /// Gives screen readers a name for each cell or, on a large board, for those around the cursor,
    /// which follows the pointer too.
    fn name_cells(&self, ui: &Ui, stage: &Stage, cursor: Pos) {
        let id = ui.scope_id().with(self.pane);
        if ui.accesskit_node_builder(ui.scope_id(), |_| ()).is_none() {
            return;
        }
        let mut pieces = Grid::new(stage.size);
        for sprite in &stage.sprites {
            pieces.set(sprite.cell(), Some(sprite));
        }
        let is_small = stage.size.width() * stage.size.height() <= MAX_NAMED_CELLS;
        let is_near =
            |pos: Pos| pos.x.abs_diff(cursor.x).max(pos.y.abs_diff(cursor.y)) <= NAMED_REACH;
        let pane = self.pane.to_string();
        for pos in stage.size.positions().filter(|&pos| is_small || is_near(pos)) {
            let response = ui.interact(self.canvas.cell_rect(pos), id.with(pos), Sense::hover());
            response.widget_info(|| {
                let sprite = pieces.get(pos);
                let (cell, pos, piece) = (pos, pos.to_string(), sprite.map(|sprite| sprite.piece));
                let name = match sprite.map(|sprite| (sprite.number, sprite.is_by_move)) {
                    None => tr!("board-cell-empty", pane, pos),
                    Some((None, _)) => tr!("board-cell", pane, pos, piece),
                    Some((Some(number), true)) => {
                        tr!("board-cell-by-move", pane, pos, piece, number)
                    }
                    Some((Some(number), false)) => {
                        tr!("board-cell-by-link", pane, pos, piece, number)
                    }
                };
                let layers = stage.layers.at(cell).map(|layer| layer.worded());
                WidgetInfo::labeled(Role::Cell, true, listed([name].into_iter().chain(layers)))
            });
        }
    }
}

impl Pointer {
    pub fn is_down_on(&self, pane: BoardPane) -> bool {
        self.down.is_some_and(|(pressed, _)| pressed == pane)
    }

    /// Takes the rows of refill that should be on show, unless a press is under way.
    pub fn fit_refill(&mut self, cx: &LevelCx<'_>) {
        if self.down.is_none() {
            self.refill_rows = refill::rows_shown(cx);
        }
    }

    /// The cells of room to the right of a board and above it.
    pub fn room_around(&self, cx: &LevelCx<'_>) -> Vec2 {
        let (rules, refill) = (cx.shown.level().rules(), picture::refill_height(self.refill_rows));
        match (rules.uses_queue(), &cx.shown.play) {
            (true, Some(_)) => vec2(QUEUE_ROOM, refill.max(picture::headroom(rules))),
            (true, None) => vec2(QUEUE_ROOM, refill),
            (false, _) => vec2(0.0, refill),
        }
    }

    /// Ends a press whose release went to another window, or to a board that is no longer shown.
    pub fn end_lost_press(&mut self, ui: &Ui, cx: &mut LevelCx<'_>) {
        if self
            .down
            .take_if(|(_, button)| !ui.input(|input| input.pointer.button_down(*button)))
            .is_some()
        {
            cx.send(PointerAction::Release);
        }
    }
}

fn press_mode(button: PointerButton, modifiers: Modifiers) -> Option<PressMode> {
    match button {
        PointerButton::Primary if modifiers.command => Some(PressMode::WithTool(Tool::Follow)),
        PointerButton::Primary if modifiers.alt => Some(PressMode::WithTool(Tool::Picker)),
        PointerButton::Primary if modifiers.shift => Some(PressMode::WithTool(Tool::WhatIf)),
        PointerButton::Primary => Some(PressMode::Primary),
        PointerButton::Secondary => Some(PressMode::Secondary),
        _ => None,
    }
}
