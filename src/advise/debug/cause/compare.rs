//! Finds the first link at which a run and its mended twin pop different pieces.

use super::{Cause, Divergent, Occasion, Reason, Symptom};
use crate::advise::repair::{Change, Mistake, Run};
use crate::board::{Colour, Pos};
use crate::level::Level;
use crate::puyo::Firing;
use crate::rules::Matching;
use crate::trace::{Event, Frame, Origin, PieceId, Token, Trace};
use std::collections::HashMap;

/// The steps (moves and garbage drops) so far, and the link. Unlike a frame's number, it means the
/// same in both runs.
type Time = (usize, usize);

/// What a piece of either run is to the comparison.
#[derive(Clone, Copy)]
enum Role {
    /// Both runs have it, and the one that is explained calls it this.
    Shared(PieceId),
    /// It belongs to the mistake at this index.
    Changed(usize),
    /// It is added to set the chain off.
    Trigger,
}

/// A group as it pops.
struct Pop {
    time: Time,
    at: Occasion,
    colour: Colour,
    /// All of its pieces, as its own run calls them.
    all: Vec<PieceId>,
    /// Those that both runs have.
    shared: Vec<PieceId>,
    /// A mistake that one of the others belongs to.
    mistake: Option<usize>,
}

/// Where a run and its mended twin part.
#[derive(Clone, Debug)]
pub struct Parting {
    /// The mended run.
    pub mended: Trace,
    /// In the run and in its twin, the last frame before they pop different pieces.
    pub frames: [usize; 2],
}

/// Where a trace that `firing` may have set off parts from the one with these mistakes corrected.
pub fn parting(
    level: &Level,
    trace: &Trace,
    firing: Option<&Firing>,
    mistakes: &[Mistake],
) -> Option<Parting> {
    let run = match firing {
        Some(firing) => Run::Unlit(firing.trigger().puyos()),
        None if level.has_moves() => Run::Line(&level.solution),
        None => Run::Lit,
    };
    let comparison = Comparison::new(level, trace, run, mistakes);
    let frame = comparison.first_difference()?.frame;
    let time = times(trace.frames()).nth(frame)?;
    let twin = times(comparison.mended.frames()).take_while(|&then| then <= time).count() - 1;
    Some(Parting { mended: comparison.mended, frames: [frame, twin] })
}

/// A run, and the same run with some mistakes corrected.
pub(super) struct Comparison<'a> {
    level: &'a Level,
    trace: &'a Trace,
    mended: Trace,
    run: Run<'a>,
    mistakes: &'a [Mistake],
    roles: HashMap<PieceId, Role>,
    pops: Vec<Pop>,
    mended_pops: Vec<Pop>,
}

impl<'a> Comparison<'a> {
    pub fn new(level: &'a Level, trace: &'a Trace, run: Run<'a>, mistakes: &'a [Mistake]) -> Self {
        let changed = Change::Correct(mistakes.to_vec()).applied_to(level);
        let mended = match run {
            Run::Line(line) => Trace::record_playable(&changed, line).0,
            Run::Unlit(_) if let Some(best) = Firing::best(&changed) => {
                best.trigger().record(&changed)
            }
            Run::Lit | Run::Unlit(_) => Trace::record_playable(&changed, &[]).0,
        };
        let (mut roles, mut mended_roles) = (HashMap::new(), HashMap::new());
        for (index, &mistake) in mistakes.iter().enumerate() {
            let off_board: Vec<PieceId> = match mistake {
                Mistake::WrongRefill { place, .. } => vec![PieceId::refilled(place)],
                Mistake::WrongPair { step, .. } => {
                    let both = dealt(trace, step).zip(dealt(&mended, step));
                    both.filter(|(old, new)| old.piece != new.piece).map(|it| it.0.id).collect()
                }
                _ => Vec::new(),
            };
            let changed = |cells: Vec<Pos>| {
                let ids = cells.into_iter().map(PieceId::painted).chain(off_board.iter().copied());
                ids.map(move |id| (id, Role::Changed(index)))
            };
            roles.extend(changed(mistake.wrong_cells().collect()));
            mended_roles.extend(changed(Mistake::corrected_cells(mistakes, index, level)));
        }
        // A correction may shift a column, but the other pieces keep their order.
        let others = |level: &Level, roles: &HashMap<PieceId, Role>| -> Vec<PieceId> {
            let ids = level.board.filled().map(|(pos, _)| PieceId::painted(pos));
            ids.filter(|id| !roles.contains_key(id)).collect()
        };
        for (old, new) in others(level, &roles).into_iter().zip(others(&changed, &mended_roles)) {
            roles.insert(old, Role::Shared(old));
            mended_roles.insert(new, Role::Shared(old));
        }
        let (pops, mended_pops) = (pops(trace, &roles), pops(&mended, &mended_roles));
        Self { level, trace, mended, run, mistakes, roles, pops, mended_pops }
    }

