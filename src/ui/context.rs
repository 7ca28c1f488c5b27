//! What every panel is handed: the editor to read, and a list for what it wants done.

use super::icons::{self, Icon};
use super::keys;
use super::theme::Colours;
use crate::advise::Edit;
use crate::editor::{Action, Command, Editor};
use crate::trace::PieceId;
use eframe::egui::{Button, Response, Ui, WidgetText};

/// What the pointer is resting on in a list, for the boards to show. They are drawn last.
#[derive(Default)]
pub struct Marks {
    pub pieces: Vec<PieceId>,
    pub edits: Vec<Edit>,
}

pub struct Cx<'a> {
    pub editor: &'a Editor,
    pub colours: &'static Colours,
    pub actions: Vec<Action>,
    pub marks: Marks,
}

impl Cx<'_> {
    pub fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// Makes a widget give a command, and explain it on hover.
    pub fn bind(&mut self, response: Response, command: Command) -> Response {
        if response.clicked() {
            self.send(command);
        }
        response.on_hover_ui(|ui| {
            let info = command.info();
            ui.horizontal(|ui| {
                ui.label(info.name);
                ui.weak(keys::shortcut_text(ui, command));
            });
            if !info.tip.is_empty() {
                ui.weak(info.tip);
            }
        })
    }

    pub fn button(&mut self, ui: &mut Ui, command: Command) -> Response {
        self.button_named(ui, command, command.info().name)
    }

    pub fn button_named(
        &mut self,
        ui: &mut Ui,
        command: Command,
        text: impl Into<WidgetText>,
    ) -> Response {
        let button = Button::new(text.into()).selected(self.editor.is_on(command) == Some(true));
        self.bind(ui.add_enabled(self.editor.can(command), button), command)
    }

    pub fn icon_button(&mut self, ui: &mut Ui, command: Command, icon: Icon) -> Response {
        let is_on = self.editor.is_on(command) == Some(true);
        let button = |ui: &mut Ui| icons::button(ui, icon, &command.info().name, is_on);
        self.bind(ui.add_enabled(self.editor.can(command), button), command)
    }
}
