//! The panel on the right: what the level is or what Rensa finds.

mod attempts;
mod cause;
mod chain;
mod chance;
mod design;
mod difficulty;
mod faults;
mod findings;
mod free_play;
mod goal;
mod level;
mod links;
mod playing;
mod potential;
mod queue;
mod queue_search;
mod repairs;
mod rules;
mod simulation;
mod solutions;
mod solver;
mod stepping;
mod variations;
mod verdict;

use crate::editor::{InspectorTab, ViewCommand};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::widgets;
use eframe::egui::{Button, Frame, Margin, ScrollArea, Stroke, Ui, vec2};

/// `focus_title` gives the keyboard to the title field.
pub fn inspector_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, focus_title: bool) {
    let (level, tab) = (cx.shown.level(), cx.editor.view.tab);
    let free_play = cx.editor.pack().free_play();
    let has_pages = free_play.is_none() && !cx.shown.is_blind();
    if has_pages {
        tabs_ui(ui, cx);
    }
    let page = ScrollArea::vertical().id_salt((has_pages, tab)).auto_shrink(false);
    page.show(ui, |ui| {
        let margin =
            Margin { left: 16, right: 16, top: if has_pages { 6 } else { 14 }, bottom: 16 };
        Frame::NONE.inner_margin(margin).show(ui, |ui| {
            ui.set_width(ui.available_width());
            match (free_play, tab) {
                (Some(free), _) => {
                    free_play::free_play_ui(ui, cx, free);
                    playing::buttons_ui(ui, cx);
                }
                _ if !has_pages => {
                    free_play::blind_ui(ui, cx);
                    playing::buttons_ui(ui, cx);
                }
                (None, InspectorTab::Level) => level::level_ui(ui, cx, level, focus_title),
                (None, InspectorTab::Findings) if cx.shown.play.is_some() => {
                    playing::playing_ui(ui, cx)
                }
                (None, InspectorTab::Findings)
                    if crate::advise::is_simulated(level) && cx.shown.lane.stepper.is_none() =>
                {
                    simulation::simulation_ui(ui, cx)
                }
                (None, InspectorTab::Findings) => findings::findings_ui(ui, cx),
            }
        });
    });
}

fn tabs_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let row = ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        for tab in InspectorTab::ALL {
            let (name, is_on) = (tab.to_string(), cx.editor.view.tab == tab);
            let text =
                widgets::strong(&name).color(if is_on { cx.colours.text } else { cx.colours.weak });
            let button = ui.add(Button::new(text).frame(false).min_size(vec2(84.0, 38.0)));
            let under = button.rect.shrink2(vec2(6.0, 1.0));
            if is_on || button.hovered() || button.has_focus() {
                let ink = if is_on { cx.colours.accent } else { cx.colours.weak };
                ui.painter().hline(under.x_range(), under.bottom(), Stroke::new(2.0, ink));
            }
            cx.bind(button.accessible_name(tr!("inspector-tab", name)), ViewCommand::Tab(tab));
        }
    });
    ui.painter().hline(
        ui.max_rect().x_range(),
        row.response.rect.bottom() + 0.5,
        Stroke::new(1.0, cx.colours.line),
    );
}
