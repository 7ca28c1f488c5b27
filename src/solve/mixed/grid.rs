//! Matching and falling on a word with no empty row between its columns, so that 8 × 8 cells fit
//! into 64 bits. Each shift is masked instead.

use crate::board::{Board, MAX_SIDE, Piece, Pos, Size};
use crate::rules::{Matching, Rules};
use crate::solve::packed::{Pieces, Sides, Wide, Word};

/// A word for the boards of this engine.
pub(super) trait Cells: Word {
    /// The bits of a column, if they are the same for every board.
    const STRIDE: Option<usize> = None;

    /// `bits`, from the cell `start` on.
    fn placed(bits: u64, start: usize) -> Self;
}

impl Cells for u64 {
    const STRIDE: Option<usize> = Some(8);

    #[inline(always)]
    fn placed(bits: u64, start: usize) -> Self {
        bits << start
    }
}

impl Cells for u128 {
    #[inline(always)]
    fn placed(bits: u64, start: usize) -> Self {
        Self::from(bits) << start
    }
}

impl<const N: usize> Cells for Wide<N> {
    #[inline]
    fn placed(bits: u64, start: usize) -> Self {
        let shifted = u128::from(bits) << (start % 64);
        Self::from_limbs(|limb| match limb.wrapping_sub(start / 64) {
            0 => shifted as u64,
            1 => (shifted >> 64) as u64,
            _ => 0,
        })
    }
}

/// One way in which a line can run.
#[derive(Clone, Copy)]
pub(super) struct Axis<W> {
    step: usize,
    /// The cells that have a next one.
    pub inner: W,
}

impl<W: Word> Axis<W> {
    /// The cells whose next is one of `cells`.
    #[inline(always)]
    pub fn before(self, cells: W) -> W {
        cells >> self.step & self.inner
    }

    #[inline(always)]
    pub fn after(self, cells: W) -> W {
        (cells & self.inner) << self.step
    }

    /// The cells that hold the same as the next, where both are `among` these.
    #[inline(always)]
    pub fn bonds(self, pieces: &Pieces<W>, among: W) -> W {
        pieces.alike(self.step) & among & self.before(among)
    }

    #[inline(always)]
    fn in_lines(self, pieces: &Pieces<W>, among: W, least: usize) -> W {
        // A bond never crosses an edge, so these shifts need no mask.
        let mut cells = self.bonds(pieces, among);
        for _ in 2..least {
            cells = cells & cells >> self.step;
        }
        for _ in 1..least {
            cells = cells | cells << self.step;
        }
        cells
    }
}

/// For up to four axes, the pieces that are joined to the next along it.
#[derive(Clone, Copy)]
pub(super) struct Bonds<W> {
    axes: [Axis<W>; 4],
    used: usize,
}

impl<W: Word> Bonds<W> {
    /// The lower or left piece of every bond.
    #[inline]
    pub fn seeds(&self) -> W {
        self.axes[..self.used].iter().fold(W::EMPTY, |cells, axis| cells | axis.inner)
    }

