//! Marks every legal move as "wins in n" or "loses".

use super::painter::direction;
use super::view::BoardView;
use crate::advise::FirstMove;
use crate::board::{Colour, Side};
use crate::editor::BoardPane;
use crate::i18n::tr;
use crate::rules::{Move, Step};
use crate::solve::Verdict;
use crate::ui::context::LevelCx;
use crate::ui::widgets::theme;
use eframe::egui::{Align2, Pos2, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

pub fn outcomes_ui(ui: &Ui, view: &BoardView, cx: &LevelCx<'_>) {
    let queue = match view.pane {
        BoardPane::Start => &cx.shown.level().queue,
        BoardPane::Frame => cx.shown.upcoming(),
    };
    let pair = queue.iter().find_map(|step| match *step {
        Step::Pair(axis, child) => Some([axis, child]),
        Step::Garbage { .. } => None,
    });
    for outcome in cx.shown.move_outcomes(view.pane, cx.editor.view.overlay) {
        let cell = view.canvas.cell;
        let centre = match outcome.played {
            Move::Drop(x, side) => paint_placement(view, cx, x, side, pair),
            played => {
                let middle = view.canvas.cell_rect(played.cell().unwrap_or_default()).center();
                middle + direction(played) * cell / 2.0
            }
        };
        paint_mark(view, cx, centre, outcome);
        let rect = Rect::from_center_size(centre, Vec2::splat(cell * 0.45));
        let id = ui.scope_id().with((view.pane, outcome.played));
        let response = ui.interact(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, in_words(cx, outcome)));
        response.on_hover_ui(|ui| _ = ui.label(in_words(cx, outcome)));
    }
}

fn in_words(cx: &LevelCx<'_>, outcome: &FirstMove) -> String {
    let result = match outcome.wins_in {
        Some(moves) if outcome.may_be_fewer => tr!("board-wins-within", moves),
        Some(moves) => tr!("board-wins", moves),
        None if outcome.verdict == Verdict::Unsolvable => tr!("board-loses"),
        None => tr!("ui-undecided"),
    };
    format!("{}: {result}", cx.notation().played(outcome.played))
}

fn paint_mark(view: &BoardView, cx: &LevelCx<'_>, centre: Pos2, outcome: &FirstMove) {
    let (painter, colours, cell) = (&view.painter, cx.colours, view.canvas.cell);
    let write = |text: String, size: f32, ink| {
        let font = theme::bold(size.round().max(7.0));
        painter.text(centre, Align2::CENTER_CENTER, text, font, ink);
    };
    if let Some(moves) = outcome.wins_in {
        let radius = (cell * 0.23).max(7.0);
        painter.circle(centre, radius, colours.good, Stroke::new(1.5, colours.board()));
        write(moves.to_string(), radius * if moves < 10 { 1.4 } else { 1.1 }, colours.board());
        return;
    }
    let radius = (cell * 0.13).max(4.5);
    painter.circle_filled(centre, radius, colours.board());
    if outcome.verdict == Verdict::Unsolvable {
        for arm in [vec2(0.45, 0.45), vec2(0.45, -0.45)] {
            let ends = [centre - arm * radius, centre + arm * radius];
            painter.line_segment(ends, Stroke::new(1.5, colours.bad));
        }
    } else {
        write("?".to_owned(), radius * 1.6, colours.weak);
    }
}

/// A small pair in the column of its axis, in one of the top four rows for each way that it can
/// lie. Returns the place for its mark.
fn paint_placement(
    view: &BoardView,
    cx: &LevelCx<'_>,
    x: usize,
    side: Side,
    pair: Option<[Colour; 2]>,
) -> Pos2 {
    let (canvas, colours) = (&view.canvas, cx.colours);
    let rect = canvas.square([x as f32, canvas.size.height() as f32 - 1.0 - side as usize as f32]);
    view.painter.rect_filled(rect.shrink(1.0), canvas.cell * 0.15, colours.raised);
    let towards = [-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X][side as usize] * canvas.cell * 0.11;
    let middle = rect.center() + vec2(-0.2, -0.2) * canvas.cell;
    for (colour, centre) in pair.into_iter().flatten().zip([middle - towards, middle + towards]) {
        view.painter.circle_filled(centre, canvas.cell * 0.11, colours.piece(colour));
    }
    rect.center() + vec2(0.2, 0.2) * canvas.cell
}
