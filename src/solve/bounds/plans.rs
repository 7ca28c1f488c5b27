//! A list of *plans*. A plan is one route for each colour, given as the spread in which they end.

use super::spread::Spread;

#[derive(Clone)]
pub(super) struct Plans<const K: usize> {
    pub ends: Vec<Spread<K>>,
    /// A bitmap index: for each kind, border and number, the plans that end with at least so many
    /// pieces of that kind on the left of that border. It tells which plans a step leads away from.
    index: Vec<u64>,
    borders: usize,
    /// The numbers of the index lie within `moves` of this, as a move changes each by one at most.
    start: Spread<K>,
    moves: usize,
}

impl<const K: usize> Plans<K> {
    pub fn new(width: usize) -> Self {
        let (ends, index, start) = (Vec::new(), Vec::new(), Spread::of(&[0; K]));
        Self { ends, index, borders: width - 1, start, moves: 0 }
    }

    /// Indexes `ends`, which are within `moves` of `start`, by these kinds. There is at least one.
    pub fn index(&mut self, start: &Spread<K>, moves: usize, kinds: impl Iterator<Item = usize>) {
        (self.start, self.moves) = (*start, moves);
        let (blocks, numbers) = (self.ends.len().div_ceil(64), 2 * moves + 2);
        // Rows of other kinds are never read, so stale entries need not be cleared.
        self.index.resize(self.index.len().max(K * self.borders * numbers * blocks), 0);
        for kind in kinds {
            for border in 0..self.borders {
                let table = (kind * self.borders + border) * numbers * blocks;
                let table = &mut self.index[table..][..numbers * blocks];
                let least = start.left_of(kind, border).wrapping_sub(moves as u8);
                for (block, ends) in self.ends.chunks(64).enumerate() {
                    let mut exactly = [0; 32];
                    for (end, bit) in ends.iter().zip(0..) {
                        let number = end.left_of(kind, border).wrapping_sub(least);
                        exactly[usize::from(number) % 32] |= 1_u64 << bit;
                    }
                    let mut at_least = 0;
                    for number in (0..numbers).rev() {
                        at_least |= exactly[number];
                        table[number * blocks + block] = at_least;
                    }
                }
            }
        }
    }

    /// By blocks, the plans that end with at least `number` of a kind on the left of a border.
    #[inline(always)]
    pub fn with_at_least(&self, number: u8, kind: usize, border: usize) -> &[u64] {
        let (blocks, numbers) = (self.ends.len().div_ceil(64), 2 * self.moves + 2);
        let least = self.start.left_of(kind, border).wrapping_sub(self.moves as u8);
        let row =
            (kind * self.borders + border) * numbers + usize::from(number.wrapping_sub(least));
        &self.index[row * blocks..][..blocks]
    }
}
