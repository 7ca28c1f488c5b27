//! A vectorised filter for the last two to four pairs, where nearly all boards of a search are.
//!
//! It plays them out for hundreds of boards at a time, against a relaxed goal, and answers "may win" or
//! "cannot". The depth-first search judges every "may" itself, so only a wrong "cannot" could do harm.

mod boards;
mod chains;
mod column_bound;
mod column_filter;
mod frontier;
mod goal_bound;
mod parents;
mod placements;
mod reach;
mod seen;
mod sweep;

use super::queue::Turn;
use super::well::Well;
use crate::board::{Board, Colour};
use crate::rules::{Goal, Matching, Rules, Target};
use crate::solve::packed::{Field, GarbageKind, Pieces, PuyoPlanes, Vector, Word};
use frontier::Pair;
use goal_bound::{GROUP, GoalBound};
use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use sweep::Scratch;

/// With more, the search's transposition table gains more than vectorising does.
const MOST_PAIRS: usize = 4;

static SERIALS: AtomicU64 = AtomicU64::new(1);

thread_local! {
    /// Kept between searches, as many are over in less time than it takes to fill.
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// What never changes about looking ahead in one level.
pub(super) struct Lookahead {
    /// Identifies the level to the thread-local caches.
    serial: u64,
    well: Well<Vector>,
    goal: Goal,
    /// The colours of the level, in the order of their numbers in [`PuyoPlanes`].
    colours: Vec<Colour>,
    /// By the number of a colour, whether it has to go.
    must_clear: [bool; 8],
}

/// One call of the lookahead: whether `start` can be won with `pairs`.
#[derive(Clone, Copy)]
struct Probe<'a> {
    level: &'a Lookahead,
    goal_bound: GoalBound,
    start: PuyoPlanes<Vector>,
    garbage_kind: GarbageKind,
    pairs: &'a [Pair],
}

impl Lookahead {
    /// Nothing, unless [`PuyoPlanes`] can play the level.
    pub fn new(board: &Board, rules: &Rules, goal: Goal, colours: &[Colour]) -> Option<Self> {
        let size = board.size();
        let is_usual = rules.matching == Matching::Groups(GROUP)
            && Vector::holds(size)
            && colours.len() <= PuyoPlanes::COLOURS
            && board.filled().all(|(_, piece)| piece.can_clear());
        is_usual.then(|| {
            let (field, _) = Field::pack(board, size.height(), rules);
            let mut must_clear = [false; 8];
            for (must_clear, &colour) in must_clear[1..].iter_mut().zip(colours) {
                *must_clear =
                    goal.must_clear().is_some_and(|target| target.includes(colour.into()));
            }
            let serial = SERIALS.fetch_add(1, Ordering::Relaxed);
            Self {
                serial,
                well: Well::new(field, size, rules),
                goal,
                colours: colours.to_vec(),
                must_clear,
            }
        })
    }

    /// Whether it can look through all of these turns.
    #[inline]
    pub fn covers<W>(turns: &[Turn<W>]) -> bool {
        (2..=MOST_PAIRS).contains(&turns.len())
            && turns[..turns.len() - 1].iter().all(|turn| turn.garbage.is_empty())
    }

    /// Whether a line may win within `turns`, the last of which has the number `end`. `pieces` are
    /// at rest, in a word with the stride of a [`Vector`], and do not meet the goal.
    pub fn may_win<W: Word>(
        &self,
        pieces: &Pieces<W>,
        turns: &[Turn<W>],
        end: usize,
        boards: &mut u64,
    ) -> bool {
        let Some(goal_bound) = GoalBound::of(self.goal, pieces.garbage().count()) else {
            return true;
        };
        let mut pairs = [Pair::default(); MOST_PAIRS];
        for (pair, turn) in pairs.iter_mut().zip(turns) {
            pair.0 = turn.colours.map(|colour| self.number_of(colour));
        }
        let (start, pairs) = (self.renumbered(pieces), &pairs[..turns.len()]);
        let probe =
            &Probe { level: self, goal_bound, start, garbage_kind: start.garbage_kind(), pairs };
        SCRATCH.with_borrow_mut(|scratch| scratch.may_win(probe, (self.serial, end), boards))
    }

    fn number_of(&self, colour: Colour) -> usize {
        1 + self.colours.iter().take_while(|&&other| other != colour).count()
    }

    fn renumbered<W: Word>(&self, pieces: &Pieces<W>) -> PuyoPlanes<Vector> {
        let hard = pieces.hard_garbage();
        let garbage =
            [(pieces.garbage() & !hard, PuyoPlanes::GARBAGE), (hard, PuyoPlanes::HARD_GARBAGE)];
        let colours = self.colours.iter().map(|&colour| pieces.of_colour(colour)).zip(1..);
        colours.chain(garbage).fold(PuyoPlanes::full_of(0), |board, (cells, number)| {
            let cells = u128::from(cells.limb(0)) | u128::from(cells.limb(1)) << 64;
            board.with(Vector::from_bits(cells), PuyoPlanes::full_of(number))
        })
    }

    #[inline(always)]
    fn has_any(&self, board: PuyoPlanes<Vector>, target: Target) -> bool {
        match target {
            Target::All => board.filled().any(),
            Target::Colours => board.coloured().any(),
            Target::Garbage => board.garbage().any(),
            Target::Blockers
            | Target::Ingredients
            | Target::Stripes
            | Target::Wrapped
            | Target::Bombs => false,
            Target::Colour(colour) => {
                self.colours.contains(&colour)
                    && board.like(PuyoPlanes::full_of(self.number_of(colour))).any()
            }
        }
    }
}
