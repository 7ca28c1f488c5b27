//! One thread's part of a sweep: the children of some boards of a layer.

use super::layer::{Entry, Trail};
use super::puzzle::Puzzle;
use super::seen::Seen;
use crate::rules::Move;
use crate::solve::bounds::Cut;
use crate::solve::budget::{Budget, Ticker};
use crate::solve::packed::{MoveCode, Pieces, Word};
use crate::solve::search::{Model, Standing};

/// Time or memory ran out, or the search was cancelled.
pub(super) struct Stopped;

/// What the threads only read.
pub(super) struct Sweep<W: Word> {
    pub seen: Seen<W>,
    pub trail: Trail,
    /// The moves left to the boards of the latest layer.
    pub left: usize,
}

pub(super) struct Hand<'a, W> {
    puzzle: Puzzle<W>,
    budget: &'a Budget<'a>,
    ticker: Ticker<'a>,
    cuts: [u64; Cut::ALL.len()],
    /// The fewest pieces that it has seen on a board; 0 if nobody watches.
    fewest: usize,
}

impl<'a, W> Hand<'a, W> {
    pub fn cut(&mut self, cut: Cut, boards: usize) {
        self.cuts[cut as usize] += boards as u64;
    }

    fn check_in(&mut self) -> Result<(), Stopped> {
        let goes_on = self.ticker.check_in(|progress| {
            for (cut, boards) in Cut::ALL.into_iter().zip(std::mem::take(&mut self.cuts)) {
                progress.add_cuts(cut.name(), boards);
            }
        });
        if goes_on { Ok(()) } else { Err(Stopped) }
    }
}

impl<'a, W: Word> Hand<'a, W> {
    pub fn new(puzzle: &Puzzle<W>, budget: &'a Budget<'a>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            budget,
            ticker: budget.ticker(puzzle.moves_per_check()),
            cuts: Default::default(),
            fewest: if budget.monitor().is_watched() { usize::MAX } else { 0 },
        }
    }

    /// The entry of the start board, unless a bound shows that it cannot be won.
    pub fn root(&mut self, start: &Pieces<W>) -> Option<Entry<W>> {
        let pieces = self.puzzle.pieces_left(start);
        self.budget.monitor().report(|progress| progress.offer_closest(&[], pieces));
        let needs = self.puzzle.needs(start).inspect_err(|&cut| self.cut(cut, 1)).ok()?;
        Some(Entry::new(start, 0, MoveCode::default(), needs))
    }

    /// The unseen children that can still win in time, in order. `parents` start at place `first`
    /// of the latest layer.
    pub fn expand(
        &mut self,
        parents: &[Entry<W>],
        first: usize,
        sweep: &Sweep<W>,
    ) -> Result<Vec<Entry<W>>, Stopped> {
        let mut children = Vec::with_capacity(8 * parents.len());
        for (parent, place) in parents.iter().zip(first..) {
            for slide in self.puzzle.moves(&parent.pieces) {
                let mut child = parent.pieces;
                let is_won = self.puzzle.play(&mut child, slide) == Standing::Won;
                if self.fewest > 0 && self.puzzle.pieces_left(&child) < self.fewest {
                    self.fewest = self.puzzle.pieces_left(&child);
                    let line = spell(&self.puzzle, sweep.trail.line_to(place, Some(slide)));
                    self.budget.monitor().report(|seen| seen.offer_closest(&line, self.fewest));
                }
                match self.puzzle.needs_after(&parent.pieces, parent.needs.into(), &child) {
                    Ok(needs) if needs.max((!is_won).into()) < sweep.left => {
                        children.push(Entry::new(&child, place, slide, needs));
                    }
                    Ok(_) => self.cut(Cut::AllColours, 1),
                    Err(cut) => self.cut(cut, 1),
                }
                if self.ticker.tick(1) {
                    self.check_in()?;
                }
            }
        }
        // In a loop of their own, the lookups wait for memory side by side.
        let made = children.len();
        children.retain(|child| !sweep.seen.contains(&child.pieces));
        self.cut(Cut::Known, made - children.len());
        Ok(children)
    }
}

impl<W> Drop for Hand<'_, W> {
    fn drop(&mut self) {
        let _ = self.check_in();
    }
}

pub(super) fn spell<W: Word>(puzzle: &Puzzle<W>, line: Vec<MoveCode>) -> Vec<Move> {
    line.into_iter().map(|code| puzzle.spell(code)).collect()
}
