//! Every sentence of advice. The other modules answer with data, and this one picks its message.

mod assess;
mod cause;
mod debug;
mod lint;
mod repair;
mod request;

pub(super) use debug::{headline, stop};
pub(super) use repair::{rated_label, repair_label};
