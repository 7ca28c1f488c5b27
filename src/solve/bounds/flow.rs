//! A lower bound on the moves that all colours need together.
//!
//! A move exchanges two kinds over one border, so it takes two kinds one step each. A board is pruned
//! if one colour needs more steps than there are moves, or if no [plan](super::plans) *fits*, that is,
//! costs no more than the moves left. What a plan leaves over is its slack, counted in *spare* moves.
//!
//! A move changes a plan's cost by one at most, so each plan that fits after a move did so before it.
//! Plans are therefore enumerated once, at the top of a subtree, and filtered incrementally below.

use super::fits::{Fits, TOO_MANY_SPARE};
use super::listing::{Listing, Mover, Unlisted};
use super::plans::Plans;
use super::routes::{ColourRoutes, RouteCache};
use super::spread::{Crossing, Spread};
use super::{Lanes, PruneReason, Shape, total};
use std::array;

/// A move costs a plan at most this many spare moves, so one with as many survives any move.
const SURVIVES: usize = 2;

/// Judges the counts in each column of fewer than `K` colours.
#[derive(Clone)]
pub(in crate::solve) struct FlowBound<const K: usize> {
    cache: RouteCache,
    shape: Shape,
    /// The most steps of a route that is worked out.
    horizon: usize,
    /// The boards on the search's current path, indexed by their moves left. The last entry stands
    /// for every board beyond the horizon.
    boards: Vec<Checked<K>>,
    /// The plans that were enumerated on that path, indexed likewise.
    lists: Vec<Plans<K>>,
    /// The index in `boards` of the board that was checked last.
    latest: usize,
    /// How many boards have been checked from scratch, with no parent's list to filter.
    fresh: u64,
    /// The slack at which an enumeration has overflowed, and is not tried again.
    too_ample: usize,
}

#[derive(Clone)]
struct Checked<const K: usize> {
    /// Pieces that have gone since the list was made still count, in the columns where they went.
    spread: Spread<K>,
    list: usize,
    /// Every plan that fits, or none if they are not listed.
    fits: Vec<Fits>,
    /// The most moves that one of them leaves over, up to [`SURVIVES`].
    spare: usize,
}

impl<const K: usize> FlowBound<K> {
    /// The board is at most [`MAX_LANES`](super::MAX_LANES) wide, and has fewer than 256 pieces.
    pub fn new(shape: Shape, width: usize) -> Self {
        // On a wide board, long routes are too many.
        let horizon = match width {
            ..=5 => 10,
            6 => 6,
            _ => 4,
        };
        let spread = Spread::of(&[0; K]);
        Self {
            cache: RouteCache::new(shape, width),
            shape,
            horizon,
            boards: vec![
                Checked { spread, list: 0, fits: Vec::new(), spare: SURVIVES };
                horizon + 2
            ],
            lists: vec![Plans::new(width); horizon + 1],
            latest: 0,
            fresh: 0,
            too_ample: TOO_MANY_SPARE,
        }
    }

    /// Whether colours with these counts could all vanish within `moves`, which is not 0. The last
    /// of `colours` is 0.
    #[inline(never)]
    pub fn check(&mut self, colours: &[Lanes; K], moves: usize) -> Result<(), PruneReason> {
        check_totals(colours, self.shape)?;
        self.cache.trim();
        let reach = moves.min(self.horizon);
        let needs: [_; K] = array::from_fn(|kind| match colours[kind] {
            0 => ColourRoutes::default(),
            counts => self.cache.needs(counts, reach),
        });
        let steps: usize = needs.iter().map(|needs| needs.steps).sum();
        if needs.iter().any(|needs| needs.steps > moves) {
            return Err(PruneReason::ColourTooFar);
        }
        if steps > 2 * moves {
            return Err(PruneReason::ColoursTooFar);
        }
        // With `ample` slack there are too many plans, and they prune too little. The threshold rises
        // as the search grows, since a long list is then amortised over a larger subtree.
        self.fresh += 1;
        let ample = (3 + self.fresh.ilog(4) as usize).min(self.too_ample).max(SURVIVES);
        self.latest = moves.min(self.horizon + 1);
        let board = &mut self.boards[self.latest];
        board.forget();
        if moves > self.horizon || steps + ample <= moves {
            return Ok(());
        }
        let (mut movers, mut count) = ([Mover::default(); K], 0);
        for (kind, needs) in needs.iter().enumerate() {
            movers[count] = Mover { kind, steps: needs.steps, routes: self.cache.routes(needs) };
            count += usize::from(colours[kind] != 0);
        }
        (board.spread, board.list) = (Spread::of(colours), moves);
        let (start, list, fits) = (&board.spread, &mut self.lists[moves], &mut board.fits);
        let listing = Listing { start, moves, ample, plans: &mut list.ends, fits };
        if let Err(why) = listing.run(&mut movers[..count]) {
            if let Unlisted::TooMany = why {
                self.too_ample = ample - 1;
            }
            board.forget();
            return Ok(());
        }
        board.conclude()?;
        list.index(&board.spread, moves, movers[..count].iter().map(|it| it.kind).chain([K - 1]));
        Ok(())
    }