    /// A flood fill from these cells.
    #[inline]
    pub fn spread(&self, mut cells: W) -> W {
        loop {
            let grow = |cells: W, axis: &Axis<W>| cells | axis.before(cells) | axis.after(cells);
            let grown = self.axes[..self.used].iter().fold(cells, grow);
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }

    /// The groups of two or more.
    pub fn groups(self) -> impl Iterator<Item = W> {
        let mut seeds = self.seeds();
        std::iter::from_fn(move || {
            let group = seeds.any().then(|| self.spread(W::bit(seeds.first())))?;
            seeds = seeds & !group;
            Some(group)
        })
    }
}

/// The part of a level that never changes.
#[derive(Clone)]
pub(super) struct Grid<W> {
    pub width: usize,
    pub height: usize,
    stride: usize,
    pub walls: W,
    /// The cells below the hidden rows.
    pub visible: W,
    pub ceiling: W,
    bottom: W,
    /// The cells that have another above, and on the right.
    inner: [W; 2],
    pub diagonals: Option<[Axis<W>; 2]>,
    pub matching: Matching,
}

impl<W: Cells> Grid<W> {
    pub fn pack(board: &Board, rules: &Rules) -> (Self, Pieces<W>) {
        let size = board.size();
        let (width, height) = (size.width(), size.height());
        let stride = W::STRIDE.unwrap_or(height.max(2));
        let cells = |is_in: &dyn Fn(Pos) -> bool| {
            let wanted = size.positions().filter(|&pos| is_in(pos));
            wanted.fold(W::EMPTY, |cells, Pos { x, y }| cells | W::bit(x * stride + y))
        };
        let inner = |step| cells(&|pos| size.offset(pos, step).is_some());
        let diagonals = || {
            [(stride + 1, 1), (stride - 1, -1)]
                .map(|(step, up)| Axis { step, inner: inner((1, up)) })
        };
        let mut pieces = Pieces::EMPTY;
        for (Pos { x, y }, piece) in board.filled() {
            pieces.put(W::bit(x * stride + y), piece);
        }
        let grid = Self {
            width,
            height,
            stride,
            walls: cells(&|pos| board.get(pos) == Some(Piece::Wall)),
            visible: cells(&|pos| pos.y < rules.visible_rows(size)),
            ceiling: cells(&|pos| pos.y + 1 == height),
            bottom: cells(&|pos| pos.y == 0),
            inner: [(0, 1), (1, 0)].map(inner),
            diagonals: rules.diagonals.then(diagonals),
            matching: rules.matching,
        };
        (grid, pieces)
    }

    #[inline(always)]
    pub fn stride(&self) -> usize {
        W::STRIDE.unwrap_or(self.stride)
    }

    #[inline(always)]
    pub fn up(&self) -> Axis<W> {
        Axis { step: 1, inner: self.inner[0] }
    }

    #[inline(always)]
    pub fn right(&self) -> Axis<W> {
        Axis { step: self.stride(), inner: self.inner[1] }
    }

    /// For each side, the cells that have one of `cells` there.
    #[inline(always)]
    pub fn facing(&self, cells: W) -> Sides<W> {
        let (up, right) = (self.up(), self.right());
        let (down, left) = (up.after(cells), right.after(cells));
        Sides { up: up.before(cells), down, left, right: right.before(cells) }
    }

    pub fn size(&self) -> Size {
        Size::clamped(self.width, self.height)
    }

    /// The coloured pieces in `present` that match.
    #[inline(always)]
    pub fn matched(&self, pieces: &Pieces<W>, present: W) -> W {
        let among = pieces.coloured() & present;
        if self.matching == Matching::Lines(3) && self.diagonals.is_none() {
            self.up().in_lines(pieces, among, 3) | self.right().in_lines(pieces, among, 3)
        } else {
            self.matched_otherwise(pieces, among)
        }
    }

    #[inline(never)]
    fn matched_otherwise(&self, pieces: &Pieces<W>, among: W) -> W {
        let union = |cells, more| cells | more;
        match self.matching {
            Matching::Lines(least) => {
                self.axes().map(|axis| axis.in_lines(pieces, among, least)).fold(W::EMPTY, union)
            }
            Matching::Groups(4) => {
                // A group of four has a piece with three bonds, or two bonded pieces with two each.
                // Every other piece of it is bonded to one of those.
                let [up, right, ..] = self.bonds(pieces, among, false).axes;
                let (down, left) = (up.after(up.inner), right.after(right.inner));
                let sides = Sides { up: up.inner, down, left, right: right.inner };
                let beside = |it| up.before(it) | up.after(it) | right.before(it) | right.after(it);
                let twice = sides.two_or_more();
                let cores = sides.three_or_more() | twice & beside(twice);
                cores | beside(cores)
            }
            Matching::Groups(least) => {
                self.groups(pieces, among).filter(|it| it.count() >= least).fold(W::EMPTY, union)
            }
        }
    }

