//! The queue of a pair game.

use super::queue_search::queue_text_ui;
use crate::board::{Colour, MAX_SIDE};
use crate::editor::Change;
use crate::i18n::{Worded, tr};
use crate::level::Level;
use crate::rules::{Step, pairs};
use crate::ui::context::LevelCx;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::widgets::{self};
use eframe::egui::{Align, Label, Layout, Popup, Ui};

pub fn queue_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    widgets::section(ui, &tr!("queue-title"));
    queue_text_ui(ui, cx, level);
    if level.queue.is_empty() {
        widgets::note(ui, tr!("queue-none"));
    }
    widgets::fold(ui, &tr!("queue-steps"), |ui| steps_ui(ui, cx, level));
}

fn steps_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let mut queue = level.queue.clone();
    let mut removed = None;
    for index in 0..queue.len() {
        let number = index + 1;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.add_sized([22.0, 20.0], Label::new(widgets::caption(ui, &number.to_string())));
            step_ui(ui, number, &mut queue[index]);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let mut button = |icon, name: String, enabled| {
                    ui.add_enabled(enabled, |ui: &mut Ui| icons::button(ui, icon, &name, false))
                        .on_hover_text(&name)
                        .clicked()
                };
                removed = removed
                    .or(button(Icon::Cross, tr!("queue-remove", number), true).then_some(index));
                if button(Icon::Down, tr!("queue-delay", number), number < queue.len()) {
                    queue.swap(index, index + 1);
                }
                if button(Icon::Up, tr!("queue-advance", number), index > 0) {
                    queue.swap(index, index - 1);
                }
            });
        });
        if let Step::Garbage { counts, .. } = &mut queue[index] {
            counts_ui(ui, number, counts);
        }
    }
    if let Some(index) = removed {
        queue.remove(index);
    }
    ui.horizontal(|ui| {
        let colour = cx.editor.tools.piece.colour().unwrap_or(Colour::Red);
        if ui.button(tr!("queue-add-pair")).clicked() {
            queue.push(Step::Pair(colour, colour));
        }
        if ui.button(tr!("queue-add-garbage")).clicked() {
            queue.push(Step::Garbage { hard: false, counts: vec![1; level.board.size().width()] });
        }
    });
    if queue != level.queue {
        cx.edit_level(Change::Queue, |level| level.queue = queue);
    }
}

fn step_ui(ui: &mut Ui, number: usize, step: &mut Step) {
    match step {
        Step::Pair(axis, child) => {
            colour_ui(ui, &tr!("queue-axis", number), axis);
            colour_ui(ui, &tr!("queue-child", number), child);
        }
        Step::Garbage { hard, .. } => {
            ui.add_space(3.0);
            widgets::piece_icon(ui, pairs::garbage_piece(*hard));
            ui.add_space(8.0);
            ui.checkbox(hard, tr!("queue-hard"));
        }
    }
}

fn colour_ui(ui: &mut Ui, name: &str, colour: &mut Colour) {
    let button =
        widgets::piece_button(ui, (*colour).into(), &format!("{name}: {}", colour.worded()), false)
            .on_hover_text(name);
    Popup::menu(&button).show(|ui| {
        for row in Colour::ALL.chunks(6) {
            ui.horizontal(|ui| {
                for &option in row {
                    if widgets::piece_button(ui, option.into(), &option.worded(), option == *colour)
                        .clicked()
                    {
                        *colour = option;
                    }
                }
            });
        }
    });
}

fn counts_ui(ui: &mut Ui, number: usize, counts: &mut [usize]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.add_space(26.0);
        for (x, count) in counts.iter_mut().enumerate() {
            widgets::number(ui, &tr!("queue-garbage-column", number, x), count, 0..=MAX_SIDE);
        }
    });
}
