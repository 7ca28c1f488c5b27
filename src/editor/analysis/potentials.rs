//! What the shown board would fire, at the start and after each move of the shown line.

use crate::board::Board;
use crate::editor::document::LevelVersion;
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::editor::playback::Timeline;
use crate::level::Level;
use crate::puyo::{Harm, Placement, Placements, Potential, best_in_view, has_triggers};
use crate::rules::Move;
use crate::solve::Monitor;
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
    /// How the move spoilt the chain, if it did.
    pub blunder: Option<Blunder>,
}

/// A placement that spoilt a chain.
#[derive(Clone, Copy, Debug)]
pub struct Blunder {
    /// How.
    pub harm: Harm,
    /// The links of that chain.
    pub links: usize,
    /// The best placement of the same pair.
    pub best: Placement,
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
    search: Option<AtPosition<BestInView>>,
    placements: Option<AtPosition<Placements>>,
    /// Whether the level has changed since the points were found, and with it perhaps its colours.
    is_stale: bool,
}

/// A question about the board in play.
struct AtPosition<T> {
    after: Vec<Move>,
    job: Job<T>,
    found: Option<T>,
}

impl<T: Default + Send + 'static> AtPosition<T> {
    fn ask(
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        after: &[Move],
        answer: impl FnOnce(&Position<'_>, &Monitor) -> T + Send + 'static,
    ) -> Self {
        let (version, line) = (version.clone(), after.to_vec());
        let job = jobs.spawn(JobKind::Solver, move |reporter| {
            let position = Position::after(&version.level, &line);
            reporter.send(
                position.map(|it| answer(&it, &reporter.monitor.muted())).unwrap_or_default(),
            );
        });
        Self { after: after.to_vec(), job, found: None }
    }

    /// Takes in the answer, or drops the question once the board in play is another.
    fn poll(question: &mut Option<Self>, line: &[Move]) {
        question.take_if(|it| it.after != line);
        if let Some(it) = question {
            it.found = it.job.try_next().or(it.found.take());
        }
    }
}

impl Potentials {
    /// The point of this board, if it is one of the line's and is known.
    pub fn of_board(&self, moves: usize, board: &Board) -> Option<&PotentialPoint> {
        self.points.get(moves).map(Arc::as_ref).filter(|point| point.board == *board)
    }

    /// The latest move that spoilt a chain, with its number.
    pub fn last_blunder(&self) -> Option<(usize, Blunder)> {
        let mut points = self.points.iter().enumerate().rev();
        points.find_map(|(number, point)| Some((number, point.blunder?)))
    }

    /// Every placement of the pair that follows a line, once they have been tried.
    pub(crate) fn placements(&self, line: &[Move]) -> Option<&Placements> {
        self.placements.as_ref().filter(|it| it.after == line)?.found.as_ref()
    }

    /// What the pairs in view can do, once that has been asked and found for the board in play.
    pub fn best_in_view(&self) -> Option<&BestInView> {
        self.search.as_ref()?.found.as_ref()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(|(_, job)| job.is_running())
            || self.search.as_ref().is_some_and(|search| search.job.is_running())
            || self.placements.as_ref().is_some_and(|it| it.job.is_running())
    }

    /// After an edit. The points stay on show until the new ones come.
    pub(crate) fn forget_line(&mut self) {
        (self.job, self.search, self.placements, self.is_stale) = (None, None, None, true);
    }

    pub(crate) fn search_view(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        after: &[Move],
    ) {
        self.search = Some(AtPosition::ask(jobs, version, after, |position, monitor| {
            let (moves, links) = best_in_view(position, monitor).unwrap_or_default();
            BestInView { moves, links }
        }));
    }

    /// Takes in what the jobs have sent, and starts on a trace that is new.
    pub(crate) fn poll(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        timeline: &Timeline,
        is_playing: bool,
    ) {
        let line = timeline.moves_so_far();
        AtPosition::poll(&mut self.search, line);
        AtPosition::poll(&mut self.placements, line);
        if is_playing && self.placements.is_none() && version.level.rules().uses_queue() {
            self.placements =
                Some(AtPosition::ask(jobs, version, line, |at, _| Placements::of(at)));
        }
        if let Some(points) = self.job.as_mut().and_then(|(_, job)| job.try_next()) {
            (self.points, self.is_stale) = (points, false);
        }
        if !has_triggers(&version.level.rules()) {
            *self = Self::default();
        } else if let Some(analysis) = timeline.analysis()
            && !timeline.is_recording()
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
    let (mut before, mut links_before) = (Position::start(level), 0);
    trace.frames().chunk_by(|a, b| a.moves == b.moves).enumerate().map_while(
        move |(moves, frames)| {
            let played = frames[0].event.played();
            let (field, fired) = if level.has_moves() {
                (
                    frames[frames.len() - 1].playfield(),
                    frames.iter().map(|it| it.link).max().unwrap_or(0),
                )
            } else {
                (level.playfield(), 0)
            };
            let is_same = |point: &&Arc<PotentialPoint>| {
                point.board == *field.board() && point.fired == fired
            };
            let point = known.get(moves).filter(is_same).cloned().unwrap_or_else(|| {
                let potential = Potential::of(&field, &level.rules(), &level.queue);
                // A puzzle's moves answer to its goal, which need not be the longest chain.
                let has_lost = level.is_replay()
                    && (fired.max(potential.links()) < links_before || potential.buried.is_some());
                let blunder =
                    if has_lost { played.and_then(|it| blunder(&before, it)) } else { None };
                Arc::new(PotentialPoint { board: field.board().clone(), potential, fired, blunder })
            });
            links_before = point.potential.links();
            if let Some(played) = played {
                // Just after an edit the trace may be the last version's. Its successor starts a new job.
                before.play(played).ok()?;
            }
            Some(point)
        },
    )
}

fn blunder(position: &Position<'_>, played: Move) -> Option<Blunder> {
    let placements = Placements::of(position);
    let (harm, links) = placements.get(played)?.harm?;
    Some(Blunder { harm, links, best: *placements.all.first()? })
}
