//! Bytes to text, and the wrappings that chats and keyboards add to it.

use super::{MAX_BYTES, ReadContext, ReadError, Warning, error};
use crate::board::Piece;
use crate::i18n::{msg, narrow};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// The text, with no byte order mark and with `\n` for every line end.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    context: &mut ReadContext,
) -> Result<Cow<'a, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(error::too_large()));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let name = encoding.name();
    context.is_text_uncertain = is_damaged || ![UTF_8, UTF_16BE, UTF_16LE].contains(&encoding);
    if is_damaged {
        context.warnings.push(Warning::doubt(msg!("read-bad-bytes", name)));
    } else if context.is_text_uncertain {
        context.warnings.push(Warning::note(msg!("read-not-unicode", name)));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// What is inside the first code fence.
pub(super) fn fenced(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("```")?;
    let rest = rest.trim_start_matches('`');
    let inside = rest.split_once("```").map_or(rest, |(inside, _)| inside);
    match inside.split_once('\n') {
        Some((word, body)) if is_language(word) => Some(body),
        _ => Some(inside),
    }
}

/// A word on a fence's own line names a language, unless it is the first row of a board.
pub(super) fn is_language(word: &str) -> bool {
    let mut letters = word.trim().chars();
    letters.clone().all(|it| it.is_ascii_alphabetic())
        && !(word.contains(char::is_uppercase)
            && letters.all(|it| Piece::from_letter(it).is_some()))
}

/// Enough of a text to tell its format by.
pub(super) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

/// A whole number in digits of either width, and nothing else.
pub(super) fn number(text: &str) -> Option<usize> {
    let mut digits = text.trim().chars().map(|digit| Some(narrow(digit).to_digit(10)? as usize));
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit?))
}

/// The lines that are not blank, without the blanks around them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        // Bytes are much quicker than letters over a long run of blanks.
        let start = rest.trim_ascii_start().trim_start();
        let line;
        (line, rest) = start.split_once('\n').unwrap_or((start, ""));
        (!line.is_empty()).then(|| line.trim_end())
    })
}
