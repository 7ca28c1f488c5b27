//! Puts scenes on the screen. This is the only place where cells become points.

use super::sprites;
use super::theme::{self, Colours, colour};
use crate::board::{Board, Layer, Piece, Pos, Size};
use crate::level::Level;
use crate::picture::{self, Point, QueueLayout, REFILL_ROW, Scene, Shape, Sprite, Stage};
use crate::rules::{Game, Step};
use eframe::egui::{self, Align2, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use eframe::emath::GuiRounding;

/// Below this cell size, in points, joins and numbers are only noise.
const SMALLEST_DETAILED_CELL: f32 = 14.0;
/// And below this one, glyphs are too.
const SMALLEST_GLYPH_CELL: f32 = 7.0;
/// With more pieces than this, the facets and faces would slow the window down.
const MOST_PIECES_IN_ART: usize = 400;

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub size: Size,
    pub top_left: Pos2,
    /// The side of a cell, in points.
    pub cell: f32,
}

impl Canvas {
    /// As large as fits, standing in the middle of `rect`.
    pub fn within(rect: Rect, size: Size) -> Self {
        let cells = extent(size);
        let cell = (rect.size() / cells).min_elem().max(0.1);
        Self { size, top_left: rect.center() - cells * cell / 2.0, cell }
    }

    pub fn rect(&self) -> Rect {
        Rect::from_min_size(self.top_left, extent(self.size) * self.cell)
    }

    /// The square at a column and a row from the floor, which need not be whole or on the board.
    pub fn square(&self, [x, y]: [f32; 2]) -> Rect {
        Rect::from_min_size(
            self.point([x, self.size.height() as f32 - 1.0 - y]),
            Vec2::splat(self.cell),
        )
    }

    pub fn cell_rect(&self, pos: Pos) -> Rect {
        self.square([pos.x as f32, pos.y as f32])
    }

    /// The cell under a point, or else the nearest.
    pub fn nearest_cell(&self, point: Pos2) -> Pos {
        let from_corner = (point - self.top_left) / self.cell;
        let row = (from_corner.y as usize).min(self.size.height() - 1);
        Pos::new((from_corner.x as usize).min(self.size.width() - 1), self.size.height() - 1 - row)
    }

    pub fn point(&self, [x, y]: Point) -> Pos2 {
        self.top_left + vec2(x, y) * self.cell
    }

    pub fn is_detailed(&self) -> bool {
        self.cell >= SMALLEST_DETAILED_CELL
    }

    /// Draws a stage in as much detail as the cells have room for.
    pub fn paint_stage(&self, painter: &Painter, stage: &Stage, colours: &Colours) {
        let scene = match self.cell {
            SMALLEST_DETAILED_CELL.. if stage.sprites.len() > MOST_PIECES_IN_ART => {
                stage.scene(&colours.palette.with_plain_pieces(true))
            }
            SMALLEST_DETAILED_CELL.. => stage.scene(&colours.palette),
            SMALLEST_GLYPH_CELL.. => stage.compact(&colours.palette),
            _ => stage.thumbnail(&colours.palette),
        };
        self.paint(painter, &scene);
    }

    /// Where so many rows of a refill lie above the board.
    pub fn refill_rect(&self, rows: usize) -> Rect {
        let top_left = self.point([0.0, -picture::refill_height(rows)]);
        Rect::from_min_size(
            top_left,
            vec2(self.size.width() as f32, rows as f32 * REFILL_ROW) * self.cell,
        )
    }

    pub fn paint_refill(&self, painter: &Painter, stage: &Stage, rows: usize, colours: &Colours) {
        let above = Self { top_left: self.refill_rect(rows).min, ..*self };
        above.paint(painter, &stage.refill_scene(rows, &colours.palette));
    }

    pub fn paint(&self, painter: &Painter, scene: &Scene) {
        let pixels = painter.pixels_per_point();
        // A large board has thousands of small squares. As one mesh, they cost next to nothing.
        let is_plain =
            |shape: &Shape| matches!(shape, Shape::Rect { radius, .. } if radius * self.cell < 1.0);
        for run in scene.shapes.chunk_by(|one, next| is_plain(one) == is_plain(next)) {
            if is_plain(&run[0]) && !self.is_detailed() {
                painter.add(self.mesh_of_rects(run, pixels));
            } else {
                self.paint_each(painter, run);
            }
        }
    }

    fn mesh_of_rects(&self, shapes: &[Shape], pixels_per_point: f32) -> Mesh {
        let mut mesh = Mesh::default();
        mesh.reserve_vertices(4 * shapes.len());
        mesh.reserve_triangles(2 * shapes.len());
        for shape in shapes {
            let Shape::Rect { min, max, fill, .. } = *shape else { continue };
            let rect = Rect::from_min_max(self.point(min), self.point(max));
            let min = rect.min.round_to_pixels(pixels_per_point);
            let size = rect
                .size()
                .round_to_pixels(pixels_per_point)
                .max(Vec2::splat(1.0 / pixels_per_point));
            mesh.add_colored_rect(Rect::from_min_size(min, size), colour(fill));
        }
        mesh
    }

