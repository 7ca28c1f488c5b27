//! The few shapes that every picture is made of.

use super::Rgb;
use crate::board::Piece;
use crate::picture::bitmap::Pixels;
use std::sync::Arc;

/// A place in a scene, in cells from its top left corner. Here, unlike on a board, `y` grows downwards.
pub type Point = [f32; 2];

/// One shape, opaque unless it is an image. Lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Shape {
    /// A filled rectangle with round corners.
    Rect { min: Point, max: Point, radius: f32, fill: Rgb },
    /// A filled circle.
    Circle { centre: Point, radius: f32, fill: Rgb },
    /// The line of a circle, `width` thick.
    Ring { centre: Point, radius: f32, width: f32, fill: Rgb },
    /// A filled convex polygon, clockwise.
    Polygon { points: Vec<Point>, fill: Rgb },
    /// A few letters in bold, centred both ways; `size` is the font size.
    Text { centre: Point, size: f32, text: String, fill: Rgb },
    /// A pack's sprite for a piece, stretched over a rectangle; `opacity` is from 0 to 1.
    Image { min: Point, max: Point, piece: Piece, pixels: Arc<Pixels>, opacity: f32 },
}

impl Shape {
    /// A rectangle that reaches `half` to each side of `centre`.
    pub(super) fn around([x, y]: Point, half: Point, radius: f32, fill: Rgb) -> Self {
        Self::Rect {
            min: [x - half[0], y - half[1]],
            max: [x + half[0], y + half[1]],
            radius,
            fill,
        }
    }
}

/// Shapes in the order of drawing. There is no background: that is [`Palette::board`](super::Palette).
/// A piece that drops in starts above the top edge, so clip to the size.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The width and height in cells.
    pub size: Point,
    /// Back to front.
    pub shapes: Vec<Shape>,
}
