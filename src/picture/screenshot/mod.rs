//! Reads boards from screenshots of any game with a grid of coloured pieces.
//!
//! [`read`] looks for grids in frames, and for grids that repeat without one. [`Reading::new`] tells
//! the pieces of a field from its background, groups those that look alike, and names the groups.
//! Rensa's own pictures are recognised as such, and compared with the pieces that it draws.

mod background;
mod cells;
mod colour;
mod confidence;
mod edges;
mod extent;
mod find;
mod frames;
mod groups;
mod lattice;
mod names;
mod own;
mod patch;
mod periods;
mod reading;

pub use reading::Reading;

use crate::board::{Pos, Size};
use crate::i18n::{Message, Worded, display_worded, msg};
use crate::picture::bitmap::Pixels;
use crate::rules::Game;

/// The fewest pixels across a cell that can be read.
pub const MIN_CELL_PIXELS: f32 = 4.0;

/// A part of a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// From the left, the top, the width and the height.
    pub fn new([left, top, width, height]: [f32; 4]) -> Self {
        Self { left, top, width, height }
    }

    /// All of a picture.
    pub fn of(picture: &Pixels) -> Self {
        Self::new([0.0, 0.0, picture.width as f32, picture.height as f32])
    }

    /// The share of the smaller of two rectangles that lies in the other.
    pub fn overlap(self, other: Self) -> f32 {
        let common = |a: f32, along_a: f32, b: f32, along_b: f32| {
            ((a + along_a).min(b + along_b) - a.max(b)).max(0.0)
        };
        common(self.left, self.width, other.left, other.width)
            * common(self.top, self.height, other.top, other.height)
            / (self.width * self.height).min(other.width * other.height)
    }

    fn scaled(self, factor: f32) -> Self {
        Self::new([self.left, self.top, self.width, self.height].map(|length| length * factor))
    }
}

/// A grid that lies over a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// The outer edge of its cells.
    pub rect: Rect,
    /// Its columns and rows.
    pub size: Size,
}

impl Field {
    /// The width and height of a cell.
    pub fn pitch(&self) -> [f32; 2] {
        [self.rect.width / self.size.width() as f32, self.rect.height / self.size.height() as f32]
    }

    /// Where a cell lies in the picture.
    pub fn cell(&self, pos: Pos) -> Rect {
        let [width, height] = self.pitch();
        let rows_above = (self.size.height() - 1 - pos.y) as f32;
        let (left, top) =
            (self.rect.left + pos.x as f32 * width, self.rect.top + rows_above * height);
        Rect { left, top, width, height }
    }

    fn scaled(self, factor: f32) -> Self {
        Self { rect: self.rect.scaled(factor), ..self }
    }
}

/// What the user has said about a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hints {
    /// The game that it shows.
    pub game: Game,
    /// The one field to read.
    pub crop: Option<Rect>,
    /// The columns and rows of a field.
    pub size: Option<Size>,
}

impl From<Game> for Hints {
    fn from(game: Game) -> Self {
        Self { game, crop: None, size: None }
    }
}

/// Why a picture gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
pub enum ScreenshotError {
    NoBoard,
    Outside { width: usize, height: usize },
    CellsTooSmall,
}

display_worded!(ScreenshotError);

impl Worded for ScreenshotError {
    fn message(&self) -> Message {
        match self {
            Self::NoBoard => msg!("picture-no-board"),
            Self::Outside { width, height } => msg!("picture-outside", width, height),
            Self::CellsTooSmall => {
                msg!("picture-cells-too-small", least = MIN_CELL_PIXELS.to_string())
            }
        }
    }
}

/// Reads each field of a picture, row by row from the top left.
pub fn read(picture: &Pixels, hints: Hints) -> Result<Vec<Reading>, ScreenshotError> {
    let Some(rect) = hints.crop else {
        if picture.rgba.is_empty() {
            return Err(ScreenshotError::NoBoard);
        }
        let readings = own::find(picture, hints).unwrap_or_else(|| find::readings(picture, hints));
        return if readings.is_empty() { Err(ScreenshotError::NoBoard) } else { Ok(readings) };
    };
    let Pixels { width, height, .. } = *picture;
    if rect.left + rect.width > width as f32 || rect.top + rect.height > height as f32 {
        return Err(ScreenshotError::Outside { width, height });
    }
    let size = hints.size.unwrap_or_else(|| find::size_of(picture, rect, hints.game));
    let field = Field { rect, size };
    if field.pitch().iter().any(|&pixels| pixels < MIN_CELL_PIXELS) {
        return Err(ScreenshotError::CellsTooSmall);
    }
    Ok(vec![Reading::new(picture, field, hints.game)])
}

/// The part of a game's usual board that a player sees.
pub fn visible_size(game: Game) -> Option<Size> {
    game.usual_size().map(|size| Size::clamped(size.width(), game.rules().visible_rows(size)))
}
