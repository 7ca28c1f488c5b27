//! What the board would fire, and how that changed along the shown line.

use crate::editor::{Blunder, LevelAction, PotentialPoint, PuyoAction};
use crate::i18n::tr;
use crate::puyo::{BuriedChain, Harm, PotentialChain, Trigger};
use crate::ui::context::LevelCx;
use crate::ui::line_picture::line_picture;
use crate::ui::widgets;
use eframe::egui::{
    Align2, FontId, Label, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2,
};
use std::sync::Arc;

const LINKS_WIDTH: f32 = 52.0;
const PLOT_HEIGHT: f32 = 64.0;
/// The plot is laid out for at least this many moves and links, so that it grows calmly.
const MIN_MOVES: usize = 16;
const MIN_LINKS: usize = 4;

pub fn potential_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let points = &cx.shown.potentials.points;
    let Some(point) = points.get(cx.shown.timeline.frame().moves).or(points.last()) else { return };
    let is_along_line = points.len() > 1;
    if point.potential.chains.is_empty() && point.potential.buried.is_none() && !is_along_line {
        return;
    }
    if is_along_line {
        blunder_ui(ui, cx);
        widgets::section(ui, &tr!("potential-by-move"));
        plot_ui(ui, cx, points);
    }
    widgets::section(ui, &tr!("potential-title"));
    if point.potential.chains.is_empty() {
        widgets::note(ui, tr!("potential-none"));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        // Beside a long chain, a stray pop is no news.
        let is_worth_a_row = |chain: &PotentialChain| 3 * chain.links >= point.potential.links();
        for (index, chain) in point.potential.chains.iter().enumerate() {
            if is_worth_a_row(chain) {
                chain_ui(ui, cx, index, chain);
            }
        }
        if let Some(chain) = point.potential.buried {
            buried_ui(ui, cx, chain);
        }
    });
    if !cx.shown.level().has_moves() {
        widgets::note(ui, tr!("potential-what-if-tip"));
    }
}

/// What the move under the scrubber did to the chain, and the best placement of its pair.
fn blunder_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let line = cx.shown.timeline.moves_so_far();
    let Some(blunder) = cx.shown.potentials.points.get(line.len()).and_then(|it| it.blunder) else {
        return;
    };
    let (number, best) = (line.len(), blunder.best);
    let instead = [&line[..number.saturating_sub(1)], &[best.played]].concat();
    ui.add_space(8.0);
    widgets::card(ui, cx.colours.bad, &blunder_text(number, blunder), |ui| {
        if instead == line {
            ui.label(tr!("potential-no-better"));
            return;
        }
        let played = cx.notation().line(&[best.played]);
        ui.label(match best.fires {
            fires if fires > best.leaves => tr!("potential-best-fires", played, count = fires),
            _ => tr!("potential-best-leaves", played, count = best.leaves),
        });
        line_picture(ui, cx, &instead, instead.len() - 1);
        if ui.button(tr!("potential-play-instead")).clicked() {
            cx.send(PuyoAction::PlayInstead(instead));
        }
    });
}

fn blunder_text(number: usize, Blunder { harm, links, .. }: Blunder) -> String {
    match harm {
        Harm::BuriesTrigger => tr!("potential-buries", number, links),
        Harm::FiresPart => tr!("potential-fires-part", number, links),
        Harm::Wastes => tr!("potential-wastes", number, links),
    }
}

fn buried_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, BuriedChain { cell, colour, links }: BuriedChain) {
    let text = tr!("potential-buried", links, colour, cell);
    let trigger = Some(Trigger::Group(cell));
    let label = |ui: &mut Ui| _ = ui.add(Label::new(&text).wrap());
    let row = widgets::row(ui, &text, cx.shown.timeline.what_if == trigger, label);
    if row.clicked() && !cx.shown.level().has_moves() {
        cx.send(PuyoAction::WhatIf(trigger));
    }
}

