//! RON text as tokens, and a bracketed value as items that keep their comments and blanks.
//!
//! `ron2` does the lexing. Its syntax tree takes hundreds of bytes a value, which is gigabytes for
//! the largest file, so [`Group`] cuts up one bracket at a time.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// Whether it is a comment or a run of blanks.
    pub is_trivia: bool,
}

impl Token<'_> {
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn is_comment(self) -> bool {
        self.is_trivia && self.text.starts_with('/')
    }
}

/// Every byte of the text is in one token.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let all = ron2::__internal::Lexer::new(text).with_trivia(true);
    all.filter(|token| !token.text.is_empty()).map(|token| Token {
        text: token.text,
        start: token.span.start_offset,
        is_trivia: token.kind.is_trivia(),
    })
}

/// The tokens that the parser sees.
pub(super) fn code(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).filter(|token| !token.is_trivia)
}

pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.contains('/') { text } else { "" };
    tokens(text).filter(|token| token.is_comment()).map(|token| token.text)
}

pub(super) fn has_comments(text: &str) -> bool {
    comments(text).next().is_some()
}

/// Where the last run of blanks that holds an empty line starts.
pub(super) fn last_blank_line(gap: &str) -> Option<usize> {
    let is_blank_line = |it: &Token<'_>| !it.is_comment() && it.text.matches('\n').count() > 1;
    tokens(gap).filter(is_blank_line).last().map(|it| it.start)
}

/// The text from its first value on: after any comments and `#![enable(…)]` lines.
pub(super) fn after_header(text: &str) -> &str {
    ron::Deserializer::from_str(text).map_or(text, |parser| parser.remainder())
}

/// Gives every line but the first a new indent for its old one. The inside of a string or a comment stays.
pub(super) fn reindented(text: &str, new: impl Fn(&str) -> String) -> String {
    let shift = |token: Token<'_>| match token.text.rsplit_once('\n') {
        Some((breaks, indent)) if token.is_trivia && !token.is_comment() => {
            format!("{breaks}\n{}", new(indent))
        }
        _ => token.text.to_owned(),
    };
    tokens(text).map(shift).collect()
}

/// A struct, a list or a map. It prints as the text that it was cut from.
#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    /// Up to the opening bracket, and the comments that end its line.
    pub open: String,
    pub items: Vec<Item>,
    /// What follows the last item.
    pub close: String,
}

/// A field, an element or an entry.
#[derive(Clone, Debug, Default)]
pub(super) struct Item {
    /// Blanks, and the comments above it.
    pub before: String,
    /// From its name to the start of its value, or nothing.
    pub key: String,
    pub value: String,
    /// Its comma, and the comments that end its line.
    pub after: String,
}

impl Group {
    /// Nothing, if the text has no brackets or they do not close.
    pub fn parse(text: &str) -> Option<Self> {
        let mut tokens = code(text);
        let mut gap_start = tokens.find(|it| matches!(it.text, "(" | "[" | "{"))?.range().end;
        let mut group = Self { open: text[..gap_start].to_owned(), ..Self::default() };
        let (mut depth, mut start, mut value_start, mut end) = (0_usize, None, None, 0);
        for token in tokens {
            match token.text {
                "," | ")" | "]" | "}" if depth == 0 => {
                    if let Some(start) = start.take() {
                        let value_start = value_start.take().unwrap_or(start);
                        let before = group.end_line(&text[gap_start..start], false).to_owned();
                        let [key, value] =
                            [start..value_start, value_start..end].map(|it| text[it].to_owned());
                        group.items.push(Item { before, key, value, after: String::new() });
                        gap_start = end;
                    }
                    if token.text != "," {
                        let gap = group.end_line(&text[gap_start..token.start], true);
                        group.close = [gap, &text[token.start..]].concat();
                        return Some(group);
                    }
                    continue;
                }
                ":" if depth == 0 => {
                    value_start = None;
                    continue;
                }
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            start.get_or_insert(token.start);
            value_start.get_or_insert(token.start);
            end = token.range().end;
        }
        None
    }

    /// Gives the start of a gap to what stands before it, and returns the rest.
    fn end_line<'a>(&mut self, gap: &'a str, is_last: bool) -> &'a str {
        let comma_end = code(gap).last().map_or(0, |comma| comma.range().end);
        let (mut end, mut ends_line) = (comma_end, is_last);
        for token in tokens(gap).filter(|token| token.start >= comma_end) {
            if token.is_comment() {
                end = token.range().end;
            } else if token.text.contains('\n') {
                ends_line = true;
                break;
            }
        }
        let (own, rest) = gap.split_at(if ends_line { end } else { comma_end });
        self.items.last_mut().map_or(&mut self.open, |item| &mut item.after).push_str(own);
        rest
    }

    /// The item of this name.
    pub fn get(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name() == name)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.name() == name)
    }

    /// The blanks that start its items' lines, unless they are all on the bracket's line.
    pub fn indent(&self) -> Option<&str> {
        let line = self.items.iter().find_map(|item| item.before.rsplit_once('\n'))?.1;
        Some(&line[..line.len() - line.trim_start().len()])
    }
}

impl Item {
    /// A field's name in lower case, or a map's key without its quotes.
    pub fn name(&self) -> String {
        let name = code(&self.key).next().map_or("", |token| token.text);
        if name.contains('"') {
            ron::from_str(name).unwrap_or_default()
        } else {
            name.trim_start_matches("r#").to_ascii_lowercase()
        }
    }

    pub fn comments(&self) -> impl Iterator<Item = &str> {
        [&self.before, &self.key, &self.value, &self.after].into_iter().flat_map(|it| comments(it))
    }
}

/// Adds the commas and line breaks that items need when they have been moved.
impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indent = self.indent().unwrap_or_default();
        let line_break = |previous: &str, next: &str| {
            let is_in_comment = previous.contains("//")
                && tokens(previous).last().is_some_and(|it| it.text.starts_with("//"));
            let needs_break = is_in_comment && !next.starts_with('\n');
            if needs_break { format!("\n{indent}") } else { String::new() }
        };
        f.write_str(&self.open)?;
        let mut previous = &self.open;
        for (Item { before, key, value, after }, number) in self.items.iter().zip(1..) {
            let lacks_comma = number < self.items.len() && code(after).next().is_none();
            let comma = if lacks_comma { "," } else { "" };
            write!(f, "{}{before}{key}{value}{comma}{after}", line_break(previous, before))?;
            previous = after;
        }
        write!(f, "{}{}", line_break(previous, &self.close), self.close)
    }
}
