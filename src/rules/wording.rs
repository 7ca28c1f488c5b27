//! The messages for games, goals and moves. A goal reads as an instruction.

use super::{Count, Game, Goal, Matching, Move, MoveLimit, StepError, Target};
use crate::board::{MAX_SIDE, Pos, Side};
use crate::i18n::{Message, Notation, Vocabulary, Worded, display_english, msg};

display_english!(Goal, Matching, MoveLimit, StepError);

/// "1 link", "10 links".
pub(crate) fn links(count: usize) -> Message {
    msg!("count-links", count)
}

impl Game {
    /// The words that its players use.
    #[doc(hidden)]
    pub fn vocabulary(self) -> Vocabulary {
        let is_puyo = self == Self::Puyo || self.rules().uses_queue();
        if is_puyo { Vocabulary::Puyo } else { Vocabulary::General }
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

impl Worded for Goal {
    fn message(&self) -> Message {
        let count = self.count().map(Count::number);
        let exact = matches!(self.count(), Some(Count::Exactly(_)));
        match *self {
            Self::Clear => Self::ClearOf(Target::All).message(),
            Self::Free => msg!("goal-free"),
            Self::Score(_) => msg!("goal-score", count, exact),
            Self::ClearLayer(layer) => msg!("goal-clear-layer", layer),
            Self::ClearOf(target) if Target::CASUAL.contains(&target) => {
                msg!("goal-clear-layer", layer = target)
            }
            Self::CountTotal(_, target) if Target::CASUAL.contains(&target) => {
                msg!("goal-collect", count, exact, target)
            }
            Self::ClearOf(target) => msg!("goal-clear", target),
            Self::Chain(_) => msg!("goal-chain", count, exact),
            Self::ChainClear(_, target) => msg!("goal-chain-clear", count, exact, target),
            Self::ColoursAtOnce(_) => msg!("goal-colours-at-once", count, exact),
            Self::CountAtOnce(_, target) => msg!("goal-count-at-once", count, exact, target),
            Self::GroupsAtOnce(_, target) => msg!("goal-groups-at-once", count, exact, target),
            Self::GroupSize(_, target) => msg!("goal-group-size", count, exact, target),
            Self::ColoursTotal(_) => msg!("goal-colours-total", count, exact),
            Self::CountTotal(_, target) => msg!("goal-count-total", count, exact, target),
        }
    }
}

/// What narrows "pieces" to it, for a selector: `[none]` stands for all of them.
impl Worded for Target {
    fn message(&self) -> Message {
        match self {
            Self::All => None::<Message>.message(),
            Self::Colours => msg!("target-colours"),
            Self::Garbage => msg!("target-garbage"),
            Self::Colour(colour) => msg!("target-colour", colour),
            Self::Blockers => msg!("target-blockers"),
            Self::Ingredients => msg!("target-ingredients"),
            Self::Stripes => msg!("target-stripes"),
            Self::Wrapped => msg!("target-wrapped"),
            Self::Bombs => msg!("target-bombs"),
        }
    }
}

impl Worded for StepError {
    fn message(&self) -> Message {
        msg!("bad-step", limit = MAX_SIDE)
    }
}

impl Worded for Move {
    fn message(&self) -> Message {
        Message::notated(|notation| notation.message_of(*self))
    }
}

impl Notation {
    /// One move. Players name the axis's column, then the other puyo's, or `N` or `S` if that one
    /// is above or below.
    pub fn played(self, played: Move) -> String {
        self.message_of(played).to_string()
    }

    fn message_of(self, played: Move) -> Message {
        let renumbered = |pos: Pos| Pos::new(self.number(pos.x), self.number(pos.y));
        match (self, played) {
            (Self::File, _) => Message::verbatim(played),
            (Self::Players, Move::Drop(x, side)) => {
                Message::verbatim(placement(self.number(x), side))
            }
            (Self::Players, _) => in_words(played.mapped(renumbered, |side| side)),
            (Self::Words, _) => in_words(played),
        }
    }

    /// The moves of a line.
    pub fn line(self, line: &[Move]) -> String {
        let is_terse = self == Self::Players && matches!(line.first(), Some(Move::Drop(..)));
        let moves: Vec<String> = line.iter().map(|&played| self.played(played)).collect();
        moves.join(match self {
            _ if is_terse => " ",
            Self::File => ", ",
            Self::Players | Self::Words => "; ",
        })
    }
}

/// "2, 1 right", "column 3, upright".
fn in_words(played: Move) -> Message {
    match played {
        Move::Left(x, y) => msg!("frame-left", x, y),
        Move::Right(x, y) => msg!("frame-right", x, y),
        Move::Up(x, y) => msg!("frame-up", x, y),
        Move::Down(x, y) => msg!("frame-down", x, y),
        Move::Tap(x, y) => msg!("frame-tap", x, y),
        Move::Drop(x, Side::Up) => msg!("frame-upright", x),
        Move::Drop(x, Side::Down) => msg!("frame-upside-down", x),
        Move::Drop(x, Side::Left) => msg!("frame-turned-left", x),
        Move::Drop(x, Side::Right) => msg!("frame-turned-right", x),
    }
}

fn placement(axis: usize, side: Side) -> String {
    let child = match side {
        Side::Up => return format!("{axis}N"),
        Side::Down => return format!("{axis}S"),
        Side::Left => axis - 1,
        Side::Right => axis.saturating_add(1),
    };
    let gap = if axis.max(child) > 9 { "-" } else { "" };
    format!("{axis}{gap}{child}")
}
