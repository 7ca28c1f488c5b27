//! One pass over the boards of a level, from the fullest to the emptiest.

use super::cells::Cells;
use super::evaluation::{FeatureWeights, View, commonest};
use super::frontier::{Backlink, Frontier, Node};
use super::grid::Grid;
use super::plan::{Guide, Merit, Plan, Record, Stop};
use super::puzzle::{Counts, Puzzle};
use crate::board::Pos;
use crate::rules::Move;
use crate::solve::budget::Ticker;
use crate::solve::context::Context;

/// A frontier holds this many times its width until it is its turn, so that there is some choice.
const CHOICE: usize = 3;
/// Lines that give up the saved colour before this share of the pieces is gone seldom do well.
const EARLY_SHARE: f32 = 0.45;
const START: u32 = u32::MAX;

/// Carries out a plan. It returns its best line, if that beats the plan's, and why it stopped early.
pub(super) fn sweep<C: Cells, const PLANES: usize>(
    puzzle: &Puzzle<'_>,
    plan: &Plan<'_>,
    cx: &Context<'_>,
) -> (Option<Record>, Result<(), Stop>) {
    let frontiers = (0..2 * puzzle.pieces + 2).map(|_| Frontier::EMPTY).collect();
    let mut sweep = Sweep::<C, PLANES> {
        puzzle,
        plan,
        cx,
        ticker: cx.budget.ticker((1 << 19) / (C::SIDE * C::SIDE) as u64),
        frontiers,
        weights: Vec::new(),
        trail: Vec::new(),
        best: None,
        merit: plan.to_beat,
        saved_at_start: 0,
        bytes: 0,
        boards: 0,
    };
    let result = C::with_target_features(
        #[inline(always)]
        || sweep.run(),
    );
    let record = |backlink| Some(Record { line: sweep.line_to(backlink), merit: sweep.merit? });
    (sweep.best.and_then(record), result)
}

struct Sweep<'a, C, const PLANES: usize> {
    puzzle: &'a Puzzle<'a>,
    plan: &'a Plan<'a>,
    cx: &'a Context<'a>,
    ticker: Ticker<'a>,
    /// Two for each number of pieces gone: the boards that still have the saved colour, and those
    /// that do not. Their values cannot be compared.
    frontiers: Vec<Frontier<C, PLANES>>,
    /// Those of each frontier, unless the sweep is exhaustive.
    weights: Vec<FeatureWeights>,
    trail: Vec<Backlink>,
    best: Option<Backlink>,
    merit: Option<Merit>,
    saved_at_start: u32,
    /// What the frontiers hold.
    bytes: usize,
    boards: u64,
}

/// A board whose moves are being tried.
struct Parent<'a, C, const PLANES: usize> {
    node: &'a Node<C, PLANES>,
    frontier: usize,
    counts: Counts,
    /// Its place in the trail.
    place: u32,
}

