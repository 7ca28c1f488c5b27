//! Names what a pack has lost on its way through a format.

use crate::board::Board;
use crate::level::{Level, Pack};

/// Whether the level as read back (the second) lacks something of the original (the first).
type IsLost = fn(&Level, &Level) -> bool;

const PARTS: &[(&str, IsLost)] = &[
    ("title", |was, now| is_text_lost(&was.title, &now.title)),
    ("author", |was, now| is_text_lost(&was.author, &now.author)),
    ("notes", |was, now| is_text_lost(&was.notes, &now.notes)),
    ("rules", |was, now| was.rules() != now.rules()),
    ("board size", |was, now| was.board.size() != now.board.size()),
    ("choice of colours", |was, now| is_recoloured(&was.board, &now.board)),
    ("goal", |was, now| was.goal.is_some() && was.goal != now.goal_in_force()),
    ("move limit", |was, now| was.moves != now.moves),
    ("ban on idle swaps", |was, now| was.idle_swaps != now.idle_swaps),
    ("queue", |was, now| was.queue != now.queue),
    ("solution", |was, now| was.solution != now.solution),
];

pub(super) fn between(was: &Pack, now: &Pack) -> Vec<String> {
    let Pack { title, author, notes, levels } = was;
    let texts = [
        ("title", title, &now.title),
        ("author", author, &now.author),
        ("notes", notes, &now.notes),
    ];
    let of_pack = texts.into_iter().filter(|(_, was, now)| is_text_lost(was, now));
    let mut losses: Vec<_> = of_pack.map(|(part, ..)| format!("the pack's {part}")).collect();
    for (part, is_lost) in PARTS {
        let pairs = levels.iter().zip(&now.levels).zip(1..);
        let lost: Vec<_> =
            pairs.filter(|((was, now), _)| is_lost(was, now)).map(|it| it.1).collect();
        if !lost.is_empty() {
            losses.push(format!("the {part}{}", whose(&lost, levels.len())));
        }
    }
    losses
}

/// A format may fill in a text that was empty; that loses nothing.
fn is_text_lost(was: &str, now: &str) -> bool {
    !was.is_empty() && was != now
}

/// Writers refuse pieces that they cannot hold, so all that can change is a colour's name.
fn is_recoloured(was: &Board, now: &Board) -> bool {
    was.filled().any(|(pos, piece)| piece.colour().is_some() && now.get(pos) != Some(piece))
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
