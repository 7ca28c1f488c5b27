//! Fits a grid to the pieces under it: centred on them, and with just the rows and columns that they fill.

use super::background::{self, PIECE_COVER};
use super::cells::Cells;
use super::patch::Patch;
use super::{Field, Rect};
use crate::board::{MAX_SIDE, Pos, Side, Size};
use crate::picture::bitmap::Pixels;
use crate::rules::Game;

/// The fewest columns and rows that trimming leaves.
const MIN_COUNT: usize = 3;
/// The distance between twins is under this share of that between unlike cells.
const TWIN_SHARE: f32 = 0.3;
/// It is also under `[0]`, for misalignment, plus `[1]` times that from a piece to its nearest.
const TWIN_SLACK: [f32; 2] = [10.0, 2.0];
/// A cell with less contrast shows no shape.
const FLAT: f32 = 8.0;
/// How many cells of a grid a strip is compared with.
const MAX_KNOWN: usize = 80;

/// The grid moved by up to `reach` cells, so that its cells are most nearly mirror-symmetric. Off
/// centre, a cell's two halves show different pieces. If it `stretches`, each edge moves alone.
pub(super) fn centred(picture: &Pixels, mut field: Field, reach: f32, stretches: bool) -> Field {
    const STEPS: i32 = 12;
    let ends: &[[f32; 2]] = if stretches { &[[1.0, 0.0], [0.0, 1.0]] } else { &[[1.0, 1.0]] };
    for (axis, ends) in [0, 1].into_iter().flat_map(|axis| ends.iter().map(move |it| (axis, it))) {
        let moved = |step: i32| {
            let shift = reach * field.pitch()[axis] * step as f32 / STEPS as f32;
            let Rect { left, top, width, height } = field.rect;
            let mut rect = [left, top, width, height];
            rect[axis] += shift * ends[0];
            rect[axis + 2] += shift * (ends[1] - ends[0]);
            let moved = Field { rect: Rect::new(rect), ..field };
            ((asymmetry(picture, moved, axis), step.abs()), moved)
        };
        field = (-STEPS..=STEPS).map(moved).min_by_key(|it| it.0).map_or(field, |it| it.1);
    }
    field
}

fn asymmetry(picture: &Pixels, field: Field, axis: usize) -> u32 {
    let cells = field.size.width() * field.size.height();
    let mut sum = 0;
    for cell in field.size.positions().step_by(1 + cells / 100).map(|pos| field.cell(pos)) {
        let at = |across: f32, along: f32| {
            let [x, y] = if axis == 0 { [across, along] } else { [along, across] };
            picture.nearest(cell.left + x * cell.width, cell.top + y * cell.height)
        };
        for (step, along) in (0..12).zip([0.3, 0.5, 0.7, 0.4, 0.6].into_iter().cycle()) {
            let offset = (step as f32 + 0.5) / 24.0;
            let [one, other] = [at(0.5 - offset, along), at(0.5 + offset, along)];
            sum += (0..3).map(|it| u32::from(one[it].abs_diff(other[it]))).sum::<u32>();
        }
    }
    sum
}

/// The grid without the outer strips that are no part of the board, such as a title bar, and with
/// those beyond it that hold more of the same pieces.
pub(super) fn refitted(picture: &Pixels, start: Field, game: Game) -> Field {
    let mut field = start;
    loop {
        let cells = Cells::whole(picture, field).zoomed(picture, field);
        let known = Known::new(&cells, game);
        let is_foreign = |side: Side| {
            let strip: Vec<_> = edge(field.size, side).map(|pos| cells.get(pos).clone()).collect();
            // Where boards have room to spare, a strip may be empty like the cells within.
            let inner: Vec<_> =
                field.size.positions().filter(|&it| is_inner(field.size, it)).collect();
            let is_usual =
                |patch: &&Patch| inner.iter().any(|&pos| known.are_twins(cells.get(pos), patch));
            let may_be_empty = side != Side::Down && !game.rules().starts_full();
            let is_spare =
                may_be_empty && 5 * strip.iter().filter(is_usual).count() >= 2 * strip.len();
            !is_spare && !known.repeats(&strip) && !known.without(side).continues_in(&strip, side)
        };
        let mut trimmed =
            Side::ALL.into_iter().filter_map(|it| Some((it, resized(field, it, -1)?)));
        match trimmed.find(|&(side, _)| is_foreign(side)) {
            Some((_, smaller)) => field = smaller,
            None => break,
        }
    }
    // The pitch is corrected as the grid grows, or its error would add up.
    for round in 1.. {
        let (before, cells) = (field, Cells::whole(picture, field).zoomed(picture, field));
        let known = Known::new(&cells, game);
        for side in Side::ALL {
            let goes_on = |larger: &Field| {
                let strip: Vec<_> = edge(larger.size, side).map(|pos| larger.cell(pos)).collect();
                let is_inside = strip.iter().all(|it| it.overlap(Rect::of(picture)) > 0.8);
                let strip: Vec<_> = strip.iter().map(|&it| cells.sample(picture, it)).collect();
                is_inside && known.continues_in(&strip, side)
            };
            field = resized(field, side, 1).filter(goes_on).unwrap_or(field);
        }
        let has_ended = field == before;
        if field != start && (has_ended || round % 3 == 0) {
            field = centred(picture, field, 0.15, true);
        }
        if has_ended {
            break;
        }
    }
    field
}

