//! What a stroke paints on. Each target reads as a level, so that every tool works on all of them.

use super::tool::{Tool, ToolKind};
use crate::board::{Layer, Paint, Piece, Pos, Refill};
use crate::level::Level;

/// A part of a level that can be painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PaintTarget {
    Pieces,
    /// With the hits that it is painted to take.
    Layer(Layer, u8),
    /// The pointer names its places as rows above the board's own.
    Refill,
}

impl PaintTarget {
    /// What a press on this cell paints, with or without a layer chosen in the palette.
    pub fn at(level: &Level, pos: Pos, layer: Option<(Layer, u8)>) -> Self {
        match layer {
            _ if pos.y >= level.board.size().height() => Self::Refill,
            Some((layer, hits)) => Self::Layer(layer, hits),
            None => Self::Pieces,
        }
    }

    /// The pointer's row that is row 0 of [`Self::sheet`].
    pub fn floor(self, level: &Level) -> usize {
        if self == Self::Refill { level.board.size().height() } else { 0 }
    }

    /// The pointer's cell as a cell of [`Self::sheet`], if it is one.
    pub fn cell(self, level: &Level, pos: Pos) -> Option<Pos> {
        let size = match self {
            Self::Refill => Refill::board_size(level.board.size().width()),
            Self::Pieces | Self::Layer(..) => level.board.size(),
        };
        let cell = Pos { y: pos.y.checked_sub(self.floor(level))?, ..pos };
        size.contains(cell).then_some(cell)
    }

    /// The tool that acts in place of one that means nothing on this cell of the sheet.
    pub fn tool(self, tool: Tool, sheet: &Level, cell: Pos) -> Tool {
        match (self, tool.kind()) {
            (Self::Layer(..), ToolKind::Column) if tool.paints() => Tool::Brush,
            (Self::Layer(..), ToolKind::Column) => Tool::Eraser,
            // The empty part of the refill reaches up to its limit, far out of sight.
            (Self::Refill, _) if tool == Tool::Fill && sheet.board.get(cell).is_none() => {
                Tool::Brush
            }
            _ => tool,
        }
    }

    /// What a tool puts on the sheet when the palette has this piece, or erases.
    pub fn paint(self, piece: Option<Piece>) -> Paint {
        match self {
            Self::Layer(layer, hits) => Paint::Layer(layer, if piece.is_some() { hits } else { 0 }),
            Self::Pieces | Self::Refill => Paint::Piece(piece),
        }
    }

    /// What a cell of the sheet has now, in the same terms.
    pub fn read(self, sheet: &Level, cell: Pos) -> Paint {
        match self {
            Self::Layer(layer, _) => Paint::Layer(layer, sheet.layers.hits(cell, layer)),
            Self::Pieces | Self::Refill => Paint::Piece(sheet.board.get(cell)),
        }
    }

    /// The level that the tools work on: this one, or its refill laid out as a board.
    pub fn sheet(self, level: &Level) -> Level {
        match self {
            Self::Pieces | Self::Layer(..) => level.clone(),
            Self::Refill => {
                Level::new(level.game, level.refill.to_board(level.board.size().width()))
            }
        }
    }

    /// Takes the cells and marks of a changed sheet into the level.
    pub fn store(self, level: &mut Level, sheet: Level) {
        match self {
            Self::Pieces | Self::Layer(..) => {
                level.set_playfield(sheet.playfield());
                level.annotations = sheet.annotations;
            }
            Self::Refill => level.refill = Refill::from_board(&sheet.board),
        }
    }
}
