//! A game is a few independent choices; a preset is a name for one set of them.

use crate::board::Size;
use serde::{Deserialize, Serialize};
use std::fmt;

/// What clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Matching {
    /// At least this many of one colour, joined side to side.
    Groups(usize),
    /// At least this many of one colour in a row or a column.
    Lines(usize),
}

impl Matching {
    /// The fewest pieces that can match.
    pub fn least(self) -> usize {
        match self {
            Self::Groups(least) | Self::Lines(least) => least,
        }
    }
}

/// What a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MoveKind {
    /// There are none: the board runs by itself.
    None,
    /// A piece goes one column sideways, swapping or stepping out. Pieces fall, then match.
    Drag,
    /// Like `Drag`, but only into an empty cell.
    Slide,
    /// Like `Drag`, but supported pieces match before anything falls.
    Swap,
    /// The next pair of the queue is dropped.
    Pairs,
    /// Two pieces that share a side are swapped, sideways or up and down.
    FourWay,
    /// A group is tapped, and goes. Where matches wait, it has to be a match; otherwise it is any
    /// two or more of one colour, joined side to side.
    Tap,
}

/// What the start board does first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opening {
    /// Pieces fall, then match.
    Fall,
    /// Matches clear, then pieces fall. With no match, nothing moves.
    Match,
}

/// How links score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scoring {
    /// They do not.
    None,
    /// As in Puyo Puyo Tsu.
    Tsu,
    /// 10 for each piece that is matched or blasted, times the link's place in its chain.
    Cascade,
    /// A group of `n` scores `(n − 2)²`. At the end an empty board adds 1,000, and otherwise each
    /// colour with `k` pieces left costs `(k − 2)²`.
    SameGame,
    /// A group scores the square of its pieces beyond this many, as in Simon Tatham's Same Game.
    Squares(usize),
}

/// The choices that make a game. Start from [`Game::rules`] and change what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What clears.
    pub matching: Matching,
    /// What a move is.
    pub moves: MoveKind,
    /// What the start board does first.
    pub opening: Opening,
    /// How many top rows hold pieces that fall but never match.
    pub hidden_rows: usize,
    /// How links score.
    pub scoring: Scoring,
    /// Whether lines may also run diagonally.
    pub diagonals: bool,
    /// Whether a match stays until it is tapped.
    pub matches_wait: bool,
    /// Whether a swap or a slide is legal only if it makes a match.
    pub must_match: bool,
    /// Whether an empty column closes up, as those on its right move left.
    pub columns_close: bool,
    /// Whether a match of four or more leaves a stripe, a wrapped piece or a colour bomb.
    pub specials: bool,
    /// Whether pieces slide diagonally into cells that cannot be filled from above.
    pub sliding: bool,
    /// Whether a board with no move is shuffled.
    pub shuffles: bool,
    /// Whether holes stop pieces, which otherwise fall through them.
    pub solid_holes: bool,
    /// Whether random pieces enter without end, even if the level names no colours for them.
    pub endless: bool,
}

impl Rules {
    /// How many rows of a board take part in matches.
    pub fn visible_rows(&self, size: Size) -> usize {
        size.height().saturating_sub(self.hidden_rows)
    }
}

/// A preset, or rules spelt out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// A Puyo board that runs by itself.
    Puyo,
    /// Mayan Puzzle.
    Mayan,
    /// Puyo Puyo Tsu and its Nazo Puyo puzzles.
    Tsu,
    /// Vexed.
    Vexed,
    /// The "moves" puzzles of Panel de Pon and Panel Attack.
    Panel,
    /// SameGame: groups are tapped away for points.
    SameGame,
    /// The Bejeweled family: four-way swaps that must match.
    Match3,
    /// Match-three with chance and specials, as in the Candy Crush family.
    Casual,
    /// Any other combination.
    Custom(Rules),
}

impl Game {
    /// Every game that has a name.
    pub const PRESETS: &[Self] = &[
        Self::Puyo,
        Self::Mayan,
        Self::Tsu,
        Self::Vexed,
        Self::Panel,
        Self::SameGame,
        Self::Match3,
        Self::Casual,
    ];

    /// The choices behind this game.
    pub fn rules(self) -> Rules {
        let plain = |matching, moves| Rules {
            matching,
            moves,
            opening: Opening::Fall,
            hidden_rows: 0,
            scoring: Scoring::None,
            diagonals: false,
            matches_wait: false,
            must_match: false,
            columns_close: false,
            specials: false,
            sliding: false,
            shuffles: false,
            solid_holes: false,
            endless: false,
        };
        match self {
            Self::Puyo => {
                Rules { opening: Opening::Match, ..plain(Matching::Groups(4), MoveKind::None) }
            }
            Self::Mayan => plain(Matching::Lines(3), MoveKind::Drag),
            Self::Tsu => Rules {
                hidden_rows: 1,
                scoring: Scoring::Tsu,
                ..plain(Matching::Groups(4), MoveKind::Pairs)
            },
            Self::Vexed => plain(Matching::Groups(2), MoveKind::Slide),
            Self::Panel => plain(Matching::Lines(3), MoveKind::Swap),
            Self::SameGame => Rules {
                matches_wait: true,
                columns_close: true,
                scoring: Scoring::SameGame,
                ..plain(Matching::Groups(2), MoveKind::Tap)
            },
            Self::Match3 => Rules {
                must_match: true,
                scoring: Scoring::Cascade,
                ..plain(Matching::Lines(3), MoveKind::FourWay)
            },
            Self::Casual => Rules {
                specials: true,
                sliding: true,
                shuffles: true,
                endless: true,
                ..Self::Match3.rules()
            },
            Self::Custom(rules) => rules,
        }
    }

    /// The size of the original game's board. Custom rules have none.
    pub fn usual_size(self) -> Option<Size> {
        let (width, height) = match self {
            Self::Puyo | Self::Panel => (6, 12),
            Self::Mayan => (5, 7),
            Self::Tsu => (6, 13),
            Self::Vexed => (10, 8),
            Self::SameGame => (15, 15),
            Self::Match3 => (8, 8),
            Self::Casual => (9, 9),
            Self::Custom(_) => return None,
        };
        Some(Size::clamped(width, height))
    }

    /// The name, as the level file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Puyo => "Puyo",
            Self::Mayan => "Mayan",
            Self::Tsu => "Tsu",
            Self::Vexed => "Vexed",
            Self::Panel => "Panel",
            Self::SameGame => "SameGame",
            Self::Match3 => "Match3",
            Self::Casual => "Casual",
            Self::Custom(_) => "Custom",
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
