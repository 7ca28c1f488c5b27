//! A level in play that owns all that it needs.

use super::{Frame, MoveError, Position, Status};
use crate::level::Level;
use crate::rules::{Move, Step};
use std::sync::Arc;

/// The position before the first move, and after each one.
type Positions<'a> = Vec<Position<'a>>;

self_cell::self_cell!(
    struct History {
        owner: Arc<Level>,
        #[covariant]
        dependent: Positions,
    }
    impl {Debug}
);

/// A level being played, for a game to keep in its own state. It borrows nothing, and neither a
/// move nor an undo replays the moves before it.
///
/// ```
/// use rensa::board::Board;
/// use rensa::level::Level;
/// use rensa::rules::{Game, Move};
/// use rensa::trace::{RunningLevel, Status};
///
/// let mut game = RunningLevel::new(Level::new(Game::Mayan, Board::from_rows(["RR.R."])?));
/// let frames = game.play(Move::Left(3, 0))?;
/// let events: Vec<_> = frames.iter().map(|frame| frame.event.name()).collect();
/// assert_eq!(events, ["move", "match", "fall"]);
/// assert_eq!(game.status(), Status::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct RunningLevel {
    history: History,
    frames: Vec<Frame>,
}

impl RunningLevel {
    /// Starts a level. [`Self::frames`] then shows how its start board came to rest.
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let mut frames = Vec::new();
        let history = History::new(level.into(), |level| {
            vec![Position::open(level, None, &mut Some(&mut |frame| frames.push(frame)))]
        });
        Self { history, frames }
    }

    /// Plays a move, and returns its frames to animate: the move, then each match and fall until
    /// the board is at rest. A refused move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<&[Frame], MoveError> {
        let (first, frames) = (self.frames.len(), &mut self.frames);
        self.history.with_dependent_mut(|_, positions| {
            let mut next = positions[positions.len() - 1].clone();
            next.advance(played, &mut Some(&mut |frame| frames.push(frame)))?;
            positions.push(next);
            Ok(())
        })?;
        Ok(&self.frames[first..])
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.frames.iter().rev().find_map(|frame| frame.event.played())?;
        self.rewind_to(self.position().moves_played() - 1);
        Some(last)
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        self.rewind_to(0);
    }

    fn rewind_to(&mut self, moves: usize) {
        self.history.with_dependent_mut(|_, positions| positions.truncate(moves + 1));
        self.frames.truncate(self.frames.partition_point(|frame| frame.moves <= moves));
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        self.history.borrow_owner()
    }

    /// The board at rest, with its legal moves, its queue and its score. The solver can go on
    /// from it, to give a hint.
    pub fn position(&self) -> &Position<'_> {
        let positions = self.history.borrow_dependent();
        &positions[positions.len() - 1]
    }

    /// How the line stands.
    pub fn status(&self) -> Status {
        self.position().status()
    }

    /// How many more moves the limit and the queue allow, if either sets a bound.
    pub fn moves_left(&self) -> Option<usize> {
        let (level, position) = (self.level(), self.position());
        let by_limit = level.limit_in_force().most().map(|most| most - position.moves_played());
        let has_queue = level.rules().uses_queue();
        let by_queue = has_queue.then(|| Step::pairs_in(position.upcoming()));
        by_limit.into_iter().chain(by_queue).min()
    }

    /// Every frame so far; the first is the board as painted.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The moves so far.
    pub fn line(&self) -> Vec<Move> {
        self.frames.iter().filter_map(|frame| frame.event.played()).collect()
    }
}
