//! The 65,536 pair sequences that Puyo Puyo eSports deals from.
//!
//! 1. A state of 32 bits starts as the sequence's number less one. A draw below `n` sets it to
//!    `state * 0x5D588B65 + 0x269EC3`, and gives `((state >> 16) * n) >> 16`.
//! 2. Five draws take the colours out of `R G B Y P`, one by one, which numbers them 0 to 4.
//! 3. A deck of 256 cards with the colours 0, 1, 2 in turn is shuffled, then one with 0, 1, 2, 3. A
//!    shuffle cuts the deck into blocks of 16, then 32, then 64. Each two neighbouring blocks exchange
//!    half a block's worth of cards, by a draw in the left one and a draw in the right one.
//! 4. The sequence is the second deck, with the first four cards of the first.
//!
//! A test compares all of them with the checksum of the players' table.

use crate::board::Colour;
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::level::Level;
use crate::rules::{Game, Goal, Step};
use std::fmt;
use std::str::FromStr;

const PUYOS: usize = 2 * Sequence::PAIRS;
/// The first two pairs have three colours at most.
const OPENING_PUYOS: usize = 4;
const GAME_COLOURS: &[Colour] = Colour::ALL.split_at(5).0;

/// One of the game's sequences. It prints as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sequence {
    seed: u16,
}

impl Sequence {
    /// How many there are.
    pub const COUNT: usize = 1 << 16;
    /// The pairs of each, after which it starts again.
    pub const PAIRS: usize = 128;

    /// The sequence that players know by this number, from 1 to [`Self::COUNT`].
    pub fn numbered(number: usize) -> Option<Self> {
        Some(Self { seed: number.checked_sub(1)?.try_into().ok()? })
    }

    /// Any of them.
    pub fn random() -> Self {
        Self { seed: fastrand::u16(..) }
    }

    /// The first from this one on that has all these colours, or this one if none has.
    pub fn next_with(self, colours: &[Colour]) -> Self {
        if colours.len() > 4 || !colours.iter().all(|colour| GAME_COLOURS.contains(colour)) {
            return self;
        }
        let has_all = |other: &Self| colours.iter().all(|colour| other.puyos().contains(colour));
        self.onwards().find(has_all).unwrap_or(self)
    }

    /// Every sequence, from this one on and round again.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        (0..=u16::MAX).map(move |step| Self { seed: self.seed.wrapping_add(step) })
    }

    /// The colours in the order of dealing: each pair's axis, then its other puyo.
    pub fn puyos(self) -> [Colour; PUYOS] {
        let mut random = GameRandom(self.seed.into());
        let mut unused = GAME_COLOURS.to_vec();
        let colours = [5, 4, 3, 2, 1].map(|left| unused.remove(random.below(left)));
        let of_three = random.shuffled_deck(3);
        let mut deck = random.shuffled_deck(4);
        deck[..OPENING_PUYOS].copy_from_slice(&of_three[..OPENING_PUYOS]);
        deck.map(|card| colours[usize::from(card)])
    }

    /// The pairs, without end.
    pub fn pairs(self) -> impl Iterator<Item = Step> {
        let puyos = self.puyos();
        (0..PUYOS).step_by(2).cycle().map(move |axis| Step::Pair(puyos[axis], puyos[axis + 1]))
    }

    /// An empty Tsu board to play these pairs on, with no goal.
    pub fn level(self) -> Level {
        Level {
            title: format!("Sequence {self}"),
            goal: Some(Goal::Free),
            queue: self.pairs().take(Self::PAIRS).collect(),
            ..Level::blank(Game::Tsu)
        }
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", usize::from(self.seed) + 1)
    }
}

/// The game's linear congruential generator.
struct GameRandom(u32);

