//! The chain debugger: why a run stops, what happens to each piece, and where two runs differ.

mod cause;
mod divergence;
mod explain;
mod links;
mod near_miss;
mod new_link;
mod piece_history;

pub use cause::{
    CAUSE_TIME, Cause, CauseScope, Divergent, Obstacle, Occasion, Parting, Reason, Symptom,
    narrow_cause, parting, why_unsolvable,
};
pub use divergence::{Divergence, divergence};
pub use explain::Explanation;
pub use links::{ChainLink, chain_links};
pub use near_miss::{Fix, FixOutcome, NearMiss};
pub use new_link::{NewLink, new_link};
pub use piece_history::{PieceEvent, PieceEventKind, piece_history};
