//! The difficulty of each level, or its win rate, in the pack's order. The line breaks where a level has none.

use super::rows::open_level;
use crate::editor::{Category, LevelRow, PackAction};
use crate::i18n::tr;
use crate::ui::context::Cx;
use crate::ui::text::level_title;
use eframe::egui::{
    Align2, FontId, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

/// Below this width for a level, points are not drawn as dots.
const NARROWEST_SLOT: f32 = 5.0;

struct Plot {
    rect: Rect,
    /// The width for one level.
    slot: f32,
    /// The difficulty at the top edge.
    top: f32,
    /// Whether most levels are of chance, so that it shows win rates.
    has_win_rates: bool,
}

impl Plot {
    fn value(&self, row: &LevelRow) -> Option<f64> {
        if self.has_win_rates { row.win_rate } else { row.difficulty }
    }

    fn point(&self, index: usize, score: f32) -> Pos2 {
        let x = self.rect.left() + (index as f32 + 0.5) * self.slot;
        pos2(x, self.rect.bottom() - self.rect.height() * score / self.top)
    }
}

pub fn curve_ui(ui: &mut Ui, cx: &mut Cx<'_>, rows: &[LevelRow], height: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("overview-curve")));
    let (painter, colours) = (ui.painter_at(rect), cx.colours);
    painter.rect_filled(rect, 8, colours.board());
    let inner = Rect::from_min_max(rect.min + vec2(34.0, 20.0), rect.max - vec2(20.0, 22.0));
    let top = rows.iter().filter_map(|row| row.difficulty).fold(1.0, f64::max).ceil() as f32;
    let rated = |value: fn(&LevelRow) -> Option<f64>| rows.iter().filter_map(value).count();
    let has_win_rates = rated(|row| row.win_rate) > rated(|row| row.difficulty);
    let (top, unit) = if has_win_rates { (100.0, "%") } else { (top, "") };
    let plot =
        Plot { rect: inner, slot: inner.width() / rows.len().max(1) as f32, top, has_win_rates };
    let label = |at, anchor, text: String| {
        painter.text(at, anchor, text, FontId::proportional(11.0), colours.weak)
    };
    for score in [0.0, top] {
        let y = plot.point(0, score).y;
        painter.hline(inner.x_range(), y, Stroke::new(1.0, colours.line));
        label(pos2(inner.left() - 3.0, y), Align2::RIGHT_CENTER, format!("{score}{unit}"));
    }
    let every = (if rows.len() < 1000 { 26.0 } else { 44.0 } / plot.slot).ceil() as usize;
    let every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
        .into_iter()
        .find(|&it| it >= every)
        .unwrap_or(2000);
    for number in (every..=rows.len()).step_by(every) {
        label(plot.point(number - 1, 0.0) + vec2(0.0, 6.0), Align2::CENTER_TOP, number.to_string());
    }
    let current = cx.editor.document().current();
    painter.vline(plot.point(current, 0.0).x, inner.y_range(), Stroke::new(2.0, colours.selected));
    paint_line(&painter, cx, &plot, rows);
    paint_titles(&painter, cx, &plot, rows);

    let Some(pointer) = response.hover_pos().filter(|_| !rows.is_empty()) else { return };
    let index = (((pointer.x - inner.left()) / plot.slot) as usize).min(rows.len() - 1);
    painter.vline(plot.point(index, 0.0).x, inner.y_range(), Stroke::new(1.0, colours.weak));
    let response = response.on_hover_ui_at_pointer(|ui| {
        let title = level_title(&cx.editor.document().levels()[index].level, index);
        let rating = match (rows[index].difficulty, rows[index].summary) {
            (Some(score), _) => tr!("overview-difficulty", score = format!("{score:.1}")),
            (None, summary) => summary.map_or(tr!("overview-unrated"), |it| it.to_string()),
        };
        ui.label(format!("{}. {title}: {rating}", index + 1));
        ui.weak(tr!("overview-curve-tip"));
    });
    if response.double_clicked() {
        open_level(cx, index);
    } else if response.clicked() {
        cx.send(PackAction::ShowLevel(index));
    }
}

fn paint_line(painter: &Painter, cx: &Cx<'_>, plot: &Plot, rows: &[LevelRow]) {
    let point = |(index, row): (usize, &LevelRow)| Some(plot.point(index, plot.value(row)? as f32));
    let points: Vec<_> = rows.iter().enumerate().map(point).collect();
    for run in points.split(Option::is_none).filter(|run| !run.is_empty()) {
        let run: Vec<_> = run.iter().flatten().copied().collect();
        if plot.slot > NARROWEST_SLOT || run.len() == 1 {
            painter.extend(run.iter().map(|&at| Shape::circle_filled(at, 2.8, cx.colours.accent)));
        }
        // Where many levels share a column of pixels, their lowest and highest stand for them.
        let extremes = run.chunk_by(|one, next| one.x as i32 == next.x as i32).flat_map(|column| {
            let by_height = |one: &&Pos2, other: &&Pos2| one.y.total_cmp(&other.y);
            let highest = column.iter().min_by(by_height).filter(|_| column.len() > 1);
            highest.into_iter().chain(column.iter().max_by(by_height)).copied()
        });
        let (stroke, extremes) = (Stroke::new(1.4, cx.colours.accent), Vec::from_iter(extremes));
        painter.extend(extremes.array_windows().map(|&ends| Shape::line_segment(ends, stroke)));
    }
    let mut dead: Vec<_> = (0..rows.len())
        .filter(|&it| rows[it].is_in(Category::Unsolvable))
        .map(|it| plot.point(it, 0.0))
        .collect();
    dead.dedup_by_key(|at| at.x as i32 / 4);
    for at in dead {
        for lean in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
            painter.line_segment([at - lean, at + lean], Stroke::new(1.8, cx.colours.bad));
        }
    }
}

/// Names as many points as there is room for: the shown level, then the hardest first.
fn paint_titles(painter: &Painter, cx: &Cx<'_>, plot: &Plot, rows: &[LevelRow]) {
    const MAX_TITLES: usize = 40;
    const MAX_LETTERS: usize = 18;
    let document = cx.editor.document();
    let mut rated: Vec<_> =
        rows.iter().zip(0..).filter_map(|(row, index)| Some((index, plot.value(row)?))).collect();
    let rank = |&(index, score): &(usize, f64)| {
        if index == document.current() { f64::INFINITY } else { score }
    };
    rated.sort_unstable_by(|one, other| rank(other).total_cmp(&rank(one)));
    let mut taken: Vec<Rect> = Vec::new();
    for (index, score) in rated.into_iter().take(MAX_TITLES) {
        let mut title = level_title(&document.levels()[index].level, index);
        if let Some((end, _)) = title.char_indices().nth(MAX_LETTERS) {
            title.replace_range(end.., "…");
        }
        let ink = if index == document.current() { cx.colours.text } else { cx.colours.weak };
        let galley = painter.layout_no_wrap(title, FontId::proportional(11.0), ink);
        let above = plot.point(index, score as f32) - vec2(0.0, 4.0);
        let mut place = Align2::CENTER_BOTTOM.anchor_size(above, galley.size());
        let overhang = (plot.rect.left() - place.left()).max(0.0)
            + (plot.rect.right() - place.right()).min(0.0);
        place = place.translate(vec2(overhang, 0.0));
        if !taken.iter().any(|other| other.expand2(vec2(8.0, 4.0)).intersects(place)) {
            painter.rect_filled(place, 3, cx.colours.board().gamma_multiply(0.75));
            painter.galley(place.min, galley, ink);
            taken.push(place);
        }
    }
}
