//! How each piece looks. Every colour has a glyph of its own, so that hue is never the only clue.

use super::{Palette, Point, Rgb, Shape, Sprite};
use crate::board::{Colour, Piece};
use crate::picture::bitmap::Pixels;
use std::f32::consts::TAU;
use std::sync::Arc;

/// Half the side of a piece; the rest of its cell is the gap.
const HALF: f32 = 0.44;

/// When a piece clears: "3" for a link, "M2" for a move.
pub(super) fn number_label(value: usize, is_by_move: bool) -> String {
    if is_by_move { format!("M{value}") } else { value.to_string() }
}

impl Sprite {
    pub(super) fn fill(&self, palette: &Palette) -> Rgb {
        let lit = palette.piece(self.piece).towards(palette.flash, 0.85 * self.flash);
        lit.towards(palette.board, self.fade)
    }

    pub(super) fn draw(&self, centre: Point, palette: &Palette, shapes: &mut Vec<Shape>) {
        let fill = self.fill(palette);
        let dark = fill.towards(Rgb::INK, 0.42 * (1.0 - 0.5 * self.fade));
        // A flashing piece keeps its own colour in its glyph.
        let ink = dark.towards(palette.piece(self.piece), self.flash);
        let mut painter = PiecePainter { centre, scale: self.scale, shapes };
        match self.piece {
            _ if let Some(pixels) = palette.look.sprite(self.piece) => {
                self.draw_image(pixels, palette, &mut painter);
            }
            Piece::Colour(colour) => {
                painter.rect([0.0, 0.0], [HALF, HALF], 0.25, fill);
                match self.number {
                    None => painter.glyph(colour, ink, fill),
                    Some(_) => painter.inset([-0.24, -0.24], 0.46).glyph(colour, ink, fill),
                }
            }
            Piece::Garbage | Piece::HardGarbage => {
                if self.piece == Piece::HardGarbage {
                    painter.rect([0.0, 0.0], [HALF, HALF], 0.08, dark);
                }
                painter.circle([0.0, 0.0], 0.38, fill);
                if self.number.is_none() {
                    painter.circle([-0.13, -0.03], 0.06, ink);
                    painter.circle([0.13, -0.03], 0.06, ink);
                }
            }
            Piece::Iron => {
                painter.rect([0.0, 0.0], [HALF, HALF], 0.1, fill);
                for rivet in [[-0.26, -0.26], [0.26, -0.26], [-0.26, 0.26], [0.26, 0.26]] {
                    painter.circle(rivet, 0.055, ink);
                }
            }
            Piece::Wall => painter.rect([0.0, 0.0], [0.48, 0.48], 0.05, fill),
        }
        if let Some(value) = self.number {
            let text = number_label(value, self.is_by_move);
            let size = match (self.is_by_move, value) {
                (false, ..100) => 0.42,
                (true, ..10) => 0.36,
                _ => 0.28,
            } * self.scale;
            let centre = painter.at([0.03, 0.05]);
            shapes.push(Shape::Text { centre, size, text, fill: Rgb::INK });
        }
    }

    /// With no number, and a glyph that is large and dark enough for a few pixels.
    pub(super) fn draw_small(&self, centre: Point, palette: &Palette, shapes: &mut Vec<Shape>) {
        match self.piece {
            Piece::Colour(colour) if palette.look.sprite(self.piece).is_none() => {
                let (fill, mut painter) =
                    (self.fill(palette), PiecePainter { centre, scale: self.scale, shapes });
                painter.rect([0.0, 0.0], [HALF, HALF], 0.0, fill);
                let ink = fill.towards(Rgb::INK, 0.7 * (1.0 - 0.5 * self.fade));
                painter.inset([0.0, 0.0], 1.35).glyph(colour, ink, fill);
            }
            _ => Self { number: None, ..*self }.draw(centre, palette, shapes),
        }
    }

