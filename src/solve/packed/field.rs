//! Matching and falling under any rules, with every kind of piece.

use super::groups::Bonds;
use super::{Columns, Pieces, Sides, Word};
use crate::board::{Board, MAX_SIDE, Piece, Pos};
use crate::rules::{Matching, Rules};

/// One round of clearing, just before it happens.
pub(in crate::solve) struct PackedLink<'a, W> {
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
    stride: usize,
    pub walls: W,
    /// The cells without a wall.
    pub open: W,
    /// The cells below the hidden rows.
    pub visible: W,
    /// The lowest row.
    pub bottom: W,
    floors: W,
    matching: Matching,
    matches_before_falling: bool,
}

impl<W: Word> Field<W> {
    /// Packs a board whose rows from `rows` up are empty and stay so.
    pub fn pack(board: &Board, rows: usize, rules: &Rules) -> (Self, Pieces<W>) {
        let (width, stride) = (board.size().width(), W::FIXED_STRIDE.unwrap_or(rows + 1));
        let bottom = (0..width).fold(W::EMPTY, |cells, x| cells | W::bit(x * stride));
        let lowest = |rows: usize| (0..rows).fold(W::EMPTY, |cells, _| cells << 1 | bottom);
        let (mut pieces, mut walls) = (Pieces::EMPTY, W::EMPTY);
        for (Pos { x, y }, piece) in board.filled() {
            if piece == Piece::Wall {
                walls = walls | W::bit(x * stride + y);
            }
            pieces.put(W::bit(x * stride + y), piece);
        }
        let open = lowest(rows) & !walls;
        let visible = lowest(rules.visible_rows(board.size()).min(rows));
        let field = Self {
            width,
            stride,
            walls,
            open,
            visible,
            bottom,
            floors: open & !(open << 1),
            matching: rules.matching,
            matches_before_falling: rules.matches_before_falling(),
        };
        (field, pieces)
    }

    #[inline]
    pub fn stride(&self) -> usize {
        W::FIXED_STRIDE.unwrap_or(self.stride)
    }

    /// How many bits hold every cell.
    #[inline]
    pub fn bits(&self) -> usize {
        self.width * self.stride() - 1
    }

    /// The piece at any place of the board that was packed, unless it is a wall.
    pub fn piece_at(&self, pieces: &Pieces<W>, Pos { x, y }: Pos) -> Option<Piece> {
        if x < self.width && y < self.stride() { pieces.get(x * self.stride() + y) } else { None }
    }

    /// The left cells of every two side by side that have no wall.
    #[inline]
    pub fn open_pairs(&self) -> W {
        self.open & self.open >> self.stride()
    }

    /// How many of `cells` lie in column `x`.
    #[inline]
    pub fn count_in(&self, cells: W, x: usize) -> usize {
        cells.slice(x * self.stride(), self.stride()).count()
    }

    /// The columns that hold one of `cells`.
    #[inline]
    pub fn columns(&self, cells: W) -> Columns {
        cells.columns(self.width, self.stride())
    }

    /// The cells of the columns that `is_wanted` accepts.
    pub fn cells_of(&self, is_wanted: impl Fn(usize) -> bool) -> W {
        let wanted = (0..self.width).filter(|&x| is_wanted(x));
        let bottoms = wanted.fold(W::EMPTY, |cells, x| cells | W::bit(x * self.stride()));
        // Adding one at the bottom of a full column carries through it, and clears it.
        let all = self.open | self.walls;
        all & !all.plus(bottoms)
    }

    #[inline]
    pub fn fall(&self, pieces: &mut Pieces<W>) {
        pieces.fall(self.floors);
    }

    #[inline]
    pub fn floating(&self, pieces: &Pieces<W>) -> W {
        pieces.floating(self.floors)
    }

    /// Lets the board come to rest after a move.
    #[inline]
    pub fn settle(&self, pieces: &mut Pieces<W>, mut on_link: impl FnMut(&PackedLink<'_, W>)) {
        pieces.settle(self.floors, self.matches_before_falling, |pieces, absent| {
            self.clear_link(pieces, absent, &mut on_link)
        });
    }

    /// Clears one link, in which the `absent` pieces take no part. Says whether there was one.
    #[inline]
    pub fn clear_link(
        &self,
        pieces: &mut Pieces<W>,
        absent: W,
        on_link: &mut impl FnMut(&PackedLink<'_, W>),
    ) -> bool {
        let present = self.visible & !absent;
        let matched = self.matched(pieces, pieces.coloured() & present);
        if !matched.any() {
            return false;
        }
        let hits = Sides::facing(matched, self.stride());
        let hit = hits.one_or_more() & pieces.garbage() & present;
        let softened = hit & !hits.two_or_more() & pieces.hard_garbage();
        on_link(&PackedLink { pieces, matched, cleared: matched | hit & !softened });
        pieces.remove(matched | hit);
        pieces.put(softened, Piece::Garbage);
        true
    }

    /// The groups that the cells of `among` form.
    #[inline]
    pub fn groups(&self, pieces: &Pieces<W>, among: W) -> impl Iterator<Item = W> {
        Bonds::new(pieces, among, self.stride()).groups(among)
    }

    #[inline]
    fn matched(&self, pieces: &Pieces<W>, among: W) -> W {
        match self.matching {
            Matching::Lines(..2) | Matching::Groups(..2) => among,
            Matching::Lines(least) if least > MAX_SIDE => W::EMPTY,
            Matching::Lines(least) => pieces.in_lines(among, least, self.stride()),
            Matching::Groups(least) => Bonds::new(pieces, among, self.stride()).in_groups(least),
        }
    }
}
