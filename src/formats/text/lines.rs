//! Tells the rows of a text from the words, rules, labels and source code around them.

use super::legend::{Legend, Setting, has_lettered_pieces};
use super::margins::quoted_rows;
use super::reading::Scan;
use super::symbols::{self, Row, Symbol, has, marks, runs};
use crate::board::MAX_SIDE;
use crate::formats::decode::{is_language, number};
use crate::formats::links;
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A blank line, or a rule.
    Gap,
    /// It ends a board: a code fence, a bracket, a line that gives the size.
    Break,
    /// Column labels, Excel's `sep=`, or the rule under the head of a Markdown table.
    Ignored,
    Words,
    Row,
}

pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    /// Without the name that source code puts before a value, or a comment after it.
    pub symbols: Row<'a>,
    pub kind: Kind,
    /// How many of its symbols could be cells, and how many of those have no meaning.
    width: usize,
    unknown: usize,
}

/// What the lines in which every symbol has a meaning show about the whole text.
struct Style {
    widths: BTreeSet<usize>,
    has_letters: bool,
    has_capitals: bool,
    is_lettered: bool,
    has_empty_cells: bool,
    has_dashes_as_cells: bool,
    other_lines: usize,
}

pub(super) fn classify<'a>(text: &'a str, scan: &mut Scan<'a>) -> Vec<Line<'a>> {
    let is_lettered = scan.game.is_some_and(has_lettered_pieces);
    let mut lines = split(text, &scan.legend);
    for line in &mut lines {
        let is_known =
            |it: char| scan.legend.usual(it).is_some() || is_lettered && "adefADEF".contains(it);
        line.unknown = marks(&line.symbols).filter(|&it| !is_known(it)).count();
    }
    let style = Style::of(&lines, scan);
    // A grid of unknown symbols is still a grid, and its error should ask for a legend.
    let shapes = lines
        .iter()
        .filter(|it| it.width > 0)
        .map(|it| (it.width, it.words().count(), it.unknown > 0 && !links::has_address(it.text)));
    let shapes: Vec<_> = shapes.collect();
    let is_grid = shapes.len() > 1
        && shapes
            .iter()
            .all(|&it| it == (shapes[0].0, 1, true) || it == (shapes[0].0, shapes[0].0, true));
    // From the bottom, so that the rows under a line are known.
    for index in (1..lines.len()).rev() {
        let line = &lines[index];
        let (kind, may_be_row) = match line.kind {
            Kind::Row if !is_grid || line.width == 0 => kind(&lines, index, &style, &scan.legend),
            kind => (kind, false),
        };
        lines[index].kind = match scan.legend.is_row(line.number) {
            Some(true) if line.width > 0 => Kind::Row,
            Some(false) if kind == Kind::Row => Kind::Break,
            None if may_be_row => {
                scan.ask(line.text, [false, true].map(|it| Setting::Line(line.number, it)), true);
                kind
            }
            _ => kind,
        };
    }
    lines
}

