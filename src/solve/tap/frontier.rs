//! The boards of a sweep that have as many pieces, and which of them are kept.

use super::cells::Cells;
use super::grid::Grid;

/// What the `n`th best board with the same counts of each colour loses, times `log₂ n`. Without it
/// a frontier fills up with small variations of one board.
const CROWDING: f32 = 70.0;

#[derive(Clone, Copy)]
pub(super) struct Node<C, const PLANES: usize> {
    pub grid: Grid<C, PLANES>,
    pub score: i32,
    /// Of two lines to one board, the one with the greater value is kept.
    pub value: f32,
    pub hash: u32,
    /// A hash of its counts of each colour.
    pub kind: u32,
    pub backlink: Backlink,
    pub moves: u16,
}

/// The last move of a line, and the place of the one before it in the sweep's trail.
#[derive(Clone, Copy)]
pub(super) struct Backlink {
    pub parent: u32,
    pub cell: [u8; 2],
}

pub(super) struct Frontier<C, const PLANES: usize> {
    pub nodes: Vec<Node<C, PLANES>>,
    /// No board with this value or less will be kept.
    pub floor: f32,
}

impl<C: Cells, const PLANES: usize> Frontier<C, PLANES> {
    pub const EMPTY: Self = Self { nodes: Vec::new(), floor: f32::MIN };

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node<C, PLANES>>()
    }

    /// Leaves one line to each board, or `by_moves` one for each length.
    #[inline(always)]
    pub fn merge_repeats(&mut self, by_moves: bool) {
        let nodes = &mut self.nodes;
        let mut places = vec![u32::MAX; (2 * nodes.len()).next_power_of_two()];
        let (mask, mut kept) = (places.len() - 1, 0);
        'nodes: for index in 0..nodes.len() {
            let (node, mut slot) = (nodes[index], nodes[index].hash as usize & mask);
            while let Some(known) = nodes.get_mut(places[slot] as usize) {
                if known.hash == node.hash
                    && known.grid.equals(&node.grid)
                    && (!by_moves || known.moves == node.moves)
                {
                    if node.value > known.value {
                        *known = node;
                    }
                    continue 'nodes;
                }
                slot = (slot + 1) & mask;
            }
            (places[slot], nodes[kept]) = (kept as u32, node);
            kept += 1;
        }
        nodes.truncate(kept);
    }

    /// Keeps the `width` boards of the greatest value, and raises the floor to the rest.
    pub fn keep_best(&mut self, width: usize) {
        if self.nodes.len() > width {
            let mut values = Vec::from_iter(self.nodes.iter().map(|node| node.value));
            let floor = *values.select_nth_unstable_by(width, |a, b| b.total_cmp(a)).1;
            let mut ties = width - values[..width].iter().filter(|&&it| it > floor).count();
            self.nodes.retain(|node| {
                let is_kept_tie = node.value == floor && ties > 0;
                ties -= usize::from(is_kept_tie);
                node.value > floor || is_kept_tie
            });
            self.floor = self.floor.max(floor);
        }
    }

    /// Keeps `width` boards that are good and unlike each other. It spoils their values.
    pub fn keep_varied(&mut self, width: usize) {
        if self.nodes.len() <= width {
            return;
        }
        let mut ranking = Vec::from_iter(self.nodes.iter().map(|node| node.value).zip(0_u32..));
        ranking.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut seen = vec![0_u32; (4 * ranking.len()).next_power_of_two()];
        let mask = seen.len() - 1;
        for (_, index) in ranking {
            let node = &mut self.nodes[index as usize];
            let rank = &mut seen[node.kind as usize & mask];
            *rank += 1;
            // A piecewise linear log₂, since `f32::log2` rounds differently between systems.
            let log = rank.ilog2() as f32 + *rank as f32 / (1 << rank.ilog2()) as f32 - 1.0;
            node.value -= CROWDING * log;
        }
        self.keep_best(width);
    }
}
