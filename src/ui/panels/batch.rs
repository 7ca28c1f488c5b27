//! The buttons that change all the selected levels at once.

use super::menu;
use crate::editor::{BatchEdit, Dialog, PackAction, ViewCommand};
use crate::i18n::tr;
use crate::level::MAX_MOVES;
use crate::rules::MoveLimit;
use crate::ui::context::Cx;
use crate::ui::menu_items::items;
use crate::ui::task::task_ui;
use crate::ui::widgets::{self, game_data};
use eframe::egui::{
    Button, Checkbox, Key, Label, Popup, PopupCloseBehavior, ScrollArea, TextEdit, Ui,
};
use std::collections::BTreeMap;

const PREVIEWED_TITLES: usize = 3;

pub struct State {
    is_exact: bool,
    moves: usize,
    title_pattern: String,
}

impl Default for State {
    fn default() -> Self {
        Self { is_exact: false, moves: 3, title_pattern: "#. *".to_owned() }
    }
}

/// Adds its buttons to a row.
pub fn buttons_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    popup(ui, &tr!("list-rename"), |ui| rename_ui(ui, cx, &mut state.title_pattern));
    popup(ui, &tr!("list-tags"), |ui| tags_ui(ui, cx));
    popup(ui, &tr!("list-limit"), |ui| limit_ui(ui, cx, state));
    Popup::menu(&ui.button(tr!("list-more"))).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        menu::level_commands_ui(ui, cx);
        items(ui, cx, [ViewCommand::Dialog(Dialog::Export)]);
    });
}

/// The progress of storing solutions, while that goes on.
pub fn progress_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    if let Some(task) = &cx.editor.pack().jobs.solutions {
        widgets::note(ui, tr!("list-solving"));
        task_ui(ui, cx, Some(task));
    }
}

fn popup(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let popup = Popup::from_toggle_button_response(&ui.button(name));
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(250.0);
        contents(ui);
    });
}

fn rename_ui(ui: &mut Ui, cx: &mut Cx<'_>, pattern: &mut String) {
    let field = TextEdit::singleline(pattern).desired_width(f32::INFINITY);
    let field = ui.add(field).accessible_name(tr!("list-rename.pattern"));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    widgets::note(ui, tr!("list-rename.help"));
    let (document, selection) = (cx.editor.document(), cx.editor.document().selection());
    for (&index, number) in selection.iter().zip(1..=PREVIEWED_TITLES) {
        let title = BatchEdit::title(pattern, &document.levels()[index].level.title, number);
        ui.add(Label::new(title).truncate());
    }
    let name = tr!("list-rename.apply", count = selection.len());
    if widgets::primary_button(ui, &name).clicked() || is_entered {
        cx.send(PackAction::EditSelected(BatchEdit::Rename(pattern.clone())));
        ui.close();
    }
}

/// A box is half ticked where only some of the selected levels have the tag.
fn tags_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let document = cx.editor.document();
    let mut counts = BTreeMap::new();
    for (index, version) in document.levels().iter().enumerate() {
        for tag in &version.level.tags {
            *counts.entry(tag).or_insert(0) += usize::from(document.is_selected(index));
        }
    }
    let selected = document.selection().len();
    let rows: Vec<_> = counts.into_iter().collect();
    let height = ui.spacing().interact_size.y;
    ScrollArea::vertical().max_height(220.0).show_rows(ui, height, rows.len(), |ui, shown| {
        for &(tag, count) in &rows[shown] {
            let mut has_tag = count >= selected;
            let is_mixed = count > 0 && !has_tag;
            if ui.add(Checkbox::new(&mut has_tag, tag).indeterminate(is_mixed)).changed() {
                let edit = if has_tag { BatchEdit::AddTag } else { BatchEdit::RemoveTag };
                cx.send(PackAction::EditSelected(edit(tag.clone())));
            }
        }
    });
    if let Some(tag) = game_data::new_name_field(ui, &tr!("data-new-tag"), true) {
        cx.send(PackAction::EditSelected(BatchEdit::AddTag(tag)));
    }
}

fn limit_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    ui.horizontal(|ui| {
        ui.selectable_value(&mut state.is_exact, false, tr!("list-at-most"));
        ui.selectable_value(&mut state.is_exact, true, tr!("list-exactly"));
    });
    let limit = if state.is_exact { MoveLimit::Exactly } else { MoveLimit::AtMost }(state.moves);
    let mut edit = None;
    ui.horizontal(|ui| {
        widgets::number(ui, &tr!("list-moves"), &mut state.moves, 1..=MAX_MOVES);
        if ui.button(tr!("list-set-limit", limit)).clicked() {
            edit = Some(BatchEdit::SetLimit(limit));
        }
    });
    let document = cx.editor.document();
    let mut selected =
        document.selection().into_iter().map(|index| &document.levels()[index].level);
    let has_solutions = selected.any(|level| !level.solution.is_empty());
    let fitted = ui.add_enabled(has_solutions, Button::new(tr!("list-fit-limit")));
    if fitted.on_disabled_hover_text(tr!("list-store-first")).clicked() {
        edit = Some(BatchEdit::LimitToSolution(limit));
    }
    ui.separator();
    if ui.button(tr!("list-no-limit")).clicked() {
        edit = Some(BatchEdit::SetLimit(MoveLimit::Any));
    }
    if let Some(edit) = edit {
        cx.send(PackAction::EditSelected(edit));
        ui.close();
    }
}
