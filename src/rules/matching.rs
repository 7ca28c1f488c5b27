//! Finding what clears in one link.

use super::{Blast, Matching, Rules};
use crate::board::{Board, Colour, Grid, Layer, Layers, Piece, Pos, Side};

/// Steps from a cell to the next, as columns to the right and rows up. Each also stands for its opposite.
type Directions = &'static [(isize, isize)];
const STRAIGHT: Directions = &[(1, 0), (0, 1)];
const WITH_DIAGONALS: Directions = &[(1, 0), (0, 1), (1, 1), (1, -1)];

/// Where a chain ends while pieces enter without end. With one or two colours it never would.
pub(crate) const MAX_LINKS: usize = 99;

impl Rules {
    /// The directions in which a line can run.
    pub(crate) fn directions(&self) -> Directions {
        if self.diagonals { WITH_DIAGONALS } else { STRAIGHT }
    }
}

/// Pieces of one colour, joined side to side, or also by their corners where lines may be diagonal.
/// Lines that cross or touch make one group.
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
    /// The matches, in the order of their first cells. Specials and ingredients can make a link with none.
    pub groups: Vec<Group>,
    /// The garbage and hard garbage that goes with them.
    pub garbage: Vec<(Pos, Piece)>,
    /// The hard garbage that stays as plain garbage.
    pub softened: Vec<Pos>,
    /// The cells whose ice or jam takes a hit, in order, once for each. Their pieces stay, even those
    /// in `groups`, unless they are in `blasted`.
    pub thawed: Vec<Pos>,
    /// The specials that go off, in order.
    pub blasts: Vec<Blast>,
    /// All else that goes: what blasts hit, blockers beside a match, and ingredients at an exit.
    pub blasted: Vec<(Pos, Piece)>,
    /// What the link leaves changed or new: specials that it makes, and blockers with fewer hits.
    pub left: Vec<(Pos, Piece)>,
}

impl Link {
    pub(crate) fn of(groups: Vec<Group>) -> Self {
        let (garbage, softened, thawed, blasts, blasted, left) = Default::default();
        Self { groups, garbage, softened, thawed, blasts, blasted, left }
    }

    /// Every piece that leaves the board.
    pub fn cleared(&self) -> impl Iterator<Item = (Pos, Piece)> {
        let coloured = self
            .groups
            .iter()
            .flat_map(|group| group.cells.iter().map(|&pos| (pos, Piece::Colour(group.colour))));
        let others = self.garbage.iter().chain(&self.blasted).copied();
        coloured.filter(|(pos, _)| !self.thawed.contains(pos)).chain(others)
    }

    /// Leaves the pieces under ice where they are, and breaks their ice instead.
    pub(crate) fn thaw(&mut self, layers: &Layers) {
        let is_iced = |pos: &Pos| layers.has(*pos, Layer::Ice);
        let hit = self.cleared().map(|(pos, _)| pos).chain(self.softened.iter().copied());
        self.thawed = hit.filter(is_iced).collect();
        self.thawed.sort();
        self.garbage.retain(|(pos, _)| !is_iced(pos));
        self.softened.retain(|pos| !is_iced(pos));
    }

    /// The different colours that match, in order.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        let matches = |colour: &Colour| self.groups.iter().any(|group| group.colour == *colour);
        Colour::ALL.into_iter().filter(matches)
    }
}

/// What clears by itself on this board as it stands, if anything.
pub(crate) fn find_link(board: &Board, rules: &Rules) -> Option<Link> {
    if rules.matches_wait {
        return None;
    }
    let visible = visible_part(board, rules);
    let groups = matches(colours_of(&visible), rules);
    (!groups.is_empty()).then(|| with_garbage(&visible, groups))
}

/// The groups that a tap would take, in the order of their first cells.
pub(crate) fn tappable(board: &Board, rules: &Rules) -> Vec<Group> {
    let colours = colours_of(&visible_part(board, rules));
    if rules.matches_wait { matches(colours, rules) } else { groups_of_at_least(colours, 2) }
}

/// What a tap on this cell clears, if anything.
pub(crate) fn tapped_link(board: &Board, rules: &Rules, pos: Pos) -> Option<Link> {
    let group = tappable(board, rules).into_iter().find(|group| group.cells.contains(&pos))?;
    Some(with_garbage(&visible_part(board, rules), vec![group]))
}

/// What would clear with the group at this cell, whatever its size.
pub(crate) fn group_link(board: &Board, rules: &Rules, pos: Pos) -> Option<Link> {
    let visible = visible_part(board, rules);
    let group = groups(colours_of(&visible)).into_iter().find(|it| it.cells.contains(&pos))?;
    Some(with_garbage(&visible, vec![group]))
}

fn colours_of(board: &Board) -> Grid<Colour> {
    Grid::from_fn(board.size(), |pos| board.get(pos)?.colour())
}

fn matches(colours: Grid<Colour>, rules: &Rules) -> Vec<Group> {
    match rules.matching {
        Matching::Groups(least) => groups_of_at_least(colours, least),
        Matching::Lines(least) => {
            let directions = rules.directions();
            joined(in_lines(&colours, least, directions), directions)
        }
    }
}

fn groups_of_at_least(colours: Grid<Colour>, least: usize) -> Vec<Group> {
    groups(colours).into_iter().filter(|group| group.cells.len() >= least).collect()
}

/// The board without its hidden rows' pieces.
pub(crate) fn visible_part(board: &Board, rules: &Rules) -> Board {
    let rows = rules.visible_rows(board.size());
    Board::from_fn(board.size(), |pos| if pos.y < rows { board.get(pos) } else { None })
}

/// All groups of any size.
pub(crate) fn groups(colours: Grid<Colour>) -> Vec<Group> {
    joined(colours, STRAIGHT)
}

fn joined(mut unvisited: Grid<Colour>, directions: Directions) -> Vec<Group> {
    let size = unvisited.size();
    let mut groups = Vec::new();
    for start in size.positions() {
        let Some(colour) = unvisited.set(start, None) else { continue };
        let mut cells = vec![start];
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            let steps = directions.iter().flat_map(|&(right, up)| [(right, up), (-right, -up)]);
            for pos in steps.filter_map(|step| size.offset(cell, step)) {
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

/// Only the pieces that lie in a line of at least `least`.
fn in_lines(colours: &Grid<Colour>, least: usize, directions: Directions) -> Grid<Colour> {
    let size = colours.size();
    Grid::from_fn(size, |pos| {
        let colour = colours.get(pos)?;
        let is_same = |at: Pos| colours.get(at) == Some(colour);
        directions
            .iter()
            .any(|&step| size.line_length(pos, step, is_same) >= least)
            .then_some(colour)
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
    let mut link = Link::of(groups);
    for (pos, piece) in visible.filled() {
        let hits = || size.neighbours(pos).filter_map(|at| matched.get(at)).count();
        if piece == Piece::Garbage || piece == Piece::HardGarbage {
            match (hits(), piece == Piece::HardGarbage) {
                (0, _) => {}
                (1, true) => link.softened.push(pos),
                _ => link.garbage.push((pos, piece)),
            }
        }
    }
    link
}
