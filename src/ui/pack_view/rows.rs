//! The rows of the table. Only those in view are laid out.

use crate::advise::{LevelVerdict, Severity};
use crate::editor::{Column, LevelRow, LevelVersion, Listing, PackAction, TableQuery, ViewCommand};
use crate::i18n::tr;
use crate::ui::context::Cx;
use crate::ui::listing;
use crate::ui::text::{level_title, minutes, quantity};
use crate::ui::widgets::{canvas, theme};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, FontId, Key, Modifiers, Painter, Popup, Rangef, Rect, Role, ScrollArea,
    Sense, Shape, Stroke, Ui, WidgetInfo, vec2,
};

const ROW_HEIGHT: f32 = 48.0;
const HEADER_HEIGHT: f32 = 26.0;
/// The room for a thumbnail, before the title.
const PICTURE_WIDTH: f32 = 54.0;
const PADDING: f32 = 6.0;

/// Each column with its least width, and its share of the room that is left over.
const COLUMNS: [(Column, f32, f32); 12] = [
    (Column::Number, 50.0, 0.0),
    (Column::Title, 90.0 + PICTURE_WIDTH, 3.0),
    (Column::Verdict, 120.0, 4.0),
    (Column::Moves, 60.0, 0.0),
    (Column::Solutions, 78.0, 0.0),
    (Column::Difficulty, 78.0, 0.0),
    (Column::Faults, 58.0, 0.0),
    (Column::Tags, 50.0, 1.0),
    (Column::Won, 56.0, 0.0),
    (Column::Time, 54.0, 0.0),
    (Column::Restarts, 72.0, 0.0),
    (Column::WrongMove, 92.0, 0.5),
];
/// How many of them are there without any attempts.
const USUAL_COLUMNS: usize = 8;

/// A column's place from the left edge.
type Layout = Vec<(Column, Rangef)>;

fn layout(rows: &[LevelRow], has_attempts: bool, width: f32) -> Layout {
    let mut columns = COLUMNS[..if has_attempts { COLUMNS.len() } else { USUAL_COLUMNS }].to_vec();
    if rows.iter().any(|it| it.win_rate.is_some())
        && rows.iter().all(|it| it.solutions.is_none() && it.difficulty.is_none())
    {
        columns.retain(|(column, ..)| !matches!(column, Column::Solutions | Column::Difficulty));
    }
    let least = |columns: &[(Column, f32, f32)]| columns.iter().map(|it| it.1).sum::<f32>();
    // In a narrow window, some make room, and first those that the verdict also tells.
    for spare in [Column::Moves, Column::Solutions, Column::Tags, Column::Difficulty] {
        if least(&columns) > width {
            columns.retain(|&(column, ..)| column != spare);
        }
    }
    let unit = (width - least(&columns)).max(0.0) / columns.iter().map(|it| it.2).sum::<f32>();
    let place = |left: &mut f32, (column, least, share): (Column, f32, f32)| {
        let start = std::mem::replace(left, *left + least + share * unit);
        Some((column, Rangef::new(start, *left)))
    };
    columns.into_iter().scan(0.0, place).collect()
}

fn cell_rect(row: Rect, span: Rangef) -> Rect {
    Rect::from_x_y_ranges(row.left() + span.min..=row.left() + span.max, row.y_range())
}

/// Figures stand at the right of their cells. Returns the place of the text.
fn paint_cell(
    painter: &Painter,
    cell: Rect,
    column: Column,
    text: String,
    font: FontId,
    ink: Color32,
) -> Rect {
    let is_text =
        matches!(column, Column::Title | Column::Verdict | Column::Tags | Column::WrongMove);
    let room = cell.shrink2(vec2(PADDING, 0.0));
    let mut job = LayoutJob::simple_singleline(text, font, ink);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = painter.layout_job(job);
    let align = Align2([if is_text { Align::Min } else { Align::Max }, Align::Center]);
    let place = align.align_size_within_rect(galley.size(), room);
    painter.galley(place.min, galley, ink);
    place
}

pub fn rows_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    query: &mut TableQuery,
    listing: &Listing,
    height: f32,
    reveals: bool,
) {
    let layout = layout(
        &listing.rows,
        !cx.editor.pack().playtests.names.is_empty(),
        ui.available_width() - 10.0,
    );
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        header_ui(ui, cx, query, &layout);
        let (order, height) = (&listing.order, height - HEADER_HEIGHT);
        let place = order.iter().position(|&index| index == cx.editor.document().current());
        read_keys(ui, cx, order, place);
        let area = ScrollArea::vertical().auto_shrink(false).animated(false);
        area.max_height(height).min_scrolled_height(height).show_rows(
            ui,
            ROW_HEIGHT,
            order.len(),
            |ui, shown| {
                if let Some(place) = place
                    && reveals
                {
                    let top = ui.cursor().min
                        + vec2(0.0, (place as f32 - shown.start as f32) * ROW_HEIGHT);
                    ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)), None);
                }
                for &index in &order[shown] {
                    row_ui(ui, cx, listing, &layout, index);
                }
            },
        );
    });
}

fn read_keys(ui: &Ui, cx: &mut Cx<'_>, order: &[usize], place: Option<usize>) {
    if ui.egui_wants_keyboard_input() || Popup::is_any_open(ui) || cx.editor.dialogs.is_covering() {
        return;
    }
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    for (key, step) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
        let next = place.map_or(Some(0), |place| place.checked_add_signed(step));
        let Some(&shown) = next.and_then(|next| order.get(next)) else { continue };
        if pressed(Modifiers::SHIFT, key) {
            cx.send(PackAction::SelectLevels { shown, others: cx.editor.document().selection() });
        } else if pressed(Modifiers::NONE, key) {
            cx.send(PackAction::ShowLevel(shown));
        }
    }
    if pressed(Modifiers::COMMAND, Key::A) {
        listing::select_all(cx, order);
    }
    if place.is_some() && pressed(Modifiers::NONE, Key::Enter) {
        open_level(cx, cx.editor.document().current());
    }
}

