//! The Findings page while the search is stepped through: the buttons, and the tree.

use crate::editor::{Branch, LevelAction, SearchCommand, StepNode};
use crate::i18n::capitalised;
use crate::i18n::{Worded, tr};
use crate::picture::Stage;
use crate::solve::{Pass, PruneReason, StepOutcome, Verdict};
use crate::ui::board::direction;
use crate::ui::context::LevelCx;
use crate::ui::text::{board_count, grouped, pass_name, sentence, step_remark};
use crate::ui::widgets;
use crate::ui::widgets::canvas::{self, Canvas};
use eframe::egui::{Button, Color32, Label, Popup, RichText, ScrollArea, Stroke, Ui, Vec2, vec2};

const THUMBNAIL: Vec2 = vec2(46.0, 40.0);
const MIN_ROWS: usize = 3;
const INDENT: f32 = 10.0;
/// Only the last few moves of a line are indented, which leaves room for the words.
const MAX_INDENTS: usize = 3;
/// Of the moves before the current one, this many show; the others are folded away.
const EARLIER_SHOWN: usize = 3;

pub fn stepping_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let lane = &cx.shown.lane;
    let (Some(stepper), Some(node)) = (&lane.stepper, lane.step()) else { return };
    ui.add_space(4.0);
    buttons_ui(ui, cx);
    let (remark, severity) = step_remark(&node.step);
    let title = tr!("lane-step", number = grouped(node.step.number));
    widgets::card(ui, cx.colours.severity(severity), &title, |ui| {
        // Two lines' room, or the tree would jump with every step.
        ui.set_min_height(36.0);
        ui.label(sentence(remark));
    });
    if let Some(outcome) = stepper.outcome()
        && !lane.has_next()
    {
        ui.label(match outcome.verdict {
            Verdict::Solved => tr!("tree-last-solved", count = outcome.line.len()),
            Verdict::Unsolvable => tr!("tree-last-lost"),
            Verdict::Unknown => tr!("tree-memory"),
        });
    }
    widgets::section(ui, &tr!("tree-title"));
    let height = (ui.clip_rect().bottom() - ui.cursor().top() - 16.0).max(120.0);
    let area = ScrollArea::vertical().id_salt("tree").max_height(height).animated(false);
    let (id, number) = (ui.scope_id().with("revealed"), node.step.number);
    let is_new =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0), number) != number);
    area.min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let tree = node.tree();
        for (depth, branches) in tree.iter().enumerate() {
            ui.push_id(depth, |ui| branches_ui(ui, cx, branches, depth, tree.len() - 1));
        }
        if is_new {
            ui.scroll_to_cursor(None);
        }
    });
}

fn buttons_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    use SearchCommand::*;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 8.0;
        for (command, name) in [
            (Into, tr!("tree-into")),
            (Over, tr!("tree-over")),
            (Out, tr!("tree-out")),
            (ToWin, tr!("tree-to-win")),
        ] {
            cx.button_named(ui, command, name);
        }
        let to_cut = ui.add_enabled(cx.editor.is_enabled(ToWin), Button::new(tr!("tree-to-cut")));
        Popup::menu(&to_cut).show(|ui| {
            for &reason in PruneReason::ALL {
                if ui.button(capitalised(&reason.worded())).clicked() {
                    cx.send(ToCut(reason));
                }
            }
        });
    });
}

