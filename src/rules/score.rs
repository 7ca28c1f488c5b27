//! Puyo Puyo Tsu's score for one link.

use super::Link;
use crate::board::Piece;

/// The points that send one piece of garbage.
const POINTS_PER_GARBAGE: usize = 70;

/// What one link scores, with its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// 10 for each coloured piece, 10 for each hard garbage softened and 80 for each removed.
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

impl Score {
    /// Scores link `number` of a chain, counted from 1, after `earlier` points.
    pub(crate) fn of(link: &Link, number: usize, earlier: usize) -> Self {
        let coloured: usize = link.groups.iter().map(|group| group.cells.len()).sum();
        let hard = link.garbage.iter().filter(|(_, piece)| *piece == Piece::HardGarbage).count();
        let parts = Self {
            base: 10 * (coloured + link.softened.len()) + 80 * hard,
            chain_power: chain_power(number),
            colour_bonus: colour_bonus(link.colours().count()),
            group_bonus: link.groups.iter().map(|group| group_bonus(group.cells.len())).sum(),
            garbage_sent: 0,
        };
        let unsent = earlier % POINTS_PER_GARBAGE + parts.points();
        Self { garbage_sent: unsent / POINTS_PER_GARBAGE, ..parts }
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
