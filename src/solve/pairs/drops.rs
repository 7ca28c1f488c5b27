//! Where a pair can go, and where it can set off a chain, for all placements at once.

use super::lanes::Lanes;
use super::plane::{COLUMNS, FLOOR, Plane, ROWS, Sides};
use crate::board::{Colour, Pos, Size};
use crate::rules::{Rules, pairs};
use crate::solve::packed::{MoveCode, Moves};

/// What never changes about a board.
pub(super) struct Well {
    pub inside: u128,
    pub visible: u128,
    pub walls: u128,
    pub death_cell: u128,
    /// The highest visible row.
    brim: u128,
    entry: usize,
}

impl Well {
    /// For a size that fits a plane. Nothing, if no row is visible.
    pub fn new(size: Size, walls: u128, rules: &Rules) -> Option<Self> {
        let floor = FLOOR >> ((COLUMNS - size.width()) * ROWS);
        let rows = |count: usize| floor * ((1 << count) - 1);
        let death_cell = pairs::death_cell(size, rules)?;
        Some(Self {
            inside: rows(size.height()),
            visible: rows(rules.visible_rows(size)),
            walls,
            death_cell: 1 << (death_cell.x * ROWS + death_cell.y),
            brim: floor << death_cell.y,
            entry: pairs::entry_column(size),
        })
    }

    /// Every cell up to the top of its column.
    #[inline(always)]
    pub fn stacks<P: Plane>(&self, field: &Lanes<P>) -> P {
        (field.filled() | P::load(self.walls)).up_to_highest()
    }

    /// The cell on top of each stack, where that is on the board.
    #[inline(always)]
    pub fn landings<P: Plane>(&self, stacks: P) -> P {
        (stacks.up() | P::load(FLOOR)) & !stacks & P::load(self.inside)
    }

    /// The first and the second free cell of each column.
    #[inline(always)]
    pub fn free_cells<P: Plane>(&self, stacks: P) -> [P; 2] {
        let lowest = self.landings(stacks);
        [lowest, lowest.up() & P::load(self.inside)]
    }

    /// The placements that a pair can reach, as [`pairs::landing`] has them.
    #[inline(always)]
    pub fn reachable<P: Plane>(&self, stacks: P) -> Drops {
        let brim = P::load(self.brim);
        let full = (stacks & brim).columns();
        let mut open = brim.columns();
        if full != 0 {
            let outside = !open;
            open = self.walk(outside | full);
            let footholds = (self.landings(stacks) & brim).columns();
            if open & footholds != 0 || (self.entry > 0 && open == 1 << self.entry) {
                open = self.walk(outside | (stacks & brim.up()).columns());
            }
        }
        Drops([open, open & open >> 1, open & !full, open & open << 1])
    }

    /// The columns around the entry column, up to the first barrier on each side.
    #[inline(always)]
    fn walk(&self, barriers: u8) -> u8 {
        let (barriers, entry) = (u32::from(barriers), 1 << self.entry);
        let (left, right) = (barriers & (entry - 1), barriers & !(2 * entry - 1) | 1 << COLUMNS);
        let (first, end) = (u32::BITS - left.leading_zeros(), right.trailing_zeros());
        ((1_u32 << end) - (1 << first)) as u8
    }
}

/// The cells of each column, with none to the left of the first or the right of the last.
static COLUMN_CELLS: [u128; COLUMNS + 2] = {
    let mut cells = [0; _];
    let mut x = 0;
    while x < COLUMNS {
        cells[x + 1] = 0xffff << (x * ROWS);
        x += 1;
    }
    cells
};

#[inline(always)]
pub(super) fn column<P: Plane>(x: usize) -> P {
    P::load(COLUMN_CELLS[x + 1])
}

/// For each placement, where the axis and the second piece go: the column's place in
/// [`COLUMN_CELLS`], and whether the piece lies on top of the other.
static TARGETS: [[Pos; 2]; 4 * COLUMNS] = {
    let mut targets = [[Pos::new(0, 0); 2]; _];
    let mut x = 1;
    while x <= COLUMNS {
        let (low, high, up) = (Pos::new(x, 0), Pos::new(x, 1), 4 * (x - 1));
        targets[up] = [low, high];
        targets[up + 1] = [low, Pos::new(x + 1, 0)];
        targets[up + 2] = [high, low];
        targets[up + 3] = [low, Pos::new(x - 1, 0)];
        x += 1;
    }
    targets
};

/// The cells of the axis and the second piece, given [`Well::free_cells`]. A piece that is lost
/// has none.
#[inline(always)]
pub(super) fn cells_of<P: Plane>(code: MoveCode, free: &[P; 2]) -> [P; 2] {
    let [axis, child] = TARGETS[code.number() % TARGETS.len()];
    [
        free[axis.y % 2] & P::load(COLUMN_CELLS[axis.x]),
        free[child.y % 2] & P::load(COLUMN_CELLS[child.x]),
    ]
}

/// A set of placements: for `Up`, `Right`, `Down` and `Left`, the columns of the axis.
#[derive(Clone, Copy)]
pub(super) struct Drops([u8; 4]);

/// Each set of columns with its bits two apart.
static SPREAD: [u16; 256] = {
    let mut spread = [0; _];
    let mut columns = 1;
    while columns < 256 {
        spread[columns] = spread[columns / 2] << 2 | (columns as u16 & 1);
        columns += 1;
    }
    spread
};

impl Drops {
    const ALL: Self = Self([u8::MAX; 4]);

    /// The placements that differ: a pair of one colour only lies `Up` or `Right`.
    #[inline(always)]
    pub fn distinct([axis, child]: [Colour; 2]) -> Self {
        if axis == child { Self([u8::MAX, u8::MAX, 0, 0]) } else { Self::ALL }
    }

    /// A set that holds every placement after which something pops.
    #[inline(always)]
    pub fn triggers<P: Plane>(
        field: &Lanes<P>,
        pair: [Colour; 2],
        free: &[P; 2],
        visible: P,
        least: usize,
    ) -> Self {
        let is_double = pair[0] == pair[1];
        if is_double && least == 2 {
            return Self::ALL;
        }
        let needs_three = !is_double && least >= 4;
        let axis = completing(field.colour(pair[0]) & visible, needs_three) & visible;
        let child = completing(field.colour(pair[1]) & visible, needs_three) & visible;
        let (axis_low, child_low) = (axis & free[0], child & free[0]);
        Self([
            (axis_low | (child & free[1])).columns(),
            (axis_low | child_low.left()).columns(),
            (child_low | (axis & free[1])).columns(),
            (axis_low | child_low.right()).columns(),
        ])
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self((u32::from_ne_bytes(self.0) & u32::from_ne_bytes(other.0)).to_ne_bytes())
    }

    #[inline(always)]
    pub fn moves(self) -> Moves<u64> {
        let spread = |side: usize| u64::from(SPREAD[usize::from(self.0[side])]);
        Moves::drops(spread(0) | spread(2) << 1, spread(1) | spread(3) << 1)
    }
}

/// The cells that touch one of `pieces`, or with `needs_three`, groups of three or more in all.
#[inline(always)]
fn completing<P: Plane>(pieces: P, needs_three: bool) -> P {
    let near = Sides::facing(pieces);
    if !needs_three {
        return near.one_or_more();
    }
    let in_twos = pieces & near.one_or_more();
    let middles = pieces & near.two_or_more();
    let in_threes = middles | (middles.beside() & pieces);
    in_threes.beside() | (in_twos.beside() & near.two_or_more()) | near.three_or_more()
}
