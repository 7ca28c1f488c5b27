//! The chain debugger's page: why it stops, the links, the followed piece and the comparison.

use super::{findings_ui, offer_edits};
use crate::advise::{self, NearMiss, Repair};
use crate::editor::{Action, Analysis, Command, Study, Task, TaskState};
use crate::level::Level;
use crate::picture::Stage;
use crate::rules::{Link, Score};
use crate::trace::{Event, Frame, PieceId, Status, cleared_at};
use crate::ui::context::Cx;
use crate::ui::{canvas, widgets};
use crate::words::capitalised;
use eframe::egui::{Color32, Label, Response, RichText, Ui, vec2};

/// A longer list shows this many rows around the scrubber.
const MOST_ROWS: usize = 60;

pub fn chain_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level) {
    let timeline = &cx.editor.timeline;
    if level.board.is_empty() && level.queue.is_empty() {
        ui.add_space(8.0);
        ui.label(format!(
            "Paint on the start board. Pieces of one colour clear in {} or more.",
            level.rules().matching
        ));
        return;
    }
    let is_searching = cx.editor.analysis.as_ref().is_some_and(|analysis| analysis.is_searching());
    let Some(study) = timeline.study().filter(|_| !is_searching || !timeline.line().is_empty())
    else {
        return;
    };
    ui.add_space(6.0);
    stop_ui(ui, cx, level, study);
    compare_ui(ui, cx, level, study);
    timeline.followed.into_iter().for_each(|piece| story_ui(ui, cx, study, piece));
    links_ui(ui, cx, study.trace.frames());
    findings_ui(ui, cx, "Also", &study.explanation.faults);
    if timeline.followed.is_none() {
        ui.add_space(10.0);
        widgets::note(ui, "Ctrl+click a piece on either board to follow it.");
    }
}

fn stop_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level, study: &Study) {
    let explanation = &study.explanation;
    let is_won = study.trace.status() == Status::Solved && level.goal_in_force().is_some();
    let (tint, title) = if is_won {
        (cx.colours.good, "The goal is met")
    } else {
        (cx.colours.warning, "Why it stops")
    };
    let fill = cx.colours.tinted(tint, 0.2);
    let is_hopeless = study.trace.status() == Status::Playing
        && cx.editor.timeline.line().is_empty()
        && cx.editor.analysis.as_ref().is_some_and(Analysis::has_no_attempt);
    widgets::card(ui, tint, title, |ui| {
        study.refused.inspect(|error| {
            _ = ui.colored_label(cx.colours.bad, capitalised(&format!("{error}.")))
        });
        let miss = explanation.near_misses.first().filter(|_| !(is_won && level.has_moves()));
        if is_won && level.has_moves() {
            ui.label(format!("{}.", explanation.headline));
        } else if is_hopeless {
            ui.label("No line wins, and none that was tried leaves fewer pieces.");
        } else if level.has_moves() || miss.is_none() {
            ui.label(&explanation.stop);
        }
        let lead = if is_won { "It could go further. " } else { "" };
        miss.inspect(|miss| _ = ui.label(format!("{lead}{}", miss.text)));
        // A board that runs by itself has its repairs ranked within a moment, so wait for the best.
        let is_ready = |task: &&Task<Repair>| {
            level.has_moves() || !matches!(task.state, TaskState::Running(_))
        };
        let repairs =
            cx.editor.assistant.advice.repairs.as_ref().map(|(_, task)| task).filter(is_ready);
        let repair = repairs.and_then(|task| task.items.first());
        // A mend only helps this line; where there are moves, a repair of the level is worth more.
        let mend = miss
            .and_then(|miss| miss.mend.as_ref())
            .filter(|_| !level.has_moves() || repair.is_none());
        if let Some(mend) = mend {
            offer_edits(cx, &widgets::wide_button(ui, &mend.label, fill), &[mend.edit]);
        } else if let Some(repair) = repair {
            cx.editor.repair_aim().inspect(|aim| _ = widgets::note(ui, format!("{}:", aim.name())));
            let text = capitalised(&repair.describe(&level.board));
            offer_edits(cx, &widgets::wide_button(ui, &text, fill), &repair.edits);
        }
        if let Some(link) = explanation.new_link.as_ref().filter(|_| !is_won) {
            offer_edits(cx, &widgets::wide_button(ui, &link.label, fill), &link.edits);
        }
    });
    if explanation.near_misses.len() > 1 {
        ui.collapsing(format!("Other near misses ({})", explanation.near_misses.len() - 1), |ui| {
            explanation.near_misses[1..]
                .iter()
                .for_each(|miss| near_miss_ui(ui, cx, study, miss, fill));
        });
    }
}

fn near_miss_ui(ui: &mut Ui, cx: &mut Cx<'_>, study: &Study, miss: &NearMiss, fill: Color32) {
    let row = widgets::row(ui, &miss.text, false, |ui| _ = ui.add(Label::new(&miss.text).wrap()));
    if row.hovered() {
        let tokens = miss.cells.iter().filter_map(|&cell| study.trace.last().tokens.get(cell));
        cx.marks.pieces = tokens.map(|token| token.id).chain(miss.blocker).collect();
    }
    if row.clicked() {
        cx.send(Action::Seek(f32::INFINITY));
    }
    if let Some(mend) = &miss.mend {
        offer_edits(cx, &widgets::wide_button(ui, &mend.label, fill), &[mend.edit]);
    }
}

