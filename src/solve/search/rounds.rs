//! The order of the rounds: deepening to the first win, then counting and listing.

use super::attempt::Aim;
use super::branch::{Branch, DfsResult, Purpose};
use super::worker::START;
use super::{MoveResult, Search, Thread};
use crate::level::MAX_MOVES;
use crate::rules::Move;
use crate::solve::step::Visit;
use crate::solve::{Outcome, Pass, PruneReason, Solutions};
use std::sync::atomic::Ordering;

/// A round that has checked in this often is worth threads.
const CHECKS_WHILE_SMALL: u64 = 8;
/// What a listed line takes apart from its moves: its allocation, and its place in a growing list.
const LINE_BYTES: usize = 96;
/// What a list may take whatever the memory limit, so that a short one never depends on it.
const MIN_LIST_BYTES: usize = 1 << 20;

/// How the search for one line ended.
enum First {
    Proven(Option<Vec<Move>>),
    /// With the shortest win that an attempt came across, if any.
    Interrupted(Option<Vec<Move>>),
}

impl Search<'_> {
    pub(super) fn answer(&self) -> Outcome {
        let (cx, query) = (self.cx, &self.cx.query);
        let mut thread = self.thread(self.prototype);
        cx.report_attempt(&[], self.prototype.closeness(START));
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
        query.answer(line, is_proven, cx.options, |line| self.all_lines(&mut thread, line))
    }

    fn first_line(&self, thread: &mut Thread<'_>) -> First {
        let (cx, query) = (self.cx, &self.cx.query);
        let last = query.moves.min(MAX_MOVES);
        let (mut fallback, mut boards) = (None, 0);
        for depth in if query.exact { query.moves } else { 1 }..=last {
            if cx.budget.is_spent() {
                return First::Interrupted(fallback);
            }
            cx.begin_pass(Pass::Find { depth });
            let mut found = self.round(thread, depth, Purpose::List(1), &mut || {
                if !query.exact {
                    self.shorten(&mut fallback, boards / 8);
                }
            });
            if let Some(line) = found.lines.pop() {
                return First::Proven(Some(line));
            }
            boards = found.boards;
            // A round that is too small to check in still owes the proof by reachability its share.
            if !self.goes_on(depth) {
                break;
            }
            if found.interrupted {
                return First::Interrupted(fallback);
            }
            if !query.exact {
                cx.report_ruled_out(depth);
            }
        }
        if query.moves > last && !self.has_no_win.load(Ordering::Relaxed) {
            return First::Interrupted(fallback);
        }
        if cx.is_watched() {
            self.attempt(Aim::ComeClose, last, boards / 128);
        }
        First::Proven(None)
    }

    /// Tries, over about `boards` boards, for a win that is shorter than `best`.
    fn shorten(&self, best: &mut Option<Vec<Move>>, boards: u64) {
        let depth = best.as_ref().map_or(self.cx.query.moves.min(MAX_MOVES), |line| line.len() - 1);
        if let Some(line) = self.attempt(Aim::Win, depth, boards) {
            self.cx.report_win(&line);
            *best = Some(line);
            if self.cx.takes_any_win {
                self.cx.budget.stop();
            }
        }
    }

    pub(super) fn all_lines(&self, thread: &mut Thread<'_>, first: &[Move]) -> Solutions {
        let (cx, most_listed) = (self.cx, self.cx.options.most_listed);
        let moves = if cx.query.counts_longer_lines { cx.query.moves } else { first.len() };
        let depth = moves.min(MAX_MOVES);
        cx.begin_pass(Pass::Count { depth });
        let counted = self.round(thread, depth, Purpose::Count, &mut || ());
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

    /// Searches to one depth, alone at first. If that proves big, it calls `when_big` and then
    /// turns to the other threads.
    fn round(
        &self,
        thread: &mut Thread<'_>,
        depth: usize,
        purpose: Purpose,
        when_big: &mut dyn FnMut(),
    ) -> DfsResult {
        self.cx.report_depth(depth);
        let (mut is_big, mut wants_help) = (false, false);
        let mut goes_on = |boards| {
            if !is_big && boards >= CHECKS_WHILE_SMALL * self.prototype.moves_per_check() {
                when_big();
                (is_big, wants_help) = (true, self.pool.size() > 1);
            }
            !wants_help && self.goes_on(depth)
        };
        let found = thread.dfs(self, Branch::root(depth, purpose), &mut goes_on);
        if wants_help { self.in_parallel(thread, depth, purpose) } else { found }
    }
}
