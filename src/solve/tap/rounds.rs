//! Rounds of ever wider sweeps, which improve on the best line, and tries at a proof between them.

use super::evaluation::Weights;
use super::plan::{Guide, Merit, Plan, Record, Stop};
use super::puzzle::{Purpose, Puzzle};
use crate::rules::Scoring;
use crate::solve::closeness::Closeness;
use crate::solve::context::Context;
use crate::solve::pool::{WorkerPool, thread_count};
use crate::solve::query::Task;
use fastrand::Rng;
use std::time::Instant;

const FIRST_WIDTH: usize = 2;
/// Several narrow sweeps find more than one wide one.
const SWEEPS_PER_ROUND: usize = 4;
/// A round whose width times pieces is less is not worth waking threads for.
const WORK_ALONE: usize = 1024;
/// The least that a sweep takes for each board of its width.
const BYTES_PER_WIDTH: usize = 8 << 10;
/// The boards that a try at a proof may make, for each piece and board of the round's width.
const PROOF_EFFORT: usize = 32;
/// From this width on, a proof that has hardly begun is given up.
const WIDTH_TO_JUDGE: usize = 32;
/// With no watcher and no time limit to end it, a win that cannot be proven is shortened up to this width.
const UNATTENDED_WIDTH: usize = 128;

