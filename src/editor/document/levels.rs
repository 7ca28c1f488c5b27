//! Changes to the list of levels.

use super::change::Change;
use super::contents::Patch;
use super::history::Document;
use super::version::LevelVersion;
use crate::board::Piece;
use crate::level::transform::{self, LevelPart};
use crate::level::{Level, MAX_LEVELS};
use crate::rules::{Game, Step};
use std::collections::{BTreeSet, HashSet};

/// More levels would make more than [`MAX_LEVELS`].
pub(crate) struct PackIsFull;

impl Document {
    /// Puts levels after the shown one, and shows the first of them.
    pub(crate) fn add_levels(
        &mut self,
        change: Change,
        mut levels: Vec<Level>,
    ) -> Result<(), PackIsFull> {
        let count = self.levels().len();
        if count + levels.len() > MAX_LEVELS {
            return Err(PackIsFull);
        }
        let at = count.min(self.current() + 1);
        // A copy that joins its original must not share its id.
        let taken: HashSet<_> = self.levels().iter().map(|version| &version.level.id).collect();
        for level in levels.iter_mut().filter(|level| taken.contains(&level.id)) {
            level.id.clear();
        }
        self.splice(change, at..at, levels.into_iter().map(LevelVersion::new).collect(), at);
        Ok(())
    }

    /// Puts generated levels at the end, each under a title of its own, and shows the first. They
    /// replace a pack's only level if nothing has been put in it.
    pub(crate) fn append_levels(&mut self, mut levels: Vec<Level>) -> Result<(), PackIsFull> {
        let count = self.levels().len();
        let is_blank = matches!(self.levels(), [only] if only.level == only.level.blank_copy());
        let at = count - usize::from(is_blank);
        if at + levels.len() > MAX_LEVELS {
            return Err(PackIsFull);
        }
        let mut taken: HashSet<_> = self.levels().iter().map(|it| it.level.title.clone()).collect();
        for level in &mut levels {
            level.id.clear();
            let title = level.title.clone();
            let mut number = 1;
            while !taken.insert(level.title.clone()) {
                number += 1;
                level.title = format!("{title} ({number})");
            }
        }
        let versions = levels.into_iter().map(LevelVersion::new).collect();
        self.splice(Change::AddLevels, at..count, versions, at);
        Ok(())
    }

    /// Whether the shown level has the rules that the pack states.
    pub fn follows_pack_rules(&self) -> bool {
        self.level().is_some_and(|level| Some(level.game) == self.metadata().game)
    }

    /// Changes the shown level's game. If that is the pack's, it changes for the pack and all
    /// levels that have it. Returns the kinds of thing that the new game has no place for.
    pub(crate) fn set_game(&mut self, game: Game) -> Vec<LevelPart> {
        let mut dropped = Vec::new();
        let mut convert = |level: &mut Level| {
            for part in transform::change_game(level, game) {
                if !dropped.contains(&part) {
                    dropped.push(part);
                }
            }
        };
        if self.follows_pack_rules() {
            let mut levels = self.levels().to_vec();
            for version in
                levels.iter_mut().filter(|it| Some(it.level.game) == self.metadata().game)
            {
                let mut level = version.level.clone();
                convert(&mut level);
                *version = version.revised(level);
            }
            let metadata = self.metadata().with(|pack| pack.game = Some(game));
            let patch = Patch { range: 0..levels.len(), levels, metadata };
            self.commit(Change::Rules, patch, self.current());
        } else {
            self.edit(Change::Rules, convert);
        }
        dropped
    }

    /// A blank level to follow the shown one.
    pub(crate) fn next_level(&self) -> Level {
        self.level().map_or_else(|| Level::blank(self.usual_game()), Level::blank_copy)
    }

    /// Easiest first, by one rating for each level. Unrated levels keep their order at the end.
    pub(crate) fn sort_by_difficulty(&mut self, ratings: &[Option<f64>]) {
        let score = |index: usize| ratings[index].unwrap_or(f64::INFINITY);
        let mut order: Vec<usize> = (0..self.levels().len()).collect();
        order.sort_by(|&one, &other| score(one).total_cmp(&score(other)));
        self.reorder(Change::SortByDifficulty, &order);
    }

    /// The game that a new level gets if none is named.
    pub(crate) fn usual_game(&self) -> Game {
        self.level().map(|level| level.game).or(self.metadata().game).unwrap_or(Game::Puyo)
    }

    /// The pieces on any board, in any refill or queue, or among any random colours.
    pub fn pieces_in_use(&self) -> BTreeSet<Piece> {
        let mut used = BTreeSet::new();
        for version in self.levels() {
            used.extend(version.level.board.filled().map(|(_, piece)| piece));
            used.extend(version.level.refill.pieces().map(|(_, piece)| piece));
            if version.level.has_chance() {
                used.extend(version.level.random_colours().iter().map(|&it| Piece::from(it)));
            }
            for step in &version.level.queue {
                if let &Step::Pair(axis, child) = step {
                    used.extend([axis, child].map(Piece::from));
                }
            }
        }
        used
    }

    /// The index of the level before or after the shown one.
    pub(crate) fn neighbour(&self, forwards: bool) -> Option<usize> {
        let next = self.current().checked_add_signed(if forwards { 1 } else { -1 })?;
        (next < self.levels().len()).then_some(next)
    }
}
