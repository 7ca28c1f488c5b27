//! Shares one round of the search between threads, without changing its answer.

use super::walk::{Findings, Purpose, Walker};
use super::{Key, Model, Search, Standing};
use crate::rules::Move;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

/// Enough openings that no thread is left with a long one at the end.
const ENOUGH_OPENINGS: usize = 300;
const MOST_OPENINGS: usize = 4000;
const LONGEST_OPENING: usize = 12;

/// A state that the first moves lead to.
struct Opening<M: Model> {
    /// The first line to it, in dictionary order.
    line: Vec<Move>,
    state: M::State,
    /// How many lines of that length lead to it.
    ways: u64,
}

/// Lines of one length, in dictionary order. Every longer win starts with one of them.
struct Layer<M: Model> {
    openings: Vec<Opening<M>>,
    /// The wins that are no longer than these lines.
    wins: u64,
}

impl<M: Model> Search<'_, M> {
    /// Counts the wins within `depth` moves, or finds the first when no shorter one counts.
    pub(super) fn share(&self, model: &mut M, depth: usize, purpose: Purpose) -> Findings {
        let Layer { openings, wins } = self.layer(model, depth);
        let model = &*model;
        let next = AtomicUsize::new(0);
        // The openings from this one on no longer matter, as it has the first line so far.
        let first_won = AtomicUsize::new(openings.len());
        let results = Mutex::new(Vec::new());
        self.crew.each(|_| {
            let mut walker = Walker::new(self, model.clone());
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let matters = || index < first_won.load(Ordering::Relaxed);
                let Some(Opening { line, state, .. }) = openings.get(index).filter(|_| matters())
                else {
                    return;
                };
                let mut goes_on = |_| matters() && self.goes_on(depth);
                let found = walker.walk((line, state), depth - line.len(), purpose, &mut goes_on);
                if !found.lines.is_empty() {
                    first_won.fetch_min(index, Ordering::Relaxed);
                }
                let interrupted = found.interrupted;
                results.lock().unwrap_or_else(PoisonError::into_inner).push((index, found));
                if interrupted {
                    return;
                }
            }
        });
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.sort_by_key(|&(index, _)| index);
        let mut total = Findings { count: wins, ..Findings::default() };
        for (index, found) in results {
            if !found.lines.is_empty() && !total.interrupted {
                return found;
            }
            let count = found.count.saturating_mul(openings[index].ways);
            total.count = total.count.saturating_add(count);
            total.boards += found.boards;
            total.interrupted |= found.interrupted;
        }
        total
    }

    fn layer(&self, model: &mut M, depth: usize) -> Layer<M> {
        let openings = vec![Opening { line: Vec::new(), state: self.start, ways: 1 }];
        let mut layer = Layer { openings, wins: 0 };
        for left in (2..=depth).rev().take(LONGEST_OPENING) {
            match self.lengthen(model, &layer, left) {
                Some(longer) => layer = longer,
                None => break,
            }
            if layer.openings.len() >= ENOUGH_OPENINGS {
                break;
            }
        }
        layer
    }

    /// Adds a move to each opening, unless there would be too many.
    fn lengthen(&self, model: &mut M, layer: &Layer<M>, left: usize) -> Option<Layer<M>> {
        let most = MOST_OPENINGS.min(self.spare_bytes / (2 * size_of::<Opening<M>>() + 256));
        let mut ticker = self.budget.ticker(model.moves_per_check());
        let mut longer: Vec<Opening<M>> = Vec::new();
        let (mut places, mut key) = (HashMap::new(), Key::default());
        let mut wins = layer.wins;
        for opening in &layer.openings {
            for code in model.useful_moves(&opening.state, left).into_iter().flatten() {
                if longer.len() > most || ticker.tick(1) && !ticker.check_in(|_| ()) {
                    return None;
                }
                let mut state = opening.state;
                let standing = model.play(&mut state, code);
                if standing == Standing::Won && !self.exact {
                    wins = wins.saturating_add(opening.ways);
                }
                if standing != Standing::Open {
                    continue;
                }
                match places.entry(key.of(model, &state).to_vec()) {
                    Entry::Occupied(place) => {
                        let known: &mut Opening<M> = &mut longer[*place.get()];
                        known.ways = known.ways.saturating_add(opening.ways);
                    }
                    Entry::Vacant(place) => {
                        place.insert(longer.len());
                        let line = [&opening.line[..], &[model.spell(code)]].concat();
                        longer.push(Opening { line, state, ways: opening.ways });
                    }
                }
            }
        }
        Some(Layer { openings: longer, wins })
    }
}
