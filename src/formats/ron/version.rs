//! The lowest version of the level file that holds a pack.
//!
//! What version 1 knows never changes, and is listed here. Version 3 adds casual match-three.
//! Any other value needs version 2.

use crate::level::{Level, Pack};
use crate::rules::{Game, Goal, Matching, Move, MoveKind, Opening, Rules, Scoring};

pub(in crate::formats) fn lowest_version(pack: &Pack) -> u64 {
    let is_new =
        |level: &Level| level.is_casual() || level.seed != 0 || level.rules().matching.least() < 2;
    if pack.levels.iter().any(is_new)
        || pack.game.is_some_and(|game| is_new(&Level::blank(game)))
        || pack.skin.pieces.keys().any(|piece| piece.is_casual())
    {
        return 3;
    }
    let Pack { title, author, notes, levels, .. } = pack.clone();
    let old_fields = Pack { title, author, notes, ..Pack::new(levels) };
    if *pack == old_fields && pack.levels.iter().all(is_version_1) { 1 } else { 2 }
}

fn is_version_1(level: &Level) -> bool {
    let Level {
        title, author, notes, game, goal, moves, idle_swaps, board, queue, solution, ..
    } = level.clone();
    let are_values_old =
        is_old_game(game) && goal.is_none_or(is_old_goal) && solution.iter().all(is_old_move);
    let blank = Level::new(game, board);
    are_values_old
        && *level
            == Level { title, author, notes, goal, moves, idle_swaps, queue, solution, ..blank }
}

fn is_old_game(game: Game) -> bool {
    use MoveKind::{Drag, Pairs, Slide, Swap};
    let Game::Custom(rules) = game else {
        return matches!(game, Game::Puyo | Game::Mayan | Game::Tsu | Game::Vexed | Game::Panel);
    };
    matches!(
        rules,
        Rules {
            matching: Matching::Groups(_) | Matching::Lines(_),
            moves: MoveKind::None | Drag | Slide | Swap | Pairs,
            opening: Opening::Fall | Opening::Match,
            hidden_rows: _,
            scoring: Scoring::None | Scoring::Tsu,
            diagonals: false,
            matches_wait: false,
            must_match: false,
            columns_close: false,
            ..
        }
    )
}

fn is_old_goal(goal: Goal) -> bool {
    matches!(
        goal,
        Goal::Clear
            | Goal::ClearOf(_)
            | Goal::Chain(_)
            | Goal::ChainClear(..)
            | Goal::ColoursAtOnce(_)
            | Goal::CountAtOnce(..)
            | Goal::GroupsAtOnce(..)
            | Goal::GroupSize(..)
            | Goal::ColoursTotal(_)
            | Goal::CountTotal(..)
    )
}

fn is_old_move(played: &Move) -> bool {
    matches!(played, Move::Left(..) | Move::Right(..) | Move::Drop(..))
}
