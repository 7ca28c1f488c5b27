//! One thread's part of a sweep: the children of some boards of a frontier.

use super::frontier::{Backlinks, Node};
use super::puzzle::Puzzle;
use super::seen::Seen;
use crate::rules::Move;
use crate::solve::PruneReason;
use crate::solve::budget::Ticker;
use crate::solve::context::Context;
use crate::solve::packed::{MoveCode, Pieces, Word};
use crate::solve::search::{Model, MoveResult};
use crate::solve::step::Visit;

/// Time or memory ran out, or the search was cancelled.
pub(super) struct Stopped;

/// What the threads only read.
pub(super) struct SweepState<W: Word> {
    pub seen: Seen<W>,
    pub backlinks: Backlinks,
    /// The moves left to the boards of the latest frontier.
    pub left: usize,
}

pub(super) struct Expander<'a, W> {
    puzzle: Puzzle<W>,
    cx: &'a Context<'a>,
    pub ticker: Ticker<'a>,
    /// The fewest pieces to clear that it has seen on a board; 0 if nobody watches.
    fewest: usize,
}

impl<'a, W: Word> Expander<'a, W> {
    pub fn new(puzzle: &Puzzle<W>, cx: &'a Context<'a>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            cx,
            ticker: cx.budget.ticker(puzzle.moves_per_check()),
            fewest: if cx.is_watched() { usize::MAX } else { 0 },
        }
    }

    /// The node of the start board, unless a bound shows that it cannot be won.
    pub fn root(&mut self, start: &Pieces<W>) -> Option<Node<W>> {
        self.cx.report_attempt(&[], self.puzzle.closeness(start));
        let needs = self.puzzle.needs(start);
        if let Err(reason) = needs {
            self.ticker.count_pruned(reason, 1);
            self.show(start, Vec::new(), self.cx.query.moves, Visit::Pruned(reason));
        }
        Some(Node::new(start, 0, MoveCode::default(), needs.ok()?))
    }

    /// The unseen children that can still win in time, in order. `parents` start at place `first`
    /// of the latest frontier.
    pub fn expand(
        &mut self,
        parents: &[Node<W>],
        first: usize,
        sweep: &SweepState<W>,
    ) -> Result<Vec<Node<W>>, Stopped> {
        let is_stepping = self.cx.is_stepping();
        let mut children = Vec::with_capacity(8 * parents.len());
        for (parent, place) in parents.iter().zip(first..) {
            for slide in self.puzzle.moves(&parent.pieces) {
                let mut child = parent.pieces;
                let is_won = self.puzzle.play(&mut child, slide) == MoveResult::Won;
                let line = || sweep.backlinks.line_to(place, Some(slide));
                if self.fewest > 0 && self.puzzle.pieces_to_clear(&child) < self.fewest {
                    self.report_closer(&child, line());
                }
                let pruned =
                    match self.puzzle.needs_after(&parent.pieces, parent.needs.into(), &child) {
                        Ok(needs) if needs.max((!is_won).into()) < sweep.left => {
                            children.push(Node::new(&child, place, slide, needs));
                            None
                        }
                        Ok(_) => Some(PruneReason::ColoursTooFar),
                        Err(reason) => Some(reason),
                    };
                if let Some(reason) = pruned {
                    self.ticker.count_pruned(reason, 1);
                    if is_stepping {
                        let visit =
                            if sweep.left == 1 { Visit::Ended } else { Visit::Pruned(reason) };
                        self.show(&child, line(), sweep.left - 1, visit);
                    }
                }
                if !self.ticker.tick_and_check() {
                    return Err(Stopped);
                }
            }
        }
        // In a loop of their own, the cache misses of the look-ups overlap. This only saves time:
        // a board that is left in is found out, and shown, when it joins its frontier.
        if !is_stepping {
            let made = children.len();
            children.retain(|child| !sweep.seen.contains(&child.pieces));
            self.ticker.count_pruned(PruneReason::AlreadySearched, made - children.len());
        }
        Ok(children)
    }

    #[cold]
    fn report_closer(&mut self, pieces: &Pieces<W>, line: Vec<MoveCode>) {
        let closeness = self.puzzle.closeness(pieces);
        self.fewest = closeness.to_clear;
        self.cx.report_attempt(&spell(&self.puzzle, line), closeness);
    }

    /// Shows a board, if the search is being stepped through.
    #[cold]
    pub fn show(&mut self, pieces: &Pieces<W>, line: Vec<MoveCode>, left: usize, visit: Visit) {
        if self.cx.is_stepping() {
            let line = spell(&self.puzzle, line);
            self.cx.show_step(&mut self.puzzle, pieces, line, left, visit);
        }
    }
}

pub(super) fn spell<W: Word>(puzzle: &Puzzle<W>, line: Vec<MoveCode>) -> Vec<Move> {
    line.into_iter().map(|code| puzzle.slide(code)).collect()
}
