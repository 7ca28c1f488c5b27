//! The one list of fixes: the cause's own first, then the assistant's repairs.

use super::cause::parting_ui;
use super::queue_search::queue_repairs_ui;
use crate::advise::{Aim, Repair, Severity, Standing};
use crate::editor::{LevelAction, TaskState, TraceAnalysis};
use crate::i18n::tr;
use crate::ui::context::LevelCx;
use crate::ui::task::task_ui;
use crate::ui::text::sentence;
use crate::ui::widgets;
use eframe::egui::{
    Align, Frame, Label, Layout, Margin, Response, RichText, TextStyle, TextWrapMode, Ui,
    WidgetText,
};

/// For an aim that the designer chose, and for one that nobody asked about.
const MAX_FIXES: usize = 6;
const MAX_UNASKED_FIXES: usize = 3;

pub fn fixes_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, traced: &TraceAnalysis) {
    let (shown, level) = (cx.shown, cx.shown.level());
    if level.is_replay() || shown.timeline.what_if.is_some() {
        return;
    }
    let is_lacking =
        shown.analysis.result.verdict(level).is_some_and(|it| it.severity() <= Severity::Warning);
    let aim = if is_lacking { shown.repair_aim() } else { shown.aim };
    let task = shown.advice.repairs.as_ref().filter(|it| Some(it.0) == aim).map(|it| &it.1);
    let mut fixes: Vec<&Repair> = Vec::new();
    if let Some(cause) = shown.cause()
        && (shown.aim.is_none_or(|aim| aim == Aim::Solvable)
            || shown.overlong_win().is_some()
            || !level.has_moves())
    {
        fixes.extend(cause.fix.iter().chain(&cause.rivals));
    }
    let rivals = fixes.len().saturating_sub(1);
    // Beside the chain that was meant, any other repair leads away from it.
    let is_explained =
        !level.has_moves() && fixes.iter().any(|fix| !fix.change.mistakes().is_empty());
    let task = if is_explained { None } else { task };
    // A board that runs by itself has its repairs ranked within a moment, so wait for the best.
    for repair in task
        .filter(|task| level.has_moves() || !task.is_running())
        .into_iter()
        .flat_map(|task| &task.items)
    {
        let is_full =
            fixes.len() >= if shown.aim.is_some() { MAX_FIXES } else { MAX_UNASKED_FIXES };
        if !is_full && fixes.iter().all(|fix| fix.change != repair.change) {
            fixes.push(repair);
        }
    }
    header_ui(ui, cx, aim, is_lacking || !fixes.is_empty());
    if let Some((best, others)) = fixes.split_first() {
        if aim == Some(Aim::Unique)
            && matches!(best.after.standing, Standing::Several(_))
            && level.has_moves()
            && shown.aim.is_some()
        {
            widgets::note(ui, tr!("design-nearer"));
        }
        best_ui(ui, cx, best);
        if let Some((_, count)) = shown.overlong_win().filter(|it| it.0.change == best.change) {
            let fill = cx.colours.tinted(cx.colours.accent, 0.22);
            if widgets::wide_button(ui, &tr!("design-keep-ending", count), fill).clicked() {
                cx.send(LevelAction::KeepEnding);
            }
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if rivals > 0 {
                widgets::note(ui, tr!("design-rivals", count = rivals));
            }
            for (nth, repair) in others.iter().enumerate() {
                if nth == rivals && rivals > 0 {
                    ui.separator();
                }
                row_ui(ui, cx, repair);
            }
        });
    } else if task.is_some_and(|task| task.state == TaskState::Partial) {
        widgets::note(ui, tr!("design-none-in-time"));
    } else if let Some(aim) = aim
        && task.is_some_and(|task| task.state == TaskState::Complete)
    {
        if shown.analysis.result.assessment.as_ref().is_some_and(|now| aim.is_met(now, now)) {
            ui.colored_label(cx.colours.good, tr!("design-done"));
        } else {
            widgets::note(ui, tr!("design-no-repair"));
        }
    }
    let is_won = traced.explanation.is_success && level.goal_in_force().is_some() && aim.is_none();
    if !is_won && let Some(link) = &traced.explanation.new_link {
        cx.offer_edits(&ui.button(link.label.to_string()), &link.edits);
    }
    if aim.is_some() && !is_explained {
        task_ui(ui, cx, task);
        queue_repairs_ui(ui, cx, level);
    }
}

