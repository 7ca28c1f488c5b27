//! Finds a level by playing forwards on a full board. Either the board is repainted until it fits
//! the goals, or the goals are fitted to what a random line did.

use super::grow::{has_no_rival, wins};
use super::request::{Plan, is_fitted, named_colours};
use crate::advise::job::Clock;
use crate::advise::rng::Rng;
use crate::board::{Board, Colour, Piece, Pos, Refill};
use crate::level::Level;
use crate::rules::{Count, Goal, Move, MoveLimit, gravity, matching};
use crate::solve::{Options, Verdict};
use crate::trace::{Event, PieceId, Position, Status, Trace};

/// The boards that one attempt deals, when it fits the goals.
const DEALS: usize = 24;
/// The steps of one attempt's hill climb, when it fits the board.
const CLIMB_STEPS: usize = 120;
/// The times that a dealt board's matches are painted over before it is given up.
const REPAINTS: usize = 64;
/// A board on which greedy play falls shorter than this is not worth a search.
const MAX_SHORTFALL_TO_SEARCH: usize = 2;

pub(super) fn find(plan: &Plan, rng: &mut Rng, clock: &Clock) -> Option<Level> {
    if plan.keeps_goals() {
        return climb(plan, rng, clock);
    }
    (0..DEALS).take_while(|_| !clock.is_spent()).find_map(|_| {
        let mut level = deal(plan, rng)?;
        let line = random_line(&level, plan.moves, rng)?;
        add_layers(plan, &mut level, &line, rng)?;
        if plan.fits_goals {
            fit_numbers(&mut level, &line, clock)?;
        }
        judge(plan, &level, clock).ok()
    })
}

/// Repaints a few cells at a time, and keeps what leaves the level no further from the plan.
fn climb(plan: &Plan, rng: &mut Rng, clock: &Clock) -> Option<Level> {
    let (mut level, mut distance) = (deal(plan, rng)?, usize::MAX);
    let cells = level.board.filled().map(|(pos, _)| pos);
    let free: Vec<Pos> = cells.filter(|&pos| plan.is_free(pos)).collect();
    let paints = [plan.palette.clone(), named_colours(&level)].concat();
    let steps = if free.is_empty() { 1 } else { CLIMB_STEPS };
    for _ in (0..steps).take_while(|_| !clock.is_spent()) {
        let mut next = level.clone();
        for _ in 0..=rng.below(4) {
            if let Some(&pos) = rng.pick(&free) {
                next.board.set(pos, random_piece(&paints, rng));
            }
        }
        let Some(next) = without_matches(plan, next, rng) else { continue };
        let (line, short_by) = greedy_line(&next, clock);
        let judged = match short_by {
            0 if !plan.is_proven() => {
                Some(Level { solution: line, ..next.clone() }).filter(|it| wins(plan, it)).ok_or(1)
            }
            0..=MAX_SHORTFALL_TO_SEARCH if plan.is_proven() => {
                judge(plan, &next, clock).map_err(|off| off.max(short_by))
            }
            _ => Err(short_by),
        };
        match judged {
            Ok(found) => return Some(found),
            Err(off) if off <= distance => (level, distance) = (next, off),
            Err(_) => {}
        }
    }
    None
}

/// The level with its solution if the solver finds it as planned, or else a rough distance from that.
fn judge(plan: &Plan, level: &Level, clock: &Clock) -> Result<Level, usize> {
    let outcome = clock.solve(&Position::start(level), Options::default());
    if outcome.verdict != Verdict::Solved {
        return Err(1);
    }
    let spare_moves = plan.moves - outcome.line.len();
    let level =
        Level { solution: outcome.line, moves: MoveLimit::Exactly(plan.moves), ..level.clone() };
    if wins(plan, &level) && has_no_rival(plan, &level, clock) {
        Ok(level)
    } else {
        Err(spare_moves.max(1))
    }
}

