//! Solves a level once for its verdict, its count and its difficulty.
//!
//! The main search finds a winning line. Each later stage searches only for what the earlier ones
//! left open, so a level takes three searches at most.

use super::analyser::{Analyser, counting_shortest, search};
use super::difficulty::{Difficulty, Rating, SAMPLED_LINES};
use super::solutions::SolutionList;
use super::standing::{Assessment, Standing, assess_chain};
use crate::advise::job::{Clock, Evaluation, JobResult, Limits, Update};
use crate::advise::lint::{Finding, faults};
use crate::level::Level;
use crate::puyo::{Potential, has_triggers};
use crate::rules::Move;
use crate::simulate::Report;
use crate::solve::{Best, Monitor, Options, Outcome, Verdict, best, solve_from};
use crate::trace::Position;
use std::sync::Arc;
use std::time::Duration;

/// The stages after the main search run unasked, so none gets longer than this.
const STAGE_TIME: Duration = Duration::from_secs(5);

/// What is known of a level so far. The fields are filled in this order.
#[derive(Clone, Debug, Default)]
pub struct LevelAnalysis {
    /// What is wrong with it.
    pub faults: Vec<Finding>,
    /// The links that one or two more puyos would start, on a board with no moves; else 0.
    pub potential: usize,
    /// What the main search found.
    pub outcome: Option<Outcome>,
    /// How it stands: at first by the main search alone, later with the shortcut and the count.
    pub assessment: Option<Assessment>,
    /// Its winning lines.
    pub solutions: Option<SolutionList>,
    /// How hard it is. This stays `None` if no winning line is known.
    pub difficulty: Option<Difficulty>,
    /// The highest score found, if [`Self::with_best_score`] has looked for it.
    pub best_score: Option<Best>,
    /// In a level of chance, the games of each bot that has played. The solver's fields stay empty.
    pub simulations: Vec<Arc<Report>>,
    /// What the first bot plays on the level's own seed.
    pub bot_line: Option<Vec<Move>>,
}

impl LevelAnalysis {
    /// Searches for the highest score, until that is proven or `monitor` is cancelled.
    #[must_use]
    pub fn with_best_score(mut self, level: &Level, monitor: &Monitor) -> Self {
        let known = self.best_score.map(|best| best.line).unwrap_or_default();
        let found = best(level, &known, &Options::default(), monitor);
        if self.outcome.as_ref().is_none_or(|outcome| outcome.verdict == Verdict::Unknown) {
            let outcome = found.outcome(level);
            self.assessment = Some(Assessment::of_outcome(level, &outcome));
            self.outcome = Some(outcome);
        }
        Self { best_score: Some(found), ..self }
    }
}

/// Analyses a level, and shows `on_stage` what is known after each stage. Only the main search
/// reports its progress to `monitor`, but cancelling it ends them all.
pub fn analyse(
    level: &Level,
    options: &Options,
    monitor: &Monitor,
    on_stage: impl FnMut(&LevelAnalysis),
) -> LevelAnalysis {
    let limits = Limits {
        monitor: monitor.clone(),
        time_limit: Some(options.time_limit.map_or(STAGE_TIME, |limit| limit.min(STAGE_TIME))),
        threads: options.threads,
        memory_mb: Some(options.memory_mb),
    };
    let main_search = || {
        let outcome = solve_from(&Position::start(level), options, monitor);
        Analyser::new(level, options, outcome, &search)
    };
    run_stages(level, main_search, || Clock::start(&limits), on_stage)
}

/// Like [`analyse`], with one time limit for all the stages and no reports on the way.
pub fn analyse_within(level: &Level, limits: &Limits) -> LevelAnalysis {
    let clock = Clock::start(limits);
    let main_search = || Analyser::start(level, Options::default(), &clock);
    run_stages(level, main_search, || clock.clone(), |_| ())
}

fn run_stages<'a>(
    level: &Level,
    main_search: impl FnOnce() -> Analyser<'a>,
    stage_clock: impl Fn() -> Clock,
    mut on_stage: impl FnMut(&LevelAnalysis),
) -> LevelAnalysis {
    let mut analysis = LevelAnalysis { faults: faults(level), ..LevelAnalysis::default() };
    if !level.has_moves() && has_triggers(&level.rules()) {
        analysis.potential = Potential::of(&level.playfield(), &level.rules(), &[]).links();
    }
    on_stage(&analysis);

    let mut analyser = main_search();
    analysis.outcome = Some(analyser.outcome.clone());
    analysis.assessment = Some(analyser.assessment.clone());
    on_stage(&analysis);

    let mut show_if_changed = |assessment: &Assessment| {
        if analysis.assessment.as_ref() != Some(assessment) {
            analysis.assessment = Some(assessment.clone());
            on_stage(&analysis);
        }
    };
    analyser.find_shortcut(&stage_clock());
    show_if_changed(&analyser.assessment);
    analyser.count(Options::default().most_listed, &stage_clock());
    show_if_changed(&analyser.assessment);
    analysis.solutions = Some(analyser.list(&stage_clock()));
    on_stage(&analysis);

    analysis.difficulty = analyser.rate(&stage_clock());
    if analysis.difficulty.is_some() {
        on_stage(&analysis);
    }
    analysis
}

