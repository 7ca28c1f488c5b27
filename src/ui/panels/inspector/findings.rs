//! What Rensa finds: the verdict, its cause and the fixes first, and the rest folded away.

use super::{
    attempts, cause, chain, design, difficulty, faults, links, potential, repairs, solutions,
    solver, stepping, verdict,
};
use crate::advise::{Finding, Problem};
use crate::editor::{Dialog, TraceAnalysis, ViewCommand};
use crate::i18n::tr;
use crate::level::Level;
use crate::ui::context::LevelCx;
use crate::ui::widgets::{self, fold};
use eframe::egui::Ui;

/// How much of a level's notes the page repeats.
const NOTE_LINES: usize = 3;

pub fn findings_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let (shown, level) = (cx.shown, cx.shown.level());
    cx.highlight.cause = ui.rect_contains_pointer(ui.clip_rect());
    verdict::verdict_ui(ui, cx);
    verdict::details_ui(ui, cx);
    verdict::goal_ui(ui, cx);
    if shown.lane.stepper.is_some() {
        return stepping::stepping_ui(ui, cx);
    }
    if !level.notes.is_empty() {
        widgets::note(ui, level.notes.lines().take(NOTE_LINES).collect::<Vec<_>>().join("\n"));
    }
    ui.add_space(4.0);
    if level.board.is_empty() && level.queue.is_empty() {
        ui.label(tr!("chain-empty", matching = level.rules().matching));
        cx.button(ui, ViewCommand::Dialog(Dialog::Generate));
        return;
    }
    attempts::attempts_ui(ui, cx);
    // A line that is only being tried has nothing to say about the level.
    let traced = if !shown.analysis.is_searching() { shown.timeline.analysis() } else { None };
    if let Some(traced) = traced {
        diagnosis_ui(ui, cx, traced);
    }
    chain::compare_ui(ui, cx);
    chain::followed_piece_ui(ui, cx);
    if level.has_moves() {
        solver::lines_ui(ui, cx);
    }
    ui.add_space(8.0);
    ui.separator();
    folds_ui(ui, cx, traced);
}

/// What a puzzle's boards would fire is a detail. Of any other level it is the point.
fn is_puzzle(level: &Level) -> bool {
    level.has_moves() && !level.is_replay()
}

fn diagnosis_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, traced: &TraceAnalysis) {
    let (shown, level) = (cx.shown, cx.shown.level());
    let (cause, level_faults) = (shown.cause(), &shown.analysis.result.faults);
    let is_fine = traced.explanation.is_success
        && cause.is_none()
        && !level_faults.iter().any(|fault| fault.problem.is_in_solution());
    let is_sound = is_fine || (shown.is_waiting_to_fire() && cause.is_none());
    if shown.timeline.what_if.is_some() || !(is_sound || level.is_replay()) {
        cause::cause_ui(ui, cx, level, traced);
    }
    repairs::fixes_ui(ui, cx, traced);
    if !is_puzzle(level) {
        potential::potential_ui(ui, cx);
    }
    let mut others: Vec<&Finding> = Vec::new();
    // A trigger brings puyos of its own, so only the run can tell which colours are too scarce.
    let holds =
        |it: &&Finding| traced.firing.is_none() || !matches!(it.problem, Problem::TooFew { .. });
    for fault in traced.explanation.faults.iter().chain(level_faults.iter().filter(holds)) {
        let is_alike = |other: &&Finding| match (&other.problem, &fault.problem) {
            // The run and the level each report a colour that is too scarce.
            (Problem::TooFew { colour: one, .. }, Problem::TooFew { colour, .. }) => one == colour,
            (one, problem) => one == problem,
        };
        let is_said = cause.is_some_and(|cause| cause.covers(fault)) || others.iter().any(is_alike);
        if !is_said {
            others.push(fault);
        }
    }
    faults::faults_ui(ui, cx, &tr!("chain-also"), others);
}

fn folds_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, traced: Option<&TraceAnalysis>) {
    let (level, result) = (cx.shown.level(), &cx.shown.analysis.result);
    if let Some(traced) =
        traced.filter(|it| it.trace.longest_chain() > 0 || !cx.shown.timeline.line().is_empty())
    {
        fold(ui, &tr!("links-title"), |ui| {
            links::links_ui(ui, cx, traced.trace.frames());
            if is_puzzle(level) {
                potential::potential_ui(ui, cx);
            }
            widgets::note(ui, tr!("chain-follow-tip"));
        });
    }
    if level.is_replay() {
        return;
    }
    if level.has_moves() && result.solutions.as_ref().is_some_and(|list| list.count > 0) {
        fold(ui, &tr!("solutions-title"), |ui| solutions::solutions_ui(ui, cx));
    }
    if traced.is_some() {
        fold(ui, &tr!("design-overlays"), |ui| design::overlay_ui(ui, cx));
    }
    // An unlit chain is rated as it stands, with no links.
    if let Some(difficulty) = result.difficulty.as_ref().filter(|_| cx.shown.firing().is_none()) {
        fold(ui, &tr!("design-difficulty"), |ui| difficulty::difficulty_ui(ui, cx, difficulty));
    }
    if level.has_moves() {
        fold(ui, &tr!("solver-search"), |ui| solver::search_ui(ui, cx));
    }
}
