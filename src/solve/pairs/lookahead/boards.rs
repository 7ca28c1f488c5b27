//! A list of boards as a structure of arrays, so that consecutive boards load into one register.

use crate::solve::packed::{Batch, PuyoPlanes, Vector, Word};

/// The most boards of a list. It is a power of two, so that a mask takes the place of a bounds check.
pub(super) const CAPACITY: usize = 1024;

/// One set of cells for each board. The padding keeps the planes from mapping to the same cache
/// sets.
#[repr(align(64))]
pub(super) struct Plane([Vector; CAPACITY + 68]);

impl Plane {
    pub const EMPTY: Self = Self([Vector::EMPTY; _]);

    #[inline(always)]
    pub fn get<B: Batch>(&self, at: usize) -> B {
        debug_assert!(at < CAPACITY);
        B::load(&self.0[at % CAPACITY..])
    }

    /// The cells at any two places.
    #[inline(always)]
    pub fn join<B: Batch>(&self, [first, second]: [usize; 2]) -> B {
        B::join(self.get(first), self.get(second))
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize, cells: impl Batch) {
        debug_assert!(at < CAPACITY);
        cells.store(&mut self.0[at % CAPACITY..]);
    }
}

pub(super) struct Boards([Plane; 3]);

impl Boards {
    pub fn new() -> Box<Self> {
        Box::new(Self([Plane::EMPTY; 3]))
    }

    #[inline(always)]
    pub fn get<B: Batch>(&self, at: usize) -> PuyoPlanes<B> {
        PuyoPlanes([self.0[0].get(at), self.0[1].get(at), self.0[2].get(at)])
    }

    /// The boards at any two places.
    #[inline(always)]
    pub fn join<B: Batch>(&self, places: [usize; 2]) -> PuyoPlanes<B> {
        PuyoPlanes([self.0[0].join(places), self.0[1].join(places), self.0[2].join(places)])
    }

    #[inline(always)]
    pub fn set<B: Batch>(&mut self, at: usize, PuyoPlanes([ones, twos, fours]): PuyoPlanes<B>) {
        self.0[0].set(at, ones);
        self.0[1].set(at, twos);
        self.0[2].set(at, fours);
    }
}

/// The items of a list for the batch that starts at `at`. An odd last one is repeated as padding.
#[inline(always)]
pub(super) fn batch_of<B: Batch, T: Copy>(items: &[T], at: usize) -> [T; 2] {
    [items[at], *items.get(at + B::BOARDS - 1).unwrap_or(&items[at])]
}
