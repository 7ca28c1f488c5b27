//! A [`Model`] with its types hidden, so that the code around it is compiled only once.

use super::beam::{self, BeamRequest, BeamResult};
use super::dfs::{Branch, Dfs, DfsResult};
use super::{Key, Model, MoveResult, Search};
use crate::rules::Move;
use crate::solve::PruneReason;
use crate::solve::budget::Ticker;
use crate::solve::closeness::Closeness;
use crate::solve::packed::MoveCode;

/// The number of one of a worker's states. Writing to a slot makes it.
pub(super) type Slot = usize;

/// The slot in which a new worker has the start.
pub(super) const START: Slot = 0;

/// One thread's copy of a model, and the states that it works on. See [`Model`] for the methods.
pub(super) trait Worker: Send + Sync {
    /// A copy with only the start in it.
    fn fork(&self) -> Box<dyn Worker + '_>;

    fn copy(&mut self, from: Slot, to: Slot);

    /// Puts the state after a legal line from the start into a slot.
    fn replay(&mut self, line: &[Move], to: Slot) {
        self.copy(START, to);
        for &played in line {
            let code = self.moves(to).into_iter().find(|&code| self.spell(to, code) == played);
            self.play(to, code.expect("the engine has spelt this move itself"), to);
        }
    }

    fn moves(&self, slot: Slot) -> Vec<MoveCode>;

    fn useful_moves(&mut self, slot: Slot, left: usize) -> Result<Vec<MoveCode>, PruneReason>;

    fn play(&mut self, from: Slot, code: MoveCode, to: Slot) -> MoveResult;

    fn spell(&self, slot: Slot, code: MoveCode) -> Move;

    fn key(&mut self, slot: Slot) -> &[u64];

    fn closeness(&self, slot: Slot) -> Closeness;

    fn moves_per_check(&self) -> u64;

    fn state_bytes(&self) -> usize;

    fn beam(&self, search: &Search<'_>, request: BeamRequest) -> BeamResult;

    /// See [`Dfs::run`].
    fn dfs(
        &mut self,
        search: &Search<'_>,
        ticker: &mut Ticker<'_>,
        branch: Branch<'_>,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> DfsResult;
}

pub(super) struct ModelWorker<M: Model> {
    model: M,
    states: Vec<M::State>,
    key: Key,
}

impl<M: Model> ModelWorker<M> {
    pub fn new(model: M, start: M::State) -> Self {
        Self { model, states: vec![start], key: Key::default() }
    }
}

impl<M: Model> Worker for ModelWorker<M> {
    fn fork(&self) -> Box<dyn Worker + '_> {
        Box::new(Self::new(self.model.clone(), self.states[START].clone()))
    }

    fn copy(&mut self, from: Slot, to: Slot) {
        while self.states.len() <= to {
            self.states.push(self.states[from].clone());
        }
        self.states[to] = self.states[from].clone();
    }

    fn moves(&self, slot: Slot) -> Vec<MoveCode> {
        self.model.moves(&self.states[slot]).to_vec()
    }

    fn useful_moves(&mut self, slot: Slot, left: usize) -> Result<Vec<MoveCode>, PruneReason> {
        Ok(self.model.useful_moves(&self.states[slot], None, left)?.to_vec())
    }

    fn play(&mut self, from: Slot, code: MoveCode, to: Slot) -> MoveResult {
        self.copy(from, to);
        self.model.play(&mut self.states[to], code)
    }

    fn spell(&self, slot: Slot, code: MoveCode) -> Move {
        self.model.spell(&self.states[slot], code)
    }

    fn key(&mut self, slot: Slot) -> &[u64] {
        self.key.of(&self.model, &self.states[slot])
    }

    fn closeness(&self, slot: Slot) -> Closeness {
        self.model.closeness(&self.states[slot])
    }

    fn moves_per_check(&self) -> u64 {
        self.model.moves_per_check()
    }

    fn state_bytes(&self) -> usize {
        self.model.state_bytes()
    }

    fn beam(&self, search: &Search<'_>, request: BeamRequest) -> BeamResult {
        beam::run(search, &self.model, &self.states[START], request)
    }

    fn dfs(
        &mut self,
        search: &Search<'_>,
        ticker: &mut Ticker<'_>,
        branch: Branch<'_>,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> DfsResult {
        Dfs::new(search, &mut self.model, ticker).run(&self.states[branch.slot], branch, goes_on)
    }
}
