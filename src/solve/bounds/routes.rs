//! The routes of one colour: the flows over the borders between columns that turn its counts into
//! counts that could vanish. The shortest is a lower bound on the moves that the colour needs.

use super::shape::{Shape, ShapeState};
use super::{Lanes, total};
use foldhash::fast::FixedState;
use std::collections::HashMap;
use std::ops::Range;

/// The most routes and sets of counts that one thread remembers.
const MAX_REMEMBERED: usize = 100_000;

/// How many pieces cross each border.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    /// Rightwards is positive. A negative lane borrows from the next, so routes add up as numbers.
    pub flow: Lanes,
    /// The sum of all crossings.
    pub steps: usize,
}

/// What is known of one colour's counts.
#[derive(Clone, Default)]
pub(super) struct ColourRoutes {
    /// The fewest steps, or one more than the reach.
    pub steps: usize,
    /// Every route of up to this many steps is listed.
    reach: usize,
    places: Range<usize>,
}

/// Works out routes when they are first asked for.
#[derive(Clone)]
pub(super) struct RouteCache {
    shape: Shape,
    width: usize,
    known: HashMap<Lanes, ColourRoutes, FixedState>,
    routes: Vec<Route>,
}

impl RouteCache {
    pub fn new(shape: Shape, width: usize) -> Self {
        Self { shape, width, known: HashMap::default(), routes: Vec::new() }
    }

    /// Forgets everything if it has grown too large. Earlier [`ColourRoutes`] are then void.
    #[inline(always)]
    pub fn trim(&mut self) {
        if self.routes.len() + 4 * self.known.len() > MAX_REMEMBERED {
            self.known.clear();
            self.routes.clear();
        }
    }

    /// Lists every route of up to `reach` steps; a cached answer may hold longer ones too.
    #[inline(always)]
    pub fn needs(&mut self, counts: Lanes, reach: usize) -> ColourRoutes {
        match self.known.get(&counts) {
            Some(needs) if needs.reach >= reach => needs.clone(),
            _ => self.find_routes(counts, reach),
        }
    }

    /// Shortest first.
    #[inline(always)]
    pub fn routes(&self, needs: &ColourRoutes) -> &[Route] {
        &self.routes[needs.places.clone()]
    }

    #[cold]
    fn find_routes(&mut self, counts: Lanes, reach: usize) -> ColourRoutes {
        let start = self.routes.len();
        self.extend(counts, 0, 0, self.shape.start(), Route::default(), reach);
        let found = &mut self.routes[start..];
        found.sort_unstable_by_key(|route| route.steps);
        let steps = found.first().map_or(reach + 1, |route| route.steps);
        let needs = ColourRoutes { steps, reach, places: start..self.routes.len() };
        self.known.insert(counts, needs.clone());
        needs
    }

    /// Finds every way to finish `route` from column `x`, which gains `arriving` over its left
    /// border. `counts` starts at that column.
    fn extend(
        &mut self,
        counts: Lanes,
        x: usize,
        arriving: isize,
        so_far: ShapeState,
        route: Route,
        reach: usize,
    ) {
        let here = (counts & 0xff) as isize + arriving;
        if x + 1 == self.width {
            let last = usize::try_from(here).ok().and_then(|here| self.shape.read(so_far, here));
            if last.and_then(|last| self.shape.read(last, 0)).is_some() {
                self.routes.push(route);
            }
            return;
        }
        let (spare, further) = ((reach - route.steps) as isize, counts >> 8);
        for leaving in -spare.min(total(further) as isize)..=spare.min(here) {
            if let Some(next) = self.shape.read(so_far, (here - leaving) as usize) {
                let longer = Route {
                    flow: route.flow.wrapping_add((leaving as Lanes) << (8 * x)),
                    steps: route.steps + leaving.unsigned_abs(),
                };
                self.extend(further, x + 1, leaving, next, longer, reach);
            }
        }
    }
}
