//! Levels that are the same but for mirroring and the names of their colours.

use crate::board::Colour;
use crate::level::{Level, transform};
use crate::rules::{Goal, Rules, Target};
use std::collections::HashMap;

/// The sets of levels that are the same puzzle, each as indices in order. Titles, move limits,
/// stored solutions and top rows that no piece can reach are ignored.
pub fn duplicates(levels: &[Level]) -> Vec<Vec<usize>> {
    let mut set_of = HashMap::new();
    let mut sets: Vec<Vec<usize>> = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        let set = *set_of.entry(CanonicalForm::of(level)).or_insert(sets.len());
        sets.resize_with(sets.len().max(set + 1), Vec::new);
        sets[set].push(index);
    }
    sets.retain(|set| set.len() > 1);
    sets
}

/// What duplicates have in common.
#[derive(PartialEq, Eq, Hash)]
pub(in crate::advise) struct CanonicalForm {
    rules: Rules,
    goal: Option<Goal>,
    /// The rows, the queue and all else, with colours named in the order in which they appear.
    text: Vec<String>,
}

impl CanonicalForm {
    pub fn of(level: &Level) -> Self {
        let mut goal = level.goal_in_force();
        // The goal's colour differs from the others, so it takes the first name.
        let named = match goal.as_mut().and_then(Goal::target_mut) {
            Some(Target::Colour(colour)) => Some(std::mem::replace(colour, Colour::Red)),
            _ => None,
        };
        let mut text = spelt(level, named);
        if transform::mirror_plays_alike(level) {
            let mut mirrored = level.clone();
            transform::mirror(&mut mirrored);
            text = text.min(spelt(&mirrored, named));
        }
        Self { rules: level.rules(), goal, text }
    }
}

fn spelt(level: &Level, first: Option<Colour>) -> Vec<String> {
    let mut renamed = level.clone();
    if !level.rules().uses_queue() {
        renamed.queue.clear();
    }
    let mut seen = Vec::from_iter(first);
    renamed.map_colours(|colour| {
        if !seen.contains(&colour) {
            seen.push(colour);
        }
        Colour::ALL[seen.iter().take_while(|&&other| other != colour).count()]
    });
    let steps = renamed.queue.iter().map(|step| format!("+{step}"));
    let Level { layers, refill, more_goals, dispensers, .. } = &renamed;
    let casual = level.is_casual().then(|| (&renamed.board, renamed.random_colours(), dispensers));
    let rest =
        (!level.uses_only(&[])).then(|| format!("{layers:?}{refill:?}{more_goals:?}{casual:?}"));
    let height = top_matters(level).then(|| level.board.size().height().to_string());
    renamed.board.trimmed_rows().into_iter().chain(steps).chain(rest).chain(height).collect()
}

/// Whether the empty top rows can affect play: the refill enters them, or the pieces can reach the
/// hidden rows or the death cell.
fn top_matters(level: &Level) -> bool {
    let rules = level.rules();
    !level.refill.is_empty()
        || ((rules.uses_queue() || rules.hidden_rows > 0) && transform::column_can_fill(level))
}
