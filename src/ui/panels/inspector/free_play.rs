//! The pages that take the inspector's place in free play, and while a puzzle is being tried.

use super::potential::potential_ui;
use crate::editor::{FreePlay, LevelAction, LineId, PlayCommand, PuyoAction, TreeLine};
use crate::i18n::tr;
use crate::puyo::{PAIRS_IN_VIEW, SequenceQuery};
use crate::ui::context::LevelCx;
use crate::ui::text::{listed, pair_keys, sentence};
use crate::ui::widgets::{self, theme};
use eframe::egui::{Id, Key, RichText, TextEdit, Ui, vec2};

/// The most moves that a puzzle is offered to have. A longer one could not be counted.
const MAX_PUZZLE_MOVES: usize = 9;
/// How far a line of the tree stands in from its parent, and how many times at most.
const INDENT: f32 = 14.0;
const MAX_INDENTS: usize = 5;

pub fn free_play_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, free: &FreePlay) {
    ui.label(RichText::new(tr!("free-title")).font(theme::bold(19.0)));
    ui.weak(match free.own_pairs {
        0 => tr!("free-sequence", sequence = free.sequence.to_string()),
        own => tr!("free-replay-sequence", count = own, sequence = free.sequence.to_string()),
    });
    sequence_ui(ui, cx);
    puzzle_ui(ui, cx);
    best_in_view_ui(ui, cx);
    potential_ui(ui, cx);
    lines_ui(ui, cx);
}

/// A pasted puzzle, with nothing in sight that would give it away.
pub fn blind_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let is_solved = cx.shown.timeline.analysis().is_some_and(|traced| traced.trace.is_solved());
    let (title, ink) = if is_solved {
        (tr!("free-solved"), cx.colours.good)
    } else {
        (tr!("free-try"), cx.colours.text)
    };
    ui.label(RichText::new(title).font(theme::bold(19.0)).color(ink));
    if let Some(goal) = cx.shown.level().describe_goals() {
        ui.label(sentence(goal));
    }
    widgets::note(ui, pair_keys());
    ui.add_space(8.0);
    cx.bind(ui.button(tr!("free-reveal")), PlayCommand::Toggle);
}

fn sequence_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let id = Id::unique("sequence query");
    let mut text: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.horizontal(|ui| {
        let field = TextEdit::singleline(&mut text).hint_text(tr!("free-query-hint"));
        let field =
            field.desired_width(ui.available_width() - 76.0).margin(vec2(8.0, 4.0)).char_limit(512);
        let field = ui.add(field).accessible_name(tr!("free-query"));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let deal = ui.button(tr!("free-deal")).on_hover_text(tr!("free-deal-tip"));
        if deal.clicked() || is_entered {
            match text.parse::<SequenceQuery>() {
                Ok(query) => cx.send(PuyoAction::Deal(Some(query))),
                Err(_) if text.trim().is_empty() => cx.send(PuyoAction::Deal(None)),
                Err(_) => field.request_focus(),
            }
        }
    });
    if let Err(error) = text.parse::<SequenceQuery>()
        && !text.trim().is_empty()
    {
        widgets::note(ui, sentence(error));
    }
    ui.data_mut(|data| data.insert_temp(id, text));
}

fn best_in_view_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let Some(best) = cx.shown.potentials.best_in_view() else { return };
    widgets::section(ui, &tr!("free-best", count = PAIRS_IN_VIEW));
    if best.moves.is_empty() {
        widgets::note(ui, tr!("free-no-pop"));
        return;
    }
    ui.horizontal(|ui| {
        ui.label(widgets::strong(tr!("ui-links", count = best.links)));
        ui.label(cx.notation().line(&best.moves));
        if ui.button(tr!("free-play-best")).clicked() {
            cx.send(PuyoAction::PlayBestInView);
        }
    });
}

/// Offered when the last move has set off a chain.
fn puzzle_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let played = cx.shown.timeline.moves_so_far().len();
    let fired = cx.shown.potentials.points.get(played).map_or(0, |point| point.fired);
    if played == 0 || fired < 2 {
        return;
    }
    let id = Id::unique("moves of the puzzle");
    let most = played.min(MAX_PUZZLE_MOVES);
    let mut moves = ui.data(|data| data.get_temp(id)).unwrap_or(3_usize).min(most);
    ui.add_space(8.0);
    widgets::card(ui, cx.colours.good, &tr!("free-fired", count = fired), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.label(tr!("free-moves-before"));
            if widgets::number(ui, &tr!("free-moves"), &mut moves, 1..=most) {
                ui.data_mut(|data| data.insert_temp(id, moves));
            }
            ui.label(tr!("free-moves-after", count = moves));
        });
        let fill = cx.colours.tinted(cx.colours.good, 0.2);
        if widgets::wide_button(ui, &tr!("free-make-puzzle"), fill).clicked() {
            cx.send(PuyoAction::MakePuzzle { moves });
        }
    });
}

fn lines_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let timeline = &cx.shown.timeline;
    if timeline.lines.iter().all(|line| line.moves.is_empty()) {
        ui.add_space(8.0);
        widgets::note(ui, pair_keys());
        widgets::note(ui, tr!("free-branch"));
        return;
    }
    widgets::section(ui, &tr!("solver-lines"));
    tree_ui(ui, cx, |index| tr!("free-line", number = index + 1));
    widgets::note(ui, cx.notation().line(timeline.line()));
}

/// The added lines, each under the one that it forks from, with its longest chain.
pub fn tree_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, name: impl Fn(usize) -> String) {
    let timeline = &cx.shown.timeline;
    ui.spacing_mut().item_spacing.y = 1.0;
    for TreeLine { index, depth, fork } in timeline.tree() {
        let (id, line, name) = (LineId::Added(index), &timeline.lines[index], name(index));
        if line.moves.is_empty() {
            continue;
        }
        let chain = (line.links > 0).then(|| tr!("ui-links", count = line.links));
        let facts = listed([tr!("ui-moves", count = line.moves.len())].into_iter().chain(chain));
        let fork = (depth > 0).then(|| tr!("free-fork", moves = fork));
        let spoken = listed([format!("{name}: {facts}")].into_iter().chain(fork.clone()));
        let row = widgets::row(ui, &spoken, timeline.shown == id, |ui| {
            ui.add_space(INDENT * depth.min(MAX_INDENTS) as f32);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                widgets::spread(ui, &name, RichText::new(&facts).small().weak());
                fork.map(|fork| widgets::note(ui, fork));
            });
        });
        cx.highlight.line |= timeline.shown == id && row.hovered();
        if row.clicked() {
            cx.send(LevelAction::ShowLine(id));
        }
    }
}
