//! The middle of the window: the start board and the frame under the scrubber, or one of them.

use super::board_view::{BoardView, Pointer};
use super::context::Cx;
use super::{overlays, theme, transport, widgets};
use crate::editor::{Analysis, Command, LineId, Surface, Tone};
use crate::level::Level;
use crate::picture::Stage;
use crate::rules::{Game, MoveKind};
use crate::trace::{Position, Status};
use eframe::egui::{Align, Button, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

/// In less room than this there is one board.
const WIDTH_FOR_TWO: f32 = 500.0;
const HEADING_HEIGHT: f32 = 28.0;
/// Replaying the line being tried must not cost the window a frame.
const MOST_MOVES_SHOWN: usize = 40;

pub type State = Pointer;

pub fn boards_ui(ui: &mut Ui, cx: &mut Cx<'_>, pointer: &mut State) {
    let Some(level) = cx.editor.document.level() else { return empty_pack_ui(ui, cx) };
    let room = ui.available_rect_before_wrap();
    if cx.editor.play.is_some() {
        pane_ui(ui, cx, pointer, level, Surface::Frame, room, false);
    } else if room.width() < WIDTH_FOR_TWO {
        pane_ui(ui, cx, pointer, level, cx.editor.view.surface, room, true);
    } else {
        let (left, right) = room.split_left_right_at_fraction(0.5);
        pane_ui(ui, cx, pointer, level, Surface::Start, left.shrink2(vec2(4.0, 0.0)), false);
        pane_ui(ui, cx, pointer, level, Surface::Frame, right.shrink2(vec2(4.0, 0.0)), false);
    }
    pointer.notice_lost_release(ui, cx);
}

fn pane_ui(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    pointer: &mut State,
    level: &Level,
    surface: Surface,
    room: Rect,
    has_switch: bool,
) {
    let editor = cx.editor;
    let search = editor.analysis.as_ref().filter(|analysis| {
        let has_nothing_to_show =
            editor.timeline.shown == LineId::Solver && analysis.progress.found.is_none();
        surface == Surface::Frame && analysis.is_searching() && has_nothing_to_show
    });
    let (mut stage, (title, remark, tone)) = match (surface, search) {
        (Surface::Start, _) => (overlays::start_stage(cx, level), start_heading(cx, level)),
        (Surface::Frame, Some(analysis)) => {
            (tried_stage(level, analysis), search_heading(analysis))
        }
        (Surface::Frame, None) => (editor.frame_stage(), frame_heading(cx, level)),
    };
    if search.is_none() {
        overlays::spotlight(cx, surface, &mut stage);
    }
    let (heading, below) = room.split_top_bottom_at_y(room.top() + HEADING_HEIGHT);
    let view = BoardView::new(ui, cx, pointer, surface, stage.size, below);
    view.paint(cx, &stage);
    if search.is_none() {
        view.interact(ui, cx, pointer, &stage);
        overlays::paint(&view, cx, level, &stage);
    }

    let heading = heading
        .translate(vec2(0.0, (view.frame_top() - HEADING_HEIGHT - 2.0 - heading.top()).max(0.0)));
    let left = if has_switch {
        heading.left()
    } else {
        (view.canvas.rect().left() - 4.0)
            .clamp(heading.left(), (heading.right() - 330.0).max(heading.left()))
    };
    let layout = UiBuilder::new()
        .max_rect(heading.with_min_x(left))
        .layout(Layout::left_to_right(Align::Center));
    ui.scope_builder(layout, |ui| {
        let mut remark = remark.as_str();
        if has_switch {
            switch_ui(ui, cx, surface);
            remark = remark.trim_end_matches(" that clears it");
        } else {
            ui.label(RichText::new(title).font(theme::bold(14.5)));
        }
        ui.add(Label::new(RichText::new(remark).small().color(cx.colours.tone(tone))).truncate());
    });
}

fn switch_ui(ui: &mut Ui, cx: &mut Cx<'_>, shown: Surface) {
    for (surface, name) in [(Surface::Start, "Start"), (Surface::Frame, "Timeline")] {
        let response = ui.add(Button::selectable(surface == shown, widgets::strong(name)));
        if surface != shown {
            cx.bind(response, Command::OtherBoard);
        }
    }
}

type Heading = (String, String, Tone);

fn start_heading(cx: &Cx<'_>, level: &Level) -> Heading {
    let numbers = cx
        .editor
        .timeline
        .study()
        .map(|study| &study.numbers)
        .filter(|_| cx.editor.shows_numbers());
    let remark = match numbers {
        _ if level.board.is_empty() => "pick a colour and paint here",
        Some(numbers) if numbers.by_move => "numbered by the move that clears it",
        Some(numbers) if !numbers.of.is_empty() => "numbered by the link that clears it",
        _ => "",
    };
    ("Start".to_owned(), remark.to_owned(), Tone::Quiet)
}

fn search_heading(analysis: &Analysis) -> Heading {
    let (progress, time) = (&analysis.progress, analysis.elapsed());
    let rate = widgets::quantity(progress.boards as f64 / time.as_secs_f64().max(1e-6));
    let remark =
        format!("depth {} · {rate} boards/s · {:.1} s", progress.depth, time.as_secs_f64());
    ("Searching".to_owned(), remark, Tone::Quiet)
}

fn frame_heading(cx: &Cx<'_>, level: &Level) -> Heading {
    let timeline = &cx.editor.timeline;
    let title = timeline.frame().map(transport::frame_name).unwrap_or_default();
    let is_playing = cx.editor.play.is_some();
    let ending = timeline.study().filter(|_| timeline.index() + 1 == timeline.frames().len());
    let (remark, tone) = match ending.map(|study| study.trace.status()) {
        None => ("", Tone::Quiet),
        Some(_) if level.board.is_empty() && level.queue.is_empty() => {
            ("what happens shows here", Tone::Quiet)
        }
        Some(Status::Solved) if level.goal_in_force().is_some() => ("solved", Tone::Good),
        Some(_) if !level.has_moves() && timeline.frames().len() == 1 => {
            ("nothing matches yet", Tone::Warning)
        }
        Some(_) if !level.has_moves() => ("the chain stops here", Tone::Warning),
        Some(Status::Early) => ("solved, but too soon", Tone::Warning),
        Some(Status::Dead) => ("the death cell is filled", Tone::Bad),
        Some(Status::OutOfMoves) => ("no moves are left", Tone::Warning),
        Some(_) if !is_playing => ("the line stops here", Tone::Warning),
        Some(_) if level.rules().moves == MoveKind::Pairs => {
            ("click to drop; the right button turns the pair", Tone::Quiet)
        }
        Some(_) => ("drag a piece left or right", Tone::Quiet),
    };
    (title, remark.to_owned(), tone)
}

fn tried_stage(level: &Level, analysis: &Analysis) -> Stage {
    let trying = &analysis.progress.trying;
    let position = Position::after(level, &trying[..trying.len().min(MOST_MOVES_SHOWN)]);
    let mut stage =
        Stage::of_board(position.as_ref().map_or(&level.board, Position::board), level.rules());
    stage.sprites.iter_mut().for_each(|sprite| sprite.fade = 0.4);
    stage
}

fn empty_pack_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.25);
        ui.heading("This pack has no levels");
        ui.weak("Add one, paste a board or a share link, or drop a file here.");
        ui.add_space(12.0);
        for &game in Game::PRESETS {
            cx.button(ui, Command::Add(game));
        }
        ui.add_space(12.0);
        cx.button_named(ui, Command::OpenExample(0), "Open the examples");
    });
}
