//! Matching, gravity, moves, goals and scoring, and the presets that combine them.

pub(crate) mod blast;
pub(crate) mod cells;
pub(crate) mod chance;
pub(crate) mod deal;
pub(crate) mod flow;
mod game;
mod goal;
pub(crate) mod gravity;
pub(crate) mod matching;
mod moves;
pub(crate) mod pairs;
mod questions;
mod score;
mod tally;
mod wording;

pub use blast::Blast;
pub use flow::{Dispense, Dispenser};
pub use game::{Game, Matching, MoveKind, Opening, Rules, Scoring};
pub use goal::{Count, Goal, Target};
pub use gravity::Fall;
pub(crate) use matching::MAX_LINKS;
pub use matching::{Group, Link};
pub use moves::{Move, MoveLimit};
pub use pairs::{Step, StepError};
pub use questions::Conflict;
pub(crate) use score::CLEARING_BONUS;
pub use score::Score;
pub(crate) use tally::{Tally, Totals};
pub(crate) use wording::links;
