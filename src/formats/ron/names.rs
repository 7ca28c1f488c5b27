//! A first look at a level file, for what the RON parser cannot do: forgive the letter case of
//! names, tell a level from a pack, notice comments, and refuse too many levels at a glance.

use crate::formats::{Fault, fit};
use crate::level::MAX_LEVELS;

/// The names with a capital inside. Any other has one at the start only.
const COMPOUND_NAMES: &[&str] = &[
    "AtLeast",
    "AtMost",
    "ChainClear",
    "ClearOf",
    "ColoursAtOnce",
    "ColoursTotal",
    "CountAtOnce",
    "CountTotal",
    "GroupSize",
    "GroupsAtOnce",
];

/// Far more than stand between two boards within the limits. The parser is sure to refuse a text
/// before the end of such a stretch, so the rest needs no look.
const MOST_TOKENS_PER_LEVEL: usize = 100_000;

const LOWER_CASE_NAMES: &[&str] = &["true", "false"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    Comment,
    Other,
}

/// A level file with every name in its proper case, and everything in its old place.
pub(super) struct Tidied {
    pub text: String,
    pub is_pack: bool,
    pub has_comments: bool,
}

pub(super) fn is_level_file(text: &str) -> bool {
    let mut tokens = tokens(text).filter(|&(kind, ..)| kind != Kind::Comment).map(|it| it.1);
    let is_name = |word: &str| ["level", "pack"].iter().any(|it| word.eq_ignore_ascii_case(it));
    match [tokens.next(), tokens.next(), tokens.next(), tokens.next()] {
        // "Level (easy)" is a title above plain rows.
        [Some(name), Some("("), _, after_first] if is_name(name) => after_first != Some(")"),
        [Some("("), _, Some(":"), _] | [Some("#"), Some("!"), Some("["), _] => true,
        _ => false,
    }
}

pub(super) fn tidy(text: &str) -> Result<Tidied, Fault<'_>> {
    let mut tidied = Tidied { text: text.to_owned(), is_pack: false, has_comments: false };
    let mut is_in_header = false;
    let mut is_first_word = true;
    let (mut levels, mut since_board) = (0, 0);
    for (kind, token, rest) in tokens(text) {
        since_board += usize::from(kind != Kind::Comment);
        if since_board > MOST_TOKENS_PER_LEVEL {
            break;
        }
        let end = text.len() - rest.len();
        let word = &mut tidied.text[end - token.len()..end];
        match kind {
            Kind::Comment => tidied.has_comments = true,
            Kind::Other if token == "#" => is_in_header = true,
            Kind::Other if token == "]" => is_in_header = false,
            Kind::Word if !is_in_header => {
                let is_field = is_colon_next(rest);
                mend_case(word, is_field);
                tidied.is_pack |= word == "levels" || (is_first_word && word == "Pack");
                is_first_word = false;
                if is_field && word == "board" {
                    (levels, since_board) = (levels + 1, 0);
                }
                if levels > MAX_LEVELS {
                    return Err(Fault::new(token, fit::too_many_levels()));
                }
            }
            Kind::Word | Kind::Other => {}
        }
    }
    Ok(tidied)
}

fn is_colon_next(text: &str) -> bool {
    // The first byte nearly always tells, and spares reading each token twice.
    match text.trim_ascii_start().bytes().next() {
        Some(byte) if byte.is_ascii_graphic() && byte != b'/' => byte == b':',
        _ => tokens(text).find(|it| it.0 != Kind::Comment).is_some_and(|it| it.1 == ":"),
    }
}

fn mend_case(word: &mut str, is_field: bool) {
    word.make_ascii_lowercase();
    if is_field || LOWER_CASE_NAMES.contains(&&*word) {
        return;
    }
    word[..1].make_ascii_uppercase();
    let Some(compound) = COMPOUND_NAMES.iter().find(|name| name.eq_ignore_ascii_case(word)) else {
        return;
    };
    for (offset, _) in compound.match_indices(char::is_uppercase) {
        word[offset..=offset].make_ascii_uppercase();
    }
}

/// Each token with the text that follows it.
fn tokens(text: &str) -> impl Iterator<Item = (Kind, &str, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = rest.trim_start();
        let (kind, length) = measure(start)?;
        let token;
        (token, rest) = start.split_at(length);
        Some((kind, token, rest))
    })
}

/// The kind and the length of the first token. One that is left open runs to the end.
#[inline]
fn measure(text: &str) -> Option<(Kind, usize)> {
    let word = || text.bytes().take_while(|it| it.is_ascii_alphanumeric() || *it == b'_').count();
    let (kind, length) = match text.as_bytes() {
        [b'/', b'/', ..] => (Kind::Comment, text.find('\n')),
        [b'/', b'*', ..] => (Kind::Comment, block_comment_length(text.as_bytes())),
        [b'"', ..] => (Kind::Other, string_length(text.as_bytes())),
        [b'r', b'#', next, ..] if next.is_ascii_alphabetic() => (Kind::Other, Some(2)),
        [b'r', b'"' | b'#', ..] => (Kind::Other, raw_string_length(text)),
        [first, ..] if first.is_ascii_alphabetic() => (Kind::Word, Some(word())),
        [first, ..] if first.is_ascii_digit() => (Kind::Other, Some(word())),
        _ => (Kind::Other, Some(text.chars().next()?.len_utf8())),
    };
    Some((kind, length.unwrap_or(text.len())))
}

fn block_comment_length(text: &[u8]) -> Option<usize> {
    let (mut depth, mut offset) = (1_usize, 2);
    while depth > 0 {
        (depth, offset) = match text.get(offset..offset + 2)? {
            b"/*" => (depth + 1, offset + 2),
            b"*/" => (depth - 1, offset + 2),
            _ => (depth, offset + 1),
        };
    }
    Some(offset)
}

fn string_length(text: &[u8]) -> Option<usize> {
    let mut offset = 1;
    loop {
        match text.get(offset)? {
            b'"' => return Some(offset + 1),
            b'\\' => offset += 2,
            _ => offset += 1,
        }
    }
}

fn raw_string_length(text: &str) -> Option<usize> {
    let hashes = text.bytes().skip(1).take_while(|&byte| byte == b'#').count();
    let end = format!("\"{}", "#".repeat(hashes));
    let start = hashes + 2;
    Some(start + text.get(start..)?.find(&end)? + end.len())
}