/// Leaves the pack for one of its levels.
pub fn open_level(cx: &mut Cx<'_>, index: usize) {
    cx.send(PackAction::ShowLevel(index));
    cx.send(ViewCommand::Pack);
}

fn header_ui(ui: &mut Ui, cx: &Cx<'_>, query: &mut TableQuery, layout: &Layout) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEADER_HEIGHT));
    for &(column, span) in layout {
        let (cell, is_sorted) = (cell_rect(row, span), query.sort == column);
        let response = ui.interact(cell, ui.scope_id().with(column), Sense::click());
        let name = tr!("overview-sort", column);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_sorted, &name));
        let ink = if is_sorted || response.hovered() { cx.colours.text } else { cx.colours.weak };
        let text =
            paint_cell(ui.painter(), cell, column, column.to_string(), theme::bold(12.0), ink);
        if is_sorted {
            let is_at_left = text.left() - cell.left() <= PADDING + 1.0;
            let centre = if is_at_left {
                text.right_center() + vec2(7.0, 0.0)
            } else {
                text.left_center() - vec2(7.0, 0.0)
            };
            let tip = if query.is_descending { 2.0 } else { -2.0 };
            let chevron = [vec2(-3.0, -tip), vec2(0.0, tip), vec2(3.0, -tip)].map(|it| centre + it);
            ui.painter().add(Shape::line(chevron.to_vec(), Stroke::new(1.4, cx.colours.accent)));
        }
        if response.clicked() {
            (query.sort, query.is_descending) = (column, is_sorted && !query.is_descending);
        }
    }
    ui.painter().hline(row.x_range(), row.bottom(), Stroke::new(1.0, cx.colours.line));
}

fn row_ui(ui: &mut Ui, cx: &mut Cx<'_>, listing: &Listing, layout: &Layout, index: usize) {
    let document = cx.editor.document();
    let (version, row, is_selected) =
        (&document.levels()[index], &listing.rows[index], document.is_selected(index));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let mut response = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK);
    if is_selected || response.hovered() {
        let fill = if is_selected { cx.colours.selected } else { cx.colours.raised };
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 0.5)), 5, fill);
    }
    let mut spoken = Vec::new();
    for &(column, span) in layout {
        let Some((text, ink)) = cell_text(cx, column, index, version, row) else { continue };
        spoken.push(format!("{column} {text}"));
        let mut cell = cell_rect(rect, span);
        if column == Column::Title {
            let picture;
            (picture, cell) = cell.split_left_right_at_x(cell.left() + PICTURE_WIDTH);
            canvas::paint_level(ui.painter(), picture.shrink(3.0), &version.level, cx.colours);
        }
        paint_cell(ui.painter(), cell, column, text, FontId::proportional(13.0), ink);
    }
    response.widget_info(|| WidgetInfo::selected(Role::Row, true, is_selected, spoken.join(", ")));
    if let Some(cached) = version.cached_analysis()
        && row.faults > 0
    {
        response = response.on_hover_ui_at_pointer(|ui| {
            cached.result.faults.iter().for_each(|fault| _ = ui.label(fault.to_string()));
        });
    }
    if response.double_clicked() && ui.input(|input| input.modifiers.is_none()) {
        open_level(cx, index);
    } else if response.clicked() {
        listing::select(ui, cx, &listing.order, index);
    }
}

fn cell_text(
    cx: &Cx<'_>,
    column: Column,
    index: usize,
    version: &LevelVersion,
    row: &LevelRow,
) -> Option<(String, Color32)> {
    let (colours, tested) = (cx.colours, cx.editor.pack().playtests.of(version.id));
    let results = tested.map(|tested| &tested.results);
    let text = match column {
        Column::Number => return Some(((index + 1).to_string(), colours.weak)),
        Column::Verdict => {
            let text = row.summary.map_or(tr!("ui-waiting"), |it| it.to_string());
            return Some((
                text,
                colours.severity(row.summary.map_or(Severity::Info, LevelVerdict::severity)),
            ));
        }
        Column::Faults => {
            let ink = if row.errors > 0 { colours.bad } else { colours.warning };
            return (row.faults > 0).then(|| (row.faults.to_string(), ink));
        }
        Column::Won => {
            let (winners, testers) = (results?.winners(), results?.testers());
            let ink = if winners < testers { colours.warning } else { colours.text };
            return Some((tr!("ui-share", part = winners, whole = testers), ink));
        }
        Column::Title => level_title(&version.level, index),
        Column::Moves => row.moves?.to_string(),
        Column::Solutions => quantity(row.solutions? as f64),
        Column::Difficulty => {
            format!("{}{:.1}", if row.is_complete { "" } else { "~" }, row.difficulty?)
        }
        Column::Tags => Some(version.level.tags.join(", ")).filter(|tags| !tags.is_empty())?,
        Column::Time => minutes(results?.mean_seconds()),
        Column::Restarts => results?.restarts().to_string(),
        Column::WrongMove if tested?.mistakes.is_none() => "…".to_owned(),
        Column::WrongMove => tested?
            .commonest_mistake()
            .map(|(at, times)| tr!("overview-mistake", number = at, times))?,
    };
    Some((text, colours.text))
}
