//! The pieces, their layers and the refill as one value, and the edits that keep them consistent.

use super::{Area, Board, Layer, Layers, Piece, Pos, Refill, Size};

/// All that is on a board. Every lock holds a piece, no layer lies under a wall, and a hole has
/// nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Playfield {
    board: Board,
    layers: Layers,
    refill: Refill,
}

/// One change to one cell. Nothing else moves, as with the brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Edit {
    /// The cell. For [`Paint::Refill`], the column and the place in its list.
    pub pos: Pos,
    /// What changes there.
    pub paint: Paint,
}

/// The part of a cell that an [`Edit`] sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Paint {
    /// Its piece, or none.
    Piece(Option<Piece>),
    /// The hits that this layer takes there; with 0, the cell does not have it.
    Layer(Layer, u8),
    /// The piece at a place of the refill. With none, the list ends before that place.
    Refill(Option<Piece>),
}

impl Edit {
    /// Paints or empties a cell.
    pub fn piece(pos: Pos, piece: Option<Piece>) -> Self {
        Self { pos, paint: Paint::Piece(piece) }
    }

    /// The piece that it puts on the board, if any.
    pub fn painted(self) -> Option<Piece> {
        if let Paint::Piece(piece) = self.paint { piece } else { None }
    }

    /// Its cell, with the places of the refill counted as rows above a board of this size.
    pub fn pointed_cell(self, size: Size) -> Pos {
        let floor = if let Paint::Refill(_) = self.paint { size.height() } else { 0 };
        Pos { y: self.pos.y + floor, ..self.pos }
    }

    /// Whether it takes a piece off the board.
    pub fn is_removal(self) -> bool {
        self.paint == Paint::Piece(None)
    }
}

/// Pieces that have moved, each as its old cell and its new one.
pub type Displaced = Vec<(Pos, Pos)>;

impl From<Board> for Playfield {
    fn from(board: Board) -> Self {
        Self { board, layers: Layers::default(), refill: Refill::default() }
    }
}

impl Playfield {
    /// Joins the parts, without the layers that would have no effect.
    pub fn new(mut board: Board, layers: &Layers, refill: Refill) -> Self {
        for pos in layers.cells(Layer::Hole) {
            board.set(pos, None);
        }
        let layers = layers.moved(|pos, layer| {
            let is_in_hole = layer != Layer::Hole && layers.has(pos, Layer::Hole);
            (layer.fits(&board, pos) && !is_in_hole).then_some(pos)
        });
        Self { board, layers, refill }
    }

    /// The pieces.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the cells have beside their pieces.
    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    /// What waits above the board.
    pub fn refill(&self) -> &Refill {
        &self.refill
    }

    /// The width and height of the board.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Whether it has nothing but pieces.
    pub fn is_bare(&self) -> bool {
        self.layers.is_empty() && self.refill.is_empty()
    }

    /// The pieces, the layers and the refill.
    pub fn into_parts(self) -> (Board, Layers, Refill) {
        (self.board, self.layers, self.refill)
    }

