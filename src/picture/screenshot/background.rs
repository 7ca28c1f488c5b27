//! Tells the cells that hold a piece from those that show the background.

use super::cells::Cells;
use super::colour::Lab;
use super::names::has_puyo_pieces;
use super::patch::{self, Patch, SAMPLES};
use crate::board::Pos;
use crate::rules::{Game, MoveKind, Rules};
use std::ops::Range;

/// A sample this far from the background's colour begins to count as covered, and this far fully.
const COVERED: [f32; 2] = [10.0, 24.0];
/// Puyo's cover is measured in a ring that a piece reaches and a landing dot does not, and that of
/// other games in a disc that a thin shape mostly fills. The radii are squared.
const DISC: Range<f32> = 0.0..0.38 * 0.38;
const RING: Range<f32> = 0.22 * 0.22..0.46 * 0.46;
/// A cell that is covered less than this is surely empty, and teaches what the background is like.
const SURELY_EMPTY: f32 = 0.16;
/// How many different cells are tried as a sample of the background.
const MAX_TRIES: usize = 8;
/// A piece covers more of its cell than this; a landing dot or a cross covers less.
pub(super) const PIECE_COVER: f32 = 0.4;

/// Whether the game's boards have walls, which hang in the air and carry pieces.
pub(super) fn has_walls(rules: &Rules) -> bool {
    match rules.moves {
        MoveKind::Slide => true,
        MoveKind::None
        | MoveKind::Drag
        | MoveKind::Swap
        | MoveKind::Pairs
        | MoveKind::FourWay
        | MoveKind::Tap => false,
    }
}

/// For each cell, in the order of the cells' patches, how much of it is not background, from 0 to 1.
pub(super) fn cover(cells: &Cells, game: Game) -> Vec<f32> {
    let (rules, area) = (&game.rules(), if has_puyo_pieces(game) { RING } else { DISC });
    let Cells { size, patches, .. } = cells;
    let search =
        Search { cells, area, has_walls: has_walls(rules), starts_full: rules.starts_full() };
    let contrasts: Vec<_> = patches.iter().map(Patch::contrast).collect();
    let is_seed = |pos: &Pos| search.has_walls || pos.y + 1 == size.height();
    let mut seeds: Vec<_> = size.positions().filter(is_seed).map(|pos| cells.index(pos)).collect();
    seeds.sort_by(|&a, &b| contrasts[a].total_cmp(&contrasts[b]));

    let (mut best, mut best_merit) = (vec![1.0; patches.len()], 0.0);
    let mut is_tried = vec![false; patches.len()];
    for _ in 0..MAX_TRIES {
        let Some(&seed) = seeds.iter().find(|&&seed| !is_tried[seed]) else { break };
        let cover = search.cover_from(seed);
        is_tried[seed] = true;
        is_tried.iter_mut().zip(&cover).for_each(|(it, &cover)| *it |= cover < SURELY_EMPTY);
        let merit = search.merit(&cover, &contrasts);
        if merit > best_merit {
            (best, best_merit) = (cover, merit);
        }
    }
    // A cell is empty if its middle is its own ground, however that is shaded.
    for ((cover, patch), &ground) in best.iter_mut().zip(patches).zip(&cells.grounds) {
        *cover = cover.min(2.0 * search.covered(patch, &Patch([ground; SAMPLES])));
    }
    best
}

/// How many pieces rest in a column with this cover, from the floor up. What lies above them is
/// in the air.
pub(super) fn stack_height(column: &[f32]) -> usize {
    /// A piece in the air is likelier than a resting one that is much too faint.
    const IN_AIR_COST: f32 = 0.06;
    let cost = |height: usize| {
        let (resting, above) = column.split_at(height);
        let faint: f32 = resting.iter().map(|cover| (PIECE_COVER - cover).max(0.0)).sum();
        faint + above.iter().map(|cover| (cover - PIECE_COVER).clamp(0.0, IN_AIR_COST)).sum::<f32>()
    };
    (0..=column.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0)
}

struct Search<'a> {
    cells: &'a Cells,
    area: Range<f32>,
    has_walls: bool,
    starts_full: bool,
}

impl Search<'_> {
    /// The cover of each cell if `seed` is empty. The background may be a picture or a gradient,
    /// so a cell is compared both with its usual look and with the empty cells next to it.
    fn cover_from(&self, seed: usize) -> Vec<f32> {
        let against = |background: &Patch| -> Vec<f32> {
            self.cells.patches.iter().map(|patch| self.covered(patch, background)).collect()
        };
        let cover = against(&self.cells.patches[seed]);
        let empty =
            self.cells.patches.iter().zip(&cover).filter(|(_, cover)| **cover < PIECE_COVER);
        let mut cover = against(&median(&empty.map(|(patch, _)| patch).collect::<Vec<_>>()));
        let is_empty = |pos: &Pos| cover[self.cells.index(*pos)] < SURELY_EMPTY;
        let mut open: Vec<_> = self.cells.size.positions().filter(is_empty).collect();
        while let Some(pos) = open.pop() {
            for next in self.cells.size.neighbours(pos) {
                let index = self.cells.index(next);
                if cover[index] >= SURELY_EMPTY {
                    let near = self.covered(
                        &self.cells.patches[index],
                        &self.cells.patches[self.cells.index(pos)],
                    );
                    cover[index] = cover[index].min(near);
                    open.extend((near < SURELY_EMPTY).then_some(next));
                }
            }
        }
        cover
    }

    /// Above 0 if this cover is believable: the background is calmer than the pieces, and few
    /// pieces float on it. Walls may.
    fn merit(&self, cover: &[f32], contrasts: &[f32]) -> f32 {
        let is_empty = |index: usize| cover[index] < PIECE_COVER;
        let count_and_contrast = |empty: bool| {
            let chosen: Vec<_> = (0..cover.len()).filter(|&it| is_empty(it) == empty).collect();
            let count = chosen.len() as f32;
            (count, chosen.iter().map(|&it| contrasts[it]).sum::<f32>() / count.max(1.0))
        };
        let ((empty, background), (filled, pieces)) =
            (count_and_contrast(true), count_and_contrast(false));
        if filled == 0.0 {
            return if self.starts_full { 0.0 } else { empty };
        }
        let calm = ((pieces + 2.0) / (background + 2.0)).ln();
        if self.has_walls {
            return empty.sqrt() * calm.exp().powi(2);
        }
        let floats = |pos: &Pos| {
            pos.y > 0 && !is_empty(self.cells.index(*pos)) && is_empty(self.cells.index(*pos) - 1)
        };
        let floating = self.cells.size.positions().filter(floats).count() as f32;
        // A board that starts full has no piece in the air, and its flat tiles are calm too.
        let floating = if self.starts_full { 3.0 * floating } else { floating };
        (empty - 3.0).max(0.0) - 2.0 * floating + 8.0 * (calm - 0.35).min(1.0)
    }

    fn covered(&self, patch: &Patch, background: &Patch) -> f32 {
        let [least, full] = COVERED;
        let (mut sum, mut total) = (0.0, 0.0);
        for (index, (colour, behind)) in patch.0.iter().zip(background.0).enumerate() {
            let weight = f32::from(self.area.contains(&patch::squared_radius(index)));
            sum += weight * ((colour.distance(behind) - least) / (full - least)).clamp(0.0, 1.0);
            total += weight;
        }
        sum / total
    }
}

fn median(patches: &[&Patch]) -> Patch {
    Patch(std::array::from_fn(|sample| Lab::median(patches.iter().map(|patch| patch.0[sample]))))
}
