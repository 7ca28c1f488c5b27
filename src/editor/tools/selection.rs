//! A marked rectangle of the board or of the refill. It floats, so moving it over other pieces does
//! not erase them until it is let go.

use super::target::PaintTarget;
use crate::board::{Area, Pos};
use crate::level::{Level, transform};

/// Cells that are lifted off the board, with their layers, marks and refill.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub target: PaintTarget,
    /// [`PaintTarget::sheet`] without the selected cells.
    beneath: Level,
    /// The selected cells as a small level.
    pub patch: Level,
    corner: Pos,
}

impl Selection {
    pub fn lift(level: &Level, target: PaintTarget, area: Area) -> Self {
        let mut beneath = target.sheet(level);
        let patch = transform::cut(&mut beneath, area);
        Self { target, beneath, patch, corner: area.corner }
    }

    /// A patch over a sheet that is large enough for it, as near to `corner` as it fits.
    pub fn paste(beneath: Level, target: PaintTarget, patch: Level, corner: Pos) -> Self {
        Self { target, beneath, patch, corner }.moved(0, 0)
    }

    /// Its cells on the target's sheet.
    pub fn area(&self) -> Area {
        Area { corner: self.corner, size: self.patch.board.size() }
    }

    /// Moved as far as the edges allow.
    #[must_use]
    pub fn moved(&self, right: isize, up: isize) -> Self {
        let (board, own) = (self.beneath.board.size(), self.patch.board.size());
        let x = self.corner.x.saturating_add_signed(right).min(board.width() - own.width());
        let y = self.corner.y.saturating_add_signed(up).min(board.height() - own.height());
        Self { corner: Pos { x, y }, ..self.clone() }
    }

    /// The same rectangle with nothing in it.
    #[must_use]
    pub fn emptied(mut self) -> Self {
        let whole = Area::whole(self.patch.board.size());
        transform::cut(&mut self.patch, whole);
        self
    }

    /// The selected cells on what lies beneath them. Gaps in the refill are still open here.
    pub fn sheet(&self) -> Level {
        let mut sheet = self.beneath.clone();
        transform::overlay(&mut sheet, &self.patch, self.corner);
        sheet
    }

    /// Puts [`Self::sheet`] into the level.
    pub fn store(&self, level: &mut Level) {
        self.target.store(level, self.sheet());
    }

    /// Whether the level is as this selection would leave it.
    pub fn fits(&self, level: &Level) -> bool {
        let mut stored = level.clone();
        self.store(&mut stored);
        let marks =
            |level: &Level| level.annotations.iter().map(|it| it.marks.len()).sum::<usize>();
        stored.playfield() == level.playfield() && marks(&stored) == marks(level)
    }
}
