//! Makes levels to keep: of a played line, or of its end.

use super::PAIRS_IN_VIEW;
use crate::level::{Level, MAX_STEPS};
use crate::rules::{Count, Goal, Move, Step};
use crate::trace::{Position, Trace};

/// The puzzle of setting off the chain that ends `line`, from the board `moves` moves earlier and
/// with the same pairs. `None` unless the line is that long, can be played and ends in a chain.
pub fn puzzle_from_line(level: &Level, line: &[Move], moves: usize) -> Option<Level> {
    let (before, solution) = line.split_at(line.len().checked_sub(moves)?);
    let start = Position::after(level, before).ok()?;
    let trace = Trace::record(level, line).ok()?;
    let of_last_move = trace.frames().iter().filter(|frame| frame.moves == line.len());
    let links = of_last_move.map(|frame| frame.link).max().filter(|&links| links > 0)?;

    let mut puzzle = Level {
        author: level.author.clone(),
        goal: Some(Goal::Chain(Count::AtLeast(links))),
        queue: first_pairs(start.upcoming(), moves),
        ..level_at(&start)
    };
    // An earlier move of the line may have set off as long a chain, which then ends the puzzle.
    puzzle.solution = Trace::record_playable(&puzzle, solution).0.line();
    Some(puzzle)
}

/// A replay of `line`, with the pairs that were in view at its end. A line too long for a level
/// file keeps its last moves. `None` unless the line can be played.
pub fn replay_of_line(level: &Level, line: &[Move]) -> Option<Level> {
    let (before, kept) = line.split_at(line.len().saturating_sub(MAX_STEPS));
    let start = Position::after(level, before).ok()?;
    Some(Level {
        title: level.title.clone(),
        goal: Some(Goal::Free),
        queue: first_pairs(start.upcoming(), (kept.len() + PAIRS_IN_VIEW).min(MAX_STEPS)),
        solution: kept.to_vec(),
        ..level_at(&start)
    })
}

/// A level that starts where a position stands, with no queue and the default goal.
pub(super) fn level_at(position: &Position<'_>) -> Level {
    Level::from_playfield(position.level().game, position.playfield())
}

/// The steps up to the last of the first `count` pairs.
pub(super) fn first_pairs(steps: &[Step], count: usize) -> Vec<Step> {
    let pairs = steps.iter().enumerate().filter(|(_, step)| matches!(step, Step::Pair(..)));
    steps[..pairs.take(count).last().map_or(0, |(index, _)| index + 1)].to_vec()
}
