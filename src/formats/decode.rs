//! Bytes to text, whatever the encoding and the line ends, and the wrappings that chats add.

use super::{MAX_BYTES, ReadError, Reading, error};
use crate::board::Piece;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// The text, with no byte order mark and with `\n` for every line end.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    reading: &mut Reading,
) -> Result<Cow<'a, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::new(error::too_large()));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(ReadError::new("it is not a text file"));
    }
    if text.trim().is_empty() {
        return Err(ReadError::new("it is empty"));
    }
    if is_damaged {
        let warning = format!("some bytes are not valid {}, and were replaced", encoding.name());
        reading.warnings.push(warning);
    } else if ![UTF_8, UTF_16BE, UTF_16LE].contains(&encoding) {
        reading.warnings.push(format!("the text is not Unicode; read as {}", encoding.name()));
    }
    Ok(if text.contains('\r') { unify_line_ends(&text).into() } else { text })
}

/// The encoding of a text with no byte order mark.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE: usize = 1 << 16;
    let zeros = |first| bytes.iter().take(SAMPLE).skip(first).step_by(2).filter(|&&b| b == 0);
    let (even, odd) = (zeros(0).count(), zeros(1).count());
    // Every format has ASCII in it, and half of each ASCII letter in UTF-16 is zero.
    if even.max(odd) * 8 > bytes.len().min(SAMPLE) {
        return if even > odd { UTF_16BE } else { UTF_16LE };
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let end = bytes.len().min(start + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

fn unify_line_ends(text: &str) -> String {
    let mut after_return = false;
    let unify = |letter| match (std::mem::replace(&mut after_return, letter == '\r'), letter) {
        (true, '\n') => None,
        (_, '\r') => Some('\n'),
        _ => Some(letter),
    };
    text.chars().filter_map(unify).collect()
}

/// The ASCII twin of a full-width letter, as Japanese keyboards type them.
pub(super) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    }
}

/// What stands before the first code fence, and what is inside it.
pub(super) fn fenced(text: &str) -> Option<(&str, &str)> {
    let (before, rest) = text.split_once("```")?;
    let rest = rest.trim_start_matches('`');
    let inside = rest.split_once("```").map_or(rest, |(inside, _)| inside);
    // A word on the fence's own line names a language, unless it is the first row of a board.
    let is_language = |word: &str| {
        let mut letters = word.trim().chars();
        letters.clone().all(|it| it.is_ascii_alphabetic())
            && !(word.contains(char::is_uppercase)
                && letters.all(|it| Piece::from_letter(it).is_some()))
    };
    match inside.split_once('\n') {
        Some((word, body)) if is_language(word) => Some((before, body)),
        _ => Some((before, inside)),
    }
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
