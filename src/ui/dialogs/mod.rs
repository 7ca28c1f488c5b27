//! What covers the window: dialogs, the file dialog, prompts and notices.

mod candidate;
mod commands;
mod export;
mod export_picture;
pub mod file_dialog;
mod gallery;
mod generate;
mod legend;
pub mod prompt;
mod reference;
mod screenshot;
mod shortcuts;
pub mod toast;

use crate::editor::{Command, Dialog, DialogAction, ViewCommand};
use crate::i18n::tr;
use crate::ui::context::Cx;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self};
use eframe::egui::{Popup, Rect, ScrollArea, Ui, Vec2, vec2};

#[derive(Default)]
pub struct State {
    /// The dialog of the previous pass.
    open: Option<Dialog>,
    commands: commands::State,
    export: export::State,
    generate: generate::State,
    screenshot: screenshot::State,
}

impl State {
    /// Keeps only how pictures are exported.
    pub fn for_another_pack(self) -> Self {
        Self { export: self.export, ..Self::default() }
    }
}

pub fn dialog_ui(ui: &Ui, cx: &mut Cx<'_>, state: &mut State) {
    screenshot::screenshot_ui(ui, cx, &mut state.screenshot);
    let dialog = cx.editor.dialogs.open;
    let is_new = std::mem::replace(&mut state.open, dialog) != dialog;
    let Some(dialog) = dialog else { return };
    if is_new {
        Popup::close_all(ui);
    }
    let title = Command::from(ViewCommand::Dialog(dialog)).info().name;
    let width = match dialog {
        Dialog::Shortcuts => 1240.0,
        Dialog::Export => 900.0,
        Dialog::Generate => 720.0,
        Dialog::Similar => 940.0,
        Dialog::Commands | Dialog::History | Dialog::About => 460.0,
    };
    let shown = widgets::modal(ui, &title, title.trim_end_matches('…'), width, |ui| {
        let corner =
            Rect::from_min_size(ui.max_rect().right_top() + vec2(-22.0, -4.0), Vec2::splat(26.0));
        let is_closed = ui
            .place(corner, |ui: &mut Ui| icons::button(ui, Icon::Cross, &tr!("ui-close"), false))
            .clicked();
        let height = ui.content_rect().bottom() - ui.cursor().top() - 36.0;
        // The bar would cover words at the right edge.
        ui.spacing_mut().scroll.floating_allocated_width = 12.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            match dialog {
                Dialog::Commands => commands::commands_ui(ui, cx, &mut state.commands, is_new),
                Dialog::Export => export::export_ui(ui, cx, &mut state.export, is_new),
                Dialog::Generate => {
                    cx.with_level(|cx| generate::generate_ui(ui, cx, &mut state.generate, is_new))
                }
                Dialog::Similar => cx.with_level(|cx| gallery::gallery_ui(ui, cx)),
                Dialog::Shortcuts => shortcuts::shortcuts_ui(ui),
                Dialog::History => reference::history_ui(ui, cx),
                Dialog::About => reference::about_ui(ui),
            }
        });
        is_closed
    });
    if !cx.editor.dialogs.is_waiting() && (shown.inner || shown.should_close()) {
        cx.send(DialogAction::Close);
    }
}