    /// Whether this piece pops in the mended run.
    pub fn mended_pops(&self, id: PieceId) -> bool {
        self.mended_pops.iter().any(|pop| pop.shared.contains(&id))
    }

    /// What goes wrong first, unless the run ends before the two part.
    pub fn first_difference(&self) -> Option<Cause> {
        if let Some(cause) = self.in_trigger() {
            return Some(cause);
        }
        let early = first_unshared(&self.pops, &self.mended_pops);
        let missed = first_unshared(&self.mended_pops, &self.pops);
        // Of two at the same time, the one that can be seen comes first.
        match (early, missed) {
            (Some((pop, pieces)), missed)
                if missed.as_ref().is_none_or(|(other, _)| pop.time <= other.time) =>
            {
                if pieces != pop.shared {
                    return self.cause(Symptom::Burnt(pop.divergent(&pieces)), pop, &pieces);
                }
                let is_needed_later = pieces.iter().any(|&id| self.mended_pops(id));
                let group = pop.divergent(&pop.all);
                self.cause(Symptom::EarlyPop { group, is_needed_later }, pop, &pop.all)
            }
            (_, missed) => {
                let (pop, pieces) = missed?;
                let (group, needed) = (pop.divergent(&pieces), self.level.rules().matching.least());
                let symptom = if self.pops.iter().any(|shown| shown.time == pop.time) {
                    Symptom::LeftBehind(group)
                } else if pop.mistake.is_some()
                    && group.count < needed
                    && self.stand_alone(pop, &pieces)
                {
                    Symptom::ShortGroup { group, needed }
                } else {
                    Symptom::KeptApart(group)
                };
                self.cause(symptom, pop, &pieces)
            }
        }
    }

    /// How the triggers of two unlit chains differ, if that is what matters.
    fn in_trigger(&self) -> Option<Cause> {
        let Run::Unlit(puyos) = self.run else { return None };
        let (first, meant) = (self.pops.first()?, self.mended_pops.first()?);
        let mut first_link = self.pops.iter().filter(|pop| pop.time == first.time);
        if puyos.len() > 1 && self.pops.last()?.time == self.mended_pops.last()?.time {
            self.cause(Symptom::TwoPuyos, meant, &first.all)
        } else if first_link.any(|pop| pop.shared.iter().any(|id| meant.shared.contains(id))) {
            None
        } else {
            self.cause(Symptom::OtherTrigger(meant.colour), meant, &meant.shared)
        }
    }

    /// The index of the last frame before a pop's time, and the moves and drops made by then.
    fn frame_before(&self, pop: &Pop) -> Option<(usize, usize)> {
        let earlier = times(self.trace.frames()).take_while(|&then| then < pop.time);
        earlier.map(|(steps, _)| steps).enumerate().last()
    }

    /// Whether no other piece of their colour touches these, so that their count is the one on show.
    fn stand_alone(&self, pop: &Pop, pieces: &[PieceId]) -> bool {
        let Some((index, _)) = self.frame_before(pop) else { return true };
        let tokens = self.trace.frames()[index].tokens.filled();
        let alike = tokens.filter(|(_, token)| token.piece.colour() == Some(pop.colour));
        let (own, others): (Vec<_>, Vec<_>) = alike.partition(|(_, it)| pieces.contains(&it.id));
        matches!(self.level.rules().matching, Matching::Lines(_))
            || !own.iter().any(|(pos, _)| others.iter().any(|(other, _)| pos.touches(*other)))
    }

