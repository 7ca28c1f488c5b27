//! Random start pieces and shuffles. Both deal colours cell by cell, and avoid matches.

use super::cells::Cells;
use super::chance::{Chance, Stream};
use super::{Matching, Rules};
use crate::board::{Colour, Layer, Piece, Pos};

/// How often a deal is tried before the game is left without a move.
const TRIES: usize = 100;

/// Gives each random piece one of `colours`.
pub(crate) fn deal_start<C: Cells>(
    cells: &mut C,
    rules: &Rules,
    colours: &[Colour],
    chance: &mut Chance,
    has_move: impl Fn(&C) -> bool,
) {
    let random = cells.unusual_pieces().filter(|&(_, piece)| piece == Piece::Random);
    let places: Vec<_> = random.map(|(pos, _)| pos).collect();
    for _ in 0..if places.is_empty() { 0 } else { TRIES } {
        places.iter().for_each(|&pos| cells.put(pos, Some(Piece::Random)));
        let mut is_quiet = true;
        for &pos in &places {
            let drawn = draw(cells, rules, pos, colours, |it| chance.below(Stream::Start, it));
            is_quiet &= drawn.is_some();
            cells.put(pos, Some(colours[drawn.unwrap_or(0)].into()));
        }
        if is_quiet && (!rules.can_get_stuck() || has_move(cells)) {
            return;
        }
    }
}

/// Deals the plain loose pieces out again until there is a move. If that fails, nothing changes.
pub(crate) fn shuffle<C: Cells>(
    cells: &mut C,
    rules: &Rules,
    chance: &mut Chance,
    has_move: impl Fn(&C) -> bool,
) -> bool {
    let plain = |pos| match cells.piece(pos) {
        Some(Piece::Colour(colour)) if cells.is_loose(pos) => Some((pos, colour)),
        _ => None,
    };
    let before: Vec<_> = cells.size().positions().filter_map(plain).collect();
    for _ in 0..TRIES {
        before.iter().for_each(|&(pos, _)| cells.put(pos, Some(Piece::Random)));
        let mut bag: Vec<_> = before.iter().map(|&(_, colour)| colour).collect();
        for &(pos, _) in &before {
            let drawn = draw(cells, rules, pos, &bag, |it| chance.below(Stream::Shuffle, it));
            let Some(index) = drawn else { break };
            cells.put(pos, Some(bag.remove(index).into()));
        }
        if bag.is_empty() && has_move(cells) {
            return true;
        }
    }
    before.iter().for_each(|&(pos, colour)| cells.put(pos, Some(colour.into())));
    false
}

/// The index of a random entry of `bag` that would make no match at `pos`.
fn draw(
    cells: &impl Cells,
    rules: &Rules,
    pos: Pos,
    bag: &[Colour],
    below: impl FnOnce(usize) -> usize,
) -> Option<usize> {
    let mut is_allowed = [None; Colour::ALL.len()];
    for &colour in bag {
        is_allowed[colour.index()].get_or_insert_with(|| !would_match(cells, rules, pos, colour));
    }
    let mut allowed = (0..bag.len()).filter(|&it| is_allowed[bag[it].index()] == Some(true));
    match allowed.clone().count() {
        0 => None,
        count => allowed.nth(below(count)),
    }
}

fn would_match(cells: &impl Cells, rules: &Rules, pos: Pos, colour: Colour) -> bool {
    let size = cells.size();
    let is_same = |at: Pos| {
        cells.piece(at).and_then(Piece::colour) == Some(colour)
            && cells.lock(at) != Some(Layer::Jam)
    };
    match rules.matching {
        _ if rules.matches_wait => false,
        Matching::Lines(least) => {
            rules.directions().iter().any(|&step| size.line_length(pos, step, is_same) >= least)
        }
        Matching::Groups(least) => {
            let (mut group, mut next) = (vec![pos], 0);
            while let Some(&cell) = group.get(next)
                && group.len() < least
            {
                for at in size.neighbours(cell) {
                    if is_same(at) && !group.contains(&at) {
                        group.push(at);
                    }
                }
                next += 1;
            }
            group.len() >= least
        }
    }
}
