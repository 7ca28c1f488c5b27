//! What a puzzle has beside its board and moves, such as its cursor or its controller recording.
//! A level keeps each such key among its properties.

use crate::formats::decode;
use crate::level::{Level, Properties, Property};
use crate::rules::Game;
use serde_json::{Map, Value};

pub(super) type Puzzle = Map<String, Value>;

const PREFIX: &str = "panel_attack.";
const SOLUTION: &str = "Solution";
/// Beside a recording, the moves and the stack that it was made on.
const RECORDED_ON: &str = "SolutionFor";
const TIMING: &str = "StartTiming";
const USUAL_TIMING: &str = "immediately";
/// Rensa 0.1 kept a puzzle that has a recording in the last line of the notes, after these words.
const NOTES_PREFIX: &str = "Panel Attack recording: ";

/// The properties for the `extras` of a puzzle with these `essentials`.
pub(super) fn to_properties(mut extras: Puzzle, essentials: &Puzzle) -> Properties {
    // Version 2 has a flag in place of the timing.
    if extras.remove("Do Countdown") == Some(true.into()) {
        extras.entry(TIMING).or_insert("countdown".into());
    }
    extras.retain(|key, value| !value.is_null() && (key != TIMING || value != USUAL_TIMING));
    if extras.contains_key(SOLUTION) {
        extras.insert(RECORDED_ON.into(), identity(essentials).into());
    }
    let property = |value: Value| {
        serde_json::from_value(value.clone()).unwrap_or_else(|_| Property::Text(value.to_string()))
    };
    extras.into_iter().map(|(key, value)| (format!("{PREFIX}{key}"), property(value))).collect()
}

pub(super) fn of_level(level: &Level, essentials: &Puzzle) -> Puzzle {
    let mut extras = Puzzle::new();
    for (key, property) in &level.properties {
        let value = match property {
            Property::Text(text) if text.starts_with(['{', '[']) => {
                serde_json::from_str(text).unwrap_or_else(|_| text.as_str().into())
            }
            _ => serde_json::to_value(property).unwrap_or_default(),
        };
        extras.extend(key.strip_prefix(PREFIX).map(|key| (key.to_owned(), value)));
    }
    // A recording only fits the puzzle that it was made on.
    if extras.remove(RECORDED_ON).is_some_and(|it| it != identity(essentials)) {
        extras.remove(SOLUTION);
    }
    extras.entry(TIMING).or_insert(USUAL_TIMING.into());
    extras
}

/// Takes out the controller recording, which is the puzzle's answer.
pub(crate) fn remove_recording(level: &mut Level) {
    for key in [SOLUTION, RECORDED_ON] {
        level.properties.remove(&format!("{PREFIX}{key}"));
    }
}

/// The level with what Rensa 0.1 put in its notes moved to its properties.
pub(in crate::formats) fn out_of_notes(mut level: Level) -> Level {
    if level.game == Game::Panel
        && let Some((mut extras, notes)) = in_notes(&level.notes)
    {
        let recorded_on = extras.clone();
        extras.retain(|key, _| !["Puzzle Type", "Moves", "Stack"].contains(&key.as_str()));
        let mut properties = to_properties(extras, &recorded_on);
        properties.append(&mut level.properties);
        (level.notes, level.properties) = (notes.to_owned(), properties);
    }
    level
}

fn in_notes(notes: &str) -> Option<(Puzzle, &str)> {
    let (before, last) = notes.rsplit_once('\n').unwrap_or(("", notes));
    Some((serde_json::from_str(decode::head(last.strip_prefix(NOTES_PREFIX)?)).ok()?, before))
}

/// Such as `1 move on 110100`.
fn identity(essentials: &Puzzle) -> String {
    let moves = essentials.get("Moves").and_then(Value::as_u64).unwrap_or_default();
    let stack = essentials.get("Stack").and_then(Value::as_str).unwrap_or_default();
    let plural = if moves == 1 { "" } else { "s" };
    format!("{moves} move{plural} on {}", stack.trim_start_matches('0'))
}
