//! Pon! Tsu's Grimoire: a TOML list of puzzles, each a link's query with its credits.

use super::{COLOURS, pon2};
use crate::formats::error::parser_message;
use crate::formats::format::Codec;
use crate::formats::{ParseError, ReadContext, Warning, decode, fit};
use crate::i18n::{Message, Worded, msg, narrow};
use crate::level::{Level, MAX_LEVELS, Pack};
use serde::Deserialize;

pub(in crate::formats) const CODEC: Codec = Codec {
    name: "grimoire",
    label: "Pon! Tsu Grimoire",
    extension: Some("toml"),
    is_named_by_file: true,
    colours: COLOURS,
    recognise: |text| {
        let mut lines = decode::lines(decode::head(text)).filter(|line| !line.starts_with('#'));
        lines.next().is_some_and(|line| line.replace(' ', "").starts_with("[[entries]]"))
    },
    read,
    write: None,
};

/// Far more than the most levels need. The parser takes many times the size of its text.
const MAX_BYTES: usize = 500 * MAX_LEVELS;

#[derive(Deserialize)]
struct File {
    entries: Vec<Entry>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    id: Option<i64>,
    query: String,
    title: String,
    creators: Option<Creators>,
    source: String,
    source_detail: String,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name or a list of names")]
enum Creators {
    One(String),
    Several(Vec<String>),
}

fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    if text.len() > MAX_BYTES {
        return Err(ParseError::new(
            text,
            msg!("read-link-entries", limit = fit::too_many_levels()),
        ));
    }
    let File { entries } = toml::from_str(text).map_err(|error| {
        let start = error.span().map_or(0, |span| text.floor_char_boundary(span.start));
        ParseError::new(&text[start..], parser_message(error.message()))
    })?;
    let (mut pack, mut first_failure) = (Pack::default(), None);
    for (entry, number) in entries.into_iter().zip(1..) {
        let mut warnings = Vec::new();
        let numbered = |cause| msg!("read-link-entry", number, cause);
        match entry.into_level(&mut warnings) {
            Ok(level) => {
                let doubt = |cause| Warning::doubt(numbered(cause)).in_level(pack.levels.len());
                context.warnings.extend(warnings.into_iter().map(doubt));
                fit::add(&mut pack, level, text)?;
            }
            Err(cause) => {
                context.warnings.push(Warning::left_out(numbered(msg!("read-left-out", cause))));
                first_failure.get_or_insert(numbered(cause));
            }
        }
    }
    match first_failure {
        Some(cause) if pack.levels.is_empty() => Err(ParseError::new(text, cause)),
        _ => Ok(pack),
    }
}

impl Entry {
    fn into_level(self, warnings: &mut Vec<Message>) -> Result<Level, Message> {
        let Self { id, query, title, creators, source, source_detail } = self;
        let query: String = query.trim().chars().map(narrow).collect();
        if !query.contains("field=") {
            return Err(msg!("read-link-no-query"));
        }
        let level = (pon2::SITE.read)(&format!("?{query}"), warnings)?;
        level.check_limits().map_err(|error| error.message())?;
        let credit = format!("{source} {source_detail}").trim().to_owned();
        Ok(Level {
            id: id.map(|id| id.to_string()).unwrap_or_default(),
            title: if title.is_empty() { source_detail } else { title },
            author: match creators {
                Some(Creators::One(name)) => name,
                Some(Creators::Several(names)) => names.join(", "),
                None => String::new(),
            },
            notes: if credit.is_empty() { credit } else { format!("Source: {credit}") },
            ..level
        })
    }
}
