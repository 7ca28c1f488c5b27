//! The queue as turns, with running sums of what they bring.

use super::drops::column;
use super::lanes::full_of;
use super::plane::{COLUMNS, Plane, ROWS};
use crate::board::Colour;
use crate::rules::{Step, pairs};
use crate::solve::packed::Pieces;

/// A pair, and the garbage that drops before the next.
pub(super) struct Turn {
    pub pair: [Colour; 2],
    pub garbage: Vec<GarbageDrop>,
}

pub(super) struct GarbageDrop {
    /// A board full of its kind of garbage.
    pub source: Pieces<u128>,
    /// The columns that get a first piece, those that get a second, and so on.
    pub layers: Vec<u128>,
}

/// What some turns bring.
#[derive(Clone, Copy, Default)]
pub(super) struct Supply {
    /// By [`Colour::index`].
    pub colours: [usize; Colour::ALL.len()],
    pub garbage: usize,
}

pub(super) struct Queue {
    pub turns: Vec<Turn>,
    /// What has come before each turn, and after the last.
    dealt: Vec<Supply>,
}

impl Queue {
    /// Nothing, unless the steps start with a pair.
    pub fn new(steps: &[Step]) -> Option<Self> {
        let (mut turns, mut dealt, mut supply) = (Vec::new(), Vec::new(), Supply::default());
        for step in steps {
            match step {
                &Step::Pair(axis, child) => {
                    dealt.push(supply);
                    supply.colours[axis.index()] += 1;
                    supply.colours[child.index()] += 1;
                    turns.push(Turn { pair: [axis, child], garbage: Vec::new() });
                }
                Step::Garbage { hard, counts } => {
                    let layers = layers(counts);
                    let pieces = layers.iter().map(|layer| layer.columns().count_ones() as usize);
                    supply.garbage += pieces.sum::<usize>();
                    let source = full_of(pairs::garbage_piece(*hard));
                    turns.last_mut()?.garbage.push(GarbageDrop { source, layers });
                }
            }
        }
        dealt.push(supply);
        (!turns.is_empty()).then_some(Self { turns, dealt })
    }

    /// What up to `turns` turns bring, from turn `first` on.
    #[inline(always)]
    pub fn supply(&self, first: usize, turns: usize) -> Supply {
        let (before, after) =
            (&self.dealt[first], &self.dealt[self.turns.len().min(first + turns)]);
        Supply {
            colours: std::array::from_fn(|index| after.colours[index] - before.colours[index]),
            garbage: after.garbage - before.garbage,
        }
    }
}

fn layers(counts: &[usize]) -> Vec<u128> {
    let layer = |nth| {
        let columns = counts.iter().zip(0..COLUMNS).filter(|&(&count, _)| count > nth);
        columns.map(|(_, x)| column::<u128>(x)).sum()
    };
    (0..ROWS).map(layer).take_while(|&cells| cells != 0).collect()
}
