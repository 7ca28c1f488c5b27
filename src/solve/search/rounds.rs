//! The order of the rounds: deepening to the first win, then counting and listing.

use super::dfs::{Branch, DfsResult, Purpose};
use super::improve::Improver;
use super::worker::START;
use super::{MoveResult, Search, Thread};
use crate::level::MAX_MOVES;
use crate::rules::Move;
use crate::solve::query::{Objective, Task};
use crate::solve::step::Visit;
use crate::solve::{Outcome, Pass, PruneReason, Solutions, Verdict};
use std::sync::atomic::Ordering;

/// The beam for the closest attempt at an unsolvable level is one state wide for this many boards of
/// the proof, within these limits.
const BOARDS_PER_CLOSEST_STATE: u64 = 1 << 15;
const CLOSEST_WIDTHS: (usize, usize) = (16, 1024);
/// A round that has checked in this often is worth threads, and a search that has is worth a beam.
const CHECKS_WHILE_SMALL: u64 = 8;
/// What a listed line takes apart from its moves: its allocation, and its place in a growing list.
const LINE_BYTES: usize = 96;
/// What a list may take whatever the memory limit, so that a short one never depends on it.
const MIN_LIST_BYTES: usize = 1 << 20;

/// How the search for one line ended.
enum First {
    Proven(Option<Vec<Move>>),
    /// With the shortest win that a beam came across, if any.
    Interrupted(Option<Vec<Move>>),
}

impl Search<'_> {
    pub(super) fn answer(&self) -> Outcome {
        let (cx, query) = (self.cx, &self.cx.query);
        cx.report_attempt(&[], self.prototype.closeness(START));
        if let (Task::OneBeam(objective), MoveResult::Open) = (cx.task, query.start) {
            let found = self.beam(objective, self.beam_width());
            let outcome = Outcome::unproven(Verdict::Unknown, found.line.unwrap_or_default());
            return Outcome { finished: found.is_exhaustive, ..outcome };
        }
        let mut thread = self.thread(self.prototype);
        let first = match query.start {
            MoveResult::Open => self.first_line(&mut thread),
            MoveResult::Won if !query.exact || query.moves == 0 => {
                cx.show_start(Visit::Won);
                First::Proven(Some(Vec::new()))
            }
            MoveResult::Won => {
                cx.show_start(Visit::Pruned(PruneReason::TooEarly));
                First::Proven(None)
            }
            MoveResult::Lost => {
                cx.show_start(Visit::Ended);
                First::Proven(None)
            }
        };
        let is_proven = matches!(first, First::Proven(_));
        let (First::Proven(line) | First::Interrupted(line)) = first;
        if let Some(line) = &line {
            cx.report_win(line);
        }
        cx.answer(line, is_proven, |line| self.all_lines(&mut thread, line))
    }

    /// Deepens until a round wins. Whenever a beam is due, the round is stopped and later run again,
    /// which costs little because the table has all the subtrees that it had finished.
    fn first_line(&self, thread: &mut Thread<'_>) -> First {
        let (cx, query) = (self.cx, &self.cx.query);
        let last = query.moves.min(MAX_MOVES);
        let small = CHECKS_WHILE_SMALL * self.prototype.moves_per_check();
        let mut improver = Improver::new(self);
        let mut depth = if query.exact { query.moves } else { 1 };
        while depth <= last {
            if !query.exact {
                cx.raise_lower_bound(depth);
            }
            if cx.budget.is_spent() || cx.task == Task::AnyWin && improver.line.is_some() {
                return First::Interrupted(improver.line);
            }
            let (boards, due_at) = (self.boards(), improver.due_at(depth).max(small));
            if boards >= due_at {
                improver.step(thread);
                continue;
            }
            cx.begin_pass(Pass::Find { depth });
            // Turns grow geometrically, so a round ends even if the table forgets everything.
            let pause_at = due_at.max(boards + boards / 2);
            let mut found = self.round(thread, depth, Purpose::List(1), pause_at);
            match found.lines.pop() {
                Some(line) if found.interrupted => improver.offer(line),
                Some(line) => return First::Proven(Some(line)),
                // A round that is too small to check in still owes reachability its share.
                None if !self.may_have_win(depth) => break,
                None => depth += usize::from(!found.interrupted),
            }
            if !query.exact {
                cx.report_ruled_out(depth);
            }
        }
        if query.moves > last && !self.has_no_win.load(Ordering::Relaxed) {
            return First::Interrupted(improver.line);
        }
        if cx.is_watched() && !cx.is_stepping() {
            let (narrowest, widest) = CLOSEST_WIDTHS;
            let width = (self.boards() / BOARDS_PER_CLOSEST_STATE) as usize;
            // A large board gets a narrower beam.
            let widest = widest.min(self.prototype.moves_per_check() as usize / 4).max(1);
            cx.set_beam_width(width.max(narrowest).min(widest));
            self.beam(Objective::Closest, self.beam_width());
        }
        First::Proven(None)
    }

    fn boards(&self) -> u64 {
        self.boards.load(Ordering::Relaxed)
    }

    pub(super) fn all_lines(&self, thread: &mut Thread<'_>, first: &[Move]) -> Solutions {
        let (cx, most_listed) = (self.cx, self.cx.options.most_listed);
        let moves = if cx.query.counts_longer_lines { cx.query.moves } else { first.len() };
        let depth = moves.min(MAX_MOVES);
        cx.begin_pass(Pass::Count { depth });
        let counted = self.round(thread, depth, Purpose::Count, u64::MAX);
        let wanted = usize::try_from(counted.count).unwrap_or(usize::MAX).min(most_listed);
        let mut lines = Vec::new();
        if wanted > 0 && !counted.interrupted {
            cx.begin_pass(Pass::List { depth });
            let purpose = Purpose::List(wanted.min(self.room_for_lines(depth)));
            lines = thread.dfs(self, Branch::root(depth, purpose), &mut |_| true).lines;
        }
        let is_counted = !counted.interrupted && depth == moves && counted.count < u64::MAX;
        let complete = is_counted && lines.len() == wanted;
        if lines.is_empty() && most_listed > 0 {
            lines.push(first.to_vec());
        }
        Solutions { count: counted.count.max(1), lines, complete }
    }

    /// How many lines of `depth` moves fit into half of the memory that the tables have left over.
    fn room_for_lines(&self, depth: usize) -> usize {
        let reachability = self.reachability.get().map_or(0, |_| self.reachability_bytes);
        let taken = self.failures.bytes() + self.counts.bytes() + reachability;
        let free = self.cx.options.memory_bytes().saturating_sub(taken);
        (free / 2).max(MIN_LIST_BYTES) / (LINE_BYTES + depth * size_of::<Move>())
    }

    /// Searches to one depth, alone at first and with the other threads if that proves big. It is
    /// interrupted once the rounds have played `pause_at` boards in all.
    fn round(
        &self,
        thread: &mut Thread<'_>,
        depth: usize,
        purpose: Purpose,
        pause_at: u64,
    ) -> DfsResult {
        self.cx.report_depth(depth);
        let mut wants_help = false;
        let mut goes_on = |boards| {
            let is_big = boards >= CHECKS_WHILE_SMALL * self.prototype.moves_per_check();
            wants_help = is_big && self.pool.size() > 1;
            !wants_help && self.goes_on(depth, pause_at)
        };
        let found = thread.dfs(self, Branch::root(depth, purpose), &mut goes_on);
        if wants_help { self.in_parallel(thread, depth, purpose, pause_at) } else { found }
    }
}
