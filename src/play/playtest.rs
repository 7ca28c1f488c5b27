//! A pack being played level after level.

use super::{Attempt, Attempts, Ending, LevelAttempts};
use crate::level::{Level, Pack};
use crate::rules::Move;
use crate::trace::{MoveError, RunningLevel, Status};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// A playtest. It never searches, and notes each line that the tester wins with or gives up.
#[derive(Debug)]
pub struct Playtest {
    title: String,
    /// The playable levels, each with its index in the pack. Never empty.
    levels: Vec<(usize, Arc<Level>)>,
    /// The place in `levels` of the one being played.
    current: usize,
    running: RunningLevel,
    /// Finished attempts, by place in `levels`.
    attempts: BTreeMap<usize, Vec<Attempt>>,
    /// The time that no attempt accounts for yet.
    elapsed: Duration,
    /// Whether a move has been played since the last attempt was noted.
    has_new_moves: bool,
}

impl Playtest {
    /// Starts at the first level from index `first` on. There is no playtest of a pack that has
    /// nothing to play.
    pub fn new(pack: &Pack, first: usize) -> Option<Self> {
        let playable = pack.levels.iter().enumerate().filter(|(_, level)| Self::is_playable(level));
        let levels: Vec<_> = playable.map(|(index, it)| (index, Arc::new(it.clone()))).collect();
        let current = levels.iter().position(|&(index, _)| index >= first).unwrap_or(0);
        Some(Self {
            title: pack.title.clone(),
            running: RunningLevel::new(Arc::clone(&levels.get(current)?.1)),
            levels,
            current,
            attempts: BTreeMap::new(),
            elapsed: Duration::ZERO,
            has_new_moves: false,
        })
    }

    /// Whether a tester is given the level. A replay, a blank level and a board that runs by itself are not.
    pub fn is_playable(level: &Level) -> bool {
        level.has_moves() && !level.is_replay() && (level.gains_pieces() || !level.board.is_empty())
    }

    /// The pack's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The level being played.
    pub fn running(&self) -> &RunningLevel {
        &self.running
    }

    /// The place of that level among those to play, from 0.
    pub fn current(&self) -> usize {
        self.current
    }

    /// How many levels there are to play.
    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// How many of them have been won.
    pub fn won_count(&self) -> usize {
        self.attempts.values().filter(|all| all.iter().any(|it| it.end == Ending::Won)).count()
    }

    /// Counts time towards the present attempt. Looking at a won level takes none.
    pub fn pass_time(&mut self, time: Duration) {
        if self.running.status() != Status::Solved {
            self.elapsed += time;
        }
    }

    /// Plays a move.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.running.play(played)?;
        self.has_new_moves = true;
        if self.running.status() == Status::Solved {
            self.end_attempt(Ending::Won);
        }
        Ok(())
    }

    /// Takes back a move. Several in a row end only one attempt.
    pub fn undo(&mut self) {
        self.end_attempt(Ending::Undone);
        self.running.undo();
    }

    /// Starts the level again.
    pub fn restart(&mut self) {
        self.end_attempt(Ending::Restarted);
        self.running.restart();
    }

    /// Goes to the level at this place, if there is one.
    pub fn go_to(&mut self, place: usize) {
        let Some((_, level)) = self.levels.get(place) else { return };
        let running = RunningLevel::new(Arc::clone(level));
        self.end_attempt(Ending::Left);
        (self.current, self.running, self.elapsed) = (place, running, Duration::ZERO);
    }

    /// What has been tried so far, as if the tester stopped now.
    pub fn attempts(&self) -> Attempts {
        let mut attempts = self.attempts.clone();
        if let Some(open) = self.open_attempt(Ending::Left) {
            attempts.entry(self.current).or_default().push(open);
        }
        let of_level = |(place, attempts): (usize, _)| {
            let (index, level) = &self.levels[place];
            LevelAttempts { attempts, ..LevelAttempts::new(*index, level) }
        };
        Attempts { pack: self.title.clone(), levels: attempts.into_iter().map(of_level).collect() }
    }

    fn end_attempt(&mut self, end: Ending) {
        if let Some(attempt) = self.open_attempt(end) {
            self.attempts.entry(self.current).or_default().push(attempt);
            (self.elapsed, self.has_new_moves) = (Duration::ZERO, false);
        }
    }

    /// The attempt that would be noted if the line ended now.
    fn open_attempt(&self, end: Ending) -> Option<Attempt> {
        // Thinking in vain is worth knowing of, but leafing through the levels is not.
        const LONGEST_GLANCE: Duration = Duration::from_secs(3);
        let has_given_up = end == Ending::Left && self.elapsed > LONGEST_GLANCE;
        let moves = self.running.line();
        let is_under_way = !moves.is_empty() && self.running.status() != Status::Solved;
        let starts_over = end == Ending::Restarted && is_under_way;
        (self.has_new_moves || has_given_up || starts_over).then(|| Attempt {
            moves,
            seconds: (self.elapsed.as_secs_f64() * 10.0).round() / 10.0,
            end,
        })
    }
}
