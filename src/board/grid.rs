//! Coordinates, sizes and the rectangle of cells.

use super::Piece;
use crate::i18n::{Message, Worded, display_english, msg};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most columns, and the most rows, of a board.
pub const MAX_SIDE: usize = 32;

/// A cell's place. Positions sort by column, then by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// The column, from the left.
    pub x: usize,
    /// The row, from the floor.
    pub y: usize,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// Whether the two cells share a side.
    pub fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y) == 1
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.x, self.y)
    }
}

/// One of a cell's four sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    /// The sides, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
}

/// A width and a height, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

/// A size outside the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SizeError {
    width: usize,
    height: usize,
}

display_english!(SizeError);

impl Worded for SizeError {
    fn message(&self) -> Message {
        msg!("read-size", width = self.width, height = self.height, limit = MAX_SIDE)
    }
}

impl Size {
    /// Checks a size against the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let size = Self::clamped(width, height);
        if size == (Self { width, height }) { Ok(size) } else { Err(SizeError { width, height }) }
    }

    /// The nearest size within the limits.
    pub fn clamped(width: usize, height: usize) -> Self {
        Self { width: width.clamp(1, MAX_SIDE), height: height.clamp(1, MAX_SIDE) }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// Whether the cell is on the board.
    pub fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// Every cell, column by column from the floor up.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.width).flat_map(move |x| (0..self.height).map(move |y| Pos { x, y }))
    }

    /// The cell beside `pos`, unless that is off the board.
    pub fn neighbour(self, pos: Pos, side: Side) -> Option<Pos> {
        let next = match side {
            Side::Up => Pos { y: pos.y.checked_add(1)?, ..pos },
            Side::Right => Pos { x: pos.x.checked_add(1)?, ..pos },
            Side::Down => Pos { y: pos.y.checked_sub(1)?, ..pos },
            Side::Left => Pos { x: pos.x.checked_sub(1)?, ..pos },
        };
        self.contains(next).then_some(next)
    }

    /// The cell so many columns to the right of `pos` and rows above it, unless that is off the board.
    pub(crate) fn offset(self, pos: Pos, (right, up): (isize, isize)) -> Option<Pos> {
        let next = Pos::new(pos.x.checked_add_signed(right)?, pos.y.checked_add_signed(up)?);
        self.contains(next).then_some(next)
    }

    /// The length of the unbroken line through `pos`, both ways along a step, whose other cells all
    /// pass `is_in`.
    pub(crate) fn line_length(
        self,
        pos: Pos,
        (right, up): (isize, isize),
        is_in: impl Fn(Pos) -> bool,
    ) -> usize {
        let beyond = |step: (isize, isize)| {
            let cells = std::iter::successors(self.offset(pos, step), |&at| self.offset(at, step));
            cells.take_while(|&at| is_in(at)).count()
        };
        beyond((right, up)) + 1 + beyond((-right, -up))
    }

    /// The cells that share a side with `pos`.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        Side::ALL.into_iter().filter_map(move |side| self.neighbour(pos, side))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}

/// A rectangle of cells, each empty or holding a `T`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    /// In the order of [`Size::positions`].
    cells: Vec<Option<T>>,
}

/// An arrangement of pieces. They may float or match: the rules decide what happens then.
pub type Board = Grid<Piece>;

impl<T: Copy> Grid<T> {
    /// An empty grid.
    pub fn new(size: Size) -> Self {
        Self::from_fn(size, |_| None)
    }

    /// A grid with `cell(pos)` in each cell.
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> Option<T>) -> Self {
        let mut cells = Vec::with_capacity(size.width * size.height);
        cells.extend(size.positions().map(cell));
        Self { size, cells }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What is in a cell; nothing, if it is off the board.
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.cells[self.index(pos)?]
    }

    /// Fills or empties a cell and returns what it held. Off the board, it does nothing.
    pub fn set(&mut self, pos: Pos, value: Option<T>) -> Option<T> {
        let index = self.index(pos)?;
        std::mem::replace(&mut self.cells[index], value)
    }

    /// The filled cells, column by column from the floor up.
    pub fn filled(&self) -> impl Iterator<Item = (Pos, T)> {
        self.size.positions().zip(&self.cells).filter_map(|(pos, cell)| Some((pos, (*cell)?)))
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// The row above the highest filled cell of column `x`.
    pub fn column_top(&self, x: usize) -> usize {
        (0..self.size.height).rfind(|&y| self.get(Pos { x, y }).is_some()).map_or(0, |y| y + 1)
    }

    /// The same cells in another size, held by the bottom left corner.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        Self::from_fn(size, |pos| self.get(pos))
    }

    /// A grid of the same shape with each value converted.
    pub fn map<U: Copy>(&self, mut convert: impl FnMut(Pos, T) -> U) -> Grid<U> {
        Grid::from_fn(self.size, |pos| self.get(pos).map(|value| convert(pos, value)))
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| pos.x * self.size.height + pos.y)
    }
}
