//! The most that a level allows of what its goal counts.
//!
//! The engines are asked for one more than the best so far, until one proves that there is no such
//! line. So the answer has their bounds, their speed and their tests.

use super::budget::Budget;
use super::closeness::{Closeness, goal_of};
use super::context::Context;
use super::score::{self, Ending};
use super::{Amount, Monitor, Options, Outcome, Verdict, run_engine};
use crate::level::Level;
use crate::rules::{Count, Goal, Move, MoveLimit, Target};
use crate::trace::{Position, Status};

/// The answer of [`best`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The most that was reached.
    pub amount: Amount,
    /// A line that reaches it. It takes no notice of the goal's own number, so it may go on past a
    /// move that meets the goal.
    pub line: Vec<Move>,
    /// Whether it is proven that no line reaches more.
    pub proven: bool,
}

impl Best {
    /// Whether its line is also the closest to the level's goal. It is not if it passes the goal's
    /// number, or if removing more pieces need not leave fewer.
    pub fn is_closest_attempt(&self, level: &Level) -> bool {
        let is_nearer = match goal_of(level).count() {
            Some(count) => self.amount.number < count.number(),
            None if level.is_played_for_score() => false,
            None => !level.gains_pieces() && goal_of(level).must_clear().is_some(),
        };
        is_nearer && level.more_goals.is_empty() && !self.line.is_empty()
    }

    /// What its line alone shows of the level: that it is solved, or nothing.
    pub(crate) fn outcome(&self, level: &Level) -> Outcome {
        let mut end = Position::start(level);
        let mut line: Vec<_> =
            self.line.iter().copied().take_while(|&played| end.play(played).is_ok()).collect();
        let verdict =
            if end.status() == Status::Solved { Verdict::Solved } else { Verdict::Unknown };
        line.retain(|_| verdict == Verdict::Solved);
        Outcome { verdict, line, shortest: false, solutions: None }
    }
}

/// Finds the most of what the goal counts, in a line of any length up to the move limit. A goal of
/// clearing counts the pieces removed, but in a game of taps that has a score, it counts that.
///
/// It starts from the line `known`, which may be empty, and improves until it has a proof, the time
/// limit is up or `monitor` is cancelled. Only the search for a score of taps reports its progress.
pub fn best(level: &Level, known: &[Move], options: &Options, monitor: &Monitor) -> Best {
    if level.is_played_for_score() {
        return best_score(level, known, options, monitor);
    }
    let (goal, monitor) = (goal_of(level), monitor.muted());
    let budget = Budget::start(options.time_limit, &monitor);
    let endless = asking_for(level, usize::MAX);
    let (mut most, mut line) = best_start_of(&endless, known);
    let verdict = loop {
        let raised = asking_for(level, most + 1);
        let options = Options { all: false, time_limit: budget.time_left(), ..options.clone() };
        let start = Position::start(&raised);
        let mut cx = Context::new(&start, &options, &monitor);
        cx.takes_any_win = true;
        let outcome = run_engine(&cx);
        if outcome.verdict != Verdict::Solved {
            break outcome.verdict;
        }
        most = Closeness::of(&cx.position_after(&outcome.line), cx.goal).counted.max(most + 1);
        line = outcome.line;
    };
    Best { amount: Amount::counted_by(goal, most), line, proven: verdict == Verdict::Unsolvable }
}

fn best_score(level: &Level, known: &[Move], options: &Options, monitor: &Monitor) -> Best {
    let has_score_goal = matches!(level.goal, Some(Goal::Score(_)));
    let ending = if has_score_goal { Ending::Anywhere } else { Ending::Finished };
    let scored = Level { goal: Some(Goal::Score(Count::AtLeast(0))), ..level.clone() };
    let endless = asking_for(&scored, usize::MAX);
    let start = Position::start(&endless);
    let cx = Context::new(&start, options, monitor);
    let score::Chase { line, proven } = score::chase(&cx, ending, known);
    let amount = Amount::of_score(cx.position_after(&line).score().unwrap_or(0));
    Best { amount, line, proven }
}

/// The level with the goal of at least `number` of what its own goal counts, by any move.
fn asking_for(level: &Level, number: usize) -> Level {
    let count = Count::AtLeast(number);
    let goal = match goal_of(level) {
        Goal::Clear | Goal::ClearLayer(_) => Goal::CountTotal(count, Target::All),
        Goal::Score(_) => Goal::Score(count),
        Goal::ClearOf(target) | Goal::CountTotal(_, target) => Goal::CountTotal(count, target),
        Goal::Chain(_) | Goal::ChainClear(..) | Goal::Free => Goal::Chain(count),
        Goal::ColoursAtOnce(_) => Goal::ColoursAtOnce(count),
        Goal::CountAtOnce(_, target) => Goal::CountAtOnce(count, target),
        Goal::GroupsAtOnce(_, target) => Goal::GroupsAtOnce(count, target),
        Goal::GroupSize(_, target) => Goal::GroupSize(count, target),
        Goal::ColoursTotal(_) => Goal::ColoursTotal(count),
    };
    let moves = level.moves.most().map_or(MoveLimit::Any, MoveLimit::AtMost);
    Level { goal: Some(goal), more_goals: Vec::new(), moves, ..level.clone() }
}

/// The most that is counted anywhere along the legal part of a line, and the moves up to there.
fn best_start_of(level: &Level, line: &[Move]) -> (usize, Vec<Move>) {
    let counted = |position: &Position<'_>| Closeness::of(position, goal_of(level)).counted;
    let mut position = Position::start(level);
    let (mut most, mut length) = (counted(&position), 0);
    for &played in line {
        if position.play(played).is_err() {
            break;
        }
        if counted(&position) > most {
            (most, length) = (counted(&position), position.moves_played());
        }
    }
    (most, line[..length].to_vec())
}
