//! What a search tells those who watch it.

use super::closeness::{Closeness, Distance};
use super::feed::Feed;
use super::{Amount, PruneReason, SnapshotKind};
use crate::rules::{Goal, Move};

/// How far a search has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The engine at work.
    pub engine: &'static str,
    /// The length of the lines being searched.
    pub depth: usize,
    /// It is proven that no line of this many moves or fewer wins; 0 until that is known of any.
    pub ruled_out: usize,
    /// The boards looked at so far.
    pub boards: u64,
    /// A line that was being tried a moment ago.
    pub trying: Vec<Move>,
    /// The line that came closest to the goal so far, and how many pieces it left.
    pub closest: Option<(Vec<Move>, usize)>,
    /// How far that line got, in the goal's own terms.
    pub best: Option<Amount>,
    /// A winning line, while the search goes on for a shorter one or for the count.
    pub found: Option<Vec<Move>>,
    /// It is proven that no line of fewer moves meets the goal. Under an exact limit it is 0.
    pub lower_bound: usize,
    /// Each pruning rule, by its [`PruneReason::id`], with the boards that it cut.
    pub cuts: Vec<(&'static str, u64)>,
}

/// The progress and its history.
#[derive(Debug, Default)]
pub(super) struct Report {
    pub progress: Progress,
    pub feed: Feed,
    /// That of [`Progress::closest`].
    distance: Option<Distance>,
    greatest_depth: usize,
}

impl Report {
    pub fn reset(&mut self) {
        *self = Self { feed: self.feed.emptied(), ..Self::default() };
    }

    pub fn add_cuts(&mut self, reason: PruneReason, boards: u64) {
        let (cuts, rule) = (&mut self.progress.cuts, reason.id());
        match cuts.iter_mut().find(|(name, _)| *name == rule) {
            Some((_, total)) => *total += boards,
            None => cuts.push((rule, boards)),
        }
    }

    pub fn set_depth(&mut self, depth: usize) {
        self.progress.depth = depth;
        if depth > self.greatest_depth {
            self.greatest_depth = depth;
            self.feed.push(SnapshotKind::Depth, &self.progress.trying, &self.progress);
        }
    }

    pub fn set_trying(&mut self, line: Vec<Move>) {
        self.feed.offer_sample(&line, &self.progress);
        self.progress.trying = line;
    }

    pub fn offer_attempt(&mut self, line: &[Move], closeness: Closeness, goal: Goal) {
        if self.keep_if_closer(line, closeness, goal) {
            self.feed.push(SnapshotKind::Closer, line, &self.progress);
        }
    }

    pub fn set_found(&mut self, line: &[Move], closeness: Closeness, goal: Goal) {
        if self.progress.found.as_deref() != Some(line) {
            self.keep_if_closer(line, closeness, goal);
            self.progress.found = Some(line.to_vec());
            self.feed.push(SnapshotKind::Win, line, &self.progress);
        }
    }

    fn keep_if_closer(&mut self, line: &[Move], closeness: Closeness, goal: Goal) -> bool {
        let distance = closeness.distance(goal);
        let is_closer = self.distance.is_none_or(|least| distance < least);
        if is_closer {
            self.distance = Some(distance);
            self.progress.closest = Some((line.to_vec(), closeness.pieces));
            self.progress.best = Some(closeness.amount(goal));
        }
        is_closer
    }
}
