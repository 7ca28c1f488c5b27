//! The attempts that are open beside a pack, and the search for where each went wrong.

use crate::editor::context::Context;
use crate::editor::dialogs::News;
use crate::editor::document::{Document, LevelId, LevelVersion, Revision};
use crate::editor::io::{file_name, load_attempts};
use crate::editor::jobs::{Job, JobKind, JobSpawner};
use crate::editor::notice::Notice;
use crate::i18n::Worded;
use crate::play::{self, Attempts, AttemptsError, Mistake, Results};
use crate::solve::Options;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// For each position of a line.
const TIME_LIMIT: Duration = Duration::from_secs(3);

/// One for each attempt at a level.
type Mistakes = (LevelId, Vec<Mistake>);

/// What testers did on one level.
pub struct TestedLevel {
    /// Their attempts.
    pub results: Results,
    /// One for each attempt, once they have been looked for.
    pub mistakes: Option<Vec<Mistake>>,
    /// The version that the mistakes are about.
    version: Arc<LevelVersion>,
}

impl TestedLevel {
    /// The move at which attempts went wrong most often, and how often.
    pub fn commonest_mistake(&self) -> Option<(usize, usize)> {
        let mut counts = BTreeMap::new();
        for mistake in self.mistakes.iter().flatten() {
            if let &Mistake::At(number) = mistake {
                *counts.entry(number).or_insert(0) += 1;
            }
        }
        counts.into_iter().min_by_key(|&(_, count)| Reverse(count))
    }
}

/// All attempts at one pack. They are no part of its file.
#[derive(Default)]
pub struct Playtests {
    /// What each tester is called: the name of the file.
    pub names: Vec<String>,
    testers: Vec<Attempts>,
    levels: HashMap<LevelId, TestedLevel>,
    opening: Vec<(PathBuf, Job<Result<Attempts, AttemptsError>>)>,
    search: Option<(Revision, Job<Mistakes>)>,
}

impl Playtests {
    /// What testers did on a level, if any tried it.
    pub fn of(&self, level: LevelId) -> Option<&TestedLevel> {
        self.levels.get(&level)
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.opening.is_empty() || self.search.as_ref().is_some_and(|(_, job)| job.is_running())
    }

    pub(crate) fn open(&mut self, jobs: &JobSpawner, path: PathBuf) {
        self.opening.push((path.clone(), load_attempts(jobs, path)));
    }

    /// Adds one tester's attempts, unless the very same are there already.
    pub(crate) fn add(&mut self, name: String, attempts: Attempts, document: &Document) -> Notice {
        let levels = || document.levels().iter().map(|version| &version.level);
        let (found, missing) = play::results(levels(), std::slice::from_ref(&attempts));
        if !found.is_empty() && !self.testers.contains(&attempts) {
            self.names.push(name);
            self.testers.push(attempts);
            let tested = |(index, results): (usize, _)| {
                let version = document.levels()[index].clone();
                (version.id, TestedLevel { results, mistakes: None, version })
            };
            self.levels =
                play::results(levels(), &self.testers).0.into_iter().map(tested).collect();
            self.search = None;
        }
        Notice::AttemptsAdded { levels: found.len(), missing }
    }

    pub(crate) fn poll(&mut self, document: &Document, cx: &mut Context<'_>) {
        for (path, mut job) in std::mem::take(&mut self.opening) {
            match job.try_next() {
                Some(Ok(attempts)) => {
                    let name = file_name(&path);
                    let name = name.strip_suffix(play::EXTENSION).unwrap_or(&name);
                    cx.outbox.notify(self.add(
                        name.trim_end_matches('.').into(),
                        attempts,
                        document,
                    ));
                }
                Some(Err(error)) => {
                    cx.dialogs.show_news(News::OpenFailed { path, cause: error.message() });
                }
                None if job.is_running() => self.opening.push((path, job)),
                None => {}
            }
        }
        match &mut self.search {
            _ if self.levels.is_empty() => {}
            Some((revision, job)) if *revision == document.revision() => {
                for (id, mistakes) in job.drain() {
                    self.levels.entry(id).and_modify(|tested| tested.mistakes = Some(mistakes));
                }
            }
            _ => self.find_mistakes(cx.jobs, document),
        }
    }

    /// Searches the levels that have not been searched as they are now.
    fn find_mistakes(&mut self, jobs: &JobSpawner, document: &Document) {
        let mut open = Vec::new();
        for version in document.levels() {
            let Some(tested) = self.levels.get_mut(&version.id) else { continue };
            let (was, now) = (&tested.version.level, &version.level);
            if !was.same_puzzle(now) {
                tested.results.has_changed |= (&was.board, &was.queue) != (&now.board, &now.queue)
                    || (&was.layers, &was.refill) != (&now.layers, &now.refill);
                (tested.version, tested.mistakes) = (version.clone(), None);
            }
            if tested.mistakes.is_none() {
                open.push((version.clone(), tested.results.attempts.clone()));
            }
        }
        let options =
            Options { threads: Some(1), time_limit: Some(TIME_LIMIT), ..Options::default() };
        let job = jobs.spawn(JobKind::Solver, move |reporter| {
            let monitor = reporter.monitor.muted();
            for (version, attempts) in open.iter().take_while(|_| !monitor.is_cancelled()) {
                let lines = attempts.iter().map(|reviewed| &reviewed.attempt.moves);
                let find =
                    |line: &Vec<_>| play::find_mistake(&version.level, line, &options, &monitor);
                reporter.send((version.id, lines.map(find).collect()));
            }
        });
        self.search = Some((document.revision(), job));
    }
}
