//! Lays out a level file to be read and to diff well.

use super::dialect;
use super::syntax::{Group, Item, tokens};
use super::version::lowest_version;
use crate::board::Layer;
use crate::formats::schema::{LevelFields, PackFields};
use crate::level::{Level, Pack};
use crate::rules::Game;
use ron::ser::PrettyConfig;
use serde::Serialize;

/// Lists wrap before this column.
const LINE_WIDTH: usize = 100;
pub(super) const INDENT: &str = "    ";

/// Whether a level's field has a line for each row of the board.
pub(super) fn has_rows(field: &str) -> bool {
    ["board", "specials", "hits"].contains(&field) || Layer::ALL.iter().any(|it| it.name() == field)
}

/// Where a level stands, which decides its indent and whether it states a version and its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Lone {
        version: u64,
    },
    /// In a pack that states these rules.
    InPack(Option<Game>),
}

impl Spelling {
    pub fn pack_game(self) -> Option<Game> {
        match self {
            Self::Lone { .. } => None,
            Self::InPack(game) => game,
        }
    }
}

/// The level file of a pack: `Level(…)` for an untitled pack of one, otherwise `Pack(…)`.
///
/// The same pack always gives the same text, and reads back equal if it is within the limits. The
/// file has the lowest version that holds the pack.
pub fn to_ron(pack: &Pack) -> String {
    let text = match lone_level(pack) {
        Some((only, spelling)) => level(only, spelling, None),
        None => with_levels(pack, &pack.levels),
    };
    text + "\n"
}

/// The only level of a pack that has no fields of its own.
pub(super) fn lone_level(pack: &Pack) -> Option<(&Level, Spelling)> {
    let [level] = &pack.levels[..] else { return None };
    let is_bare = *pack == Pack::from(level.clone());
    is_bare.then(|| (level, Spelling::Lone { version: lowest_version(pack) }))
}

/// `Pack(…)` with an empty list of levels.
pub(super) fn shell(pack: &Pack) -> String {
    with_levels(pack, &[])
}

fn with_levels(pack: &Pack, levels: &[Level]) -> String {
    let mut about = fields(&PackFields::without_levels(pack));
    about.retain(|field| field.name() != "levels");
    let mut out = Printer::default();
    out.block("Pack(", ")", |out| {
        out.line(&format!("version: {},", lowest_version(pack)));
        out.fields(&about);
        out.block("levels: [", "],", |out| {
            for it in levels {
                out.line(&(level(it, Spelling::InPack(pack.game), None) + ","));
            }
        });
    });
    out.text.trim_end().to_owned()
}

/// `Level(…)`. An implied size or rules are written out only if `like` states them.
pub(super) fn level(level: &Level, spelling: Spelling, like: Option<&Group>) -> String {
    let states = |name| like.is_some_and(|like| like.get(name).is_some());
    let mut stored = if states("size") { LevelFields::in_full(level) } else { level.into() };
    if spelling.pack_game() == Some(level.game) && !states("rules") {
        stored.rules = None;
    }
    let depth = if matches!(spelling, Spelling::Lone { .. }) { 0 } else { 2 };
    let mut out = Printer { text: String::new(), depth };
    out.block("Level(", ")", |out| {
        if let Spelling::Lone { version } = spelling {
            out.line(&format!("version: {version},"));
        }
        out.fields(&fields(&stored));
    });
    out.text.trim().to_owned()
}

/// The fields that a struct of the schema writes, each on one line.
fn fields(value: &impl Serialize) -> Vec<Item> {
    let one_line = PrettyConfig::new().depth_limit(0);
    let mut text = dialect().to_string_pretty(value, one_line).expect("plain data");
    // `ron` writes a variant named `None` as `r#None`, but reads it without the mark too.
    if text.contains("r#") {
        text = tokens(&text).map(|token| token.text.trim_start_matches("r#")).collect();
    }
    items(&text)
}

fn items(text: &str) -> Vec<Item> {
    Group::parse(text).expect("brackets that ron wrote").items
}

#[derive(Default)]
struct Printer {
    text: String,
    depth: usize,
}

impl Printer {
    fn fields(&mut self, fields: &[Item]) {
        for field in fields {
            let (name, value) = (&field.name(), &field.value);
            let one_line = format!("{name}: {value},");
            if has_rows(name) {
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
        self.block(&format!("{name}: ["), "],", |out| {
            let mut line = String::new();
            for Item { value: item, .. } in items(list) {
                if !line.is_empty() && !out.has_room_for(line.len() + item.len() + 1, width) {
                    out.line(std::mem::take(&mut line).trim_end());
                }
                line.extend([&item, ", "]);
            }
            out.line(line.trim_end());
        });
    }

    fn map(&mut self, name: &str, map: &str) {
        let mut entries = items(map);
        entries.sort_by_cached_key(Item::name);
        self.block(&format!("{name}: {{"), "},", |out| {
            for entry in entries {
                out.line(&format!("{}: {},", string(&entry.name()), entry.value));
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
