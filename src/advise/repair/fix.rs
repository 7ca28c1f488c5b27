//! The one repair that goes with a cause. These searches stop early, because they run unasked.

use super::candidates::one_piece_changes;
use super::judge::Judge;
use super::{Aim, Change, Mistake, Repair, Run};
use crate::advise::assess::{Assessment, Standing, assess_uncounted};
use crate::advise::job::{Clock, Evaluation, Interest};
use crate::level::Level;
use crate::puyo::Firing;
use crate::rules::Move;
use crate::solve::Verdict;
use crate::trace::Position;
use std::cmp::Reverse;

/// The repair that corrects these mistakes of a run. An unlit chain is assessed by what it would fire.
pub(in crate::advise) fn fix_mistakes(level: &Level, run: Run<'_>, mistakes: &[Mistake]) -> Repair {
    let change = Change::Correct(mistakes.to_vec());
    let changed = change.applied_to(level);
    let after = match run {
        Run::Line(line) => Assessment::of_line(&changed, line),
        Run::Unlit(_) if let Some(best) = Firing::best(&changed) => {
            Assessment::of_line(&best.trigger().lit(&changed), &[])
        }
        Run::Lit | Run::Unlit(_) => Assessment::of_line(&changed, &[]),
    };
    unsolved(level).repair(change, &changed, after)
}

/// The move limit with which `line` wins, if there is one.
pub(in crate::advise) fn fix_limit(level: &Level, line: &[Move]) -> Option<Repair> {
    let (judge, change) = (unsolved(level), Change::limit_of(level, line.len()));
    let changed = change.applied_to(level);
    judge
        .lets_win(&change, line)
        .then(|| judge.repair(change, &changed, Assessment::of_line(&changed, line)))
}

/// The first change of one piece that makes an unsolvable level solvable with no shortcut, or else
/// the one with the longest shortcut.
pub(in crate::advise) fn fix_level(level: &Level, clock: &Clock) -> Option<Repair> {
    let (judge, mut changes) = (unsolved(level), one_piece_changes(level));
    judge.promote(&mut changes, Change::clone, &level.solution);
    let evaluate = |change: &Change, clock: &Clock| {
        let Some(changed) = judge.changed(change) else {
            return Evaluation { result: None, settled: true };
        };
        let mut after = assess_uncounted(&changed, clock);
        if after.verdict == Verdict::Unknown && Position::is_won_by(&changed, &level.solution) {
            after = Assessment::of_line(&changed, &level.solution);
        }
        let (settled, is_solved) =
            (after.verdict != Verdict::Unknown, after.verdict == Verdict::Solved);
        let result = is_solved.then(|| judge.repair(change.clone(), &changed, after));
        Evaluation { result, settled }
    };
    let has_no_shortcut = |repair: &Repair| repair.after.standing == Standing::Solvable;
    let total = changes.len();
    let candidates = (changes.into_iter(), total);
    let interest =
        |it: &Repair| if has_no_shortcut(it) { Interest::Enough } else { Interest::Ordinary };
    let found = clock.evaluate(candidates, evaluate, interest, &mut |_| ());
    found.items.into_iter().min_by_key(|it| Reverse((has_no_shortcut(it), it.after.line.len())))
}

fn unsolved(level: &Level) -> Judge<'_> {
    Judge::new(level, Aim::Solvable, Assessment::of_line(level, &[]))
}
