//! How each piece looks. Every colour has a glyph of its own, so that hue is never the only clue.

use super::{Palette, Point, Rgb, Shape, Sprite, blobs, gems};
use crate::board::{Colour, Piece};
use crate::picture::bitmap::Pixels;
use crate::rules::{Matching, Rules};
use std::f32::consts::TAU;
use std::sync::Arc;

/// Half the side of a piece; the rest of its cell is the gap.
const HALF: f32 = 0.44;

/// When a piece clears: "3" for a link, "M2" for a move.
pub(super) fn number_label(value: usize, is_by_move: bool) -> String {
    if is_by_move { format!("M{value}") } else { value.to_string() }
}

/// The style in which coloured pieces are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Art {
    Plain,
    Blobs,
    Gems,
}

impl Art {
    pub fn of(rules: Rules, palette: &Palette) -> Self {
        match rules.matching {
            _ if palette.is_plain => Self::Plain,
            Matching::Groups(_) => Self::Blobs,
            Matching::Lines(_) => Self::Gems,
        }
    }
}

/// The colours of one piece, as it flashes and fades.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub fill: Rgb,
    pub glyph: Rgb,
    pub white: Rgb,
    pub black: Rgb,
}

impl Inks {
    /// The fill in the light, up to 1, or in the shadow, down to -1.
    pub fn shade(self, light: f32) -> Rgb {
        self.fill.towards(if light > 0.0 { self.white } else { self.black }, light.abs())
    }
}

impl Sprite {
    pub(super) fn fill(&self, palette: &Palette) -> Rgb {
        let (flash, share) =
            if palette.is_plain { (palette.flash, 0.85) } else { (Rgb::WHITE, 0.68) };
        palette
            .piece(self.piece)
            .towards(flash, share * self.flash)
            .towards(palette.board, self.fade)
    }

    fn inks(&self, art: Art, palette: &Palette) -> Inks {
        let fill = self.fill(palette);
        let depth = if art == Art::Plain { 0.42 } else { 0.56 };
        let dark = fill.towards(Rgb::INK, depth * (1.0 - 0.5 * self.fade));
        let [white, black] = [Rgb::WHITE, Rgb::INK].map(|it| it.towards(palette.board, self.fade));
        // A flashing piece keeps its own colour in its glyph.
        Inks { fill, glyph: dark.towards(palette.piece(self.piece), self.flash), white, black }
    }

    pub(super) fn draw(&self, centre: Point, art: Art, palette: &Palette, shapes: &mut Vec<Shape>) {
        let inks = self.inks(art, palette);
        let Inks { fill, glyph: ink, .. } = inks;
        let mut painter = PiecePainter::new(centre, self.scale, shapes);
        if art != Art::Plain && palette.look.sprite(self.piece).is_none() {
            self.draw_pop(centre, palette, painter.shapes);
            // It spreads on the floor of its cell.
            let flat = self.squash * if art == Art::Blobs { 0.2 } else { 0.08 };
            painter.centre[1] += HALF * flat;
            painter.stretch = [1.0 + flat / 2.0, 1.0 - flat];
        }
        match self.piece {
            _ if let Some(pixels) = palette.look.sprite(self.piece) => {
                self.draw_image(pixels, palette, &mut painter);
            }
            Piece::Colour(colour) => self.draw_colour(colour, art, inks, &mut painter),
            Piece::Garbage | Piece::HardGarbage if art == Art::Blobs => {
                blobs::draw_garbage(self, self.piece == Piece::HardGarbage, inks, &mut painter);
            }
            Piece::Garbage | Piece::HardGarbage => {
                if self.piece == Piece::HardGarbage {
                    painter.rect([0.0, 0.0], [HALF, HALF], 0.08, ink);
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
            Piece::Wall => painter.bricks(inks),
            _ => return self.draw_casual(centre, art, palette, shapes),
        }
        if let Some(value) = self.number {
            let text = number_label(value, self.is_by_move);
            let size = match (self.is_by_move, value) {
                (false, ..100) => 0.42,
                (true, ..10) => 0.36,
                _ => 0.28,
            } * self.scale;
            let centre = painter.at(match art {
                _ if palette.look.sprite(self.piece).is_some() => [0.03, 0.05],
                Art::Plain => [0.03, 0.05],
                Art::Blobs => [0.0, 0.15],
                Art::Gems => [0.0, 0.08],
            });
            shapes.push(Shape::Text { centre, size, text, fill: Rgb::INK });
        }
    }

    fn draw_colour(&self, colour: Colour, art: Art, inks: Inks, painter: &mut PiecePainter<'_>) {
        match art {
            Art::Blobs => blobs::draw(self, colour, inks, painter),
            Art::Gems => gems::draw(self, colour, inks, painter),
            Art::Plain => {
                painter.rect([0.0, 0.0], [HALF, HALF], 0.25, inks.fill);
                let (place, scale) =
                    if self.number.is_some() { ([-0.24, -0.24], 0.46) } else { ([0.0, 0.0], 1.0) };
                painter.inset(place, scale).glyph(colour, inks.glyph, inks.fill);
            }
        }
    }

    /// A halo in its own colour behind a matched piece, which flies apart in drops as the piece goes.
    fn draw_pop(&self, centre: Point, palette: &Palette, shapes: &mut Vec<Shape>) {
        let fill = palette.piece(self.piece).towards(palette.board, self.fade);
        if self.flash > 0.0 {
            let radius = (0.42 + 0.08 * self.flash) * self.scale;
            shapes.push(Shape::around(centre, [radius; 2], 0.8 * radius, fill));
        }
        if self.burst > 0.0 {
            shapes.extend((0..6).map(|nth| {
                let (sin, cos) = (TAU * (nth as f32 + 0.5) / 6.0).sin_cos();
                let reach = 0.3 + 0.45 * self.burst;
                let centre = [centre[0] + reach * sin, centre[1] + reach * cos];
                Shape::Circle { centre, radius: 0.13 * (1.0 - self.burst), fill }
            }));
        }
    }

    /// With no number, and a glyph that is large and dark enough for a few pixels.
    pub(super) fn draw_small(
        &self,
        centre: Point,
        art: Art,
        palette: &Palette,
        shapes: &mut Vec<Shape>,
    ) {
        match self.piece {
            Piece::Colour(colour) if palette.look.sprite(self.piece).is_none() => {
                let (fill, mut painter) =
                    (self.fill(palette), PiecePainter::new(centre, self.scale, shapes));
                painter.rect(
                    [0.0, 0.0],
                    [HALF, HALF],
                    if art == Art::Blobs { 0.25 } else { 0.0 },
                    fill,
                );
                let ink = fill.towards(Rgb::INK, 0.7 * (1.0 - 0.5 * self.fade));
                painter.inset([0.0, 0.0], 1.15).glyph(colour, ink, fill);
            }
            _ => Self { number: None, ..*self }.draw(centre, art, palette, shapes),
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
            PiecePainter::new(centre, 0.8, shapes).glyph(colour, ink, ground);
        }
    }
}

/// A regular polygon whose first corner is `turn` of a circle clockwise from the top.
pub(super) fn regular(corners: u8, radius: f32, turn: f32) -> Vec<Point> {
    let angle = |nth: u8| TAU * (turn + f32::from(nth) / f32::from(corners));
    (0..corners).map(|nth| [radius * angle(nth).sin(), -radius * angle(nth).cos()]).collect()
}

/// Draws relative to the centre of a piece.
pub(super) struct PiecePainter<'a> {
    centre: Point,
    scale: f32,
    /// Of each axis, beyond `scale`. Circles stay round.
    stretch: Point,
    shapes: &'a mut Vec<Shape>,
}

impl<'a> PiecePainter<'a> {
    pub fn new(centre: Point, scale: f32, shapes: &'a mut Vec<Shape>) -> Self {
        Self { centre, scale, stretch: [1.0; 2], shapes }
    }

