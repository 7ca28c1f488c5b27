//! One thread's depth-first search. Its stack is on the heap, as a line can be 999 moves long.

use super::worker::{START, Slot};
use super::{Key, Model, MoveResult, Search};
use crate::rules::Move;
use crate::solve::PruneReason;
use crate::solve::budget::Ticker;
use crate::solve::packed::{MoveCode, Moves};
use crate::solve::step::Visit;

/// What the search is to do with the winning lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Count,
    /// Stop at this many, which is not 0.
    List(usize),
}

/// The part of the tree to search.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub line: &'a [Move],
    /// The open state that the line leads to.
    pub slot: Slot,
    /// How many more moves may follow.
    pub left: usize,
    pub purpose: Purpose,
}

impl Branch<'_> {
    pub fn root(depth: usize, purpose: Purpose) -> Self {
        Self { line: &[], slot: START, left: depth, purpose }
    }
}

/// What the search found.
#[derive(Default)]
pub(super) struct DfsResult {
    pub count: u64,
    /// In dictionary order.
    pub lines: Vec<Vec<Move>>,
    /// Whether it was told to stop before it was done.
    pub interrupted: bool,
    /// The moves that it played.
    pub boards: u64,
}

pub(super) struct Dfs<'a, 's, 't, M: Model> {
    search: &'a Search<'s>,
    model: &'a mut M,
    ticker: &'a mut Ticker<'t>,
    key: Key,
    /// The work so far, in boards.
    boards: u64,
    stack: Vec<StackFrame<M>>,
    /// Why [`Self::enter`] last refused a state.
    pruned_for: PruneReason,
    /// Only while stepping: the useful moves of each frame. The others are then played as well, to
    /// be shown as cut.
    useful: Vec<Moves<M::Word>>,
}

impl<'a, 's, 't, M: Model> Dfs<'a, 's, 't, M> {
    pub fn new(search: &'a Search<'s>, model: &'a mut M, ticker: &'a mut Ticker<'t>) -> Self {
        let (key, stack, useful) = (Key::default(), Vec::new(), Vec::new());
        let pruned_for = PruneReason::AlreadySearched;
        Self { search, model, ticker, key, boards: 0, stack, pruned_for, useful }
    }

    /// Searches a branch, which starts at `state`. Now and then it tells `goes_on` its boards so
    /// far.
    pub fn run(
        mut self,
        state: &M::State,
        Branch { line, left, purpose, .. }: Branch<'_>,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> DfsResult {
        let mut found = DfsResult::default();
        let is_stepping = self.search.cx.is_stepping();
        let known = self.enter(state, Moves::NONE, left, purpose);
        found.count = known.map_or(0, |wins| wins.count);
        if is_stepping {
            self.show(0, state, left, (MoveResult::Open, known));
        }
        loop {
            let frames = self.stack.len();
            let left = left - frames;
            let Some(frame) = self.stack.last_mut() else {
                return DfsResult { boards: self.boards, ..found };
            };
            // A count that has saturated cannot grow.
            let next = if frame.wins.count < u64::MAX { frame.untried.next() } else { None };
            let Some(code) = next else {
                let wins = self.leave(left + 1);
                match self.stack.last_mut() {
                    Some(parent) => parent.conclude(wins),
                    None => found.count = wins.count,
                }
                continue;
            };
            frame.trying = code;
            let mut state = frame.state.clone();
            let result = self.model.play(&mut state, code);
            if is_stepping && !self.useful[frames - 1].contains(code) {
                self.pruned_for = PruneReason::WastedMove;
                self.show(frames, &state, left, (MoveResult::Open, Some(Wins::default())));
                continue;
            }
            let commuting = self.model.commuting(code, [&frame.state, &state]);
            frame.is_plain_swap = commuting.is_some();
            let wins = match result {
                MoveResult::Open if frame.refuted.contains(code) => {
                    self.prune(PruneReason::Reordered)
                }
                MoveResult::Open if left > 0 => {
                    let refuted = frame.failed_swaps.and(commuting.unwrap_or(Moves::NONE));
                    self.enter(&state, refuted, left, purpose)
                }
                MoveResult::Open | MoveResult::Lost => None,
                MoveResult::Won => {
                    let counts = left == 0 || !self.search.cx.query.exact;
                    if counts && purpose != Purpose::Count {
                        found.lines.push(self.line(line, frames));
                    }
                    Some(Wins { count: counts.into(), in_reach: true })
                }
            };
            if is_stepping {
                self.show(frames, &state, left, (result, wins));
            }
            if result == MoveResult::Won && purpose == Purpose::List(found.lines.len()) {
                return DfsResult { count: found.lines.len() as u64, boards: self.boards, ..found };
            }
            if let Some(wins) = wins
                && let Some(frame) = self.stack.last_mut()
            {
                frame.conclude(wins);
            }
            self.boards += 1;
            if self.ticker.tick() && !(self.check_in(line) && goes_on(self.boards)) {
                let counts = self.stack.iter().map(|frame| frame.wins.count);
                let count = counts.fold(0, u64::saturating_add);
                return DfsResult { count, interrupted: true, boards: self.boards, ..found };
            }
        }
    }

