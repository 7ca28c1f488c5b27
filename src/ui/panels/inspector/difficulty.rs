//! How hard the level is, and why.

use crate::advise::{Difficulty, Walkthrough};
use crate::editor::{Dialog, LevelAction, TestedLevel, ViewCommand};
use crate::i18n::{Worded, tr};
use crate::play::Mistake;
use crate::rules::Move;
use crate::ui::context::LevelCx;
use crate::ui::line_picture::line_picture;
use crate::ui::task::{partial_ui, task_ui};
use crate::ui::widgets;
use eframe::egui::{Label, ProgressBar, RichText, Ui};

/// The moves at which most goes wrong, of a line that has more.
const MAX_MISTAKE_ROWS: usize = 8;

pub fn difficulty_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, difficulty: &Difficulty) {
    widgets::figure(ui, &tr!("design-estimate"), format!("{:.1}", difficulty.score));
    widgets::note(ui, tr!("design-scale"));
    for part in &difficulty.parts {
        widgets::figure(ui, &part.name.to_string(), part.text.to_string());
    }
    if !difficulty.whole {
        partial_ui(ui, cx);
    }
    match &cx.shown.advice.walkthrough {
        Some(task) => {
            task.items.iter().for_each(|walk| walkthrough_ui(ui, cx, walk));
            task_ui(ui, cx, Some(task));
        }
        None if cx.shown.level().has_moves() => cx.send(LevelAction::ExplainDifficulty),
        None => {}
    }
    cx.button(ui, ViewCommand::Dialog(Dialog::Similar));
}

fn walkthrough_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, walk: &Walkthrough) {
    if let Some((index, text)) = walk.key_move().zip(walk.describe_key_move()) {
        move_ui(ui, cx, &walk.line, index, &text.to_string());
    }
    if let Some(trap) = &walk.trap {
        move_ui(ui, cx, &trap.line, trap.index, &trap.worded());
    }
    let tested = cx.editor.pack().playtests.of(cx.shown.version().id);
    if walk.whole && (walk.trap.is_some() || tested.is_some()) {
        mistakes_ui(ui, cx, &walk.first_mistakes(), tested);
    }
}

/// One move of a line on its board. A click plays the line.
fn move_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, line: &[Move], index: usize, text: &str) {
    let row = widgets::row(ui, text, false, |ui| {
        line_picture(ui, cx, &line[..=index], index);
        ui.add(Label::new(RichText::new(text).small()).wrap());
    });
    if row.clicked() {
        cx.send(LevelAction::LoadLine(line.to_vec()));
    }
}

/// At which move attempts go wrong: the model's share, and beside it the testers'.
fn mistakes_ui(ui: &mut Ui, cx: &LevelCx<'_>, expected: &[f64], tested: Option<&TestedLevel>) {
    let mistakes = tested.and_then(|it| it.mistakes.as_deref()).filter(|all| !all.is_empty());
    let observed = |index: usize| {
        let here = mistakes?.iter().filter(|&&it| it == Mistake::At(index + 1)).count();
        Some(here as f64 / mistakes?.len() as f64)
    };
    let weight = |index: usize| expected[index] + observed(index).unwrap_or(0.0);
    let mut rows = Vec::from_iter(0..expected.len());
    rows.sort_by(|&one, &other| weight(other).total_cmp(&weight(one)));
    rows.truncate(MAX_MISTAKE_ROWS);
    rows.sort_unstable();

    widgets::note(ui, tr!("design-mistakes"));
    let columns = 2 + usize::from(mistakes.is_some());
    ui.columns(columns, |cells| {
        widgets::note(&mut cells[1], tr!("design-mistakes.model"));
        if let Some(cell) = cells.get_mut(2) {
            widgets::note(cell, tr!("design-mistakes.testers"));
        }
    });
    for index in rows {
        ui.columns(columns, |cells| {
            cells[0].label(tr!("frame-move", number = index + 1));
            let shares = [expected[index]].into_iter().chain(observed(index));
            let inks = [cx.colours.accent, cx.colours.warning];
            for ((cell, share), ink) in cells[1..].iter_mut().zip(shares).zip(inks) {
                let text =
                    RichText::new(format!("{:.0}%", share * 100.0)).small().color(cx.colours.text);
                let bar = ProgressBar::new(share as f32).desired_height(16.0).corner_radius(3);
                cell.add(bar.fill(cx.colours.tinted(ink, 0.45)).text(text));
            }
        });
    }
}
