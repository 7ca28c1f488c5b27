//! Picks the fields of a picture from the grids that fit its frames and its periods.

use super::background::has_walls;
use super::confidence::goes_on;
use super::edges::{EdgeMap, Edges};
use super::frames::{self, Frame};
use super::lattice::{Axis, Fit, rhythm};
use super::{Field, Hints, Reading, Rect, extent, periods, visible_size};
use crate::board::{MAX_SIDE, Size};
use crate::picture::bitmap::Pixels;
use crate::rules::Game;
use rayon::prelude::*;

/// How many frames are tried with the expected size, and with any size.
const MAX_FRAMES: [usize; 2] = [1000, 400];
/// How many of the best grids are adjusted and read.
const MAX_FINALISTS: usize = 40;
/// How much longer than the other one side of a cell may be, with the expected size and with any.
const MAX_STRETCH: [f32; 2] = [1.4, 1.2];
/// The fewest columns and rows of a field of unknown size.
const MIN_COUNT: usize = 4;
/// The fewest pixels across a cell, in the copy that is searched.
const MIN_PITCH: f32 = 8.0;
/// How much better a grid must be to be preferred to one of the game's usual size.
const USUAL_SIZE_BONUS: f32 = 2.0;
/// The same for a grid that is in line with the best one, and as large.
const ALIGNED_BONUS: f32 = 4.0;
/// What stands for the strength of the frame, where a grid was found without one.
const UNFRAMED_PRIOR: f32 = 0.8;
/// What is left of the score of a grid that reads poorly.
const POOR_SHARE: f32 = 0.5;
const MIN_LIKENESS: f32 = 0.003;
const MIN_CONFIDENCE: f32 = 0.22;
/// A field that scores less than this may have only a few doubtful cells, such as a falling pair.
const CLEAR_SCORE: f32 = 0.25;
const FEW_DOUBTS: usize = 3;
/// A second field may be emptier than the best one, but must score this share of it.
const MIN_SIBLING_SHARE: f32 = 0.12;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    field: Field,
    fit: Fit,
    /// What speaks for it apart from its cells: its frame and its size.
    prior: f32,
}

impl Candidate {
    fn new(edges: &Edges, field: Field, prior: f32) -> Self {
        Self { field, fit: Fit::new(edges, field), prior }
    }

    fn score(&self) -> f32 {
        let cells = (self.field.size.width() * self.field.size.height()) as f32;
        // What lies beside a whole field resembles it a little by chance.
        let wholeness = ((0.8 - self.fit.spill) / 0.45).clamp(0.1, 1.0);
        self.prior * self.fit.likeness.sqrt() * cells.powf(0.25) * wholeness
    }

    /// The best of the grids that leave a margin inside the frame.
    fn adjusted(self, edges: &Edges) -> Self {
        let best_margin = |from: Self, axis: usize| {
            let tries = [-0.1, -0.05, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4].map(|margin: f32| {
                let mut margins = [0.0; 2];
                margins[axis] = margin;
                Self::new(
                    edges,
                    inset(from.field, margins),
                    from.prior * (1.0 - 0.3 * margin.abs()),
                )
            });
            tries
                .into_iter()
                .fold(from, |best, it| if it.score() > best.score() { it } else { best })
        };
        best_margin(best_margin(self, 0), 1)
    }
}

