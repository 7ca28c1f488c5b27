//! Writes a level file, laid out to be read and to diff well.

use super::VERSION;
use crate::board::Size;
use crate::formats::text::unstated_size;
use crate::level::{Level, Pack};
use crate::rules::{Game, MoveLimit, Rules};
use std::fmt::{Debug, Display};

/// Lists of moves and steps wrap before this column.
const LINE_WIDTH: usize = 100;
const INDENT: &str = "    ";

/// The level file of a pack: `Level(…)` for an untitled pack of one, otherwise `Pack(…)`.
///
/// The same pack always gives the same text, and reads back equal if it is within the limits.
pub fn to_ron(pack: &Pack) -> String {
    let Pack { title, author, notes, levels } = pack;
    let mut out = Printer::default();
    match &levels[..] {
        [level] if title.is_empty() && author.is_empty() && notes.is_empty() => {
            out.block("Level(", ")", |out| {
                out.field("version", VERSION);
                out.level(level);
            });
        }
        _ => out.block("Pack(", ")", |out| {
            out.field("version", VERSION);
            out.texts(title, author, notes);
            out.block("levels: [", "],", |out| {
                levels.iter().for_each(|level| out.block("Level(", "),", |out| out.level(level)));
            });
        }),
    }
    out.text
}

#[derive(Default)]
struct Printer {
    text: String,
    depth: usize,
}

impl Printer {
    fn level(&mut self, level: &Level) {
        let Level { title, author, notes, game, goal, moves, idle_swaps, board, queue, solution } =
            level;
        let (rows, size) = (board.trimmed_rows(), board.size());
        self.texts(title, author, notes);
        self.field("rules", game_name(*game));
        if size != unstated_size(*game, Size::clamped(size.width(), rows.len())) {
            self.field("size", spelt(&(size.width(), size.height())));
        }
        if let Some(goal) = goal {
            self.field("goal", spelt(goal));
        }
        if *moves != MoveLimit::Any {
            self.field("moves", spelt(moves));
        }
        if !idle_swaps {
            self.field("idle_swaps", false);
        }
        self.block("board: [", "],", |out| {
            rows.iter().for_each(|row| out.line(&format!("\"{row}\",")));
        });
        self.list("queue", queue.iter().map(|step| format!("\"{step}\"")).collect());
        self.list("solution", solution.iter().map(ToString::to_string).collect());
    }

    fn texts(&mut self, title: &str, author: &str, notes: &str) {
        for (name, text) in [("title", title), ("author", author), ("notes", notes)] {
            if !text.is_empty() {
                self.field(name, string(text));
            }
        }
    }

    fn list(&mut self, name: &str, items: Vec<String>) {
        if items.is_empty() {
            return;
        }
        let one_line = format!("{name}: [{}],", items.join(", "));
        if self.has_room_for(one_line.len()) {
            return self.line(&one_line);
        }
        self.block(&format!("{name}: ["), "],", |out| {
            let mut line = String::new();
            for item in items {
                if !line.is_empty() && !out.has_room_for(line.len() + item.len() + 1) {
                    out.line(std::mem::take(&mut line).trim_end());
                }
                line += &format!("{item}, ");
            }
            out.line(line.trim_end());
        });
    }

    fn has_room_for(&self, length: usize) -> bool {
        self.depth * INDENT.len() + length <= LINE_WIDTH
    }

    fn block(&mut self, open: &str, close: &str, inside: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line(close);
    }

    fn field(&mut self, name: &str, value: impl Display) {
        self.line(&format!("{name}: {value},"));
    }

    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n(INDENT, self.depth).chain([line, "\n"]));
    }
}

fn game_name(game: Game) -> String {
    let Game::Custom(Rules { matching, moves, opening, hidden_rows, scoring }) = game else {
        return game.name().to_owned();
    };
    format!(
        "Custom(matching: {}, moves: {}, opening: {}, hidden_rows: {hidden_rows}, scoring: {})",
        spelt(&matching),
        spelt(&moves),
        spelt(&opening),
        spelt(&scoring),
    )
}

/// A value made of names and numbers, which RON spells as Rust does.
fn spelt(value: &impl Debug) -> String {
    format!("{value:?}")
}

/// A string that escapes only what it must, so that titles stay readable in any script.
fn string(text: &str) -> String {
    let mut string = String::from('"');
    for letter in text.chars() {
        if letter.is_control() || matches!(letter, '"' | '\\') {
            string.extend(letter.escape_default());
        } else {
            string.push(letter);
        }
    }
    string + "\""
}
