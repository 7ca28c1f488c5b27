//! The pack's words, its own data, its pieces and its duplicates.

use super::pieces::{self, State};
use super::rows::open_level;
use crate::editor::{Change, FormAction, TaskState};
use crate::i18n::tr;
use crate::ui::context::Cx;
use crate::ui::text::level_title;
use crate::ui::widgets::{self, game_data};
use eframe::egui::Ui;

const MAX_DUPLICATES: usize = 50;

pub fn form_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    let metadata = cx.editor.document().metadata();
    if let Some(title) = widgets::text_field(ui, &tr!("packform-title"), &metadata.title, 1, false)
    {
        cx.send(FormAction::SetMetadata(
            Change::PackTitle,
            metadata.with(|pack| pack.title = title),
        ));
    }
    if let Some(author) =
        widgets::text_field(ui, &tr!("packform-author"), &metadata.author, 1, false)
    {
        cx.send(FormAction::SetMetadata(
            Change::PackAuthor,
            metadata.with(|pack| pack.author = author),
        ));
    }
    if let Some(notes) = widgets::text_field(ui, &tr!("packform-notes"), &metadata.notes, 2, false)
    {
        cx.send(FormAction::SetMetadata(
            Change::PackNotes,
            metadata.with(|pack| pack.notes = notes),
        ));
    }
    widgets::section(ui, &tr!("packform-pieces"));
    pieces::pieces_ui(ui, cx, state);
    ui.add_space(8.0);
    widgets::fold(ui, &tr!("packform-properties"), |ui| {
        rules_ui(ui, cx);
        if let Some(properties) = game_data::properties_ui(ui, &metadata.properties) {
            let metadata = metadata.with(|pack| pack.properties = properties);
            cx.send(FormAction::SetMetadata(Change::PackProperties, metadata));
        }
    });
    // They come late, and would move whatever stood below them.
    duplicates_ui(ui, cx);
}

fn title(cx: &Cx<'_>, index: usize) -> String {
    let level = cx.editor.document().levels().get(index).map(|version| &version.level);
    format!("{}. {}", index + 1, level.map(|level| level_title(level, index)).unwrap_or_default())
}

fn rules_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let document = cx.editor.document();
    let (metadata, mut is_stated) = (document.metadata(), document.metadata().game.is_some());
    let game = metadata.game.unwrap_or(document.usual_game());
    let label = tr!("packform-state-rules", game);
    if ui.checkbox(&mut is_stated, label).changed() {
        let metadata = metadata.with(|pack| pack.game = is_stated.then_some(game));
        cx.send(FormAction::SetMetadata(Change::PackRules, metadata));
    }
}

fn duplicates_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    widgets::section(ui, &tr!("packform-duplicates"));
    let Some(task) = cx.editor.pack().jobs.duplicates() else { return };
    if task.items.is_empty() && task.state == TaskState::Complete {
        widgets::note(ui, tr!("packform-no-duplicates"));
    }
    for duplicates in task.items.iter().take(MAX_DUPLICATES) {
        ui.horizontal_wrapped(|ui| {
            for &index in duplicates.iter().take(MAX_DUPLICATES) {
                if ui.button(title(cx, index)).clicked() {
                    open_level(cx, index);
                }
            }
        });
    }
    if task.items.len() > MAX_DUPLICATES {
        widgets::note(
            ui,
            tr!("packform-more-duplicates", count = task.items.len() - MAX_DUPLICATES),
        );
    }
}
