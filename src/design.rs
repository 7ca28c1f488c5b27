//! A designer's questions, for a game's own tools: what is wrong with a level, how good a puzzle
//! it is, and what other levels there are.
//!
//! ```
//! use rensa::design::{self, Limits, Request};
//! use rensa::level::Level;
//! use rensa::rules::Game;
//!
//! let mut request = Request::new(Level::blank(Game::Mayan));
//! (request.moves, request.unique) = (Some(2), true);
//! for level in design::generate(&request, &Limits::default())? {
//!     assert!(design::lint(&level).is_empty());
//!     assert_eq!(design::assess(&level, &Limits::default()).solutions, Some(1));
//! }
//! # Ok::<(), design::RequestError>(())
//! ```

use crate::advise::{self, GenerateRequest, Severity, Standing};
use crate::board::Pos;
use crate::i18n::Worded;
use crate::level::Level;
use crate::rules::Move;
use crate::solve::{Monitor, Verdict};
use std::time::Duration;

/// When to stop, and what to use. The default is no limit, on all cores.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// For the whole call.
    pub time_limit: Option<Duration>,
    /// All cores if `None`. It changes no whole answer.
    pub threads: Option<usize>,
    /// Cancels the call from another thread.
    pub monitor: Monitor,
}

impl Limits {
    fn for_job(&self) -> advise::Limits {
        let Self { time_limit, threads, monitor } = self.clone();
        advise::Limits { time_limit, threads, monitor, memory_mb: None }
    }
}

/// Something wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// A name for programs, such as `too-few`, as in `rensa trace --json`.
    pub kind: &'static str,
    /// Whether it proves that the level, or its stored solution, cannot win. Otherwise it may be meant.
    pub is_error: bool,
    /// A sentence or two in English. The wording may change.
    pub text: String,
    /// The cells of the start board that it is about.
    pub cells: Vec<Pos>,
}

/// The faults that show without a search, errors first. They are those of `rensa check`.
pub fn lint(level: &Level) -> Vec<Fault> {
    let fault = |finding: advise::Finding| Fault {
        kind: finding.problem.name(),
        is_error: finding.severity == Severity::Error,
        text: finding.message().english(),
        cells: finding.cells(),
    };
    advise::faults(level).into_iter().map(fault).collect()
}

/// How good a puzzle a level is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// Whether it can be won.
    pub verdict: Verdict,
    /// A winning line; empty unless solved.
    pub line: Vec<Move>,
    /// How many lines win, as `rensa solve --all` counts them, unless a limit came first.
    pub solutions: Option<u64>,
    /// A line that meets the goal in fewer moves than intended, if one was found.
    pub shortcut: Option<Vec<Move>>,
    /// An estimate, greater for harder, if a winning line is known. Compare it only between levels
    /// of one game, rated by one version of Rensa.
    pub difficulty: Option<f64>,
    /// False if a limit left any of this open.
    pub complete: bool,
}

/// Solves a level, counts its solutions, looks for a shortcut and estimates its difficulty.
pub fn assess(level: &Level, limits: &Limits) -> Assessment {
    let analysis = advise::analyse_within(level, &limits.for_job());
    let (verdict, line) = analysis
        .outcome
        .map_or((Verdict::Unknown, Vec::new()), |outcome| (outcome.verdict, outcome.line));
    let list = analysis.solutions;
    let solutions = list.as_ref().and_then(|list| match list.standing {
        Standing::Several(count) => Some(count),
        _ => list.whole.then_some(list.count),
    });
    let is_settled = list.as_ref().is_some_and(|list| list.standing.is_settled());
    let is_rated = analysis.difficulty.as_ref().is_none_or(|difficulty| difficulty.whole);
    Assessment {
        verdict,
        line,
        solutions,
        shortcut: list.and_then(|list| list.shortcut),
        difficulty: analysis.difficulty.map(|difficulty| difficulty.score),
        complete: is_settled && is_rated && solutions.is_some(),
    }
}

/// What to generate. In one version of Rensa, it gives the same levels on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Gives the game, the board's size, the goals, the layers and the refill. Its pieces are ignored.
    pub template: Level,
    /// The length of the shortest solution.
    pub moves: Option<usize>,
    /// The links of a board that runs by itself, or the fewest in a solution's last chain.
    pub chain: Option<usize>,
    /// Whether exactly one line must win.
    pub unique: bool,
    /// Whether a goal of a score or a total is set to the most that the moves allow.
    pub fit_goals: bool,
    /// The most colours to use.
    pub colours: Option<usize>,
    /// How many levels. No two are the same up to mirroring and colours.
    pub count: usize,
    /// Picks one of the endless series of levels.
    pub seed: u64,
}

impl Request {
    /// One level like the template, with the defaults of `rensa generate`.
    pub fn new(template: Level) -> Self {
        let GenerateRequest {
            template, moves, chain, unique, fit_goals, colours, count, seed, ..
        } = GenerateRequest::new(template);
        Self { template, moves, chain, unique, fit_goals, colours, count, seed }
    }
}

/// A request that no level can meet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message().english())]
pub struct RequestError(advise::GenerateError);

/// Makes levels, each with its solution. There are fewer than asked for if a limit came first, or
/// if no more could be found.
pub fn generate(request: &Request, limits: &Limits) -> Result<Vec<Level>, RequestError> {
    let Request { template, moves, chain, unique, fit_goals, colours, count, seed } =
        request.clone();
    let usual = GenerateRequest::new(template);
    let request =
        GenerateRequest { moves, chain, unique, fit_goals, colours, count, seed, ..usual };
    let made = advise::generate(&request, &limits.for_job(), |_| ()).map_err(RequestError)?;
    Ok(made.items)
}
