//! The moves that a board allows.

use super::Mixed;
use super::grid::{Axis, Bonds, Cells, Grid};
use super::state::State;
use crate::board::{Colour, Side};
use crate::rules::{Matching, MoveKind, Step, pairs};
use crate::solve::packed::{Exchange, MoveCode, Moves, Pieces, Word};

impl<W: Cells> Mixed<'_, W> {
    #[inline]
    pub(super) fn legal_moves(&self, state: &State<W>) -> Moves<W> {
        match self.rules.moves {
            MoveKind::FourWay => self.four_way_swaps(state),
            MoveKind::Drag | MoveKind::Slide | MoveKind::Swap => {
                self.sideways_moves(state, !W::EMPTY)
            }
            MoveKind::Tap => self.taps(&state.pieces),
            MoveKind::Pairs => self.placements(state),
            MoveKind::None => Moves::NONE,
        }
    }

    pub(super) fn has_legal_move(&self, state: &State<W>) -> bool {
        if self.rules.taps() {
            self.tap_bonds(&state.pieces).seeds().any()
        } else {
            self.legal_moves(state).total() > 0
        }
    }

    #[inline]
    fn four_way_swaps(&self, state: &State<W>) -> Moves<W> {
        let (grid, pieces) = (&self.grid, &state.pieces);
        let free = pieces.filled() & !state.locked();
        let among = |[right, up]: [W; 2]| {
            let both = |axis: Axis<W>| free & axis.before(free);
            Moves::right_or_up(right & both(grid.right()), up & both(grid.up()))
        };
        let unlike = || among([!pieces.alike(grid.stride()), !pieces.alike(1)]);
        match (self.rules.must_match, self.exchange) {
            (false, Exchange::Any) => among([free; 2]),
            (false, Exchange::Unlike | Exchange::Slide) => unlike(),
            (true, _) if grid.matching == Matching::Lines(3) => {
                among(grid.making_three(pieces, &self.goals.colours))
            }
            (true, _) => those_that(unlike(), &|code| {
                let mut swapped = *pieces;
                grid.swap(&mut swapped, code);
                grid.matched(&swapped, grid.visible).any()
            }),
        }
    }

    /// The moves that exchange one of `cells` with the cell on its right.
    pub(super) fn sideways_moves(&self, state: &State<W>, cells: W) -> Moves<W> {
        let (grid, locked) = (&self.grid, state.locked());
        let free = !(grid.walls | locked);
        let cells = cells & free & grid.right().before(free);
        let moves = self.exchange.moves(&state.pieces, cells, grid.stride());
        if !self.rules.must_match {
            return moves;
        }
        // The refill and closing columns do not help to make the match.
        those_that(moves, &|code| {
            let mut pieces = state.pieces;
            pieces.swap(W::bit(code.left_cell(grid.stride())), grid.stride());
            let (at_once, _) = self.matched_before_falling(&pieces, locked);
            grid.fall(&mut pieces, locked);
            (at_once | grid.matched(&pieces, grid.visible)).any()
        })
    }

    /// What matches after a move while other pieces are still in the air, and the cells that take part.
    pub(super) fn matched_before_falling(&self, pieces: &Pieces<W>, locked: W) -> (W, W) {
        if !self.rules.matches_before_falling() {
            return (W::EMPTY, W::EMPTY);
        }
        let present = self.grid.visible & !self.grid.floating(pieces, locked);
        (self.grid.matched(pieces, present), present)
    }

    /// The bonds within the groups that can be tapped.
    pub(super) fn tap_bonds(&self, pieces: &Pieces<W>) -> Bonds<W> {
        let (grid, waits) = (&self.grid, self.rules.matches_wait);
        let among = if waits && grid.matching != Matching::Groups(2) {
            grid.matched(pieces, grid.visible)
        } else {
            pieces.coloured() & grid.visible
        };
        grid.bonds(pieces, among, waits)
    }

    /// A tap's code is twice the first cell of its group.
    #[inline(never)]
    fn taps(&self, pieces: &Pieces<W>) -> Moves<W> {
        let mut moves = Moves::NONE;
        for group in self.tap_bonds(pieces).groups() {
            moves.add(MoveCode::new(2 * group.first()));
        }
        moves
    }

    /// A pair of one colour only lies `Up` or `Right`.
    #[inline(never)]
    fn placements(&self, state: &State<W>) -> Moves<W> {
        let Some(Step::Pair(axis, child)) = self.queue.get(usize::from(state.dealt)) else {
            return Moves::NONE;
        };
        let (size, tops) = (self.grid.size(), self.grid.column_tops(&state.pieces));
        those_that(Moves::first(4 * size.width()), &|code| {
            let (x, side) = code.placement();
            (axis != child || matches!(side, Side::Up | Side::Right))
                && pairs::landing_on(&tops, size, &self.rules, x, side).is_some()
        })
    }
}

#[inline(never)]
fn those_that<W: Word>(moves: Moves<W>, is_legal: &dyn Fn(MoveCode) -> bool) -> Moves<W> {
    let mut legal = Moves::NONE;
    moves.filter(|&code| is_legal(code)).for_each(|code| legal.add(code));
    legal
}

impl<W: Cells> Grid<W> {
    /// Makes a four-way swap.
    #[inline(always)]
    pub fn swap(&self, pieces: &mut Pieces<W>, code: MoveCode) {
        let step = if code.number().is_multiple_of(2) { self.stride() } else { 1 };
        pieces.swap(W::bit(code.number() / 2), step);
    }

    /// The cells whose swap to the right, and upwards, brings a piece into a line of three.
    #[inline(always)]
    fn making_three(&self, pieces: &Pieces<W>, colours: &[Colour]) -> [W; 2] {
        let (mut rightwards, mut upwards) = (W::EMPTY, W::EMPTY);
        for &colour in colours {
            let cells = pieces.of_colour(colour);
            let gaps = |axis| Gaps::along(axis, cells & self.visible, self.visible);
            let (row, column) = (gaps(self.right()), gaps(self.up()));
            let slanted =
                self.diagonals.map_or(W::EMPTY, |[up, down]| gaps(up).all | gaps(down).all);
            // A piece cannot be one of the two that it comes to join.
            let filling = |axis: Axis<W>, along: &Gaps<W>, across: W| {
                cells & axis.before(along.first | across)
                    | axis.before(cells) & (along.last | across)
            };
            rightwards = rightwards | filling(self.right(), &row, column.all | slanted);
            upwards = upwards | filling(self.up(), &column, row.all | slanted);
        }
        [rightwards, upwards]
    }
}

/// The cells in which one more piece of a colour would complete a line of three: as its first
/// piece, its last, or any.
struct Gaps<W> {
    first: W,
    last: W,
    all: W,
}

impl<W: Word> Gaps<W> {
    #[inline(always)]
    fn along(axis: Axis<W>, cells: W, visible: W) -> Self {
        let (before, after) = (axis.before(cells), axis.after(cells));
        let first = axis.before(cells & before) & visible;
        let last = axis.after(cells & after) & visible;
        Self { first, last, all: first | last | before & after }
    }
}
