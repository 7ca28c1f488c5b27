//! The bounds on sideways moves, for the colours that must go from a board of any width.
//!
//! A piece under ice has to be in two matches, so it counts as two pieces of its column.

use super::{Crossing, FlowBound, MAX_LANES, MOST_KINDS, PruneReason, Shape};
use crate::board::{Colour, MAX_SIDE};
use crate::rules::{Goal, Matching};
use crate::solve::estimate::{ClearingEstimate, Estimate};
use crate::solve::packed::{Lanes, MoveCode, Pieces, Word};

/// The move that led to a board from the one that was checked before it.
#[derive(Clone, Copy)]
pub(in crate::solve) struct LastMove<'a, W> {
    pub parent: &'a Pieces<W>,
    pub code: MoveCode,
    pub has_popped: bool,
}

/// A lower bound on the sideways moves that clear some colours. It is admissible only where no
/// piece arrives, and none changes column but by a move.
#[derive(Clone)]
pub(in crate::solve) struct ClearingBound<W> {
    /// Those that must go.
    colours: Vec<Colour>,
    /// The cells of each column.
    columns: Vec<W>,
    stride: usize,
    /// The fewest pieces that match.
    least: usize,
    /// Where the board is narrow enough. Its kinds are the colours by their index.
    flow: Option<Box<FlowBound<MOST_KINDS>>>,
    estimate: ClearingEstimate,
}

impl<W: Word> ClearingBound<W> {
    /// Nothing, if no colour of `start` has to go.
    pub fn new(
        goals: &[Goal],
        matching: Matching,
        (width, stride): (usize, usize),
        (start, ice): (&Pieces<W>, W),
    ) -> Option<Self> {
        let must_go = |&colour: &Colour| {
            let mut targets = goals.iter().filter_map(|goal| goal.must_clear());
            start.of_colour(colour).any() && targets.any(|target| target.includes(colour.into()))
        };
        let colours = Vec::from_iter(Colour::ALL.into_iter().filter(must_go));
        let column = |x| (0..stride).fold(W::EMPTY, |cells, y| cells | W::bit(x * stride + y));
        let fits_lanes = width <= MAX_LANES && start.coloured().count() + ice.count() < 256;
        (!colours.is_empty()).then(|| Self {
            colours,
            columns: (0..width).map(column).collect(),
            stride,
            least: matching.least(),
            flow: fits_lanes.then(|| Box::new(FlowBound::new(Shape::of(matching), width))),
            estimate: ClearingEstimate::new(matching),
        })
    }

    /// Whether the colours could all go within `left` moves. If so, it returns the left cells of the
    /// exchanges that are not pruned.
    pub fn check(
        &mut self,
        (pieces, ice): (&Pieces<W>, W),
        last: Option<LastMove<'_, W>>,
        left: usize,
    ) -> Result<W, PruneReason> {
        let Some(mut flow) = self.flow.take() else {
            return self.check_gaps(pieces, ice, left).map(|()| !W::EMPTY);
        };
        let counts = || {
            let mut counts = [0; MOST_KINDS];
            for &colour in &self.colours {
                counts[colour.index()] = self.lanes(pieces.of_colour(colour), ice);
            }
            counts
        };
        let checked = match last {
            Some(LastMove { parent, code, has_popped }) => {
                let crossing = Crossing::of(code, self.stride, |cell| self.kind_at(parent, cell));
                flow.check_after(crossing, has_popped, counts, left)
            }
            None => flow.check(&counts(), left),
        };
        let flow = self.flow.insert(flow);
        checked?;
        if flow.has_slack() {
            return Ok(!W::EMPTY);
        }
        // With every kind in every cell, `timely` gives the borders that some plan crosses.
        let busy = flow.timely(&[!0; MOST_KINDS]).to_le_bytes();
        let columns = self.columns.iter().zip(busy).filter(|&(_, busy)| busy != 0);
        Ok(columns.fold(W::EMPTY, |cells, (&column, _)| cells | column))
    }

