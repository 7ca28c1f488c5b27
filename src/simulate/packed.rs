//! A match-three game on bitboards, for lines of three and four-way swaps. Finding moves and matches
//! is its own; dealing, settling and blasts are the rules'. A property test holds it to the plain rules.

use super::engine::{Engine, Progress};
use crate::board::{Colour, Layer, Piece, Pos, Side, Size};
use crate::level::Level;
use crate::rules::blast::{self, Trigger, is_combo};
use crate::rules::cells::Cells;
use crate::rules::chance::Chance;
use crate::rules::flow::{Layout, Supply};
use crate::rules::{
    Count, Game, Goal, Group, MAX_LINKS, Move, Rules, Scoring, Target, Totals, deal,
};
use crate::trace::Status;

/// Cell `x, y` is bit `x * stride + y`. Each column has a spare bit on top, so that no shift joins
/// it to the next.
type Bits = u128;
const CELLS: usize = Bits::BITS as usize;

fn indices(mut bits: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

/// What all games of one level share.
pub(super) struct Setup {
    level: Level,
    layout: Layout,
    size: Size,
    stride: usize,
    places: [Pos; CELLS],
    open: Bits,
    goals: Vec<Goal>,
}

impl Setup {
    /// Nothing, unless the packed board can play this level.
    pub fn new(level: &Level) -> Option<Self> {
        let (rules, size, field) = (level.rules(), level.board.size(), level.playfield());
        let Rules { specials, sliding, shuffles, solid_holes, endless, .. } = rules;
        let goals: Vec<_> = level.goals_in_force().collect();
        let is_scored = goals.iter().any(|goal| matches!(goal, Goal::Score(_)));
        let scoring = if is_scored { Scoring::Cascade } else { rules.scoring };
        let known = Rules {
            specials,
            sliding,
            shuffles,
            solid_holes,
            endless,
            scoring,
            ..Game::Match3.rules()
        };
        let is_known = |goal: &Goal| {
            matches!(
                goal,
                Goal::Clear
                    | Goal::ClearOf(_)
                    | Goal::ClearLayer(_)
                    | Goal::Score(Count::AtLeast(_))
                    | Goal::CountTotal(Count::AtLeast(_), _)
            )
        };
        let mut pieces = field.pieces().chain(level.dispensers.iter().map(|it| it.piece));
        let stride = size.height() + 1;
        let fits = rules == known
            && level.idle_swaps
            && level.is_casual()
            && stride * size.width() <= CELLS
            && !goals.is_empty()
            && goals.iter().all(is_known)
            && !pieces.any(|piece| Target::Garbage.includes(piece));
        if !fits {
            return None;
        }
        let open = size.positions().filter(|&pos| !field.layers().has(pos, Layer::Hole));
        Some(Self {
            level: level.clone(),
            layout: level.layout(),
            size,
            stride,
            places: std::array::from_fn(|index| Pos::new(index / stride, index % stride)),
            open: open.fold(0, |bits, pos| bits | 1 << (pos.x * stride + pos.y)),
            goals,
        })
    }
}

#[derive(Clone, Copy)]
struct Board<'a> {
    setup: &'a Setup,
    pieces: [Option<Piece>; CELLS],
    colours: [Bits; Colour::ALL.len()],
    filled: Bits,
    /// The pieces that are more than a plain colour.
    unusual: Bits,
    pins: Bits,
    ice: Bits,
    jam: Bits,
    /// The hits that each cell's ice or jam still takes.
    covers: [u8; CELLS],
    tiles: [u8; CELLS],
    totals: Totals,
    /// The pieces that this link has removed.
    taken: Bits,
}

