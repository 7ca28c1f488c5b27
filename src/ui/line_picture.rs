//! A line as a small board with numbered arrows or ghost pairs.

use super::context::LevelCx;
use super::text::describe_line;
use super::widgets;
use super::widgets::canvas::{Canvas, extent};
use crate::board::{Board, Layers, Size};
use crate::i18n::tr;
use crate::level::Level;
use crate::picture::{OverlayScene, Stage};
use crate::rules::{Game, Move};
use crate::trace::{Event, Frame, Trace};
use eframe::egui::cache::{ComputerMut, FrameCache};
use eframe::egui::{Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use std::ops::Range;
use std::sync::Arc;

/// More moves than this on one board hide each other.
pub const MAX_MOVES_DRAWN: usize = 6;
/// Replaying a longer start would hold up the window.
const MAX_MOVES_REPLAYED: usize = 200;
const MAX_PICTURES: usize = 2;
const LARGEST_CELL: f32 = 22.0;
const LARGEST_PICTURE: Vec2 = vec2(150.0, 150.0);
const RIM: f32 = 3.0;

/// The frames of some moves of a line, where the first move is number 0.
pub fn frames_of(frames: &[Frame], moves: Range<usize>) -> &[Frame] {
    let after = |moves: usize| frames.partition_point(|frame| frame.moves <= moves);
    &frames[after(moves.start)..after(moves.end)]
}

/// A whole line in up to [`MAX_PICTURES`] pictures, each of which goes on from the last.
pub fn line_pictures_ui(ui: &mut Ui, cx: &LevelCx<'_>, line: &[Move]) {
    for skipped in (0..line.len()).step_by(MAX_MOVES_DRAWN).take(MAX_PICTURES) {
        line_picture(ui, cx, line, skipped);
    }
    if let Some(rest @ 1..) = line.len().checked_sub(MAX_PICTURES * MAX_MOVES_DRAWN) {
        widgets::note(ui, tr!("frame-more-moves", count = rest));
    }
}

/// Draws the board after `skipped` moves of a line, with the next few on it.
pub fn line_picture(ui: &mut Ui, cx: &LevelCx<'_>, line: &[Move], skipped: usize) -> Response {
    let line = &line[..line.len().min(skipped + MAX_MOVES_DRAWN)];
    let name = describe_line(&line[skipped..], cx.notation());
    if skipped > MAX_MOVES_REPLAYED {
        return ui.small(name);
    }
    let picture = ui.memory_mut(|memory| {
        let cache = memory.caches.cache::<FrameCache<Arc<LinePicture>, Replay>>();
        cache.get((cx.shown.level(), line, skipped)).clone()
    });
    let (size, colours) = (picture.board.size(), cx.colours);
    let room = LARGEST_PICTURE.min(vec2(ui.available_width() * 0.62, f32::INFINITY));
    let cell = (room / extent(size)).min_elem().clamp(2.0, LARGEST_CELL).floor();
    let (rect, response) =
        ui.allocate_exact_size(extent(size) * cell + Vec2::splat(2.0 * RIM), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    if ui.is_rect_visible(rect) {
        let edge = Stroke::new(1.0, colours.line);
        ui.painter().rect(rect, 5, colours.board(), edge, StrokeKind::Inside);
        let canvas = Canvas { size, top_left: (rect.min + Vec2::splat(RIM)).round(), cell };
        // These rules have no hidden row and no death cell, which a cropped board would misplace.
        let mut stage = Stage::of_board(&picture.board, Game::Mayan.rules());
        stage.layers.clone_from(&picture.layers);
        for sprite in &mut stage.sprites {
            sprite.fade = 0.2;
        }
        canvas.paint(ui.painter(), &stage.thumbnail(&colours.palette));
        let mut overlay = OverlayScene::new(size, &colours.palette);
        overlay.moves(&picture.frames);
        canvas.paint(ui.painter(), &overlay.into_scene());
    }
    response
}

struct LinePicture {
    /// Without the rows that stay empty.
    board: Board,
    layers: Layers,
    frames: Vec<Frame>,
}

#[derive(Default)]
struct Replay;

impl ComputerMut<(&Level, &[Move], usize), Arc<LinePicture>> for Replay {
    fn compute(&mut self, (level, line, skipped): (&Level, &[Move], usize)) -> Arc<LinePicture> {
        let (trace, _) = Trace::record_playable(level, line);
        let before = trace.frames().iter().rfind(|frame| frame.moves <= skipped);
        let board = before.map_or_else(|| level.board.clone(), Frame::board);
        let mut frames = frames_of(trace.frames(), skipped..line.len()).to_vec();
        frames.retain(|frame| frame.event.played().is_some());
        let layers = before.map_or_else(Layers::default, |frame| frame.layers.clone());
        let cells = board.filled().map(|(pos, _)| pos).chain(layers.iter().map(|(pos, _)| pos));
        let mut rows = cells.map(|pos| pos.y + 1).max().unwrap_or(1);
        for frame in &frames {
            if let Event::Deal { landed, .. } = &frame.event {
                rows = landed.iter().map(|(pos, _)| pos.y + 1).fold(rows, usize::max);
            }
        }
        let board = board.resized(Size::clamped(board.size().width(), rows));
        Arc::new(LinePicture { board, layers, frames })
    }
}
