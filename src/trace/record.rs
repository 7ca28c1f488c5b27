//! All frames of one line.

use super::{Frame, MoveError, Position, Status};
use crate::board::Pos;
use crate::level::Level;
use crate::rules::Move;
use std::cell::Cell;

/// A line that holds a move which cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReplayError {
    /// Its place in the line, from 1.
    pub number: usize,
    /// The move.
    pub played: Move,
    /// What is wrong with it.
    pub cause: MoveError,
}

impl<'a> Position<'a> {
    /// The position that a line leads to.
    pub fn after(level: &'a Level, line: &[Move]) -> Result<Self, ReplayError> {
        let mut position = Self::start(level);
        replay(line, |played| position.play(played))?;
        Ok(position)
    }
}

fn replay<'a>(
    line: impl IntoIterator<Item = &'a Move>,
    mut play: impl FnMut(Move) -> Result<(), MoveError>,
) -> Result<(), ReplayError> {
    line.into_iter().zip(1..).try_for_each(|(&played, number)| {
        play(played).map_err(|cause| ReplayError { number, played, cause })
    })
}

/// Every frame of a line, from the board as painted to the board at rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// Never empty.
    frames: Vec<Frame>,
    status: Status,
    score: Option<i64>,
}

impl Trace {
    /// Plays a line and keeps its frames.
    pub fn record(level: &Level, line: &[Move]) -> Result<Self, ReplayError> {
        let (trace, refused) = Self::record_playable(level, line);
        refused.map_or(Ok(trace), Err)
    }

    /// Plays a line as far as it goes, and names the move that stopped it, if any.
    pub fn record_playable(level: &Level, line: &[Move]) -> (Self, Option<ReplayError>) {
        Self::record_watched(level, line, |_| true)
    }

    /// Like [`Self::record_playable`], but shows each frame to `watch` as soon as it is made. Once
    /// that answers `false`, no further move is played.
    pub(crate) fn record_watched(
        level: &Level,
        line: &[Move],
        mut watch: impl FnMut(&Frame) -> bool,
    ) -> (Self, Option<ReplayError>) {
        let (mut frames, is_wanted) = (Vec::new(), Cell::new(true));
        let mut keep = |frame| {
            is_wanted.set(watch(&frame));
            frames.push(frame);
        };
        let mut listener: Option<&mut dyn FnMut(Frame)> = Some(&mut keep);
        let mut position = Position::open(level, None, &mut listener);
        let wanted = line.iter().take_while(|_| is_wanted.get());
        let refused = replay(wanted, |played| position.advance(played, &mut listener)).err();
        (Self { frames, status: position.status(), score: position.score() }, refused)
    }

    /// What follows if the group at this cell of the start board pops, whatever its size.
    pub(crate) fn record_popping(level: &Level, cell: Pos) -> Self {
        let mut frames = Vec::new();
        let end = Position::open(level, Some(cell), &mut Some(&mut |frame| frames.push(frame)));
        Self { frames, status: end.status(), score: end.score() }
    }

    /// The frames in order; the first is the start board.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The board at rest.
    pub fn last(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    /// The moves that were played.
    pub fn line(&self) -> Vec<Move> {
        self.frames.iter().filter_map(|frame| frame.event.played()).collect()
    }

    /// How the line ends.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the line wins.
    pub fn is_solved(&self) -> bool {
        self.status == Status::Solved
    }

    /// The links of the longest chain in the line.
    pub fn longest_chain(&self) -> usize {
        self.frames.iter().map(|frame| frame.link).max().unwrap_or(0)
    }

    /// The final score, where the game has one. SameGame's penalty can take it below zero.
    pub fn score(&self) -> Option<i64> {
        self.score
    }

    /// The score as it stands on frame `index`.
    #[cfg(feature = "gui")]
    pub(crate) fn score_at(&self, index: usize) -> Option<i64> {
        let points = |frame: &Frame| match frame.event {
            super::Event::Match { score: Some(score), .. } => score.points() as i64,
            _ => 0,
        };
        let so_far = self.frames.get(..=index).filter(|it| it.len() < self.frames.len());
        self.score.map(|total| so_far.map_or(total, |frames| frames.iter().map(points).sum()))
    }
}
