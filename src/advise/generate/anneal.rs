//! Finds a chain around locked cells by trial and error.
//!
//! Building backwards moves the pieces that are already there, so it cannot keep them in place, and
//! it knows no goals but chains and clearing. This is slower, and takes any locks and any goal.

use super::request::Plan;
use crate::advise::dice::Dice;
use crate::advise::edit::has_footing;
use crate::advise::job::Clock;
use crate::advise::stock::left_over;
use crate::board::{Board, Grid, Piece, Pos, Side};
use crate::level::Level;
use crate::rules::{Game, Goal, MoveKind, Rules};
use crate::solve::chain_length;
use crate::trace::{Position, Status};

/// The changes tried for each board that is asked for.
const STEPS: usize = 4000;
/// A change that costs one more is taken once in so many times.
const SETBACK_ODDS: usize = 150;

/// Up to `width` boards at rest that keep the locks, and whose own chain meets the goal.
pub(super) fn anneal(plan: &Plan, width: usize, dice: &mut Dice, clock: &Clock) -> Vec<Board> {
    let mut free = Grid::from_fn(plan.base.board.size(), |_| Some(()));
    for &pos in &plan.locked {
        free.set(pos, None);
    }
    let walk = Walk { plan, free };
    let mut level = walk.first_level(dice);
    let mut cost = walk.cost(&level);
    let mut found: Vec<Board> = Vec::new();
    for _ in (0..STEPS * width).take_while(|_| !clock.is_spent()) {
        let before = level.board.clone();
        for _ in 0..=dice.below(2) {
            walk.change(&mut level.board, dice);
        }
        let new_cost = if level.board == before { cost } else { walk.cost(&level) };
        if (cost..new_cost).all(|_| dice.chance(1, SETBACK_ODDS)) {
            cost = new_cost;
        } else {
            level.board = before;
        }
        if cost == 0 && !found.contains(&level.board) {
            found.push(level.board.clone());
            if plan.moves == 0 || found.len() == width * 8 {
                break;
            }
        }
    }
    found
}

struct Walk<'a> {
    plan: &'a Plan,
    /// The cells that are not locked.
    free: Grid<()>,
}

impl Walk<'_> {
    /// The locked pieces with something beneath each, and enough others for the chain.
    fn first_level(&self, dice: &mut Dice) -> Level {
        let plan = self.plan;
        let mut board = plan.base.board.clone();
        for pos in board.size().positions().collect::<Vec<_>>().into_iter().rev() {
            let above = board.size().neighbour(pos, Side::Up);
            if above.is_some_and(|above| is_loose(&board, above)) && self.is_free(pos) {
                board.set(pos, self.paint(dice));
            }
        }
        let pieces = plan.chain.unwrap_or(1) * plan.rules.matching.least();
        for _ in board.filled().count()..pieces + pieces / 3 {
            self.add(&mut board, dice);
        }
        let game = Game::Custom(Rules { moves: MoveKind::None, ..plan.rules });
        Level { goal: plan.goal(), ..Level::new(game, board) }
    }

    /// How far the board's chain is from the goal; 0 if it is there.
    fn cost(&self, level: &Level) -> usize {
        let links_off = |chain: usize| match self.plan.chain {
            Some(links) if self.plan.moves == 0 => links.abs_diff(chain),
            links => links.unwrap_or(1).saturating_sub(chain),
        };
        if let None | Some(Goal::Chain(_)) = level.goal {
            return links_off(chain_length(&level.board, &self.plan.rules));
        }
        let end = Position::start(level);
        let must_clear = level.goal.and_then(Goal::must_clear);
        links_off(end.longest_chain())
            + must_clear.map_or(0, |target| left_over(end.board(), target))
            + usize::from(end.status() != Status::Solved)
    }

    /// Adds, removes, recolours or exchanges pieces, and leaves nothing floating.
    fn change(&self, board: &mut Board, dice: &mut Dice) {
        let pieces: Vec<Pos> =
            board.filled().map(|(pos, _)| pos).filter(|&pos| self.is_free(pos)).collect();
        let (Some(&one), Some(&other)) = (dice.pick(&pieces), dice.pick(&pieces)) else {
            return self.add(board, dice);
        };
        match dice.below(8) {
            0 => self.add(board, dice),
            1 | 2 => {
                let mut lower = board.clone();
                lower.set(one, None);
                let lower = lower.settled();
                if self.plan.keeps_locks(&lower) {
                    *board = lower;
                }
            }
            3 => {
                let displaced = board.set(other, board.get(one));
                board.set(one, displaced);
            }
            _ => drop(board.set(one, self.paint(dice))),
        }
    }

    fn add(&self, board: &mut Board, dice: &mut Dice) {
        let is_open = |&pos: &Pos| board.get(pos).is_none() && has_footing(board, pos);
        let open: Vec<Pos> = self.free.filled().map(|(pos, ())| pos).filter(is_open).collect();
        if let Some(&pos) = dice.pick(&open) {
            board.set(pos, self.paint(dice));
        }
    }

    fn paint(&self, dice: &mut Dice) -> Option<Piece> {
        dice.pick(&self.plan.palette).map(|&colour| colour.into())
    }

    fn is_free(&self, pos: Pos) -> bool {
        self.free.get(pos).is_some()
    }
}

fn is_loose(board: &Board, pos: Pos) -> bool {
    board.get(pos).is_some_and(|piece| piece != Piece::Wall)
}
