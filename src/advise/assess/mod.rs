//! How good a puzzle a level is: its solutions, its difficulty, and what each cell does.

mod analyser;
mod analysis;
mod difficulty;
mod duplicates;
mod overlay;
mod player;
mod simulated;
mod solutions;
mod standing;
mod verdict;
mod walkthrough;

pub use analysis::{
    LevelAnalysis, Rated, analyse, analyse_within, assess, difficulty, difficulty_curve, solutions,
};
pub(super) use analysis::{assess_rated, assess_uncounted, assess_within, rating_within};
pub use difficulty::{Difficulty, Part, Rating};
pub(super) use duplicates::CanonicalForm;
pub use duplicates::duplicates;
pub use overlay::{Painted, PieceRole, Role, paint_effects, roles};
pub use simulated::{analyse_by_bots, is_simulated};
pub use solutions::{Family, FirstMove, SolutionList, first_moves};
pub use standing::{Assessment, Standing, intended_moves};
pub use verdict::LevelVerdict;
pub use walkthrough::{Trap, Walkthrough};
