//! The bottom of the window: one strip of cards, for the shown line or for the search.

mod line;
mod search;
mod strip;

use crate::editor::{Settings, ViewCommand};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::menu_items::icon_menu;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self};
use eframe::egui::{Align, Label, Layout, RichText, Ui};

/// With its margins. It depends on nothing that the timeline shows.
pub fn height(ui: &Ui, settings: &Settings) -> f32 {
    match (settings.timeline, ui.content_rect().height()) {
        (false, _) => 54.0,
        (true, ..720.0) => 120.0,
        (true, _) => 166.0,
    }
}

pub fn timeline_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    ui.spacing_mut().item_spacing = [4.0, 3.0].into();
    ui.horizontal(|ui| header_ui(ui, cx));
    if cx.shown.shows_lane() { search::cards_ui(ui, cx) } else { line::cards_ui(ui, cx) }
}

fn header_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let shows_lane = cx.shown.shows_lane();
    let status = if shows_lane { search::transport_ui(ui, cx) } else { line::transport_ui(ui, cx) };
    ui.add_space(6.0);
    if cx.editor.is_enabled(ViewCommand::SearchBoards) {
        widgets::segments(ui, |ui| {
            for (name, is_on) in
                [(tr!("timeline-moves"), !shows_lane), (tr!("timeline-search"), shows_lane)]
            {
                let response = widgets::segment(ui, &name, is_on);
                if !is_on {
                    cx.bind(response, ViewCommand::SearchBoards);
                }
            }
        });
        ui.add_space(6.0);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let fold = if cx.editor.settings.timeline { Icon::Down } else { Icon::Up };
        cx.bind(icons::button(ui, fold, &tr!("command-timeline"), false), ViewCommand::Timeline);
        icon_menu(ui, Icon::More, &tr!("timeline-more"), false, |ui| {
            if shows_lane { search::menu_ui(ui, cx) } else { line::menu_ui(ui, cx) }
        });
        if shows_lane {
            search::way_back_ui(ui, cx);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(status).weak()).truncate());
        });
    });
}
