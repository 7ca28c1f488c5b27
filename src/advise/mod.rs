//! Answers a designer's questions: why a chain stops, what would mend it, how hard a level is.
//!
//! | Folder | Question |
//! |---|---|
//! | `lint` | What is wrong, as far as that shows without a search? |
//! | `assess` | How many solutions are there, and how hard are they to find? |
//! | `repair` | Which small change would make the level better? |
//! | `generate` | What other levels are there? |
//! | `debug` | Why does this chain stop, or no line win? |
//!
//! Each folder uses only those above it. They all answer with data, which `wording` turns into
//! sentences. A job that searches takes [`Limits`], hands over [`Update`]s as it goes, and says
//! whether its result is whole.

mod assess;
mod debug;
mod edit;
mod generate;
mod job;
mod lint;
mod piece_counts;
mod repair;
mod rng;
mod wording;

pub use crate::board::Edit;
pub use assess::{
    Assessment, Difficulty, Family, FirstMove, LevelAnalysis, LevelVerdict, Painted, Part,
    PieceRole, Rated, Rating, Role, SolutionList, Standing, Trap, Walkthrough, analyse,
    analyse_by_bots, analyse_within, assess, difficulty, difficulty_curve, duplicates, first_moves,
    intended_moves, is_simulated, paint_effects, roles, solutions,
};
pub use debug::{
    CAUSE_TIME, Cause, CauseScope, ChainLink, Divergence, Divergent, Explanation, Fix, FixOutcome,
    NearMiss, NewLink, Obstacle, Occasion, Parting, PieceEvent, PieceEventKind, Reason, Symptom,
    chain_links, divergence, narrow_cause, new_link, parting, piece_history, why_unsolvable,
};
pub use generate::{
    Candidate, Caveat, Density, GenerateError, GenerateRequest, Keep, Loosening, generate,
    similar_levels,
};
pub use job::{JobResult, Limits, Update};
pub use lint::{Finding, Problem, Severity, faults, stored_solution_fails};
pub use repair::{
    Aim, Change, Effort, Mistake, QueueRepair, QueueSearchError, Repair, fewer_solutions, hints,
    queue_repairs, repairs,
};
