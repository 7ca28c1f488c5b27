//! Shows on the boards what the Findings page blames.

use super::painter::OverlayPainter;
use crate::advise::{Cause, CauseScope, Mistake};
use crate::board::Pos;
use crate::editor::{BoardPane, InspectorTab};
use crate::picture::OverlayScene;
use crate::trace::Origin;
use crate::ui::context::LevelCx;

/// The cause, while its words are on show and nothing else is being pointed at.
fn cause<'a>(cx: &LevelCx<'a>) -> Option<&'a Cause> {
    let is_shown = cx.editor.settings.inspector && cx.editor.view.tab == InspectorTab::Findings;
    cx.shown.cause().filter(|_| is_shown && cx.highlight.pieces.is_empty())
}

/// The cells to blame on the frame under the scrubber, if that is where it happens.
pub fn blamed_on_frame<'a>(cx: &LevelCx<'a>) -> &'a [Pos] {
    let cause = cause(cx).filter(|cause| cx.shown.timeline.time() == cause.frame as f32);
    cause.map_or(&[], |cause| &cause.cells)
}

/// Where a run's blamed pieces were painted.
fn painted_at(cx: &LevelCx<'_>, cause: &Cause, cell: Pos) -> Option<Pos> {
    match cx.shown.timeline.frames().get(cause.frame)?.tokens.get(cell)?.id.origin() {
        Origin::Painted(pos) => Some(pos),
        Origin::Queue(_) | Origin::Refill(_) | Origin::Spawned(_) => None,
    }
}

impl OverlayPainter<'_> {
    /// Rings the pieces of the cause. Where mistakes are to blame, the others are only dashed.
    pub fn cause(&self) {
        let Some(cause) = cause(self.cx) else { return };
        let origin = |cell| painted_at(self.cx, cause, cell);
        let wrong: Vec<Pos> =
            cause.reason.mistakes().iter().flat_map(|it| it.wrong_cells()).collect();
        match (self.view.pane, cause.reason.mistakes()) {
            (BoardPane::Start, _) if !self.cx.highlight.edits.is_empty() => {}
            (BoardPane::Start, [_, ..]) => self.mistakes(cause.reason.mistakes()),
            (BoardPane::Start, []) => {
                let is_level = cause.scope == CauseScope::Level;
                let at_start = |&cell| if is_level { Some(cell) } else { origin(cell) };
                for cell in cause.cells.iter().filter_map(at_start) {
                    self.blame(cell);
                }
            }
            (BoardPane::Frame, _) => {
                for &cell in blamed_on_frame(self.cx) {
                    if !cause.reason.mistakes().is_empty()
                        && origin(cell).is_none_or(|pos| !wrong.contains(&pos))
                    {
                        let rect = self.view.canvas.cell_rect(cell);
                        self.dashed(rect, rect.width() * 0.3, self.cx.colours.text);
                    } else {
                        self.blame(cell);
                    }
                }
            }
        }
    }

    /// Rings the wrong pieces, and shows where they go or what belongs there.
    fn mistakes(&self, mistakes: &[Mistake]) {
        let canvas = &self.view.canvas;
        let mut overlay = OverlayScene::new(canvas.size, &self.cx.colours.palette);
        for &mistake in mistakes {
            mistake.wrong_cells().for_each(|cell| self.blame(cell));
            match mistake {
                Mistake::WrongColour { pos, meant: piece, .. }
                | Mistake::Missing { pos, piece } => {
                    overlay.ghost(pos, piece);
                }
                Mistake::Swapped([(one, _), (other, _)]) => {
                    overlay.arrow(one, other);
                    overlay.arrow(other, one);
                }
                Mistake::WrongColumn { from, to, .. } => overlay.arrow(from, to),
                Mistake::Extra { .. } | Mistake::WrongRefill { .. } | Mistake::WrongPair { .. } => {
                }
            }
        }
        canvas.paint(&self.view.painter, &overlay.into_scene());
    }

    /// A ring with a rim, so that it shows on a piece of any colour.
    fn blame(&self, cell: Pos) {
        let rect = self.view.canvas.cell_rect(cell);
        self.ring(rect.shrink(2.0), self.cx.colours.board(), 4.0);
        self.ring(rect.expand(0.5), self.cx.colours.text, 3.0);
    }
}
