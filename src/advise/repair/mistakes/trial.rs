//! Plays a run with some mistakes corrected. Packed boards do most of that, and the plain rules
//! decide whatever they cannot.

use super::{Mistake, Operation, operate_on_board};
use crate::advise::edit::matches_at_start;
use crate::advise::lint::chain_goal;
use crate::advise::piece_counts::{all_pieces, left_over};
use crate::board::{Board, Colour, Piece, Pos};
use crate::level::Level;
use crate::puyo::{Trigger, lighting_puyos};
use crate::rules::{Count, Goal, Move, Rules, Step, pairs};
use crate::solve::chain_length;
use crate::trace::{Position, Status};
use std::cmp::Reverse;

/// The work of one frame of the plain rules, where that of a short packed run is 1.
const PLAIN_FRAME: usize = 7;
/// A packed run of this many links takes twice the work of a short one.
const LONG_RUN: usize = 16;
/// [`LONG_RUN`] on a board too large for one register.
const LONG_RUN_ON_LARGE_BOARD: usize = 2;
const MAX_SMALL_CELLS: usize = 128;
/// Smaller boards are no quicker than one of this many cells.
const MIN_CELLS: usize = 36;

/// What sets a run off.
#[derive(Clone, Copy)]
pub(in crate::advise) enum Run<'a> {
    /// Nothing: the board runs by itself.
    Lit,
    /// The best trigger, which is now these puyos. A correction has to leave the board unlit.
    Unlit(&'a [(Pos, Colour)]),
    /// These moves.
    Line(&'a [Move]),
}

/// How near a run comes to its goal. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progress {
    pub meets_goal: bool,
    /// By how many links it misses. With no goal, every link helps.
    links_off: Reverse<usize>,
}

/// How a run ends. Greater is more promising.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    pub progress: Progress,
    /// The pieces that the goal has yet to clear.
    left: Reverse<usize>,
    pub links: usize,
    /// How many puyos the trigger takes.
    pub puyos: Reverse<usize>,
}

/// Plays one run again and again, and counts the work that it takes.
pub(super) struct Trial<'a> {
    /// Without annotations and variations, as it is cloned for every replay.
    level: Level,
    rules: Rules,
    run: Run<'a>,
    /// The coloured pieces of the board, the refill and the queue.
    pub coloured: usize,
    is_packable: bool,
    matches_at_start: bool,
    operations: Vec<(Pos, Operation)>,
    /// In cells visited by packed runs. It is counted, not timed, so answers are reproducible.
    pub work: usize,
}

impl<'a> Trial<'a> {
    pub fn new(level: &Level, run: Run<'a>) -> Self {
        let (field, rules) = (level.playfield(), level.rules());
        let is_free = field.layers().iter().all(|(_, layer)| !layer.is_lock())
            && field.refill().is_empty()
            && field.pieces().all(|piece| piece != Piece::Wall);
        let is_packable = is_free
            && match run {
                Run::Lit => true,
                Run::Unlit(_) => field.is_settled(),
                Run::Line(_) => {
                    rules.uses_queue() && field.is_settled() && chain_goal(level).is_some()
                }
            };
        let matches_at_start = matches_at_start(level);
        let coloured = all_pieces(level).colours.iter().sum();
        let level = Level { annotations: Vec::new(), variations: Vec::new(), ..level.clone() };
        Self {
            level,
            rules,
            run,
            coloured,
            is_packable,
            matches_at_start,
            operations: Vec::new(),
            work: 0,
        }
    }

    /// How the run ends with these mistakes corrected, unless that leaves no such run to play.
    pub fn outcome(&mut self, mistakes: &[Mistake]) -> Option<Outcome> {
        if !self.is_packable {
            return self.replayed(mistakes);
        }
        let mut board = self.level.board.clone();
        self.operations.clear();
        self.operations.extend(mistakes.iter().flat_map(|it| it.operations()));
        if !operate_on_board(&mut board, &mut self.operations) {
            return None;
        }
        let (links, puyos) = match self.run {
            Run::Lit => (self.links(&board), 0),
            Run::Unlit(trigger) => self.fired(&mut board, trigger)?,
            Run::Line(line) => match self.dropped(board, line, mistakes) {
                Some(links) => (links, 0),
                None => return self.replayed(mistakes),
            },
        };
        let may_win = chain_goal(&self.level).map_or(links > 0, |count| count.accepts(links));
        if self.level.goal.is_some() && may_win {
            return self.replayed(mistakes);
        }
        let progress = self.progress(false, links);
        Some(Outcome { progress, left: Reverse(usize::MAX), links, puyos: Reverse(puyos) })
    }

