//! An admissible bound on the slides that the pieces of one colour need in order to meet.
//!
//! It solves a relaxed puzzle: only walls are in the way, and a piece may stay at any height or drop for
//! nothing, as if others always held it up or gave way. A match is connected, so it splits into *stars*:
//! a centre with one to four neighbours. The cheapest partition of a colour into stars therefore costs no
//! more than the real moves. A move slides one piece, so the costs of the colours add up.

use crate::solve::packed::{Field, Word};
use foldhash::fast::FixedState;
use std::hash::BuildHasher;

/// The cost of pieces that cannot meet. It is above any real cost, and six of it fit an `i16`.
pub(super) const NEVER: i16 = 5000;
const LARGEST_STAR: usize = 5;
const FIRST_CACHE_SLOTS: usize = 64;
const MAX_CACHE_BYTES: usize = 1 << 20;

/// The slides that take one piece to each cell, and next to each cell.
#[derive(Clone)]
struct Reach {
    to: Vec<i16>,
    next_to: Vec<i16>,
}

impl Reach {
    /// Breadth-first search on bit sets, in which a slide costs 1 and a drop nothing.
    fn from<W: Word>(start: usize, field: &Field<W>) -> Self {
        let never = vec![NEVER; field.width * field.stride()];
        let mut reach = Self { to: never.clone(), next_to: never };
        let (mut unreached, mut untouched) = (field.open, field.open);
        let (mut edge, mut slides) = (W::bit(start), 0);
        while edge.any() {
            let mut falling = edge;
            while falling.any() {
                falling = falling >> 1 & unreached & !edge;
                edge = edge | falling;
            }
            let beside = edge << field.stride() | edge >> field.stride();
            let touching = (beside | edge << 1 | edge >> 1) & untouched;
            cells(edge).for_each(|cell| reach.to[cell] = slides);
            cells(touching).for_each(|cell| reach.next_to[cell] = slides);
            (unreached, untouched) = (unreached & !edge, untouched & !touching);
            (edge, slides) = (beside & unreached, slides + 1);
        }
        reach
    }
}

fn cells<W: Word>(mut set: W) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = set.any().then(|| set.first())?;
        set = set ^ W::bit(cell);
        Some(cell)
    })
}

/// One thread's distance tables and cache, which are filled lazily.
#[derive(Clone)]
pub(super) struct Meetings<W> {
    /// By the piece's cell.
    reaches: Vec<Option<Reach>>,
    /// A direct-mapped cache of costs. A blank slot says that no pieces cost nothing, which is true.
    cache: Vec<(W, i16)>,
    misses: usize,
    /// For each cell as a star's centre: the cost of bringing every piece next to it, and the least
    /// extra for bringing one onto it instead.
    sums: Vec<i16>,
    extras: Vec<i16>,
}

impl<W: Word> Meetings<W> {
    /// A colour with more pieces has too many splits to try, and counts as free.
    const MAX_PIECES: usize = if size_of::<W>() <= 16 { 8 } else { LARGEST_STAR };

    pub fn new(field: &Field<W>) -> Self {
        let cells = field.width * field.stride();
        Self {
            reaches: vec![None; cells],
            cache: vec![(W::EMPTY, 0); FIRST_CACHE_SLOTS],
            misses: 0,
            sums: vec![0; cells],
            extras: vec![0; cells],
        }
    }

    /// No more than the slides that these pieces make before all have matched, or [`NEVER`].
    #[inline(always)]
    pub fn cost(&mut self, pieces: W, field: &Field<W>) -> i16 {
        match &self.cache[self.slot(pieces)] {
            &(known, cost) if known == pieces => cost,
            _ => self.learn(pieces, field),
        }
    }

    #[inline(always)]
    fn slot(&self, pieces: W) -> usize {
        (FixedState::default().hash_one(pieces) >> 32) as usize & (self.cache.len() - 1)
    }

    #[inline(never)]
    fn learn(&mut self, pieces: W, field: &Field<W>) -> i16 {
        let cost = match pieces.count() {
            1 => NEVER,
            size if size == 0 || size > Self::MAX_PIECES => 0,
            size if size > LARGEST_STAR => self.best_split(pieces, field),
            _ => self.star(pieces, field).min(self.best_split(pieces, field)),
        };
        self.misses += 1;
        if self.misses > self.cache.len() && size_of_val(&self.cache[..]) * 4 <= MAX_CACHE_BYTES {
            self.cache = vec![(W::EMPTY, 0); 4 * self.cache.len()];
        }
        let slot = self.slot(pieces);
        self.cache[slot] = (pieces, cost);
        cost
    }

    /// The cheapest way to part the pieces into two sets that clear apart.
    fn best_split(&mut self, pieces: W, field: &Field<W>) -> i16 {
        let size = pieces.count() as u32;
        let mut best = NEVER;
        // The last piece is never chosen, so each split comes once.
        for choice in 0..1_u32 << (size - 1) {
            if (2..size - 1).contains(&choice.count_ones()) {
                let chosen = cells(pieces).enumerate().filter(|(nth, _)| choice >> nth & 1 == 1);
                let part = chosen.fold(W::EMPTY, |part, (_, cell)| part | W::bit(cell));
                let cost = self.cost(part, field);
                if cost < best {
                    best = best.min(cost + self.cost(pieces ^ part, field));
                }
            }
        }
        best
    }

    /// The cheapest way to bring one piece to some cell and all others next to that cell.
    fn star(&mut self, pieces: W, field: &Field<W>) -> i16 {
        self.sums.fill(0);
        self.extras.fill(NEVER);
        for cell in cells(pieces) {
            let reach = self.reaches[cell].get_or_insert_with(|| Reach::from(cell, field));
            let parts = self.sums.iter_mut().zip(&mut self.extras);
            for ((sum, extra), (to, next_to)) in parts.zip(reach.to.iter().zip(&reach.next_to)) {
                *sum += next_to;
                *extra = (*extra).min(to - next_to);
            }
        }
        self.sums.iter().zip(&self.extras).map(|(sum, extra)| sum + extra).fold(NEVER, i16::min)
    }
}
