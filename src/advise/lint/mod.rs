//! What is wrong with a level, found without a search.

mod casual;
mod finding;

pub use finding::{Finding, Problem, Severity};

use super::piece_counts::{all_pieces, must_go, pairs_in_reach, scarce_colours};
use crate::board::{Colour, Layer};
use crate::level::Level;
use crate::rules::{Count, Goal, MoveLimit, Scoring, Target, gravity};
use crate::trace::timing::{TimedMove, first_timed_move};
use crate::trace::{Frame, PieceId, Position, Status, Trace, cleared_at};

/// Every fault of a level, errors first. An error proves that the level, or its stored solution,
/// cannot win.
pub fn faults(level: &Level) -> Vec<Finding> {
    if let Err(error) = level.check_limits() {
        return vec![Finding::error(Problem::Limit(error))];
    }
    let (opening, _) = Trace::record_playable(level, &[]);
    let at_first_move = if level.has_moves() { opening.last() } else { &opening.frames()[0] };
    let mut findings = unstable_start(level, &opening);
    for finding in &mut findings {
        finding.frame = 0;
    }
    findings.extend(too_few(level, at_first_move));
    if level.is_casual() {
        findings.extend(casual::faults(level));
    }
    findings.extend(unreachable_goal(level).or_else(|| decided_at_start(level, &opening)));
    findings.extend(queue_too_short(level).map(Finding::error));
    findings.extend(solution_problem(level).map(Finding::error));
    if let Some(TimedMove(number)) = first_timed_move(level, &level.solution) {
        findings.push(Finding::warning(Problem::DependsOnTiming { number }));
    }
    if !level.queue.is_empty() && !level.rules().uses_queue() {
        findings.push(Finding::warning(Problem::QueueIgnored));
    }
    if level.moves != level.limit_in_force() {
        findings.push(Finding::warning(Problem::LimitIgnored));
    }
    findings.sort_by_key(|finding| finding.severity);
    findings
}

/// Whether the level has a stored solution, and that does not win.
pub fn stored_solution_fails(level: &Level) -> bool {
    solution_problem(level).is_some()
}

/// The links that the goal asks for.
pub(super) fn chain_goal(level: &Level) -> Option<Count> {
    match level.goal? {
        Goal::Chain(count) | Goal::ChainClear(count, _) => Some(count),
        _ => None,
    }
}

/// Pieces that float, and pieces that match before the first move.
pub(super) fn unstable_start(level: &Level, trace: &Trace) -> Vec<Finding> {
    let mut findings = Vec::new();
    let falls = gravity::falls(&level.board, &level.layers);
    if !falls.is_empty() && level.spawned_colours().is_empty() {
        let pieces = falls.iter().map(|fall| PieceId::painted(fall.from)).collect();
        let problem = Problem::Floating { count: falls.len() };
        findings.push(Finding { pieces, ..Finding::warning(problem) });
    }
    let frames = trace.frames();
    let opening = frames.iter().take_while(|frame| level.has_moves() && frame.moves == 0).count();
    let cleared = (0..opening).flat_map(|index| cleared_at(frames, index));
    let pieces: Vec<PieceId> = cleared.map(|(_, token)| token.id).collect();
    if !pieces.is_empty() {
        let frame = frames.iter().position(|frame| frame.link > 0).unwrap_or(0);
        let problem = Problem::MatchesAtStart { count: pieces.len() };
        findings.push(Finding { frame, pieces, ..Finding::warning(problem) });
    }
    findings
}

/// A finding for each colour that can never match from this frame on.
pub(super) fn too_few(level: &Level, frame: &Frame) -> Vec<Finding> {
    if level.is_replay() || level.is_casual() {
        return Vec::new();
    }
    let board = frame.board();
    let finding = |(colour, count): (Colour, usize)| {
        let tokens = frame.tokens.filled().filter(|(_, token)| token.piece == colour.into());
        let pieces: Vec<_> = tokens.map(|(_, token)| token.id).collect();
        let problem = Problem::TooFew {
            colour,
            count,
            queued: count - pieces.len(),
            needed: level.rules().fewest_cleared(),
            at_start: frame.link + frame.moves == 0,
        };
        let report = if must_go(level, &board, colour) { Finding::error } else { Finding::warning };
        Finding { pieces, ..report(problem) }
    };
    let findings = scarce_colours(level, &board, &frame.refill, frame.moves).map(finding);
    // Much of a refill never enters, and a game for points or layers leaves pieces over.
    let leaves_pieces = !level.refill.is_empty()
        || matches!(level.goal, Some(Goal::Score(_) | Goal::ClearLayer(_)));
    findings.filter(|it| it.severity == Severity::Error || !leaves_pieces).collect()
}

