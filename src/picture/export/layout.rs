//! Lays out the tiles of a subject. They all have one size.

use super::content::{Content, Shown};
use super::tile::{Caption, Panel, Tile};
use super::{ExportError, MARGIN, Options, Subject};
use crate::board::{Board, MAX_SIDE, Piece, Size};
use crate::i18n::tr;
use crate::level::Level;
use crate::picture::{Point, Stage, font, refill_height};
use crate::rules::{MoveLimit, Step, pairs};

// Lengths are in cells.
const TITLE_SIZE: f32 = 0.46;
const NOTE_SIZE: f32 = 0.36;
const LINE_HEIGHT: f32 = 0.62;
/// Captions need this much room, however narrow the board.
const MIN_WIDTH: f32 = 4.0;
const QUEUE_SCALE: f32 = 0.625;
/// The room for one step of the queue.
const STEP_PITCH: Point = [0.875, 1.5];
const MAX_QUEUE_COLUMNS: usize = 4;

const SLIDE_SECONDS: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum TextStyle {
    Title,
    Caption,
    Note,
}

pub(super) struct Layout<'a> {
    pub options: &'a Options,
    content: Content<'a>,
    /// The lines of text above each board, and below it.
    text_lines: [usize; 2],
    /// The room for the largest board with its queue.
    body: Point,
}

impl<'a> Layout<'a> {
    pub fn new(subject: Subject<'a>, options: &'a Options) -> Result<Self, ExportError> {
        let content = Content::new(subject, options)?;
        let mut layout = Self { options, content, text_lines: [0; 2], body: [0.0; 2] };
        for (level, rows) in layout.content.levels() {
            let queue = layout.queue_columns(level, rows) as f32 * STEP_PITCH[0];
            let least = if options.captions { MIN_WIDTH } else { 0.0 };
            layout.body[0] =
                layout.body[0].max(level.board.size().width() as f32 + queue).max(least);
            layout.body[1] = layout.body[1].max(rows as f32 + refill_height(level.refill.height()));
        }
        let above =
            layout.content.levels().into_iter().map(|(level, _)| layout.heading(level).len());
        let below = (0..layout.count()).map(|index| layout.footing(index).len());
        layout.text_lines = [above.max(), below.max()].map(Option::unwrap_or_default);
        Ok(layout)
    }

    pub fn count(&self) -> usize {
        self.content.count()
    }

    /// How many cells the boards of all tiles have.
    pub fn cells(&self) -> usize {
        self.content.cells()
    }

    /// What a tile is called, and its caption.
    pub fn footer(&self, index: usize) -> [String; 2] {
        self.content.footer(index)
    }

    /// The room for a board with its queue.
    pub fn body(&self) -> Point {
        self.body
    }

    pub fn tile_size(&self) -> Point {
        [self.body[0], self.body[1] + self.text_lines.iter().sum::<usize>() as f32 * LINE_HEIGHT]
    }

    /// How long the motion into a tile takes, and how long the tile then stands, in seconds.
    pub fn timing(&self, index: usize) -> (f32, f32) {
        let Some(motion) = self.content.motion_seconds(index) else { return (0.0, SLIDE_SECONDS) };
        let is_dwelt_on = index + 1 == self.count() || self.content.annotation(index).is_some();
        (motion, if is_dwelt_on { SLIDE_SECONDS } else { 0.12 })
    }

    /// Tile `index`, with `remaining` (0 to 1) of the motion into it still to come.
    pub fn tile(&self, index: usize, remaining: f32) -> Tile {
        let Options { palette, clear, .. } = self.options;
        let Shown { level, scene, refill, dealt } = self.content.show(index, remaining);
        let floor = self.text_lines[0] as f32 * LINE_HEIGHT + self.body[1];
        let origin = [0.0, floor - scene.size[1]];
        let queue_origin = [scene.size[0] + STEP_PITCH[0] - QUEUE_SCALE, origin[1]];
        let queue = self.queue(level, scene.size[1] as usize, dealt, queue_origin);
        let fill = (!clear).then_some(palette.board);
        let board = Panel { origin, scale: 1.0, scene, fill };
        let above = [0.0, origin[1] - refill_height(level.refill.height())];
        let refill = refill.map(|scene| Panel { origin: above, scale: 1.0, scene, fill });

        let muted = palette.text.towards(palette.page, 0.3);
        let lines = |lines: Vec<(String, TextStyle)>, top: f32| {
            lines.into_iter().enumerate().map(move |(line, (text, style))| Caption {
                text,
                origin: [0.0, top + line as f32 * LINE_HEIGHT + 0.4],
                size: if style == TextStyle::Title { TITLE_SIZE } else { NOTE_SIZE },
                is_bold: style == TextStyle::Title,
                fill: if style == TextStyle::Note { muted } else { palette.text },
            })
        };
        let captions =
            lines(self.heading(level), 0.0).chain(lines(self.footing(index), floor + 0.15));
        Tile {
            panels: std::iter::once(board).chain(queue).chain(refill).collect(),
            captions: captions.collect(),
        }
    }

