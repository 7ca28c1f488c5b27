//! Finds the first link at which a run and its mended twin pop different pieces.

use super::{Cause, Culprit, Divergent, Moment, Reason};
use crate::advise::edit::Edit;
use crate::advise::repair::Change;
use crate::board::{Colour, Paint, Pos};
use crate::level::Level;
use crate::rules::Move;
use crate::trace::{Event, Frame, Origin, PieceId, Token, Trace};
use std::collections::HashMap;

/// The steps (moves and garbage drops) so far, and the link. Unlike a frame's number, it means the
/// same in both runs.
type Time = (usize, usize);

/// A group as it pops, with its pieces named as in the run that is explained.
struct Pop {
    time: Time,
    at: Moment,
    colour: Colour,
    /// Without the culprit.
    pieces: Vec<PieceId>,
    has_culprit: bool,
}

/// A run, and the same line after a change of one piece.
pub(super) struct Comparison<'a> {
    level: &'a Level,
    trace: &'a Trace,
    culprit: Culprit,
    /// The culprit in the run that is explained, unless it is missing there.
    culprit_id: Option<PieceId>,
    pops: Vec<Pop>,
    mended_pops: Vec<Pop>,
}

impl<'a> Comparison<'a> {
    /// Nothing, unless the change is of one piece. `line` is what the mended level plays.
    pub fn new(level: &'a Level, trace: &'a Trace, change: &Change, line: &[Move]) -> Option<Self> {
        let changed = change.applied_to(level);
        let (mended, _) = Trace::record_playable(&changed, line);
        let painted = |pos, is_there: bool| is_there.then(|| PieceId::painted(pos));
        let (origin, old, new) = match *change {
            Change::Paint(ref edits) => {
                let &[Edit { pos, paint: Paint::Piece(paint) }] = edits.as_slice() else {
                    return None;
                };
                let old = trace.frames()[0].tokens.get(pos);
                (Origin::Painted(pos), old, painted(pos, paint.is_some()))
            }
            Change::Insert { pos, .. } => (Origin::Painted(pos), None, painted(pos, true)),
            Change::Pair { step, .. } => {
                let mut both = dealt(trace, step).zip(dealt(&mended, step));
                let (old, new) = both.find(|(old, new)| old.piece != new.piece)?;
                (Origin::Queue(step), Some(old), Some(new.id))
            }
            Change::MoveLimit(_) => return None,
        };
        let culprit_id = old.map(|token| token.id);

        // A change may shift a column, but its other pieces keep their order.
        let others = |run: &Trace, culprit: Option<PieceId>| -> Vec<PieceId> {
            let ids = run.frames()[0].tokens.filled().map(|(_, token)| token.id);
            ids.filter(|&id| Some(id) != culprit).collect()
        };
        let renamed: HashMap<PieceId, PieceId> =
            others(&mended, new).into_iter().zip(others(trace, culprit_id)).collect();
        let mut mended_pops = pops(&mended, new);
        for id in mended_pops.iter_mut().flat_map(|pop| &mut pop.pieces) {
            *id = renamed.get(id).copied().unwrap_or(*id);
        }
        let culprit = Culprit { origin, piece: old.map(|token| token.piece) };
        Some(Self { level, trace, culprit, culprit_id, pops: pops(trace, culprit_id), mended_pops })
    }

    /// Whether this piece pops in the mended run.
    pub fn mended_pops(&self, id: PieceId) -> bool {
        self.mended_pops.iter().any(|pop| pop.pieces.contains(&id))
    }

    /// What goes wrong first, unless the run ends before the two part.
    pub fn first_difference(&self) -> Option<Cause> {
        let early = first_unshared(&self.pops, &self.mended_pops);
        let missed = first_unshared(&self.mended_pops, &self.pops);
        let order = |pop: &Pop| (pop.time, !pop.has_culprit);
        match (early, missed) {
            (Some((pop, pieces)), missed)
                if missed.as_ref().is_none_or(|(other, _)| order(pop) <= order(other)) =>
            {
                let is_needed_later = pieces.iter().any(|&id| self.mended_pops(id));
                let group = self.divergent(pop, pieces.len() + usize::from(pop.has_culprit));
                self.cause(Reason::EarlyPop { group, is_needed_later }, pop.time, &pieces)
            }
            (_, missed) => {
                let (pop, _) = missed?;
                let group = self.divergent(pop, pop.pieces.len());
                let needed = self.level.rules().matching.least();
                self.cause(Reason::MissedMatch { group, needed }, pop.time, &pop.pieces)
            }
        }
    }

    fn divergent(&self, pop: &Pop, count: usize) -> Divergent {
        let Pop { colour, at, has_culprit, .. } = *pop;
        Divergent { colour, count, at, culprit: self.culprit, has_culprit }
    }

    /// Marks the pieces and the culprit on the last frame before `time`.
    fn cause(&self, reason: Reason, time: Time, pieces: &[PieceId]) -> Option<Cause> {
        let frames = self.trace.frames();
        let (index, (steps, _)) =
            times(frames).enumerate().take_while(|&(_, then)| then < time).last()?;
        let marked = pieces.iter().chain(&self.culprit_id);
        let mut cells: Vec<Pos> = marked.filter_map(|&id| frames[index].find(id)).collect();
        cells.sort();
        (steps == time.0).then(|| Cause::of_run(reason, index, cells))
    }
}

/// The first group of `pops` with pieces that `others` does not pop at that time, and those pieces.
fn first_unshared<'a>(pops: &'a [Pop], others: &[Pop]) -> Option<(&'a Pop, Vec<PieceId>)> {
    let unshared = pops.iter().filter_map(|pop| {
        let is_shared =
            |id| others.iter().any(|other| other.time == pop.time && other.pieces.contains(id));
        let pieces: Vec<PieceId> = pop.pieces.iter().filter(|id| !is_shared(id)).copied().collect();
        (!pieces.is_empty()).then_some((pop, pieces))
    });
    unshared.min_by_key(|(pop, _)| (pop.time, !pop.has_culprit))
}

fn times(frames: &[Frame]) -> impl Iterator<Item = Time> {
    frames.iter().scan(0, |steps, frame| {
        *steps += usize::from(matches!(frame.event, Event::Shift { .. } | Event::Deal { .. }));
        Some((*steps, frame.link))
    })
}

fn pops(trace: &Trace, culprit: Option<PieceId>) -> Vec<Pop> {
    let (frames, mut pops) = (trace.frames(), Vec::new());
    for (pair, time) in frames.windows(2).zip(times(frames).skip(1)) {
        let Event::Match { link, .. } = &pair[1].event else { continue };
        for group in &link.groups {
            let ids = group.cells.iter().filter_map(|&pos| Some(pair[0].tokens.get(pos)?.id));
            let pieces: Vec<PieceId> = ids.filter(|&id| Some(id) != culprit).collect();
            let (at, has_culprit) = (Moment::of(&pair[1]), pieces.len() < group.cells.len());
            pops.push(Pop { time, at, colour: group.colour, pieces, has_culprit });
        }
    }
    pops
}

/// The pieces that a step of the queue brings.
fn dealt(trace: &Trace, step: usize) -> impl Iterator<Item = Token> {
    let landed = trace.frames().iter().flat_map(|frame| match &frame.event {
        Event::Deal { landed, .. } => landed.as_slice(),
        _ => &[],
    });
    landed.map(|&(_, token)| token).filter(move |token| token.id.origin() == Origin::Queue(step))
}
