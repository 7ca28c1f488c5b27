//! The level file as plain JSON. `docs/level-file.schema.json` describes it.

use super::error::parser_message;
use super::format::Codec;
use super::ron::lowest_version;
use super::schema::{CheckedLevel, CheckedPack, LevelFields, PackFields};
use super::{ParseError, ReadContext, Unfit};
use crate::board::Colour;
use crate::i18n::{Message, msg};
use crate::level::Pack;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json_lenient::Deserializer;
use std::error::Error;

pub(super) const CODEC: Codec = Codec {
    name: "json",
    label: "JSON, for any engine",
    extension: Some("json"),
    is_named_by_file: false,
    colours: &Colour::ALL,
    // The oldest Panel Attack files name their sets freely, so one such key is not enough.
    recognise: |text| count_keys(text, &["version", "levels", "rules", "board"]) > 1,
    read,
    write: Some(write),
};

/// How many of these keys a JSON object has, at any depth.
pub(super) fn count_keys(text: &str, keys: &[&str]) -> usize {
    let has_key = |key: &&&str| {
        let quoted = format!("\"{key}\"");
        text.split(&quoted).skip(1).any(|rest| rest.trim_start().starts_with(':'))
    };
    if after_comments(text).starts_with('{') { keys.iter().filter(has_key).count() } else { 0 }
}

/// The text after the comments that start it. JSON has none, but people write them.
pub(super) fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let comment = |(start, end)| text.strip_prefix(start)?.split_once(end);
        match [("//", "\n"), ("/*", "*/")].into_iter().find_map(comment) {
            Some((_, rest)) => text = rest,
            None => return text,
        }
    }
}

fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    Ok(if count_keys(text, &["levels"]) > 0 {
        parse_lenient::<CheckedPack>(text)?.into_pack(&mut context.warnings)
    } else {
        parse_lenient::<CheckedLevel>(text)?.into_pack(&mut context.warnings)
    })
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ParseError<'_>> {
    serde_json::from_str(text).map_err(|error| locate(text, (error.line(), error.column()), &error))
}

/// JSON as people and Panel Attack's own guide write it: with trailing commas, and with line breaks
/// and tabs inside strings.
pub(super) fn parse_lenient<T: DeserializeOwned>(text: &str) -> Result<T, ParseError<'_>> {
    let mut parser =
        Deserializer::from_slice_with_options(text.as_bytes(), false, true, true, false, false);
    parser.set_ignore_trailing_commas(true);
    // Saving would drop them, and no game reads them.
    parser.set_allow_comments(false);
    let value = T::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value));
    value.map_err(|error| locate(text, (error.line(), error.column()), &error))
}

fn locate<'a>(text: &'a str, (line, column): (usize, usize), error: &impl Error) -> ParseError<'a> {
    let row = text.split('\n').nth(line.saturating_sub(1)).unwrap_or(text);
    let at = &row[row.floor_char_boundary(column.saturating_sub(1))..];
    let is_comment = at.starts_with("//") || at.starts_with("/*");
    ParseError::new(at, if is_comment { msg!("read-json-comment") } else { cause(error) })
}

/// An error's message, without the place that the parser puts at its end.
pub(super) fn cause(error: &impl Error) -> Message {
    let message = error.to_string();
    parser_message(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause))
}

/// It is always a pack, and each level states its rules and size, so that a reader needs no cases.
fn write(pack: &Pack) -> Result<String, Unfit> {
    #[derive(Serialize)]
    struct File {
        version: u64,
        #[serde(flatten)]
        pack: PackFields<LevelFields>,
    }
    // JSON came with version 2.
    let version = lowest_version(pack).max(2);
    let file = File { version, pack: PackFields::with(pack, LevelFields::in_full) };
    Ok(serde_json::to_string_pretty(&file).map_err(|error| Unfit::new(error.to_string()))? + "\n")
}
