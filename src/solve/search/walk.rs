//! One thread's depth-first search. Its stack is on the heap, as a line can be 999 moves long.

use super::{Key, Model, Search, Standing};
use crate::rules::Move;
use crate::solve::bounds::Cut;
use crate::solve::budget::Ticker;
use crate::solve::packed::{MoveCode, Moves, Word};

/// With fewer moves left, searching a state again is quicker than looking it up.
const LEAST_TABLED: usize = 2;

/// What a walk is to do with the winning lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Count,
    /// Stop at this many, which is not 0.
    List(usize),
}

/// What a walk found.
#[derive(Default)]
pub(super) struct Findings {
    pub count: u64,
    /// In dictionary order.
    pub lines: Vec<Vec<Move>>,
    /// Whether it was told to stop before it was done.
    pub interrupted: bool,
    /// The moves that it played.
    pub boards: u64,
}

/// The wins below a state.
#[derive(Clone, Copy, Default)]
struct Wins {
    count: u64,
    /// Whether the goal can be met in the moves left, if only too early to count.
    in_reach: bool,
}

struct Frame<M: Model> {
    state: M::State,
    untried: Moves<M::Word>,
    trying: MoveCode,
    /// Whether that move only swaps two pieces.
    is_plain_swap: bool,
    /// The plain swaps that lead to no win.
    failed_swaps: Moves<M::Word>,
    /// The moves that have failed before the swap that led here, and so must fail after it.
    doomed: Moves<M::Word>,
    wins: Wins,
}

impl<M: Model> Frame<M> {
    /// Takes in what the move being tried leads to.
    #[inline(always)]
    fn conclude(&mut self, wins: Wins) {
        self.wins.count = self.wins.count.saturating_add(wins.count);
        self.wins.in_reach |= wins.in_reach;
        if self.is_plain_swap && !wins.in_reach {
            self.failed_swaps.add(self.trying);
        }
    }
}

pub(super) struct Walker<'a, M: Model> {
    search: &'a Search<'a, M>,
    model: M,
    ticker: Ticker<'a>,
    key: Key,
    stack: Vec<Frame<M>>,
    cuts: [u64; Cut::ALL.len()],
}

impl<'a, M: Model> Walker<'a, M> {
    pub fn new(search: &'a Search<'a, M>, model: M) -> Self {
        let ticker = search.budget.ticker(model.moves_per_check());
        let (key, stack, cuts) = Default::default();
        Self { search, model, ticker, key, stack, cuts }
    }

    pub fn model(&mut self) -> &mut M {
        &mut self.model
    }

