//! Cuts a block of lines into cells.

use super::Meaning::{Empty, Skip};
use super::reading::{Scan, is_usual_width};
use super::symbols::{BLANK, MARGIN, Row, Symbol, has, marks, runs, spelt_symbol, trim};
use super::{Setting, margins};
use crate::board::MAX_SIDE;
use crate::formats::ParseError;
use crate::formats::error::quoted;
use crate::i18n::msg;

/// One symbol for each cell, top row first, in rows of one length. A blank is an empty cell.
pub(super) fn cut<'a>(
    lines: Vec<Row<'a>>,
    scan: &mut Scan<'a>,
) -> Result<Vec<Row<'a>>, ParseError<'a>> {
    let start = lines.iter().flatten().next().map_or("", |symbol| symbol.at);
    let (mut rows, is_framed) = margins::strip(lines, scan);
    join_numbers(&mut rows, scan);
    let writes_empties = rows.iter().any(|row| marks(row).any(|it| scan.legend.is_empty_cell(it)));
    let fields = [",", ";", "|", "\t"].into_iter().find_map(|it| fields(&rows, it));
    let is_sheet = fields.is_some() && !writes_empties;
    let rows = fields.map_or_else(|| between_blanks(&rows, is_framed, writes_empties, scan), Ok)?;

    let [left, right] = blank_columns(&rows);
    // In a sheet, only a separator that ends each row may add no cell.
    let width = widest(&rows);
    let columns = if is_sheet { 0..width - right.min(1) } else { left..width - right };
    let bare: Vec<Row<'a>> = rows
        .iter()
        .map(|row| row.iter().copied().take(columns.end).skip(columns.start).collect())
        .collect();
    let has_gaps = right > 1 || bare.iter().flatten().any(Symbol::is_blank);
    let blanks_are_cells = scan.legend.get(BLANK) == Some(Empty);
    let is_doubtful = match (is_sheet, is_framed) {
        _ if writes_empties || blanks_are_cells => false,
        (true, _) => {
            !is_framed && (right == 1 || right > 1 && is_usual_width(scan.game, width - 1))
        }
        (false, true) => !has_gaps && [left, right] == [1, 1],
        (false, false) => {
            has_gaps && left + right > 0
                || right > 0 && scan.game.is_some() && is_usual_width(scan.game, widest(&rows))
        }
    };
    let has_margins = match scan.legend.get(MARGIN) {
        None if !is_doubtful => blanks_are_cells || !writes_empties && (is_sheet || is_framed),
        _ => scan.meaning(start, MARGIN, [Empty, Skip]) != Skip,
    };
    let mut rows = if has_margins { rows } else { bare };
    // Editors drop the blanks that end a row. They are put back if other blanks are cells, and
    // no piece would float on them.
    let is_resting = is_sheet || rows.is_sorted_by_key(Vec::len);
    if blanks_are_cells || is_resting && rows.iter().flatten().any(Symbol::is_blank) {
        let width = widest(&rows).min(2 * MAX_SIDE);
        rows.iter_mut().for_each(|row| row.resize(width.max(row.len()), blank_in(row)));
    }
    check(&rows, start).map(|()| rows)
}

/// Where every row has as many cells set apart, `10` or `-1` is one.
fn join_numbers<'a>(rows: &mut [Row<'a>], scan: &mut Scan<'a>) {
    let lengths = || rows.iter().flat_map(|row| runs(row)).map(<[_]>::len);
    let is_separated = rows.iter().all(|row| has(row, ",;|"));
    let is_level = rows.iter().all(|row| runs(row).count() == runs(&rows[0]).count().max(2));
    if lengths().max() != Some(2) || !is_separated && (!is_level || lengths().min() != Some(1)) {
        return;
    }
    let mut joined = rows.to_vec();
    for row in &mut joined {
        row.dedup_by(|second, first| {
            let number = spelt_symbol(&String::from_iter([first.letter, second.letter]));
            number.inspect(|&number| first.letter = number).is_some()
        });
    }
    let is_aligned = !is_separated && rows.iter().all(|row| row.len() == rows[0].len());
    let is_whole = joined.iter().flat_map(|row| runs(row)).all(|run| run.len() == 1);
    if is_whole && (!is_aligned || scan.meaning(rows[0][0].at, BLANK, [Skip, Empty]) == Skip) {
        rows.swap_with_slice(&mut joined);
    }
}

fn check<'a>(rows: &[Row<'a>], start: &'a str) -> Result<(), ParseError<'a>> {
    let count = |width| rows.iter().take(MAX_SIDE).filter(|row| row.len() == width).count();
    let expected =
        rows.iter().take(MAX_SIDE).rev().map(Vec::len).max_by_key(|&it| count(it)).unwrap_or(0);
    for (index, row) in rows.iter().enumerate() {
        let at = row.first().map_or(start, |symbol| symbol.at);
        let (at, cause) = match row.get(MAX_SIDE) {
            Some(extra) => (extra.at, msg!("read-too-wide", limit = MAX_SIDE)),
            None if index == MAX_SIDE => (at, msg!("read-too-tall", limit = MAX_SIDE)),
            None if row.len() == expected => continue,
            None => (at, msg!("read-uneven", width = row.len(), expected)),
        };
        return Err(ParseError::new(at, cause));
    }
    if expected == 0 { Err(ParseError::new(start, msg!("read-no-cells"))) } else { Ok(()) }
}