    /// The wins of a state if they are known. Otherwise it goes on the stack.
    #[inline(always)]
    fn enter(
        &mut self,
        state: &M::State,
        refuted: Moves<M::Word>,
        left: usize,
        purpose: Purpose,
    ) -> Option<Wins> {
        if left >= M::MIN_TABLED {
            let key = self.key.of(self.model, state);
            let known = if self.search.failures.covers(key, left) {
                Some(Wins::default())
            } else {
                let count = self.search.counts.get(key, left);
                let count = count.filter(|&count| count == 0 || purpose == Purpose::Count);
                count.map(|count| Wins { count, in_reach: true })
            };
            if known.is_some() {
                self.prune(PruneReason::AlreadySearched);
                return known;
            }
        }
        let last = self.stack.last().map(|from| (&from.state, from.trying));
        match self.model.useful_moves(state, last, left) {
            Ok(_) if !self.may_win(state, left) => self.prune(PruneReason::OutOfReach),
            Ok(mut untried) => {
                if self.search.cx.is_watched() {
                    let wasted = self.model.moves(state).total() - untried.total();
                    self.ticker.count_pruned(PruneReason::WastedMove, wasted);
                }
                if self.search.cx.is_stepping() {
                    untried = self.with_wasted_moves(state, untried);
                }
                self.stack.push(StackFrame {
                    state: state.clone(),
                    untried,
                    trying: MoveCode::default(),
                    is_plain_swap: false,
                    failed_swaps: Moves::NONE,
                    refuted,
                    wins: Wins::default(),
                });
                None
            }
            Err(reason) => self.prune(reason),
        }
    }

    /// Asks [`Model::may_win`], and remembers a no.
    #[inline(always)]
    fn may_win(&mut self, state: &M::State, left: usize) -> bool {
        let mut boards = 0;
        let may_win = self.search.cx.is_stepping() || self.model.may_win(state, left, &mut boards);
        self.boards += self.ticker.count_quick(boards);
        if !may_win && self.search.failures.add(self.key.of(self.model, state), left) {
            self.ticker.hurry();
        }
        may_win
    }

    #[inline(always)]
    fn prune(&mut self, reason: PruneReason) -> Option<Wins> {
        self.ticker.count_pruned(reason, 1);
        self.pruned_for = reason;
        Some(Wins::default())
    }

    /// Takes a finished state off the stack and remembers its wins.
    #[inline(always)]
    fn leave(&mut self, left: usize) -> Wins {
        let Some(StackFrame { state, wins, .. }) = self.stack.pop() else { return Wins::default() };
        if left >= M::MIN_TABLED {
            let key = self.key.of(self.model, &state);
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
    #[cold]
    fn line(&self, start: &[Move], frames: usize) -> Vec<Move> {
        let mut line = Vec::with_capacity(start.len() + frames);
        line.extend(start);
        for frame in &self.stack[..frames] {
            line.push(self.model.spell(&frame.state, frame.trying));
        }
        line
    }

    #[cold]
    fn check_in(&mut self, start: &[Move]) -> bool {
        if self.search.cx.is_watched()
            && let Some(top) = self.stack.last()
        {
            // The top frame may have no move yet.
            let trying = self.line(start, self.stack.len() - 1);
            self.search.cx.report_attempt(&trying, self.model.closeness(&top.state));
            self.search.cx.report_trying(trying);
        }
        self.ticker.check_in()
    }

    /// Notes the useful moves of the frame that is about to be pushed, and returns all its moves.
    #[cold]
    fn with_wasted_moves(&mut self, state: &M::State, useful: Moves<M::Word>) -> Moves<M::Word> {
        self.useful.truncate(self.stack.len());
        self.useful.push(useful);
        self.model.moves(state)
    }

    /// Shows the state that the moves of the lowest `frames` lead to. A search that is stepped
    /// through has one thread, so its branch is the whole tree.
    #[cold]
    fn show(
        &mut self,
        frames: usize,
        state: &M::State,
        left: usize,
        fate: (MoveResult, Option<Wins>),
    ) {
        let visit = match fate {
            (MoveResult::Won, Some(Wins { count: 0, .. })) => Visit::Pruned(PruneReason::TooEarly),
            (MoveResult::Won, _) => Visit::Won,
            (MoveResult::Open, Some(Wins { count: 0, .. })) => Visit::Pruned(self.pruned_for),
            (MoveResult::Open, Some(_)) => Visit::Pruned(PruneReason::AlreadyCounted),
            (MoveResult::Open, None) if left > 0 => Visit::Open,
            (MoveResult::Open | MoveResult::Lost, _) => Visit::Ended,
        };
        let line = self.line(&[], frames);
        self.search.cx.show_step(self.model, state, line, left, visit);
    }
}

/// The wins below a state.
#[derive(Clone, Copy, Default)]
struct Wins {
    count: u64,
    /// Whether the goal can be met in the moves left, if only too early to count.
    in_reach: bool,
}

/// One state on the stack.
struct StackFrame<M: Model> {
    state: M::State,
    untried: Moves<M::Word>,
    trying: MoveCode,
    /// Whether that move sets nothing off.
    is_plain_swap: bool,
    /// Such moves that lead to no win.
    failed_swaps: Moves<M::Word>,
    /// The moves that have failed before the swap that led here, and so must fail after it.
    refuted: Moves<M::Word>,
    wins: Wins,
}

impl<M: Model> StackFrame<M> {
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
