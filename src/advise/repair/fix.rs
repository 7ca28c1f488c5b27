//! The one repair that goes with a cause. These searches stop early, because they run unasked.

use super::candidates::one_piece_changes;
use super::judge::Judge;
use super::{Aim, Change, Repair};
use crate::advise::assess::{Assessment, Standing, assess_uncounted};
use crate::advise::edit::{Edit, opening_links};
use crate::advise::job::{Clock, Evaluation, Interest};
use crate::advise::lint::chain_goal;
use crate::advise::piece_counts::left_over;
use crate::level::Level;
use crate::rules::{Count, Goal, Move, Target};
use crate::solve::Verdict;
use crate::trace::{Position, Status};
use std::cmp::Reverse;

/// The cells, summed over boards, whose chains may be counted. Every change to a board of a usual
/// size is within it.
const CHAIN_CELLS: usize = 600_000;
/// Where only the length of the chain matters, this many of the best changes are played in full.
const FINALISTS: usize = 12;

/// How near a board that runs by itself comes to its goal. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    meets_goal: bool,
    /// By how many links it misses. With no goal, every link helps.
    links_off: Reverse<usize>,
}

impl Progress {
    fn of(level: &Level, meets_goal: bool, chain: usize) -> Self {
        let links_off = match (level.goal, chain_goal(level)) {
            (None, _) => usize::MAX - chain,
            (_, Some(Count::Exactly(asked))) => asked.abs_diff(chain),
            (_, Some(Count::AtLeast(asked))) => asked.saturating_sub(chain),
            (Some(_), None) => 0,
        };
        Self { meets_goal, links_off: Reverse(links_off) }
    }

    fn at(end: &Position<'_>) -> Self {
        Self::of(end.level(), end.status() == Status::Solved, end.longest_chain())
    }
}

/// The change of one piece that takes a board without moves furthest, among those that `suits`
/// accepts. A huge board has too many to try, so the `suspects` go first.
pub(in crate::advise) fn fix_chain(
    level: &Level,
    suspects: &[Edit],
    mut suits: impl FnMut(&Change) -> bool,
) -> Option<Repair> {
    let judge = unsolved(level);
    let changes = suspects.iter().map(|&edit| Change::Paint(vec![edit]));
    let changes = changes.chain(one_piece_changes(level));
    let is_insertion = |change: &Change| matches!(change, Change::Insert { .. });
    let mut ranked: Vec<_> = changes
        .take(CHAIN_CELLS / level.board.size().positions().count())
        .map(|change| {
            let chain = opening_links(level, change.playfield_from(level));
            ((Progress::of(level, false, chain), !is_insertion(&change), chain), change)
        })
        .collect();
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));

    let counts_links = matches!(level.goal, None | Some(Goal::Chain(_)));
    let finalists = if counts_links { FINALISTS } else { judge.max_replays(&[]) };
    let now = Progress::at(&Position::start(level));
    let played = ranked.into_iter().filter(|(_, change)| suits(change)).take(finalists);
    let helpful = played.filter_map(|((_, is_plain, chain), change)| {
        let changed = change.applied_to(level);
        let end = Position::start(&changed);
        let (progress, left) = (Progress::at(&end), left_over(end.board(), Target::All));
        // Where any colour would do, taking the piece away is the plainest thing to say.
        let is_removal = matches!(&change, Change::Paint(edits) if edits[0].is_removal());
        let rank = (progress, is_plain, chain, Reverse(left), is_removal);
        (progress > now).then_some((Reverse(rank), change))
    });
    let (_, change) = helpful.min_by_key(|&(rank, _)| rank)?;
    Some(proven_by(&judge, change, level, &[]))
}

/// The first change of the move limit or of one piece with which the stored solution wins.
pub(in crate::advise) fn fix_stored_solution(level: &Level) -> Option<Repair> {
    let (judge, line) = (unsolved(level), &level.solution);
    let changes = [Change::limit_of(level, line.len())].into_iter().chain(one_piece_changes(level));
    let change = changes.take(judge.max_replays(line)).find(|it| judge.lets_win(it, line))?;
    Some(proven_by(&judge, change, level, line))
}

/// The move limit with which `line` wins, if there is one.
pub(in crate::advise) fn fix_limit(level: &Level, line: &[Move]) -> Option<Repair> {
    let (judge, change) = (unsolved(level), Change::limit_of(level, line.len()));
    judge.lets_win(&change, line).then(|| proven_by(&judge, change, level, line))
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

/// The repair whose only evidence is a replay of `line`.
fn proven_by(judge: &Judge<'_>, change: Change, level: &Level, line: &[Move]) -> Repair {
    let changed = change.applied_to(level);
    judge.repair(change, &changed, Assessment::of_line(&changed, line))
}
