//! The list of levels. Only the rows in view are laid out, so its length costs nothing.

use super::{batch, menu};
use crate::advise::{LevelVerdict, Severity};
use crate::editor::{LevelVersion, PackAction, PackCommand, TableQuery, ViewCommand};
use crate::i18n::tr;
use crate::ui::context::Cx;
use crate::ui::listing::{self, ListingCache};
use crate::ui::text::level_title;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self, canvas, theme};
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, DragAndDrop, FontId, Frame, Layout, Margin, Panel, Popup, Rect, Response, Role,
    ScrollArea, Sense, Stroke, TextEdit, Ui, WidgetInfo, pos2, vec2,
};

const ROW_HEIGHT: f32 = 62.0;
/// A shorter list has no need of a filter.
const FILTER_FROM: usize = 6;

#[derive(Default)]
pub struct State {
    filter: TableQuery,
    cache: ListingCache,
    batch: batch::State,
    in_view: Vec<usize>,
    /// The level that was last scrolled to, with the list's length and its room then.
    revealed: Option<(usize, usize, f32)>,
}

/// The place of a level that is being dragged.
struct Dragged(usize);

pub fn level_list_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    let (levels, current) = (cx.editor.document().levels(), cx.editor.document().current());
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        ui.label(widgets::caption(ui, &tr!("ui-levels", count = levels.len())));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let add = icons::button(ui, Icon::Plus, &tr!("list-add"), false)
                .on_hover_text(tr!("list-add"));
            Popup::menu(&add).show(|ui| menu::games_ui(ui, cx, PackCommand::Add));
            cx.icon_button(ui, ViewCommand::Pack, Icon::Table);
        });
    });
    let listed = filter_ui(ui, cx, state);
    let situation = (current, levels.len(), ui.available_height());
    // Below the rows, so that they stay under the pointer as it comes and goes.
    if cx.editor.document().selection().len() > 1 || cx.editor.pack().jobs.solutions.is_some() {
        let frame = Frame::NONE.inner_margin(Margin { top: 6, ..Margin::ZERO });
        let footer = Panel::bottom("selected levels").resizable(false).frame(frame);
        footer.show(ui, |ui| selection_ui(ui, cx, &mut state.batch));
    }

    ui.spacing_mut().item_spacing.y = 0.0;
    let reveal = state.revealed.replace(situation) != Some(situation);
    let mut in_view = Vec::new();
    ScrollArea::vertical().auto_shrink(false).animated(false).show_rows(
        ui,
        ROW_HEIGHT,
        listed.len(),
        |ui, rows| {
            if let Some(row) = listed.iter().position(|&index| index == current)
                && reveal
            {
                let top =
                    ui.cursor().min + vec2(0.0, (row as f32 - rows.start as f32) * ROW_HEIGHT);
                let row = Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT));
                ui.scroll_to_rect(row.expand2(vec2(0.0, ROW_HEIGHT / 2.0)), None);
            }
            in_view = listed[rows].to_vec();
            for &index in &in_view {
                let response = row_ui(ui, cx, &levels[index], index);
                handle_row(ui, cx, &response, &listed, index);
            }
            scroll_while_dragging(ui);
        },
    );
    if in_view != state.in_view {
        state.in_view.clone_from(&in_view);
        cx.send(PackAction::LevelsInView(in_view));
    }
}

fn selection_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut batch::State) {
    batch::progress_ui(ui, cx);
    ui.label(widgets::strong(tr!("list-selected", count = cx.editor.document().selection().len())));
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 4.0);
        batch::buttons_ui(ui, cx, state);
    });
}

/// Returns the indices of the levels to list.
fn filter_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) -> Vec<usize> {
    let count = cx.editor.document().levels().len();
    if count >= FILTER_FROM || !state.filter.text.is_empty() {
        let filter =
            TextEdit::singleline(&mut state.filter.text).hint_text(tr!("list-filter-hint"));
        ui.add(filter.desired_width(f32::INFINITY).margin(vec2(8.0, 4.0)))
            .accessible_name(tr!("list-filter"));
    }
    let is_on = !state.filter.text.trim().is_empty();
    if is_on != cx.editor.pack().is_filtering {
        cx.send(PackAction::Filtering(is_on));
    }
    if !is_on {
        return (0..count).collect();
    }
    let listing = state.cache.get(ui, cx, &state.filter);
    if let Some(caveat) = listing::caveat(listing) {
        widgets::note(ui, caveat);
    }
    listing.order.clone()
}

