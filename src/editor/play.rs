//! Play mode: moves made by hand go into lines of the timeline, never into the level.

use super::foresight::Foresight;
use super::{Editor, Grip, LineId, Surface, Tab, Tone};
use crate::board::{Board, Colour, Pos, Side};
use crate::level::Level;
use crate::rules::{Move, MoveKind, MoveLimit, Step, pairs};
use crate::solve::Verdict;
use crate::trace::{Frame, Position, Status};

/// What the player wants of the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Help {
    Hint,
    Solution,
}

/// The player's state.
pub struct Play {
    /// The piece that was pressed, which a neighbouring cell will move.
    pub grabbed: Option<Pos>,
    /// The column of the next pair's axis.
    column: usize,
    /// The side on which its second piece lies.
    side: Side,
    /// Whether the next move goes on from the end of the line, though the frames may lag behind.
    pub(super) at_tip: bool,
    /// What was asked for, and after which moves.
    help: Option<(Help, Vec<Move>)>,
    pub(super) foresight: Foresight,
}

/// The next pair, where the player is holding it.
#[derive(Clone, Copy, Debug)]
pub struct HeldPair {
    /// The axis and the second piece.
    pub colours: [Colour; 2],
    /// The axis's column.
    pub column: usize,
    /// The side on which the second piece lies.
    pub side: Side,
    /// Where the two would land, if they can get there.
    pub landing: Option<[Pos; 2]>,
}

impl Play {
    fn aim(&mut self, column: usize, side: Side, width: usize) {
        let last = (width - 1).saturating_sub(usize::from(side == Side::Right));
        (self.column, self.side) = (column.max(usize::from(side == Side::Left)).min(last), side);
    }
}

impl Editor {
    /// The moves that lead to the board in play.
    pub(crate) fn moves_so_far(&self) -> &[Move] {
        let line = self.timeline.line();
        let shown = self.timeline.frame().map_or(0, |frame| frame.moves);
        if self.play.as_ref().is_some_and(|play| play.at_tip) {
            line
        } else {
            &line[..shown.min(line.len())]
        }
    }

    /// Whether the level can still be won after the first `moves` of the shown line.
    pub(crate) fn outlook(&self, moves: usize) -> Option<Verdict> {
        self.play.as_ref()?.foresight.verdict(self.timeline.line().get(..moves)?)
    }

    /// The move that a hint suggests now.
    pub fn hint(&self) -> Option<Move> {
        let play = self.play.as_ref()?;
        let (_, after) = play.help.as_ref().filter(|(_, after)| after == self.moves_so_far())?;
        play.foresight.outcome(after)?.line.first().copied()
    }

    /// The steps of the queue that the board in play has yet to get.
    pub(crate) fn upcoming(&self) -> &[Step] {
        let dealt = self.timeline.steps_dealt(self.rest_index());
        let level = self.document.level().filter(|level| level.rules().moves == MoveKind::Pairs);
        level.and_then(|level| level.queue.get(dealt..)).unwrap_or_default()
    }

    /// The pair that the player is about to drop.
    pub fn held_pair(&self) -> Option<HeldPair> {
        let &Play { column, side, .. } = self.play.as_ref()?;
        let &Step::Pair(axis, child) = self.upcoming().first()? else { return None };
        let is_at_end = self.rest_index() + 1 == self.timeline.frames().len();
        let is_over = is_at_end && self.timeline.study()?.trace.status() != Status::Playing;
        (!is_over).then(|| HeldPair {
            colours: [axis, child],
            column,
            side,
            landing: self.landing(column, side),
        })
    }

    /// Where a pair would land on the board in play.
    pub fn landing(&self, column: usize, side: Side) -> Option<[Pos; 2]> {
        pairs::landing(&self.board_in_play()?, &self.document.level()?.rules(), column, side)
    }

    fn rest_index(&self) -> usize {
        self.timeline.rest_index(self.moves_so_far().len())
    }

    fn board_in_play(&self) -> Option<Board> {
        self.timeline.frames().get(self.rest_index()).map(Frame::board)
    }

    fn drops_pairs(&self) -> bool {
        self.document.level().is_some_and(|level| level.rules().moves == MoveKind::Pairs)
    }

    pub(super) fn toggle_play_mode(&mut self) {
        if self.play.take().is_some() {
            self.timeline.own.pop_if(|line| line.moves.is_empty());
            self.view.surface = Surface::Start;
            return;
        }
        let Some(level) = self.document.level() else { return };
        let column = pairs::entry_column(level.board.size());
        let foresight = Foresight::default();
        self.play = Some(Play {
            grabbed: None,
            column,
            side: Side::Up,
            at_tip: true,
            help: None,
            foresight,
        });
        self.hand.selection = None;
        self.view.tab = Tab::Solver;
        self.timeline.add_line("Line", Vec::new());
        self.timeline.steer(|playhead, frames| playhead.seek(frames, f32::INFINITY));
    }

    fn play_move(&mut self, played: Move) {
        let Some(level) = self.document.level() else { return };
        let mut line = self.moves_so_far().to_vec();
        let from = self.rest_index();
        line.push(played);
        if let Err(error) = Position::after(level, &line) {
            return self
                .notify(Tone::Warning, format!("That move cannot be played: {}", error.cause));
        }
        self.go_on_with(line);
        self.timeline.playhead.play_from(from);
        self.timeline.playhead.looping = false;
    }

    pub(super) fn take_back(&mut self) {
        let mut line = self.moves_so_far().to_vec();
        line.pop();
        self.go_on_with(line);
        self.timeline.steer(|playhead, frames| playhead.seek(frames, f32::INFINITY));
    }

