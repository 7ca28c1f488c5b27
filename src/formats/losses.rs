//! Names what a pack has lost on its way through a format.

use crate::level::{Level, Pack};
use crate::rules::{Goal, Target};

/// Whether the level as read back (the second) lacks something of the original (the first).
type IsLost = fn(&Level, &Level) -> bool;

const PARTS: &[(&str, IsLost)] = &[
    ("title", |was, now| is_text_lost(&was.title, &now.title)),
    ("author", |was, now| is_text_lost(&was.author, &now.author)),
    ("notes", |was, now| is_text_lost(&was.notes, &now.notes)),
    ("rules", |was, now| was.rules() != now.rules()),
    ("board size", |was, now| was.board.size() != now.board.size()),
    ("goal", |was, now| was.goal.is_some() && goal(was) != goal(now)),
    ("move limit", |was, now| was.moves != now.moves),
    ("ban on idle swaps", |was, now| was.idle_swaps != now.idle_swaps),
    ("queue", |was, now| was.queue != now.queue),
    ("solution", |was, now| was.solution != now.solution),
];

/// What is lost from `original`, which was written as `recoloured` and read back as `kept`.
pub(super) fn list(original: &Pack, recoloured: &Pack, kept: &Pack) -> Vec<String> {
    let Pack { title, author, notes, levels: _ } = original;
    let texts = [
        ("title", title, &kept.title),
        ("author", author, &kept.author),
        ("notes", notes, &kept.notes),
    ];
    let of_pack = texts.into_iter().filter(|(_, was, now)| is_text_lost(was, now));
    let of_levels =
        PARTS.iter().filter_map(|&(part, is_lost)| loss(part, recoloured, kept, is_lost));
    let colours = loss("choice of colours", original, recoloured, |was, now| was != now);
    of_pack.map(|(part, ..)| format!("the pack's {part}")).chain(of_levels).chain(colours).collect()
}

fn loss(part: &str, was: &Pack, now: &Pack, is_lost: IsLost) -> Option<String> {
    let pairs = was.levels.iter().zip(&now.levels).zip(1..);
    let lost: Vec<_> = pairs.filter(|((was, now), _)| is_lost(was, now)).map(|it| it.1).collect();
    (!lost.is_empty()).then(|| format!("the {part}{}", whose(&lost, was.levels.len())))
}

/// A format may fill in a text that was empty; that loses nothing.
fn is_text_lost(was: &str, now: &str) -> bool {
    !was.is_empty() && was != now
}

fn goal(level: &Level) -> Option<Goal> {
    level
        .goal_in_force()
        .map(|goal| if goal == Goal::ClearOf(Target::All) { Goal::Clear } else { goal })
}

fn whose(numbers: &[usize], levels: usize) -> String {
    match numbers {
        _ if levels == 1 => String::new(),
        _ if numbers.len() == levels => " of every level".to_owned(),
        [one] => format!(" of level {one}"),
        [one, two] => format!(" of levels {one} and {two}"),
        _ => format!(" of levels {}, {} and {} more", numbers[0], numbers[1], numbers.len() - 2),
    }
}
