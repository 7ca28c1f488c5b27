//! Testers' attempts, set against the pack as it is now.

use super::{Attempt, Attempts, Ending, LevelAttempts};
use crate::level::Level;
use crate::rules::Move;
use crate::solve::{Monitor, Options, Verdict, solve_from};
use crate::trace::Position;
use std::collections::{BTreeMap, HashMap};

/// All testers' attempts at one level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// Tester by tester.
    pub attempts: Vec<Reviewed>,
    /// Whether someone played another board, layers or queue than the level has now.
    pub has_changed: bool,
}

/// One attempt, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    /// The index of the attempts file.
    pub tester: usize,
    /// What was played.
    pub attempt: Attempt,
}

impl Results {
    /// How many people tried the level.
    pub fn testers(&self) -> usize {
        self.by_tester().count()
    }

    /// How many of them won it.
    pub fn winners(&self) -> usize {
        let has_won = |own: &&[Reviewed]| own.iter().any(|it| it.attempt.end == Ending::Won);
        self.by_tester().filter(has_won).count()
    }

    /// How often it was started again, by all testers together.
    pub fn restarts(&self) -> usize {
        self.attempts.iter().filter(|it| it.attempt.end == Ending::Restarted).count()
    }

    /// The mean time that a tester spent on it.
    pub fn mean_seconds(&self) -> f64 {
        let total: f64 = self.attempts.iter().map(|it| it.attempt.seconds).sum();
        total / self.testers().max(1) as f64
    }

    fn by_tester(&self) -> impl Iterator<Item = &[Reviewed]> {
        self.attempts.chunk_by(|one, next| one.tester == next.tester)
    }
}

/// What tells levels apart, from the surest sign to the least sure.
#[derive(PartialEq, Eq, Hash)]
enum Sign<'a> {
    Id(&'a str),
    PuzzleAndTitle(&'a [String], &'a [String], &'a str),
    Puzzle(&'a [String], &'a [String]),
    Title(&'a str),
}

fn signs(level: &LevelAttempts) -> impl Iterator<Item = Sign<'_>> {
    let LevelAttempts { id, title, board, queue, .. } = level;
    let signs = [
        (!id.is_empty()).then_some(Sign::Id(id)),
        Some(Sign::PuzzleAndTitle(board, queue, title)),
        Some(Sign::Puzzle(board, queue)),
        (!title.is_empty()).then_some(Sign::Title(title)),
    ];
    signs.into_iter().flatten()
}

/// The results by level index, and how many tried levels are not in the pack.
///
/// A level is known by its id, or else its board and queue, or else its title. Of several that are
/// alike in that, one with the same layers is meant, and then the nearest to its old place.
pub fn results<'a>(
    levels: impl IntoIterator<Item = &'a Level>,
    testers: &[Attempts],
) -> (BTreeMap<usize, Results>, usize) {
    let levels = levels.into_iter().enumerate();
    let present: Vec<_> = levels.map(|(index, level)| LevelAttempts::new(index, level)).collect();
    let mut by_sign: HashMap<Sign<'_>, Vec<&LevelAttempts>> = HashMap::new();
    for level in &present {
        for sign in signs(level) {
            by_sign.entry(sign).or_default().push(level);
        }
    }
    let (mut results, mut missing) = (BTreeMap::<usize, Results>::new(), 0);
    for (tester, attempts) in testers.iter().enumerate() {
        for tried in &attempts.levels {
            let may_be =
                |it: &&&LevelAttempts| it.id == tried.id || it.id.is_empty() || tried.id.is_empty();
            let nearest = |sign| {
                let alike = by_sign.get(&sign)?.iter().filter(may_be);
                alike.min_by_key(|it| (it.layers_differ(tried), it.level.abs_diff(tried.level)))
            };
            let Some(level) = signs(tried).find_map(nearest) else {
                missing += 1;
                continue;
            };
            let entry = results.entry(level.level - 1).or_default();
            entry.has_changed |= (&level.board, &level.queue) != (&tried.board, &tried.queue)
                || level.layers_differ(tried);
            let reviewed = |attempt: &Attempt| Reviewed { tester, attempt: attempt.clone() };
            entry.attempts.extend(tried.attempts.iter().map(reviewed));
        }
    }
    (results, missing)
}

/// Where a line went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The line wins, or still could.
    None,
    /// Before this move, counted from 1, the level could be won; after it, not.
    At(usize),
    /// The level cannot be won at all.
    Unsolvable,
    /// This move, counted from 1, cannot be played on the level as it is now.
    Unplayable(usize),
    /// A limit came first.
    Unknown,
}

/// Finds the move that lost the level. It goes backwards, since late positions are quick to search.
pub fn find_mistake(level: &Level, line: &[Move], options: &Options, monitor: &Monitor) -> Mistake {
    let mut positions = vec![Position::start(level)];
    for (index, &played) in line.iter().enumerate() {
        let mut next = positions[index].clone();
        if next.play(played).is_err() {
            return Mistake::Unplayable(index + 1);
        }
        positions.push(next);
    }
    for (moves, position) in positions.iter().enumerate().rev() {
        match solve_from(position, options, monitor).verdict {
            Verdict::Solved if moves == line.len() => return Mistake::None,
            Verdict::Solved => return Mistake::At(moves + 1),
            Verdict::Unknown => return Mistake::Unknown,
            Verdict::Unsolvable => {}
        }
    }
    Mistake::Unsolvable
}
