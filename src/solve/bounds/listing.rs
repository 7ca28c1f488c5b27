//! Enumerates the plans that fit into some moves, by branch and bound over each colour's routes.
//!
//! A move takes two kinds one step each, so a plan costs half of its steps. Those include the steps of
//! the last kind, which flows against the net flow of the colours at each border.

use super::fits::Fits;
use super::routes::Route;
use super::spread::Spread;
use super::{LANE_ONES, Lanes, total};

/// The most bytes of one list.
const MAX_BYTES: usize = 1 << 20;

/// A colour on the board.
#[derive(Clone, Copy, Default)]
pub(super) struct Mover<'a> {
    pub kind: usize,
    /// Those of its first route.
    pub steps: usize,
    pub routes: &'a [Route],
}

/// Why a list was given up.
pub(super) enum Unlisted {
    /// One plan has so much slack that the list would prune nothing for several moves.
    Ample,
    TooMany,
}

/// The search for one board's plans.
pub(super) struct Listing<'a, const K: usize> {
    pub start: &'a Spread<K>,
    pub moves: usize,
    /// The spare moves that are [`Unlisted::Ample`].
    pub ample: usize,
    pub plans: &'a mut Vec<Spread<K>>,
    pub fits: &'a mut Vec<Fits>,
}

impl<const K: usize> Listing<'_, K> {
    pub fn run(mut self, movers: &mut [Mover<'_>]) -> Result<(), Unlisted> {
        // Most constrained first, so that a plan which cannot fit fails early.
        movers.sort_unstable_by_key(|mover| (!mover.steps, mover.routes.len()));
        let (mut end, steps) = (*self.start, movers.iter().map(|mover| mover.steps).sum());
        self.plans.clear();
        self.extend(movers, &mut end, Route::default(), steps)
    }

    /// Tries each route of the first mover on top of `so_far`, the sum of the earlier ones, which
    /// lead to `end`. The movers need `to_come` steps at least.
    fn extend(
        &mut self,
        movers: &[Mover<'_>],
        end: &mut Spread<K>,
        so_far: Route,
        to_come: usize,
    ) -> Result<(), Unlisted> {
        let (mover, others) = movers.split_first().ok_or(Unlisted::Ample)?;
        let to_come = to_come - mover.steps;
        for route in mover.routes {
            let (flow, steps) = (so_far.flow.wrapping_add(route.flow), so_far.steps + route.steps);
            if route.steps > self.moves || steps + to_come > 2 * self.moves {
                break;
            }
            // What the colours do not balance among themselves, the last kind has to. One more
            // route never lowers this cost.
            let Some(spare) = self.moves.checked_sub((steps + crossings(flow)) / 2) else {
                continue;
            };
            end.set_moved(mover.kind, self.start, route.flow);
            if !others.is_empty() {
                self.extend(others, end, Route { flow, steps }, to_come)?;
            } else if spare >= self.ample {
                return Err(Unlisted::Ample);
            } else if size_of_val(&self.plans[..]) >= MAX_BYTES {
                return Err(Unlisted::TooMany);
            } else {
                end.set_moved(K - 1, self.start, flow.wrapping_neg());
                Fits::push(self.fits, self.plans.len(), spare);
                self.plans.push(*end);
            }
        }
        Ok(())
    }
}

/// The sum of the absolute values of the signed bytes of a [`Route::flow`], in SWAR.
#[inline(always)]
fn crossings(flow: Lanes) -> usize {
    const TOPS: Lanes = 0x80 * LANE_ONES;
    // The bias absorbs the borrows between lanes, and the XOR leaves each in two's complement.
    let signed = flow.wrapping_add(TOPS) ^ TOPS;
    let negative = (signed & TOPS) >> 7;
    total((signed ^ (negative * 0xff)) + negative)
}
