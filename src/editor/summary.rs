//! A level's verdict in a few words, and the searches that establish it.

use super::Tone;
use crate::advise::{self, Assessment, Finding, FindingKind, Limits, Standing};
use crate::level::Level;
use crate::rules::{Goal, MoveLimit};
use crate::solve::{Monitor, Options, Outcome, Verdict, solve_from};
use crate::trace::Position;
use crate::words::counted;
use std::time::Duration;

/// Shortcuts and counts are looked for unasked, so they never get longer than this.
const FOLLOW_UP_TIME: Duration = Duration::from_secs(5);

/// What the level list says of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// "solved in 3, unique".
    pub text: String,
    /// How good that is.
    pub tone: Tone,
}

/// What is known of a level so far.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// What is wrong with it.
    pub faults: Vec<Finding>,
    /// What the main search found.
    pub outcome: Option<Outcome>,
    /// How it stands: at first by the main search alone, later with shortcuts and counts.
    pub assessment: Option<Assessment>,
}

impl Findings {
    /// The solver's word.
    pub fn verdict(&self, level: &Level) -> Option<Summary> {
        let (outcome, assessment) = (self.outcome.as_ref()?, self.assessment.as_ref()?);
        let (moves, standing) = (outcome.line.len(), assessment.standing);
        let (text, tone) = match standing {
            _ if level.board.is_empty() && level.queue.is_empty() => {
                ("empty".to_owned(), Tone::Quiet)
            }
            Standing::Runs(links) if outcome.verdict == Verdict::Solved => {
                (standing.to_string(), if links == 0 { Tone::Quiet } else { Tone::Good })
            }
            Standing::Runs(links) => match level.goal {
                Some(Goal::Chain(count) | Goal::ChainClear(count, _)) if links < count.number() => {
                    (format!("{links} of {}", counted(count.number(), "link")), Tone::Warning)
                }
                _ => (format!("{standing}, goal missed"), Tone::Warning),
            },
            Standing::Unique => (format!("solved in {moves}, unique"), Tone::Good),
            Standing::Several(ways @ ..1000) => {
                (format!("solved in {moves}, {ways} ways"), Tone::Good)
            }
            Standing::Several(_) => (format!("solved in {moves}, many ways"), Tone::Good),
            Standing::Solvable if outcome.shortest || is_exact(level) => {
                (format!("solved in {moves}"), Tone::Good)
            }
            Standing::Solvable => (format!("solved in {moves} or fewer"), Tone::Good),
            Standing::Shortcut(_) => (standing.to_string(), Tone::Warning),
            Standing::Unsolvable => (standing.to_string(), Tone::Bad),
            Standing::Unknown => ("undecided".to_owned(), Tone::Quiet),
        };
        Some(Summary { text, tone })
    }

    /// The same, unless the stored solution is broken and that is the worst of it.
    pub fn summary(&self, level: &Level) -> Option<Summary> {
        let is_broken = self.faults.iter().any(|fault| fault.kind == FindingKind::Solution);
        let broken = || Summary { text: "stored solution broken".to_owned(), tone: Tone::Bad };
        match self.verdict(level) {
            Some(verdict) if verdict.tone == Tone::Bad => Some(verdict),
            verdict => is_broken.then(broken).or(verdict),
        }
    }
}

fn is_exact(level: &Level) -> bool {
    matches!(level.limit_in_force(), MoveLimit::Exactly(_))
}

/// Works out how a level stands, and shows `tell` each stage. Only the main search reports its
/// progress to the monitor.
pub(super) fn investigate(
    level: &Level,
    options: &Options,
    monitor: &Monitor,
    mut tell: impl FnMut(&Findings),
) -> Findings {
    let mut findings = Findings { faults: advise::faults(level), ..Findings::default() };
    tell(&findings);
    let start = Position::start(level);
    let outcome = solve_from(&start, options, monitor);
    let Outcome { verdict, ref line, shortest, .. } = outcome;
    let standing = match verdict {
        _ if !level.has_moves() => Standing::Runs(start.longest_chain()),
        Verdict::Solved
            if advise::intended_moves(level).is_some_and(|moves| line.len() < moves) =>
        {
            Standing::Shortcut(line.len())
        }
        Verdict::Solved => Standing::Solvable,
        Verdict::Unsolvable => Standing::Unsolvable,
        Verdict::Unknown => Standing::Unknown,
    };
    let chain = Position::after(level, line).map_or(0, |end| end.longest_chain());
    findings.assessment = Some(Assessment { standing, verdict, chain, line: line.clone() });
    findings.outcome = Some(outcome);
    tell(&findings);

    let has_more_to_learn = match standing {
        Standing::Solvable => shortest || is_exact(level),
        Standing::Unsolvable => is_exact(level),
        _ => false,
    };
    if has_more_to_learn {
        let time_limit =
            options.time_limit.map_or(FOLLOW_UP_TIME, |limit| limit.min(FOLLOW_UP_TIME));
        let limits = Limits {
            monitor: monitor.clone(),
            time_limit: Some(time_limit),
            threads: options.threads,
        };
        let fuller = advise::assess(level, &limits);
        if fuller.standing.is_settled() {
            findings.assessment = Some(Assessment { verdict, ..fuller });
            tell(&findings);
        }
    }
    findings
}
