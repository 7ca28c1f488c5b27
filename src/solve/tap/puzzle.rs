//! The rules and the purpose of a level of taps, in the numbers that the engine works with.

use super::cells::Cells;
use super::grid::{Bonds, Grid};
use crate::board::{Board, Colour, Piece};
use crate::level::Mechanic;
use crate::rules::{CLEARING_BONUS, Count, Goal, Matching, Scoring, Target};
use crate::solve::closeness::Closeness;
use crate::solve::context::Context;
use crate::solve::query::Ending;

/// The pieces of each colour, by its code. Code 0 has none.
pub(super) type Counts = [u16; 16];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The fewest moves that empty the board, if it has to be emptied, and have so many points.
    Win {
        clears: bool,
        points: Option<i64>,
    },
    MostPoints(Ending),
}

impl Purpose {
    /// That of the level's goals, if the engine serves them.
    pub fn of_goals(goals: impl Iterator<Item = Goal>) -> Option<Self> {
        let (mut clears, mut points) = (false, None);
        for goal in goals {
            match goal {
                Goal::Clear | Goal::ClearOf(Target::All | Target::Colours) => clears = true,
                Goal::Score(Count::AtLeast(least)) => {
                    points = points.max(Some(i64::try_from(least).unwrap_or(i64::MAX)));
                }
                _ => return None,
            }
        }
        Some(Self::Win { clears, points })
    }

    pub fn clears(self) -> bool {
        matches!(self, Self::Win { clears: true, .. })
    }

    pub fn counts_points(self) -> bool {
        !matches!(self, Self::Win { points: None, .. })
    }

    pub fn is_met(self, score: i64, pieces: usize) -> bool {
        let Self::Win { clears, points } = self else { return false };
        (!clears || pieces == 0) && points.is_none_or(|least| score >= least)
    }
}

pub(super) struct Puzzle<'a> {
    pub board: &'a Board,
    pub purpose: Purpose,
    /// Those on the board. A colour's code is one more than its place here.
    pub colours: Vec<Colour>,
    pub pieces: usize,
    /// The score at the start.
    pub score: i64,
    /// The most moves that may follow.
    pub moves: usize,
    /// The fewest pieces of a group.
    pub least: usize,
    pub closes_columns: bool,
    pub scoring: Scoring,
    /// What a group scores, by its size. Joining two groups never scores less.
    points: Vec<i32>,
}

impl<'a> Puzzle<'a> {
    /// The level in play, if it has only colours, at rest, in groups that wait to be tapped.
    pub fn new(cx: &Context<'a>, purpose: Purpose) -> Option<Self> {
        use Mechanic::{ClosingColumns, ScoreGoal, SeveralGoals, Taps, WaitingMatches};
        let (level, board) = (cx.position.level(), cx.position.board());
        let rules = level.rules();
        let Matching::Groups(least @ 2..) = rules.matching else { return None };
        let is_served =
            cx.uses_only(&[Taps, WaitingMatches, ClosingColumns, ScoreGoal, SeveralGoals])
                && rules.taps()
                && rules.matches_wait
                && rules.hidden_rows == 0
                && board.filled().all(|(_, piece)| piece.colour().is_some())
                && cx.position.playfield().is_settled();
        let is_used = |x| board.column_top(x) > 0;
        let has_gap = (1..board.size().width()).any(|x| is_used(x) && !is_used(x - 1));
        if !is_served || rules.columns_close && has_gap {
            return None;
        }
        let pieces = board.filled().count();
        let points = (0..=pieces).map(|size| Some(rules.scoring.of_lone_group(size)? as i32));
        let is_there = |&colour: &Colour| board.filled().any(|it| it.1 == Piece::Colour(colour));
        Some(Self {
            board,
            purpose,
            colours: Colour::ALL.into_iter().filter(is_there).collect(),
            pieces,
            score: cx.position.score().unwrap_or(0),
            moves: cx.query.moves,
            least,
            closes_columns: rules.columns_close,
            scoring: rules.scoring,
            points: points.collect::<Option<_>>()?,
        })
    }

    pub fn grid<C: Cells, const PLANES: usize>(&self) -> Grid<C, PLANES> {
        let place = |piece| self.colours.iter().position(|&it| Piece::Colour(it) == piece);
        Grid::new(self.board.filled().filter_map(|(pos, piece)| Some((pos, 1 + place(piece)?))))
    }

    #[inline(always)]
    pub fn counts<C: Cells, const PLANES: usize>(&self, grid: &Grid<C, PLANES>) -> Counts {
        let mut counts = Counts::default();
        for (count, code) in counts[1..].iter_mut().zip(1..=self.colours.len()) {
            *count = grid.of_code(code).count() as u16;
        }
        counts
    }

    #[inline(always)]
    pub fn points(&self, size: u32) -> i64 {
        self.points[size as usize].into()
    }

    #[inline(always)]
    pub fn has_move<C: Cells>(&self, bonds: Bonds<C>) -> bool {
        let mut rest = bonds.grouped();
        if self.least == 2 {
            return rest.any();
        }
        while let Some(group) = bonds.take_group(&mut rest, false) {
            if group.count() as usize >= self.least {
                return true;
            }
        }
        false
    }

    pub fn closeness(&self, score: i64, pieces: usize) -> Closeness {
        let counted =
            if self.purpose.counts_points() { usize::try_from(score).unwrap_or(0) } else { 0 };
        let to_clear = if self.purpose.clears() { pieces } else { 0 };
        Closeness { counted, to_clear, other_goals: 0, pieces }
    }

    /// What is added once no group is left.
    pub fn final_points(&self, counts: &Counts) -> i64 {
        self.scoring
            .of_final_counts(*counts == Counts::default(), counts.iter().map(|&count| count.into()))
    }

    /// The code of a colour that has some pieces, but too few for a group.
    #[inline(always)]
    pub fn too_few(&self, counts: &Counts) -> Option<usize> {
        (1..=self.colours.len()).find(|&code| (1..self.least).contains(&counts[code].into()))
    }

    /// No line adds more: each colour goes as one group, and the board is emptied if it can be.
    #[inline(always)]
    pub fn most_points(&self, counts: &Counts) -> i64 {
        let groups = counts[1..=self.colours.len()].iter().map(|&count| self.points(count.into()));
        let has_bonus = self.scoring == Scoring::SameGame && self.too_few(counts).is_none();
        groups.sum::<i64>() + if has_bonus { CLEARING_BONUS } else { 0 }
    }
}
