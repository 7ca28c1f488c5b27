//! Works out what was meant: the few mistakes whose correction takes a run furthest.

mod candidates;
mod search;
mod trial;

pub use search::Effort;
pub(in crate::advise) use search::{Found, search};
pub(in crate::advise) use trial::Run;

use crate::board::{Board, Colour, Edit, Paint, Piece, Pos};
use crate::level::{Level, transform};
use crate::rules::Step;

/// A slip as people make it. Its cells are those of the start board as it is, however many other
/// mistakes are corrected with it. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's comment describes its fields")]
pub enum Mistake {
    /// A cell holds `piece`, where `meant` belongs.
    WrongColour { pos: Pos, piece: Piece, meant: Piece },
    /// Two neighbours are the wrong way round.
    Swapped([(Pos, Piece); 2]),
    /// A piece belongs in the next column, under what is now at `to`.
    WrongColumn { piece: Piece, from: Pos, to: Pos },
    /// A piece belongs under what is now at `pos`.
    Missing { pos: Pos, piece: Piece },
    /// A piece does not belong.
    Extra { pos: Pos, piece: Piece },
    /// This place of the refill should hold `meant`.
    WrongRefill { place: Pos, meant: Piece },
    /// This step of the queue, which is pair `number` from 1, should have these colours.
    WrongPair { step: usize, number: usize, meant: [Colour; 2] },
}

/// What correcting a mistake does to one cell of the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Operation {
    Insert(Piece),
    Paint(Piece),
    Remove,
}

impl Mistake {
    /// A name for programs, such as `swapped`.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongColour { .. } | Self::WrongRefill { .. } | Self::WrongPair { .. } => {
                "wrong-colour"
            }
            Self::Swapped(_) => "swapped",
            Self::WrongColumn { .. } => "wrong-column",
            Self::Missing { .. } => "missing-piece",
            Self::Extra { .. } => "in-the-way",
        }
    }

    /// The cells of the start board that it names.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        self.operations().map(|(pos, _)| pos)
    }

    /// The cells of the start board whose pieces are wrong.
    pub fn wrong_cells(self) -> impl Iterator<Item = Pos> {
        let is_held =
            |(_, operation): &(Pos, Operation)| !matches!(operation, Operation::Insert(_));
        self.operations().filter(is_held).map(|(pos, _)| pos)
    }

    /// A copy of the level with all of these mistakes corrected.
    pub(super) fn corrected(mistakes: &[Self], level: &Level) -> Level {
        let mut level = operated(level, mistakes.iter().flat_map(|it| it.operations()));
        for &mistake in mistakes {
            if let Self::WrongRefill { place, meant } = mistake {
                let edit = Edit { pos: place, paint: Paint::Refill(Some(meant)) };
                level.set_playfield(level.playfield().edited(&[edit]));
            }
            if let Self::WrongPair { step, meant: [axis, child], .. } = mistake
                && let Some(step) = level.queue.get_mut(step)
            {
                *step = Step::Pair(axis, child);
            }
        }
        level
    }

    /// The cells of the corrected board whose pieces come from correcting `mistakes[index]`.
    pub(in crate::advise) fn corrected_cells(
        mistakes: &[Self],
        index: usize,
        level: &Level,
    ) -> Vec<Pos> {
        // The same operations on a board of garbage, with iron as a marker.
        let blank = |piece| if piece == Piece::Wall { piece } else { Piece::Garbage };
        let marked = mistakes.iter().enumerate().flat_map(|(each, mistake)| {
            let mark = move |piece| match blank(piece) {
                Piece::Garbage if each == index => Piece::Iron,
                other => other,
            };
            mistake.operations().map(move |(pos, operation)| match operation {
                Operation::Insert(piece) => (pos, Operation::Insert(mark(piece))),
                Operation::Paint(piece) => (pos, Operation::Paint(mark(piece))),
                Operation::Remove => (pos, operation),
            })
        });
        let level = Level { board: level.board.map(|_, piece| blank(piece)), ..level.clone() };
        let board = operated(&level, marked).board;
        board.filled().filter(|&(_, piece)| piece == Piece::Iron).map(|(pos, _)| pos).collect()
    }

    /// Whether both would change the same piece, or the same gap between two pieces.
    fn overlaps(self, other: Self) -> bool {
        let place = |(pos, operation)| (pos, matches!(operation, Operation::Insert(_)));
        match (self, other) {
            (Self::WrongPair { step, .. }, Self::WrongPair { step: same, .. }) => step == same,
            (Self::WrongRefill { place, .. }, Self::WrongRefill { place: same, .. }) => {
                place == same
            }
            _ => self.operations().any(|one| other.operations().any(|it| place(it) == place(one))),
        }
    }

    /// How many pieces its correction adds to the board.
    fn added(self) -> isize {
        isize::from(matches!(self, Self::Missing { .. }))
            - isize::from(matches!(self, Self::Extra { .. }))
    }

    fn operations(self) -> impl Iterator<Item = (Pos, Operation)> {
        use Operation::{Insert, Paint, Remove};
        let both = match self {
            Self::WrongColour { pos, meant, .. } => [Some((pos, Paint(meant))), None],
            Self::Swapped([one, other]) => {
                [Some((one.0, Paint(other.1))), Some((other.0, Paint(one.1)))]
            }
            Self::WrongColumn { piece, from, to } => {
                [Some((from, Remove)), Some((to, Insert(piece)))]
            }
            Self::Missing { pos, piece } => [Some((pos, Insert(piece))), None],
            Self::Extra { pos, .. } => [Some((pos, Remove)), None],
            Self::WrongRefill { .. } | Self::WrongPair { .. } => [None; 2],
        };
        both.into_iter().flatten()
    }
}

/// Highest first, so that no operation shifts the cell of a later one.
fn sort_operations(operations: &mut [(Pos, Operation)]) {
    operations.sort_unstable_by_key(|&(pos, operation)| std::cmp::Reverse((pos.y, operation)));
}

/// A settled level stays settled.
fn operated(level: &Level, operations: impl Iterator<Item = (Pos, Operation)>) -> Level {
    let (mut operations, mut changed) = (operations.collect::<Vec<_>>(), level.clone());
    sort_operations(&mut operations);
    for (pos, operation) in operations {
        match operation {
            Operation::Insert(piece) => transform::insert(&mut changed, pos, piece),
            Operation::Remove => transform::remove(&mut changed, pos),
            Operation::Paint(piece) => {
                changed.set_playfield(changed.playfield().edited(&[Edit::piece(pos, Some(piece))]));
            }
        }
    }
    if level.playfield().is_settled() {
        transform::settle(&mut changed);
    }
    changed
}

/// Like [`operated`], without allocating, for a board with no walls or locks. False if a column
/// overflows.
fn operate_on_board(board: &mut Board, operations: &mut [(Pos, Operation)]) -> bool {
    sort_operations(operations);
    let height = board.size().height();
    operations.iter().all(|&(Pos { x, y }, operation)| match operation {
        Operation::Paint(piece) => board.set(Pos { x, y }, Some(piece)).is_some(),
        Operation::Remove => {
            (y..height).rfold(None, |above, y| board.set(Pos { x, y }, above)).is_some()
        }
        Operation::Insert(piece) => {
            (y..height).try_fold(piece, |below, y| board.set(Pos { x, y }, Some(below))).is_none()
        }
    })
}
