//! "More like this": variations of the shown level on the left, and one to play on the right.

use super::candidate::{CARD_WIDTH, card_ui, summary};
use crate::advise::Candidate;
use crate::editor::{DialogAction, Gallery, PackAction, PlaytestAction, PlaytestMode, TaskState};
use crate::i18n::tr;
use crate::trace::Status;
use crate::ui::context::LevelCx;
use crate::ui::playtest;
use crate::ui::task::task_ui;
use crate::ui::widgets::{self, canvas};
use eframe::egui::{Align, Button, Layout, ScrollArea, Sense, Ui, vec2};

const COLUMNS: f32 = 4.0;
const GAP: f32 = 4.0;
/// The height of what lies above and below the boards.
const CHROME_HEIGHT: f32 = 230.0;
/// The height of the two rows of buttons under the large board.
const BUTTONS_HEIGHT: f32 = 76.0;

pub fn gallery_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let Some(gallery) = &cx.editor.pack().gallery else { return };
    let own = cx.shown.analysis.result.difficulty.as_ref();
    widgets::note(ui, tr!("gallery-about", score = own.map(|it| format!("{:.1}", it.score))));
    if !gallery.task.items.is_empty() {
        let height = (ui.content_rect().height() - CHROME_HEIGHT).clamp(240.0, 560.0);
        ui.horizontal_top(|ui| {
            let (grid, down) =
                (vec2(COLUMNS * (CARD_WIDTH + GAP) + 16.0, height), Layout::top_down(Align::Min));
            ui.allocate_ui_with_layout(grid, down, |ui| {
                ui.set_min_size(grid);
                cards_ui(ui, cx, gallery, height);
            });
            if let Some(candidate) = gallery.chosen.and_then(|index| gallery.task.items.get(index))
            {
                ui.vertical(|ui| chosen_ui(ui, cx, candidate, gallery.trial.as_ref(), height));
            }
        });
    }
    match gallery.task.state {
        TaskState::Running(_) | TaskState::Refused(_) => task_ui(ui, cx, Some(&gallery.task)),
        TaskState::Complete | TaskState::Partial => {
            if gallery.task.items.is_empty() {
                ui.label(tr!("gallery-none"));
            }
            if ui.button(tr!("gallery-others")).clicked() {
                cx.send(PackAction::OtherVariations);
            }
        }
    }
}

fn cards_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, gallery: &Gallery, height: f32) {
    ScrollArea::vertical().id_salt("variations").max_height(height).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for (index, candidate) in gallery.task.items.iter().enumerate() {
                if card_ui(ui, cx, candidate, gallery.chosen == Some(index)).clicked() {
                    cx.send(PackAction::TryVariation(index));
                }
            }
        });
    });
}

fn chosen_ui(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    candidate: &Candidate,
    trial: Option<&PlaytestMode>,
    height: f32,
) {
    let room = vec2(ui.available_width(), height - BUTTONS_HEIGHT);
    let (rect, _) = ui.allocate_exact_size(room, Sense::hover());
    match trial {
        Some(trial) => {
            playtest::embedded_ui(ui, cx, trial, rect.shrink(8.0));
            ui.horizontal(|ui| status_ui(ui, cx, trial));
        }
        None => {
            canvas::paint_level(ui.painter(), rect, &candidate.level, cx.colours);
            ui.label(summary(candidate));
        }
    }
    ui.horizontal(|ui| {
        if widgets::primary_button(ui, &tr!("gallery-take")).clicked() {
            cx.send(PackAction::TakeVariation(Box::new(candidate.level.clone())));
            cx.send(DialogAction::Close);
        }
        if ui.button(tr!("gallery-add")).clicked() {
            cx.send(PackAction::AddLevels(vec![candidate.level.clone()]));
            cx.send(DialogAction::Close);
        }
    });
}

fn status_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, trial: &PlaytestMode) {
    let played = trial.test.running().position().moves_played();
    if played == 0 && trial.test.running().status() == Status::Playing {
        ui.weak(tr!("gallery-play"));
    } else {
        let (news, ink) = playtest::news(cx, trial);
        ui.colored_label(ink, news);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.add_enabled(played > 0, Button::new(tr!("tester-restart"))).clicked() {
            cx.send(PlaytestAction::Restart);
        }
    });
}
