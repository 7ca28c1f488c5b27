//! The generator's form, and its candidates.

use crate::advise::{self, Density, GenerateRequest, Keep};
use crate::board::Colour;
use crate::editor::{DialogAction, PackAction};
use crate::i18n::tr;
use crate::level::Level;
use crate::rules::Goal;
use crate::trace::Position;
use crate::ui::context::LevelCx;
use crate::ui::task::task_ui;
use crate::ui::widgets::{self, canvas, choice, field, number};
use eframe::egui::{Align, Layout, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use std::collections::BTreeSet;

/// The height of the dialog's other parts, which the candidates leave in view.
const FORM_HEIGHT: f32 = 215.0;

/// What the candidates keep of the shown level.
#[derive(Clone, Copy, Default, PartialEq)]
enum Start {
    #[default]
    Empty,
    Painted,
    Selected,
    Extended,
}

pub struct State {
    start: Start,
    /// Moves or pairs.
    moves: usize,
    /// `None` leaves them to the generator.
    links: Option<usize>,
    density: Density,
    unique: bool,
    colours: usize,
    count: usize,
    seed: usize,
    picked: BTreeSet<usize>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            start: Start::Empty,
            moves: 3,
            links: None,
            density: Density::Usual,
            unique: true,
            colours: 4,
            count: 10,
            seed: 1,
            picked: BTreeSet::new(),
        }
    }
}

impl State {
    fn suit(&mut self, cx: &LevelCx<'_>, level: &Level) {
        self.moves = advise::intended_moves(level).unwrap_or(3).min(6);
        let own = Position::start(level).longest_chain();
        self.links = match level.goal {
            Some(Goal::Chain(count) | Goal::ChainClear(count, _)) => Some(count.number().max(1)),
            _ if !level.rules().has_moves() => Some(if own > 0 { own } else { 8 }),
            None | Some(Goal::Free) if level.rules().uses_queue() => Some(self.moves + 1),
            _ => None,
        };
        let has_selection = cx.shown.painting.has_selection();
        self.start = if has_selection { Start::Selected } else { Start::Empty };
    }

    /// A pair game gets a queue even if its level has none, unless that level's chain is extended.
    fn makes_moves(&self, level: &Level) -> bool {
        if self.start == Start::Extended {
            has_solution_to_extend(level)
        } else {
            level.rules().has_moves()
        }
    }
}

fn has_solution_to_extend(level: &Level) -> bool {
    level.has_moves() && !level.is_replay()
}

pub fn generate_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, state: &mut State, is_new: bool) {
    let Some(level) = cx.editor.document().level() else { return };
    if is_new {
        state.suit(cx, level);
    }
    let (game, size) = (level.game, level.board.size());
    widgets::note(ui, tr!("generate-about", game, size));
    ui.columns(2, |columns| {
        start_ui(&mut columns[0], cx, level, state);
        length_ui(&mut columns[0], level, state);
        let ui = &mut columns[1];
        field(ui, &tr!("generate-density"), |ui| {
            choice(ui, &tr!("generate-density"), &mut state.density, Density::ALL, |it| match it {
                Density::Sparse => tr!("generate-sparse"),
                Density::Usual => tr!("generate-usual"),
                Density::Dense => tr!("generate-dense"),
            })
        });
        field(ui, &tr!("generate-colours"), |ui| {
            number(ui, &tr!("generate-colours"), &mut state.colours, 2..=Colour::ALL.len())
        });
        field(ui, &tr!("generate-levels"), |ui| {
            number(ui, &tr!("generate-count"), &mut state.count, 1..=100);
            ui.weak(tr!("generate-from-seed"));
            number(ui, &tr!("generate-seed"), &mut state.seed, 0..=999_999_999);
        });
    });
    let task = cx.editor.pack().jobs.candidates.as_ref();
    let candidates = task.map_or(&[][..], |task| &task.items);
    ui.horizontal(|ui| {
        let is_asked = if task.is_some() {
            ui.button(tr!("generate-start"))
        } else {
            widgets::primary_button(ui, &tr!("generate-start"))
        };
        let is_again = task.is_some() && ui.button(tr!("generate-next-seed")).clicked();
        state.seed += usize::from(is_again);
        if is_asked.clicked() || is_again {
            state.picked.clear();
            cx.send(PackAction::Generate(Box::new(request(cx, level, state))));
        }
        if !candidates.is_empty() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                add_ui(ui, cx, candidates, &state.picked)
            });
        }
    });
    if task.is_some() {
        task_ui(ui, cx, task);
    }
    let height = (ui.content_rect().height() * 0.75 - FORM_HEIGHT).max(150.0);
    ScrollArea::vertical().id_salt("candidates").max_height(height).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for (index, level) in candidates.iter().enumerate() {
                if candidate_ui(ui, cx, level, state.picked.contains(&index))
                    && !state.picked.remove(&index)
                {
                    state.picked.insert(index);
                }
            }
        });
    });
}

