//! Playing by hand: the controls, a blind playtest of a pack, and what its testers tried.

mod attempts;
mod controls;
mod playtest;
mod review;

pub use attempts::{Attempt, Attempts, AttemptsError, EXTENSION, Ending, LevelAttempts};
pub use controls::{Controls, HeldPair, Input};
pub use playtest::Playtest;
pub use review::{Mistake, Results, Reviewed, find_mistake, results};
