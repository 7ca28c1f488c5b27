//! The `.txt` packs of the Android port: `title;rows;par`, with the outer walls cropped.

use super::{COLOURS, block, is_aside, opens_with};
use crate::board::{Board, MAX_SIDE, Piece, Size};
use crate::formats::decode;
use crate::formats::format::Codec;
use crate::formats::{ParseError, ReadContext, fit};
use crate::i18n::{msg, narrow};
use crate::level::{Level, Pack};
use crate::rules::Game;

pub(in crate::formats) const CODEC: Codec = Codec {
    name: "vexed-txt",
    label: "Vexed pack (.txt)",
    extension: Some("txt"),
    is_named_by_file: true,
    colours: COLOURS,
    recognise: |text| opens_with(text, is_level),
    read,
    write: None,
};

/// The title, the rows and par.
fn fields(line: &str) -> Option<[&str; 3]> {
    let (rest, par) = line.strip_suffix(';').unwrap_or(line).rsplit_once(';')?;
    let (title, rows) = rest.rsplit_once(';')?;
    Some([title, rows, par].map(str::trim))
}

fn is_level(line: &str) -> bool {
    fields(line).is_some_and(|[_, rows, par]| {
        // `0;1;1` is a row of a sheet.
        let is_rows = rows.chars().count() > 1;
        (is_rows && decode::number(par).is_some())
            || (rows.contains('/') && read_board(rows).is_ok())
    })
}

fn read<'a>(text: &'a str, _: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    let mut pack = Pack::default();
    let lines = decode::lines(text).filter(|line| !line.trim_matches(';').is_empty());
    for line in lines.skip_while(|line| is_aside(line)) {
        let [title, rows, par] =
            fields(line).ok_or_else(|| ParseError::new(line, msg!("read-android-line")))?;
        let par =
            decode::number(par).ok_or_else(|| ParseError::new(par, msg!("read-android-par")))?;
        let mut level = Level::new(Game::Vexed, read_board(rows)?);
        (level.title, level.notes) = (title.to_owned(), format!("Par {par}"));
        fit::add(&mut pack, level, line)?;
    }
    Ok(pack)
}

fn read_board(text: &str) -> Result<Board, ParseError<'_>> {
    let texts: Vec<_> = text.split('/').take(MAX_SIDE + 1).collect();
    let rows: Vec<_> = texts.iter().copied().map(read_row).collect::<Result<_, _>>()?;
    let (width, last) = (rows[0].len(), rows.len() - 1);
    let size = Size::new(width, rows.len()).map_err(|error| ParseError::new(text, error))?;
    // The port itself has a level whose last row is short.
    let is_ragged = |&y: &usize| rows[y].len() > width || (rows[y].len() < width && y < last);
    if let Some(y) = (0..=last).find(is_ragged) {
        return Err(ParseError::new(texts[y], msg!("read-android-ragged", width)));
    }
    Ok(Board::from_fn(size, |pos| *rows[last - pos.y].get(pos.x).unwrap_or(&Some(Piece::Wall))))
}

fn read_row(row: &str) -> Result<Vec<Option<Piece>>, ParseError<'_>> {
    let cell = |(offset, letter)| match narrow(letter) {
        '.' => Ok(None),
        'X' | 'x' => Ok(Some(Piece::Wall)),
        letter => block(letter).map(Some).ok_or_else(|| {
            ParseError::new(
                &row[offset..],
                msg!("read-android-letter", letter = format!("{letter:?}")),
            )
        }),
    };
    let letters = row.char_indices().filter(|(_, letter)| !letter.is_whitespace());
    letters.take(MAX_SIDE + 1).map(cell).collect()
}
