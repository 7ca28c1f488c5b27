//! What the solver and the assistant make of the level.

use super::LevelState;
use crate::advise::{Aim, Cause, FirstMove, Repair, Standing};
use crate::editor::jobs::Task;
use crate::editor::playback::LineId;
use crate::editor::view::{BoardPane, Overlay};
use crate::level::Level;
use crate::puyo::{Firing, Placement, Placements, Trigger};
use crate::rules::Move;
use crate::solve::{Best, Verdict};
use crate::trace::Position;

impl LevelState {
    /// The most that the level allows, if that was asked for or it has no solution.
    pub fn best(&self) -> Option<&Best> {
        let asked_for = self.analysis.result.best_score.as_ref();
        asked_for.or_else(|| self.advice.best.as_ref()?.items.first())
    }

    /// What is known of each move of a board. A frame has moves only once it is at rest.
    pub fn move_outcomes(&self, pane: BoardPane, overlay: Overlay) -> &[FirstMove] {
        let (first, later) = (&self.advice.first_moves, &self.advice.later_moves);
        let task = match (pane, self.timeline.line_at_rest()) {
            _ if overlay != Overlay::MoveOutcomes => None,
            (BoardPane::Start, _) | (BoardPane::Frame, Some([])) => first.as_ref(),
            (BoardPane::Frame, line) => match later {
                Some((known, task)) if Some(&known[..]) == line => Some(task),
                _ => None,
            },
        };
        task.map_or(&[], |task| &task.items)
    }

    /// Whether it is proven that no line wins a level with moves, outside play mode.
    pub fn has_no_winning_line(&self) -> bool {
        self.level().has_moves()
            && self.play.is_none()
            && self.analysis.verdict() == Some(Verdict::Unsolvable)
    }

    /// Whether the cause, or a better one, is still to come.
    pub fn is_seeking_cause(&self) -> bool {
        let is_due = || self.analysis.is_running();
        // A task that has a cause is only narrowing it.
        let is_awaited = |task: &Task<Cause>| task.is_running() && task.items.is_empty();
        self.timeline.analysis().is_some_and(|traced| traced.explanation.is_partial)
            || self.has_no_winning_line()
                && self.advice.cause.as_ref().map_or_else(is_due, is_awaited)
    }

    /// A win that is too long for the move limit, and that limit.
    pub fn overlong_win(&self) -> Option<(&Repair, usize)> {
        let (level, fix) = (self.level(), self.cause()?.fix.as_ref()?);
        let limit = level.limit_in_force().most().filter(|&moves| moves > 0)?;
        // Other goals count what earlier moves did, and a queue would have to be cut too.
        let has_plain_goal = level.goals_in_force().all(|goal| goal.count().is_none());
        let is_longer = fix.after.winning_line.len() > limit && fix.edits.is_empty();
        (is_longer && has_plain_goal && level.queue.is_empty()).then_some((fix, limit))
    }

    /// The level from the point of that win at which the limit is enough.
    pub(crate) fn ending(&self) -> Option<Level> {
        let (level, (fix, limit)) = (self.level(), self.overlong_win()?);
        let (opening, rest) = fix.after.winning_line.split_at(fix.after.winning_line.len() - limit);
        let field = Position::after(&fix.change.applied_to(level), opening).ok()?.playfield();
        let base =
            Level { title: level.title.clone(), solution: rest.to_vec(), ..level.blank_copy() };
        Some(base.with_playfield(field))
    }

    /// What sets off the shown run, if the board does not.
    pub fn firing(&self) -> Option<&Firing> {
        self.timeline.analysis()?.firing.as_ref()
    }

    /// Whether this is a chain with no goal that one or two puyos would set off.
    pub fn is_waiting_to_fire(&self) -> bool {
        matches!(self.firing(), Some(Firing::Best(trigger)) if !trigger.puyos().is_empty())
    }

    /// Asks what a trigger would do, and plays that. With none, the best one is back.
    pub(crate) fn ask_what_if(&mut self, trigger: Option<Trigger>) {
        let best = self.potentials.points.first().and_then(|point| point.potential.chains.first());
        let is_unasked = |it: &Trigger| {
            self.level().goal.is_none() && best.is_some_and(|best| best.trigger == it.puyos())
        };
        self.timeline.what_if = trigger.filter(|it| !is_unasked(it));
        self.control_playhead(|playhead, _| playhead.play_from(0));
    }

    /// What dropping the held pair would do, once that is known.
    pub fn held_placement(&self) -> Option<&Placement> {
        let pair = self.held_pair().filter(|pair| pair.landing.is_some())?;
        self.placements()?.get(Move::Drop(pair.column, pair.side))
    }

    /// Every placement of the pair in hand, unless that would give a puzzle away.
    pub fn placements(&self) -> Option<&Placements> {
        let is_shown = self.play.is_some() && !self.is_blind();
        if is_shown { self.potentials.placements(self.timeline.moves_so_far()) } else { None }
    }

    /// The one thing that is really wrong with the level, or else with the shown run.
    pub fn cause(&self) -> Option<&Cause> {
        let explanation = &self.timeline.analysis()?.explanation;
        if self.is_blind() {
            return None;
        }
        if self.has_no_winning_line() {
            return explanation.foremost(Some(self.advice.cause.as_ref()?.items.last()?));
        }
        // What goes wrong in an attempt of the solver says nothing about the level.
        let is_attempt = self.level().has_moves() && self.timeline.shown == LineId::Solver;
        explanation.cause.as_ref().filter(|_| !is_attempt)
    }

    /// The aim that repairs are sought for: the designer's, or else what the level plainly lacks.
    pub fn repair_aim(&self) -> Option<Aim> {
        let now = self.analysis.result.assessment.as_ref()?;
        if self.level().board.is_empty() {
            return None;
        }
        let lacks = now.verdict == Verdict::Unsolvable
            || matches!(now.standing, Standing::Shortcut(_) | Standing::Runs(_));
        self.aim.or(lacks.then(|| Aim::natural(self.level(), now)))
    }
}
