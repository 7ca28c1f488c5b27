//! What is wrong with a level, found without a search.

use super::phrase::{agree, links, spelt};
use super::stock::{pairs_in_reach, stock, too_few};
use super::{Finding, FindingKind};
use crate::board::Colour;
use crate::level::Level;
use crate::rules::{Count, Goal, MoveKind, MoveLimit, Target, gravity};
use crate::trace::{PieceId, Position, Status, Trace, cleared_at};
use crate::words::{capitalised, counted};

/// Every fault of a level, errors first. An error proves that the level, or its stored solution,
/// cannot win.
pub fn faults(level: &Level) -> Vec<Finding> {
    if let Err(error) = level.check_limits() {
        return vec![Finding::error(FindingKind::Limit, capitalised(&format!("{error}.")))];
    }
    let (opening, _) = Trace::record_playable(level, &[]);
    let at_first_move = if level.has_moves() { opening.last() } else { &opening.frames()[0] };
    let mut findings: Vec<Finding> = restless_start(level, &opening)
        .map(|finding| Finding { frame: 0, ..finding })
        .chain(too_few(level, at_first_move).into_iter().map(|(_, finding)| finding))
        .chain(senseless_goal(level).or_else(|| decided_at_start(level, &opening)))
        .chain(queue_too_short(level))
        .chain(wrong_solution(level))
        .chain(ignored(level))
        .collect();
    findings.sort_by_key(|finding| finding.severity);
    findings
}

/// Pieces that float, and pieces that match before the first move.
pub(super) fn restless_start(level: &Level, trace: &Trace) -> impl Iterator<Item = Finding> {
    let falls = gravity::falls(&level.board);
    let floating: Vec<_> = falls.iter().map(|fall| PieceId::painted(fall.from)).collect();
    let frames = trace.frames();
    let opening = frames.iter().take_while(|frame| level.has_moves() && frame.moves == 0).count();
    let first_match = frames.iter().position(|frame| frame.link > 0);
    let cleared = (0..opening).flat_map(|index| cleared_at(frames, index));
    let matched = cleared.map(|(_, token)| token.id).collect();
    let finding = |kind, frame, pieces: Vec<PieceId>, one, many| {
        let count = pieces.len();
        let text = format!("{} {}.", capitalised(&spelt(count)), agree(count, one, many));
        (count > 0).then(|| Finding { frame, pieces, ..Finding::warning(kind, text) })
    };
    let floating = finding(FindingKind::Floating, 0, floating, "piece floats", "pieces float");
    let matching = finding(
        FindingKind::MatchesAtStart,
        first_match.unwrap_or(0),
        matched,
        "piece clears before the first move",
        "pieces clear before the first move",
    );
    floating.into_iter().chain(matching)
}

/// A goal that asks for nothing, or for more than the level's pieces can give.
fn senseless_goal(level: &Level) -> Option<Finding> {
    let goal = level.goal?;
    let about = |reason: &str| format!("The goal is to {goal}, but {reason}.");
    let stock = stock(level, &level.board, 0);
    let least = level.rules().matching.least();
    // What each colour can give to a match.
    let usable = |target: Target| {
        let counts = Colour::ALL.into_iter().zip(stock.colours);
        counts.filter(move |&(colour, n)| n >= least && target.includes(colour.into())).map(|c| c.1)
    };
    let groups = |target| usable(target).map(|count| count / least).sum();
    let most: usize = match goal {
        Goal::Clear => return None,
        Goal::ClearOf(target) => {
            let warning = || Finding::warning(FindingKind::Goal, about("there are none"));
            return (stock.count(target) == 0).then(warning);
        }
        Goal::GroupSize(Count::Exactly(size), _) if size < least => {
            let reason = format!("a match takes {}", spelt(least));
            return Some(Finding::error(FindingKind::Goal, about(&reason)));
        }
        Goal::Chain(_) | Goal::ChainClear(..) => groups(Target::All),
        Goal::GroupsAtOnce(_, target) => groups(target),
        Goal::ColoursAtOnce(_) | Goal::ColoursTotal(_) => usable(Target::All).count(),
        Goal::GroupSize(_, target) => usable(target).max().unwrap_or(0),
        Goal::CountAtOnce(_, target) | Goal::CountTotal(_, target) => stock.count(target),
    };
    match goal.count()?.number() {
        0 => Some(Finding::warning(FindingKind::Goal, about("0 asks for nothing"))),
        asked if asked > most => {
            let reason = format!("the level's pieces are enough for {most} at most");
            Some(Finding::error(FindingKind::Goal, about(&reason)))
        }
        _ => None,
    }
}

/// A level that is won or lost before the player does anything.
fn decided_at_start(level: &Level, opening: &Trace) -> Option<Finding> {
    let goal = level.goal_in_force()?;
    let too_soon = "The goal is met before the first move.";
    let text = match (opening.status(), level.has_moves()) {
        (Status::Playing, _) | (Status::Solved, false) => return None,
        (Status::Solved, true) => return Some(Finding::warning(FindingKind::Goal, too_soon)),
        (Status::Early, _) => too_soon.to_owned(),
        (Status::Dead, _) => "The game is lost before the first move.".to_owned(),
        (Status::OutOfMoves, true) => format!("The goal is to {goal}, but no move is allowed."),
        (Status::OutOfMoves, false) => {
            let chain = links(opening.longest_chain());
            format!("The goal is to {goal}, but the board stops short of it after {chain}.")
        }
    };
    Some(Finding::error(FindingKind::Goal, text))
}

fn queue_too_short(level: &Level) -> Option<Finding> {
    let limit @ MoveLimit::Exactly(moves) = level.limit_in_force() else { return None };
    let pairs = pairs_in_reach(level);
    (level.rules().moves == MoveKind::Pairs && pairs < moves).then(|| {
        let text = format!("The level takes {limit}, but has {}.", counted(pairs, "pair"));
        Finding::error(FindingKind::Goal, text)
    })
}

fn wrong_solution(level: &Level) -> Option<Finding> {
    if level.solution.is_empty() {
        return None;
    }
    let text = match Position::after(level, &level.solution) {
        Err(error) => format!("In the stored solution, {error}."),
        Ok(end) => match end.status() {
            Status::Solved => return None,
            Status::Early => format!(
                "The stored solution meets the goal in {}, but the level takes {}.",
                counted(end.moves_played(), "move"),
                level.moves
            ),
            Status::Dead => "The stored solution loses the game.".to_owned(),
            Status::Playing | Status::OutOfMoves => {
                format!("The stored solution does not {}.", level.goal_in_force()?)
            }
        },
    };
    Some(Finding::error(FindingKind::Solution, text))
}

fn ignored(level: &Level) -> impl Iterator<Item = Finding> {
    let queue = (!level.queue.is_empty() && level.rules().moves != MoveKind::Pairs)
        .then_some("This game has no pairs to drop, so it ignores the queue.");
    let limit = (level.moves != level.limit_in_force())
        .then_some("This board runs by itself, so it ignores the move limit.");
    queue.into_iter().chain(limit).map(|text| Finding::warning(FindingKind::Ignored, text))
}
