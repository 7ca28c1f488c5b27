//! Settling on a board with holes, spawners, portals or diagonal slides.

use super::Rules;
use super::cells::Cells;
use super::chance::{Chance, Stream};
use crate::board::{Colour, Grid, Layer, Piece, Playfield, Pos, Refill, Side};

/// When a dispenser has a piece to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Dispense {
    /// One for every so many moves.
    Every(usize),
    /// Whenever the board has fewer than this many.
    Keep(usize),
}

/// A piece that spawners give in place of a random one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Dispenser {
    /// What it gives.
    pub piece: Piece,
    /// When.
    pub when: Dispense,
}

impl Dispenser {
    /// One that gives this piece.
    pub fn new(piece: Piece, when: Dispense) -> Self {
        Self { piece, when }
    }

    /// Whether it gives an uncoloured piece that can enter, at some interval.
    pub(crate) fn is_valid(&self) -> bool {
        self.piece.can_enter() && self.piece.colour().is_none() && self.when != Dispense::Every(0)
    }
}

/// Where an open cell gets its pieces from.
#[derive(Clone, Copy, Debug)]
enum Feed {
    Nowhere,
    Above(Pos),
    Portal(Pos),
}

/// The ways that pieces take, and where new ones come from. It never changes during a game.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// Holes have none.
    feeds: Grid<Feed>,
    /// In order, each with whether it dispenses.
    spawners: Vec<(Pos, bool)>,
    exits: Vec<Pos>,
    slides: bool,
    refill: Refill,
    spawn: Vec<Colour>,
    dispensers: Vec<Dispenser>,
}

/// How far each source of new pieces has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Supply {
    pub chance: Chance,
    /// By column, the pieces of the refill that have entered.
    listed: Vec<usize>,
    /// By dispenser, the pieces that it has given.
    given: Vec<usize>,
}

impl Supply {
    /// Hides the refill, and draws the random pieces from another seed.
    pub fn forget_future(&mut self, seed: u32) {
        self.chance = Chance::new(seed);
        self.listed.fill(usize::MAX);
    }
}

impl Layout {
    pub fn new(
        field: &Playfield,
        rules: &Rules,
        spawn: &[Colour],
        dispensers: &[Dispenser],
    ) -> Self {
        let (size, layers) = (field.size(), field.layers());
        let is_open = |pos: &Pos| !layers.has(*pos, Layer::Hole);
        let column = |x| (0..size.height()).map(move |y| Pos { x, y }).filter(is_open);
        let portals: Vec<_> =
            layers.cells(Layer::PortalIn).zip(layers.cells(Layer::PortalOut)).collect();
        let feed = |pos: Pos| {
            let above = column(pos.x).find(|above| above.y > pos.y);
            match (portals.iter().find(|portal| portal.1 == pos), above) {
                (Some(&(entrance, _)), _) => Feed::Portal(entrance),
                (_, Some(above)) if rules.solid_holes && above.y > pos.y + 1 => Feed::Nowhere,
                (_, Some(above)) if portals.iter().all(|it| it.0 != above) => Feed::Above(above),
                _ => Feed::Nowhere,
            }
        };
        let marked_or = |layer, default: Vec<Pos>| {
            let marked: Vec<_> = layers.cells(layer).collect();
            if marked.is_empty() { default } else { marked }
        };
        let tops = (0..size.width()).filter_map(|x| column(x).next_back());
        let mut spawners = marked_or(
            Layer::Spawner,
            tops.filter(|&it| portals.iter().all(|portal| portal.1 != it)).collect(),
        );
        let dispensing = marked_or(Layer::Dispenser, spawners.clone());
        spawners.extend(&dispensing);
        spawners.sort();
        spawners.dedup();
        let bottoms = (0..size.width()).filter_map(|x| column(x).next());
        Self {
            feeds: Grid::from_fn(size, |pos| is_open(&pos).then(|| feed(pos))),
            spawners: spawners.into_iter().map(|pos| (pos, dispensing.contains(&pos))).collect(),
            exits: marked_or(
                Layer::Exit,
                bottoms.filter(|&it| portals.iter().all(|portal| portal.0 != it)).collect(),
            ),
            slides: rules.sliding,
            refill: field.refill().clone(),
            spawn: spawn.to_vec(),
            dispensers: dispensers.to_vec(),
        }
    }