fn cached_verdict(version: &LevelVersion) -> Option<LevelVerdict> {
    let summary = version.cached_analysis()?.result.summary(&version.level);
    Some(summary.unwrap_or(LevelVerdict::Undecided))
}

fn row_ui(ui: &mut Ui, cx: &Cx<'_>, version: &LevelVersion, index: usize) -> Response {
    let (level, colours) = (&version.level, cx.colours);
    let is_current = index == cx.editor.document().current();
    let is_selected = cx.editor.document().is_selected(index);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.scope_id().with(("level", index)), Sense::click_and_drag());
    let live = if is_current { cx.editor.shown() } else { None };
    let live = live.and_then(|shown| shown.analysis.result.summary(level));
    let (verdict, severity) = match version.or_known_win(live.or_else(|| cached_verdict(version))) {
        Some(verdict) => (verdict.to_string(), verdict.severity()),
        None if is_current && cx.editor.shown().is_some_and(|it| it.analysis.is_paused()) => {
            (tr!("ui-undecided-so-far"), Severity::Info)
        }
        None if is_current => (tr!("ui-searching"), Severity::Info),
        None => (tr!("ui-waiting"), Severity::Info),
    };
    let title = level_title(level, index);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_selected, format!("{title}: {verdict}"))
    });

    let painter = ui.painter();
    if is_selected || response.hovered() || response.has_focus() {
        painter.rect_filled(
            rect.shrink2(vec2(0.0, 1.0)),
            8,
            if is_selected { colours.selected } else { colours.raised },
        );
    }

    let picture = Rect::from_min_size(rect.min + vec2(5.0, 6.0), vec2(46.0, 50.0));
    canvas::paint_level(painter, picture, level, colours);

    // An untitled level is already called by its number.
    let numbered =
        if level.title.trim().is_empty() { title } else { format!("{}. {title}", index + 1) };
    let lines = [
        (numbered, theme::bold(13.5), colours.text, 6.0, 1),
        (verdict, FontId::proportional(12.0), colours.severity(severity), 25.0, 2),
    ];
    let (left, mut cut_short) = (picture.right() + 8.0, Vec::new());
    for (text, font, ink, top, rows) in lines {
        let mut job = LayoutJob::simple(text, font, ink, rect.right() - left - 2.0);
        (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
        let galley = painter.layout_job(job);
        cut_short.extend(galley.elided.then(|| galley.text().to_owned()));
        painter.galley(pos2(left, rect.top() + top), galley, ink);
    }
    if cut_short.is_empty() { response } else { response.on_hover_text(cut_short.join("\n")) }
}

fn handle_row(ui: &Ui, cx: &mut Cx<'_>, response: &Response, listed: &[usize], index: usize) {
    if response.clicked() {
        listing::select(ui, cx, listed, index);
    } else if response.secondary_clicked() && !cx.editor.document().is_selected(index) {
        cx.send(PackAction::ShowLevel(index));
    }
    if response.double_clicked() && ui.input(|input| input.modifiers.is_none()) {
        cx.send(PackCommand::Rename);
    }
    response.context_menu(|ui| menu::level_commands_ui(ui, cx));
    response.dnd_set_drag_payload(Dragged(index));
    if let Some(dragged) =
        response.dnd_hover_payload::<Dragged>().filter(|dragged| dragged.0 != index)
    {
        let y = if dragged.0 < index { response.rect.bottom() } else { response.rect.top() };
        ui.painter().hline(response.rect.x_range(), y, Stroke::new(2.0, cx.colours.accent));
    }
    if let Some(dragged) = response.dnd_release_payload::<Dragged>() {
        cx.send(PackAction::MoveLevel(dragged.0, index));
    }
}

fn scroll_while_dragging(ui: &Ui) {
    let Some(pointer) =
        ui.pointer_latest_pos().filter(|_| DragAndDrop::has_payload_of_type::<Dragged>(ui))
    else {
        return;
    };
    let calm = ui.clip_rect().shrink2(vec2(0.0, 24.0));
    let beyond = (calm.top() - pointer.y).max(0.0) - (pointer.y - calm.bottom()).max(0.0);
    if beyond != 0.0 {
        ui.scroll_with_delta(vec2(0.0, beyond * 0.4));
        ui.request_repaint();
    }
}
