//! Decides whether a change is one that a designer would keep, and how good it is.

use super::candidates::is_redundant;
use super::change::{Change, is_settled};
use super::{Aim, Repair};
use crate::advise::assess::{Assessment, Standing};
use crate::advise::edit::matches_at_start;
use crate::advise::wording::{rated_label, repair_label};
use crate::board::Edit;
use crate::level::Level;
use crate::rules::Move;
use crate::solve::Verdict;
use crate::trace::{Position, Status, Trace};
use std::cmp::Reverse;

/// The cells, summed over frames, that replays of one line on changed levels may visit.
const REPLAY_CELLS: usize = 3_000_000;

/// What makes one repair better than another, the weightiest first. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub meets_aim: bool,
    is_solved: bool,
    has_no_shortcut: bool,
    starts_at_rest: bool,
    pub keeps_solution: bool,
    chain_if_aimed_at: usize,
    pub gain: i32,
    solutions: Reverse<u64>,
    moves: usize,
    recoloured: usize,
    cells: Reverse<usize>,
}

/// Judges changes to one level.
pub(super) struct Judge<'a> {
    level: &'a Level,
    pub aim: Aim,
    pub before: Assessment,
    matches_at_start: bool,
    pub solution_wins: bool,
}

impl<'a> Judge<'a> {
    pub fn new(level: &'a Level, aim: Aim, before: Assessment) -> Self {
        let solution_wins = Position::is_won_by(level, &level.solution);
        Self { level, aim, before, matches_at_start: matches_at_start(level), solution_wins }
    }

    /// The changed level, unless it is no longer a level to play: it would match or be won before
    /// the first move. A change never makes a settled board float.
    pub fn changed(&self, change: &Change) -> Option<Level> {
        if is_redundant(self.level, change.painted()) {
            return None;
        }
        let changed = change.applied_to(self.level);
        let is_spoilt = changed.has_moves()
            && ((!self.matches_at_start && matches_at_start(&changed))
                || matches!(Position::start(&changed).status(), Status::Solved | Status::Early));
        (!is_spoilt).then_some(changed)
    }

    /// Whether the change leaves a level that `line` wins.
    pub fn lets_win(&self, change: &Change, line: &[Move]) -> bool {
        self.changed(change).is_some_and(|changed| Position::is_won_by(&changed, line))
    }

    /// How many replays of `line` are quick enough to run unasked.
    fn max_replays(&self, line: &[Move]) -> usize {
        let frames = Trace::record_playable(self.level, line).0.frames().len().max(line.len());
        REPLAY_CELLS / (frames * self.level.board.size().positions().count())
    }

    /// Moves the candidates that let `line` win to the front, which is far quicker than a search.
    pub fn promote<T>(&self, candidates: &mut [T], change: impl Fn(&T) -> Change, line: &[Move]) {
        if !line.is_empty() {
            let tried = candidates.len().min(self.max_replays(line));
            candidates[..tried].sort_by_cached_key(|it| !self.lets_win(&change(it), line));
        }
    }

    /// The repair that `change` makes, given the level that it leads to and how that stands.
    pub fn repair(&self, change: Change, changed: &Level, after: Assessment) -> Repair {
        let is_solved = after.verdict == Verdict::Solved;
        let is_playable = is_solved && changed.has_moves();
        let keeps_solution = is_playable && Position::is_won_by(changed, &changed.solution);
        let is_about_chain = self.aim == Aim::LongerChain || !changed.has_moves();
        let edits = self.level.playfield().edits_to(&changed.playfield());
        let is_recoloured = |it: &&Edit| it.painted().and(self.level.board.get(it.pos)).is_some();
        let recoloured = change.painted().iter().filter(is_recoloured).count();
        let rank = Rank {
            meets_aim: self.aim.is_met(&self.before, &after),
            is_solved,
            chain_if_aimed_at: if is_about_chain { after.chain } else { 0 },
            has_no_shortcut: Aim::NoShortcut.is_met(&self.before, &after),
            starts_at_rest: is_playable && is_settled(changed) && !matches_at_start(changed),
            keeps_solution,
            gain: self.aim.gain(&self.before, &after),
            solutions: Reverse(match after.standing {
                Standing::Unique => 1,
                Standing::Several(count) => count,
                _ => u64::MAX,
            }),
            moves: after.line.len(),
            recoloured,
            cells: Reverse(edits.len()),
        };
        let needs_solution = is_playable && !keeps_solution && !changed.solution.is_empty();
        let new_solution = needs_solution.then(|| after.winning_line.clone());
        let breaks_solution = needs_solution && self.solution_wins;
        let mut label = repair_label(&change, changed, &after, is_about_chain);
        if let Some((before, after)) = self.before.rating.zip(after.rating) {
            label = rated_label(label, before, after);
        }
        Repair { change, edits, after, new_solution, breaks_solution, label, rank }
    }
}
