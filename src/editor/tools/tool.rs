//! The painting tools. One function gives both a stroke's effect and its preview.

use super::target::PaintTarget;
use crate::board::{Area, Edit, Grid, Piece, Pos};
use crate::editor::document::Change;
use crate::level::{Level, transform};

/// What a press on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tool {
    /// Paints the cells that it passes.
    #[default]
    Brush,
    /// Empties the cells that it passes.
    Eraser,
    /// Paints from the first cell to the last.
    Line,
    /// Paints the rectangle between the first cell and the last.
    Rectangle,
    /// Paints the connected cells that hold the same.
    Fill,
    /// Puts a piece in and pushes the column up.
    Insert,
    /// Takes a piece out and closes the gap.
    Remove,
    /// Marks a rectangle, and moves it.
    Select,
    /// Makes the pressed piece the current one.
    Picker,
    /// Follows a piece through the timeline.
    Follow,
    /// Asks what follows if the pressed group pops, or if a piece lands in the pressed column.
    WhatIf,
    /// Draws marks over a frame.
    Annotate,
}

/// What a tool makes of the pointer's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    /// It changes the cells that it passes.
    Freehand,
    /// It changes a shape: a line, a rectangle or a region.
    Shape,
    /// It changes the column of the first cell.
    Column,
    /// It marks cells and changes none.
    Select,
    /// It picks the piece that is pressed.
    Pick,
    /// It changes the marks over a board, and no cell.
    Mark,
}

impl Tool {
    /// In the order of the toolbar.
    pub const ALL: [Self; 12] = [
        Self::Brush,
        Self::Eraser,
        Self::Line,
        Self::Rectangle,
        Self::Fill,
        Self::Insert,
        Self::Remove,
        Self::Select,
        Self::Picker,
        Self::Follow,
        Self::WhatIf,
        Self::Annotate,
    ];

    pub(crate) fn kind(self) -> ToolKind {
        match self {
            Self::Brush | Self::Eraser => ToolKind::Freehand,
            Self::Line | Self::Rectangle | Self::Fill => ToolKind::Shape,
            Self::Insert | Self::Remove => ToolKind::Column,
            Self::Select => ToolKind::Select,
            Self::Picker | Self::Follow | Self::WhatIf => ToolKind::Pick,
            Self::Annotate => ToolKind::Mark,
        }
    }

    /// Whether it puts the current piece on the board.
    pub(crate) fn paints(self) -> bool {
        match self {
            Self::Brush | Self::Line | Self::Rectangle | Self::Fill | Self::Insert => true,
            Self::Eraser
            | Self::Remove
            | Self::Select
            | Self::Picker
            | Self::Follow
            | Self::WhatIf
            | Self::Annotate => false,
        }
    }

    /// The undo step that a stroke makes.
    pub(super) fn change(self) -> Change {
        match self {
            Self::Brush => Change::Brush,
            Self::Eraser => Change::Erase,
            Self::Line => Change::Line,
            Self::Rectangle => Change::Rectangle,
            Self::Fill => Change::Fill,
            Self::Insert => Change::InsertPiece,
            Self::Remove => Change::RemovePiece,
            Self::Select | Self::Picker | Self::Follow | Self::WhatIf => Change::MoveSelection,
            Self::Annotate => Change::Marks,
        }
    }

    /// Makes a stroke along `path`, on the sheet of `target`. With no piece, the painting tools erase.
    pub(super) fn apply(
        self,
        sheet: &mut Level,
        target: PaintTarget,
        path: &[Pos],
        piece: Option<Piece>,
    ) {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return };
        let piece = if self.paints() { piece } else { None };
        let cells = match (target.tool(self, sheet, first), piece) {
            (Self::Brush | Self::Eraser, _) => path.to_vec(),
            (Self::Line, _) => line(first, last),
            (Self::Rectangle, _) => Area::between(first, last).positions().collect(),
            (Self::Fill, _) => region(sheet, target, first),
            (Self::Insert, Some(piece)) => return transform::insert(sheet, first, piece),
            (Self::Insert | Self::Remove, _) => return transform::remove(sheet, first),
            (Self::Select | Self::Picker | Self::Follow | Self::WhatIf | Self::Annotate, _) => {
                return;
            }
        };
        let paint = target.paint(piece);
        let edits: Vec<_> = cells.into_iter().map(|pos| Edit { pos, paint }).collect();
        sheet.set_playfield(sheet.playfield().edited(&edits));
    }
}

/// The cells from one to the other, both included, with no gap.
pub(super) fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    let between =
        |from: usize, to: usize, step| (from * (steps - step) + to * step + steps / 2) / steps;
    (0..=steps)
        .map(|step| Pos::new(between(from.x, to.x, step), between(from.y, to.y, step)))
        .collect()
}

fn region(sheet: &Level, target: PaintTarget, start: Pos) -> Vec<Pos> {
    let (size, old) = (sheet.board.size(), target.read(sheet, start));
    let mut open = Grid::from_fn(size, |pos| (target.read(sheet, pos) == old).then_some(()));
    let mut cells = Vec::new();
    let mut frontier = vec![start];
    while let Some(pos) = frontier.pop() {
        if open.set(pos, None).is_some() {
            cells.push(pos);
            frontier.extend(size.neighbours(pos));
        }
    }
    cells
}