/// The cells of a grid that surely hold pieces.
struct Known<'a> {
    cells: &'a Cells,
    pieces: Vec<Pos>,
    twin_distance: f32,
}

impl<'a> Known<'a> {
    /// Pieces cover the ground, and differ from most of their neighbours, as bars and scenery do not.
    fn new(cells: &'a Cells, game: Game) -> Self {
        let cover = background::cover(cells, game);
        let is_covered = |pos: &Pos| cover[cells.index(*pos)] > PIECE_COVER;
        let mut pieces: Vec<_> = cells.size.positions().filter(is_covered).collect();
        let step = |pair: &[Pos]| cells.get(pair[0]).distance(cells.get(pair[1]));
        let unlike = quantile(pieces.windows(2).map(step), 0.8);
        pieces.retain(|&pos| {
            let others =
                cells.size.neighbours(pos).filter(|&next| step(&[pos, next]) > TWIN_SHARE * unlike);
            others.count() >= 2
        });
        let pieces: Vec<_> = pieces.iter().copied().step_by(1 + pieces.len() / MAX_KNOWN).collect();
        let nearest = |&pos: &Pos| {
            quantile(pieces.iter().filter(|&&it| it != pos).map(|&it| step(&[pos, it])), 0.0)
        };
        let nearest = quantile(pieces.iter().take(12).map(nearest), 0.4);
        let twin_distance =
            (TWIN_SHARE * unlike).min(TWIN_SLACK[0] + TWIN_SLACK[1] * nearest).max(3.0);
        Self { cells, pieces, twin_distance }
    }

    fn without(&self, side: Side) -> Self {
        let is_inside = |pos: &Pos| self.cells.size.neighbour(*pos, side).is_some();
        Self { pieces: self.pieces.iter().copied().filter(is_inside).collect(), ..*self }
    }

    fn are_twins(&self, one: &Patch, other: &Patch) -> bool {
        one.distance(other) < self.twin_distance
    }

    /// Whether most cells of a strip show a shape that another of them shows too. A bar is even along
    /// its length but for its caption, which does not repeat.
    fn repeats(&self, strip: &[Patch]) -> bool {
        let is_repeated = |patch: &&Patch| {
            patch.shape() > FLAT
                && strip.iter().filter(|other| self.are_twins(patch, other)).count() > 1
        };
        2 * strip.iter().filter(is_repeated).count() > strip.len()
    }

    /// Whether a strip has pieces in most cells, or in a few with plain ground in the rest. A flat
    /// strip may be the ground, unless flat tiles of its colour lie well within the grid.
    fn continues_in(&self, strip: &[Patch], side: Side) -> bool {
        let is_piece = |patch: &&Patch| {
            self.pieces.iter().any(|&it| self.are_twins(self.cells.get(it), patch))
        };
        let (pieces, others): (Vec<_>, Vec<_>) = strip.iter().partition(is_piece);
        let is_even = |cells: &[&Patch]| cells.windows(2).all(|it| self.are_twins(it[0], it[1]));
        let is_flat = is_even(&pieces) && pieces.iter().all(|it| it.shape() < FLAT);
        let is_sparse = match side {
            Side::Up => is_even(&others),
            Side::Left | Side::Right => is_even(&others) && is_piece(&&strip[0]),
            Side::Down => false,
        };
        let inner = self.pieces.iter().filter(|&&it| is_inner(self.cells.size, it));
        let is_common =
            inner.filter(|&&it| self.are_twins(self.cells.get(it), &strip[0])).count() > 1;
        (!is_flat || is_common) && pieces.len() > others.len()
            || is_sparse
                && !others.is_empty()
                && !pieces.is_empty()
                && (!is_flat || side == Side::Up)
    }
}

fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get((share * values.len() as f32) as usize).copied().unwrap_or(0.0)
}

fn is_inner(size: Size, pos: Pos) -> bool {
    size.neighbours(pos).count() == 4
}

fn edge(size: Size, side: Side) -> impl Iterator<Item = Pos> {
    size.positions().filter(move |&pos| size.neighbour(pos, side).is_none())
}

/// The grid with a strip more or less on one side.
fn resized(field: Field, side: Side, strips: isize) -> Option<Field> {
    let Rect { left, top, width, height } = field.rect;
    let (mut rect, mut counts) =
        ([left, top, width, height], [field.size.width(), field.size.height()]);
    let axis = usize::from(matches!(side, Side::Up | Side::Down));
    let change = strips as f32 * field.pitch()[axis];
    counts[axis] = counts[axis].checked_add_signed(strips)?;
    rect[axis + 2] += change;
    if matches!(side, Side::Up | Side::Left) {
        rect[axis] -= change;
    }
    let size = Size::clamped(counts[0], counts[1]);
    (MIN_COUNT..=MAX_SIDE).contains(&counts[axis]).then_some(Field { rect: Rect::new(rect), size })
}
