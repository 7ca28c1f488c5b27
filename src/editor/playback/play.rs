//! Play mode: moves made by hand go into lines of the timeline, never into the level.

use super::lookahead::{Continuation, Lookahead};
use super::timeline::{LineId, LineSource, Timeline};
use crate::board::{Pos, Side};
use crate::editor::document::LevelVersion;
use crate::editor::jobs::JobSpawner;
use crate::editor::notice::Notice;
use crate::level::Level;
use crate::play::{Controls, HeldPair};
use crate::rules::{Move, pairs};
use crate::solve::Verdict;
use crate::trace::{Position, Status};
use std::sync::Arc;

/// What the player wants of the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    Hint,
    Solution,
}

/// The player's state.
pub struct PlayMode {
    /// What the player has in hand.
    pub controls: Controls,
    /// Whether a pasted puzzle is being tried, so that nothing may give it away.
    pub is_blind: bool,
    /// What was asked for, and after which moves.
    help: Option<(Help, Vec<Move>)>,
    lookahead: Lookahead,
}

impl PlayMode {
    pub(crate) fn start(level: &Level, timeline: &mut Timeline) -> Self {
        // A line from the search is there to be played on; any other would give the answer away.
        let start = if timeline.shown == LineId::Search { timeline.moves_so_far() } else { &[] };
        timeline.add_line(LineSource::Played, start.to_vec());
        timeline.seek_to_end();
        timeline.is_at_last_move = true;
        Self {
            controls: Controls::new(level.board.size()),
            is_blind: false,
            help: None,
            lookahead: Lookahead::default(),
        }
    }

    pub(crate) fn finish(self, timeline: &mut Timeline) {
        timeline.lines.pop_if(|line| line.moves.is_empty());
        timeline.is_at_last_move = false;
    }

    /// Forgets what the solver said, after an edit of the level.
    pub(crate) fn clear_lookahead(&mut self) {
        self.lookahead = Lookahead::default();
    }

    pub(crate) fn is_solving(&self) -> bool {
        self.lookahead.is_running()
    }

    /// Whether the level can still be won after a line.
    pub(crate) fn verdict_after(&self, line: &[Move]) -> Option<Verdict> {
        self.lookahead.verdict(line)
    }

    /// The move that a hint suggests now.
    pub fn hint(&self, timeline: &Timeline) -> Option<Move> {
        let (_, after) =
            self.help.as_ref().filter(|(_, after)| after == timeline.moves_so_far())?;
        self.lookahead.continuation(after)?.moves.first().copied()
    }

    pub(crate) fn held_pair(&self, level: &Level, timeline: &Timeline) -> Option<HeldPair> {
        let next = timeline.upcoming(level).first()?;
        let is_at_end = timeline.rest_index() + 1 == timeline.frames().len();
        if is_at_end && timeline.analysis()?.trace.status() != Status::Playing {
            return None;
        }
        self.controls.held_pair(level.rules(), &timeline.board_in_play(), next)
    }

    /// Where a pair would land on the board in play.
    pub(crate) fn landing(
        level: &Level,
        timeline: &Timeline,
        column: usize,
        side: Side,
    ) -> Option<[Pos; 2]> {
        pairs::landing(&timeline.board_in_play(), &level.rules(), column, side)
    }

    pub(crate) fn play(
        &mut self,
        level: &Level,
        timeline: &mut Timeline,
        played: Move,
    ) -> Result<(), Notice> {
        let line = [timeline.moves_so_far(), &[played]].concat();
        Position::after(level, &line).map_err(|error| Notice::IllegalMove(error.cause))?;
        let from = timeline.rest_index();
        self.continue_with(level, timeline, line);
        timeline.playhead.play_from(from);
        Ok(())
    }

    pub(crate) fn take_back(&mut self, level: &Level, timeline: &mut Timeline) {
        let mut line = timeline.moves_so_far().to_vec();
        line.pop();
        self.continue_with(level, timeline, line);
        timeline.seek_to_end();
    }

    /// Starts a new line, and leaves the old one in the list.
    pub(crate) fn restart(&mut self, level: &Level, timeline: &mut Timeline) {
        timeline.play_on_from(LineSource::Played, Vec::new());
        self.controls.reset(level.board.size());
    }

    /// At the end of an added line this changes it; anywhere else it starts a variation.
    fn continue_with(&mut self, level: &Level, timeline: &mut Timeline, line: Vec<Move>) {
        let is_at_end = timeline.moves_so_far().len() == timeline.line().len();
        match timeline.shown {
            LineId::Added(index) if is_at_end => timeline.lines[index].moves = line,
            _ => timeline.add_line(LineSource::Played, line),
        }
        timeline.is_at_last_move = true;
        self.controls.reset(level.board.size());
    }

    pub(crate) fn ask_for(&mut self, help: Help, timeline: &Timeline) {
        self.help = Some((help, timeline.moves_so_far().to_vec()));
    }

    /// Keeps the verdicts of the shown line coming, and acts on help that has arrived.
    pub(crate) fn poll(
        &mut self,
        jobs: &JobSpawner,
        version: &Arc<LevelVersion>,
        timeline: &mut Timeline,
    ) -> Option<Notice> {
        self.help.take_if(|(_, after)| after != timeline.moves_so_far());
        let urgent = self.help.as_ref().map(|(_, after)| after.as_slice());
        self.lookahead.poll(jobs, version, timeline.line(), urgent);
        let (help, after) = self.help.clone()?;
        let Continuation { verdict, moves } = self.lookahead.continuation(&after)?.clone();
        let notice = match (verdict, help) {
            (Verdict::Solved, _) if moves.is_empty() => Some(Notice::AlreadySolved),
            // A hint stays on the board until the next move.
            (Verdict::Solved, Help::Hint) => return None,
            (Verdict::Solved, Help::Solution) => {
                let from = timeline.rest_index();
                timeline.add_line(LineSource::SolvedFromHere, [after, moves].concat());
                timeline.control_playhead(|playhead, _| playhead.play_from(from));
                None
            }
            (Verdict::Unsolvable, _) => Some(Notice::NoWinFromHere),
            (Verdict::Unknown, _) => Some(Notice::UndecidedFromHere),
        };
        self.help = None;
        notice
    }
}
