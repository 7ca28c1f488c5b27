//! Tells a board from other things that a grid happens to fit: a wall, a table, a page of text.

use super::cells::Cells;
use super::groups::Look;
use super::patch::Patch;
use super::{Reading, Rect};
use crate::board::{Board, Piece, Pos, Side};
use crate::picture::bitmap::Pixels;
use std::collections::BTreeSet;

/// How many pieces are compared with each other.
const MAX_COMPARED: usize = 48;
/// How different one piece is from the next: in scenery, and on a board.
const VARIETY: [f32; 2] = [12.0, 30.0];

/// From 0 to 1: how much a reading looks like a board.
pub(super) fn confidence(cells: &Cells, reading: &Reading) -> f32 {
    let pieces: Vec<_> =
        reading.board.filled().filter(|&(_, piece)| piece != Piece::Wall).collect();
    let patches = compared(cells, reading);
    // The first piece of each kind proves nothing, since anything is like itself.
    let kinds: BTreeSet<_> = pieces.iter().map(|&(_, piece)| piece).collect();
    if kinds.len() < 2 || is_subdivided(&reading.board) {
        return 0.0;
    }
    let repeats = (pieces.len() - kinds.len()) as f32;
    let certainty = repeats / (repeats + 1.0 + reading.doubtful.len() as f32);
    let size = reading.field.size;
    // Scenery has little background, so a crowded grid must also be free of doubt, and well mixed.
    let is_crowded = 5 * pieces.len() >= 3 * size.width() * size.height();
    let caution = if is_crowded { certainty.powi(3) * mixture(&reading.board) } else { 1.0 };
    regularity(&patches) * variety(&patches) * certainty * caution
}

/// Some of the pieces, spread over the board.
fn compared(cells: &Cells, reading: &Reading) -> Vec<Patch> {
    let pieces: Vec<_> = reading.board.filled().filter(|it| it.1 != Piece::Wall).collect();
    let some = pieces.iter().step_by(pieces.len().div_ceil(MAX_COMPARED).max(1));
    some.map(|&(pos, _)| cells.get(pos).clone()).collect()
}

/// How nearly each piece is a copy of another, and alike on its two sides. Flaws are measured
/// against the contrast within a piece, or, for flat tiles, against that between pieces.
fn regularity(pieces: &[Patch]) -> f32 {
    let regularity = |(index, piece): (usize, &Patch)| {
        let others = pieces[..index].iter().chain(&pieces[index + 1..]);
        let distances: Vec<_> = others.map(|other| piece.distance(other)).collect();
        let twin = distances.iter().copied().fold(f32::MAX, f32::min);
        let usual = distances.iter().sum::<f32>() / distances.len() as f32;
        let flaws = twin.midpoint(piece.distance(&piece.mirrored()));
        (1.0 - flaws / (piece.contrast() + 2.0).max(0.3 * usual)).max(0.0)
    };
    pieces.iter().enumerate().map(regularity).sum::<f32>() / pieces.len() as f32
}

/// Whether a third of the columns or rows copy the next, as under a grid that is too fine.
fn is_subdivided(board: &Board) -> bool {
    let size = board.size();
    let copies = |count: usize, length: usize, pos: fn(usize, usize) -> Pos| {
        let line = |nth| (0..length).map(move |along| board.get(pos(nth, along)));
        let is_copy = |&nth: &usize| line(nth).flatten().count() > 3 && line(nth).eq(line(nth - 1));
        3 * (1..count).filter(is_copy).count() >= count
    };
    copies(size.width(), size.height(), Pos::new)
        || copies(size.height(), size.width(), |y, x| Pos::new(x, y))
}

/// How much the pieces differ from one to the next. Scenery changes slowly.
fn variety(pieces: &[Patch]) -> f32 {
    let looks: Vec<_> = pieces.iter().map(|patch| Look::new(patch, 1.0)).collect();
    let steps: f32 = looks.windows(2).map(|pair| pair[0].distance(&pair[1])).sum();
    let [scenery, board] = VARIETY;
    ((steps / (looks.len() - 1) as f32 - scenery) / (board - scenery)).clamp(0.0, 1.0)
}

/// 0 for stripes and blots of one colour, which would long since have matched.
fn mixture(board: &Board) -> f32 {
    let sameness = |side| {
        let next = |pos| board.get(board.size().neighbour(pos, side)?);
        let coloured = board.filled().filter(|(_, piece)| piece.colour().is_some());
        let pairs: Vec<_> = coloured.filter_map(|(pos, piece)| Some(next(pos)? == piece)).collect();
        pairs.iter().filter(|&&is_same| is_same).count() as f32 / pairs.len().max(1) as f32
    };
    ((0.75 - sameness(Side::Right).max(sameness(Side::Up))) / 0.25).clamp(0.0, 1.0)
}

/// Whether more of the same pieces lie just beyond the left, the right or the floor.
pub(super) fn goes_on(picture: &Pixels, cells: &Cells, reading: &Reading) -> bool {
    let (field, pieces) = (reading.field, compared(cells, reading));
    let holds_twin = |pos: Pos, [right, down]: [f32; 2]| {
        let inside = field.cell(pos);
        let (left, top) = (inside.left + right * inside.width, inside.top + down * inside.height);
        let cell = Rect { left, top, ..inside };
        let patch = cells.sample(picture, cell);
        let is_twin = |piece: &Patch| patch.distance(piece) < 0.55 * piece.contrast();
        cell.overlap(Rect::of(picture)) > 0.9 && pieces.iter().any(is_twin)
    };
    let (width, height) = (field.size.width(), field.size.height());
    let twins = [
        (0..height).filter(|&y| holds_twin(Pos::new(0, y), [-1.0, 0.0])).count(),
        (0..height).filter(|&y| holds_twin(Pos::new(width - 1, y), [1.0, 0.0])).count(),
        (0..width).filter(|&x| holds_twin(Pos::new(x, 0), [0.0, 1.0])).count(),
    ];
    twins.iter().any(|&count| count >= 2)
}