/// The branches of one board, up to the one that the current step is in.
fn branches_ui(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    branches: &[Branch<'_>],
    depth: usize,
    max_depth: usize,
) {
    let is_innermost = depth == max_depth;
    let shown = if is_innermost { EARLIER_SHOWN + 1 } else { 1 };
    let (folded, rest) = branches.split_at(branches.len().saturating_sub(shown));
    let indent = INDENT * depth.saturating_sub(max_depth.saturating_sub(MAX_INDENTS)) as f32;
    let id = ui.scope_id().with("unfolded");
    let is_unfolded = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if let Some(first) = folded.first() {
        let (count, boards) =
            (folded.len(), board_count(folded.iter().map(|branch| branch.boards).sum()));
        let text = match first.node.step.pass {
            _ if depth == 0 => tr!("tree-earlier-passes", count, boards),
            Pass::Layers { .. } => tr!("tree-earlier-layers", count, boards),
            _ => tr!("tree-earlier-moves", count, boards),
        };
        let text = format!("{} {text}", if is_unfolded { "−" } else { "+" });
        let row = widgets::row(ui, &text, false, |ui| {
            ui.add_space(indent);
            ui.label(RichText::new(&text).small().weak());
        });
        if row.clicked() {
            ui.data_mut(|data| data.insert_temp(id, !is_unfolded));
        }
    }
    let listed = if is_unfolded { branches } else { rest };
    for (nth, branch) in listed.iter().enumerate() {
        let is_open = nth + 1 == listed.len();
        branch_ui(ui, cx, branch, indent, is_open, is_open && is_innermost);
    }
}

fn branch_ui(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    branch: &Branch<'_>,
    indent: f32,
    is_open: bool,
    is_current: bool,
) {
    let step = &branch.node.step;
    let title = match (step.line.last(), step.pass) {
        (None, pass) => pass_name(pass),
        (Some(_), Pass::Layers { .. }) => tr!("tree-layer", number = step.line.len()),
        (Some(&played), _) => {
            tr!("links-move", number = step.line.len(), about = cx.notation().played(played))
        }
    };
    let (summary, ink) = summary(cx, branch, is_open);
    let row = widgets::row(ui, &format!("{title}, {summary}"), is_current, |ui| {
        ui.add_space(indent);
        thumbnail_ui(ui, cx, branch.node);
        ui.vertical(|ui| {
            ui.add_space(3.0);
            ui.add(Label::new(&title).wrap());
            ui.add(Label::new(RichText::new(&summary).small().color(ink)).wrap());
        });
    });
    if !cx.shown.lane.has(step.number) {
        row.on_hover_text(tr!("tree-too-far"));
    } else if row.clicked() {
        cx.send(LevelAction::ChooseInLane(step.number));
    }
}

fn summary(cx: &LevelCx<'_>, branch: &Branch<'_>, is_open: bool) -> (String, Color32) {
    let (step, colours) = (&branch.node.step, cx.colours);
    let is_layer = matches!(step.pass, Pass::Layers { .. }) && !step.line.is_empty();
    let boards = board_count(branch.boards);
    match (&step.outcome, branch.wins) {
        (StepOutcome::Won, _) if !is_layer => (tr!("tree-wins"), colours.good),
        (StepOutcome::Cut(cut), _) if !is_layer => (
            tr!("lane-cut", reason = cut.reason),
            if is_open { colours.warning } else { colours.weak },
        ),
        (_, 0) if is_open => (tr!("tree-open", boards), colours.accent),
        (_, 0) => (tr!("tree-no-win", boards), colours.weak),
        (_, wins) => (tr!("tree-some-wins", boards, count = wins), colours.good),
    }
}

/// A swap or a slide is an arrow on the board before it, and a tap a dot. Any other step shows its own board.
fn thumbnail_ui(ui: &mut Ui, cx: &LevelCx<'_>, node: &StepNode) {
    let (_, rect) = ui.allocate_space(THUMBNAIL);
    if !ui.is_rect_visible(rect) {
        return;
    }
    let last =
        if !matches!(node.step.pass, Pass::Layers { .. }) { node.step.line.last() } else { None };
    let arrow = last.and_then(|&played| Some((played.cell()?, direction(played))));
    let board = &arrow.and(node.parent.as_deref()).unwrap_or(node).step.board;
    let stage = Stage::of_board(board, cx.shown.level().rules());
    let rows = canvas::rows_in_use(&stage).max(MIN_ROWS);
    let stage = stage.lowest_rows(rows);
    let ground = canvas::paint_thumbnail(ui.painter(), rect, &stage, cx.colours);
    if let Some((from, heading)) = arrow {
        let cell = Canvas::within(ground.shrink(2.0), stage.size).cell_rect(from);
        let centre = cell.center() + heading * cell.width() / 2.0;
        let ink = Stroke::new(1.4, cx.colours.board());
        ui.painter().circle(centre, 5.5, cx.colours.text, Stroke::new(1.0, ink.color));
        let corners = [(-1.2, -2.6), (1.6, 0.0), (-1.2, 2.6)];
        ui.painter()
            .line(corners.map(|(x, y)| centre + heading * x + heading.rot90() * y).to_vec(), ink);
    }
}