fn chain_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, index: usize, chain: &PotentialChain) {
    let notation = cx.notation();
    let is_shown = cx.shown.firing().is_some_and(|it| it.trigger().puyos() == chain.trigger);
    let puyos = chain.trigger.iter().map(|(cell, colour)| tr!("potential-puyo", colour, cell));
    let links = tr!("ui-links", count = chain.links);
    let puyos = puyos.reduce(|first, second| tr!("potential-both", first, second));
    let name = tr!("potential-chain", count = chain.links, puyos);
    let row = widgets::row(ui, &name, is_shown, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = ui.label(widgets::strong(&links)).rect.width();
        ui.add_space((LINKS_WIDTH - width).max(0.0));
        for &(pos, colour) in &chain.trigger {
            ui.add_space(3.0);
            widgets::piece_icon(ui, colour);
            ui.label(RichText::new(notation.cell(pos)).small());
        }
        if let Some(score) = chain.score {
            widgets::trailing(ui, score.to_string());
        }
    });
    if row.hovered() || row.has_focus() {
        cx.highlight.potential = Some(index);
    }
    if row.clicked() && !cx.shown.level().has_moves() {
        cx.send(PuyoAction::WhatIf(Some(Trigger::Puyos(chain.trigger.clone()))));
    }
}

/// A bar for each move. A click goes to that move.
fn plot_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, points: &[Arc<PotentialPoint>]) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), PLOT_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("potential-by-move")));
    let colours = cx.colours;
    let height_of = |point: &PotentialPoint| point.potential.links().max(point.fired);
    let most = points.iter().map(|point| height_of(point)).fold(MIN_LINKS, usize::max);
    let bars = rect.with_min_x(rect.left() + 18.0).with_min_y(rect.top() + 5.0);
    let step = bars.width() / points.len().max(MIN_MOVES) as f32;
    let painter = ui.painter();
    for (links, y) in [(most, bars.top()), (0, bars.bottom())] {
        painter.hline(bars.x_range(), y, (1.0, colours.line));
        let at = pos2(bars.left() - 5.0, y);
        painter.text(at, Align2::RIGHT_CENTER, links, FontId::proportional(10.0), colours.weak);
    }
    let now = cx.shown.timeline.frame().moves;
    for (moves, point) in points.iter().enumerate() {
        let left = bars.left() + step * moves as f32;
        let top =
            |links: usize| bars.bottom() - (bars.height() * links as f32 / most as f32).max(1.5);
        let bar =
            |links| Rect::from_x_y_ranges(left..=left + step * 0.8, top(links)..=bars.bottom());
        let ink = match point.fired {
            _ if point.blunder.is_some() => colours.bad,
            fired if fired > point.potential.links() => colours.good,
            _ => colours.accent,
        };
        if let Some(blunder) = point.blunder {
            painter.rect_filled(bar(blunder.links.min(most)), 1, ink.gamma_multiply(0.25));
        }
        let opacity = if moves == now || ink != colours.accent { 1.0 } else { 0.55 };
        painter.rect_filled(bar(height_of(point)), 1, ink.gamma_multiply(opacity));
    }

    let pointed = response.hover_pos().map(|at| ((at.x - bars.left()) / step) as usize);
    if let Some((moves, point)) = pointed.and_then(|moves| Some((moves, points.get(moves)?))) {
        if response.clicked() {
            seek_move(cx, moves);
        }
        response.on_hover_text_at_pointer(match point.fired {
            0 => tr!("potential-after", moves, count = point.potential.links()),
            fired => tr!("potential-fires", moves, count = fired),
        });
    }
    let played = cx.shown.timeline.moves_so_far().len();
    if let Some((number, blunder)) = cx.shown.potentials.last_blunder()
        && number != played
    {
        let text = blunder_text(number, blunder);
        if ui.link(RichText::new(text).small().color(colours.bad)).clicked() {
            seek_move(cx, number);
        }
    }
}

/// Puts the scrubber where the board has come to rest after so many moves.
fn seek_move(cx: &mut LevelCx<'_>, moves: usize) {
    let frames = cx.shown.timeline.frames().partition_point(|frame| frame.moves <= moves);
    cx.send(LevelAction::Seek(frames as f32 - 1.0));
}
