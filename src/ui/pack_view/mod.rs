//! The pack at a glance: its verdicts in sum, its difficulty curve, a row for each level, and its form.

mod curve;
mod form;
mod pieces;
mod rows;

use crate::editor::{
    Action, Category, LONG_SURVEY_TIME, Listing, PackAction, TableQuery, ViewCommand, key_of,
};
use crate::i18n::tr;
use crate::ui::context::Cx;
use crate::ui::listing::{self, ListingCache};
use crate::ui::panels::batch;
use crate::ui::widgets;
use eframe::egui::{
    Align, Button, Frame, Key, Layout, Modifiers, ProgressBar, RichText, ScrollArea, TextEdit, Ui,
    vec2,
};

/// The room under the rows, for the buttons.
const FOOTER: f32 = 40.0;

#[derive(Default)]
pub struct State {
    query: TableQuery,
    cache: ListingCache,
    batch: batch::State,
    pieces: pieces::State,
    /// The level that was last scrolled to.
    revealed: Option<usize>,
}

/// The pack's own words and pieces, in the inspector's place.
pub fn form_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    ScrollArea::vertical().id_salt("pack").auto_shrink(false).show(ui, |ui| {
        let form = |ui: &mut Ui| form::form_ui(ui, cx, &mut state.pieces);
        Frame::NONE.inner_margin(16).show(ui, |ui| with_own_enter(ui, form));
    });
}

pub fn table_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    let (screen, bottom) = (ui.content_rect(), ui.max_rect().bottom());
    let listing = state.cache.get(ui, cx, &state.query);
    filter_ui(ui, cx, &mut state.query, listing);
    categories_ui(ui, cx, &mut state.query, listing);
    curve::curve_ui(ui, cx, &listing.rows, if screen.height() < 700.0 { 80.0 } else { 120.0 });
    if let Some(caveat) = listing::caveat(listing) {
        let ink = if listing.undecided_left_out > 0 { cx.colours.warning } else { cx.colours.weak };
        ui.colored_label(ink, caveat);
    }
    batch::progress_ui(ui, cx);
    let height = (bottom - ui.cursor().top() - FOOTER).max(90.0);
    let current = cx.editor.document().current();
    let reveals = state.revealed.replace(current) != Some(current);
    rows::rows_ui(ui, cx, &mut state.query, listing, height, reveals);
    ui.add_space(4.0);
    ui.horizontal(|ui| footer_ui(ui, cx, listing, &mut state.batch));
}

/// Draws text fields. An Enter that ends the typing in one must not also open a level.
fn with_own_enter(ui: &mut Ui, fields: impl FnOnce(&mut Ui)) {
    let was_typing = ui.egui_wants_keyboard_input();
    fields(ui);
    if was_typing && !ui.egui_wants_keyboard_input() {
        ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    }
}

fn filter_ui(ui: &mut Ui, cx: &mut Cx<'_>, query: &mut TableQuery, listing: &Listing) {
    ui.horizontal(|ui| {
        if ui.button(tr!("overview-back")).on_hover_text(key_of(ViewCommand::Pack)).clicked() {
            cx.send(ViewCommand::Pack);
        }
        let filter = TextEdit::singleline(&mut query.text).hint_text(tr!("list-filter-hint"));
        let filter = filter.desired_width(200.0).margin(vec2(8.0, 4.0));
        with_own_enter(ui, |ui| _ = ui.add(filter).accessible_name(tr!("overview-filter")));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (done, all) =
                (listing.rows.iter().filter(|it| it.is_complete).count(), listing.rows.len());
            if let Some(handle) = cx.editor.pack().survey.stop_handle() {
                if ui.button(tr!("ui-stop")).clicked() {
                    cx.send(Action::Stop(handle));
                }
                let bar = ProgressBar::new(done as f32 / all.max(1) as f32).fill(cx.colours.accent);
                ui.add(bar.desired_height(6.0).desired_width(80.0));
            } else if done < all {
                let tip = tr!("overview-longer-tip", seconds = LONG_SURVEY_TIME.as_secs());
                if ui.button(tr!("overview-longer")).on_hover_text(tip).clicked() {
                    cx.send(PackAction::SearchLonger);
                }
            }
            ui.weak(if done < all {
                tr!("overview-known", done, count = all)
            } else {
                tr!("overview-all-known", count = all)
            });
        });
    });
}

fn categories_ui(ui: &mut Ui, cx: &Cx<'_>, query: &mut TableQuery, listing: &Listing) {
    let colours = cx.colours;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for category in Category::ALL {
            let (count, is_on) = (listing.count(category), query.category == Some(category));
            let ink = match category {
                _ if count == 0 && !is_on => continue,
                Category::Unique => colours.good,
                Category::Several | Category::Undecided => colours.text,
                Category::Shortcut | Category::Faulty | Category::Stuck => colours.warning,
                Category::Unsolvable => colours.bad,
            };
            let text = RichText::new(format!("{count} {category}")).small().color(ink);
            if ui.add(Button::new(text).selected(is_on).corner_radius(13)).clicked() {
                query.category = (!is_on).then_some(category);
            }
        }
    });
}

fn footer_ui(ui: &mut Ui, cx: &mut Cx<'_>, listing: &Listing, state: &mut batch::State) {
    let selection = cx.editor.document().selection();
    ui.label(widgets::strong(tr!("list-selected", count = selection.len())));
    let document = cx.editor.document();
    let hidden =
        selection.len() - listing.order.iter().filter(|&&it| document.is_selected(it)).count();
    if hidden > 0 {
        ui.colored_label(cx.colours.warning, tr!("overview-hidden", count = hidden));
    }
    if ui.button(tr!("overview-all")).accessible_name(tr!("overview-select-all")).clicked() {
        listing::select_all(cx, &listing.order);
    }
    batch::buttons_ui(ui, cx, state);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let is_rated = cx.editor.pack().survey.stop_handle().is_none();
        let sort = ui.add_enabled(is_rated, Button::new(tr!("overview-reorder")));
        if sort.on_hover_text(tr!("overview-reorder-tip")).clicked() {
            cx.send(PackAction::SortByDifficulty);
        }
    });
}
