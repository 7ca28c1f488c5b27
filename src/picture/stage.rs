//! Where each piece stands at one moment, and the scene that shows it.

use super::pieces::Art;
use super::{Palette, Point, Rgb, Scene, Shape, blobs, layers};
use crate::board::{Board, Colour, Grid, Layer, Layers, Piece, Playfield, Pos, Refill, Side, Size};
use crate::level::Level;
use crate::rules::{Blast, Matching, MoveKind, Rules, pairs};
use crate::trace::{Frame, PieceId, cleared_at};
use std::collections::BTreeMap;

/// One piece as it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Which piece of the trace it is.
    pub id: PieceId,
    /// What it is.
    pub piece: Piece,
    /// Its column and its row from the floor; fractional while it moves.
    pub at: [f32; 2],
    /// 1 at full size.
    pub scale: f32,
    /// From 0 to 1: how brightly it shows that it is matched.
    pub flash: f32,
    /// From 0 to 1: how far it recedes into the background.
    pub fade: f32,
    /// From 0 to 1: how flat its landing presses it.
    pub squash: f32,
    /// From 0 to 1: how far it has flown apart as it pops.
    pub burst: f32,
    /// Shown in place of its glyph.
    pub number: Option<usize>,
    /// Whether that is a move, which is drawn as "M2", rather than a link.
    pub is_by_move: bool,
}

impl Sprite {
    /// A plain piece at rest.
    pub fn new(id: PieceId, piece: Piece, pos: Pos) -> Self {
        let at = [pos.x as f32, pos.y as f32];
        Self {
            id,
            piece,
            at,
            scale: 1.0,
            flash: 0.0,
            fade: 0.0,
            squash: 0.0,
            burst: 0.0,
            number: None,
            is_by_move: false,
        }
    }

    /// The cell nearest to it.
    pub fn cell(&self) -> Pos {
        Pos::new(self.at[0].round() as usize, self.at[1].round() as usize)
    }

    fn is_at_rest(&self) -> bool {
        self.scale == 1.0 && self.squash == 0.0 && self.at.iter().all(|place| place.fract() == 0.0)
    }
}

/// When each piece clears: by link if there is only one chain, otherwise by move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// Whether the numbers are moves rather than links.
    pub by_move: bool,
    /// Pieces that survive have none.
    pub of: BTreeMap<PieceId, usize>,
}

impl Numbers {
    /// Numbers the pieces of a trace.
    pub fn new(frames: &[Frame]) -> Self {
        let mut cleared = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            cleared
                .extend(cleared_at(frames, index).into_iter().map(|(_, token)| (token.id, frame)));
        }
        let by_move = cleared.windows(2).any(|pair| pair[0].1.moves != pair[1].1.moves);
        let number = |frame: &Frame| if by_move { frame.moves } else { frame.link };
        Self { by_move, of: cleared.into_iter().map(|(id, frame)| (id, number(frame))).collect() }
    }
}

/// A board at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// The board's size.
    pub size: Size,
    /// The rules decide on joins, hidden rows and the death cell.
    pub rules: Rules,
    /// Back to front.
    pub sprites: Vec<Sprite>,
    /// What lies on and under the cells.
    pub layers: Layers,
    /// What waits above the board.
    pub refill: Refill,
    /// The specials that are going off.
    pub blasts: Vec<Blast>,
}

impl Stage {
    /// A playfield at rest.
    pub fn new(field: Playfield, rules: Rules) -> Self {
        let (board, layers, refill) = field.into_parts();
        let sprite = |(pos, piece)| Sprite::new(PieceId::painted(pos), piece, pos);
        let sprites = board.filled().map(sprite).collect();
        Self { size: board.size(), rules, sprites, layers, refill, blasts: Vec::new() }
    }

    /// A level as painted.
    pub fn of_level(level: &Level) -> Self {
        Self::new(level.playfield(), level.rules())
    }