impl<C: Cells, const PLANES: usize> Sweep<'_, C, PLANES> {
    #[inline(always)]
    fn run(&mut self) -> Result<(), Stop> {
        let (first, root) = self.root();
        self.frontiers[first].nodes.push(root);
        self.bytes = self.frontiers[first].bytes();
        let mut deepest = 0;
        for index in first..self.frontiers.len() {
            let mut frontier = std::mem::replace(&mut self.frontiers[index], Frontier::EMPTY);
            frontier.merge_repeats(self.plan.tells_lengths_apart);
            if let Some(guide) = &self.plan.guide {
                let width = self.width(guide, index);
                frontier.keep_best(CHOICE * width);
                frontier.keep_varied(width);
            }
            for node in &frontier.nodes {
                deepest = deepest.max(node.moves.into());
                self.trail.push(node.backlink);
                self.expand(node, index)?;
                // Growing and merging take as much again as the largest part.
                let bytes = self.bytes + self.trail.capacity() * size_of::<Backlink>();
                if 2 * bytes > self.plan.bytes || self.trail.len() >= START as usize {
                    return Err(Stop::Memory);
                } else if self.boards > self.plan.boards {
                    return Err(Stop::Effort { gone: index / 2, moves: deepest });
                }
            }
            self.bytes -= frontier.bytes();
            if self.cx.is_watched()
                && let Some(node) = frontier.nodes.first()
            {
                self.cx.report_trying(self.line_to(node.backlink));
            }
        }
        Ok(())
    }

    /// The board after the plan's opening, and its frontier.
    #[inline(always)]
    fn root(&mut self) -> (usize, Node<C, PLANES>) {
        let puzzle = self.puzzle;
        let mut grid: Grid<C, PLANES> = puzzle.grid();
        self.saved_at_start = puzzle.counts(&grid).into_iter().max().unwrap_or(0).into();
        let (mut frontier, mut score) = (0, puzzle.score);
        for cell in self.plan.opening.iter().filter_map(|played| played.cell()) {
            let group = grid.bonds().spread(C::only(cell));
            grid = grid.without(group, puzzle.closes_columns);
            score += puzzle.points(group.count());
            frontier = self.frontier_after(frontier, group.count());
        }
        if let Some(Guide { weights, saves, .. }) = &self.plan.guide {
            let of_frontier = |index: usize| match *saves && index.is_multiple_of(2) {
                true => weights.saving((index / 2) as f32 / puzzle.pieces as f32),
                false => weights.clearing(),
            };
            self.weights = (0..self.frontiers.len()).map(of_frontier).collect();
        }
        let (backlink, moves) =
            (Backlink { parent: START, cell: [0; 2] }, self.plan.opening.len() as u16);
        (
            frontier,
            Node { grid, score: score as i32, value: 0.0, hash: 0, kind: 0, backlink, moves },
        )
    }

    #[inline(always)]
    fn frontier_after(&self, frontier: usize, size: u32) -> usize {
        let saves = self.plan.guide.as_ref().is_some_and(|guide| guide.saves);
        (frontier + 2 * size as usize) | usize::from(saves && 2 * size > self.saved_at_start)
    }

    #[inline(always)]
    fn width(&self, guide: &Guide, frontier: usize) -> usize {
        let is_early = ((frontier / 2) as f32) < EARLY_SHARE * self.puzzle.pieces as f32;
        if frontier % 2 == 1 && is_early { guide.width / 8 + 1 } else { guide.width }
    }

    /// Tries the groups nearest to the side that the sweep starts from. Of the saved colour, it tries
    /// a group that has most of it, and the others only for want of better.
    #[inline(always)]
    fn expand(&mut self, node: &Node<C, PLANES>, frontier: usize) -> Result<(), Stop> {
        let (puzzle, guide) = (self.puzzle, self.plan.guide.as_ref());
        let (bonds, counts) = (node.grid.bonds(), puzzle.counts(&node.grid));
        let parent = Parent { node, frontier, counts, place: self.trail.len() as u32 - 1 };
        let (mut window, from_right) =
            guide.map_or((usize::MAX, false), |it| (it.window, it.from_right));
        let code = commonest(&counts, puzzle.colours.len()).0;
        let saved =
            if guide.is_some_and(|it| it.saves) { node.grid.of_code(code) } else { C::EMPTY };
        let half = u32::from(counts[code] / 2);
        for (mut rest, large) in
            [(bonds.grouped() & !saved, u32::MAX), (bonds.grouped() & saved, half)]
        {
            while (window > 0 || rest.count() > large)
                && let Some(group) = bonds.take_group(&mut rest, from_right)
            {
                let size = group.count();
                if size as usize >= puzzle.least && (window > 0 || size > large) {
                    window -= usize::from(size <= large);
                    self.tap(&parent, group, size);
                    if !self.ticker.tick_and_check() {
                        return Err(Stop::Time);
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn tap(&mut self, parent: &Parent<'_, C, PLANES>, group: C, size: u32) {
        let (puzzle, plan) = (self.puzzle, self.plan);
        let grid = parent.node.grid.without(group, puzzle.closes_columns);
        let (bonds, mut counts) = (grid.bonds(), parent.counts);
        counts[parent.node.grid.code_of(group) % 16] -= size as u16;
        let (frontier, moves) = (self.frontier_after(parent.frontier, size), parent.node.moves + 1);
        let has_move = puzzle.has_move(bonds);
        let last_points = if has_move { 0 } else { puzzle.final_points(&counts) };
        let score = i64::from(parent.node.score) + puzzle.points(size) + last_points;
        let Pos { x, y } = group.first();
        let backlink = Backlink { parent: parent.place, cell: [x as u8, y as u8] };
        self.boards += 1;

        let is_over = !has_move || usize::from(moves) >= puzzle.moves;
        let merit = Merit::new(puzzle.purpose, score, puzzle.pieces - frontier / 2, moves, is_over);
        if merit > self.merit {
            (self.merit, self.best) = (merit, Some(backlink));
        }
        if is_over {
            return;
        }
        let has_too_few = puzzle.too_few(&counts).is_some();
        if let Some(reason) = plan.cut(puzzle, self.merit, score, moves, &counts, has_too_few) {
            return self.ticker.count_pruned(reason, 1);
        }

        let points = if puzzle.purpose.counts_points() { score as f32 } else { 0.0 };
        let value = match &plan.guide {
            None if puzzle.purpose.counts_points() => points,
            None => -f32::from(moves),
            &Some(Guide { saves, from_right, move_cost, .. }) => {
                let (first, second) = commonest(&counts, puzzle.colours.len());
                let (saved, largest) = match saves {
                    true => (grid.of_code(first), [counts[first], counts[second]]),
                    false => (C::EMPTY, [0; 2]),
                };
                let (grid, closes_columns) = (&grid, puzzle.closes_columns);
                let view =
                    View { grid, bonds, saved, largest, has_too_few, from_right, closes_columns };
                points - move_cost * f32::from(moves) + view.value(&self.weights[frontier])
            }
        };
        if value > self.frontiers[frontier].floor {
            let mix = |hash: u32, &count| (hash ^ u32::from(count)).wrapping_mul(0x9e37_79b9);
            let kind = counts[1..=puzzle.colours.len()].iter().fold(0, mix).rotate_left(16);
            let (score, hash) = (score as i32, grid.hash() as u32);
            self.add(frontier, Node { grid, score, value, hash, kind, backlink, moves });
        }
    }

    #[inline(always)]
    fn add(&mut self, index: usize, node: Node<C, PLANES>) {
        let width = self.plan.guide.as_ref().map(|guide| CHOICE * self.width(guide, index));
        let frontier = &mut self.frontiers[index];
        if frontier.nodes.len() == frontier.nodes.capacity() {
            if width.is_none_or(|width| frontier.nodes.len() >= 2 * width) {
                frontier.merge_repeats(self.plan.tells_lengths_apart);
                frontier.keep_best(width.unwrap_or(usize::MAX));
            }
            self.bytes -= frontier.bytes();
            frontier
                .nodes
                .reserve_exact(frontier.nodes.len().min(width.unwrap_or(usize::MAX)).max(4));
            self.bytes += frontier.bytes();
        }
        frontier.nodes.push(node);
    }

    fn line_to(&self, last: Backlink) -> Vec<Move> {
        let backlinks =
            std::iter::successors(Some(last), |it| self.trail.get(it.parent as usize).copied());
        let tap = |Backlink { cell: [x, y], .. }| Move::Tap(x.into(), y.into());
        let mut line = Vec::from_iter(backlinks.take_while(|it| it.parent != START).map(tap));
        line.extend(self.plan.opening.iter().rev());
        line.reverse();
        line
    }
}
