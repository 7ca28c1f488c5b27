//! Where a pair can set off a chain, for all placements at once.

use crate::solve::packed::{Columns, Mask, Sides};

/// A pair over a board at rest, on which nothing matches. All cells are visible ones.
pub(super) struct Triggers<W> {
    /// The pieces that have the colour of the axis, and of the second piece.
    pub colours: [W; 2],
    /// The first and the second free cell of each column.
    pub free: [W; 2],
    pub is_double: bool,
    /// The fewest pieces that match, which the pair alone must not reach.
    pub least: usize,
    pub stride: usize,
}

impl<W: Mask> Triggers<W> {
    /// For each side, a set that holds every column of the axis at which something matches.
    #[inline(always)]
    pub fn placements(&self, columns: impl Fn(W) -> Columns) -> [Columns; 4] {
        let [low, high] = self.free;
        let [one, two, axis] = self.touching(self.colours[0]);
        if self.is_double {
            // The pair is half of a group of four. The other two pieces touch one of its pieces, or one each.
            let (alone, shared) = (columns(two & low), columns(one & low));
            let upright = alone | columns(two & high) | shared & columns(one & high);
            return [upright, alone | alone >> 2 | shared & shared >> 2, 0, 0];
        }
        let [_, _, child] = self.touching(self.colours[1]);
        let (axis_low, child_low) = (columns(axis & low), columns(child & low));
        [
            axis_low | columns(child & high),
            axis_low | child_low >> 2,
            child_low | columns(axis & high),
            axis_low | child_low << 2,
        ]
    }

    /// Supersets of the cells whose neighbouring groups of `pieces` have at least one, two and three
    /// pieces in all. Where fewer than four match, any neighbour is taken to be enough.
    #[inline(always)]
    fn touching(&self, pieces: W) -> [W; 3] {
        let near = Sides::facing(pieces, self.stride);
        if self.least < 4 {
            return [near.one_or_more(); 3];
        }
        let by_twos = self.beside(pieces & near.one_or_more());
        let middles = pieces & near.two_or_more();
        let by_threes = self.beside(middles | self.beside(middles) & pieces);
        let three = by_threes | by_twos & near.two_or_more() | near.three_or_more();
        [near.one_or_more(), by_twos | near.two_or_more(), three]
    }

    #[inline(always)]
    fn beside(&self, cells: W) -> W {
        Sides::facing(cells, self.stride).one_or_more()
    }
}
