//! What a stroke of the Annotate tool does to the marks of a frame.

use crate::board::{Piece, Pos};
use crate::level::{Level, MAX_ANNOTATIONS, MAX_MARKS, Mark, Moment};

/// What the Annotate tool draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MarkKind {
    /// From the pressed cell to the one where the press ends.
    #[default]
    Arrow,
    /// Around the pressed cell.
    Ring,
    /// A few letters.
    Label,
    /// The current piece, hollow.
    Ghost,
}

impl MarkKind {
    /// In the order of the toolbar.
    pub const ALL: [Self; 4] = [Self::Arrow, Self::Ring, Self::Label, Self::Ghost];
}

/// A stroke on the marks of one frame. Each move redoes it from the marks that it began on.
#[derive(Clone, Debug)]
pub(crate) struct Marking {
    at: Moment,
    kind: MarkKind,
    /// If it is blank, a label gets the first capital that is not in use.
    label: String,
    base: Vec<Mark>,
}

impl Marking {
    pub fn new(level: &Level, at: Moment, kind: MarkKind, label: &str) -> Self {
        let base = level.annotation(&at).map(|it| it.marks.clone()).unwrap_or_default();
        Self { at, kind, label: label.trim().to_owned(), base }
    }

    /// Adds a mark, or takes it away if it is there. With no piece, wipes the cells of the path.
    pub(super) fn apply(&self, level: &mut Level, path: &[Pos], piece: Option<Piece>) {
        let mut marks = self.base.clone();
        match piece.map(|piece| self.mark(path, piece)) {
            None => marks.retain(|mark| !mark.cells().iter().any(|cell| path.contains(cell))),
            Some(None) => {}
            Some(Some(new)) => {
                let is_in_its_place = |old: &Mark| {
                    std::mem::discriminant(old) == std::mem::discriminant(&new)
                        && old.cells() == new.cells()
                };
                let replaced =
                    marks.iter().position(is_in_its_place).map(|index| marks.remove(index));
                let is_unnamed = self.kind == MarkKind::Label && self.label.is_empty();
                if replaced.is_none_or(|old| old != new && !is_unnamed) && marks.len() < MAX_MARKS {
                    marks.push(new);
                }
            }
        }
        level.annotate(&self.at, |annotation| annotation.marks = marks);
        level.annotations.truncate(MAX_ANNOTATIONS);
    }

    fn mark(&self, path: &[Pos], piece: Piece) -> Option<Mark> {
        let (&first, &last) = path.first().zip(path.last())?;
        match self.kind {
            MarkKind::Arrow => (first != last).then_some(Mark::Arrow(first, last)),
            MarkKind::Ring => Some(Mark::Ring(last)),
            MarkKind::Ghost => Some(Mark::Ghost(last, Piece::from_symbol(piece.letter())?)),
            MarkKind::Label if self.label.is_empty() => {
                Some(Mark::Label(last, self.free_capital()?))
            }
            MarkKind::Label => Some(Mark::Label(last, self.label.clone())),
        }
    }

    fn free_capital(&self) -> Option<String> {
        let is_used = |text: &String| {
            self.base.iter().any(|it| matches!(it, Mark::Label(_, used) if used == text))
        };
        ('A'..='Z').map(String::from).find(|capital| !is_used(capital))
    }
}
