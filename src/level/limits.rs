//! What a level file may hold. The board's own limit is kept by [`Size`](crate::board::Size).

use super::{Annotation, Level, Mark};
use crate::board::MAX_SIDE;
use crate::rules::{Conflict, Goal, Step};
use std::collections::HashSet;

/// The longest line.
pub const MAX_MOVES: usize = 999;
/// The most pairs, and the most garbage drops, in a queue.
pub const MAX_STEPS: usize = 256;
/// The most goals of a level.
pub const MAX_GOALS: usize = 8;
/// The most dispensers of a level.
pub const MAX_DISPENSERS: usize = 8;
/// The most levels in a pack.
pub const MAX_LEVELS: usize = 10_000;
/// The most tags of a level.
pub const MAX_TAGS: usize = 256;
/// The most properties of a level or a pack.
pub const MAX_PROPERTIES: usize = 256;

/// The most variations of a level.
pub const MAX_VARIATIONS: usize = 256;
/// The most frames of a level that carry marks or a caption.
pub const MAX_ANNOTATIONS: usize = 1024;
/// The most marks on a frame.
pub const MAX_MARKS: usize = 1024;
/// The longest label, in characters.
pub const MAX_LABEL_LETTERS: usize = 8;
/// The longest caption, in characters.
pub const MAX_CAPTION_LETTERS: usize = 500;

/// A level that no file may hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "their messages describe the variants")]
#[non_exhaustive]
pub enum LimitError {
    Moves(usize),
    Pairs(usize),
    Drops(usize),
    MatchSize(usize),
    HiddenRows(usize),
    GarbageCounts { step: usize, width: usize },
    Tags(usize),
    Properties(usize),
    Annotations { count: usize, what: AnnotationPart, limit: usize },
    RepeatedAnnotation,
    Rules(#[from] Conflict),
    Goals(usize),
    MoreGoals,
    RefillWidth { columns: usize, width: usize },
    RefillHeight(usize),
    RefillWall,
    Dispensers(usize),
    Dispenser,
}

/// What [`LimitError::Annotations`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
pub enum AnnotationPart {
    Variations,
    Annotations,
    Moves,
    CaptionLetters,
    Marks,
    LabelLetters,
}

impl Level {
    /// Checks the level against the limits of the level file.
    pub fn check_limits(&self) -> Result<(), LimitError> {
        let rules = self.rules();
        let moves = self.solution.len().max(self.moves.most().unwrap_or(0));
        let pairs = Step::pairs_in(&self.queue);
        let drops = self.queue.len() - pairs;
        let width = self.board.size().width();
        let misfit = self.queue.iter().position(|step| match step {
            Step::Pair(..) => false,
            Step::Garbage { counts, .. } => {
                counts.len() != width || counts.iter().any(|&count| count > MAX_SIDE)
            }
        });
        if moves > MAX_MOVES {
            Err(LimitError::Moves(moves))
        } else if pairs > MAX_STEPS {
            Err(LimitError::Pairs(pairs))
        } else if drops > MAX_STEPS {
            Err(LimitError::Drops(drops))
        } else if rules.conflict() == Some(Conflict::LoneMatch)
            || !(1..=MAX_SIDE).contains(&rules.matching.least())
        {
            Err(LimitError::MatchSize(rules.matching.least()))
        } else if rules.hidden_rows >= MAX_SIDE {
            Err(LimitError::HiddenRows(rules.hidden_rows))
        } else if let Some(index) = misfit {
            Err(LimitError::GarbageCounts { step: index + 1, width })
        } else if self.tags.len() > MAX_TAGS {
            Err(LimitError::Tags(self.tags.len()))
        } else if self.properties.len() > MAX_PROPERTIES {
            Err(LimitError::Properties(self.properties.len()))
        } else {
            self.check_mechanics()?;
            self.check_annotations()
        }
    }

    fn check_mechanics(&self) -> Result<(), LimitError> {
        let (columns, width) = (self.refill.columns().len(), self.board.size().width());
        let has_first_goal = self.goal.is_some_and(|goal| goal != Goal::Free);
        if let Some(conflict) = self.rules().conflict() {
            Err(conflict.into())
        } else if self.more_goals.len() >= MAX_GOALS {
            Err(LimitError::Goals(1 + self.more_goals.len()))
        } else if self.more_goals.iter().any(|&goal| goal == Goal::Free || !has_first_goal) {
            Err(LimitError::MoreGoals)
        } else if columns > width {
            Err(LimitError::RefillWidth { columns, width })
        } else if self.refill.height() > MAX_SIDE {
            Err(LimitError::RefillHeight(self.refill.height()))
        } else if self.refill.pieces().any(|(_, piece)| !piece.can_enter()) {
            Err(LimitError::RefillWall)
        } else if self.dispensers.len() > MAX_DISPENSERS {
            Err(LimitError::Dispensers(self.dispensers.len()))
        } else if !self.dispensers.iter().all(|it| it.is_valid()) {
            Err(LimitError::Dispenser)
        } else {
            Ok(())
        }
    }

    fn check_annotations(&self) -> Result<(), LimitError> {
        use AnnotationPart::{Annotations, CaptionLetters, LabelLetters, Marks, Moves, Variations};
        let check = |count, what, limit| {
            if count > limit { Err(LimitError::Annotations { count, what, limit }) } else { Ok(()) }
        };
        check(self.variations.len(), Variations, MAX_VARIATIONS)?;
        check(self.annotations.len(), Annotations, MAX_ANNOTATIONS)?;
        for variation in &self.variations {
            check(variation.line.len(), Moves, MAX_MOVES)?;
        }
        let mut moments = HashSet::new();
        for Annotation { at, caption, marks } in &self.annotations {
            check(at.after.len(), Moves, MAX_MOVES)?;
            check(caption.chars().count(), CaptionLetters, MAX_CAPTION_LETTERS)?;
            check(marks.len(), Marks, MAX_MARKS)?;
            for mark in marks {
                if let Mark::Label(_, text) = mark {
                    check(text.chars().count(), LabelLetters, MAX_LABEL_LETTERS)?;
                }
            }
            if !moments.insert(at) {
                return Err(LimitError::RepeatedAnnotation);
            }
        }
        Ok(())
    }
}
