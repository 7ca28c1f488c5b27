//! The level's words, game, goal and size.

use super::{chance, faults, goal, queue, rules, verdict};
use crate::board::{MAX_SIDE, Size};
use crate::editor::{Change, FormAction, PlayCommand};
use crate::i18n::tr;
use crate::level::{Level, MAX_MOVES};
use crate::rules::MoveLimit;
use crate::ui::context::LevelCx;
use crate::ui::line_picture::line_pictures_ui;
use crate::ui::panels::menu;
use crate::ui::widgets::{self, field, game_data};
use eframe::egui::{CollapsingHeader, Ui};

pub fn level_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level, focus_title: bool) {
    verdict::verdict_ui(ui, cx);
    verdict::goal_ui(ui, cx);
    ui.add_space(8.0);
    // Each level gets fields of its own, or a field's Undo would bring back another level's words.
    ui.push_id(cx.shown.version().id, |ui| {
        if let Some(title) =
            widgets::text_field(ui, &tr!("form-title"), &level.title, 1, focus_title)
        {
            cx.edit_level(Change::Title, |level| level.title = title);
        }
        rules::game_ui(ui, cx, level);
        size_ui(ui, cx, level.board.size());
        if level.has_moves() {
            moves_ui(ui, cx, level);
        }
        goal::goal_ui(ui, cx, level);
        if level.is_casual() {
            chance::chance_ui(ui, cx, level);
            // A win rate looks fine even where a goal asks for nothing.
            faults::faults_ui(ui, cx, &tr!("column-faults"), &cx.shown.analysis.result.faults);
        }
        if level.rules().uses_queue() {
            queue::queue_ui(ui, cx, level);
        }
        ui.add_space(8.0);
        ui.separator();
        if level.has_moves() || !level.solution.is_empty() {
            widgets::fold(ui, &tr!("solver-stored"), |ui| solution_ui(ui, cx, level));
        }
        widgets::fold(ui, &tr!("form-about"), |ui| {
            if let Some(author) =
                widgets::text_field(ui, &tr!("form-author"), &level.author, 1, false)
            {
                cx.edit_level(Change::Author, |level| level.author = author);
            }
            if let Some(notes) = widgets::text_field(ui, &tr!("form-notes"), &level.notes, 3, false)
            {
                cx.edit_level(Change::Notes, |level| level.notes = notes);
            }
        });
        game_data_ui(ui, cx, level);
        rules::preset_rules_ui(ui, cx, level);
    });
}

fn game_data_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    let has_any = !(level.id.is_empty() && level.tags.is_empty() && level.properties.is_empty());
    CollapsingHeader::new(tr!("form-data")).default_open(has_any).show_unindented(ui, |ui| {
        if let Some(id) = widgets::text_field(ui, &tr!("form-id"), &level.id, 1, false) {
            cx.edit_level(Change::Id, |level| level.id = id);
        }
        let document = cx.editor.document();
        let mut others = document.levels().iter().zip(0..).filter(|it| it.1 != document.current());
        if let Some((_, index)) =
            others.find(|(it, _)| !level.id.is_empty() && it.level.id == level.id)
        {
            ui.colored_label(cx.colours.bad, tr!("form-same-id", number = index + 1));
        }
        if let Some(tags) = game_data::tags_ui(ui, &level.tags) {
            cx.edit_level(Change::Tags, |level| level.tags = tags);
        }
        if let Some(properties) = game_data::properties_ui(ui, &level.properties) {
            cx.edit_level(Change::Properties, |level| level.properties = properties);
        }
    });
}

fn size_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, size: Size) {
    field(ui, &tr!("form-size"), |ui| {
        let (mut width, mut height) = (size.width(), size.height());
        let mut changed = widgets::number(ui, &tr!("form-width"), &mut width, 1..=MAX_SIDE);
        ui.weak("×");
        changed |= widgets::number(ui, &tr!("form-height"), &mut height, 1..=MAX_SIDE);
        if changed {
            cx.send(FormAction::Resize(Size::clamped(width, height)));
        }
        ui.menu_button(tr!("form-edges"), |ui| menu::edges_ui(ui, cx));
    });
}

fn moves_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    field(ui, &tr!("ui-moves-title"), |ui| {
        let solved = cx.shown.analysis.result.outcome.as_ref();
        let found = solved.map(|outcome| outcome.line.len()).filter(|&moves| moves > 0);
        let number = level.moves.most().or(found).unwrap_or(3);
        let mut limit = level.moves;
        let kinds = [MoveLimit::Any, MoveLimit::Exactly(number), MoveLimit::AtMost(number)];
        widgets::choice(ui, &tr!("form-limit"), &mut limit, kinds, |limit| match limit {
            MoveLimit::Any => tr!("form-any"),
            MoveLimit::Exactly(_) => tr!("form-exactly"),
            MoveLimit::AtMost(_) => tr!("form-at-most"),
        });
        if let MoveLimit::Exactly(moves) | MoveLimit::AtMost(moves) = &mut limit {
            widgets::number(ui, &tr!("form-move-count"), moves, 1..=MAX_MOVES);
        }
        if limit != level.moves {
            cx.edit_level(Change::MoveLimit, |level| level.moves = limit);
        }
    });
    if level.rules().swaps_pieces() && !level.rules().must_match {
        let mut idle_swaps = level.idle_swaps;
        let tip = tr!("form-idle-tip");
        if field(ui, "", |ui| {
            ui.checkbox(&mut idle_swaps, tr!("form-idle")).on_hover_text(tip).changed()
        }) {
            cx.edit_level(Change::IdleSwaps, |level| level.idle_swaps = idle_swaps);
        }
    }
}

fn solution_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level) {
    if level.solution.is_empty() {
        widgets::note(ui, tr!("form-no-solution"));
    }
    line_pictures_ui(ui, cx, &level.solution);
    ui.horizontal(|ui| {
        cx.button_named(ui, PlayCommand::KeepSolution, tr!("form-keep"));
        if !level.solution.is_empty()
            && ui.button(tr!("form-remove")).accessible_name(tr!("form-remove-solution")).clicked()
        {
            cx.edit_level(Change::RemoveSolution, |level| level.solution.clear());
        }
    });
}
