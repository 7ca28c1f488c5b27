//! What each tile of a subject shows: a board with its marks, and the words for it.

use super::{ExportError, Options, Subject};
use crate::i18n::{Worded, tr};
use crate::level::{Annotation, Level, Mark, Moment};
use crate::picture::{Numbers, OverlayScene, Scene, Stage, seconds};
use crate::puyo::{Firing, Trigger};
use crate::rules::{Move, Scoring};
use crate::trace::{Event, Frame, ReplayError, Trace, moment_at};
use std::ops::Range;

pub(super) struct Content<'a> {
    options: &'a Options,
    source: Source<'a>,
}

enum Source<'a> {
    /// Some frames of a line, which all show the same rows.
    Line { level: &'a Level, trace: Trace, numbers: Numbers, shown: Range<usize>, rows: usize },
    /// Start boards, and how many rows each shows.
    Pack(Vec<(&'a Level, usize)>),
}

/// The board of one tile.
pub(super) struct Shown<'a> {
    pub level: &'a Level,
    pub scene: Scene,
    /// What waits above it, if the level has a refill.
    pub refill: Option<Scene>,
    /// How many steps of the queue are gone.
    pub dealt: usize,
}

impl<'a> Content<'a> {
    pub fn new(subject: Subject<'a>, options: &'a Options) -> Result<Self, ExportError> {
        let of_line = |level, line, only: Option<usize>| {
            // The start of an unlit chain is shown as it is painted.
            let trace = if only == Some(0) {
                Trace::record(level, line)?
            } else {
                drawn_run(level, line, options.trigger.clone())?
            };
            let last = trace.frames().len() - 1;
            let shown = match only {
                Some(asked) if asked > last => {
                    return Err(ExportError::NoSuchFrame { asked, last });
                }
                Some(index) => index..index + 1,
                None => 0..last + 1,
            };
            let rows = rows_shown(level, trace.frames(), shown.clone(), options);
            Ok(Source::Line { level, numbers: Numbers::new(trace.frames()), trace, shown, rows })
        };
        let source = match subject {
            Subject::Frame(level, line, index) => of_line(level, line, Some(index))?,
            Subject::Line(level, line) => of_line(level, line, None)?,
            Subject::Pack([]) => return Err(ExportError::NoLevels),
            Subject::Pack(levels) => {
                let rows = |level| rows_shown(level, &stored_frames(level, options), 0..1, options);
                Source::Pack(levels.iter().map(|level| (level, rows(level))).collect())
            }
        };
        Ok(Self { options, source })
    }

    /// Each level, with how many of its rows are shown.
    pub fn levels(&self) -> Vec<(&'a Level, usize)> {
        match self.source {
            Source::Line { level, rows, .. } => vec![(level, rows)],
            Source::Pack(ref levels) => levels.clone(),
        }
    }

    pub fn count(&self) -> usize {
        match &self.source {
            Source::Line { shown, .. } => shown.len(),
            Source::Pack(levels) => levels.len(),
        }
    }

    pub fn cells(&self) -> usize {
        let levels = self.levels();
        let cells: usize = levels
            .iter()
            .map(|(level, rows)| level.board.size().width() * (rows + level.refill.height()))
            .sum();
        cells * (self.count() / levels.len())
    }

    /// How long the motion into a tile takes, if it follows from the one before.
    pub fn motion_seconds(&self, index: usize) -> Option<f32> {
        match &self.source {
            Source::Line { trace, .. } if index > 0 => Some(seconds(&trace.frames()[index].event)),
            _ => None,
        }
    }

    pub fn annotation(&self, index: usize) -> Option<&'a Annotation> {
        match &self.source {
            Source::Line { level, trace, shown, .. } => {
                annotation(level, trace.frames(), shown.start + index)
            }
            Source::Pack(levels) => levels[index].0.annotation(&Moment::default()),
        }
    }

    /// What a tile is called, and its caption.
    pub fn footer(&self, index: usize) -> [String; 2] {
        let name = match &self.source {
            Source::Line { trace, shown, .. } => match shown.start + index {
                0 => tr!("board-start"),
                index => trace.frames()[index].worded(),
            },
            Source::Pack(_) => tr!("caption-level", number = index + 1),
        };
        [name, self.annotation(index).map(|it| it.caption.clone()).unwrap_or_default()]
    }

    /// Tile `index`, with `remaining` (0 to 1) of the motion into it still to come.
    pub fn show(&self, index: usize, remaining: f32) -> Shown<'a> {
        let stored;
        let (level, rows, frames, frame, numbers) = match &self.source {
            Source::Line { level, trace, numbers, shown, rows } => {
                (*level, *rows, trace.frames(), shown.start + index, numbers)
            }
            Source::Pack(levels) => {
                let (level, rows) = levels[index];
                let frames = stored_frames(level, self.options);
                stored = (Numbers::new(&frames), frames);
                (level, rows, &stored.1[..], 0, &stored.0)
            }
        };
        let mut stage =
            Stage::at(frames, level.rules(), frame as f32 - remaining).lowest_rows(rows);
        if self.options.numbers {
            stage = stage.numbered(numbers);
        }
        let mut scene = stage.scene(&self.options.palette);
        let mut overlay = OverlayScene::new(stage.size, &self.options.palette);
        let is_sequence = matches!(&self.source, Source::Line { shown, .. } if shown.len() > 1);
        if is_sequence {
            if self.options.numbers {
                overlay.trails(frames, frame);
            }
            overlay.counter(frames, frame, &level.rules());
        }
        if remaining == 0.0 {
            let to_come = frames[frame + 1..].len().min(if is_sequence { 1 } else { usize::MAX });
            if self.options.arrows {
                overlay.moves(&frames[frame + 1..][..to_come]);
            }
            overlay.marks(self.annotation(index).map_or(&[], |it| &it.marks));
        }
        scene.shapes.extend(overlay.into_scene().shapes);
        let deals = frames[..=frame].iter().filter(|it| matches!(it.event, Event::Deal { .. }));
        let waiting = level.refill.height();
        let refill = (waiting > 0).then(|| stage.refill_scene(waiting, &self.options.palette));
        Shown { level, scene, refill, dealt: deals.count() }
    }
}