/// The title, and the choice of what the fixes are for.
fn header_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, sought: Option<Aim>, has_fixes: bool) {
    let now = cx.shown.analysis.result.assessment.as_ref();
    let fits = |aim: &Aim| {
        sought == Some(*aim)
            || now.is_some_and(|now| match (aim, now.standing) {
                (Aim::NoShortcut, standing) => matches!(standing, Standing::Shortcut(_)),
                (Aim::Unique, Standing::Runs(_)) => false,
                _ if aim.is_about_difficulty() => !now.winning_line.is_empty(),
                _ => !aim.is_met(now, now),
            })
    };
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        let title = if has_fixes { tr!("design-fixes") } else { tr!("design-improve") };
        ui.label(widgets::caption(ui, &title));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (mut chosen, aims) = (sought, Aim::ALL.into_iter().filter(fits).map(Some));
            let name = |aim: Option<Aim>| {
                aim.map_or_else(|| tr!("design-choose-aim"), |aim| aim.to_string())
            };
            if widgets::choice(ui, &tr!("design-aim"), &mut chosen, aims, name)
                && let Some(aim) = chosen
            {
                cx.send(LevelAction::SetAim(aim));
            }
        });
    });
}

fn line_width(ui: &Ui, text: impl Into<WidgetText>) -> f32 {
    text.into().into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Body).size().x
}

/// A wide button for the first fix.
fn best_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, repair: &Repair) {
    let fill = cx.colours.tinted(cx.colours.good, 0.22);
    let change = repair.describe(cx.shown.level()).to_string();
    let text = tr!("repair-summary", change, outcome = repair.label, warning = None::<bool>);
    let room = ui.available_width() - 2.0 * ui.spacing().button_padding.x;
    let fits = |text: &str| line_width(ui, widgets::strong(text)) <= room;
    // The outcome has a line of its own, unless that would be a third.
    let is_split = !fits(&text) && fits(&change);
    let shown = if is_split { format!("{change}\n{}", repair.label) } else { text.clone() };
    offer(cx, &widgets::wide_button(ui, &shown, fill).accessible_name(text), repair, false);
    new_solution_ui(ui, cx, repair);
}

fn row_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, repair: &Repair) {
    let text = repair.describe(cx.shown.level()).to_string();
    let label = RichText::new(repair.label.to_string()).small().color(cx.colours.good);
    let row = widgets::row(ui, &text, false, |ui| {
        if line_width(ui, &text) + line_width(ui, label.clone()) + 8.0 <= ui.available_width() {
            return widgets::spread(ui, &text, label);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(&text).wrap());
            ui.add(Label::new(label).wrap());
        });
    });
    offer(cx, &row, repair, false);
    if repair.new_solution.is_some() {
        let margin = Margin { left: 8, right: 8, top: 0, bottom: 6 };
        Frame::NONE.inner_margin(margin).show(ui, |ui| new_solution_ui(ui, cx, repair));
    }
}

/// Says that the stored solution would not win, and offers to store a line that does.
fn new_solution_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, repair: &Repair) {
    let Some(warning) = repair.solution_warning() else { return };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let warning = sentence(warning);
        ui.label(RichText::new(warning).small().color(cx.colours.warning));
        let text = RichText::new(tr!("design-apply-and-store")).small().color(cx.colours.accent);
        offer(cx, &ui.link(text), repair, true);
    });
}

/// Makes a widget preview a repair on hover, and apply it on a click.
fn offer(cx: &mut LevelCx<'_>, response: &Response, repair: &Repair, stores_line: bool) {
    if response.hovered() || response.has_focus() {
        cx.highlight.edits.clone_from(&repair.edits);
    }
    if let (Some(traced), mistakes @ [_, ..]) =
        (cx.shown.timeline.analysis(), repair.change.mistakes())
    {
        response.clone().on_hover_ui(|ui| parting_ui(ui, cx, traced, mistakes));
    }
    if response.clicked() {
        let solution = if stores_line { repair.new_solution.clone() } else { None };
        cx.send(LevelAction::ApplyRepair { change: repair.change.clone(), solution });
    }
}
