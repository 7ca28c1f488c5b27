//! Screenshots of games that do not exist, and the harm that comes to screenshots.
#![allow(dead_code, reason = "each test program uses its own part")]

use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Pos, Size};
use rensa::picture::bitmap::Pixels;
use rensa::picture::screenshot::{Field, Rect};

type Rgb = [f32; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skin {
    /// Round pieces with eyes, on a dark red ground.
    Jelly,
    /// Bevelled tiles with no gaps, on a sky.
    Tiles,
    /// A shape for each colour, on a pale chequer.
    Gems,
}

impl Skin {
    pub const ALL: [Self; 3] = [Self::Jelly, Self::Tiles, Self::Gems];

    /// The colour at a place in a piece's cell, both from -0.5 to 0.5, if the piece covers it.
    fn piece(self, piece: Piece, [x, y]: [f32; 2]) -> Option<Rgb> {
        let body = match piece.letter() {
            'R' => [225.0, 45.0, 50.0],
            'G' => [60.0, 190.0, 70.0],
            'B' => [50.0, 100.0, 230.0],
            'Y' => [245.0, 205.0, 50.0],
            'P' => [165.0, 65.0, 205.0],
            '#' => [110.0, 80.0, 55.0],
            _ => [170.0, 170.0, 178.0],
        };
        let shaded = |light: f32| body.map(|channel: f32| (channel * light).min(255.0));
        let (radius, eye) = (x.hypot(y), (x.abs() - 0.15).hypot(y + 0.04));
        let (square, diamond) = (x.abs().max(y.abs()), x.abs() + y.abs());
        match self {
            _ if piece == Piece::Wall => Some(shaded(if square > 0.44 { 0.6 } else { 1.0 })),
            Self::Jelly if eye < 0.055 => Some([20.0; 3]),
            Self::Jelly if eye < 0.11 => Some([250.0; 3]),
            Self::Jelly => (radius < 0.47).then(|| shaded(1.15 - 0.4 * y - 2.0 * radius * radius)),
            Self::Tiles if square > 0.38 => Some(shaded(if x + y < 0.0 { 1.3 } else { 0.6 })),
            Self::Tiles => Some(body),
            Self::Gems => {
                let reach = [radius, square * 1.15, diamond * 0.85][piece.letter() as usize % 3];
                (reach < 0.44).then(|| shaded(if reach > 0.37 { 0.5 } else { 1.1 - reach }))
            }
        }
    }

    /// The ground at a place in the field, in cells from its top left.
    fn ground(self, [x, y]: [f32; 2]) -> Rgb {
        match self {
            Self::Jelly => [75.0 + 8.0 * (1.3 * x + 0.9 * y).sin(), 22.0, 28.0],
            Self::Tiles => [20.0 + 3.0 * y, 35.0 + 5.0 * y, 80.0 + 6.0 * y],
            Self::Gems => {
                [if (x as usize + y as usize).is_multiple_of(2) { 236.0 } else { 224.0 }; 3]
            }
        }
    }
}

/// A screenshot in the making.
pub struct Screen {
    pub pixels: Pixels,
    skin: Skin,
}

impl Screen {
    /// Hills and balloons, with no field yet.
    pub fn new(skin: Skin, width: usize, height: usize, rng: &mut Rng) -> Self {
        let mut screen =
            Self { pixels: Pixels { width, height, rgba: vec![255; 4 * width * height] }, skin };
        let phase = rng.f32() * 6.0;
        screen.paint(Rect::of(&screen.pixels), |[x, y]| {
            let is_hill = y > 0.2 + 0.08 * (9.0 * x + phase).sin();
            Some(if is_hill {
                [70.0, 150.0 - 90.0 * y, 80.0]
            } else {
                [130.0, 190.0 + 60.0 * y, 240.0]
            })
        });
        for _ in 0..12 {
            let side = (0.04 + 0.08 * rng.f32()) * height as f32;
            let (left, top) = (rng.f32() * width as f32, rng.f32() * height as f32);
            let colour = [(); 3].map(|()| 80.0 + 175.0 * rng.f32());
            screen.paint(Rect::new([left, top, side, side]), |[x, y]| {
                (x.hypot(y) < 0.5).then_some(colour)
            });
        }
        screen
    }

    /// A framed board.
    pub fn field(&mut self, board: &Board, [left, top]: [f32; 2], pitch: [f32; 2]) -> Field {
        let (size, skin) = (board.size(), self.skin);
        let [columns, rows] = [size.width(), size.height()].map(|count| count as f32);
        let (width, height, rim) = (columns * pitch[0], rows * pitch[1], 0.3 * pitch[0]);
        let frame = Rect::new([left - rim, top - rim, width + 2.0 * rim, height + 2.0 * rim]);
        self.paint(frame, |[_, y]| Some([190.0, 150.0 - 60.0 * y, 110.0]));
        let field = Field { rect: Rect { left, top, width, height }, size };
        self.paint(field.rect, |[x, y]| Some(skin.ground([(x + 0.5) * columns, (y + 0.5) * rows])));
        board.filled().for_each(|(pos, piece)| self.piece(field.cell(pos), piece));
        field
    }

    pub fn piece(&mut self, cell: Rect, piece: Piece) {
        let skin = self.skin;
        self.paint(cell, |place| skin.piece(piece, place));
    }

    /// The cross of the death cell, and a pair that falls in column `x` with its landing dots.
    pub fn game_in_progress(&mut self, field: Field, board: &Board, x: usize) {
        let top = field.size.height() - 1;
        self.paint(field.cell(Pos::new(2, top)), |[x, y]| {
            ((x.abs() - y.abs()).abs() < 0.1 && x.abs() < 0.32).then_some([240.0, 30.0, 30.0])
        });
        for (nth, colour) in [Colour::Green, Colour::Yellow].into_iter().enumerate() {
            let cell = field.cell(Pos::new(x, top - 1 + nth));
            self.piece(Rect { top: cell.top + 0.3 * cell.height, ..cell }, colour.into());
            let dot = self.skin.piece(colour.into(), [0.0, 0.2]);
            let landing = field.cell(Pos::new(x, board.column_top(x) + nth));
            self.paint(landing, |[x, y]| dot.filter(|_| x.hypot(y) < 0.16));
        }
    }

    /// Paints what `colour` gives for each place in a rectangle, both ways from -0.5 to 0.5.
    pub fn paint(&mut self, rect: Rect, colour: impl Fn([f32; 2]) -> Option<Rgb>) {
        let Pixels { width, height, rgba } = &mut self.pixels;
        let span = |start: f32, length: f32, limit: usize| {
            let pixels = start.round() as usize..((start + length).round() as usize).min(limit);
            pixels.map(move |pixel| (pixel, (pixel as f32 + 0.5 - start) / length - 0.5))
        };
        for (row, y) in span(rect.top, rect.height, *height) {
            for (column, x) in span(rect.left, rect.width, *width) {
                if let Some(colour) = colour([x, y]) {
                    rgba[4 * (row * *width + column)..][..3]
                        .copy_from_slice(&colour.map(|it| it as u8));
                }
            }
        }
    }
}

/// Columns of two or more of these pieces, with no two alike on top of each other.
pub fn stacks(rng: &mut Rng, size: Size, max_height: usize, letters: &str) -> Board {
    let pieces: Vec<_> = letters.chars().filter_map(Piece::from_letter).collect();
    let mut board = Board::new(size);
    for x in 0..size.width() {
        let mut kind = rng.usize(..pieces.len());
        for y in 0..rng.usize(2..=max_height) {
            kind = (kind + rng.usize(1..pieces.len())) % pieces.len();
            board.set(Pos::new(x, y), Some(pieces[kind]));
        }
    }
    board
}

/// A part of a picture at another scale, each pixel the mean of nine places.
pub fn resampled(picture: &Pixels, part: Rect, scale: f32) -> Pixels {
    let [width, height] = [part.width, part.height].map(|length| (length * scale) as usize);
    let pixel = |index: usize| {
        let taps = (0..9).map(|tap| {
            let x = part.left + ((index % width) as f32 + ((tap % 3) as f32 + 0.5) / 3.0) / scale;
            let y = part.top + ((index / width) as f32 + ((tap / 3) as f32 + 0.5) / 3.0) / scale;
            picture.get((x as usize).min(picture.width - 1), (y as usize).min(picture.height - 1))
        });
        let sums =
            taps.fold([0; 4], |sums, tap| std::array::from_fn(|it| sums[it] + u32::from(tap[it])));
        sums.map(|sum| (sum / 9) as u8)
    };
    Pixels { width, height, rgba: (0..width * height).flat_map(pixel).collect() }
}

pub fn jpeg(picture: &Pixels, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let (width, height) = (picture.width as u16, picture.height as u16);
    let encoder = jpeg_encoder::Encoder::new(&mut bytes, quality);
    encoder.encode(&picture.rgba, width, height, jpeg_encoder::ColorType::Rgba).expect("a JPEG");
    bytes
}
