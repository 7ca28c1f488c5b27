//! What the shown board would fire, at the start and after each move of the shown line.

use crate::advise::{NewLink, new_link};
use crate::board::Board;
use crate::editor::document::LevelVersion;
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::editor::playback::Timeline;
use crate::level::Level;
use crate::puyo::{Potential, best_in_view, has_triggers};
use crate::rules::Move;
use crate::trace::{Position, Trace};
use std::sync::Arc;

/// The board after some moves, and what it would fire.
#[derive(Debug)]
pub struct PotentialPoint {
    /// The board at rest; with no moves to play, as it is painted.
    pub board: Board,
    /// Its best chains.
    pub potential: Potential,
    /// The links that the move itself set off.
    pub fired: usize,
    /// A link to put in front of the chain that waits, on a board with no moves.
    pub new_link: Option<NewLink>,
}

/// The longest chain that the pairs in view can set off.
#[derive(Clone, Debug, Default)]
pub struct BestInView {
    /// The placements; none if nothing can pop.
    pub moves: Vec<Move>,
    /// The chain's length.
    pub links: usize,
}

type Points = Vec<Arc<PotentialPoint>>;

/// The potentials along the shown line. A move by hand costs only its own point.
#[derive(Default)]
pub struct Potentials {
    /// One for the start, and one for each move.
    pub points: Points,
    /// The trace that the points are of, or soon will be.
    job: Option<(Arc<Trace>, Job<Points>)>,
    search: Option<ViewSearch>,
    /// Whether the level has changed since the points were found, and with it perhaps its colours.
    is_stale: bool,
}

struct ViewSearch {
    after: Vec<Move>,
    job: Job<BestInView>,
    found: Option<BestInView>,
}

impl Potentials {
    /// The point of this board, if it is one of the line's and is known.
    pub fn of_board(&self, moves: usize, board: &Board) -> Option<&PotentialPoint> {
        self.points.get(moves).map(Arc::as_ref).filter(|point| point.board == *board)
    }

    /// The move after which the potential fell most, unless no move lowered it without firing.
    pub fn worst_move(&self) -> Option<usize> {
        let loss = |(pair, number): (&[Arc<PotentialPoint>], usize)| {
            let kept = pair[1].potential.links().max(pair[1].fired);
            (pair[0].potential.links().saturating_sub(kept), number)
        };
        let (lost, number) = self.points.windows(2).zip(1..).map(loss).max()?;
        // One link comes and goes all the time while a chain is being built.
        (lost > 1).then_some(number)
    }

    /// What the pairs in view can do, once that has been asked and found for the board in play.
    pub fn best_in_view(&self) -> Option<&BestInView> {
        self.search.as_ref()?.found.as_ref()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(|(_, job)| job.is_running())
            || self.search.as_ref().is_some_and(|search| search.job.is_running())
    }

    /// After an edit. The points stay on show until the new ones come.
    pub(crate) fn forget_line(&mut self) {
        (self.job, self.search, self.is_stale) = (None, None, true);
    }

    pub(crate) fn search_view(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        after: &[Move],
    ) {
        let (version, line) = (version.clone(), after.to_vec());
        let job = jobs.spawn(JobKind::Solver, move |reporter| {
            let position = Position::after(&version.level, &line).ok();
            let best = position.and_then(|it| best_in_view(&it, &reporter.monitor.muted()));
            reporter.send(
                best.map_or_else(BestInView::default, |(moves, links)| BestInView { moves, links }),
            );
        });
        self.search = Some(ViewSearch { after: after.to_vec(), job, found: None });
    }

    /// Takes in what the jobs have sent, and starts on a trace that is new.
    pub(crate) fn poll(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        timeline: &Timeline,
    ) {
        self.search.take_if(|search| search.after != timeline.moves_so_far());
        if let Some(search) = &mut self.search {
            search.found = search.job.try_next().or(search.found.take());
        }
        if let Some(points) = self.job.as_mut().and_then(|(_, job)| job.try_next()) {
            (self.points, self.is_stale) = (points, false);
        }
        if !has_triggers(&version.level.rules()) {
            *self = Self::default();
        } else if let Some(analysis) = timeline.analysis().filter(|_| !timeline.is_recording())
            && self.job.as_ref().is_none_or(|(trace, _)| !Arc::ptr_eq(trace, &analysis.trace))
        {
            let (version, trace) = (version.clone(), analysis.trace.clone());
            let known = if self.is_stale { Vec::new() } else { self.points.clone() };
            let job = jobs.spawn(JobKind::Advice, move |reporter| {
                let points = points(&version.level, &trace, &known);
                reporter.send(points.take_while(|_| !reporter.monitor.is_cancelled()).collect());
            });
            self.job = Some((analysis.trace.clone(), job));
        }
    }
}

fn points<'a>(
    level: &'a Level,
    trace: &'a Trace,
    known: &'a [Arc<PotentialPoint>],
) -> impl Iterator<Item = Arc<PotentialPoint>> + 'a {
    trace.frames().chunk_by(|a, b| a.moves == b.moves).enumerate().map(move |(moves, frames)| {
        let at_rest = if level.has_moves() { &frames[frames.len() - 1] } else { &frames[0] };
        let (board, fired) = (at_rest.board(), frames.iter().map(|it| it.link).max().unwrap_or(0));
        match known.get(moves).filter(|point| point.board == board && point.fired == fired) {
            Some(point) => point.clone(),
            None => {
                let potential = Potential::of(&at_rest.playfield(), &level.rules(), &level.queue);
                let is_waiting =
                    !level.has_moves() && potential.links() > 0 && level.uses_only(&[]);
                let new_link = is_waiting.then(|| new_link(level)).flatten();
                Arc::new(PotentialPoint { board, potential, fired, new_link })
            }
        }
    })
}
