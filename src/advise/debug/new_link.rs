//! A whole new link for a chain that no change of a cell or two can lengthen.

use crate::advise::generate::ChainDraft;
use crate::advise::piece_counts::colours_in_use;
use crate::advise::rng::Rng;
use crate::board::{Board, Colour, Edit};
use crate::i18n::{Message, msg};
use crate::level::Level;
use crate::puyo::{Potential, has_triggers, without_trigger};
use crate::solve::chain_length;
use std::cmp::Reverse;

/// The cells, summed over boards, that the search may visit.
const CELLS_TRIED: usize = 80_000;
/// The best of this many is offered.
const CANDIDATES: usize = 16;
/// With fewer colours to choose from, a new group seldom fits.
const MIN_COLOURS: usize = 4;

/// A group that is pushed in under the trigger, so that it pops first and sets off the old chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewLink {
    /// The cells of the group, and of the pieces that it lifts.
    pub edits: Vec<Edit>,
    /// "Add a link in front: 7 links".
    pub label: Message,
}

/// The new link that leaves the most room for another, and then keeps the board the flattest.
///
/// A pair can reach the new trigger, unless the old one was buried too and nothing better is found.
/// A chain that waits for its trigger still waits, for one puyo.
pub fn new_link(level: &Level) -> Option<NewLink> {
    let (rules, cells) = (level.rules(), level.board.size().positions().count());
    let mut palette = colours_in_use(level);
    let spare: Vec<_> =
        Colour::ALL.into_iter().filter(|colour| !palette.contains(colour)).collect();
    palette.extend(spare.iter().take(MIN_COLOURS.saturating_sub(palette.len())));

    let waiting = waiting_chain(level);
    let old = ChainDraft::new(waiting.clone().unwrap_or_else(|| level.board.settled()), &rules);
    let longer = chain_length(&old.board, &rules) + 1;
    let may_bury = old.is_buried(&rules);
    let (size, mut rng) = (rules.matching.least().min(cells), Rng::new(0, 0));
    let best = (0..CELLS_TRIED / cells)
        .filter_map(|_| old.unlink(size, &rules, &palette, &mut rng))
        .filter(|new| may_bury || !new.is_buried(&rules))
        .filter(|new| chain_length(&new.board, &rules) == longer)
        .take(CANDIDATES)
        .min_by_key(|new| (new.is_buried(&rules), Reverse(new.room()), new.steepness()))?;

    let board = if waiting.is_some() { without_trigger(&best.board, &rules)? } else { best.board };
    let painted = board.size().positions().map(|pos| Edit::piece(pos, board.get(pos)));
    let edits = painted.filter(|edit| edit.painted() != level.board.get(edit.pos)).collect();
    Some(NewLink { edits, label: msg!("repair-new-link", links = longer) })
}

/// The board with the puyos added that set off its longest chain, if it needs any.
fn waiting_chain(level: &Level) -> Option<Board> {
    if !has_triggers(&level.rules()) {
        return None;
    }
    let potential = Potential::of(&level.playfield(), &level.rules(), &[]);
    Some(potential.chains.first()?.fired_on(&level.board))
}
