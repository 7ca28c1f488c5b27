//! The messages for pieces, layers and cells. Their `Display` is always English, as programs read it.

use super::{Colour, Layer, Piece, Pos, Side, Size, Special};
use crate::i18n::{Message, Notation, Worded, msg};

impl Notation {
    /// The number of a column or a row.
    pub fn number(self, index: usize) -> usize {
        index.saturating_add(usize::from(self == Self::Players))
    }

    /// `2, 5`: the column, then the row.
    pub fn cell(self, pos: Pos) -> String {
        Pos::new(self.number(pos.x), self.number(pos.y)).to_string()
    }
}

impl Worded for Pos {
    fn message(&self) -> Message {
        Message::notated(|it| {
            let players = it == Notation::Players;
            msg!("cell", x = it.number(self.x), y = it.number(self.y), players)
        })
    }
}

impl Worded for Colour {
    fn message(&self) -> Message {
        match self {
            Self::Red => msg!("colour-red"),
            Self::Green => msg!("colour-green"),
            Self::Blue => msg!("colour-blue"),
            Self::Yellow => msg!("colour-yellow"),
            Self::Purple => msg!("colour-purple"),
            Self::Orange => msg!("colour-orange"),
            Self::Cyan => msg!("colour-cyan"),
            Self::Magenta => msg!("colour-magenta"),
            Self::Lime => msg!("colour-lime"),
            Self::Teal => msg!("colour-teal"),
            Self::White => msg!("colour-white"),
            Self::Brown => msg!("colour-brown"),
        }
    }
}

impl Worded for Piece {
    fn message(&self) -> Message {
        match self {
            Self::Colour(colour) => colour.message(),
            Self::Garbage => msg!("piece-garbage"),
            Self::HardGarbage => msg!("piece-hard-garbage"),
            Self::Iron => msg!("piece-iron"),
            Self::Wall => msg!("piece-wall"),
            Self::Random => msg!("piece-random"),
            Self::Special(colour, Special::Row) => msg!("piece-flat-stripe", colour),
            Self::Special(colour, Special::Column) => msg!("piece-upright-stripe", colour),
            Self::Special(colour, Special::Wrapped) => msg!("piece-wrapped", colour),
            Self::Bomb => msg!("piece-bomb"),
            Self::Charge(_) => msg!("piece-charge"),
            Self::Blocker { hits, falls } => msg!("piece-blocker", hits, falls),
            Self::Ingredient => msg!("piece-ingredient"),
        }
    }
}

impl Worded for Layer {
    fn message(&self) -> Message {
        match self {
            Self::Pin => msg!("layer-pin"),
            Self::Ice => msg!("layer-ice"),
            Self::Tile => msg!("layer-tile"),
            Self::Jam => msg!("layer-jam"),
            Self::Hole => msg!("layer-hole"),
            Self::Spawner => msg!("layer-spawner"),
            Self::Dispenser => msg!("layer-dispenser"),
            Self::Exit => msg!("layer-exit"),
            Self::PortalIn => msg!("layer-portal-in"),
            Self::PortalOut => msg!("layer-portal-out"),
        }
    }
}

impl Worded for Side {
    fn message(&self) -> Message {
        match self {
            Self::Up => msg!("side-up"),
            Self::Right => msg!("side-right"),
            Self::Down => msg!("side-down"),
            Self::Left => msg!("side-left"),
        }
    }
}

impl Worded for Size {
    fn message(&self) -> Message {
        Message::verbatim(self)
    }
}
