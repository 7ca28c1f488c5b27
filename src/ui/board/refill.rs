//! The strip above a large board, where the refill waits and is painted.

use super::view::BoardView;
use crate::board::{MAX_SIDE, Pos};
use crate::editor::ViewCommand;
use crate::i18n::tr;
use crate::picture::{REFILL_ROW, Stage};
use crate::ui::context::LevelCx;
use crate::ui::widgets::canvas::Canvas;
use eframe::egui::{Align2, FontId, Pos2, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};

/// The rows of a folded strip.
const NEXT_ROWS: usize = 2;
/// An unfolded strip grows by this many rows at a time, so that the board seldom moves.
const ROWS_AT_A_TIME: usize = 3;

/// The next rows, or when unfolded enough for the longest list and one more piece. The keyboard's
/// cursor is always in view.
pub fn rows_shown(cx: &LevelCx<'_>) -> usize {
    let (level, cursor) = (cx.shown.level(), cx.cursor());
    if !cx.shown.has_refill_strip() {
        0
    } else if cx.editor.view.shows_whole_refill {
        (level.refill.height() + 1).next_multiple_of(ROWS_AT_A_TIME).min(MAX_SIDE)
    } else if cursor.is_shown {
        NEXT_ROWS.max((cursor.cell.y + 1).saturating_sub(level.board.size().height()))
    } else {
        NEXT_ROWS
    }
}

/// The link that unfolds the strip or folds it, once there is a use for more rows.
pub fn fold_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let name = match cx.shown.level().refill.height() {
        _ if cx.editor.view.shows_whole_refill && cx.shown.has_refill_strip() => {
            tr!("board-refill-fold")
        }
        count @ NEXT_ROWS.. => tr!("board-refill-unfold", count),
        _ => return,
    };
    let link = ui.link(RichText::new(name).small().color(cx.colours.accent));
    cx.bind(link, ViewCommand::WholeRefill);
}

/// The place of the refill under a point, as a cell above the board.
pub fn cell_at(canvas: &Canvas, rows: usize, at: Pos2) -> Option<Pos> {
    let strip = canvas.refill_rect(rows);
    let row = ((strip.bottom() - at.y) / (canvas.cell * REFILL_ROW)) as usize;
    (row < rows && strip.contains(at))
        .then(|| Pos::new(canvas.nearest_cell(at).x, canvas.size.height() + row))
}

/// Where a cell is drawn, with the places of the refill counted as rows above the board.
pub fn cell_rect(canvas: &Canvas, cell: Pos) -> Rect {
    let place = cell.y.checked_sub(canvas.size.height());
    place.map_or_else(|| canvas.cell_rect(cell), |y| place_rect(canvas, Pos { y, ..cell }))
}

/// Where the piece at this place of the refill is drawn.
pub fn place_rect(canvas: &Canvas, place: Pos) -> Rect {
    let from_corner = vec2(place.x as f32 + 0.5, -(place.y as f32 + 0.5) * REFILL_ROW);
    let centre = canvas.refill_rect(1).left_bottom() + from_corner * canvas.cell;
    Rect::from_center_size(centre, Vec2::splat(REFILL_ROW * canvas.cell))
}

pub fn paint(view: &BoardView, cx: &LevelCx<'_>, stage: &Stage) {
    if view.refill_rows > 0 {
        let ground = view.canvas.refill_rect(view.refill_rows).expand2(vec2(5.0, 2.0));
        let edge = Stroke::new(1.0, cx.colours.line);
        view.painter.rect(ground, 8, cx.colours.panel, edge, StrokeKind::Outside);
        if cx.shown.level().refill.is_empty() {
            let (corner, font) = (ground.left_top() + vec2(8.0, 2.0), FontId::proportional(11.0));
            view.painter.text(corner, Align2::LEFT_TOP, tr!("board-refill"), font, cx.colours.weak);
        }
        view.canvas.paint_refill(&view.painter, stage, view.refill_rows, cx.colours);
    }
}
