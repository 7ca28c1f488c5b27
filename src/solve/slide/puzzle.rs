//! A level of slides on a packed board, and the fewest moves that each board needs.

use super::meetings::{Meetings, NEVER};
use crate::board::{Board, Colour, Piece, Pos};
use crate::level::MAX_MOVES;
use crate::rules::{Goal, Move, Rules, Target};
use crate::solve::PruneReason;
use crate::solve::closeness::Closeness;
use crate::solve::estimate::{Estimate, PIECE};
use crate::solve::packed::{Exchange, Field, MoveCode, Moves, Pieces, Planes, Word};
use crate::solve::search::{Key, Model, MoveResult};
use crate::solve::step::Evidence;

/// Each thread has its own.
#[derive(Clone)]
pub(super) struct Puzzle<W> {
    field: Field<W>,
    /// Where the packed board lies on the level's.
    corner: Pos,
    /// What has to go.
    target: Target,
    /// The fewest pieces that match.
    least: usize,
    meetings: Meetings<W>,
}

impl<W: Word> Puzzle<W> {
    pub fn new(board: &Board, corner: Pos, rules: &Rules, target: Target) -> (Self, Pieces<W>) {
        let (field, pieces) = Field::pack(board, board.size().height(), rules);
        let (least, meetings) = (rules.matching.least(), Meetings::new(&field));
        (Self { field, corner, target, least, meetings }, pieces)
    }

    #[inline(always)]
    pub fn is_won(&self, pieces: &Pieces<W>) -> bool {
        !pieces.of_target(self.target).any()
    }

    #[inline(always)]
    pub fn pieces_to_clear(&self, pieces: &Pieces<W>) -> usize {
        pieces.of_target(self.target).count()
    }

    /// The move as it is written for the level's own board.
    pub fn slide(&self, code: MoveCode) -> Move {
        let Pos { x: left, y: floor } = self.corner;
        let place = |Pos { x, y }| Pos::new(left + x, floor + y);
        code.sideways(self.field.stride()).mapped(place, |side| side)
    }

    /// No line from this board is shorter.
    #[inline(always)]
    pub fn needs(&mut self, pieces: &Pieces<W>) -> Result<usize, PruneReason> {
        let mut needs = 0;
        for kind in kinds(pieces, self.to_clear(pieces)) {
            needs += self.cost(pieces.like(&kind))?;
        }
        Ok(needs)
    }

    /// [`Self::needs`] of `child`, given that of its parent. Most moves change only one colour.
    #[inline(always)]
    pub fn needs_after(
        &mut self,
        parent: &Pieces<W>,
        mut needs: usize,
        child: &Pieces<W>,
    ) -> Result<usize, PruneReason> {
        // A colour whose cells changed has lost one of them, for none can gain pieces.
        for kind in kinds(parent, self.to_clear(parent) & !parent.like(child)) {
            needs += self.cost(child.like(&kind))?;
            needs -= self.cost(parent.like(&kind))?;
        }
        Ok(needs)
    }

    /// The coloured pieces that have to go.
    #[inline(always)]
    fn to_clear(&self, pieces: &Pieces<W>) -> W {
        match self.target {
            Target::Garbage
            | Target::Blockers
            | Target::Ingredients
            | Target::Stripes
            | Target::Wrapped
            | Target::Bombs => W::EMPTY,
            Target::Colour(colour) => pieces.of_colour(colour),
            Target::All | Target::Colours => pieces.coloured(),
        }
    }

    /// The fewest moves of these pieces, which are all of one colour.
    #[inline(always)]
    fn cost(&mut self, pieces: W) -> Result<usize, PruneReason> {
        let cost = self.meetings.cost(pieces, &self.field);
        // The cost takes two pieces for a match, and is `NEVER` for one.
        if (cost == NEVER || self.least > 2) && (1..self.least).contains(&pieces.count()) {
            Err(PruneReason::TooFew)
        } else if cost == NEVER {
            Err(PruneReason::NeverMeet)
        } else {
            Ok(cost as usize)
        }
    }
}

/// For each kind of piece in `cells`, a board full of it.
#[inline(always)]
fn kinds<W: Word>(pieces: &Pieces<W>, mut cells: W) -> impl Iterator<Item = Pieces<W>> {
    std::iter::from_fn(move || {
        let cell = cells.any().then(|| cells.first())?;
        let kind = Planes(pieces.0.map(|plane| if plane.has(cell) { !W::EMPTY } else { W::EMPTY }));
        cells = cells & !pieces.like(&kind);
        Some(kind)
    })
}

impl<W: Word> Model for Puzzle<W> {
    type State = Pieces<W>;
    type Word = W;

    fn name(&self) -> &'static str {
        "slides"
    }

    #[inline(always)]
    fn moves(&self, pieces: &Pieces<W>) -> Moves<W> {
        Exchange::Slide.moves(pieces, self.field.open_pairs(), self.field.stride())
    }

    fn useful_moves(
        &mut self,
        pieces: &Pieces<W>,
        _: Option<(&Self::State, MoveCode)>,
        left: usize,
    ) -> Result<Moves<W>, PruneReason> {
        if self.needs(pieces)? > left {
            Err(PruneReason::ColoursTooFar)
        } else {
            Ok(self.moves(pieces))
        }
    }

    #[inline(always)]
    fn play(&self, pieces: &mut Pieces<W>, code: MoveCode) -> MoveResult {
        let stride = self.field.stride();
        pieces.swap(W::bit(code.left_cell(stride)), stride);
        self.field.settle(pieces, |_| ());
        if self.is_won(pieces) { MoveResult::Won } else { MoveResult::Open }
    }

    fn spell(&self, _: &Pieces<W>, code: MoveCode) -> Move {
        self.slide(code)
    }

    fn write_key(&self, pieces: &Pieces<W>, key: &mut Key) {
        key.push_planes(pieces, self.field.bits());
    }

    fn piece_at(&self, pieces: &Pieces<W>, pos: Pos) -> Option<Piece> {
        let (x, y) = (pos.x.checked_sub(self.corner.x)?, pos.y.checked_sub(self.corner.y)?);
        self.field.piece_at(pieces, Pos { x, y })
    }

    fn closeness(&self, pieces: &Pieces<W>) -> Closeness {
        Closeness::packed(pieces, Some(self.target), 0)
    }

    fn estimate(&mut self, pieces: &Pieces<W>, _: Goal) -> Estimate {
        // A board that cannot be won is as good as its pieces say, after all that can.
        let needs = self.needs(pieces).unwrap_or(MAX_MOVES);
        PIECE * (needs + 2 * self.pieces_to_clear(pieces)) as Estimate
    }

    fn evidence(&mut self, pieces: &Pieces<W>, _: usize) -> Evidence {
        let mut evidence = Evidence::default();
        for colour in Colour::ALL {
            match self.cost(pieces.of_colour(colour) & self.to_clear(pieces)) {
                Ok(moves) => evidence.needs.push((colour, moves)),
                Err(PruneReason::TooFew) => evidence.too_few = Some(colour),
                Err(_) => evidence.apart = Some(colour),
            }
        }
        evidence
    }

    fn moves_per_check(&self) -> u64 {
        (2048 / size_of::<W>()) as u64
    }
}
