//! The lines that can be shown, and the frames of the one that is.

use super::job::{Job, Jobs};
use super::{Entry, Playhead};
use crate::advise::{self, Explanation, Parting};
use crate::picture::Numbers;
use crate::rules::Move;
use crate::trace::{Event, Frame, PieceId, ReplayError, Trace};
use std::sync::Arc;

/// Frames are sent in batches, because each message wakes the window. Shorter traces arrive whole.
const BATCH: usize = 128;

/// Names a line of the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LineId {
    /// The solver's latest word.
    #[default]
    Solver,
    /// A win in fewer moves than the level's exact number.
    Shortcut,
    /// The level's stored solution.
    Stored,
    /// One that was played or loaded.
    Own(usize),
}

/// A line with a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// What the list calls it.
    pub name: String,
    /// Its moves.
    pub moves: Vec<Move>,
}

/// A whole trace, and what the debugger makes of it.
#[derive(Debug)]
pub struct Study {
    /// The frames.
    pub trace: Arc<Trace>,
    /// When each piece clears.
    pub numbers: Numbers,
    /// Why it stops.
    pub explanation: Explanation,
    /// The move that an edit has made impossible.
    pub refused: Option<ReplayError>,
    /// Where it parts from the pinned run.
    pub parting: Option<Parting>,
}

enum Reel {
    Streaming(Vec<Frame>),
    Whole(Box<Study>),
}

/// A job, with what it was started for.
struct Recording {
    entry: Arc<Entry>,
    line: Vec<Move>,
    job: Job<Reel>,
    /// Until its first message, the reel still shows the recording before it, which avoids a flicker.
    has_begun: bool,
}

/// The debugger's state for one level.
pub struct Timeline {
    /// The scrubber.
    pub playhead: Playhead,
    /// The line that is shown.
    pub shown: LineId,
    /// The lines that were played or loaded.
    pub own: Vec<Line>,
    /// The piece that is marked on every frame.
    pub followed: Option<PieceId>,
    /// The run that the shown one is compared with.
    pub pinned: Option<Arc<Trace>>,
    reel: Reel,
    recording: Option<Recording>,
}

impl Timeline {
    /// An empty timeline that keeps the transport settings of an earlier one.
    pub(super) fn new(entry: Option<&Arc<Entry>>, earlier: &Playhead) -> Self {
        let start = entry.map(|entry| Frame::start(&entry.level.board));
        let mut playhead = Playhead::default();
        (playhead.speed, playhead.looping) = (earlier.speed, earlier.looping);
        Self {
            playhead,
            shown: LineId::Solver,
            own: Vec::new(),
            followed: None,
            pinned: None,
            reel: Reel::Streaming(start.into_iter().collect()),
            recording: None,
        }
    }

    /// The frames so far.
    pub fn frames(&self) -> &[Frame] {
        self.reel.frames()
    }

    /// The frame under the scrubber.
    pub fn frame(&self) -> Option<&Frame> {
        self.frames().get(self.index())
    }

    /// Its place in the trace.
    pub fn index(&self) -> usize {
        self.playhead.index(self.frames())
    }

    /// What is known once the last frame has come.
    pub fn study(&self) -> Option<&Study> {
        match &self.reel {
            Reel::Streaming(_) => None,
            Reel::Whole(study) => Some(study),
        }
    }

    /// The line that the frames are of, or soon will be.
    pub fn line(&self) -> &[Move] {
        self.recording.as_ref().map_or(&[], |recording| &recording.line)
    }

    /// Whether more frames may come.
    pub(crate) fn is_recording(&self) -> bool {
        self.recording.as_ref().is_some_and(|recording| recording.job.is_running())
    }

    /// The last frame before the move after `moves`: the board at rest.
    pub(super) fn rest_index(&self, moves: usize) -> usize {
        self.frames().partition_point(|frame| frame.moves <= moves).saturating_sub(1)
    }

    /// How many steps of the queue have landed by frame `index`.
    pub(super) fn steps_dealt(&self, index: usize) -> usize {
        let past = self.frames().iter().take(index + 1);
        past.filter(|frame| matches!(frame.event, Event::Deal { .. })).count()
    }

    pub(super) fn add_line(&mut self, name: &str, moves: Vec<Move>) {
        let known = self.own.iter().position(|line| line.moves == moves);
        self.shown = LineId::Own(known.unwrap_or(self.own.len()));
        if known.is_none() {
            self.own.push(Line { name: format!("{name} {}", self.own.len() + 1), moves });
        }
    }

    pub(super) fn toggle_pin(&mut self) {
        let Reel::Whole(study) = &mut self.reel else { return };
        self.pinned = self.pinned.is_none().then(|| study.trace.clone());
        study.parting = None;
    }

    /// Starts recording this line, unless that has been done.
    pub(super) fn record(&mut self, jobs: &mut Jobs, entry: &Arc<Entry>, line: &[Move]) {
        let is_done =
            |recording: &Recording| Arc::ptr_eq(&recording.entry, entry) && recording.line == line;
        if self.recording.as_ref().is_some_and(is_done) {
            return;
        }
        let (played, moves, pinned) = (entry.clone(), line.to_vec(), self.pinned.clone());
        let job = jobs.start("trace", move |reporter| {
            let mut batch = Vec::new();
            let (trace, refused) = Trace::record_watched(&played.level, &moves, |frame| {
                batch.push(frame.clone());
                if batch.len() == BATCH {
                    reporter.send(Reel::Streaming(std::mem::take(&mut batch)));
                }
                !reporter.monitor.is_cancelled()
            });
            if !reporter.monitor.is_cancelled() {
                reporter.send(Reel::Whole(Box::new(Study {
                    numbers: Numbers::new(trace.frames()),
                    explanation: advise::explain(&played.level, &trace),
                    parting: pinned.and_then(|pinned| advise::parting(&trace, &pinned)),
                    trace: Arc::new(trace),
                    refused,
                })));
            }
        });
        self.recording =
            Some(Recording { entry: entry.clone(), line: line.to_vec(), job, has_begun: false });
    }

    /// Takes in new frames, and lets time pass.
    pub(super) fn advance(&mut self, jobs: &mut Jobs, seconds: f32) {
        let Some(recording) = &mut self.recording else { return };
        for news in jobs.news(&mut recording.job) {
            match (news, &mut self.reel, std::mem::replace(&mut recording.has_begun, true)) {
                (Reel::Streaming(batch), Reel::Streaming(frames), true) => frames.extend(batch),
                (news, reel, _) => *reel = news,
            }
        }
        if recording.has_begun {
            let whole = !recording.job.is_running();
            self.playhead.advance(self.reel.frames(), whole, self.followed, seconds);
        }
    }

    pub(super) fn steer(&mut self, steer: impl FnOnce(&mut Playhead, &[Frame])) {
        steer(&mut self.playhead, self.reel.frames());
    }
}

impl Reel {
    fn frames(&self) -> &[Frame] {
        match self {
            Self::Streaming(frames) => frames,
            Self::Whole(study) => study.trace.frames(),
        }
    }
}
