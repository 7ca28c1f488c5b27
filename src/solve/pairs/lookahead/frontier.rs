//! The boards at rest that wait for the same pair.

use super::boards::{Boards, batch_of};
use super::placements::{Drop, Placements};
use crate::solve::packed::{Batch, PuyoPlanes, Vector};

/// The numbers of the axis and the second piece.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair(pub [usize; 2]);

impl Pair {
    #[inline(always)]
    pub fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    /// Boards full of each piece.
    #[inline(always)]
    pub fn sources<B: Batch>(self) -> [PuyoPlanes<B>; 2] {
        [
            PuyoPlanes::splat(PuyoPlanes::full_of(self.0[0])),
            PuyoPlanes::splat(PuyoPlanes::full_of(self.0[1])),
        ]
    }
}

pub(super) struct Frontier {
    pub boards: Box<Boards>,
    /// For each board, the placements that are worth trying.
    pub open: Vec<Placements>,
    /// How many of them have had their pair.
    pub done: usize,
}

impl Default for Frontier {
    fn default() -> Self {
        Self { boards: Boards::new(), open: Vec::new(), done: 0 }
    }
}

impl Frontier {
    pub fn clear(&mut self) {
        self.open.clear();
        self.done = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, board: PuyoPlanes<Vector>) {
        self.boards.set(self.open.len(), board);
        self.open.push(Placements::ALL);
    }

    /// Fills the first slots of `to` with the boards that `drops` make, before anything pops.
    #[inline(always)]
    pub fn place<B: Batch>(&self, pair: Pair, drops: &[Drop], inside: Vector, to: &mut Boards) {
        let (from, [axis, child]) = (&*self.boards, pair.sources::<B>());
        let (inside, bottom, mut at) = (B::splat(inside), B::splat(Vector::rows(1)), 0);
        while at < drops.len() {
            let [one, other] = batch_of::<B, _>(drops, at);
            let board = from.join::<B>([one.board(), other.board()]);
            let (low, a, b) = (board.filled().sum(bottom), one.landing(), other.landing());
            let with_axis = board.with(low.product(B::join(a[0], b[0])) & inside, axis);
            to.set(at, with_axis.with(low.product(B::join(a[1], b[1])) & inside, child));
            at += B::BOARDS;
        }
    }
}
