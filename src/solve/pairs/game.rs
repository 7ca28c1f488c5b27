//! A pair game on planes: which placements are worth trying, and what each leads to.

use super::drops::{Drops, Well, cells_of};
use super::lanes::Lanes;
use super::plane::{COLUMNS, Kernel, Plane, ROWS};
use super::queue::Queue;
use crate::board::Colour;
use crate::rules::{Goal, Matching};
use crate::solve::bounds::Cut;
use crate::solve::general::goal::{Chain, total_of};
use crate::solve::packed::{Field, Link, MoveCode, Moves, Pieces};
use crate::solve::search::Standing;
use crate::trace::Position;

/// A board at rest, with a pair to place.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub pieces: Pieces<u128>,
    /// See [`Chain::total`].
    pub total: u64,
    /// The place of that pair among the turns of the queue.
    pub turn: u32,
    /// Whether the latest pair popped anything.
    has_popped: bool,
}

pub(super) struct Game {
    pub field: Field<u128>,
    well: Well,
    queue: Queue,
    /// The fewest pieces that pop.
    pub least: usize,
    pub goal: Goal,
    /// The colours on the board or in the queue.
    pub palette: Vec<Colour>,
}

impl Game {
    /// Packs a position that has a pair to place on a board at rest, if it fits.
    pub fn new(position: &Position<'_>) -> Option<(Self, State)> {
        let (level, board, rules) = (position.level(), position.board(), position.level().rules());
        let (queue, size) = (Queue::new(position.upcoming())?, board.size());
        let Matching::Groups(least) = rules.matching else { return None };
        if size.width() > COLUMNS || size.height() >= ROWS || level.check_limits().is_err() {
            return None;
        }
        let (field, pieces) = Field::pack(board, ROWS - 1, &rules);
        if field.floating(&pieces) != 0 {
            return None;
        }
        let (well, goal) = (Well::new(size, field.walls, &rules)?, level.goal_in_force()?);
        let queued = queue.supply(0, queue.turns.len()).colours;
        let is_used =
            |colour: &Colour| queued[colour.index()] > 0 || pieces.of_colour(*colour) != 0;
        let palette = Colour::ALL.into_iter().filter(is_used).collect();
        let total = total_of(goal, position.totals());
        let start = State { pieces, total, turn: 0, has_popped: true };
        Some((Self { field, well, queue, least, goal, palette }, start))
    }

    /// Says whether anything popped.
    #[inline(always)]
    fn run_chain<P: Plane>(&self, lanes: &mut Lanes<P>, chain: &mut Chain) -> bool {
        let (visible, mut has_popped) = (P::load(self.well.visible), false);
        loop {
            let popped = lanes.joins(visible).matched(self.least);
            if popped.is_empty() {
                return has_popped;
            }
            let gone = lanes.hit_garbage(popped, visible);
            let link =
                Link { pieces: &lanes.store(), matched: popped.bits(), cleared: gone.bits() };
            chain.add(&link, &self.field, &self.palette);
            lanes.remove(gone, P::load(self.well.walls));
            has_popped = true;
        }
    }

    #[inline(always)]
    fn judge<P: Plane>(&self, lanes: &Lanes<P>, chain: &Chain) -> Standing {
        let filled = lanes.filled() | P::load(self.well.walls);
        if chain.meets_goal(&lanes.store()) {
            Standing::Won
        } else if (filled & P::load(self.well.death_cell)).is_empty() {
            Standing::Open
        } else {
            Standing::Lost
        }
    }
}

/// Every different placement of the next pair.
pub(super) struct AllMoves<'a>(pub &'a Game, pub &'a State);

impl Kernel for AllMoves<'_> {
    type Output = Drops;

    #[inline(always)]
    fn run<P: Plane>(self) -> Drops {
        let Self(game, state) = self;
        let stacks = game.well.stacks(&Lanes::<P>::load(&state.pieces));
        game.well.reachable(stacks).and(Drops::distinct(game.queue.turns[state.turn as usize].pair))
    }
}

/// The placements that may start a win within so many moves.
pub(super) struct UsefulMoves<'a>(pub &'a Game, pub &'a State, pub usize);

impl Kernel for UsefulMoves<'_> {
    type Output = Result<Moves<u64>, Cut>;

    #[inline(always)]
    fn run<P: Plane>(self) -> Self::Output {
        let Self(game, state, left) = self;
        let (lanes, turn) = (Lanes::<P>::load(&state.pieces), state.turn as usize);
        // Before the last pair, the bounds only repay their cost after a pop.
        if left > 1 || state.has_popped {
            game.check_bounds(&lanes, state.total, &game.queue.supply(turn, left))?;
        }
        let mut drops = AllMoves(game, state).run::<P>();
        // Adding pieces without a pop cannot meet a goal that the board does not meet as it is.
        if left == 1 && !Chain::new(game.goal, state.total).meets_goal(&state.pieces) {
            let free = game.well.free_cells(game.well.stacks(&lanes));
            let (pair, visible) = (game.queue.turns[turn].pair, P::load(game.well.visible));
            drops = drops.and(Drops::triggers(&lanes, pair, &free, visible, game.least));
        }
        Ok(drops.moves())
    }
}

/// Drops the next pair, and then the garbage that follows it in the queue.
pub(super) struct Play<'a>(pub &'a Game, pub &'a mut State, pub MoveCode);

impl Kernel for Play<'_> {
    type Output = Standing;

    #[inline(always)]
    fn run<P: Plane>(self) -> Standing {
        let Self(game, state, code) = self;
        let (well, turn) = (&game.well, &game.queue.turns[state.turn as usize]);
        let mut lanes = Lanes::<P>::load(&state.pieces);
        let [axis, child] = cells_of(code, &well.free_cells(well.stacks(&lanes)));
        lanes.fill(axis, &Lanes::full_of(turn.pair[0]));
        lanes.fill(child, &Lanes::full_of(turn.pair[1]));
        let mut chain = Chain::new(game.goal, state.total);
        let has_popped = game.run_chain(&mut lanes, &mut chain);
        let mut standing = game.judge(&lanes, &chain);
        for drop in &turn.garbage {
            if standing != Standing::Open {
                break;
            }
            for &columns in &drop.layers {
                let cells = well.landings(well.stacks(&lanes)) & P::load(columns);
                lanes.fill(cells, &Lanes::load(&drop.source));
            }
            standing = game.judge(&lanes, &Chain::new(game.goal, chain.total));
        }
        *state =
            State { pieces: lanes.store(), total: chain.total, turn: state.turn + 1, has_popped };
        let is_over = state.turn as usize == game.queue.turns.len();
        if is_over && standing == Standing::Open { Standing::Lost } else { standing }
    }
}
