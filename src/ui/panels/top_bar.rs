//! The window's top row: the menus, the tabs, the mode switch and Run.

use super::{menu, tab_bar};
use crate::editor::{
    Action, Command, Dialog, PlayCommand, SearchCommand, TimelineCommand, ViewCommand, key_of,
};
use crate::i18n::tr;
use crate::ui::context::{Cx, LevelCx};
use crate::ui::text::pack_title;
use crate::ui::widgets;
use eframe::egui::{Align, Button, Label, Layout, MenuBar, RichText, Ui};

/// A narrower bar leaves the command palette to the Help menu.
const WIDTH_FOR_COMMANDS: f32 = 1100.0;

/// `reveal_tab` scrolls to the active tab.
pub fn top_bar_ui(ui: &mut Ui, cx: &mut Cx<'_>, reveal_tab: bool) {
    let has_room = ui.available_width() >= WIDTH_FOR_COMMANDS;
    ui.spacing_mut().interact_size.y = 28.0;
    let style = ui.style().clone();
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        menu::menus_ui(ui, cx);
        ui.set_style(style);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(4.0);
            if !cx.editor.view.shows_pack {
                cx.with_level(|cx| {
                    run_ui(ui, cx);
                    modes_ui(ui, cx);
                });
            }
            if has_room {
                let command = Command::from(ViewCommand::Dialog(Dialog::Commands));
                let text = with_key(&command.info().name, command);
                cx.bind(
                    ui.add(Button::new(RichText::new(text).small().weak()).frame(false)),
                    command,
                );
            }
            exports_ui(ui, cx);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(16.0);
                match cx.editor.workspace.tabs.packs() {
                    [only] if only.is_start_screen() => {}
                    [only] => {
                        _ = ui.add(Label::new(RichText::new(pack_title(only)).weak()).truncate())
                    }
                    _ => tab_bar::tab_bar_ui(ui, cx, reveal_tab),
                }
            });
        });
    });
}

fn with_key(name: &str, command: Command) -> String {
    format!("{name}  {}", key_of(command))
}

fn run_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let (name, command) = if cx.shown.has_lane && cx.editor.is_enabled(SearchCommand::Pause) {
        (tr!("toolbar-pause"), SearchCommand::Pause.into())
    } else {
        (tr!("toolbar-run"), TimelineCommand::Run.into())
    };
    cx.bind(widgets::primary_button(ui, &with_key(&name, command)), command);
}

fn modes_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    if !cx.editor.is_enabled(PlayCommand::Toggle) {
        return;
    }
    let is_playing = cx.shown.play.is_some();
    widgets::segments(ui, |ui| {
        for (name, spoken, is_on) in [
            (tr!("toolbar-play"), tr!("toolbar-play-mode"), is_playing),
            (tr!("toolbar-edit"), tr!("toolbar-edit-mode"), !is_playing),
        ] {
            let response = widgets::segment(ui, &name, is_on).accessible_name(spoken);
            if !is_on {
                cx.bind(response, PlayCommand::Toggle);
            }
        }
    });
}

fn exports_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    for (name, task) in cx.editor.workspace.exporter.files() {
        let stop = ui.button(tr!("ui-stop"));
        if stop.accessible_name(tr!("timeline-stop-exporting", name)).clicked() {
            cx.send(Action::Stop(task.stop_handle()));
        }
        ui.label(RichText::new(tr!("export-running", name)).small().color(cx.colours.accent));
    }
}
