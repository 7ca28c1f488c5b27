//! The job that turns a line into frames.

use crate::advise::{self, CAUSE_TIME, ChainLink, Divergence, Effort, Explanation, Limits};
use crate::editor::document::LevelVersion;
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::picture::Numbers;
use crate::puyo::{Firing, Trigger};
use crate::rules::Move;
use crate::trace::{Frame, ReplayError, Trace};
use std::sync::Arc;

/// Frames are sent in batches, because each message wakes the window. Shorter traces arrive whole.
const BATCH: usize = 128;

/// A whole trace, and what the debugger makes of it.
#[derive(Debug)]
pub struct TraceAnalysis {
    /// The frames.
    pub trace: Arc<Trace>,
    /// What sets it off, if the board does not.
    pub firing: Option<Firing>,
    /// How each link follows from the others.
    pub links: Vec<ChainLink>,
    /// When each piece clears.
    pub numbers: Numbers,
    /// Why it stops.
    pub explanation: Explanation,
    /// The move that an edit has made impossible.
    pub refused: Option<ReplayError>,
    /// Where it differs from the run that was pinned when it was recorded.
    pub(super) divergence: Option<Divergence>,
}

/// The frames of a line, as far as they have come.
pub(super) enum FrameBuffer {
    Streaming(Vec<Frame>),
    Complete(Box<TraceAnalysis>),
}

impl FrameBuffer {
    pub fn frames(&self) -> &[Frame] {
        match self {
            Self::Streaming(frames) => frames,
            Self::Complete(analysis) => analysis.trace.frames(),
        }
    }
}

/// What the job sends.
enum Update {
    Frames(FrameBuffer),
    /// It replaces a partial one.
    Explanation(Box<Explanation>),
}

/// A job, with what it was started for.
pub(super) struct Recording {
    pub version: Arc<LevelVersion>,
    pub line: Vec<Move>,
    pub what_if: Option<Trigger>,
    /// Until the first message, the buffer keeps the frames from before, which avoids a flicker.
    pub has_frames: bool,
    /// Whether the last frame has come. The job may still be looking for the cause.
    has_ended: bool,
    job: Job<Update>,
}

impl Recording {
    pub fn start(
        jobs: &JobSpawner,
        version: Arc<LevelVersion>,
        line: Vec<Move>,
        what_if: Option<Trigger>,
        pinned: Option<Arc<Trace>>,
    ) -> Self {
        let (played, moves, asked) = (version.clone(), line.clone(), what_if.clone());
        let job = jobs.spawn(JobKind::Trace, move |reporter| {
            let (level, mut batch) = (&played.level, Vec::new());
            let firing = asked.map(Firing::WhatIf).or_else(|| Firing::unasked(level));
            let (trace, refused) = match &firing {
                Some(firing) => (firing.trigger().record(level), None),
                None => Trace::record_watched(level, &moves, |frame| {
                    batch.push(frame.clone());
                    if batch.len() == BATCH {
                        reporter.send(Update::Frames(FrameBuffer::Streaming(std::mem::take(
                            &mut batch,
                        ))));
                    }
                    !reporter.monitor.is_cancelled()
                }),
            };
            if reporter.monitor.is_cancelled() {
                return;
            }
            let trace = Arc::new(trace);
            let (monitor, time_limit) = (reporter.monitor.clone(), Some(CAUSE_TIME));
            let limits = Limits { monitor, time_limit, ..Limits::default() };
            let explain = |effort| {
                Explanation::of_run(level, &trace, firing.as_ref(), effort)
                    .with_new_link(level, &trace)
            };
            let explanation = explain(Effort::Quick);
            let is_partial = explanation.is_partial;
            reporter.send(Update::Frames(FrameBuffer::Complete(Box::new(TraceAnalysis {
                numbers: Numbers::new(trace.frames()),
                links: advise::chain_links(trace.frames()),
                divergence: pinned.and_then(|pinned| advise::divergence(&trace, &pinned)),
                trace: trace.clone(),
                firing: firing.clone(),
                explanation,
                refused,
            }))));
            if is_partial {
                reporter.send(Update::Explanation(Box::new(explain(Effort::Full(&limits)))));
            }
        });
        Self { version, line, what_if, has_frames: false, has_ended: false, job }
    }

    /// Whether more frames may come.
    pub fn is_running(&self) -> bool {
        self.is_working() && !self.has_ended
    }

    pub fn is_working(&self) -> bool {
        self.job.is_running()
    }

    /// Moves one batch of frames into `buffer`. One is enough for a pass of the window, and keeps
    /// its cost bounded.
    pub fn poll(&mut self, buffer: &mut FrameBuffer) {
        let Some(update) = self.job.try_next() else { return };
        self.has_ended = !matches!(update, Update::Frames(FrameBuffer::Streaming(_)));
        match (update, buffer) {
            (Update::Frames(FrameBuffer::Streaming(batch)), FrameBuffer::Streaming(frames))
                if self.has_frames =>
            {
                frames.extend(batch);
            }
            (Update::Frames(frames), buffer) => *buffer = frames,
            (Update::Explanation(explanation), FrameBuffer::Complete(analysis)) => {
                analysis.explanation = *explanation
            }
            (Update::Explanation(_), FrameBuffer::Streaming(_)) => {}
        }
        self.has_frames = true;
    }
}
