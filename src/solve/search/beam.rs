//! Beam search: breadth-first, keeping the states of each depth that have the best
//! [estimate](Model::estimate). Its result does not depend on the number of threads.

use super::shortlist::{Backlink, Candidate, Fingerprints, Shortlist};
use super::{Key, Model, Search};
use crate::rules::Move;
use crate::solve::budget::Ticker;
use crate::solve::closeness::{Closeness, Distance};
use crate::solve::context::Context;
use crate::solve::estimate::Estimate;
use crate::solve::query::{Ending, MoveResult, Objective};

/// A beam gives up after this many moves in a row that did not improve its best estimate.
const PATIENCE: usize = 24;
/// The pieces of work that each thread gets of a frontier, on average.
const CHUNKS_PER_THREAD: usize = 16;
/// What each kept state leaves behind: its backlink, and its fingerprint in a growing hash set.
pub(super) const TRAIL_BYTES: usize = 48;

#[derive(Clone, Copy)]
pub(super) struct BeamRequest {
    pub objective: Objective,
    /// The most moves of a line.
    pub left: usize,
    /// How many states of each depth are kept.
    pub width: usize,
    /// Breaks ties between equal estimates.
    pub seed: u64,
}

#[derive(Default)]
pub(super) struct BeamResult {
    /// A win or, for the other objectives, the best line.
    pub line: Option<Vec<Move>>,
    /// Whether no line can do better, because nothing was dropped for lack of room or time.
    pub is_exhaustive: bool,
    pub boards: u64,
}

pub(super) fn run<M: Model>(
    search: &Search<'_>,
    model: &M,
    start: &M::State,
    request: BeamRequest,
) -> BeamResult {
    let (cx, BeamRequest { objective, width, .. }) = (search.cx, request);
    let mut expanders = vec![Expander::new(model, cx, request)];
    let (mut frontier, mut trail) = (vec![start.clone()], Vec::<Vec<Backlink>>::new());
    let mut seen = Fingerprints::default();
    let mut result = BeamResult { is_exhaustive: true, ..BeamResult::default() };
    let (mut least_distance, mut least_estimate, mut improved_at) = (None, Estimate::MAX, 0);
    let needs_full_length = cx.query.exact && objective == Objective::Win;
    // Where the number of moves matters, a state that comes again later is not dominated.
    let length_matters = needs_full_length || matches!(objective, Objective::Score(_));
    let line_to = |trail: &[Vec<Backlink>], last| spell(model, start, trail, last);
    for depth in 1..=request.left {
        let is_large = 16 * frontier.len() as u64 > model.moves_per_check();
        let threads = if is_large { search.pool.size() } else { 1 };
        let missing = expanders.len()..threads;
        expanders.extend(missing.map(|_| Expander::new(model, cx, request)));
        let size = frontier.len().div_ceil(CHUNKS_PER_THREAD * threads);
        let chunks = Vec::from_iter(frontier.chunks(size).zip((0..).step_by(size)));
        let findings =
            search.pool.map(&chunks, &mut expanders[..threads], |it, &(parents, first)| {
                it.expand(parents, first, request.left - depth, &seen)
            });

        result.boards += findings.iter().map(|it| it.boards).sum::<u64>();
        if let Some(win) = findings.iter().find_map(|it| it.win) {
            return BeamResult { line: Some(line_to(&trail, win)), ..result };
        }
        let closest = findings.iter().filter_map(|it| it.closest).min_by_key(|it| it.distance);
        if let Some(Closest { distance, closeness, backlink }) = closest
            && least_distance.is_none_or(|least| distance < least)
        {
            let line = line_to(&trail, backlink);
            cx.report_attempt(&line, closeness);
            least_distance = Some(distance);
            result.line = (objective != Objective::Win).then_some(line);
        }
        if findings.iter().any(|it| it.is_interrupted) {
            return BeamResult { is_exhaustive: false, ..result };
        }

        let shortlists = expanders.iter_mut().map(|it| &mut it.shortlist);
        let (kept, has_dropped) = Shortlist::merge(shortlists, width, &mut seen);
        result.is_exhaustive &= !has_dropped;
        let Some(best) = kept.first() else { break };
        if best.estimate < least_estimate {
            (least_estimate, improved_at) = (best.estimate, depth);
        }
        let has_stalled = depth >= improved_at + PATIENCE && !needs_full_length;
        if has_stalled && !result.is_exhaustive || depth * width * TRAIL_BYTES > search.beam_bytes {
            return BeamResult { is_exhaustive: false, ..result };
        }
        if is_large && cx.is_watched() {
            cx.report_trying(line_to(&trail, best.backlink));
        }
        if length_matters {
            seen.clear();
        }
        let child = |it: &Candidate| after(model, &frontier[it.backlink.parent()], it.backlink);
        frontier = kept.iter().map(child).collect();
        trail.push(kept.iter().map(|it| it.backlink).collect());
    }
    result
}

