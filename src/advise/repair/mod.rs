//! The smallest changes that bring a level to an aim.

mod aim;
mod candidates;
mod change;
mod fix;
mod judge;
mod keeping;
mod longer;
mod mistakes;
mod queue;

pub use aim::Aim;
pub use change::Change;
pub(super) use fix::{fix_level, fix_limit, fix_mistakes};
pub use mistakes::{Effort, Mistake};
pub(super) use mistakes::{Found, Run, search};
pub(super) use queue::MAX_FILLINGS;
pub use queue::{QueueRepair, QueueSearchError, queue_repairs};

use self::candidates::{one_cell_edits, two_cell_changes};
use self::judge::{Judge, Rank};
use self::keeping::repairs_keeping_solution;
use self::longer::ExtraMove;
use super::assess::{Assessment, Standing, assess_within};
use crate::advise::job::{Clock, Evaluation, Interest, JobResult, Limits, Update};
use crate::board::Edit;
use crate::i18n::Message;
use crate::level::{Level, MAX_MOVES};
use crate::puyo::Firing;
use crate::rules::Move;
use crate::solve::{QuickRank, Verdict};
use std::cmp::{Ordering, Reverse};
use std::ops::ControlFlow;

/// How far the limit of an unsolvable level is raised. Each further move multiplies the search.
const MAX_EXTRA_MOVES: usize = 2;
/// Unless one cell changes the rating by this many hundredths, two are tried.
const NOTABLE_RATING_CHANGE: i32 = 30;
/// Judging the level as it is, and ranking the candidates, each get one part in this many of the time.
const PARTS: u32 = 4;
/// With a longer limit, there is seldom time to judge every candidate.
const SHORT_LIMIT: usize = 8;

/// A small change that has been tried on the rules, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// What to do.
    pub change: Change,
    /// Every cell that then differs, those of pieces that close a gap included.
    pub edits: Vec<Edit>,
    /// How the level then stands.
    pub after: Assessment,
    /// A line that then wins, if the stored solution does not.
    pub new_solution: Option<Vec<Move>>,
    /// Whether the stored solution wins now, and would no longer.
    pub breaks_solution: bool,
    /// How it then stands, in short: "10 links", "unique in 4".
    pub label: Message,
    rank: Rank,
}

impl Repair {
    /// The order in which repairs are listed.
    pub fn best_first(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank).then_with(|| self.edits.cmp(&other.edits))
    }
}

