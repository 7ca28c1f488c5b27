//! Why a chain or a line stops, and what went wrong on the way.

use super::cause::{Cause, chain_cause, is_success, last_match_of, line_cause};
use super::near_miss::{NearMiss, near_misses};
use super::new_link::{NewLink, new_link};
use crate::advise::edit::Edit;
use crate::advise::lint::{Finding, Problem, chain_goal, too_few, unstable_start};
use crate::advise::wording::{headline, stop};
use crate::board::{Board, Piece};
use crate::i18n::Message;
use crate::level::Level;
use crate::rules::{Count, Group, Link, Rules, matching};
use crate::solve::chain_length;
use crate::trace::{Event, Frame, Origin, Position, Trace};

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
    /// Whether the run meets its goal or, having none, clears the board.
    pub is_success: bool,
    /// Whether the run is of the level's stored solution.
    pub is_stored: bool,
    /// What nearly matches on the last frame, the most telling first.
    pub near_misses: Vec<NearMiss>,
    /// How a board that runs by itself could go on. Only [`Self::with_new_link`] looks for it.
    pub new_link: Option<NewLink>,
    /// The quieter faults, in the order of their frames.
    pub faults: Vec<Finding>,
}

impl Explanation {
    /// Explains a trace of this level.
    pub fn new(level: &Level, trace: &Trace) -> Self {
        let mut faults = unstable_start(level, trace);
        if is_about_chains(level) && !level.is_replay() && level.layers.is_empty() {
            faults.extend(shared_links(level, trace).take(MAX_SHARED_LINKS));
        }
        // What is left over once a goal is met does no harm.
        if !trace.is_solved() || level.goal_in_force().is_none() {
            faults.extend(stranded_colours(level, trace));
        }
        faults.sort_by_key(|finding| finding.frame);
        let (near_misses, is_stored) = (near_misses(level, trace), is_stored(level, trace));
        let cause = if level.is_replay() {
            None
        } else if level.has_moves() {
            line_cause(level, trace, is_stored)
        } else {
            chain_cause(level, trace, &near_misses.iter().filter_map(repaint).collect::<Vec<_>>())
        };
        Self {
            cause,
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

    /// Searches for a whole new link, if the chain wants one and no near miss gives it.
    #[must_use]
    pub fn with_new_link(mut self, level: &Level, trace: &Trace) -> Self {
        let chain = trace.longest_chain();
        let has_mend = self.near_misses.first().is_some_and(|miss| miss.mend.is_some());
        let wants_link = match chain_goal(level) {
            Some(Count::Exactly(asked)) => chain < asked,
            _ => is_about_chains(level),
        };
        if wants_link && !level.has_moves() && !has_mend && level.uses_only(&[]) {
            self.new_link = new_link(level);
        }
        self
    }
}

/// Whether the trace is of the stored solution, as far as that can be played.
fn is_stored(level: &Level, trace: &Trace) -> bool {
    let stored = &level.solution;
    let playable = Position::after(level, stored).map_or_else(|it| it.number - 1, |_| stored.len());
    !stored.is_empty() && trace.line() == stored[..playable]
}

/// Gives the piece that blocks a near miss its colour.
fn repaint(miss: &NearMiss) -> Option<Edit> {
    let Origin::Painted(pos) = miss.blocker?.id.origin() else { return None };
    Some(Edit::piece(pos, Some(miss.colour.into())))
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
    let board = before.board();
    let pieces = |groups: &[Group]| {
        let cells = groups.iter().flat_map(|group| &group.cells);
        cells.filter_map(|&pos| Some(before.tokens.get(pos)?.id)).collect()
    };
    let tried = if link.groups.len() <= MAX_GROUPS_TRIED { &link.groups[..] } else { &[] };
    let mut held: Vec<(usize, &Group)> = tried
        .iter()
        .map(|group| (number + chain_length(&held_back(&board, rules, group), rules), group))
        .collect();
    held.sort_by_key(|&(chain, _)| chain);
    if let [.., (second, _), (best, group)] = held[..]
        && best > second.max(number - 1 + chain_length(&board, rules))
    {
        let (colour, count) = (group.colour, group.cells.len());
        let problem = Problem::PopsEarly { colour, count, link: number, links_if_later: best };
        let pieces = pieces(std::slice::from_ref(group));
        return Finding { pieces, ..Finding::warning(problem) };
    }
    let problem = Problem::PopTogether { groups: link.groups.len(), link: number };
    Finding { pieces: pieces(&link.groups), ..Finding::warning(problem) }
}

/// The board after a link in which `group` takes no part.
fn held_back(board: &Board, rules: &Rules, group: &Group) -> Board {
    let masked =
        board.map(|pos, piece| if group.cells.contains(&pos) { Piece::Iron } else { piece });
    let mut after = board.clone();
    if let Some(link) = matching::find_link(&masked, rules) {
        for (pos, _) in link.cleared() {
            after.set(pos, None);
        }
        for &pos in &link.softened {
            after.set(pos, Some(Piece::Garbage));
        }
    }
    after.settled()
}
