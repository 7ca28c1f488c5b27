//! A playtest on show: the tester's hand, and the animation of the last move.

use crate::editor::action::PlaytestAction;
use crate::editor::document::PackId;
use crate::picture::{self, Look, Stage};
use crate::play::{Attempts, Controls, HeldPair, Input, Playtest};
use crate::rules::Move;
use crate::trace::{MoveError, Status};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A tester who does nothing for longer than this has gone away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(600);

/// A playtest that covers the window.
pub struct PlaytestMode {
    /// The levels and the attempts.
    pub test: Playtest,
    /// The tab that it was started from, unless it is all that the window is for.
    pub tab: Option<PackId>,
    /// The pack's colours and sprites.
    pub look: Look,
    /// What the tester has in hand.
    pub controls: Controls,
    /// Why the last move was refused.
    pub refusal: Option<MoveError>,
    /// The pack's file, which attempts are offered a place beside.
    pub(crate) file: Option<PathBuf>,
    /// Whether a move has been played since the attempts were last saved.
    pub(crate) is_unsaved: bool,
    /// Whether the window closes once they are.
    pub(crate) quits_when_saved: bool,
    /// The animation's place, in frames.
    time: f32,
    last_action: Instant,
}

impl PlaytestMode {
    pub(crate) fn new(
        test: Playtest,
        look: Look,
        tab: Option<PackId>,
        file: Option<PathBuf>,
    ) -> Self {
        Self {
            controls: Controls::new(test.running().level().board.size()),
            test,
            tab,
            look,
            quits_when_saved: false,
            refusal: None,
            file,
            is_unsaved: false,
            time: 0.0,
            last_action: Instant::now(),
        }
    }

    /// The board at this moment.
    pub fn stage(&self) -> Stage {
        let running = self.test.running();
        Stage::at(running.frames(), running.level().rules(), self.time)
    }

    /// Whether the last move is still being shown.
    pub fn is_animating(&self) -> bool {
        self.time < self.last_frame()
    }

    /// The pair that the tester is about to drop.
    pub fn held_pair(&self) -> Option<HeldPair> {
        let position = self.test.running().position();
        if position.status() != Status::Playing {
            return None;
        }
        self.controls.held_pair(
            position.level().rules(),
            position.board(),
            position.upcoming().first()?,
        )
    }

    pub(crate) fn attempts(&mut self) -> Attempts {
        self.count_time();
        self.test.attempts()
    }

    /// Lets the animation run. Without one, it goes to its end.
    pub(crate) fn advance(&mut self, seconds: f32, is_animated: bool) {
        let next = self.test.running().frames().get(self.time as usize + 1);
        let step = next.filter(|_| is_animated).map(|it| seconds / picture::seconds(&it.event));
        self.time = (self.time + step.unwrap_or(f32::INFINITY)).min(self.last_frame());
    }

    /// Takes every action but saving and leaving, which need more than the playtest.
    pub(crate) fn handle(&mut self, action: PlaytestAction) {
        use PlaytestAction::*;
        self.count_time();
        match action {
            Play(Input::Enter) if self.test.running().status() == Status::Solved => {
                self.browse(true)
            }
            Play(input) => {
                let position = self.test.running().position();
                if let Some(played) =
                    self.controls.handle(input, position.level().rules(), position.board())
                {
                    self.play(played);
                }
            }
            Browse { forwards } => self.browse(forwards),
            Undo => self.rewind(Playtest::undo),
            Restart => self.rewind(Playtest::restart),
            Save | Leave => {}
        }
    }

    fn count_time(&mut self) {
        let since = std::mem::replace(&mut self.last_action, Instant::now());
        self.test.pass_time(since.elapsed().min(LONGEST_THOUGHT));
    }

    fn last_frame(&self) -> f32 {
        (self.test.running().frames().len() - 1) as f32
    }

    fn reset_hand(&mut self) {
        self.controls.reset(self.test.running().level().board.size());
        self.refusal = None;
    }

    fn browse(&mut self, forwards: bool) {
        let next = self.test.current().checked_add_signed(if forwards { 1 } else { -1 });
        if let Some(place) = next.filter(|&place| place < self.test.level_count()) {
            self.test.go_to(place);
            self.controls = Controls::new(self.test.running().level().board.size());
            (self.time, self.refusal) = (0.0, None);
        }
    }

    fn rewind(&mut self, rewind: fn(&mut Playtest)) {
        rewind(&mut self.test);
        self.time = self.last_frame();
        self.reset_hand();
    }

    fn play(&mut self, played: Move) {
        let from = self.last_frame();
        match self.test.play(played) {
            Ok(()) => {
                (self.time, self.is_unsaved) = (from, true);
                self.reset_hand();
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }
}
