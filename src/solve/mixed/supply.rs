//! The pieces to come: the refill, packed so that a column takes all that it has room for at once,
//! and the counts of the queue.

use super::grid::{Cells, Grid};
use super::state::{State, Taken};
use crate::board::{Colour, Refill};
use crate::rules::Step;
use crate::solve::packed::{Pieces, Word};
use std::array;

/// So many of each colour by its index, and then of garbage.
pub(super) type Stock = [u16; Colour::ALL.len() + 1];

#[derive(Clone)]
pub(super) struct Supply<W> {
    /// For each column, its list from bit 0 up. None is longer than the tallest board.
    lists: Vec<Pieces<u64>>,
    /// For each column and number taken, what is left.
    stocks: Vec<Vec<Stock>>,
    /// For each number of steps dealt, what is left of the queue.
    queued: Vec<Stock>,
    /// The top cells of the columns that have a list.
    inlets: W,
}

impl<W: Cells> Supply<W> {
    pub fn pack(refill: &Refill, queue: &[Step], grid: &Grid<W>) -> Self {
        let (mut lists, mut inlets) = (vec![Pieces::EMPTY; refill.columns().len()], W::EMPTY);
        for (pos, piece) in refill.pieces() {
            lists[pos.x].put(1 << pos.y, piece);
            inlets = inlets | W::bit(pos.x * grid.stride() + grid.height - 1);
        }
        let stocks = |list: &Pieces<u64>| {
            let kinds = Colour::ALL.map(|colour| list.of_colour(colour));
            let of_kind = |kind: usize| kinds.get(kind).copied().unwrap_or(list.garbage());
            let stock =
                |taken: usize| array::from_fn(|kind| (of_kind(kind) >> taken).count() as u16);
            (0..=list.filled().count()).map(stock).collect()
        };
        let mut queued = vec![Stock::default(); queue.len() + 1];
        for (index, step) in queue.iter().enumerate().rev() {
            let mut stock = queued[index + 1];
            let mut add = |kind: usize, count| stock[kind] = stock[kind].saturating_add(count);
            match step {
                Step::Pair(axis, child) => [axis, child].iter().for_each(|it| add(it.index(), 1)),
                Step::Garbage { counts, .. } => {
                    add(Colour::ALL.len(), counts.iter().sum::<usize>() as u16);
                }
            }
            queued[index] = stock;
        }
        Self { stocks: lists.iter().map(stocks).collect(), lists, queued, inlets }
    }

    /// The columns up to the last that has a list.
    pub fn width(&self) -> usize {
        self.lists.len()
    }

    /// Fills the cells that are open to the top.
    #[inline(always)]
    pub fn fill(&self, pieces: &mut Pieces<W>, taken: &mut Taken, grid: &Grid<W>) {
        let occupied = pieces.filled() | grid.walls;
        let mut open = self.inlets & !occupied;
        while open.any() {
            let x = open.first() / grid.stride();
            open = open ^ W::bit(open.first());
            let floor = x * grid.stride();
            let top = (2 * occupied.slice(floor, grid.height) + 1).ilog2() as usize;
            let room = (1 << (grid.height - top)) - 1;
            let entering = self.lists[x].0.map(|plane| plane >> taken[x] & room);
            for (plane, bits) in pieces.0.iter_mut().zip(entering) {
                *plane = *plane | W::placed(bits, floor + top);
            }
            taken[x] += entering.iter().fold(0, |all, bits| all | bits).trailing_ones() as u8;
        }
    }

    /// What may still arrive. A count that saturates is far more than a line can use.
    pub fn left(&self, state: &State<W>) -> Stock {
        let stocks = self.stocks.iter().zip(state.taken).map(|(it, taken)| &it[usize::from(taken)]);
        stocks.fold(self.queued[usize::from(state.dealt)], |sum, stock| {
            array::from_fn(|kind| sum[kind].saturating_add(stock[kind]))
        })
    }
}