impl Board<'_> {
    fn index(&self, pos: Pos) -> usize {
        (pos.x * self.setup.stride + pos.y) % CELLS
    }

    fn bit(&self, pos: Pos) -> Bits {
        1 << self.index(pos)
    }

    fn cells(&self, bits: Bits) -> impl Iterator<Item = Pos> {
        indices(bits).map(|index| self.setup.places[index])
    }

    fn swap(&mut self, one: Pos, other: Pos) {
        let pieces = [self.piece(other), self.piece(one)];
        self.put(one, pieces[0]);
        self.put(other, pieces[1]);
    }

    /// The matches, in the order of their first cells.
    fn groups(&self) -> Vec<Group> {
        let stride = self.setup.stride;
        let mut groups = Vec::new();
        for (colour, plane) in Colour::ALL.into_iter().zip(self.colours).filter(|it| it.1 != 0) {
            let plane = plane & !self.jam;
            let lines = |step: usize| {
                let first = plane & plane >> step & plane >> (2 * step);
                first | first << step | first << (2 * step)
            };
            let mut matched = lines(1) | lines(stride);
            while matched != 0 {
                // Flood fill from the lowest bit.
                let (mut group, mut grown) = (0, matched & matched.wrapping_neg());
                while grown != group {
                    group = grown;
                    grown |=
                        (group << 1 | group >> 1 | group << stride | group >> stride) & matched;
                }
                matched &= !group;
                groups.push(Group { colour, cells: self.cells(group).collect() });
            }
        }
        groups.sort_by_key(|group| group.cells[0]);
        groups
    }

    /// The cells that can be swapped to the right, and those that can be swapped upwards.
    fn swaps(&self) -> [Bits; 2] {
        let stride = self.setup.stride;
        let is_quiet = self.groups().is_empty();
        let fixed = self.unusual_pieces().filter(|it| it.1.is_fixed()).map(|it| self.bit(it.0));
        let loose =
            fixed.fold(self.filled & !(self.pins | self.ice | self.jam), |all, it| all & !it);
        [(stride, 1), (1, stride)].map(|(along, across)| {
            let mut swaps = 0;
            for plane in self.colours.into_iter().filter(|&it| it != 0).map(|it| it & !self.jam) {
                let pair_before = |step: usize| plane << step & plane << (2 * step);
                let pair_after = |step: usize| plane >> step & plane >> (2 * step);
                let crosswise =
                    pair_before(across) | pair_after(across) | plane << across & plane >> across;
                // A piece that arrives completes a line across its path, or with the two cells ahead.
                swaps |= plane & (crosswise | pair_after(along)) >> along;
                swaps |= plane >> along & (crosswise | pair_before(along));
            }
            let pairs = loose & loose >> along;
            if !is_quiet {
                // A chain was cut short, so any swap that leaves a match will do.
                let leaves_match = |&index: &usize| {
                    let mut board = *self;
                    board.swap(self.setup.places[index], self.setup.places[index + along]);
                    !board.groups().is_empty()
                };
                swaps = indices(pairs).filter(leaves_match).fold(0, |all, index| all | 1 << index);
            }
            for index in indices(pairs & (self.unusual | self.unusual >> along)) {
                swaps |=
                    Bits::from(is_combo(self.pieces[index], self.pieces[index + along])) << index;
            }
            swaps & pairs
        })
    }

    fn has_move(&self) -> bool {
        self.swaps() != [0; 2]
    }

    /// Carries out the next link, if there is one, and returns its points before the chain's bonus.
    fn link(&mut self, swapped: Option<[Pos; 2]>, chance: &mut Chance) -> Option<usize> {
        let is_combo = swapped.is_some_and(|[to, from]| is_combo(self.piece(to), self.piece(from)));
        let groups = if is_combo { Vec::new() } else { self.groups() };
        let due = self.setup.layout.due(self);
        if !is_combo && groups.is_empty() && due.is_empty() {
            return None;
        }
        let cells = groups.iter().flat_map(|group| &group.cells);
        let matched = cells.fold(0, |bits, &pos| bits | self.bit(pos));
        let uncovered = matched & !self.ice;
        self.taken = 0;
        let makes_specials = self.setup.level.rules().specials;
        blast::resolve(
            self,
            &Trigger { groups: &groups, due: &due, swapped, makes_specials },
            chance,
        );
        Some(10 * (matched.count_ones() + (self.taken & !uncovered).count_ones()) as usize)
    }

    fn hits_in(&self, pos: Pos, layer: Layer) -> usize {
        let index = self.index(pos);
        let has = |bits: Bits| (bits >> index & 1) as u8;
        usize::from(match layer {
            Layer::Pin => has(self.pins),
            Layer::Ice => has(self.ice) * self.covers[index],
            Layer::Jam => has(self.jam) * self.covers[index],
            Layer::Tile => self.tiles[index],
            _ => self.setup.level.layers.hits(pos, layer),
        })
    }
}

