//! The lines that are saved with the level under a name of their own.

use crate::editor::{Change, LineId, PlayCommand};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::widgets;
use eframe::egui::Ui;

pub fn variations_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let variations = &cx.shown.level().variations;
    if !variations.is_empty() {
        widgets::section(ui, &tr!("inspector-variations"));
    }
    for (index, variation) in variations.iter().enumerate() {
        let id = LineId::Variation(index);
        let name = &if variation.name.trim().is_empty() {
            tr!("inspector-variation")
        } else {
            variation.name.clone()
        };
        super::solver::line_ui(ui, cx, id, name, variation.line.len());
        if cx.shown.timeline.shown != id || cx.shown.play.is_some() {
            continue;
        }
        if let Some(name) =
            widgets::text_field(ui, &tr!("inspector-name"), &variation.name, 1, false)
        {
            cx.edit_level(Change::Variation, |level| level.variations[index].name = name);
        }
        if let Some(comment) =
            widgets::text_field(ui, &tr!("inspector-comment"), &variation.comment, 2, false)
        {
            cx.edit_level(Change::Variation, |level| level.variations[index].comment = comment);
        }
        widgets::field(ui, "", |ui| cx.button(ui, PlayCommand::RemoveVariation));
    }
}