fn start_ui(ui: &mut Ui, cx: &LevelCx<'_>, level: &Level, state: &mut State) {
    let offered = [
        (Start::Empty, true),
        (Start::Painted, !level.board.is_empty()),
        (Start::Selected, cx.shown.painting.has_selection()),
        (Start::Extended, !level.board.is_empty()),
    ];
    let starts = offered.into_iter().filter(|&(_, is_offered)| is_offered).map(|(start, _)| start);
    field(ui, &tr!("generate-keep"), |ui| {
        choice(ui, &tr!("generate-keep-choice"), &mut state.start, starts, |start| match start {
            Start::Empty => tr!("generate-nothing"),
            Start::Painted => tr!("generate-painted"),
            Start::Selected => tr!("generate-selected"),
            Start::Extended if has_solution_to_extend(level) => tr!("generate-solution"),
            Start::Extended => tr!("generate-chain"),
        })
    });
}

fn length_ui(ui: &mut Ui, level: &Level, state: &mut State) {
    let (has_pairs, makes_moves) = (level.rules().uses_queue(), state.makes_moves(level));
    let is_extended = state.start == Start::Extended;
    if makes_moves {
        let unit = &if has_pairs { tr!("generate-pairs") } else { tr!("ui-moves-title") };
        field(ui, unit, |ui| {
            if is_extended {
                ui.label(tr!("generate-one-more"));
            } else {
                number(ui, unit, &mut state.moves, 1..=99);
            }
            // A pair game always has one.
            if !has_pairs {
                ui.checkbox(&mut state.unique, tr!("generate-unique"));
            }
        });
    }
    match (is_extended, makes_moves) {
        (true, true) => {}
        (true, false) => {
            _ = field(ui, &tr!("generate-links"), |ui| ui.label(tr!("generate-one-more")))
        }
        (false, _) => field(ui, &tr!("generate-links"), |ui| {
            let mut links = state.links.unwrap_or(1);
            if number(ui, &tr!("generate-links"), &mut links, 1..=999) {
                state.links = (links > 1 || has_pairs || !makes_moves).then_some(links);
            }
            if makes_moves {
                ui.weak(tr!("generate-or-more"));
            }
        }),
    }
}

fn request(cx: &LevelCx<'_>, level: &Level, state: &State) -> GenerateRequest {
    let selected = cx.shown.painting.selected(level);
    let keep = match state.start {
        Start::Empty => Keep::Nothing,
        Start::Painted => Keep::Cells(level.board.filled().map(|(pos, _)| pos).collect()),
        Start::Selected => {
            Keep::Cells(selected.into_iter().flat_map(|area| area.positions()).collect())
        }
        Start::Extended => Keep::Extend,
    };
    let is_set = keep != Keep::Extend;
    GenerateRequest {
        template: level.clone(),
        keep,
        moves: (is_set && state.makes_moves(level)).then_some(state.moves),
        chain: state.links.filter(|_| is_set),
        unique: state.unique,
        count: state.count,
        seed: state.seed as u64,
        colours: Some(state.colours),
        density: state.density,
    }
}

fn add_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, candidates: &[Level], picked: &BTreeSet<usize>) {
    let is_kept = |(index, _): &(usize, &Level)| picked.is_empty() || picked.contains(index);
    let kept = candidates.iter().enumerate().filter(is_kept).map(|(_, level)| level);
    let name = tr!("generate-add", count = kept.clone().count());
    if widgets::primary_button(ui, &name).clicked() {
        cx.send(PackAction::AddLevels(kept.cloned().collect()));
        cx.send(DialogAction::Close);
    }
    ui.weak(tr!("generate-pick"));
}

/// A board with its queue beneath. Returns whether it was clicked.
fn candidate_ui(ui: &mut Ui, cx: &LevelCx<'_>, level: &Level, is_picked: bool) -> bool {
    let queue_height = if level.queue.is_empty() { 0.0 } else { 28.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(132.0, 140.0 + queue_height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_picked, &level.title));
    if is_picked {
        ui.painter().rect(
            rect,
            8,
            cx.colours.selected,
            (1.6, cx.colours.accent),
            StrokeKind::Inside,
        );
    } else if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 8, cx.colours.raised);
    }
    if ui.is_rect_visible(rect) {
        let inner = rect.shrink(6.0);
        let (board, queue) = inner.split_top_bottom_at_y(inner.bottom() - queue_height);
        canvas::paint_level(ui.painter(), board, level, cx.colours);
        canvas::paint_queue(ui.painter(), queue.shrink2(vec2(0.0, 2.0)), &level.queue, cx.colours);
    }
    response.clicked()
}