impl Cells for Board<'_> {
    fn size(&self) -> Size {
        self.setup.size
    }

    fn piece(&self, pos: Pos) -> Option<Piece> {
        self.pieces[self.index(pos)]
    }

    fn lock(&self, pos: Pos) -> Option<Layer> {
        let locks = self.pins | self.ice | self.jam;
        if locks == 0 || locks & self.bit(pos) == 0 {
            return None;
        }
        let kinds = [(self.pins, Layer::Pin), (self.ice, Layer::Ice), (self.jam, Layer::Jam)];
        kinds.into_iter().find(|it| it.0 & self.bit(pos) != 0).map(|it| it.1)
    }

    fn put(&mut self, pos: Pos, piece: Option<Piece>) {
        let (index, bit) = (self.index(pos), self.bit(pos));
        let old = std::mem::replace(&mut self.pieces[index], piece);
        for piece in [old, piece].into_iter().flatten() {
            self.filled ^= bit;
            if let Some(colour) = piece.colour() {
                self.colours[colour.index()] ^= bit;
            }
            if !matches!(piece, Piece::Colour(_)) {
                self.unusual ^= bit;
            }
        }
    }

    fn shift(&mut self, from: Pos, to: Pos) {
        self.put(to, self.piece(from));
        self.put(from, None);
    }

    fn enter(&mut self, pos: Pos, piece: Piece, _: Option<Pos>) {
        self.put(pos, Some(piece));
    }

    fn take(&mut self, pos: Pos, piece: Piece) {
        let (index, bit) = (self.index(pos), self.bit(pos));
        self.put(pos, None);
        self.pins &= !bit;
        self.taken |= bit;
        self.totals.add_piece(piece);
        self.tiles[index] = self.tiles[index].saturating_sub(piece.wears_tiles().into());
    }

    fn hit_cover(&mut self, pos: Pos) {
        let (index, bit) = (self.index(pos), self.bit(pos));
        self.covers[index] -= 1;
        if self.covers[index] == 0 {
            (self.ice, self.jam) = (self.ice & !bit, self.jam & !bit);
        }
    }

    fn note_blast(&mut self, _: Pos, piece: Piece, _: &[Pos]) {
        self.totals.add_blast(piece);
    }

    fn unusual_pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        indices(self.unusual).filter_map(|it| Some((self.setup.places[it], self.pieces[it]?)))
    }

    fn next_empty(&self, from: Pos) -> Option<Pos> {
        self.cells(self.setup.open & !self.filled & Bits::MAX << self.index(from)).next()
    }
}

#[derive(Clone)]
pub(super) struct Packed<'a> {
    board: Board<'a>,
    supply: Supply,
    score: usize,
    moves: usize,
    shuffles: usize,
    status: Status,
}

impl<'a> Packed<'a> {
    pub fn start(setup: &'a Setup, seed: u32) -> Self {
        let (level, field) = (&setup.level, setup.level.playfield());
        let mut board = Board {
            setup,
            pieces: [None; CELLS],
            colours: [0; _],
            filled: 0,
            unusual: 0,
            pins: 0,
            ice: 0,
            jam: 0,
            covers: [0; CELLS],
            tiles: [0; CELLS],
            totals: Totals::default(),
            taken: 0,
        };
        field.board().filled().for_each(|(pos, piece)| board.put(pos, Some(piece)));
        for (pos, layer) in field.layers().iter() {
            let (index, bit, hits) =
                (board.index(pos), board.bit(pos), field.layers().hits(pos, layer));
            match layer {
                Layer::Pin => board.pins |= bit,
                Layer::Ice => (board.ice, board.covers[index]) = (board.ice | bit, hits),
                Layer::Jam => (board.jam, board.covers[index]) = (board.jam | bit, hits),
                Layer::Tile => board.tiles[index] = hits,
                _ => {}
            }
        }
        let mut supply = setup.layout.supply(seed);
        let (rules, colours) = (level.rules(), level.random_colours());
        deal::deal_start(&mut board, &rules, colours, &mut supply.chance, Board::has_move);
        let mut game =
            Self { board, supply, score: 0, moves: 0, shuffles: 0, status: Status::Playing };
        setup.layout.settle(&mut game.board, &mut game.supply, 0);
        game.cascade(None);
        game
    }

