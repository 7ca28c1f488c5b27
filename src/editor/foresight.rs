//! Which moves of a line leave the level winnable.

use super::Entry;
use super::job::{Job, Jobs};
use crate::rules::Move;
use crate::solve::{Options, Outcome, Verdict, solve_from};
use crate::trace::Position;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// For each position.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// What the solver has said of the positions of one level, by the lines that lead to them.
#[derive(Default)]
pub(super) struct Foresight {
    known: BTreeMap<Vec<Move>, Outcome>,
    job: Option<(Vec<Move>, Job<Outcome>)>,
}

impl Foresight {
    pub fn outcome(&self, line: &[Move]) -> Option<&Outcome> {
        self.known.get(line)
    }

    /// A win from a later position is a win from this one too.
    pub fn verdict(&self, line: &[Move]) -> Option<Verdict> {
        let mut later =
            self.known.range(line.to_vec()..).take_while(|(other, _)| other.starts_with(line));
        let is_winnable = later.any(|(_, outcome)| outcome.verdict == Verdict::Solved);
        is_winnable.then_some(Verdict::Solved).or(self.outcome(line).map(|outcome| outcome.verdict))
    }

    pub fn is_working(&self) -> bool {
        self.job.as_ref().is_some_and(|(_, job)| job.is_running())
    }

    /// Works on the position that was asked for, then on those of `line` from its end.
    pub fn work(
        &mut self,
        jobs: &mut Jobs,
        entry: &Arc<Entry>,
        line: &[Move],
        asked: Option<&[Move]>,
    ) {
        if let Some((line, job)) = &mut self.job {
            self.known.extend(jobs.news(job).into_iter().map(|outcome| (line.clone(), outcome)));
        }
        let unmarked = || {
            (0..=line.len())
                .rev()
                .map(|moves| &line[..moves])
                .find(|start| self.verdict(start).is_none())
        };
        let Some(next) = asked.filter(|asked| self.outcome(asked).is_none()).or_else(unmarked)
        else {
            self.job = None;
            return;
        };
        if self.job.as_ref().is_some_and(|(under_way, _)| under_way == next) {
            return;
        }
        let (entry, moves) = (entry.clone(), next.to_vec());
        let job = jobs.start("look-ahead", move |reporter| {
            let options = Options { time_limit: Some(TIME_LIMIT), ..Options::default() };
            reporter.send(match Position::after(&entry.level, &moves) {
                Ok(position) => solve_from(&position, &options, &reporter.monitor.muted()),
                Err(_) => Outcome {
                    verdict: Verdict::Unsolvable,
                    line: Vec::new(),
                    shortest: false,
                    solutions: None,
                },
            });
        });
        self.job = Some((next.to_vec(), job));
    }
}