    /// Only the pieces of a board.
    pub fn of_board(board: &Board, rules: Rules) -> Self {
        Self::new(board.clone().into(), rules)
    }

    /// Shows on each piece when it clears.
    #[must_use]
    pub fn numbered(mut self, numbers: &Numbers) -> Self {
        for sprite in &mut self.sprites {
            sprite.number = numbers.of.get(&sprite.id).copied();
            sprite.is_by_move = numbers.by_move;
        }
        self
    }

    /// Leaves out the rows above these, and with them the hidden rows and the death cell.
    #[must_use]
    pub fn lowest_rows(mut self, rows: usize) -> Self {
        if rows < self.size.height() {
            self.size = Size::clamped(self.size.width(), rows);
            (self.rules.hidden_rows, self.rules.moves) = (0, MoveKind::None);
        }
        self
    }

    /// The middle of a column and row, in the scene.
    pub fn centre(&self, [x, y]: [f32; 2]) -> Point {
        [x + 0.5, self.size.height() as f32 - y - 0.5]
    }

    /// The board in full: grid, joins, glyphs and numbers.
    pub fn scene(&self, palette: &Palette) -> Scene {
        let mut shapes = self.backdrop(palette);
        shapes.extend(self.layers_beneath(palette));
        let art = Art::of(self.rules, palette);
        let mut scene =
            self.scene_of(shapes, |it, centre, shapes| it.draw(centre, art, palette, shapes));
        if matches!(self.rules.matching, Matching::Groups(_)) {
            self.join(art, palette, &mut scene.shapes);
        }
        self.with_layers_above(scene, palette)
    }

    /// For cells too small for joins and numbers, in which the glyphs must still tell pieces apart.
    pub fn compact(&self, palette: &Palette) -> Scene {
        let mut shapes = self.backdrop(palette);
        shapes.extend(self.layers_beneath(palette));
        let scene = self.scene_of(shapes, |it, centre, shapes| {
            it.draw_small(centre, Art::of(self.rules, palette), palette, shapes)
        });
        self.with_layers_above(scene, palette)
    }

    fn with_layers_above(&self, mut scene: Scene, palette: &Palette) -> Scene {
        for (pos, layer) in self.layers.iter() {
            scene.shapes.extend(layers::above(layer, self.cell_centre(pos), palette));
        }
        self.casual_marks(palette, &mut scene.shapes);
        scene
    }

    /// The pieces alone.
    pub fn pieces(&self, palette: &Palette) -> Scene {
        self.scene_of(Vec::new(), |sprite, centre, shapes| {
            sprite.draw(centre, Art::of(self.rules, palette), palette, shapes)
        })
    }

    /// One square a piece, for cells too small to hold more.
    pub fn thumbnail(&self, palette: &Palette) -> Scene {
        let mut scene = self.scene_of(self.layers_beneath(palette), |sprite, centre, shapes| {
            // The gap lies on two sides only, so that it survives rounding to whole pixels.
            let (half, radius) = if sprite.piece == Piece::Wall { (0.5, 0.0) } else { (0.41, 0.2) };
            let centre = centre.map(|middle| middle - (0.5 - half));
            shapes.push(Shape::around(
                centre,
                [half * sprite.scale; 2],
                radius,
                sprite.fill(palette),
            ));
        });
        for pos in self.layers.cells(Layer::Pin) {
            scene.shapes.push(Shape::around(self.cell_centre(pos), [0.22; 2], 0.0, Rgb::WHITE));
        }
        scene
    }

    fn scene_of(
        &self,
        mut shapes: Vec<Shape>,
        draw: impl Fn(&Sprite, Point, &mut Vec<Shape>),
    ) -> Scene {
        for sprite in &self.sprites {
            let inset: f32 = self.layers.at(sprite.cell()).map(layers::piece_scale).product();
            draw(
                &Sprite { scale: sprite.scale * inset, ..*sprite },
                self.centre(sprite.at),
                &mut shapes,
            );
        }
        Scene { size: [self.size.width() as f32, self.size.height() as f32], shapes }
    }

