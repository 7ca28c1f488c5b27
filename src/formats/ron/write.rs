//! Lays out a level file to be read and to diff well.

use super::fields::{Field, fields};
use super::version::lowest_version;
use crate::formats::schema::PackFields;
use crate::level::Pack;
use ron::value::RawValue;
use std::collections::BTreeMap;

/// Lists wrap before this column.
const LINE_WIDTH: usize = 100;
const INDENT: &str = "    ";

/// The level file of a pack: `Level(…)` for an untitled pack of one, otherwise `Pack(…)`.
///
/// The same pack always gives the same text, and reads back equal if it is within the limits. The
/// file has the lowest version that holds the pack.
pub fn to_ron(pack: &Pack) -> String {
    let mut stored = PackFields::from(pack);
    let levels: Vec<_> = std::mem::take(&mut stored.levels).iter().map(fields).collect();
    let mut about = fields(&stored);
    about.retain(|field| field.name != "levels");
    let version = format!("version: {},", lowest_version(pack));
    let mut out = Printer::default();
    match &levels[..] {
        [level] if about.is_empty() => out.block("Level(", ")", |out| {
            out.line(&version);
            out.fields(level);
        }),
        _ => out.block("Pack(", ")", |out| {
            out.line(&version);
            out.fields(&about);
            out.block("levels: [", "],", |out| {
                for level in &levels {
                    out.block("Level(", "),", |out| out.fields(level));
                }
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
    fn fields(&mut self, fields: &[Field]) {
        for Field { name, value } in fields {
            let one_line = format!("{name}: {value},");
            if ["board", "pins", "ice", "tiles"].contains(&name.as_str()) {
                self.list(name, value, 0);
            } else if value.starts_with('[') && !self.has_room_for(one_line.len(), LINE_WIDTH) {
                self.list(name, value, LINE_WIDTH);
            } else if value.starts_with('{') && !self.has_room_for(one_line.len(), LINE_WIDTH) {
                self.map(name, value);
            } else if let Ok(text) = ron::from_str::<String>(value) {
                self.line(&format!("{name}: {},", string(&text)));
            } else {
                self.line(&one_line);
            }
        }
    }

    /// Each line takes one item, and as many more as fit within `width`.
    fn list(&mut self, name: &str, list: &str, width: usize) {
        let items: Vec<&RawValue> = ron::from_str(list).expect("a list that ron wrote");
        self.block(&format!("{name}: ["), "],", |out| {
            let mut line = String::new();
            for item in items.iter().map(|item| item.get_ron().trim()) {
                if !line.is_empty() && !out.has_room_for(line.len() + item.len() + 1, width) {
                    out.line(std::mem::take(&mut line).trim_end());
                }
                line.extend([item, ", "]);
            }
            out.line(line.trim_end());
        });
    }

    fn map(&mut self, name: &str, map: &str) {
        let entries: BTreeMap<String, &RawValue> =
            ron::from_str(map).expect("a map that ron wrote");
        self.block(&format!("{name}: {{"), "},", |out| {
            for (key, value) in entries {
                out.line(&format!("{}: {},", string(&key), value.get_ron().trim()));
            }
        });
    }

    fn has_room_for(&self, length: usize, width: usize) -> bool {
        self.depth * INDENT.len() + length <= width
    }

    fn block(&mut self, open: &str, close: &str, inside: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        inside(self);
        self.depth -= 1;
        self.line(close);
    }

    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n(INDENT, self.depth).chain([line, "\n"]));
    }
}

/// A string that escapes only what it must. `ron` also escapes apostrophes and combining marks,
/// which makes titles in many scripts unreadable.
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
