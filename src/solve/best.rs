//! The most that a level allows of what its goal counts.
//!
//! Beams push the number up. Where a goal can ask for "at least so many", the engines are also asked
//! for one more than the best so far, until one proves that there is no such line. For the others,
//! the proof is a beam that drops nothing.

use super::closeness::{Closeness, goal_of};
use super::context::{Context, FIRST_BEAM_WIDTH};
use super::query::{Ending, Objective, Scored, Task};
use super::{Amount, Monitor, Options, Outcome, Verdict, run_engine, tap};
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
            None if matches!(goal_of(level), Goal::ClearLayer(_)) => true,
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
        Outcome::unproven(verdict, line)
    }
}

/// Finds the most of what the goal counts, in a line of any length up to the move limit. A goal of
/// clearing counts the pieces or the cells of its layer that are removed, but in a game of taps that
/// has a score, it counts that.
///
/// It starts from the line `known`, which may be empty, and improves until it has a proof, the time
/// limit is up or `monitor` is cancelled. [`Progress::best`](super::Progress::best) is the best so far.
pub fn best(level: &Level, known: &[Move], options: &Options, monitor: &Monitor) -> Best {
    let has_score_goal = matches!(level.goal, Some(Goal::Score(_)));
    let (goal, objective) = if level.is_played_for_score() {
        let ending = if has_score_goal { Ending::Anywhere } else { Ending::Finished };
        (Goal::Score(Count::AtLeast(0)), Objective::Score(ending))
    } else {
        (goal_of(level), Objective::Closest)
    };
    let options = Options { all: false, ..options.clone() };
    let endless = asking_for(level, goal, usize::MAX);
    let start = Position::start(&endless);
    let cx = Context::new(&start, &options, monitor);
    let mut search = Maximiser { cx: &cx, goal, objective, best: None, width: FIRST_BEAM_WIDTH };
    search.offer(known);
    let proven = search.run(&monitor.muted());
    let Scored { line, score } = search.best();
    Best { amount: search.amount(score), line, proven }
}

/// The level with the one goal of at least `number` of what `goal` counts, by any move. A goal about
/// a layer has no number, and stays as it is.
fn asking_for(level: &Level, goal: Goal, number: usize) -> Level {
    let count = Count::AtLeast(number);
    let goal = match goal {
        Goal::Clear => Goal::CountTotal(count, Target::All),
        Goal::ClearLayer(layer) => Goal::ClearLayer(layer),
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

struct Maximiser<'a> {
    /// Of the level that asks for more than any line can reach.
    cx: &'a Context<'a>,
    /// What is counted.
    goal: Goal,
    objective: Objective,
    best: Option<Scored>,
    /// That of the next beam.
    width: usize,
}

impl Maximiser<'_> {
    /// Says whether the best line is proven. The searches that it starts are given `monitor`.
    fn run(&mut self, monitor: &Monitor) -> bool {
        let (cx, start) = (self.cx, self.cx.position);
        if start.moves().is_empty() {
            return true;
        }
        if let Objective::Score(ending) = self.objective
            && !cx.options.plain
            && let Some((line, proven)) = tap::highest_score(cx, ending, &self.best())
        {
            self.offer(&line);
            return proven;
        }
        let can_ask_for_more = self.objective == Objective::Closest && cx.goal.count().is_some();
        while !cx.budget.is_spent() {
            let asked = self.width;
            let beam = self.search(start, Task::OneBeam(self.objective), monitor);
            self.offer(&beam.line);
            if can_ask_for_more {
                let more = self.best().score + 1;
                let raised = asking_for(start.level(), self.goal, more as usize);
                let outcome = self.search(&Position::start(&raised), Task::AnyWin, monitor);
                if outcome.verdict != Verdict::Solved {
                    return outcome.verdict == Verdict::Unsolvable;
                }
                self.offer(&outcome.line);
                // Garbage that follows a pair hides that pair's chain from `offer`.
                self.keep_if_better(Scored { line: outcome.line, score: more });
            } else if beam.finished || cx.position_after(&beam.line).status() == Status::Solved {
                return true;
            } else if self.width < asked {
                // The memory allows no wider beam.
                break;
            } else {
                self.width *= 2;
            }
        }
        false
    }

    /// Runs an engine in the time that is left, and takes over the width that its beams came to.
    fn search(&mut self, start: &Position<'_>, task: Task, monitor: &Monitor) -> Outcome {
        let options = Options { time_limit: self.cx.budget.time_left(), ..self.cx.options.clone() };
        let mut cx = Context::new(start, &options, monitor);
        cx.task = task;
        cx.set_beam_width(self.width);
        let outcome = run_engine(&cx);
        self.width = cx.beam_width();
        outcome
    }

    fn best(&self) -> Scored {
        self.best.clone().expect("the known line is offered first")
    }

    /// Takes the legal part of a line, cut at its best or played on to the end so that it counts.
    fn offer(&mut self, line: &[Move]) {
        let (mut position, mut played) = (self.cx.position.clone(), Vec::new());
        let must_finish = self.objective == Objective::Score(Ending::Finished);
        let mut given = line.iter();
        let (mut length, mut score) = (0, self.count(&position));
        loop {
            let next =
                given.next().copied().filter(|&it| position.play(it).is_ok()).or_else(|| {
                    given = [].iter();
                    let first = must_finish.then(|| position.moves().first().copied()).flatten();
                    first.filter(|&it| position.play(it).is_ok())
                });
            let Some(next) = next else { break };
            played.push(next);
            if must_finish || self.count(&position) > score {
                (length, score) = (played.len(), self.count(&position));
            }
        }
        played.truncate(length);
        self.keep_if_better(Scored { line: played, score });
    }

    fn keep_if_better(&mut self, found: Scored) {
        if self.best.as_ref().is_none_or(|best| found.score > best.score) {
            self.cx.report_best(&found.line, self.amount(found.score));
            self.best = Some(found);
        }
    }

    fn count(&self, position: &Position<'_>) -> i64 {
        let closeness = Closeness::of(position, self.cx.goal);
        match (self.objective, self.goal) {
            (Objective::Score(_), _) => position.score().unwrap_or(0),
            (_, Goal::ClearLayer(layer)) => {
                let level = position.level();
                (level.playfield().layers().cells(layer).count() - closeness.to_clear) as i64
            }
            _ => closeness.counted as i64,
        }
    }

    fn amount(&self, number: i64) -> Amount {
        match self.objective {
            Objective::Score(_) => Amount::of_score(number),
            Objective::Win | Objective::Closest => Amount::counted_by(self.goal, number as usize),
        }
    }
}
