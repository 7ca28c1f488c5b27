//! Each command still takes its released flags, and prints what it printed.
//!
//! `commands-vN.txt` is a transcript of a release, run in `saved-vN/`.
//! A line `$ ARGUMENTS -> STATUS`
//! is followed by the output; `ARGUMENTS < TEXT` gives standard input. JSON may gain fields. Other
//! output is left out of the transcript unless programs read it.

use crate::{program, saved_folder};
use serde_json::Value;
use std::mem::discriminant;

/// Fields that hold wording, estimates or a choice of advice. They keep their types, not their values.
const ADVICE: &[&str] = &[
    "cause",
    "difficulty",
    "faults",
    "headline",
    "hints",
    "limit",
    "near_misses",
    "pass",
    "problems",
    "refused",
    "stop",
    "summary",
    "warnings",
];

#[derive(Clone, Copy, PartialEq)]
enum Keeps {
    Value,
    Type,
}

fn compare(released: &Value, now: &Value, keeps: Keeps, place: &str) {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            for (field, value) in released {
                let place = format!("{place}.{field}");
                let keeps = if ADVICE.contains(&field.as_str()) { Keeps::Type } else { keeps };
                match now.get(field) {
                    Some(now) => compare(value, now, keeps, &place),
                    // Only some advice has these.
                    None if ["mend", "second"].contains(&field.as_str()) => {}
                    None => panic!("{place} is gone"),
                }
            }
        }
        (Value::Array(released), Value::Array(now)) => {
            match keeps {
                Keeps::Value => assert_eq!(now.len(), released.len(), "the length of {place}"),
                Keeps::Type => assert!(released.is_empty() || !now.is_empty(), "{place} is empty"),
            }
            for (index, (released, now)) in released.iter().zip(now).enumerate() {
                compare(released, now, keeps, &format!("{place}[{index}]"));
            }
        }
        // Where the release had no advice, there may be some now.
        (Value::Null, _) if keeps == Keeps::Type => {}
        _ if keeps == Keeps::Type => {
            assert_eq!(discriminant(now), discriminant(released), "{place} is now {now}");
        }
        _ => assert_eq!(now, released, "{place}"),
    }
}

#[test]
fn commands_answer_as_in_the_first_release() {
    replay(include_str!("commands-v1.txt"), 1);
}

#[test]
fn commands_answer_as_in_the_second_release() {
    replay(include_str!("commands-v2.txt"), 2);
}

fn replay(transcript: &str, version: usize) {
    let scratch = tempfile::tempdir().expect("a sound transcript");
    for entry in std::fs::read_dir(saved_folder(version))
        .expect("a sound transcript")
        .map(|entry| entry.expect("a sample file"))
    {
        std::fs::copy(entry.path(), scratch.path().join(entry.file_name()))
            .expect("a sound transcript");
    }
    for run in transcript.strip_prefix("$ ").expect("a sound transcript").split("\n$ ") {
        let mut lines = run.lines();
        let (command, status) = lines
            .next()
            .expect("a sound transcript")
            .rsplit_once(" -> ")
            .expect("a sound transcript");
        let (arguments, input) = command.split_once(" < ").unwrap_or((command, ""));
        let ran = program::rensa_in(scratch.path(), arguments, input);
        assert_eq!(ran.status.to_string(), status, "rensa {command}: {}", ran.err);
        let released: Vec<_> = lines.collect();
        if arguments.contains("--json") {
            let released =
                released.iter().map(|line| line.parse::<Value>().expect("a sound transcript"));
            compare(&released.collect(), &ran.json().into(), Keeps::Value, command);
        } else if !released.is_empty() {
            assert_eq!(ran.out.lines().collect::<Vec<_>>(), released, "rensa {command}");
        }
    }
}