    /// Every piece: those on the board, then those of the refill.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.board.filled().chain(self.refill.pieces()).map(|(_, piece)| piece)
    }

    /// Whether a cell is neither a wall nor a hole.
    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.board.get(pos) != Some(Piece::Wall) && !self.layers.has(pos, Layer::Hole)
    }

    /// Makes one edit. A lock goes when its piece does, a layer that would have no effect is
    /// not added, and a hole takes no paint.
    pub fn paint(&mut self, Edit { pos, paint }: Edit) {
        match paint {
            Paint::Layer(Layer::Hole, hits) => {
                self.layers.set(pos, Layer::Hole, hits);
                *self = Self::new(self.board.clone(), &self.layers, self.refill.clone());
            }
            Paint::Piece(_) | Paint::Layer(..) if self.layers.has(pos, Layer::Hole) => {}
            Paint::Piece(piece) => {
                self.board.set(pos, piece);
                let misfits = self.layers.at(pos).filter(|layer| !layer.fits(&self.board, pos));
                for layer in misfits.collect::<Vec<_>>() {
                    self.layers.remove(pos, layer);
                }
            }
            Paint::Layer(layer, hits) if layer.fits(&self.board, pos) => {
                self.layers.set(pos, layer, hits);
            }
            Paint::Layer(layer, _) => self.layers.remove(pos, layer),
            Paint::Refill(_) if pos.x >= self.size().width() => {}
            Paint::Refill(piece) => self.refill.set(pos, piece),
        }
    }

    /// A copy with these edits made in order.
    #[must_use]
    pub fn edited(&self, edits: &[Edit]) -> Self {
        let mut field = self.clone();
        edits.iter().for_each(|&edit| field.paint(edit));
        field
    }

    /// Every difference from another playfield of the same size: the layers that go, pieces, the other
    /// layers, then the refill.
    pub fn edits_to(&self, other: &Self) -> Vec<Edit> {
        let layer_edit =
            |(pos, layer)| Edit { pos, paint: Paint::Layer(layer, other.layers.hits(pos, layer)) };
        let gone = self.layers.iter().filter(|&(pos, layer)| !other.layers.has(pos, layer));
        let mut edits: Vec<_> = gone.map(layer_edit).collect();
        let pieces =
            self.size().positions().filter(|&pos| self.board.get(pos) != other.board.get(pos));
        edits.extend(pieces.map(|pos| Edit::piece(pos, other.board.get(pos))));
        let differs = |&(pos, layer): &(Pos, Layer)| {
            self.layers.hits(pos, layer) != other.layers.hits(pos, layer)
        };
        edits.extend(other.layers.iter().filter(differs).map(layer_edit));
        let mut places: Vec<_> =
            self.refill.pieces().chain(other.refill.pieces()).map(|(pos, _)| pos).collect();
        places.sort();
        places.dedup();
        places.retain(|&pos| self.refill.get(pos) != other.refill.get(pos));
        let refilled = |pos| Edit { pos, paint: Paint::Refill(other.refill.get(pos)) };
        edits.extend(places.into_iter().map(refilled));
        edits
    }

    /// Everything in its new place on a board of `size`. What has no place there is left out.
    /// A column's refill goes where the cell above that column would.
    #[must_use]
    pub fn remap(&self, size: Size, place: impl Fn(Pos) -> Option<Pos>) -> Self {
        let mut board = Board::new(size);
        for (pos, piece) in self.board.filled() {
            if let Some(pos) = place(pos) {
                board.set(pos, Some(piece));
            }
        }
        let mut lists = vec![Vec::new(); size.width()];
        for (x, list) in self.refill.columns().iter().enumerate() {
            let above = place(Pos::new(x, self.size().height()));
            if let Some(target) = above.and_then(|pos| lists.get_mut(pos.x)) {
                target.clone_from(list);
            }
        }
        Self::new(board, &self.layers.moved(|pos, _| place(pos)), Refill::new(lists))
    }

    /// The cells of an area as a playfield of their own. Whole columns bring their refill.
    #[must_use]
    pub fn crop(&self, area: Area) -> Self {
        self.remap(area.size, area.selecting(self.size()))
    }

    /// Lays `patch` on top, with its bottom left cell at `corner`. Where the patch has nothing, what
    /// lies beneath stays.
    pub fn overlay(&mut self, patch: &Self, corner: Pos) {
        let area = Area { corner, size: patch.size() };
        let patch = patch.remap(self.size(), |pos| Some(area.outer(pos)));
        for (pos, _) in patch.board.filled() {
            self.layers.remove(pos, Layer::Hole);
            self.paint(Edit::piece(pos, None));
        }
        let blank = Self::from(Board::new(self.size()));
        for (x, _) in patch.refill.columns().iter().enumerate().filter(|it| !it.1.is_empty()) {
            self.refill.set(Pos::new(x, 0), None);
        }
        blank.edits_to(&patch).into_iter().for_each(|edit| self.paint(edit));
    }

    /// Puts a piece in and pushes those above up, as far as the first gap. A column with no room
    /// under its next wall, or its top, is left as it is.
    pub fn insert(&mut self, pos: Pos, piece: Piece) -> Option<Displaced> {
        let column = self.movable_column(pos);
        let gap = column.iter().position(|&cell| self.board.get(cell).is_none())?;
        let lifted = column[..=gap].windows(2).rev().map(|pair| (pair[0], pair[1])).collect();
        self.displace(&lifted);
        self.paint(Edit::piece(pos, Some(piece)));
        Some(lifted)
    }

    /// Takes a piece out, and lowers the cells above it by one, as far as the next wall.
    pub fn remove(&mut self, pos: Pos) -> Displaced {
        self.paint(Edit::piece(pos, None));
        let lowered = self.movable_column(pos).windows(2).map(|pair| (pair[1], pair[0])).collect();
        self.displace(&lowered);
        lowered
    }

    /// Moves pieces in order, each into an empty cell. A lock goes along, and a tile stays.
    pub(crate) fn displace(&mut self, moves: &Displaced) {
        for &(from, to) in moves {
            let (piece, lock) = (self.board.get(from), self.layers.lock(from));
            let lock = lock.map(|lock| Paint::Layer(lock, self.layers.hits(from, lock)));
            self.paint(Edit::piece(from, None));
            self.paint(Edit::piece(to, piece));
            lock.into_iter().for_each(|paint| self.paint(Edit { pos: to, paint }));
        }
    }

    fn movable_column(&self, pos: Pos) -> Vec<Pos> {
        let cells = (pos.y..self.size().height()).map(|y| Pos { y, ..pos });
        cells.take_while(|&cell| self.is_open(cell)).collect()
    }
}