/// Always takes the move that leaves the least to do. Returns the line, and the least shortfall
/// along it, which is 0 only if it wins.
fn greedy_line(level: &Level, clock: &Clock) -> (Vec<Move>, usize) {
    let short_by = |position: &Position<'_>| match position.status() {
        Status::Solved => 0,
        _ => level
            .goals_in_force()
            .map(|goal| goal.shortfall(&position.tally()))
            .fold(0, usize::saturating_add)
            .max(1),
    };
    let (mut position, mut line) = (Position::start(level), Vec::new());
    let mut least = short_by(&position);
    while !clock.is_spent() {
        let moves = position.moves().into_iter();
        let options = moves.filter_map(|played| Some((played, position.after_move(played)?)));
        let Some((played, next)) = options.min_by_key(|(_, next)| short_by(next)) else { break };
        line.push(played);
        least = least.min(short_by(&next));
        position = next;
    }
    (line, least)
}

fn random_piece(colours: &[Colour], rng: &mut Rng) -> Option<Piece> {
    rng.pick(colours).map(|&colour| colour.into())
}

/// Fills the free cells, and adds to the refill.
fn deal(plan: &Plan, rng: &mut Rng) -> Option<Level> {
    let (base, size) = (&plan.base, plan.base.board.size());
    let mut piece = || random_piece(&plan.palette, rng);
    let list = |x| {
        let added = (0..plan.added_refill_rows).filter_map(|_| piece());
        base.refill.column(x).iter().copied().chain(added).collect()
    };
    let refill = Refill::new((0..size.width()).map(list).collect());
    let layered = base.layers.iter().map(|(pos, _)| pos.y + 1);
    // A move into a gap needs room.
    let rows = match plan.rules.moves_into_gaps() && refill.is_empty() {
        true => layered.fold(size.height().div_ceil(2), usize::max),
        false => size.height(),
    };
    let board = Board::from_fn(size, |pos| match plan.is_free(pos) {
        true => piece().filter(|_| pos.y < rows),
        false => base.board.get(pos),
    });
    let moves = MoveLimit::AtMost(plan.moves);
    without_matches(plan, Level { board, refill, moves, ..base.clone() }, rng)
}

/// Repaints free cells until nothing matches. `None` if that fails, or if anything would fall.
fn without_matches(plan: &Plan, mut level: Level, rng: &mut Rng) -> Option<Level> {
    for _ in 0..REPAINTS {
        let Some(link) = matching::find_link(&level.board, &plan.rules) else {
            let is_at_rest = gravity::falls(&level.board, &level.layers).is_empty()
                && gravity::refills(&level.board, &level.refill).is_empty();
            return is_at_rest.then_some(level);
        };
        for (pos, _) in link.cleared().filter(|&(pos, _)| plan.is_free(pos)) {
            level.board.set(pos, random_piece(&plan.palette, rng));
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
fn add_layers(plan: &Plan, level: &mut Level, line: &[Move], rng: &mut Rng) -> Option<()> {
    let trace = Trace::record(&endless(level), line).ok()?;
    for pair in trace.frames().windows(2) {
        let Event::Match { link, .. } = &pair[1].event else { continue };
        // Locks go only on pieces that have not moved, where a pin cannot spoil the line.
        let has_stayed =
            |pos: Pos| pair[0].tokens.get(pos).is_some_and(|it| it.id == PieceId::painted(pos));
        for layer in plan.missing_layers() {
            let cleared = link.cleared().map(|(pos, _)| pos);
            let cells: Vec<_> =
                cleared.filter(|&pos| !layer.is_lock() || has_stayed(pos)).collect();
            let count = if layer.is_lock() { 1 } else { 1 + plan.density as usize };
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
    for goal in goals.filter(|goal| is_fitted(**goal)) {
        let number = if original.more_goals.is_empty() {
            Some(clock.best(&original, line)).filter(|best| best.proven)?.amount.number
        } else {
            goal.nearest_number(&Position::after(&endless, line).ok()?.tally())
        };
        if number == 0 {
            return None;
        }
        *goal.count_mut()? = Count::AtLeast(number);
    }
    Some(())
}
