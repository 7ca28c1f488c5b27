//! The shown line as cards: one for the start, for each move and for each link.

use super::strip::{Card, Scrub, Strip};
use crate::board::{Colour, Size};
use crate::editor::{Breakpoint, LevelAction, SPEEDS, Stride, TimelineCommand};
use crate::i18n::{Worded, tr};
use crate::picture::Stage;
use crate::solve::Verdict;
use crate::trace::{Event, Frame, cleared_at};
use crate::ui::context::LevelCx;
use crate::ui::menu_items::{items, option, submenu};
use crate::ui::widgets::icons::Icon;
use eframe::egui::{Color32, ScrollArea, Ui};
use std::ops::Range;

/// The frames of each card.
struct Spans(Vec<Range<usize>>);

impl Spans {
    /// A fall belongs to what caused it, and a tap is one card with its link. Whatever is left at
    /// the end has a card of its own.
    fn of(frames: &[Frame]) -> Self {
        let is_one_card = |frame: &Frame, next: &Frame| {
            next.event.is_settling()
                || matches!((&frame.event, &next.event), (Event::Tap { .. }, Event::Match { .. }))
        };
        let mut spans: Vec<Range<usize>> = Vec::new();
        for card in frames.chunk_by(is_one_card) {
            let start = spans.last().map_or(0, |span| span.end);
            spans.push(start..start + card.len());
        }
        if let Some(last) = spans.last_mut().filter(|last| last.len() > 1)
            && !frames[last.end - 1].tokens.is_empty()
        {
            last.end -= 1;
            spans.push(frames.len() - 1..frames.len());
        }
        Self(spans)
    }

    /// Each frame has an equal share of its card, with its own time in the middle.
    fn place(&self, time: f32) -> f32 {
        let index =
            self.0.partition_point(|span| span.end as f32 <= time + 0.5).min(self.0.len() - 1);
        index as f32 + (time + 0.5 - self.0[index].start as f32) / self.0[index].len() as f32
    }

    fn time(&self, place: f32) -> f32 {
        let span = &self.0[place as usize];
        span.start as f32 + place.fract() * span.len() as f32 - 0.5
    }
}

pub fn cards_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let timeline = &cx.shown.timeline;
    let (frames, spans) = (timeline.frames(), Spans::of(timeline.frames()));
    let strip = Strip {
        name: tr!("timeline-name"),
        count: spans.0.len(),
        place: spans.place(timeline.time()),
        size: size_in_use(frames),
        card: &|index| card(cx, spans.0[index].clone()),
        tint: &|index| tint(cx, &frames[spans.0[index].clone()]),
        dots: dots(cx, &spans),
    };
    let (response, scrub) = strip.show(ui, cx.colours);
    cx.highlight.line |= response.hovered() || response.dragged();
    match scrub {
        Some(Scrub::Click(index)) => cx.send(LevelAction::Seek(spans.0[index].start as f32)),
        Some(Scrub::Drag(place)) => cx.send(LevelAction::Seek(spans.time(place))),
        Some(Scrub::Release(place)) => cx.send(LevelAction::Seek(spans.time(place).round())),
        Some(Scrub::Step { forwards }) => {
            cx.send(TimelineCommand::Jump { stride: Stride::Frame, forwards })
        }
        None => {}
    }
}

/// Only the start and what drops in can raise a column.
fn size_in_use(frames: &[Frame]) -> Size {
    let Frame { tokens, layers, .. } = &frames[0];
    let painted = tokens.filled().map(|it| it.0).chain(layers.iter().map(|it| it.0));
    let landed = frames.iter().flat_map(|frame| match &frame.event {
        Event::Deal { landed, .. } | Event::Refill(landed) => &landed[..],
        _ => &[],
    });
    let rows = painted.chain(landed.map(|it| it.0)).map(|pos| pos.y + 1).max().unwrap_or(1);
    Size::clamped(tokens.size().width(), rows.min(tokens.size().height()))
}

