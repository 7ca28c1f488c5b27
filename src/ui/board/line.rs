//! The shown line on the large boards: its moves on the start, and its last chain on an empty end.

use super::painter::OverlayPainter;
use crate::board::Pos;
use crate::editor::{LevelState, Overlay};
use crate::picture::{Numbers, OverlayScene, Stage};
use crate::trace::{Event, Frame};
use crate::ui::line_picture::{MAX_MOVES_DRAWN, frames_of};
use std::ops::Range;

/// The frames of the last move's chain, or else those of the last link, while the scrubber rests on an empty board.
pub fn last_chain(shown: &LevelState) -> Option<&[Frame]> {
    let (timeline, frames) = (&shown.timeline, shown.timeline.frames());
    let is_at_rest = timeline.time() + 1.0 >= frames.len() as f32 && !timeline.playhead.playing;
    let is_empty = !timeline.frame().tokens.filled().any(|(_, token)| token.piece.can_clear());
    let is_link = |two: &[Frame]| two[1].link > two[0].link;
    let first = match frames.iter().rposition(|frame| frame.event.played().is_some()) {
        // Once the pieces have fallen, they stand where they clear.
        Some(moved) => moved + frames[moved..].windows(2).position(is_link).unwrap_or(0),
        None => frames.windows(2).rposition(is_link)?,
    };
    (is_at_rest && is_empty && shown.play.is_none()).then(|| &frames[first..])
}

/// The frames of those of these moves whose pieces are still where they started.
fn moves_in_place(frames: &[Frame], moves: Range<usize>) -> Vec<Frame> {
    let first = frames.partition_point(|frame| frame.moves <= moves.start);
    let (start, count) = (&frames[0].tokens, frames_of(frames, moves).len());
    let is_in_place = |pair: &&[Frame]| {
        let is_unmoved = |pos| pair[0].tokens.get(pos) == start.get(pos);
        match &pair[1].event {
            &Event::Shift { from, to, .. } => is_unmoved(from) && is_unmoved(to),
            &Event::Tap { at, .. } => is_unmoved(at),
            // A ghost pair may lie on another, but on no piece that has gone.
            Event::Deal { played: Some(_), landed } => landed.iter().all(|&(Pos { x, .. }, _)| {
                (0..start.column_top(x)).all(|y| is_unmoved(Pos { x, y }))
            }),
            _ => false,
        }
    };
    let pairs = frames[first - 1..first + count].windows(2);
    pairs.filter(is_in_place).map(|pair| pair[1].clone()).collect()
}

impl OverlayPainter<'_> {
    /// Numbered arrows or ghost pairs. Of a long line, the few from the scrubber on.
    pub fn line(&self) {
        let (cx, timeline) = (self.cx, &self.cx.shown.timeline);
        if !cx.shows_moves() || cx.editor.view.overlay != Overlay::None {
            return;
        }
        let is_at_end = timeline.index() + 1 == timeline.frames().len();
        let current = if is_at_end { 0 } else { timeline.frame().moves.saturating_sub(1) };
        let frames = &moves_in_place(timeline.frames(), current..current + MAX_MOVES_DRAWN);
        let mut overlay = OverlayScene::new(self.view.canvas.size, &cx.colours.palette);
        match timeline.analysis() {
            Some(traced) if cx.shows_numbers() => {
                overlay.moves_with_numbers(frames, &traced.numbers)
            }
            _ => overlay.moves(frames),
        }
        let mut painter = self.view.painter.clone();
        // The line makes way for painting.
        if self.view.hovered.is_some() || !cx.highlight.edits.is_empty() {
            painter.multiply_opacity(0.3);
        }
        self.view.canvas.paint(&painter, &overlay.into_scene());
    }

    /// What the last move cleared, faintly, so that a solved level does not rest on an empty board.
    pub fn last_chain(&self) {
        let Some(frames) = last_chain(self.cx.shown) else { return };
        let mut stage = Stage::at(frames, self.cx.shown.level().rules(), 0.0);
        stage.sprites.retain(|sprite| sprite.piece.can_clear());
        for sprite in &mut stage.sprites {
            sprite.fade = 0.6;
        }
        let stage = stage.numbered(&Numbers::new(frames));
        self.view.canvas.paint(&self.view.painter, &stage.pieces(&self.cx.colours.palette));
    }
}
