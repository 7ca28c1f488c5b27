//! Capital and full-width letters.

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The ASCII twin of a full-width letter, as Japanese keyboards type them.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    }
}
