//! What a casual level leaves to chance: its random colours, its seed and its dispensers.

use crate::board::{Colour, MAX_SIDE, Piece};
use crate::editor::Change;
use crate::i18n::{Worded, tr};
use crate::level::{Level, MAX_DISPENSERS};
use crate::rules::{Dispense, Dispenser};
use crate::ui::context::LevelCx;
use crate::ui::widgets::{self, canvas, field, theme};
use eframe::egui::{Align2, Ui, vec2};

/// A click raises a colour's weight up to this, and then takes the colour out.
const MOST_WEIGHT: usize = 3;
/// The colours on offer, beside any others that are in use.
const OFFERED_COLOURS: usize = 6;
const DISPENSED: [Piece; 3] =
    [Piece::Ingredient, Piece::Blocker { hits: 1, falls: true }, Piece::Bomb];

pub fn chance_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    field(ui, &tr!("form-spawn"), |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.horizontal_wrapped(|ui| colours_ui(ui, cx, level));
    });
    if level.has_chance() {
        field(ui, &tr!("form-seed"), |ui| {
            let mut seed = level.seed as usize;
            if widgets::number(ui, &tr!("form-seed"), &mut seed, 0..=u32::MAX as usize) {
                cx.edit_level(Change::Chance, |level| level.seed = seed as u32);
            }
            ui.weak(tr!("form-seed.note"));
        });
    }
    let mut dispensers = Vec::new();
    for (index, &dispenser) in level.dispensers.iter().enumerate() {
        dispensers.extend(ui.push_id(("dispenser", index), |ui| dispenser_ui(ui, dispenser)).inner);
    }
    if dispensers.len() < MAX_DISPENSERS
        && field(ui, "", |ui| ui.button(tr!("form-dispenser.add")).clicked())
    {
        dispensers.push(Dispenser::new(Piece::Ingredient, Dispense::Keep(1)));
    }
    if dispensers != level.dispensers {
        cx.edit_level(Change::Chance, |level| level.dispensers = dispensers);
    }
}

fn colours_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let now = level.spawned_colours();
    let is_offered = |it: &Colour| it.index() < OFFERED_COLOURS || now.contains(it);
    for colour in Colour::ALL.into_iter().filter(is_offered) {
        let weight = now.iter().filter(|&&it| it == colour).count();
        let name = tr!("form-spawn.weight", colour, weight);
        let button = widgets::swatch(ui, &name, false, |painter, rect, colours| {
            let mut faint = painter.clone();
            faint.multiply_opacity(if weight == 0 { 0.2 } else { 1.0 });
            canvas::paint_piece(&faint, rect, colour, colours);
            if weight > 1 {
                let corner = rect.right_bottom() - vec2(3.0, 3.0);
                painter.circle_filled(corner, 6.5, colours.panel);
                painter.text(
                    corner,
                    Align2::CENTER_CENTER,
                    weight,
                    theme::bold(10.0),
                    colours.text,
                );
            }
        });
        if button.on_hover_text(tr!("form-spawn.tip")).clicked() {
            let mut spawn = now.to_vec();
            if weight < MOST_WEIGHT && spawn.len() < MAX_SIDE {
                spawn.push(colour);
                spawn.sort();
            } else {
                spawn.retain(|&it| it != colour);
            }
            cx.edit_level(Change::Chance, |level| level.spawn = spawn);
        }
    }
}

/// The dispenser as the form leaves it, unless it is removed.
fn dispenser_ui(ui: &mut Ui, Dispenser { piece, mut when }: Dispenser) -> Option<Dispenser> {
    let mut piece = Some(piece);
    field(ui, &tr!("form-dispenser"), |ui| {
        let choices = DISPENSED.map(Some).into_iter().chain([None]);
        widgets::choice(ui, &tr!("form-dispenser"), &mut piece, choices, |piece| {
            piece.map_or_else(|| tr!("form-remove"), |it| it.worded())
        });
    });
    field(ui, "", |ui| {
        let (Dispense::Every(count) | Dispense::Keep(count)) = when;
        let kinds = [Dispense::Keep(count), Dispense::Every(count.max(1))];
        widgets::choice(ui, &tr!("form-dispenser.when"), &mut when, kinds, |when| match when {
            Dispense::Every(_) => tr!("form-dispenser.every"),
            Dispense::Keep(_) => tr!("form-dispenser.keep"),
        });
        let (Dispense::Every(count) | Dispense::Keep(count)) = &mut when;
        widgets::number(ui, &tr!("form-dispenser.count"), count, 1..=99);
    });
    piece.map(|piece| Dispenser::new(piece, when))
}
