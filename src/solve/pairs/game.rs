//! A pair game on a packed board: which placements are worth trying, and what each leads to.

use super::islands;
use super::lookahead::Lookahead;
use super::queue::{Queue, Supply, Turn};
use super::triggers::Triggers;
use super::well::{Stacks, Well};
use crate::board::{Colour, MAX_SIDE, Piece, Pos};
use crate::rules::{Count, Goal, Move, matching};
use crate::solve::PruneReason;
use crate::solve::bounds::{MaterialBound, Potential};
use crate::solve::closeness::{Closeness, is_about_one_chain};
use crate::solve::estimate::{self, Estimate, PIECE};
use crate::solve::packed::{ChainTally, Field, MoveCode, Moves, Pieces, Sides, Total, Word};
use crate::solve::search::{Key, Model, MoveResult};
use crate::solve::step::Evidence;
use crate::trace::Position;

/// A board with a pair to place.
#[derive(Clone, Copy)]
pub(super) struct State<W> {
    pieces: Pieces<W>,
    total: Total,
    /// The place of that pair among the turns of the queue.
    turn: u32,
    /// The [`ChainTally::nearest`] of the latest move. No later move depends on it.
    nearest: u16,
    /// Whether the latest pair popped anything.
    has_popped: bool,
}

pub(super) struct PairGame<W> {
    well: Well<W>,
    queue: Queue<W>,
    /// The fewest pieces that pop.
    least: usize,
    goal: Goal,
    /// The colours on the board or in the queue, and a board full of each.
    colours: Vec<Colour>,
    samples: Vec<Pieces<W>>,
    /// Whether a group is waiting for the first pair, so that it pops wherever that goes.
    starts_ready: bool,
    lookahead: Option<Lookahead>,
}

impl<W: Word> PairGame<W> {
    /// Packs a position that has a pair to place.
    pub fn new(position: &Position<'_>, goal: Goal) -> (Self, State<W>) {
        let (board, rules) = (position.board(), position.level().rules());
        let (field, pieces) = Field::<W>::pack(board, board.size().height(), &rules);
        let queue = Queue::new(position.upcoming(), &field);
        let queued = queue.supply(0, queue.turns.len()).colours;
        let is_used =
            |&colour: &Colour| queued[colour.index()] > 0 || pieces.of_colour(colour).any();
        let colours: Vec<Colour> = Colour::ALL.into_iter().filter(is_used).collect();
        let samples = colours.iter().map(|&colour| Pieces::full_of(colour.into())).collect();
        let (well, least) = (Well::new(field, board.size(), &rules), rules.matching.least());
        let total = Total::of(goal, position.totals());
        let nearest = goal.nearest_number(&position.tally()) as u16;
        let starts_ready = matching::find_link(board, &rules).is_some();
        let start = State { pieces, total, turn: 0, nearest, has_popped: true };
        let lookahead = Lookahead::new(board, &rules, goal, &colours);
        (Self { well, queue, least, goal, colours, samples, starts_ready, lookahead }, start)
    }

    /// Every different placement: a pair of one colour only lies `Up` or `Right`.
    #[inline]
    fn placements(&self, stacks: Stacks<W>, turn: usize) -> Moves<u64> {
        let turned = if self.queue.turns[turn].is_double { 0 } else { EVERY_COLUMN };
        let different = Moves::drops([EVERY_COLUMN, EVERY_COLUMN, turned, turned]);
        Moves::drops(self.well.reachable(stacks)).and(different)
    }

    /// Whether the next win has to come from a pop that a pair sets off where it lands.
    #[inline]
    fn waits_for_a_trigger(&self, state: &State<W>) -> bool {
        // Adding pieces without a pop cannot meet a goal that the board does not meet as it is.
        !(self.starts_ready && state.turn == 0
            || ChainTally::new(self.goal, state.total).meets_goal(&state.pieces)
            || self.well.field.floating(&state.pieces).any())
    }

    /// A set that holds every placement after which something matches.
    #[inline]
    fn triggers(&self, pieces: &Pieces<W>, stacks: Stacks<W>, turn: &Turn<W>) -> Moves<u64> {
        let (field, [low, high]) = (&self.well.field, self.well.free_cells(stacks));
        let of_colour = |half: usize| pieces.like(&turn.pair[half]) & field.visible;
        let triggers = Triggers {
            colours: [of_colour(0), of_colour(1)],
            free: [low & field.visible, high & field.visible],
            is_double: turn.is_double,
            least: self.least,
            stride: field.stride(),
        };
        Moves::drops(triggers.placements(|cells| field.columns(cells)))
    }