/// [`sweep`](super::sweep::sweep) for the level's size.
pub(super) type Sweeper<'a> = &'a (dyn Fn(&Plan<'_>) -> (Option<Record>, Result<(), Stop>) + Sync);

pub(super) struct Rounds<'a> {
    puzzle: &'a Puzzle<'a>,
    cx: &'a Context<'a>,
    sweep: Sweeper<'a>,
    pool: WorkerPool,
    best: Option<Record>,
    rng: Rng,
}

impl<'a> Rounds<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, cx: &'a Context<'a>, sweep: Sweeper<'a>) -> Self {
        let (pool, rng) = (WorkerPool::new(cx.options), Rng::with_seed(0));
        Self { puzzle, cx, sweep, pool, best: None, rng }
    }

    /// The best line, and whether it is proven that none is better, or that none wins.
    pub fn run(mut self, known: Option<Record>) -> (Option<Record>, bool) {
        self.best = known;
        let (sweeps, at_once) = self.round_size();
        let bytes = self.cx.options.memory_bytes() / at_once;
        let (mut width, mut widest) = (FIRST_WIDTH, (bytes / BYTES_PER_WIDTH).max(FIRST_WIDTH));
        let mut may_prove = true;
        while !self.cx.budget.is_spent() {
            if may_prove {
                match self.try_proof(width, width >= widest) {
                    Ok(()) => return (self.best, true),
                    Err(Stop::Effort { gone, moves }) => {
                        let has_hardly_begun =
                            4 * gone < self.puzzle.pieces && 3 * moves < self.longest();
                        may_prove = width < WIDTH_TO_JUDGE || !has_hardly_begun;
                    }
                    Err(Stop::Memory | Stop::Time) => may_prove = false,
                }
            }
            let has_time = width <= UNATTENDED_WIDTH || self.cx.values_early_lines();
            let is_patient = may_prove || has_time && !self.cx.options.settles_early;
            if self.winning_moves().is_some() && (self.cx.task == Task::AnyWin || !is_patient) {
                break;
            }
            let began = Instant::now();
            if self.round(width, sweeps, bytes) == Err(Stop::Memory) {
                widest = width * 2 / 3;
            }
            let time_left = self.cx.budget.time_left();
            if widest == 0 || width >= widest && !may_prove && time_left.is_none() {
                break;
            }
            // The last rounds of a search for a score shrink, so that none is cut short.
            let growth = match time_left {
                Some(left) if self.is_for_score() => {
                    (left.div_duration_f64(began.elapsed()) / 2.5).min(2.0)
                }
                _ => 2.0,
            };
            width = ((width as f64 * growth) as usize).max(FIRST_WIDTH).min(widest);
        }
        (self.best, false)
    }

    fn is_for_score(&self) -> bool {
        matches!(self.puzzle.purpose, Purpose::MostPoints(_))
    }

    /// The sweeps of a round, and how many of them share the memory. A win must not depend on the threads.
    fn round_size(&self) -> (usize, usize) {
        let threads = thread_count(self.cx.options.threads);
        match self.is_for_score() {
            true => (SWEEPS_PER_ROUND.next_multiple_of(threads), threads),
            false => (SWEEPS_PER_ROUND, SWEEPS_PER_ROUND),
        }
    }

    fn merit(&self) -> Option<Merit> {
        Some(self.best.as_ref()?.merit)
    }

    fn winning_moves(&self) -> Option<usize> {
        self.merit()?.winning_moves()
    }

    /// The most moves that a line of interest can have.
    fn longest(&self) -> usize {
        let Puzzle { pieces, least, moves, .. } = *self.puzzle;
        self.winning_moves().unwrap_or(moves).min(pieces / least)
    }

    fn try_proof(&mut self, width: usize, is_last: bool) -> Result<(), Stop> {
        let Puzzle { purpose, pieces, least, moves, .. } = *self.puzzle;
        let minds_moves = !self.is_for_score() || moves < pieces / least;
        let (record, result) = (self.sweep)(&Plan {
            opening: &[],
            guide: None,
            to_beat: self.merit(),
            tells_lengths_apart: purpose.counts_points() && minds_moves,
            bytes: self.cx.options.memory_bytes(),
            boards: if is_last { u64::MAX } else { (PROOF_EFFORT * width * pieces) as u64 },
        });
        self.offer(record);
        result
    }

    /// Half of the sweeps start afresh, and the others from somewhere along the best line.
    fn round(&mut self, width: usize, sweeps: usize, bytes: usize) -> Result<(), Stop> {
        let line = self.best.as_ref().map_or(Vec::new(), |best| best.line.clone());
        let mut plan = |number: usize| {
            let kept = if 2 * number < sweeps { 0 } else { self.rng.usize(..=line.len() * 3 / 4) };
            // What is left after an opening takes less time, so it can be searched more widely.
            let width = width + width * kept / line.len().max(1);
            Plan {
                opening: &line[..kept],
                guide: Some(self.guide(width, number % 2 == 1)),
                to_beat: self.merit(),
                tells_lengths_apart: false,
                bytes,
                boards: u64::MAX,
            }
        };
        let plans = Vec::from_iter((0..sweeps).map(&mut plan));
        let threads = if width * self.puzzle.pieces < WORK_ALONE { 1 } else { self.pool.size() };
        let sweep = self.sweep;
        let mut outcome = Ok(());
        for (record, result) in self.pool.map(&plans, &mut vec![(); threads], |(), it| sweep(it)) {
            self.offer(record);
            outcome = outcome.and(result);
        }
        outcome
    }

    fn guide(&mut self, width: usize, from_right: bool) -> Guide {
        let Puzzle { purpose, pieces, moves, scoring, .. } = *self.puzzle;
        let is_hurried = self.winning_moves().is_some() || 3 * moves < pieces;
        let likes_large_groups = matches!(scoring, Scoring::SameGame | Scoring::Squares(_));
        let rng = &mut self.rng;
        Guide {
            width,
            window: if is_hurried && rng.bool() { usize::MAX } else { rng.usize(4..=7) },
            from_right,
            saves: purpose.counts_points() && likes_large_groups && (!is_hurried || rng.bool()),
            weights: Weights::new(rng),
            move_cost: if is_hurried { 150.0 * rng.f32() } else { 0.0 },
        }
    }

    fn offer(&mut self, record: Option<Record>) {
        let Some(record) = record.filter(|it| Some(it.merit) > self.merit()) else { return };
        let (cx, line) = (self.cx, &record.line);
        if record.merit.winning_moves().is_some() {
            cx.report_win(line);
        } else if cx.is_watched() {
            cx.report_attempt(line, Closeness::of(&cx.position_after(line), cx.goal));
        }
        self.best = Some(record);
    }
}
