//! Advice for the designer: what is wrong with a level, why a chain stops, and what would mend it.

mod chain;
mod edit;
mod explain;
mod faults;
mod finding;
mod near_miss;
mod parting;
mod phrase;
mod stock;
mod story;

pub use edit::Edit;
pub use explain::{Explanation, explain};
pub use faults::faults;
pub use finding::{Finding, FindingKind, Severity};
pub use near_miss::{Mend, NearMiss};
pub use parting::{Parting, parting};
pub use story::{Beat, story};