    /// Marks the pieces, and those of the nearest mistake, on the last frame before the pop.
    fn cause(&self, symptom: Symptom, pop: &Pop, pieces: &[PieceId]) -> Option<Cause> {
        let frames = self.trace.frames();
        let (index, steps) = self.frame_before(pop)?;
        let nearest = pop.mistake.or_else(|| self.nearest_mistake(pieces))?;
        let is_marked = |&(_, Token { id, .. }): &(Pos, Token)| {
            pieces.contains(&id)
                || matches!(self.roles.get(&id), Some(&Role::Changed(it)) if it == nearest)
        };
        let cells = frames[index].tokens.filled().filter(is_marked).map(|(pos, _)| pos).collect();
        let mut mistakes = self.mistakes.to_vec();
        mistakes[..=nearest].rotate_right(1);
        let reason = Reason::Mistakes { symptom, mistakes };
        (steps == pop.time.0).then(|| Cause::of_run(reason, index, cells))
    }

    /// The index of the mistake whose columns are nearest to those of the pieces.
    fn nearest_mistake(&self, pieces: &[PieceId]) -> Option<usize> {
        let columns = pieces.iter().filter_map(|id| match id.origin() {
            Origin::Painted(pos) | Origin::Refill(pos) => Some(pos.x),
            Origin::Queue(_) | Origin::Spawned(_) => None,
        });
        let distance = |mistake: Mistake| {
            let each =
                mistake.cells().flat_map(|pos| columns.clone().map(move |x| x.abs_diff(pos.x)));
            each.min().unwrap_or(usize::MAX)
        };
        (0..self.mistakes.len()).min_by_key(|&index| distance(self.mistakes[index]))
    }
}

impl Pop {
    fn divergent(&self, pieces: &[PieceId]) -> Divergent {
        Divergent { colour: self.colour, count: pieces.len(), at: self.at }
    }
}

/// The first group of `pops` with pieces that `others` does not pop at that time, and those pieces.
fn first_unshared<'a>(pops: &'a [Pop], others: &[Pop]) -> Option<(&'a Pop, Vec<PieceId>)> {
    let unshared = pops.iter().filter_map(|pop| {
        let is_shared =
            |id| others.iter().any(|other| other.time == pop.time && other.shared.contains(id));
        let pieces: Vec<PieceId> = pop.shared.iter().filter(|id| !is_shared(id)).copied().collect();
        (!pieces.is_empty()).then_some((pop, pieces))
    });
    unshared.min_by_key(|(pop, _)| (pop.time, pop.mistake.is_none()))
}

fn times(frames: &[Frame]) -> impl Iterator<Item = Time> {
    frames.iter().scan(0, |steps, frame| {
        *steps += usize::from(matches!(frame.event, Event::Shift { .. } | Event::Deal { .. }));
        Some((*steps, frame.link))
    })
}

fn pops(trace: &Trace, roles: &HashMap<PieceId, Role>) -> Vec<Pop> {
    let role = |id: PieceId| match (roles.get(&id), id.origin()) {
        (Some(&role), _) => role,
        (None, Origin::Painted(_)) => Role::Trigger,
        (None, Origin::Queue(_) | Origin::Refill(_) | Origin::Spawned(_)) => Role::Shared(id),
    };
    let (frames, mut pops) = (trace.frames(), Vec::new());
    for (pair, time) in frames.windows(2).zip(times(frames).skip(1)) {
        let Event::Match { link, .. } = &pair[1].event else { continue };
        for group in &link.groups {
            let all: Vec<PieceId> =
                group.cells.iter().filter_map(|&pos| Some(pair[0].tokens.get(pos)?.id)).collect();
            let (mut shared, mut mistake) = (Vec::new(), None);
            for &id in &all {
                match role(id) {
                    Role::Shared(id) => shared.push(id),
                    Role::Changed(index) => mistake = Some(index),
                    Role::Trigger => {}
                }
            }
            let at = Occasion::of(&pair[1]);
            pops.push(Pop { time, at, colour: group.colour, all, shared, mistake });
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
