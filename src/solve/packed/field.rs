//! Matching and falling under any rules, with every kind of piece.

use super::{Planes, Word};
use crate::board::{Board, Colour, MAX_SIDE, Piece, Pos};
use crate::rules::{Matching, Rules, Target};

/// Colours are numbered from 1 in their own order; the other pieces follow.
pub(in crate::solve) type Pieces<W> = Planes<W, 4>;

const GARBAGE: usize = 13;
const HARD_GARBAGE: usize = 14;
const IRON: usize = 15;

impl<W: Word> Pieces<W> {
    /// Puts a piece into cells that are empty. Walls belong to the [`Field`].
    pub fn put(&mut self, cells: W, piece: Piece) {
        match piece {
            Piece::Colour(colour) => self.fill(cells, colour.index() + 1),
            Piece::Garbage => self.fill(cells, GARBAGE),
            Piece::HardGarbage => self.fill(cells, HARD_GARBAGE),
            Piece::Iron => self.fill(cells, IRON),
            Piece::Wall => {}
        }
    }

    pub fn of_colour(&self, colour: Colour) -> W {
        self.holding(colour.index() + 1)
    }

    pub fn coloured(&self) -> W {
        let [ones, twos, fours, eights] = self.0;
        self.filled() & !(eights & fours & (twos | ones))
    }

    /// Plain and hard.
    pub fn garbage(&self) -> W {
        let [ones, twos, fours, eights] = self.0;
        eights & fours & (twos ^ ones)
    }

    pub fn of_target(&self, target: Target) -> W {
        match target {
            Target::All => self.coloured() | self.garbage(),
            Target::Colours => self.coloured(),
            Target::Garbage => self.garbage(),
            Target::Colour(colour) => self.of_colour(colour),
        }
    }
}

/// One round of clearing, just before it happens.
pub(in crate::solve) struct Link<'a, W> {
    pub pieces: &'a Pieces<W>,
    /// The coloured pieces that go.
    pub matched: W,
    /// Those, and the garbage that goes with them.
    pub cleared: W,
}

/// The part of a board that never changes: its shape, its walls and its rule of matching.
#[derive(Clone)]
pub(in crate::solve) struct Field<W> {
    pub width: usize,
    pub stride: usize,
    pub walls: W,
    /// The cells without a wall.
    pub open: W,
    floors: W,
    visible: W,
    matching: Matching,
}

impl<W: Word> Field<W> {
    /// Packs a board whose rows from `rows` up are empty and stay so.
    pub fn pack(board: &Board, rows: usize, rules: &Rules) -> (Self, Pieces<W>) {
        let (width, stride) = (board.size().width(), rows + 1);
        let bottom = (0..width).fold(W::EMPTY, |cells, x| cells | W::bit(x * stride));
        let lowest = |rows: usize| (0..rows).fold(W::EMPTY, |cells, _| cells << 1 | bottom);
        let (mut pieces, mut walls) = (Pieces::EMPTY, W::EMPTY);
        for (Pos { x, y }, piece) in board.filled() {
            match piece {
                Piece::Wall => walls = walls | W::bit(x * stride + y),
                _ => pieces.put(W::bit(x * stride + y), piece),
            }
        }
        let open = lowest(rows) & !walls;
        let visible = lowest(rules.visible_rows(board.size()).min(rows));
        let (floors, matching) = (open & !(open << 1), rules.matching);
        (Self { width, stride, walls, open, floors, visible, matching }, pieces)
    }

    /// The cells of a set that lie in column `x`, with the floor as bit 0.
    pub fn column(&self, cells: W, x: usize) -> u64 {
        cells.slice(x * self.stride, self.stride)
    }

    /// The cells of the columns that `is_wanted` accepts.
    pub fn columns(&self, is_wanted: impl Fn(usize) -> bool) -> W {
        let wanted = (0..self.width).filter(|&x| is_wanted(x));
        let bottoms = wanted.fold(W::EMPTY, |cells, x| cells | W::bit(x * self.stride));
        // Adding one at the bottom of a full column carries through it, and clears it.
        let all = self.open | self.walls;
        all & !all.plus(bottoms)
    }

