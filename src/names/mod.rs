//! The messages for boards, rules and levels. Their `Display` is always English, because it belongs
//! to the stable interface.

mod errors;
mod goal;
mod notation;

use crate::board::{Colour, Layer, Piece, Side, Size, Special};
use crate::i18n::{Message, Worded, display_english, msg};
use crate::level::Level;
use crate::rules::{Game, Matching, MoveLimit};

display_english!(Matching, MoveLimit);

/// "Move 2, link 1", or as much of that as applies.
pub(crate) fn occasion(moves: usize, link: usize) -> Message {
    match (moves, link) {
        (0, 0) => msg!("occasion-start"),
        (0, _) => msg!("occasion-link", link),
        (_, 0) => msg!("occasion-move", moves),
        _ => msg!("occasion-move-link", moves, link),
    }
}

/// All that wins a level as one instruction, if anything does.
pub(crate) fn goals(level: &Level) -> Option<Message> {
    level.goal_in_force().map(|_| Message::join(level.goals_in_force(), msg!("goals-and")))
}

/// "1 link", "10 links".
pub(crate) fn links(count: usize) -> Message {
    msg!("count-links", count)
}

/// Whole sentences, one after another.
pub(crate) fn sentences(items: impl IntoIterator<Item: Worded>) -> Message {
    Message::join(items, msg!("list-sentences"))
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

impl Worded for Game {
    fn message(&self) -> Message {
        match self {
            Self::Puyo => msg!("game-puyo"),
            Self::Mayan => msg!("game-mayan"),
            Self::Tsu => msg!("game-tsu"),
            Self::Vexed => msg!("game-vexed"),
            Self::Panel => msg!("game-panel"),
            Self::SameGame => msg!("game-same-game"),
            Self::Match3 => msg!("game-match3"),
            Self::Casual => msg!("game-casual"),
            Self::Custom(_) => msg!("game-custom"),
        }
    }
}

impl Worded for Matching {
    fn message(&self) -> Message {
        match self {
            Self::Groups(least) => msg!("matching-groups", least),
            Self::Lines(least) => msg!("matching-lines", least),
        }
    }
}

impl Worded for MoveLimit {
    fn message(&self) -> Message {
        match self {
            Self::Exactly(moves) => msg!("move-limit-exactly", moves),
            Self::AtMost(moves) => msg!("move-limit-at-most", moves),
            Self::Any => msg!("move-limit-any"),
        }
    }
}
