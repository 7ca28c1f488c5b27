//! The current tool, piece and cell, which stay as they are when another level is shown.

use super::marking::MarkKind;
use super::tool::{Tool, ToolKind};
use crate::board::{Colour, Layer, MAX_SIDE, Piece, Pos, Side};
use crate::level::{Level, transform};

/// How the pointer was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PressMode {
    /// With the current tool.
    Primary,
    /// With the other button, which erases, or turns a pair in play mode.
    Secondary,
    /// With another tool, for this press only.
    WithTool(Tool),
}

/// The cell last pointed at, by mouse or by keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// The cell.
    pub cell: Pos,
    /// Whether it is marked on the board, as it is while the keyboard moves it.
    pub is_shown: bool,
}

impl Cursor {
    /// Moves it one cell, also up into the refill; if it is hidden, only shows it.
    pub(crate) fn step(&mut self, side: Side, level: &Level) {
        if self.is_shown {
            let (Pos { x, y }, (right, up)) = (self.cell, transform::offset(side));
            self.cell = Pos::new(x.saturating_add_signed(right), y.saturating_add_signed(up));
            self.keep_within(level);
        }
        self.is_shown = true;
    }

    /// Keeps it on the board, or in the refill as far as the first free row.
    pub(crate) fn keep_within(&mut self, level: &Level) {
        let (Pos { x, y }, size) = (self.cell, level.board.size());
        let has_refill = !level.refill.is_empty()
            || (level.rules().moves_vertically() && level.spawned_colours().is_empty());
        let above = if has_refill { (level.refill.height() + 1).min(MAX_SIDE) } else { 0 };
        self.cell = Pos::new(x.min(size.width() - 1), y.min(size.height() + above - 1));
    }
}

/// What a press on a board would do.
#[derive(Clone, Debug)]
pub struct ToolState {
    /// The current tool.
    pub tool: Tool,
    /// The piece that it paints.
    pub piece: Piece,
    /// The layer that it paints instead, if one is chosen.
    pub layer: Option<Layer>,
    /// The hits that a painted blocker or layer takes.
    pub hits: u8,
    /// What the Annotate tool draws.
    pub mark: MarkKind,
    /// The text of its next label.
    pub label: String,
    /// Where it is.
    pub cursor: Cursor,
    /// The cells that were last copied, as text.
    pub(crate) copied: String,
}

impl Default for ToolState {
    fn default() -> Self {
        Self {
            tool: Tool::default(),
            piece: Colour::Red.into(),
            layer: None,
            copied: String::new(),
            hits: 1,
            mark: MarkKind::default(),
            label: String::new(),
            cursor: Cursor::default(),
        }
    }
}

impl ToolState {
    /// Chooses a piece, and the brush if the current tool has no use for one.
    pub(crate) fn set_piece(&mut self, piece: Piece) {
        (self.piece, self.layer) = (piece, None);
        if self.tool == Tool::Annotate {
            self.mark = MarkKind::Ghost;
        } else if !self.tool.paints() {
            self.tool = Tool::Brush;
        }
    }

    /// Chooses a layer, and the brush if the current tool cannot paint one.
    pub(crate) fn set_layer(&mut self, layer: Layer) {
        self.layer = Some(layer);
        if !self.tool.paints() {
            self.tool = Tool::Brush;
        }
    }

    pub(crate) fn set_hits(&mut self, hits: u8) {
        self.hits = hits.clamp(1, Piece::MOST_HITS);
        if let Piece::Blocker { hits, .. } = &mut self.piece {
            *hits = self.hits;
        }
    }

    pub(crate) fn layer_with_hits(&self) -> Option<(Layer, u8)> {
        self.layer.map(|layer| (layer, self.hits.min(layer.most_hits())))
    }

    pub(crate) fn tool_for(&self, mode: PressMode) -> Tool {
        match (mode, self.tool.kind()) {
            (PressMode::WithTool(tool), _) => tool,
            (PressMode::Secondary, ToolKind::Select | ToolKind::Pick) => Tool::Eraser,
            _ => self.tool,
        }
    }
}
