//! How hard a person finds a level: a weighted sum of four measures. `docs/assistant.md` has the
//! method.

use super::player::{choices, false_trail};
use crate::advise::job::Clock;
use crate::board::Side;
use crate::i18n::{Message, msg};
use crate::level::{Level, transform};
use crate::rules::Move;
use crate::rules::links;
use crate::trace::Position;
use std::collections::HashSet;

// Least squares on the grades of published Nazo puzzles, so a point is about one grade of nine.
const PER_DOUBLED_LENGTH: f64 = 1.0;
const PER_DOUBLED_EFFORT: f64 = 0.1;
const PER_PIECE: f64 = 0.03;
const PER_OVERLAP: f64 = 0.3;

/// The shortest lines that stand for all of them.
pub(super) const SAMPLED_LINES: usize = 16;
/// Long lines are sampled only up to about this many moves in all.
const SAMPLED_MOVES: usize = 160;
/// The wrong moves that are followed, to see how late a mistake shows.
const SAMPLED_MISTAKES: usize = 4;

/// An estimate of how hard a person finds a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    /// Greater is harder. Compare it only between levels of one game.
    pub score: f64,
    /// What it is made of.
    pub parts: Vec<Part>,
    /// False if a limit came before the shortest lines were counted, so that it is a guess from
    /// the best line known.
    pub whole: bool,
}

/// One measure behind a difficulty.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// "Length", "Effort", "Mistakes show", "Pieces" or "Overlap".
    pub name: Message,
    /// The measure, greater for harder.
    pub value: f64,
    /// "4 moves", "about 5200 moves tried".
    pub text: Message,
}

/// A score in hundredths, which compares exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(i32);

impl Rating {
    /// The nearest to a score.
    pub fn new(score: f64) -> Self {
        Self((score.clamp(0.0, 1e6) * 100.0).round() as i32)
    }

    /// As [`Difficulty::score`].
    pub fn score(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// By how many hundredths it is harder than `other`.
    pub fn above(self, other: Self) -> i32 {
        self.0 - other.0
    }
}

impl Difficulty {
    /// A board that runs by itself scores its links.
    pub(super) fn of_chain(chain: usize) -> Self {
        let parts =
            vec![Part { name: msg!("measure-length"), value: chain as f64, text: links(chain) }];
        Self { score: chain as f64, parts, whole: true }
    }

    /// Measures along `lines`, which are the first of `winners` lines of one length.
    pub(super) fn measure(level: &Level, lines: &[Vec<Move>], winners: u64, clock: &Clock) -> Self {
        let length = lines.first().map_or(0, Vec::len);
        let sampled = (SAMPLED_MOVES / length.max(1)).clamp(1, SAMPLED_LINES);
        let lines: Vec<&[Move]> = lines.iter().take(sampled).map(Vec::as_slice).collect();
        let start = Position::start(level);
        let pieces = start.board().filled().filter(|(_, piece)| piece.can_clear()).count();
        let overlap = mean(lines.iter().map(|line| overlap(line)));

        let play = Play::along(start, &lines, clock);
        let chance = play.chance * winners.max(1) as f64 / play.lines.max(1) as f64;
        let failures = chance.clamp(1e-300, 1.0).recip() - 1.0;
        let delay = mean(play.delays.into_iter());
        let tried = length.max(1) as f64 + failures * (1.0 + delay);

        let score = PER_DOUBLED_LENGTH * (length.max(1) as f64).log2()
            + PER_DOUBLED_EFFORT * tried.log2()
            + PER_PIECE * pieces as f64
            + PER_OVERLAP * overlap;
        let moves = Message::approximate(tried);
        let [later, times] = [delay, overlap].map(|value| format!("{value:.1}"));
        let part = |name, value, text| Part { name, value, text };
        let parts = vec![
            part(msg!("measure-length"), length as f64, msg!("count-moves", count = length)),
            part(msg!("measure-effort"), tried.log2(), msg!("measure-effort.value", moves)),
            part(msg!("measure-delay"), delay, msg!("measure-delay.value", delay = later)),
            part(msg!("measure-pieces"), pieces as f64, msg!("measure-pieces.value", pieces)),
            part(msg!("measure-overlap"), overlap, msg!("measure-overlap.value", times)),
        ];
        Self { score: Rating::new(score).score(), parts, whole: !clock.is_spent() }
    }
}

/// How the model player fares along some winning lines.
#[derive(Default)]
struct Play {
    /// The probability of playing one of them at the first attempt.
    chance: f64,
    /// How many were followed to their end.
    lines: usize,
    /// For how many moves the most tempting alternatives look alive.
    delays: Vec<usize>,
}

impl Play {
    /// Once the clock is spent, it only finishes one line.
    fn along(start: Position<'_>, lines: &[&[Move]], clock: &Clock) -> Self {
        let (mut play, mut open) = (Self::default(), vec![(start, lines.to_vec(), 1.0)]);
        while (play.lines == 0 || !clock.is_spent())
            && let Some((position, lines, chance)) = open.pop()
        {
            if lines.iter().all(|line| line.is_empty()) {
                play.chance += chance;
                play.lines += lines.len();
                continue;
            }
            let (wrong, right): (Vec<_>, Vec<_>) =
                choices(&position, &lines).into_iter().partition(|it| it.lines.is_empty());
            if let Some(mistake) = wrong.first().filter(|it| it.looks_alive)
                && play.delays.len() < SAMPLED_MISTAKES
                && !clock.is_spent()
            {
                play.delays.push(false_trail(&mistake.next).len());
            }
            open.extend(right.into_iter().rev().map(|it| (it.next, it.lines, chance * it.chance)));
        }
        play
    }
}

/// How often a line acts on a column in which it has acted before. Such moves depend on each
/// other, and cannot be worked out one at a time.
fn overlap(line: &[Move]) -> usize {
    let both = |x: usize, side: Side| vec![x, x.saturating_add_signed(transform::offset(side).0)];
    let columns = |played: &Move| match *played {
        Move::Drop(x, side) => both(x, side),
        Move::Left(x, _) => both(x, Side::Left),
        Move::Right(x, _) => both(x, Side::Right),
        Move::Up(x, _) | Move::Down(x, _) => both(x, Side::Up),
        Move::Tap(x, _) => vec![x],
    };
    let mut used = HashSet::new();
    line.iter().flat_map(columns).filter(|&x| !used.insert(x)).count()
}

fn mean(values: impl ExactSizeIterator<Item = usize>) -> f64 {
    let count = values.len().max(1);
    values.sum::<usize>() as f64 / count as f64
}
