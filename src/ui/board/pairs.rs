//! What a pair game adds around a large board: the pair in hand, and a hint.

use super::painter::OverlayPainter;
use crate::editor::PlayMode;
use crate::picture::held_pair_scene;
use crate::rules::Move;
use crate::ui::widgets::canvas::paint_piece;

impl OverlayPainter<'_> {
    pub fn held_pair(&self) {
        let (shown, canvas) = (self.cx.shown, &self.view.canvas);
        let Some(pair) = shown.held_pair() else { return };
        let (rules, is_at_rest) = (shown.level().rules(), !shown.timeline.playhead.playing);
        let scene =
            held_pair_scene(&pair, canvas.size, rules, is_at_rest, &self.cx.colours.palette);
        canvas.paint(&self.view.painter, &scene);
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
