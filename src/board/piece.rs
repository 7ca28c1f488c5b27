//! What can fill a cell.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the twelve colours, in the order of their letters `R G B Y P O C M L T W N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
    Cyan,
    Magenta,
    Lime,
    Teal,
    White,
    Brown,
}

impl Colour {
    /// Every colour, in order.
    pub const ALL: [Self; 12] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Orange,
        Self::Cyan,
        Self::Magenta,
        Self::Lime,
        Self::Teal,
        Self::White,
        Self::Brown,
    ];

    /// The place of this colour in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The capital that stands for this colour in a row.
    pub fn letter(self) -> char {
        char::from(b"RGBYPOCMLTWN"[self.index()])
    }

    /// The colour of a letter in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 12] = [
            "red", "green", "blue", "yellow", "purple", "orange", "cyan", "magenta", "lime",
            "teal", "white", "brown",
        ];
        NAMES[self.index()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What a coloured piece does as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Special {
    /// A flat stripe hits its row.
    Row,
    /// An upright stripe hits its column.
    Column,
    /// It hits the cells around it, falls, and hits again.
    Wrapped,
}

impl Special {
    /// Every kind, in order.
    pub const ALL: &[Self] = &[Self::Row, Self::Column, Self::Wrapped];

    /// The character that stands for it in the level file's `specials`.
    pub fn letter(self) -> char {
        match self {
            Self::Row => '-',
            Self::Column => '|',
            Self::Wrapped => '+',
        }
    }
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Piece {
    /// Matches its own colour.
    Colour(Colour),
    /// Goes when a neighbour is matched.
    Garbage,
    /// Becomes garbage when one neighbour is matched, and goes when two are.
    HardGarbage,
    /// Falls and can be moved, but never clears.
    Iron,
    /// Never moves.
    Wall,
    /// Gets a random colour as the game starts.
    Random,
    /// Matches its own colour, and goes off when it is hit.
    Special(Colour, Special),
    /// A colour bomb hits every piece of the colour that it is swapped with.
    Bomb,
    /// What is left of a wrapped piece. It falls, and then hits the cells this far around it.
    Charge(u8),
    /// Takes a hit from each match beside it and from each blast.
    Blocker {
        /// How many it takes to remove it, from 1 to [`Self::MOST_HITS`].
        hits: u8,
        /// Whether it falls and can be swapped. One that does also stops a stripe.
        falls: bool,
    },
    /// Falls and can be swapped, and goes only by reaching an exit.
    Ingredient,
}

impl Piece {
    /// The most hits that a blocker or a layer can take.
    pub const MOST_HITS: u8 = 9;

    /// The colourless pieces of casual match-three, each with its own symbol.
    pub const CASUAL: [Self; 5] = [
        Self::Random,
        Self::Bomb,
        Self::Blocker { hits: 1, falls: false },
        Self::Blocker { hits: 1, falls: true },
        Self::Ingredient,
    ];

    /// The colourless pieces of the other games.
    pub const COLOURLESS: [Self; 4] = [Self::Garbage, Self::HardGarbage, Self::Iron, Self::Wall];

    /// The colours, then [`Self::COLOURLESS`].
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Colour::ALL.into_iter().map(Self::Colour).chain(Self::COLOURLESS)
    }

    /// The character that stands for this piece in a row. It leaves out a special and a blocker's hits.
    pub fn letter(self) -> char {
        match self {
            Self::Colour(colour) | Self::Special(colour, _) => colour.letter(),
            Self::Random => '?',
            Self::Bomb => '@',
            Self::Charge(_) => '!',
            Self::Blocker { falls: false, .. } => '%',
            Self::Blocker { falls: true, .. } => '&',
            Self::Ingredient => '$',
            Self::Garbage => '*',
            Self::HardGarbage => 'H',
            Self::Iron => 'X',
            Self::Wall => '#',
        }
    }

    /// The piece of any character of a level file's board.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::CASUAL.into_iter().find(|it| it.letter() == symbol).or(Self::from_letter(symbol))
    }

    /// The piece of a letter in either case. The symbols of [`Self::CASUAL`] are left out, as typed
    /// boards use them for anything.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        let colourless = || Self::COLOURLESS.into_iter().find(|piece| piece.letter() == letter);
        Colour::from_letter(letter).map(Self::Colour).or_else(colourless)
    }

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Colour(colour) => colour.name(),
            Self::Garbage => "garbage",
            Self::HardGarbage => "hard garbage",
            Self::Iron => "iron",
            Self::Wall => "wall",
            Self::Random => "random",
            Self::Special(_, Special::Row) => "flat stripe",
            Self::Special(_, Special::Column) => "upright stripe",
            Self::Special(_, Special::Wrapped) => "wrapped",
            Self::Bomb => "colour bomb",
            Self::Charge(_) => "charge",
            Self::Blocker { falls: false, .. } => "block",
            Self::Blocker { falls: true, .. } => "falling block",
            Self::Ingredient => "ingredient",
        }
    }

    /// The colour, if it has one.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Colour(colour) | Self::Special(colour, _) => Some(colour),
            Self::Garbage
            | Self::HardGarbage
            | Self::Iron
            | Self::Wall
            | Self::Random
            | Self::Bomb
            | Self::Charge(_)
            | Self::Blocker { .. }
            | Self::Ingredient => None,
        }
    }

    /// Whether a link can ever remove it.
    pub fn can_clear(self) -> bool {
        match self {
            Self::Colour(_)
            | Self::Garbage
            | Self::HardGarbage
            | Self::Random
            | Self::Special(..)
            | Self::Bomb
            | Self::Charge(_)
            | Self::Blocker { .. }
            | Self::Ingredient => true,
            Self::Iron | Self::Wall => false,
        }
    }

    /// Whether only casual match-three has it.
    pub fn is_casual(self) -> bool {
        match self {
            Self::Colour(_) | Self::Garbage | Self::HardGarbage | Self::Iron | Self::Wall => false,
            Self::Random
            | Self::Special(..)
            | Self::Bomb
            | Self::Charge(_)
            | Self::Blocker { .. }
            | Self::Ingredient => true,
        }
    }

    /// Whether it neither falls nor can be moved.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Wall | Self::Blocker { falls: false, .. })
    }

    /// The hits that it takes to remove a blocker; 1 for any other piece.
    pub fn hits(self) -> u8 {
        if let Self::Blocker { hits, .. } = self { hits } else { 1 }
    }

    /// What [`Self::letter`] leaves out, as one more character: its special, or its hits beyond one.
    pub(crate) fn detail(self) -> Option<char> {
        match self {
            Self::Special(_, kind) => Some(kind.letter()),
            _ if self.hits() > 1 => char::from_digit(self.hits().into(), 10),
            _ => None,
        }
    }

    /// The piece with that character put back, if it can have it.
    pub(crate) fn with_detail(self, detail: char) -> Option<Self> {
        match (self, detail.to_digit(10)) {
            (Self::Blocker { falls, .. }, Some(hits @ 1..)) => {
                Some(Self::Blocker { hits: hits as u8, falls })
            }
            (Self::Colour(colour), _) => Special::ALL
                .iter()
                .find(|it| it.letter() == detail)
                .map(|&it| Self::Special(colour, it)),
            _ => None,
        }
    }

    /// Whether a refill or a dispenser can hold it.
    pub(crate) fn can_enter(self) -> bool {
        Self::from_symbol(self.letter()) == Some(self) && !self.is_fixed() && self != Self::Random
    }

    /// Whether the tile beneath loses a layer when it goes.
    pub(crate) fn wears_tiles(self) -> bool {
        !self.is_fixed() && !matches!(self, Self::Ingredient | Self::Charge(_))
    }

    /// The same piece with its colour changed, if it has one.
    #[must_use]
    pub(crate) fn recoloured(self, change: impl FnOnce(Colour) -> Colour) -> Self {
        match (self, self.colour().map(change)) {
            (Self::Special(_, kind), Some(colour)) => Self::Special(colour, kind),
            (_, colour) => colour.map_or(self, Self::Colour),
        }
    }
}

impl From<Colour> for Piece {
    fn from(colour: Colour) -> Self {
        Self::Colour(colour)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
