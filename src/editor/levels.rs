//! Changes to the list of levels.

use super::contents::Entry;
use super::{Editor, Tone};
use crate::level::{Level, MAX_LEVELS};
use crate::rules::Game;

impl Editor {
    /// The game that a new level gets if none is named.
    pub(super) fn game_at_hand(&self) -> Game {
        self.document.level().map_or(Game::Puyo, |level| level.game)
    }

    /// Puts levels after the current one, and shows the first of them.
    pub(super) fn add_levels(&mut self, name: &str, levels: Vec<Level>) {
        let count = self.document.entries().len();
        if count + levels.len() > MAX_LEVELS {
            return self.notify(Tone::Bad, format!("A pack holds at most {MAX_LEVELS} levels"));
        }
        let at = count.min(self.document.current() + 1);
        self.document.splice(name, at..at, levels.into_iter().map(Entry::new).collect(), at);
    }

    pub(super) fn duplicate_level(&mut self) {
        let Some(mut copy) = self.document.level().cloned() else { return };
        if !copy.title.is_empty() {
            copy.title += " copy";
        }
        self.add_levels("Duplicate level", vec![copy]);
    }

    pub(super) fn delete_level(&mut self) {
        let at = self.document.current();
        self.document.splice("Delete level", at..at + 1, Vec::new(), at);
    }

    pub(super) fn move_level(&mut self, from: usize, to: usize) {
        let range = from.min(to)..from.max(to).saturating_add(1);
        let Some(mut entries) = self.document.entries().get(range.clone()).map(<[_]>::to_vec)
        else {
            return;
        };
        if from < to {
            entries.rotate_left(1);
        } else {
            entries.rotate_right(1);
        }
        self.document.show(from);
        self.document.splice("Move level", range, entries, to);
    }

    /// The place of the level before or after the current one.
    pub(super) fn neighbour_level(&self, forwards: bool) -> Option<usize> {
        let next = self.document.current().checked_add_signed(if forwards { 1 } else { -1 })?;
        (next < self.document.entries().len()).then_some(next)
    }
}
