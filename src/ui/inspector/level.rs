//! The level's words, game, goal and size.

use super::{State, findings_ui, goal, queue, rules, spell};
use crate::board::{MAX_SIDE, Size};
use crate::editor::{Action, Command};
use crate::level::{Level, MAX_MOVES};
use crate::rules::{MoveKind, MoveLimit};
use crate::ui::context::Cx;
use crate::ui::menu;
use crate::ui::widgets::{self, field};
use eframe::egui::Ui;

/// Sends a changed copy of the level.
pub fn change(cx: &mut Cx<'_>, name: &'static str, level: &Level, change: impl FnOnce(&mut Level)) {
    let mut changed = level.clone();
    change(&mut changed);
    cx.send(Action::SetLevel(name, Box::new(changed)));
}

pub fn level_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level, state: &mut State) {
    ui.add_space(8.0);
    // Each level gets fields of its own, or a field's Undo would bring back another level's words.
    ui.push_id(cx.editor.document.entry().map(|entry| entry.identity), |ui| {
        let takes_focus = std::mem::take(&mut state.wants_title);
        if let Some(title) = widgets::text_field(ui, "Title", &level.title, 1, takes_focus) {
            change(cx, "Rename level", level, |level| level.title = title);
        }
        rules::game_ui(ui, cx, level);
        size_ui(ui, cx, level.board.size());
        if level.has_moves() {
            moves_ui(ui, cx, level);
        }
        goal::goal_ui(ui, cx, level);
        if level.rules().moves == MoveKind::Pairs {
            queue::queue_ui(ui, cx, level);
        }
        if level.has_moves() || !level.solution.is_empty() {
            solution_ui(ui, cx, level);
        }
        let faults = cx.editor.analysis.iter().flat_map(|analysis| &analysis.findings.faults);
        findings_ui(ui, cx, "Faults", faults.filter(|_| !level.board.is_empty()));
        widgets::section(ui, "About");
        if let Some(author) = widgets::text_field(ui, "Author", &level.author, 1, false) {
            change(cx, "Change author", level, |level| level.author = author);
        }
        if let Some(notes) = widgets::text_field(ui, "Notes", &level.notes, 3, false) {
            change(cx, "Change notes", level, |level| level.notes = notes);
        }
        rules::preset_rules_ui(ui, cx, level);
    });
}

fn size_ui(ui: &mut Ui, cx: &mut Cx<'_>, size: Size) {
    field(ui, "Size", |ui| {
        let (mut width, mut height) = (size.width(), size.height());
        let mut changed = widgets::number(ui, "Width", &mut width, 1..=MAX_SIDE);
        ui.weak("×");
        changed |= widgets::number(ui, "Height", &mut height, 1..=MAX_SIDE);
        if changed {
            cx.send(Action::Resize(Size::clamped(width, height)));
        }
        ui.menu_button("Edges", |ui| menu::edges_ui(ui, cx));
    });
}

fn moves_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level) {
    field(ui, "Moves", |ui| {
        let solved =
            cx.editor.analysis.as_ref().and_then(|analysis| analysis.findings.outcome.as_ref());
        let found = solved.map(|outcome| outcome.line.len()).filter(|&moves| moves > 0);
        let number = level.moves.most().or(found).unwrap_or(3);
        let mut limit = level.moves;
        let kinds = [MoveLimit::Any, MoveLimit::Exactly(number), MoveLimit::AtMost(number)];
        widgets::choice(ui, "Move limit", &mut limit, kinds, |limit| {
            match limit {
                MoveLimit::Any => "any number",
                MoveLimit::Exactly(_) => "exactly",
                MoveLimit::AtMost(_) => "at most",
            }
            .to_owned()
        });
        if let MoveLimit::Exactly(moves) | MoveLimit::AtMost(moves) = &mut limit {
            widgets::number(ui, "Move count", moves, 1..=MAX_MOVES);
        }
        if limit != level.moves {
            change(cx, "Change move limit", level, |level| level.moves = limit);
        }
    });
    if matches!(level.rules().moves, MoveKind::Drag | MoveKind::Swap) {
        let mut idle_swaps = level.idle_swaps;
        let tip = "Swapping two equal pieces changes nothing, but uses up a move";
        if field(ui, "", |ui| {
            ui.checkbox(&mut idle_swaps, "Allow idle swaps").on_hover_text(tip).changed()
        }) {
            change(cx, "Change idle swaps", level, |level| level.idle_swaps = idle_swaps);
        }
    }
}

fn solution_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level) {
    widgets::section(ui, "Stored solution");
    widgets::note(
        ui,
        if level.solution.is_empty() { "None yet.".to_owned() } else { spell(&level.solution) },
    );
    ui.horizontal(|ui| {
        cx.button_named(ui, Command::KeepSolution, "Keep the shown line");
        if !level.solution.is_empty()
            && ui.button("Remove").accessible_name("Remove the solution").clicked()
        {
            change(cx, "Remove solution", level, |level| level.solution.clear());
        }
    });
}
