//! What a pair game shows around its board: the queue, and the pair in hand.

use super::pieces::Art;
use super::{Palette, Point, Scene, Shape, Sprite};
use crate::board::{Piece, Pos, Side, Size};
use crate::play::HeldPair;
use crate::rules::{Rules, Step, pairs};
use crate::trace::PieceId;

/// The cells of room beside a board, for its queue.
pub const QUEUE_ROOM: f32 = 1.9;
/// Between a board and its queue.
const QUEUE_GAP: f32 = 0.35;
/// From one step to the next across and down, in pieces.
const PITCH: Point = [1.25, 2.4];

fn sprite(piece: impl Into<Piece>) -> Sprite {
    Sprite::new(PieceId::painted(Pos::default()), piece.into(), Pos::default())
}

/// Where the steps of a queue stand. They run down one column after another, as small as it takes
/// for all to be in view.
#[derive(Clone, Copy, Debug)]
pub struct QueueLayout {
    corner: Point,
    room: Point,
    rows: usize,
    /// The side of a piece, in cells.
    pub side: f32,
}

impl QueueLayout {
    /// For so many steps in `room`, with pieces of at most `largest`.
    pub fn within(room: Point, count: usize, largest: f32) -> Self {
        let with_columns = |columns: usize| {
            let rows = count.div_ceil(columns).max(1);
            let across = room[0] / (columns as f32 * PITCH[0]);
            let side = across.min(room[1] / (rows as f32 * PITCH[1])).min(largest);
            Self { corner: [0.0; 2], room, rows, side }
        };
        let larger = |best: Self, next: Self| if next.side > best.side { next } else { best };
        (2..=count).map(with_columns).fold(with_columns(1), larger)
    }

    /// The same to the right of a board, in the coordinates of the board's scene.
    pub fn beside(size: Size, count: usize, largest: f32) -> Self {
        let room = [QUEUE_ROOM - QUEUE_GAP, size.height() as f32];
        Self {
            corner: [size.width() as f32 + QUEUE_GAP, 0.0],
            ..Self::within(room, count, largest)
        }
    }

    /// The middles of a step's upper and lower piece.
    pub fn centres(&self, index: usize) -> [Point; 2] {
        let (column, row) = ((index / self.rows) as f32, (index % self.rows) as f32);
        let x = self.corner[0] + (column * PITCH[0] + 0.5) * self.side;
        [0.5, 1.5].map(|down| [x, self.corner[1] + (row * PITCH[1] + down) * self.side])
    }

    /// The steps in their places. A drop of garbage is one piece.
    pub fn scene(&self, steps: &[Step], rules: Rules, palette: &Palette) -> Scene {
        let (art, mut shapes) = (Art::of(rules, palette), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            let pieces = match *step {
                Step::Pair(axis, child) => vec![child.into(), axis.into()],
                Step::Garbage { hard, .. } => vec![pairs::garbage_piece(hard)],
            };
            for (piece, centre) in pieces.into_iter().zip(self.centres(index)) {
                Sprite { scale: self.side, ..sprite(piece) }.draw(
                    centre,
                    art,
                    palette,
                    &mut shapes,
                );
            }
        }
        Scene { size: [0, 1].map(|axis| self.corner[axis] + self.room[axis]), shapes }
    }
}

/// The rows that the pair in hand needs above a board. Its lower piece hangs in a hidden row, if
/// there is one.
pub fn headroom(rules: Rules) -> f32 {
    if rules.hidden_rows > 0 { 1.0 } else { 2.1 }
}

/// The pair over its column, with a ring around its axis, in the coordinates of the board's scene.
/// With `shows_landing`, small copies stand where it would land.
pub fn held_pair_scene(
    pair: &HeldPair,
    size: Size,
    rules: Rules,
    shows_landing: bool,
    palette: &Palette,
) -> Scene {
    let (art, mut shapes) = (Art::of(rules, palette), Vec::new());
    let (x, lower) = (pair.column as f32 + 0.5, 1.5 - headroom(rules));
    let centres = match pair.side {
        Side::Up => [[x, lower], [x, lower - 1.0]],
        Side::Right => [[x, lower], [x + 1.0, lower]],
        Side::Down => [[x, lower - 1.0], [x, lower]],
        Side::Left => [[x, lower], [x - 1.0, lower]],
    };
    for (nth, colour) in pair.colours.into_iter().enumerate() {
        if let Some(cells) = pair.landing
            && shows_landing
            && size.contains(cells[nth])
        {
            let centre = [cells[nth].x as f32 + 0.5, (size.height() - cells[nth].y) as f32 - 0.5];
            let fill = palette.piece(colour.into());
            shapes.push(Shape::Ring { centre, radius: 0.42, width: 0.04, fill });
            Sprite { scale: 0.6, fade: 0.4, ..sprite(colour) }.draw(
                centre,
                art,
                palette,
                &mut shapes,
            );
        }
        let fade = if pair.landing.is_some() { 0.0 } else { 0.65 };
        Sprite { fade, ..sprite(colour) }.draw(centres[nth], art, palette, &mut shapes);
    }
    shapes.push(Shape::Ring { centre: centres[0], radius: 0.48, width: 0.06, fill: palette.text });
    Scene { size: [size.width() as f32, size.height() as f32], shapes }
}
