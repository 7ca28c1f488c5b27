//! The lines that can be shown, and the frames of the one that is.

use super::playhead::{AtEnd, Playhead};
use super::recording::{FrameBuffer, Recording, TraceAnalysis};
use crate::advise::Divergence;
use crate::board::Board;
use crate::editor::document::LevelVersion;
use crate::editor::jobs::JobSpawner;
use crate::i18n::tr;
use crate::level::{Level, Moment};
use crate::puyo::Trigger;
use crate::rules::{Move, MoveLimit, Step};
use crate::trace::{Event, Frame, PieceId, Trace, moment_at};
use std::cmp::Reverse;
use std::sync::Arc;

/// Names a line of the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LineId {
    /// The solver's win, or else its closest attempt.
    #[default]
    Solver,
    /// A win in fewer moves than the level's exact number.
    Shortcut,
    /// The level's stored solution.
    Stored,
    /// The line that is chosen in the search lane.
    Search,
    /// The line at this index of [`Level::variations`].
    Variation(usize),
    /// The line at this index of [`Timeline::lines`].
    Added(usize),
    /// A bot's typical win or loss, on the seed of that game.
    Typical {
        /// Which of the two.
        is_won: bool,
    },
}

/// How a line came to be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineSource {
    /// By hand, in play mode.
    Played,
    /// From the list of all solutions.
    Solution,
    /// From the search lane.
    Search,
    /// From a tester's attempts.
    Attempt,
    /// By hand, then finished by the solver.
    SolvedFromHere,
}

/// A line that was played or loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Where it came from.
    pub source: LineSource,
    /// Its moves.
    pub moves: Vec<Move>,
    /// The links of its longest chain, when it was last shown.
    pub links: usize,
}

/// An added line's place in the tree of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeLine {
    /// Its index in [`Timeline::lines`].
    pub index: usize,
    /// How many lines it descends from.
    pub depth: usize,
    /// How many moves it shares with its parent.
    pub fork: usize,
}

/// The debugger's state for one level.
pub struct Timeline {
    /// The scrubber.
    pub playhead: Playhead,
    /// The line that is shown.
    pub shown: LineId,
    /// The lines that were played or loaded.
    pub lines: Vec<Line>,
    /// The piece that is marked on every frame.
    pub followed: Option<PieceId>,
    /// What sets off a board without moves, in place of its best trigger.
    pub what_if: Option<Trigger>,
    /// Whether a move by hand goes on from the end of the line, even if the scrubber lags behind.
    pub(super) is_at_last_move: bool,
    pinned: Option<Arc<Trace>>,
    buffer: FrameBuffer,
    recording: Option<Recording>,
}

impl Timeline {
    pub(crate) fn new(level: &Level) -> Self {
        Self {
            playhead: Playhead::default(),
            shown: LineId::Solver,
            lines: Vec::new(),
            followed: None,
            what_if: None,
            is_at_last_move: false,
            pinned: None,
            buffer: FrameBuffer::Streaming(vec![Frame::start(level)]),
            recording: None,
        }
    }

    /// The frames so far; there is always one.
    pub fn frames(&self) -> &[Frame] {
        self.buffer.frames()
    }

    /// Whether the run is known to have only its start.
    pub(crate) fn is_still(&self) -> bool {
        self.analysis().is_some() && self.frames().len() == 1
    }

    /// The frame under the scrubber.
    pub fn frame(&self) -> &Frame {
        &self.frames()[self.index()]
    }

    /// The index of the frame under the scrubber.
    pub fn index(&self) -> usize {
        self.playhead.index(self.frames())
    }

    /// The scrubber's place, which may lie between two frames.
    pub fn time(&self) -> f32 {
        self.playhead.time(self.frames())
    }

    /// What is known once the last frame has come.
    pub fn analysis(&self) -> Option<&TraceAnalysis> {
        match &self.buffer {
            FrameBuffer::Streaming(_) => None,
            FrameBuffer::Complete(analysis) => Some(analysis),
        }
    }

    /// The run that the shown one is compared with.
    pub fn pinned(&self) -> Option<&Trace> {
        self.pinned.as_deref()
    }

