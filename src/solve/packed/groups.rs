//! Finds the groups of all colours at once.

use super::{Pieces, Sides, Word};

/// For each side, the pieces that have one of their colour there.
#[derive(Clone, Copy)]
pub(super) struct Bonds<W> {
    sides: Sides<W>,
    stride: usize,
}

impl<W: Word> Bonds<W> {
    /// The bonds between the cells of `among`.
    #[inline]
    pub fn new(pieces: &Pieces<W>, among: W, stride: usize) -> Self {
        let up = pieces.alike(1) & among & among >> 1;
        let right = pieces.alike(stride) & among & among >> stride;
        Self { sides: Sides { up, down: up << 1, left: right << stride, right }, stride }
    }

    /// The pieces in groups of at least `least`, which is 2 or more.
    #[inline]
    pub fn in_groups(self, least: usize) -> W {
        // A group of three has a piece with two bonds. A group of four has one with three, or two
        // neighbours with two each. In both, every other piece is bonded to one of those.
        let threes = self.sides.two_or_more();
        let fours = self.sides.three_or_more() | threes & self.neighbours(threes);
        match least {
            2 => self.sides.one_or_more(),
            3 => threes | self.neighbours(threes),
            4 => fours | self.neighbours(fours),
            _ => (self.groups(fours).filter(|group| group.count() >= least))
                .fold(W::EMPTY, |cells, group| cells | group),
        }
    }

    /// Each group that holds one of `seeds`.
    #[inline]
    pub fn groups(self, mut seeds: W) -> impl Iterator<Item = W> {
        std::iter::from_fn(move || {
            let group = seeds.any().then(|| self.spread(W::bit(seeds.first())))?;
            seeds = seeds & !group;
            Some(group)
        })
    }

    #[inline]
    fn neighbours(self, cells: W) -> W {
        let (Sides { up, right, .. }, stride) = (self.sides, self.stride);
        (cells & up) << 1 | cells >> 1 & up | (cells & right) << stride | cells >> stride & right
    }

    #[inline]
    fn spread(self, mut cells: W) -> W {
        loop {
            let more = cells | self.neighbours(cells);
            if more == cells {
                return cells;
            }
            cells = more;
        }
    }
}