fn annotation<'a>(level: &'a Level, frames: &[Frame], index: usize) -> Option<&'a Annotation> {
    if level.annotations.is_empty() { None } else { level.annotation(&moment_at(frames, index)) }
}

/// The frames of the stored solution, or only the first if the picture needs no more.
fn stored_frames(level: &Level, options: &Options) -> Vec<Frame> {
    if options.numbers || options.arrows {
        Trace::record_playable(level, &level.solution).0.frames().to_vec()
    } else {
        vec![Frame::start(level)]
    }
}

/// Every row, or when trimming one more than the pieces, the marks and the moves reach.
fn rows_shown(level: &Level, frames: &[Frame], shown: Range<usize>, options: &Options) -> usize {
    let size = level.board.size();
    if !options.trim || !level.refill.is_empty() {
        return size.height();
    }
    // The counter of links and points is more than a row high.
    let headroom = 1 + usize::from(shown.len() > 1 && level.rules().scoring != Scoring::None);
    let drawn = if options.arrows { &frames[shown.start..] } else { &frames[shown.clone()] };
    let pieces = drawn.iter().flat_map(|frame| frame.tokens.filled().map(|(pos, _)| pos));
    let annotations = shown.filter_map(|index| annotation(level, frames, index));
    let marks = annotations.flat_map(|it| &it.marks).flat_map(Mark::cells);
    let layers = level.layers.iter().map(|(pos, _)| pos);
    let top = pieces
        .chain(marks)
        .chain(layers)
        .filter(|&pos| size.contains(pos))
        .map(|pos| pos.y + 1)
        .max();
    // A queue beside the board needs a row for every two of its steps.
    let rows = (top.unwrap_or(0) + headroom).max(level.queue.len().div_ceil(2)).max(2);
    if rows >= level.rules().visible_rows(size) { size.height() } else { rows }
}

/// The run whose frames are drawn: the line's, or that of an unlit chain with this trigger or its best.
pub(crate) fn drawn_run(
    level: &Level,
    line: &[Move],
    trigger: Option<Trigger>,
) -> Result<Trace, ReplayError> {
    let firing = trigger.map(Firing::WhatIf).or_else(|| Firing::unasked(level));
    firing.map_or_else(|| Trace::record(level, line), |it| Ok(it.trigger().record(level)))
}