    /// The lines above a board.
    fn heading(&self, level: &Level) -> Vec<(String, TextStyle)> {
        if !self.options.captions {
            return Vec::new();
        }
        let title = font::shorten(&level.title, true, self.body[0] / TITLE_SIZE);
        let title = (!title.is_empty()).then_some((title, TextStyle::Title));
        title.into_iter().chain(self.wrapped(&goal_text(level), TextStyle::Note)).collect()
    }

    /// The lines below a board.
    fn footing(&self, index: usize) -> Vec<(String, TextStyle)> {
        if !self.options.captions {
            return Vec::new();
        }
        let [name, caption] = self.footer(index);
        self.wrapped(&name, TextStyle::Note)
            .chain(self.wrapped(&caption, TextStyle::Caption))
            .collect()
    }

    fn wrapped(&self, text: &str, style: TextStyle) -> impl Iterator<Item = (String, TextStyle)> {
        font::wrap(text, self.body[0] / NOTE_SIZE).into_iter().map(move |line| (line, style))
    }

    fn queue_columns(&self, level: &Level, rows: usize) -> usize {
        let is_shown = self.options.captions && level.rules().uses_queue();
        let columns = level.queue.len().div_ceil(steps_per_column(rows));
        if is_shown { columns.min(MAX_QUEUE_COLUMNS) } else { 0 }
    }

    /// The steps that are still to come, each with its axis piece at the bottom.
    fn queue(&self, level: &Level, height: usize, dealt: usize, origin: Point) -> Vec<Panel> {
        let rows = steps_per_column(height);
        let steps = level.queue.iter().skip(dealt).take(rows * self.queue_columns(level, height));
        let panel = |(index, step): (usize, &Step)| {
            let pieces: [Piece; 2] = match *step {
                Step::Pair(axis, child) => [axis.into(), child.into()],
                Step::Garbage { hard, .. } => [pairs::garbage_piece(hard); 2],
            };
            let board = Board::from_fn(Size::clamped(1, 2), |pos| Some(pieces[pos.y]));
            let scene = Stage::of_board(&board, level.rules()).pieces(&self.options.palette);
            let place = [index / rows, index % rows];
            let origin = [0, 1].map(|axis| origin[axis] + place[axis] as f32 * STEP_PITCH[axis]);
            Panel { origin, scale: QUEUE_SCALE, scene, fill: None }
        };
        steps.enumerate().map(panel).collect()
    }
}

fn steps_per_column(rows: usize) -> usize {
    ((rows as f32 / STEP_PITCH[1]) as usize).max(1)
}

pub(super) fn goal_text(level: &Level) -> String {
    let Some(goal) = level.describe_goals() else { return String::new() };
    level.game.vocabulary().scope(|| match level.limit_in_force() {
        MoveLimit::Any => tr!("caption-goal", goal),
        limit => tr!("caption-goal-in", goal, limit),
    })
}

/// The layout in reverse: each place where the board of a picture of one tile may lie, as its left,
/// top, width and height in pixels.
pub(crate) fn possible_boards(pixels: [usize; 2]) -> impl Iterator<Item = ([f32; 4], Size)> {
    const MAX_HEADING_LINES: usize = 4;
    let [width, height] = pixels.map(|it| it as f32);
    let widths =
        (1..=MAX_SIDE).flat_map(|columns| (0..=MAX_QUEUE_COLUMNS).map(move |it| (columns, it)));
    let texts = (0..=MAX_HEADING_LINES).map(|above| [above, 1]).chain([[0, 0]]);
    let layouts = widths.flat_map(move |across| texts.clone().map(move |lines| (across, lines)));
    layouts.filter_map(move |((columns, queue), lines)| {
        let [above, below] = lines.map(|it| it as f32 * LINE_HEIGHT);
        let least = if below > 0.0 { MIN_WIDTH } else { 0.0 };
        let cell =
            width / ((columns as f32 + queue as f32 * STEP_PITCH[0]).max(least) + 2.0 * MARGIN);
        let rows = height / cell - 2.0 * MARGIN - above - below;
        let is_whole = (rows - rows.round()).abs() * cell <= 0.6 + 0.6 * height / width;
        if !is_whole {
            return None;
        }
        let size = Size::new(columns, rows.round() as usize).ok()?;
        Some(([MARGIN, MARGIN + above, columns as f32, rows.round()].map(|it| it * cell), size))
    })
}
