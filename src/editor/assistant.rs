//! The design assistant's jobs. Those about the shown level start by themselves, one at a time, when
//! their answers are on show, and every edit drops them.

use super::document::Revision;
use super::task::{AnyTask, Task};
use super::{Editor, Entry, Sheet, Tab, Tone};
use crate::advise::{
    self, Aim, Answer, Difficulty, FirstMove, Painted, PieceRole, Rated, Repair, Request,
    SolutionList, Standing,
};
use crate::board::Piece;
use crate::level::Level;
use crate::solve::Verdict;
use crate::trace::Position;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

/// For a job that starts by itself.
const UNASKED_TIME: Option<Duration> = Some(Duration::from_secs(8));
/// For a job that the designer chose.
const ASKED_TIME: Option<Duration> = Some(Duration::from_secs(60));

/// What the assistant shows on the start board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    /// Nothing.
    #[default]
    None,
    /// The first moves that still win.
    FirstMoves,
    /// Which pieces are essential and which are decoys.
    Roles,
    /// What painting each cell with the piece in hand would do.
    Effects,
}

/// The answers about the shown level.
#[derive(Default)]
pub struct Advice {
    pub solutions: Option<Task<SolutionList>>,
    pub difficulty: Option<Task<Difficulty>>,
    pub first_moves: Option<Task<FirstMove>>,
    pub roles: Option<Task<PieceRole>>,
    pub effects: Option<(Piece, Task<Painted>)>,
    pub repairs: Option<(Aim, Task<Repair>)>,
}

/// The assistant.
#[derive(Default)]
pub struct Assistant {
    /// What it shows on the start board.
    pub overlay: Overlay,
    /// What the designer wants repairs for, if they have said.
    pub aim: Option<Aim>,
    /// About the shown level.
    pub advice: Advice,
    /// Generated levels to pick from.
    pub candidates: Option<Task<Level>>,
    /// The difficulty of these levels, which stays true of them wherever they are moved.
    pub curve: Option<(Vec<Arc<Entry>>, Task<Rated>)>,
    /// The places of levels that are the same, in one revision of the pack.
    twins: Option<(Revision, Task<Vec<usize>>)>,
}

impl Assistant {
    /// The groups of levels that are the same up to mirroring and colour names.
    pub fn twins(&self) -> Option<&Task<Vec<usize>>> {
        self.twins.as_ref().map(|(_, task)| task)
    }

    fn tasks(&mut self) -> impl Iterator<Item = &mut dyn AnyTask> {
        fn any<T>(task: &mut Task<T>) -> &mut dyn AnyTask {
            task
        }
        let Advice { solutions, difficulty, first_moves, roles, effects, repairs } =
            &mut self.advice;
        let tasks = [
            solutions.as_mut().map(any),
            difficulty.as_mut().map(any),
            first_moves.as_mut().map(any),
            roles.as_mut().map(any),
            effects.as_mut().map(|(_, task)| any(task)),
            repairs.as_mut().map(|(_, task)| any(task)),
            self.candidates.as_mut().map(any),
            self.curve.as_mut().map(|(_, task)| any(task)),
            self.twins.as_mut().map(|(_, task)| any(task)),
        ];
        tasks.into_iter().flatten()
    }

    /// Stops every job, keeping what it has found. Says whether any was running.
    pub(super) fn stop(&mut self) -> bool {
        self.tasks().filter(|task| task.is_running()).map(|task| task.stop()).count() > 0
    }
}

fn single<T>(item: Option<T>, is_whole: impl FnOnce(&T) -> bool) -> Result<Answer<T>, String> {
    Ok(Answer { whole: item.as_ref().is_none_or(is_whole), items: item.into_iter().collect() })
}

impl Editor {
    /// The aim that repairs are sought for: the designer's, or else what the level plainly lacks.
    pub(crate) fn repair_aim(&self) -> Option<Aim> {
        let level = self.document.level().filter(|level| !level.board.is_empty())?;
        let now = self.analysis.as_ref()?.findings.assessment.as_ref()?;
        let lacks = now.verdict == Verdict::Unsolvable
            || matches!(now.standing, Standing::Shortcut(_) | Standing::Runs(_));
        self.assistant.aim.or(lacks.then(|| Aim::natural(level, now)))
    }

    /// Each level's difficulty, as far as it has been rated.
    pub(crate) fn ratings(&self) -> Vec<Option<f64>> {
        let scores: HashMap<_, _> = (self.assistant.curve.iter())
            .flat_map(|(rated, task)| {
                task.items.iter().map(|item| (Arc::as_ptr(&rated[item.index]), &item.difficulty))
            })
            .filter_map(|(entry, difficulty)| Some((entry, difficulty.as_ref()?.score)))
            .collect();
        self.document
            .entries()
            .iter()
            .map(|entry| scores.get(&Arc::as_ptr(entry)).copied())
            .collect()
    }

