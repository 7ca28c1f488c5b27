//! The anytime half of a search: ever wider beams find a line and then shorter ones, and the end of
//! the best line is solved exactly. It takes turns with the proof, by the boards that each has played.

use super::beam::{BeamRequest, BeamResult, TRAIL_BYTES};
use super::dfs::{Branch, Purpose};
use super::shortlist::Shortlist;
use super::worker::{START, Slot};
use super::{Search, Thread};
use crate::level::MAX_MOVES;
use crate::rules::Move;
use crate::solve::context::FIRST_BEAM_WIDTH;
use crate::solve::pool::thread_count;
use crate::solve::query::{Objective, Task};

/// Where the state after part of the best line is put.
const MIDWAY: Slot = 1;
/// The length of line that a beam's memory is planned for. A longer beam may run out of it.
const USUAL_LENGTH: usize = 32;
/// A board with more moves than this starts with a greedy search, as even that takes long.
const MANY_MOVES: usize = 200;
/// The proof is likely to end soon once it is within this many moves of the best line or the limit.
const NEARLY_PROVEN: usize = 2;
/// An exact limit has one round only, whose end cannot be foreseen. Up to this length it seldom takes long.
const PROVABLE_LENGTH: usize = 10;
/// After this many steps that found nothing shorter, the line may well be a shortest one.
const STALE_STEPS: u32 = 4;
const BEAM_BOARDS_PER_ENDING_BOARD: u64 = 8;

pub(super) struct Improver<'a, 's> {
    search: &'a Search<'s>,
    /// The shortest win so far.
    pub line: Option<Vec<Move>>,
    /// The boards of all steps, and of the latest.
    boards: u64,
    step_boards: u64,
    steps: u64,
    /// The steps since the line last got shorter.
    stale_steps: u32,
    /// Whether no further step could find anything.
    is_done: bool,
}

impl<'a, 's> Improver<'a, 's> {
    pub fn new(search: &'a Search<'s>) -> Self {
        let cx = search.cx;
        let branching = search.prototype.moves(START).len().max(1);
        if cx.beam_width() == FIRST_BEAM_WIDTH && branching > MANY_MOVES {
            cx.set_beam_width(1);
        }
        let length = cx.query.moves.min(if cx.query.exact { MAX_MOVES } else { USUAL_LENGTH });
        // A forecast, so that the proof is not kept waiting by a first step that is long.
        let step_boards = (cx.beam_width() * branching * length) as u64;
        // Stepping shows the proof alone. Beams change no finished answer, so they are skipped.
        let is_done = cx.is_stepping();
        Self { search, line: None, boards: 0, step_boards, steps: 0, stale_steps: 0, is_done }
    }

    /// The boards that the proof, now at `depth`, should have played in all before the next step.
    pub fn due_at(&self, depth: usize) -> u64 {
        let cx = self.search.cx;
        // The proof's boards for every four of the beams'.
        let ratio = match &self.line {
            _ if self.is_done => return u64::MAX,
            _ if !cx.values_early_lines() => 128,
            _ if cx.query.exact => {
                if depth <= PROVABLE_LENGTH {
                    128
                } else {
                    8
                }
            }
            _ if self.longest_of_interest() < depth + NEARLY_PROVEN => 32,
            Some(_) if self.stale_steps < STALE_STEPS => 1,
            _ => 4,
        };
        (self.boards + self.step_boards).saturating_mul(ratio) / 4
    }

    /// Runs one beam, then tries to shorten the best line's end.
    pub fn step(&mut self, thread: &mut Thread<'_>) {
        let (search, before) = (self.search, self.boards);
        let width = search.beam_width();
        (self.steps, self.stale_steps) = (self.steps + 1, self.stale_steps + 1);
        self.widen(width);
        self.solve_ending(thread, (self.boards - before) / BEAM_BOARDS_PER_ENDING_BOARD);
        self.step_boards = self.boards - before;
        search.cx.set_beam_width(2 * width);
    }

    /// Takes a win if it is the first, or shorter than the best.
    pub fn offer(&mut self, line: Vec<Move>) {
        let cx = self.search.cx;
        if self.line.as_ref().is_none_or(|best| line.len() < best.len()) {
            cx.report_win(&line);
            (self.line, self.stale_steps) = (Some(line), 0);
            self.is_done |= cx.query.exact || cx.task == Task::AnyWin;
        }
    }

    /// The most moves of a win that would be an improvement.
    fn longest_of_interest(&self) -> usize {
        let limit = self.search.cx.query.moves.min(MAX_MOVES);
        self.line.as_ref().map_or(limit, |line| line.len() - 1)
    }

    /// A beam for any win that is shorter than the best.
    fn widen(&mut self, width: usize) {
        let (left, seed) = (self.longest_of_interest(), self.steps);
        let request = BeamRequest { objective: Objective::Win, left, width, seed };
        let BeamResult { line, is_exhaustive, boards } =
            self.search.prototype.beam(self.search, request);
        self.boards += boards.max(1);
        self.is_done |= is_exhaustive;
        if let Some(line) = line {
            self.offer(line);
        }
    }

    /// Searches ever longer endings of the best line exhaustively for a shorter one, over about
    /// `boards` boards. What it refutes goes into the proof's table.
    fn solve_ending(&mut self, thread: &mut Thread<'_>, boards: u64) {
        let (stop_at, mut left) = (self.boards + boards, 1);
        while let Some(line) = &self.line
            && let Some(kept @ 1..) = line.len().checked_sub(left + 1)
            && self.boards < stop_at
            && !self.is_done
        {
            let (opening, allowed) = (&line[..kept], stop_at - self.boards);
            thread.worker.replay(opening, MIDWAY);
            let branch = Branch { line: opening, slot: MIDWAY, left, purpose: Purpose::List(1) };
            let mut found = thread.dfs(self.search, branch, &mut |boards| boards < allowed);
            self.boards += found.boards;
            match found.lines.pop() {
                Some(shorter) => self.offer(shorter),
                None if found.interrupted => return,
                None => left += 1,
            }
        }
    }
}

impl Search<'_> {
    /// The width of the next beam, as far as the memory allows.
    pub(super) fn beam_width(&self) -> usize {
        let lists = thread_count(self.cx.options.threads) * Shortlist::BYTES;
        let trail = self.cx.query.moves.clamp(1, USUAL_LENGTH) * TRAIL_BYTES;
        let widest = self.beam_bytes / (2 * self.prototype.state_bytes() + lists + trail);
        self.cx.set_beam_width(self.cx.beam_width().min(widest).max(1));
        self.cx.beam_width()
    }

    /// One beam, as long as the move limit.
    pub(super) fn beam(&self, objective: Objective, width: usize) -> BeamResult {
        let (left, seed) = (self.cx.query.moves.min(MAX_MOVES), width as u64);
        let request = BeamRequest { objective, left, width, seed };
        self.prototype.beam(self, request)
    }
}
