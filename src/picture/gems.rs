//! The pieces of games of lines: cut gems. Each colour has its own cut, with its glyph on the table.

use super::pieces::{Inks, PiecePainter, regular};
use super::{Point, Sprite};
use crate::board::Colour;

/// The table's share of the gem's width.
const TABLE: f32 = 0.66;
/// Towards the light.
const LIGHT: Point = [-0.5, -0.87];

pub(super) fn draw(sprite: &Sprite, colour: Colour, inks: Inks, painter: &mut PiecePainter<'_>) {
    let outline = outline(colour);
    let table: Vec<Point> = outline.iter().map(|corner| corner.map(|it| it * TABLE)).collect();
    // Beneath the facets, it hides the seams between them.
    painter.convex(&outline, inks.fill);
    for (one, next) in (0..outline.len()).map(|it| (it, (it + 1) % outline.len())) {
        let [dx, dy] = [0, 1].map(|axis| outline[next][axis] - outline[one][axis]);
        let lit = (dy * LIGHT[0] - dx * LIGHT[1]) / dx.hypot(dy);
        let facet = [outline[one], outline[next], table[next], table[one]];
        painter.convex(&facet, inks.shade(0.42 * lit - 0.04));
    }
    let (place, scale) =
        if sprite.number.is_some() { ([0.0, -0.21], 0.42) } else { ([0.0, 0.0], 0.82) };
    painter.inset(place, scale).glyph(colour, inks.glyph, inks.fill);
}

/// Its corners, clockwise.
fn outline(colour: Colour) -> Vec<Point> {
    // The right half from the top down; the left half is its mirror image.
    let mirrored = |right: &[Point]| {
        right.iter().copied().chain(right.iter().rev().map(|&[x, y]| [-x, y])).collect()
    };
    match colour {
        Colour::Red => regular(12, 0.47, 1.0 / 24.0),
        Colour::Green => mirrored(&[[0.13, -0.45], [0.47, 0.2], [0.34, 0.43]]),
        Colour::Blue => mirrored(&[[0.33, -0.42], [0.42, -0.33], [0.42, 0.33], [0.33, 0.42]]),
        Colour::Yellow => mirrored(&[[0.08, -0.48], [0.48, -0.08], [0.48, 0.08], [0.08, 0.48]]),
        Colour::Purple => regular(8, 0.48, 1.0 / 16.0),
        Colour::Orange => regular(6, 0.485, 0.0),
        Colour::Cyan => regular(5, 0.485, 0.0),
        Colour::Magenta => mirrored(&[[0.34, -0.43], [0.47, -0.2], [0.13, 0.45]]),
        Colour::Lime => mirrored(&[[0.32, -0.35], [0.47, -0.2], [0.47, 0.2], [0.32, 0.35]]),
        Colour::Teal => mirrored(&[[0.2, -0.47], [0.35, -0.32], [0.35, 0.32], [0.2, 0.47]]),
        Colour::White => regular(6, 0.485, 1.0 / 12.0),
        Colour::Brown => regular(5, 0.485, 0.5),
    }
}