    /// Each colour's lower bound on steps, as [`Self::check`] uses it.
    pub fn needs(&mut self, (pieces, ice): (&Pieces<W>, W)) -> Vec<(Colour, usize)> {
        let mut flow = self.flow.take();
        let steps = |&colour: &Colour| {
            let cells = pieces.of_colour(colour);
            match &mut flow {
                Some(flow) => (colour, flow.steps(self.lanes(cells, ice))),
                None => (colour, steps_across_gaps(&self.counts(cells, ice), self.least)),
            }
        };
        let needs = self.colours.iter().map(steps).collect();
        self.flow = flow;
        needs
    }

    /// The heuristic for these colours.
    pub fn estimate(&mut self, (pieces, ice): (&Pieces<W>, W)) -> Estimate {
        let (mut estimate, mut all) = (0, W::EMPTY);
        for &colour in &self.colours {
            let cells = pieces.of_colour(colour);
            if cells.any() {
                let counts = self.counts(cells, ice);
                estimate += self.estimate.of_counts(&counts);
                all = all | cells;
            }
        }
        estimate + self.estimate.of_neighbours(pieces, all, self.stride)
    }

    #[inline]
    fn column_counts(&self, cells: W, ice: W) -> impl Iterator<Item = u8> {
        let (iced, stride) = (cells & ice, self.stride);
        let has_ice = iced.any();
        (0..self.columns.len()).map(move |x| {
            let count = |cells: W| cells.slice(x * stride, stride).count() as u8;
            count(cells) + if has_ice { count(iced) } else { 0 }
        })
    }

    fn lanes(&self, cells: W, ice: W) -> Lanes {
        self.column_counts(cells, ice)
            .zip(0..)
            .map(|(count, x)| Lanes::from(count) << (8 * x))
            .sum()
    }

    fn counts(&self, cells: W, ice: W) -> [u8; MAX_SIDE] {
        let mut counts = [0; MAX_SIDE];
        for (to, count) in counts.iter_mut().zip(self.column_counts(cells, ice)) {
            *to = count;
        }
        counts
    }

    fn kind_at(&self, pieces: &Pieces<W>, cell: usize) -> usize {
        let colour = pieces.get(cell).and_then(|piece| piece.colour());
        colour.filter(|it| self.colours.contains(it)).map_or(MOST_KINDS - 1, Colour::index)
    }

    /// A move takes one colour one step at most, and two colours at most.
    fn check_gaps(&self, pieces: &Pieces<W>, ice: W, left: usize) -> Result<(), PruneReason> {
        let mut total = 0;
        for &colour in &self.colours {
            let steps = steps_across_gaps(&self.counts(pieces.of_colour(colour), ice), self.least);
            if steps > left {
                return Err(PruneReason::ColourTooFar);
            }
            total += steps;
        }
        if total > 2 * left { Err(PruneReason::ColoursTooFar) } else { Ok(()) }
    }
}

/// A lower bound on the sideways steps of one colour. An *island* is a run of columns that hold the
/// colour. A match has no empty column in it, so an island of fewer than `least` pieces has to join
/// another, which takes at least as many steps as the nearer gap is wide.
fn steps_across_gaps(counts: &[u8], least: usize) -> usize {
    const NO_NEIGHBOUR: usize = usize::MAX;
    let mut runs = counts.chunk_by(|a, b| (*a == 0) == (*b == 0)).peekable();
    runs.next_if(|run| run[0] == 0);
    let (mut steps, mut gap_before) = (0, NO_NEIGHBOUR);
    while let Some(island) = runs.next() {
        let gap_after = match runs.next() {
            Some(gap) if runs.peek().is_some() => gap.len(),
            _ => NO_NEIGHBOUR,
        };
        if island.iter().map(|&count| usize::from(count)).sum::<usize>() < least {
            steps = steps.max(gap_before.min(gap_after));
        }
        gap_before = gap_after;
    }
    steps
}
