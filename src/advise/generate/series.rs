//! The endless series of levels that a request has for each length.
//!
//! Attempts are numbered, each has its own random numbers and a fixed amount of work, and their
//! levels are taken in order. So neither the clock nor the number of threads has a say in what is
//! made.

use super::grow::Grower;
use super::request::{GenerateError, GenerateRequest, Keep, Plan};
use super::{forward, tidy};
use crate::advise::assess::CanonicalForm;
use crate::advise::job::Clock;
use crate::advise::rng::Rng;
use crate::board::{Grid, Piece};
use crate::level::Level;
use crate::trace::Position;
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

/// The attempts in a row that may bring nothing new before a series is given up.
pub(super) const PATIENCE: usize = 48;
/// An attempt starts again with twice the drafts, up to this many.
const WIDEST_FOR_CHAINS: usize = 256;
const WIDEST_FOR_MOVES: usize = 16;

/// Draws levels of any length, and never one that it has drawn before.
pub(super) struct Series<'a> {
    request: &'a GenerateRequest,
    clock: &'a Clock,
    /// By length, the attempts that have been used, and how many of the last brought nothing.
    used: HashMap<usize, (u64, usize)>,
    seen: HashSet<CanonicalForm>,
}

impl<'a> Series<'a> {
    pub fn new(request: &'a GenerateRequest, clock: &'a Clock) -> Self {
        Self { request, clock, used: HashMap::new(), seen: HashSet::new() }
    }

    /// Hands over the result of each attempt, until `count` have brought a level of `moves` moves
    /// or no more can be found.
    pub fn draw(
        &mut self,
        moves: usize,
        mut count: usize,
        mut take: impl FnMut(Option<Level>),
    ) -> Result<(), GenerateError> {
        let request = self.request;
        let plan = Plan::new(request, moves)?;
        let extension = Extension::new(request, &plan);
        let (used, fruitless) = self.used.entry(moves).or_default();
        if count == 0 || *fruitless == PATIENCE {
            return Ok(());
        }
        // Otherwise levels of 4 and of 5 moves from one seed would share their endings.
        let first = ((moves as u64) << 48) + ((plan.chain.unwrap_or(0) as u64) << 32) + *used;
        let work = |number: u64, clock: &Clock| {
            let mut rng = Rng::new(request.seed, number);
            let level = attempt(&plan, extension.as_ref(), &mut rng, clock);
            let level = level.and_then(|level| finished(&plan, level, clock));
            // A search that was cut short may have changed the course of the attempt.
            (!clock.is_spent()).then_some(level)
        };
        self.clock.in_order(first.., work, |attempt| {
            let Some(level) = attempt else { return ControlFlow::Break(()) };
            let new = level.filter(|level| self.seen.insert(CanonicalForm::of(level)));
            *used += 1;
            *fruitless = if new.is_some() { 0 } else { *fruitless + 1 };
            count -= usize::from(new.is_some());
            take(new);
            let is_over = count == 0 || *fruitless == PATIENCE;
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        Ok(())
    }
}

/// The level with nothing pointless on it and its limit, unless one of its
/// layers has lost its piece.
fn finished(plan: &Plan, mut level: Level, clock: &Clock) -> Option<Level> {
    tidy::fill_pockets(&mut level, |pos| plan.is_free(pos));
    tidy::remove_spares(plan, &mut level, clock);
    // An unproven level keeps the upper limit under which it was played.
    if plan.is_proven() {
        level.moves = plan.limit;
    }
    (*level.playfield().layers() == level.layers).then_some(level)
}

/// A level to put links or moves in front of. That shifts its pieces, so only walls are locked.
struct Extension {
    plan: Plan,
    level: Level,
}

impl Extension {
    fn new(request: &GenerateRequest, plan: &Plan) -> Option<Self> {
        // A level with moves gets a longer chain only by filling in around its pieces.
        if request.keep != Keep::Extend || (plan.moves > 0 && request.chain.is_some()) {
            return None;
        }
        let Level { board, queue, solution, moves, .. } = request.template.clone();
        let mut plan = plan.clone();
        plan.locked =
            Grid::from_fn(board.size(), |pos| (board.get(pos)? == Piece::Wall).then_some(()));
        let level = if plan.moves > 0 {
            let board = Position::start(&Level::new(plan.base.game, board)).board().clone();
            Level { board, queue, solution, moves, ..plan.base.clone() }
        } else {
            Level { board: board.settled(), ..plan.base.clone() }
        };
        Some(Self { plan, level })
    }
}

fn attempt(
    plan: &Plan,
    extension: Option<&Extension>,
    rng: &mut Rng,
    clock: &Clock,
) -> Option<Level> {
    if plan.starts_full {
        return forward::find(plan, rng, clock);
    }
    let widest = if plan.moves == 0 { WIDEST_FOR_CHAINS } else { WIDEST_FOR_MOVES };
    let widths = (0..=widest.ilog2()).map(|doublings| 1 << doublings);
    widths.take_while(|_| !clock.is_spent()).find_map(|width| {
        let Some(Extension { plan: loose, level }) = extension else {
            return Grower { plan, width, rng, clock }.fill();
        };
        // A chain can also gain links at its end, from pieces added around it.
        if plan.moves == 0 && rng.chance(1, 2) {
            Grower { plan, width, rng, clock }.fill()
        } else {
            Grower { plan: loose, width, rng, clock }.extend(level)
        }
    })
}
