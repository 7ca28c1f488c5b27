//! How the layers and the refill look.

use super::pieces::{Art, PiecePainter};
use super::{Palette, Point, Rgb, Scene, Shape, Sprite, Stage};
use crate::board::{Layer, Pos};
use crate::trace::PieceId;

/// The height of a row of the refill, in cells. Its pieces are smaller by as much.
pub const REFILL_ROW: f32 = 0.6;
/// Between the refill and the board, in cells.
const REFILL_GAP: f32 = 0.3;
const ICE_EDGE: Rgb = Rgb::hex(0x5ab4e6);
const JAM: Rgb = Rgb::hex(0xe8833a);
const ENTRY: Rgb = Rgb::hex(0x3ecb8b);
const EXIT: Rgb = Rgb::hex(0xf7c948);
pub(super) const PORTAL_IN: Rgb = Rgb::hex(0xf78f3f);
pub(super) const PORTAL_OUT: Rgb = Rgb::hex(0x62dcf0);

/// How large a piece is drawn within a layer, so that the layer shows around it.
pub(super) fn piece_scale(layer: Layer) -> f32 {
    match layer {
        Layer::Pin
        | Layer::Hole
        | Layer::Spawner
        | Layer::Dispenser
        | Layer::Exit
        | Layer::PortalIn
        | Layer::PortalOut => 1.0,
        Layer::Ice | Layer::Jam => 0.8,
        Layer::Tile => 0.84,
    }
}

/// The part of a layer that lies under the piece. `scale` is what other layers leave of the cell.
pub(super) fn beneath(layer: Layer, centre: Point, scale: f32, palette: &Palette) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut painter = PiecePainter::new(centre, scale, &mut shapes);
    match layer {
        Layer::Ice => {
            painter.rect([0.0, 0.0], [0.48; 2], 0.1, palette.ice.towards(ICE_EDGE, 0.6));
            painter.rect([0.0, 0.0], [0.43; 2], 0.07, palette.ice);
        }
        Layer::Tile => {
            painter.rect([0.0, 0.0], [0.485; 2], 0.05, palette.tile.towards(Rgb::WHITE, 0.16));
            painter.rect([0.0, 0.0], [0.43; 2], 0.03, palette.tile.towards(Rgb::INK, 0.18));
        }
        Layer::Hole => {
            // A little over the cell, so that no seam shows between two.
            let fill = palette.page.towards(palette.dot, 0.25);
            shapes.push(Shape::around(centre, [0.51; 2], 0.0, fill));
        }
        Layer::Jam => shapes.push(Shape::around(centre, [0.47; 2], 0.3, JAM)),
        _ => {}
    }
    shapes
}

/// The part of a layer that lies over the piece.
pub(super) fn above(layer: Layer, centre: Point, palette: &Palette) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut painter = PiecePainter::new(centre, 1.0, &mut shapes);
    match layer {
        Layer::Pin => {
            // A dark rim sets it off from a piece of any colour.
            for (rim, fill) in [(0.04, Rgb::INK), (0.0, Rgb::WHITE)] {
                let needle = [
                    [0.17 - rim, -0.23 - rim],
                    [0.23 + rim, -0.17 + rim],
                    [0.02 - rim, -0.02 + rim],
                ];
                painter.convex(&needle, fill);
                painter.circle([0.24, -0.24], 0.145 + rim, fill);
                painter.circle([0.345, -0.345], 0.11 + rim, fill);
            }
            painter.circle([0.345, -0.345], 0.055, Rgb::INK);
        }
        Layer::Ice => {
            let glint = palette.ice.towards(Rgb::WHITE, 0.6);
            painter.convex(&[[-0.04, -0.4], [0.1, -0.4], [-0.4, 0.1], [-0.4, -0.04]], glint);
            painter.convex(&[[0.4, 0.04], [0.4, 0.11], [0.11, 0.4], [0.04, 0.4]], glint);
        }
        Layer::Jam => {
            painter.rect([0.0, -0.3], [0.36, 0.12], 0.12, JAM);
            for (x, length) in [(-0.24, 0.16), (0.25, 0.22)] {
                painter.rect([x, -0.26 + length], [0.06, length], 0.06, JAM);
            }
        }
        Layer::Spawner => painter.gate(-0.46, ENTRY),
        Layer::Dispenser => painter.gate(-0.46, EXIT),
        Layer::Exit => painter.gate(0.46, EXIT),
        Layer::PortalIn => painter.gate(0.46, PORTAL_IN),
        Layer::PortalOut => painter.gate(-0.46, PORTAL_OUT),
        Layer::Tile | Layer::Hole => {}
    }
    shapes
}

impl PiecePainter<'_> {
    /// A bar across the top or the foot of the cell, with an arrowhead that points down.
    fn gate(&mut self, y: f32, fill: Rgb) {
        self.rect([0.0, y], [0.42, 0.04], 0.04, fill);
        let top = y.min(0.3);
        self.convex(&[[-0.19, top - 0.03], [0.19, top - 0.03], [0.0, top + 0.22]], Rgb::INK);
        self.convex(&[[-0.13, top], [0.13, top], [0.0, top + 0.17]], fill);
    }
}

/// The room that so many rows of a refill take above a board, in cells.
pub fn refill_height(rows: usize) -> f32 {
    if rows == 0 { 0.0 } else { rows as f32 * REFILL_ROW + REFILL_GAP }
}

impl Stage {
    /// The first `rows` of what waits for each column, the next to enter lowest.
    pub fn refill_scene(&self, rows: usize, palette: &Palette) -> Scene {
        let mut shapes = Vec::new();
        for place in (0..self.size.width()).flat_map(|x| (0..rows).map(move |y| Pos { x, y })) {
            let centre = [place.x as f32 + 0.5, ((rows - place.y) as f32 - 0.5) * REFILL_ROW];
            match self.refill.column(place.x).get(place.y) {
                Some(&piece) => {
                    let sprite = Sprite::new(PieceId::refilled(place), piece, place);
                    Sprite { scale: REFILL_ROW, ..sprite }.draw(
                        centre,
                        Art::of(self.rules, palette),
                        palette,
                        &mut shapes,
                    );
                }
                None => shapes.push(Shape::Circle { centre, radius: 0.03, fill: palette.dot }),
            }
        }
        Scene { size: [self.size.width() as f32, rows as f32 * REFILL_ROW], shapes }
    }
}
