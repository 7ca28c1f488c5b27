//! A quick try at leaving few pieces. It ignores the bounds, which cut the near misses first.

use super::{Key, Model, Search, Standing};
use crate::rules::Move;
use std::collections::HashSet;

/// An attempt ends when this many moves in a row have brought nothing.
const PATIENCE: usize = 8;

struct Try<M: Model> {
    line: Vec<Move>,
    state: M::State,
}

impl<M: Model> Search<'_, M> {
    /// Follows the lines that leave the fewest pieces, for up to `depth` moves and `boards` boards.
    /// It reports the closest, and returns a win if it meets one.
    pub(super) fn attempt(&self, depth: usize, boards: u64) -> Option<Vec<Move>> {
        let (model, monitor) = (self.model, self.budget.monitor());
        let boards_per_line = model.moves(&self.start).total().max(8) * depth.clamp(1, PATIENCE);
        let most_lines = (model.moves_per_check() as usize).min(self.spare_bytes >> 14);
        let breadth = (boards as usize / boards_per_line).min(most_lines).max(1);
        let mut ticker = self.budget.ticker(model.moves_per_check());
        let (mut seen, mut key) = (HashSet::new(), Key::default());
        let mut tries = vec![Try::<M> { line: Vec::new(), state: self.start }];
        let (mut fewest, mut improved_at, mut played) = (model.pieces_left(&self.start), 0, 0);
        monitor.report(|progress| progress.offer_closest(&[], fewest));
        for length in 1..=depth {
            let mut candidates = Vec::new();
            for (parent, Try { line, state }) in tries.iter().enumerate() {
                for code in model.moves(state) {
                    played += 1;
                    if played > boards || ticker.tick(1) && !ticker.check_in(|_| ()) {
                        return None;
                    }
                    let mut state = *state;
                    let standing = model.play(&mut state, code);
                    let left = model.pieces_left(&state);
                    let longer = || [&line[..], &[model.spell(code)]].concat();
                    if left < fewest {
                        (fewest, improved_at) = (left, length);
                        monitor.report(|progress| progress.offer_closest(&longer(), left));
                    }
                    match standing {
                        Standing::Won if !self.exact => return Some(longer()),
                        Standing::Won | Standing::Lost => {}
                        // Scrambled ties keep the lines from all starting in one corner.
                        Standing::Open => candidates.push((left, super::mix(played), parent, code)),
                    }
                }
            }
            if length >= improved_at + PATIENCE {
                break;
            }
            candidates.sort_unstable_by_key(|&(left, tie, ..)| (left, tie));
            let longer =
                candidates.into_iter().take(4 * breadth).filter_map(|(.., parent, code)| {
                    let (line, mut state) = (&tries[parent].line, tries[parent].state);
                    model.play(&mut state, code);
                    let is_new = seen.insert(key.of(model, &state).to_vec());
                    is_new.then(|| Try { line: [&line[..], &[model.spell(code)]].concat(), state })
                });
            tries = longer.take(breadth).collect();
        }
        None
    }
}