/// The kind of a line; and if it is set aside, whether it could be a row after all.
fn kind(lines: &[Line<'_>], index: usize, style: &Style, legend: &Legend) -> (Kind, bool) {
    let line = &lines[index];
    let count = |signs: &str| line.symbols.iter().filter(|it| it.is(signs)).count();
    let is_filled = |line: &&Line<'_>| line.width > 0 && !line.is_rule();
    let above = lines[..index].iter().rev().take(3).find(is_filled);
    let below = lines[index + 1..].iter().take(3).find(is_filled);
    let aligned = [above, below].iter().flatten().filter(|it| it.width == line.width).count();
    let is_lone = [above, below].iter().flatten().all(|it| it.unknown > 0);
    let is_code = count("[{/") > 0 || quoted_rows(&line.symbols).is_some();
    // Where blanks may be cells, a line of any width fits.
    let fits = aligned > 0 || line.unknown == 0 && !style.has_empty_cells;
    // `,,,,,` is a row of a sheet, unless that sheet writes its empty cells out.
    let is_record = count(",;") > 1 || count("\t") > 1 && count(" ") == 0 || count("|\"'") > 1;
    let is_rule = line.is_rule() && !(count("-") == line.width && style.has_dashes_as_cells);
    match line.width {
        0 if is_record && !style.has_empty_cells => (Kind::Row, false),
        0 if count("[]{}()") > 0 => (Kind::Break, false),
        _ if is_rule && count("|") > 0 && line.words().count() > 1 => (Kind::Ignored, false),
        width if is_rule || width == 0 => (Kind::Gap, false),
        _ if line.text.trim().starts_with("sep=") => (Kind::Ignored, false),
        width
            if line.counts_columns()
                && aligned < 2
                && !is_code
                && (style.has_letters || width > 4) =>
        {
            (
                Kind::Ignored,
                !style.has_letters || style.is_lettered && line.text.contains(['A', 'a']),
            )
        }
        width
            if above.is_none_or(|it| it.width != width || it.unknown > 0)
                && is_size(line, &lines[index + 1..]) =>
        {
            (Kind::Break, fits && !style.has_letters)
        }
        // `loop` or `0` in a script is no board.
        _ if is_lone
            && style.other_lines > 2
            && !is_code
            && line.text.is_ascii()
            && !line.text.contains(char::is_uppercase) =>
        {
            (Kind::Words, false)
        }
        _ if [above, below].iter().flatten().any(|it| line.has_fields_of(it)) => (Kind::Row, false),
        _ if line.is_phrase(style) => (Kind::Words, false),
        _ if line.is_word(style, legend, aligned > 0) => (Kind::Words, fits),
        _ => (Kind::Row, false),
    }
}

/// Whether a line is numbers that give the size of the rows under it, or stands over rows of letters.
fn is_size(line: &Line<'_>, below: &[Line<'_>]) -> bool {
    let words = line.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let Some(numbers) = words.take(6).map(number).collect::<Option<Vec<_>>>() else { return false };
    let below = below.iter().take(2 * MAX_SIDE);
    let below: Vec<_> = below.take_while(|it| matches!(it.kind, Kind::Row | Kind::Gap)).collect();
    let is_row = |line: &&Line<'_>| line.kind == Kind::Row;
    let all: Vec<&Line<'_>> = below.iter().copied().filter(is_row).collect();
    let rows: Vec<&Line<'_>> =
        below.iter().copied().skip_while(|it| !is_row(it)).take_while(is_row).collect();
    let Some(next) = rows.first() else { return false };
    // A blank line may end the board, follow each row, or be an empty row.
    let spanned = below.iter().rposition(|it| it.kind == Kind::Row).map_or(0, |last| last + 1);
    let heights = [rows.len(), all.len(), spanned];
    let width = rows.iter().map(|row| row.width).max().unwrap_or(0);
    let has_blanks = all.iter().any(|row| row.width != width || row.text.contains("  "));
    let is_size = |across: usize, down: usize| {
        heights.contains(&down) && (across == width || across > width && has_blanks)
    };
    let is_padded = line.text.len() == next.text.len() && line.text != line.text.trim();
    match numbers[..] {
        [1..100, ..] if rows.iter().any(|row| row.has_letters()) => true,
        [side] => [width, rows.len()].contains(&side) && !is_padded,
        [one, other, ..] => {
            (is_size(one, other) || is_size(other, one))
                && (line.width < 4 || line.width != width)
                && (!is_padded || line.width == width)
        }
        [] => false,
    }
}

/// Every line, as a row if it may be one. Where there are code fences, only what is inside them may.
fn split<'a>(text: &'a str, legend: &Legend) -> Vec<Line<'a>> {
    let (has_fences, mut lines, mut number) = (text.contains("```"), Vec::<Line<'a>>::new(), 1);
    for (part, is_inside) in text.split("```").zip([false, true].into_iter().cycle()) {
        lines.push(Line::new(number, &part[..0], Vec::new(), Kind::Break));
        for (index, text) in part.split('\n').enumerate() {
            number += usize::from(index > 0);
            let unquoted =
                if legend.get('>').is_none() { text.trim_start_matches("> ") } else { text };
            let mut symbols = without_name(symbols::of_line(without_comment(unquoted), legend));
            let is_tag = is_inside && index == 0 && part.contains('\n') && is_language(text);
            let kind = match text.trim() {
                "" => Kind::Row,
                _ if is_tag || symbols.is_empty() => Kind::Ignored,
                _ if has_fences && !is_inside => Kind::Words,
                _ => Kind::Row,
            };
            // Pretty-printed JSON gives each cell of a row a line.
            let is_cell = marks(&symbols).count() < 2
                && !has(&symbols, "[")
                && quoted_rows(&symbols).is_none();
            if let Some(list) = lines.pop_if(|last| is_cell && last.is_open_list()) {
                symbols.splice(..0, list.symbols);
            }
            lines.push(Line::new(number, text, symbols, kind));
        }
    }
    lines
}

