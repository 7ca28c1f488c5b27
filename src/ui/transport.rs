//! The bottom of the window: the playback buttons, the film strip and the status line.

use super::context::Cx;
use super::icons::Icon;
use super::{film_strip, widgets};
use crate::board::Colour;
use crate::editor::{Action, Break, Command, SPEEDS, Stride};
use crate::trace::{Event, Frame};
use eframe::egui::{Align, Label, Layout, RichText, Ui, accesskit};

/// "After link 3", "Move 2".
pub fn frame_name(frame: &Frame) -> String {
    let Frame { link, moves, .. } = *frame;
    match frame.event {
        Event::Start => "As painted".to_owned(),
        Event::Match { .. } if moves > 0 => format!("Move {moves}, link {link}"),
        Event::Match { .. } => format!("Link {link}"),
        Event::Fall(_) if link > 0 && moves > 0 => format!("Move {moves}, after link {link}"),
        Event::Fall(_) if link > 0 => format!("After link {link}"),
        Event::Fall(_) if moves == 0 => "Settled".to_owned(),
        Event::Fall(_) => format!("After move {moves}"),
        Event::Deal { played: None, .. } => "Garbage".to_owned(),
        Event::Shift { .. } | Event::Deal { .. } => format!("Move {moves}"),
    }
}

pub fn timeline_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let is_low = ui.content_rect().height() < 720.0;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| buttons_ui(ui, cx));
    film_strip::film_strip_ui(ui, cx, if is_low { 40.0 } else { 80.0 });
    ui.spacing_mut().interact_size.y = 14.0;
    ui.horizontal(|ui| status_ui(ui, cx));
}

fn buttons_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let timeline = &cx.editor.timeline;
    ui.spacing_mut().item_spacing.x = 4.0;
    for forwards in [false, true] {
        let mut jumps = [
            (Stride::Frame, Icon::Step { forwards }),
            (Stride::Link, Icon::Skip { forwards }),
            (Stride::All, Icon::End { forwards }),
        ];
        if forwards {
            cx.icon_button(
                ui,
                Command::PlayPause,
                if timeline.playhead.playing { Icon::Pause } else { Icon::Play },
            );
        } else {
            jumps.reverse();
        }
        for (stride, icon) in jumps {
            cx.icon_button(ui, Command::Jump { stride, forwards }, icon);
        }
    }
    ui.add_space(10.0);
    let widgets = &mut ui.visuals_mut().widgets.inactive;
    (widgets.weak_bg_fill, widgets.bg_stroke.color) = (cx.colours.panel, cx.colours.panel);
    widgets.fg_stroke.color = cx.colours.weak;
    let mut speed = timeline.playhead.speed;
    if widgets::choice(ui, "Speed", &mut speed, SPEEDS, |speed| format!("{speed}×")) {
        cx.send(Action::SetSpeed(speed));
    }
    cx.button(ui, Command::Loop);
    break_ui(ui, cx);
    cx.button_named(ui, Command::Pin, if timeline.pinned.is_some() { "Unpin" } else { "Pin" });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let name = timeline.frame().map(frame_name).unwrap_or_default();
        let more = if timeline.study().is_none() { "…" } else { "" };
        let place =
            format!("{name} · frame {} of {}{more}", timeline.index() + 1, timeline.frames().len());
        ui.add(Label::new(RichText::new(place).small().weak()).truncate());
    });
}

fn break_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let timeline = &cx.editor.timeline;
    let numbers = timeline.study().map_or(0, |study| study.trace.longest_chain());
    let first = timeline.frames().iter().take(1).flat_map(|frame| frame.tokens.filled());
    let mut colours: Vec<Colour> = first.filter_map(|(_, token)| token.piece.colour()).collect();
    colours.extend(&Colour::ALL[..5]);
    let colours = Colour::ALL.into_iter().filter(|colour| colours.contains(colour));
    let stops = [Break::Followed]
        .into_iter()
        .chain(colours.map(Break::Colour))
        .chain((1..=numbers).map(Break::Link));
    let mut stop = timeline.playhead.break_on;
    let label = |stop| match stop {
        None => "No break".to_owned(),
        Some(Break::Followed) => "Break on the followed piece".to_owned(),
        Some(Break::Colour(colour)) => format!("Break on {colour}"),
        Some(Break::Link(number)) => format!("Break on link {number}"),
    };
    if widgets::choice(ui, "Break on", &mut stop, [None].into_iter().chain(stops.map(Some)), label)
    {
        cx.send(Action::BreakOn(stop));
    }
}

fn status_ui(ui: &mut Ui, cx: &Cx<'_>) {
    let (hand, Some(level)) = (&cx.editor.hand, cx.editor.document.level()) else { return };
    let tool = Command::Use(hand.tool).info().name;
    let doing = match hand.tool {
        _ if cx.editor.play.is_some() => "Playing".to_owned(),
        held if held.lays_pieces() => {
            format!("{tool} · {}", hand.piece)
        }
        _ => tool,
    };
    let place = ui.label(
        RichText::new(format!("{doing} · column {}, row {}", hand.cell.x, hand.cell.y))
            .small()
            .weak(),
    );
    if hand.has_cursor {
        // Screen readers then speak each step of the cursor.
        ui.accesskit_node_builder(place.id, |node| node.set_live(accesskit::Live::Polite));
    }
    widgets::trailing(
        ui,
        format!("{} · {} · {}", level.game, level.board.size(), level.rules().matching),
    );
}
