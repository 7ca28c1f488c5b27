//! What a link scores, and what the end of a game adds.

use super::{Link, Scoring};
use crate::board::{Board, Colour, Piece};

/// The points that send one piece of garbage.
const POINTS_PER_GARBAGE: usize = 70;
/// What an empty board adds in SameGame.
pub(crate) const CLEARING_BONUS: i64 = 1000;

/// What one link scores, with its parts. A part that the game's scoring does not have is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The points before any bonus. In Tsu they are 10 for each coloured piece, 10 for each hard
    /// garbage softened and 80 for each removed.
    pub base: usize,
    /// Grows with the link's place in its chain.
    pub chain_power: usize,
    /// Grows with the colours that pop together.
    pub colour_bonus: usize,
    /// Grows with the size of each group.
    pub group_bonus: usize,
    /// The garbage that this link sends, counting the points left over from earlier links.
    pub garbage_sent: usize,
}

impl Scoring {
    /// Scores link `number` of a chain, counted from 1, after `earlier` points.
    pub(crate) fn of_link(self, link: &Link, number: usize, earlier: usize) -> Option<Score> {
        let sizes = link.groups.iter().map(|group| group.cells.len());
        let chain_power = match self {
            Self::None => return None,
            Self::Tsu => return Some(Score::tsu(link, number, earlier)),
            Self::Cascade => number,
            Self::SameGame | Self::Squares(_) => 0,
        };
        let base = sizes.map(|size| self.of_lone_group(size)).sum::<Option<usize>>()?;
        let base = base + if self == Self::Cascade { 10 * link.blasted.len() } else { 0 };
        Some(Score { base, chain_power, colour_bonus: 0, group_bonus: 0, garbage_sent: 0 })
    }

    /// What a tapped group of this size scores, where that depends on nothing else.
    pub(crate) fn of_lone_group(self, size: usize) -> Option<usize> {
        match self {
            Self::None => Some(0),
            Self::Tsu => None,
            Self::Cascade => Some(10 * size),
            Self::SameGame => Some(size.saturating_sub(2).pow(2)),
            Self::Squares(free) => Some(size.saturating_sub(free).pow(2)),
        }
    }

    /// What is added for a board on which nothing more can clear.
    pub(crate) fn of_final_board(self, board: &Board) -> i64 {
        let count = |colour: Colour| board.filled().filter(|it| it.1 == colour.into()).count();
        let is_empty = board.filled().all(|(_, piece)| !piece.can_clear());
        self.of_final_counts(is_empty, Colour::ALL.into_iter().map(count))
    }

    /// The same, from the pieces that are left of each colour.
    pub(crate) fn of_final_counts(self, is_empty: bool, left: impl Iterator<Item = usize>) -> i64 {
        match self {
            Self::None | Self::Tsu | Self::Cascade | Self::Squares(_) => 0,
            Self::SameGame if is_empty => CLEARING_BONUS,
            Self::SameGame => {
                -left.filter(|&it| it > 0).map(|it| (it as i64 - 2).pow(2)).sum::<i64>()
            }
        }
    }
}

impl Score {
    fn tsu(link: &Link, number: usize, earlier: usize) -> Self {
        let sizes = Vec::from_iter(link.groups.iter().map(|group| group.cells.len()));
        let hard = link.garbage.iter().filter(|(_, piece)| *piece == Piece::HardGarbage).count();
        let parts =
            Self::of_tsu_parts(number, &sizes, link.colours().count(), [link.softened.len(), hard]);
        let unsent = earlier % POINTS_PER_GARBAGE + parts.points();
        Self { garbage_sent: unsent / POINTS_PER_GARBAGE, ..parts }
    }

    /// Link `number` in Tsu, from the sizes of its groups, their colours, and the hard garbage that
    /// it softens and removes. It sends no garbage.
    pub(crate) fn of_tsu_parts(
        number: usize,
        sizes: &[usize],
        colours: usize,
        [softened, removed]: [usize; 2],
    ) -> Self {
        Self {
            base: 10 * (sizes.iter().sum::<usize>() + softened) + 80 * removed,
            chain_power: chain_power(number),
            colour_bonus: colour_bonus(colours),
            group_bonus: sizes.iter().map(|&size| group_bonus(size)).sum(),
            garbage_sent: 0,
        }
    }

    /// The bonuses added up, kept from 1 to 999.
    pub fn multiplier(&self) -> usize {
        (self.chain_power + self.colour_bonus + self.group_bonus).clamp(1, 999)
    }

    /// The base times the multiplier.
    pub fn points(&self) -> usize {
        self.base * self.multiplier()
    }
}

fn chain_power(number: usize) -> usize {
    match number {
        0 | 1 => 0,
        2 => 8,
        3 => 16,
        _ => 32 * (number - 3),
    }
}

fn colour_bonus(colours: usize) -> usize {
    if colours < 2 { 0 } else { 3 << (colours - 2) }
}

fn group_bonus(size: usize) -> usize {
    match size {
        0..=4 => 0,
        5..=10 => size - 3,
        _ => 10,
    }
}
