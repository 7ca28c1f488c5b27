//! The pieces of games of groups: blobs with faces, which join. The colour's glyph is the mouth.

use super::pieces::{Inks, PiecePainter};
use super::{Point, Rgb, Shape, Sprite};
use crate::board::{Colour, Side};

const RADIUS: f32 = 0.455;

pub(super) fn draw(sprite: &Sprite, colour: Colour, inks: Inks, painter: &mut PiecePainter<'_>) {
    body(inks, painter);
    if sprite.number.is_some() {
        eyes(sprite, [0.215, -0.16], 0.09, inks, painter);
        painter.inset([0.0, -0.25], 0.48).glyph(colour, inks.glyph, inks.fill);
    } else {
        eyes(sprite, [0.16, -0.13], 0.125, inks, painter);
        painter.inset([0.0, 0.19], 0.68).glyph(colour, inks.glyph, inks.fill);
    }
}

/// A blob with closed eyes, on a square if it is hard garbage.
pub(super) fn draw_garbage(
    sprite: &Sprite,
    is_hard: bool,
    inks: Inks,
    painter: &mut PiecePainter<'_>,
) {
    if is_hard {
        painter.rect([0.0, 0.0], [0.46, 0.46], 0.1, inks.glyph);
    }
    body(inks, &mut painter.inset([0.0, 0.0], 0.86));
    let y = if sprite.number.is_some() { -0.19 } else { -0.02 };
    for x in [-0.15, 0.15] {
        painter.rect([x, y], [0.085, 0.028], 0.028, inks.glyph);
    }
}

fn body(inks: Inks, painter: &mut PiecePainter<'_>) {
    painter.rect([0.0, 0.0], [RADIUS; 2], 0.42, inks.shade(-0.3));
    painter.rect([0.0, -0.025], [RADIUS - 0.012, RADIUS - 0.03], 0.4, inks.fill);
    painter.circle([-0.2, -0.335], 0.04, inks.shade(0.6));
}

/// The eyes widen as the blob pops, and close as it lands.
fn eyes(sprite: &Sprite, [x, y]: Point, radius: f32, inks: Inks, painter: &mut PiecePainter<'_>) {
    let pupil = radius * (0.56 - 0.26 * sprite.flash);
    for side in [-1.0, 1.0] {
        if sprite.squash > 0.3 {
            painter.rect([side * x, y], [radius, 0.025], 0.025, inks.glyph);
        } else {
            painter.circle([side * x, y], radius * (1.0 + 0.2 * sprite.flash), inks.white);
            painter.circle([side * (x - 0.18 * radius), y + 0.12 * radius], pupil, inks.black);
        }
    }
}

/// The waist between a blob and the one to its right or above it. `middle` is on their shared edge.
pub(super) fn neck([x, y]: Point, side: Side, fill: Rgb) -> [Shape; 2] {
    let corners = [[-0.18, -0.335], [0.06, -0.22], [0.06, 0.22], [-0.18, 0.335]];
    [1.0, -1.0].map(|half| {
        // Turning, unlike mirroring, keeps the corners clockwise.
        let turned = |[along, across]: Point| match side {
            Side::Right | Side::Left => [x + half * along, y - 0.015 + half * across],
            Side::Up | Side::Down => [x - half * across, y + half * along],
        };
        Shape::Polygon { points: corners.map(turned).to_vec(), fill }
    })
}
