//! Pages that cover the window until they are closed.

mod commands;
mod export;
mod generate;
mod pack;
mod reference;

use super::context::Cx;
use super::icons::{self, Icon};
use super::prompts;
use crate::editor::{Command, Sheet};
use eframe::egui::{Rect, ScrollArea, Ui, Vec2, vec2};

#[derive(Default)]
pub struct State {
    /// The sheet of the previous pass.
    open: Option<Sheet>,
    commands: commands::State,
    export: export::State,
    generate: generate::State,
}

pub fn sheet_ui(ui: &Ui, cx: &mut Cx<'_>, state: &mut State) {
    let sheet = cx.editor.view.sheet;
    let is_new = std::mem::replace(&mut state.open, sheet) != sheet;
    let Some(sheet) = sheet else { return };
    let title = Command::Sheet(sheet).info().name;
    let width = match sheet {
        Sheet::Shortcuts => 1040.0,
        Sheet::Generate | Sheet::Export => 720.0,
        Sheet::Pack => 620.0,
        Sheet::Commands | Sheet::History | Sheet::About => 460.0,
    };
    let shown = prompts::modal(ui, &title, title.trim_end_matches('…'), width, |ui| {
        let corner =
            Rect::from_min_size(ui.max_rect().right_top() + vec2(-22.0, -4.0), Vec2::splat(26.0));
        let is_closed = ui
            .place(corner, |ui: &mut Ui| icons::button(ui, Icon::Cross, "Close", false))
            .clicked();
        let height = ui.content_rect().height() * 0.75 - 10.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            match sheet {
                Sheet::Commands => commands::commands_ui(ui, cx, &mut state.commands, is_new),
                Sheet::Export => export::export_ui(ui, cx, &mut state.export, is_new),
                Sheet::Generate => generate::generate_ui(ui, cx, &mut state.generate, is_new),
                Sheet::Pack => pack::pack_ui(ui, cx),
                Sheet::Shortcuts => reference::shortcuts_ui(ui),
                Sheet::History => reference::history_ui(ui, cx),
                Sheet::About => reference::about_ui(ui),
            }
        });
        is_closed
    });
    if !cx.editor.is_waiting() && (shown.inner || shown.should_close()) {
        cx.send(Command::Escape);
    }
}
