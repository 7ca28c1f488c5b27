//! A line as the symbols that were meant, whatever keyboards and chats made of them.

use super::{Legend, Meaning};
use crate::i18n::{Message, Worded, msg, narrow};

/// Any blank but a tab.
pub(super) const BLANK: char = ' ';
/// In a legend, whatever every row starts or ends with. Like numbers, it has a private-use code.
pub(super) const MARGIN: char = '\u{f0000}';
/// A number of two characters, such as `10` or `-1`, is the private-use code `NUMBERS + number`.
const NUMBERS: i32 = 0xf0010;

const EMOJI_COLOURS: [&str; 9] =
    ["red", "green", "blue", "yellow", "purple", "orange", "brown", "black", "white"];
/// Each shape in those colours.
const EMOJI_SHAPES: [(&str, &str); 3] = [
    ("square", "🟥🟩🟦🟨🟪🟧🟫⬛⬜"),
    ("circle", "🔴🟢🔵🟡🟣🟠🟤⚫⚪"),
    ("heart", "❤💚💙💛💜🧡🤎🖤🤍"),
];

pub(super) type Row<'a> = Vec<Symbol<'a>>;

#[derive(Clone, Copy)]
pub(super) struct Symbol<'a> {
    pub letter: char,
    /// The text from here on.
    pub at: &'a str,
    /// Whether the legend has it. It is then a cell, and never punctuation.
    pub is_named: bool,
}

impl Symbol<'_> {
    /// Whether it is one of these, as punctuation.
    pub fn is(&self, signs: &str) -> bool {
        !self.is_named && signs.contains(self.letter)
    }

    pub fn is_blank(&self) -> bool {
        self.is(" \t")
    }

    pub fn is_quote(&self) -> bool {
        self.is("\"'")
    }

    /// Whether it could be a cell, rather than what tables and source code put around one.
    pub fn is_mark(&self) -> bool {
        !self.is(" \t\"',;|/[]{}()")
    }
}

pub(super) fn marks<'a>(symbols: &'a [Symbol<'_>]) -> impl Iterator<Item = char> + Clone + 'a {
    symbols.iter().filter(|symbol| symbol.is_mark()).map(|symbol| symbol.letter)
}

pub(super) fn has(symbols: &[Symbol<'_>], signs: &str) -> bool {
    symbols.iter().any(|symbol| symbol.is(signs))
}

/// The runs of marks.
pub(super) fn runs<'a, 'b>(row: &'b [Symbol<'a>]) -> impl Iterator<Item = &'b [Symbol<'a>]> {
    row.split(|symbol| !symbol.is_mark()).filter(|run| !run.is_empty())
}

/// The symbols without those at either end that are `unwanted`.
pub(super) fn trim<'a, 'b>(
    symbols: &'b [Symbol<'a>],
    unwanted: impl Fn(&Symbol<'a>) -> bool,
) -> &'b [Symbol<'a>] {
    let start = symbols.iter().take_while(|it| unwanted(it)).count();
    let after = symbols[start..].iter().rev().take_while(|it| unwanted(it)).count();
    &symbols[start..symbols.len() - after]
}

pub(super) fn of_line<'a>(line: &'a str, legend: &Legend) -> Row<'a> {
    let (mut symbols, mut at) = (Vec::new(), line);
    while let Some(first) = at.chars().next() {
        let mut rest = &at[first.len_utf8()..];
        let (letter, count) = match narrow(first) {
            named if legend.get(named).is_some() => (named, 1),
            // Variation selectors, keycaps, marks of no width, and Markdown's code marks.
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}'..='\u{200f}' | '\u{feff}' | '`' => {
                (BLANK, 0)
            }
            // Source code ends a row with `\n`; Markdown puts a backslash before `*` and `_`.
            '\\' if rest.starts_with('n') => {
                rest = &rest[1..];
                ('/', 1)
            }
            '\\' => (BLANK, 0),
            ':' if let Some((emoji, after)) = named_emoji(rest) => {
                rest = after;
                (emoji, 1)
            }
            '…' => ('.', 3),
            '“' | '”' | '„' | '‘' | '’' => ('"', 1),
            '│' | '┃' | '║' => ('|', 1),
            '、' => (',', 1),
            blank if blank.is_whitespace() && blank != '\t' => (BLANK, 1),
            letter => (letter, 1),
        };
        let is_named = letter != BLANK && legend.get(letter).is_some();
        symbols.extend(std::iter::repeat_n(Symbol { letter, at, is_named }, count));
        at = rest;
    }
    symbols.retain(|it| it.is_blank() || legend.get(it.letter) != Some(Meaning::Skip));
    symbols
}

/// The symbol that a legend spells with this word, if it is `blank`, `margin` or a number.
pub(crate) fn spelt_symbol(word: &str) -> Option<char> {
    let number = word.parse().ok().filter(|it: &i32| word.len() == 2 && !(0..10).contains(it));
    let name = || [BLANK, MARGIN].into_iter().find(|&it| word.eq_ignore_ascii_case(&spelling(it)));
    number.map_or_else(name, |number| char::from_u32((NUMBERS + number) as u32))
}

/// A symbol as a legend spells it.
pub(super) fn spelling(symbol: char) -> String {
    match symbol {
        BLANK => "blank".to_owned(),
        MARGIN => "margin".to_owned(),
        '\u{f0001}'..='\u{f0073}' => (symbol as i32 - NUMBERS).to_string(),
        _ => symbol.to_string(),
    }
}

/// Chats copy a coloured emoji as its name, such as `:red_square:`. This reads one after its colon.
fn named_emoji(text: &str) -> Option<(char, &str)> {
    let end = text.find(|letter: char| !letter.is_ascii_lowercase() && letter != '_')?;
    let (name, after) = (&text[..end], text[end..].strip_prefix(':')?);
    let colour = EMOJI_COLOURS.iter().position(|colour| name.split('_').any(|it| it == *colour))?;
    Some((EMOJI_SHAPES[0].1.chars().nth(colour)?, after))
}

/// A symbol in a message. An emoji is "a red square", since few fonts can show it.
pub(crate) fn symbol_name(symbol: char) -> Message {
    let emoji = EMOJI_SHAPES.iter().find_map(|(shape, all)| {
        let colour = all.chars().position(|it| it == symbol)?;
        Some(msg!("read-emoji", colour = EMOJI_COLOURS[colour], shape))
    });
    match symbol {
        BLANK | '\t' => msg!("read-blank"),
        MARGIN => msg!("read-margin"),
        _ => emoji.unwrap_or_else(|| spelling(symbol).message()),
    }
}
