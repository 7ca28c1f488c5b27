//! The selected levels, and the changes to all of them. Each change is one undo step.

use super::change::Change;
use super::history::Document;
use super::levels::PackIsFull;
use super::version::LevelVersion;
use crate::level::{Level, MAX_LEVELS, MAX_TAGS};
use crate::rules::MoveLimit;
use std::collections::HashSet;
use std::sync::Arc;

/// The most digits to which a title's number is padded.
const MAX_DIGITS: usize = 9;

/// A change to each selected level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BatchEdit {
    /// Add this tag where it is missing.
    AddTag(String),
    /// Take this tag away.
    RemoveTag(String),
    /// Set this move limit.
    SetLimit(MoveLimit),
    /// Set this kind of limit, with the length of the level's stored solution for its number.
    LimitToSolution(MoveLimit),
    /// Give each the title that [`BatchEdit::title`] makes of this pattern.
    Rename(String),
    /// Give an id such as `level-7` to each that has none.
    FillIds,
}

impl BatchEdit {
    /// The pattern with `*` as the old title, and `#` as the number, which `##` pads to two digits.
    pub fn title(pattern: &str, old: &str, number: usize) -> String {
        let letters: Vec<char> = pattern.chars().collect();
        let runs = letters.chunk_by(|&one, &next| one == '#' && next == '#');
        runs.map(|run| match run[0] {
            '#' => format!("{number:0width$}", width = run.len().min(MAX_DIGITS)),
            '*' => old.to_owned(),
            letter => letter.to_string(),
        })
        .collect()
    }
}

impl Document {
    /// The indices of the selected levels, in order. The shown level is always among them.
    pub fn selection(&self) -> Vec<usize> {
        if self.selected.is_empty() {
            return self.version().map(|_| self.current()).into_iter().collect();
        }
        (0..self.levels().len()).filter(|&index| self.is_selected(index)).collect()
    }

    /// Whether the level at this index is selected.
    pub fn is_selected(&self, index: usize) -> bool {
        let version = self.levels().get(index);
        version
            .is_some_and(|version| index == self.current() || self.selected.contains(&version.id))
    }

    /// Shows one level, and selects it with the `others`.
    pub(crate) fn select(&mut self, shown: usize, others: &[usize]) {
        self.show(shown);
        let indices = others.iter().chain([&shown]).filter(|_| !others.is_empty());
        self.selected = indices.filter_map(|&index| Some(self.levels().get(index)?.id)).collect();
    }

    pub(crate) fn delete_selected(&mut self) {
        let selection = self.selection();
        let Some(&first) = selection.first() else { return };
        let change = if selection.len() > 1 { Change::DeleteLevels } else { Change::DeleteLevel };
        let span = first..selection[selection.len() - 1] + 1;
        let kept = span.clone().filter(|&index| !self.is_selected(index));
        let kept = kept.map(|index| self.levels()[index].clone()).collect();
        self.splice(change, span, kept, first);
    }

    /// The copies go after the last selected level, and become the selection.
    pub(crate) fn duplicate_selected(&mut self) -> Result<(), PackIsFull> {
        let selection = self.selection();
        let Some(at) = selection.last().map(|last| last + 1) else { return Ok(()) };
        if self.levels().len() + selection.len() > MAX_LEVELS {
            return Err(PackIsFull);
        }
        let copy = |&index: &usize| {
            let mut copy = Level { id: String::new(), ..self.levels()[index].level.clone() };
            if !copy.title.is_empty() {
                copy.title += " copy";
            }
            LevelVersion::new(copy)
        };
        let change =
            if selection.len() > 1 { Change::DuplicateLevels } else { Change::DuplicateLevel };
        self.splice(change, at..at, selection.iter().map(copy).collect(), at);
        self.select(at, &Vec::from_iter(at + 1..at + selection.len()));
        Ok(())
    }

    /// Drops the level at `from` onto the one at `to`. If it is selected, the others go with it.
    pub(crate) fn move_level(&mut self, from: usize, to: usize) {
        if from.max(to) >= self.levels().len() {
            return;
        }
        if !self.is_selected(from) {
            self.select(from, &[]);
        }
        let gap = if from < to { to + 1 } else { to };
        let mut order = Vec::from_iter(0..self.levels().len());
        order.sort_by_key(
            |&index| if self.is_selected(index) { 1 } else { 2 * u8::from(index >= gap) },
        );
        self.reorder(self.move_change(), &order);
    }

