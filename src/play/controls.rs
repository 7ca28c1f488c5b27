//! Turns the pointer and the keys into moves, for play mode and for a playtest alike.

use crate::board::{Board, Colour, Pos, Side, Size};
use crate::rules::{Move, Rules, Step, pairs};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The pointer moved to a cell while up.
    Hover(Pos),
    /// It went down on a cell.
    Press(Pos),
    /// It moved to a cell while down.
    Drag(Pos),
    /// Steer the pair, or move the cursor.
    Arrow(Side),
    /// The same, and the piece under the cursor goes along.
    Push(Side),
    /// Turn the pair.
    Turn {
        /// Which way.
        clockwise: bool,
    },
    /// Drop the pair, or press the piece under the cursor.
    Enter,
}

/// The next pair, where the player is holding it.
#[derive(Clone, Copy, Debug)]
pub struct HeldPair {
    /// The axis and the second piece.
    pub colours: [Colour; 2],
    /// The axis's column.
    pub column: usize,
    /// The side on which the second piece lies.
    pub side: Side,
    /// Where the two would land, if they can get there.
    pub landing: Option<[Pos; 2]>,
}

/// What the player has in hand.
#[derive(Clone, Debug)]
pub struct Controls {
    /// The piece that was pressed, which a neighbouring cell will move.
    pub grabbed: Option<Pos>,
    /// The cell last pointed at, by pointer or by keys.
    pub cursor: Pos,
    /// Whether it is marked, as it is while the keys move it.
    pub shows_cursor: bool,
    column: usize,
    side: Side,
}

impl Controls {
    /// With nothing in hand, and a pair upright where it enters.
    pub fn new(size: Size) -> Self {
        let (column, cursor) = (pairs::entry_column(size), Pos::default());
        Self { grabbed: None, cursor, shows_cursor: false, column, side: Side::Up }
    }

    /// Lets go, for the next move. The cursor stays.
    pub fn reset(&mut self, size: Size) {
        *self = Self { cursor: self.cursor, shows_cursor: self.shows_cursor, ..Self::new(size) };
    }

    /// The pair in hand, if `next` is one.
    pub fn held_pair(&self, rules: Rules, board: &Board, next: &Step) -> Option<HeldPair> {
        let (&Step::Pair(axis, child), &Self { column, side, .. }) = (next, self) else {
            return None;
        };
        let landing = pairs::landing(board, &rules, column, side);
        Some(HeldPair { colours: [axis, child], column, side, landing })
    }

    /// Returns the move that the input completes, if any. It need not be legal.
    pub fn handle(&mut self, input: Input, rules: Rules, board: &Board) -> Option<Move> {
        if rules.uses_queue() {
            self.steer(input, board.size())
        } else {
            self.point(input, rules, board)
        }
    }

    fn steer(&mut self, input: Input, size: Size) -> Option<Move> {
        let (column, side) = (self.column, self.side);
        let turned = |quarters| Side::ALL[(side as usize + quarters) % 4];
        let (column, side, drops) = match input {
            // The press has dropped its pair, and the next one enters where it should.
            Input::Drag(_) => return None,
            Input::Hover(pos) => (pos.x, side, false),
            Input::Press(pos) => (pos.x, side, true),
            Input::Turn { clockwise } => (column, turned(if clockwise { 1 } else { 3 }), false),
            Input::Enter => (column, side, true),
            Input::Arrow(arrow) | Input::Push(arrow) => match arrow {
                Side::Left => (column.saturating_sub(1), side, false),
                Side::Right => (column + 1, side, false),
                Side::Up => (column, turned(1), false),
                Side::Down => (column, side, true),
            },
        };
        // A wall pushes the pair aside.
        let last = (size.width() - 1).saturating_sub(usize::from(side == Side::Right));
        (self.column, self.side) = (column.max(usize::from(side == Side::Left)).min(last), side);
        drops.then_some(Move::Drop(self.column, side))
    }

    fn point(&mut self, input: Input, rules: Rules, board: &Board) -> Option<Move> {
        match input {
            Input::Turn { .. } => None,
            Input::Hover(pos) => {
                (self.cursor, self.shows_cursor) = (pos, false);
                None
            }
            Input::Press(pos) => {
                (self.cursor, self.shows_cursor) = (pos, false);
                self.press(pos, rules, board)
            }
            Input::Drag(pos) => self.drag(pos, rules),
            // The first key only brings out the cursor.
            Input::Enter | Input::Arrow(_) | Input::Push(_) if !self.shows_cursor => {
                self.shows_cursor = true;
                None
            }
            Input::Enter => self.press(self.cursor, rules, board),
            Input::Arrow(side) | Input::Push(side) => {
                let from = self.cursor;
                let is_carried = self.grabbed.take() == Some(from) || input == Input::Push(side);
                self.cursor = board.size().neighbour(from, side).unwrap_or(from);
                let played = Move::towards(from, side);
                (is_carried && rules.has_move(played)).then_some(played)
            }
        }
    }

    /// Taps, or picks a piece up, or moves the piece in hand to the neighbouring cell.
    fn press(&mut self, pos: Pos, rules: Rules, board: &Board) -> Option<Move> {
        if rules.taps() {
            return Some(Move::Tap(pos.x, pos.y));
        }
        if self.grabbed.is_some_and(|from| from.touches(pos))
            && let Some(played) = self.drag(pos, rules)
        {
            return Some(played);
        }
        self.grabbed = (board.get(pos).is_some() && self.grabbed != Some(pos)).then_some(pos);
        None
    }

    /// The move of the piece in hand towards another cell, if the rules have one that way.
    fn drag(&mut self, to: Pos, rules: Rules) -> Option<Move> {
        let from = self.grabbed?;
        let is_steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x) && rules.moves_vertically();
        let side = match is_steep {
            true if to.y > from.y => Side::Up,
            true => Side::Down,
            false if to.x > from.x => Side::Right,
            false if to.x < from.x => Side::Left,
            false => return None,
        };
        self.grabbed = None;
        Some(Move::towards(from, side))
    }
}
