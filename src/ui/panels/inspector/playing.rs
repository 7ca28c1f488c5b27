//! The Findings page in play mode: how the attempt stands, and the moves so far.

use super::{cause, chain, potential, solver, verdict};
use crate::advise::Severity;
use crate::editor::{LevelAction, LevelState, PlayCommand};
use crate::i18n::tr;
use crate::level::Level;
use crate::rules::{Goal, Move};
use crate::solve::Verdict;
use crate::trace::{Position, Status};
use crate::ui::context::LevelCx;
use crate::ui::widgets;
use eframe::egui::cache::{ComputerMut, FrameCache};
use eframe::egui::{RichText, Ui};

pub fn playing_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let (text, severity) = standing(cx.shown);
    verdict::headline_ui(ui, cx, &text, severity);
    verdict::goal_ui(ui, cx);
    if cx.shown.level().is_casual() {
        counters_ui(ui, cx.shown);
    }
    buttons_ui(ui, cx);
    ui.scope(|ui| moves_ui(ui, cx));
    if let Some(traced) = cx.shown.timeline.analysis()
        && !matches!(traced.trace.status(), Status::Playing | Status::Solved)
    {
        ui.add_space(6.0);
        cause::cause_ui(ui, cx, cx.shown.level(), traced);
    }
    potential::potential_ui(ui, cx);
    chain::followed_piece_ui(ui, cx);
    solver::lines_ui(ui, cx);
}

/// The moves that are left, and what each goal still needs.
fn counters_ui(ui: &mut Ui, shown: &LevelState) {
    let (level, line) = (shown.level(), shown.timeline.moves_so_far());
    if let Some(limit) = level.limit_in_force().most() {
        let left = limit.saturating_sub(line.len());
        widgets::figure(ui, &tr!("ui-moves-title"), tr!("tester-goal-left", left));
    }
    let counters =
        ui.memory_mut(|it| it.caches.cache::<FrameCache<_, Count>>().get((level, line)).clone());
    for (goal, left) in counters {
        widgets::figure(ui, &tr!("capitalised", text = goal), tr!("tester-goal-left", left));
    }
}

#[derive(Default)]
struct Count;

impl ComputerMut<(&Level, &[Move]), Vec<(Goal, usize)>> for Count {
    fn compute(&mut self, (level, line): (&Level, &[Move])) -> Vec<(Goal, usize)> {
        Position::after(level, line).map(|it| it.goal_counters().collect()).unwrap_or_default()
    }
}

/// It speaks of the attempt, and never of the level.
fn standing(shown: &LevelState) -> (String, Severity) {
    let (timeline, played) = (&shown.timeline, shown.timeline.moves_so_far().len());
    let ended = timeline
        .analysis()
        .filter(|it| it.trace.last().moves == played && !timeline.playhead.playing);
    match ended.map_or(Status::Playing, |traced| traced.trace.status()) {
        Status::Solved => (tr!("attempts-won", count = played), Severity::Success),
        Status::Early => (tr!("tester-early"), Severity::Warning),
        Status::Dead => (tr!("tester-dead"), Severity::Error),
        Status::OutOfMoves => (tr!("tester-no-moves"), Severity::Error),
        Status::Playing if shown.verdict_after(played) == Some(Verdict::Unsolvable) => {
            (tr!("playing-lost"), Severity::Warning)
        }
        Status::Playing => (tr!("playing-your-move", number = played + 1), Severity::Info),
    }
}

pub fn buttons_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        cx.button(ui, PlayCommand::TakeBack);
        if cx.editor.pack().free_play().is_some() {
            cx.button_named(ui, PlayCommand::Hint, tr!("toolbar-best"));
            cx.button_named(ui, PlayCommand::KeepSolution, tr!("ui-keep-line"));
        } else {
            cx.button(ui, PlayCommand::Hint);
            cx.button(ui, PlayCommand::SolveFromHere);
        }
    });
}

/// The player's moves, each with whether the level can still be won after it.
fn moves_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    widgets::section(ui, &tr!("playing-moves"));
    let (line, frames) = (cx.shown.timeline.line(), cx.shown.timeline.frames());
    if line.is_empty() {
        widgets::note(ui, tr!("solver-play-tip"));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    let is_won = cx
        .shown
        .timeline
        .analysis()
        .is_some_and(|it| it.trace.is_solved() && it.trace.last().moves == line.len());
    for (played, number) in line.iter().zip(1..) {
        let was_winnable = cx.shown.verdict_after(number - 1) == Some(Verdict::Solved);
        let (mark, ink) = match cx.shown.verdict_after(number) {
            Some(Verdict::Solved) if is_won && number == line.len() => {
                (tr!("tree-wins"), cx.colours.good)
            }
            Some(Verdict::Solved) => (tr!("solver-winnable"), cx.colours.good),
            Some(Verdict::Unsolvable) if was_winnable => (tr!("solver-fatal"), cx.colours.bad),
            Some(Verdict::Unsolvable) => (tr!("solver-lost"), cx.colours.bad),
            Some(Verdict::Unknown) => (tr!("ui-undecided"), cx.colours.weak),
            None => ("…".to_owned(), cx.colours.weak),
        };
        let row = widgets::row(
            ui,
            &tr!("links-move", number, about = mark),
            cx.shown.timeline.moves_so_far().len() == number,
            |ui| {
                widgets::dot(ui, ink);
                widgets::spread(
                    ui,
                    format!("{number}   {}", cx.notation().played(*played)),
                    RichText::new(mark).small().color(ink),
                );
            },
        );
        if row.clicked() {
            cx.send(LevelAction::Seek(
                frames.partition_point(|frame| frame.moves <= number) as f32 - 1.0,
            ));
        }
    }
}
