//! The frame of a dialog or a prompt.

use super::theme;
use eframe::egui::{
    Align, Align2, Frame, Id, Layout, Modal, ModalResponse, Order, RichText, Ui, vec2,
};

/// A page over the whole window, with a title.
pub fn modal<R>(
    ui: &Ui,
    name: &str,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> ModalResponse<R> {
    let frame = Frame::popup(ui.style()).inner_margin(20).corner_radius(12);
    let width = width.min(ui.content_rect().width() - 72.0);
    // Hung from the top, a page can grow without moving.
    let id = Id::unique(name);
    let top = ((ui.content_rect().height() - 560.0) * 0.25).max(16.0);
    // In the lists' own order of layers, the click that opens a list would raise the page over it.
    let area = Modal::default_area(id).order(Order::Middle);
    Modal::new(id).area(area.anchor(Align2::CENTER_TOP, vec2(0.0, top))).frame(frame).show(
        ui,
        |ui| {
            ui.set_width(width);
            ui.label(RichText::new(title).font(theme::bold(16.0)));
            ui.add_space(4.0);
            contents(ui)
        },
    )
}

/// A row of buttons at the bottom right, added from right to left.
pub fn buttons_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.spacing_mut().interact_size.y = 30.0;
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents));
}
