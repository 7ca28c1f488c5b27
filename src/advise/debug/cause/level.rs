//! Why no line wins a level with moves. Each search here solves an easier level: if that can be
//! won, the difference is to blame, and if it cannot, the cause lies in what it kept.

use super::headroom::{hidden_group, obstacle, with_headroom};
use super::{Cause, Obstacle, Reason, move_range, proofs};
use crate::advise::job::{Clock, Limits};
use crate::advise::piece_counts::left_over;
use crate::advise::repair::fix_level;
use crate::board::{Board, Colour, Layer, Pos};
use crate::level::{Level, transform};
use crate::rules::{Count, Goal, MoveLimit, Rules, Target};
use crate::solve::{Options, Outcome, Verdict};
use crate::trace::{Position, Trace};
use std::time::Duration;

/// How long the search for a cause and its fix may take, unless the limits say otherwise.
pub const CAUSE_TIME: Duration = Duration::from_secs(2);

/// The cause of a level with moves that is proven unsolvable. Half of the time is kept for the fix.
pub fn why_unsolvable(level: &Level, limits: &Limits) -> Cause {
    let time = limits.time_limit.unwrap_or(CAUSE_TIME);
    let clock = Clock::start(limits).within(time);
    let prover = Prover { level, clock: clock.within(time / 2), time_per_search: time / 6 };
    let mut cause = proofs::without_search(&unlimited(level))
        .or_else(|| prover.wrong_limit())
        .or_else(|| prover.no_room())
        // A match is found at once if there is one, so this proof cannot starve the next.
        .or_else(|| Prover { time_per_search: time / 2, ..prover.clone() }.never_matches())
        .or_else(|| prover.never_cleared())
        .or_else(|| prover.tile_stays())
        .or_else(|| prover.among_goals())
        .unwrap_or_else(|| Cause::of_level(Reason::Unsolvable, Vec::new()));
    if cause.fix.is_none() {
        cause.fix = fix_level(level, &clock);
    }
    cause
}

fn unlimited(level: &Level) -> Level {
    Level { moves: MoveLimit::Any, ..level.clone() }
}

#[derive(Clone)]
struct Prover<'a> {
    level: &'a Level,
    clock: Clock,
    time_per_search: Duration,
}