    fn at(&self, offset: Point) -> Point {
        [0, 1].map(|axis| self.centre[axis] + offset[axis] * self.scale * self.stretch[axis])
    }

    pub fn inset(&mut self, offset: Point, scale: f32) -> PiecePainter<'_> {
        let (centre, scale) = (self.at(offset), self.scale * scale);
        PiecePainter { centre, scale, stretch: self.stretch, shapes: self.shapes }
    }

    pub fn rect(&mut self, offset: Point, half: Point, radius: f32, fill: Rgb) {
        let half = [0, 1].map(|axis| half[axis] * self.scale * self.stretch[axis]);
        let radius = (radius * self.scale).min(half[0]).min(half[1]);
        self.shapes.push(Shape::around(self.at(offset), half, radius, fill));
    }

    pub fn circle(&mut self, offset: Point, radius: f32, fill: Rgb) {
        let (centre, radius) = (self.at(offset), radius * self.scale);
        self.shapes.push(Shape::Circle { centre, radius, fill });
    }

    pub fn ring(&mut self, radius: f32, width: f32, fill: Rgb) {
        let (radius, width) = (radius * self.scale, width * self.scale);
        self.shapes.push(Shape::Ring { centre: self.centre, radius, width, fill });
    }

    pub fn text(&mut self, offset: Point, size: f32, text: impl ToString, fill: Rgb) {
        let (centre, size, text) = (self.at(offset), size * self.scale, text.to_string());
        self.shapes.push(Shape::Text { centre, size, text, fill });
    }

    /// A convex polygon, with its corners clockwise.
    pub fn convex(&mut self, corners: &[Point], fill: Rgb) {
        let points = corners.iter().map(|&corner| self.at(corner)).collect();
        self.shapes.push(Shape::Polygon { points, fill });
    }

    /// Two courses, which go on in the walls around.
    fn bricks(&mut self, inks: Inks) {
        self.rect([0.0, 0.0], [0.5, 0.5], 0.0, inks.shade(-0.4));
        self.rect([0.0, -0.25], [0.465, 0.215], 0.04, inks.fill);
        for x in [-0.2675, 0.2675] {
            self.rect([x, 0.25], [0.2325, 0.215], 0.0, inks.fill);
        }
    }

    fn polygon(&mut self, offset: Point, corners: u8, radius: f32, turn: f32, fill: Rgb) {
        let place = |[x, y]: Point| self.at([offset[0] + x, offset[1] + y]);
        let points = regular(corners, radius, turn).into_iter().map(place).collect();
        self.shapes.push(Shape::Polygon { points, fill });
    }

    pub fn glyph(&mut self, colour: Colour, ink: Rgb, ground: Rgb) {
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
