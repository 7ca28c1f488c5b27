//! Finds a line, shortens it and proves it shortest, all by one breadth-first sweep that is
//! repeated ever wider.
//!
//! A sweep keeps only the most promising boards of each frontier, and only looks for lines shorter
//! than the best so far. One that drops no board which could lead to such a line is a proof.

use super::expand::{Expander, Stopped, SweepState, spell};
use super::frontier::{Backlink, Backlinks, Frontier, Node};
use super::puzzle::Puzzle;
use super::seen::Seen;
use crate::rules::Move;
use crate::solve::Pass;
use crate::solve::PruneReason;
use crate::solve::context::Context;
use crate::solve::packed::{Pieces, Word};
use crate::solve::pool::WorkerPool;
use crate::solve::step::Visit;

const FIRST_WIDTH: usize = 32;
const WIDENING: usize = 4;
/// A batch whose boards take less is not worth waking threads for.
const BYTES_ALONE: usize = 32 << 10;
/// The most that the children of one batch of boards may take before they join their frontier.
const MAX_BATCH_BYTES: usize = 16 << 20;
const CHUNKS_PER_BATCH: usize = 64;

/// The best line so far, and whether it is proven that no other is shorter, or that there is none.
pub(super) struct BeamResult {
    pub line: Option<Vec<Move>>,
    pub is_final: bool,
}

pub(super) struct Beam<'a, W: Word> {
    puzzle: &'a Puzzle<W>,
    cx: &'a Context<'a>,
    pool: WorkerPool,
    /// The calling thread's, and those of the other threads once they are needed.
    expanders: Vec<Expander<'a, W>>,
    sweep: SweepState<W>,
    batch_bytes: usize,
    frontier_bytes: usize,
}

impl<'a, W: Word> Beam<'a, W> {
    pub fn new(puzzle: &'a Puzzle<W>, cx: &'a Context<'a>) -> Self {
        // Of 32 parts, the boards seen get 20, which keeps the backlinks within 4. One batch gets 1,
        // and each of two frontiers 3.
        let part = cx.options.memory_bytes() / 32;
        Self {
            puzzle,
            cx,
            pool: WorkerPool::new(cx.options),
            expanders: vec![Expander::new(puzzle, cx)],
            sweep: SweepState {
                seen: Seen::new(20 * part),
                backlinks: Backlinks::default(),
                left: 0,
            },
            // With one board to a batch, the steps of its children come together.
            batch_bytes: if cx.is_stepping() { 0 } else { part.min(MAX_BATCH_BYTES) },
            frontier_bytes: 3 * part,
        }
    }

    /// Looks for a shortest line of at most `most` moves from a board that is not yet won.
    pub fn shortest(mut self, start: &Pieces<W>, mut most: usize) -> BeamResult {
        self.cx.begin_pass(Pass::Layers { width: FIRST_WIDTH });
        let Some(root) = self.expanders[0].root(start) else {
            return BeamResult { line: None, is_final: true };
        };
        let (mut best, mut width) = (BeamResult { line: None, is_final: false }, FIRST_WIDTH);
        while !best.is_final
            && let Ok((line, dropped)) = self.sweep(root, most, width)
        {
            if let Some(line) = line {
                most = line.len() - 1;
                self.cx.report_win(&line);
                best.line = Some(line);
            }
            self.cx.raise_lower_bound(dropped.min(most.saturating_add(1)));
            best.is_final = dropped > most;
            width = width.saturating_mul(WIDENING);
        }
        best
    }

