//! The dialog that reads a picture: the picture with its grid, and beside it the board that it reads.

mod grid;

use crate::board::{MAX_SIDE, Piece, Size};
use crate::editor::{ScreenshotAction, ScreenshotImport};
use crate::i18n::{Worded, tr};
use crate::picture::Stage;
use crate::picture::screenshot::{Field, Reading};
use crate::rules::Game;
use crate::ui::context::Cx;
use crate::ui::widgets::canvas::Canvas;
use crate::ui::widgets::{self, choice, number};
use eframe::egui::{
    Align, Label, Layout, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

#[derive(Default)]
pub struct State {
    grid: grid::State,
    /// What a click on a cell says that it holds.
    piece: Option<Piece>,
    all_alike: bool,
}

pub fn screenshot_ui(ui: &Ui, cx: &mut Cx<'_>, state: &mut State) {
    let Some(import) = &cx.editor.dialogs.screenshot else {
        *state = State::default();
        return;
    };
    let height = (ui.content_rect().height() - 290.0).clamp(160.0, 520.0);
    let shown = widgets::modal(ui, "screenshot", &tr!("shot-title"), 1000.0, |ui| {
        ui.horizontal(|ui| choices_ui(ui, cx, import));
        ui.add_space(4.0);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let (left, right) = room.split_left_right_at_fraction(0.64);
        grid::picture_ui(ui, cx, import, &mut state.grid, left.shrink2(vec2(4.0, 0.0)));
        let reading = import.fields.get(import.current).map(|(_, reading)| reading);
        if let Some(reading) = reading {
            board_ui(ui, cx, reading, import.game, state, right.shrink(8.0));
        }
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| corrections_ui(ui, state));
        widgets::buttons_ui(ui, |ui| {
            ui.add_enabled_ui(!import.is_reading(), |ui| accept_ui(ui, cx, import.fields.len()));
            if ui.button(tr!("ui-cancel")).clicked() {
                cx.send(ScreenshotAction::Cancel);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (text, is_warning) = status(import, reading);
                let ink = if is_warning { cx.colours.warning } else { cx.colours.weak };
                ui.add(Label::new(RichText::new(text).color(ink)).truncate());
            });
        });
    });
    // A click beside the dialog must not throw corrections away.
    if !cx.editor.dialogs.is_waiting() && !shown.backdrop_response.clicked() && shown.should_close()
    {
        cx.send(ScreenshotAction::Cancel);
    }
}

fn choices_ui(ui: &mut Ui, cx: &mut Cx<'_>, import: &ScreenshotImport) {
    let mut game = import.game;
    ui.weak(tr!("shot-game"));
    if choice(ui, &tr!("shot-game-choice"), &mut game, Game::PRESETS.iter().copied(), |it| {
        it.worded()
    }) {
        cx.send(ScreenshotAction::SetGame(game));
    }
    let Some(&(grid, _)) = import.fields.get(import.current) else { return };
    let (mut width, mut height) = (grid.size.width(), grid.size.height());
    for (name, count) in [(tr!("shot-columns"), &mut width), (tr!("shot-rows"), &mut height)] {
        ui.add_space(8.0);
        ui.weak(&name);
        number(ui, &name, count, 1..=MAX_SIDE);
    }
    if Size::clamped(width, height) != grid.size {
        cx.send(ScreenshotAction::SetGrid(Field { size: Size::clamped(width, height), ..grid }));
    }
    if import.fields.len() > 1 {
        let (mut index, count) = (import.current, import.fields.len());
        ui.add_space(8.0);
        ui.weak(tr!("shot-field"));
        if choice(ui, &tr!("shot-field"), &mut index, 0..count, |it| {
            tr!("ui-share", part = it + 1, whole = count)
        }) {
            cx.send(ScreenshotAction::ShowField(index));
        }
    }
}

fn board_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    reading: &Reading,
    game: Game,
    state: &State,
    room: Rect,
) {
    let size = reading.board.size();
    let canvas = Canvas::within(room, size);
    // The field has no hidden rows, and no cross in a cell that they would place.
    let mut rules = Game::Mayan.rules();
    rules.matching = game.rules().matching;
    let edge = Stroke::new(1.0, cx.colours.line);
    ui.painter().rect(canvas.rect().expand(4.0), 8, cx.colours.board(), edge, StrokeKind::Outside);
    canvas.paint_stage(ui.painter(), &Stage::new(reading.playfield(), rules), cx.colours);
    let outline = |pos, stroke| {
        ui.painter().rect_stroke(canvas.cell_rect(pos), 4, stroke, StrokeKind::Inside)
    };
    for &pos in &reading.doubtful {
        outline(pos, Stroke::new(2.5, cx.colours.warning));
    }
    for pos in size.positions() {
        let response =
            ui.interact(canvas.cell_rect(pos), ui.scope_id().with(("read", pos)), Sense::click());
        response.widget_info(|| {
            let piece =
                reading.board.get(pos).map_or_else(|| tr!("shot-empty-cell"), |it| it.worded());
            let name = match (reading.doubtful.contains(&pos), pos.to_string()) {
                (true, pos) => tr!("shot-cell-doubtful", pos, piece),
                (false, pos) => tr!("shot-cell", pos, piece),
            };
            WidgetInfo::labeled(Role::Button, true, name)
        });
        let all_alike = state.all_alike || ui.input(|input| input.modifiers.shift);
        if response.hovered() || response.has_focus() {
            for cell in if all_alike { reading.alike(pos) } else { vec![pos] } {
                outline(cell, Stroke::new(1.5, cx.colours.text));
            }
        }
        if response.clicked() || response.secondary_clicked() {
            let piece = if response.clicked() { state.piece } else { None };
            cx.send(ScreenshotAction::Correct { pos, piece, all_alike });
        }
    }
}

fn corrections_ui(ui: &mut Ui, state: &mut State) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.weak(tr!("shot-click-sets"));
    ui.add_space(6.0);
    ui.selectable_value(&mut state.piece, None, tr!("shot-empty"));
    for piece in Piece::all() {
        let button =
            widgets::piece_button(ui, piece, &tr!("shot-set", piece), state.piece == Some(piece));
        if button.on_hover_text(piece.worded()).clicked() {
            state.piece = Some(piece);
        }
    }
    ui.add_space(10.0);
    ui.checkbox(&mut state.all_alike, tr!("shot-alike")).on_hover_text(tr!("shot-alike-tip"));
}

fn accept_ui(ui: &mut Ui, cx: &mut Cx<'_>, fields: usize) {
    if widgets::primary_button(ui, &tr!("shot-make")).clicked() {
        cx.send(ScreenshotAction::Accept { all: false });
    }
    if fields > 1 && ui.button(tr!("shot-make-all", count = fields)).clicked() {
        cx.send(ScreenshotAction::Accept { all: true });
    }
}

/// A sentence, and whether it asks for something.
fn status(import: &ScreenshotImport, reading: Option<&Reading>) -> (String, bool) {
    match reading.map(|it| it.doubtful.len()) {
        None => (tr!("shot-looking"), false),
        Some(_) if import.is_guess => (tr!("shot-not-found"), true),
        Some(_) if reading.is_some_and(Reading::is_poor) => (tr!("shot-poor"), true),
        Some(0) => (tr!("shot-sure"), false),
        Some(count) => (tr!("shot-doubts", count), true),
    }
}