    /// Where the shown run first differs from the pinned one.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.pinned.as_ref().and(self.analysis()?.divergence.as_ref())
    }

    /// The line that the frames are of, or soon will be.
    pub fn line(&self) -> &[Move] {
        self.recording.as_ref().map_or(&[], |recording| &recording.line)
    }

    /// Whether more frames may come.
    pub fn is_recording(&self) -> bool {
        self.recording.as_ref().is_some_and(Recording::is_running)
    }

    /// Whether more frames, or a better cause, may come.
    pub(crate) fn is_working(&self) -> bool {
        self.recording.as_ref().is_some_and(Recording::is_working)
    }

    /// The added lines, depth first. A line's parent is the first earlier one that it follows furthest.
    pub fn tree(&self) -> Vec<TreeLine> {
        let mut tree: Vec<TreeLine> = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            let shared = |other: &TreeLine| {
                line.moves
                    .iter()
                    .zip(&self.lines[other.index].moves)
                    .take_while(|(a, b)| a == b)
                    .count()
            };
            let parent = tree.iter().enumerate().filter(|(_, other)| shared(other) > 0);
            match parent.max_by_key(|(_, other)| (shared(other), Reverse(other.index))) {
                Some((place, parent)) => {
                    let branch = TreeLine { index, depth: parent.depth + 1, fork: shared(parent) };
                    let descendants =
                        tree[place + 1..].iter().take_while(|it| it.depth > parent.depth);
                    tree.insert(place + 1 + descendants.count(), branch);
                }
                None => tree.push(TreeLine { index, depth: 0, fork: 0 }),
            }
        }
        tree
    }

    /// The moves that lead to the board in play.
    pub fn moves_so_far(&self) -> &[Move] {
        let line = self.line();
        if self.is_at_last_move { line } else { &line[..self.frame().moves.min(line.len())] }
    }

    /// The moves that lead to the frame under the scrubber, if it is at rest and so is playback.
    pub fn line_at_rest(&self) -> Option<&[Move]> {
        let is_at_rest = !self.playhead.playing && self.time() == self.rest_index() as f32;
        (is_at_rest && !self.is_recording()).then(|| self.moves_so_far())
    }

    /// The steps of the level's queue that the board in play has yet to get.
    pub(crate) fn upcoming<'a>(&self, level: &'a Level) -> &'a [Step] {
        let queue = if level.rules().uses_queue() { level.queue.as_slice() } else { &[] };
        queue.get(self.steps_dealt(self.rest_index())..).unwrap_or_default()
    }

    /// The frame under the scrubber as a level, with the moves and the queue that remain.
    pub(crate) fn frame_as_level(&self, level: &Level) -> Level {
        // A puzzle starts at rest, so a move under way is played out.
        let index = if level.has_moves() { self.rest_index() } else { self.index() };
        let (frame, mut rest) = (&self.frames()[index], level.clone());
        let title = Some(&level.title).filter(|title| !title.is_empty());
        rest.title = tr!("title-from-frame", title, number = index + 1);
        rest.board = frame.board();
        (rest.layers, rest.refill) = (frame.layers.clone(), frame.refill.clone());
        rest.queue.drain(..self.steps_dealt(index).min(level.queue.len()));
        rest.solution.clear();
        rest.variations.clear();
        let here = moment_at(self.frames(), index);
        rest.annotations.retain(|it| it.at == here);
        for annotation in &mut rest.annotations {
            annotation.at = Moment::default();
        }
        if let MoveLimit::Exactly(moves) | MoveLimit::AtMost(moves) = &mut rest.moves {
            *moves = moves.saturating_sub(frame.moves);
        }
        rest
    }

    /// The index of the frame on which the board in play has come to rest.
    pub(super) fn rest_index(&self) -> usize {
        let moves = self.moves_so_far().len();
        self.frames().partition_point(|frame| frame.moves <= moves).saturating_sub(1)
    }

    pub(crate) fn board_in_play(&self) -> Board {
        self.frames()[self.rest_index()].board()
    }

    /// How many steps of the queue have landed by frame `index`.
    fn steps_dealt(&self, index: usize) -> usize {
        let past = self.frames().iter().take(index + 1);
        past.filter(|frame| matches!(frame.event, Event::Deal { .. })).count()
    }

    /// Shows a line, and adds it to the list unless it is there.
    pub(crate) fn add_line(&mut self, source: LineSource, moves: Vec<Move>) {
        let known = self.lines.iter().position(|line| line.moves == moves);
        self.shown = LineId::Added(known.unwrap_or(self.lines.len()));
        if known.is_none() {
            self.lines.push(Line { source, moves, links: 0 });
        }
    }

    /// Shows the end of a line, from which the next move by hand goes on.
    pub(crate) fn play_on_from(&mut self, source: LineSource, moves: Vec<Move>) {
        self.lines.pop_if(|line| line.moves.is_empty());
        self.add_line(source, moves);
        self.seek_to_end();
        self.is_at_last_move = true;
    }

    pub(crate) fn toggle_pin(&mut self) {
        let FrameBuffer::Complete(analysis) = &mut self.buffer else { return };
        self.pinned = self.pinned.is_none().then(|| analysis.trace.clone());
        analysis.divergence = None;
        // A recording under way compares with the old pin, so it has to start again.
        self.recording.take_if(|recording| recording.is_running());
    }

    /// Moves the scrubber, which then also decides where a move by hand goes on from.
    pub(crate) fn control_playhead(&mut self, control: impl FnOnce(&mut Playhead, &[Frame])) {
        control(&mut self.playhead, self.buffer.frames());
        self.is_at_last_move = false;
    }

    pub(super) fn seek_to_end(&mut self) {
        self.playhead.seek(self.buffer.frames(), f32::INFINITY);
    }

    /// Starts recording this line, unless that has been done.
    pub(crate) fn record(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        line: Vec<Move>,
    ) {
        self.what_if.take_if(|_| version.level.has_moves());
        let is_same = |old: &Recording| {
            Arc::ptr_eq(&old.version, version) && old.line == line && old.what_if == self.what_if
        };
        if !self.recording.as_ref().is_some_and(is_same) {
            self.recording = Some(Recording::start(
                jobs,
                version.clone(),
                line,
                self.what_if.clone(),
                self.pinned.clone(),
            ));
        }
    }

    /// Takes in new frames, and lets playback run for `seconds`.
    pub(crate) fn advance(&mut self, seconds: f32, is_looping: bool) {
        let Some(recording) = &mut self.recording else { return };
        recording.poll(&mut self.buffer);
        if let (FrameBuffer::Complete(analysis), false) = (&self.buffer, recording.is_running())
            && let Some(line) = self.lines.iter_mut().find(|line| line.moves == recording.line)
        {
            line.links = analysis.trace.longest_chain();
        }
        let at_end = match (recording.is_running(), is_looping) {
            (true, _) => AtEnd::Wait,
            (false, true) => AtEnd::Loop,
            (false, false) => AtEnd::Stop,
        };
        if recording.has_frames {
            self.playhead.advance(self.buffer.frames(), at_end, self.followed, seconds);
        }
    }
}
