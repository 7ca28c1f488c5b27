//! A beam search for repairs of several cells that leave the stored solution winning.
//!
//! One replay tells whether a change keeps the solution, so few candidates need a search, and the
//! beam can go deeper than trying every combination would.

use super::candidates::{one_cell_edits, two_cell_changes};
use super::{Change, Repair, RepairSearch};
use crate::advise::edit::edited;
use crate::advise::job::{Clock, Evaluation, JobResult, Update};
use crate::board::Edit;
use crate::level::Level;
use std::collections::BTreeSet;

const MAX_CELLS: usize = 5;
const BEAM_WIDTH: usize = 6;
/// With more changes of two cells than this, only the beam's are tried.
const MAX_PAIRS: usize = 100_000;

/// The repairs of the fewest cells that the beam finds.
pub(super) fn repairs_keeping_solution(
    level: &Level,
    search: &RepairSearch<'_>,
    clock: &Clock,
    on: &mut impl FnMut(Update<'_, Repair>),
) -> JobResult<Repair> {
    let evaluate = |change: &Change, clock: &Clock| {
        if search.judge.lets_win(change, &level.solution) {
            search.evaluate(change, clock)
        } else {
            Evaluation { result: None, settled: true }
        }
    };
    let mut on = |update: Update<'_, Repair>| {
        on(Update { found: update.found.filter(|repair| repair.rank.meets_aim), ..update });
    };
    let (mut beam, mut whole) = (vec![Vec::new()], true);
    for cells in 1..=MAX_CELLS {
        let mut children: BTreeSet<_> =
            beam.iter().flat_map(|it| with_one_more(level, it)).collect();
        // Where the board must be cleared, one edit often needs another to make up for it.
        if cells == 2
            && let (pairs, ..=MAX_PAIRS) = two_cell_changes(&level.board, &search.singles)
        {
            children.extend(pairs.map(|change| change.painted().to_vec()));
        }
        let total = children.len();
        let mut tried =
            clock.evaluate_all((children.into_iter().map(Change::Paint), total), evaluate, &mut on);
        whole &= tried.whole;
        if tried.items.iter().any(|repair| repair.rank.meets_aim) {
            tried.items.retain(|repair| repair.rank.meets_aim);
            return JobResult { items: tried.items, whole };
        }
        tried.items.sort_by(Repair::best_first);
        // Changes that come to the same are mostly one idea, and would crowd out the others.
        tried.items.dedup_by(|one, other| one.after == other.after);
        beam = tried.items.iter().take(BEAM_WIDTH).map(|it| it.change.painted().to_vec()).collect();
    }
    JobResult { items: Vec::new(), whole }
}

fn with_one_more(level: &Level, edits: &[Edit]) -> Vec<Vec<Edit>> {
    let cell = |edit: &Edit| edit.pointed_cell(level.board.size());
    let is_elsewhere = |new: &Edit| edits.iter().all(|old| cell(old) != cell(new));
    let joined = |new| {
        let mut all = [edits, &[new]].concat();
        all.sort();
        all
    };
    one_cell_edits(&edited(level, edits)).into_iter().filter(is_elsewhere).map(joined).collect()
}