    fn draw_image(&self, pixels: &Arc<Pixels>, palette: &Palette, painter: &mut PiecePainter<'_>) {
        if self.flash > 0.0 {
            let glow = palette.board.towards(palette.flash, 0.85 * self.flash);
            painter.rect([0.0, 0.0], [0.48, 0.48], 0.2, glow);
        }
        let (min, max) = (painter.at([-0.5, -0.5]), painter.at([0.5, 0.5]));
        let opacity = (1.0 - self.fade) * (1.0 - 0.5 * self.flash);
        let (piece, pixels) = (self.piece, Arc::clone(pixels));
        painter.shapes.push(Shape::Image { min, max, piece, pixels, opacity });
        if self.number.is_some() {
            painter.circle([0.03, 0.05], 0.25, palette.piece(piece).towards(Rgb::WHITE, 0.7));
        }
    }

    /// The glyph of its colour alone, if it has one.
    pub(super) fn draw_glyph(&self, centre: Point, ink: Rgb, ground: Rgb, shapes: &mut Vec<Shape>) {
        if let Some(colour) = self.piece.colour() {
            PiecePainter { centre, scale: 0.8, shapes }.glyph(colour, ink, ground);
        }
    }
}

/// Draws relative to the centre of a piece.
struct PiecePainter<'a> {
    centre: Point,
    scale: f32,
    shapes: &'a mut Vec<Shape>,
}

impl PiecePainter<'_> {
    fn at(&self, [x, y]: Point) -> Point {
        [self.centre[0] + x * self.scale, self.centre[1] + y * self.scale]
    }

    fn inset(&mut self, offset: Point, scale: f32) -> PiecePainter<'_> {
        PiecePainter { centre: self.at(offset), scale: self.scale * scale, shapes: self.shapes }
    }

    fn rect(&mut self, offset: Point, half: Point, radius: f32, fill: Rgb) {
        let half = half.map(|length| length * self.scale);
        self.shapes.push(Shape::around(self.at(offset), half, radius * self.scale, fill));
    }

    fn circle(&mut self, offset: Point, radius: f32, fill: Rgb) {
        let (centre, radius) = (self.at(offset), radius * self.scale);
        self.shapes.push(Shape::Circle { centre, radius, fill });
    }

    /// A regular polygon whose first corner is `turn` of a circle clockwise from the top.
    fn polygon(&mut self, offset: Point, corners: u8, radius: f32, turn: f32, fill: Rgb) {
        let corner = |nth| {
            let (sin, cos) = (TAU * (turn + f32::from(nth) / f32::from(corners))).sin_cos();
            self.at([offset[0] + radius * sin, offset[1] - radius * cos])
        };
        let points = (0..corners).map(corner).collect();
        self.shapes.push(Shape::Polygon { points, fill });
    }

    fn glyph(&mut self, colour: Colour, ink: Rgb, ground: Rgb) {
        const MIDDLE: Point = [0.0, 0.0];
        match colour {
            Colour::Red => self.circle(MIDDLE, 0.17, ink),
            Colour::Green => self.polygon([0.0, 0.04], 3, 0.22, 0.0, ink),
            Colour::Blue => self.rect(MIDDLE, [0.15, 0.15], 0.02, ink),
            Colour::Yellow => self.polygon(MIDDLE, 4, 0.21, 0.0, ink),
            Colour::Purple => {
                self.rect(MIDDLE, [0.2, 0.06], 0.02, ink);
                self.rect(MIDDLE, [0.06, 0.2], 0.02, ink);
            }
            Colour::Orange => {
                self.polygon(MIDDLE, 3, 0.23, 0.0, ink);
                self.polygon(MIDDLE, 3, 0.23, 0.5, ink);
            }
            Colour::Cyan => {
                self.circle(MIDDLE, 0.2, ink);
                self.circle(MIDDLE, 0.11, ground);
            }
            Colour::Magenta => self.polygon([0.0, -0.04], 3, 0.22, 0.5, ink),
            Colour::Lime => self.rect(MIDDLE, [0.21, 0.07], 0.03, ink),
            Colour::Teal => {
                self.rect([-0.1, 0.0], [0.05, 0.19], 0.02, ink);
                self.rect([0.1, 0.0], [0.05, 0.19], 0.02, ink);
            }
            Colour::White => {
                self.polygon([0.0, -0.13], 3, 0.15, 0.5, ink);
                self.polygon([0.0, 0.13], 3, 0.15, 0.0, ink);
            }
            Colour::Brown => {
                for dot in [[0.0, -0.12], [-0.13, 0.1], [0.13, 0.1]] {
                    self.circle(dot, 0.075, ink);
                }
            }
        }
    }
}
