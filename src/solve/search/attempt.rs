//! A quick try that follows only the lines which leave the fewest pieces. It proves nothing, but
//! shows a watcher how close a line can come, and finds wins that are too long for the search.

use super::key::mix;
use super::{Key, Model, Search, Standing};
use crate::rules::Move;
use crate::solve::packed::MoveCode;
use std::collections::HashSet;

/// An attempt ends when this many moves in a row have brought nothing.
const PATIENCE: usize = 10;
/// Roughly what one line and its candidates take.
const BYTES_PER_LINE: usize = 16 << 10;

/// Which lines an attempt follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Only those that the bounds allow.
    Win,
    /// Any, as the bounds cut the near misses first.
    ComeClose,
}

struct Try<M: Model> {
    line: Vec<Move>,
    state: M::State,
}

impl<M: Model> Try<M> {
    fn after(&self, code: MoveCode, model: &M) -> Self {
        let mut state = self.state;
        model.play(&mut state, code);
        Self { line: [&self.line[..], &[model.spell(code)]].concat(), state }
    }
}

impl<M: Model> Search<'_, M> {
    /// Goes up to `depth` moves, over about `boards` boards. It reports the closest line, and
    /// returns a win if it meets one.
    pub(super) fn attempt(&self, aim: Aim, depth: usize, boards: u64) -> Option<Vec<Move>> {
        let (mut model, monitor) = (self.model.clone(), self.budget.monitor());
        let boards_per_line = model.moves(&self.start).total().max(8) * depth.clamp(1, PATIENCE);
        let most_lines = (model.moves_per_check() as usize).min(self.spare_bytes / BYTES_PER_LINE);
        let breadth = (boards as usize / boards_per_line).min(most_lines).max(1);
        let mut ticker = self.budget.ticker(model.moves_per_check());
        let mut may_go_on = || !ticker.tick(1) || ticker.check_in(|_| ());
        let (mut seen, mut key) = (HashSet::new(), Key::default());
        let mut tries = vec![Try::<M> { line: Vec::new(), state: self.start }];
        let (mut fewest, mut improved_at, mut played) = (model.pieces_left(&self.start), 0, 0);
        monitor.report(|progress| progress.offer_closest(&[], fewest));
        for length in 1..=depth {
            let mut candidates = Vec::new();
            for parent in &tries {
                for code in model.moves(&parent.state) {
                    played += 1;
                    may_go_on().then_some(())?;
                    let mut state = parent.state;
                    let standing = model.play(&mut state, code);
                    let left = model.pieces_left(&state);
                    let line = || parent.after(code, &model).line;
                    if left < fewest {
                        (fewest, improved_at) = (left, length);
                        monitor.report(|progress| progress.offer_closest(&line(), left));
                    }
                    match standing {
                        Standing::Won if !self.exact => return Some(line()),
                        Standing::Won | Standing::Lost => {}
                        // Scrambled ties keep the lines from all starting in one corner.
                        Standing::Open => candidates.push(((left, mix(played)), parent, code)),
                    }
                }
            }
            if length == depth.min(improved_at + PATIENCE) || played > 4 * boards {
                break;
            }
            candidates.sort_unstable_by_key(|&(rank, ..)| rank);
            let mut longer = Vec::new();
            for (_, parent, code) in candidates {
                may_go_on().then_some(())?;
                let next = parent.after(code, &model);
                if (aim == Aim::ComeClose
                    || model.useful_moves(&next.state, depth - length).is_ok())
                    && seen.insert(key.of(&model, &next.state).to_vec())
                {
                    longer.push(next);
                }
                if longer.len() == breadth {
                    break;
                }
            }
            tries = longer;
        }
        None
    }
}
