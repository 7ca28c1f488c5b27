//! The assistant's jobs about a whole pack.

use super::solution_store::{self, FoundSolution};
use super::task::{ASKED_TIME, advice_task};
use crate::advise::{self, Candidate, GenerateRequest, JobResult, Limits, Rating, Update};
use crate::editor::document::{Document, Revision};
use crate::editor::jobs::{JobKind, JobSpawner, Task, TaskResult};
use crate::editor::notice::Notice;
use crate::level::Level;
use std::time::Duration;

/// For the rating of one generated level.
const RATING_TIME: Duration = Duration::from_secs(1);
/// How many variations fill the gallery.
const VARIATIONS: usize = 12;

/// What has been asked about one pack.
#[derive(Default)]
pub struct PackJobs {
    /// Generated levels to pick from.
    pub candidates: Option<Task<Candidate>>,
    /// The search for solutions to store, while it goes on.
    pub solutions: Option<Task<FoundSolution>>,
    duplicates: Option<(Revision, Task<Vec<usize>>)>,
}

impl PackJobs {
    /// The indices of levels that are the same up to mirroring and colour names, in groups.
    pub fn duplicates(&self) -> Option<&Task<Vec<usize>>> {
        self.duplicates.as_ref().map(|(_, task)| task)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.candidates.as_ref().is_some_and(Task::is_running)
            || self.solutions.is_some()
            || self.duplicates().is_some_and(Task::is_running)
    }

    pub(crate) fn poll(&mut self) {
        let Self { candidates, solutions, duplicates } = self;
        candidates.as_mut().map(Task::poll);
        solutions.as_mut().map(Task::poll);
        duplicates.as_mut().map(|(_, task)| task.poll());
    }

    pub(crate) fn generate(&mut self, jobs: &JobSpawner, request: GenerateRequest) {
        self.candidates = Some(advice_task(jobs, JobKind::Generator, None, move |limits, on| {
            let (mut items, brief) =
                (Vec::new(), Limits { time_limit: Some(RATING_TIME), ..limits.clone() });
            let made = advise::generate(&request, limits, |Update { found, done, total }| {
                let new = found.map(|level| Candidate {
                    rating: advise::difficulty(level, &brief).map(|it| Rating::new(it.score)),
                    level: level.clone(),
                });
                on(Update { found: new.as_ref(), done, total });
                items.extend(new);
            });
            made.map_or_else(TaskResult::refused, |made| {
                JobResult { items, whole: made.whole }.into()
            })
        }));
    }

    pub(crate) fn store_solutions(&mut self, jobs: &JobSpawner, document: &Document) {
        self.solutions = Some(solution_store::solve_selected(jobs, document));
    }

    /// Stores the solutions once their search has ended.
    pub(crate) fn finish_storing(&mut self, document: &mut Document) -> Option<Notice> {
        let task = self.solutions.take_if(|task| !task.is_running())?;
        Some(solution_store::store(task.items, document))
    }

    /// Starts to look for duplicates, unless that has been done for this revision.
    pub(crate) fn request_duplicates(&mut self, jobs: &JobSpawner, document: &Document) {
        if self.duplicates.as_ref().is_some_and(|(known, _)| *known == document.revision()) {
            return;
        }
        let contents = document.contents().clone();
        let task = Task::spawn(jobs, JobKind::Advice, move |_| {
            TaskResult::complete(advise::duplicates(&contents.to_pack().levels))
        });
        self.duplicates = Some((document.revision(), task));
    }
}

/// Starts to look for variations of a level.
pub(crate) fn find_similar(jobs: &JobSpawner, level: Level, seed: u64) -> Task<Candidate> {
    advice_task(jobs, JobKind::Generator, ASKED_TIME, move |limits, on| {
        advise::similar_levels(&level, VARIATIONS, seed, limits, on)
            .map_or_else(TaskResult::refused, Into::into)
    })
}
