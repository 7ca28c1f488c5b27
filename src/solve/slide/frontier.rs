//! The boards that a sweep has at one depth, and the way back from them to the start.

use crate::solve::packed::{MoveCode, Pieces, Word};

/// How a board was reached.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))]
pub(super) struct Backlink {
    /// The place of the board before it, in that board's frontier.
    pub parent: u32,
    pub slide: MoveCode,
}

#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub pieces: Pieces<W>,
    pub backlink: Backlink,
    /// No line from here is shorter.
    pub needs: u16,
}

impl<W: Word> Node<W> {
    #[inline(always)]
    pub fn new(pieces: &Pieces<W>, parent: usize, slide: MoveCode, needs: usize) -> Self {
        Self {
            pieces: *pieces,
            backlink: Backlink { parent: parent as u32, slide },
            needs: needs as u16,
        }
    }

    /// Lower for a board that looks nearer to a win. The bound ignores that pieces are in each
    /// other's way, so each piece adds a guess of two moves.
    #[inline(always)]
    fn rank(&self) -> usize {
        usize::from(self.needs) + 2 * self.pieces.filled().count()
    }
}

pub(super) struct Frontier<W> {
    nodes: Vec<Node<W>>,
    /// How many nodes have each rank.
    ranks: Vec<usize>,
}

impl<W: Word> Frontier<W> {
    pub const EMPTY: Self = Self { nodes: Vec::new(), ranks: Vec::new() };

    pub fn nodes(&self) -> &[Node<W>] {
        &self.nodes
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.ranks.clear();
    }

    #[inline]
    pub fn push(&mut self, node: Node<W>) {
        let rank = node.rank();
        if rank >= self.ranks.len() {
            self.ranks.resize(rank + 1, 0);
        }
        self.ranks[rank] += 1;
        self.nodes.push(node);
    }

    /// Keeps the best `width` nodes, in their order. Returns the least that a dropped one needs.
    pub fn narrow(&mut self, width: usize) -> Option<usize> {
        let mut room = width;
        let mut last = 0;
        while let Some(rest) = room.checked_sub(*self.ranks.get(last)?) {
            (room, last) = (rest, last + 1);
        }
        // Of the last rank, an even spread stays: neighbours are siblings, and much alike.
        let (ties, mut credit, mut least) = (self.ranks[last], 0, u16::MAX);
        self.nodes.retain(|node| {
            let rank = node.rank();
            credit += if rank == last { room } else { 0 };
            let stays = rank < last || credit >= ties;
            credit -= if credit >= ties { ties } else { 0 };
            least = if stays { least } else { least.min(node.needs) };
            stays
        });
        Some(least.into())
    }
}

/// The backlinks of every frontier after the start.
#[derive(Default)]
pub(super) struct Backlinks(Vec<Vec<Backlink>>);

impl Backlinks {
    pub fn add<W>(&mut self, frontier: &Frontier<W>) {
        self.0.push(frontier.nodes.iter().map(|node| node.backlink).collect());
    }

    /// The slides that lead to the board at `place` in the latest frontier, and then `last`.
    pub fn line_to(&self, mut place: usize, last: Option<MoveCode>) -> Vec<MoveCode> {
        let back = |backlinks: &Vec<Backlink>| {
            let Backlink { parent, slide } = backlinks[place];
            place = parent as usize;
            slide
        };
        let mut line: Vec<_> = last.into_iter().chain(self.0.iter().rev().map(back)).collect();
        line.reverse();
        line
    }
}