/// A goal that asks for nothing, or for more than the level's pieces can give.
pub(super) fn unreachable_goal(level: &Level) -> Option<Finding> {
    let stated = level.goal.into_iter().chain(level.more_goals.iter().copied());
    let counted =
        stated.filter(|goal| !level.is_casual() || goal.count().is_some_and(|it| it.number() == 0));
    counted.filter_map(|goal| goal_fault(level, goal)).min_by_key(|finding| finding.severity)
}

fn goal_fault(level: &Level, goal: Goal) -> Option<Finding> {
    let (pieces, layers) = (all_pieces(level), level.playfield().into_parts().1);
    let least = level.rules().fewest_cleared();
    // What each colour can give to a match.
    let usable = |target: Target| {
        let counts = Colour::ALL.into_iter().zip(pieces.colours);
        counts.filter(move |&(colour, n)| n >= least && target.includes(colour.into())).map(|c| c.1)
    };
    // A piece under ice is in two matches.
    let ice = layers.cells(Layer::Ice).count();
    let groups = |target| usable(target).map(|count| (count + ice) / least).sum();
    let most: usize = match goal {
        Goal::ClearOf(target) if pieces.count(target) == 0 => {
            return Some(Finding::warning(Problem::NothingToClear(goal)));
        }
        Goal::ClearLayer(layer) if !layers.contains(layer) => {
            return Some(Finding::warning(Problem::NothingToClear(goal)));
        }
        Goal::Score(_) if level.rules().scoring == Scoring::None => 0,
        Goal::Clear | Goal::ClearOf(_) | Goal::Free | Goal::Score(_) | Goal::ClearLayer(_) => {
            return None;
        }
        Goal::GroupSize(Count::Exactly(size), _) if size < least => {
            return Some(Finding::error(Problem::GroupTooSmall { goal, needed: least }));
        }
        Goal::Chain(_) | Goal::ChainClear(..) => groups(Target::All),
        Goal::GroupsAtOnce(_, target) => groups(target),
        Goal::ColoursAtOnce(_) | Goal::ColoursTotal(_) => usable(Target::All).count(),
        Goal::GroupSize(_, target) => usable(target).max().unwrap_or(0),
        Goal::CountAtOnce(_, target) | Goal::CountTotal(_, target) => pieces.count(target),
    };
    match goal.count()?.number() {
        0 => Some(Finding::warning(Problem::GoalOfZero(goal))),
        asked if asked > most => Some(Finding::error(Problem::GoalTooHigh { goal, most })),
        _ => None,
    }
}

/// A level that is won or lost before the player does anything.
fn decided_at_start(level: &Level, opening: &Trace) -> Option<Finding> {
    let goal = level.goal_in_force()?;
    let problem = match (opening.status(), level.has_moves()) {
        (Status::Playing, _) | (Status::Solved, false) => return None,
        (Status::Solved, true) => return Some(Finding::warning(Problem::WonAtStart)),
        (Status::Early, _) => Problem::WonAtStart,
        (Status::Dead, _) => Problem::LostAtStart,
        (Status::OutOfMoves, true) => Problem::NoMoveAllowed(goal),
        (Status::OutOfMoves, false) => {
            Problem::ChainMissesGoal { goal, links: opening.longest_chain() }
        }
    };
    Some(Finding::error(problem))
}

fn queue_too_short(level: &Level) -> Option<Problem> {
    let limit @ MoveLimit::Exactly(moves) = level.limit_in_force() else { return None };
    let pairs = pairs_in_reach(level);
    let is_short = level.rules().uses_queue() && pairs < moves;
    is_short.then_some(Problem::QueueTooShort { limit, pairs })
}

fn solution_problem(level: &Level) -> Option<Problem> {
    if level.solution.is_empty() {
        return None;
    }
    let end = match Position::after(level, &level.solution) {
        Ok(end) => end,
        Err(error) => return Some(Problem::SolutionUnplayable(error)),
    };
    match end.status() {
        _ if level.is_replay() => None,
        Status::Solved => None,
        Status::Early => {
            Some(Problem::SolutionTooShort { moves: end.moves_played(), limit: level.moves })
        }
        Status::Dead => Some(Problem::SolutionLoses),
        Status::Playing | Status::OutOfMoves => {
            level.goal_in_force().map(Problem::SolutionMissesGoal)
        }
    }
}
