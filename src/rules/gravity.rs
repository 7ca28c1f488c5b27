//! Falling. Walls stay where they are and carry what is above them.

use crate::board::{Board, Grid, Piece, Pos};

/// One piece's drop within its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fall {
    /// Where it was.
    pub from: Pos,
    /// Where it lands.
    pub to: Pos,
}

/// Every drop that would bring the board to rest, lowest first in each column.
pub(crate) fn falls(board: &Board) -> Vec<Fall> {
    let mut falls = Vec::new();
    let mut free = Pos::default();
    for (from, piece) in board.filled() {
        if from.x != free.x {
            free = Pos::new(from.x, 0);
        }
        if piece == Piece::Wall {
            free = from;
        } else if from != free {
            falls.push(Fall { from, to: free });
        }
        free.y += 1;
    }
    falls
}

/// Carries out what [`falls`] found.
pub(crate) fn apply<T: Copy>(grid: &mut Grid<T>, falls: &[Fall]) {
    for fall in falls {
        let piece = grid.set(fall.from, None);
        grid.set(fall.to, piece);
    }
}

/// The board without the pieces that have a gap somewhere beneath them.
pub(crate) fn supported(board: &Board) -> Board {
    let mut resting = board.clone();
    for fall in falls(board) {
        resting.set(fall.from, None);
    }
    resting
}

impl Board {
    /// The board after every piece has fallen. Nothing is matched.
    #[must_use]
    pub fn settled(&self) -> Self {
        let mut board = self.clone();
        apply(&mut board, &falls(self));
        board
    }
}
