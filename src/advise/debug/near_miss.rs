//! Matches that the last frame lacks by one piece, ranked by what that piece would set off.

use crate::advise::edit::{edited, has_footing};
use crate::advise::piece_counts::left_over;
use crate::board::{Board, Colour, Edit, Grid, Piece, Pos, Side};
use crate::level::Level;
use crate::puyo::links_of;
use crate::rules::{Matching, Move, Rules, matching};
use crate::trace::{Origin, Position, Status, Token, Trace};
use std::cmp::Reverse;

/// The most near misses that are reported.
const MAX_REPORTED: usize = 6;
/// The most near misses whose effect on the last frame is tried.
const MAX_TRIED: usize = 64;
/// The cells, summed over frames, that replays of the whole line may visit.
const REPLAY_CELLS: usize = 60_000;

/// Pieces that would match if one more cell had their colour. It prints as two sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearMiss {
    /// Their colour.
    pub colour: Colour,
    /// Their cells on the last frame.
    pub cells: Vec<Pos>,
    /// The cell of the last frame that would complete them.
    pub gap: Pos,
    /// The piece in that cell.
    pub blocker: Option<Token>,
    /// Whether that cell lies between them, rather than beside them.
    pub is_split: bool,
    /// What a match takes.
    pub matching: Matching,
    /// The change to the start board that fills the gap, which a replay has shown to help.
    pub mend: Fix,
}

/// A change with which the same line does better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// The change.
    pub edit: Edit,
    /// How the line then ends.
    pub outcome: FixOutcome,
}

/// How a mended line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixOutcome {
    /// It wins.
    Solved,
    /// Its longest chain has this many links.
    Links(usize),
    /// This many pieces that must go are left.
    Left(usize),
}

/// A cell that would complete a match.
struct Gap {
    pos: Pos,
    colour: Colour,
    /// The groups or runs that it would join.
    parts: Vec<Vec<Pos>>,
}

impl Gap {
    fn cells(&self) -> Vec<Pos> {
        let mut cells = self.parts.concat();
        cells.sort();
        cells
    }
}

/// How well a line does. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    meets_stated_goal: bool,
    left: Reverse<usize>,
    chain: usize,
}

impl Merit {
    fn of(level: &Level, status: Status, board: &Board, chain: usize) -> Self {
        let goal = level.goal_in_force();
        let target = goal.and_then(|goal| goal.must_clear());
        Self {
            meets_stated_goal: goal.is_some() && status == Status::Solved,
            left: Reverse(target.map_or(0, |target| left_over(board, target))),
            chain,
        }
    }

    fn outcome(self, level: &Level) -> FixOutcome {
        match self.left.0 {
            0 if self.meets_stated_goal && level.has_moves() => FixOutcome::Solved,
            0 => FixOutcome::Links(self.chain),
            left => FixOutcome::Left(left),
        }
    }
}

/// The near misses of the last frame that a change of one cell mends, the best first, and no piece
/// in two of them. A game of taps has none, since any two pieces that do not touch would be one.
pub(super) fn near_misses(level: &Level, trace: &Trace) -> Vec<NearMiss> {
    let (board, rules) = (trace.last().board(), level.rules());
    if rules.taps() {
        return Vec::new();
    }
    let mut gaps = gaps(&board, &rules);
    // A chain goes on from what fell last, so those pieces are tried first.
    let before = trace.frames().iter().rev().nth(1).unwrap_or(trace.last());
    let has_moved = |pos: &Pos| before.tokens.get(*pos) != trace.last().tokens.get(*pos);
    gaps.sort_by_cached_key(|gap| {
        let cells = gap.cells();
        Reverse((has_moved(&gap.pos) || cells.iter().any(has_moved), cells.len()))
    });
    gaps.truncate(MAX_TRIED);
    let last = trace.last().playfield();
    gaps.sort_by_cached_key(|gap| {
        let mut filled = board.clone();
        filled.set(gap.pos, Some(gap.colour.into()));
        Reverse(links_of(&last, &filled, &rules))
    });

    let now = Merit::of(level, trace.status(), &board, trace.longest_chain());
    let replays = REPLAY_CELLS / (trace.frames().len() * board.size().positions().count());
    let line = trace.line();
    let tried = gaps.iter().take(replays);
    let mut ranked: Vec<_> = tried
        .filter_map(|gap| Some((gap, replay_filled(level, trace, &line, gap)?)))
        .filter(|&(_, (merit, _))| merit > now)
        .collect();
    ranked.sort_by_key(|&(_, (merit, _))| Reverse(merit));

    let mut misses: Vec<NearMiss> = Vec::new();
    for (gap, (merit, edit)) in ranked {
        let cells = gap.cells();
        if !misses.iter().any(|miss| miss.cells.iter().any(|pos| cells.contains(pos))) {
            misses.push(NearMiss {
                colour: gap.colour,
                cells,
                gap: gap.pos,
                blocker: trace.last().tokens.get(gap.pos),
                is_split: gap.parts.len() > 1,
                matching: rules.matching,
                mend: Fix { edit, outcome: merit.outcome(level) },
            });
        }
    }
    misses.truncate(MAX_REPORTED);
    misses
}

