//! The assistant's overlays.

use crate::editor::{LevelAction, Overlay};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::task::task_ui;
use crate::ui::widgets;
use eframe::egui::{Button, Ui};

pub fn overlay_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let level = cx.shown.level();
    let (current, piece) = (cx.editor.view.overlay, cx.editor.tools.piece);
    let overlays = [
        (Overlay::Roles, tr!("design-roles")),
        (Overlay::Effects, tr!("design-effects")),
        (Overlay::MoveOutcomes, tr!("design-moves")),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (overlay, name) in overlays.into_iter().take(if level.has_moves() { 3 } else { 2 }) {
            let is_on = current == overlay;
            if ui.add(Button::new(name).selected(is_on)).clicked() {
                cx.send(LevelAction::SetOverlay(if is_on { Overlay::None } else { overlay }));
            }
        }
    });
    let advice = &cx.shown.advice;
    match current {
        Overlay::None => {}
        Overlay::MoveOutcomes => {
            widgets::note(ui, tr!("design-moves-key"));
            task_ui(ui, cx, advice.first_moves.as_ref());
        }
        Overlay::Roles => {
            widgets::note(ui, tr!("design-roles-key"));
            task_ui(ui, cx, advice.roles.as_ref());
        }
        Overlay::Effects => {
            let key = if level.has_moves() {
                tr!("design-effects-solutions", piece)
            } else {
                tr!("design-effects-chain", piece)
            };
            widgets::note(ui, key);
            task_ui(ui, cx, advice.effects.as_ref().map(|(_, task)| task));
        }
    }
}
