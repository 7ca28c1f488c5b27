//! Where a pair can set off a chain, for all placements at once.

use super::queue::Turn;
use super::well::{Stacks, Well};
use crate::solve::packed::{Moves, Pieces, Sides, Word};

/// A set that holds every placement after which something matches, if any can be ruled out.
#[inline]
pub(super) fn triggers<W: Word>(
    well: &Well<W>,
    (pieces, stacks): (&Pieces<W>, Stacks<W>),
    turn: &Turn<W>,
    least: usize,
) -> Option<Moves<u64>> {
    let (field, [low, high]) = (&well.field, well.free_cells(stacks));
    let matches_alone = least <= if turn.is_double { 2 } else { 1 };
    if matches_alone || field.floating(pieces).any() {
        return None;
    }
    let (visible, stride, needs_three) =
        (field.visible, field.stride(), !turn.is_double && least >= 4);
    let axis = completing(pieces.like(&turn.pair[0]) & visible, needs_three, stride) & visible;
    let child = completing(pieces.like(&turn.pair[1]) & visible, needs_three, stride) & visible;
    let (axis_low, child_low) = (field.columns(axis & low), field.columns(child & low));
    Some(Moves::drops([
        axis_low | field.columns(child & high),
        axis_low | child_low >> 2,
        child_low | field.columns(axis & high),
        axis_low | child_low << 2,
    ]))
}

/// The cells that touch one of `pieces`, or with `needs_three`, groups of three or more in all.
#[inline]
fn completing<W: Word>(pieces: W, needs_three: bool, stride: usize) -> W {
    let beside = |cells| Sides::facing(cells, stride).one_or_more();
    let near = Sides::facing(pieces, stride);
    if !needs_three {
        return near.one_or_more();
    }
    let in_twos = pieces & near.one_or_more();
    let middles = pieces & near.two_or_more();
    let in_threes = middles | beside(middles) & pieces;
    beside(in_threes) | beside(in_twos) & near.two_or_more() | near.three_or_more()
}
