//! The queues that bring a level to an aim, with its board untouched.

use super::Aim;
use crate::advise::assess::{Assessment, Standing, assess_within};
use crate::advise::job::{Clock, Evaluation, JobResult, Limits, Update};
use crate::advise::piece_counts::colours_in_use;
use crate::level::{Level, LimitError};
use crate::puyo::{QueuePattern, nearby_queues};
use crate::rules::Step;
use crate::solve::Verdict;
use std::cmp::Reverse;

/// The most queues that a pattern may stand for.
pub(in crate::advise) const MAX_FILLINGS: usize = 1_000_000;

/// Another queue, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueRepair {
    /// The whole queue.
    pub queue: Vec<Step>,
    /// How the level then stands.
    pub after: Assessment,
    /// How many puyos differ from those of the level's own queue.
    changed_puyos: usize,
}

/// Why queues cannot be searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum QueueSearchError {
    NoQueue,
    NoGoal,
    TooManyWildcards,
    Limit(#[from] LimitError),
}

impl QueueRepair {
    /// The level with this queue. A stored solution gives way to one that wins with it.
    pub fn applied_to(&self, level: &Level) -> Level {
        let solution = if level.solution.is_empty() { Vec::new() } else { self.after.line.clone() };
        Level { queue: self.queue.clone(), solution, ..level.clone() }
    }

    /// Lower is better: fewer solutions, then the smaller change, then the longer chain.
    pub fn rank(&self) -> impl Ord + use<> {
        let solutions = match self.after.standing {
            Standing::Unique => 1,
            Standing::Several(count) => count,
            _ => u64::MAX,
        };
        (solutions, self.changed_puyos, Reverse(self.after.chain))
    }
}

/// The queues that reach the aim, best first: those that fit `pattern`, or else the level's own
/// pairs in another order or with one puyo changed. With no `aim`, it is the level's natural one,
/// or a unique solution for a pattern.
pub fn queue_repairs(
    level: &Level,
    aim: Option<Aim>,
    pattern: Option<&QueuePattern>,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, QueueRepair>),
) -> Result<JobResult<QueueRepair>, QueueSearchError> {
    if !level.rules().uses_queue() {
        return Err(QueueSearchError::NoQueue);
    }
    if level.is_replay() {
        return Err(QueueSearchError::NoGoal);
    }
    let clock = Clock::start(limits);
    let before = assess_within(level, &clock);
    let natural = if pattern.is_some() { Aim::Unique } else { Aim::natural(level, &before) };
    let aim = aim.unwrap_or(natural);
    let before = if aim.is_about_difficulty() { aim.assess(level, None, &clock) } else { before };

    // A pattern may have another length, so the stored solution says nothing about it.
    let solution = if pattern.is_some() { Vec::new() } else { level.solution.clone() };
    let base = Level { solution, ..level.clone() };
    let evaluate = |queue: &Vec<Step>, clock: &Clock| {
        let changed = Level { queue: queue.clone(), ..base.clone() };
        let after = aim.assess(&changed, Some(&before), clock);
        let settled = after.is_settled();
        let is_met = after.verdict == Verdict::Solved && aim.is_met(&before, &after);
        let changed_puyos = changed_puyos(&level.queue, queue);
        let result = is_met.then(|| QueueRepair { queue: queue.clone(), after, changed_puyos });
        Evaluation { result, settled }
    };
    let colours = colours_in_use(level);
    let mut found = match pattern {
        Some(pattern) => {
            let fillings = pattern.fillings(&colours);
            let total = fillings.count().filter(|&total| total <= MAX_FILLINGS);
            let total = total.ok_or(QueueSearchError::TooManyWildcards)?;
            Level { queue: fillings.get(0), ..base.clone() }.check_limits()?;
            let queues = (0..total).map(|index| fillings.get(index));
            clock.evaluate_all((queues, total), evaluate, &mut on)
        }
        None if aim.is_met(&before, &before) => JobResult { items: Vec::new(), whole: true },
        None => {
            let total = nearby_queues(&level.queue, &colours).count();
            clock.evaluate_all((nearby_queues(&level.queue, &colours), total), evaluate, &mut on)
        }
    };
    found.items.sort_by_cached_key(|it| (it.rank(), QueuePattern::of(&it.queue).to_string()));
    Ok(found)
}

fn changed_puyos(before: &[Step], after: &[Step]) -> usize {
    let changed = |steps| match steps {
        (&Step::Pair(a, b), &Step::Pair(c, d)) => usize::from(a != c) + usize::from(b != d),
        _ => 0,
    };
    before.iter().zip(after).map(changed).sum()
}
