//! The card at the top of the Findings page: how the run ends, and the one cause.

use crate::advise::{Cause, CauseScope, Mistake, NearMiss, Parting, Reason, parting};
use crate::editor::{LevelAction, LineId, PuyoAction, TraceAnalysis};
use crate::i18n::tr;
use crate::level::Level;
use crate::picture::{Numbers, Stage};
use crate::trace::{Event, Trace};
use crate::ui::context::LevelCx;
use crate::ui::text::sentence;
use crate::ui::widgets::{self, canvas};
use eframe::egui::{CollapsingHeader, Color32, Label, RichText, Ui, Vec2};

/// The room for each of two runs side by side, and the largest cell in it.
const PARTING_ROOM: Vec2 = Vec2::new(150.0, 280.0);
const PARTING_CELL: f32 = 25.0;

pub fn cause_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level, traced: &TraceAnalysis) {
    let (shown, explanation) = (cx.shown, &traced.explanation);
    if shown.timeline.what_if.is_some() {
        return what_if_ui(ui, cx, traced);
    }
    let cause = shown.cause();
    let is_success = explanation.is_success && cause.is_none();
    let title = match cause {
        None if is_success && level.goal_in_force().is_some() => tr!("chain-goal-met"),
        None if is_success => tr!("chain-clears"),
        Some(_) if shown.is_waiting_to_fire() && explanation.is_success => {
            tr!("chain-could-improve")
        }
        Some(_) if shown.is_waiting_to_fire() => tr!("chain-why-would-stop"),
        Some(Cause { scope: CauseScope::Run, .. }) => tr!("chain-why-stops"),
        _ if shown.has_no_winning_line() => tr!("chain-why-no-win"),
        _ => tr!("chain-why-stops"),
    };
    let tint = if is_success { cx.colours.good } else { cx.colours.warning };
    let fill = cx.colours.tinted(tint, 0.2);
    widgets::card(ui, tint, &title, |ui| {
        match cause {
            Some(cause) => reason_ui(ui, cx, cause),
            None if shown.is_seeking_cause() => _ = ui.weak(tr!("chain-seeking")),
            None if is_success && level.has_moves() => {
                ui.label(sentence(&explanation.headline));
            }
            None => _ = ui.label(explanation.stop.to_string()),
        }
        let faults = &shown.analysis.result.faults;
        if !explanation.is_stored
            && shown.play.is_none()
            && faults.iter().any(|fault| fault.problem.is_in_solution())
            && link(ui, cx, &tr!("chain-show-failing"))
        {
            cx.send(LevelAction::ShowLine(LineId::Stored));
        }
    });
    if cause.is_none_or(|cause| cause.reason.mistakes().is_empty()) {
        near_misses_ui(ui, cx, traced, fill);
    }
}

fn what_if_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, traced: &TraceAnalysis) {
    widgets::card(ui, cx.colours.accent, &tr!("chain-what-if"), |ui| {
        ui.label(widgets::strong(tr!("ui-links", count = traced.trace.longest_chain())));
        ui.label(traced.explanation.stop.to_string());
        if link(ui, cx, &tr!("chain-what-if-back")) {
            cx.send(PuyoAction::WhatIf(None));
        }
    });
}

/// The run and its twin with these mistakes corrected, side by side where they part.
pub fn parting_ui(ui: &mut Ui, cx: &LevelCx<'_>, traced: &TraceAnalysis, mistakes: &[Mistake]) {
    let level = cx.shown.level();
    let Some(Parting { mended, frames }) =
        parting(level, &traced.trace, traced.firing.as_ref(), mistakes)
    else {
        return;
    };
    let stage = |trace: &Trace, index: usize| {
        // A match frame shows the same board, with the pieces lit that pop.
        let pops =
            trace.frames().get(index + 1).is_some_and(|it| matches!(it.event, Event::Match { .. }));
        let time = (index + usize::from(pops)) as f32;
        Stage::at(trace.frames(), level.rules(), time).numbered(&Numbers::new(trace.frames()))
    };
    let runs = [
        (
            tr!("chain-parting-now", count = traced.trace.longest_chain()),
            stage(&traced.trace, frames[0]),
        ),
        (tr!("chain-parting-mended", count = mended.longest_chain()), stage(&mended, frames[1])),
    ];
    let rows = runs.iter().map(|(_, stage)| canvas::rows_in_use(stage)).fold(2, usize::max);
    widgets::note(ui, tr!("chain-parting"));
    ui.horizontal_top(|ui| {
        for (title, stage) in runs {
            let stage = stage.lowest_rows(rows);
            let cells = canvas::extent(stage.size);
            let cell = (PARTING_ROOM / cells).min_elem().min(PARTING_CELL);
            ui.vertical(|ui| {
                ui.add(Label::new(widgets::strong(title)).extend());
                let (_, place) = ui.allocate_space(cells * cell + Vec2::splat(4.0));
                canvas::paint_thumbnail(ui.painter(), place, &stage, cx.colours);
            });
        }
    });
}

fn reason_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, cause: &Cause) {
    if let Reason::Mistakes { symptom, mistakes } = &cause.reason {
        ui.label(symptom.to_string());
        widgets::note(ui, tr!("chain-likely", count = mistakes.len()));
        for mistake in mistakes {
            ui.label(widgets::strong(mistake.to_string()));
        }
    } else {
        ui.label(cause.reason.to_string());
    }
    if cx.shown.is_seeking_cause() {
        widgets::note(ui, tr!("chain-seeking-more"));
    }
    let has_moment = cause.scope == CauseScope::Run && cause.reason.is_known();
    if has_moment && link(ui, cx, &tr!("chain-show-where")) {
        cx.send(LevelAction::Seek(cause.frame as f32));
    }
}

fn link(ui: &mut Ui, cx: &LevelCx<'_>, text: &str) -> bool {
    ui.link(RichText::new(text).color(cx.colours.accent)).clicked()
}

fn near_misses_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, traced: &TraceAnalysis, fill: Color32) {
    let misses = &traced.explanation.near_misses;
    if !misses.is_empty() {
        let title = tr!("chain-near-misses", count = misses.len());
        CollapsingHeader::new(title).id_salt("near misses").show(ui, |ui| {
            for miss in misses {
                near_miss_ui(ui, cx, traced, miss, fill);
            }
        });
    }
}

fn near_miss_ui(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    traced: &TraceAnalysis,
    miss: &NearMiss,
    fill: Color32,
) {
    let text = miss.to_string();
    let row = widgets::row(ui, &text, false, |ui| _ = ui.add(Label::new(&text).wrap()));
    if row.hovered() || row.has_focus() {
        let tokens = miss.cells.iter().filter_map(|&cell| traced.trace.last().tokens.get(cell));
        cx.highlight.pieces = tokens.chain(miss.blocker).map(|token| token.id).collect();
    }
    if row.clicked() {
        cx.send(LevelAction::Seek(f32::INFINITY));
    }
    let button = widgets::wide_button(ui, &miss.mend_label().to_string(), fill);
    cx.offer_edits(&button, &[miss.mend.edit]);
}
