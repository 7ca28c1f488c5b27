//! The progress of a background task.

use super::context::Cx;
use super::widgets;
use crate::editor::{Action, Task, TaskState};
use crate::i18n::capitalised;
use crate::i18n::tr;
use eframe::egui::{Align, Layout, ProgressBar, RichText, Ui};

/// A task's progress with a way to stop it, or the word that its answer is not whole.
pub fn task_ui<T>(ui: &mut Ui, cx: &mut Cx<'_>, task: Option<&Task<T>>) {
    let Some(task) = task else { return not_started_ui(ui, cx) };
    match &task.state {
        &TaskState::Running(share) => {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.button(tr!("ui-stop")).clicked() {
                        cx.send(Action::Stop(task.stop_handle()));
                    }
                    if share > 0.0 {
                        ui.add(ProgressBar::new(share).desired_height(6.0).fill(cx.colours.accent));
                    } else {
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.weak(tr!("ui-working"))
                        });
                    }
                });
            });
        }
        TaskState::Complete => {}
        TaskState::Partial => partial_ui(ui, cx),
        TaskState::Refused(reason) => {
            _ = ui.colored_label(cx.colours.bad, capitalised(&reason.to_string()))
        }
    }
}

pub fn not_started_ui(ui: &mut Ui, cx: &Cx<'_>) {
    let is_queued = cx.editor.is_working();
    let text = if is_queued { tr!("ui-queued") } else { tr!("ui-stopped") };
    widgets::note(ui, text);
}

pub fn partial_ui(ui: &mut Ui, cx: &Cx<'_>) {
    let text = tr!("ui-partial");
    ui.label(RichText::new(text).small().color(cx.colours.warning));
}
