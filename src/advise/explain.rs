//! Why a chain or a line stops, and what went wrong on the way.

use super::faults::restless_start;
use super::near_miss::{NearMiss, near_misses};
use super::new_link::{NewLink, new_link};
use super::phrase::{agree, links, some, spelt};
use super::stock::{left_over, too_few};
use super::{Finding, FindingKind};
use crate::board::{Board, Piece};
use crate::level::Level;
use crate::rules::{Count, Goal, Group, Link, Rules, matching};
use crate::solve::chain_length;
use crate::trace::{Event, Frame, Status, Trace};
use crate::words::{capitalised, counted};

/// The most links that are reported for popping several groups.
const MOST_SHARED_LINKS: usize = 6;
/// A link of more groups than this is a heap, with no one group to blame.
const MOST_GROUPS_TRIED: usize = 4;

/// What the debugger says of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// "6 of 10 links", "Solved in 3 moves", "4 pieces left".
    pub headline: String,
    /// Why it ends where it does, in a sentence.
    pub stop: String,
    /// What nearly matches on the last frame, the most telling first.
    pub near_misses: Vec<NearMiss>,
    /// How a board that runs by itself could go on, where the first near miss does not tell.
    pub new_link: Option<NewLink>,
    /// The quieter faults, in the order of their frames.
    pub faults: Vec<Finding>,
}

/// Explains a trace of this level.
pub fn explain(level: &Level, trace: &Trace) -> Explanation {
    let mut faults: Vec<Finding> = restless_start(level, trace).collect();
    if is_about_chains(level) {
        faults.extend(shared_links(level, trace).take(MOST_SHARED_LINKS));
    }
    // What is left over once a goal is met does no harm.
    let is_won = trace.is_solved() && level.goal_in_force().is_some();
    for (colour, finding) in too_few(level, trace.last()).into_iter().filter(|_| !is_won) {
        let pops_it = |frame: &Frame| match &frame.event {
            Event::Match { link, .. } => link.groups.iter().any(|group| group.colour == colour),
            _ => false,
        };
        let frame = trace.frames().iter().rposition(pops_it).unwrap_or(0);
        faults.push(Finding { frame, ..finding });
    }
    faults.sort_by_key(|finding| finding.frame);
    let (near_misses, chain) = (near_misses(level, trace), trace.longest_chain());
    let has_mend = near_misses.first().is_some_and(|miss| miss.mend.is_some());
    let wants_link = match chain_goal(level) {
        Some(Count::Exactly(asked)) => chain < asked,
        _ => is_about_chains(level),
    };
    let needs_link = wants_link && !level.has_moves() && !has_mend;
    Explanation {
        headline: headline(level, trace),
        stop: stop(level, trace),
        near_misses,
        new_link: needs_link.then(|| new_link(level, chain)).flatten(),
        faults,
    }
}

/// The links that the goal asks for.
pub(super) fn chain_goal(level: &Level) -> Option<Count> {
    match level.goal? {
        Goal::Chain(count) | Goal::ChainClear(count, _) => Some(count),
        _ => None,
    }
}

fn is_about_chains(level: &Level) -> bool {
    level.goal_in_force().is_none() || chain_goal(level).is_some()
}

fn headline(level: &Level, trace: &Trace) -> String {
    let (chain, moves) = (trace.longest_chain(), counted(trace.last().moves, "move"));
    let must_clear = level.goal_in_force().and_then(Goal::must_clear);
    let left = must_clear.map_or(0, |target| left_over(&trace.last().board(), target));
    match (trace.status(), chain_goal(level).map(Count::number)) {
        (Status::Solved, _) if level.has_moves() => format!("Solved in {moves}"),
        (Status::Early, _) => format!("Shortcut in {moves}"),
        (Status::Dead, _) => format!("Lost after {moves}"),
        (_, Some(asked)) if chain < asked => format!("{chain} of {}", links(asked)),
        _ if left > 0 => format!("{} left", counted(left, "piece")),
        _ if level.has_moves() => format!("Not solved after {moves}"),
        _ => links(chain),
    }
}

fn stop(level: &Level, trace: &Trace) -> String {
    let last = trace.last();
    let goal = level.goal_in_force().map(|goal| goal.to_string()).unwrap_or_default();
    match trace.status() {
        _ if !level.has_moves() => match last.link {
            0 => "Nothing matches, so no chain starts.".to_owned(),
            link if last.tokens.is_empty() => format!("Link {link} empties the board."),
            link => format!("Nothing matches after link {link}."),
        },
        Status::Solved => "The goal is met.".to_owned(),
        Status::Early => format!("The goal is met too soon: the level takes {}.", level.moves),
        Status::Dead => "The column where pairs enter is full, so the game is lost.".to_owned(),
        Status::OutOfMoves => format!("No moves are left to {goal}."),
        Status::Playing => format!("The line ends here, and has yet to {goal}."),
    }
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
    let tried = if link.groups.len() <= MOST_GROUPS_TRIED { &link.groups[..] } else { &[] };
    let mut held: Vec<(usize, &Group)> = tried
        .iter()
        .map(|group| (number + chain_length(&held_back(&board, rules, group), rules), group))
        .collect();
    held.sort_by_key(|&(chain, _)| chain);
    if let [.., (second, _), (best, group)] = held[..]
        && best > second.max(number - 1 + chain_length(&board, rules))
    {
        let count = group.cells.len();
        let text = format!(
            "{} {} a link too early, in link {number}. One link later, the chain would have {}.",
            capitalised(&some(count, group.colour)),
            agree(count, "pops", "pop"),
            links(best),
        );
        let pieces = pieces(std::slice::from_ref(group));
        return Finding { pieces, ..Finding::warning(FindingKind::PopsEarly, text) };
    }
    let text = format!(
        "{} groups pop together in link {number}, so they count as one link.",
        capitalised(&spelt(link.groups.len())),
    );
    Finding { pieces: pieces(&link.groups), ..Finding::warning(FindingKind::PopTogether, text) }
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
