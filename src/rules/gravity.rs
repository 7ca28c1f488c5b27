//! Falling, refilling and the closing of columns. Walls and locked pieces stay where they are, and
//! carry what is above them.

use crate::board::{Board, Displaced, Grid, Layer, Layers, Piece, Playfield, Pos, Refill};

/// One piece's way to where it rests: down its column, to the left as columns close up, or along
/// slides and portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// Where it was.
    pub from: Pos,
    /// Where it lands.
    pub to: Pos,
}

/// Every drop that would bring the board to rest, lowest first in each column.
pub(crate) fn falls(board: &Board, layers: &Layers) -> Vec<Fall> {
    let mut falls = Vec::new();
    let mut free = Pos::default();
    for (from, piece) in board.filled() {
        if from.x != free.x {
            free = Pos::new(from.x, 0);
        }
        // Only the rules know whether pieces pass a hole, so here it carries them.
        if !layers.is_empty()
            && let Some(y) = (free.y..from.y).rfind(|&y| layers.has(Pos { y, ..from }, Layer::Hole))
        {
            free.y = y + 1;
        }
        if is_fixed(from, piece, layers) {
            free = from;
        } else if from != free {
            falls.push(Fall { from, to: free });
        }
        free.y += 1;
    }
    falls
}

fn is_fixed(pos: Pos, piece: Piece, layers: &Layers) -> bool {
    piece.is_fixed() || layers.lock(pos).is_some()
}

/// Where the pieces of a refill land, in the order in which they enter each column.
pub(crate) fn refills(board: &Board, refill: &Refill) -> Vec<(Pos, Piece)> {
    let landing = |(Pos { x, y }, piece)| (Pos::new(x, board.column_top(x) + y), piece);
    refill.pieces().map(landing).filter(|&(pos, _)| board.size().contains(pos)).collect()
}

/// Every move to the left that closes the empty columns. A column that holds a wall or a locked
/// piece stays, and those on its right close up against it.
pub(crate) fn closings(board: &Board, layers: &Layers) -> Vec<Fall> {
    let pieces: Vec<_> = board.filled().collect();
    let (mut moves, mut free) = (Vec::new(), 0);
    for column in pieces.chunk_by(|one, next| one.0.x == next.0.x) {
        let x = column[0].0.x;
        let meets_hole = layers.cells(Layer::Hole).any(|hole| (free..=x).contains(&hole.x));
        if meets_hole || column.iter().any(|&(pos, piece)| is_fixed(pos, piece, layers)) {
            free = x;
        } else if x != free {
            moves
                .extend(column.iter().map(|&(from, _)| Fall { from, to: Pos { x: free, ..from } }));
        }
        free += 1;
    }
    moves
}

/// Carries out what [`falls`] or [`closings`] found.
pub(crate) fn apply<T: Copy>(grid: &mut Grid<T>, falls: &[Fall]) {
    // Through a portal, a piece can land on a cell that comes later in the list.
    let lifted: Vec<_> = falls.iter().map(|fall| grid.set(fall.from, None)).collect();
    for (fall, piece) in falls.iter().zip(lifted) {
        grid.set(fall.to, piece);
    }
}

/// The board without the pieces that have a gap somewhere beneath them.
pub(crate) fn supported(board: &Board, layers: &Layers) -> Board {
    let mut resting = board.clone();
    for fall in falls(board, layers) {
        resting.set(fall.from, None);
    }
    resting
}

impl Board {
    /// The board after every piece has fallen. Nothing is matched.
    #[must_use]
    pub fn settled(&self) -> Self {
        let mut board = self.clone();
        apply(&mut board, &falls(self, &Layers::default()));
        board
    }
}

impl Playfield {
    /// Lets every loose piece fall. Nothing is matched, and the refill goes on waiting.
    pub fn settle(&mut self) -> Displaced {
        let falls = falls(self.board(), self.layers());
        let fallen = falls.into_iter().map(|fall| (fall.from, fall.to)).collect();
        self.displace(&fallen);
        fallen
    }

    /// Whether no piece floats.
    pub fn is_settled(&self) -> bool {
        falls(self.board(), self.layers()).is_empty()
    }
}
