//! A level of taps for the shared search, which counts wins, keeps exact limits and can be stepped through.

use super::cells::Cells;
use super::grid::Grid;
use super::puzzle::Puzzle;
use crate::board::{Piece, Pos};
use crate::rules::Move;
use crate::solve::PruneReason;
use crate::solve::closeness::Closeness;
use crate::solve::packed::{MoveCode, Moves};
use crate::solve::search::{Key, Model, MoveResult};
use crate::solve::step::Evidence;
use std::marker::PhantomData;

/// A move's code is the place of its group's first cell.
#[derive(Clone)]
pub(super) struct Taps<'a, C, const PLANES: usize>(&'a Puzzle<'a>, PhantomData<C>);

#[derive(Clone)]
pub(super) struct State<C, const PLANES: usize> {
    grid: Grid<C, PLANES>,
    score: i64,
}

impl<'a, C: Cells, const PLANES: usize> Taps<'a, C, PLANES> {
    pub fn start(puzzle: &'a Puzzle<'a>) -> (Self, State<C, PLANES>) {
        (Self(puzzle, PhantomData), State { grid: puzzle.grid(), score: puzzle.score })
    }

    fn cell(code: MoveCode) -> Pos {
        Pos::new(code.number() / C::SIDE, code.number() % C::SIDE)
    }
}

impl<C: Cells, const PLANES: usize> Model for Taps<'_, C, PLANES> {
    type State = State<C, PLANES>;
    type Word = C::Word;

    fn name(&self) -> &'static str {
        super::NAME
    }

    fn moves(&self, state: &Self::State) -> Moves<C::Word> {
        C::with_target_features(
            #[inline(always)]
            || {
                let bonds = state.grid.bonds();
                let (mut rest, mut moves) = (bonds.grouped(), Moves::NONE);
                while let Some(group) = bonds.take_group(&mut rest, false) {
                    if group.count() as usize >= self.0.least {
                        let Pos { x, y } = group.first();
                        moves.add(MoveCode::new(x * C::SIDE + y));
                    }
                }
                moves
            },
        )
    }

    fn useful_moves(
        &mut self,
        state: &Self::State,
        _: Option<(&Self::State, MoveCode)>,
        _: usize,
    ) -> Result<Moves<C::Word>, PruneReason> {
        let puzzle = self.0;
        let counts = C::with_target_features(
            #[inline(always)]
            || puzzle.counts(&state.grid),
        );
        if puzzle.purpose.clears() && puzzle.too_few(&counts).is_some() {
            Err(PruneReason::TooFew)
        } else if !puzzle.purpose.is_met(state.score + puzzle.most_points(&counts), 0) {
            Err(PruneReason::OutOfReach)
        } else {
            Ok(self.moves(state))
        }
    }

    fn play(&self, state: &mut Self::State, code: MoveCode) -> MoveResult {
        let puzzle = self.0;
        C::with_target_features(
            #[inline(always)]
            || {
                let group = state.grid.bonds().spread(C::only(Self::cell(code)));
                state.grid = state.grid.without(group, puzzle.closes_columns);
                state.score += puzzle.points(group.count());
                let goes_on = puzzle.has_move(state.grid.bonds());
                if !goes_on {
                    state.score += puzzle.final_points(&puzzle.counts(&state.grid));
                }
                match puzzle.purpose.is_met(state.score, state.grid.filled().count() as usize) {
                    true => MoveResult::Won,
                    false if goes_on => MoveResult::Open,
                    false => MoveResult::Lost,
                }
            },
        )
    }

    fn spell(&self, _: &Self::State, code: MoveCode) -> Move {
        let Pos { x, y } = Self::cell(code);
        Move::Tap(x, y)
    }

    fn write_key(&self, state: &Self::State, key: &mut Key) {
        let size = self.0.board.size();
        for plane in &state.grid.0 {
            (0..size.width()).for_each(|x| key.push(u64::from(plane.column(x)), size.height()));
        }
        if self.0.purpose.counts_points() {
            key.push(state.score.cast_unsigned(), 64);
        }
    }

    fn piece_at(&self, state: &Self::State, pos: Pos) -> Option<Piece> {
        Some(self.0.colours[state.grid.code_of(C::only(pos)).checked_sub(1)?].into())
    }

    fn closeness(&self, state: &Self::State) -> Closeness {
        self.0.closeness(state.score, state.grid.filled().count() as usize)
    }

    fn score(&self, state: &Self::State) -> i64 {
        state.score
    }

    fn evidence(&mut self, state: &Self::State, _: usize) -> Evidence {
        let (puzzle, counts) = (self.0, self.0.counts(&state.grid));
        let most = state.score + puzzle.most_points(&counts);
        Evidence {
            too_few: puzzle.too_few(&counts).map(|code| puzzle.colours[code - 1]),
            count_range: (0, usize::try_from(most).unwrap_or(0)),
            ..Evidence::default()
        }
    }

    fn moves_per_check(&self) -> u64 {
        (1 << 18) / (C::SIDE * C::SIDE) as u64
    }
}
