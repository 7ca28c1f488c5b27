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
}

impl Piece {
    /// The pieces that have no colour.
    pub const COLOURLESS: [Self; 4] = [Self::Garbage, Self::HardGarbage, Self::Iron, Self::Wall];

    /// Every piece: the colours, then the rest.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Colour::ALL.into_iter().map(Self::Colour).chain(Self::COLOURLESS)
    }

    /// The character that stands for this piece in a row.
    pub fn letter(self) -> char {
        match self {
            Self::Colour(colour) => colour.letter(),
            Self::Garbage => '*',
            Self::HardGarbage => 'H',
            Self::Iron => 'X',
            Self::Wall => '#',
        }
    }

    /// The piece of a letter in either case.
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
        }
    }

    /// The colour, if it has one.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Colour(colour) => Some(colour),
            Self::Garbage | Self::HardGarbage | Self::Iron | Self::Wall => None,
        }
    }

    /// Whether a link can ever remove it.
    pub fn can_clear(self) -> bool {
        match self {
            Self::Colour(_) | Self::Garbage | Self::HardGarbage => true,
            Self::Iron | Self::Wall => false,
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
