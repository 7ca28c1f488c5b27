//! The jobs that ask the solver and the assistant about levels.

mod advice;
mod level_row;
mod list_solver;
mod live;
mod pack_jobs;
mod potentials;
mod solution_store;
mod survey;
mod task;

pub use advice::Advice;
pub use level_row::{Category, Column, LevelRow};
pub(super) use list_solver::ListSolver;

pub use live::{LiveAnalysis, SolverLine};
pub use pack_jobs::PackJobs;
pub(super) use pack_jobs::find_similar;
pub use potentials::{BestInView, Blunder, PotentialPoint, Potentials};
pub use survey::{LONG_SURVEY_TIME, PackAnalysis};
