//! A link played backwards: a group is pushed into the board, and lifts what lies above it.

use crate::advise::edit::has_footing;
use crate::advise::rng::Rng;
use crate::board::{Board, Colour, Piece, Pos, Side};
use crate::puyo::{has_triggers, without_trigger};
use crate::rules::{Matching, Rules, matching};

/// A board at rest, with the cells that match on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::advise) struct ChainDraft {
    pub board: Board,
    pub trigger: Vec<Pos>,
}

impl ChainDraft {
    pub fn new(board: Board, rules: &Rules) -> Self {
        let groups = matching::find_link(&board, rules).into_iter().flat_map(|link| link.groups);
        Self { trigger: groups.flat_map(|group| group.cells).collect(), board }
    }

    /// One random try at a board whose only match, of `size` pieces, leaves this board.
    pub fn unlink(
        &self,
        size: usize,
        rules: &Rules,
        palette: &[Colour],
        rng: &mut Rng,
    ) -> Option<Self> {
        let cells = shape(&self.board, self.anchor(rng)?, size, rules.matching, rng)?;
        let mut board = self.board.clone();
        for &pos in &cells {
            push_in(&mut board, pos, Piece::Iron)?;
        }
        let beside = || cells.iter().flat_map(|&pos| self.board.size().neighbours(pos));
        let may_touch = matches!(rules.matching, Matching::Lines(_));
        let is_free = |colour: &Colour| {
            may_touch || beside().all(|pos| board.get(pos) != Some(Piece::Colour(*colour)))
        };
        let free: Vec<Colour> = palette.iter().copied().filter(is_free).collect();
        let colour = *rng.pick(&free)?;
        for &pos in &cells {
            board.set(pos, Some(colour.into()));
        }
        Some(Self::new(board, rules)).filter(|fuse| fuse.trigger == cells)
    }

    /// A cell for the new group. To break up the present match, it must lift a part of it.
    fn anchor(&self, rng: &mut Rng) -> Option<Pos> {
        if let Some(&Pos { x, y }) = rng.pick(&self.trigger) {
            let depth = if rng.chance(1, 2) { 0 } else { rng.below(y + 1) };
            return Some(Pos::new(x, y - depth));
        }
        let board = &self.board;
        let can_hold = |&pos: &Pos| board.get(pos) != Some(Piece::Wall) && has_footing(board, pos);
        rng.pick(&board.size().positions().filter(can_hold).collect::<Vec<_>>()).copied()
    }

    /// Whether something matches that no pair could have set off, in a game where that matters.
    pub fn is_buried(&self, rules: &Rules) -> bool {
        has_triggers(rules)
            && !self.trigger.is_empty()
            && without_trigger(&self.board, rules).is_none()
    }

    /// Less for the same pieces lying lower and wider.
    pub fn steepness(&self) -> usize {
        (0..self.board.size().width()).map(|x| self.board.column_top(x).pow(2)).sum()
    }

    /// The empty cells that later groups can reach: those not cut off by a full column.
    pub fn room(&self) -> usize {
        let size = self.board.size();
        let free =
            |x: usize| (0..size.height()).filter(move |&y| self.board.get(Pos { x, y }).is_none());
        let free: Vec<usize> = (0..size.width()).map(|x| free(x).count()).collect();
        let open_run = |x: usize| {
            let left = free[..x].iter().rev().take_while(|&&cells| cells > 0);
            left.chain(free[x..].iter().take_while(|&&cells| cells > 0)).sum()
        };
        self.trigger
            .iter()
            .filter(|pos| free[pos.x] > 0)
            .map(|pos| open_run(pos.x))
            .max()
            .unwrap_or(0)
    }
}

/// Random cells around `anchor` that would match, in order.
fn shape(
    board: &Board,
    anchor: Pos,
    size: usize,
    matching: Matching,
    rng: &mut Rng,
) -> Option<Vec<Pos>> {
    let sides: &[Side] = match matching {
        Matching::Groups(_) => &Side::ALL,
        // A column fits anywhere and a row seldom does, so rows get more tries.
        Matching::Lines(_) if rng.chance(1, 4) => &[Side::Up, Side::Down],
        Matching::Lines(_) => &[Side::Left, Side::Right],
    };
    let mut cells = vec![anchor];
    for _ in 0..size * 8 {
        if cells.len() == size {
            cells.sort();
            return Some(cells);
        }
        let next = board.size().neighbour(*rng.pick(&cells)?, *rng.pick(sides)?);
        let has_room = |pos: &Pos| gap_above(board, *pos).is_some();
        cells.extend(next.filter(|pos| !cells.contains(pos)).filter(has_room));
    }
    None
}

/// The first empty cell from `pos` up, unless a wall or the top comes first.
fn gap_above(board: &Board, pos: Pos) -> Option<Pos> {
    (pos.y..board.size().height())
        .map(|y| Pos { y, ..pos })
        .take_while(|&at| board.get(at) != Some(Piece::Wall))
        .find(|&at| board.get(at).is_none())
}

/// Puts a piece at `pos` and lifts those above it, if it has footing and they have room.
pub(in crate::advise) fn push_in(board: &mut Board, pos: Pos, piece: Piece) -> Option<()> {
    let gap = gap_above(board, pos).filter(|_| has_footing(board, pos))?;
    let mut lifted = Some(piece);
    for y in pos.y..=gap.y {
        lifted = board.set(Pos { y, ..pos }, lifted);
    }
    Some(())
}
