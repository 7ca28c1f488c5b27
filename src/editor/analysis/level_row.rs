//! What is known of one level, in figures.

use crate::advise::{LevelAnalysis, LevelVerdict, Severity, Standing};
use crate::editor::document::LevelVersion;
use crate::level::Level;
use crate::solve::Verdict;

/// A column of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`wording` names each")]
pub enum Column {
    #[default]
    Number,
    Title,
    Verdict,
    Moves,
    Solutions,
    Difficulty,
    Tags,
    Faults,
    Won,
    Time,
    Restarts,
    WrongMove,
}

/// A kind of level that a designer looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// Exactly one line wins.
    Unique,
    /// Several lines win.
    Several,
    /// It can be won in fewer moves than intended.
    Shortcut,
    /// It cannot be won.
    Unsolvable,
    /// It has an error or a warning.
    Faulty,
    /// It has not been searched, or a limit came first, so it may yet join any of the above.
    Undecided,
    /// A tester gave up on it.
    Stuck,
}

impl Category {
    /// Left to right.
    pub const ALL: [Self; 7] = [
        Self::Unique,
        Self::Several,
        Self::Shortcut,
        Self::Unsolvable,
        Self::Faulty,
        Self::Undecided,
        Self::Stuck,
    ];
}

/// One row of the table. A figure that is not known is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelRow {
    /// The verdict in a few words, once it has been searched.
    pub summary: Option<LevelVerdict>,
    /// The length of the shortest line that is known to meet the goal; for bots, the limit.
    pub moves: Option<usize>,
    /// How many lines win.
    pub solutions: Option<u64>,
    /// The estimate of its difficulty.
    pub difficulty: Option<f64>,
    /// In a level of chance, the percentage of its games that the first bot wins.
    pub win_rate: Option<f64>,
    /// How many faults it has.
    pub faults: usize,
    /// How many of them are errors.
    pub errors: usize,
    /// Whether a longer search would change none of this.
    pub is_complete: bool,
    /// How many games the win rate is of.
    games: usize,
    standing: Option<Standing>,
    verdict: Option<Verdict>,
    pub(crate) is_stuck: bool,
}

impl LevelRow {
    pub(crate) fn of(version: &LevelVersion) -> Self {
        Self::new(&version.level, version.cached_analysis().as_ref().map(|cached| &cached.result))
    }

    pub(crate) fn new(level: &Level, analysis: Option<&LevelAnalysis>) -> Self {
        let Some(analysis) = analysis else { return Self::default() };
        let assessment = analysis.assessment.as_ref();
        let standing = assessment.map(|assessment| assessment.standing);
        let verdict = analysis.outcome.as_ref().map(|outcome| outcome.verdict);
        let line = assessment.map(|assessment| assessment.line.len());
        let difficulty = analysis.difficulty.as_ref();
        let errors = analysis.faults.iter().filter(|fault| fault.severity == Severity::Error);
        let is_rated = difficulty
            .map_or(verdict == Some(Verdict::Unsolvable) || level.is_replay(), |it| it.whole);
        Self {
            summary: Some(analysis.summary(level).unwrap_or(LevelVerdict::Undecided)),
            moves: if analysis.simulations.is_empty() {
                line.filter(|&moves| moves > 0)
            } else {
                level.moves.most()
            },
            solutions: match standing {
                Some(Standing::Unique) => Some(1),
                Some(Standing::Several(count)) => Some(count),
                Some(Standing::Unsolvable) => Some(0),
                Some(Standing::Shortcut(_)) => {
                    analysis.solutions.as_ref().filter(|list| list.whole).map(|list| list.count)
                }
                _ => None,
            },
            difficulty: difficulty
                .filter(|_| verdict != Some(Verdict::Unsolvable))
                .map(|it| it.score),
            win_rate: analysis.simulations.first().map(|it| 100.0 * it.win_rate().share()),
            faults: analysis.faults.len(),
            errors: errors.count(),
            is_complete: (standing.is_some_and(Standing::is_settled) && is_rated)
                || analysis.is_fully_simulated(),
            games: analysis.simulations.first().map_or(0, |it| it.games.len()),
            standing,
            verdict,
            is_stuck: false,
        }
    }

    /// Whether it is known to be in a category.
    pub fn is_in(&self, category: Category) -> bool {
        match category {
            Category::Unique => self.standing == Some(Standing::Unique),
            Category::Several => self.solutions.is_some_and(|count| count > 1),
            Category::Shortcut => matches!(self.standing, Some(Standing::Shortcut(_))),
            Category::Unsolvable => self.verdict == Some(Verdict::Unsolvable),
            Category::Faulty => self.faults > 0,
            Category::Undecided if self.win_rate.is_some() => false,
            Category::Undecided => {
                !self.standing.is_some_and(Standing::is_settled)
                    || self.verdict == Some(Verdict::Unknown)
            }
            Category::Stuck => self.is_stuck,
        }
    }

    /// Grows with each thing that a search settles.
    pub(crate) fn knowledge(&self) -> ([bool; 5], usize) {
        let has_verdict = self.verdict.is_some_and(|verdict| verdict != Verdict::Unknown);
        let is_decided = !self.is_in(Category::Undecided);
        let known = [
            self.summary.is_some(),
            has_verdict,
            is_decided,
            self.is_complete,
            self.difficulty.is_some(),
        ];
        (known, self.games)
    }

    /// Whether anything that is said of the level contains `wanted`, which is in lower case.
    pub(crate) fn mentions(&self, version: &LevelVersion, wanted: &str) -> bool {
        let has = |text: &str| text.to_lowercase().contains(wanted);
        let Level { id, title, tags, game, .. } = &version.level;
        let in_faults = || {
            let cached = version.cached_analysis();
            cached.is_some_and(|it| it.result.faults.iter().any(|fault| has(&fault.to_string())))
        };
        [id, title].into_iter().chain(tags).any(|text| has(text))
            || has(game.name())
            || self.summary.is_some_and(|summary| has(&summary.to_string()))
            || Category::ALL.iter().any(|&it| self.is_in(it) && has(&it.to_string()))
            || (self.faults > 0 && in_faults())
    }
}
