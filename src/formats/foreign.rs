//! Says what a file is, when it is plainly none that Rensa reads.

use super::error::quoted;
use super::{ParseError, decode, json, links};
use crate::i18n::{Message, msg};

/// Why a text is not worth a search for rows, if so.
pub(super) fn refusal(text: &str) -> Option<Message> {
    let start = json::after_comments(decode::head(text));
    let after = |sign| start.strip_prefix(sign).map(str::trim_start);
    if after('{')
        .or_else(|| after('[')?.strip_prefix('{'))
        .is_some_and(|it| it.trim_start().starts_with('"'))
    {
        Some(msg!("read-foreign-json"))
    } else if ["<?xml", "<!doctype", "<html", "<svg"]
        .iter()
        .any(|tag| start.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag)))
    {
        Some(msg!("read-foreign-markup"))
    } else {
        None
    }
}

/// The error for a text with no rows in it.
pub(super) fn no_board(text: &str) -> ParseError<'_> {
    let head = decode::head(text);
    let lines = decode::lines(head);
    let start = lines.clone().next().unwrap_or(text);
    let is_code =
        |line: &&str| line.starts_with(['\t', ' ']) || line.ends_with([';', '{', '}', ')']);
    let code_lines = head.lines().filter(is_code).count();
    if start.starts_with("#!") || code_lines > 2 && 3 * code_lines > lines.clone().count() {
        ParseError::new(start, msg!("read-foreign-script"))
    } else if let Some(line) = lines.clone().find(|line| links::has_address(line)) {
        ParseError::new(line, links::why_unread(line))
    } else {
        ParseError::new(start, msg!("read-unknown", start = quoted(start)))
    }
}
