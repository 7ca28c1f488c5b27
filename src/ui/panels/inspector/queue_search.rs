//! The queue as text, and the search for other queues.

use crate::advise::QueueRepair;
use crate::editor::{Change, PuyoAction, TaskState};
use crate::i18n::capitalised;
use crate::i18n::{Worded, tr};
use crate::level::Level;
use crate::puyo::QueuePattern;
use crate::rules::Step;
use crate::ui::context::LevelCx;
use crate::ui::task::task_ui;
use crate::ui::widgets::{self, canvas};
use eframe::egui::{Id, Sense, TextEdit, Ui, vec2};

const MAX_QUEUES: usize = 6;

/// What is typed becomes the queue as soon as it is one. Until then, and while it has wildcards,
/// it stays in the field.
pub fn queue_text_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let id = Id::unique(("queue text", cx.shown.version().id));
    let draft: Option<(Vec<Step>, String)> = ui.data(|data| data.get_temp(id));
    let draft = draft.filter(|(queue, _)| *queue == level.queue).map(|(_, text)| text);
    let mut text = draft.unwrap_or_else(|| QueuePattern::of(&level.queue).to_string());
    let field = TextEdit::singleline(&mut text).hint_text(tr!("queue-hint"));
    let field = field.id_salt("queue").desired_width(f32::INFINITY).margin(vec2(8.0, 4.0));
    let is_changed = ui.add(field).accessible_name(tr!("queue-text")).changed();

    let mut queue = level.queue.clone();
    let typed = text.parse::<QueuePattern>().map_err(|error| error.worded());
    let checked = typed.and_then(|pattern| {
        let typed = Level { queue: pattern.fillings(&[]).get(0), ..level.clone() };
        typed.check_limits().map(|()| pattern).map_err(|error| error.worded())
    });
    match checked.map(|pattern| (pattern.queue(), pattern)) {
        Err(cause) => _ = widgets::note(ui, tr!("queue-invalid", cause)),
        Ok((Some(typed), _)) if is_changed => {
            queue.clone_from(&typed);
            cx.edit_level(Change::Queue, |level| level.queue = typed);
        }
        Ok((Some(_), _)) => {}
        Ok((None, pattern)) => {
            if ui.button(tr!("queue-fill")).clicked() {
                cx.send(PuyoAction::SearchQueues(Some(pattern)));
            }
            found_ui(ui, cx, level);
        }
    }
    if is_changed {
        ui.data_mut(|data| data.insert_temp(id, (queue, text)));
    }
}

/// Repairs that leave the board alone.
pub fn queue_repairs_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    if !level.rules().uses_queue() || level.queue.is_empty() || cx.shown.repair_aim().is_none() {
        return;
    }
    if cx.shown.advice.queues.is_none() {
        let button = ui.button(tr!("queue-search"));
        if button.on_hover_text(tr!("queue-search-tip")).clicked() {
            cx.send(PuyoAction::SearchQueues(None));
        }
    }
    found_ui(ui, cx, level);
}

fn found_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let Some(task) = &cx.shown.advice.queues else { return };
    let mut repairs: Vec<&QueueRepair> = task.items.iter().collect();
    if task.is_running() {
        repairs.sort_by_key(|repair| repair.rank());
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for &repair in repairs.iter().take(MAX_QUEUES) {
            let (text, standing) = (QueuePattern::of(&repair.queue), repair.after.standing);
            let row = widgets::row(
                ui,
                &tr!("queue-found", queue = text.to_string(), standing),
                false,
                |ui| {
                    steps_ui(ui, cx, &repair.queue, &level.queue);
                    widgets::trailing(ui, capitalised(&standing.to_string()));
                },
            );
            if row.on_hover_text(text.to_string()).clicked() {
                cx.send(PuyoAction::UseQueue(Box::new(repair.clone())));
            }
        }
    });
    if repairs.len() > MAX_QUEUES {
        widgets::note(ui, tr!("queue-best", shown = MAX_QUEUES, count = repairs.len()));
    } else if repairs.is_empty() && task.state == TaskState::Complete {
        widgets::note(ui, tr!("queue-none-found"));
    }
    task_ui(ui, cx, Some(task));
}

/// The steps side by side, with a line under those that differ from the level's own.
fn steps_ui(ui: &mut Ui, cx: &LevelCx<'_>, queue: &[Step], own: &[Step]) {
    let width = (19.0 * queue.len() as f32).min(ui.available_width() - 80.0);
    let (rect, _) = ui.allocate_exact_size(vec2(width, 32.0), Sense::hover());
    let places =
        canvas::paint_queue(ui.painter(), rect.with_max_y(rect.bottom() - 4.0), queue, cx.colours);
    for (index, place) in places.into_iter().enumerate() {
        if own.get(index) != queue.get(index) {
            ui.painter().hline(place.x_range(), place.bottom() + 3.0, (2.0, cx.colours.text));
        }
    }
}
