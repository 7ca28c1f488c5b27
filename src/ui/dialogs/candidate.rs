//! The card of a level that is on offer.

use crate::advise::Candidate;
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::widgets::canvas;
use eframe::egui::{Align2, FontId, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

pub const CARD_WIDTH: f32 = 132.0;
const BOARD_HEIGHT: f32 = 132.0;
const QUEUE_HEIGHT: f32 = 28.0;
const CAPTION_HEIGHT: f32 = 20.0;

/// A board, with its queue, its length and its rating beneath.
pub fn card_ui(ui: &mut Ui, cx: &LevelCx<'_>, candidate: &Candidate, is_picked: bool) -> Response {
    let (level, colours) = (&candidate.level, cx.colours);
    let queue_height = if level.queue.is_empty() { 0.0 } else { QUEUE_HEIGHT };
    let size = vec2(CARD_WIDTH, BOARD_HEIGHT + queue_height + CAPTION_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_picked, &level.title));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let painter = ui.painter();
    if is_picked {
        painter.rect(rect, 8, colours.selected, (1.6, colours.accent), StrokeKind::Inside);
    } else if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 8, colours.raised);
    }
    let inner = rect.shrink(6.0);
    let (picture, caption) = inner.split_top_bottom_at_y(inner.bottom() - CAPTION_HEIGHT);
    let (board, queue) = picture.split_top_bottom_at_y(picture.bottom() - queue_height);
    canvas::paint_level(painter, board, level, colours);
    canvas::paint_queue(painter, queue.shrink2(vec2(0.0, 2.0)), &level.queue, colours);
    let (at, font) = (caption.center_bottom(), FontId::proportional(11.5));
    painter.text(at, Align2::CENTER_BOTTOM, summary(candidate), font, colours.text);
    response
}

/// "4 moves · rated 3.2".
pub fn summary(candidate: &Candidate) -> String {
    let count = candidate.level.solution.len();
    match candidate.rating {
        Some(rating) if count == 0 => tr!("count-links", count = rating.score() as usize),
        Some(rating) => {
            let (moves, score) = (tr!("count-moves", count), format!("{:.1}", rating.score()));
            tr!("generate-rated", moves, score)
        }
        None => tr!("count-moves", count),
    }
}