    /// Searches `left` moves on from the open state that `line` leads to. Now and then it tells
    /// `goes_on` its boards so far.
    pub fn walk(
        &mut self,
        (line, state): (&[Move], &M::State),
        left: usize,
        purpose: Purpose,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> Findings {
        let mut found = Findings::default();
        self.stack.clear();
        if let Some(wins) = self.enter(state, Moves::NONE, left, purpose) {
            found.count = wins.count;
        }
        loop {
            let left = left - self.stack.len();
            let Some(frame) = self.stack.last_mut() else { return found };
            let Some(code) = frame.untried.next().filter(|_| frame.wins.count < u64::MAX) else {
                let wins = self.leave(left + 1);
                match self.stack.last_mut() {
                    Some(parent) => parent.conclude(wins),
                    None => found.count = wins.count,
                }
                continue;
            };
            frame.trying = code;
            let mut state = frame.state;
            let standing = self.model.play(&mut state, code);
            let commuting = self.model.commuting(code, [&frame.state, &state]);
            frame.is_plain_swap = commuting.is_some();
            let wins = match standing {
                Standing::Open if frame.doomed.contains(code) => {
                    self.cuts[Cut::Reordered as usize] += 1;
                    Some(Wins::default())
                }
                Standing::Open if left > 0 => {
                    let doomed = frame.failed_swaps.right_from(commuting.unwrap_or(Word::EMPTY));
                    self.enter(&state, doomed, left, purpose)
                }
                Standing::Open | Standing::Lost => None,
                Standing::Won => {
                    let counts = left == 0 || !self.search.exact;
                    if counts && let Purpose::List(wanted) = purpose {
                        found.lines.push(self.line(line, self.stack.len()));
                        if found.lines.len() == wanted {
                            return Findings { count: wanted as u64, ..found };
                        }
                    }
                    Some(Wins { count: counts.into(), in_reach: true })
                }
            };
            if let Some(wins) = wins
                && let Some(frame) = self.stack.last_mut()
            {
                frame.conclude(wins);
            }
            found.boards += 1;
            if self.ticker.tick(1) && !(self.check_in(line) && goes_on(found.boards)) {
                let counts = self.stack.iter().map(|frame| frame.wins.count);
                let count = counts.fold(0, u64::saturating_add);
                return Findings { count, interrupted: true, ..found };
            }
        }
    }

    /// The wins of a state if they are known. Otherwise it goes on the stack.
    #[inline(always)]
    fn enter(
        &mut self,
        state: &M::State,
        doomed: Moves<M::Word>,
        left: usize,
        purpose: Purpose,
    ) -> Option<Wins> {
        if left >= LEAST_TABLED {
            let key = self.key.of(&self.model, state);
            let known = if self.search.failures.covers(key, left) {
                Some(Wins::default())
            } else {
                let count = self.search.counts.get(key, left);
                let count = count.filter(|&count| count == 0 || purpose == Purpose::Count);
                count.map(|count| Wins { count, in_reach: true })
            };
            if known.is_some() {
                self.cuts[Cut::Known as usize] += 1;
                return known;
            }
        }
        match self.model.useful_moves(state, left) {
            Ok(untried) => {
                if self.search.budget.monitor().is_watched() {
                    let wasted = self.model.moves(state).total() - untried.total();
                    self.cuts[Cut::WastedMove as usize] += wasted as u64;
                }
                self.stack.push(Frame {
                    state: *state,
                    untried,
                    trying: MoveCode::default(),
                    is_plain_swap: false,
                    failed_swaps: Moves::NONE,
                    doomed,
                    wins: Wins::default(),
                });
                None
            }
            Err(cut) => {
                self.cuts[cut as usize] += 1;
                Some(Wins::default())
            }
        }
    }

    /// Takes a finished state off the stack and remembers its wins.
    #[inline(always)]
    fn leave(&mut self, left: usize) -> Wins {
        let Some(Frame { state, wins, .. }) = self.stack.pop() else { return Wins::default() };
        if left >= LEAST_TABLED {
            let key = self.key.of(&self.model, &state);
            let took_long = if wins.in_reach {
                self.search.counts.add(key, left, wins.count)
            } else {
                self.search.failures.add(key, left)
            };
            if took_long {
                self.ticker.hurry();
            }
        }
        wins
    }

    /// `start`, followed by the moves being tried in the lowest `frames` of the stack.
    fn line(&self, start: &[Move], frames: usize) -> Vec<Move> {
        let tried = self.stack[..frames].iter().map(|frame| self.model.spell(frame.trying));
        start.iter().copied().chain(tried).collect()
    }

    #[cold]
    fn check_in(&mut self, start: &[Move]) -> bool {
        let is_watched = self.search.budget.monitor().is_watched();
        // The top frame may have no move yet.
        let trying = is_watched.then(|| self.line(start, self.stack.len() - 1));
        self.report_cuts();
        self.ticker.check_in(|progress| progress.trying = trying.unwrap_or_default())
    }

    fn report_cuts(&mut self) {
        let cuts = std::mem::take(&mut self.cuts);
        self.search.budget.monitor().report(|progress| {
            for (cut, boards) in Cut::ALL.into_iter().zip(cuts) {
                progress.add_cuts(cut.name(), boards);
            }
        });
    }
}

impl<M: Model> Drop for Walker<'_, M> {
    fn drop(&mut self) {
        self.report_cuts();
    }
}
