//! The card at the top of the Findings page: how the run ends, and the one cause.

use crate::advise::{Cause, NearMiss, Scope};
use crate::editor::{LevelAction, LineId, TraceAnalysis};
use crate::i18n::tr;
use crate::level::Level;
use crate::ui::context::LevelCx;
use crate::ui::text::sentence;
use crate::ui::widgets;
use eframe::egui::{CollapsingHeader, Color32, Label, RichText, Ui};

pub fn cause_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, level: &Level, traced: &TraceAnalysis) {
    let (shown, explanation) = (cx.shown, &traced.explanation);
    let cause = shown.cause();
    let is_success = explanation.is_success && cause.is_none();
    let title = match cause {
        None if is_success && level.goal_in_force().is_some() => tr!("chain-goal-met"),
        None if is_success => tr!("chain-clears"),
        Some(Cause { scope: Scope::Run, .. }) => tr!("chain-why-stops"),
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
    near_misses_ui(ui, cx, traced, fill);
}

fn reason_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, cause: &Cause) {
    ui.label(cx.words(&cause.reason));
    let has_moment = cause.scope == Scope::Run && cause.reason.is_known();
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
    let text = cx.words(miss);
    let row = widgets::row(ui, &text, false, |ui| _ = ui.add(Label::new(&text).wrap()));
    if row.hovered() || row.has_focus() {
        let tokens = miss.cells.iter().filter_map(|&cell| traced.trace.last().tokens.get(cell));
        cx.highlight.pieces = tokens.chain(miss.blocker).map(|token| token.id).collect();
    }
    if row.clicked() {
        cx.send(LevelAction::Seek(f32::INFINITY));
    }
    let button = widgets::wide_button(ui, &cx.words(miss.mend_label()), fill);
    cx.offer_edits(&button, &[miss.mend.edit]);
}