/// The cells of a sheet or a table, if no field between the separators holds more than one.
fn fields<'a>(rows: &[Row<'a>], separator: &str) -> Option<Vec<Row<'a>>> {
    let cells = |row: &Row<'a>| -> Option<Row<'a>> {
        let cell = |field| match *trim(field, |it| it.is_blank() || it.is_quote()) {
            [] => Some(blank_in(row)),
            [symbol] => Some(symbol),
            _ => None,
        };
        row.split(|symbol| symbol.is(separator)).map(cell).collect()
    };
    if rows.iter().any(|row| has(row, separator)) { rows.iter().map(cells).collect() } else { None }
}

/// Rows with no separator but blanks, which may also be empty cells.
fn between_blanks<'a>(
    rows: &[Row<'a>],
    is_framed: bool,
    writes_empties: bool,
    scan: &mut Scan<'a>,
) -> Result<Vec<Row<'a>>, ParseError<'a>> {
    let is_edge = |symbol: &Symbol<'_>| !symbol.is_mark() && symbol.letter != BLANK;
    let mut rows: Vec<_> = rows.iter().map(|row| trim(row, is_edge).to_vec()).collect();
    let long_run = |row| runs(row).find(|run| run.len() > 1);
    if let Some(run) = rows.iter().filter(|row| has(row, ",;|")).find_map(|row| long_run(row)) {
        let text = quoted(&marks(run).collect::<String>());
        return Err(ParseError::new(run[0].at, msg!("read-long-cell", text)));
    }
    let Some(at) = rows.iter().flatten().find(|it| it.is_blank()).map(|it| it.at) else {
        return Ok(rows);
    };
    let has_groups = rows.iter().any(|row| runs(row).count() > 1 && long_run(row).is_some());
    let mut packed = rows.clone();
    packed.iter_mut().for_each(|row| row.retain(|symbol| !symbol.is_blank()));
    let [is_level, is_even] =
        [&packed, &rows].map(|it| it.iter().all(|row| row.len() == it[0].len()));
    if !is_even {
        rows.iter_mut().for_each(|row| while row.pop_if(|it| it.is_blank()).is_some() {});
    }
    let ([left, right], width) = (blank_columns(&rows), widest(&rows));
    let inner = width - left - right;
    // Cells are spaced out if all stand in every second column, or in three or more at a wider pitch.
    let is_on = |&pitch: &usize| {
        let mut places = rows.iter().flat_map(|row| row.iter().enumerate());
        let has_pair =
            |row: &Row<'_>| row.windows(pitch + 1).any(|it| it[0].is_mark() && it[pitch].is_mark());
        (pitch == 2 || inner > 2 * pitch)
            && rows.iter().any(has_pair)
            && places.all(|(x, it)| it.is_blank() || x % pitch == left % pitch)
    };
    let (pitch, given) = ((2..=4).rev().find(is_on), scan.legend.get(BLANK));
    let spaced = |pitch| {
        rows.iter()
            .map(|row| row.iter().copied().skip(left % pitch).step_by(pitch).collect())
            .collect()
    };
    Ok(match (given, pitch) {
        (Some(Skip), Some(pitch)) if !is_level => spaced(pitch),
        (Some(Skip), _) => packed,
        (Some(_), _) => rows,
        (None, _) if writes_empties && (is_level || !is_even) => {
            if has_groups && is_level {
                scan.meaning(at, BLANK, [Skip, Empty]);
            }
            packed
        }
        (None, Some(pitch)) => {
            if (is_framed || scan.game.is_some()) && is_usual_width(scan.game, width) {
                scan.ask(at, [Skip, Empty].map(|it| Setting::Symbol(BLANK, it)), false);
            }
            spaced(pitch)
        }
        (None, None) => {
            if is_level && inner > packed[0].len() && !is_framed {
                scan.meaning(at, BLANK, [Empty, Skip]);
            }
            rows
        }
    })
}

fn widest(rows: &[Row<'_>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// How many columns on the left and on the right are blank in every row.
fn blank_columns(rows: &[Row<'_>]) -> [usize; 2] {
    let left = rows.iter().filter_map(|row| row.iter().position(|it| !it.is_blank())).min();
    let last = rows.iter().filter_map(|row| row.iter().rposition(|it| !it.is_blank())).max();
    [left.unwrap_or(0), last.map_or(0, |last| widest(rows) - last - 1)]
}

fn blank_in<'a>(row: &[Symbol<'a>]) -> Symbol<'a> {
    Symbol { letter: BLANK, at: row.last().map_or("", |last| last.at), is_named: false }
}
