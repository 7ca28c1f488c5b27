//! Picks levels whose ratings follow a wanted curve.

use super::request::{GenerateError, GenerateRequest};
use super::series::Series;
use crate::advise::assess::{Rating, rating_within};
use crate::advise::job::Clock;
use crate::level::Level;
use std::ops::RangeInclusive;

/// A level that is this near to its target, in hundredths, ends the search for a better one.
const TOLERANCE: i32 = 15;
const LEVELS_PER_DRAW: usize = 3;
const MAX_DRAWS_PER_LEVEL: usize = 8;

/// For each point of the curve, draws levels until one is near, and hands over the nearest. The
/// length rises while a whole draw is too easy, and falls while one is too hard.
pub(super) fn follow(
    request: &GenerateRequest,
    lengths: &RangeInclusive<usize>,
    series: &mut Series<'_>,
    clock: &Clock,
    mut take: impl FnMut(Option<Level>),
) -> Result<(), GenerateError> {
    let (mut pool, mut moves) = (Vec::<(Rating, Level)>::new(), *lengths.start());
    for index in 0..request.count {
        let target = point(&request.curve, index, request.count);
        let distance = |rating: Rating| rating.above(target).abs();
        for _ in 0..MAX_DRAWS_PER_LEVEL {
            if pool.iter().any(|&(rating, _)| distance(rating) <= TOLERANCE) {
                break;
            }
            let known = pool.len();
            series.draw(moves, LEVELS_PER_DRAW, |level| {
                pool.extend(level.and_then(|level| Some((rating_within(&level, clock)?, level))));
            })?;
            if pool[known..].iter().all(|&(rating, _)| rating < target) {
                moves = (moves + 1).min(*lengths.end());
            } else if pool[known..].iter().all(|&(rating, _)| rating > target) {
                moves = (moves - 1).max(*lengths.start());
            }
        }
        let nearest = (0..pool.len()).min_by_key(|&index| distance(pool[index].0));
        match nearest {
            Some(index) if !clock.is_spent() => take(Some(pool.remove(index).1)),
            _ => break,
        }
    }
    Ok(())
}

/// The height of the curve at one of `count` evenly spaced places, between its given points.
fn point(curve: &[Rating], index: usize, count: usize) -> Rating {
    let place = (index * (curve.len() - 1)) as f64 / (count - 1).max(1) as f64;
    let [before, after] = [place.floor(), place.ceil()].map(|at| curve[at as usize].score());
    Rating::new(before + (after - before) * place.fract())
}
