//! Questions that must be answered, and news that passes.

use super::context::Cx;
use super::{theme, widgets};
use crate::editor::{Action, Tone};
use eframe::egui::{
    Align, Align2, Area, Context, Frame, Id, Key, Layout, Margin, Modal, ModalResponse, Order,
    Rect, RichText, ScrollArea, Stroke, Ui, vec2,
};
use std::time::Duration;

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
    Modal::new(id)
        .area(Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top)))
        .frame(frame)
        .show(ui, |ui| {
            ui.set_width(width);
            ui.label(RichText::new(title).font(theme::bold(16.0)));
            ui.add_space(4.0);
            contents(ui)
        })
}

/// A row of buttons at the bottom right, added from right to left.
pub fn buttons_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.spacing_mut().interact_size.y = 30.0;
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents));
}

pub fn prompt_ui(ui: &Ui, cx: &mut Cx<'_>) {
    let Some(prompt) = cx.editor.prompt() else { return };
    let mut chosen = None;
    let shown = modal(ui, &prompt.title, &prompt.title, 440.0, |ui| {
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| ui.label(&prompt.body));
        buttons_ui(ui, |ui| {
            let takes_focus = ui.memory(|memory| memory.focused().is_none());
            for (nth, &answer) in prompt.answers.iter().enumerate() {
                let button = if nth == 0 {
                    widgets::primary_button(ui, answer.label())
                } else {
                    ui.button(answer.label())
                };
                if button.clicked() {
                    chosen = Some(answer);
                } else if nth == 0 && takes_focus {
                    button.request_focus();
                }
            }
        });
    });
    if shown.is_top_modal && ui.input(|input| input.key_pressed(Key::Escape)) {
        chosen = Some(prompt.safe_answer());
    }
    cx.actions.extend(chosen.map(Action::Answer));
}

pub struct Notice {
    tone: Tone,
    text: String,
    until: f64,
    /// Whether its size is known, which the last notice cannot tell.
    is_measured: bool,
}

impl Notice {
    pub fn new(ctx: &Context, tone: Tone, text: String) -> Self {
        let seconds = if matches!(tone, Tone::Bad | Tone::Warning) { 6.0 } else { 2.5 };
        ctx.request_repaint();
        Self { tone, text, until: ctx.input(|input| input.time) + seconds, is_measured: false }
    }
}

/// Shows the latest news across the foot of `over`, clear of the boards' lowest row.
pub fn notice_ui(ui: &Ui, cx: &Cx<'_>, notice: &mut Option<Notice>, over: Rect) {
    let now = ui.input(|input| input.time);
    notice.take_if(|notice| notice.until <= now);
    let Some(Notice { tone, text, until, is_measured }) = notice else { return };
    ui.request_repaint_after(Duration::from_secs_f64(*until - now));
    let tint = cx.colours.tone(*tone);
    let area = Area::new(Id::unique("notice"))
        .order(Order::Tooltip)
        .interactable(false)
        .sizing_pass(!std::mem::replace(is_measured, true));
    area.pivot(Align2::CENTER_BOTTOM).fixed_pos(over.center_bottom() + vec2(0.0, 26.0)).show(
        ui,
        |ui| {
            ui.set_max_width((over.width() - 60.0).clamp(120.0, 560.0));
            let frame = Frame::popup(ui.style())
                .fill(cx.colours.tinted(tint, 0.14))
                .stroke(Stroke::new(1.0, tint));
            frame.inner_margin(Margin::symmetric(14, 8)).show(ui, |ui| ui.label(text.as_str()));
        },
    );
}
