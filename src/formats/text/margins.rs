//! Takes away what stands around the rows of a block: bullets, row numbers, quotes, brackets, bars.

use super::Meaning::{Empty, Skip};
use super::Setting;
use super::reading::Scan;
use super::symbols::{BLANK, MARGIN, Row, Symbol, has, marks, runs, trim};
use std::collections::BTreeSet;

/// The bare rows of some lines, and whether quotes or bars showed where each starts and ends.
pub(super) fn strip<'a>(mut lines: Vec<Row<'a>>, scan: &mut Scan<'a>) -> (Vec<Row<'a>>, bool) {
    lines = without_decoration(&lines, scan).unwrap_or(lines);
    lines = without_numbers(&lines).unwrap_or(lines);
    let is_quoted = lines.iter().all(|line| quoted_rows(line).is_some());
    let mut rows: Vec<_> = lines.iter().flat_map(|line| rows_of(line)).collect();
    if let [only] = rows[..]
        && !is_quoted
        && let Some(parts) = equal_parts(only, scan)
    {
        rows = parts;
    }
    let barred: Option<Vec<_>> = rows.iter().map(|row| between_bars(row)).collect();
    let is_framed = is_quoted || barred.is_some();
    (barred.unwrap_or(rows).into_iter().map(<[_]>::to_vec).collect(), is_framed)
}

/// The lines without a bullet before each, or Markdown's `**` around each. `*` and `-` can be cells.
fn without_decoration<'a>(lines: &[Row<'a>], scan: &mut Scan<'a>) -> Option<Vec<Row<'a>>> {
    let first = *lines.first()?.iter().find(|it| !it.is_blank()).filter(|it| it.is("*-+•>"))?;
    let rest = |line: &Row<'a>| match &line[line.iter().position(|it| !it.is_blank())?..] {
        [bullet, gap, rest @ ..] if bullet.letter == first.letter && gap.is_blank() => {
            Some(rest.to_vec())
        }
        [a, b, rest @ .., c, d] if [a, b, c, d].iter().all(|it| it.is("*")) => Some(rest.to_vec()),
        _ => None,
    };
    let rows: Vec<_> = lines.iter().map(rest).collect::<Option<_>>()?;
    let is_uniform = |line: &Row<'_>| runs(line).count() == 1 || runs(line).all(|it| it.len() == 1);
    match scan.legend.usual(first.letter) {
        Some(meaning) if lines.iter().all(is_uniform) && scan.legend.get(MARGIN) != Some(Skip) => {
            scan.ask(
                first.at,
                [Setting::Symbol(first.letter, meaning), Setting::Symbol(MARGIN, Skip)],
                true,
            );
            None
        }
        _ => Some(rows),
    }
}

/// Row numbers count up or down. Beside rows of digits, some must be numbers that no cell has.
fn without_numbers<'a>(lines: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let split = |line: &Row<'a>| {
        let line = &line[line.iter().take_while(|it| it.is(" \t|")).count()..];
        let end = line.iter().position(|it| !it.letter.is_ascii_digit())?;
        let (digits, rest) = line.split_at(end);
        let number: usize = marks(digits).collect::<String>().parse().ok()?;
        let gap = match rest {
            [sign, blank, ..] if sign.is(".):") && blank.is_blank() => 2,
            [bar, after @ ..] if bar.is("|") && has(after, "|") => 0,
            [sign, ..] if sign.is(" \t,;:|") => 1,
            _ => return None,
        };
        let is_set_off = rest[0].is(".):") || runs(rest).count() == 1 && marks(rest).count() > 1;
        Some(((number, is_set_off), rest[gap..].to_vec()))
    };
    let (labels, rows): (Vec<_>, Vec<_>) = lines.iter().map(split).collect::<Option<_>>()?;
    let cells: BTreeSet<_> =
        rows.iter().flat_map(|row| marks(row)).filter_map(|it| it.to_digit(10)).collect();
    let steps_by = |step| labels.windows(2).all(|it| it[1].0.wrapping_add_signed(step) == it[0].0);
    let unused = labels.iter().filter(|(number, _)| !cells.contains(&(*number as u32))).count();
    let has_digits = cells.iter().any(|&digit| digit > 0);
    let is_label = !has_digits || labels.iter().all(|it| it.1) || unused > 2 && labels.len() > 4;
    (labels.len() > 1 && (steps_by(1) || steps_by(-1)) && is_label).then_some(rows)
}

/// The strings of a line of source code or JSON, if they are whole rows rather than cells.
pub(super) fn quoted_rows<'a, 'b>(line: &'b [Symbol<'a>]) -> Option<Vec<&'b [Symbol<'a>]>> {
    let parts: Vec<_> = line.split(Symbol::is_quote).collect();
    let strings: Vec<_> = parts.iter().copied().skip(1).step_by(2).collect();
    let mut outside = parts.iter().step_by(2).flat_map(|part| marks(part));
    let is_list = parts.len() % 2 == 1 && outside.all(|mark| mark == '+');
    (is_list && strings.iter().any(|string| string.len() > 1)).then_some(strings)
}

/// A line holds one row, or several in quotes, in brackets or between slashes.
fn rows_of<'a, 'b>(line: &'b [Symbol<'a>]) -> Vec<&'b [Symbol<'a>]> {
    let is_close = |symbol: &Symbol<'_>| symbol.is("]})");
    let parts = quoted_rows(line).unwrap_or_else(|| {
        if !line.iter().any(is_close) {
            return vec![line];
        }
        let inside = |part: &'b [Symbol<'a>]| {
            let open = part.iter().rposition(|symbol| symbol.is("[{("));
            match open {
                Some(open) if marks(&part[..open]).next().is_none() => Some(&part[open + 1..]),
                _ => marks(part).next().map(|_| part),
            }
        };
        line.split(is_close).filter_map(inside).collect()
    });
    let rows = parts.into_iter().flat_map(|part| {
        let is_padded =
            part.windows(3).any(|it| it[0].is_blank() && it[1].is("/") && it[2].is_blank());
        let rows = part.split(|symbol| symbol.is("/"));
        rows.map(move |row| if is_padded { trim(row, Symbol::is_blank) } else { row })
    });
    rows.filter(|row| !row.is_empty()).collect()
}

/// The rows of a board that is written on one line.
fn equal_parts<'a, 'b>(
    line: &'b [Symbol<'a>],
    scan: &mut Scan<'a>,
) -> Option<Vec<&'b [Symbol<'a>]>> {
    let line = trim(line, |symbol| !symbol.is_mark());
    let separator = [",", ";", "|", "\t", " "].into_iter().find(|it| has(line, it))?;
    let parts: Vec<_> =
        line.split(|it| it.is(separator)).map(|it| trim(it, Symbol::is_blank)).collect();
    let is_row =
        |part: &&[Symbol<'_>]| part.len() == parts[0].len() && part.iter().all(Symbol::is_mark);
    let may_be_cell = separator == " " && !marks(line).any(|it| scan.legend.is_empty_cell(it));
    let is_split = parts[0].len() > 1
        && parts.iter().all(is_row)
        && (!may_be_cell || scan.meaning(line[0].at, BLANK, [Skip, Empty]) == Skip);
    is_split.then_some(parts)
}

fn between_bars<'a, 'b>(row: &'b [Symbol<'a>]) -> Option<&'b [Symbol<'a>]> {
    match trim(row, Symbol::is_blank) {
        [first, inside @ .., last] if first.is("|") && last.is("|") => Some(inside),
        _ => None,
    }
}