    /// Returns the first win, and the least length of a line through a board that was dropped.
    fn sweep(
        &mut self,
        root: Node<W>,
        most: usize,
        width: usize,
    ) -> Result<(Option<Vec<Move>>, usize), Stopped> {
        self.cx.begin_pass(Pass::Layers { width });
        self.expanders[0].show(&root.pieces, Vec::new(), most, Visit::Open);
        self.sweep.seen.clear();
        self.sweep.seen.insert(&root.pieces).map_err(|_| Stopped)?;
        self.sweep.backlinks = Backlinks::default();
        let (mut frontier, mut next, mut dropped) = (Frontier::EMPTY, Frontier::EMPTY, usize::MAX);
        frontier.push(root);
        for depth in 1..=most {
            self.cx.report_depth(depth);
            self.sweep.left = most + 1 - depth;
            if let Some(Backlink { parent, slide }) = self.advance(&frontier, &mut next)? {
                let line = self.sweep.backlinks.line_to(parent as usize, Some(slide));
                return Ok((Some(spell(self.puzzle, line)), dropped));
            }
            if let Some(needs) = next.narrow(width) {
                dropped = dropped.min(depth + needs.max(1));
            }
            if next.nodes().is_empty() {
                break;
            }
            self.sweep.backlinks.add(&next);
            std::mem::swap(&mut frontier, &mut next);
        }
        Ok((None, dropped))
    }

    /// Fills `next` with the new children of `frontier`, up to the first that wins. They come in the
    /// order of their parents, whichever thread made them.
    fn advance(
        &mut self,
        frontier: &Frontier<W>,
        next: &mut Frontier<W>,
    ) -> Result<Option<Backlink>, Stopped> {
        next.clear();
        let parents = frontier.nodes();
        let most_children = 2 * parents.first().map_or(0, |first| first.pieces.filled().count());
        let batch = (self.batch_bytes / size_of::<Node<W>>() / most_children.max(8)).max(1);
        for (parents, first) in parents.chunks(batch).zip((0..).step_by(batch)) {
            for children in self.children_of(parents, first)? {
                let mut repeats = 0;
                for child in children {
                    if child.needs == 0 && self.puzzle.is_won(&child.pieces) {
                        self.show(&child, Visit::Won);
                        return Ok(Some(child.backlink));
                    } else if self.sweep.seen.insert(&child.pieces).map_err(|_| Stopped)? {
                        self.show(&child, Visit::Open);
                        next.push(child);
                    } else {
                        self.show(&child, Visit::Pruned(PruneReason::AlreadySearched));
                        repeats += 1;
                    }
                }
                self.expanders[0].ticker.count_pruned(PruneReason::AlreadySearched, repeats);
                if size_of_val(next.nodes()) > self.frontier_bytes || self.cx.budget.is_spent() {
                    return Err(Stopped);
                }
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn show(&mut self, child: &Node<W>, visit: Visit) {
        if self.cx.is_stepping() {
            let Backlink { parent, slide } = child.backlink;
            let line = self.sweep.backlinks.line_to(parent as usize, Some(slide));
            self.expanders[0].show(&child.pieces, line, self.sweep.left - 1, visit);
        }
    }

    /// The unseen children of the boards from place `first` of the latest frontier, in chunks.
    fn children_of(
        &mut self,
        parents: &[Node<W>],
        first: usize,
    ) -> Result<Vec<Vec<Node<W>>>, Stopped> {
        let sweep = &self.sweep;
        if self.cx.is_watched() {
            self.cx.report_trying(spell(self.puzzle, sweep.backlinks.line_to(first, None)));
        }
        if size_of_val(parents) < BYTES_ALONE {
            return Ok(vec![self.expanders[0].expand(parents, first, sweep)?]);
        }
        self.expanders.resize_with(self.pool.size(), || Expander::new(self.puzzle, self.cx));
        let size = parents.len().div_ceil(CHUNKS_PER_BATCH);
        let chunks = Vec::from_iter(parents.chunks(size).zip((first..).step_by(size)));
        let children = self.pool.map(&chunks, &mut self.expanders, |expander, &(chunk, first)| {
            if self.cx.budget.is_spent() {
                Err(Stopped)
            } else {
                expander.expand(chunk, first, sweep)
            }
        });
        children.into_iter().collect()
    }
}
