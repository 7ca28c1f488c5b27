//! One link on a board with specials and blockers: what is hit, what goes off, and what is left.

use super::Group;
use super::cells::Cells;
use super::chance::{Chance, Stream};
use crate::board::{Area, Colour, Layer, Piece, Pos, Side, Special};
use std::cmp::Reverse;
use std::collections::VecDeque;

/// A special going off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blast {
    /// Where it stood.
    pub at: Pos,
    /// What it was.
    pub piece: Piece,
    /// The cells that it hits.
    pub cells: Vec<Pos>,
}

/// What starts a link.
pub(crate) struct Trigger<'a> {
    pub groups: &'a [Group],
    /// See [`Layout::due`](super::flow::Layout::due).
    pub due: &'a [Pos],
    /// The two cells of the swap, the one that was moved to first, if this is the move's first link.
    pub swapped: Option<[Pos; 2]>,
    pub makes_specials: bool,
}

/// Whether swapping these two sets them off, with no match.
pub(crate) fn is_combo(one: Option<Piece>, other: Option<Piece>) -> bool {
    use Piece::{Bomb, Colour, Special};
    matches!(
        (one, other),
        (Some(Bomb | Special(..)), Some(Bomb | Special(..)))
            | (Some(Bomb), Some(Colour(_)))
            | (Some(Colour(_)), Some(Bomb))
    )
}

/// Carries out every hit of a link. Specials go off in the order in which they are hit.
pub(crate) fn resolve(cells: &mut impl Cells, trigger: &Trigger<'_>, chance: &mut Chance) {
    let mut link = Hits { cells, pending: VecDeque::new() };
    if let Some([to, from]) = trigger.swapped {
        link.combine(to, from, chance);
    }
    for group in trigger.groups {
        group.cells.iter().for_each(|&pos| link.hit(pos));
    }
    for group in trigger.groups {
        link.hit_beside(group);
    }
    for &pos in trigger.due {
        let Some(piece) = link.cells.piece(pos) else { continue };
        link.cells.take(pos, piece);
        if let Piece::Charge(_) = piece {
            link.pending.push_back((pos, piece));
        }
    }
    while let Some((pos, piece)) = link.pending.pop_front() {
        let reach = link.reach(pos, piece);
        link.blast(pos, piece, &reach);
    }
    if trigger.makes_specials {
        trigger.groups.iter().for_each(|group| leave_special(cells, group, trigger.swapped));
    }
}

struct Hits<'a, C> {
    cells: &'a mut C,
    /// Specials that were hit and have not gone off yet.
    pending: VecDeque<(Pos, Piece)>,
}

