//! The generator's form, and its candidates.

use super::candidate::card_ui;
use crate::advise::{self, Candidate, Density, GenerateRequest, Keep, Rating};
use crate::board::{Colour, Piece};
use crate::editor::{DialogAction, PackAction, TaskState};
use crate::i18n::{Message, tr};
use crate::level::Level;
use crate::rules::Goal;
use crate::trace::Position;
use crate::ui::context::LevelCx;
use crate::ui::task::task_ui;
use crate::ui::widgets::{self, choice, field, number};
use eframe::egui::{Align, DragValue, Layout, RichText, ScrollArea, Ui, vec2};
use std::collections::BTreeSet;

/// The height of the dialog's other parts, which the candidates leave in view.
const FORM_HEIGHT: f32 = 250.0;
/// A longer level that is built backwards takes minutes, so the form starts with no more.
const MAX_USUAL_MOVES: usize = 8;
/// A longer level on a full board is seldom unique.
const MAX_USUAL_UNIQUE_MOVES: usize = 4;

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
    most_moves: usize,
    /// The wanted difficulty of the first and the last level, if `follows_curve`.
    curve: [f64; 2],
    follows_curve: bool,
    fit_goals: bool,
    /// `None` leaves them to the generator.
    links: Option<usize>,
    density: Density,
    unique: bool,
    colours: usize,
    count: usize,
    seed: usize,
    picked: BTreeSet<usize>,
    /// What to try if the last request brings too few levels.
    advice: Option<Message>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            start: Start::Empty,
            moves: 3,
            most_moves: 3,
            curve: [2.0, 6.0],
            follows_curve: false,
            fit_goals: false,
            links: None,
            density: Density::Usual,
            unique: true,
            colours: 4,
            count: 10,
            seed: 1,
            picked: BTreeSet::new(),
            advice: None,
        }
    }
}

impl State {
    fn suit(&mut self, cx: &LevelCx<'_>, level: &Level) {
        let intended = advise::intended_moves(level).unwrap_or(3).max(1);
        if GenerateRequest::new(level.clone()).starts_full() {
            self.moves = level.moves.most().unwrap_or(intended).max(1);
            self.unique &= self.moves <= MAX_USUAL_UNIQUE_MOVES;
            let colours =
                level.playfield().pieces().filter_map(Piece::colour).collect::<BTreeSet<_>>();
            self.colours = colours.len().max(State::default().colours);
        } else {
            self.moves = intended.min(MAX_USUAL_MOVES);
        }
        self.most_moves = self.moves;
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
        if state.makes_moves(level) && state.start != Start::Extended {
            curve_ui(&mut columns[0], state);
        }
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
        if request(cx, level, state).can_fit_goals() {
            field(ui, "", |ui| ui.checkbox(&mut state.fit_goals, tr!("generate-fit-goals")));
        }
    });
    let request = request(cx, level, state);
    for caveat in request.caveats().unwrap_or_default() {
        ui.label(RichText::new(caveat.to_string()).small().color(cx.colours.warning));
    }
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
            state.advice = Some(request.describe_loosenings());
            let seed = state.seed as u64;
            cx.send(PackAction::Generate(Box::new(GenerateRequest { seed, ..request })));
        }
        if !candidates.is_empty() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                add_ui(ui, cx, candidates, &state.picked)
            });
        }
    });
    match (task.map(|task| &task.state), &state.advice) {
        (Some(TaskState::Partial), Some(advice)) => {
            let text = tr!("generate-found", count = candidates.len(), advice);
            ui.colored_label(cx.colours.warning, text);
        }
        (Some(_), _) => task_ui(ui, cx, task),
        (None, _) => {}
    }
    let height = (ui.content_rect().height() * 0.75 - FORM_HEIGHT).max(150.0);
    ScrollArea::vertical().id_salt("candidates").max_height(height).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for (index, candidate) in candidates.iter().enumerate() {
                if card_ui(ui, cx, candidate, state.picked.contains(&index)).clicked()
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
                let is_range = state.most_moves > state.moves;
                number(ui, unit, &mut state.moves, 1..=99);
                state.most_moves = state.moves.max(if is_range { state.most_moves } else { 0 });
                ui.weak("–");
                number(ui, &tr!("generate-most"), &mut state.most_moves, state.moves..=99);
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

fn curve_ui(ui: &mut Ui, state: &mut State) {
    field(ui, &tr!("design-difficulty"), |ui| {
        ui.checkbox(&mut state.follows_curve, tr!("generate-curve"));
        let names = [tr!("generate-curve.first"), tr!("generate-curve.last")];
        for (index, (score, name)) in state.curve.iter_mut().zip(names).enumerate() {
            if index > 0 {
                ui.weak("–");
            }
            let field = DragValue::new(score).range(0.0..=99.0).speed(0.02).fixed_decimals(1);
            ui.add_enabled(state.follows_curve, field).accessible_name(name);
        }
    });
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
    let sets_moves = is_set && state.makes_moves(level);
    let has_curve = sets_moves && state.follows_curve;
    // A curve needs room, so one length leaves it free to choose.
    let has_range = sets_moves && (!has_curve || state.most_moves > state.moves);
    GenerateRequest {
        template: level.clone(),
        keep,
        moves: has_range.then_some(state.moves),
        most_moves: has_range.then_some(state.most_moves),
        curve: if has_curve { state.curve.map(Rating::new).into() } else { Vec::new() },
        fit_goals: state.fit_goals,
        chain: state.links.filter(|_| is_set),
        unique: state.unique,
        count: state.count,
        seed: state.seed as u64,
        colours: Some(state.colours),
        density: state.density,
    }
}

fn add_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, candidates: &[Candidate], picked: &BTreeSet<usize>) {
    let is_kept = |(index, _): &(usize, &Candidate)| picked.is_empty() || picked.contains(index);
    let kept = candidates.iter().enumerate().filter(is_kept).map(|(_, it)| &it.level);
    let name = tr!("generate-add", count = kept.clone().count());
    if widgets::primary_button(ui, &name).clicked() {
        cx.send(PackAction::AddLevels(kept.cloned().collect()));
        cx.send(DialogAction::Close);
    }
    ui.weak(tr!("generate-pick"));
}
