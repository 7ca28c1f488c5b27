//! Plays a line plainly and records its frames: the reference for the rules, to which the packed
//! engines and the bots are held.

mod casual;
mod frame;
mod legal;
mod position;
mod record;
mod running;
pub(crate) mod timing;
mod wording;

pub use frame::{Event, Frame, Origin, PieceId, Token};
pub(crate) use frame::{cleared_at, moment_at};
pub use legal::MoveError;
pub use position::{Position, Status};
pub use record::{ReplayError, Trace};
pub use running::RunningLevel;
pub(crate) use wording::occasion;