impl Prover<'_> {
    fn solve(&self, level: &Level) -> Outcome {
        self.clock.within(self.time_per_search).solve(&Position::start(level), Options::default())
    }

    /// The level can be won in another number of moves.
    fn wrong_limit(&self) -> Option<Cause> {
        self.level.moves.most()?;
        let Outcome { verdict, line, lower_bound, .. } = self.solve(&unlimited(self.level));
        (verdict == Verdict::Solved).then(|| move_range::of_line(self.level, &line, lower_bound))?
    }

    /// The level can be won on a taller board.
    fn no_room(&self) -> Option<Cause> {
        let (level, rules) = (self.level, self.level.rules());
        let hidden = hidden_group(&level.board, &rules);
        let may_fill = rules.uses_queue() && transform::column_can_fill(level);
        if hidden.is_none() && !may_fill {
            return None;
        }
        let Outcome { verdict, line, .. } = self.solve(&with_headroom(level));
        if verdict != Verdict::Solved {
            return None;
        }
        let (reason, cells) = hidden.or_else(|| {
            let (trace, refused) = Trace::record_playable(level, &line);
            let in_hidden_row = || (rules.hidden_rows > 0).then(|| (Obstacle::HiddenRow, vec![]));
            let (obstacle, cells) = obstacle(level, &trace, refused).or_else(in_hidden_row)?;
            Some((Reason::NoRoom(obstacle), cells))
        })?;
        Some(Cause::of_level(reason, cells))
    }

    /// Nothing ever matches, or a colour that must go never does.
    fn never_matches(&self) -> Option<Cause> {
        let Rules { matching, matches_wait, .. } = self.level.rules();
        // A tap can take less than a match, and a match under ice removes nothing.
        let has_ice = self.level.layers.contains(Layer::Ice);
        if has_ice || self.level.rules().taps() && !matches_wait {
            return None;
        }
        let colours = self.targets().into_iter().filter_map(|target| match target {
            Target::Colour(colour) => Some(Some(colour)),
            _ => None,
        });
        [None].into_iter().chain(colours).find_map(|colour| {
            let target = colour.map_or(Target::Colours, Target::Colour);
            let within = self.refute(Goal::CountTotal(Count::AtLeast(1), target))?.within;
            let cells = colour.map(|_| cells_of(&self.level.board, target)).unwrap_or_default();
            Some(Cause::of_level(Reason::NeverMatches { colour, matching, within }, cells))
        })
    }

    /// One kind of piece can never all go, whatever happens to the others.
    fn never_cleared(&self) -> Option<Cause> {
        let targets = self.targets();
        // With only one kind, that would merely repeat the verdict.
        targets.iter().filter(|_| targets.len() > 1).find_map(|&target| {
            let within = self.refute(Goal::ClearOf(target))?.within;
            let cells = cells_of(&self.level.board, target);
            Some(Cause::of_level(Reason::NeverCleared { target, within }, cells))
        })
    }

    /// No piece is ever cleared on some tile. Tiles do not affect play, so each is tried alone.
    fn tile_stays(&self) -> Option<Cause> {
        let goal = Goal::ClearLayer(Layer::Tile);
        self.level.goals_in_force().find(|&it| it == goal)?;
        let layers = self.level.playfield().into_parts().1;
        layers.cells(Layer::Tile).take_while(|_| !self.clock.is_spent()).find_map(|cell| {
            let kept = layers.iter().filter(|&(at, layer)| layer != Layer::Tile || at == cell);
            let level = &Level { layers: kept.collect(), ..self.level.clone() };
            let within = Prover { level, ..self.clone() }.refute(goal)?.within;
            Some(Cause::of_level(Reason::TileStays { cell, within }, vec![cell]))
        })
    }

    /// One of several goals cannot be met, or each can be met only alone.
    fn among_goals(&self) -> Option<Cause> {
        let goals = || self.level.goals_in_force();
        goals().nth(1)?;
        let never_met =
            |goal| Some(Reason::GoalNeverMet { goal, within: self.refute(goal)?.within });
        let is_met = |goal| self.verdict_of(goal, self.within_limit()) == Verdict::Solved;
        let reason = goals()
            .find_map(never_met)
            .or_else(|| goals().all(is_met).then_some(Reason::GoalsClash))?;
        Some(Cause::of_level(reason, Vec::new()))
    }

    /// The kinds of piece on the board that the goal must clear.
    fn targets(&self) -> Vec<Target> {
        let Some(all) = self.level.goal_in_force().and_then(Goal::must_clear) else {
            return Vec::new();
        };
        let start = Position::start(self.level);
        let doomed = Board::from_fn(start.board().size(), |pos| {
            start.board().get(pos).filter(|&piece| all.includes(piece))
        });
        let kinds = Colour::ALL.into_iter().map(Target::Colour).chain([Target::Garbage]);
        kinds.filter(|&kind| left_over(&doomed, kind) > 0).collect()
    }

    fn within_limit(&self) -> MoveLimit {
        self.level.moves.most().map_or(MoveLimit::Any, MoveLimit::AtMost)
    }

    /// That of the level with this goal alone.
    fn verdict_of(&self, goal: Goal, moves: MoveLimit) -> Verdict {
        let level = Level { goal: Some(goal), more_goals: Vec::new(), moves, ..self.level.clone() };
        self.solve(&level).verdict
    }

    /// Proves that no line within the limit meets this goal and, if it can, that none ever does.
    fn refute(&self, goal: Goal) -> Option<Refutation> {
        let most = self.level.moves.most();
        let is_refuted = |moves| self.verdict_of(goal, moves) == Verdict::Unsolvable;
        is_refuted(self.within_limit()).then(|| {
            let holds_always = most.is_none() || is_refuted(MoveLimit::Any);
            Refutation { within: if holds_always { None } else { most } }
        })
    }
}

struct Refutation {
    /// The moves for which it is proven, unless that is any number.
    within: Option<usize>,
}

fn cells_of(board: &Board, target: Target) -> Vec<Pos> {
    board.filled().filter(|&(_, piece)| target.includes(piece)).map(|(pos, _)| pos).collect()
}