/// The fields that hold a believable board. Those of one picture have the same cells.
pub(super) fn readings(picture: &Pixels, hints: Hints) -> Vec<Reading> {
    let edges = Edges::new(picture);
    let frames = frames::find(&edges);
    let mut grids = Vec::new();
    if let Some(size) = hints.size.or(visible_size(hints.game)) {
        let fields = frames.iter().map(|it| (Field { rect: it.rect, size }, it.strength));
        let fitting = fields
            .filter(|(field, _)| stretch(field) <= MAX_STRETCH[0] && field.pitch()[0] >= MIN_PITCH);
        let bonus = usual_size_bonus(hints.game);
        grids.extend(fitting.take(MAX_FRAMES[0]).map(|(field, it)| (field, it * bonus)));
    }
    if hints.size.is_none() {
        let measure =
            |&Frame { rect, strength }| measured(&edges, rect).map(move |it| (it, strength));
        grids.par_extend(frames.par_iter().take(MAX_FRAMES[1]).flat_map_iter(measure));
    }
    let mut candidates: Vec<_> =
        grids.into_par_iter().map(|(field, prior)| Candidate::new(&edges, field, prior)).collect();
    candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
    let finalists = varied(&candidates).into_par_iter().map(|it| it.adjusted(&edges));
    let rules = hints.game.rules();
    let is_sized = |it: &Candidate| {
        hints.size.is_some()
            || has_walls(&rules)
            || !rules.starts_full() && Some(it.field.size) == visible_size(hints.game)
    };
    let refitted = |field: Field, prior: f32| {
        let field = extent::refitted(picture, field, hints.game);
        Candidate::new(&edges, field.scaled(edges.factor.recip()), prior)
    };
    let framed = finalists.map(|it| match is_sized(&it) || it.fit.likeness < MIN_LIKENESS {
        true => it,
        false => refitted(it.field.scaled(edges.factor), it.prior),
    });
    let unframed =
        periods::seeds(picture, &edges).into_par_iter().map(|it| refitted(it, UNFRAMED_PRIOR));
    let unframed = unframed.filter(|it| hints.size.is_none_or(|size| size == it.field.size));
    let mut found = believable(picture, &edges, framed.chain(unframed), hints.game);
    // A field with few pieces scores low, but unlike scenery it leaves little doubt.
    found.retain(|(it, reading)| it.score() >= CLEAR_SCORE || reading.doubtful.len() <= FEW_DOUBTS);
    let Some(&(best, _)) = found.first() else { return Vec::new() };
    found.extend(believable(
        picture,
        &edges,
        beside(&edges, best.field).into_par_iter(),
        hints.game,
    ));
    found[1..].sort_by(|a, b| b.0.score().total_cmp(&a.0.score()));

    let mut readings: Vec<Reading> = Vec::new();
    for (candidate, reading) in found {
        let is_sibling = readings.iter().all(|it| are_siblings(&it.field, &reading.field));
        if is_sibling && candidate.score() >= MIN_SIBLING_SHARE * best.score() {
            readings.push(reading);
        }
    }
    sort_for_reading(&mut readings);
    readings
}

/// Reads the candidates, and keeps those that show a board, the best first.
fn believable(
    picture: &Pixels,
    edges: &Edges,
    candidates: impl ParallelIterator<Item = Candidate>,
    game: Game,
) -> Vec<(Candidate, Reading)> {
    let read = |mut candidate: Candidate| {
        let field = candidate.field.scaled(edges.factor);
        let (reading, cells) = Reading::with_cells(picture, field, game);
        candidate.prior *= reading.confidence * if reading.is_poor() { POOR_SHARE } else { 1.0 };
        let is_board = reading.confidence >= MIN_CONFIDENCE && !goes_on(picture, &cells, &reading);
        is_board.then_some((candidate, reading))
    };
    let mut found: Vec<_> =
        candidates.filter(|it| it.fit.likeness >= MIN_LIKENESS).filter_map(read).collect();
    found.sort_by(|a, b| b.0.score().total_cmp(&a.0.score()));
    found
}

/// The best places for the same grid to the left and right, where another player's field would be.
fn beside(edges: &Edges, field: Field) -> Vec<Candidate> {
    let Rect { top, width, height, .. } = field.rect;
    let map = &edges.vertical;
    let span = top as usize..((top + height) as usize).min(map.length);
    let slack = (0.15 * field.pitch()[0]) as usize;
    let side = |x: usize| {
        let near = x.saturating_sub(slack)..=(x + slack).min(map.places);
        near.map(|x| frames::cover(map, x, span.clone())).fold(0.0, f32::max)
    };
    let at = |x: usize| {
        let rect = Rect { left: x as f32, ..field.rect };
        let strength = side(x) * side(x + width as usize);
        (strength > 0.3 && rect.overlap(field.rect) == 0.0)
            .then(|| Candidate::new(edges, Field { rect, ..field }, strength * ALIGNED_BONUS))
    };
    let mut candidates: Vec<_> =
        (0..=map.places.saturating_sub(width as usize)).filter_map(at).collect();
    candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
    varied(&candidates)
}

/// Orders fields row by row from the top left.
pub(super) fn sort_for_reading(readings: &mut [Reading]) {
    let rects: Vec<_> = readings.iter().map(|it| it.field.rect).collect();
    readings.sort_by_cached_key(|reading| {
        let Rect { left, top, .. } = reading.field.rect;
        (rects.iter().filter(|other| other.top + other.height <= top).count(), left as usize)
    });
}

/// Games that start full come in every size.
fn usual_size_bonus(game: Game) -> f32 {
    if game.rules().starts_full() { 1.0 } else { USUAL_SIZE_BONUS }
}

