//! The assistant's page: overlays, repairs, all solutions and difficulty.

use super::{offer_edits, spell, task_ui};
use crate::advise::{Aim, SolutionList, Standing};
use crate::editor::{Action, Command, Overlay, Sheet, TaskState};
use crate::level::Level;
use crate::rules::Move;
use crate::ui::context::Cx;
use crate::ui::widgets;
use crate::words::{capitalised, counted};
use eframe::egui::{Button, Label, RichText, Ui};

const MOST_REPAIRS: usize = 6;
/// This many families show at once; the rest are folded away.
const FAMILIES_SHOWN: usize = 4;

pub fn design_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level) {
    if level.board.is_empty() && level.queue.is_empty() {
        ui.add_space(8.0);
        ui.label("Paint a few pieces for the assistant to work on, or let it make a level.");
    } else {
        overlay_ui(ui, cx, level);
        repairs_ui(ui, cx, level);
        if level.has_moves() {
            solutions_ui(ui, cx);
        }
        difficulty_ui(ui, cx);
    }
    ui.add_space(12.0);
    ui.horizontal_wrapped(|ui| {
        [Sheet::Generate, Sheet::Pack].map(|sheet| cx.button(ui, Command::Sheet(sheet)))
    });
}

fn overlay_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level) {
    widgets::section(ui, "Show on the board");
    let (assistant, piece) = (&cx.editor.assistant, cx.editor.hand.piece);
    let overlays = [
        (Overlay::Roles, "Key pieces"),
        (Overlay::Effects, "If painted"),
        (Overlay::FirstMoves, "First moves"),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (overlay, name) in overlays.into_iter().take(if level.has_moves() { 3 } else { 2 }) {
            let is_on = assistant.overlay == overlay;
            if ui.add(Button::new(name).selected(is_on)).clicked() {
                cx.send(Action::SetOverlay(if is_on { Overlay::None } else { overlay }));
            }
        }
    });
    let advice = &assistant.advice;
    match assistant.overlay {
        Overlay::None => {}
        Overlay::FirstMoves => {
            widgets::note(ui, "Green arrows are the first moves that still win.");
            task_ui(ui, cx, advice.first_moves.as_ref());
        }
        Overlay::Roles => {
            widgets::note(
                ui,
                "A solid ring: essential. A dashed ring: it guards against a shortcut or another solution. Faded: a decoy.",
            );
            task_ui(ui, cx, advice.roles.as_ref());
        }
        Overlay::Effects => {
            let key = if level.has_moves() {
                "the number of solutions, S for a shortcut, or a cross for none"
            } else {
                "the chain's new length"
            };
            widgets::note(ui, format!("With that cell {piece}: {key}."));
            task_ui(ui, cx, advice.effects.as_ref().map(|(_, task)| task));
        }
    }
}

fn repairs_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level) {
    widgets::section(ui, "Repair");
    let sought = cx.editor.repair_aim();
    let now =
        cx.editor.analysis.as_ref().and_then(|analysis| analysis.findings.assessment.as_ref());
    let fits = |aim: &Aim| {
        sought == Some(*aim)
            || now.is_some_and(|now| match (aim, now.standing) {
                (Aim::NoShortcut, standing) => matches!(standing, Standing::Shortcut(_)),
                (Aim::Unique, Standing::Runs(_)) => false,
                _ => !aim.is_met(now, now),
            })
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [4.0, 4.0].into();
        ui.spacing_mut().button_padding.x = 7.0;
        for aim in Aim::ALL.into_iter().filter(fits) {
            if ui.add(Button::new(aim.name()).selected(sought == Some(aim))).clicked() {
                cx.send(Action::SeekRepairs(aim));
            }
        }
    });
    if sought.is_none() {
        return;
    }
    let task = cx
        .editor
        .assistant
        .advice
        .repairs
        .as_ref()
        .filter(|(aim, _)| Some(*aim) == sought)
        .map(|(_, task)| task);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for repair in task.iter().flat_map(|task| task.items.iter().take(MOST_REPAIRS)) {
            let edits: Vec<_> =
                repair.edits.iter().map(|edit| capitalised(&edit.describe(&level.board))).collect();
            let row = widgets::row(ui, &repair.describe(&level.board), false, |ui| {
                widgets::spread(
                    ui,
                    edits.join("\n"),
                    RichText::new(&repair.label).small().color(cx.colours.good),
                );
            });
            offer_edits(cx, &row, &repair.edits);
        }
    });
    if task.is_some_and(|task| task.items.is_empty() && task.state == TaskState::Whole) {
        let new_link =
            cx.editor.timeline.study().and_then(|study| study.explanation.new_link.as_ref());
        if sought.zip(now).is_some_and(|(aim, now)| aim.is_met(now, now)) {
            ui.colored_label(cx.colours.good, "Done: nothing is left to change for that.");
        } else {
            widgets::note(ui, "No change of one or two cells would do it.");
            new_link.inspect(|link| offer_edits(cx, &ui.button(&link.label), &link.edits));
        }
    }
    task_ui(ui, cx, task);
}

fn solutions_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    widgets::section(ui, "All solutions");
    let task = cx.editor.assistant.advice.solutions.as_ref();
    if let Some(SolutionList { summary, shortcut, families, .. }) =
        task.and_then(|task| task.items.first())
    {
        ui.label(summary);
        shortcut.iter().for_each(|line| line_ui(ui, cx, "Shortcut", line));
        let mut families_ui = |ui: &mut Ui, skipped, taken| {
            for (family, number) in families.iter().zip(1..).skip(skipped).take(taken) {
                family_ui(ui, cx, number, family);
            }
        };
        families_ui(ui, 0, FAMILIES_SHOWN);
        if families.len() > FAMILIES_SHOWN {
            ui.collapsing(format!("{} more", families.len() - FAMILIES_SHOWN), |ui| {
                families_ui(ui, FAMILIES_SHOWN, usize::MAX)
            });
        }
    }
    task_ui(ui, cx, task);
}

fn family_ui(ui: &mut Ui, cx: &mut Cx<'_>, number: usize, family: &[Vec<Move>]) {
    let Some((first, others)) = family.split_first() else { return };
    line_ui(ui, cx, &format!("Solution {number}"), first);
    if !others.is_empty() {
        ui.push_id(number, |ui| {
            ui.collapsing(RichText::new(counted(others.len(), "other order")).small(), |ui| {
                for (line, order) in others.iter().zip(2..) {
                    line_ui(ui, cx, &format!("Solution {number}, order {order}"), line);
                }
            });
        });
    }
}

fn line_ui(ui: &mut Ui, cx: &mut Cx<'_>, name: &str, line: &[Move]) {
    let row = widgets::row(ui, name, cx.editor.timeline.line() == line, |ui| {
        ui.add(Label::new(RichText::new(spell(line)).small()).wrap());
    });
    if row.on_hover_text(format!("{name}: click to play it")).clicked() {
        cx.send(Action::LoadLine(line.to_vec()));
    }
}

fn difficulty_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    widgets::section(ui, "Difficulty");
    let task = cx.editor.assistant.advice.difficulty.as_ref();
    match task.map(|task| (task.items.first(), &task.state)) {
        Some((Some(difficulty), _)) => {
            widgets::figure(ui, "Estimate", format!("{:.1}", difficulty.score));
            difficulty.parts.iter().for_each(|part| widgets::figure(ui, part.name, &part.text));
        }
        Some((None, TaskState::Whole)) => {
            _ = widgets::note(ui, "It has none until a solution is known.")
        }
        _ => {}
    }
    task_ui(ui, cx, task);
}
