//! Tries every format on some levels, to show what each would lose before anything is exported.

use super::scope::Sharing;
use crate::advise;
use crate::editor::document::Contents;
use crate::editor::jobs::{JobKind, JobSpawner, Task, TaskResult};
use crate::export::{self, Options};
use crate::formats::Format;
use crate::i18n::{Message, Worded};

/// What an export would come to.
#[derive(Debug, Default)]
pub struct ExportReview {
    /// The formats that fit: links first, and then those that keep everything.
    pub fits: Vec<FittingFormat>,
    /// The others, and why.
    pub misfits: Vec<(Format, Message)>,
    /// The indices of the levels whose stored solution does not win.
    pub failing_solutions: Vec<usize>,
}

/// A format that can hold the levels.
#[derive(Debug)]
pub struct FittingFormat {
    /// Which one.
    pub format: Format,
    /// What it does not keep.
    pub losses: Vec<Message>,
    /// What is changed for its game, or may play otherwise there.
    pub warnings: Vec<Message>,
    /// Whether those matter enough to ask first.
    pub needs_consent: bool,
}

impl ExportReview {
    /// The task ends with one item.
    pub(crate) fn spawn(
        jobs: &JobSpawner,
        contents: Contents,
        options: Options,
        sharing: Sharing,
    ) -> Task<Self> {
        Task::spawn(jobs, JobKind::Export, move |reporter| {
            let (pack, mut review) = (contents.to_pack(), Self::default());
            for &format in Format::WRITABLE {
                if reporter.monitor().is_cancelled() {
                    return TaskResult::complete(Vec::new());
                }
                let options = Options { answers: sharing.answers(format), ..options.clone() };
                match export::plan(&pack, format, options) {
                    Ok(plan) => review.fits.push(FittingFormat {
                        format,
                        needs_consent: plan.needs_consent(),
                        losses: plan.written.losses,
                        warnings: plan.written.warnings,
                    }),
                    Err(unfit) => review.misfits.push((format, unfit.message())),
                }
            }
            review.fits.sort_by_key(|fit| (!fit.format.is_link(), fit.needs_consent));
            if !sharing.omits_answers {
                let mut indices =
                    options.levels.unwrap_or_else(|| (0..pack.levels.len()).collect());
                indices.retain(|&index| advise::stored_solution_fails(&pack.levels[index]));
                review.failing_solutions = indices;
            }
            TaskResult::complete(vec![review])
        })
    }
}
