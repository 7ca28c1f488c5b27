//! Why a level is hard: where along a solution the model player goes wrong, and how.

use super::player::{choices, false_trail};
use crate::advise::job::{Clock, Limits};
use crate::level::Level;
use crate::rules::Move;
use crate::solve::{Options, Verdict};
use crate::trace::Position;

/// A move that is picked less often than this is not worth a search.
const NEGLIGIBLE: f64 = 0.002;

/// A winning line, move by move, as the model player meets it.
#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    /// The line.
    pub line: Vec<Move>,
    /// For each of its moves, the chance of picking there one that is proven to lose.
    pub risks: Vec<f64>,
    /// The losing move that wastes the most effort.
    pub trap: Option<Trap>,
    /// False if a limit left some moves undecided. They count as safe.
    pub whole: bool,
}

/// A move that looks good and loses.
#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    /// Its index in `line`.
    pub index: usize,
    /// The solution up to there, the trap, and the tempting moves that follow it.
    pub line: Vec<Move>,
    /// The probability that the model player picks it there.
    pub chance: f64,
}

impl Trap {
    /// For how many more moves the line looks alive.
    pub fn moves_alive(&self) -> usize {
        self.line.len() - self.index - 1
    }

    fn cost(&self) -> f64 {
        self.chance * (1 + self.moves_alive()) as f64
    }
}

impl Walkthrough {
    /// Follows a line that wins. It goes backwards, since late positions are quick to search.
    pub fn new(level: &Level, line: &[Move], limits: &Limits) -> Self {
        let clock = Clock::start(limits);
        let mut positions = vec![Position::start(level)];
        for &played in line {
            positions.extend(positions.last().and_then(|position| position.after_move(played)));
        }
        let mut walk =
            Self { line: line.to_vec(), risks: vec![0.0; line.len()], trap: None, whole: true };
        for (index, position) in positions.iter().enumerate().take(line.len()).rev() {
            if clock.is_spent() {
                walk.whole = false;
                break;
            }
            walk.study(index, position, &clock);
        }
        walk
    }

    fn study(&mut self, index: usize, position: &Position<'_>, clock: &Clock) {
        let mut trap = None;
        let all = choices(position, &[&self.line[index..]]);
        for choice in all.iter().filter(|it| it.lines.is_empty() && it.chance > NEGLIGIBLE) {
            match clock.solve(&choice.next, Options::default()).verdict {
                Verdict::Solved => {}
                Verdict::Unknown => self.whole = false,
                Verdict::Unsolvable => {
                    self.risks[index] += choice.chance;
                    trap.get_or_insert_with(|| {
                        let (before, trail) = (&self.line[..index], false_trail(&choice.next));
                        let line = [before, &[choice.played], &trail].concat();
                        Trap { index, line, chance: choice.chance }
                    });
                }
            }
        }
        let traps = self.trap.take().into_iter().chain(trap);
        self.trap = traps.max_by(|one, other| one.cost().total_cmp(&other.cost()));
    }

    /// The index of the move that is easiest to miss, unless none can be, or a limit left that open.
    pub fn key_move(&self) -> Option<usize> {
        if !self.whole {
            return None;
        }
        let risky = (0..self.risks.len()).rev().filter(|&index| self.risks[index] > 0.0);
        risky.max_by(|&one, &other| self.risks[one].total_cmp(&self.risks[other]))
    }

    /// For each move, the share of first attempts that go wrong there.
    pub fn first_mistakes(&self) -> Vec<f64> {
        let lose = |still_right: &mut f64, risk: &f64| {
            let lost = *still_right * risk;
            *still_right -= lost;
            Some(lost)
        };
        self.risks.iter().scan(1.0, lose).collect()
    }
}