/// The changes of one cell or of the move limit that reach the aim and, if no one cell is enough,
/// those of two cells; best first. A level that is already there needs none. An unlit chain is
/// lengthened by correcting its mistakes, and stays unlit.
///
/// If none of one cell keeps the stored solution, a few cells are searched for one that does.
///
/// Each is handed over as soon as it is found, and again if counting its solutions took longer.
pub fn repairs(
    level: &Level,
    aim: Aim,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, Repair>),
) -> JobResult<Repair> {
    let clock = Clock::start(limits).suited_to(level);
    let before = aim.assess(level, None, &clock.share(PARTS));
    if aim.is_about_difficulty() && before.rating.is_none() {
        return JobResult { items: Vec::new(), whole: before.is_settled() };
    }
    if level.is_replay() || aim.is_met(&before, &before) {
        return JobResult { items: Vec::new(), whole: true };
    }
    if aim == Aim::LongerChain
        && let Some(best) = Firing::unasked(level).filter(|it| !it.trigger().puyos().is_empty())
    {
        let run = Run::Unlit(best.trigger().puyos());
        let found = search(level, run, &[], Effort::Full(limits)).corrections;
        let items: Vec<Repair> = found.iter().map(|it| fix_mistakes(level, run, it)).collect();
        for (repair, done) in items.iter().zip(1..) {
            on(Update { found: Some(repair), done, total: items.len() });
        }
        return JobResult { items, whole: !clock.is_spent() };
    }
    let search = RepairSearch::new(level, aim, before, &clock);
    let evaluate = |change: &Change, clock: &Clock| {
        let Evaluation { result, settled } = search.evaluate(change, clock);
        Evaluation { result: result.filter(|repair| repair.rank.meets_aim), settled }
    };
    let urgent = |_: &Repair| Interest::Urgent;
    let mut found = clock.evaluate(search.single_changes(), evaluate, urgent, &mut on);
    let is_enough = |repair: &Repair| match aim {
        Aim::Harder | Aim::Easier => repair.rank.gain >= NOTABLE_RATING_CHANGE,
        _ => !repair.edits.is_empty(),
    };
    let needs_two_cells = !found.items.iter().any(is_enough);
    if search.may_keep_solution() && !found.items.iter().any(|repair| repair.rank.keeps_solution) {
        found.join(repairs_keeping_solution(level, &search, &clock, &mut on));
    }
    if needs_two_cells {
        let pairs = || two_cell_changes(&level.board, &search.singles);
        found.join(match &search.extra_move {
            None => clock.evaluate(pairs(), evaluate, urgent, &mut on),
            Some(extra) => {
                let longer =
                    || pairs().0.filter_map(|it| extra.with_two(it.painted(), &level.board));
                clock.evaluate((longer(), longer().count()), evaluate, urgent, &mut on)
            }
        });
    }
    if matches!(aim, Aim::Harder | Aim::Easier) {
        // Slight changes that keep the solution would bury those that make a difference.
        let most = found.items.iter().map(|repair| repair.rank.gain).max().unwrap_or(0);
        found.items.retain(|repair| 2 * repair.rank.gain >= most.min(NOTABLE_RATING_CHANGE));
    }
    found.items.sort_by(Repair::best_first);
    found.items.dedup_by(|one, other| one.change == other.change);
    found
}

/// Every one-cell change, best first for the level's natural aim, whether or not it gets there, and
/// the move limit that fits. One that gets there is handed over as in [`repairs`].
pub fn hints(
    level: &Level,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, Repair>),
) -> JobResult<Repair> {
    if level.is_replay() {
        return JobResult { items: Vec::new(), whole: true };
    }
    let clock = Clock::start(limits).suited_to(level);
    let before = assess_within(level, &clock.share(PARTS));
    let search = RepairSearch::new(level, Aim::natural(level, &before), before, &clock);
    let evaluate = |change: &Change, clock: &Clock| search.evaluate(change, clock);
    let interest =
        |it: &Repair| if it.rank.meets_aim { Interest::Urgent } else { Interest::Ordinary };
    let mut found = clock.evaluate(search.single_changes(), evaluate, interest, &mut on);
    found.items.sort_by(Repair::best_first);
    found
}

/// The one-cell changes that leave a level with fewer solutions, the fewest first: steps towards
/// [`Aim::Unique`] where no repair gets there.
pub fn fewer_solutions(level: &Level, limits: &Limits) -> JobResult<Repair> {
    let count = |it: &Assessment| {
        if let Standing::Several(count) = it.standing { Some(count) } else { None }
    };
    let Some(before) = count(&assess_within(level, &Clock::start(limits).share(PARTS))) else {
        return JobResult { items: Vec::new(), whole: true };
    };
    let mut found = hints(level, limits, |_| {});
    found.items.retain(|it| count(&it.after).is_some_and(|after| after < before));
    found.items.sort_by_key(|it| count(&it.after));
    found
}

/// The candidates for one level and aim, the most promising first.
struct RepairSearch<'a> {
    judge: Judge<'a>,
    limits: Vec<Change>,
    singles: Vec<Edit>,
    extra_move: Option<ExtraMove>,
    /// The shortest line that is known to meet the goal of the level as it is.
    shortest: Vec<Move>,
}

