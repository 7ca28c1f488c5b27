//! Why a chain or a line stops, and what went wrong on the way.

use super::cause::{Cause, Diagnosis, chain_cause, is_success, last_match_of, line_cause};
use super::near_miss::{FixOutcome, NearMiss, near_misses};
use super::new_link::{NewLink, new_link};
use crate::advise::job::Limits;
use crate::advise::lint::{Finding, Problem, chain_goal, too_few, unstable_start};
use crate::advise::repair::{Effort, Mistake, Repair, Run};
use crate::advise::wording::{headline, stop};
use crate::board::{Edit, Layer, Paint, Piece, Playfield};
use crate::i18n::Message;
use crate::level::Level;
use crate::puyo::{Firing, links_of};
use crate::rules::{Count, Group, Link, Rules, matching};
use crate::trace::{Event, Frame, Position, Trace};

/// The most links that are reported for popping several groups.
const MAX_SHARED_LINKS: usize = 6;
/// A link of more groups than this is a heap, with no one group to blame.
const MAX_GROUPS_TRIED: usize = 4;

/// What the debugger says of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// "6 of 10 links", "Solved in 3 moves", "4 pieces left".
    pub headline: Message,
    /// Why it ends where it does, in a sentence.
    pub stop: Message,
    /// What goes wrong in this run, if anything. See also [`Self::foremost`].
    pub cause: Option<Cause>,
    /// Whether [`Effort::Full`] might find another cause.
    pub is_partial: bool,
    /// Whether the run meets its goal or, having none, clears the board.
    pub is_success: bool,
    /// Whether the run is of the level's stored solution.
    pub is_stored: bool,
    /// What nearly matches on the last frame, the best first. None leads away from the fix.
    pub near_misses: Vec<NearMiss>,
    /// How a board that runs by itself could go on. Only [`Self::with_new_link`] looks for it.
    pub new_link: Option<NewLink>,
    /// The quieter faults, in the order of their frames.
    pub faults: Vec<Finding>,
}

impl Explanation {
    /// Explains a trace of this level.
    pub fn new(level: &Level, trace: &Trace) -> Self {
        Self::of_run(level, trace, None, Effort::Full(&Limits::default()))
    }

    /// Explains a trace that `firing` may have set off. A what-if is no run that was meant, and so
    /// has no cause.
    pub fn of_run(
        level: &Level,
        trace: &Trace,
        firing: Option<&Firing>,
        effort: Effort<'_>,
    ) -> Self {
        let mut faults = unstable_start(level, trace);
        if is_about_chains(level) && !level.is_replay() {
            faults.extend(shared_links(level, trace).take(MAX_SHARED_LINKS));
        }
        // What is left over once a goal is met does no harm.
        if !trace.is_solved() || level.goal_in_force().is_none() {
            faults.extend(stranded_colours(level, trace));
        }
        faults.sort_by_key(|finding| finding.frame);
        let is_stored = is_stored(level, trace);
        // One game of chance has no cause, and a change that mends it would mend no other.
        let is_one_of_many = crate::advise::is_simulated(level);
        let lit = firing.map_or_else(|| level.clone(), |it| it.trigger().lit(level));
        let mut near_misses = if is_one_of_many { Vec::new() } else { near_misses(&lit, trace) };
        let suspects: Vec<Edit> = near_misses.iter().map(|miss| miss.mend.edit).collect();
        let Diagnosis { cause, is_partial } = match firing {
            Some(Firing::WhatIf(_)) => Diagnosis::default(),
            Some(Firing::Best(trigger)) => {
                chain_cause(level, trace, Run::Unlit(trigger.puyos()), &suspects, effort)
            }
            None if level.is_replay() || is_one_of_many => Diagnosis::default(),
            None if level.has_moves() => line_cause(level, trace, is_stored, effort),
            None => chain_cause(level, trace, Run::Lit, &suspects, effort),
        };
        let fix = cause.as_ref().and_then(|cause| cause.fix.as_ref());
        near_misses.retain(|miss| match (fix, miss.mend.outcome) {
            (Some(fix), _) if is_step_of(miss.mend.edit, fix) => true,
            _ if firing.is_some() => false,
            (Some(fix), FixOutcome::Links(links)) => links >= fix.after.chain,
            _ => true,
        });
        Self {
            cause,
            is_partial,
            is_success: is_success(level, trace),
            is_stored,
            headline: headline(level, trace),
            stop: stop(level, trace),
            near_misses,
            new_link: None,
            faults,
        }
    }

