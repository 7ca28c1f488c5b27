//! Visits every state that can be reached, to prove that no line of any length wins.
//!
//! Moves can be undone, so deepening alone would go on to the last move allowed.

use super::table::Failures;
use super::{Key, Model, Standing};
use crate::level::MAX_MOVES;
use crate::solve::packed::Moves;

/// How a sweep stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Swept {
    Unfinished,
    /// Every state was visited, and none meets the goal.
    NoWin,
    /// It met the goal, or ran out of memory.
    NoProof,
}

pub(super) struct Sweep<M: Model> {
    model: M,
    /// A state that this forgets is visited again, which costs time but not truth.
    seen: Failures,
    waiting: Vec<M::State>,
    current: (M::State, Moves<M::Word>),
    key: Key,
    /// How many more states fit into memory.
    room: usize,
    most_waiting: usize,
    swept: Swept,
}

impl<M: Model> Sweep<M> {
    pub fn new(model: M, start: M::State, bytes: usize) -> Self {
        let mut key = Key::default();
        let table_bytes = bytes / 4 * 3;
        Self {
            room: table_bytes / size_of_val(key.of(&model, &start)),
            most_waiting: bytes / 4 / size_of::<M::State>(),
            model,
            seen: Failures::new(table_bytes),
            waiting: vec![start],
            current: (start, Moves::NONE),
            key,
            swept: Swept::Unfinished,
        }
    }

    /// Takes up to `steps` steps, each a move played or a state judged.
    pub fn advance(&mut self, steps: u64) -> Swept {
        for _ in 0..steps {
            if self.swept != Swept::Unfinished {
                break;
            }
            self.swept = self.step();
        }
        self.swept
    }

    fn step(&mut self) -> Swept {
        let Some(code) = self.current.1.next() else {
            let Some(state) = self.waiting.pop() else { return Swept::NoWin };
            let moves = self.model.useful_moves(&state, MAX_MOVES);
            self.current = (state, moves.unwrap_or(Moves::NONE));
            return Swept::Unfinished;
        };
        let mut state = self.current.0;
        match self.model.play(&mut state, code) {
            Standing::Won => return Swept::NoProof,
            Standing::Lost => return Swept::Unfinished,
            Standing::Open => {}
        }
        let key = self.key.of(&self.model, &state);
        if !self.seen.covers(key, 1) {
            if self.room == 0 || self.waiting.len() >= self.most_waiting {
                return Swept::NoProof;
            }
            self.room -= 1;
            self.seen.add(key, 1);
            self.waiting.push(state);
        }
        Swept::Unfinished
    }
}
