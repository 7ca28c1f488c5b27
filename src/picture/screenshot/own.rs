//! Pictures that Rensa drew. Their pieces are known, so they read back exactly, floating or not.

use super::cells::Cells;
use super::patch::{Patch, SAMPLES, SIDE};
use super::{Field, Hints, MIN_CELL_PIXELS, Reading, Rect, find};
use crate::board::{Board, Layer, Layers, MAX_SIDE, Piece, Pos, Size};
use crate::level::Level;
use crate::picture::bitmap::Pixels;
use crate::picture::export::{self, CELL_PIXELS, MARGIN, Options, Subject};
use crate::picture::{Palette, Rgb};
use crate::rules::{Game, Rules};
use std::collections::VecDeque;
use std::sync::LazyLock;

/// Each palette, and whether the background is transparent. Transparency samples as the dark board.
const THEMES: [(Palette, bool); 3] =
    [(Palette::DARK, false), (Palette::LIGHT, false), (Palette::LIGHT, true)];
/// A sample counts as no more wrong than this, so a number or an arrow on a piece does not hide it.
const MAX_ERROR: f32 = 20.0;
/// The mean error of a board, and of its pieces alone, below which it is one of ours.
const MATCHING_ERROR: [f32; 2] = [6.0, 9.0];

/// The rows of a sheet of templates, from the floor up, by their layers. The last is a hidden row.
const ROWS: [&[Layer]; 7] = [
    &[],
    &[Layer::Ice],
    &[Layer::Pin],
    &[Layer::Tile],
    &[Layer::Tile, Layer::Ice],
    &[Layer::Tile, Layer::Pin],
    &[],
];
/// The sheet of each theme as Rensa 0.1 drew it, one under the other, with a pixel for each sample.
const EARLIER_SHEETS: &[u8] = include_bytes!("../../../assets/templates-0.1.png");

/// How a cell looks.
struct Template {
    patch: Patch,
    piece: Option<Piece>,
    layers: &'static [Layer],
    is_in_hidden_row: bool,
}

/// For each art and theme: every piece and the empty cell, in each of the [`ROWS`].
static TEMPLATES: LazyLock<Vec<Vec<Template>>> = LazyLock::new(|| {
    let pieces: Vec<_> = "RGBYPOCMLTWN*HX#.".chars().map(Piece::from_letter).collect();
    let size = Size::clamped(pieces.len(), ROWS.len());
    // Each row is shifted by one, so that no two pieces join.
    let board = Board::from_fn(size, |pos| pieces[(pos.x + pos.y) % pieces.len()]);
    let can_have = |pos: Pos, layer: &Layer| match board.get(pos) {
        Some(piece) => piece != Piece::Wall,
        None => !layer.is_lock(),
    };
    let templates = |sheet: &Pixels, rect: Rect| {
        let is_possible = |pos: &Pos| ROWS[pos.y].iter().all(|layer| can_have(*pos, layer));
        let template = |pos: Pos| Template {
            patch: Patch::sample(sheet, Field { rect, size }.cell(pos)),
            piece: board.get(pos),
            layers: ROWS[pos.y],
            is_in_hidden_row: pos.y + 1 == ROWS.len(),
        };
        size.positions().filter(is_possible).map(template).collect()
    };
    let [width, height] = [size.width(), size.height()].map(|it| it as f32);
    let drawn = |((game, is_plain), (palette, clear)): ((Game, bool), (Palette, bool))| {
        let palette = palette.with_plain_pieces(is_plain);
        let rules = Rules { hidden_rows: 1, ..game.rules() };
        let mut level = Level::new(Game::Custom(rules), board.clone());
        for pos in size.positions() {
            ROWS[pos.y]
                .iter()
                .filter(|it| can_have(pos, it))
                .for_each(|&it| level.layers.insert(pos, it));
        }
        let options = Options { palette, clear, captions: false, ..Options::default() };
        let sheet = export::pixels(Subject::Pack(&[level]), &options);
        let rect = Rect::new([MARGIN, MARGIN, width, height]).scaled(CELL_PIXELS);
        templates(&sheet.expect("a small board can be drawn"), rect)
    };
    let earlier = Pixels::decode(EARLIER_SHEETS).expect("the embedded picture is sound");
    let kept = |nth: usize| {
        templates(
            &earlier,
            Rect::new([0.0, nth as f32 * height, width, height]).scaled(SIDE as f32),
        )
    };
    // Gems, blobs and plain pieces.
    let arts = [(Game::Mayan, false), (Game::Puyo, false), (Game::Mayan, true)];
    let looks = arts.into_iter().flat_map(|art| THEMES.map(|theme| (art, theme)));
    looks.map(drawn).chain((0..THEMES.len()).map(kept)).collect()
});

