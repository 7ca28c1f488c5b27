//! What sets off a chain, and where a pair can put it.

use super::Potential;
use crate::board::{Board, Colour, Piece, Playfield, Pos, Side};
use crate::level::Level;
use crate::rules::{Game, Matching, Opening, Rules, matching, pairs};
use crate::solve::chain_length;
use crate::trace::{Position, Trace};

/// What sets off a chain that does not start by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// These puyos land on their columns, in this order.
    Puyos(Vec<(Pos, Colour)>),
    /// The group at this cell pops, whatever its size.
    Group(Pos),
}

impl Trigger {
    /// The level with the puyos in place.
    pub fn lit(&self, level: &Level) -> Level {
        let mut lit = level.clone();
        for &(Pos { x, .. }, colour) in self.puyos() {
            lit.board.set(Pos::new(x, lit.board.column_top(x)), Some(colour.into()));
        }
        if !self.puyos().is_empty() && level.rules().opening != Opening::Fall {
            lit.game = Game::Custom(Rules { opening: Opening::Fall, ..level.rules() });
        }
        lit
    }

    /// The puyos that it adds.
    pub fn puyos(&self) -> &[(Pos, Colour)] {
        match self {
            Self::Puyos(puyos) => puyos,
            Self::Group(_) => &[],
        }
    }

    /// The chain that it sets off on a level without moves.
    pub fn record(&self, level: &Level) -> Trace {
        match *self {
            Self::Puyos(_) => Trace::record_playable(&self.lit(level), &[]).0,
            Self::Group(cell) => Trace::record_popping(level, cell),
        }
    }
}

/// The trigger that a run is shown with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Firing {
    /// The one that fires the most. It has no puyos if none would pop anything.
    Best(Trigger),
    /// One that was asked about.
    WhatIf(Trigger),
}

impl Firing {
    /// The best trigger, if the level is a board that waits for one.
    pub fn best(level: &Level) -> Option<Self> {
        let (field, rules) = (level.playfield(), level.rules());
        if level.has_moves() || !has_triggers(&rules) || links_of(&field, field.board(), &rules) > 0
        {
            return None;
        }
        let best = Potential::of(&field, &rules, &[]).chains.into_iter().next();
        Some(Self::Best(Trigger::Puyos(best.map(|chain| chain.trigger).unwrap_or_default())))
    }

    /// Like [`Self::best`], where nobody asked for it. A level with a goal has to run by itself.
    pub fn unasked(level: &Level) -> Option<Self> {
        if level.goal.is_some() { None } else { Self::best(level) }
    }

    /// The trigger.
    pub fn trigger(&self) -> &Trigger {
        let (Self::Best(trigger) | Self::WhatIf(trigger)) = self;
        trigger
    }
}

/// The links that a playfield sets off by itself, with `board` for its pieces.
pub(crate) fn links_of(field: &Playfield, board: &Board, rules: &Rules) -> usize {
    if field.refill().is_empty()
        && field.layers().iter().all(|(_, layer)| layer == crate::board::Layer::Tile)
    {
        return chain_length(board, rules);
    }
    let field = Playfield::new(board.clone(), field.layers(), field.refill().clone());
    Position::start(&Level::from_playfield(Game::Custom(*rules), field)).longest_chain()
}

/// Each puyo that a pair can bring, and that would complete a group.
pub(crate) fn lighting_puyos(board: &Board, rules: &Rules) -> Vec<(Pos, Colour)> {
    let (size, least) = (board.size(), rules.matching.least());
    let (mut puyos, mut group) = (Vec::new(), Vec::with_capacity(least + 3));
    for x in 0..size.width() {
        let top = Pos::new(x, board.column_top(x));
        for colour in size.neighbours(top).filter_map(|at| board.get(at).and_then(Piece::colour)) {
            // A flood fill that stops once the group is large enough.
            group.clear();
            group.push(top);
            let mut next = 0;
            while group.len() < least
                && let Some(&cell) = group.get(next)
            {
                for at in size.neighbours(cell) {
                    if board.get(at) == Some(colour.into()) && !group.contains(&at) {
                        group.push(at);
                    }
                }
                next += 1;
            }
            if group.len() >= least && !puyos.contains(&(top, colour)) {
                puyos.push((top, colour));
            }
        }
    }
    let full_row = rules.visible_rows(size).saturating_sub(1);
    if (0..size.width()).any(|x| board.column_top(x) > full_row) {
        puyos.retain(|&(pos, _)| reachable_cell(board, rules, pos.x) == Some(pos));
    }
    puyos
}

/// Whether the chains of this game are set off from above: it drops pairs, or its boards are those
/// of such a game at the moment of firing.
pub fn has_triggers(rules: &Rules) -> bool {
    rules.uses_queue() || (!rules.has_moves() && matches!(rules.matching, Matching::Groups(_)))
}

/// The cells of the axis and the other puyo, if a pair can still enter and get there.
pub(super) fn landing(board: &Board, rules: &Rules, x: usize, side: Side) -> Option<[Pos; 2]> {
    let death_cell = pairs::death_cell(board.size(), rules)?;
    if board.get(death_cell).is_some() { None } else { pairs::landing(board, rules, x, side) }
}

/// The cell of column `x` that a pair can fill.
pub(super) fn reachable_cell(board: &Board, rules: &Rules, x: usize) -> Option<Pos> {
    let [cell, _] = landing(board, rules, x, Side::Up)?;
    board.size().contains(cell).then_some(cell)
}

/// A board on which something matches, as it was one puyo earlier: nothing matches yet, and a pair
/// can put that puyo in place. There is none if the trigger is buried.
pub fn without_trigger(board: &Board, rules: &Rules) -> Option<Board> {
    let link = matching::find_link(board, rules)?;
    let cells = link.groups.iter().flat_map(|group| &group.cells);
    cells.filter(|pos| board.column_top(pos.x) == pos.y + 1).find_map(|&pos| {
        let mut earlier = board.clone();
        earlier.set(pos, None);
        let is_reachable = reachable_cell(&earlier, rules, pos.x) == Some(pos);
        (is_reachable && matching::find_link(&earlier, rules).is_none()).then_some(earlier)
    })
}