impl GameRandom {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x5D58_8B65).wrapping_add(0x0026_9EC3);
        ((self.0 >> 16) as usize * bound) >> 16
    }

    /// Cards are only exchanged between neighbouring blocks, so the colours stay evenly spread.
    fn shuffled_deck(&mut self, colours: usize) -> [u8; PUYOS] {
        let mut deck = std::array::from_fn(|card| (card % colours) as u8);
        for block in [16, 32, 64] {
            for left in (0..PUYOS - block).step_by(block) {
                for _ in 0..block / 2 {
                    let (one, other) = (self.below(block), self.below(block));
                    deck.swap(left + one, left + block + other);
                }
            }
        }
        deck
    }
}

/// How a player asks for a sequence: `24858`, `RR GB` or `AABC`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SequenceQuery {
    /// This one.
    Number(Sequence),
    /// Those that open with these colours, each pair axis first.
    Colours(Vec<Colour>),
    /// Those that open in this pattern, each pair either way up. Letters are numbered from 0 for A.
    Pattern(Vec<u8>),
}

/// Text that is no [`SequenceQuery`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum SequenceQueryError {
    Empty,
    Number,
    Colour(char),
    PatternLetter(char),
    Length,
}

display_worded!(SequenceQueryError);

impl Worded for SequenceQueryError {
    fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("bad-sequence-empty"),
            Self::Number => msg!("bad-sequence-number", last = Sequence::COUNT),
            Self::Colour(letter) => msg!("bad-sequence-colour", letter = format!("{letter:?}")),
            Self::PatternLetter(letter) => {
                msg!("bad-sequence-pattern-letter", letter = format!("{letter:?}"))
            }
            Self::Length => msg!("bad-sequence-length", most = Sequence::PAIRS),
        }
    }
}

impl FromStr for SequenceQuery {
    type Err = SequenceQueryError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        let text: String = letters.map(|letter| letter.to_ascii_uppercase()).collect();
        let colour = |letter| {
            let colour = Colour::from_letter(letter).filter(|it| GAME_COLOURS.contains(it));
            colour.ok_or(SequenceQueryError::Colour(letter))
        };
        let pattern_letter = |letter| match letter {
            'A'..='D' => Ok(letter as u8 - b'A'),
            _ => Err(SequenceQueryError::PatternLetter(letter)),
        };
        let query = if text.is_empty() {
            return Err(SequenceQueryError::Empty);
        } else if text.starts_with(|first: char| first.is_ascii_digit()) {
            let sequence = text.parse().ok().and_then(Sequence::numbered);
            return sequence.map(Self::Number).ok_or(SequenceQueryError::Number);
        } else if text.contains('A') {
            Self::Pattern(text.chars().map(pattern_letter).collect::<Result<_, _>>()?)
        } else {
            Self::Colours(text.chars().map(colour).collect::<Result<_, _>>()?)
        };
        let is_whole = text.len().is_multiple_of(2) && text.len() <= PUYOS;
        if is_whole { Ok(query) } else { Err(SequenceQueryError::Length) }
    }
}

impl SequenceQuery {
    /// The sequences that fit, from `first` on and round again.
    pub fn matches(&self, first: Sequence) -> impl Iterator<Item = Sequence> {
        first.onwards().filter(move |&sequence| match self {
            Self::Number(wanted) => sequence == *wanted,
            Self::Colours(opening) => sequence.puyos().starts_with(opening),
            Self::Pattern(letters) => fits_pattern(&sequence.puyos(), letters, [None; 4]),
        })
    }
}

/// Whether each letter can stand for a colour of its own, given those that are `named` already.
fn fits_pattern(puyos: &[Colour], letters: &[u8], named: [Option<Colour>; 4]) -> bool {
    let ([axis, child, puyos @ ..], [first, second, letters @ ..]) = (puyos, letters) else {
        return true;
    };
    let fits_as = |one: Colour, other: Colour| {
        let mut named = named;
        let mut name = |letter: u8, colour| {
            let is_taken = named.contains(&Some(colour));
            let slot = &mut named[usize::from(letter)];
            if is_taken { *slot == Some(colour) } else { slot.replace(colour).is_none() }
        };
        name(*first, one) && name(*second, other) && fits_pattern(puyos, letters, named)
    };
    fits_as(*axis, *child) || (axis != child && fits_as(*child, *axis))
}
