//! Names what a pack has lost on its way through a format.
//!
//! Both sides are compared as a level file stores them, field by field, so no field can be missed.

use super::schema::{LevelFields, PackFields};
use crate::i18n::{Message, msg};
use crate::level::{Level, Pack};
use crate::rules::{Goal, Step, Target};
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// The order of the losses. Any other field comes last.
const ORDER: &[&str] = &[
    "title",
    "author",
    "notes",
    "rules",
    "size",
    "board",
    "goal",
    "moves",
    "idle_swaps",
    "queue",
    "solution",
    "sprites",
    "pieces",
];

/// The fields that have no part in play. Any other changes the puzzle or its solution.
#[rustfmt::skip]
const DESCRIPTIVE: &[&str] = &[
    "id", "title", "author", "notes", "tags", "properties", "variations", "annotations", "colours",
];

type Fields = Map<String, Value>;

pub(super) struct Losses {
    pub messages: Vec<Message>,
    pub changes_puzzle: bool,
}

/// What is lost from `original`, which was written as `recoloured` and read back as `kept`.
pub(super) fn list(original: &Pack, recoloured: &Pack, kept: &Pack) -> Losses {
    let mut of_pack = changed(&pack_fields(original), &pack_fields(kept));
    of_pack.sort_by_key(|name| place(name));
    let mut changes_puzzle = false;
    let mut messages: Vec<_> = of_pack.iter().map(|field| msg!("loss-of-pack", field)).collect();
    let mut of_levels = BTreeMap::<_, Vec<usize>>::new();
    let versions = original.levels.iter().zip(&recoloured.levels).zip(&kept.levels);
    for (((original, written), kept), number) in versions.zip(1..) {
        let mut names = lost_fields(written, kept);
        if original != written {
            names.push("colours".to_owned());
        }
        for name in names {
            changes_puzzle |= affects_play(&name, original);
            of_levels.entry((place(&name), name)).or_default().push(number);
        }
    }
    for ((_, field), numbers) in of_levels {
        messages.push(loss(&field, &numbers, original.levels.len()));
    }
    Losses { messages, changes_puzzle }
}

fn place(field: &str) -> usize {
    ORDER.iter().position(|&it| it == field).unwrap_or(ORDER.len())
}

fn affects_play(field: &str, level: &Level) -> bool {
    // A queue limits the moves by itself.
    let pairs = Step::pairs_in(&level.queue);
    let is_limit_implied =
        level.rules().uses_queue() && level.moves.most().is_none_or(|most| most >= pairs);
    !(DESCRIPTIVE.contains(&field) || (field == "moves" && is_limit_implied))
}

fn fields(stored: &impl Serialize) -> Fields {
    serde_json::to_value(stored).and_then(serde_json::from_value).expect("a struct of plain data")
}

fn pack_fields(pack: &Pack) -> Fields {
    let mut stored = PackFields::without_levels(pack);
    // The rules are compared level by level, wherever they are stated.
    stored.rules = None;
    fields(&stored)
}

fn lost_fields(was: &Level, now: &Level) -> Vec<String> {
    if was == now {
        return Vec::new();
    }
    // What is only spelt in another way is no loss.
    let mut alike = now.clone();
    if was.rules() == now.rules() {
        alike.game = was.game;
    }
    if (was.goal.is_none() && !now.is_replay()) || plain_goal(was) == plain_goal(now) {
        alike.goal = was.goal;
    }
    // Whether `size` is written depends on the rules, so the sizes themselves are compared.
    alike.board = now.board.resized(was.board.size());
    let mut names = changed(&fields(&LevelFields::from(was)), &fields(&LevelFields::from(&alike)));
    names.retain(|name| name != "size");
    if was.board.size() != now.board.size() {
        names.push("size".to_owned());
    }
    names
}

/// The names of the fields that differ. A format may fill in a text that was empty.
fn changed(was: &Fields, now: &Fields) -> Vec<String> {
    let added = now.iter().filter(|&(name, value)| !was.contains_key(name) && !value.is_string());
    let altered = was.iter().filter(|&(name, value)| now.get(name) != Some(value));
    altered.chain(added).map(|(name, _)| name.clone()).collect()
}

fn plain_goal(level: &Level) -> Option<Goal> {
    let goal = level.goal_in_force()?;
    Some(if goal == Goal::ClearOf(Target::All) { Goal::Clear } else { goal })
}

/// "the notes of levels 2 and 5", in a pack of this many levels.
fn loss(field: &str, numbers: &[usize], levels: usize) -> Message {
    match numbers {
        _ if levels == 1 => msg!("loss-of-level", field),
        [first] => msg!("loss-of-level.one", field, first),
        [first, second] if levels > 2 => msg!("loss-of-level.two", field, first, second),
        [first, second, rest @ ..] if numbers.len() < levels => {
            msg!("loss-of-level.many", field, first, second, more = rest.len())
        }
        _ => msg!("loss-of-level.all", field),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::rules::Game;

    #[test]
    fn a_changed_cell_is_a_loss() {
        let pack =
            |row| Pack::from(Level::new(Game::Mayan, Board::from_rows([row]).expect("a row")));
        assert_eq!(list(&pack("RR.R"), &pack("RR.R"), &pack("RR.G")).messages, ["the cells"]);
    }
}
