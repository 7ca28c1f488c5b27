//! A level file as its author wrote it, so that a save changes only what was edited.

use super::headings::Headings;
use super::patch;
use super::syntax::{self, Group, Item, comments};
use super::write::{self, INDENT, Spelling, to_ron};
use crate::formats::{self, MAX_BYTES, Unfit, error, fit};
use crate::level::{Level, Pack};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::collections::HashMap;
use std::sync::Arc;

/// The text behind a pack. The default is that of a pack which came from no level file.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// All but the levels.
    pub pack: Option<Arc<PackSource>>,
    /// In the order of the pack's levels.
    pub levels: Vec<Option<Arc<LevelSource>>>,
    /// The indices of levels that the designer has moved, the latest first.
    pub moved: Vec<usize>,
}

/// All of a file but its levels.
#[derive(Debug)]
pub struct PackSource {
    /// What stands before and after the outermost value.
    header: String,
    footer: String,
    /// `Pack(…)` with an empty list of levels, and Rensa's own spelling of it; unless the file is
    /// one `Level(…)`.
    shell: Option<(Group, Group)>,
    /// The brackets of that list, with their comments.
    list: Group,
    levels: Vec<Arc<LevelSource>>,
    headings: Headings,
    line_end: &'static str,
    byte_order_mark: Option<&'static Encoding>,
}

/// The text of one level, with the comments above it and at the end of its last line.
#[derive(Debug)]
pub struct LevelSource {
    item: Item,
    /// What the text means.
    level: Level,
    spelling: Spelling,
}

/// How much of an edited level is spelt anew.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Respell {
    ChangedFields,
    /// For when a field's old spelling depended on another that has changed.
    AllFields,
}

impl Source {
    /// `bytes` are a level file in Unicode, which was read as `pack`.
    pub fn new(bytes: &[u8], pack: &Pack) -> Self {
        let text = UTF_8.decode(bytes).0;
        let count = |end: &str| text.matches(end).count();
        let line_end = match (count("\n"), count("\r\n")) {
            (0, _) if text.contains('\r') => "\r",
            (all @ 1.., pairs) if all == pairs => "\r\n",
            _ => "\n",
        };
        let text = text.replace(line_end, "\n");
        let mut source = PackSource {
            header: comments(&text).flat_map(|comment| [comment, "\n"]).collect(),
            footer: "\n".to_owned(),
            shell: None,
            list: Group::default(),
            levels: Vec::new(),
            headings: Headings::default(),
            line_end,
            byte_order_mark: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
        };
        source.cut(&text, pack);
        let levels = source.levels.iter().cloned().map(Some).collect();
        Self { pack: Some(Arc::new(source)), levels, moved: Vec::new() }
    }

    /// As [`Self::write`], unless the file would be past a limit and not open again.
    pub fn write_checked(&self, pack: &Pack) -> Result<Vec<u8>, Unfit> {
        fit::within_limits(pack)?;
        let bytes = self.write(pack);
        if bytes.len() > MAX_BYTES { Err(Unfit::new(error::too_large())) } else { Ok(bytes) }
    }

    /// The file for `pack`, whose levels are versions of [`Self::levels`], place by place.
    pub fn write(&self, pack: &Pack) -> Vec<u8> {
        let Some(source) = &self.pack else { return to_ron(pack).into_bytes() };
        let reads_back =
            |text: &String| formats::read(text.as_bytes()).is_ok_and(|opened| opened.pack == *pack);
        let mut patched = [Respell::ChangedFields, Respell::AllFields]
            .into_iter()
            .filter_map(|respell| self.text(source, pack, respell));
        // Of text that cannot be patched, such as a file in a chat message, only the comments stay.
        let text = patched.find(reads_back).unwrap_or_else(|| {
            self.comments().into_iter().flat_map(|it| [it, "\n"]).collect::<String>()
                + &to_ron(pack)
        });
        let text = text.replace('\n', source.line_end);
        let Some(encoding) = source.byte_order_mark else { return text.into_bytes() };
        let marked = format!("\u{feff}{text}");
        if encoding == UTF_16LE {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            marked.into_bytes()
        }
    }

    /// Those of the file as a whole, and then those of the levels.
    pub fn comments(&self) -> Vec<&str> {
        let Some(source) = &self.pack else { return Vec::new() };
        let groups = source.shell.iter().map(|(shell, _)| shell).chain([&source.list]);
        let ends = groups.clone().flat_map(|group| [&group.open, &group.close]);
        let around =
            [&source.header, &source.footer].into_iter().chain(ends).chain(source.headings.iter());
        let fields = groups.flat_map(|group| &group.items).flat_map(Item::comments);
        let levels = self.levels.iter().flatten().flat_map(|level| level.comments());
        around.flat_map(|text| comments(text)).chain(fields).chain(levels).collect()
    }