    fn paint_each(&self, painter: &Painter, shapes: &[Shape]) {
        for shape in shapes {
            match *shape {
                Shape::Rect { min, max, radius, fill } => {
                    let rect = Rect::from_min_max(self.point(min), self.point(max));
                    painter.rect_filled(rect, (radius * self.cell).floor(), colour(fill));
                }
                Shape::Circle { centre, radius, fill } => {
                    painter.circle_filled(self.point(centre), radius * self.cell, colour(fill));
                }
                Shape::Ring { centre, radius, width, fill } => {
                    // The stroke lies outside the radius.
                    let (inner, stroke) =
                        (radius - width / 2.0, Stroke::new(width * self.cell, colour(fill)));
                    painter.circle_stroke(self.point(centre), inner * self.cell, stroke);
                }
                Shape::Polygon { ref points, fill } => {
                    let points = points.iter().map(|&point| self.point(point)).collect();
                    painter.add(egui::Shape::convex_polygon(points, colour(fill), Stroke::NONE));
                }
                Shape::Image { min, max, ref pixels, opacity, .. } => {
                    let rect = Rect::from_min_max(self.point(min), self.point(max));
                    sprites::paint(painter, rect, pixels, opacity);
                }
                Shape::Text { centre, size, ref text, fill } => {
                    // Whole sizes keep the font atlas small while zooming.
                    let font = theme::bold((size * self.cell).round().max(7.0));
                    painter.text(
                        self.point(centre),
                        Align2::CENTER_CENTER,
                        text,
                        font,
                        colour(fill),
                    );
                }
            }
        }
    }
}

pub fn extent(size: Size) -> Vec2 {
    vec2(size.width() as f32, size.height() as f32)
}

/// One piece, filling the cell `rect`.
pub fn paint_piece(painter: &Painter, rect: Rect, piece: impl Into<Piece>, colours: &Colours) {
    let (size, piece) = (Size::clamped(1, 1), piece.into());
    let stage = Stage::of_board(&Board::from_fn(size, |_| Some(piece)), colours.game.rules());
    Canvas::within(rect, size).paint(painter, &stage.pieces(&colours.palette));
}

/// One layer on a grey piece, filling the cell `rect`.
pub fn paint_layer(painter: &Painter, rect: Rect, layer: Layer, colours: &Colours) {
    let board = Board::from_fn(Size::clamped(1, 1), |_| layer.is_lock().then_some(Piece::Garbage));
    let mut stage = Stage::of_board(&board, Game::Mayan.rules());
    stage.layers.insert(Pos::default(), layer);
    Canvas::within(rect, stage.size).paint(painter, &stage.scene(&colours.palette));
}

/// A queue in `rect`, as large as fits. Returns the place of each step's lower piece.
pub fn paint_queue(painter: &Painter, rect: Rect, queue: &[Step], colours: &Colours) -> Vec<Rect> {
    // With cells of one point, the layout is in points too.
    let canvas = Canvas { size: Size::clamped(1, 1), top_left: rect.min, cell: 1.0 };
    let layout = QueueLayout::within(rect.size().into(), queue.len(), rect.height());
    canvas.paint_each(painter, &layout.scene(queue, Game::Tsu.rules(), &colours.palette).shapes);
    let place = |index| {
        Rect::from_center_size(canvas.point(layout.centres(index)[1]), Vec2::splat(layout.side))
    };
    (0..queue.len()).map(place).collect()
}

/// A small board on its own background, standing in `rect`. Returns the background's place.
pub fn paint_thumbnail(painter: &Painter, rect: Rect, stage: &Stage, colours: &Colours) -> Rect {
    let mut canvas = Canvas::within(rect.shrink(2.0), stage.size);
    // Cells of whole pixels come out evenly.
    let pixels = painter.pixels_per_point();
    if canvas.cell * pixels >= 1.0 {
        canvas.cell = (canvas.cell * pixels).floor() / pixels;
    }
    let corner = rect.center() - extent(stage.size) * canvas.cell / 2.0;
    canvas.top_left = pos2(corner.x.round(), corner.y.round());
    let ground = canvas.rect().expand(2.0);
    painter.rect(
        ground,
        3,
        colours.board(),
        Stroke::new(1.0, colours.line),
        egui::StrokeKind::Outside,
    );
    let palette = &colours.palette;
    canvas.paint(
        painter,
        &if canvas.is_detailed() { stage.scene(palette) } else { stage.thumbnail(palette) },
    );
    ground
}

/// A level's thumbnail, layers included. Empty top rows are left out, so that its cells are larger.
pub fn paint_level(painter: &Painter, rect: Rect, level: &Level, colours: &Colours) {
    let stage = Stage::of_level(level);
    let rows = rows_in_use(&stage).max(stage.size.width());
    paint_thumbnail(painter, rect, &stage.lowest_rows(rows), colours);
}

/// How many rows there are up to the highest piece or layer.
pub fn rows_in_use(stage: &Stage) -> usize {
    let cells = stage.sprites.iter().map(Sprite::cell).chain(stage.layers.iter().map(|it| it.0));
    cells.map(|pos| pos.y + 1).max().unwrap_or(1)
}
