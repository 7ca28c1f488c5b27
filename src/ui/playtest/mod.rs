//! A pack as its players will see it. Nothing here asks the solver.

mod board;

use super::context::Cx;
use super::text::{pair_keys, sentence};
use super::widgets::icons::{self, Icon};
use super::widgets::{self, theme};
use crate::editor::{CursorCommand, PlayCommand, PlaytestAction, PlaytestMode, key_of};
use crate::i18n::tr;
use crate::rules::MoveLimit;
use crate::trace::Status;
use eframe::egui::{
    Align, Button, CentralPanel, Color32, Frame, Label, Layout, Margin, Panel, Rect, RichText, Ui,
    UiBuilder,
};

/// Returns the place of the board.
pub fn playtest_ui(ui: &mut Ui, cx: &mut Cx<'_>, mode: &PlaytestMode) -> Rect {
    let panel = Frame::NONE.fill(cx.colours.panel);
    let top = Panel::top("playtest").resizable(false);
    top.frame(panel.inner_margin(Margin::symmetric(12, 8))).show(ui, |ui| bar_ui(ui, cx, mode));
    let side = Panel::right("playtest status").resizable(false).exact_size(260.0);
    side.frame(panel.inner_margin(20)).show(ui, |ui| status_ui(ui, cx, mode));
    let centre = CentralPanel::default().frame(Frame::NONE.fill(cx.colours.page).inner_margin(24));
    centre.show(ui, |ui| board::board_ui(ui, cx, mode)).response.rect
}

/// Only the board, within `rect`.
pub fn embedded_ui(ui: &mut Ui, cx: &mut Cx<'_>, mode: &PlaytestMode, rect: Rect) {
    board::board_ui(&mut ui.new_child(UiBuilder::new().max_rect(rect)), cx, mode);
}

/// The end of a line is not given away before its chain has run.
fn shown_status(mode: &PlaytestMode) -> Status {
    if mode.is_animating() { Status::Playing } else { mode.test.running().status() }
}

/// How the line stands, in a few words and their colour.
pub fn news(cx: &Cx<'_>, mode: &PlaytestMode) -> (String, Color32) {
    let (running, colours) = (mode.test.running(), cx.colours);
    let played = running.position().moves_played();
    match (shown_status(mode), running.moves_left()) {
        (Status::Solved, _) => (tr!("tester-solved"), colours.good),
        (Status::Early, _) => (tr!("tester-early"), colours.warning),
        (Status::Dead, _) => (tr!("tester-dead"), colours.warning),
        (Status::OutOfMoves, _) => (tr!("tester-no-moves"), colours.warning),
        (Status::Playing, Some(left)) => (tr!("tester-left", count = left), colours.text),
        (Status::Playing, None) => (tr!("ui-moves", count = played), colours.text),
    }
}

fn bar_ui(ui: &mut Ui, cx: &mut Cx<'_>, mode: &PlaytestMode) {
    let (place, count) = (mode.test.current(), mode.test.level_count());
    let mut browse = |ui: &mut Ui, forwards, name: String, is_enabled| {
        let button = |ui: &mut Ui| icons::button(ui, Icon::Step { forwards }, &name, false);
        if ui.add_enabled(is_enabled, button).on_hover_text(name).clicked() {
            cx.send(PlaytestAction::Browse { forwards });
        }
    };
    let pressed = ui.horizontal(|ui| {
        browse(ui, false, tr!("tester-previous"), place > 0);
        ui.label(widgets::strong(tr!("tester-place", number = place + 1, count)));
        browse(ui, true, tr!("tester-skip"), place + 1 < count);
        ui.weak(tr!("tester-won", count = mode.test.won_count()));
        let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let leave = if mode.tab.is_some() { tr!("tester-leave") } else { tr!("tester-quit") };
            let buttons =
                [(leave, PlaytestAction::Leave), (tr!("tester-save"), PlaytestAction::Save)];
            let pressed = buttons.map(|(name, action)| ui.button(name).clicked().then_some(action));
            ui.add(Label::new(RichText::new(mode.test.title()).weak()).truncate());
            pressed
        });
        right.inner
    });
    pressed.inner.into_iter().flatten().for_each(|action| cx.send(action));
}

fn status_ui(ui: &mut Ui, cx: &mut Cx<'_>, mode: &PlaytestMode) {
    let running = mode.test.running();
    let (level, played) = (running.level(), running.position().moves_played());
    if let Some(title) = level.title.lines().next() {
        ui.add(Label::new(RichText::new(title).font(theme::bold(17.0))).truncate());
    }
    if let Some(goal) = level.describe_goals() {
        ui.weak(match level.limit_in_force() {
            MoveLimit::Any => sentence(goal),
            limit => tr!("tester-goal", goal, limit),
        });
    }
    ui.add_space(18.0);
    let (status, (news, ink)) = (shown_status(mode), news(cx, mode));
    ui.label(RichText::new(news).font(theme::bold(28.0)).color(ink));
    if level.is_casual() {
        for (goal, left) in running.position().goal_counters() {
            widgets::figure(ui, &tr!("capitalised", text = goal), tr!("tester-goal-left", left));
        }
    }
    if let Some(score) = running.position().score() {
        widgets::figure(ui, &tr!("links-score"), score.to_string());
    }
    ui.add_space(10.0);
    ui.horizontal(|ui| {
        for (name, action) in [
            (tr!("ui-undo"), PlaytestAction::Undo),
            (tr!("tester-restart"), PlaytestAction::Restart),
        ] {
            if ui
                .add_enabled(played > 0, Button::new(name).min_size([106.0, 32.0].into()))
                .clicked()
            {
                cx.send(action);
            }
        }
    });
    ui.add_space(6.0);
    if status == Status::Solved {
        next_ui(ui, cx, mode);
    } else if let Some(refusal) = mode.refusal
        && status == Status::Playing
    {
        widgets::note(ui, tr!("tester-refused", cause = refusal));
    }
    let help = match level.rules() {
        rules if rules.uses_queue() => pair_keys(),
        rules if rules.taps() => tr!("tester-help-tap", key = key_of(CursorCommand::Press)),
        rules if rules.moves_vertically() => tr!("tester-help-four-way"),
        _ => tr!("tester-help-drag"),
    };
    ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
        let [undo, restart] = [PlayCommand::TakeBack, PlayCommand::Restart].map(key_of);
        widgets::note(ui, tr!("tester-help", undo, restart));
        widgets::note(ui, help);
    });
}

fn next_ui(ui: &mut Ui, cx: &mut Cx<'_>, mode: &PlaytestMode) {
    let (test, count) = (&mode.test, mode.test.level_count());
    let (name, action) = if test.current() + 1 < count {
        (tr!("tester-next"), PlaytestAction::Browse { forwards: true })
    } else {
        ui.label(tr!("tester-last", won = test.won_count(), count));
        (tr!("tester-save-yours"), PlaytestAction::Save)
    };
    ui.spacing_mut().interact_size.y = 32.0;
    if ui.vertical_centered_justified(|ui| widgets::primary_button(ui, &name)).inner.clicked() {
        cx.send(action);
    }
}