    fn cascade(&mut self, mut swapped: Option<[Pos; 2]>) {
        let setup = self.board.setup;
        for link in 1..=MAX_LINKS {
            let Some(points) = self.board.link(swapped.take(), &mut self.supply.chance) else {
                break;
            };
            self.score += points * link;
            setup.layout.settle(&mut self.board, &mut self.supply, self.moves);
        }
        let rules = setup.level.rules();
        self.status = if setup.goals.iter().all(|&goal| self.progress().left(goal) == 0) {
            Status::Solved
        } else if setup.level.moves.most().is_some_and(|most| self.moves >= most) {
            Status::OutOfMoves
        } else if self.board.has_move() {
            Status::Playing
        } else if rules.shuffles
            && deal::shuffle(&mut self.board, &rules, &mut self.supply.chance, Board::has_move)
        {
            self.shuffles += 1;
            Status::Playing
        } else {
            Status::OutOfMoves
        };
    }

    fn progress(&self) -> impl Progress {
        (&self.board, self.score)
    }
}

/// The cell that a swap moves to, and the cell that it names.
fn swapped_cells(played: Move) -> Option<[Pos; 2]> {
    let (from @ Pos { x, y }, side) = played.shift()?;
    Some([if side == Side::Up { Pos::new(x, y + 1) } else { Pos::new(x + 1, y) }, from])
}

impl Progress for (&Board<'_>, usize) {
    fn hits_left(&self, layer: Layer) -> usize {
        let board = self.0;
        let covered = |bits| indices(bits).map(|index| usize::from(board.covers[index])).sum();
        match layer {
            Layer::Tile => board.tiles.iter().map(|&hits| usize::from(hits)).sum(),
            Layer::Ice => covered(board.ice),
            Layer::Jam => covered(board.jam),
            _ => board.size().positions().map(|pos| board.hits_in(pos, layer)).sum(),
        }
    }

    fn hits_over_tiles(&self) -> usize {
        let board = self.0;
        let over_tiles = indices(board.ice | board.jam).filter(|&index| board.tiles[index] > 0);
        over_tiles.map(|index| usize::from(board.covers[index])).sum()
    }

    fn unusual_pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.0.unusual_pieces()
    }

    fn plain_pieces(&self, colour: Colour) -> usize {
        (self.0.colours[colour.index()] & !self.0.unusual).count_ones() as usize
    }

    fn pieces_beneath(&self, pos: Pos) -> usize {
        let column = self.0.filled >> self.0.index(Pos { y: 0, ..pos });
        (column & ((1 << pos.y) - 1)).count_ones() as usize
    }

    fn totals(&self) -> &Totals {
        &self.0.totals
    }

    fn score(&self) -> usize {
        self.1
    }
}

impl Engine for Packed<'_> {
    fn status(&self) -> Status {
        self.status
    }

    fn choices(&self) -> Vec<Move> {
        let [right, up] = self.board.swaps();
        let mut moves = Vec::with_capacity((right.count_ones() + up.count_ones()) as usize);
        for index in indices(right | up) {
            let Pos { x, y } = self.board.setup.places[index];
            moves.extend((right >> index & 1 == 1).then_some(Move::Right(x, y)));
            moves.extend((up >> index & 1 == 1).then_some(Move::Up(x, y)));
        }
        moves
    }

    fn advance(&mut self, played: Move) {
        let Some(swapped @ [to, from]) = swapped_cells(played) else { return };
        self.moves += 1;
        self.board.swap(to, from);
        self.cascade(Some(swapped));
    }

    fn value(&self) -> i64 {
        self.progress().value(&self.board.setup.goals)
    }

    fn value_after_first_link(&self, played: Move) -> i64 {
        let (mut board, swapped) = (self.board, swapped_cells(played));
        swapped.into_iter().for_each(|[to, from]| board.swap(to, from));
        let points = board.link(swapped, &mut Chance::default()).unwrap_or(0);
        (&board, self.score + points).value(&board.setup.goals)
    }

    fn forget_future(&mut self, seed: u32) {
        self.supply.forget_future(seed);
    }

    fn holds(&self, pos: Pos, layer: Option<Layer>) -> bool {
        match layer {
            Some(layer) => self.board.hits_in(pos, layer) > 0,
            None => self.board.piece(pos).is_some_and(Piece::is_fixed),
        }
    }

    fn shuffles(&self) -> usize {
        self.shuffles
    }
}