    /// At the end of one's own line this changes it; anywhere else it starts a variation.
    fn go_on_with(&mut self, line: Vec<Move>) {
        let is_at_end = self.moves_so_far().len() == self.timeline.line().len();
        match self.timeline.shown {
            LineId::Own(index) if is_at_end => self.timeline.own[index].moves = line,
            _ => self.timeline.add_line("Line", line),
        }
        if let Some(play) = &mut self.play {
            (play.at_tip, play.grabbed) = (true, None);
        }
    }

    pub(super) fn play_point(&mut self, pos: Pos) {
        if let (Some(play), Some(level)) = (&mut self.play, self.document.level()) {
            play.aim(pos.x, play.side, level.board.size().width());
        }
    }

    pub(super) fn play_press(&mut self, pos: Pos, grip: Grip) {
        if self.drops_pairs() {
            self.play_point(pos);
            return self.play_arrow(if grip == Grip::Erasing { Side::Up } else { Side::Down });
        }
        let is_filled = self.board_in_play().is_some_and(|board| board.get(pos).is_some());
        let Some(play) = &mut self.play else { return };
        match play.grabbed {
            Some(from) if from.y == pos.y && from.x.abs_diff(pos.x) == 1 => self.play_drag(pos),
            from => play.grabbed = Some(pos).filter(|_| is_filled && from != Some(pos)),
        }
    }

    pub(super) fn play_drag(&mut self, to: Pos) {
        let grabbed =
            self.play.as_mut().and_then(|play| play.grabbed.take_if(|from| from.x != to.x));
        if let Some(Pos { x, y }) = grabbed {
            self.play_move(if to.x < x { Move::Left(x, y) } else { Move::Right(x, y) });
        }
    }

    /// An arrow key: it steers the pair, or moves the cursor or the piece that Enter picked up.
    pub(super) fn play_arrow(&mut self, arrow: Side) {
        let drops_pairs = self.drops_pairs();
        let (Some(play), Some(level)) = (&mut self.play, self.document.level()) else { return };
        let (column, side, width) = (play.column, play.side, level.board.size().width());
        match arrow {
            _ if !drops_pairs
                && play.grabbed.take() == Some(self.hand.cell)
                && self.hand.has_cursor =>
            {
                self.play_push(arrow);
            }
            _ if !drops_pairs => self.move_cursor(arrow),
            Side::Left => play.aim(column.saturating_sub(1), side, width),
            Side::Right => play.aim(column + 1, side, width),
            Side::Up => play.aim(column, Side::ALL[(side as usize + 1) % 4], width),
            Side::Down => self.play_move(Move::Drop(column, side)),
        }
    }

    /// Moves the piece under the cursor, and the cursor with it.
    pub(super) fn play_push(&mut self, side: Side) {
        if self.drops_pairs() {
            return self.play_arrow(side);
        }
        let Pos { x, y } = self.hand.cell;
        match side {
            _ if !self.hand.has_cursor => {}
            Side::Left => self.play_move(Move::Left(x, y)),
            Side::Right => self.play_move(Move::Right(x, y)),
            Side::Up | Side::Down => {}
        }
        self.move_cursor(side);
    }

    pub(super) fn play_enter(&mut self) {
        if self.drops_pairs() {
            self.play_arrow(Side::Down);
        } else if std::mem::replace(&mut self.hand.has_cursor, true) {
            self.play_press(self.hand.cell, Grip::Tool);
        }
    }

    pub(super) fn ask_for(&mut self, help: Help) {
        let after = self.moves_so_far().to_vec();
        if let Some(play) = &mut self.play {
            play.help = Some((help, after));
        }
    }

    /// Keeps the marks of the shown line coming, and acts on help that has arrived.
    pub(super) fn foresee(&mut self) {
        let (from, now) = (self.rest_index(), self.moves_so_far().to_vec());
        let (Some(play), Some(entry)) = (&mut self.play, &self.analysed) else { return };
        play.help.take_if(|(_, after)| *after != now);
        let asked = play.help.as_ref().map(|(_, after)| after.as_slice());
        play.foresight.work(&mut self.jobs, entry, self.timeline.line(), asked);
        let Some(outcome) = asked.and_then(|after| play.foresight.outcome(after)).cloned() else {
            return;
        };
        let is_hint = matches!(play.help, Some((Help::Hint, _)));
        if outcome.verdict == Verdict::Solved && is_hint && !outcome.line.is_empty() {
            return;
        }
        play.help = None;
        match outcome.verdict {
            Verdict::Solved if outcome.line.is_empty() => {
                self.notify(Tone::Good, "It is already solved")
            }
            Verdict::Solved => {
                play.at_tip = false;
                self.timeline.add_line("Solved line", [now, outcome.line].concat());
                self.timeline.playhead.play_from(from);
            }
            Verdict::Unsolvable => {
                self.notify(Tone::Bad, "It cannot be won from here: take a move back")
            }
            Verdict::Unknown => {
                self.notify(Tone::Warning, "The solver found no win from here in the time it has")
            }
        }
    }

    /// The frame under the scrubber as a level, with the moves and the queue that remain.
    pub(super) fn frame_as_level(&self) -> Option<Level> {
        let (level, frame) = (self.document.level()?, self.timeline.frame()?);
        let index = self.timeline.index();
        let dealt = self.timeline.steps_dealt(index);
        let mut rest = level.clone();
        rest.title = format!("{} from frame {}", level.title, index + 1).trim().to_owned();
        rest.board = frame.board();
        rest.queue.drain(..dealt.min(level.queue.len()));
        rest.solution.clear();
        if let MoveLimit::Exactly(moves) | MoveLimit::AtMost(moves) = &mut rest.moves {
            *moves = moves.saturating_sub(frame.moves);
        }
        Some(rest)
    }
}
