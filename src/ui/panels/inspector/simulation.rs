//! What the bots find in a level of chance: how often they win, and what would change that.

use super::{attempts, faults, verdict};
use crate::advise::Severity;
use crate::editor::{Change, LevelAction, LineId, TaskState};
use crate::i18n::{Worded, tr};
use crate::rules::MoveLimit;
use crate::simulate::{Bot, Report, Tweak};
use crate::ui::context::LevelCx;
use crate::ui::task::task_ui;
use crate::ui::widgets::{self, fold};
use eframe::egui::{
    Align2, Button, CursorIcon, FontId, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};

/// The moves that a player is usually offered after a loss.
const EXTRA_MOVES: usize = 5;
const CURVE_HEIGHT: f32 = 132.0;

/// The win rate of the chosen bot.
pub fn headline_ui(ui: &mut Ui, cx: &LevelCx<'_>) {
    let result = &cx.shown.analysis.result;
    let (text, severity) = match result.simulation(cx.editor.view.bot).map(|it| it.win_rate()) {
        Some(rate) if rate.wins == 0 => (rate.worded(), Severity::Warning),
        Some(rate) => (rate.worded(), Severity::Info),
        None if cx.shown.analysis.is_running() => (tr!("simulation-waiting"), Severity::Info),
        None => (tr!("ui-stopped"), Severity::Info),
    };
    verdict::headline_ui(ui, cx, &text, severity);
}

pub fn simulation_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let (result, bot) = (&cx.shown.analysis.result, cx.editor.view.bot);
    headline_ui(ui, cx);
    verdict::goal_ui(ui, cx);
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        widgets::segments(ui, |ui| {
            for other in Bot::ALL {
                let rate = result.simulation(other).map(|it| it.win_rate().percent());
                let tip = match other {
                    Bot::Random => tr!("bot-random.tip"),
                    Bot::Greedy => tr!("bot-greedy.tip"),
                    Bot::Lookahead => tr!("bot-lookahead.tip"),
                };
                let name = tr!("capitalised", text = other);
                let tip = tr!("simulation-bot", tip, rate);
                if widgets::segment(ui, &name, other == bot).on_hover_text(tip).clicked() {
                    cx.send(LevelAction::ChooseBot(other));
                }
            }
        })
    });
    let report = result.simulation(bot);
    curve_ui(ui, cx, report.map(|it| &**it));
    ui.horizontal(|ui| {
        for (is_won, name) in [(true, tr!("line-typical-win")), (false, tr!("line-typical-loss"))] {
            let is_shown = cx.shown.timeline.shown == LineId::Typical { is_won };
            let has_one = report.is_some_and(|it| it.typical(is_won).is_some());
            if ui.add_enabled(has_one, Button::new(name).selected(is_shown)).clicked() {
                cx.send(LevelAction::ShowTypicalGame { is_won });
            }
        }
    });
    if report.is_some_and(|it| !it.lasting().is_empty()) {
        let mut is_on = cx.editor.view.heat_map;
        if ui
            .checkbox(&mut is_on, tr!("simulation-heat-map"))
            .on_hover_text(tr!("simulation-heat-map.tip"))
            .changed()
        {
            cx.send(LevelAction::ShowHeatMap(is_on));
        }
    }
    fold(ui, &tr!("simulation-tune"), |ui| tuning_ui(ui, cx));
    faults::faults_ui(ui, cx, &tr!("column-faults"), &result.faults);
    attempts::attempts_ui(ui, cx);
    ui.add_space(4.0);
    for sentence in report.iter().flat_map(|it| it.details(EXTRA_MOVES)) {
        widgets::note(ui, sentence.to_string());
    }
}

/// The win rate against the move limit. A click sets the limit.
fn curve_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, report: Option<&Report>) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CURVE_HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("simulation-curve")));
    let (painter, colours) = (ui.painter_at(rect), cx.colours);
    painter.rect_filled(rect, 8, colours.board());
    let Some(report) = report else { return };
    let plot = Rect::from_min_max(rect.min + vec2(40.0, 12.0), rect.max - vec2(14.0, 22.0));
    let place = |moves: usize, share: f64| {
        plot.lerp_inside(vec2(moves as f32 / report.horizon.max(1) as f32, 1.0 - share as f32))
    };
    let point = |moves| place(moves, report.win_rate_within(moves).share());
    let label = |at, anchor, text: String, ink| {
        painter.text(at, anchor, text, FontId::proportional(11.0), ink)
    };
    for percent in [0, 50, 100] {
        let y = place(0, f64::from(percent) / 100.0).y;
        painter.hline(plot.x_range(), y, Stroke::new(1.0, colours.line));
        label(
            pos2(plot.left() - 6.0, y),
            Align2::RIGHT_CENTER,
            format!("{percent}%"),
            colours.weak,
        );
    }
    painter.add(Shape::line(
        (0..=report.horizon).map(point).collect(),
        Stroke::new(2.0, colours.accent),
    ));
    let pointed = response.hover_pos().map(|at| {
        let moves = ((at.x - plot.left()) / plot.width() * report.horizon as f32).round() as usize;
        moves.min(report.horizon).max(1)
    });
    let marked = pointed.unwrap_or(report.limit());
    painter.vline(point(report.limit()).x, plot.y_range(), Stroke::new(1.0, colours.weak));
    painter.circle_filled(point(marked), 4.0, colours.text);
    let text =
        tr!("simulation-point", moves = marked, percent = report.win_rate_within(marked).percent());
    let x = point(marked).x.min(rect.right() - 52.0).max(rect.left() + 52.0);
    label(pos2(x, plot.bottom() + 5.0), Align2::CENTER_TOP, text, colours.text);
    let response = response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text(tr!("simulation-curve.tip"));
    if let Some(moves) = pointed
        && response.clicked()
    {
        cx.edit_level(Change::MoveLimit, |level| level.moves = MoveLimit::AtMost(moves));
    }
}

fn tuning_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let id = ui.scope_id().with("wanted win rate");
    let mut percent = ui.data(|data| data.get_temp(id)).unwrap_or(50);
    ui.horizontal(|ui| {
        widgets::number(ui, &tr!("simulation-tune.rate"), &mut percent, 1..=99);
        ui.label("%");
        if ui.button(tr!("simulation-tune.find")).clicked() {
            cx.send(LevelAction::Tune { percent });
        }
    });
    ui.data_mut(|data| data.insert_temp(id, percent));
    let Some(task) = &cx.shown.simulation.tuning else { return };
    task_ui(ui, cx, Some(task));
    if task.state == TaskState::Complete && task.items.is_empty() {
        widgets::note(ui, tr!("simulate-no-tweak"));
    }
    for tuning in &task.items {
        let name = tuning.tweak.message().to_string();
        let row = widgets::row(ui, &name, false, |ui| {
            widgets::spread(ui, &name, format!("{}%", tuning.rate.percent()));
        });
        match tuning.tweak {
            Tweak::Cell(edit) => cx.offer_edits(&row, &[edit]),
            tweak if row.clicked() => {
                cx.edit_level(Change::Repair, |it| *it = tweak.applied_to(it))
            }
            _ => {}
        }
    }
}
