//! The inputs of the two contest problems: Baekjoon 11559 (Puyo) and NOIP 2011 (Mayan).

use super::error::quoted;
use super::format::Codec;
use super::{ParseError, ReadContext, Unfit, decode, fit, text};
use crate::board::{Board, Colour, Pos};
use crate::i18n::{Message, msg};
use crate::level::{Level, Pack};
use crate::rules::{Game, MoveLimit};

pub(super) const PUYO: Codec = Codec {
    name: "puyo",
    label: "Puyo contest input",
    extension: Some("in"),
    is_named_by_file: false,
    colours: Colour::ALL.split_at(5).0,
    recognise: |_| false,
    read: read_puyo,
    write: Some(write_puyo),
};

pub(super) const MAYAN: Codec = Codec {
    name: "mayan",
    label: "Mayan contest input",
    extension: Some("in"),
    is_named_by_file: false,
    colours: Colour::ALL.split_at(10).0,
    recognise: is_mayan,
    read: read_mayan,
    write: Some(write_mayan),
};

fn read_puyo<'a>(text: &'a str, context: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    // A stray blank line starts no second board here.
    let parts = text::read_boards(text, context)?;
    let board = Board::from_rows(parts.iter().flat_map(|(_, part)| part.rows()))
        .map_err(|error| ParseError::new(text.trim_start(), error))?;
    let (size, expected) = (board.size(), fit::usual_size(Game::Puyo));
    let is_allowed = |colour| PUYO.colours.contains(&colour);
    let stranger = board.filled().find(|(_, piece)| !piece.colour().is_some_and(is_allowed));
    let cause = if size != expected {
        msg!("read-contest-size", expected, size)
    } else if let Some((pos, piece)) = stranger {
        msg!("read-contest-piece", cell = pos, letter = piece.letter())
    } else {
        return Ok(Level::new(Game::Puyo, board).into());
    };
    Err(ParseError::new(text.trim_start(), cause))
}

fn write_puyo(pack: &Pack) -> Result<String, Unfit> {
    let level = fit::only_level(pack)?;
    fit::game(level, &[Game::Puyo, Game::Tsu])?;
    Ok(coloured_board(level, Game::Puyo)?.rows().join("\n") + "\n")
}

fn coloured_board(level: &Level, game: Game) -> Result<Board, Unfit> {
    match level.board.filled().find(|(_, piece)| piece.colour().is_none()) {
        Some((_, piece)) => Err(fit::no_such_piece(piece)),
        None => fit::board(&level.board, fit::usual_size(game)),
    }
}

/// A first line that does not start with a number is a title.
fn split_title(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let is_title = |line: &str| line.split_whitespace().next().and_then(decode::number).is_none();
    text.split_once('\n').filter(|(line, _)| is_title(line)).unwrap_or(("", text))
}

/// The number of moves, and then a column that ends in 0. Other rows of digits are a typed board.
fn is_mayan(text: &str) -> bool {
    let body = split_title(decode::head(text)).1;
    let is_small = |word: &str| word.chars().count() < 3 && decode::number(word).is_some();
    let is_column = |line: &str| {
        let mut words = line.split_whitespace();
        words.clone().all(is_small) && words.next_back().and_then(decode::number) == Some(0)
    };
    let starts_so = match decode::lines(body).take(2).collect::<Vec<_>>()[..] {
        [moves, column] if decode::number(moves).is_some() => {
            is_small(moves) && is_column(column) || is_whole_mayan(text)
        }
        [all] => all.contains(' ') && is_column(all),
        _ => false,
    };
    starts_so && !text.contains("```")
}

pub(super) fn is_whole_mayan(text: &str) -> bool {
    read_mayan(text, &mut ReadContext::default()).is_ok()
}

fn read_mayan<'a>(text: &'a str, _: &mut ReadContext) -> Result<Pack, ParseError<'a>> {
    let (title, text) = split_title(text);
    let end = &text[text.trim_end().len()..];
    let mut words = text.split_whitespace();
    let mut next = |wanted: &Message| {
        let word =
            words.next().ok_or_else(|| ParseError::new(end, msg!("read-missing", wanted)))?;
        let misfit = || ParseError::new(word, msg!("read-expected", wanted, word = quoted(word)));
        Ok((decode::number(word).ok_or_else(misfit)?, word))
    };
    let mut level = Level { title: title.trim().to_owned(), ..Level::blank(Game::Mayan) };
    let (moves, start) = next(&msg!("read-expected.moves"))?;
    level.moves = MoveLimit::Exactly(moves);
    let size = level.board.size();
    for x in 0..size.width() {
        let wanted = msg!("read-expected.colour", x);
        for y in 0.. {
            let (number, word) = next(&wanted)?;
            let Some(index) = number.checked_sub(1) else { break };
            let most = Colour::ALL.len();
            let no_colour = || ParseError::new(word, msg!("read-contest-colour", number, most));
            let colour = *Colour::ALL.get(index).ok_or_else(no_colour)?;
            if y == size.height() {
                return Err(ParseError::new(word, msg!("read-contest-column", count = y)));
            }
            level.board.set(Pos { x, y }, Some(colour.into()));
        }
    }
    if let Some(word) = words.next() {
        return Err(ParseError::new(word, msg!("read-after-last-column", word = quoted(word))));
    }
    let mut pack = Pack::default();
    fit::add(&mut pack, level, start)?;
    Ok(pack)
}

fn write_mayan(pack: &Pack) -> Result<String, Unfit> {
    let level = fit::only_level(pack)?;
    fit::game(level, &[Game::Mayan])?;
    let board = coloured_board(level, Game::Mayan)?;
    if board != board.settled() {
        return Err(Unfit::new(msg!("unfit-floating")));
    }
    let mut text = format!("{}\n", fit::move_count(level)?);
    for x in 0..board.size().width() {
        let column = (0..).map_while(|y| board.get(Pos { x, y })?.colour());
        text.extend(column.map(|colour| format!("{} ", colour.index() + 1)));
        text += "0\n";
    }
    Ok(text)
}
