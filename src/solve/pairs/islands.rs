//! The islands bound: a tighter material bound for one colour, given the columns of its pieces.
//!
//! A piece never leaves its column, and a match covers neighbouring columns. So the pieces of one
//! colour form islands of columns, which only join if queued pieces fill the columns between.

use crate::solve::bounds::Potential;
use crate::solve::packed::{Field, Word};

/// With more, there are too many choices of gaps to try.
const MAX_ISLANDS: usize = 4;

/// The best for the pieces in `cells` and `spare` more, over every choice of gaps to bridge.
#[inline]
pub(super) fn potential<W: Word>(
    field: &Field<W>,
    cells: W,
    spare: usize,
    least: usize,
) -> Potential {
    let columns = field.columns(cells);
    let count = (columns & !(columns << 2)).count();
    if !(2..=MAX_ISLANDS).contains(&count) || least < 2 {
        return Potential::by_count(cells.count(), spare, least);
    }
    of_columns((0..field.width).map(|x| field.count_in(cells, x)), spare, least)
}

/// The same from the pieces in each column, which form no more than [`MAX_ISLANDS`].
#[inline]
pub(super) fn of_columns(
    counts: impl Iterator<Item = usize>,
    spare: usize,
    least: usize,
) -> Potential {
    let (mut islands, mut found, mut gap) = ([Island::default(); MAX_ISLANDS], 0, 0);
    for pieces in counts {
        if pieces == 0 {
            gap += 1;
            continue;
        }
        if gap > 0 || found == 0 {
            islands[found].gap_before = std::mem::take(&mut gap);
            found += 1;
        }
        islands[found - 1].pieces += pieces;
    }
    let by_count = Potential::by_count(islands.iter().map(|it| it.pieces).sum(), spare, least);
    if found < 2 {
        return by_count;
    }
    Potential { pieces: by_count.pieces, ..best_bridges(&islands[..found], spare, least) }
}

#[derive(Clone, Copy, Default)]
struct Island {
    pieces: usize,
    gap_before: usize,
}

fn best_bridges(islands: &[Island], spare: usize, least: usize) -> Potential {
    let mut best = Potential::default();
    for bridges in 0..1 << (islands.len() - 1) {
        let (mut joined, mut last, mut used) = ([0; MAX_ISLANDS], 0, 0);
        joined[0] = islands[0].pieces;
        for (index, island) in islands[1..].iter().enumerate() {
            if bridges >> index & 1 == 1 {
                joined[last] += island.gap_before;
                used += island.gap_before;
            } else {
                last += 1;
            }
            joined[last] += island.pieces;
        }
        if let Some(spare) = spare.checked_sub(used) {
            improve(&mut best, &mut joined[..=last], spare, least);
        }
    }
    best
}

/// Takes in what islands of these sizes can do, with `spare` pieces to put anywhere.
fn improve(best: &mut Potential, islands: &mut [usize], mut spare: usize, least: usize) {
    best.largest_group = best.largest_group.max(islands.iter().max().unwrap_or(&0) + spare);
    let lacking = islands.iter().map(|&island| least.saturating_sub(island));
    best.can_clear |= lacking.fold(0, usize::saturating_add) <= spare;
    let mut groups = 0;
    for island in islands.iter_mut() {
        groups += *island / least;
        *island = least - *island % least;
    }
    // Spare pieces make the most groups by finishing the nearest to complete first.
    islands.sort_unstable();
    for &lack in &*islands {
        if let Some(rest) = spare.checked_sub(lack) {
            (groups, spare) = (groups + 1, rest);
        }
    }
    best.groups = best.groups.max(groups + spare / least);
}
