//! The engine for sideways moves on a board of any size, with any matching and pieces, and one goal.

use super::bounds::{ClearingBound, LastMove, MaterialBound, Potential};
use super::closeness::{Closeness, is_about_one_chain};
use super::context::Context;
use super::estimate::{self, Estimate, PIECE};
use super::packed::{ChainTally, Exchange, Field, MoveCode, Moves, Pieces, Total, Word};
use super::packed::{rows_in_use, with_word};
use super::search::{self, Key, Model, MoveResult};
use super::step::Evidence;
use super::{Outcome, PruneReason};
use crate::board::{Colour, Piece, Pos};
use crate::rules::{Goal, Move};

pub(super) fn search(cx: &Context<'_>) -> Outcome {
    let (board, rules) = (cx.position.board(), cx.position.level().rules());
    debug_assert!(rules.moves_sideways() && !rules.adds_pieces());
    let rows = rows_in_use(board);
    with_word!(board.size().width() * (rows + 1), W => {
        let (model, start) = General::<W>::new(cx, rows);
        search::run(model, start, cx)
    })
}

#[derive(Clone, Copy)]
struct State<W> {
    pieces: Pieces<W>,
    total: Total,
    /// The [`ChainTally::nearest`] of the latest move. No later move depends on it.
    nearest: usize,
    /// Whether the latest move popped anything.
    has_popped: bool,
}

#[derive(Clone)]
struct General<W> {
    field: Field<W>,
    exchange: Exchange,
    /// The fewest pieces that match.
    least: usize,
    goal: Goal,
    /// The colours on the board.
    colours: Vec<Colour>,
    clearing: Option<ClearingBound<W>>,
}

impl<W: Word> General<W> {
    fn new(cx: &Context<'_>, rows: usize) -> (Self, State<W>) {
        let (position, goal) = (cx.position, cx.goal);
        let (level, rules) = (position.level(), position.level().rules());
        let (field, pieces) = Field::<W>::pack(position.board(), rows, &rules);
        let layout = (field.width, field.stride());
        let model = Self {
            clearing: ClearingBound::new(&[goal], rules.matching, layout, (&pieces, W::EMPTY)),
            field,
            exchange: Exchange::of(level),
            least: rules.matching.least(),
            goal,
            colours: Colour::ALL.into_iter().filter(|&c| pieces.of_colour(c).any()).collect(),
        };
        let (total, nearest) =
            (Total::of(goal, position.totals()), goal.nearest_number(&position.tally()));
        (model, State { pieces, total, nearest, has_popped: true })
    }

    /// The moves that exchange one of `cells` with the cell on its right.
    fn moves_among(&self, pieces: &Pieces<W>, cells: W) -> Moves<W> {
        self.exchange.moves(pieces, cells & self.field.open_pairs(), self.field.stride())
    }

    fn material(&self, pieces: &Pieces<W>) -> MaterialBound {
        let mut material = MaterialBound::new(self.goal);
        for &colour in &self.colours {
            let on_board = pieces.of_colour(colour).count();
            material.add(colour, Potential::by_count(on_board, 0, self.least));
        }
        material
    }

    /// Only a pop changes the counts of pieces, and the parent's counts have passed.
    fn check_material(&self, state: &State<W>) -> Result<(), PruneReason> {
        if !state.has_popped {
            return Ok(());
        }
        self.material(&state.pieces).check(state.pieces.garbage(), 0, state.total)
    }
}

impl<W: Word> Model for General<W> {
    type State = State<W>;
    type Word = W;

    fn name(&self) -> &'static str {
        "general"
    }

    fn moves(&self, state: &State<W>) -> Moves<W> {
        self.moves_among(&state.pieces, !W::EMPTY)
    }

    fn useful_moves(
        &mut self,
        state: &Self::State,
        last: Option<(&Self::State, MoveCode)>,
        left: usize,
    ) -> Result<Moves<W>, PruneReason> {
        let last = last.map(|(parent, code)| LastMove {
            parent: &parent.pieces,
            code,
            has_popped: state.has_popped,
        });
        self.check_material(state)?;
        let timely = match &mut self.clearing {
            Some(clearing) => clearing.check((&state.pieces, W::EMPTY), last, left)?,
            None => !W::EMPTY,
        };
        Ok(self.moves_among(&state.pieces, timely))
    }

    fn play(&self, state: &mut State<W>, code: MoveCode) -> MoveResult {
        let (stride, mut chain) = (self.field.stride(), ChainTally::new(self.goal, state.total));
        state.pieces.swap(W::bit(code.left_cell(stride)), stride);
        self.field.settle(&mut state.pieces, |link| chain.add(link, &self.field, &self.colours));
        (state.total, state.nearest, state.has_popped) =
            (chain.total, chain.nearest, chain.links > 0);
        if chain.meets_goal(&state.pieces) { MoveResult::Won } else { MoveResult::Open }
    }

    fn commuting(&self, code: MoveCode, [before, after]: [&State<W>; 2]) -> Option<Moves<W>> {
        let (filled, stride) = (before.pieces.filled(), self.field.stride());
        (filled == after.pieces.filled()).then(|| Moves::across(code.clear_of(stride), stride))
    }

    fn spell(&self, _: &Self::State, code: MoveCode) -> Move {
        code.sideways(self.field.stride())
    }

    fn write_key(&self, state: &State<W>, key: &mut Key) {
        key.push_planes(&state.pieces, self.field.bits());
        key.push(state.total.0, Total::bits(self.goal));
    }

    fn piece_at(&self, state: &State<W>, pos: Pos) -> Option<Piece> {
        self.field.piece_at(&state.pieces, pos)
    }

    fn closeness(&self, state: &State<W>) -> Closeness {
        let counted = state.total.counted(self.goal).unwrap_or(state.nearest);
        Closeness::packed(&state.pieces, self.goal.must_clear(), counted)
    }

    fn estimate(&mut self, state: &State<W>, goal: Goal) -> Estimate {
        let (pieces, stride) = (&state.pieces, self.field.stride());
        let garbage =
            goal.must_clear().map_or(W::EMPTY, |it| pieces.of_target(it) & pieces.garbage());
        match &mut self.clearing {
            _ if is_about_one_chain(goal) => {
                estimate::of_material(pieces, pieces.coloured(), stride)
            }
            Some(it) => it.estimate((pieces, W::EMPTY)) + PIECE * garbage.count() as Estimate,
            None => {
                let wanted = pieces.of_target(goal.counted_pieces()) & pieces.coloured();
                self.closeness(state).estimate(goal) + estimate::of_bonds(pieces, wanted, stride)
            }
        }
    }

    fn is_viable(&mut self, state: &State<W>, _: usize) -> bool {
        self.check_material(state).is_ok()
    }

    fn evidence(&mut self, State { pieces, total, .. }: &State<W>, _: usize) -> Evidence {
        let mut evidence = self.material(pieces).evidence(pieces.garbage(), 0, *total);
        if let Some(clearing) = &mut self.clearing {
            evidence.needs = clearing.needs((pieces, W::EMPTY));
        }
        evidence
    }

    fn moves_per_check(&self) -> u64 {
        match size_of::<W>() {
            ..=16 => 128,
            17..=64 => 32,
            _ => 8,
        }
    }
}
