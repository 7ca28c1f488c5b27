//! The list of a run's moves and links, with their scores.

use crate::editor::LevelAction;
use crate::i18n::tr;
use crate::rules::{Link, Score, Scoring};
use crate::trace::{Event, Frame, cleared_at};
use crate::ui::context::LevelCx;
use crate::ui::text::listed;
use crate::ui::widgets;
use eframe::egui::{Label, Response, RichText, Ui};

/// A longer list shows this many rows around the scrubber.
const MAX_ROWS: usize = 60;

pub fn links_ui(ui: &mut Ui, cx: &mut LevelCx<'_>, frames: &[Frame]) {
    let is_listed = |&index: &usize| {
        frames[index].event.played().is_some() || matches!(frames[index].event, Event::Match { .. })
    };
    let rows: Vec<usize> = (0..frames.len()).filter(is_listed).collect();
    if rows.is_empty() {
        return;
    }
    totals_ui(ui, cx);
    let scoring = cx.shown.level().rules().scoring;
    let links = cx.shown.timeline.analysis().map_or(&[][..], |traced| &traced.links);
    let reached = rows.partition_point(|&index| index <= cx.shown.timeline.index());
    let first = reached.saturating_sub(MAX_ROWS / 2).min(rows.len().saturating_sub(MAX_ROWS));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (nth, &index) in rows.iter().enumerate().skip(first).take(MAX_ROWS) {
            let (frame, is_current) = (&frames[index], nth + 1 == reached);
            let found = links.binary_search_by_key(&index, |link| link.frame);
            let depends_on = found.map_or(&[][..], |found| &links[found].depends_on);
            let row = match (&frame.event, frame.event.played()) {
                (Event::Match { link, score }, _) => link_ui(
                    ui,
                    frames,
                    (index, depends_on),
                    link,
                    score.map(|it| (it, scoring)),
                    is_current,
                ),
                (_, played) => {
                    let played = played.map(|it| cx.notation().played(it)).unwrap_or_default();
                    widgets::row(
                        ui,
                        &tr!("links-move", number = frame.moves, about = played),
                        is_current,
                        |ui| {
                            ui.label(widgets::strong(tr!("frame-move", number = frame.moves)));
                            widgets::trailing(ui, played);
                        },
                    )
                }
            };
            if row.hovered() || row.has_focus() {
                let cleared =
                    depends_on.iter().chain([&index]).flat_map(|&it| cleared_at(frames, it));
                cx.highlight.pieces = cleared.map(|(_, token)| token.id).collect();
            }
            if row.clicked() {
                cx.send(LevelAction::Seek(index as f32));
            }
        }
    });
    if rows.len() > MAX_ROWS {
        widgets::note(ui, tr!("links-rows", shown = MAX_ROWS, count = rows.len()));
    }
}

fn link_ui(
    ui: &mut Ui,
    frames: &[Frame],
    (index, depends_on): (usize, &[usize]),
    link: &Link,
    score: Option<(Score, Scoring)>,
    is_current: bool,
) -> Response {
    let size = |colour| {
        link.groups
            .iter()
            .filter(|group| group.colour == colour)
            .map(|group| group.cells.len())
            .sum::<usize>()
    };
    let mut parts: Vec<_> =
        link.colours().map(|colour| tr!("links-pieces", count = size(colour), colour)).collect();
    parts.extend(
        (!link.garbage.is_empty()).then(|| tr!("links-garbage", count = link.garbage.len())),
    );
    let (number, text) = (frames[index].link, listed(parts));
    let falls = match frames.get(index + 1).map(|frame| &frame.event) {
        Some(Event::Fall(falls)) if !falls.is_empty() => {
            tr!("links-falls", count = falls.len())
        }
        _ => String::new(),
    };
    widgets::row(ui, &tr!("links-link", number, pieces = text), is_current, |ui| {
        ui.add_sized([18.0, 20.0], Label::new(RichText::new(number.to_string()).weak()));
        if let Some(colour) = link.colours().next() {
            widgets::piece_icon(ui, colour);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::spread(ui, text, RichText::new(falls).small().weak());
            if !depends_on.is_empty() {
                let links = listed(depends_on.iter().map(|&it| frames[it].link.to_string()));
                widgets::note(ui, tr!("links-depends", count = depends_on.len(), links));
            }
            match score {
                Some((score, Scoring::Tsu)) => score_ui(ui, score),
                Some((score, _)) => {
                    widgets::note(ui, tr!("links-plain-points", points = score.points()));
                }
                None => {}
            }
        });
    })
}

/// The points of the whole run, and the garbage that they send.
fn totals_ui(ui: &mut Ui, cx: &LevelCx<'_>) {
    let Some(traced) = cx.shown.timeline.analysis() else { return };
    let sent = traced.trace.frames().iter().filter_map(|frame| match frame.event {
        Event::Match { score, .. } => Some(score?.garbage_sent),
        _ => None,
    });
    if let Some((points, garbage)) = traced.trace.score().zip(sent.reduce(|sum, it| sum + it)) {
        widgets::figure(ui, &tr!("links-score"), points.to_string());
        if cx.shown.level().rules().scoring == Scoring::Tsu {
            widgets::figure(ui, &tr!("links-garbage-sent"), garbage.to_string());
        }
    }
}

fn score_ui(ui: &mut Ui, score: Score) {
    let Score { base, chain_power, colour_bonus, group_bonus, garbage_sent } = score;
    let (points, multiplier) = (score.points(), score.multiplier());
    widgets::note(ui, tr!("links-points", points, garbage = garbage_sent));
    let bonuses = [
        (chain_power > 0).then(|| tr!("links-chain-bonus", bonus = chain_power)),
        (colour_bonus > 0).then(|| tr!("links-colour-bonus", bonus = colour_bonus)),
        (group_bonus > 0).then(|| tr!("links-group-bonus", bonus = group_bonus)),
    ];
    let earned = listed(bonuses.into_iter().flatten());
    if !earned.is_empty() {
        widgets::note(ui, tr!("links-bonuses", base, multiplier, earned));
    }
}