#[inline(never)]
fn after<M: Model>(model: &M, parent: &M::State, backlink: Backlink) -> M::State {
    let mut state = parent.clone();
    model.play(&mut state, backlink.code());
    state
}

/// The line that ends with `last`, whose parent is in the latest frontier.
#[cold]
fn spell<M: Model>(
    model: &M,
    start: &M::State,
    trail: &[Vec<Backlink>],
    last: Backlink,
) -> Vec<Move> {
    let (mut state, mut line) = (start.clone(), Vec::new());
    for backlink in last.path(trail) {
        line.push(model.spell(&state, backlink.code()));
        state = after(model, &state, backlink);
    }
    line
}

#[derive(Clone, Copy)]
struct Closest {
    distance: Distance,
    closeness: Closeness,
    backlink: Backlink,
}

/// What one chunk of a frontier led to, apart from its candidates.
#[derive(Default)]
struct Findings {
    win: Option<Backlink>,
    closest: Option<Closest>,
    boards: u64,
    is_interrupted: bool,
}

/// One thread's part of a beam.
struct Expander<'a, M> {
    model: M,
    cx: &'a Context<'a>,
    objective: Objective,
    seed: u64,
    ticker: Ticker<'a>,
    key: Key,
    shortlist: Shortlist,
}

impl<'a, M: Model> Expander<'a, M> {
    fn new(model: &M, cx: &'a Context<'a>, request: BeamRequest) -> Self {
        Self {
            model: model.clone(),
            cx,
            objective: request.objective,
            seed: request.seed,
            ticker: cx.budget.ticker(model.moves_per_check()),
            key: Key::default(),
            shortlist: Shortlist::new(request.width),
        }
    }

    /// Plays every move of `parents`, which start at place `first` of their frontier. Their children
    /// have `left` moves to go.
    fn expand(
        &mut self,
        parents: &[M::State],
        first: usize,
        left: usize,
        seen: &Fingerprints,
    ) -> Findings {
        let (cx, seeks_win) = (self.cx, self.objective == Objective::Win);
        let mut found = Findings { is_interrupted: cx.budget.is_spent(), ..Findings::default() };
        for (parent, place) in parents.iter().zip(first..) {
            for code in self.model.moves(parent) {
                if found.is_interrupted {
                    return found;
                }
                found.is_interrupted = !self.ticker.tick_and_check();
                found.boards += 1;
                let (mut child, backlink) = (parent.clone(), Backlink::new(place, code));
                let result = self.model.play(&mut child, code);
                if result == MoveResult::Won && (left == 0 || !cx.query.exact) {
                    return Findings { win: Some(backlink), ..found };
                }
                let goes_on = result == MoveResult::Open && left > 0;
                if !seeks_win || cx.is_watched() {
                    self.offer_closest(&child, backlink, goes_on, &mut found.closest);
                }
                if !goes_on {
                    continue;
                }
                let estimate = self.model.estimate(&child, cx.goal);
                if self.shortlist.has_room_for(estimate)
                    && (!seeks_win || self.model.is_viable(&child, left))
                {
                    let key = self.key.of(&self.model, &child);
                    self.shortlist.offer(Candidate::new(estimate, key, self.seed, backlink), seen);
                }
            }
        }
        found
    }

    #[inline]
    fn offer_closest(
        &self,
        state: &M::State,
        backlink: Backlink,
        goes_on: bool,
        closest: &mut Option<Closest>,
    ) {
        let closeness = self.model.closeness(state);
        let distance = match self.objective {
            Objective::Win | Objective::Closest => closeness.distance(self.cx.goal),
            Objective::Score(_) => (i64::MAX.abs_diff(self.model.score(state)) as usize, 0),
        };
        let must_finish = self.objective == Objective::Score(Ending::Finished);
        if closest.is_none_or(|known| distance < known.distance)
            && !(must_finish && goes_on && self.model.moves(state).total() > 0)
        {
            *closest = Some(Closest { distance, closeness, backlink });
        }
    }
}