    fn progress(&self, meets_goal: bool, links: usize) -> Progress {
        let links_off = match (self.level.goal_in_force(), chain_goal(&self.level)) {
            (None, _) => usize::MAX - links,
            (_, Some(Count::Exactly(asked))) => asked.abs_diff(links),
            (_, Some(Count::AtLeast(asked))) => asked.saturating_sub(links),
            (Some(_), None) => 0,
        };
        Progress { meets_goal, links_off: Reverse(links_off) }
    }

    fn cells(&self) -> usize {
        let size = self.level.board.size();
        (size.width() * size.height()).max(MIN_CELLS)
    }

    fn links(&mut self, board: &Board) -> usize {
        let links = chain_length(board, &self.rules);
        let long = if self.cells() > MAX_SMALL_CELLS { LONG_RUN_ON_LARGE_BOARD } else { LONG_RUN };
        self.work += self.cells() * (long + links) / long;
        links
    }

    /// The links and the puyos of the best trigger, unless the board is lit. Of triggers of two
    /// puyos, only the present one is tried.
    fn fired(&mut self, board: &mut Board, present: &[(Pos, Colour)]) -> Option<(usize, usize)> {
        if self.links(board) > 0 {
            return None;
        }
        self.work += self.cells();
        let mut best = (0, 1);
        for (pos, colour) in lighting_puyos(board, &self.rules) {
            board.set(pos, Some(colour.into()));
            best.0 = best.0.max(self.links(board));
            board.set(pos, None);
        }
        if present.len() > 1 {
            for &(Pos { x, .. }, colour) in present {
                board.set(Pos::new(x, board.column_top(x)), Some(colour.into()));
            }
            let links = self.links(board);
            if links > best.0 {
                best = (links, present.len());
            }
        }
        Some(best)
    }

    /// The links of the first drop of a line that pops anything, unless the line might win after it.
    fn dropped(&mut self, mut board: Board, line: &[Move], mistakes: &[Mistake]) -> Option<usize> {
        for (index, &played) in line.iter().enumerate() {
            let corrected = mistakes.iter().find_map(|&mistake| match mistake {
                Mistake::WrongPair { step, meant, .. } if step == index => Some(meant),
                _ => None,
            });
            let (Move::Drop(x, side), &Step::Pair(axis, child)) =
                (played, self.level.queue.get(index)?)
            else {
                return None;
            };
            let cells = pairs::landing(&board, &self.rules, x, side)?;
            for (pos, colour) in cells.into_iter().zip(corrected.unwrap_or([axis, child])) {
                board.set(pos, Some(colour.into()));
            }
            if let links @ 1.. = self.links(&board) {
                let added: isize = mistakes.iter().map(|mistake| mistake.added()).sum();
                let matches =
                    self.coloured.saturating_add_signed(added) / self.rules.matching.least().max(1);
                let may_go_on =
                    index + 1 < line.len() && matches >= links + chain_goal(&self.level)?.number();
                return (!may_go_on).then_some(links);
            }
        }
        Some(0)
    }

    fn replayed(&mut self, mistakes: &[Mistake]) -> Option<Outcome> {
        let level = Mistake::corrected(mistakes, &self.level);
        self.work += self.cells() * PLAIN_FRAME * 4;
        match self.run {
            Run::Lit => self.played(&level, &[], 0),
            Run::Line(line) => self.played(&level, line, 0),
            Run::Unlit(_) if matches_at_start(&level) => None,
            Run::Unlit(present) => {
                let singles = lighting_puyos(&level.board, &self.rules).into_iter();
                let triggers = singles.map(|puyo| vec![puyo]).chain([present.to_vec()]);
                let play = |puyos: Vec<_>| {
                    let count = puyos.len().max(1);
                    self.played(&Trigger::Puyos(puyos).lit(&level), &[], count)
                };
                triggers.filter_map(play).max()
            }
        }
    }

    fn played(&mut self, level: &Level, line: &[Move], puyos: usize) -> Option<Outcome> {
        let mut end = Position::start(level);
        let is_playable = line.iter().all(|&played| end.play(played).is_ok());
        let links = end.longest_chain();
        self.work += self.cells() * PLAIN_FRAME * 2 * (links + end.moves_played());
        let goal = level.goal_in_force();
        let meets_goal = goal.is_some() && is_playable && end.status() == Status::Solved;
        let is_spoilt = || level.has_moves() && !self.matches_at_start && matches_at_start(level);
        if meets_goal && is_spoilt() {
            return None;
        }
        let left = match goal.and_then(Goal::must_clear) {
            // A packed run cannot count them, and the two kinds of outcome have to be comparable.
            Some(target) if chain_goal(level).is_none() => left_over(end.board(), target),
            _ => usize::MAX,
        };
        let progress = self.progress(meets_goal, links);
        Some(Outcome { progress, left: Reverse(left), links, puyos: Reverse(puyos) })
    }
}