fn card(cx: &LevelCx<'_>, span: Range<usize>) -> Card {
    let (frames, index) = (cx.shown.timeline.frames(), span.start);
    let (frame, move_title) = (&frames[index], || tr!("frame-move", number = frames[index].moves));
    let cleared =
        || span.clone().flat_map(|at| cleared_at(frames, at)).map(|(pos, _)| pos).collect();
    let (shown, changed, title) = match &frame.event {
        Event::Start => (index, Vec::new(), tr!("board-start")),
        Event::Random(_) => (index, Vec::new(), tr!("timeline-dealt")),
        Event::Shuffle(_) => (index, Vec::new(), frame.worded()),
        Event::Match { .. } => (index - 1, cleared(), tr!("frame-link", link = frame.link)),
        Event::Tap { .. } => (index - 1, cleared(), move_title()),
        &Event::Shift { from, to, .. } => (index, vec![from, to], move_title()),
        Event::Deal { landed, played } => {
            let title = if played.is_some() { move_title() } else { tr!("frame-garbage") };
            (index, landed.iter().map(|&(pos, _)| pos).collect(), title)
        }
        Event::Fall(_) | Event::Refill(_) | Event::Close(_) => {
            (index, Vec::new(), tr!("timeline-end"))
        }
    };
    Card { stage: Stage::at(frames, cx.shown.level().rules(), shown as f32), changed, title }
}

/// A link has the colour that it clears, and a move after which no line wins is red.
fn tint(cx: &LevelCx<'_>, frames: &[Frame]) -> Color32 {
    let colours = cx.colours;
    let is_lost = !cx.shown.is_blind()
        && cx.shown.verdict_after(frames[0].moves) == Some(Verdict::Unsolvable);
    let cleared = frames.iter().find_map(|frame| match &frame.event {
        Event::Match { link, .. } => link.colours().next(),
        _ => None,
    });
    match cleared {
        _ if is_lost && frames[0].event.played().is_some() => colours.tinted(colours.bad, 0.6),
        Some(colour) => colours.tinted(colours.piece(colour), 0.4),
        None => colours.hovered,
    }
}

/// Where playback will pause, and where this run parts from the one that it is compared with.
fn dots(cx: &LevelCx<'_>, spans: &Spans) -> Vec<(f32, Color32)> {
    let (timeline, frames) = (&cx.shown.timeline, cx.shown.timeline.frames());
    let pauses = timeline.playhead.breakpoint.into_iter().flat_map(|stop| {
        (0..frames.len()).filter(move |&index| stop.stops_at(frames, index, timeline.followed))
    });
    let parting =
        timeline.divergence().map(|it| (it.frame.min(frames.len() - 1), cx.colours.warning));
    let dots = pauses.map(|index| (index, cx.colours.bad)).chain(parting);
    dots.map(|(index, ink)| (spans.place(index as f32), ink)).collect()
}

/// Returns the words to go beside the buttons.
pub fn transport_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) -> String {
    let timeline = &cx.shown.timeline;
    let step = |forwards| TimelineCommand::Jump { stride: Stride::Frame, forwards };
    cx.icon_button(ui, step(false), Icon::Step { forwards: false });
    cx.icon_button(
        ui,
        TimelineCommand::PlayPause,
        if timeline.playhead.playing { Icon::Pause } else { Icon::Play },
    );
    cx.icon_button(ui, step(true), Icon::Step { forwards: true });
    let more = if timeline.analysis().is_none() { "…" } else { "" };
    let count = format!("{}{more}", timeline.frames().len());
    tr!("timeline-place", name = timeline.frame(), number = timeline.index() + 1, count)
}

pub fn menu_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    submenu(ui, &tr!("menu-go-to"), |ui| items(ui, cx, TimelineCommand::jumps()));
    submenu(ui, &tr!("timeline-speed"), |ui| {
        for speed in SPEEDS {
            if option(ui, &format!("{speed}×"), speed == cx.editor.view.speed) {
                cx.send(LevelAction::SetSpeed(speed));
            }
        }
    });
    submenu(ui, &tr!("timeline-break"), |ui| breakpoints_ui(ui, cx));
    items(ui, cx, [TimelineCommand::Loop, TimelineCommand::Pin]);
}

fn breakpoints_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let timeline = &cx.shown.timeline;
    let links = timeline.analysis().map_or(0, |traced| traced.trace.longest_chain());
    let is_painted =
        |colour: Colour| timeline.frames()[0].tokens.filled().any(|it| it.1.piece == colour.into());
    let colours =
        Colour::ALL.into_iter().filter(|&colour| colour.index() < 5 || is_painted(colour));
    let stops = [Breakpoint::Followed]
        .into_iter()
        .chain(colours.map(Breakpoint::Colour))
        .chain((1..=links).map(Breakpoint::Link));
    ScrollArea::vertical().show(ui, |ui| {
        for stop in [None].into_iter().chain(stops.map(Some)) {
            let name = stop.map_or_else(|| tr!("timeline-no-break"), |it| it.to_string());
            if option(ui, &name, stop == timeline.playhead.breakpoint) {
                cx.send(LevelAction::SetBreakpoint(stop));
            }
        }
    });
}
