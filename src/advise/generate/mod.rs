//! Makes levels from a seed.

mod anneal;
mod curve;
mod forward;
mod grow;
mod request;
mod scatter;
mod series;
mod similar;
mod terrain;
mod tidy;
mod unlink;
mod unmove;

pub use request::{Caveat, Density, GenerateError, GenerateRequest, Keep, Loosening};
pub use similar::{Candidate, similar_levels};
pub(super) use unlink::ChainDraft;

use crate::advise::job::{Clock, JobResult, Limits, Update};
use crate::level::Level;
use crate::rules::MoveLimit;
use crate::solve::{Options, Verdict};
use crate::trace::Position;
use series::Series;
use std::ops::RangeInclusive;

/// Makes the levels of a request, each with its solution. The answer is partial if a limit came
/// first, or if no more could be found; it is then the start of the whole one.
pub fn generate(
    request: &GenerateRequest,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, Level>),
) -> Result<JobResult<Level>, GenerateError> {
    let (clock, mut request) = (Clock::start(limits), request.without_replay());
    if request.keep == Keep::Extend && request.chain.is_none() && request.template.has_moves() {
        let shortest = Options { shortest: true, ..Options::default() };
        let outcome = clock.solve(&Position::start(&request.template), shortest);
        let moves = outcome.line.len();
        request.template.moves = match (outcome.verdict, request.template.moves) {
            (Verdict::Unknown, _) => return Ok(JobResult { items: Vec::new(), whole: false }),
            (Verdict::Unsolvable, _) => return Err(GenerateError::NothingToExtend),
            (Verdict::Solved, MoveLimit::AtMost(_)) => MoveLimit::AtMost(moves),
            (Verdict::Solved, MoveLimit::Exactly(_) | MoveLimit::Any) => MoveLimit::Exactly(moves),
        };
        request.template.solution = outcome.line;
    }
    let lengths = request.lengths()?;

    let (mut levels, mut series) = (Vec::new(), Series::new(&request, &clock));
    let mut take = |level: Option<Level>| {
        let title = format!("Seed {}, level {}", request.seed, levels.len() + 1);
        let new = level.map(|level| Level { title, ..level });
        let done = levels.len() + usize::from(new.is_some());
        on(Update { found: new.as_ref(), done, total: request.count });
        levels.extend(new);
    };
    if request.curve.is_empty() {
        for moves in lengths.clone() {
            series.draw(moves, share(moves, &lengths, request.count), &mut take)?;
        }
    } else {
        curve::follow(&request, &lengths, &mut series, &clock, take)?;
    }
    Ok(JobResult { whole: levels.len() == request.count, items: levels })
}

/// How many of `count` levels have this length, if they are spread evenly from end to end.
fn share(moves: usize, lengths: &RangeInclusive<usize>, count: usize) -> usize {
    let (least, rise) = (lengths.start(), lengths.end() - lengths.start());
    let length_of = |index: usize| {
        if count > rise { index * (rise + 1) / count } else { index * rise / (count - 1).max(1) }
    };
    (0..count).filter(|&index| least + length_of(index) == moves).count()
}