/// A field that is drawn with our pieces.
pub(super) struct OwnBoard {
    pub board: Board,
    pub layers: Layers,
    pub shows_hidden_rows: bool,
    error: f32,
}

/// The board that these cells show, if they are ours.
pub(super) fn recognise(cells: &Cells) -> Option<OwnBoard> {
    let (patches, size) = (&cells.patches, cells.size);
    // Most pictures are not ours, which a few cells are enough to show.
    let could_match = |templates: &&Vec<Template>| {
        let few = patches
            .iter()
            .step_by(patches.len().div_ceil(8))
            .filter_map(|it| nearest(it, templates));
        few.clone().map(|(_, error)| error).sum::<f32>()
            < 1.5 * MATCHING_ERROR[0] * few.count() as f32
    };
    let boards = TEMPLATES.iter().filter(could_match).filter_map(|templates| {
        let matches: Vec<_> = patches.iter().filter_map(|it| nearest(it, templates)).collect();
        let mean_error = |pieces_only: bool| {
            let chosen = matches.iter().filter(|(it, _)| !pieces_only || it.piece.is_some());
            chosen.clone().map(|(_, error)| error).sum::<f32>() / chosen.count().max(1) as f32
        };
        let at = |pos: Pos| matches[cells.index(pos)].0;
        let mut layers = Layers::default();
        size.positions()
            .for_each(|pos| at(pos).layers.iter().for_each(|&it| layers.insert(pos, it)));
        let shaded =
            (0..size.width()).filter(|&x| at(Pos::new(x, size.height() - 1)).is_in_hidden_row);
        // Any dark field is near to our empty board, so one with no piece must match in every cell.
        let is_bare = matches.iter().all(|(it, _)| it.piece.is_none());
        let worst = matches.iter().map(|(_, error)| *error).fold(0.0, f32::max);
        let piece_error = if is_bare { worst } else { mean_error(true) };
        (mean_error(false) < MATCHING_ERROR[0] && piece_error < MATCHING_ERROR[1]).then(|| {
            OwnBoard {
                board: Board::from_fn(size, |pos| at(pos).piece),
                layers,
                shows_hidden_rows: 2 * shaded.count() > size.width(),
                error: mean_error(false),
            }
        })
    });
    boards.min_by(|a, b| a.error.total_cmp(&b.error))
}

