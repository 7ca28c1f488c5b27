//! All solutions as small boards. Lines that start alike share a branch of a tree.

use crate::editor::LevelAction;
use crate::i18n::tr;
use crate::rules::Move;
use crate::ui::context::LevelCx;
use crate::ui::line_picture::{MAX_MOVES_DRAWN, line_picture};
use crate::ui::task::{not_started_ui, partial_ui};
use crate::ui::widgets;
use eframe::egui::{Id, Ui};

/// So many branches show side by side, and each click on "more" adds as many.
const BRANCHES_SHOWN: usize = 5;
/// Deeper branches are not indented further, or there would be no room for their boards.
const MAX_INDENTS: usize = 3;

struct Solution<'a> {
    moves: &'a [Move],
    /// From 1: its family, and its place in that.
    family: usize,
    order: usize,
}

pub fn solutions_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let Some(list) = &cx.shown.analysis.result.solutions else { return not_started_ui(ui, cx) };
    ui.label(list.to_string());
    if let Some(line) = &list.shortcut {
        line_ui(ui, cx, &tr!("solver-shortcut"), line, 0);
    }
    let mut solutions = Vec::new();
    for (lines, family) in list.families.iter().zip(1..) {
        let numbered = lines.iter().zip(1..);
        solutions.extend(numbered.map(|(moves, order)| Solution { moves, family, order }));
    }
    solutions.sort_unstable_by_key(|solution| solution.moves);
    branches_ui(ui, cx, &solutions, 0, 0);
    if !list.whole {
        partial_ui(ui, cx);
    }
}

/// `solutions` are in order, and agree in their first `shared` moves.
fn branches_ui(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    solutions: &[Solution<'_>],
    shared: usize,
    indents: usize,
) {
    let Some(first) = solutions.first() else { return };
    let id = Id::unique(("branches shown", &first.moves[..shared]));
    let shown = ui.data(|data| data.get_temp(id)).unwrap_or(BRANCHES_SHOWN);
    let mut branches = solutions.chunk_by(|a, b| a.moves.get(shared) == b.moves.get(shared));
    for branch in branches.by_ref().take(shown) {
        match branch {
            [only] => line_ui(ui, cx, &only.name(), only.moves, shared),
            _ => fork_ui(ui, cx, branch, shared, indents),
        }
    }
    let hidden: usize = branches.map(<[_]>::len).sum();
    if hidden > 0 && ui.button(tr!("solutions-more", count = hidden)).clicked() {
        ui.data_mut(|data| data.insert_temp(id, shown + BRANCHES_SHOWN));
    }
}

/// The moves that several solutions have in common. A click shows how they go on.
fn fork_ui(
    ui: &mut Ui,
    cx: &mut LevelCx<'_>,
    solutions: &[Solution<'_>],
    shared: usize,
    indents: usize,
) {
    let [first, .., last] = solutions else { return };
    let common = first.moves.iter().zip(last.moves).take_while(|(a, b)| a == b).count();
    let start = &first.moves[..common];
    let id = Id::unique(("fork is open", start));
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let count = tr!("solutions-count", count = solutions.len());
    let name = tr!("solutions-fork", count = solutions.len(), first = first.name().to_lowercase());
    let row = widgets::row(ui, &name, false, |ui| {
        let action = if is_open { tr!("solutions-fold") } else { tr!("solutions-unfold") };
        contents_ui(ui, cx, start, shared, [&count, &action]);
    });
    if row.clicked() {
        ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    if is_open && indents < MAX_INDENTS {
        ui.indent(start, |ui| branches_ui(ui, cx, solutions, common, indents + 1));
    } else if is_open {
        branches_ui(ui, cx, solutions, common, indents);
    }
}

fn line_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, name: &str, line: &[Move], shared: usize) {
    let row = widgets::row(ui, name, cx.shown.timeline.line() == line, |ui| {
        contents_ui(ui, cx, line, shared, [name, &tr!("solutions-play")]);
    });
    if row.clicked() {
        cx.send(LevelAction::LoadLine(line.to_vec()));
    }
}

/// The picture of a line from move `shared` on, and beside it which moves those are.
fn contents_ui(
    ui: &mut Ui,
    cx: &LevelCx<'_>,
    line: &[Move],
    shared: usize,
    [title, action]: [&str; 2],
) {
    line_picture(ui, cx, line, shared);
    let (first, last) = (shared + 1, line.len().min(shared + MAX_MOVES_DRAWN));
    let moves = match last.checked_sub(first) {
        None => tr!("solutions-no-move"),
        _ if last < line.len() => tr!("solutions-moves-of", first, last, count = line.len()),
        Some(0) => tr!("frame-move", number = first),
        Some(_) => tr!("solutions-moves", first, last),
    };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(title);
        widgets::note(ui, format!("{moves}\n{action}"));
    });
}

impl Solution<'_> {
    fn name(&self) -> String {
        match *self {
            Self { family, order: 1, .. } => tr!("solutions-name", family),
            Self { family, order, .. } => tr!("solutions-order", family, order),
        }
    }
}
