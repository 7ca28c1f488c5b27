//! One move and all that follows it, in the order of [`Position`](crate::trace::Position).

use super::Mixed;
use super::grid::Cells;
use super::state::State;
use crate::board::{Piece, Pos};
use crate::rules::{MoveKind, Step, Target, pairs};
use crate::solve::packed::MoveCode;
use crate::solve::search::MoveResult;

impl<W: Cells> Mixed<'_, W> {
    #[inline(always)]
    pub(super) fn play_move(&self, state: &mut State<W>, code: MoveCode) -> MoveResult {
        self.goals.begin_chain(&mut state.numbers);
        let links = if self.rules.moves == MoveKind::FourWay {
            self.grid.swap(&mut state.pieces, code);
            0
        } else {
            self.begin_move(state, code)
        };
        state.has_popped = self.cascade(state, links) > 0;
        let result = self.judge_end(state);
        if self.queue.is_empty() { result } else { self.drop_garbage(state, result) }
    }

    /// Makes any move but a four-way swap, and lets the board come to rest. Returns the links that
    /// have cleared on the way, which is 0 or 1.
    #[inline(never)]
    fn begin_move(&self, state: &mut State<W>, code: MoveCode) -> usize {
        let (grid, stride) = (&self.grid, self.grid.stride());
        let (matched, present) = match self.rules.moves {
            MoveKind::Tap => {
                let cell = W::bit(code.number() / 2);
                (self.tap_bonds(&state.pieces).spread(cell), grid.visible)
            }
            MoveKind::Pairs => {
                self.drop_pair(state, code);
                (W::EMPTY, W::EMPTY)
            }
            MoveKind::Drag | MoveKind::Slide | MoveKind::Swap => {
                state.pieces.swap(W::bit(code.left_cell(stride)), stride);
                self.matched_before_falling(&state.pieces, state.locked())
            }
            MoveKind::FourWay | MoveKind::None => (W::EMPTY, W::EMPTY),
        };
        if matched.any() {
            self.clear(state, matched, present, 1);
        } else {
            self.settle(state);
        }
        matched.any().into()
    }

    /// Clears links until nothing matches, and returns the length of the chain, which has `links`
    /// so far.
    #[inline(always)]
    fn cascade(&self, state: &mut State<W>, mut links: usize) -> usize {
        while !self.rules.matches_wait
            && let matched = self.grid.matched(&state.pieces, self.grid.visible)
            && matched.any()
        {
            links += 1;
            self.clear(state, matched, self.grid.visible, links);
        }
        links
    }

    #[inline(always)]
    fn clear(&self, state: &mut State<W>, matched: W, present: W, number: usize) {
        let link = state.clear(matched, present, number, &self.grid);
        self.goals.add(&mut state.numbers, &link, &self.grid);
        self.settle(state);
    }

    /// Falling, the refill and closing columns. Closing can make room for more of the refill.
    #[inline(always)]
    fn settle(&self, state: &mut State<W>) {
        let locked = state.locked();
        self.grid.fall(&mut state.pieces, locked);
        loop {
            self.supply.fill(&mut state.pieces, &mut state.taken, &self.grid);
            if !(self.rules.columns_close && self.grid.close_columns(&mut state.pieces, locked)) {
                return;
            }
        }
    }

    /// Adds the final points if the game is over, and says how the line stands.
    #[inline(always)]
    fn judge_end(&self, state: &mut State<W>) -> MoveResult {
        if self.goals.has_final_points {
            self.add_final_points(state);
        }
        if self.goals.are_met(state) { MoveResult::Won } else { MoveResult::Open }
    }

    #[inline(never)]
    fn add_final_points(&self, state: &mut State<W>) {
        let is_empty = !state.pieces.of_target(Target::All).any();
        let is_stuck = self.rules.can_get_stuck() && !self.has_legal_move(state);
        if is_stuck || is_empty && usize::from(state.dealt) == self.queue.len() {
            let left = self.goals.colours.iter().map(|&it| state.pieces.of_colour(it).count());
            state.final_points = self.rules.scoring.of_final_counts(is_empty, left) as i32;
        }
    }

    fn drop_pair(&self, state: &mut State<W>, code: MoveCode) {
        let Step::Pair(axis, child) = self.queue[usize::from(state.dealt)] else { return };
        let ((x, side), tops) = (code.placement(), self.grid.column_tops(&state.pieces));
        let cells = pairs::landing_on(&tops, self.grid.size(), &self.rules, x, side);
        for (pos, colour) in cells.into_iter().flatten().zip([axis, child]) {
            self.put(state, pos, colour.into());
        }
        state.dealt += 1;
    }

    /// Plays the garbage that follows a pair in the queue. Each drop is a step that is judged.
    #[inline(never)]
    fn drop_garbage(&self, state: &mut State<W>, mut result: MoveResult) -> MoveResult {
        let death_cell = pairs::death_cell(self.grid.size(), &self.rules);
        while result == MoveResult::Open {
            let occupied = state.pieces.filled() | self.grid.walls;
            if death_cell.is_some_and(|Pos { x, y }| occupied.has(x * self.grid.stride() + y)) {
                return MoveResult::Lost;
            }
            let (hard, counts) = match self.queue.get(usize::from(state.dealt)) {
                Some(Step::Garbage { hard, counts }) => (*hard, counts),
                Some(Step::Pair(..)) => break,
                None => return MoveResult::Lost,
            };
            let tops = self.grid.column_tops(&state.pieces);
            for (x, &count) in counts.iter().enumerate() {
                for y in tops[x]..tops[x] + count {
                    self.put(state, Pos { x, y }, pairs::garbage_piece(hard));
                }
            }
            state.dealt += 1;
            self.goals.begin_chain(&mut state.numbers);
            self.settle(state);
            self.cascade(state, 0);
            result = self.judge_end(state);
        }
        result
    }

    /// A piece above the board is lost.
    fn put(&self, state: &mut State<W>, Pos { x, y }: Pos, piece: Piece) {
        if y < self.grid.height {
            state.pieces.put(W::bit(x * self.grid.stride() + y), piece);
        }
    }
}