impl<C: Cells> Hits<'_, C> {
    fn hit(&mut self, pos: Pos) {
        let Some(piece) = self.cells.piece(pos) else { return };
        if self.cells.is_covered(pos) {
            return self.cells.hit_cover(pos);
        }
        match piece {
            Piece::Blocker { hits: hits @ 2.., falls } => {
                self.cells.put(pos, Some(Piece::Blocker { hits: hits - 1, falls }));
            }
            Piece::HardGarbage => self.cells.put(pos, Some(Piece::Garbage)),
            Piece::Colour(_) | Piece::Garbage | Piece::Blocker { .. } => {
                self.cells.take(pos, piece)
            }
            Piece::Special(..) | Piece::Bomb => {
                self.cells.take(pos, piece);
                if let Piece::Special(_, Special::Wrapped) = piece {
                    self.cells.put(pos, Some(Piece::Charge(1)));
                }
                self.pending.push_back((pos, piece));
            }
            Piece::Charge(_) | Piece::Ingredient | Piece::Random | Piece::Iron | Piece::Wall => {}
        }
    }

    /// A match hits each blocker and each jam beside it once.
    fn hit_beside(&mut self, group: &Group) {
        let cells = &*self.cells;
        let is_hit = |&pos: &Pos| {
            cells.lock(pos) == Some(Layer::Jam)
                || matches!(cells.piece(pos), Some(Piece::Blocker { .. }))
        };
        let size = cells.size();
        let mut beside: Vec<_> =
            group.cells.iter().flat_map(|&pos| size.neighbours(pos)).filter(is_hit).collect();
        beside.sort();
        beside.dedup();
        beside.into_iter().for_each(|pos| self.hit(pos));
    }

    fn blast(&mut self, at: Pos, piece: Piece, reach: &[Pos]) {
        self.cells.note_blast(at, piece, reach);
        reach.iter().for_each(|&pos| self.hit(pos));
    }

    fn reach(&self, at: Pos, piece: Piece) -> Vec<Pos> {
        match piece {
            Piece::Special(_, Special::Row) => self.stripe(at, [Side::Left, Side::Right]),
            Piece::Special(_, Special::Column) => self.stripe(at, [Side::Down, Side::Up]),
            Piece::Special(_, Special::Wrapped) => self.square(at, 1),
            Piece::Charge(radius) => self.square(at, radius.into()),
            _ => {
                let count = |&colour: &Colour| Reverse(self.of_colour(colour).len());
                Colour::ALL
                    .into_iter()
                    .min_by_key(count)
                    .map_or(Vec::new(), |it| self.of_colour(it))
            }
        }
    }

    /// The cells to two sides of `at`, each way as far as the first falling blocker.
    fn stripe(&self, at: Pos, sides: [Side; 2]) -> Vec<Pos> {
        let ray = |side| {
            std::iter::successors(Some(at), move |&pos| match self.cells.piece(pos) {
                Some(Piece::Blocker { falls: true, .. }) if pos != at => None,
                _ => self.cells.size().neighbour(pos, side),
            })
        };
        ray(sides[0]).chain(ray(sides[1]).skip(1)).collect()
    }

    fn square(&self, Pos { x, y }: Pos, radius: usize) -> Vec<Pos> {
        let low = Pos::new(x.saturating_sub(radius), y.saturating_sub(radius));
        let area = Area::between(low, Pos::new(x + radius, y + radius));
        area.positions().filter(|&pos| self.cells.size().contains(pos)).collect()
    }

    /// The rows and the columns within `radius` of `at`.
    fn cross(&self, at: Pos, radius: isize) -> Vec<Pos> {
        let size = self.cells.size();
        let mut reach = Vec::new();
        for step in -radius..=radius {
            let row =
                size.offset(at, (0, step)).map(|it| self.stripe(it, [Side::Left, Side::Right]));
            let column =
                size.offset(at, (step, 0)).map(|it| self.stripe(it, [Side::Down, Side::Up]));
            reach.extend(row.into_iter().chain(column).flatten());
        }
        reach.sort();
        reach.dedup();
        reach
    }

    fn of_colour(&self, colour: Colour) -> Vec<Pos> {
        let has_it = |&pos: &Pos| self.cells.piece(pos).and_then(Piece::colour) == Some(colour);
        self.cells.size().positions().filter(has_it).collect()
    }

    /// Sets off two swapped pieces together, if they are a pair that does so.
    fn combine(&mut self, to: Pos, from: Pos, chance: &mut Chance) {
        let (Some(moved), Some(other)) = (self.cells.piece(to), self.cells.piece(from)) else {
            return;
        };
        if !is_combo(Some(moved), Some(other)) {
            return;
        }
        match (moved, other) {
            (Piece::Bomb, Piece::Bomb) | (Piece::Special(..), Piece::Special(..)) => {
                self.cells.take(to, moved);
                self.cells.take(from, other);
                self.cells.note_blast(from, other, &[]);
                let is_wrapped = |it: &&Piece| matches!(it, Piece::Special(_, Special::Wrapped));
                let reach = match [moved, other].iter().filter(is_wrapped).count() {
                    _ if moved == Piece::Bomb => self.cells.size().positions().collect(),
                    2 => {
                        self.cells.put(to, Some(Piece::Charge(2)));
                        self.square(to, 2)
                    }
                    wrapped => self.cross(to, wrapped.cast_signed()),
                };
                self.blast(to, moved, &reach);
            }
            (Piece::Bomb, partner) => self.bomb_with(to, partner, chance),
            (partner, _) => self.bomb_with(from, partner, chance),
        }
    }

    fn bomb_with(&mut self, at: Pos, partner: Piece, chance: &mut Chance) {
        let Some(colour) = partner.colour() else { return };
        self.cells.take(at, Piece::Bomb);
        let mut reach = self.of_colour(colour);
        match partner {
            Piece::Special(_, Special::Wrapped) => {
                let is_other = |it: &Colour| *it != colour && !self.of_colour(*it).is_empty();
                let others: Vec<_> = Colour::ALL.into_iter().filter(is_other).collect();
                if !others.is_empty() {
                    reach.extend(self.of_colour(others[chance.below(Stream::Bomb, others.len())]));
                }
            }
            Piece::Special(..) => {
                reach.sort_by_key(|pos| (Reverse(pos.y), pos.x));
                let mut kinds = [Special::Row, Special::Column].into_iter().cycle();
                for &pos in &reach {
                    if self.cells.piece(pos) == Some(colour.into()) && !self.cells.is_covered(pos) {
                        self.cells.put(pos, kinds.next().map(|kind| Piece::Special(colour, kind)));
                    }
                }
            }
            _ => {}
        }
        self.blast(at, Piece::Bomb, &reach);
    }
}

/// Puts down the special that a match has earned, if it has earned one.
fn leave_special(cells: &mut impl Cells, group: &Group, swapped: Option<[Pos; 2]>) {
    if group.cells.len() < 4 {
        return;
    }
    let size = cells.size();
    let is_in = |at: Pos| group.cells.contains(&at);
    let row = |&pos: &Pos| size.line_length(pos, (1, 0), is_in);
    let column = |&pos: &Pos| size.line_length(pos, (0, 1), is_in);
    let crossing = group.cells.iter().copied().find(|pos| row(pos) >= 3 && column(pos) >= 3);
    let longest = |run: &dyn Fn(&Pos) -> usize| group.cells.iter().map(run).max().unwrap_or(0);
    let special = match (longest(&row), longest(&column)) {
        (5.., _) | (_, 5..) => Piece::Bomb,
        _ if crossing.is_some() => Piece::Special(group.colour, Special::Wrapped),
        (4, _) => Piece::Special(group.colour, Special::Column),
        (_, 4) => Piece::Special(group.colour, Special::Row),
        _ => return,
    };
    let is_free = |pos: &Pos| group.cells.contains(pos) && cells.piece(*pos).is_none();
    let lowest = || group.cells.iter().copied().filter(is_free).min_by_key(|pos| (pos.y, pos.x));
    if let Some(pos) = swapped.into_iter().flatten().chain(crossing).find(is_free).or_else(lowest) {
        cells.put(pos, Some(special));
    }
}