    pub(super) fn cell_centre(&self, pos: Pos) -> Point {
        self.centre([pos.x as f32, pos.y as f32])
    }

    /// The last layer of a cell is its lowest.
    fn layers_beneath(&self, palette: &Palette) -> Vec<Shape> {
        let shape = |(pos, layer)| {
            let scale = self.layers.at(pos).filter(|&it| it > layer).map(layers::piece_scale);
            layers::beneath(layer, self.cell_centre(pos), scale.product(), palette)
        };
        let upwards: Vec<_> = self.layers.iter().map(shape).collect();
        upwards.into_iter().rev().flatten().collect()
    }

    fn backdrop(&self, palette: &Palette) -> Vec<Shape> {
        let centre = |pos| self.cell_centre(pos);
        let mut shapes = Vec::new();
        let hidden = self.size.height() - self.rules.visible_rows(self.size);
        if hidden > 0 {
            let max = [self.size.width() as f32, hidden as f32];
            shapes.push(Shape::Rect {
                min: [0.0, 0.0],
                max,
                radius: 0.15,
                fill: palette.hidden_rows,
            });
        }
        let resting = self.resting();
        for pos in self.size.positions().filter(|&pos| resting.get(pos).is_none()) {
            shapes.push(Shape::Circle { centre: centre(pos), radius: 0.03, fill: palette.dot });
        }
        let death_cell = pairs::death_cell(self.size, &self.rules);
        if let Some(cell) = death_cell
            && self.rules.uses_queue()
        {
            let fill = palette.piece(Colour::Red.into()).towards(palette.board, 0.5);
            shapes.extend([1.0, -1.0].map(|lean| slanted_bar(centre(cell), lean, fill)));
        }
        shapes
    }

    fn resting(&self) -> Grid<Sprite> {
        let mut resting = Grid::new(self.size);
        for sprite in self.sprites.iter().filter(|sprite| sprite.is_at_rest()) {
            resting.set(sprite.cell(), Some(*sprite));
        }
        resting
    }

    /// Bridges the gap between touching pieces of one colour.
    fn join(&self, art: Art, palette: &Palette, shapes: &mut Vec<Shape>) {
        let mut resting = self.resting();
        // A layer draws its piece smaller.
        self.layers
            .iter()
            .filter(|it| layers::piece_scale(it.1) < 1.0)
            .for_each(|(pos, _)| _ = resting.set(pos, None));
        let visible = self.rules.visible_rows(self.size);
        let joins = |piece: Piece| piece.colour().is_some() && palette.look.sprite(piece).is_none();
        for (pos, one) in resting.filled().filter(|(_, sprite)| joins(sprite.piece)) {
            for (side, half) in [(Side::Right, [0.12, 0.22]), (Side::Up, [0.22, 0.12])] {
                let next = self.size.neighbour(pos, side).filter(|next| next.y < visible);
                let other = next.and_then(|next| resting.get(next));
                if let Some(other) = other.filter(|other| other.piece == one.piece) {
                    let between = [0, 1].map(|axis| one.at[axis].midpoint(other.at[axis]));
                    let fainter = if one.fade > other.fade { one } else { other };
                    let (middle, fill) = (self.centre(between), fainter.fill(palette));
                    if art == Art::Blobs {
                        shapes.extend(blobs::neck(middle, side, fill));
                    } else {
                        shapes.push(Shape::around(middle, half, 0.0, fill));
                    }
                }
            }
        }
    }
}

/// One stroke of a cross.
fn slanted_bar([x, y]: Point, lean: f32, fill: Rgb) -> Shape {
    let corners = [[-0.18, -0.25], [0.25, 0.18], [0.18, 0.25], [-0.25, -0.18]];
    let turned = |[dx, dy]: Point| if lean > 0.0 { [x + dx, y + dy] } else { [x - dy, y + dx] };
    Shape::Polygon { points: corners.map(turned).to_vec(), fill }
}
