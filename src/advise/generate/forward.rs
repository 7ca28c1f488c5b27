//! Finds a level by playing forwards: a full board is dealt, a line is played on it, and the goals
//! are fitted to what that line did. The solver then checks that no line is shorter.

use super::grow::{has_no_rival, wins};
use super::request::{Density, Plan};
use crate::advise::job::Clock;
use crate::advise::rng::Rng;
use crate::board::{Board, Layer, Piece, Pos, Refill};
use crate::level::Level;
use crate::rules::{Count, Goal, Move, MoveLimit, gravity, matching};
use crate::solve::Options;
use crate::trace::{Event, PieceId, Position, Trace};

/// The boards that one attempt deals.
const DEALS: usize = 24;
/// The times that a dealt board's matches are painted over before it is given up.
const REPAINTS: usize = 64;

pub(super) fn find(plan: &Plan, rng: &mut Rng, clock: &Clock) -> Option<Level> {
    (0..DEALS).take_while(|_| !clock.is_spent()).find_map(|_| {
        let mut level = deal(plan, rng)?;
        let line = random_line(&level, plan.moves, rng)?;
        add_layers(&mut level, &line, plan.density, rng)?;
        fit_numbers(&mut level, &line, clock)?;
        level.solution = clock.solve(&Position::start(&level), Options::default()).line;
        level.moves = MoveLimit::Exactly(plan.moves);
        let is_good = wins(plan, &level) && has_no_rival(plan, &level, clock);
        is_good.then_some(level)
    })
}

/// Fills the free cells and the refill, so that nothing falls or matches before the first move.
fn deal(plan: &Plan, rng: &mut Rng) -> Option<Level> {
    let (base, size) = (&plan.base, plan.base.board.size());
    let mut piece = || rng.pick(&plan.palette).map(|&colour| Piece::from(colour));
    let list = |_| (0..plan.refill_rows).filter_map(|_| piece()).collect();
    let refill = Refill::new((0..size.width()).map(list).collect());
    // A move into a gap needs room.
    let rows = if plan.rules.moves_into_gaps() { size.height().div_ceil(2) } else { size.height() };
    let mut board = Board::from_fn(size, |pos| match plan.is_free(pos) {
        true => piece().filter(|_| pos.y < rows || !refill.is_empty()),
        false => base.board.get(pos),
    });
    for _ in 0..REPAINTS {
        let Some(link) = matching::find_link(&board, &plan.rules) else {
            let is_at_rest = gravity::falls(&board, &base.layers).is_empty()
                && gravity::refills(&board, &refill).is_empty();
            let moves = MoveLimit::AtMost(plan.moves);
            return is_at_rest.then(|| Level { board, refill, moves, ..base.clone() });
        };
        for (pos, _) in link.cleared().filter(|&(pos, _)| plan.is_free(pos)) {
            board.set(pos, piece());
        }
    }
    None
}

/// The level with a goal that never ends a line.
fn endless(level: &Level) -> Level {
    let goal = Some(Goal::Chain(Count::AtLeast(usize::MAX)));
    Level { goal, more_goals: Vec::new(), ..level.clone() }
}

fn random_line(level: &Level, moves: usize, rng: &mut Rng) -> Option<Vec<Move>> {
    let level = endless(level);
    let mut position = Position::start(&level);
    let next = |_| {
        let played = *rng.pick(&position.moves())?;
        position.play(played).ok().map(|()| played)
    };
    (0..moves).map(next).collect()
}

/// Puts each layer that a goal is about, unless the level has it, on cells that the line clears.
fn add_layers(level: &mut Level, line: &[Move], density: Density, rng: &mut Rng) -> Option<()> {
    let is_wanted = |&&layer: &&Layer| {
        level.goals_in_force().any(|goal| goal == Goal::ClearLayer(layer))
            && level.layers.cells(layer).next().is_none()
    };
    let wanted: Vec<Layer> = Layer::ALL.iter().filter(is_wanted).copied().collect();
    let trace = Trace::record(&endless(level), line).ok()?;
    for pair in trace.frames().windows(2) {
        let Event::Match { link, .. } = &pair[1].event else { continue };
        // A lock on a piece that never moves leaves the line as it is, if it is a pin.
        let has_stayed =
            |pos: Pos| pair[0].tokens.get(pos).is_some_and(|it| it.id == PieceId::painted(pos));
        for &layer in &wanted {
            let cleared = link.cleared().map(|(pos, _)| pos);
            let cells: Vec<_> =
                cleared.filter(|&pos| !layer.is_lock() || has_stayed(pos)).collect();
            let count = if layer.is_lock() { 1 } else { 1 + density as usize };
            for _ in 0..count {
                rng.pick(&cells).into_iter().for_each(|&pos| level.layers.insert(pos, layer));
            }
        }
    }
    Some(())
}

/// Sets the numbers of the goals that add up over a line: a lone one to the most that the moves
/// allow, and one among others to what `line` reaches.
fn fit_numbers(level: &mut Level, line: &[Move], clock: &Clock) -> Option<()> {
    let (original, endless) = (level.clone(), endless(level));
    let goals = level.goal.iter_mut().chain(&mut level.more_goals);
    for goal in goals.filter(|goal| matches!(goal, Goal::Score(_) | Goal::CountTotal(..))) {
        let number = if original.more_goals.is_empty() {
            Some(clock.best(&original, line)).filter(|best| best.proven)?.amount.number
        } else {
            goal.nearest_number(&Position::after(&endless, line).ok()?.tally())
        };
        *goal.count_mut()? = Count::AtLeast(number);
    }
    Some(())
}
