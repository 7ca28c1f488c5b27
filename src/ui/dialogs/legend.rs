//! The preview of a typed board, with its text and the legend that it is read by.

use crate::editor::{DialogAction, LegendChoice};
use crate::formats::{LegendEntry, Meaning, Setting, symbol_name};
use crate::i18n::{Worded, tr};
use crate::picture::Stage;
use crate::rules::Game;
use crate::ui::context::Cx;
use crate::ui::widgets::{self, canvas, fonts};
use eframe::egui::{
    Align2, Checkbox, Color32, FontId, Frame, Grid, Label, RichText, Role, ScrollArea, Sense, Ui,
    Vec2, WidgetInfo, vec2,
};

const PREVIEW: Vec2 = vec2(200.0, 190.0);
const TEXT_HEIGHT: f32 = 140.0;
/// The room of one character of the text.
const LETTER: Vec2 = vec2(16.0, 18.0);
const MAX_LETTERS: usize = 200;
const MAX_CELL: f32 = 32.0;

pub(super) fn legend_ui(ui: &mut Ui, cx: &mut Cx<'_>, choice: &LegendChoice) {
    ui.add_space(6.0);
    text_ui(ui, cx, choice);
    ui.add_space(6.0);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| preview_ui(ui, cx, choice));
        ui.add_space(12.0);
        ui.vertical(|ui| {
            ScrollArea::vertical()
                .id_salt("legend")
                .max_height(PREVIEW.y)
                .min_scrolled_height(PREVIEW.y)
                .show(ui, |ui| {
                    Grid::new("legend").min_col_width(20.0).show(ui, |ui| {
                        for entry in choice.entries() {
                            entry_ui(ui, cx, entry);
                            ui.end_row();
                        }
                    });
                });
        });
    });
    if choice.is_refused {
        ui.colored_label(cx.colours.warning, tr!("legend-refused"));
    }
}

/// The text, with a box for each line that says whether it is a row.
fn text_ui(ui: &mut Ui, cx: &mut Cx<'_>, choice: &LegendChoice) {
    let lines: Vec<_> = choice.text.trim_end().split('\n').collect();
    Frame::new().fill(cx.colours.board()).corner_radius(6).inner_margin(8).show(ui, |ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) =
            (vec2(0.0, 2.0), LETTER.y);
        let area = ScrollArea::both().id_salt("text").auto_shrink([false, true]);
        let height = TEXT_HEIGHT.min(lines.len() as f32 * (LETTER.y + 2.0));
        area.max_height(TEXT_HEIGHT).min_scrolled_height(height).show_rows(
            ui,
            LETTER.y,
            lines.len(),
            |ui, shown| {
                for index in shown {
                    ui.horizontal(|ui| line_ui(ui, cx, choice, index + 1, lines[index]));
                }
            },
        );
    });
}

/// Cells have the colours of their pieces. Separators and what is set aside are faint.
fn line_ui(ui: &mut Ui, cx: &mut Cx<'_>, choice: &LegendChoice, number: usize, line: &str) {
    let mut is_row = choice.typed.rows.contains(&number);
    let tick = ui.add_visible(!line.trim().is_empty(), Checkbox::without_text(&mut is_row));
    let name = tr!("legend-is-row", number);
    tick.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_row, &name));
    if tick.on_hover_text(name).changed() {
        cx.send(DialogAction::SetLegend(Setting::Line(number, is_row)));
    }
    ui.add_space(8.0);
    let start = line.as_ptr().addr() - choice.text.as_ptr().addr();
    if choice.typed.cells.range(start..start + line.len()).next().is_none() {
        let is_doubtful = choice.typed.doubts.iter().any(|it| it.0 == Setting::Line(number, false));
        let ink = if is_doubtful { cx.colours.warning } else { cx.colours.weak };
        let words: String = line.chars().take(MAX_LETTERS).collect();
        ui.add(Label::new(RichText::new(words).color(ink)).extend());
        return;
    }
    for (byte, letter) in line.char_indices().take(MAX_LETTERS) {
        let (rect, _) = ui.allocate_exact_size(LETTER, Sense::hover());
        let entry = |&symbol| choice.typed.symbols.iter().find(|it| it.symbol == symbol);
        let (fill, ink) = match choice.typed.cells.get(&(start + byte)).and_then(entry) {
            Some(LegendEntry { meaning: Some(Meaning::Piece(piece)), .. }) => {
                (cx.colours.piece(*piece).gamma_multiply(0.55), cx.colours.text)
            }
            Some(LegendEntry { meaning: Some(_), .. }) => (cx.colours.line, cx.colours.text),
            Some(_) => (cx.colours.line, cx.colours.warning),
            None => (Color32::TRANSPARENT, cx.colours.weak),
        };
        ui.painter().rect_filled(rect.shrink2(vec2(0.5, 0.0)), 3, fill);
        if !letter.is_whitespace() && fonts::can_draw(ui.ctx(), &letter.to_string()) {
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                letter,
                FontId::proportional(13.0),
                ink,
            );
        }
    }
}

/// The first board.
fn preview_ui(ui: &mut Ui, cx: &Cx<'_>, choice: &LegendChoice) {
    let Some((_, board)) = choice.typed.boards.first() else { return };
    let cells = canvas::extent(board.size());
    let height = cells.y * (PREVIEW / cells).min_elem().min(MAX_CELL) + 4.0;
    let (rect, _) = ui.allocate_exact_size(vec2(PREVIEW.x, height), Sense::hover());
    // These rules mark no hidden row and no death cell, as the game is not known yet.
    let stage = Stage::of_board(board, Game::Mayan.rules());
    canvas::paint_thumbnail(ui.painter(), rect, &stage, cx.colours);
    if choice.typed.boards.len() > 1 {
        ui.weak(tr!("legend-first", count = choice.typed.boards.len()));
    }
}

fn entry_ui(ui: &mut Ui, cx: &mut Cx<'_>, entry: LegendEntry) {
    ui.label(widgets::strong(symbol_name(entry.symbol).worded()));
    match entry.meaning.and_then(Meaning::piece) {
        Some(piece) => widgets::piece_icon(ui, piece),
        None => drop(ui.allocate_space(Vec2::splat(20.0))),
    }
    let mut meaning = entry.meaning;
    let name = tr!("legend-meaning", symbol = symbol_name(entry.symbol));
    let label = |meaning: Option<Meaning>| meaning.map_or(tr!("legend-choose"), |it| it.worded());
    if widgets::choice(ui, &name, &mut meaning, Meaning::all().map(Some), label)
        && let Some(meaning) = meaning
    {
        cx.send(DialogAction::SetLegend(Setting::Symbol(entry.symbol, meaning)));
    }
    if entry.is_guess || entry.meaning.is_none() {
        let remark = if entry.is_guess { tr!("legend-guess") } else { tr!("legend-unknown") };
        ui.label(RichText::new(remark).small().color(cx.colours.warning));
    }
}