    /// Whether [`Self::nudge_selected`] would move anything.
    pub(crate) fn can_nudge(&self, forwards: bool) -> bool {
        let neighbour = |index: usize| index.checked_add_signed(if forwards { 1 } else { -1 });
        let mut neighbours = self.selection().into_iter().filter_map(neighbour);
        neighbours.any(|next| next < self.levels().len() && !self.is_selected(next))
    }

    /// Moves each selected level by one place, where there is room.
    pub(crate) fn nudge_selected(&mut self, forwards: bool) {
        let mut order = Vec::from_iter(0..self.levels().len());
        if forwards {
            order.reverse();
        }
        for place in 1..order.len() {
            if self.is_selected(order[place]) && !self.is_selected(order[place - 1]) {
                order.swap(place - 1, place);
            }
        }
        if forwards {
            order.reverse();
        }
        self.reorder(self.move_change(), &order);
    }

    fn move_change(&self) -> Change {
        if self.selection().len() > 1 { Change::MoveLevels } else { Change::MoveLevel }
    }

    /// Puts the levels in this order of their indices. The same one stays shown.
    pub(super) fn reorder(&mut self, change: Change, order: &[usize]) {
        let is_moved = |place: &usize| order[*place] != *place;
        let (first, last) = ((0..order.len()).find(is_moved), (0..order.len()).rfind(is_moved));
        let Some((first, last)) = first.zip(last) else { return };
        let shown = order.iter().position(|&index| index == self.current()).unwrap_or(0);
        let moved = order[first..=last].iter().map(|&index| self.levels()[index].clone()).collect();
        self.splice(change, first..last + 1, moved, shown);
    }

    pub(crate) fn edit_selected(&mut self, edit: &BatchEdit) {
        let change = match edit {
            BatchEdit::AddTag(_) | BatchEdit::RemoveTag(_) => Change::Tags,
            BatchEdit::SetLimit(_) | BatchEdit::LimitToSolution(_) => Change::MoveLimit,
            BatchEdit::Rename(_) => Change::Title,
            BatchEdit::FillIds => Change::Id,
        };
        let taken: HashSet<_> = self.levels().iter().map(|it| it.level.id.clone()).collect();
        let mut free_ids = (1..).map(|n| format!("level-{n}")).filter(|id| !taken.contains(id));
        let selected: HashSet<_> = self.selection().into_iter().collect();
        let mut numbers = 1..;
        self.edit_each(change, |index, version| {
            let mut level = selected.contains(&index).then(|| version.level.clone())?;
            match edit {
                BatchEdit::AddTag(tag) if level.tags.contains(tag) => {}
                BatchEdit::AddTag(_) if level.tags.len() >= MAX_TAGS => {}
                BatchEdit::AddTag(tag) => level.tags.push(tag.clone()),
                BatchEdit::RemoveTag(tag) => level.tags.retain(|own| own != tag),
                BatchEdit::SetLimit(_) | BatchEdit::LimitToSolution(_) if !level.has_moves() => {}
                BatchEdit::SetLimit(limit) => level.moves = *limit,
                BatchEdit::LimitToSolution(kind) => match (kind, level.solution.len()) {
                    (_, 0) => {}
                    (MoveLimit::Exactly(_), moves) => level.moves = MoveLimit::Exactly(moves),
                    (_, moves) => level.moves = MoveLimit::AtMost(moves),
                },
                BatchEdit::Rename(pattern) => {
                    level.title = BatchEdit::title(pattern, &level.title, numbers.next()?);
                }
                BatchEdit::FillIds if level.id.is_empty() => level.id = free_ids.next()?,
                BatchEdit::FillIds => {}
            }
            Some(level)
        });
    }

    /// Replaces each level for which `edit` gives another.
    pub(crate) fn edit_each(
        &mut self,
        change: Change,
        mut edit: impl FnMut(usize, &LevelVersion) -> Option<Level>,
    ) {
        let revise = |(index, version): (usize, &Arc<LevelVersion>)| match edit(index, version) {
            Some(level) if level != version.level => version.revised(level),
            _ => version.clone(),
        };
        let levels: Vec<_> = self.levels().iter().enumerate().map(revise).collect();
        self.splice(change, 0..levels.len(), levels, self.current());
    }
}
