//! Every solution of a level, in families, and the first moves that still win.

use super::job::{Answer, Clock, Limits, Studied, Update};
use super::standing::{Standing, assess_by};
use crate::level::Level;
use crate::rules::Move;
use crate::solve::{Options, Verdict};
use crate::trace::Position;
use crate::words::counted;
use std::collections::HashSet;

/// Winning lines that differ only in the order of independent moves, in dictionary order.
pub type Family = Vec<Vec<Move>>;

/// The winning lines of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionList {
    /// Unique, several, a shortcut or none.
    pub standing: Standing,
    /// The same in a sentence or two.
    pub summary: String,
    /// A shortest line, if it is shorter than intended.
    pub shortcut: Option<Vec<Move>>,
    /// How many lines win, as `rensa solve --all` counts them; at least so many if not `whole`.
    pub count: u64,
    /// The first thousand of them.
    pub families: Vec<Family>,
    /// Whether every line is counted and listed.
    pub whole: bool,
}

/// Lists and groups the winning lines.
pub fn solutions(level: &Level, limits: &Limits) -> SolutionList {
    let clock = Clock::start(limits);
    let assessment = assess_by(level, &clock);
    let listing = Options { all: true, ..Options::default() };
    let listed = (assessment.verdict == Verdict::Solved)
        .then(|| clock.solve(&Position::start(level), listing).solutions)
        .flatten();
    let is_counted =
        listed.as_ref().map_or(assessment.verdict == Verdict::Unsolvable, |all| all.complete);
    let (mut count, mut lines) = listed.map(|all| (all.count, all.lines)).unwrap_or_default();
    let is_shortcut = matches!(assessment.standing, Standing::Shortcut(_));
    if lines.is_empty() && assessment.verdict == Verdict::Solved && !is_shortcut {
        (count, lines) = (count.max(1), vec![assessment.line.clone()]);
    }
    let mut list = SolutionList {
        standing: assessment.standing,
        summary: String::new(),
        shortcut: is_shortcut.then_some(assessment.line),
        count,
        families: families(level, &lines, &clock),
        whole: is_counted && count == lines.len() as u64 && !clock.is_spent(),
    };
    list.summary = summary(&list);
    list
}

fn summary(list: &SolutionList) -> String {
    match list.standing {
        Standing::Runs(_) => format!("The board runs by itself: {}.", list.standing),
        Standing::Unique => "Unique: one line wins.".to_owned(),
        Standing::Shortcut(moves) => {
            format!("A shortcut meets the goal in {}.", counted(moves, "move"))
        }
        Standing::Several(count) if list.whole && list.families.len() == 1 => {
            format!("{count} solutions, which differ only in the order of independent moves.")
        }
        Standing::Several(count) if list.whole && count > list.families.len() as u64 => {
            let families = list.families.len();
            format!("{count} solutions, or {families} apart from the order of independent moves.")
        }
        Standing::Several(count) => format!("{count} solutions."),
        Standing::Unsolvable => "No line wins.".to_owned(),
        Standing::Solvable => format!("Solvable. The count was stopped at {}.", list.count),
        Standing::Unknown => "The search was stopped before it found a solution.".to_owned(),
    }
}

/// Two moves in a row are independent if either order leads to the same board. A family is all
/// that such exchanges reach. Once the clock is spent, the remaining lines stand alone.
fn families(level: &Level, lines: &[Vec<Move>], clock: &Clock) -> Vec<Family> {
    let board_after = |line: &[Move]| Position::after(level, line).map(|end| end.board().clone());
    let mut unplaced: HashSet<&[Move]> = lines.iter().map(Vec::as_slice).collect();
    let mut families = Vec::new();
    for line in lines {
        if !unplaced.remove(line.as_slice()) {
            continue;
        }
        let (mut family, mut next) = (vec![line.clone()], 0);
        while let Some(member) = family.get(next).cloned() {
            for second in (1..member.len()).take_while(|_| !clock.is_spent()) {
                let mut exchanged = member.clone();
                exchanged.swap(second - 1, second);
                if member[second - 1] != member[second]
                    && unplaced.contains(exchanged.as_slice())
                    && board_after(&exchanged[..=second]) == board_after(&member[..=second])
                {
                    unplaced.remove(exchanged.as_slice());
                    family.push(exchanged);
                }
            }
            next += 1;
        }
        family.sort();
        families.push(family);
    }
    families
}

/// A move, and whether the level can still be won after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstMove {
    /// The move.
    pub played: Move,
    /// `Solved` if it still wins.
    pub verdict: Verdict,
}

/// Tries each move of a position, such as [`Position::start`].
pub fn first_moves(
    position: &Position<'_>,
    limits: &Limits,
    mut on: impl FnMut(Update<'_, FirstMove>),
) -> Answer<FirstMove> {
    let moves = position.moves();
    let study = |&played: &Move, clock: &Clock| {
        let mut next = position.clone();
        let verdict = match next.play(played) {
            Ok(()) => clock.solve(&next, Options::default()).verdict,
            Err(_) => Verdict::Unsolvable,
        };
        Studied {
            result: Some(FirstMove { played, verdict }),
            settled: verdict != Verdict::Unknown,
        }
    };
    let mut answer =
        Clock::start(limits).survey((moves.iter().copied(), moves.len()), study, &mut on);
    answer.items.sort_by_key(|first| first.played);
    answer
}