fn links_ui(ui: &mut Ui, cx: &mut Cx<'_>, frames: &[Frame]) {
    let is_listed = |&index: &usize| {
        frames[index].event.played().is_some() || matches!(frames[index].event, Event::Match { .. })
    };
    let rows: Vec<usize> = (0..frames.len()).filter(is_listed).collect();
    if rows.is_empty() {
        return;
    }
    widgets::section(ui, "Links");
    let reached = rows.partition_point(|&index| index <= cx.editor.timeline.index());
    let first = reached.saturating_sub(MOST_ROWS / 2).min(rows.len().saturating_sub(MOST_ROWS));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (nth, &index) in rows.iter().enumerate().skip(first).take(MOST_ROWS) {
            let (frame, is_current) = (&frames[index], nth + 1 == reached);
            let row = match (&frame.event, frame.event.played()) {
                (Event::Match { link, score }, _) => {
                    link_ui(ui, frames, index, link, *score, is_current)
                }
                (_, played) => {
                    let played = played.map(|played| played.to_string()).unwrap_or_default();
                    widgets::row(ui, &format!("Move {}: {played}", frame.moves), is_current, |ui| {
                        ui.label(widgets::strong(format!("Move {}", frame.moves)));
                        widgets::trailing(ui, played);
                    })
                }
            };
            if row.hovered() || row.has_focus() {
                cx.marks.pieces =
                    cleared_at(frames, index).into_iter().map(|(_, token)| token.id).collect();
            }
            if row.clicked() {
                cx.send(Action::Seek(index as f32));
            }
        }
    });
    if rows.len() > MOST_ROWS {
        widgets::note(
            ui,
            format!("{MOST_ROWS} of {} rows; the list follows the scrubber.", rows.len()),
        );
    }
    if let Some(total) = cx.editor.timeline.study().and_then(|study| study.trace.score()) {
        widgets::figure(ui, "Score", total.to_string());
    }
}

fn link_ui(
    ui: &mut Ui,
    frames: &[Frame],
    index: usize,
    link: &Link,
    score: Option<Score>,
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
        link.colours().map(|colour| format!("{} {colour}", size(colour))).collect();
    parts.extend((!link.garbage.is_empty()).then(|| format!("{} garbage", link.garbage.len())));
    let (number, text) = (frames[index].link, parts.join(", "));
    let falls = match frames.get(index + 1).map(|frame| &frame.event) {
        Some(Event::Fall(falls)) if !falls.is_empty() => {
            format!("{} {}", falls.len(), if falls.len() == 1 { "falls" } else { "fall" })
        }
        _ => String::new(),
    };
    widgets::row(ui, &format!("Link {number}: {text}"), is_current, |ui| {
        ui.add_sized([18.0, 20.0], Label::new(RichText::new(number.to_string()).weak()));
        link.colours().take(1).for_each(|colour| widgets::piece_icon(ui, colour));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::spread(ui, text, RichText::new(falls).small().weak());
            if let Some(score) = score {
                let Score { base, chain_power, colour_bonus, group_bonus, garbage_sent } = score;
                let sum = format!("{} points, sends {garbage_sent}", score.points());
                widgets::note(ui, sum);
                let bonuses =
                    [(chain_power, "chain"), (colour_bonus, "colours"), (group_bonus, "group")];
                let bonuses: Vec<_> = bonuses
                    .iter()
                    .filter(|(bonus, _)| *bonus > 0)
                    .map(|(bonus, name)| format!("{bonus} {name}"))
                    .collect();
                if !bonuses.is_empty() {
                    widgets::note(ui, format!("{base} × ({})", bonuses.join(" + ")));
                }
            }
        });
    })
}

fn story_ui(ui: &mut Ui, cx: &mut Cx<'_>, study: &Study, piece: PieceId) {
    widgets::section(ui, "Followed piece");
    let story = advise::story(&study.trace, piece);
    if story.is_empty() {
        widgets::note(ui, "It is not in this run.");
    }
    let reached = story.partition_point(|beat| beat.frame <= cx.editor.timeline.index());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (nth, beat) in story.iter().enumerate() {
            if widgets::row(ui, &beat.text, nth + 1 == reached, |ui| {
                _ = ui.add(Label::new(&beat.text).wrap())
            })
            .clicked()
            {
                cx.send(Action::Seek(beat.frame as f32));
            }
        }
    });
    if ui.button("Stop following").clicked() {
        cx.send(Action::Follow(None));
    }
}

fn compare_ui(ui: &mut Ui, cx: &mut Cx<'_>, level: &Level, study: &Study) {
    let Some(pinned) = &cx.editor.timeline.pinned else { return };
    widgets::section(ui, "Against the pinned run");
    ui.horizontal_top(|ui| {
        let frames = cx.editor.timeline.frames();
        let stage =
            Stage::at(pinned.frames(), level.rules(), cx.editor.timeline.playhead.time(frames));
        let board = canvas::extent(stage.size);
        let (_, place) =
            ui.allocate_space(board * (vec2(96.0, 150.0) / board).min_elem() + vec2(4.0, 4.0));
        canvas::paint_thumbnail(ui.painter(), place, &stage, cx.colours);
        ui.vertical(|ui| {
            ui.label(
                study.parting.as_ref().map_or(
                    "No difference yet. Edit the level, or show another line.",
                    |parting| &parting.text,
                ),
            );
            if let Some(parting) = &study.parting
                && ui.button("Go there").clicked()
            {
                cx.send(Action::Seek(parting.frame as f32));
            }
            cx.bind(ui.button("Forget it"), Command::Pin);
        });
    });
}
