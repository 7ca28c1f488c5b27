//! The pieces that wait above the board.

#[cfg(feature = "gui")]
use super::{Board, Size};
use super::{MAX_SIDE, Piece, Pos};

/// A fixed list of pieces for each column. The first of a list enters first, and lands lowest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Refill {
    /// The last is never empty, so that equal refills compare equal.
    columns: Vec<Vec<Piece>>,
}

impl Refill {
    /// The lists of the columns, from the left.
    pub fn new(mut columns: Vec<Vec<Piece>>) -> Self {
        while columns.pop_if(|column| column.is_empty()).is_some() {}
        Self { columns }
    }

    /// The list of column `x`.
    pub fn column(&self, x: usize) -> &[Piece] {
        self.columns.get(x).map_or(&[], Vec::as_slice)
    }

    /// The lists, up to the last column that has one.
    pub fn columns(&self) -> &[Vec<Piece>] {
        &self.columns
    }

    /// Whether no piece waits.
    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The length of the longest list.
    pub fn height(&self) -> usize {
        self.columns.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Every piece, with its column and its place in that column's list.
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.columns.iter().enumerate().flat_map(|(x, column)| {
            column.iter().enumerate().map(move |(y, &piece)| (Pos { x, y }, piece))
        })
    }

    /// The piece at a place: `x` is the column, and `y` counts along its list.
    pub fn get(&self, place: Pos) -> Option<Piece> {
        self.column(place.x).get(place.y).copied()
    }

    /// Puts a piece at a place, or at the end of a shorter list. With none, or one that cannot enter,
    /// the list ends before that place.
    pub(super) fn set(&mut self, Pos { x, y }: Pos, piece: Option<Piece>) {
        let mut columns = std::mem::take(&mut self.columns);
        columns.resize(columns.len().max(x + 1), Vec::new());
        let list = &mut columns[x];
        match piece.filter(|piece| piece.can_enter()) {
            None => list.truncate(y),
            Some(piece) if y < list.len() => list[y] = piece,
            Some(piece) => list.extend((list.len() < MAX_SIDE).then_some(piece)),
        }
        *self = Self::new(columns);
    }

    /// The size of [`Self::to_board`].
    #[cfg(feature = "gui")]
    pub(crate) fn board_size(width: usize) -> Size {
        Size::clamped(width, MAX_SIDE)
    }

    /// The lists as a board of the greatest height, to be painted like one.
    #[cfg(feature = "gui")]
    pub(crate) fn to_board(&self, width: usize) -> Board {
        Board::from_fn(Self::board_size(width), |pos| self.get(pos))
    }

    /// A board's columns as lists. Gaps close up, specials become plain, and what cannot enter is
    /// left out.
    #[cfg(feature = "gui")]
    pub(crate) fn from_board(board: &Board) -> Self {
        let mut columns = vec![Vec::new(); board.size().width()];
        for (pos, piece) in board.filled() {
            columns[pos.x].extend(Piece::from_symbol(piece.letter()).filter(|it| it.can_enter()));
        }
        Self::new(columns)
    }

    /// Every piece, to change it.
    pub(crate) fn pieces_mut(&mut self) -> impl Iterator<Item = &mut Piece> {
        self.columns.iter_mut().flatten()
    }

    /// Takes the first piece off a column's list.
    pub(crate) fn take(&mut self, x: usize) {
        if let Some(column) = self.columns.get_mut(x).filter(|column| !column.is_empty()) {
            column.remove(0);
        }
        *self = Self::new(std::mem::take(&mut self.columns));
    }
}
