//! What Puyo players work with beside the rules: the game's pair sequences, a board's potential,
//! typed queues and the players' notation.

mod excerpt;
mod other_queues;
mod placement;
mod potential;
mod queue_text;
mod sequence;
mod trigger;

pub use crate::i18n::Notation;
pub use excerpt::{puzzle_from_line, replay_of_line};
pub use other_queues::{Fillings, nearby_queues};
pub use placement::{Harm, Placement, Placements};
pub use potential::{BuriedChain, Potential, PotentialChain, best_in_view};
pub use queue_text::{QueuePattern, QueueTextError, StepPattern};
pub use sequence::{Sequence, SequenceQuery, SequenceQueryError};
pub use trigger::{Firing, Trigger, has_triggers, without_trigger};
pub(crate) use trigger::{lighting_puyos, links_of};

/// The pair in hand and the next two.
pub const PAIRS_IN_VIEW: usize = 3;