impl<'a> RepairSearch<'a> {
    fn new(level: &'a Level, aim: Aim, before: Assessment, clock: &Clock) -> Self {
        let lengths = match (before.standing, level.limit_in_force().most()) {
            (Standing::Unsolvable, Some(most)) => {
                (most + 1..=MAX_MOVES).take(MAX_EXTRA_MOVES).collect()
            }
            (Standing::Shortcut(moves @ 1..), _) => vec![moves],
            _ => Vec::new(),
        };
        let limits = lengths.into_iter().map(|moves| Change::limit_of(level, moves)).collect();
        let known_line =
            if level.solution.is_empty() { &before.winning_line } else { &level.solution }.clone();
        let extra_move =
            if aim == Aim::Longer { ExtraMove::after(level, before.line.len()) } else { None };
        let is_large = !before.is_settled() || level.limit_in_force().most() > Some(SHORT_LIMIT);
        let shortest = before.line.clone();
        let (judge, mut singles) = (Judge::new(level, aim, before), one_cell_edits(level));
        if is_large && matches!(aim, Aim::Solvable | Aim::NoShortcut) {
            singles = by_promise(singles, &judge, aim, &clock.share(PARTS));
        }
        judge.promote(&mut singles, |&edit| Change::Paint(vec![edit]), &known_line);
        Self { judge, limits, singles, extra_move, shortest }
    }

    /// Whether a repair could reach the aim and leave the stored solution winning.
    fn may_keep_solution(&self) -> bool {
        self.judge.solution_wins
            && !self.judge.before.line.is_empty()
            && matches!(self.judge.aim, Aim::Unique | Aim::NoShortcut | Aim::Harder | Aim::Easier)
    }

    /// The changes that make this edit.
    fn painting(&self, edit: Edit) -> Vec<Change> {
        match &self.extra_move {
            Some(extra) => extra.with_one(edit),
            None => vec![Change::Paint(vec![edit])],
        }
    }

    fn single_changes(&self) -> (impl Iterator<Item = Change> + Send, usize) {
        let painted = self.singles.iter().flat_map(|&edit| self.painting(edit));
        let ways = self.extra_move.as_ref().map_or(1, ExtraMove::ways);
        let total = self.limits.len() + self.singles.len() * ways;
        (self.limits.iter().cloned().chain(painted), total)
    }

    fn evaluate(&self, change: &Change, clock: &Clock) -> Evaluation<Repair> {
        let Some(changed) = self.judge.changed(change) else {
            return Evaluation { result: None, settled: true };
        };
        let mut after = self.judge.aim.assess(&changed, Some(&self.judge.before), clock);
        if after.verdict == Verdict::Unknown {
            after = Assessment::of_line(&changed, &self.shortest);
        }
        let settled = after.is_settled();
        let is_loose_limit = matches!(change, Change::MoveLimit(limit)
            if after.verdict != Verdict::Solved || limit.most() != Some(after.line.len()));
        let result = (!is_loose_limit).then(|| self.judge.repair(change.clone(), &changed, after));
        Evaluation { result, settled }
    }
}

/// Sorts edits by what a narrow beam makes of the changed level: the shortest wins first or, against
/// a shortcut, the longest. Those that there was no time for come last.
fn by_promise(edits: Vec<Edit>, judge: &Judge<'_>, aim: Aim, clock: &Clock) -> Vec<Edit> {
    let rank = |&edit: &Edit, clock: &Clock| {
        let QuickRank { distance, moves } =
            clock.quick_rank(&judge.changed(&Change::Paint(vec![edit]))?);
        Some(Reverse((distance, if aim == Aim::NoShortcut { MAX_MOVES - moves } else { moves })))
    };
    let mut ranks = Vec::new();
    clock.in_order(edits.iter(), rank, |rank| {
        ranks.push(rank);
        ControlFlow::Continue(())
    });
    ranks.resize(edits.len(), None);
    let mut ranked = Vec::from_iter(edits.into_iter().zip(ranks));
    ranked.sort_by_key(|&(_, rank)| Reverse(rank));
    ranked.into_iter().map(|(edit, _)| edit).collect()
}
