//! The panel on the right: the verdict, and four pages.

mod attempts;
mod cause;
mod chain;
mod design;
mod findings;
mod free_play;
mod goal;
mod level;
mod links;
mod potential;
mod queue;
mod queue_search;
mod repairs;
mod rules;
mod solutions;
mod solver;
mod stepping;
mod variations;

use crate::advise::Severity;
use crate::editor::{InspectorTab, ViewCommand};
use crate::i18n::capitalised;
use crate::i18n::tr;
use crate::level::Level;
use crate::names;
use crate::rules::MoveLimit;
use crate::solve::Verdict;
use crate::ui::context::LevelCx;
use crate::ui::text::duration;
use crate::ui::widgets::{self, theme};
use eframe::egui::{Button, Frame, Label, Margin, RichText, ScrollArea, Stroke, Ui, vec2};

/// How much of a level's notes the Chain page repeats.
const NOTE_LINES: usize = 3;

/// `focus_title` gives the keyboard to the title field.
pub fn inspector_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, focus_title: bool) {
    let level = cx.shown.level();
    let tab = cx.editor.view.tab;
    if cx.editor.pack().free_play().is_some() || cx.shown.is_blind() {
        return playing_ui(ui, cx);
    }
    tabs_ui(ui, cx);
    let margin = Margin { left: 16, right: 16, top: 6, bottom: 0 };
    Frame::NONE.inner_margin(margin).show(ui, |ui| verdict_ui(ui, cx, level));
    ScrollArea::vertical().id_salt(tab).auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(Margin { left: 16, right: 16, top: 0, bottom: 16 }).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width());
                if tab == InspectorTab::Chain && !level.notes.is_empty() {
                    widgets::note(
                        ui,
                        level.notes.lines().take(NOTE_LINES).collect::<Vec<_>>().join("\n"),
                    );
                }
                if tab == InspectorTab::Solver {
                    attempts::attempts_ui(ui, cx);
                }
                match tab {
                    InspectorTab::Level => level::level_ui(ui, cx, level, focus_title),
                    InspectorTab::Solver
                        if cx.shown.lane.stepper.is_some() && cx.shown.play.is_none() =>
                    {
                        stepping::stepping_ui(ui, cx)
                    }
                    InspectorTab::Solver => solver::solver_ui(ui, cx),
                    InspectorTab::Chain => chain::chain_ui(ui, cx, level),
                    InspectorTab::Design => design::design_ui(ui, cx, level),
                }
            },
        );
    });
}

/// One page in place of the four.
fn playing_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    ScrollArea::vertical().id_salt("playing").auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(16).show(ui, |ui| match cx.editor.pack().free_play() {
            Some(free) => free_play::free_play_ui(ui, cx, free),
            None => free_play::blind_ui(ui, cx),
        });
    });
}

fn tabs_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let row = ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        for tab in InspectorTab::ALL {
            let (name, is_on) = (tab.to_string(), cx.editor.view.tab == tab);
            let text =
                widgets::strong(&name).color(if is_on { cx.colours.text } else { cx.colours.weak });
            let button = ui.add(Button::new(text).frame(false).min_size(vec2(62.0, 44.0)));
            let under = button.rect.shrink2(vec2(6.0, 1.0));
            if is_on || button.hovered() || button.has_focus() {
                let ink = if is_on { cx.colours.accent } else { cx.colours.weak };
                ui.painter().hline(under.x_range(), under.bottom(), Stroke::new(2.0, ink));
            }
            cx.bind(button.accessible_name(tr!("inspector-tab", name)), ViewCommand::Tab(tab));
        }
    });
    ui.painter().hline(
        ui.max_rect().x_range(),
        row.response.rect.bottom() + 0.5,
        Stroke::new(1.0, cx.colours.line),
    );
}

fn verdict_ui(ui: &mut Ui, cx: &LevelCx<'_>, level: &Level) {
    let analysis = &cx.shown.analysis;
    let (text, severity) = match (analysis.result.verdict(level), &analysis.progress.found) {
        (Some(verdict), _) => (verdict.to_string(), verdict.severity()),
        (None, Some(line)) if analysis.is_paused() => {
            (tr!("inspector-solved-within", count = line.len()), Severity::Success)
        }
        (None, Some(line)) => {
            (tr!("inspector-solved-searching", count = line.len()), Severity::Success)
        }
        (None, None) if analysis.is_paused() => (tr!("ui-undecided-so-far"), Severity::Info),
        (None, None) => (tr!("ui-searching"), Severity::Info),
    };
    let ink =
        if severity == Severity::Info { cx.colours.text } else { cx.colours.severity(severity) };
    ui.add(
        Label::new(RichText::new(capitalised(&text)).font(theme::bold(19.0)).color(ink)).truncate(),
    );
    let is_undecided = analysis.verdict() == Some(Verdict::Unknown);
    ui.weak(match (names::goals(level), level.limit_in_force()) {
        _ if is_undecided && analysis.was_cancelled() => {
            tr!("inspector-cancelled")
        }
        _ if is_undecided => tr!("inspector-memory"),
        _ if analysis.is_paused() && cx.shown.lane.stepper.is_none() => {
            tr!("inspector-paused", time = duration(analysis.elapsed()))
        }
        (None, _) if level.is_replay() => tr!("inspector-no-goal-replay"),
        (None, _) if level.rules().uses_queue() => tr!("inspector-no-goal-pairs"),
        (None, _) => tr!("inspector-no-goal"),
        (Some(goal), MoveLimit::Any) => tr!("inspector-goal", goal),
        (Some(goal), limit) => tr!("inspector-goal-limit", goal, limit),
    });
    // It comes late, and would shift the forms of the other pages under the pointer.
    let has_room = matches!(cx.editor.view.tab, InspectorTab::Solver | InspectorTab::Chain);
    if let Some(best) = cx.shown.best().filter(|best| has_room && best.amount.signed() != 0) {
        let amount = best.amount;
        ui.label(if best.proven {
            tr!("inspector-best", amount)
        } else {
            tr!("inspector-best-found", amount)
        });
    }
}
