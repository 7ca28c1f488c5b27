//! The search as cards: each closer attempt and each better win, or every step while it is stepped through.

use super::strip::{Card, Scrub, Strip};
use crate::board::{Pos, Size};
use crate::editor::{CursorCommand, LaneItem, LevelAction, LineId, SearchCommand, SolverLine};
use crate::i18n::tr;
use crate::level::Level;
use crate::picture::Stage;
use crate::rules::Move;
use crate::solve::{SnapshotKind, StepOutcome};
use crate::trace::{Event, Frame, Trace};
use crate::ui::context::LevelCx;
use crate::ui::menu_items::{item, items};
use crate::ui::text::{grouped, news_title, search_status};
use crate::ui::widgets::canvas;
use crate::ui::widgets::icons::Icon;
use eframe::egui::cache::{ComputerMut, FrameCache};
use eframe::egui::{Color32, Context, Ui};

pub fn cards_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    let (lane, level, ctx) = (&cx.shown.lane, cx.shown.level(), ui.ctx().clone());
    let trying = match cx.shown.analysis.line() {
        Some((SolverLine::Trying, line)) if lane.stepper.is_none() => line,
        _ => &[],
    };
    let count = lane.items.len() + usize::from(!trying.is_empty());
    let size = level.board.size();
    // Pieces that enter raise the columns.
    let may_grow = !(level.queue.is_empty() && level.refill.is_empty()) || level.has_chance();
    let rows = if may_grow { size.height() } else { canvas::rows_in_use(&Stage::of_level(level)) };
    let strip = Strip {
        name: tr!("lane-name"),
        count,
        place: lane.index() as f32 + 0.5,
        size: Size::clamped(size.width(), rows),
        card: &|index| match lane.items.get(index) {
            Some(LaneItem::Snapshot(snapshot)) => {
                let before = index.checked_sub(1).map_or(&[][..], |it| lane.items[it].line());
                card(&ctx, (level, &snapshot.line, before), news_title(snapshot))
            }
            Some(LaneItem::Step(node)) => {
                let line = &node.step.line[..];
                let parent = &line[..line.len().saturating_sub(1)];
                card(
                    &ctx,
                    (level, line, parent),
                    tr!("lane-step", number = grouped(node.step.number)),
                )
            }
            None => card(&ctx, (level, trying, trying), SolverLine::Trying.to_string()),
        },
        tint: &|index| tint(cx, lane.items.get(index)),
        dots: Vec::new(),
    };
    let index = match strip.show(ui, cx.colours).1 {
        Some(Scrub::Click(index)) => index,
        Some(Scrub::Drag(place) | Scrub::Release(place)) => place as usize,
        Some(Scrub::Step { forwards: true }) => return cx.send(SearchCommand::Into),
        Some(Scrub::Step { forwards: false }) => return cx.send(SearchCommand::Back),
        None => return,
    };
    let chosen =
        if cx.shown.timeline.shown == LineId::Search { lane.chosen.as_ref() } else { None };
    match lane.items.get(index).map(LaneItem::id) {
        id if id == chosen.map(LaneItem::id) => {}
        Some(id) => cx.send(LevelAction::ChooseInLane(id)),
        None => cx.send(SearchCommand::FollowLive),
    }
}

fn tint(cx: &LevelCx<'_>, item: Option<&LaneItem>) -> Color32 {
    let colours = cx.colours;
    match item {
        None => colours.selected,
        Some(LaneItem::Snapshot(snapshot)) if snapshot.kind == SnapshotKind::Win => {
            colours.tinted(colours.good, 0.4)
        }
        Some(LaneItem::Snapshot(_)) => colours.hovered,
        Some(LaneItem::Step(node)) => match node.step.outcome {
            StepOutcome::Won => colours.tinted(colours.good, 0.4),
            StepOutcome::Cut(_) => colours.tinted(colours.warning, 0.3),
            StepOutcome::Open => colours.hovered,
        },
    }
}

/// A level, a line, and the line that it is compared with.
type Comparison<'a> = (&'a Level, &'a [Move], &'a [Move]);

fn card(ctx: &Context, lines: Comparison<'_>, title: String) -> Card {
    let (stage, changed) = ctx.memory_mut(|memory| {
        memory.caches.cache::<FrameCache<(Stage, Vec<Pos>), Compare>>().get(lines).clone()
    });
    Card { stage, changed, title }
}

#[derive(Default)]
struct Compare;

impl ComputerMut<Comparison<'_>, (Stage, Vec<Pos>)> for Compare {
    /// The board that a line ends on, and the cells in which the other ends differently. An empty
    /// board says nothing, so then it is the move at which the two lines part.
    fn compute(&mut self, (level, line, other): Comparison<'_>) -> (Stage, Vec<Pos>) {
        let [trace, other_trace] = [line, other].map(|it| Trace::record_playable(level, it).0);
        let (frames, end) = (trace.frames(), trace.last());
        let stage = |index: usize| Stage::at(frames, level.rules(), index as f32);
        let shared = line.iter().zip(other).take_while(|(one, other)| one == other).count();
        let parting = frames.iter().position(|frame| frame.moves > shared);
        if let Some(index) = parting
            && !end.tokens.filled().any(|(_, token)| token.piece.can_clear())
        {
            let changed = match &frames[index].event {
                &Event::Shift { from, to, .. } => vec![from, to],
                Event::Deal { landed, .. } => landed.iter().map(|&(pos, _)| pos).collect(),
                event => event.played().and_then(Move::cell).into_iter().collect(),
            };
            return (stage(index), changed);
        }
        let contents = |frame: &Frame, pos| {
            (
                frame.tokens.get(pos).map(|it| it.piece),
                frame.layers.at(pos).map(|it| frame.layers.hits(pos, it)).sum::<u8>(),
            )
        };
        let differs = |&pos: &Pos| contents(end, pos) != contents(other_trace.last(), pos);
        (stage(frames.len() - 1), end.tokens.size().positions().filter(differs).collect())
    }
}

/// Returns the words to go beside the buttons.
pub fn transport_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) -> String {
    cx.icon_button(ui, SearchCommand::Back, Icon::Step { forwards: false });
    let icon = if cx.shown.lane.is_playing() { Icon::Pause } else { Icon::Play };
    cx.icon_button(ui, SearchCommand::PlayLane, icon);
    cx.icon_button(ui, SearchCommand::Into, Icon::Step { forwards: true });
    search_status(cx.shown)
}

/// The button that leaves the chosen board.
pub fn way_back_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    if cx.shown.lane.stepper.is_some() {
        cx.bind(ui.button(tr!("lane-stop-stepping")), SearchCommand::StepThrough);
    } else if cx.editor.is_enabled(SearchCommand::FollowLive) {
        let name =
            if cx.shown.analysis.is_searching() { tr!("lane-follow") } else { tr!("lane-back") };
        cx.button_named(ui, SearchCommand::FollowLive, name);
    }
}

pub fn menu_ui(ui: &mut Ui, cx: &mut LevelCx<'_>) {
    use SearchCommand::*;
    items(ui, cx, [KeepLine, StepThrough, Pause, Resume]);
    if cx.editor.is_enabled(Pause) && cx.shown.lane.stepper.is_none() {
        item(ui, cx, CursorCommand::Escape, &tr!("lane-stop"));
    }
}
