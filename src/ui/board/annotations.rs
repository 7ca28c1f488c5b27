//! A designer's marks on a large board, and the caption below it.

use super::view::BoardView;
use crate::editor::{BoardPane, Change, Tool};
use crate::i18n::tr;
use crate::level::{Annotation, MAX_CAPTION_LETTERS};
use crate::picture::OverlayScene;
use crate::ui::context::LevelCx;
use eframe::egui::{Align, Label, Layout, Rect, TextEdit, Ui, UiBuilder, vec2};

const CAPTION_HEIGHT: f32 = 46.0;

/// The room below a board. It is kept on every frame, so that the board does not jump.
pub fn caption_height(cx: &LevelCx<'_>) -> f32 {
    let has_captions = cx.shown.level().annotations.iter().any(|it| !it.caption.is_empty());
    if cx.shown.play.is_none() && (has_captions || is_annotating(cx)) {
        CAPTION_HEIGHT
    } else {
        0.0
    }
}

pub fn annotations_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, view: &BoardView, below: Rect) {
    let level = cx.shown.level();
    // They would tell a player the answer.
    if cx.shown.play.is_some() || (level.annotations.is_empty() && !is_annotating(cx)) {
        return;
    }
    let (at, none) = (cx.shown.moment(view.pane), Annotation::default());
    let Annotation { marks, caption, .. } = level.annotation(&at).unwrap_or(&none);
    let mut overlay = OverlayScene::new(view.canvas.size, &cx.colours.palette);
    overlay.marks(marks);
    view.canvas.paint(&view.painter, &overlay.into_scene());
    if below.height() == 0.0 {
        return;
    }

    let board = view.canvas.rect();
    let width = board.width().max(300.0).min(below.width());
    let left = (board.center().x - width / 2.0).min(below.right() - width).max(below.left());
    let top = below.top().min(board.bottom() + 26.0);
    let place = Rect::from_min_size([left, top].into(), vec2(width, CAPTION_HEIGHT));
    let mut ui = ui.new_child(
        UiBuilder::new().id_salt(view.pane).max_rect(place).layout(Layout::top_down(Align::Center)),
    );
    ui.set_clip_rect(place.expand(2.0));
    if !is_annotating(cx) {
        ui.add(Label::new(caption).wrap()).on_hover_text(caption);
        return;
    }
    let mut edited = caption.clone();
    let hint = if view.pane == BoardPane::Start {
        tr!("board-caption-start")
    } else {
        tr!("board-caption-frame")
    };
    let field = TextEdit::singleline(&mut edited).hint_text(&hint).char_limit(MAX_CAPTION_LETTERS);
    if ui
        .add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 4.0)))
        .accessible_name(hint)
        .changed()
    {
        cx.edit_level(Change::Caption, |level| level.annotate(&at, |it| it.caption = edited));
    }
}

fn is_annotating(cx: &LevelCx<'_>) -> bool {
    cx.editor.tools.tool == Tool::Annotate
}
