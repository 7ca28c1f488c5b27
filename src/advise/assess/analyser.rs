//! The searches of one level, each of which asks only for what the earlier ones left open.

use super::difficulty::{Difficulty, SAMPLED_LINES};
use super::solutions::SolutionList;
use super::standing::{Assessment, Standing};
use crate::advise::job::Clock;
use crate::level::Level;
use crate::rules::MoveLimit;
use crate::solve::{Options, Outcome, Solutions, Verdict};
use crate::trace::Position;

pub(super) fn counting_shortest() -> Options {
    Options { shortest: true, all: true, most_listed: SAMPLED_LINES, ..Options::default() }
}

/// Runs one search. A test puts in its own, to see which are asked for.
pub(super) type Search<'a> = &'a dyn Fn(&Level, Options, &Clock) -> Outcome;

pub(super) fn search(level: &Level, options: Options, clock: &Clock) -> Outcome {
    clock.solve(&Position::start(level), options)
}

/// What the searches of one level have found so far.
pub(super) struct Analyser<'a> {
    level: &'a Level,
    search: Search<'a>,
    /// Of the main search.
    pub outcome: Outcome,
    pub assessment: Assessment,
    /// Whether a search has looked for lines that are shorter than an exact limit.
    tried_shorter: bool,
    /// Whether it is proven that no line is shorter than the assessment's.
    is_shortest: bool,
    /// Every line that wins within the move limit.
    all_lines: Option<Solutions>,
    /// The shortest lines that meet the goal.
    shortest_lines: Option<Solutions>,
}

impl<'a> Analyser<'a> {
    pub fn start(level: &'a Level, options: Options, clock: &Clock) -> Self {
        Self::new(level, &options, search(level, options.clone(), clock), &search)
    }

    /// Begins with the `outcome` of a main search under `options`.
    pub fn new(level: &'a Level, options: &Options, outcome: Outcome, search: Search<'a>) -> Self {
        let counted = outcome.solutions.clone();
        let (shortest_lines, all_lines) =
            if options.shortest { (counted, None) } else { (None, counted) };
        Self {
            level,
            search,
            assessment: Assessment::of_outcome(level, &outcome),
            tried_shorter: options.shortest,
            is_shortest: outcome.shortest,
            outcome,
            all_lines,
            shortest_lines,
        }
    }

    /// Under an exact limit, the main search does not see lines that meet the goal too soon.
    pub fn find_shortcut(&mut self, clock: &Clock) {
        let MoveLimit::Exactly(moves) = self.level.limit_in_force() else { return };
        if std::mem::replace(&mut self.tried_shorter, true) || self.level.is_replay() {
            return;
        }
        let Some(fewer) = moves.checked_sub(1) else {
            self.is_shortest = true;
            return;
        };
        let shorter = Level { moves: MoveLimit::AtMost(fewer), ..self.level.clone() };
        let found = (self.search)(&shorter, counting_shortest(), clock);
        self.is_shortest = found.shortest || found.verdict == Verdict::Unsolvable;
        if found.verdict == Verdict::Solved {
            self.assessment.standing = Standing::Shortcut(found.line.len());
            self.assessment.line = found.line;
            self.shortest_lines = found.solutions;
        }
    }

    /// Counts the winning lines, and lists the first of them in the same search.
    pub fn count(&mut self, most_listed: usize, clock: &Clock) {
        if self.outcome.verdict != Verdict::Solved || !self.is_shortest {
            return;
        }
        if self.all_lines.is_none() {
            let options = Options { all: true, most_listed, ..Options::default() };
            self.all_lines = (self.search)(self.level, options, clock).solutions;
        }
        if let Some(Solutions { count, complete: true, .. }) = self.all_lines
            && self.assessment.standing == Standing::Solvable
        {
            self.assessment.standing =
                if count == 1 { Standing::Unique } else { Standing::Several(count) };
        }
    }

    pub fn list(&self, clock: &Clock) -> SolutionList {
        SolutionList::new(self.level, &self.assessment, self.all_lines.as_ref(), clock)
    }

    pub fn rate(&self, clock: &Clock) -> Option<Difficulty> {
        let level = self.level;
        let (line, counted) = match self.assessment.standing {
            Standing::Runs(chain) => return Some(Difficulty::of_chain(chain)),
            Standing::Unknown if Position::is_won_by(level, &level.solution) => {
                (&level.solution, None)
            }
            Standing::Unknown | Standing::Unsolvable | Standing::Replay(_) => return None,
            _ if self.is_shortest => (&self.assessment.line, self.count_shortest(clock)),
            _ => (&self.assessment.line, None),
        };
        let Solutions { count, mut lines, complete } = counted.unwrap_or_default();
        if lines.is_empty() {
            lines.push(line.clone());
        }
        let measured = Difficulty::measure(level, &lines, count, clock);
        Some(Difficulty { whole: measured.whole && complete, ..measured })
    }

    /// How many shortest lines there are, and the first of them.
    fn count_shortest(&self, clock: &Clock) -> Option<Solutions> {
        if self.shortest_lines.is_some() {
            return self.shortest_lines.clone();
        }
        let length = self.assessment.line.len();
        let longest_counted = match self.level.moves.most() {
            Some(most) => most,
            None => length.max(Position::start(self.level).upcoming().len()),
        };
        match self.all_lines.clone() {
            Some(all) if longest_counted == length => Some(all),
            Some(mut all) if all.complete && all.count == all.lines.len() as u64 => {
                all.lines.retain(|line| line.len() == length);
                Some(Solutions { count: all.lines.len() as u64, ..all })
            }
            _ => (self.search)(self.level, counting_shortest(), clock).solutions,
        }
    }
}
