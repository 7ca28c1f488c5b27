//! What a pair game adds around a large board: the pair in hand, and a hint.

use super::painter::OverlayPainter;
use crate::board::Side;
use crate::editor::PlayMode;
use crate::rules::{Move, Rules};
use crate::ui::widgets::canvas::paint_piece;
use eframe::egui::Rect;

/// The rows that the pair in hand needs above a board. Its lower piece hangs in a hidden row, if there is one.
pub fn headroom(rules: Rules) -> f32 {
    if rules.hidden_rows > 0 { 1.0 } else { 2.1 }
}

impl OverlayPainter<'_> {
    pub fn held_pair(&self) {
        let Some(pair) = self.cx.shown.held_pair() else { return };
        let cells = self.above_board(pair.column, pair.side);
        for (nth, colour) in pair.colours.into_iter().enumerate() {
            self.faint_piece(
                cells[nth],
                colour.into(),
                if pair.landing.is_some() { 1.0 } else { 0.35 },
            );
            let landing = pair
                .landing
                .map(|cells| cells[nth])
                .filter(|&cell| self.view.canvas.size.contains(cell));
            if let Some(cell) = landing.filter(|_| !self.cx.shown.timeline.playhead.playing) {
                let rect = self.view.canvas.cell_rect(cell);
                self.faint_piece(rect, colour.into(), 0.35);
                self.ring(rect.shrink(2.0), self.cx.colours.piece(colour), 1.5);
            }
        }
        self.ring(cells[0].shrink(1.0), self.cx.colours.text, 2.5);
    }

    /// Where a pair hangs before it drops, axis first.
    fn above_board(&self, column: usize, side: Side) -> [Rect; 2] {
        let top = self.view.canvas.size.height() as f32 + headroom(self.cx.shown.level().rules());
        let (x, y) = (column as f32, top - 2.0);
        let cells = match side {
            Side::Up => [[x, y], [x, y + 1.0]],
            Side::Right => [[x, y], [x + 1.0, y]],
            Side::Down => [[x, y + 1.0], [x, y]],
            Side::Left => [[x, y], [x - 1.0, y]],
        };
        cells.map(|cell| self.view.canvas.square(cell))
    }

    pub fn hint(&self, hint: Move) {
        let ink = self.cx.colours.text;
        let (Move::Drop(column, side), Some(pair)) = (hint, self.cx.shown.held_pair()) else {
            return self.move_arrow(hint, ink);
        };
        let shown = self.cx.shown;
        let landing = PlayMode::landing(shown.level(), &shown.timeline, column, side);
        for (cell, colour) in landing.into_iter().flatten().zip(pair.colours) {
            let rect = self.view.canvas.cell_rect(cell);
            paint_piece(
                &self.view.painter,
                rect.shrink(rect.width() * 0.18),
                colour,
                self.cx.colours,
            );
            self.dashed(rect, rect.width() * 0.3, ink);
        }
    }
}
