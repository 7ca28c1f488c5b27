//! The assistant's answers by brute force on the plain rules.

use crate::support::winning_lines;
use rensa::advise::{Edit, Standing};
use rensa::board::Paint;
use rensa::level::Level;
use rensa::rules::{MoveLimit, Step};
use rensa::solve::Verdict;
use rensa::trace::Position;

/// The fewest moves that meet the goal, for a level with a move limit.
pub fn shortest(level: &Level) -> Option<usize> {
    let mut relaxed = level.clone();
    relaxed.moves = MoveLimit::AtMost(level.moves.most().expect("a move limit"));
    winning_lines(&relaxed).iter().map(Vec::len).min()
}

/// For a level with a move limit and no stored solution.
pub fn standing(level: &Level) -> Standing {
    if !level.has_moves() {
        return Standing::Runs(Position::start(level).longest_chain());
    }
    let pairs = level.queue.iter().filter(|step| matches!(step, Step::Pair(..))).count();
    let intended = level.moves.most().unwrap_or(pairs);
    match (shortest(level), winning_lines(level).len()) {
        (None, _) => Standing::Unsolvable,
        (Some(moves), _) if moves < intended => Standing::Shortcut(moves),
        (_, 1) => Standing::Unique,
        (_, count) => Standing::Several(count as u64),
    }
}

pub fn verdict(level: &Level) -> Verdict {
    if winning_lines(level).is_empty() { Verdict::Unsolvable } else { Verdict::Solved }
}

pub fn edited(level: &Level, edits: &[Edit]) -> Level {
    let mut level = level.clone();
    for edit in edits {
        match edit.paint {
            Paint::Piece(piece) => drop(level.board.set(edit.pos, piece)),
            Paint::Layer(layer, hits) => level.layers.set(edit.pos, layer, hits),
            Paint::Refill(_) => level.set_playfield(level.playfield().edited(&[*edit])),
        }
    }
    level
}

/// Whether nothing floats and nothing matches on the start board.
pub fn is_at_rest(level: &Level) -> bool {
    let mut bare = Level::new(level.game, level.board.clone());
    (bare.layers, bare.refill) = (level.layers.clone(), level.refill.clone());
    level.playfield().is_settled() && Position::start(&bare).longest_chain() == 0
}
