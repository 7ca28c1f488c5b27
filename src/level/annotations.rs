//! What a designer adds to explain a level. None of it changes the puzzle.

use super::Level;
use crate::board::{Piece, Pos};
use crate::rules::Move;

/// Something drawn over a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// From the first cell to the second.
    Arrow(Pos, Pos),
    /// Around a cell.
    Ring(Pos),
    /// A few letters on a cell.
    Label(Pos, String),
    /// A piece that is not there, such as one that is still to be placed.
    Ghost(Pos, Piece),
}

impl Mark {
    /// The cell where it starts and the cell where it ends. They differ only for an arrow.
    pub fn cells(&self) -> [Pos; 2] {
        match *self {
            Self::Arrow(from, to) => [from, to],
            Self::Ring(pos) | Self::Label(pos, _) | Self::Ghost(pos, _) => [pos; 2],
        }
    }

    /// The same mark with each cell moved, unless one of them has nowhere to go.
    pub(super) fn moved(self, to: impl Fn(Pos) -> Option<Pos>) -> Option<Self> {
        Some(match self {
            Self::Arrow(tail, tip) => Self::Arrow(to(tail)?, to(tip)?),
            Self::Ring(pos) => Self::Ring(to(pos)?),
            Self::Label(pos, text) => Self::Label(to(pos)?, text),
            Self::Ghost(pos, piece) => Self::Ghost(to(pos)?, piece),
        })
    }
}

/// Names a frame in every line that passes through it. The default is the start board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Moment {
    /// The moves that have been played.
    pub after: Vec<Move>,
    /// How many frames later than that of the last move, or than the start if there is none.
    pub frame: usize,
}

impl Moment {
    /// So many frames after these moves.
    pub fn new(after: Vec<Move>, frame: usize) -> Self {
        Self { after, frame }
    }
}

/// The marks and the caption of one frame.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Annotation {
    /// The frame that carries them.
    pub at: Moment,
    /// Words to stand under the board.
    pub caption: String,
    /// Back to front.
    pub marks: Vec<Mark>,
}

/// A line that is worth keeping beside the solution, such as a tempting mistake.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variation {
    /// What it is called.
    pub name: String,
    /// What there is to say about it.
    pub comment: String,
    /// Its moves from the start board.
    pub line: Vec<Move>,
}

impl Variation {
    /// A variation with no comment.
    pub fn new(name: impl Into<String>, line: Vec<Move>) -> Self {
        Self { name: name.into(), comment: String::new(), line }
    }
}

impl Level {
    /// The marks and the caption of a frame, if it has any.
    pub fn annotation(&self, at: &Moment) -> Option<&Annotation> {
        self.annotations.iter().find(|annotation| annotation.at == *at)
    }

    /// Changes the marks and the caption of a frame. One that is left with neither is not kept.
    pub fn annotate(&mut self, at: &Moment, change: impl FnOnce(&mut Annotation)) {
        let index = self.annotations.iter().position(|it| it.at == *at).unwrap_or_else(|| {
            self.annotations.push(Annotation { at: at.clone(), ..Annotation::default() });
            self.annotations.len() - 1
        });
        change(&mut self.annotations[index]);
        self.drop_empty_annotations();
    }

    /// Moves every mark with its cells, and drops those whose cells are gone.
    pub(super) fn move_marks(&mut self, to: impl Fn(Pos) -> Option<Pos>) {
        for Annotation { marks, .. } in &mut self.annotations {
            *marks = std::mem::take(marks).into_iter().filter_map(|mark| mark.moved(&to)).collect();
        }
        self.drop_empty_annotations();
    }

    /// Every move that the level stores: in its solution, its variations and its annotations.
    pub(super) fn stored_moves_mut(&mut self) -> impl Iterator<Item = &mut Move> {
        let variations = self.variations.iter_mut().flat_map(|it| &mut it.line);
        let annotations = self.annotations.iter_mut().flat_map(|it| &mut it.at.after);
        self.solution.iter_mut().chain(variations).chain(annotations)
    }

    fn drop_empty_annotations(&mut self) {
        self.annotations.retain(|it| !it.marks.is_empty() || !it.caption.is_empty());
    }
}