/// Plays the line again with the blocker repainted, or with a piece added above an empty gap.
fn replay_filled(level: &Level, trace: &Trace, line: &[Move], gap: &Gap) -> Option<(Merit, Edit)> {
    let pos = match trace.last().tokens.get(gap.pos).map(|token| token.id.origin()) {
        Some(Origin::Painted(pos)) => pos,
        Some(Origin::Queue(_) | Origin::Refill(_) | Origin::Spawned(_)) => return None,
        None => Pos::new(gap.pos.x, level.board.column_top(gap.pos.x)),
    };
    let edit = Edit::piece(pos, Some(gap.colour.into()));
    let level = edited(level, &[edit]);
    let end = Position::after(&level, line).ok()?;
    Some((Merit::of(&level, end.status(), end.board(), end.longest_chain()), edit))
}

/// Every cell that could hold a piece, with each colour that would match there.
fn gaps(board: &Board, rules: &Rules) -> Vec<Gap> {
    let size = board.size();
    let visible = matching::visible_part(board, rules);
    let colours = Grid::from_fn(size, |pos| visible.get(pos)?.colour());
    let groups = matching::groups(colours.clone());
    let mut group_at = Grid::new(size);
    for (index, group) in groups.iter().enumerate() {
        for &pos in &group.cells {
            group_at.set(pos, Some(index));
        }
    }
    let can_hold = |pos: &Pos| match board.get(*pos) {
        _ if pos.y >= rules.visible_rows(size) => false,
        Some(piece) => piece != Piece::Wall,
        None => has_footing(board, *pos),
    };
    let mut gaps = Vec::new();
    for pos in size.positions().filter(can_hold) {
        let mut beside: Vec<usize> =
            size.neighbours(pos).filter_map(|at| group_at.get(at)).collect();
        beside.sort_by_key(|&index| (groups[index].colour, index));
        beside.dedup();
        for touching in beside.chunk_by(|&a, &b| groups[a].colour == groups[b].colour) {
            let colour = groups[touching[0]].colour;
            let parts = match rules.matching {
                Matching::Groups(_) => touching.iter().map(|&i| groups[i].cells.clone()).collect(),
                Matching::Lines(_) => runs_through(&colours, pos, colour),
            };
            let count: usize = parts.iter().map(Vec::len).sum();
            if colours.get(pos) != Some(colour) && count + 1 >= rules.matching.least() {
                gaps.push(Gap { pos, colour, parts });
            }
        }
    }
    gaps
}

/// The runs of a colour on either side of `pos`, in its row or its column, whichever holds more.
fn runs_through(colours: &Grid<Colour>, pos: Pos, colour: Colour) -> Vec<Vec<Pos>> {
    let run = |side| -> Vec<Pos> { matching::run_beside(colours, pos, side, colour).collect() };
    let axes = [[Side::Down, Side::Up], [Side::Left, Side::Right]].map(|sides| sides.map(run));
    let longer = axes.into_iter().max_by_key(|[one, other]| one.len() + other.len());
    longer.into_iter().flatten().filter(|run| !run.is_empty()).collect()
}