    /// [`Self::check`], incrementally from the parent's plans. The parent is the latest board that
    /// was checked with `moves + 1`. `colours` is called only if the counts are needed.
    #[inline(always)]
    pub fn check_after(
        &mut self,
        crossing: Crossing,
        has_popped: bool,
        colours: impl FnOnce() -> [Lanes; K],
        moves: usize,
    ) -> Result<(), PruneReason> {
        let (board, parent) = match self.boards.get_mut(moves..) {
            Some([board, parent, ..]) if !parent.fits.is_empty() => (board, &*parent),
            _ => return self.check(&colours(), moves),
        };
        let colours = has_popped.then(colours);
        if let Some(colours) = &colours {
            check_totals(colours, self.shape)?;
        }
        let plans = &self.lists[parent.list];
        board.follow(parent, crossing, plans);
        if let Some(colours) = &colours {
            board.keep_those_that_allow(colours, &plans.ends, self.shape);
        }
        self.latest = moves;
        board.conclude()
    }

    /// A kind that has some pieces, but too few for a match.
    pub fn too_few(&self, colours: &[Lanes; K]) -> Option<usize> {
        (0..K).rfind(|&kind| check_totals(&colours[kind..=kind], self.shape).is_err())
    }

    /// One colour's lower bound on steps, as [`Self::check`] uses it.
    pub fn steps(&mut self, counts: Lanes) -> usize {
        self.cache.trim();
        self.cache.needs(counts, self.horizon).steps
    }

    /// After a check that passed: whether a move that changes no count can be afforded.
    #[inline(always)]
    pub fn has_slack(&self) -> bool {
        self.boards[self.latest].spare > 0
    }

    /// After a check that passed: the left cells of the moves that some plan has time for, among
    /// those that exchange two kinds. A plan with no slack needs both steps to go its way, and one
    /// with a spare move needs one. `cells` holds up to eight rows of each kind.
    #[inline(always)]
    pub fn timely(&self, cells: &[Lanes; K]) -> Lanes {
        let Checked { spread, list, fits, spare } = &self.boards[self.latest];
        if *spare >= SURVIVES {
            return !0;
        }
        let on_the_left = cells.map(Lanes::to_le_bytes);
        let on_the_right = cells.map(|cells| (cells >> 8).to_le_bytes());
        let (plans, mut timely) = (&self.lists[*list].ends, 0);
        for fits in fits {
            let [has_spare, _] = fits.with_spare();
            for (plan, bit) in fits.each() {
                let right = spread.where_more(&plans[plan], &on_the_left);
                let left = plans[plan].where_more(spread, &on_the_right);
                timely |= if has_spare & bit == 0 { right & left } else { right | left };
            }
        }
        timely
    }
}

impl<const K: usize> Checked<K> {
    fn forget(&mut self) {
        self.fits.clear();
        self.spare = SURVIVES;
    }

    /// Filters the parent's plans. The move uses up one move, and each of its two steps changes a
    /// plan's cost by a half: so each step away from a plan costs it one spare move, and an exchange
    /// within one kind costs every plan one.
    #[inline(always)]
    fn follow(&mut self, parent: &Self, crossing: Crossing, plans: &Plans<K>) {
        let Crossing { border, rightwards, leftwards } = crossing;
        (self.spread, self.list) = (parent.spread.after(crossing), parent.list);
        let [going, coming] = [rightwards, leftwards].map(|it| parent.spread.left_of(it, border));
        let needs_it_here = plans.with_at_least(going, rightwards, border);
        let needs_more = plans.with_at_least(coming.wrapping_add(1), leftwards, border);
        let is_idle = if rightwards == leftwards { !0 } else { 0 };
        if self.fits.len() < parent.fits.len() {
            self.fits.resize(parent.fits.len(), Fits::default());
        }
        // Branchless compaction: which blocks survive is unpredictable.
        let (ours, mut kept) = (&mut self.fits[..], 0);
        for fits in &parent.fits {
            let away = (needs_it_here[fits.block], !needs_more[fits.block]);
            ours[kept] = fits.charged(away.0 | is_idle, away.1 & !is_idle);
            kept += usize::from(ours[kept].plans != 0);
        }
        self.fits.truncate(kept);
    }

    /// After a match, drops each plan that does not end with the popped pieces in the columns where
    /// they popped, and with a remainder that could vanish too.
    fn keep_those_that_allow(&mut self, colours: &[Lanes; K], plans: &[Spread<K>], shape: Shape) {
        for (kind, counts) in colours[..K - 1].iter().enumerate() {
            let gone = self.spread.counts(kind) - counts;
            if gone == 0 {
                continue;
            }
            // Consecutive plans often share this colour's route, so the last answer is kept.
            let (mut latest, mut is_allowed) = (gone, true);
            self.fits.retain_mut(|fits| {
                for (plan, bit) in fits.each() {
                    let end = plans[plan].counts(kind);
                    if end != latest {
                        (latest, is_allowed) = (end, shape.allows_rest(end, gone));
                    }
                    fits.plans &= if is_allowed { !0 } else { !bit };
                }
                fits.plans != 0
            });
        }
    }

    #[inline(always)]
    fn conclude(&mut self) -> Result<(), PruneReason> {
        let with_spare = self.fits.iter().map(Fits::with_spare);
        let [one, two] = with_spare.fold([0; 2], |all, more| [all[0] | more[0], all[1] | more[1]]);
        self.spare = usize::from(one != 0) + usize::from(two != 0);
        if self.fits.is_empty() { Err(PruneReason::ColoursTooFar) } else { Ok(()) }
    }
}

#[inline(always)]
fn check_totals(colours: &[Lanes], shape: Shape) -> Result<(), PruneReason> {
    let is_short = colours.iter().any(|&counts| (1..shape.least()).contains(&total(counts)));
    if is_short { Err(PruneReason::TooFew) } else { Ok(()) }
}