fn without_comment(line: &str) -> &str {
    let is_code = line.trim_start().starts_with(['"', '\'', '[', '(']) || line.contains("= [");
    let value_end = if is_code { line.rfind(['"', '\'', ']', ')']) } else { None };
    let hash = value_end.and_then(|end| Some(end + line[end..].find('#')?));
    let starts = [" //", "\t//", " /*", "<-", "←"].map(|start| line.find(start));
    let end = starts.into_iter().chain([hash]).flatten().min();
    end.map_or(line, |end| line[..end].trim_end())
}

/// Takes off `board =`, `"cells":`, `np.array(` and the like, up to the bracket or quote after it.
fn without_name(mut symbols: Row<'_>) -> Row<'_> {
    let (mut start, mut follows_sign) = (0, false);
    for (index, symbol) in
        symbols.iter().enumerate().take_while(|it| !it.1.is(",")).filter(|it| !it.1.is_blank())
    {
        if follows_sign && symbol.is("[{(\"'") {
            start = index;
        }
        follows_sign =
            symbol.is("=:!") || symbol.is("(") && index > 0 && symbols[index - 1].is_mark();
    }
    symbols.split_off(start)
}

/// "Combo" is made of piece letters, but nobody draws a row in such a mix of cases.
fn is_capitalised(word: &str) -> bool {
    let mut letters = word.trim_end_matches([':', '!', '?']).chars();
    word.len() > 2
        && letters.next().is_some_and(char::is_uppercase)
        && letters.all(char::is_lowercase)
}

impl Style {
    fn of(lines: &[Line<'_>], Scan { legend, game, .. }: &Scan<'_>) -> Self {
        let is_row = |line: &&Line<'_>| {
            line.kind == Kind::Row
                && line.unknown == 0
                && !line.is_rule()
                && !line.words().any(|word| is_capitalised(&word))
        };
        let rows: Vec<_> = lines.iter().filter(is_row).collect();
        let used: BTreeSet<_> = rows.iter().flat_map(|line| marks(&line.symbols)).collect();
        // A title in the letters of pieces does not make rows of digits a board of letters.
        let is_numeric = |line: &Line<'_>| {
            !line.has_letters() && marks(&line.symbols).any(|it| it.is_ascii_digit())
        };
        let lettered = rows.iter().filter(|it| it.has_letters()).count();
        let numeric = rows.iter().filter(|it| is_numeric(it)).count();
        Self {
            widths: rows.iter().map(|line| line.width).collect(),
            has_letters: lettered > 0 && lettered >= numeric,
            has_capitals: 2 * rows.iter().filter(|it| it.text.contains(char::is_lowercase)).count()
                <= rows.len(),
            is_lettered: game.is_some_and(has_lettered_pieces),
            has_empty_cells: used.iter().any(|&it| it != '-' && legend.is_empty_cell(it)),
            has_dashes_as_cells: rows
                .iter()
                .any(|it| marks(&it.symbols).skip(1).any(|it| it == '-')),
            other_lines: lines.iter().filter(|line| line.unknown > 0).count(),
        }
    }
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str, symbols: Row<'a>, kind: Kind) -> Self {
        Self { number, text, width: marks(&symbols).count(), unknown: 0, symbols, kind }
    }

    fn has_letters(&self) -> bool {
        marks(&self.symbols).any(|it| it.is_alphabetic() || !it.is_ascii())
    }

    fn words(&self) -> impl Iterator<Item = String> {
        runs(&self.symbols).map(|run| marks(run).collect())
    }

    /// Whether two of these brackets follow each other, which opens or closes a list of rows.
    pub fn nests(&self, brackets: &str) -> bool {
        let signs: Vec<_> = self.symbols.iter().filter(|it| !it.is(" \t,")).collect();
        signs.windows(2).any(|pair| pair.iter().all(|it| it.is(brackets)))
    }

    fn is_open_list(&self) -> bool {
        self.symbols.iter().rev().take(1000).find(|it| it.is("[]")).is_some_and(|it| it.is("["))
    }

    fn is_rule(&self) -> bool {
        let is_stroke =
            |it: &Symbol<'_>| it.is("-=—") || !it.is_named && ('─'..='╿').contains(&it.letter);
        let mut cells = self.symbols.iter().filter(|it| it.is_mark());
        cells.clone().any(is_stroke) && cells.all(|it| is_stroke(it) || it.is("+:"))
    }

    /// `1 2 3 4 5 6` or `A B C D E F`.
    fn counts_columns(&self) -> bool {
        let labels = marks(&self.symbols).collect::<String>().to_ascii_uppercase();
        let from = |first: usize| (first..=MAX_SIDE).map(|it| it.to_string()).collect::<String>();
        self.width > 2
            && labels.starts_with(['A', '0', '1'])
            && [('A'..='Z').collect(), from(0), from(1)].iter().any(|it| it.starts_with(&labels))
    }

    /// Whether it has as many fields as a row, and all but one are cells, as in `#N/A,2,1,3`.
    fn has_fields_of(&self, row: &Line<'_>) -> bool {
        let separators = |line: &Line<'_>| line.symbols.iter().filter(|it| it.is(",;|")).count();
        let (fields, cells) =
            (self.words().count(), runs(&self.symbols).filter(|it| it.len() == 1).count());
        let is_as_long =
            fields == row.width || separators(self) > 1 && separators(self) == separators(row);
        row.unknown == 0 && cells > 1 && cells + 1 >= fields && is_as_long
    }

    /// Whether it is surely words: a heading, a comment, a link, a setting or a sentence.
    fn is_phrase(&self, style: &Style) -> bool {
        let (text, words) = (self.text.trim(), self.words().collect::<Vec<_>>());
        let title = text.trim_start_matches('#');
        let is_title = title.starts_with(' ')
            && words.iter().any(|it| it.len() > 1 && it.chars().all(char::is_alphanumeric));
        let is_heading = text != title
            && !title.contains('#')
            && (is_title || style.has_letters && number(title).is_some());
        // Words at either end of a row do not hide it.
        let is_row = |words: &mut dyn Iterator<Item = &String>| {
            let cells: String =
                words.take_while(|it| !it.contains(char::is_lowercase)).cloned().collect();
            let (width, has_letters) = (cells.chars().count(), cells.contains(char::is_uppercase));
            width > 2 && style.widths.contains(&width) && has_letters == style.has_letters
                || width > 4 && has_letters && cells.contains('.')
        };
        let is_spelt = |word: &String| word.chars().filter(|it| it.is_lowercase()).count() > 2;
        let is_prose = words.len() > 1 || !style.has_letters || text.contains(['=', ':']);
        let is_worded = words
            .iter()
            .any(|it| is_capitalised(it) || is_spelt(it) && is_prose && self.unknown > 0);
        is_heading
            || text.starts_with("//")
            || links::has_address(text)
            || is_worded && !is_row(&mut words.iter()) && !is_row(&mut words.iter().rev())
    }

    /// Whether it is more likely a word than a row. A row with a slip or two in it is not, nor is
    /// one that repeats its symbols.
    fn is_word(&self, style: &Style, legend: &Legend, is_aligned: bool) -> bool {
        let text = self.text.trim();
        let is_repetitive = marks(&self.symbols).collect::<BTreeSet<_>>().len() * 2 <= self.width;
        if self.unknown > 0 {
            let looks_drawn = style.widths.contains(&self.width) || text.contains("..");
            let is_strange = self.unknown * 2 > self.width
                || text.ends_with(':')
                || self.unknown > 1 && self.unknown * 4 > self.width && !looks_drawn;
            return is_strange && !(is_aligned && is_repetitive);
        }
        // `GTR` and `bottom` have rare colours, and differ from the rows in width or in case.
        let is_rare =
            |it: char| it.is_alphabetic() && !"RGBYPrgbyp".contains(it) && legend.get(it).is_none();
        let is_unlike = !is_aligned && style.widths.len() > 1
            || style.has_capitals && !text.contains(char::is_uppercase);
        let is_plain = text.chars().all(|it| it.is_ascii_alphanumeric() || it == ' ')
            && !self.text.contains("  ");
        is_plain
            && is_unlike
            && !is_repetitive
            && text.contains(is_rare)
            && self.words().count() + 1 < self.width
            && self.width < 9
    }
}