    fn axes(&self) -> impl Iterator<Item = Axis<W>> + use<W> {
        [self.up(), self.right()].into_iter().chain(self.diagonals.into_iter().flatten())
    }

    /// The bonds between the cells of `among`, by their corners too if `slanted` and the rules allow.
    #[inline]
    pub fn bonds(&self, pieces: &Pieces<W>, among: W, slanted: bool) -> Bonds<W> {
        let used = if slanted && self.diagonals.is_some() { 4 } else { 2 };
        let mut axes = [Axis { step: 1, inner: W::EMPTY }; 4];
        for (bonds, axis) in axes[..used].iter_mut().zip(self.axes()) {
            *bonds = Axis { inner: axis.bonds(pieces, among), ..axis };
        }
        Bonds { axes, used }
    }

    /// The groups of two or more that the cells of `among` form.
    pub fn groups(&self, pieces: &Pieces<W>, among: W) -> impl Iterator<Item = W> + use<W> {
        self.bonds(pieces, among, true).groups()
    }

    /// The pieces that are not `locked` and have a gap beneath them.
    #[inline(always)]
    pub fn floating(&self, pieces: &Pieces<W>, locked: W) -> W {
        let fixed = self.walls | locked;
        let floors = (self.bottom | self.up().after(fixed)) & !fixed;
        let loose = pieces.filled() & !locked;
        // Adding one at a floor carries through the stack that rests on it and clears those bits, so
        // only floating pieces stay set. The top row is masked out to stop the carry before the
        // next column; a carry that arrives there sets that bit, which the XOR turns round.
        loose & ((loose & !self.ceiling).plus(floors) ^ self.ceiling)
    }

    /// Lets every piece land that is not `locked`.
    #[inline(always)]
    pub fn fall(&self, pieces: &mut Pieces<W>, locked: W) {
        while let floating = self.floating(pieces, locked)
            && floating.any()
        {
            pieces.lower(floating);
        }
    }

    /// Moves columns left over the empty ones, and says whether any moved. A column with a wall or
    /// a locked piece stays, and those on its right close up against it.
    #[inline(never)]
    pub fn close_columns(&self, pieces: &mut Pieces<W>, locked: W) -> bool {
        let (fixed, filled) = (self.walls | locked, pieces.filled());
        if !(self.bottom & !(filled | fixed)).any() {
            return false;
        }
        let column = |cells: W, x: usize| cells.slice(x * self.stride(), self.height);
        let (mut free, mut has_moved) = (0, false);
        for x in (0..self.width).filter(|&x| column(filled | fixed, x) != 0) {
            if column(fixed, x) != 0 {
                free = x;
            } else if x != free {
                for plane in &mut pieces.0 {
                    let placed = |to: usize| W::placed(column(*plane, x), to * self.stride());
                    *plane = *plane ^ placed(x) | placed(free);
                }
                has_moved = true;
            }
            free += 1;
        }
        has_moved
    }

    /// The row above the highest piece or wall of each column.
    pub fn column_tops(&self, pieces: &Pieces<W>) -> [usize; MAX_SIDE] {
        let (occupied, mut tops) = (pieces.filled() | self.walls, [0; MAX_SIDE]);
        for (x, top) in tops[..self.width].iter_mut().enumerate() {
            *top = (2 * occupied.slice(x * self.stride(), self.height) + 1).ilog2() as usize;
        }
        tops
    }

    /// The cells in the outermost rows and columns, once for each side that they are on.
    pub fn on_edges(&self, cells: W) -> usize {
        let (up, right) = (self.up(), self.right());
        let left_column = !right.after(!W::EMPTY);
        [self.bottom, left_column, !right.inner, !up.inner]
            .iter()
            .map(|&it| (cells & it).count())
            .sum()
    }
}
