//! Commands that choose the tool and the piece.

use super::{Row, row};
use crate::board::{Colour, Layer, Piece};
use crate::editor::tools::{MarkKind, Tool};
use crate::i18n::msg;

/// The keys of the colours, in their order.
const DIGITS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "", ""];

/// A button of the toolbar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`info` describes each")]
pub enum ToolCommand {
    Use(Tool),
    Mark(MarkKind),
    Paint(Piece),
    PaintLayer(Layer),
    Hits(u8),
}

impl ToolCommand {
    pub(super) fn all() -> Vec<Self> {
        let pieces = Colour::ALL.map(Piece::Colour).into_iter().chain(Piece::COLOURLESS);
        Tool::ALL
            .map(Self::Use)
            .into_iter()
            .chain(MarkKind::ALL.map(Self::Mark))
            .chain(pieces.map(Self::Paint))
            .chain(Layer::BASIC.iter().copied().map(Self::PaintLayer))
            .collect()
    }

    pub(super) fn info(self) -> Row {
        match self {
            Self::Use(Tool::Brush) => row(msg!("command-brush"), "B", msg!("command-brush.tip")),
            Self::Use(Tool::Eraser) => row(msg!("command-eraser"), "E", None),
            Self::Use(Tool::Line) => row(msg!("command-line"), "L", None),
            Self::Use(Tool::Rectangle) => row(msg!("command-rectangle"), "R", None),
            Self::Use(Tool::Fill) => row(msg!("command-fill"), "F", None),
            Self::Use(Tool::Insert) => {
                row(msg!("command-insert-piece"), "U", msg!("command-insert-piece.tip"))
            }
            Self::Use(Tool::Remove) => {
                row(msg!("command-remove-piece"), "D", msg!("command-remove-piece.tip"))
            }
            Self::Use(Tool::Select) => row(msg!("command-select"), "S", msg!("command-select.tip")),
            Self::Use(Tool::Picker) => {
                row(msg!("command-colour-picker"), "I", msg!("command-colour-picker.tip"))
            }
            Self::Use(Tool::Follow) => {
                row(msg!("command-follow-a-piece"), "V", msg!("command-follow-a-piece.tip"))
            }
            Self::Use(Tool::WhatIf) => {
                row(msg!("command-what-if"), "Q", msg!("command-what-if.tip"))
            }
            Self::Use(Tool::Annotate) => {
                row(msg!("command-annotate"), "A", msg!("command-annotate.tip"))
            }
            Self::Hits(hits) => row(msg!("command-hits", hits), "", None),
            Self::Mark(kind) => row(msg!("command-mark", kind), "", None),
            Self::PaintLayer(layer) => {
                let tip = match layer {
                    Layer::Pin => msg!("command-paint.pin"),
                    Layer::Ice => msg!("command-paint.ice"),
                    Layer::Tile => msg!("command-paint.tile"),
                    Layer::Jam => msg!("command-paint.jam"),
                    Layer::Hole => msg!("command-paint.hole"),
                    Layer::Spawner => msg!("command-paint.spawner"),
                    Layer::Dispenser => msg!("command-paint.dispenser"),
                    Layer::Exit => msg!("command-paint.exit"),
                    Layer::PortalIn | Layer::PortalOut => msg!("command-paint.portal"),
                };
                row(msg!("command-paint", piece = layer), "", tip)
            }
            Self::Paint(piece) => {
                let keys = match piece {
                    Piece::Colour(colour) => DIGITS[colour.index()],
                    Piece::Garbage => "N",
                    Piece::HardGarbage => "Shift+N",
                    Piece::Iron => "X",
                    Piece::Wall => "W",
                    Piece::Random
                    | Piece::Special(..)
                    | Piece::Bomb
                    | Piece::Charge(_)
                    | Piece::Blocker { .. }
                    | Piece::Ingredient => "",
                };
                row(msg!("command-paint", piece), keys, None)
            }
        }
    }
}
