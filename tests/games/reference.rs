//! What a search must answer, worked out on the plain rules alone.

use crate::support::pick;
use fastrand::Rng;
use rensa::board::Board;
use rensa::level::Level;
use rensa::rules::{Move, MoveLimit};
use rensa::solve::{Monitor, Options, Outcome, Progress, Verdict, solve_from};
use rensa::trace::{Position, Status};
use std::collections::{BTreeMap, HashSet};

pub type Line = Vec<Move>;

/// The names of the pruning rules.
pub const KNOWN: &str = "already_searched";
pub const TOO_FEW: &str = "too_few";
pub const OUT_OF_REACH: &str = "out_of_reach";
pub const NEVER_MEET: &str = "never_meet";
pub const TOO_FAR: &str = "colours_too_far";
pub const WASTED: &str = "wasted_move";

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub fn watched(position: &Position, options: &Options) -> (Outcome, Progress) {
    let monitor = Monitor::default();
    (solve_from(position, options, &monitor), monitor.progress())
}

pub fn played<'a>(position: &Position<'a>, line: &[Move]) -> Position<'a> {
    let mut position = position.clone();
    for &one in line {
        position.play(one).expect("a solver's move is legal");
    }
    position
}

pub fn meets_goal(position: &Position) -> bool {
    matches!(position.status(), Status::Solved | Status::Early)
}

/// The start, or where a random move or two leave the line going on.
pub fn random_start<'a>(rng: &mut Rng, level: &'a Level) -> Position<'a> {
    let mut position = Position::start(level);
    for _ in 0..pick(rng, &[0, 0, 1, 2]) {
        let next = rng.choice(position.moves()).map(|one| played(&position, &[one]));
        position = next.filter(|next| next.status() == Status::Playing).unwrap_or(position);
    }
    position
}

/// Every line that meets the goal, however soon, in dictionary order.
pub fn goal_lines(position: &Position) -> Vec<Line> {
    if meets_goal(position) {
        return vec![Vec::new()];
    }
    let through = |one| {
        let rests = goal_lines(&played(position, &[one]));
        rests.into_iter().map(move |rest| [vec![one], rest].concat())
    };
    position.moves().into_iter().flat_map(through).collect()
}

/// The length of a shortest line that clears, by breadth-first search; nothing if there is none.
/// It gives up past `most_boards`.
pub fn fewest_moves(start: &Position, most_boards: usize) -> Result<Option<usize>, ()> {
    let mut seen: HashSet<Board> = HashSet::from([start.board().clone()]);
    let mut layer = vec![start.clone()];
    for length in 0.. {
        if layer.iter().any(meets_goal) {
            return Ok(Some(length));
        } else if layer.is_empty() || seen.len() > most_boards {
            break;
        }
        let children =
            layer.iter().flat_map(|at| at.moves().into_iter().map(|one| played(at, &[one])));
        layer = children.filter(|child| seen.insert(child.board().clone())).collect();
    }
    if layer.is_empty() { Ok(None) } else { Err(()) }
}

/// What a run of random levels has met with. A property that met with nothing proves nothing.
#[derive(Default, Debug)]
pub struct Coverage(BTreeMap<&'static str, usize>);

impl Coverage {
    pub fn add(&mut self, outcome: &Outcome, progress: &Progress) {
        // A wrong cut only shows where there is a win to lose.
        let cuts = progress.cuts.iter().filter(|_| outcome.verdict == Verdict::Solved);
        for name in cuts.map(|cut| cut.0).chain([outcome.verdict.name()]) {
            *self.0.entry(name).or_default() += 1;
        }
    }

    pub fn assert_has(&self, names: &[&str]) {
        for name in names {
            assert!(self.0.get(name).is_some_and(|&times| times >= 10), "{name}: {self:?}");
        }
    }
}

/// Asks `engine` every kind of question about a position whose [`goal_lines`] are `lines`.
pub fn assert_answers(
    rng: &mut Rng,
    position: &Position,
    lines: &[Line],
    engine: &str,
    coverage: &mut Coverage,
) {
    let level = position.level();
    for (all, shortest) in [(false, false), (false, true), (true, false), (true, true)] {
        let options = options(|options| {
            (options.all, options.shortest) = (all, shortest);
            options.threads = Some(pick(rng, &[1, 2, 5]));
            options.most_listed = pick(rng, &[0, 3, 1000]);
            options.memory_mb = pick(rng, &[4, 512]);
        });
        let (outcome, progress) = watched(position, &options);
        let case = format!("{options:?} after {} moves of {level:?}", position.moves_played());
        assert_eq!(progress.engine, engine, "{case}");
        coverage.add(&outcome, &progress);

        let exact = match level.moves {
            MoveLimit::Exactly(moves) if !shortest => Some(moves - position.moves_played()),
            _ => None,
        };
        let length = exact.or(lines.iter().map(Vec::len).min());
        let counts = |line: &&Line| (exact.is_none() && !shortest) || Some(line.len()) == length;
        let counted: Vec<&Line> = lines.iter().filter(counts).collect();
        let verdict = if counted.is_empty() { Verdict::Unsolvable } else { Verdict::Solved };
        assert_eq!(outcome.verdict, verdict, "{case}");
        if let Some(&first) = counted.first() {
            assert_eq!(Some(outcome.line.len()), length, "{case}");
            assert!(counted.contains(&&outcome.line), "{case}");
            assert!(
                if exact.is_some() { outcome.line == *first } else { outcome.shortest },
                "{case}"
            );
        }
        assert_eq!(outcome.solutions.is_some(), all, "{case}");
        if let Some(solutions) = outcome.solutions {
            assert_eq!(
                (solutions.count, solutions.complete),
                (counted.len() as u64, true),
                "{case}"
            );
            assert!(
                solutions.lines.iter().eq(counted.into_iter().take(options.most_listed)),
                "{case}"
            );
        }
        if let Some((line, left)) = progress.closest {
            let board = played(position, &line).board().clone();
            assert_eq!(
                board.filled().filter(|(_, piece)| piece.can_clear()).count(),
                left,
                "{case}"
            );
        }
    }
}