    /// The cause to put first, given that of the level as a whole. What is proven of every line
    /// comes before what one run shows, unless only the run's fix saves the stored solution.
    pub fn foremost<'a>(&'a self, of_level: Option<&'a Cause>) -> Option<&'a Cause> {
        let of_run = self.cause.as_ref();
        let Some(of_level) = of_level else { return of_run };
        let saves_solution =
            |cause: &Cause| cause.fix.as_ref().is_some_and(|fix| fix.new_solution.is_none());
        let is_run_better = self.is_stored
            && of_run.is_some_and(|cause| cause.reason.is_known() && saves_solution(cause))
            && !(of_level.reason.is_known() && saves_solution(of_level));
        if is_run_better { of_run } else { Some(of_level) }
    }

    /// Searches for a whole new link, if the chain wants one and no fix gives it.
    #[must_use]
    pub fn with_new_link(mut self, level: &Level, trace: &Trace) -> Self {
        let chain = trace.longest_chain();
        let has_fix = self.cause.as_ref().is_some_and(|cause| cause.fix.is_some());
        let wants_link = match chain_goal(level) {
            Some(Count::Exactly(asked)) => chain < asked,
            _ => is_about_chains(level),
        };
        if wants_link && !level.has_moves() && !has_fix && level.uses_only(&[]) {
            self.new_link = new_link(level);
        }
        self
    }
}

/// Whether an edit is the correction of one of the mistakes of a fix.
fn is_step_of(edit: Edit, fix: &Repair) -> bool {
    let is_there = |mistake: &Mistake| mistake.cells().eq([edit.pos]);
    fix.edits.contains(&edit) && fix.change.mistakes().iter().any(is_there)
}

/// Whether the trace is of the stored solution, as far as that can be played.
fn is_stored(level: &Level, trace: &Trace) -> bool {
    let stored = &level.solution;
    let playable = Position::after(level, stored).map_or_else(|it| it.number - 1, |_| stored.len());
    !stored.is_empty() && trace.line() == stored[..playable]
}

/// The colours with too few pieces left, each on the frame of its last match.
fn stranded_colours(level: &Level, trace: &Trace) -> Vec<Finding> {
    let mut findings = too_few(level, trace.last());
    for finding in &mut findings {
        let Problem::TooFew { colour, .. } = finding.problem else { continue };
        finding.frame = last_match_of(colour, trace).unwrap_or(0);
    }
    findings
}

fn is_about_chains(level: &Level) -> bool {
    level.goal_in_force().is_none() || chain_goal(level).is_some()
}

/// A finding for each link that pops more than one group.
fn shared_links(level: &Level, trace: &Trace) -> impl Iterator<Item = Finding> {
    trace.frames().windows(2).zip(1..).filter_map(|(pair, frame)| {
        let Event::Match { link, .. } = &pair[1].event else { return None };
        let finding = || shared_link(&level.rules(), &pair[0], link, pair[1].link);
        (link.groups.len() > 1).then(|| Finding { frame, ..finding() })
    })
}

/// Blames one group if the chain would gain most by that group waiting, and else all of them.
fn shared_link(rules: &Rules, before: &Frame, link: &Link, number: usize) -> Finding {
    let field = before.playfield();
    let links = |field: &Playfield| links_of(field, field.board(), rules);
    let pieces = |groups: &[Group]| {
        let cells = groups.iter().flat_map(|group| &group.cells);
        cells.filter_map(|&pos| Some(before.tokens.get(pos)?.id)).collect()
    };
    let tried = if link.groups.len() <= MAX_GROUPS_TRIED { &link.groups[..] } else { &[] };
    let mut held: Vec<(usize, &Group)> = tried
        .iter()
        .map(|group| (number + links(&held_back(&field, rules, group)), group))
        .collect();
    held.sort_by_key(|&(chain, _)| chain);
    if let [.., (second, _), (best, group)] = held[..]
        && best > second.max(number - 1 + links(&field))
    {
        let (colour, count) = (group.colour, group.cells.len());
        let problem = Problem::PopsEarly { colour, count, link: number, links_if_later: best };
        let pieces = pieces(std::slice::from_ref(group));
        return Finding { pieces, ..Finding::warning(problem) };
    }
    let problem = Problem::PopTogether { groups: link.groups.len(), link: number };
    Finding { pieces: pieces(&link.groups), ..Finding::warning(problem) }
}

/// The playfield after a link in which `group` takes no part.
fn held_back(field: &Playfield, rules: &Rules, group: &Group) -> Playfield {
    let masked = field
        .board()
        .map(|pos, piece| if group.cells.contains(&pos) { Piece::Iron } else { piece });
    let mut after = field.clone();
    if let Some(mut link) = matching::find_link(&masked, rules) {
        link.thaw(field.layers());
        let cleared = link.cleared().map(|(pos, _)| Edit::piece(pos, None));
        let softened = link.softened.iter().map(|&pos| Edit::piece(pos, Some(Piece::Garbage)));
        let thawed =
            link.thawed.iter().map(|&pos| Edit { pos, paint: Paint::Layer(Layer::Ice, 0) });
        cleared.chain(softened).chain(thawed).for_each(|edit| after.paint(edit));
    }
    after.settle();
    after
}
