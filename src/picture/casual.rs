//! How the pieces, the badges and the blasts of casual match-three look.

use super::layers::{PORTAL_IN, PORTAL_OUT};
use super::pieces::{Art, PiecePainter};
use super::{Palette, Point, Rgb, Shape, Sprite, Stage};
use crate::board::{Colour, Layer, Piece, Pos, Special};
use crate::rules::Blast;
use std::f32::consts::TAU;

const LEAF: Rgb = Rgb::hex(0x4caf50);

impl Sprite {
    pub(super) fn draw_casual(
        &self,
        centre: Point,
        art: Art,
        palette: &Palette,
        shapes: &mut Vec<Shape>,
    ) {
        if let Piece::Special(colour, kind) = self.piece {
            let scale = self.scale * if kind == Special::Wrapped { 0.74 } else { 1.0 };
            let mut under = PiecePainter::new(centre, self.scale, shapes);
            if kind == Special::Wrapped {
                let wrapper = self.fill(palette).towards(Rgb::WHITE, 0.55 * (1.0 - self.fade));
                under.convex(
                    &[[0.0, -0.53], [0.53, 0.0], [0.0, 0.53], [-0.53, 0.0]],
                    self.fill(palette),
                );
                under.rect([0.0, 0.0], [0.41, 0.41], 0.08, wrapper);
            }
            Self { piece: colour.into(), scale, ..*self }.draw(centre, art, palette, shapes);
        }
        let (fill, white) = (self.fill(palette), Rgb::WHITE.towards(palette.board, self.fade));
        let (dark, light) = (fill.towards(Rgb::INK, 0.4), fill.towards(Rgb::WHITE, 0.35));
        let mut painter = PiecePainter::new(centre, self.scale, shapes);
        match self.piece {
            Piece::Special(_, kind @ (Special::Row | Special::Column)) => {
                let turned = |[along, across]: Point| {
                    if kind == Special::Row { [along, across] } else { [across, along] }
                };
                for across in [-0.27, 0.27] {
                    painter.rect(turned([0.0, across]), turned([0.46, 0.075]), 0.07, dark);
                    painter.rect(turned([0.0, across]), turned([0.44, 0.05]), 0.05, white);
                }
            }
            Piece::Random => {
                painter.circle([0.0, 0.0], 0.38, fill);
                painter.text([0.0, 0.02], 0.44, '?', palette.text.towards(fill, 0.45));
            }
            Piece::Bomb => {
                painter.circle([0.0, 0.0], 0.45, light);
                painter.circle([0.0, 0.0], 0.41, fill);
                for (nth, colour) in Colour::ALL.into_iter().take(6).enumerate() {
                    let (sin, cos) = (TAU * nth as f32 / 6.0).sin_cos();
                    painter.circle([0.26 * sin, -0.26 * cos], 0.085, palette.piece(colour.into()));
                }
                painter.circle([0.0, 0.0], 0.085, white);
            }
            Piece::Charge(_) => {
                painter.ring(0.4, 0.07, fill);
                painter.circle([0.0, 0.0], 0.26, fill);
                painter.circle([0.0, 0.0], 0.15, white);
            }
            Piece::Blocker { hits, falls } => {
                if falls {
                    painter.circle([0.0, 0.0], 0.43, fill);
                    painter.ring(0.31, 0.05, dark);
                } else {
                    painter.rect([0.0, 0.0], [0.48, 0.48], 0.06, dark);
                    for y in [-0.29, 0.0, 0.29] {
                        painter.rect([0.0, y], [0.42, 0.125], 0.03, fill);
                    }
                }
                if hits > 1 {
                    painter.circle([0.0, 0.0], 0.24, light);
                    painter.text([0.0, 0.02], 0.36, hits, Rgb::INK);
                } else if falls {
                    painter.ring(0.15, 0.05, dark);
                }
            }
            Piece::Ingredient => {
                let leaf = LEAF.towards(palette.board, self.fade);
                for side in [-1.0, 1.0] {
                    let stem = [
                        [-0.03, -0.38],
                        [0.04, -0.38],
                        [0.2 * side + 0.03, 0.1],
                        [0.2 * side - 0.03, 0.1],
                    ];
                    painter.convex(&stem, leaf);
                    painter.circle([0.2 * side, 0.19], 0.22, fill);
                    painter.circle([0.2 * side - 0.07, 0.11], 0.05, white);
                }
                painter.convex(&[[0.0, -0.38], [0.2, -0.47], [0.38, -0.33], [0.17, -0.24]], leaf);
            }
            Piece::Special(_, Special::Wrapped)
            | Piece::Colour(_)
            | Piece::Garbage
            | Piece::HardGarbage
            | Piece::Iron
            | Piece::Wall => {}
        }
    }
}

