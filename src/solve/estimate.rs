//! Heuristics that rank the states of a beam search. None is admissible, so none cuts anything.

use super::packed::{Lanes, Planes, Word};
use crate::board::MAX_SIDE;
use crate::rules::{Count, Matching};

/// The work that a state seems to have left, in hundredths of a piece to remove. Lower is better,
/// and only states at the same depth of one search are compared.
pub(super) type Estimate = i64;

/// One piece that has to go.
pub(super) const PIECE: Estimate = 100;

// The weights of a goal of clearing by sideways moves. They were fitted by SPSA to the length of the
// lines that a narrow beam finds on random full Mayan boards.
const STACKING_STEP: Estimate = 88;
const COLOUR: Estimate = 104;
/// A colour with more pieces than one match needs, and too few for two.
const AWKWARD_COUNT: Estimate = 100;
/// A colour with too few pieces to match.
const STRANDED: Estimate = 400;
/// Equal pieces one or two rows apart in a column.
const IN_COLUMN: Estimate = -60;
/// Equal pieces in neighbouring columns, one or two rows apart.
const ASKEW: Estimate = -30;
/// Equal pieces side by side. A fall in either column parts them, so they do a line little good.
const ABREAST: Estimate = 40;

const CACHE_BITS: u32 = 12;

/// How far `number` is from one that `count` accepts. It stays finite for a goal of `usize::MAX`.
pub(super) fn shortfall(count: Count, number: i64) -> Estimate {
    let gap = count.number().min(1 << 40) as i64 - number;
    if matches!(count, Count::Exactly(_)) { gap.abs() } else { gap.max(0) }
}

/// How many of the pieces in `among` have an equal one `step` bits on. A shift past the top of a
/// column is not masked, which a heuristic can afford.
#[inline(always)]
fn equal_pairs<W: Word, const N: usize>(pieces: &Planes<W, N>, among: W, step: usize) -> Estimate {
    (pieces.alike(step) & among).count() as Estimate
}

/// A small reward for each two equal pieces of `among` that touch, as they are part of the way to a match.
#[inline]
pub(super) fn of_bonds<W: Word, const N: usize>(
    pieces: &Planes<W, N>,
    among: W,
    stride: usize,
) -> Estimate {
    -PIECE / 4 * (equal_pairs(pieces, among, 1) + equal_pairs(pieces, among, stride))
}

/// For goals that one chain has to meet: the more pieces are kept and joined, the better.
#[inline]
pub(super) fn of_material<W: Word, const N: usize>(
    pieces: &Planes<W, N>,
    coloured: W,
    stride: usize,
) -> Estimate {
    of_bonds(pieces, coloured, stride) - PIECE * coloured.count() as Estimate
}

/// Estimates the work of clearing colours by sideways moves.
#[derive(Clone)]
pub(super) struct ClearingEstimate {
    matching: Matching,
    /// Direct-mapped, from a colour's counts to its estimate. It is allocated on first use.
    cache: Vec<(u64, Estimate)>,
}

impl ClearingEstimate {
    pub fn new(matching: Matching) -> Self {
        Self { matching, cache: Vec::new() }
    }

    /// The part that comes from equal pieces near each other.
    #[inline(always)]
    pub fn of_neighbours<W: Word, const N: usize>(
        &self,
        pieces: &Planes<W, N>,
        among: W,
        stride: usize,
    ) -> Estimate {
        let pairs = |step: usize| equal_pairs(pieces, among, step.max(1));
        let abreast =
            if matches!(self.matching, Matching::Lines(3..)) { ABREAST } else { IN_COLUMN };
        IN_COLUMN * (pairs(1) + pairs(2))
            + ASKEW
                * (pairs(stride.saturating_sub(2))
                    + pairs(stride - 1)
                    + pairs(stride + 1)
                    + pairs(stride + 2))
            + abreast * pairs(stride)
    }

    /// The part of one colour that has these counts in up to eight columns.
    #[inline(always)]
    pub fn of_lanes(&mut self, counts: Lanes) -> Estimate {
        if counts == 0 { 0 } else { self.cached(counts, &counts.to_le_bytes()) }
    }

    /// The same for any number of columns.
    pub fn of_counts(&mut self, counts: &[u8; MAX_SIDE]) -> Estimate {
        let words = counts.as_chunks().0.iter().map(|&lanes| Lanes::from_le_bytes(lanes));
        let key = words.fold(0, |key: u64, lanes| key.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ lanes);
        if key == 0 { 0 } else { self.cached(key, counts) }
    }

    #[inline(always)]
    fn cached(&mut self, key: u64, counts: &[u8]) -> Estimate {
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS)) as usize;
        match self.cache.get(slot) {
            Some(&(known, estimate)) if known == key => estimate,
            _ => self.work_out(slot, key, counts),
        }
    }

    #[cold]
    fn work_out(&mut self, slot: usize, key: u64, counts: &[u8]) -> Estimate {
        let least = self.matching.least().clamp(1, MAX_SIDE);
        let column = |(&count, x)| std::iter::repeat_n(x, usize::from(count));
        let columns: Vec<Estimate> = counts.iter().zip(0..).flat_map(column).collect();
        let work = match columns.len() {
            pieces if pieces < least => STRANDED,
            pieces => {
                let is_awkward = (least + 1..2 * least).contains(&pieces);
                STACKING_STEP * stacking_steps(&columns, least)
                    + AWKWARD_COUNT * Estimate::from(is_awkward)
            }
        };
        let estimate = PIECE * columns.len() as Estimate + COLOUR + work;
        self.cache.resize(1 << CACHE_BITS, (0, 0));
        self.cache[slot] = (key, estimate);
        estimate
    }
}

/// The fewest sideways steps that gather pieces, given by their sorted columns, into stacks of at
/// least `least`. This is one-dimensional k-medians, solved by dynamic programming over prefixes.
fn stacking_steps(columns: &[Estimate], least: usize) -> Estimate {
    let mut best = vec![Some(0)];
    for end in 1..=columns.len() {
        // A larger stack could be split in two at no cost.
        let with_last_stack = (least..(2 * least).min(end + 1)).filter_map(|size| {
            let stack = &columns[end - size..end];
            let steps: Estimate = stack.iter().map(|x| (x - stack[size / 2]).abs()).sum();
            Some(best[end - size]? + steps)
        });
        best.push(with_last_stack.min());
    }
    best[columns.len()].unwrap_or(0)
}