    pub fn fall(&self, pieces: &mut Pieces<W>) {
        pieces.fall(self.floors);
    }

    pub fn floating(&self, pieces: &Pieces<W>) -> W {
        pieces.floating(self.floors)
    }

    /// Clears one link, in which the `absent` pieces take no part, and lets the rest fall. Says
    /// whether there was one.
    #[inline]
    pub fn clear_link(
        &self,
        pieces: &mut Pieces<W>,
        absent: W,
        mut on_link: impl FnMut(&Link<'_, W>),
    ) -> bool {
        let present = self.visible & !absent;
        let matched = self.matched(pieces, pieces.coloured() & present);
        if !matched.any() {
            return false;
        }
        let (above, below) = (matched << 1, matched >> 1);
        let (right, left) = (matched << self.stride, matched >> self.stride);
        let hit = (above | below | right | left) & pieces.garbage() & present;
        let hit_twice = above & below | right & left | (above | below) & (right | left);
        let softened = hit & !hit_twice & pieces.holding(HARD_GARBAGE);
        on_link(&Link { pieces, matched, cleared: matched | hit & !softened });
        pieces.remove(matched | hit);
        pieces.fill(softened, GARBAGE);
        self.fall(pieces);
        true
    }

    /// The groups that the cells of `among` form.
    pub fn groups(&self, pieces: &Pieces<W>, among: W) -> impl Iterator<Item = W> {
        self.bonds(pieces, among).groups(among)
    }

    #[inline]
    fn matched(&self, pieces: &Pieces<W>, among: W) -> W {
        match self.matching {
            Matching::Lines(..2) | Matching::Groups(..2) => among,
            Matching::Lines(least) if least > MAX_SIDE => W::EMPTY,
            Matching::Lines(least) => pieces.in_lines(among, least, self.stride),
            Matching::Groups(least) => self.bonds(pieces, among).in_groups(least),
        }
    }

    fn bonds(&self, pieces: &Pieces<W>, among: W) -> Bonds<W> {
        let bonded = |step| pieces.alike(step) & among & among >> step;
        Bonds { up: bonded(1), right: bonded(self.stride), stride: self.stride }
    }
}

/// The pieces that have one of their colour above them, and on their right.
#[derive(Clone, Copy)]
struct Bonds<W> {
    up: W,
    right: W,
    stride: usize,
}

impl<W: Word> Bonds<W> {
    /// The pieces in groups of at least `least`, which is 2 or more.
    #[inline]
    fn in_groups(self, least: usize) -> W {
        let Self { up, right, stride } = self;
        let (down, left) = (up << 1, right << stride);
        let two_bonds = up & down | right & left | (up | down) & (right | left);
        let three_bonds = up & down & (right | left) | right & left & (up | down);
        // A group of four has a piece with three bonds, or two neighbours with two each.
        let fours = three_bonds | two_bonds & self.neighbours(two_bonds);
        match least {
            2 => up | down | right | left,
            3 => two_bonds | self.neighbours(two_bonds),
            4 => self.spread(fours),
            _ => (self.groups(fours).filter(|group| group.count() >= least))
                .fold(W::EMPTY, |cells, group| cells | group),
        }
    }

    fn neighbours(self, cells: W) -> W {
        let Self { up, right, stride } = self;
        (cells & up) << 1 | cells >> 1 & up | (cells & right) << stride | cells >> stride & right
    }

    fn spread(self, mut cells: W) -> W {
        loop {
            let more = cells | self.neighbours(cells);
            if more == cells {
                return cells;
            }
            cells = more;
        }
    }

    /// Each group that holds one of `seeds`.
    fn groups(self, mut seeds: W) -> impl Iterator<Item = W> {
        std::iter::from_fn(move || {
            let group = seeds.any().then(|| self.spread(W::bit(seeds.first())))?;
            seeds = seeds & !group;
            Some(group)
        })
    }
}
