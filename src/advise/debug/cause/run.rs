//! Why one chain or one line fails, found by replays alone.

use super::compare::Comparison;
use super::headroom::{hidden_group, obstacle, with_headroom};
use super::{Cause, Reason, proofs};
use crate::advise::lint::chain_goal;
use crate::advise::piece_counts::left_over;
use crate::advise::repair::{Effort, Found, Mistake, Repair, Run, fix_limit, fix_mistakes, search};
use crate::board::{Edit, Pos};
use crate::level::Level;
use crate::rules::{Count, Move, Target};
use crate::trace::{Position, ReplayError, Status, Trace, cleared_at};

/// The most rivals that a fix is given.
const MAX_RIVALS: usize = 3;

/// What is known of why a run fails.
#[derive(Default)]
pub(in crate::advise::debug) struct Diagnosis {
    pub cause: Option<Cause>,
    /// Whether more effort might find another cause.
    pub is_partial: bool,
}

/// The corrections of one run.
struct Fixes<'a> {
    level: &'a Level,
    trace: &'a Trace,
    run: Run<'a>,
    found: Found,
}

impl Fixes<'_> {
    fn compared<'a>(&'a self, mistakes: &'a [Mistake]) -> Comparison<'a> {
        Comparison::new(self.level, self.trace, self.run, mistakes)
    }

    fn repair(&self, mistakes: &[Mistake]) -> Repair {
        fix_mistakes(self.level, self.run, mistakes)
    }

    fn first_difference(&self) -> Option<Cause> {
        self.compared(self.found.corrections.first()?).first_difference()
    }

    /// Gives a cause the best fix and its rivals, unless it has a fix of its own.
    fn complete(&self, mut cause: Option<Cause>) -> Diagnosis {
        if let Some(cause @ Cause { fix: None, .. }) = &mut cause
            && let Some((best, others)) = self.found.corrections[..self.found.tied].split_first()
        {
            let named = cause.reason.mistakes();
            let fix = self.repair(if named.is_empty() { best } else { named });
            for rival in others.iter().map(|mistakes| self.repair(mistakes)) {
                let cells = |it: &Repair| it.edits.iter().map(|edit| edit.pos).collect::<Vec<_>>();
                let is_new =
                    |known: &Repair| known.edits.is_empty() || cells(known) != cells(&rival);
                if cause.rivals.iter().chain([&fix]).all(is_new) {
                    cause.rivals.push(rival);
                }
                if cause.rivals.len() == MAX_RIVALS {
                    break;
                }
            }
            cause.fix = Some(fix);
        }
        Diagnosis { cause, is_partial: self.found.is_partial }
    }
}

/// Whether a run meets its goal or, having none, clears the board.
pub(in crate::advise::debug) fn is_success(level: &Level, trace: &Trace) -> bool {
    match level.goal_in_force() {
        Some(_) => trace.is_solved(),
        None => trace.longest_chain() > 0 && left_over(&trace.last().board(), Target::All) == 0,
    }
}

/// The cause for a board without moves. There is none if it meets its goal or, having no goal, gains
/// nothing from any correction.
pub(in crate::advise::debug) fn chain_cause(
    level: &Level,
    trace: &Trace,
    run: Run<'_>,
    suspects: &[Edit],
    effort: Effort<'_>,
) -> Diagnosis {
    if level.goal.is_some() && trace.is_solved() {
        return Diagnosis::default();
    }
    let fixes = Fixes { level, trace, run, found: search(level, run, suspects, effort) };
    let cause = chain_in_hidden_row(&fixes)
        .or_else(|| chain_too_long(level, trace))
        .or_else(|| fixes.first_difference())
        .or_else(|| proofs::without_search(&level.with_playfield(trace.frames()[0].playfield())))
        .or_else(|| proofs::stranded_colour(level, trace))
        .or_else(|| (!trace.is_solved()).then(|| at_end(Reason::GoalMissed, trace, Vec::new())));
    fixes.complete(cause)
}

