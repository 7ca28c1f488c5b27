//! Answers a designer's questions: why a chain stops, what would mend it, how hard a level is.
//!
//! `faults`, `explain`, `story`, `parting` and `twins` need no search. The rest take
//! `Limits`, hand over `Update`s as they go, and say whether their answer is whole.

mod dice;
mod difficulty;
mod edit;
mod explain;
mod faults;
mod finding;
mod generate;
mod job;
mod near_miss;
mod new_link;
mod overlay;
mod parting;
mod phrase;
mod repair;
mod solutions;
mod standing;
mod stock;
mod story;
mod twins;
mod unlink;

pub use difficulty::{Difficulty, Part, Rated, difficulty, difficulty_curve};
pub use edit::Edit;
pub use explain::{Explanation, explain};
pub use faults::faults;
pub use finding::{Finding, FindingKind, Severity};
pub use generate::{Keep, Request, RequestError, generate};
pub use job::{Answer, Limits, Update};
pub use near_miss::{Mend, NearMiss};
pub use new_link::NewLink;
pub use overlay::{Painted, PieceRole, Role, paint_effects, roles};
pub use parting::{Parting, parting};
pub use repair::{Aim, Repair, hints, repairs};
pub use solutions::{Family, FirstMove, SolutionList, first_moves, solutions};
pub use standing::{Assessment, Standing, assess, intended_moves};
pub use story::{Beat, story};
pub use twins::twins;
