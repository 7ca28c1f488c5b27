//! The timeline and its scrubber, and playing a level by hand.

mod lookahead;
mod play;
mod playhead;
mod recording;
mod timeline;

pub(super) use play::Help;
pub use play::PlayMode;
pub use playhead::{Breakpoint, Playhead, Stride};
pub use recording::TraceAnalysis;
pub use timeline::{Line, LineId, LineSource, Timeline, TreeLine};
