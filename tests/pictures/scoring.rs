//! How well screenshots with known boards are read, as they are and after some harm.
#![allow(dead_code, reason = "the benchmark does no harm")]

use super::skins::{self, Screen, Skin};
use crate::support::data;
use rensa::board::{Board, Piece, Pos, Size};
use rensa::picture::bitmap::Pixels;
use rensa::picture::screenshot::{self, Field, Reading, Rect};
use rensa::rules::Game;
use std::collections::BTreeMap;

/// A picture, and each field that is known to be in it. A field under effects has no board.
pub struct Sample {
    pub picture: Pixels,
    pub game: Game,
    pub fields: Vec<(Field, Option<Board>)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Harm {
    None,
    /// To 60%, or to 270% if it is small.
    Scaled,
    /// To the last field, with an uneven margin.
    Cropped,
    /// As a JPEG of quality 50.
    Recompressed,
}

impl Harm {
    pub const ALL: [Self; 4] = [Self::None, Self::Scaled, Self::Cropped, Self::Recompressed];

    pub fn apply(self, Sample { picture, game, fields }: &Sample) -> Sample {
        let (mut part, mut scale, mut fields) = (Rect::of(picture), 1.0, &fields[..]);
        match self {
            Self::None | Self::Recompressed => {}
            Self::Scaled => scale = if picture.width < 400 { 2.7 } else { 0.6 },
            Self::Cropped => {
                fields = &fields[fields.len() - 1..];
                let Rect { left, top, width, height } = fields[0].0.rect;
                let margin = (width / 14.0).round();
                part = Rect::new([
                    left - 2.0 * margin,
                    top - margin,
                    width + 3.0 * margin,
                    height + 3.0 * margin,
                ]);
            }
        }
        let picture = match self {
            Self::None => picture.clone(),
            Self::Recompressed => Pixels::decode(&skins::jpeg(picture, 50)).expect("a JPEG"),
            Self::Scaled | Self::Cropped => skins::resampled(picture, part, scale),
        };
        let moved = |(Field { rect, size }, board): &(Field, Option<Board>)| {
            let rect = [rect.left - part.left, rect.top - part.top, rect.width, rect.height];
            (Field { rect: Rect::new(rect.map(|it| it * scale)), size: *size }, board.clone())
        };
        Sample { picture, game: *game, fields: fields.iter().map(moved).collect() }
    }
}

#[derive(Debug, Default)]
pub struct Score {
    pub fields: usize,
    /// Without being told where, or of what size.
    pub found: usize,
    /// Fields with a board; those of them whose every cell is read right with no help; and those
    /// that are read wrongly in a cell that is not in doubt, with no word of a poor reading.
    pub boards: usize,
    pub right: usize,
    pub misread: usize,
    pub cells: usize,
    /// With the rectangle given.
    pub wrong: usize,
    /// Of the wrong ones.
    pub unwarned: usize,
}

impl Score {
    pub fn add(&mut self, Sample { picture, game, fields }: &Sample) {
        let found = screenshot::read(picture, (*game).into()).unwrap_or_default();
        for (field, board) in fields {
            self.fields += 1;
            self.found += usize::from(found.iter().any(|it| is_same_place(it.field, *field)));
            let Some(board) = board else { continue };
            self.boards += 1;
            if let Some(reading) = found.iter().find(|it| it.field.rect.overlap(field.rect) > 0.5) {
                let wrong = wrong_cells(reading, board);
                self.right += usize::from(wrong.is_empty());
                self.misread += usize::from(unwarned(reading, &wrong) > 0);
            }
            let reading = Reading::new(picture, *field, *game);
            let wrong = wrong_cells(&reading, board);
            self.cells += board.size().positions().count();
            self.wrong += wrong.len();
            self.unwarned += unwarned(&reading, &wrong);
        }
    }
}

fn unwarned(reading: &Reading, wrong: &[Pos]) -> usize {
    wrong.iter().filter(|pos| !reading.is_poor() && !reading.doubtful.contains(pos)).count()
}

/// A colour may be read under another name, as long as it keeps that name to itself.
fn wrong_cells(reading: &Reading, truth: &Board) -> Vec<Pos> {
    let [one, other] = [reading.board.size(), truth.size()];
    let both = Size::clamped(one.width().max(other.width()), one.height().max(other.height()));
    let mut pairs = BTreeMap::<_, Vec<_>>::new();
    for pos in both.positions() {
        pairs.entry([reading.board.get(pos), truth.get(pos)]).or_default().push(pos);
    }
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_by_key(|(_, cells)| std::cmp::Reverse(cells.len()));
    let (mut named, mut wrong) = (Vec::<[Option<Piece>; 2]>::new(), Vec::new());
    for (pair, cells) in pairs {
        let is_renaming = pair.iter().all(|piece| piece.and_then(Piece::colour).is_some());
        let is_free = named.iter().all(|other| other[0] != pair[0] && other[1] != pair[1]);
        if is_free && (pair[0] == pair[1] || is_renaming) {
            named.push(pair);
        } else {
            wrong.extend(cells);
        }
    }
    wrong
}

/// The same size, and every edge within 0.3 of a cell.
fn is_same_place(one: Field, other: Field) -> bool {
    let edges = |Rect { left, top, width, height }| [left, top, left + width, top + height];
    let near = |(a, b): (f32, f32)| (a - b).abs() < 0.3 * other.pitch()[0];
    one.size == other.size && edges(one.rect).into_iter().zip(edges(other.rect)).all(near)
}

/// A game in progress for two players in one of our skins, or a board for one that has no usual size.
pub fn made_up(seed: u64) -> Sample {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let mut screen = Screen::new(Skin::ALL[seed as usize % 3], 640, 420, rng);
    let pitch = [24.0 + 4.0 * rng.f32(), 24.0 + 4.0 * rng.f32()];
    let (game, size, letters, lefts) = match seed % 2 {
        0 => (Game::Tsu, Size::clamped(6, 12), "RGBYP*", &[60.0, 400.0][..]),
        _ => {
            (Game::Mayan, Size::clamped(rng.usize(6..10), rng.usize(7..10)), "RGBYP", &[170.0][..])
        }
    };
    let field = |&left: &f32| {
        let board = skins::stacks(rng, size, 7, letters);
        let field = screen.field(&board, [left, 36.0], pitch);
        if game == Game::Tsu {
            screen.game_in_progress(field, &board, 4);
        }
        (field, Some(board))
    };
    let fields = lefts.iter().map(field).collect();
    Sample { picture: screen.pixels, game, fields }
}

/// The screenshots of real games.
pub fn real() -> Vec<Sample> {
    let mut samples = BTreeMap::new();
    for label in data::records("screens/labels.jsonl") {
        let file = label["file"].as_str().expect("a name").to_owned();
        let sample = samples.entry(file.clone()).or_insert_with(|| {
            let bytes = std::fs::read(data::path(&format!("screens/{file}"))).expect("a file");
            let game = if file.starts_with("match3") { Game::Mayan } else { Game::Tsu };
            Sample { picture: Pixels::decode(&bytes).expect("a picture"), game, fields: Vec::new() }
        });
        let rows: Option<Vec<String>> =
            serde_json::from_value(label["rows"].clone()).expect("rows");
        let board = rows.map(|rows| Board::from_rows(rows).expect("a board"));
        let rect = Rect::new(serde_json::from_value(label["rect"].clone()).expect("a rectangle"));
        let size = board.as_ref().map_or(Size::clamped(6, 12), Board::size);
        sample.fields.push((Field { rect, size }, board));
    }
    samples.into_values().collect()
}