    pub fn supply(&self, seed: u32) -> Supply {
        let (listed, given) = (self.refill.columns().len(), self.dispensers.len());
        Supply { chance: Chance::new(seed), listed: vec![0; listed], given: vec![0; given] }
    }

    /// The charges, which go off in the next link, and the ingredients that lie on an exit.
    pub fn due(&self, cells: &impl Cells) -> Vec<Pos> {
        let is_due = |&(pos, piece): &(Pos, Piece)| {
            matches!(piece, Piece::Charge(_))
                || (piece == Piece::Ingredient && self.exits.contains(&pos) && cells.is_loose(pos))
        };
        cells.unusual_pieces().filter(is_due).map(|(pos, _)| pos).collect()
    }

    /// Brings the board to rest, after `moves` moves.
    pub fn settle(&self, cells: &mut impl Cells, supply: &mut Supply, moves: usize) {
        // Portals can form a loop, in which a piece would fall for ever.
        let mut passages = 4 * cells.size().width() * cells.size().height();
        loop {
            let has_fallen = self.fall_one_step(cells, &mut passages);
            if !(self.fill_spawners(cells, supply, moves) || has_fallen || self.slide_one(cells)) {
                return;
            }
        }
    }

    fn fall_one_step(&self, cells: &mut impl Cells, passages: &mut usize) -> bool {
        let (mut from, mut has_moved) = (Pos::default(), false);
        while let Some(pos) = cells.next_empty(from) {
            match self.feeds.get(pos) {
                Some(Feed::Above(source)) if cells.is_loose(source) => {
                    cells.shift(source, pos);
                    has_moved = true;
                }
                Some(Feed::Portal(source)) if *passages > 0 && cells.is_loose(source) => {
                    cells.shift(source, pos);
                    (*passages, has_moved) = (*passages - 1, true);
                }
                _ => {}
            }
            from = Pos { y: pos.y + 1, ..pos };
        }
        has_moved
    }

    fn fill_spawners(&self, cells: &mut impl Cells, supply: &mut Supply, moves: usize) -> bool {
        let mut has_entered = false;
        for (index, &(pos, dispenses)) in self.spawners.iter().enumerate() {
            if cells.piece(pos).is_some() {
                continue;
            }
            let place = Pos::new(pos.x, supply.listed.get(pos.x).copied().unwrap_or(0));
            if dispenses && let Some(piece) = self.dispense(cells, supply, moves) {
                cells.enter(pos, piece, None);
            } else if let Some(piece) = self.refill.get(place) {
                supply.listed[pos.x] += 1;
                cells.enter(pos, piece, Some(place));
            } else if !self.spawn.is_empty() {
                let drawn = supply.chance.below(Stream::Spawner(index), self.spawn.len());
                cells.enter(pos, self.spawn[drawn].into(), None);
            } else {
                continue;
            }
            has_entered = true;
        }
        has_entered
    }

    fn dispense(&self, cells: &impl Cells, supply: &mut Supply, moves: usize) -> Option<Piece> {
        let mut all = self.dispensers.iter().zip(&mut supply.given);
        let (dispenser, given) = all.find(|(Dispenser { piece, when }, given)| match *when {
            Dispense::Every(period) => **given < moves / period.max(1),
            Dispense::Keep(count) => {
                cells.unusual_pieces().filter(|it| it.1.letter() == piece.letter()).count() < count
            }
        })?;
        *given += 1;
        Some(dispenser.piece)
    }

    /// Fills the lowest, leftmost gap that has a loose piece diagonally above it.
    fn slide_one(&self, cells: &mut impl Cells) -> bool {
        if !self.slides {
            return false;
        }
        let size = cells.size();
        let gaps = std::iter::successors(cells.next_empty(Pos::default()), |pos| {
            cells.next_empty(Pos { y: pos.y + 1, ..*pos })
        });
        let slides = gaps.filter(|&pos| self.feeds.get(pos).is_some()).filter_map(|pos| {
            let above = size.neighbour(pos, Side::Up)?;
            let sources = [Side::Left, Side::Right].map(|side| size.neighbour(above, side));
            Some((sources.into_iter().flatten().find(|&it| cells.is_loose(it))?, pos))
        });
        let slide = slides.min_by_key(|&(_, to)| (to.y, to.x));
        slide.inspect(|&(from, to)| cells.shift(from, to)).is_some()
    }
}