/// The cause for a line that has gone wrong. One that is merely unfinished has none, unless it is
/// the stored solution; only that gets a fix for its pieces, since only it is meant to win.
pub(in crate::advise::debug) fn line_cause(
    level: &Level,
    trace: &Trace,
    is_stored: bool,
    effort: Effort<'_>,
) -> Diagnosis {
    let line = if is_stored { level.solution.clone() } else { trace.line() };
    let refused = Position::after(level, &line).err();
    if trace.is_solved() && refused.is_none() {
        return Diagnosis::default();
    }
    let (moves, limit, run) = (trace.last().moves, level.moves, Run::Line(&line));
    let is_early = trace.status() == Status::Early;
    let new_limit = if is_stored { fix_limit(level, &line) } else { None };
    let found = if is_stored && new_limit.is_none() {
        search(level, run, &[], effort)
    } else {
        Found::default()
    };
    let fixes = Fixes { level, trace, run, found };
    let cause = if is_early {
        let shorter =
            || fixes.found.corrections.is_empty().then(|| fix_limit(level, &trace.line()))?;
        let fix = new_limit.or_else(shorter);
        Some(Cause { fix, ..at_end(Reason::GoalTooSoon { moves, limit }, trace, Vec::new()) })
    } else if new_limit.is_some() {
        let reason = Reason::NeedsMoreMoves { moves: line.len(), is_fewest: false, limit };
        Some(Cause { fix: new_limit, ..at_end(reason, trace, Vec::new()) })
    } else {
        line_in_hidden_row(level, trace, &line)
            .or_else(|| fixes.first_difference())
            .or_else(|| cut_short(level, trace, refused))
            .or_else(|| proofs::stranded_colour(level, trace))
            .or_else(|| is_stored.then(|| at_end(Reason::GoalMissed, trace, Vec::new())))
    };
    fixes.complete(cause)
}

fn at_end(reason: Reason, trace: &Trace, cells: Vec<Pos>) -> Cause {
    Cause::of_run(reason, trace.frames().len() - 1, cells)
}

fn chain_too_long(level: &Level, trace: &Trace) -> Option<Cause> {
    let Count::Exactly(asked) = chain_goal(level)? else { return None };
    let extra = trace.frames().iter().position(|frame| frame.link > asked)?;
    let cells = cleared_at(trace.frames(), extra).into_iter().map(|(pos, _)| pos).collect();
    let reason = Reason::ChainTooLong { links: trace.longest_chain(), asked };
    Some(Cause::of_run(reason, extra - 1, cells))
}

/// Blames the hidden row if the chain never starts, or if a taller board would take it as far as
/// the best fix does.
fn chain_in_hidden_row(fixes: &Fixes<'_>) -> Option<Cause> {
    let Fixes { level, trace, found, .. } = fixes;
    let (rules, chain) = (level.rules(), trace.longest_chain());
    let (reason, cells) = hidden_group(&trace.last().board(), &rules)?;
    let taller = with_headroom(&level.with_playfield(trace.frames()[0].playfield()));
    let mended = found.corrections.first().map_or(0, |best| fixes.repair(best).after.chain);
    if chain > 0 && Position::start(&taller).longest_chain() < mended.max(chain + 1) {
        return None;
    }
    let highest = cells.iter().max_by_key(|pos| pos.y)?;
    let hidden = trace.last().tokens.get(*highest)?.id;
    let popping = found.corrections.iter().find(|it| fixes.compared(it).mended_pops(hidden));
    Some(Cause { fix: popping.map(|it| fixes.repair(it)), ..at_end(reason, trace, cells) })
}

/// Blames the hidden row if the same line wins on a taller board.
fn line_in_hidden_row(level: &Level, trace: &Trace, line: &[Move]) -> Option<Cause> {
    let (reason, cells) = hidden_group(&trace.last().board(), &level.rules())?;
    Position::is_won_by(&with_headroom(level), line).then(|| at_end(reason, trace, cells))
}

/// The game is lost, or a move cannot be played.
fn cut_short(level: &Level, trace: &Trace, refused: Option<ReplayError>) -> Option<Cause> {
    if let Some((obstacle, cells)) = obstacle(level, trace, refused) {
        return Some(at_end(Reason::Blocked(obstacle), trace, cells));
    }
    let error = refused?;
    let named = error.played.cell();
    let cells = named.into_iter().filter(|&pos| level.board.size().contains(pos)).collect();
    Some(at_end(Reason::IllegalMove(error), trace, cells))
}
