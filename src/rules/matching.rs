//! Finding what clears in one link.

use super::{Matching, Rules};
use crate::board::{Board, Colour, Grid, Piece, Pos, Side};

/// Pieces of one colour, joined side to side. Lines that cross or touch make one group.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub colour: Colour,
    /// Their cells, in order.
    pub cells: Vec<Pos>,
}

/// One round of clearing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The matches, in the order of their first cells. Never empty.
    pub groups: Vec<Group>,
    /// The garbage and hard garbage that goes with them.
    pub garbage: Vec<(Pos, Piece)>,
    /// The hard garbage that stays as plain garbage.
    pub softened: Vec<Pos>,
}

impl Link {
    /// Every piece that leaves the board.
    pub fn cleared(&self) -> impl Iterator<Item = (Pos, Piece)> {
        let coloured = self
            .groups
            .iter()
            .flat_map(|group| group.cells.iter().map(|&pos| (pos, Piece::Colour(group.colour))));
        coloured.chain(self.garbage.iter().copied())
    }

    /// The different colours that match, in order.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        let matches = |colour: &Colour| self.groups.iter().any(|group| group.colour == *colour);
        Colour::ALL.into_iter().filter(matches)
    }
}

/// What clears on this board as it stands, if anything.
pub(crate) fn find_link(board: &Board, rules: &Rules) -> Option<Link> {
    let visible = visible_part(board, rules);
    let colours = Grid::from_fn(board.size(), |pos| visible.get(pos)?.colour());
    let groups = match rules.matching {
        Matching::Groups(least) => {
            groups(colours).into_iter().filter(|group| group.cells.len() >= least).collect()
        }
        Matching::Lines(least) => groups(in_lines(&colours, least)),
    };
    (!groups.is_empty()).then(|| with_garbage(&visible, groups))
}

/// The board without its hidden rows' pieces.
pub(crate) fn visible_part(board: &Board, rules: &Rules) -> Board {
    let rows = rules.visible_rows(board.size());
    Board::from_fn(board.size(), |pos| board.get(pos).filter(|_| pos.y < rows))
}

/// All groups of any size.
pub(crate) fn groups(mut unvisited: Grid<Colour>) -> Vec<Group> {
    let size = unvisited.size();
    let mut groups = Vec::new();
    for start in size.positions() {
        let Some(colour) = unvisited.set(start, None) else { continue };
        let mut cells = vec![start];
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            for pos in size.neighbours(cell) {
                if unvisited.get(pos) == Some(colour) {
                    unvisited.set(pos, None);
                    cells.push(pos);
                }
            }
            next += 1;
        }
        cells.sort();
        groups.push(Group { colour, cells });
    }
    groups
}

/// Only the pieces that lie in a row or column of at least `least`.
fn in_lines(colours: &Grid<Colour>, least: usize) -> Grid<Colour> {
    let size = colours.size();
    Grid::from_fn(size, |pos| {
        let colour = colours.get(pos)?;
        let run = |side| run_beside(colours, pos, side, colour).count();
        let longest = (run(Side::Left) + run(Side::Right)).max(run(Side::Down) + run(Side::Up));
        (longest + 1 >= least).then_some(colour)
    })
}

/// The unbroken run of `colour` on one side of `pos`, from the nearest cell on.
pub(crate) fn run_beside(
    colours: &Grid<Colour>,
    pos: Pos,
    side: Side,
    colour: Colour,
) -> impl Iterator<Item = Pos> {
    let next = move |&at: &Pos| colours.size().neighbour(at, side);
    std::iter::successors(next(&pos), next).take_while(move |&at| colours.get(at) == Some(colour))
}

fn with_garbage(visible: &Board, groups: Vec<Group>) -> Link {
    let size = visible.size();
    let mut matched = Grid::new(size);
    for &pos in groups.iter().flat_map(|group| &group.cells) {
        matched.set(pos, Some(()));
    }
    let mut link = Link { groups, garbage: Vec::new(), softened: Vec::new() };
    for (pos, piece) in visible.filled() {
        let hits = || size.neighbours(pos).filter_map(|at| matched.get(at)).count();
        match piece {
            Piece::Garbage if hits() >= 1 => link.garbage.push((pos, piece)),
            Piece::HardGarbage if hits() >= 2 => link.garbage.push((pos, piece)),
            Piece::HardGarbage if hits() == 1 => link.softened.push(pos),
            _ => {}
        }
    }
    link
}
