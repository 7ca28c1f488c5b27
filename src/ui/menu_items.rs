//! The rows of a menu.

use super::context::Cx;
use super::widgets::icons::{self, Icon};
use super::widgets::theme;
use crate::editor::{Command, key_of};
use eframe::egui::{Button, Popup, Response, Shape, Stroke, Ui, vec2};

/// Room for a tick before an item's name.
pub const INDENT: &str = "\u{2003} ";

pub fn items(ui: &mut Ui, cx: &mut Cx<'_>, commands: impl IntoIterator<Item: Into<Command>>) {
    for command in commands.into_iter().map(Into::into) {
        item(ui, cx, command, &command.info().name);
    }
}

pub fn item(ui: &mut Ui, cx: &mut Cx<'_>, command: impl Into<Command>, name: &str) {
    let command = command.into();
    let button =
        Button::new(format!("{INDENT}{name}")).shortcut_text(format!("   {} ", key_of(command)));
    let mut response = ui.add_enabled(cx.editor.is_enabled(command), button).accessible_name(name);
    if cx.editor.is_checked(command) == Some(true) {
        paint_tick(ui, &response);
    }
    if response.hovered() && !command.info().tip.is_empty() {
        response = response.on_hover_text(command.info().tip);
    }
    if cx.explain_refusal(response, command).clicked() {
        cx.send(command);
    }
}

/// One value of a setting. Returns whether it was clicked.
pub fn option(ui: &mut Ui, name: &str, is_chosen: bool) -> bool {
    let response = ui.button(format!("{INDENT}{name}")).accessible_name(name);
    if is_chosen {
        paint_tick(ui, &response);
    }
    response.clicked()
}

fn paint_tick(ui: &Ui, item: &Response) {
    let tick =
        [vec2(5.0, 0.0), vec2(8.0, 3.0), vec2(14.0, -4.0)].map(|it| item.rect.left_center() + it);
    ui.painter().add(Shape::line(tick.to_vec(), Stroke::new(1.6, theme::colours(ui).accent)));
}

pub fn submenu(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(format!("{INDENT}{name}"), |ui| compact(ui, contents))
        .response
        .accessible_name(name);
}

/// A menu behind an icon.
pub fn icon_menu(ui: &mut Ui, icon: Icon, name: &str, is_on: bool, contents: impl FnOnce(&mut Ui)) {
    let button = icons::button(ui, icon, name, is_on).on_hover_text(name);
    Popup::menu(&button).show(|ui| compact(ui, contents));
}

/// Sets the rows of a menu close together.
pub fn compact(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 24.0;
    contents(ui);
}