    #[inline]
    fn judge(&self, pieces: &Pieces<W>, chain: &ChainTally) -> MoveResult {
        if chain.meets_goal(pieces) {
            MoveResult::Won
        } else if self.well.is_dead(pieces) {
            MoveResult::Lost
        } else {
            MoveResult::Open
        }
    }

    /// The least that the goal's number would be missed by, if one or two pieces of any colour were
    /// dropped into any column now. This is the usual measure of a chain that is being built.
    fn gap_when_triggered(&self, pieces: &Pieces<W>, count: Count) -> usize {
        let (field, mut least) = (&self.well.field, count.gap(0));
        let [low, high] = self.well.free_cells(self.well.stacks(pieces));
        for sample in &self.samples {
            let mut cells = low & Sides::facing(pieces.like(sample), field.stride()).one_or_more();
            while cells.any() {
                let cell = W::bit(cells.first());
                cells = cells ^ cell;
                let (mut board, mut chain) = (*pieces, ChainTally::new(self.goal, Total(0)));
                for cell in [cell, cell << 1 & high] {
                    if chain.links == 0 {
                        board.copy(cell, sample);
                        field.settle(&mut board, |link| chain.add(link, field, &self.colours));
                    }
                }
                least = least.min(count.gap(chain.nearest));
            }
        }
        least
    }

    /// Checks that the goal is within reach of the pieces on the board and those of `supply`.
    #[inline]
    fn check_bounds(&self, state: &State<W>, supply: &Supply) -> Result<(), PruneReason> {
        let check =
            |bound: MaterialBound| bound.check(state.pieces.garbage(), supply.garbage, state.total);
        check(self.by_count(state, supply))?;
        check(self.by_islands(state, supply)).map_err(|_| PruneReason::NeverMeet)
    }

    #[inline]
    fn by_count(&self, state: &State<W>, supply: &Supply) -> MaterialBound {
        self.material(state, supply, |cells, spare| {
            Potential::by_count(cells.count(), spare, self.least)
        })
    }

    #[inline]
    fn by_islands(&self, state: &State<W>, supply: &Supply) -> MaterialBound {
        let field = &self.well.field;
        self.material(state, supply, |cells, spare| {
            islands::potential(field, cells, spare, self.least)
        })
    }

    #[inline]
    fn material(
        &self,
        state: &State<W>,
        supply: &Supply,
        potential: impl Fn(W, usize) -> Potential,
    ) -> MaterialBound {
        let mut material = MaterialBound::new(self.goal);
        for (&colour, sample) in self.colours.iter().zip(&self.samples) {
            let (cells, spare) = (state.pieces.like(sample), supply.colours[colour.index()]);
            material.add(colour, potential(cells, spare));
        }
        material
    }
}

const EVERY_COLUMN: u64 = u64::MAX / 3;
/// What a beam gives for one more link, or whatever else the goal counts of one chain.
const LINK: Estimate = 4 * PIECE;
/// No chain has more of anything than a board has cells.
const MAX_COUNTED: usize = MAX_SIDE * MAX_SIDE;

impl<W: Word> Model for &PairGame<W> {
    type State = State<W>;
    type Word = u64;

