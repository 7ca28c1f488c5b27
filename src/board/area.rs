//! A rectangle of cells.

use super::{Pos, Size};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The bottom left cell.
    pub corner: Pos,
    /// How far it reaches.
    pub size: Size,
}

impl Area {
    /// The rectangle with these two cells in opposite corners.
    pub fn between(one: Pos, other: Pos) -> Self {
        let corner = Pos::new(one.x.min(other.x), one.y.min(other.y));
        Self {
            corner,
            size: Size::clamped(one.x.abs_diff(other.x) + 1, one.y.abs_diff(other.y) + 1),
        }
    }

    /// Every cell of a board.
    pub fn whole(size: Size) -> Self {
        Self { corner: Pos::default(), size }
    }

    /// Its cells.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.size.positions().map(move |inner| self.outer(inner))
    }

    /// Whether the cell is inside.
    pub fn contains(self, pos: Pos) -> bool {
        self.inner(pos).is_some_and(|inner| self.size.contains(inner))
    }

    /// A cell of the area, as a cell of the board.
    pub(crate) fn outer(self, inner: Pos) -> Pos {
        Pos::new(self.corner.x + inner.x, self.corner.y + inner.y)
    }

    /// Maps the board's cells to the area's. The places above the board count as inside when the
    /// area holds their whole column.
    pub(crate) fn selecting(self, board: Size) -> impl Fn(Pos) -> Option<Pos> + Copy {
        let is_full_height = self.size.height() >= board.height();
        move |pos| {
            let is_inside = self.contains(if is_full_height { Pos { y: 0, ..pos } } else { pos });
            if is_inside { self.inner(pos) } else { None }
        }
    }

    fn inner(self, pos: Pos) -> Option<Pos> {
        Some(Pos::new(pos.x.checked_sub(self.corner.x)?, pos.y.checked_sub(self.corner.y)?))
    }
}
