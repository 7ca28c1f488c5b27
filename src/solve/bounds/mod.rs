//! Admissible bounds: proofs that a board cannot be won in the moves that are left.
//!
//! [`material`] counts pieces. The rest bound the sideways moves that clearing takes, by relaxing a
//! board to the number of pieces of each colour in each column, which falling does not change:
//!
//! - [`shape`] says which counts could vanish where they are;
//! - a *route* ([`routes`]) is a flow over the borders between columns that leads to such counts;
//! - a *plan* ([`plans`], [`listing`]) is one route for each colour, and costs half of its steps;
//! - [`flow`] prunes a board when no plan costs as little as the moves left.

mod clearing;
mod fits;
mod flow;
mod listing;
mod material;
mod plans;
mod routes;
mod shape;
mod spread;

pub(super) use clearing::{ClearingBound, LastMove};
pub(super) use flow::FlowBound;
pub(super) use material::{MaterialBound, Potential};
pub(super) use shape::Shape;
pub(super) use spread::Crossing;

use super::PruneReason;
use super::packed::Lanes;
use crate::board::Colour;

/// The widest board whose columns fit into [`Lanes`].
pub(super) const MAX_LANES: usize = 8;

/// Room in a [`FlowBound`] for every colour and one more kind, rounded up to whole vectors.
pub(super) const MOST_KINDS: usize = (Colour::ALL.len() + 1).next_multiple_of(2);

const LANE_ONES: Lanes = 0x0101_0101_0101_0101;

/// The sum of all lanes, which is below 256.
#[inline(always)]
fn total(counts: Lanes) -> usize {
    (counts.wrapping_mul(LANE_ONES) >> 56) as usize
}
