//! Groups the rows of a text into boards, each with the title above it.

use super::lines::{Kind, Line};
use super::symbols::{Row, has, marks};
use crate::formats::error::quoted;
use crate::i18n::{Message, msg};

/// Each title with its rows, and warnings of what was set aside or assumed.
pub(super) fn find(lines: Vec<Line<'_>>) -> (Vec<(String, Vec<Row<'_>>)>, Vec<Message>) {
    // Each row comes with the number of blank lines and rules before it, unless more stands there.
    let (mut rows, mut title, mut gap, mut left_out) = (Vec::new(), None, None, None);
    for line in lines {
        match line.kind {
            Kind::Ignored => {}
            Kind::Gap => gap = gap.map(|lines: usize| lines + 1),
            Kind::Break => gap = None,
            Kind::Words if title.is_none() => (title, gap) = (Some(line.text), None),
            Kind::Words => left_out = left_out.or(Some(line.text)),
            Kind::Row => {
                let is_board = has(&line.symbols, "/") && !has(&line.symbols, "\"'");
                let is_first = is_board || line.nests("[{(");
                let is_last = is_board || line.nests("]})");
                rows.push((title.take(), if is_first { None } else { gap }, line.symbols));
                gap = (!is_last).then_some(0);
            }
        }
    }
    // Some programs put a blank line after every row. A new board starts after more than the usual.
    let usual_gap = rows.iter().filter_map(|row| row.1).min();
    let warnings = [
        left_out.or(title).map(|it| msg!("read-text-left-out", line = quoted(it.trim()))),
        (usual_gap > Some(0)).then(|| msg!("read-rows-apart")),
        rows.iter().any(|row| row.1 > usual_gap).then(|| msg!("read-several-boards")),
    ];
    let mut blocks: Vec<(String, Vec<_>)> = Vec::new();
    for (title, gap, row) in rows {
        let title = title.unwrap_or_default().trim().trim_start_matches(['#', '/']);
        match blocks.last_mut() {
            Some((_, rows)) if gap.is_some() && gap == usual_gap => rows.push(row),
            _ => blocks.push((title.trim_end_matches([':', ',', ';']).trim().into(), vec![row])),
        }
    }
    // A sheet ends in empty records.
    blocks.retain_mut(|(_, rows)| {
        while rows.pop_if(|row| marks(row).count() == 0 && !has(row, "|\"'")).is_some() {}
        !rows.is_empty()
    });
    (blocks, warnings.into_iter().flatten().collect())
}
