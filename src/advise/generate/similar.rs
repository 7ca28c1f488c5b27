//! Variations of a level: random walks of small changes, through levels that are as long as it is.

use super::request::GenerateError;
use super::series::PATIENCE;
use crate::advise::assess::{
    Assessment, CanonicalForm, Rating, Standing, assess_within, rating_within,
};
use crate::advise::edit::{edited, has_footing, matches_at_start};
use crate::advise::job::{Clock, JobResult, Limits, Update};
use crate::advise::lint::faults;
use crate::advise::piece_counts::colours_in_use;
use crate::advise::rng::Rng;
use crate::board::{Edit, Piece, Pos};
use crate::level::{Level, transform};
use crate::rules::Step;
use crate::solve::Verdict;
use std::collections::HashSet;
use std::ops::ControlFlow;

/// The changes that one walk tries.
const STEPS: usize = 400;
/// Two variations differ in one cell for every so many pieces, and in no fewer than
/// [`MIN_DISTANCE`] cells.
const PIECES_PER_DIFFERENCE: usize = 4;
const MIN_DISTANCE: usize = 3;

/// A level that is offered to the designer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The level, with its solution.
    pub level: Level,
    /// Its difficulty, unless a limit came first.
    pub rating: Option<Rating>,
}

/// Up to `count` levels with the same rules, goals, walls and length as this one, and unique if it
/// is. Each differs in several cells from it and from the others.
pub fn similar_levels(
    level: &Level,
    count: usize,
    seed: u64,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, Candidate>),
) -> Result<JobResult<Candidate>, GenerateError> {
    let clock = Clock::start(limits);
    let assessment = assess_within(level, &clock);
    if !assessment.is_settled() {
        return Ok(JobResult { items: Vec::new(), whole: false });
    }
    if assessment.verdict != Verdict::Solved || level.is_replay() || loose_cells(level).is_empty() {
        return Err(GenerateError::NothingToVary);
    }
    let original = Original {
        level,
        assessment,
        faults: faults(level).len(),
        distance: (loose_cells(level).len() / PIECES_PER_DIFFERENCE).max(MIN_DISTANCE),
    };
    let work = |number: u64, clock: &Clock| {
        let level = original.walk(&mut Rng::new(seed, number), clock);
        let rated = level.map(|level| Candidate { rating: rating_within(&level, clock), level });
        (!clock.is_spent()).then_some(rated)
    };
    let (mut items, mut fruitless) = (Vec::<Candidate>::new(), 0);
    let mut seen = HashSet::from([CanonicalForm::of(level)]);
    clock.in_order(0.., work, |walked| {
        let Some(walked) = walked else { return ControlFlow::Break(()) };
        let new = walked.filter(|new| {
            items.iter().all(|old| distance(&old.level, &new.level) >= original.distance)
                && seen.insert(CanonicalForm::of(&new.level))
        });
        let title = format!("{} ({})", level.title, items.len() + 2).trim_start().to_owned();
        let new = new.map(|new| Candidate { level: Level { title, ..new.level }, ..new });
        fruitless = if new.is_some() { 0 } else { fruitless + 1 };
        let done = items.len() + usize::from(new.is_some());
        on(Update { found: new.as_ref(), done, total: count });
        items.extend(new);
        let is_over = done >= count || fruitless == PATIENCE;
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    Ok(JobResult { whole: items.len() >= count, items })
}

struct Original<'a> {
    level: &'a Level,
    assessment: Assessment,
    faults: usize,
    /// The fewest cells in which a variation differs.
    distance: usize,
}

impl Original<'_> {
    fn walk(&self, rng: &mut Rng, clock: &Clock) -> Option<Level> {
        let mut current = Level {
            id: String::new(),
            solution: Vec::new(),
            variations: Vec::new(),
            annotations: Vec::new(),
            ..self.level.clone()
        };
        let starts_quiet = self.level.has_moves() && !matches_at_start(self.level);
        let before = &self.assessment;
        for _ in (0..STEPS).take_while(|_| !clock.is_spent()) {
            let Some(next) = changed(&current, rng) else { continue };
            let keeps_layers = next.layers.iter().count() == current.layers.iter().count();
            if !keeps_layers || (starts_quiet && matches_at_start(&next)) {
                continue;
            }
            let after = assess_within(&next, clock);
            let is_alike = after.verdict == Verdict::Solved
                && after.line.len() == before.line.len()
                && (next.has_moves() || after.chain >= before.chain);
            if !is_alike {
                continue;
            }
            let keeps_unique =
                before.standing != Standing::Unique || after.standing == Standing::Unique;
            if keeps_unique
                && distance(self.level, &next) >= self.distance
                && faults(&next).len() <= self.faults
            {
                return Some(Level { solution: after.winning_line, ..next });
            }
            // Most changes loosen a level, so a walk that took them all would never come back.
            if keeps_unique || rng.chance(1, 4) {
                current = next;
            }
        }
        None
    }
}

fn loose_cells(level: &Level) -> Vec<Pos> {
    level.board.filled().filter(|&(_, piece)| piece != Piece::Wall).map(|(pos, _)| pos).collect()
}

/// The cells and pairs that differ.
fn distance(one: &Level, other: &Level) -> usize {
    let pairs = one.queue.iter().zip(&other.queue).filter(|(one, other)| one != other);
    one.playfield().edits_to(&other.playfield()).len() + pairs.count()
}

/// One random change. Most keep the number of pieces of each colour, which clearing depends on.
fn changed(level: &Level, rng: &mut Rng) -> Option<Level> {
    let (board, cells) = (&level.board, loose_cells(level));
    let (&one, &other) = rng.pick(&cells).zip(rng.pick(&cells))?;
    let colour = *rng.pick(&colours_in_use(level))?;
    let mut next = level.clone();
    match rng.below(8) {
        0 => next.board.set(one, Some(colour.into())).map(drop)?,
        1 | 2 if !level.queue.is_empty() => {
            let step = rng.below(level.queue.len());
            let Step::Pair(axis, child) = &mut next.queue[step] else { return None };
            let half = if rng.chance(1, 2) { axis } else { child };
            let dealt = std::mem::replace(half, board.get(one)?.colour()?);
            next.board.set(one, Some(dealt.into()));
        }
        1..=4 => {
            let is_place = |&pos: &Pos| board.get(pos).is_none() && has_footing(board, pos);
            let places: Vec<Pos> = board.size().positions().filter(is_place).collect();
            let edits = [Edit::piece(one, None), Edit::piece(*rng.pick(&places)?, board.get(one))];
            next = edited(level, &edits);
            transform::settle(&mut next);
        }
        _ => {
            next.board.set(one, board.get(other));
            next.board.set(other, board.get(one));
        }
    }
    (next != *level).then_some(next)
}