impl Stage {
    /// The hits of layers that take several, the numbers that pair portals up, and the blasts.
    pub(super) fn casual_marks(&self, palette: &Palette, shapes: &mut Vec<Shape>) {
        let mut badge = |pos, corner, number: usize, fill| {
            let mut painter = PiecePainter::new(self.cell_centre(pos), 1.0, shapes);
            painter.circle(corner, 0.17, Rgb::INK);
            painter.circle(corner, 0.145, fill);
            painter.text([corner[0], corner[1] + 0.01], 0.24, number, Rgb::INK);
        };
        for (pos, layer) in self.layers.iter().filter(|&(pos, it)| self.layers.hits(pos, it) > 1) {
            let (corner, fill) = match layer {
                Layer::Tile => ([0.32, 0.32], palette.tile.towards(Rgb::WHITE, 0.45)),
                _ => ([-0.32, -0.32], Rgb::WHITE),
            };
            badge(pos, corner, self.layers.hits(pos, layer).into(), fill);
        }
        for (layer, corner, fill) in [
            (Layer::PortalIn, [-0.32, 0.32], PORTAL_IN),
            (Layer::PortalOut, [0.32, -0.32], PORTAL_OUT),
        ] {
            self.layers
                .cells(layer)
                .zip(1..)
                .for_each(|(pos, number)| badge(pos, corner, number, fill));
        }
        for Blast { at, piece, cells } in &self.blasts {
            let mut painter = PiecePainter::new(self.cell_centre(*at), 1.0, shapes);
            let offset = |pos: &Pos| [pos.x as f32 - at.x as f32, at.y as f32 - pos.y as f32];
            let fill = palette.piece(*piece).towards(palette.flash, 0.6);
            let reach = cells.iter().map(|it| it.x.abs_diff(at.x).max(it.y.abs_diff(at.y))).max();
            match (piece, reach.unwrap_or(0)) {
                (_, 0) => {}
                (Piece::Bomb, _) => {
                    for [x, y] in cells.iter().filter(|&it| it != at).map(offset) {
                        let [dx, dy] = [y, -x].map(|it| 0.035 * it / x.hypot(y));
                        painter.convex(
                            &[[dx, dy], [x + dx, y + dy], [x - dx, y - dy], [-dx, -dy]],
                            fill,
                        );
                    }
                }
                (Piece::Charge(_) | Piece::Special(_, Special::Wrapped), radius @ ..=2) => {
                    painter.ring(radius as f32 + 0.3, 0.14, fill);
                    painter.ring(radius as f32 - 0.3, 0.08, fill);
                }
                _ => {
                    // A beam runs through each cell, along the nearer axis of the blast.
                    for [x, y] in cells.iter().map(offset) {
                        let axes =
                            [(x.abs() > y.abs(), [0.51, 0.08]), (y.abs() > x.abs(), [0.08, 0.51])];
                        for (_, half) in axes.into_iter().filter(|it| it.0) {
                            painter.rect([x, y], half, 0.0, fill);
                        }
                    }
                    painter.circle([0.0, 0.0], 0.5, fill);
                }
            }
        }
    }
}
