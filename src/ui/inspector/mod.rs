//! The panel on the right: the verdict, and four pages.

mod chain;
mod design;
mod goal;
mod level;
mod queue;
mod rules;
mod solver;

use super::context::Cx;
use super::{theme, widgets};
use crate::advise::{Edit, Finding, FindingKind, Severity};
use crate::editor::{Action, Command, LIVE_TIME_LIMIT, Summary, Tab, Task, TaskState, Tone};
use crate::level::Level;
use crate::rules::{Move, MoveLimit};
use crate::solve::Verdict;
use crate::words::{capitalised, counted};
use eframe::egui::{
    Align, Button, Frame, Label, Layout, Margin, ProgressBar, Response, RichText, ScrollArea,
    Stroke, Ui, vec2,
};

/// How much of a level's notes the Chain page repeats.
const NOTE_LINES: usize = 3;

#[derive(Default)]
pub struct State {
    /// Whether the title field should take the keyboard.
    pub wants_title: bool,
}

pub fn inspector_ui(ui: &mut Ui, cx: &mut Cx<'_>, state: &mut State) {
    let Some(level) = cx.editor.document.level() else { return };
    let tab = cx.editor.view.tab;
    tabs_ui(ui, cx);
    ScrollArea::vertical().id_salt(tab).auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(Margin { left: 16, right: 16, top: 6, bottom: 16 }).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width());
                verdict_ui(ui, cx, level);
                if tab == Tab::Chain && !level.notes.is_empty() {
                    widgets::note(
                        ui,
                        level.notes.lines().take(NOTE_LINES).collect::<Vec<_>>().join("\n"),
                    );
                }
                match tab {
                    Tab::Level => level::level_ui(ui, cx, level, state),
                    Tab::Solver => solver::solver_ui(ui, cx),
                    Tab::Chain => chain::chain_ui(ui, cx, level),
                    Tab::Design => design::design_ui(ui, cx, level),
                }
            },
        );
    });
}

fn tabs_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let row = ui.horizontal(|ui| {
        ui.add_space(8.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        for tab in Tab::ALL {
            let (name, is_on) = (format!("{tab:?}"), cx.editor.view.tab == tab);
            let text =
                widgets::strong(&name).color(if is_on { cx.colours.text } else { cx.colours.weak });
            let button = ui.add(Button::new(text).frame(false).min_size(vec2(62.0, 44.0)));
            let under = button.rect.shrink2(vec2(6.0, 1.0));
            if is_on || button.hovered() || button.has_focus() {
                let ink = if is_on { cx.colours.accent } else { cx.colours.weak };
                ui.painter().hline(under.x_range(), under.bottom(), Stroke::new(2.0, ink));
            }
            cx.bind(button.accessible_name(format!("{name} tab")), Command::Tab(tab));
        }
    });
    ui.painter().hline(
        ui.max_rect().x_range(),
        row.response.rect.bottom() + 0.5,
        Stroke::new(1.0, cx.colours.line),
    );
}

fn verdict_ui(ui: &mut Ui, cx: &Cx<'_>, level: &Level) {
    let Some(analysis) = &cx.editor.analysis else { return };
    let searching = || match &analysis.progress.found {
        Some(line) => {
            Summary { text: format!("solved in {}, searching…", line.len()), tone: Tone::Good }
        }
        None => Summary { text: "searching…".to_owned(), tone: Tone::Quiet },
    };
    let Summary { text, tone } = analysis.findings.verdict(level).unwrap_or_else(searching);
    let ink = if tone == Tone::Quiet { cx.colours.text } else { cx.colours.tone(tone) };
    ui.add(
        Label::new(RichText::new(capitalised(&text)).font(theme::bold(19.0)).color(ink)).truncate(),
    );
    let is_undecided = analysis
        .findings
        .outcome
        .as_ref()
        .is_some_and(|outcome| outcome.verdict == Verdict::Unknown);
    ui.weak(match (level.goal_in_force(), level.limit_in_force()) {
        _ if is_undecided && analysis.was_cancelled() => {
            "The search was cancelled. Run starts it again.".to_owned()
        }
        _ if is_undecided && !analysis.is_run => {
            format!("Nothing was proven in {} s. Run has no time limit.", LIVE_TIME_LIMIT.as_secs())
        }
        (None, _) => "No goal: the board just runs.".to_owned(),
        (Some(goal), MoveLimit::Any) => format!("Goal: {goal}."),
        (Some(goal), limit) => format!("Goal: {goal} in {limit}."),
    });
}

/// Findings in words. Pointing at one marks its pieces, and a click goes to its frame.
fn findings_ui<'a>(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    title: &str,
    findings: impl IntoIterator<Item = &'a Finding>,
) {
    for (nth, finding) in findings.into_iter().enumerate() {
        if nth == 0 {
            widgets::section(ui, title);
        }
        let ink =
            if finding.severity == Severity::Error { cx.colours.bad } else { cx.colours.warning };
        let row = widgets::row(ui, &finding.text, false, |ui| {
            widgets::dot(ui, ink);
            ui.add(Label::new(&finding.text).wrap());
        });
        if row.hovered() {
            cx.marks.pieces.clone_from(&finding.pieces);
        }
        if row.clicked() {
            cx.send(Action::Seek(finding.frame as f32));
        }
        if finding.kind == FindingKind::Floating {
            cx.button_named(ui, Command::Settle, "Settle the board");
        }
    }
}

/// Makes a widget preview some edits on hover, and apply them on a click.
fn offer_edits(cx: &mut Cx<'_>, response: &Response, edits: &[Edit]) {
    if response.hovered() || response.has_focus() {
        cx.marks.edits = edits.to_vec();
    }
    if response.clicked() {
        cx.send(Action::Mend(edits.to_vec()));
    }
}

/// A task's progress with a way to stop it, or the word that its answer is not whole.
pub fn task_ui<T>(ui: &mut Ui, cx: &mut Cx<'_>, task: Option<&Task<T>>) {
    match task.map(|task| &task.state) {
        None => {
            _ = widgets::note(
                ui,
                if cx.editor.is_working() {
                    "Waiting for its turn…"
                } else {
                    "Stopped. Run, or an edit, starts it again."
                },
            )
        }
        Some(&TaskState::Running(share)) => {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.button("Stop").clicked() {
                        cx.send(Action::StopTasks);
                    }
                    if share > 0.0 {
                        ui.add(ProgressBar::new(share).desired_height(6.0).fill(cx.colours.accent));
                    } else {
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.weak("Working…")
                        });
                    }
                });
            });
        }
        Some(TaskState::Whole) => {}
        Some(TaskState::Partial) => {
            _ = ui.label(
                RichText::new("Partial: it stopped before it had tried everything.")
                    .small()
                    .color(cx.colours.warning),
            )
        }
        Some(TaskState::Refused(reason)) => {
            _ = ui.colored_label(cx.colours.bad, capitalised(reason))
        }
    }
}

/// A short line in full, a long one by its start.
fn spell(line: &[Move]) -> String {
    const MOST: usize = 12;
    let mut words: Vec<_> =
        line.iter().take(MOST).map(|played| played.to_string().replace(' ', "\u{a0}")).collect();
    words.extend(
        (line.len() > MOST).then(|| format!("and {}", counted(line.len() - MOST, "more move"))),
    );
    words.join("  ")
}