    fn text(&self, source: &PackSource, pack: &Pack, respell: Respell) -> Option<String> {
        let of_level = |index: usize| self.levels.get(index)?.as_deref();
        let body = match (&source.shell, write::lone_level(pack)) {
            (None, Some((level, spelling))) => {
                level_item(level, of_level(0), spelling, respell, ("", INDENT))?.value
            }
            (shell, _) => {
                let new = Group::parse(&write::shell(pack))?;
                let mut shell = match shell {
                    Some((old, base)) if base.to_string() == new.to_string() => old.clone(),
                    Some((old, base)) => patch::fields(old.clone(), Some(base), &new, None),
                    None => new.clone(),
                };
                let mut list = match source.shell {
                    Some(_) => source.list.clone(),
                    None => Group::parse(&new.get("levels")?.value)?,
                };
                let (line_start, step) = (source.line_start(), source.indent_step());
                for (index, level) in pack.levels.iter().enumerate() {
                    let spelling = Spelling::InPack(pack.game);
                    list.items.push(level_item(
                        level,
                        of_level(index),
                        spelling,
                        respell,
                        (&line_start, &step),
                    )?);
                }
                source.headings.put_back(
                    &mut list,
                    &self.origins(source),
                    &self.moved,
                    &line_start,
                );
                shell.get_mut("levels")?.value = list.to_string();
                shell.to_string()
            }
        };
        Some([&*source.header, &body, &source.footer].concat())
    }

    /// For each level, its index in the file that was read.
    fn origins(&self, source: &PackSource) -> Vec<Option<usize>> {
        let indices: HashMap<_, _> = source.levels.iter().map(Arc::as_ptr).zip(0..).collect();
        let origin = |level: &Option<_>| indices.get(&Arc::as_ptr(level.as_ref()?)).copied();
        self.levels.iter().map(origin).collect()
    }
}

impl LevelSource {
    pub(crate) fn comments(&self) -> impl Iterator<Item = &str> {
        self.item.comments()
    }
}

impl PackSource {
    /// Changes nothing, unless the text has the shape of `pack`.
    fn cut(&mut self, text: &str, pack: &Pack) -> Option<()> {
        let body = syntax::after_header(text);
        let mut root = Group::parse(body)?;
        let end = syntax::code(&root.close).next()?.range().end;
        let footer = root.close.split_off(end);
        let (mut items, spelling) = match root.get_mut("levels") {
            Some(levels) => {
                let mut list = Group::parse(&levels.value)?;
                let items = std::mem::take(&mut list.items);
                if items.len() != pack.levels.len() {
                    return None;
                }
                levels.value = "[]".to_owned();
                self.shell = Some((root, Group::parse(&write::shell(pack))?));
                self.list = list;
                (items, Spelling::InPack(pack.game))
            }
            None => (
                vec![Item { value: root.to_string(), ..Item::default() }],
                write::lone_level(pack)?.1,
            ),
        };
        self.headings = Headings::take(&mut items);
        let source = |(item, level): (Item, &Level)| {
            Arc::new(LevelSource { item, level: level.clone(), spelling })
        };
        self.levels = items.into_iter().zip(&pack.levels).map(source).collect();
        (self.header, self.footer) = (text[..text.len() - body.len()].to_owned(), footer);
        Some(())
    }

    /// By how much the first level's fields are indented further than the level.
    fn indent_step(&self) -> String {
        let fields = self.levels.first().and_then(|level| Group::parse(&level.item.value));
        let step =
            fields.as_ref().and_then(|it| it.indent()?.strip_prefix(&self.line_start()[1..]));
        step.filter(|it| self.shell.is_some() && (1..=INDENT.len()).contains(&it.len()))
            .unwrap_or(INDENT)
            .to_owned()
    }

    /// What goes before a new level: a line break and the others' indent.
    fn line_start(&self) -> String {
        let first = self.levels.first().map(|level| level.item.clone());
        let list = Group { items: first.into_iter().collect(), ..Group::default() };
        format!("\n{}", list.indent().unwrap_or(&INDENT.repeat(2)))
    }
}

/// A level in the text of its `source`, or else in Rensa's own.
fn level_item(
    level: &Level,
    source: Option<&LevelSource>,
    spelling: Spelling,
    respell: Respell,
    (line_start, step): (&str, &str),
) -> Option<Item> {
    let new_item =
        |value| Item { before: line_start.into(), value, after: ",".into(), ..Item::default() };
    let Some(source) = source else {
        let own = write::level(level, spelling, None);
        let Some(margin) = line_start.strip_prefix('\n') else { return Some(new_item(own)) };
        let depth = |usual: &str| (usual.len() / INDENT.len()).saturating_sub(2);
        return Some(new_item(syntax::reindented(&own, |it| {
            [margin, &step.repeat(depth(it))].concat()
        })));
    };
    let mut item = match (source.spelling, spelling) {
        (Spelling::Lone { .. }, Spelling::InPack(_)) => {
            new_item(syntax::reindented(&source.item.value, |it| [&line_start[1..], it].concat()))
        }
        _ => source.item.clone(),
    };
    if (&source.level, source.spelling) != (level, spelling) {
        let old = Group::parse(&item.value)?;
        // Both are laid out at the new depth, so that equal values are equal text.
        let base_spelling = match spelling {
            Spelling::InPack(_) => Spelling::InPack(source.spelling.pack_game()),
            Spelling::Lone { .. } => source.spelling,
        };
        let base = Group::parse(&write::level(&source.level, base_spelling, Some(&old)))?;
        let new = Group::parse(&write::level(level, spelling, Some(&old)))?;
        let mut base = (respell == Respell::ChangedFields).then_some(base);
        // The version of a lone level moves to its pack.
        if let (Spelling::Lone { .. }, Spelling::InPack(_), Some(base)) =
            (source.spelling, spelling, &mut base)
        {
            base.items.extend(old.get("version").cloned());
        }
        item.value = patch::fields(old, base.as_ref(), &new, Some(level.board.size())).to_string();
    }
    Some(item)
}
