//! A queue as it is typed, in which `?` leaves a puyo open.

use crate::board::{Colour, Piece};
use crate::i18n::{Message, Worded, display_worded, msg, narrow};
use crate::level::MAX_STEPS;
use crate::rules::{Step, StepError};
use std::fmt;
use std::str::FromStr;

const WILDCARD: char = '?';

/// One step of a typed queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepPattern {
    /// The axis and the other puyo; `None` is a wildcard.
    Pair([Option<Colour>; 2]),
    /// A garbage drop.
    Drop(Step),
}

/// A queue that may have wildcards: `YG ?? R?, * 0 1 0 0 0 1, RR`. Pairs may be run together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QueuePattern(pub Vec<StepPattern>);

/// Text that is no [`QueuePattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum QueueTextError {
    Letter { step: usize, letter: char },
    HalfPair { step: usize },
    Drop { step: usize, cause: StepError },
    TooLong,
}

display_worded!(QueueTextError);

impl Worded for QueueTextError {
    fn message(&self) -> Message {
        match self {
            Self::Letter { step, letter } => {
                msg!("bad-queue-letter", step, letter = format!("{letter:?}"))
            }
            Self::HalfPair { step } => msg!("bad-queue-half-pair", step),
            Self::Drop { step, cause } => msg!("bad-queue-drop", step, cause),
            Self::TooLong => msg!("bad-queue-too-long", limit = MAX_STEPS),
        }
    }
}

impl QueuePattern {
    /// A queue with nothing left open.
    pub fn of(queue: &[Step]) -> Self {
        let pattern = |step: &Step| match *step {
            Step::Pair(axis, child) => StepPattern::Pair([Some(axis), Some(child)]),
            Step::Garbage { .. } => StepPattern::Drop(step.clone()),
        };
        Self(queue.iter().map(pattern).collect())
    }

    /// The queue, unless it has a wildcard.
    pub fn queue(&self) -> Option<Vec<Step>> {
        let step = |pattern: &StepPattern| match *pattern {
            StepPattern::Pair([axis, child]) => Some(Step::Pair(axis?, child?)),
            StepPattern::Drop(ref drop) => Some(drop.clone()),
        };
        self.0.iter().map(step).collect()
    }

    fn push(&mut self, step: StepPattern) -> Result<(), QueueTextError> {
        let is_alike =
            |other: &&StepPattern| std::mem::discriminant(*other) == std::mem::discriminant(&step);
        if self.0.iter().filter(is_alike).count() == MAX_STEPS {
            return Err(QueueTextError::TooLong);
        }
        self.0.push(step);
        Ok(())
    }

    fn push_pairs(&mut self, word: &str) -> Result<(), QueueTextError> {
        let mut letters = word.chars();
        while let Some(axis) = letters.next() {
            let step = self.0.len() + 1;
            let puyo = |letter| match Colour::from_letter(letter) {
                None if letter != WILDCARD => Err(QueueTextError::Letter { step, letter }),
                colour => Ok(colour),
            };
            let axis = puyo(axis)?;
            let child = puyo(letters.next().ok_or(QueueTextError::HalfPair { step })?)?;
            self.push(StepPattern::Pair([axis, child]))?;
        }
        Ok(())
    }
}

impl FromStr for QueuePattern {
    type Err = QueueTextError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text: String = text.chars().map(plain_letter).collect();
        // Brackets and quotes come along when a queue is copied from a level file.
        let is_gap = |letter: char| letter.is_whitespace() || ",、;[]\"'".contains(letter);
        let is_count = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
        let mut words = text.split(is_gap).filter(|word| !word.is_empty()).peekable();
        let mut pattern = Self::default();
        while let Some(word) = words.next() {
            let first = word.chars().next().and_then(Piece::from_letter);
            if let Some(Piece::Garbage | Piece::HardGarbage) = first {
                let counts = std::iter::from_fn(|| words.next_if(is_count));
                let drop = std::iter::once(word).chain(counts).collect::<Vec<_>>().join(" ");
                let step = pattern.0.len() + 1;
                let drop = drop.parse().map_err(|cause| QueueTextError::Drop { step, cause })?;
                pattern.push(StepPattern::Drop(drop))?;
            } else {
                pattern.push_pairs(word)?;
            }
        }
        Ok(pattern)
    }
}

/// The letter that a Japanese input method's character stands for.
fn plain_letter(typed: char) -> char {
    let mut colours = "赤緑青黄紫".chars().zip("RGBYP".chars());
    colours.find(|&(kanji, _)| kanji == typed).map_or_else(|| narrow(typed), |(_, letter)| letter)
}

impl fmt::Display for QueuePattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |puyo: Option<Colour>| puyo.map_or(WILDCARD, Colour::letter);
        let word = |step: &StepPattern| match step {
            StepPattern::Pair(pair) => pair.map(letter).iter().collect(),
            StepPattern::Drop(drop) => drop.to_string(),
        };
        f.write_str(&self.0.iter().map(word).collect::<Vec<String>>().join(" "))
    }
}