fn nearest<'a>(patch: &Patch, templates: &'a [Template]) -> Option<(&'a Template, f32)> {
    let error = |template: &Template| {
        let samples = patch.0.iter().zip(template.patch.0);
        samples.map(|(a, b)| a.distance(b).min(MAX_ERROR)).sum::<f32>() / SAMPLES as f32
    };
    templates.iter().map(|it| (it, error(it))).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The boards of a picture that we exported, or `None` for any other picture.
pub(super) fn find(picture: &Pixels, hints: Hints) -> Option<Vec<Reading>> {
    let recognised = |field: Field| Some((field, recognise(&Cells::whole(picture, field))?));
    let is_expected =
        |field: &Field| hints.size.is_none_or(|size| size.width() == field.size.width());
    let corner = picture.get(0, 0);
    if corner[3] == 0 {
        // A transparent picture shows no panel, but its size leaves only a few layouts.
        let layouts = export::possible_boards([picture.width, picture.height]);
        let grids = layouts.map(|(rect, size)| Field { rect: Rect::new(rect), size });
        let boards = grids
            .filter(|it| it.pitch()[0] >= MIN_CELL_PIXELS)
            .filter(|it| is_expected(it) && has_ink_in_each_cell(picture, it))
            .filter_map(recognised);
        let (field, own) =
            boards.max_by_key(|(field, _)| field.size.width() * field.size.height())?;
        return Some(vec![Reading::of_own(field, own, hints.game)]);
    }
    let page = THEMES.iter().map(|(it, _)| it.page).find(|&page| is_colour(corner, page))?;
    let mut panels = panels(picture, page);
    panels.sort_by(|a, b| (b.width * b.height).total_cmp(&(a.width * a.height)));
    // The largest panel is a board, and tells how large all cells are.
    let largest = *panels.first()?;
    let grids = (1..=MAX_SIDE).filter_map(|columns| grid(largest, largest.width / columns as f32));
    let (first, _) = grids
        .filter(is_expected)
        .filter_map(recognised)
        .min_by(|a, b| a.1.error.total_cmp(&b.1.error))?;
    let mut boards: Vec<(Field, OwnBoard)> = Vec::new();
    for field in panels.iter().filter_map(|&rect| grid(rect, first.pitch()[0])) {
        if boards.iter().all(|(other, _)| other.rect.overlap(field.rect) == 0.0) {
            boards.extend(recognised(field));
        }
    }
    let has_pieces = boards.iter().any(|(_, own)| !own.board.is_empty());
    let mut readings: Vec<_> =
        boards.into_iter().map(|(field, own)| Reading::of_own(field, own, hints.game)).collect();
    find::sort_for_reading(&mut readings);
    has_pieces.then_some(readings)
}

/// Every cell of ours has a piece or a dot in its middle.
fn has_ink_in_each_cell(picture: &Pixels, field: &Field) -> bool {
    let near =
        |middle: f32, limit: usize| (middle - 1.5) as usize..limit.min((middle + 2.0) as usize);
    field.size.positions().map(|pos| field.cell(pos)).all(|Rect { left, top, width, height }| {
        let mut rows = near(top + height / 2.0, picture.height);
        rows.any(|y| near(left + width / 2.0, picture.width).any(|x| picture.get(x, y)[3] > 0))
    })
}

/// The grid of square cells that fills a rectangle, if there is one.
fn grid(rect: Rect, pitch: f32) -> Option<Field> {
    let count = |length: f32| {
        let count = (length / pitch).round();
        ((length - count * pitch).abs() <= 1.5 + 0.005 * length).then_some(count as usize)
    };
    let size = Size::new(count(rect.width)?, count(rect.height)?).ok()?;
    (pitch >= MIN_CELL_PIXELS).then_some(Field { rect, size })
}

fn is_colour(pixel: [u8; 4], Rgb(colour): Rgb) -> bool {
    (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) <= 3)
}

/// The bounds of everything that stands on the page.
fn panels(picture: &Pixels, page: Rgb) -> Vec<Rect> {
    let Pixels { width, height, .. } = *picture;
    let mut is_open: Vec<_> =
        picture.rgba.as_chunks().0.iter().map(|&it| !is_colour(it, page)).collect();
    let mut panels = Vec::new();
    for start in 0..is_open.len() {
        if !std::mem::take(&mut is_open[start]) {
            continue;
        }
        let (mut min, mut max) = ([width, height], [0, 0]);
        let mut queue = VecDeque::<usize>::from([start]);
        while let Some(index) = queue.pop_front() {
            let (x, y) = (index % width, index / width);
            (min, max) = ([min[0].min(x), min[1].min(y)], [max[0].max(x + 1), max[1].max(y + 1)]);
            let beside = [(x > 0).then(|| index - 1), (x + 1 < width).then_some(index + 1)];
            let around = [index.checked_sub(width), (y + 1 < height).then_some(index + width)];
            let neighbours = beside.into_iter().chain(around).flatten();
            queue.extend(neighbours.filter(|&next| std::mem::take(&mut is_open[next])));
        }
        let rect =
            Rect::new([min[0], min[1], max[0] - min[0], max[1] - min[1]].map(|it| it as f32));
        panels.extend((rect.width.min(rect.height) >= MIN_CELL_PIXELS).then_some(rect));
    }
    panels
}