/// Finds how a level stands.
pub fn assess(level: &Level, limits: &Limits) -> Assessment {
    assess_within(level, &Clock::start(limits))
}

pub(in crate::advise) fn assess_within(level: &Level, clock: &Clock) -> Assessment {
    if !level.has_moves() {
        return assess_chain(level);
    }
    let mut analyser = Analyser::start(level, Options::default(), clock);
    analyser.find_shortcut(clock);
    if analyser.assessment.standing == Standing::Solvable {
        analyser.count(0, clock);
    }
    analyser.assessment
}

/// Like [`assess_within`] for a level with moves, but it leaves the winning lines uncounted.
pub(in crate::advise) fn assess_uncounted(level: &Level, clock: &Clock) -> Assessment {
    let mut analyser = Analyser::start(level, Options::default(), clock);
    analyser.find_shortcut(clock);
    analyser.assessment
}

/// Like [`assess_within`], with the rating of a level that `is_wanted`. If a limit leaves the
/// rating partial, the level stands as merely solvable.
pub(in crate::advise) fn assess_rated(
    level: &Level,
    clock: &Clock,
    is_wanted: impl Fn(&Assessment) -> bool,
) -> Assessment {
    let mut analyser = Analyser::start(level, Options::default(), clock);
    analyser.find_shortcut(clock);
    analyser.count(SAMPLED_LINES, clock);
    if is_wanted(&analyser.assessment) {
        match analyser.rate(clock) {
            Some(rated) if rated.whole => {
                analyser.assessment.rating = Some(Rating::new(rated.score))
            }
            Some(_) => analyser.assessment.standing = Standing::Solvable,
            None => {}
        }
    }
    analyser.assessment
}

/// Lists and groups the winning lines.
pub fn solutions(level: &Level, limits: &Limits) -> SolutionList {
    let (clock, listing) = (Clock::start(limits), Options { all: true, ..Options::default() });
    let mut analyser = Analyser::start(level, listing, &clock);
    analyser.find_shortcut(&clock);
    analyser.count(Options::default().most_listed, &clock);
    analyser.list(&clock)
}

/// Estimates a level's difficulty, unless no winning line is known.
pub fn difficulty(level: &Level, limits: &Limits) -> Option<Difficulty> {
    rate(level, &Clock::start(limits)).result
}

pub(in crate::advise) fn rating_within(level: &Level, clock: &Clock) -> Option<Rating> {
    rate(level, clock).result.map(|difficulty| Rating::new(difficulty.score))
}

/// The difficulty of one level of a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Rated {
    /// Its place in the pack, from 0.
    pub index: usize,
    /// Nothing, if no winning line is known.
    pub difficulty: Option<Difficulty>,
}

/// The difficulty of each level, in their order.
pub fn difficulty_curve(
    levels: &[Level],
    limits: &Limits,
    mut on: impl FnMut(Update<'_, Rated>),
) -> JobResult<Rated> {
    let evaluate = |&index: &usize, clock: &Clock| {
        let Evaluation { result: difficulty, settled } = rate(&levels[index], clock);
        Evaluation { result: Some(Rated { index, difficulty }), settled }
    };
    let all = (0..levels.len(), levels.len());
    let mut curve = Clock::start(limits).evaluate_all(all, evaluate, &mut on);
    curve.items.sort_by_key(|rated| rated.index);
    curve
}

fn rate(level: &Level, clock: &Clock) -> Evaluation<Difficulty> {
    let analyser = Analyser::start(level, counting_shortest(), clock);
    let result = analyser.rate(clock);
    let has_none = analyser.outcome.verdict == Verdict::Unsolvable || level.is_replay();
    Evaluation { settled: result.as_ref().map_or(has_none, |rated| rated.whole), result }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::rules::{Game, MoveLimit};
    use std::cell::RefCell;

    /// The move limit of each search of a full analysis, and whether it counts.
    fn searches(row: &str, moves: MoveLimit) -> Vec<(MoveLimit, bool)> {
        let level = Level { moves, ..Level::new(Game::Mayan, Board::from_rows([row]).unwrap()) };
        let asked = RefCell::new(Vec::new());
        let record = |level: &Level, options: Options, clock: &Clock| {
            asked.borrow_mut().push((level.moves, options.all));
            search(level, options, clock)
        };
        let (options, clock) = (Options::default(), Clock::start(&Limits::default()));
        let main_search =
            || Analyser::new(&level, &options, record(&level, options.clone(), &clock), &record);
        let analysis = run_stages(&level, main_search, || clock.clone(), |_| ());
        assert_eq!(analysis.difficulty, difficulty(&level, &Limits::default()));
        asked.into_inner()
    }

    #[test]
    fn no_search_is_repeated() {
        use MoveLimit::{Any, AtMost, Exactly};
        assert_eq!(searches("RR..R", Any), [(Any, false), (Any, true)]);
        assert_eq!(searches("RR..R", AtMost(1)), [(AtMost(1), false)]);
        assert_eq!(searches("RR..R", AtMost(3)), [(AtMost(3), false), (AtMost(3), true)]);
        for moves in [2, 3] {
            let (exact, shorter) = (Exactly(moves), AtMost(moves - 1));
            assert_eq!(searches("RR..R", exact), [(exact, false), (shorter, true), (exact, true)]);
        }
    }
}