    /// Takes in results and starts what is wanted next. Says whether any job is running.
    pub(super) fn assist(&mut self) -> bool {
        self.assistant.tasks().for_each(|task| task.advance(&mut self.jobs));
        self.find_twins();
        let is_busy = |editor: &mut Self| editor.assistant.tasks().any(|task| task.is_running());
        let is_decided = self
            .analysis
            .as_ref()
            .is_some_and(|analysis| !analysis.is_running() && !analysis.was_cancelled());
        if let Some(entry) = self.analysed.clone().filter(|_| is_decided && self.play.is_none()) {
            self.start_overlay(entry.clone());
            if self.settings.inspector && (!is_busy(self) || self.assistant.aim.is_some()) {
                self.start_next_answer(entry);
            }
        }
        is_busy(self)
    }

    fn start_overlay(&mut self, entry: Arc<Entry>) {
        let (advice, jobs, piece) = (&mut self.assistant.advice, &mut self.jobs, self.hand.piece);
        match self.assistant.overlay {
            Overlay::FirstMoves if advice.first_moves.is_none() => {
                advice.first_moves = Some(Task::start(jobs, ASKED_TIME, move |limits, on| {
                    Ok(advise::first_moves(&Position::start(&entry.level), limits, on))
                }));
            }
            Overlay::Roles if advice.roles.is_none() => {
                advice.roles = Some(Task::start(jobs, ASKED_TIME, move |limits, on| {
                    Ok(advise::roles(&entry.level, limits, on))
                }));
            }
            Overlay::Effects if advice.effects.as_ref().is_none_or(|(held, _)| *held != piece) => {
                let task = Task::start(jobs, ASKED_TIME, move |limits, on| {
                    Ok(advise::paint_effects(&entry.level, Some(piece), limits, on))
                });
                advice.effects = Some((piece, task));
            }
            _ => {}
        }
    }

    fn start_next_answer(&mut self, entry: Arc<Entry>) {
        let (tab, time_limit) =
            (self.view.tab, if self.assistant.aim.is_some() { ASKED_TIME } else { UNASKED_TIME });
        let is_failing =
            self.analysis.as_ref().and_then(|analysis| analysis.findings.verdict(&entry.level));
        let is_failing =
            is_failing.is_some_and(|verdict| matches!(verdict.tone, Tone::Warning | Tone::Bad));
        let aim =
            self.repair_aim().filter(|_| tab == Tab::Design || tab == Tab::Chain && is_failing);
        let (advice, jobs) = (&mut self.assistant.advice, &mut self.jobs);
        if tab == Tab::Design && entry.level.has_moves() && advice.solutions.is_none() {
            advice.solutions = Some(Task::start(jobs, UNASKED_TIME, move |limits, _| {
                single(Some(advise::solutions(&entry.level, limits)), |list| list.whole)
            }));
        } else if tab == Tab::Design && advice.difficulty.is_none() {
            advice.difficulty = Some(Task::start(jobs, UNASKED_TIME, move |limits, _| {
                single(advise::difficulty(&entry.level, limits), |difficulty| difficulty.whole)
            }));
        } else if let Some(aim) =
            aim.filter(|aim| advice.repairs.as_ref().is_none_or(|(sought, _)| sought != aim))
        {
            let task = Task::start(jobs, time_limit, move |limits, on| {
                Ok(advise::repairs(&entry.level, aim, limits, on))
            });
            advice.repairs = Some((aim, task));
        }
    }

    fn find_twins(&mut self) {
        let (revision, is_on_show) =
            (self.document.revision(), self.view.sheet == Some(Sheet::Pack));
        self.assistant.twins.take_if(|(known, _)| *known != revision || !is_on_show);
        if is_on_show && self.assistant.twins.is_none() {
            let contents = self.document.contents().clone();
            let task = Task::start(&mut self.jobs, None, move |_, _| {
                Ok(Answer { items: advise::twins(&contents.to_pack().levels), whole: true })
            });
            self.assistant.twins = Some((revision, task));
        }
    }

    pub(super) fn generate(&mut self, request: Request) {
        self.assistant.candidates = Some(Task::start(&mut self.jobs, None, move |limits, on| {
            advise::generate(&request, limits, on).map_err(|error| error.to_string())
        }));
    }

    pub(super) fn rate_levels(&mut self) {
        let contents = self.document.contents().clone();
        let task = Task::start(&mut self.jobs, ASKED_TIME, move |limits, on| {
            Ok(advise::difficulty_curve(&contents.to_pack().levels, limits, on))
        });
        self.assistant.curve = Some((self.document.entries().to_vec(), task));
    }

    /// Easiest first; levels with no rating keep their order at the end.
    pub(super) fn sort_by_difficulty(&mut self) {
        let (ratings, entries) = (self.ratings(), self.document.entries());
        let score = |index: usize| ratings[index].unwrap_or(f64::INFINITY);
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by(|&one, &other| score(one).total_cmp(&score(other)));
        let shown = order.iter().position(|&index| index == self.document.current()).unwrap_or(0);
        let sorted = order.iter().map(|&index| entries[index].clone()).collect();
        self.document.splice("Sort by difficulty", 0..order.len(), sorted, shown);
    }
}