    fn name(&self) -> &'static str {
        "pairs"
    }

    fn moves(&self, state: &State<W>) -> Moves<u64> {
        self.placements(self.well.stacks(&state.pieces), state.turn as usize)
    }

    #[inline]
    fn useful_moves(
        &mut self,
        state: &State<W>,
        _: Option<(&Self::State, MoveCode)>,
        left: usize,
    ) -> Result<Moves<u64>, PruneReason> {
        let (pieces, turn) = (&state.pieces, state.turn as usize);
        // Before the last pair, the bounds only repay their cost after a pop.
        if left > 1 || state.has_popped {
            self.check_bounds(state, &self.queue.supply(turn, left))?;
        }
        let stacks = self.well.stacks(pieces);
        let placements = self.placements(stacks, turn);
        let turn = &self.queue.turns[turn];
        let matches_alone = self.least <= if turn.is_double { 2 } else { 1 };
        if left == 1 && !matches_alone && self.waits_for_a_trigger(state) {
            return Ok(placements.and(self.triggers(pieces, stacks, turn)));
        }
        Ok(placements)
    }

    #[inline]
    fn may_win(&self, state: &State<W>, left: usize, boards: &mut u64) -> bool {
        let end = self.queue.turns.len().min(state.turn as usize + left);
        let turns = &self.queue.turns[state.turn as usize..end];
        let Some(lookahead) = &self.lookahead else { return true };
        // Only at the start can a line go on with the death cell filled.
        !Lookahead::covers(turns)
            || !self.waits_for_a_trigger(state)
            || self.well.is_dead(&state.pieces)
            || lookahead.may_win(&state.pieces, turns, end, boards)
    }

    /// Drops the next pair, and then the garbage that follows it in the queue.
    #[inline]
    fn play(&self, state: &mut State<W>, code: MoveCode) -> MoveResult {
        let (well, turn) = (&self.well, &self.queue.turns[state.turn as usize]);
        let (mut pieces, mut chain) = (state.pieces, ChainTally::new(self.goal, state.total));
        let [axis, child] = well.landing(well.stacks(&pieces), code);
        pieces.copy(axis, &turn.pair[0]);
        pieces.copy(child, &turn.pair[1]);
        well.field.settle(&mut pieces, |link| chain.add(link, &well.field, &self.colours));
        let mut result = self.judge(&pieces, &chain);
        for drop in &turn.garbage {
            if result != MoveResult::Open {
                break;
            }
            for &columns in &drop.layers {
                let [lowest, _] = well.free_cells(well.stacks(&pieces));
                pieces.copy(lowest & columns, &drop.source);
            }
            result = self.judge(&pieces, &ChainTally::new(self.goal, chain.total));
        }
        let (nearest, has_popped) = (chain.nearest as u16, chain.links > 0);
        *state = State { pieces, total: chain.total, turn: state.turn + 1, nearest, has_popped };
        let is_over = state.turn as usize == self.queue.turns.len();
        if is_over && result == MoveResult::Open { MoveResult::Lost } else { result }
    }

    fn spell(&self, _: &Self::State, code: MoveCode) -> Move {
        let (x, side) = code.placement();
        Move::Drop(x, side)
    }

    #[inline]
    fn write_key(&self, state: &State<W>, key: &mut Key) {
        key.push_planes(&state.pieces, self.well.field.bits());
        key.push(u64::from(state.turn), 1 + self.queue.turns.len().ilog2() as usize);
        key.push(state.total.0, Total::bits(self.goal));
    }

    fn piece_at(&self, state: &State<W>, pos: Pos) -> Option<Piece> {
        self.well.field.piece_at(&state.pieces, pos)
    }

    fn closeness(&self, state: &State<W>) -> Closeness {
        let counted = state.total.counted(self.goal).unwrap_or(state.nearest.into());
        Closeness::packed(&state.pieces, self.goal.must_clear(), counted)
    }

    fn estimate(&mut self, state: &State<W>, goal: Goal) -> Estimate {
        let (pieces, stride) = (&state.pieces, self.well.field.stride());
        match goal.count() {
            Some(count) if is_about_one_chain(goal) => {
                let count =
                    if count.number() > MAX_COUNTED { Count::AtLeast(MAX_COUNTED) } else { count };
                let gap = self.gap_when_triggered(pieces, count) as Estimate;
                LINK * gap + estimate::of_material(pieces, pieces.coloured(), stride)
            }
            _ => {
                let bonds = estimate::of_bonds(pieces, pieces.coloured(), stride);
                self.closeness(state).estimate(goal) + 2 * bonds
            }
        }
    }

    fn is_viable(&mut self, state: &State<W>, left: usize) -> bool {
        self.check_bounds(state, &self.queue.supply(state.turn as usize, left)).is_ok()
    }

    fn evidence(&mut self, state: &State<W>, left: usize) -> Evidence {
        let (supply, garbage) =
            (self.queue.supply(state.turn as usize, left), state.pieces.garbage());
        let mut bound = self.by_count(state, &supply);
        if bound.check(garbage, supply.garbage, state.total).is_ok() {
            bound = self.by_islands(state, &supply);
        }
        Evidence { to_come: supply.colours, ..bound.evidence(garbage, supply.garbage, state.total) }
    }

    fn moves_per_check(&self) -> u64 {
        if size_of::<W>() <= 16 { 2048 } else { (2048 / size_of::<W>()) as u64 }
    }
}