/// The columns and rows of the field that fills a rectangle.
pub(super) fn size_of(picture: &Pixels, crop: Rect, game: Game) -> Size {
    let edges = Edges::new(picture);
    let rect = crop.scaled(edges.factor.recip());
    let expected = [visible_size(game), game.usual_size()].into_iter().flatten();
    let expected =
        expected.map(|size| Field { rect, size }).filter(|it| stretch(it) <= MAX_STRETCH[0]);
    let periodic = periods::seeds(picture, &edges).into_iter().map(|seed| {
        let [columns, rows] = [crop.width / seed.pitch()[0], crop.height / seed.pitch()[1]];
        Field { rect, size: Size::clamped(columns.round() as usize, rows.round() as usize) }
    });
    let others = measured(&edges, rect).chain(periodic).map(|it| (it, 1.0));
    let score = |(field, prior): (Field, f32)| {
        let confidence = Reading::new(picture, Field { rect: crop, ..field }, game).confidence;
        (prior * Fit::new(&edges, field).likeness.sqrt() * (confidence + 0.1), field.size)
    };
    let grids = expected.map(|field| (field, usual_size_bonus(game))).chain(others).map(score);
    let best = grids.min_by(|a, b| b.0.total_cmp(&a.0));
    best.map(|(_, size)| size).or(visible_size(game)).unwrap_or(Size::clamped(8, 8))
}

/// The best candidates, but only a few from each part of the picture, so that a crowded field
/// leaves room for a sparse one.
fn varied(candidates: &[Candidate]) -> Vec<Candidate> {
    const MAX_RIVALS: usize = 6;
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        let is_rival = |it: &&Candidate| {
            it.field.size == candidate.field.size
                && it.field.rect.overlap(candidate.field.rect) > 0.5
        };
        if kept.len() < MAX_FINALISTS && kept.iter().filter(is_rival).count() < MAX_RIVALS {
            kept.push(*candidate);
        }
    }
    kept
}

/// The grid of nearly square cells whose rhythm best fits a rectangle. The edges within a piece
/// make finer rhythms too, so the grids with cells a few times as large follow.
fn measured(edges: &Edges, rect: Rect) -> impl Iterator<Item = Field> + use<> {
    let Rect { left, top, width, height } = rect;
    let rhythms =
        |map: &EdgeMap, start: f32, length: f32, from: f32, along: f32| -> Vec<(usize, f32)> {
            let span = from as usize..((from + along) as usize).min(map.length);
            let counts = MIN_COUNT..=MAX_SIDE.min((length / MIN_PITCH) as usize);
            let weighed = |count| {
                rhythm(map, Axis { start, length, count }, span.clone()) * (count as f32).sqrt()
            };
            counts.map(|count| (count, weighed(count))).collect()
        };
    let columns = rhythms(&edges.vertical, left, width, top, height);
    let rows = rhythms(&edges.horizontal, top, height, left, width);
    let grids = columns.iter().flat_map(|across| {
        rows.iter()
            .map(|down| (Field { rect, size: Size::clamped(across.0, down.0) }, across.1 + down.1))
    });
    let square = grids.filter(|(field, _)| stretch(field) <= MAX_STRETCH[1]);
    let best = square.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(field, _)| field.size);
    let coarser = move |times: usize| {
        let share =
            |count: usize| Some(count / times).filter(|&it| it * times == count && it >= MIN_COUNT);
        let size = best?;
        Some(Field { rect, size: Size::clamped(share(size.width())?, share(size.height())?) })
    };
    (1..=4).filter_map(coarser)
}

fn stretch(field: &Field) -> f32 {
    let [width, height] = field.pitch();
    (width / height).max(height / width)
}

/// The grid with a margin, in cells, to the left and right, and above and below.
fn inset(field: Field, margins: [f32; 2]) -> Field {
    let [dx, dy] = [0, 1].map(|axis| margins[axis] * field.pitch()[axis]);
    let Rect { left, top, width, height } = field.rect;
    Field { rect: Rect::new([left + dx, top + dy, width - 2.0 * dx, height - 2.0 * dy]), ..field }
}

/// Whether two grids could be the fields of two players.
fn are_siblings(one: &Field, other: &Field) -> bool {
    let is_as_long = |axis: usize| (one.pitch()[axis] / other.pitch()[axis] - 1.0).abs() < 0.06;
    one.size == other.size && is_as_long(0) && is_as_long(1) && one.rect.overlap(other.rect) < 0.05
}
