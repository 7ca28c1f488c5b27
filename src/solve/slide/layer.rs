//! The boards that a sweep has at one depth, and the way back from them to the start.

use crate::solve::packed::{MoveCode, Pieces, Word};

/// How a board was reached.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
pub(super) struct Step {
    /// The place of the board before it, in that board's layer.
    pub parent: u32,
    pub slide: MoveCode,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<W> {
    pub pieces: Pieces<W>,
    pub step: Step,
    /// No line from here is shorter.
    pub needs: u16,
}

impl<W: Word> Entry<W> {
    #[inline(always)]
    pub fn new(pieces: &Pieces<W>, parent: usize, slide: MoveCode, needs: usize) -> Self {
        Self { pieces: *pieces, step: Step { parent: parent as u32, slide }, needs: needs as u16 }
    }

    /// Lower for a board that looks nearer to a win. The bound ignores that pieces are in each
    /// other's way, so each piece adds a guess of two moves.
    #[inline(always)]
    fn rank(&self) -> usize {
        usize::from(self.needs) + 2 * self.pieces.filled().count()
    }
}

pub(super) struct Layer<W> {
    entries: Vec<Entry<W>>,
    /// How many entries have each rank.
    ranks: Vec<usize>,
}

impl<W: Word> Layer<W> {
    pub const EMPTY: Self = Self { entries: Vec::new(), ranks: Vec::new() };

    pub fn entries(&self) -> &[Entry<W>] {
        &self.entries
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.ranks.clear();
    }

    #[inline]
    pub fn push(&mut self, entry: Entry<W>) {
        let rank = entry.rank();
        if rank >= self.ranks.len() {
            self.ranks.resize(rank + 1, 0);
        }
        self.ranks[rank] += 1;
        self.entries.push(entry);
    }

    /// Keeps the best `width` entries, in their order. Returns the least that a dropped one needs.
    pub fn narrow(&mut self, width: usize) -> Option<usize> {
        let mut room = width;
        let last = self
            .ranks
            .iter()
            .position(|&count| room.checked_sub(count).inspect(|&rest| room = rest).is_none())?;
        // Of the last rank, an even spread stays: neighbours are siblings, and much alike.
        let (ties, mut credit, mut least) = (self.ranks[last], 0, u16::MAX);
        self.entries.retain(|entry| {
            let rank = entry.rank();
            credit += if rank == last { room } else { 0 };
            let stays = rank < last || credit >= ties;
            credit -= if credit >= ties { ties } else { 0 };
            least = if stays { least } else { least.min(entry.needs) };
            stays
        });
        Some(least.into())
    }
}

/// The steps of every layer after the start.
#[derive(Default)]
pub(super) struct Trail(Vec<Vec<Step>>);

impl Trail {
    pub fn add<W>(&mut self, layer: &Layer<W>) {
        self.0.push(layer.entries.iter().map(|entry| entry.step).collect());
    }

    /// The slides that lead to the board at `place` in the latest layer, and then `last`.
    pub fn line_to(&self, mut place: usize, last: Option<MoveCode>) -> Vec<MoveCode> {
        let back = |steps: &Vec<Step>| {
            let Step { parent, slide } = steps[place];
            place = parent as usize;
            slide
        };
        let mut line: Vec<_> = last.into_iter().chain(self.0.iter().rev().map(back)).collect();
        line.reverse();
        line
    }
}
