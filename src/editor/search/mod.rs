//! The search lane of the timeline: the boards of a search, live or step by step.

mod node;
mod stepper;

pub use node::{Branch, StepNode};
pub use stepper::{StepTarget, Stepper};

use super::analysis::LiveAnalysis;
use super::document::LevelVersion;
use super::jobs::JobSpawner;
use crate::rules::Move;
use crate::solve::{Snapshot, SnapshotKind};
use std::collections::VecDeque;
use std::sync::Arc;

/// Older steps are forgotten, so that the lane's memory is fixed.
const MAX_STEPS: usize = 20_000;
/// At normal speed.
const ITEMS_PER_SECOND: f32 = 4.0;

/// One board of the lane.
#[derive(Clone)]
pub enum LaneItem {
    /// A closer attempt or a better win, from a search at full speed.
    Snapshot(Snapshot),
    /// From stepping through the search.
    Step(Arc<StepNode>),
}

impl LaneItem {
    /// Rises along the lane.
    pub fn id(&self) -> u64 {
        match self {
            Self::Snapshot(snapshot) => snapshot.serial,
            Self::Step(node) => node.step.number,
        }
    }

    /// The moves from the start.
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Snapshot(snapshot) => &snapshot.line,
            Self::Step(node) => &node.step.line,
        }
    }
}

/// The lane of one puzzle.
#[derive(Default)]
pub struct SearchLane {
    /// Oldest first.
    pub items: VecDeque<LaneItem>,
    /// The item whose line is [`LineId::Search`](super::LineId).
    pub chosen: Option<LaneItem>,
    /// There is one while the search is being stepped through.
    pub stepper: Option<Stepper>,
    /// Whether the designer has asked to see the lane, or the shown line instead.
    pub(super) is_asked_for: Option<bool>,
    /// While the lane is being played: the share of an item that has passed.
    playback: Option<f32>,
    /// Of the feed that `items` were taken from.
    feed_serial: Option<u64>,
}

impl SearchLane {
    /// Whether it moves on by itself.
    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// The index of the chosen item, or of the next one that is left; or else of the last.
    pub fn index(&self) -> usize {
        let id = self.chosen.as_ref().map_or(u64::MAX, LaneItem::id);
        self.items.partition_point(|item| item.id() < id).min(self.items.len().saturating_sub(1))
    }

    /// The chosen step, while stepping.
    pub fn step(&self) -> Option<&Arc<StepNode>> {
        match &self.chosen {
            Some(LaneItem::Step(node)) => Some(node),
            _ => None,
        }
    }

    /// Whether the lane still has the item with this id.
    pub fn has(&self, id: u64) -> bool {
        self.items.binary_search_by_key(&id, LaneItem::id).is_ok()
    }

    /// Whether there is, or may be, an item after the chosen one.
    pub fn has_next(&self) -> bool {
        self.index() + 1 < self.items.len()
            || self.stepper.as_ref().is_some_and(Stepper::is_waiting)
    }

    pub(super) fn stepping(jobs: &JobSpawner, version: &Arc<LevelVersion>) -> Self {
        Self { stepper: Some(Stepper::start(jobs, version)), ..Self::default() }
    }

    pub(super) fn choose(&mut self, id: u64) {
        let index = self.items.partition_point(|item| item.id() < id);
        self.chosen = self.items.get(index).or(self.items.back()).cloned();
        self.playback = None;
    }

    /// Goes to the end of a live search, and stays there.
    pub(super) fn follow(&mut self) {
        (self.chosen, self.playback) = (None, None);
    }

    /// Goes to the next item, or to the one before.
    pub(super) fn browse(&mut self, forwards: bool) {
        if forwards && self.stepper.is_some() {
            return self.step_to(StepTarget::Next);
        }
        let index = self.index().saturating_add_signed(if forwards { 1 } else { -1 });
        self.chosen = self.items.get(index).or(self.items.back()).cloned();
    }

    /// Goes to the next step that meets the target, and has the engine go on if none is known.
    pub(super) fn step_to(&mut self, target: StepTarget) {
        let is_target =
            |item: &&LaneItem| matches!(item, LaneItem::Step(it) if target.is_met(&it.step));
        match (self.items.iter().skip(self.index() + 1).find(is_target), &mut self.stepper) {
            (Some(known), _) => self.chosen = Some(known.clone()),
            (None, Some(stepper)) => {
                stepper.run_to(target);
                self.chosen = self.items.back().cloned();
            }
            (None, None) => {}
        }
    }

    /// From the end of a live search, it starts at the first item.
    pub(super) fn toggle_playback(&mut self) {
        if self.playback.take().is_some() {
            return;
        }
        self.playback = Some(0.0);
        if !self.has_next() {
            self.chosen = self.items.front().cloned();
        }
    }

    pub(super) fn stop_playback(&mut self) {
        self.playback = None;
    }

    /// Takes in new boards, and lets the lane play for `seconds`.
    pub(super) fn advance(&mut self, analysis: &LiveAnalysis, seconds: f32) {
        if let Some(stepper) = &mut self.stepper {
            let steps = stepper.poll();
            if let Some(latest) = steps.last() {
                self.chosen = Some(LaneItem::Step(latest.clone()));
            }
            self.items.extend(steps.into_iter().map(LaneItem::Step));
            self.items.drain(..self.items.len().saturating_sub(MAX_STEPS));
        } else if self.feed_serial != analysis.feed.last().map(|snapshot| snapshot.serial) {
            self.take_feed(&analysis.feed);
        }
        let Some(passed) = self.playback else { return };
        let passed = passed + seconds * ITEMS_PER_SECOND;
        self.playback = Some(passed.fract());
        if passed < 1.0 || self.stepper.as_ref().is_some_and(Stepper::is_running) {
            return;
        }
        match (self.has_next(), &self.stepper) {
            (true, _) => self.browse(true),
            (false, Some(_)) => self.stop_playback(),
            (false, None) => self.follow(),
        }
    }

    /// Keeps the boards that are news. A win is often reported as a closer attempt first.
    fn take_feed(&mut self, feed: &[Snapshot]) {
        self.items.clear();
        for snapshot in feed {
            if matches!(snapshot.kind, SnapshotKind::Closer | SnapshotKind::Win) {
                self.items.pop_back_if(|last| last.line() == snapshot.line);
                self.items.push_back(LaneItem::Snapshot(snapshot.clone()));
            }
        }
        self.feed_serial = feed.last().map(|snapshot| snapshot.serial);
    }
}
