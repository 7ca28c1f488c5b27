//! The queue of a pair game: its steps, where a pair can go, and when the game is lost.

use super::Rules;
use crate::board::{Board, Colour, MAX_SIDE, Piece, Pos, Side, Size};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// One entry of a queue. It prints and parses as the level file spells it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// A pair for the player to place, axis piece first.
    Pair(Colour, Colour),
    /// Garbage that drops by itself.
    Garbage {
        /// Whether it is hard garbage.
        hard: bool,
        /// How many pieces drop in each column.
        counts: Vec<usize>,
    },
}

impl Step {
    /// Whether it is a pair with a piece of this colour.
    pub(crate) fn brings(&self, colour: Colour) -> bool {
        matches!(*self, Self::Pair(axis, child) if axis == colour || child == colour)
    }

    /// How many of these steps are pairs, which is how many moves they allow.
    pub(crate) fn pairs_in<'a>(steps: impl IntoIterator<Item = &'a Self>) -> usize {
        steps.into_iter().filter(|step| matches!(step, Self::Pair(..))).count()
    }
}

/// Text that is no [`Step`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct StepError;

impl FromStr for Step {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, StepError> {
        let mut letters = text.trim().chars();
        let first = letters.next().and_then(Piece::from_letter).ok_or(StepError)?;
        let rest = letters.as_str().trim();
        match first {
            Piece::Colour(axis) => {
                let child = rest.parse().ok().and_then(Colour::from_letter);
                child.map(|child| Self::Pair(axis, child)).ok_or(StepError)
            }
            Piece::Garbage | Piece::HardGarbage if !rest.is_empty() => {
                let count = |word: &str| word.parse().ok().filter(|&count| count <= MAX_SIDE);
                let counts = rest.split_whitespace().map(count).collect::<Option<_>>();
                let hard = first == Piece::HardGarbage;
                counts.map(|counts| Self::Garbage { hard, counts }).ok_or(StepError)
            }
            _ => Err(StepError),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pair(axis, child) => write!(f, "{}{}", axis.letter(), child.letter()),
            Self::Garbage { hard, counts } => {
                write!(f, "{}", garbage_piece(*hard).letter())?;
                counts.iter().try_for_each(|count| write!(f, " {count}"))
            }
        }
    }
}

pub(crate) fn garbage_piece(hard: bool) -> Piece {
    if hard { Piece::HardGarbage } else { Piece::Garbage }
}

/// The column in which pairs appear.
pub(crate) fn entry_column(size: Size) -> usize {
    (size.width() - 1) / 2
}

/// The cell that ends the game when it stays filled.
pub(crate) fn death_cell(size: Size, rules: &Rules) -> Option<Pos> {
    Some(Pos::new(entry_column(size), rules.visible_rows(size).checked_sub(1)?))
}

/// Where the axis and the second piece land, if the pair can get there. A cell above the board
/// means that the piece is lost.
pub(crate) fn landing(board: &Board, rules: &Rules, x: usize, side: Side) -> Option<[Pos; 2]> {
    let tops = Vec::from_iter((0..board.size().width()).map(|x| board.column_top(x)));
    landing_on(&tops, board.size(), rules, x, side)
}

/// [`landing`], from the row above the highest piece of each column.
pub(crate) fn landing_on(
    tops: &[usize],
    size: Size,
    rules: &Rules,
    x: usize,
    side: Side,
) -> Option<[Pos; 2]> {
    let open = open_columns(tops, size, rules);
    let top = |x| open.contains(&x).then(|| Pos::new(x, tops[x]));
    let base = top(x)?;
    let above = Pos::new(x, base.y + 1);
    match side {
        Side::Up => Some([base, above]),
        // The axis cannot be lifted over the hidden row.
        Side::Down => (base.y < rules.visible_rows(size)).then_some([above, base]),
        Side::Right => Some([base, top(x + 1)?]),
        Side::Left => Some([base, top(x.checked_sub(1)?)?]),
    }
}

/// The columns that a pair can reach from the entry column.
fn open_columns(tops: &[usize], size: Size, rules: &Rules) -> RangeInclusive<usize> {
    let (width, entry) = (size.width(), entry_column(size));
    let full = rules.visible_rows(size);
    let walk = |barrier: usize| {
        let passable = |x: &usize| tops[*x] < barrier;
        let left = (0..entry).rev().take_while(passable).count();
        let right = (entry + 1..width).take_while(passable).count();
        entry - left..=entry + right
    };
    let open = walk(full);
    let has_foothold = open.clone().any(|x| tops[x] + 1 == full);
    let is_wedged = entry > 0 && open == (entry..=entry);
    if has_foothold || is_wedged { walk(full + 1) } else { open }
}
