//! Parses a level file, forgiving the letter case of its names.

use super::dialect;
use super::syntax::{after_header, code, has_comments};
use crate::formats::decode::head;
use crate::formats::error::parser_message;
use crate::formats::schema::{CheckedLevel, CheckedPack};
use crate::formats::{ParseError, ReadContext};
use crate::i18n::msg;
use crate::level::Pack;
use ron::error::{Position, SpannedError};
use serde::de::DeserializeOwned;

/// The names that `ron` matches by itself, so that its errors do not list them.
const KEYWORDS: &[&str] = &["Level", "Pack", "Some", "None", "true", "false"];

pub(super) fn is_level_file(text: &str) -> bool {
    let mut start = code(head(after_header(text))).map(|token| token.text);
    let is_name = |word: &str| ["level", "pack"].iter().any(|it| word.eq_ignore_ascii_case(it));
    match [start.next(), start.next(), start.next(), start.next()] {
        // "Level (easy)" is a title above plain rows.
        [Some(name), Some("("), _, after_first] if is_name(name) => after_first != Some(")"),
        [Some("("), Some(field), Some(":"), _] => !field.to_ascii_lowercase().starts_with("http"),
        _ => text.trim_start().starts_with("#!["),
    }
}

pub(super) fn read<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    let pack = if is_pack(text) {
        parse::<CheckedPack>(text)?.into_pack(&mut context.warnings)
    } else {
        parse::<CheckedLevel>(text)?.into_pack(&mut context.warnings)
    };
    context.has_comments = has_comments(text);
    Ok(pack)
}

/// The name in front of the bracket may be left out.
fn is_pack(text: &str) -> bool {
    let body = after_header(text);
    match code(head(body)).next() {
        Some(name) if name.text != "(" => name.text.eq_ignore_ascii_case("pack"),
        _ => code(body).any(|token| token.text.eq_ignore_ascii_case("levels")),
    }
}

/// When `ron` refuses a name, its error lists those that it expected. They are respelt throughout
/// the text, which is then parsed again: at most once for each type in the schema.
fn parse<T: DeserializeOwned>(original: &str) -> Result<T, ParseError<'_>> {
    let mut text = original.to_owned();
    let mut respelt: Vec<&[&str]> = Vec::new();
    loop {
        let error = match dialect().from_str(&text) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let has = |names: &[&str], name: &str| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let (names, are_fields) = match &error.code {
            ron::Error::NoSuchStructField { expected, found, .. } if has(expected, found) => {
                (*expected, true)
            }
            ron::Error::NoSuchEnumVariant { expected, found, .. } if has(expected, found) => {
                (*expected, false)
            }
            ron::Error::Message(_) => return Err(locate(original, &error)),
            _ => (KEYWORDS, false),
        };
        if respelt.contains(&names) || !respell(&mut text, original, names, are_fields) {
            return Err(locate(original, &error));
        }
        respelt.push(names);
    }
}

/// Gives `names` their proper case in `text`, a copy of `original`. Returns whether it changed.
fn respell(text: &mut String, original: &str, names: &[&str], are_fields: bool) -> bool {
    // Lexing is slow, so a large file whose fault is another is only scanned.
    let is_miscased = |word: &[u8]| {
        names.iter().any(|it| it.as_bytes() != word && it.as_bytes().eq_ignore_ascii_case(word))
    };
    let words = text.as_bytes().split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
    if !words.filter(|word| word.len() > 1).any(is_miscased) {
        return false;
    }
    let mut has_changed = false;
    let mut tokens = code(original).peekable();
    while let Some(token) = tokens.next() {
        let place = token.range();
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(token.text))
            && text[place.clone()] != **name
            && tokens.peek().is_some_and(|next| next.text == ":") == are_fields
        {
            text.replace_range(place, name);
            has_changed = true;
        }
    }
    has_changed
}

fn locate<'a>(text: &'a str, error: &SpannedError) -> ParseError<'a> {
    let Position { line, col } = error.span.start;
    let row = text.split('\n').nth(line.saturating_sub(1)).unwrap_or(&text[text.len()..]);
    let offset = row.char_indices().nth(col.saturating_sub(1)).map_or(row.len(), |it| it.0);
    let cause = match &error.code {
        ron::Error::SuggestRawIdentifier(_) | ron::Error::ExpectedIdentifier => {
            msg!("read-expected-name")
        }
        ron::Error::MissingStructField { field, .. } => msg!("read-field-missing", field),
        ron::Error::DuplicateStructField { field, .. } => {
            msg!("read-field-repeated", field)
        }
        ron::Error::TrailingCharacters => {
            msg!("read-trailing")
        }
        ron::Error::Message(text) => parser_message(text),
        code => {
            let mut text = code.to_string();
            if let Some(first) = text.get_mut(..1) {
                first.make_ascii_lowercase();
            }
            parser_message(&text)
        }
    };
    ParseError::new(&row[offset..], cause)
}
